//! Questions with a typed answer, whose kind is inferred.

use super::draft::{Credit, Marked, note_partial_credit};
use super::{Note, Reason};
use crate::bank::text::{Span, split_delimited};
use crate::bank::{Answer, Question};
use crate::locale::Language;
use crate::math::{Key, Kind, Verdict};
use crate::sheet::text::excerpt;

pub(super) fn fill(
    question: &mut Question,
    replies: &[Marked],
    language: Language,
    notes: &mut Vec<Note>,
) -> Result<(), Reason> {
    let right: Vec<_> = replies.iter().filter(|reply| reply.credit == Credit::Full).collect();
    let [first, others @ ..] = &right[..] else {
        return Err(if replies.is_empty() { Reason::NoAnswer } else { Reason::NoRightAnswer });
    };
    note_partial_credit(replies, notes);
    question.tolerance.clone_from(&first.tolerance);
    let key = infer(&first.text, language);
    // One of another kind, as "four" beside 4, is right as it is written.
    let further = |other: &&Marked| match infer(&other.text, language) {
        own if (own.kind, &own.unit) == (key.kind, &key.unit) => own.expected,
        _ => bare(&other.text).to_owned(),
    };
    let mut accepted: Vec<_> = others.iter().map(further).collect();
    if key.kind != Kind::Text && is_doubtful(&first.text, language) {
        notes.push(Note::ReadAs { written: excerpt(&first.text), read: key.expected.clone() });
    }
    for reply in replies.iter().filter(|reply| !reply.hint.is_empty()) {
        let (typed, notation) = as_typed(&reply.text, language);
        let wrong = Key::from_typed(key.kind, &typed, notation);
        question.mistakes.extend(wrong.ok().and_then(|wrong| reply.mistake(&wrong.expected)));
    }
    accepted.retain(|other| *other != key.expected);
    question.accepted = accepted.into_iter().map(Into::into).collect();
    question.answer = Answer::typed(key.kind, &key.expected);
    question.unit = key.unit.or(question.unit.take());
    Ok(())
}

/// Maths only if the answer, typed as it is written, would be marked right.
fn infer(written: &str, language: Language) -> Key {
    let (typed, notation) = as_typed(written, language);
    let key = Key::infer(&typed, notation);
    let verdict = key.mark(&typed, notation);
    if verdict == Ok(Verdict::Right) { key } else { Key::new(Kind::Text, bare(written)) }
}

/// Without the delimiters of LaTeX, which no student types.
fn bare(written: &str) -> &str {
    match split_delimited(written)[..] {
        [Span::Latex(latex)] => latex.trim(),
        _ => written,
    }
}

/// `$12\,\text{cm}$` and `x = $2{,}5$` as a student would type them.
fn without_layout(written: &str) -> String {
    const WRAPPERS: [&str; 4] = [r"\text{", r"\mathrm{", r"\textrm{", r"\operatorname{"];
    const SIGNS: [(&str, &str); 9] = [
        ("{,}", ","),
        (r"\,", " "),
        (r"\;", " "),
        (r"\ ", " "),
        (r"\%", "%"),
        (r"\$", "$"),
        (r"{}^{\circ}", "°"),
        (r"^{\circ}", "°"),
        (r"^\circ", "°"),
    ];
    let formula = |latex: &str| {
        let mut typed =
            SIGNS.iter().fold(latex.to_owned(), |typed, (sign, plain)| typed.replace(sign, plain));
        for wrapper in WRAPPERS {
            let mut parts = typed.split(wrapper);
            let first = parts.next().unwrap_or_default().to_owned();
            typed = parts.fold(first, |typed, part| typed + " " + &part.replacen('}', "", 1));
        }
        typed
            .replace("m^{2}", "m²")
            .replace("m^{3}", "m³")
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    };
    let spans = split_delimited(written).into_iter().map(|span| match span {
        Span::Latex(latex) => formula(latex),
        Span::Words(words) | Span::Plain(words) => words.to_owned(),
    });
    spans.collect::<String>().trim().to_owned()
}

