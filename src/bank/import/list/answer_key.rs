//! The answers at the end of a list: `1-B 2-C`, one a line, or in a table.

mod entries;

use std::collections::{HashMap, VecDeque};

use super::labels::{self, Role};
use super::lines::Line;
use super::number;
use super::outline::Batch;
use super::written::{KeyText, Written};
use super::{choice, key, passage};
use crate::bank::import::Reason;
use crate::locale::Language;
use entries::Entry;

/// In lines. After more, the answers have ended.
const LONGEST_EXPLANATION: usize = 100;

/// Whether the answers start with the first of these lines.
pub(super) fn starts(lines: &[Line], questions: &[Written], batch: &Batch) -> bool {
    let (line, own) = (&lines[0], &questions[batch.start..]);
    let Some(last) = own.last() else { return false };
    let is_unnumbered = batch.by_number.is_empty();
    let awaits_letter = |entry: &Entry| {
        let lacks = |question: &Written| question.choices.len() > 1 && question.key.is_none();
        match batch.by_number.get(&entry.number) {
            Some(all) => all.iter().take(4).any(|at| lacks(&questions[*at])),
            None => is_unnumbered && entry.number == 1 && lacks(last),
        }
    };
    let are_letters = |entries: &[Entry]| {
        entries.first().is_some_and(awaits_letter)
            && entries.iter().all(|it| key::is_letter(&it.text))
    };
    let is_known = |entry: &Entry| {
        is_unnumbered && entry.number == 1 || batch.by_number.contains_key(&entry.number)
    };
    if let Some((number, _)) = labels::numbered_answer(&line.text) {
        // Choices may be numbered so too.
        let next = lines.get(1).and_then(|next| labels::numbered_answer(&next.text));
        let is_open = |number| {
            batch.by_number.get(&number).is_some_and(|all| !questions[all[0]].is_answered())
        };
        return is_open(number) && next.is_none_or(|(next, _)| is_open(next));
    }
    let label = labels::labelled(&line.text);
    let rest = label.map_or("", |label| label.rest);
    let below = |skipped: usize| entries::at(lines.get(1 + skipped..).unwrap_or_default()).0;
    if !rest.is_empty() {
        let entries = entries::in_line(rest);
        let is_many = label.is_some_and(|it| it.role == Role::Answers)
            && entries.len() > 1
            && entries.iter().all(is_known);
        if are_letters(&entries)
            || is_many
            || (label.is_some_and(|it| it.role == Role::Answers) && sequence(rest, own).is_some())
        {
            return true;
        }
    }
    if labels::heads_answers(&line.text)
        && !key::starts_with_letter(rest)
        && (rest.is_empty() || !rest.starts_with(|sign: char| !sign.is_alphabetic()))
    {
        // "Gabarito:" may stand above one question's key, and the next question below that.
        let is_next = |entry: &Entry| last.number.is_some_and(|own| entry.number > own);
        let fits =
            |entries: Vec<Entry>| entries.first().is_some_and(|it| is_known(it) && !is_next(it));
        let has_subtitle = |at: usize| {
            rest.is_empty()
                && lines.get(at).is_some_and(|it| {
                    !key::starts_with_letter(&it.text)
                        && !it.text.starts_with(|sign: char| sign.is_ascii_digit())
                })
        };
        return fits(below(0))
            || (has_subtitle(1) && (fits(below(1)) || has_subtitle(2) && fits(below(2))))
            || lines.get(1).is_some_and(|next| sequence(&next.text, own).is_some());
    }
    match label {
        Some(label) if label.rest.is_empty() => {
            let entries = below(0);
            are_letters(&entries)
                || (label.role == Role::Outcome
                    && own.len() > 1
                    && !own[own.len() - 2].is_answered()
                    && entries.first().is_some_and(|it| Some(it.number) == own[0].number))
        }
        Some(_) => false,
        None => {
            let may_be = line.is_table()
                || line.text.starts_with(|sign: char| sign.is_ascii_digit() || sign == 'Q');
            may_be && last.choices.len() > 1 && are_letters(&entries::at(lines).0)
        }
    }
}

