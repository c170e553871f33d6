//! The text of one gap's question: what it needs of the whole, and how the gaps look in it.

use std::ops::Range;

use super::{index, mark};
use crate::bank::import::markup::maths_in;
use crate::bank::import::parts::{has_digit, has_words, needs_earlier, refers_back};
use crate::sheet::text::plain_words;

const OWN: &str = "_____";
const OTHER: &str = "(…)";
const ANSWER_WORDS: [&str; 9] =
    ["", "answer", "resposta", "r", "antwort", "ergebnis", "lösung", "losung", "result"];

fn has_gap(text: &str) -> bool {
    text.contains(|sign| index(sign).is_some())
}

/// Without `a.`, `2)` or `•`, if it has one.
fn unlabelled(line: &str) -> Option<&str> {
    let (label, rest) = line.split_once(' ')?;
    let name = label.trim_start_matches('(').strip_suffix(['.', ')']);
    let is_name = |name: &str| {
        name.len() == 1 && name != "?"
            || (1..5).contains(&name.len())
                && name.chars().all(|it| it.is_ascii_digit() || "ivxIVX".contains(it))
    };
    (label == "•" || name.is_some_and(is_name)).then_some(rest)
}

/// The lines of each thing that is asked. A gap on a line of its own answers the line above.
fn items(lines: &[&str]) -> Vec<Range<usize>> {
    let item = |at: usize| {
        let before = lines[at].split(|sign| index(sign).is_some()).next().unwrap_or_default();
        let is_bare = ANSWER_WORDS.contains(&plain_words(before).as_str())
            && unlabelled(lines[at]).is_none()
            && !before.contains('=');
        let leans = at > 0
            && !has_gap(lines[at - 1])
            && (is_bare
                || (unlabelled(lines[at - 1]).is_some() && unlabelled(lines[at]).is_none()));
        at - usize::from(leans)..at + 1
    };
    (0..lines.len()).filter(|at| has_gap(lines[*at])).map(item).collect()
}

/// Without what is asked later, and without what was asked before unless it may hold a fact.
pub(super) fn needed(text: &str, own: usize) -> String {
    let lines: Vec<_> = text.lines().collect();
    let items = items(&lines);
    let whole = |item: &Range<usize>| lines[item.clone()].join(" ");
    let Some(at) = items.iter().position(|item| whole(item).contains(mark(own))) else {
        return text.to_owned();
    };
    let stem = lines[..items[0].start].join(" ");
    let asked = whole(&items[at]);
    let shape = |text: &str| text.replace(|sign: char| !sign.is_alphabetic(), "");
    let is_needed = |earlier: &str| match (unlabelled(earlier), unlabelled(&asked)) {
        (Some(earlier), Some(asked)) => needs_earlier(&stem, earlier, asked),
        _ => {
            refers_back(&asked)
                || (has_digit(earlier)
                    && !shape(earlier).is_empty()
                    && shape(earlier) != shape(&asked))
        }
    };
    let mut kept = vec![true; lines.len()];
    for item in items[..at].iter().filter(|item| !is_needed(&whole(item))) {
        kept[item.clone()].fill(false);
    }
    // A fact may come after the gap, as the second equation of a system does.
    for item in &items[at + 1..] {
        let later = whole(item);
        let is_twin = unlabelled(&later).is_some()
            || shape(&later) == shape(&asked)
            || has_words(&later)
            || !has_digit(&later);
        kept[item.clone()].fill(!is_twin);
    }
    let first_label =
        kept.iter().zip(&lines).position(|(kept, line)| *kept && unlabelled(line).is_some());
    let is_alone = items.iter().filter(|item| kept[item.start]).count() == 1
        && first_label == Some(items[at].start);
    let shown = |(number, line): (usize, &&'_ str)| {
        let bare = unlabelled(line).filter(|_| is_alone && number == items[at].start);
        kept[number].then(|| bare.unwrap_or(line).to_owned())
    };
    lines.iter().enumerate().filter_map(shown).collect::<Vec<_>>().join("\n")
}

/// What the preview quotes of a gap in the text.
pub(super) fn own_lines(text: &str, own: usize) -> Option<String> {
    let lines: Vec<_> = text.lines().collect();
    let mut items = items(&lines).into_iter().map(|item| lines[item].join(" "));
    items.find(|item| item.contains(mark(own))).map(|item| shown(&item, own))
}

/// A question that has been asked needs no blank after it.
pub(super) fn shown(text: &str, own: usize) -> String {
    let is_only = text.chars().filter(|sign| index(*sign).is_some()).count() == 1;
    let is_idle = |(before, after): &(&str, &str)| {
        let ends_line = after.lines().next().is_none_or(|rest| matches!(rest.trim(), "" | "."));
        is_only
            && ends_line
            && (before.trim_end().ends_with(['?', '.', '!']) || before.ends_with('\n'))
    };
    match text.split_once(mark(own)).filter(is_idle) {
        Some((before, after)) => format!("{before}{}", after.trim_start_matches([' ', '.'])),
        None => in_cell(text, own),
    }
}

pub(super) fn in_cell(text: &str, own: usize) -> String {
    let maths = maths_in(text);
    let mut shown = String::new();
    for (at, sign) in text.char_indices() {
        match index(sign).map(|gap| (gap == own, maths.iter().any(|range| range.contains(&at)))) {
            None => shown.push(sign),
            Some((true, false)) => shown.push_str(OWN),
            Some((false, false)) => shown.push_str(OTHER),
            Some((true, true)) => shown.push_str("{\\boxed{?}}"),
            Some((false, true)) => shown.push_str("{\\ldots}"),
        }
    }
    shown
}
