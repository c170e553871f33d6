//! Moodle's texts with embedded answers. Each gap becomes a question, with the text that they share.

mod gap;
mod text;

use super::draft::Draft;
use super::markup::Rich;
use super::{MAX_TEXT_BYTES, Reason};
use crate::locale::Language;

const MAX_GAPS: usize = 60;
/// The first gap stands in the text as this sign of a private plane, the second as the next.
const FIRST_MARK: u32 = 0xF_1000;

/// A text whose gaps are marks, and a draft with no prompt yet for each of them.
pub(super) struct Gaps {
    pub(super) source: String,
    drafts: Vec<Result<Draft, Reason>>,
}

/// Of the embedded answers in a text.
pub(super) fn count(source: &str) -> usize {
    source.match_indices('{').filter(|(at, _)| gap::opening(&source[*at..]).is_some()).count()
}

fn mark(index: usize) -> char {
    char::from_u32(FIRST_MARK + index.min(MAX_GAPS) as u32).unwrap_or_default()
}

fn index(mark: char) -> Option<usize> {
    u32::from(mark)
        .checked_sub(FIRST_MARK)
        .map(|index| index as usize)
        .filter(|index| *index <= MAX_GAPS)
}

impl Gaps {
    /// Of `{1:NUMERICAL:=30:0.5}` and its kin.
    pub(super) fn embedded(source: &str, language: Language) -> Self {
        Self::found(source, "{", |rest| gap::read(rest, language))
    }

    /// Of `[[2]]`, for which `draft` knows the choices.
    pub(super) fn numbered(source: &str, draft: impl Fn(usize) -> Result<Draft, Reason>) -> Self {
        Self::found(source, "[[", |rest| {
            let (number, after) = rest[2..rest.floor_char_boundary(8)]
                .split_once("]]")
                .map(|(it, _)| (it, &rest[it.len() + 4..]))?;
            Some((draft(number.parse().ok()?), after))
        })
    }

    fn found(
        source: &str,
        opening: &str,
        read: impl Fn(&str) -> Option<(Result<Draft, Reason>, &str)>,
    ) -> Self {
        let source = source.replace(|sign| index(sign).is_some(), "");
        let (mut gaps, mut rest) =
            (Self { source: String::new(), drafts: Vec::new() }, source.as_str());
        while let Some(at) = rest.find(opening).filter(|_| gaps.drafts.len() <= MAX_GAPS) {
            gaps.source.push_str(&rest[..at]);
            if let Some((draft, after)) = read(&rest[at..]) {
                gaps.source.push(mark(gaps.drafts.len()));
                gaps.drafts.push(draft);
                rest = after;
            } else {
                gaps.source.push_str(&rest[at..=at]);
                rest = &rest[at + 1..];
            }
        }
        gaps.source.push_str(rest);
        gaps
    }

    /// `whole` is what `source` reads as. With each draft goes the text that tells it from the others.
    pub(super) fn drafts(
        self,
        whole: &Rich,
        solution: &Rich,
    ) -> Vec<(String, Result<Draft, Reason>)> {
        let refused = |why| vec![(text::shown(whole.words(), usize::MAX), Err(why))];
        match self.drafts.len() {
            0 => return refused(Reason::NoAnswer),
            1..=MAX_GAPS if whole.words().len() <= MAX_TEXT_BYTES => {}
            1..=MAX_GAPS => return refused(Reason::TooLong { limit: MAX_TEXT_BYTES }),
            _ => return refused(Reason::TooManyChoices { limit: MAX_GAPS }),
        }
        let one = |(own, draft): (usize, Result<Draft, Reason>)| {
            let prompt = whole.changed(
                |text| text::shown(&text::needed(text, own), own),
                |cell| text::in_cell(cell, own),
            );
            let line =
                text::own_lines(whole.words(), own).unwrap_or_else(|| prompt.words().to_owned());
            let draft = draft.and_then(|draft| match whole.contains(mark(own)) {
                true => Ok(Draft { prompt, solution: solution.clone(), ..draft }),
                false => Err(Reason::NoPrompt),
            });
            (line, draft)
        };
        self.drafts.into_iter().enumerate().map(one).collect()
    }
}