/// `B, C, A`: one letter for each question, none of which has a key.
fn sequence(text: &str, questions: &[Written]) -> Option<Vec<Entry>> {
    let letters: Vec<_> =
        text.split([' ', ',', ';', '-', '–', '|', '\t', '.']).filter(|it| !it.is_empty()).collect();
    let fits = letters.len() > 1
        && letters.len() == questions.len()
        && letters.iter().all(|letter| key::is_letter(letter))
        && questions.iter().all(|question| question.choices.len() > 1 && !question.is_answered());
    let entry = |((position, question), letter): ((u32, &Written), &str)| Entry {
        number: question.number.unwrap_or(position),
        text: letter.to_owned(),
    };
    fits.then(|| (1..).zip(questions).zip(letters).map(entry).collect())
}

struct Section<'a> {
    questions: &'a mut Vec<Written>,
    /// By their numbers, those that have no answer from here yet.
    waiting: HashMap<u32, VecDeque<usize>>,
    language: Option<Language>,
    /// The last entry's number and question.
    last: Option<(u32, usize)>,
}

/// Gives the questions their answers, and says how many lines those take: one at least.
pub(super) fn read(
    lines: &[Line],
    questions: &mut Vec<Written>,
    mut batch: Batch,
    unused: &mut Vec<String>,
) -> usize {
    let label = labels::labelled(&lines[0].text);
    let is_by_position = batch.by_number.is_empty();
    if is_by_position {
        batch.by_number = (1..)
            .zip(batch.start..questions.len())
            .map(|(number, at)| (number, vec![at]))
            .collect();
    }
    let in_order = |text: &str| sequence(text, &questions[batch.start..]);
    let rest = label.map_or("", |label| label.rest);
    let (first, mut at) = match (in_order(rest), lines.get(1).and_then(|next| in_order(&next.text)))
    {
        (Some(entries), _) => (entries, 1),
        (_, Some(entries)) => (entries, 2),
        _ if label.is_some() || labels::heads_answers(&lines[0].text) => {
            (entries::in_line(rest), 1)
        }
        _ => entries::at(lines),
    };
    let end = questions.len();
    let waiting = batch
        .by_number
        .iter()
        .map(|(number, all)| (*number, all.iter().copied().collect()))
        .collect();
    let mut section =
        Section { questions, waiting, language: label.map(|it| it.language), last: None };
    first.into_iter().for_each(|entry| section.assign(entry, lines[0].number));
    let mut done = at;
    while let Some(line) = lines.get(at) {
        let (entries, taken) = entries::at(&lines[at..]);
        if entries.first().is_some_and(|entry| section.takes(entry, &lines[at..])) {
            section.continue_with(&lines[done..at], unused);
            entries.into_iter().for_each(|entry| section.assign(entry, line.number));
            (at, done) = (at + taken, at + taken);
        } else if number::numbered(&line.text).is_some_and(|(it, rest)| {
            it.style != number::NumberStyle::Dash || number::starts_with_word(rest)
        }) || line.text.ends_with('?')
            || at - done > LONGEST_EXPLANATION
        {
            break;
        } else {
            at += 1;
        }
    }
    let is_own = |(position, line): &(usize, &Line)| {
        !passage::is_title(line)
            && !passage::is_instruction(line)
            && (!line.after_blank
                || *position == 0 && section.lacks_text()
                || labels::labelled(&line.text).is_some())
    };
    let own = lines[done..at].iter().enumerate().take_while(is_own).count();
    section.continue_with(&lines[done..done + own], unused);
    section.doubt(&batch, is_by_position.then_some(end));
    (done + own).max(1)
}

