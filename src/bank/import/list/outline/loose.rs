//! Gives the loose lines to what they belong to: the question above, the next one, or neither.

use super::Reader;
use crate::bank::import::list::choice::Style;
use crate::bank::import::list::key;
use crate::bank::import::list::labels::{self, Role};
use crate::bank::import::list::lines::Line;
use crate::bank::import::list::passage::{self, Passage};
use crate::bank::import::list::written::{KeyText, Stage, Written};
use crate::bank::import::parts::has_words;

/// In lines, as far as they are looked at.
const LONGEST_SOLUTION: usize = 60;

fn texts(lines: &[&Line]) -> Vec<String> {
    lines.iter().map(|line| labels::without_filler(&line.text).to_owned()).collect()
}

/// "Lösung: 7", where nothing else is the key.
pub(in crate::bank::import::list) fn take_outcome(question: &mut Written) -> Option<KeyText> {
    let solution =
        question.solution.take_if(|it| it.role == Role::Outcome && !it.lines.is_empty())?;
    let mut lines = solution.lines.into_iter();
    let key = KeyText {
        text: lines.next()?,
        language: Some(solution.language),
        goes_on: lines.len() > 0,
    };
    question.explain(lines);
    Some(key)
}

impl<'a> Reader<'a> {
    /// The next question has a number, so that no loose line starts it.
    pub(super) fn close_before_number(&mut self) {
        let rest = self.close(false);
        let (asked, rest): (Vec<_>, Vec<_>) =
            rest.into_iter().partition(|line| line.text.ends_with('?'));
        for line in asked {
            self.questions.push(Written {
                line: line.number,
                prompt: texts(&[line]),
                ..Written::default()
            });
        }
        if !rest.is_empty() {
            self.take_passage(Passage::of(&rest));
        }
    }

    fn take_passage(&mut self, mut passage: Passage) {
        self.unused.append(&mut passage.unused);
        let is_named =
            |(_, scope): &(_, passage::Scope)| matches!(scope, passage::Scope::Numbers(_));
        passage.shared = passage.shared.or(self.above.shared.take().filter(is_named));
        passage.topic = passage.topic.or(self.above.topic.take());
        self.above = passage;
    }

    pub(super) fn close_last(&mut self) {
        let rest = self.close(true);
        match rest.first().filter(|_| rest.iter().any(|line| line.text.ends_with('?'))) {
            Some(first) => self.questions.push(Written {
                line: first.number,
                prompt: texts(&rest),
                ..Written::default()
            }),
            None => self.unused.extend(texts(&rest)),
        }
    }

