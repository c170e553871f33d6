//! A question as the list gives it, before its key is understood.

use super::choice::{Choice, Mark, Style};
use super::labels::{Labelled, Role};
use super::lines::Stress;
use crate::bank::import::{Note, Reason};
use crate::locale::Language;

#[derive(Debug, Default)]
pub(super) struct Written {
    pub(super) line: usize,
    pub(super) number: Option<u32>,
    pub(super) topic: Option<String>,
    /// What stands above several questions, and belongs to this one too.
    pub(super) shared: Option<std::rc::Rc<str>>,
    /// "Factorise:", for a question that is only a formula.
    pub(super) instruction: Option<std::rc::Rc<str>>,
    pub(super) prompt: Vec<String>,
    pub(super) choices: Vec<Choice>,
    pub(super) style: Option<Style>,
    /// As they were written, in case they turn out to be no choices.
    pub(super) choice_lines: Vec<String>,
    pub(super) key: Option<KeyText>,
    /// From the answers at the end.
    pub(super) listed_key: Option<KeyText>,
    pub(super) solution: Option<Solution>,
    pub(super) notes: Vec<Note>,
    pub(super) fault: Option<Reason>,
}

#[derive(Debug, Clone)]
pub(super) struct KeyText {
    pub(super) text: String,
    /// That of its label.
    pub(super) language: Option<Language>,
    /// Further lines follow it, so that it may be only the first step.
    pub(super) goes_on: bool,
}

#[derive(Debug)]
pub(super) struct Solution {
    pub(super) role: Role,
    pub(super) language: Language,
    pub(super) lines: Vec<String>,
}

/// What has been read of a question so far.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Prompt,
    Choices,
    Key,
    Solution,
}

impl From<Labelled<'_>> for KeyText {
    fn from(label: Labelled) -> Self {
        Self { text: label.rest.to_owned(), language: Some(label.language), goes_on: false }
    }
}

impl Written {
    pub(super) fn is_answered(&self) -> bool {
        let is_marked = |choice: &Choice| choice.mark != Mark::None || choice.answer.is_some();
        self.key.is_some()
            || self.listed_key.is_some()
            || self.solution.as_ref().is_some_and(|it| it.role == Role::Outcome)
            || self.choices.iter().any(is_marked)
            || self.stressed().is_some()
    }

    pub(super) fn asks(&self) -> bool {
        self.prompt.iter().any(|line| line.contains(['?', '=']))
    }

    /// The choices were statements, or points, and belong to the question's text.
    pub(super) fn fold_choices(&mut self) {
        self.prompt.append(&mut self.choice_lines);
        (self.choices, self.style) = (Vec::new(), None);
    }

    pub(super) fn explain(&mut self, lines: impl IntoIterator<Item = String>) {
        let empty =
            || Solution { role: Role::Explanation, language: Language::English, lines: Vec::new() };
        let mut lines = lines.into_iter().filter(|line| !line.is_empty()).peekable();
        if lines.peek().is_some() {
            self.solution.get_or_insert_with(empty).lines.extend(lines);
        }
    }

    /// Where the choices are marked as right. A mark on every one is a bullet.
    pub(super) fn marked(&self, mark: Mark) -> Vec<usize> {
        let all = 0..self.choices.len();
        let marked: Vec<_> = all.filter(|at| self.choices[*at].mark == mark).collect();
        if marked.len() < self.choices.len() { marked } else { Vec::new() }
    }

    /// The one choice that stands out from the others.
    pub(super) fn stressed(&self) -> Option<usize> {
        let lone = |stress: Stress, of: fn(&Choice) -> &Vec<Stress>| {
            let mut all =
                (0..self.choices.len()).filter(|at| of(&self.choices[*at]).contains(&stress));
            all.next().filter(|_| all.next().is_none() && self.choices.len() > 1)
        };
        let both = |stress| [lone(stress, |it| &it.stress), lone(stress, |it| &it.label_stress)];
        let mut found = Stress::ALL.into_iter().flat_map(both).flatten();
        found.next().filter(|first| found.all(|other| other == *first))
    }
}