impl Section<'_> {
    /// Whether it is an answer, and not the next list's first question.
    fn takes(&self, entry: &Entry, lines: &[Line]) -> bool {
        let is_waiting = self.waiting.get(&entry.number).is_some_and(|all| !all.is_empty());
        let is_step = !lines[0].text.starts_with(char::is_alphabetic)
            && number::numbered(&lines[0].text).is_none()
            && !lines[0].text.contains('\t')
            && !lines[0].is_table()
            && !key::starts_with_letter(&entry.text)
            && (entry.text.contains('=')
                || self.last.is_some_and(|(last, _)| last + 1 != entry.number));
        (is_waiting && !is_step) || self.is_further_part(entry) || key::is_letter(&entry.text)
    }

    /// `1b) 30` after `1a) 7`.
    fn is_further_part(&self, entry: &Entry) -> bool {
        self.last.is_some_and(|(number, _)| number == entry.number) && is_part(&entry.text)
    }

    fn lacks_text(&self) -> bool {
        self.last
            .and_then(|(_, at)| self.questions[at].listed_key.as_ref())
            .is_some_and(|key| key.text.is_empty())
    }

    fn assign(&mut self, entry: Entry, line: usize) {
        if let Some((_, at)) = self.last.filter(|_| self.is_further_part(&entry))
            && let Some(key) = &mut self.questions[at].listed_key
        {
            return key.text.extend(["\t", &entry.text]);
        }
        let waiting = self.waiting.entry(entry.number).or_default();
        // The rules of a test are numbered too.
        if key::is_letter(&entry.text) {
            while waiting.len() > 1 && self.questions[waiting[0]].choices.is_empty() {
                waiting.pop_front();
            }
        }
        let label = labels::labelled(&entry.text).filter(|it| !it.rest.is_empty()).or_else(|| {
            Some(labels::labelled_at_end(&entry.text)?.1)
                .filter(|_| key::parts(&entry.text).is_empty())
        });
        let text = label.map_or(entry.text.as_str(), |label| label.rest).to_owned();
        let key = Some(KeyText { text, language: self.language, goes_on: false });
        match (waiting.pop_front(), self.last) {
            (Some(at), _) => {
                self.questions[at].listed_key = key;
                self.last = Some((entry.number, at));
            }
            (None, _) => {
                let prompt = vec![format!("{}: {}", entry.number, entry.text)];
                let fault = Some(Reason::StrayKey(entry.number));
                self.questions.push(Written { line, prompt, fault, ..Written::default() });
                self.last = None;
            }
        }
    }

    /// The lines under an entry: its text, further parts, or an explanation.
    fn continue_with(&mut self, lines: &[Line], unused: &mut Vec<String>) {
        let own = lines
            .iter()
            .take_while(|line| {
                self.last.is_some()
                    && !passage::is_title(line)
                    && !labels::heads_answers(&line.text)
            })
            .count();
        unused.extend(
            lines[own..]
                .iter()
                .filter(|line| !entries::is_header(&line.text))
                .map(|line| line.text.clone()),
        );
        let Some(question) = self.last.map(|(_, at)| &mut self.questions[at]) else { return };
        for line in &lines[..own] {
            let Some(key) = &mut question.listed_key else { return };
            let explained = match labels::labelled(&line.text) {
                Some(label) if label.role == Role::Explanation || label.rest.is_empty() => {
                    label.rest.to_owned()
                }
                Some(label) if label.role == Role::Answer || !key::is_letter(&key.text) => {
                    key.goes_on = false;
                    std::mem::replace(&mut key.text, label.rest.to_owned())
                }
                _ if key.text.is_empty() => std::mem::replace(&mut key.text, line.text.clone()),
                _ if is_part(&line.text) && !key::parts(&key.text).is_empty() => {
                    key.text.extend(["\t", &line.text]);
                    continue;
                }
                _ => {
                    key.goes_on |= question.solution.is_none();
                    line.text.clone()
                }
            };
            question.explain([explained]);
        }
    }

    /// Where the numbers do not tell which answer is whose, no question gets one.
    fn doubt(&mut self, batch: &Batch, unnumbered_end: Option<usize>) {
        let is_short = |number: &u32| self.waiting.get(number).is_some_and(|all| !all.is_empty());
        let is_uneven = unnumbered_end
            .is_some_and(|end| self.questions.len() > end || batch.by_number.keys().any(is_short));
        let strays: std::collections::HashSet<_> = (self.questions[batch.start..].iter())
            .filter_map(|question| {
                if let Some(Reason::StrayKey(number)) = question.fault {
                    Some(number)
                } else {
                    None
                }
            })
            .collect();
        for (number, all) in &batch.by_number {
            if is_uneven || (all.len() > 1 && is_short(number)) || strays.contains(number) {
                for at in all {
                    let question = &mut self.questions[*at];
                    if question.key.is_none() && question.listed_key.take().is_some() {
                        question.fault = Some(Reason::UnclearKey);
                    }
                }
            }
        }
    }
}

fn is_part(text: &str) -> bool {
    choice::lettered(text)
        .is_some_and(|it| it.style.is_sure() && it.letter > Some(0) && !it.rest.is_empty())
}
