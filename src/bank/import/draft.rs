//! A question as any of the formats gives it, and how it becomes one of ours.

use super::markup::Rich;
use super::original::Original;
use super::{Format, MAX_TEXT_BYTES, Note, Place, Reason, Remark, choices, forms, numbers, typed};
use crate::bank::text::{Span, split_delimited};
use crate::bank::{Answer, Bank, Level, Mistake, Order, Parameters, Question};
use crate::locale::Language;
use crate::sheet::text::excerpt;

/// Shorter feedback on a right answer is mere praise, which must not follow a wrong one.
const SHORTEST_EXPLANATION: usize = 40;

/// What a format's reader found in a file.
pub(super) struct Found {
    pub(super) format: Format,
    /// The bank that the file was exported from.
    pub(super) header: Option<Bank>,
    pub(super) items: Vec<Item>,
    pub(super) remarks: Vec<Remark>,
}

pub(super) struct Item {
    pub(super) place: Place,
    /// From the outermost category inwards. For a spreadsheet, its topic.
    pub(super) category: Vec<String>,
    pub(super) original: Option<Original>,
    pub(super) draft: Result<Draft, Reason>,
}

pub(super) struct Draft {
    pub(super) prompt: Rich,
    pub(super) key: Key,
    pub(super) solution: Rich,
    pub(super) level: Option<Level>,
    pub(super) order: Order,
    pub(super) parameters: Parameters,
    pub(super) unit: Option<String>,
    pub(super) notes: Vec<Note>,
}

pub(super) enum Key {
    Truth(bool),
    /// Any with full credit passes.
    PickOne(Vec<Reply>),
    /// All with some credit must be ticked.
    TickAll(Vec<Reply>),
    /// Written in this language's notation. Their kind is inferred.
    Typed(Vec<Reply>, Language),
    /// Numbers or formulas, in the notation of keys.
    Numbers(Vec<Reply>),
}

/// A choice, or an answer that a student may type.
#[derive(Default)]
pub(super) struct Reply {
    pub(super) text: Rich,
    pub(super) credit: Credit,
    pub(super) feedback: Rich,
    /// In the notation of keys.
    pub(super) tolerance: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Credit {
    #[default]
    None,
    Partial,
    Full,
}

impl Found {
    pub(super) fn new(format: Format) -> Self {
        Self { format, header: None, items: Vec::new(), remarks: Vec::new() }
    }
}

impl Item {
    pub(super) fn new(place: Place, draft: Result<Draft, Reason>) -> Self {
        Self { place, category: Vec::new(), original: None, draft }
    }
}

impl Credit {
    pub(super) fn of_percent(percent: f64) -> Self {
        match percent {
            99.5.. => Self::Full,
            _ if percent > 0.0 => Self::Partial,
            _ => Self::None,
        }
    }

    pub(super) fn full_if(is_right: bool) -> Self {
        if is_right { Self::Full } else { Self::None }
    }
}

impl Reply {
    pub(super) fn new(text: Rich, credit: Credit) -> Self {
        Self { text, credit, ..Self::default() }
    }

    /// Moodle's "any other answer".
    fn is_catch_all(&self) -> bool {
        matches!(self.text.words(), "" | "*")
    }
}

impl Draft {
    pub(super) fn new(prompt: Rich, key: Key) -> Self {
        Self {
            prompt,
            key,
            solution: Rich::default(),
            level: None,
            order: Order::Shuffled,
            parameters: Parameters::default(),
            unit: None,
            notes: Vec::new(),
        }
    }

