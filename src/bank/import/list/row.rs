//! Several choices on one line: in a row, in columns, or straight after their question.

use super::choice::{Label, Shape, Style, marked_label};
use crate::bank::import::MAX_TEXT_BYTES;

/// In columns, the next choice on a line is at most so many letters further.
pub(super) const WIDEST_STEP: usize = 3;

/// A place after a space, outside LaTeX and tags, where something new may start.
#[derive(Clone, Copy)]
pub(super) struct Opening {
    pub(super) at: usize,
    /// After a tab or several spaces.
    pub(super) is_wide: bool,
    pub(super) in_brackets: bool,
}

pub(super) fn openings(text: &str) -> Vec<Opening> {
    let text = if text.len() > MAX_TEXT_BYTES { "" } else { text };
    let maths = crate::bank::import::markup::maths_in(text);
    let (mut maths, mut openings) = (maths.iter().peekable(), Vec::new());
    let (mut depth, mut gap) = (0_usize, 0);
    for (at, sign) in text.char_indices() {
        while maths.next_if(|range| range.end <= at).is_some() {}
        let formula = maths.peek().filter(|range| range.contains(&at));
        if formula.is_some_and(|range| range.start < at) {
            continue;
        }
        if sign == ' ' || sign == '\t' {
            gap += if sign == ' ' { 1 } else { 2 };
            continue;
        }
        openings.extend((gap > 0).then_some(Opening {
            at,
            is_wide: gap > 1,
            in_brackets: depth > 0,
        }));
        depth = match sign {
            // The end of `]1, 2[`.
            '[' if gap == 0 && text[at + 1..].starts_with([' ', '\t']) => 0,
            '(' | '[' => depth + 1,
            ')' | ']' => depth.saturating_sub(1),
            _ => depth,
        };
        gap = 0;
    }
    openings
}

/// The choices of a text that starts with `first`, each with the slice that it takes.
/// `below` is the letter with which the next line starts.
pub(super) fn split<'a>(
    text: &'a str,
    first: Label<'a>,
    below: Option<usize>,
) -> Vec<(Label<'a>, &'a str)> {
    let mut found = vec![(0, first)];
    let mut are_all_wide = true;
    for Opening { at, is_wide, in_brackets } in openings(text) {
        let Some(&(_, last)) = found.last() else { break };
        let Some(label) = marked_label(&text[at..]) else { continue };
        let follows = match (last.letter, label.letter) {
            (Some(last), Some(next)) => {
                let step =
                    if is_wide || first.style.shape == Shape::Bracket { WIDEST_STEP } else { 1 };
                (last + 1..=last + step).contains(&next) && Some(next) != below
            }
            // `(x)` within a sentence is maths.
            (None, None) => {
                is_wide
                    || !text[at..].starts_with("(x)")
                    || !text[..at].trim_end().ends_with(char::is_alphabetic)
                    || text.contains("( )")
            }
            _ => false,
        };
        let has_text = text.len() - last.rest.len() < at && !label.rest.is_empty();
        // A star after a choice is its own.
        let steals_star = text[at..].starts_with("* ")
            || text[at..].starts_with("X ")
            || (label.letter.is_some() && text[at..].starts_with(['✓', '✔', '✅']) && !is_wide);
        let is_apart = is_wide || (!in_brackets && !matches!(label.style.shape, Shape::Bare));
        if follows && has_text && is_apart && !steals_star && label.style == first.style {
            found.push((at, label));
            are_all_wide &= is_wide;
        }
    }
    // "A. Take vitamin B. Then rest."
    if !are_all_wide && found.len() < 3 && below.is_some() && !is_bracketed(first.style) {
        found.truncate(1);
    }
    let ends = found.iter().skip(1).map(|(at, _)| *at).chain([text.len()]);
    let piece = |(&(start, label), end): (&(usize, Label<'a>), usize)| {
        let rest_at = text.len() - label.rest.len();
        let rest = &text[rest_at..end];
        let rest = if end < text.len() {
            rest.trim_end().trim_end_matches([',', ';', '|']).trim_end()
        } else {
            rest
        };
        let rest = rest.strip_suffix(';').filter(|_| !rest.contains('&')).unwrap_or(rest);
        (Label { rest, ..label }, &text[start..rest_at + rest.len()])
    };
    found.iter().zip(ends).map(piece).collect()
}

fn is_bracketed(style: Style) -> bool {
    matches!(style.shape, Shape::Bracket | Shape::Enclosed | Shape::Box)
}

/// Where the choices start on a line that starts with their question.
pub(super) fn start_after_question(text: &str, below: Option<usize>) -> Option<usize> {
    let firsts = openings(text).into_iter().filter(|opening| !opening.in_brackets);
    let mut firsts = firsts.filter_map(|opening| {
        let label = marked_label(&text[opening.at..])?;
        let is_first = label.letter == Some(0) && label.style.is_sure();
        (is_first
            || text[opening.at..].starts_with("( )")
            || text[opening.at..].starts_with(['☐', '☒']))
        .then_some((opening, label))
    });
    let (Opening { at, is_wide, .. }, label) = firsts.next().filter(|_| below != Some(0))?;
    let count = split(&text[at..], label, below).len();
    let goes_on = usize::from(label.letter.is_some() && below == Some(count));
    let is_set_off = is_wide || text[..at].trim_end().ends_with(['?', ':', '=']);
    (count + goes_on >= if is_set_off { 2 } else { 3 }).then_some(at)
}
