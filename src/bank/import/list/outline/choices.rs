//! Tells a line of choices from text that only starts like one.

use super::Reader;
use crate::bank::import::list::choice::{self, Choice, Label, Shape, Style};
use crate::bank::import::list::lines::Line;
use crate::bank::import::list::written::Stage;
use crate::bank::import::list::{labels, row};

/// Between two choices stand at most so many other lines.
const LONGEST_CHOICE: usize = 4;
const MOST_BULLETS: usize = 8;
/// More than this are refused later; reading on would only cost time.
const MOST_CHOICES: usize = 250;

impl<'a> Reader<'a> {
    pub(super) fn letter_below(&self) -> Option<usize> {
        let label = choice::label(&self.lines.get(self.at)?.text)?;
        label.letter.filter(|letter| label.style.is_sure() || *letter > 0)
    }

    /// Reads this slice of the line as choices, if it is any.
    pub(super) fn choices(&mut self, line: &'a Line, text: &'a str) -> bool {
        let sixth = choice::lettered(text).filter(|it| it.letter == Some(5) && self.continues(it));
        let Some(label) = sixth.or_else(|| choice::label(text)).or_else(|| self.bullet(text))
        else {
            return false;
        };
        let mut key = None;
        let mut pieces = row::split(text, label, self.letter_below());
        // One key after a row of choices is the question's.
        if let [before @ .., (last, whole)] = &mut pieces[..]
            && let Some((rest, found)) = labels::labelled_at_end(last.rest)
            && !before.is_empty()
            && before.iter().all(|(other, _)| labels::labelled_at_end(other.rest).is_none())
        {
            *whole = &whole[..whole.len() - last.rest.len() + rest.len()];
            (last.rest, key) = (rest, Some(found));
        }
        if self.continues(&label) {
            self.settle_into_choice();
            let question = self.question();
            // A key between two choices answers the part above it.
            if let Some(answer) =
                question.key.take().or_else(|| super::loose::take_outcome(question))
                && let Some(part) = question.choices.last_mut()
            {
                part.answer = Some(answer);
            }
        } else if !(self.starts_choices(&label, pieces.len())
            && self.settle_before_choices(label.style, line))
        {
            return false;
        }
        let question = self.question();
        question.style.get_or_insert(label.style);
        question.choice_lines.push(text.to_owned());
        for (label, whole) in pieces {
            let letter = label.letter.unwrap_or(question.choices.len());
            question.choices.push(Choice::new(letter, label, whole, line));
        }
        self.stage = Some(Stage::Choices);
        if let Some(key) = key {
            self.labelled(key, line);
        }
        true
    }

    /// Bullets are choices only where one is marked as right. Otherwise they may be data.
    fn bullet(&self, text: &'a str) -> Option<Label<'a>> {
        let label = choice::bulleted(text)?;
        let is_marked = || {
            let mut run = self.lines[self.at - 1..]
                .iter()
                .take(MOST_BULLETS)
                .map_while(|line| choice::bulleted(&line.text));
            run.any(|it| choice::is_marked(it.rest))
        };
        (self.continues(&label) || (self.stage != Some(Stage::Solution) && is_marked()))
            .then_some(label)
    }

    fn continues(&self, label: &Label) -> bool {
        let open = self.questions.last().filter(|_| self.stage.is_some());
        let Some((question, style)) = open.and_then(|it| Some((it, it.style?))) else {
            return false;
        };
        let highest = question.choices.iter().map(|choice| choice.letter).max().unwrap_or_default();
        let is_alike = label.style == style || (label.style.is_sure() && style.is_sure());
        let is_new = |letter| question.choices.iter().all(|choice| choice.letter != letter);
        let is_among_choices = self.stage == Some(Stage::Choices);
        let fits = match label.letter {
            None => {
                is_among_choices
                    && self.loose.len() <= LONGEST_CHOICE
                    && self.loose.iter().all(|line| line.text.starts_with(char::is_lowercase))
            }
            Some(0) => false,
            Some(letter) if is_among_choices && style.is_sure() => {
                letter <= highest + row::WIDEST_STEP
            }
            Some(letter) if is_among_choices => is_new(letter) && letter <= highest + 1,
            Some(letter) => letter == highest + 1 && style.is_sure() && self.loose.is_empty(),
        };
        is_alike && fits && question.choices.len() < MOST_CHOICES
    }

    /// A label that might be a word or maths needs others after it.
    fn starts_choices(&self, label: &Label, in_row: usize) -> bool {
        let below = &self.lines[self.at..];
        match label.letter {
            Some(0) if label.style.is_sure() => true,
            Some(0) => {
                in_row + following(below, label.style) >= 2
                    && (in_row > 2 || following(below, label.style) > 0)
            }
            Some(_) => false,
            None if label.style.shape == Shape::Bullet => {
                below.first().is_some_and(|it| choice::bulleted(&it.text).is_some())
            }
            None => {
                let is_box = |line: &Line| {
                    choice::label(&line.text).is_some_and(|it| it.style.shape == Shape::Box)
                };
                in_row > 1
                    || below.first().is_some_and(is_box)
                    || (below.first().is_some_and(|it| it.text.starts_with(char::is_lowercase))
                        && below.get(1).is_some_and(is_box))
            }
        }
    }
}

/// How many of the lines go on with B, C and so on in this style.
fn following(lines: &[Line], style: Style) -> usize {
    let (mut count, mut between) = (0, 0);
    for line in lines {
        match choice::label(&line.text)
            .filter(|label| label.style == style)
            .and_then(|it| it.letter)
        {
            Some(letter) if letter == count + 1 => (count, between) = (letter, 0),
            Some(0) => break,
            _ if between == LONGEST_CHOICE || labels::labelled(&line.text).is_some() => break,
            _ => between += 1,
        }
    }
    count
}
