//! Tells the number of a question from that of a statement or a step, and from maths.

use super::Reader;
use crate::bank::import::list::labels::{self, Role};
use crate::bank::import::list::lines::Line;
use crate::bank::import::list::number::{self, Number, NumberStyle};
use crate::bank::import::list::written::Stage;
use crate::bank::import::list::{choice, passage};

/// So far ahead is the next question's number looked for.
const MOST_LINES_AHEAD: usize = 60;
/// German writes "the third root" as `3. Wurzel`.
const AFTER_ORDINALS: [&str; 4] = ["Wurzel", "Ableitung", "Potenz ", "binomische"];

/// The numbered lines 1, 2, … that follow each other with only text between them.
struct Run {
    length: u32,
    /// The line after the last of them.
    end: usize,
    /// Whether choices or a key follow them.
    is_answered: bool,
    has_question: bool,
    next_number: Option<u32>,
}

impl<'a> Reader<'a> {
    pub(super) fn question_number(&mut self, line: &'a Line) -> Option<(Number, &'a str)> {
        let (number, rest) =
            number::numbered(&line.text).filter(|_| self.at > self.statements_end)?;
        let last = self.last_number;
        let is_next =
            last.is_some_and(|last| last.value + 1 == number.value && last.style == number.style);
        let is_maths = match number.style {
            NumberStyle::Worded => return Some((number, rest)),
            NumberStyle::Dash => !number::starts_with_word(rest) && !is_next,
            NumberStyle::Point => {
                passage::names_a_test(rest)
                    || (!is_next
                        && number.value > 1
                        && AFTER_ORDINALS.iter().any(|word| rest.starts_with(word)))
                    || (!is_next && self.ends_a_sentence(line))
            }
            NumberStyle::Bracket | NumberStyle::Brackets => false,
        };
        // Under "Aufgabe 2", and under "2.", a number of another style is the question's own.
        let is_inner = last
            .is_some_and(|last| last.style != number.style && last.value + 1 != number.value)
            && self.stage == Some(Stage::Prompt)
            && !self.loose.iter().rev().take(3).any(|line| passage::is_title(line));
        if is_maths {
            return None;
        }
        if number.value == 1 {
            let run = self.without_next_question(self.run(number.style), number.style);
            if is_inner || self.are_statements(&run, line) {
                self.statements_end = run.end;
                return None;
            }
        }
        (!is_inner).then_some((number, rest))
    }

    /// Where a line was broken before "200. How much…".
    fn ends_a_sentence(&self, line: &Line) -> bool {
        let before = self.at.checked_sub(2).map(|at| &self.lines[at]);
        let is_open = matches!(self.stage, None | Some(Stage::Prompt)) || !self.loose.is_empty();
        let is_first = line.text.starts_with("1.") || line.text.starts_with("01.");
        is_open
            && !is_first
            && !line.after_blank
            && before.is_some_and(|before| {
                before.text.len() > 40
                    && before.text.ends_with(|last: char| last.is_lowercase() || last == '$')
                    && !passage::is_title(before)
            })
    }

    /// In question 2, a `3.` after the steps 1 and 2 may be the next question.
    fn without_next_question(&self, run: Run, style: NumberStyle) -> Run {
        let is_its_number = self.last_number == Some(Number { value: run.length - 1, style });
        let is_question = match run.next_number {
            Some(next) => next == run.length + 1,
            None => {
                self.stage == Some(Stage::Solution) || self.lines[run.end - 1].text.ends_with('?')
            }
        };
        if !(is_its_number && is_question && run.is_answered && run.length > 2) {
            return run;
        }
        Run {
            length: run.length - 1,
            end: run.end - 1,
            is_answered: false,
            has_question: false,
            next_number: Some(run.length),
        }
    }

    fn are_statements(&self, run: &Run, line: &Line) -> bool {
        if run.length < 2 || self.loose.last().is_some_and(|line| passage::is_title(line)) {
            return false;
        }
        let own = self.questions.last().and_then(|question| question.number);
        let resumes = own.is_some_and(|own| run.next_number == Some(own + 1));
        let goes_on = run.next_number == Some(run.length + 1);
        match self.stage {
            Some(Stage::Prompt) => resumes || (run.is_answered && !goes_on),
            Some(Stage::Solution) if !run.is_answered => {
                resumes || !line.after_blank || run.next_number.is_none() && !run.has_question
            }
            _ => !self.loose.is_empty() && run.is_answered && !goes_on && !run.has_question,
        }
    }

    fn run(&self, style: NumberStyle) -> Run {
        let has_question = self.lines[self.at - 1].text.ends_with('?');
        let mut run =
            Run { length: 1, end: self.at, is_answered: false, has_question, next_number: None };
        for (at, line) in self.lines.iter().enumerate().skip(self.at).take(MOST_LINES_AHEAD) {
            let is_choice = choice::label(&line.text)
                .is_some_and(|it| it.letter == Some(0) && it.style.is_sure());
            let is_key = labels::labelled(&line.text).is_some_and(|it| {
                matches!(it.role, Role::Answer | Role::Outcome) || super::key::is_letter(it.rest)
            });
            match number::numbered(&line.text).filter(|(it, rest)| {
                it.style != NumberStyle::Dash || number::starts_with_word(rest)
            }) {
                Some((number, _))
                    if !run.is_answered && number == (Number { value: run.length + 1, style }) =>
                {
                    (run.length, run.end) = (number.value, at + 1);
                    run.has_question |= line.text.ends_with('?');
                }
                Some((number, _)) => return Run { next_number: Some(number.value), ..run },
                None if !is_key && labels::heads_answers(&line.text) => break,
                None => run.is_answered |= is_choice || is_key,
            }
        }
        run
    }
}