/// With the language whose notation it is in: a lone `2,5` is a decimal and a lone `2.5` too.
fn as_typed(written: &str, language: Language) -> (String, Language) {
    let written = &*without_layout(written);
    let notation = match (lone_mark(written), language) {
        // A set may well hold one decimal.
        (_, Language::Portuguese | Language::German)
            if written.starts_with('{') && written.matches(',').count() == 1 =>
        {
            language
        }
        (_, Language::English)
            if written.contains(';')
                && written.contains(',')
                && !written.contains(", ")
                && written.starts_with(['(', '{']) =>
        {
            Language::Portuguese
        }
        _ if is_tight_list(written) => return (written.replace(',', ", "), Language::English),
        _ if may_be_thousands(written) => language,
        (Some((_, ',', _)), Language::English) => Language::Portuguese,
        (Some((_, '.', _)), _) => Language::English,
        _ => language,
    };
    (written.to_owned(), notation)
}

/// Whether the file's language allows another reading of a point or a comma.
fn is_doubtful(written: &str, language: Language) -> bool {
    let written = &*without_layout(written);
    may_be_thousands(written)
        || match language {
            Language::English => matches!(lone_mark(written), Some((_, ',', _))),
            Language::Portuguese | Language::German => is_tight_list(written),
        }
}

/// `(2,3)` and `[1,2[` are a point and an interval; nobody puts a lone decimal in brackets.
fn is_tight_list(written: &str) -> bool {
    const BRACKETS: [char; 6] = ['(', ')', '[', ']', '{', '}'];
    let inside = written.strip_prefix(BRACKETS).and_then(|rest| rest.strip_suffix(BRACKETS));
    inside.is_some_and(|inside| {
        inside.contains(',') && !inside.contains(BRACKETS) && !inside.contains([';', '|', ' '])
    })
}

/// `1.234` and `1,234`: thousands in one country, decimals in another.
fn may_be_thousands(written: &str) -> bool {
    lone_mark(written).is_some_and(|(whole, _, places)| {
        (1..=3).contains(&whole.len()) && !whole.starts_with('0') && places.len() == 3
    })
}

/// The digits around the text's only point or comma, unless brackets make it a list.
fn lone_mark(written: &str) -> Option<(&str, char, &str)> {
    let mut marks = written.char_indices().filter(|(_, sign)| matches!(sign, '.' | ','));
    let (at, mark) = marks.next().filter(|_| marks.next().is_none())?;
    let is_digit = |sign: char| sign.is_ascii_digit();
    let (before, after) = (&written[..at], &written[at + 1..]);
    let whole = &before[before.trim_end_matches(is_digit).len()..];
    let places = &after[..after.len() - after.trim_start_matches(is_digit).len()];
    let is_list = mark == ',' && written.contains(['(', '[', ']', '{']);
    (!whole.is_empty() && !places.is_empty() && !is_list).then_some((whole, mark, places))
}

/// Moodle's `*` stands for any text. At either end it is dropped; between terms it means "times".
pub(super) fn without_wildcards(written: &str, credit: Credit, notes: &mut Vec<Note>) -> String {
    let written = written.trim();
    let inner = if written.ends_with("\\*") {
        written.trim_start_matches('*')
    } else {
        written.trim_matches('*')
    };
    if inner.len() < written.len() && !inner.is_empty() && credit == Credit::Full {
        notes.push(Note::Wildcard(excerpt(written)));
    }
    inner.trim().replace("\\*", "*")
}

/// Whether it is an answer in prose, which no student would type letter for letter.
pub(super) fn is_sentence(written: &str, language: Language) -> bool {
    let words = written.split(' ').count();
    (words > 5 || (words > 2 && super::parts::has_digit(written)))
        && infer(written, language).kind == Kind::Text
}
