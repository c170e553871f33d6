//! Lists as teachers type them, of which Aiken is the strictest.
//!
//! `lines` takes the layout off, `outline` finds the questions and `answer_key` their answers at
//! the end, and `drafts` makes of each what it turns out to be: choices, parts, or an answer to type.

mod answer_key;
mod choice;
mod drafts;
mod key;
mod labels;
mod lines;
mod number;
mod outline;
mod passage;
mod right;
mod row;
mod written;

use super::draft::{Found, Item};
use super::markup::{Files, Rich, markdown};
use super::remarks::Spot;
use super::{Format, ImportFault, MAX_QUESTIONS, MAX_TEXT_BYTES, Place, Remark};
use crate::locale::Language;
use crate::sheet::text::{excerpt, prepare};
pub(super) use key::letters;
pub(super) use lines::table_cells;
use outline::Outline;
use written::Written;

/// A remark quotes so many of the lines that belong to no question.
const MOST_QUOTED: usize = 12;

pub(super) struct List(Outline);

/// One question with its choices, as it was pasted into the editor.
#[derive(Debug, PartialEq)]
pub(crate) struct PastedQuestion {
    pub(crate) prompt: String,
    /// Each with whether it is right. None is, where the text gives no key.
    pub(crate) choices: Vec<(String, bool)>,
    pub(crate) solution: String,
    /// Whether a choice or the solution speaks of the choices by their places.
    pub(crate) keeps_order: bool,
}

impl List {
    /// Of plain text or Markdown.
    pub(super) fn typed(text: &str) -> Result<Self, ImportFault> {
        let marks = ["**", "# ", "|-", "| -", "|:-", "| :-", "![", "`"];
        if marks.iter().any(|mark| text.contains(mark)) {
            Self::tagged(&markdown::to_html(text))
        } else {
            Self::tagged(text)
        }
    }

    /// Of text with the tags that `lines` knows.
    pub(super) fn tagged(text: &str) -> Result<Self, ImportFault> {
        Ok(Self(Outline::of(&lines::read(text)?)))
    }

    /// How many questions have an answer.
    pub(super) fn answered(&self) -> usize {
        self.0.questions.iter().filter(|question| question.is_answered()).count()
    }

    pub(super) fn has_choices(&self) -> bool {
        let is_sure = |question: &Written| question.style.is_some_and(|style| style.is_sure());
        self.0.questions.iter().any(|question| question.choices.len() > 1 && is_sure(question))
    }

    /// Whether it is a list of questions, even if the answers are missing.
    pub(super) fn has_questions(&self) -> bool {
        let asks = |question: &Written| question.number.is_some() && question.asks();
        self.has_choices() || self.0.questions.iter().any(asks)
    }

    pub(super) fn found(self, format: Format, files: &Files, language: Language) -> Found {
        let mut found = Found::new(format);
        for question in self.0.questions {
            let spot = match (format, question.number) {
                (Format::Word, Some(number)) => Spot::Position(number as usize),
                (Format::Word, None) => Spot::Paragraph(question.line),
                _ => Spot::Line(question.line),
            };
            let category: Vec<_> = question.topic.iter().map(|topic| words(topic)).collect();
            for (shown, draft) in drafts::of(question, files, language) {
                let item = Item::new(Place::new(spot.clone(), &shown), draft);
                found.items.push(Item { category: category.clone(), ..item });
            }
            if found.items.len() > MAX_QUESTIONS {
                break;
            }
        }
        let unused = self.0.unused.iter().map(|line| excerpt(&words(line)));
        let mut quoted: Vec<_> =
            unused.filter(|line| !line.is_empty()).take(MOST_QUOTED + 1).collect();
        if let Some(further) = quoted.get_mut(MOST_QUOTED) {
            "…".clone_into(further);
        }
        found.remarks.extend((!quoted.is_empty()).then(|| Remark::UnusedLines(quoted.join(" / "))));
        found
    }
}

impl PastedQuestion {
    /// Nothing, unless all of the text is one question with choices.
    pub(crate) fn read(pasted: &str) -> Option<Self> {
        let pasted = Some(pasted).filter(|pasted| pasted.len() <= MAX_TEXT_BYTES)?;
        let Outline { questions, unused, .. } = List::typed(&prepare(pasted)).ok()?.0;
        let [question] = <[_; 1]>::try_from(questions).ok()?;
        drafts::pasted(question, &unused)
    }
}

fn words(text: &str) -> String {
    Rich::auto(text).into_text(&mut Vec::new())
}
