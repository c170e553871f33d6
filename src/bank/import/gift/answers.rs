//! What stands between a GIFT question's braces.

use super::{escapes, rich, split_markup};
use crate::bank::import::draft::{Credit, Key, Reply};
use crate::bank::import::markup::{Markup, Rich};
use crate::bank::import::{Note, Reason, numbers, typed};
use crate::locale::Language;

/// One answer, still masked.
struct Part<'a> {
    credit: Credit,
    text: &'a str,
    feedback: &'a str,
}

/// The key, the solution, and what was changed.
pub(super) fn read(
    group: &str,
    markup: Markup,
    language: Language,
) -> Result<(Key, Rich, Vec<Note>), Reason> {
    let group = group.trim();
    let group = if group.starts_with("//") {
        group.split_once('\n').map_or("", |(_, rest)| rest)
    } else {
        group
    };
    let (body, mut solution) = group.rsplit_once("####").unwrap_or((group, ""));
    let (body, mut notes) = (body.trim(), Vec::new());
    let mut feedback = body.split('#');
    let key = if body.is_empty() {
        return Err(Reason::Essay);
    } else if let Some(numerical) = body.strip_prefix('#') {
        Key::Numbers(
            parts(numerical.trim())
                .iter()
                .map(|part| number(part, markup))
                .collect::<Result<_, _>>()?,
        )
    } else if let Some(truth) = feedback.next().and_then(truth) {
        // The first feedback is for a wrong answer, which is when a solution is shown.
        solution =
            if solution.trim().is_empty() { feedback.next().unwrap_or_default() } else { solution };
        Key::Truth(truth)
    } else if body.contains('~') {
        choices(&parts(body), markup)
    } else if body.starts_with('=') && parts(body).iter().all(|part| part.text.contains("->")) {
        return Err(Reason::Matching);
    } else {
        let reply = |part: &Part| {
            let written = escapes::unmask(split_markup(part.text, markup).1);
            let text = Rich::auto(&typed::without_wildcards(&written, part.credit, &mut notes));
            Reply { feedback: rich(part.feedback, markup), ..Reply::new(text, part.credit) }
        };
        Key::Typed(parts(body).iter().map(reply).collect(), language)
    };
    Ok((key, rich(solution, markup), notes))
}

fn truth(word: &str) -> Option<bool> {
    let word = word.split("//").next().unwrap_or(word).trim();
    match (word, word.to_uppercase().as_str()) {
        ("T", _) | (_, "TRUE" | "VERDADEIRO" | "WAHR") => Some(true),
        ("F", _) | (_, "FALSE" | "FALSO" | "FALSCH") => Some(false),
        _ => None,
    }
}

fn choices(parts: &[Part], markup: Markup) -> Key {
    let count = |credit| parts.iter().filter(|part| part.credit == credit).count();
    let reply = |part: &Part| Reply {
        feedback: rich(part.feedback, markup),
        ..Reply::new(rich(part.text, markup), part.credit)
    };
    let replies = parts.iter().map(reply).collect();
    if count(Credit::Full) == 0 && count(Credit::Partial) > 1 {
        Key::TickAll(replies)
    } else {
        Key::PickOne(replies)
    }
}

fn number(part: &Part, markup: Markup) -> Result<Reply, Reason> {
    let written = escapes::unmask(part.text);
    let (key, tolerance) = match (written.split_once(".."), written.split_once(':')) {
        (Some((low, high)), _) => numbers::range(low, high)?,
        (_, Some((key, tolerance))) => (numbers::key(key)?, numbers::tolerance(tolerance)?),
        _ => (numbers::key(&written)?, None),
    };
    Ok(Reply {
        text: Rich::plain(&key),
        credit: part.credit,
        feedback: rich(part.feedback, markup),
        tolerance,
    })
}

fn parts(body: &str) -> Vec<Part<'_>> {
    let cut = |starts: Vec<usize>| -> Vec<Part> {
        let ends = starts.iter().skip(1).copied().chain([body.len()]);
        starts.iter().zip(ends).map(|(start, end)| part(&body[*start..end])).collect()
    };
    let markers = || body.match_indices(['=', '~']).map(|(at, _)| at).filter(|at| *at > 0);
    let style = Style::of(body);
    let meant =
        cut([0].into_iter().chain(markers().filter(|at| style.is_marker(body, *at))).collect());
    if meant.iter().any(|part| part.credit != Credit::None) {
        meant
    } else {
        cut([0].into_iter().chain(markers()).collect())
    }
}

/// How the author sets answers apart. It tells an unescaped `x = 2` from a second answer.
enum Style {
    /// `=a =b`, on one line or on several.
    Attached,
    /// `= a = b`, on one line.
    Spaced,
    /// `~a~b=c`
    Packed,
}

impl Style {
    fn of(body: &str) -> Self {
        let has = |marks: [&str; 2]| marks.iter().any(|mark| body.contains(mark));
        if has(["\n=", "\n~"]) {
            Self::Attached
        } else if body.starts_with("= ") || body.starts_with("~ ") {
            Self::Spaced
        } else if has([" =", " ~"]) {
            Self::Attached
        } else {
            Self::Packed
        }
    }

    fn is_marker(&self, body: &str, at: usize) -> bool {
        let (before, after) = (&body[..at], &body[at + 1..]);
        if body[at..].starts_with('~') || before.ends_with('\n') {
            return true;
        }
        match self {
            Self::Attached => before.ends_with([' ', '\t']) && !after.starts_with(' '),
            Self::Spaced => before.ends_with([' ', '\t']),
            Self::Packed => !matches!(
                before.as_bytes(),
                [.., b'=' | b'~', b'x' | b'y' | b'z'] | [.., b'<' | b'>']
            ),
        }
    }
}

fn part(source: &str) -> Part<'_> {
    let (credit, rest) = match source.strip_prefix('~') {
        Some(rest) => (Credit::None, rest),
        None => (Credit::Full, source.strip_prefix('=').unwrap_or(source)),
    };
    let weighted = rest.trim_start().strip_prefix('%').and_then(|rest| rest.split_once('%'));
    let weighted = weighted
        .and_then(|(weight, rest)| Some((Credit::of_percent(numbers::parse(weight)?), rest)));
    let (credit, rest) = weighted.unwrap_or((credit, rest));
    let (text, feedback) = rest.split_once('#').unwrap_or((rest, ""));
    Part { credit, text: text.trim(), feedback: feedback.trim() }
}
