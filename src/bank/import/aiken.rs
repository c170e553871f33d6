//! Aiken, and the lists like it that teachers type: a question, lettered choices, `ANSWER: B`.

use super::draft::{Credit, Draft, Found, Item, Key, Reply};
use super::markup::{Markup, Rich};
use super::remarks::Spot;
use super::{Format, Place, Reason};
use crate::locale::Language;
use crate::sheet::text::{excerpt, plain_words};

const ANSWER: &str = "answer|ans|correct answer|correct|resposta|resposta correta|resposta certa|\
    alternativa correta|gabarito|antwort|richtige antwort|losung|richtig";
const SOLUTION: &str = "feedback|explanation|solution|explicacao|resolucao|solucao|comentario|\
    justificativa|erklarung|losungsweg";
const LONGEST_LABEL: usize = 30;

#[derive(Default)]
struct Open<'a> {
    line: usize,
    prompt: Vec<&'a str>,
    choices: Vec<String>,
    /// Lines after a choice: the rest of it, or the next question.
    pending: Vec<(usize, &'a str)>,
}

/// How many questions look like this format's.
pub(super) fn evidence(text: &str) -> usize {
    text.lines().filter(|line| labelled(line, ANSWER).is_some()).count()
}

pub(super) fn read(text: &str, language: Language) -> Found {
    let (mut items, mut open) = (Vec::new(), Open::default());
    for (number, line) in
        (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
    {
        if let Some(key) = labelled(line, ANSWER) {
            if letters(key).is_none() && !open.pending.is_empty() {
                items.push(open.restart(language));
            }
            open.start(number);
            items.push(std::mem::take(&mut open).close(Some(key), language));
        } else if let Some(solution) = labelled(line, SOLUTION).filter(|_| open.line == 0)
            && let Some(Item { draft: Ok(draft), .. }) = items.last_mut()
        {
            draft.solution = rich(solution);
        } else if let Some((index, choice)) =
            choice(line).filter(|(index, _)| *index == 0 || !open.choices.is_empty())
        {
            if index == 0 && !open.choices.is_empty() {
                items.push(open.restart(language));
            }
            open.start(number);
            open.absorb_pending();
            // A letter that was passed over keeps the others in their places.
            open.choices.resize(open.choices.len().max(index), String::new());
            open.choices.push(choice.to_owned());
        } else if open.choices.is_empty() {
            if is_numbered(line)
                && open.prompt.first().is_some_and(|first| is_title(first, &open.prompt))
            {
                items.push(std::mem::take(&mut open).close(None, language));
            }
            open.start(number);
            open.prompt.push(line);
        } else {
            open.pending.push((number, line));
        }
    }
    while open.line > 0 {
        items.push(open.restart(language));
    }
    Found { items, ..Found::new(Format::Aiken) }
}

impl Open<'_> {
    fn start(&mut self, line: usize) {
        if self.line == 0 {
            self.line = line;
        }
    }

    /// Closes a question that has no key, and goes on with the lines after its choices.
    fn restart(&mut self, language: Language) -> Item {
        let pending = std::mem::take(&mut self.pending);
        let line = pending.first().map_or(0, |(line, _)| *line);
        let next = Self {
            line,
            prompt: pending.into_iter().map(|(_, text)| text).collect(),
            ..Self::default()
        };
        std::mem::replace(self, next).close(None, language)
    }

    fn absorb_pending(&mut self) {
        if let Some(last) = self.choices.last_mut() {
            last.extend(self.pending.drain(..).flat_map(|(_, line)| ["\n", line]));
        }
    }

    fn close(mut self, key: Option<&str>, language: Language) -> Item {
        self.absorb_pending();
        let written = self.prompt.join("\n");
        let prompt = without_number(&written).unwrap_or(&written);
        let place = Place::new(Spot::Line(self.line), prompt);
        let key = key
            .filter(|key| !key.is_empty())
            .ok_or(Reason::NoAnswer)
            .and_then(|key| self.key(key, language));
        Item::new(place, key.map(|key| Draft::new(rich(prompt), key)))
    }

    fn key(&self, key: &str, language: Language) -> Result<Key, Reason> {
        if self.choices.is_empty() {
            return match letters(key) {
                Some(indices) if indices.iter().all(|index| *index < 5) && key != "e" => {
                    Err(Reason::TooFewChoices)
                }
                _ => Ok(Key::Typed(vec![Reply::new(rich(key), Credit::Full)], language)),
            };
        }
        let by_text =
            || self.choices.iter().position(|choice| choice == key).map(|index| vec![index]);
        let exists =
            |index: &usize| self.choices.get(*index).is_some_and(|choice| !choice.is_empty());
        let right = letters(key).or_else(by_text).filter(|right| right.iter().all(exists));
        let right = right.ok_or_else(|| Reason::NoSuchChoice(excerpt(key)))?;
        let reply = |(index, choice): (usize, &String)| {
            Reply::new(rich(choice), Credit::full_if(right.contains(&index)))
        };
        let replies = self.choices.iter().enumerate().map(reply).collect();
        Ok(if right.len() > 1 { Key::TickAll(replies) } else { Key::PickOne(replies) })
    }
}

