//! Finds where each question of a list starts, and which lines are its choices, key and solution.
//!
//! A line of mere text stays loose until the next line with a label shows what it belongs to.

mod choices;
mod loose;
mod numbers;

use std::collections::HashMap;

use super::labels::{self, Labelled, Role};
use super::lines::Line;
use super::number::{self, Number};
use super::passage::{self, Passage, Scope};
use super::written::{KeyText, Solution, Stage, Written};
use super::{answer_key, choice, key, row};
use crate::bank::import::{MAX_QUESTIONS, Note};
use crate::locale::Language;
use crate::sheet::text::excerpt;
pub(super) use loose::take_outcome;

/// A text is shared by at most so many questions.
const MOST_SHARING: usize = 50;

pub(super) struct Outline {
    pub(super) questions: Vec<Written>,
    /// The lines that belong to no question.
    pub(super) unused: Vec<String>,
}

/// The questions since the last key at the end.
#[derive(Default)]
pub(super) struct Batch {
    pub(super) start: usize,
    pub(super) by_number: HashMap<u32, Vec<usize>>,
}

struct Reader<'a> {
    lines: &'a [Line],
    /// The line that is read next.
    at: usize,
    questions: Vec<Written>,
    /// Of the last question, unless that is closed.
    stage: Option<Stage>,
    last_number: Option<Number>,
    loose: Vec<&'a Line>,
    /// Numbered lines before this one are statements or steps.
    statements_end: usize,
    above: Passage,
    batch: Batch,
    unused: Vec<String>,
}

impl Outline {
    pub(super) fn of(lines: &[Line]) -> Self {
        let mut reader = Reader {
            lines,
            at: 0,
            questions: Vec::new(),
            stage: None,
            last_number: None,
            loose: Vec::new(),
            statements_end: 0,
            above: Passage::default(),
            batch: Batch::default(),
            unused: Vec::new(),
        };
        while let Some(line) =
            lines.get(reader.at).filter(|_| reader.questions.len() <= MAX_QUESTIONS)
        {
            reader.at += 1;
            reader.read(line);
        }
        reader.close_last();
        Self { questions: reader.questions, unused: reader.unused }
    }
}

impl<'a> Reader<'a> {
    fn read(&mut self, line: &'a Line) {
        if answer_key::starts(&self.lines[self.at - 1..], &self.questions, &self.batch) {
            self.close_last();
            let (lines, batch) = (&self.lines[self.at - 1..], std::mem::take(&mut self.batch));
            self.at += answer_key::read(lines, &mut self.questions, batch, &mut self.unused) - 1;
            (self.batch.start, self.last_number) = (self.questions.len(), None);
            self.above = Passage::default();
        } else if let Some(label) =
            labels::labelled(&line.text).filter(|label| self.is_label(label))
        {
            self.labelled(label, line);
        } else if let Some(label) = self.unlabelled_key(line) {
            self.labelled(label, line);
        } else if self.stage.is_some_and(|it| it != Stage::Prompt)
            && self.loose.is_empty()
            && passage::is_filing(line)
        {
            self.unused.push(line.text.clone());
        } else if let Some((number, rest)) = self.question_number(line) {
            self.close_before_number();
            self.last_number = Some(number);
            self.open(line.number, Some(number.value));
            self.first_line(line, rest);
        } else if !self.choices(line, &line.text) {
            self.text(line);
        }
    }

    /// "Answers:" over choices is no key, and nothing is explained before it is asked.
    fn is_label(&self, label: &Labelled) -> bool {
        let heads_choices = label.role == Role::Answers
            && label.rest.is_empty()
            && self.stage != Some(Stage::Choices);
        let explains_nothing = matches!(label.role, Role::Explanation)
            && self.stage.is_none()
            && self.loose.is_empty();
        !heads_choices && !explains_nothing
    }