    /// With no id and no skill yet.
    pub(super) fn finish(self) -> Result<(Question, Vec<Note>), Reason> {
        let mut notes = self.notes;
        let (prompt, figure) = self.prompt.into_prompt(&mut notes);
        if prompt.is_empty() && figure.is_none() {
            return Err(Reason::NoPrompt);
        }
        let mut solution = self.solution.into_text(&mut notes);
        let mut question = Question::new("", prompt, Answer::True);
        (question.figure, question.order, question.unit) = (figure, self.order, self.unit);
        (question.level, question.parameters) = (self.level.unwrap_or_default(), self.parameters);
        let mut take = |replies, is_typed| marked(replies, is_typed, &mut solution, &mut notes);
        match self.key {
            Key::Truth(true) => {}
            Key::Truth(false) => question.answer = Answer::False,
            Key::PickOne(replies) => {
                choices::pick_one(&mut question, take(replies, false)?, &mut notes)?
            }
            Key::TickAll(replies) => {
                choices::tick_all(&mut question, take(replies, false)?, &mut notes)?
            }
            Key::Typed(replies, language) => {
                typed::fill(&mut question, &take(replies, true)?, language, &mut notes)?
            }
            Key::Numbers(replies) => {
                numbers::fill(&mut question, &take(replies, true)?, &mut notes)?
            }
        }
        let texts: Vec<_> =
            question.answer.choices().iter().map(|it| it.text().get(Language::English)).collect();
        if !texts.is_empty() && choices::keep_order(&texts, &solution) {
            question.order = Order::AsWritten;
        }
        question.form = forms::asked(&question);
        question.solution = solution.into();
        check_texts(&question, &mut notes)?;
        Ok((question, notes))
    }
}

/// A reply whose texts are final.
pub(super) struct Marked {
    pub(super) text: String,
    pub(super) credit: Credit,
    /// Only for one without full credit.
    pub(super) hint: String,
    pub(super) tolerance: Option<String>,
}

impl Marked {
    /// `answer` is its text in the notation that the question keeps.
    pub(super) fn mistake(&self, answer: &str) -> Option<Mistake> {
        (!self.hint.is_empty())
            .then(|| Mistake { answer: answer.into(), hint: self.hint.as_str().into() })
    }
}

/// Feedback that explains the answer stands in for a missing solution.
fn marked(
    replies: Vec<Reply>,
    is_typed: bool,
    solution: &mut String,
    notes: &mut Vec<Note>,
) -> Result<Vec<Marked>, Reason> {
    const MAX_REPLIES: usize = 200;
    if replies.len() > MAX_REPLIES {
        return Err(Reason::TooManyChoices { limit: MAX_REPLIES });
    }
    let mut marked = Vec::new();
    for reply in replies {
        if reply.text.is_only_picture() {
            return Err(Reason::PictureChoices);
        }
        let is_catch_all = is_typed && reply.is_catch_all();
        let mut hint = reply.feedback.into_text(notes);
        let explains =
            is_catch_all || (reply.credit == Credit::Full && hint.len() >= SHORTEST_EXPLANATION);
        if explains && solution.is_empty() {
            solution.clone_from(&hint);
        }
        if reply.credit == Credit::Full {
            hint.clear();
        }
        let text = reply.text.into_answer(notes);
        if text.len().max(hint.len()) > MAX_TEXT_BYTES {
            return Err(Reason::TooLong { limit: MAX_TEXT_BYTES });
        }
        if !is_catch_all {
            marked.push(Marked { text, credit: reply.credit, hint, tolerance: reply.tolerance });
        }
    }
    Ok(marked)
}

fn check_texts(question: &Question, notes: &mut Vec<Note>) -> Result<(), Reason> {
    let choices = question.answer.choices().iter().map(|choice| choice.text());
    for text in [&question.prompt, &question.solution].into_iter().chain(choices) {
        let text = text.get(Language::English);
        if text.len() > MAX_TEXT_BYTES {
            return Err(Reason::TooLong { limit: MAX_TEXT_BYTES });
        }
        // A template's LaTeX is whole only once its numbers are in.
        for span in split_delimited(text).into_iter().filter(|_| !question.is_template()) {
            if let Span::Latex(latex) = span
                && ratex_parser::parse(latex).is_err()
            {
                notes.push(Note::BadLatex(excerpt(latex)));
            }
        }
    }
    Ok(())
}

/// Notes each reply that Moodle would give some credit.
pub(super) fn note_partial_credit(replies: &[Marked], notes: &mut Vec<Note>) {
    for reply in replies.iter().filter(|reply| reply.credit == Credit::Partial) {
        notes.push(Note::PartialCredit(excerpt(&reply.text)));
    }
}
