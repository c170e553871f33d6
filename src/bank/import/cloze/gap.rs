//! One gap: `{weight:KIND:=right#feedback~%50%partly~wrong}`.

use crate::bank::Order;
use crate::bank::import::draft::{Credit, Draft, Key, Reply};
use crate::bank::import::markup::Rich;
use crate::bank::import::{Note, Reason, numbers, typed};
use crate::locale::Language;
use crate::sheet::text::excerpt;

/// The gap's kind, and what follows that.
pub(super) fn opening(text: &str) -> Option<(&str, &str)> {
    let rest = text
        .strip_prefix('{')?
        .trim_start_matches(|sign: char| sign.is_ascii_digit())
        .strip_prefix(':')?;
    let after = rest.trim_start_matches(|sign: char| sign.is_ascii_uppercase() || sign == '_');
    let kind = Some(&rest[..rest.len() - after.len()]).filter(|kind| kind.len() > 1)?;
    Some((kind, after.strip_prefix(':')?))
}

/// The gap at the start of the text, and what follows it.
pub(super) fn read(text: &str, language: Language) -> Option<(Result<Draft, Reason>, &str)> {
    let (kind, inside) = opening(text)?;
    // Moodle ends a gap at its first brace. A teacher's LaTeX may close its own first.
    let mut depth = 0;
    let mut braces =
        inside.match_indices(['{', '}']).take_while(|(at, _)| opening(&inside[*at..]).is_none());
    let balanced = braces.find(|(at, brace)| {
        depth += if *brace == "{" { 1 } else { -1 };
        depth = if inside[..*at].ends_with('\\') { depth.max(0) } else { depth };
        depth < 0
    });
    Some(match balanced.map(|(at, _)| at).or_else(|| unescaped(inside, '}').next()) {
        Some(end) => (draft(kind, &inside[..end], language), &inside[end + 1..]),
        None => (Err(Reason::Brace), inside),
    })
}

/// Not after a backslash, and not in an entity such as `&#60;`.
fn unescaped(text: &str, sign: char) -> impl Iterator<Item = usize> {
    let is_plain = move |at: &usize| {
        !text[..*at].ends_with('\\')
            && !(sign == '#' && (text[..*at].ends_with('&') || text[..*at].ends_with("&amp;")))
    };
    text.match_indices(sign).map(|(at, _)| at).filter(is_plain)
}

fn rich(source: &str) -> Rich {
    // `\}` closes a brace that is open, and otherwise is the brace of a set.
    let (mut plain, mut opened) = (String::new(), Vec::new());
    let mut signs = source.chars().peekable();
    while let Some(sign) = signs.next() {
        match (sign, signs.next_if(|next| sign == '\\' && "{}#~/\"".contains(*next))) {
            (_, Some('{')) => {
                opened.push(true);
                plain.push_str("\\{");
            }
            (_, Some('}')) => plain.push_str(if opened.pop() == Some(true) { "\\}" } else { "}" }),
            (_, Some(escaped)) => plain.push(escaped),
            (_, None) => {
                opened.extend((sign == '{').then_some(false));
                opened.truncate(opened.len().saturating_sub(usize::from(sign == '}')));
                plain.push(sign);
            }
        }
    }
    Rich::auto(&plain)
}

fn replies(inside: &str) -> Vec<Reply> {
    let starts = [0].into_iter().chain(unescaped(inside, '~').map(|at| at + 1));
    let ends = unescaped(inside, '~').chain([inside.len()]);
    let reply = |source: &str| {
        let weighted = source.strip_prefix('%').and_then(|rest| rest.split_once('%'));
        let weighted = weighted
            .and_then(|(share, rest)| Some((Credit::of_percent(numbers::parse(share)?), rest)));
        let (credit, rest) = weighted
            .or(source.strip_prefix('=').map(|rest| (Credit::Full, rest)))
            .unwrap_or((Credit::None, source));
        let (text, feedback) =
            unescaped(rest, '#').next().map_or((rest, ""), |at| (&rest[..at], &rest[at + 1..]));
        Reply { feedback: rich(feedback), ..Reply::new(rich(text), credit) }
    };
    starts
        .zip(ends)
        .map(|(start, end)| inside[start..end].trim())
        .filter(|it| !it.is_empty())
        .map(reply)
        .collect()
}

fn draft(kind: &str, inside: &str, language: Language) -> Result<Draft, Reason> {
    let (mut replies, mut notes) = (replies(inside), Vec::new());
    let key = match kind {
        "NUMERICAL" | "NM" => {
            for reply in &mut replies {
                let written = reply.text.words().to_owned();
                let (key, tolerance) = written.split_once(':').unwrap_or((&written, ""));
                (reply.text, reply.tolerance) =
                    (Rich::plain(&numbers::key(key)?), numbers::tolerance(tolerance)?);
            }
            Key::Numbers(replies)
        }
        "SHORTANSWER" | "SA" | "MW" | "SHORTANSWER_C" | "SAC" | "MWC" => {
            notes.extend(kind.ends_with('C').then_some(Note::LetterCase));
            for reply in &mut replies {
                reply.text = Rich::plain(&typed::without_wildcards(
                    reply.text.words(),
                    reply.credit,
                    &mut notes,
                ));
            }
            Key::Typed(replies, language)
        }
        _ if kind.starts_with("MULTICHOICE") || kind.starts_with("MC") => Key::PickOne(replies),
        _ if kind.starts_with("MULTIRESPONSE") || kind.starts_with("MR") => Key::TickAll(replies),
        _ => return Err(Reason::OtherKind(excerpt(kind))),
    };
    let order = if kind.ends_with('S') { Order::Shuffled } else { Order::AsWritten };
    Ok(Draft { order, notes, ..Draft::new(Rich::default(), key) })
}