    /// Gives the lines that are not the open question's.
    fn close(&mut self, is_last: bool) -> Vec<&'a Line> {
        let mut loose = std::mem::take(&mut self.loose);
        let Some(stage) = self.stage.take() else { return loose };
        let question = self.question();
        let is_new = |line: &&Line| passage::is_title(line) || passage::announces(line).is_some();
        let mut own = loose.iter().position(is_new).unwrap_or(loose.len());
        let adjacent = loose[..own].iter().take_while(|line| !line.after_blank).count();
        match stage {
            Stage::Prompt => {
                let is_formula = !question.prompt.is_empty()
                    && !question.prompt.iter().any(|line| has_words(line));
                let instructs = |line: &&Line| {
                    passage::is_instruction(line)
                        && (is_formula || line.after_blank && line.text.ends_with(':'))
                };
                own -= usize::from(
                    !is_last && own == loose.len() && loose.last().is_some_and(instructs),
                );
                question.prompt.extend(texts(&loose[..own]));
            }
            Stage::Choices => {
                let is_empty = question.choices.last().is_some_and(|last| last.text.is_empty());
                let goes_on = |(at, line): &(usize, &&Line)| {
                    (is_empty && *at == 0)
                        || (*at < adjacent && line.text.starts_with(char::is_lowercase))
                };
                own = loose[..own].iter().enumerate().take_while(goes_on).count();
                if let Some(last) = question.choices.last_mut() {
                    loose[..own].iter().for_each(|line| last.continue_with(&line.text));
                }
            }
            Stage::Key => {
                let is_apart =
                    is_last || adjacent < loose.len() || self.lines[self.at - 1].after_blank;
                let explains =
                    loose.first().is_some_and(|line| key::starts_with_reason(&line.text));
                let is_text =
                    |line: &&&Line| !line.text.ends_with(['?', ':']) && !line.is_picture();
                own = if is_apart || explains {
                    loose[..adjacent].iter().take_while(is_text).count()
                } else {
                    0
                };
                self.question().explain(texts(&loose[..own]));
            }
            Stage::Solution => {
                own -= usize::from(
                    !is_last
                        && own == loose.len()
                        && loose.last().is_some_and(|it| it.text.ends_with(':')),
                );
                // What follows a blank line is no part of a solution that ends the list.
                let is_begun = question.solution.as_ref().is_some_and(|it| !it.lines.is_empty());
                own = if is_last
                    && is_begun
                    && loose[..own].last().is_some_and(|it| it.text.ends_with(['!', '?']))
                {
                    adjacent
                } else {
                    own
                };
                question.explain(texts(&loose[..own]));
            }
        }
        let mut rest = loose.split_off(own);
        let question = self.question();
        // A word processor may put a picture after the choices that it stands beside.
        if stage != Stage::Prompt
            && rest.first().is_some_and(|line| line.is_picture())
            && passage::lacks_figure(&question.prompt.join(" "))
        {
            question.prompt.push(rest.remove(0).text.clone());
        }
        rest
    }

    /// The loose lines are the open question's text, or else start one that has no number.
    pub(super) fn settle_into_prompt(&mut self, line: &Line) {
        let mut loose = std::mem::take(&mut self.loose);
        if self.stage != Some(Stage::Prompt) {
            let start = loose
                .iter()
                .position(|line| line.after_blank)
                .or(line.after_blank.then_some(loose.len()).filter(|_| self.holds_prompt(line)));
            let is_begun = self
                .questions
                .last()
                .and_then(|it| it.solution.as_ref())
                .is_none_or(|it| !it.lines.is_empty());
            let start = match self.stage {
                Some(Stage::Solution) if !is_begun && loose.len() > 1 => start.unwrap_or(1).max(1),
                Some(Stage::Solution | Stage::Choices) => start.unwrap_or(0),
                Some(Stage::Key)
                    if loose.first().is_some_and(|line| key::starts_with_reason(&line.text)) =>
                {
                    start.unwrap_or(0)
                }
                _ => 0,
            };
            self.loose = loose.drain(..start).collect();
            let mut titles = self.close(false);
            let nexts =
                loose.iter().skip(1).copied().chain(self.holds_prompt(line).then_some(line));
            let count = loose
                .iter()
                .zip(nexts)
                .take_while(|(line, _)| passage::is_title(line))
                .enumerate()
                .filter(|(_, (line, next))| passage::is_sure_title(line, next))
                .last()
                .map_or(0, |(at, _)| at + 1);
            titles.extend(loose.drain(..count));
            if !titles.is_empty() {
                self.take_passage(Passage::of(&titles));
            }
            self.open(loose.first().map_or(line.number, |first| first.number), None);
        }
        self.question().prompt.extend(texts(&loose));
    }

    /// Whether a question's text starts this line, and no label.
    fn holds_prompt(&self, line: &Line) -> bool {
        labels::labelled(&line.text).is_none() && super::choice::label(&line.text).is_none()
    }

    pub(super) fn settle_into_choice(&mut self) {
        let loose = std::mem::take(&mut self.loose);
        let question = self.question();
        for line in loose {
            question.choice_lines.push(line.text.clone());
            match question.choices.last_mut() {
                Some(last) if last.text.is_empty() || !(line.is_picture() || line.is_table()) => {
                    last.continue_with(&line.text)
                }
                _ => question.prompt.push(line.text.clone()),
            }
        }
    }

    /// Says no where the letters are those of an explanation.
    pub(super) fn settle_before_choices(&mut self, style: Style, line: &Line) -> bool {
        let open = self.questions.last().filter(|_| self.stage.is_some());
        let (own, is_marked) = open.map_or((None, false), |it| (it.style, it.is_answered()));
        let is_introduced = self.loose.last().is_none_or(|last| {
            !last.text.ends_with('?') && !last.after_blank && last.text.ends_with(':')
        });
        match (self.stage, own) {
            (Some(Stage::Choices), Some(own)) if own != style && !is_marked => {
                self.question().fold_choices();
                self.stage = Some(Stage::Prompt);
            }
            (Some(Stage::Key), None) if self.loose.is_empty() => return true,
            (Some(Stage::Key | Stage::Solution), Some(_)) if self.loose.is_empty() => {
                self.stage = Some(Stage::Solution);
                return false;
            }
            (Some(Stage::Solution), _)
                if is_introduced
                    && self.last_number.is_some()
                    && !self.loose.iter().rev().take(LONGEST_SOLUTION).any(|it| it.after_blank) =>
            {
                return false;
            }
            _ => {}
        }
        self.settle_into_prompt(line);
        true
    }

    /// Afterwards the question that the label is for is open.
    pub(super) fn settle_before_label(&mut self, role: Role, text: &str, line: &Line) {
        let asks = self.loose.iter().any(|line| line.text.ends_with('?'));
        let is_apart = asks || self.loose.iter().any(|line| line.after_blank);
        let open = self.questions.last().filter(|_| self.stage.is_some());
        let awaits_key = open.is_some_and(|it| {
            it.key.is_none() && it.solution.as_ref().is_none_or(|own| own.role != role)
        });
        let is_numbered = open.is_some_and(|it| it.number.is_some());
        let has_parts = open.is_some_and(|it| {
            it.choices.len() == 1 || it.choices.iter().any(|part| part.answer.is_some())
        });
        // Points, or statements that the loose lines ask about.
        let are_statements = open.is_some_and(|it| {
            let is_sure = it.style.is_some_and(Style::is_sure);
            let has_asked = it.prompt.last().is_some_and(|line| line.ends_with('?'));
            let goes_on =
                self.loose.iter().all(|line| line.text.starts_with(char::is_lowercase)) && !asks;
            let is_introduced =
                is_numbered || it.prompt.last().is_some_and(|line| line.ends_with(':'));
            let are_choices =
                it.is_answered() || has_asked || (is_sure && (goes_on || !is_introduced));
            !are_choices
        });
        match self.stage {
            Some(Stage::Choices) if self.loose.is_empty() => {}
            Some(Stage::Choices) if role == Role::Explanation || key::starts_with_letter(text) => {
                // "Which of them is right?" may follow the choices.
                let asked = self.loose.iter().position(|line| {
                    line.text.ends_with(['?', ':']) && line.text.starts_with(char::is_uppercase)
                });
                let asked = self.loose.split_off(asked.unwrap_or(self.loose.len()));
                self.settle_into_choice();
                self.question().prompt.extend(texts(&asked));
            }
            Some(Stage::Choices) if has_parts && (!is_apart || is_numbered) => {
                self.settle_into_choice()
            }
            Some(Stage::Choices) if are_statements => {
                self.question().fold_choices();
                self.stage = Some(Stage::Prompt);
                self.settle_into_prompt(line);
            }
            Some(Stage::Choices)
                if !is_apart
                    && !self.loose.iter().any(|line| line.text.starts_with(char::is_uppercase)) =>
            {
                self.settle_into_choice()
            }
            Some(Stage::Key | Stage::Solution)
                if self.loose.is_empty()
                    || role == Role::Explanation && !asks
                    || awaits_key && !asks =>
            {
                let loose = std::mem::take(&mut self.loose);
                self.question().explain(texts(&loose));
            }
            _ => self.settle_into_prompt(line),
        }
    }
}