    /// `Letra B` under the choices, and `A: 4` under `Q: …`.
    fn unlabelled_key(&self, line: &'a Line) -> Option<Labelled<'a>> {
        let open = self.questions.last().filter(|_| self.stage.is_some());
        let lacks_key = open.is_some_and(|it| it.key.is_none() && it.choices.len() > 1);
        let is_asked = self
            .loose
            .iter()
            .rev()
            .take(6)
            .any(|it| it.text.starts_with("Q:") || it.text.starts_with("F:"));
        let rest = match line.text.strip_prefix("A:") {
            Some(rest) if is_asked && self.letter_below() != Some(1) => rest.trim(),
            _ if lacks_key && key::is_led_letter(&line.text) => &line.text,
            _ if lacks_key => {
                line.text.strip_prefix("R =").map(str::trim).filter(|it| key::is_letter(it))?
            }
            _ => return None,
        };
        Some(Labelled { role: Role::Answer, language: Language::English, rest })
    }

    fn open(&mut self, line: usize, number: Option<u32>) {
        let mut question = Written { line, number, ..Written::default() };
        (question.topic, question.instruction) =
            (self.above.topic.clone(), self.above.instruction.clone());
        self.above.takers += 1;
        match self.above.shared.clone().filter(|_| self.above.takers <= MOST_SHARING) {
            Some((text, Scope::Next)) => {
                question.notes.push(Note::TextAbove(excerpt(&super::words(&text))));
                (question.shared, self.above.shared) = (Some(text), None);
            }
            Some((text, Scope::Numbers(range))) if number.is_some_and(|it| range.contains(&it)) => {
                question.shared = Some(text)
            }
            Some((text, Scope::UntilAnother)) => question.shared = Some(text),
            _ => {}
        }
        if let Some(number) = number {
            self.batch.by_number.entry(number).or_default().push(self.questions.len());
        }
        self.questions.push(question);
        self.stage = Some(Stage::Prompt);
    }

    /// Only while one is open.
    fn question(&mut self) -> &mut Written {
        let last = self.questions.len() - 1;
        &mut self.questions[last]
    }

    /// `text` is a slice of the line. It may hold the choices and the key too.
    fn first_line(&mut self, line: &'a Line, text: &'a str) {
        let starts_with_choice =
            choice::label(text).is_some_and(|it| it.letter == Some(0) && it.style.is_sure());
        let start = if starts_with_choice {
            Some(0)
        } else {
            row::start_after_question(text, self.letter_below())
        };
        let key = labels::labelled_at_end(text).filter(|_| start.is_none());
        let own = start.map_or(key.map_or(text, |(before, _)| before), |start| &text[..start]);
        let own = labels::without_filler(own.trim_end());
        self.question().prompt.extend((!own.is_empty()).then(|| own.to_owned()));
        if let Some(start) = start
            && !self.choices(line, &text[start..])
        {
            self.question().prompt.push(text[start..].to_owned());
        }
        if let Some((_, label)) = key {
            self.labelled(label, line);
        }
    }

    fn text(&mut self, line: &'a Line) {
        let key_follows = || {
            self.lines.get(self.at).is_some_and(|next| {
                labels::labelled(&next.text).is_some_and(|it| it.role == Role::Answer)
                    || self.letter_below() == Some(0)
            })
        };
        let is_whole =
            self.stage != Some(Stage::Choices) || line.after_blank || line.text.contains('?');
        let has_more = !line.is_table()
            && (row::start_after_question(&line.text, self.letter_below()).is_some()
                || (labels::labelled_at_end(&line.text).is_some() && !key_follows()));
        let explains =
            self.stage == Some(Stage::Solution) && !line.after_blank && !line.text.contains('?');
        if has_more && is_whole && !explains {
            self.settle_into_prompt(line);
            self.first_line(line, &line.text);
        } else if !labels::without_filler(&line.text).is_empty()
            && labels::labelled(&line.text).is_none_or(|it| it.role != Role::Answers)
        {
            self.loose.push(line);
        }
    }

    fn labelled(&mut self, label: Labelled, line: &Line) {
        let mut text = KeyText::from(label);
        if label.role != Role::Explanation {
            self.complete(&mut text, label.role);
            // A line for the student to write on.
            if text.text.chars().all(|sign| "_.… ".contains(sign)) && label.role != Role::Outcome
            {
                return;
            }
        }
        self.settle_before_label(label.role, &text.text, line);
        let question = self.question();
        let is_key = matches!(label.role, Role::Answer | Role::Answers);
        if is_key && question.key.is_none() {
            question.key = Some(text);
            self.stage = Some(Stage::Key);
        } else if is_key && key::is_letter(&text.text) {
            question.listed_key = Some(text);
        } else {
            let (role, language) = (label.role, label.language);
            question.solution.get_or_insert(Solution { role, language, lines: Vec::new() });
            let is_blank = text.text.chars().all(|sign| "_.… ".contains(sign));
            question.explain((!is_blank).then_some(text.text));
            self.stage = Some(Stage::Solution);
        }
    }

    /// A key may stand below its label, and that of several parts on several lines.
    fn complete(&mut self, key: &mut KeyText, role: Role) {
        let letter = |text: &str| {
            choice::lettered(text).filter(|it| it.style.is_sure()).and_then(|it| it.letter)
        };
        let is_plain = |line: &Line| {
            labels::labelled(&line.text).is_none()
                && number::numbered(&line.text).is_none_or(|(number, rest)| {
                    rest.is_empty() && number.style == number::NumberStyle::Point
                        || number.style == number::NumberStyle::Dash
                            && !number::starts_with_word(rest)
                })
        };
        let count =
            self.questions.last().filter(|_| self.stage.is_some()).map_or(0, |it| it.choices.len());
        if key.text.is_empty()
            && let Some(next) = self.lines.get(self.at).filter(|next| is_plain(next))
        {
            let asks = next.text.ends_with('?')
                || passage::is_title(next)
                || labels::heads_answers(&next.text)
                || letter(&next.text).is_some_and(|letter| letter >= count)
                || (letter(&next.text).is_none()
                    && self.lines.get(self.at + 1).is_some_and(|after| {
                        letter(&after.text) == Some(0)
                            || role == Role::Answer
                                && labels::labelled(&after.text).is_some_and(|it| it.role == role)
                    }));
            if !asks {
                key.text.clone_from(&next.text);
                self.at += 1;
            }
        }
        let mut last = key::parts(&key.text).last().map(|(letter, _)| *letter);
        while let (Some(before), Some(next)) = (last, self.lines.get(self.at))
            && letter(&next.text).is_some_and(|own| own > before && own < count)
        {
            key.text.extend(["\t", &next.text]);
            last = key::parts(&next.text).last().map(|(letter, _)| *letter);
            self.at += 1;
        }
    }
}
