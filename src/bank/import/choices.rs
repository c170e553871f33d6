//! Questions that are answered by choosing.

use super::draft::{Credit, Marked, note_partial_credit};
use super::{Note, Reason};
use crate::bank::{Answer, Choice, Order, Question};
use crate::sheet::text::{excerpt, plain_words};

/// As many as there are letters.
const MAX_CHOICES: usize = 26;
/// A choice with one of these words speaks of the others, so it must keep its place.
const POINTERS: [&str; 18] = [
    "above",
    "previous",
    "these",
    "both",
    "anteriores",
    "acima",
    "alternativas",
    "nda",
    "ambas",
    "destas",
    "dessas",
    "oben",
    "obigen",
    "genannten",
    "vorherigen",
    "beide",
    "antworten",
    "davon",
];

pub(super) fn pick_one(
    question: &mut Question,
    replies: Vec<Marked>,
    notes: &mut Vec<Note>,
) -> Result<(), Reason> {
    note_partial_credit(&replies, notes);
    question.answer = Answer::Choice(choices(question, replies, notes)?);
    Ok(())
}

pub(super) fn tick_all(
    question: &mut Question,
    mut replies: Vec<Marked>,
    notes: &mut Vec<Note>,
) -> Result<(), Reason> {
    for reply in replies.iter_mut().filter(|reply| reply.credit == Credit::Partial) {
        (reply.credit, reply.hint) = (Credit::Full, String::new());
    }
    question.answer = Answer::Choices(choices(question, replies, notes)?);
    Ok(())
}

fn choices(
    question: &mut Question,
    replies: Vec<Marked>,
    notes: &mut Vec<Note>,
) -> Result<Vec<Choice>, Reason> {
    let mut kept: Vec<Marked> = Vec::new();
    for reply in replies.into_iter().filter(|reply| !reply.text.is_empty()) {
        match kept.iter_mut().find(|earlier| earlier.text == reply.text) {
            None => kept.push(reply),
            Some(earlier) => {
                notes.push(Note::EqualChoices(excerpt(&reply.text)));
                if reply.credit == Credit::Full {
                    *earlier = reply;
                }
            }
        }
    }
    match kept.len() {
        0 => return Err(Reason::NoAnswer),
        1 => return Err(Reason::TooFewChoices),
        2..=MAX_CHOICES => {}
        _ => return Err(Reason::TooManyChoices { limit: MAX_CHOICES }),
    }
    if !kept.iter().any(|reply| reply.credit == Credit::Full) {
        return Err(Reason::NoRightAnswer);
    }
    if kept.iter().any(|reply| points_at_others(&reply.text)) {
        question.order = Order::AsWritten;
    }
    question.mistakes = kept.iter().filter_map(|reply| reply.mistake(&reply.text)).collect();
    let choice = |reply: Marked| match reply.credit {
        Credit::Full => Choice::Right(reply.text.into()),
        Credit::Partial | Credit::None => Choice::Wrong(reply.text.into()),
    };
    Ok(kept.into_iter().map(choice).collect())
}

/// "None of the above", "n.d.a.", "A and B".
fn points_at_others(text: &str) -> bool {
    let plain = plain_words(text);
    let words: Vec<_> = plain.split(' ').collect();
    let is_letter = |word: &str| matches!(word, "a" | "b" | "c" | "d");
    let joins_letters = |three: &[&str]| {
        is_letter(three[0]) && matches!(three[1], "and" | "e" | "und") && is_letter(three[2])
    };
    plain == "n d a"
        || words.iter().any(|word| POINTERS.contains(word))
        || words.windows(3).any(joins_letters)
}