fn rich(text: &str) -> Rich {
    Rich::read(text, Markup::Auto, &[])
}

/// What follows one of these labels and its colon.
fn labelled<'a>(line: &'a str, labels: &str) -> Option<&'a str> {
    let (label, rest) =
        line.split_once([':', '：']).filter(|(label, _)| label.len() <= LONGEST_LABEL)?;
    let words = Some(plain_words(label)).filter(|_| !label.contains('/'))?;
    labels.split('|').any(|known| known == words).then(|| rest.trim_matches([' ', '\t', '*']))
}

/// `A. text`, `a) text`, `(A) text`: the letter's position and the text.
fn choice(line: &str) -> Option<(usize, &str)> {
    let mut signs = line.strip_prefix('(').unwrap_or(line).chars();
    let index = letter_index(signs.next()?)?;
    let rest = signs.as_str();
    let text = rest.strip_prefix(')').or_else(|| rest.strip_prefix('.'))?;
    Some((index, text.trim()))
}

fn letter_index(letter: char) -> Option<usize> {
    letter.is_ascii_alphabetic().then(|| usize::from(letter.to_ascii_lowercase() as u8 - b'a'))
}

/// `B`, `b)`, `A, C`, `letra B`, or `B) 120`.
pub(super) fn letters(key: &str) -> Option<Vec<usize>> {
    if let Some((index, _)) = choice(key).filter(|(_, rest)| letters_only(rest).is_none()) {
        return Some(vec![index]);
    }
    letters_only(key)
}

fn letters_only(key: &str) -> Option<Vec<usize>> {
    let words: Vec<_> =
        key.split(|sign: char| " ,;.()&".contains(sign)).filter(|word| !word.is_empty()).collect();
    let is_filler = |at: usize, word: &str| {
        // "A e C" is Portuguese for "A and C".
        let joins = word == "e" && at > 0 && at + 1 < words.len();
        joins
            || ["and", "und", "letra", "alternativa", "option"]
                .contains(&word.to_lowercase().as_str())
    };
    let letters = words.iter().enumerate().filter(|(at, word)| !is_filler(*at, word));
    let indices = letters.map(|(_, word)| word.parse().ok().and_then(letter_index));
    indices.collect::<Option<Vec<_>>>().filter(|indices| !indices.is_empty())
}

/// `1. ` or `12) `
fn without_number(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let rest = Some(rest).filter(|rest| (1..=3).contains(&(line.len() - rest.len())))?;
    rest.strip_prefix(". ").or_else(|| rest.strip_prefix(") ")).map(str::trim_start)
}

fn is_numbered(line: &str) -> bool {
    without_number(line).is_some()
}

/// A lone line above a numbered question, unless it introduces numbered statements.
fn is_title(first: &str, prompt: &[&str]) -> bool {
    prompt.len() == 1 && !first.ends_with([':', '?', '.'])
}
