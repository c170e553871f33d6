//! Moodle's GIFT format.
//!
//! ```text
//! $CATEGORY: path
//! // comment
//! ::title::[format]text {answers ####solution} more text
//! answers = T | F | =right ~wrong ~%50%partly #feedback | #number:tolerance | #low..high
//! ```

mod answers;
mod blocks;
mod escapes;

use super::cloze::{self, Gaps};
use super::draft::{Draft, Found, Item};
use super::markup::{Files, Markup, Rich};
use super::moodle::category_path;
use super::remarks::Spot;
use super::{Format, MAX_QUESTIONS, Place, Reason, Remark, original};
use crate::locale::Language;
use blocks::Block;

const GAP: &str = "_____";

/// How many questions look like this format's.
pub(super) fn evidence(text: &str) -> usize {
    let groups = text
        .match_indices('{')
        .filter(|(at, _)| is_answer_group(&text[*at..]) && !text[..*at].ends_with(['^', '_']));
    let marks =
        text.lines().filter(|line| line.starts_with("::") || line.starts_with("$CATEGORY:"));
    groups.count().max(marks.count()).max(cloze::count(text))
}

fn is_answer_group(from_brace: &str) -> bool {
    let body = from_brace[1..].trim_start();
    let is_truth = |word: &&str| {
        body.strip_prefix(word).is_some_and(|rest| rest.trim_start().starts_with(['}', '#']))
    };
    body.starts_with(['=', '~', '#']) || ["T", "F", "TRUE", "FALSE"].iter().any(is_truth)
}

pub(super) fn read(text: &str, language: Language) -> Found {
    let mut found = Found { remarks: vec![Remark::MoodleSettings], ..Found::new(Format::Gift) };
    let comments = text.lines().filter_map(|line| line.trim_start().strip_prefix("//"));
    found.header = comments.filter_map(original::unpack_header).next();
    let mut category = Vec::new();
    for block in blocks::split(text) {
        match block {
            _ if found.items.len() > MAX_QUESTIONS => break,
            Block::Category(path) => category = category_path(path),
            Block::Question(source) => {
                if cloze::count(&source.text) > 0
                    && source.comments.iter().all(|it| !it.contains(original::MARK))
                {
                    let gaps = Gaps::embedded(split_title(&source.text).1, language);
                    let whole = Rich::auto(&gaps.source);
                    for (shown, draft) in gaps.drafts(&whole, &Rich::default()) {
                        let item = Item::new(Place::new(Spot::Line(source.line), &shown), draft);
                        found.items.push(Item { category: category.clone(), ..item });
                    }
                    continue;
                }
                let masked = escapes::mask(&source.text);
                let (title, body) = split_title(&masked);
                let (markup, body) = split_markup(body, Markup::Auto);
                let start = rich(body.split('{').next().unwrap_or(body), markup);
                let shown = if start.words().is_empty() {
                    escapes::unmask(title)
                } else {
                    start.words().to_owned()
                };
                let place = Place::new(Spot::Line(source.line), &shown);
                let original = source
                    .comments
                    .iter()
                    .find_map(|comment| original::unpack_question(comment, || source.text.clone()));
                let item = Item::new(place, draft(title, body, markup, language));
                found.items.push(Item { category: category.clone(), original, ..item });
            }
        }
    }
    found
}

fn draft(title: &str, body: &str, markup: Markup, language: Language) -> Result<Draft, Reason> {
    let Some((before, group, after)) = answer_group(body)? else { return Err(Reason::Description) };
    let (before, after) = (without_comments(before), without_comments(after));
    let (key, solution, notes) = answers::read(group, markup, language)?;
    // A full stop after the answers makes no gap in a question that has ended.
    let has_ended = before.trim_end().ends_with(['?', '.', '!']) && after.trim() == ".";
    let text =
        if after.trim().is_empty() || has_ended { before } else { format!("{before}{GAP}{after}") };
    let prompt =
        if text.trim().is_empty() { rich(title, Markup::Plain) } else { rich(&text, markup) };
    Ok(Draft { solution, notes, ..Draft::new(prompt, key) })
}

/// What stands before, in and after the braces. Other braces, as of a set, are text.
fn answer_group(body: &str) -> Result<Option<(&str, &str, &str)>, Reason> {
    let (mut groups, mut open, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, brace) in body.match_indices(['{', '}']) {
        if brace == "{" {
            open = if depth == 0 { at } else { open };
            depth += 1;
        } else {
            depth = depth.checked_sub(1).ok_or(Reason::Brace)?;
            groups.extend((depth == 0).then_some((open, at)));
        }
    }
    if depth > 0 {
        return Err(Reason::Brace);
    }
    let marked: Vec<_> =
        groups.iter().filter(|(open, _)| is_answer_group(&body[*open..])).collect();
    let &(open, close) = match (&marked[..], &groups[..]) {
        ([only], _) => *only,
        ([], []) => return Ok(None),
        ([], [only]) => only,
        ([], [.., last])
            if body[last.1 + 1..].trim().is_empty()
                && body[..last.0].ends_with([' ', '\n', '?', '.']) =>
        {
            last
        }
        ([], _) => return Err(Reason::Brace),
        _ => return Err(Reason::SeveralGaps),
    };
    Ok(Some((&body[..open], &body[open + 1..close], &body[close + 1..])))
}

fn split_title(masked: &str) -> (&str, &str) {
    let titled = masked.trim().strip_prefix("::").and_then(|rest| rest.split_once("::"));
    let (title, body) = titled.unwrap_or(("", masked));
    let body = body.trim();
    (
        title,
        if body.starts_with("//") {
            body.split_once('\n').map_or("", |(_, rest)| rest.trim())
        } else {
            body
        },
    )
}

fn split_markup(text: &str, usual: Markup) -> (Markup, &str) {
    let tagged = text.trim_start().strip_prefix('[').and_then(|rest| rest.split_once(']'));
    tagged.and_then(|(name, rest)| Some((Markup::named(name)?, rest))).unwrap_or((usual, text))
}

/// Only after the end of a sentence, because `r // s` says that two lines are parallel.
fn without_comments(text: &str) -> String {
    let uncommented = |line: &str| match line.split_once("//") {
        Some((before, _))
            if before.trim().is_empty() || before.ends_with(". ") || before.ends_with("? ") =>
        {
            before.to_owned()
        }
        _ => line.to_owned(),
    };
    text.split('\n').map(uncommented).collect::<Vec<_>>().join("\n")
}

fn rich(masked: &str, usual: Markup) -> Rich {
    let (markup, text) = split_markup(masked, usual);
    Rich::read(&escapes::unmask(text), markup, &Files::default())
}
