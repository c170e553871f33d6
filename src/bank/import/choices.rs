//! Questions that are answered by choosing.

use super::draft::{Credit, Marked, note_partial_credit};
use super::{Note, Reason};
use crate::bank::{Answer, Choice, Question};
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

const CHOICE_WORDS: &str = "option options choice answer letter statement letra letras alternativa alternativas \
    opcao resposta item afirmacao antwort antworten aussage";
const ORDINALS: &str = "first second third fourth fifth last primeira segunda terceira quarta quinta ultima \
    erste zweite dritte vierte funfte letzte";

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
    question.mistakes = kept.iter().filter_map(|reply| reply.mistake(&reply.text)).collect();
    let choice = |reply: Marked| match reply.credit {
        Credit::Full => Choice::Right(reply.text.into()),
        Credit::Partial | Credit::None => Choice::Wrong(reply.text.into()),
    };
    Ok(kept.into_iter().map(choice).collect())
}

/// Whether a choice speaks of the others, or the solution names them by their places.
pub(super) fn keep_order(choices: &[&str], solution: &str) -> bool {
    let are_letters = choices.iter().zip('A'..).all(|(text, letter)| text.chars().eq([letter]));
    are_letters
        || choices.iter().any(|text| points_at_others(text))
        || names_places(solution, choices.len())
}

/// "Option B", "the second choice", or a list with a line for each.
fn names_places(solution: &str, count: usize) -> bool {
    let is_lettered = |line: &&str| {
        matches!(
            line.trim_start_matches('(').as_bytes(),
            [b'a'..=b'e' | b'A'..=b'E', b')' | b'.' | b':', ..]
        )
    };
    let is_item = |line: &&str| {
        line.starts_with('•') || matches!(line.as_bytes(), [b'1'..=b'9', b')' | b'.', b' ', ..])
    };
    let plain = plain_words(solution);
    let words: Vec<_> = plain.split(' ').collect();
    let among = |list: &str, word: &str| list.split(' ').any(|known| known == word);
    let names_one = |pair: &[&str]| {
        (among(CHOICE_WORDS, pair[0]) && among("a b c d e", pair[1]))
            || (among(ORDINALS, pair[0]) && among(CHOICE_WORDS, pair[1]))
    };
    // In Portuguese, "a resposta é" reads like "resposta E".
    let is_verb = |pair: &&[&str]| pair[1] == "e" && !solution.contains(" E");
    solution.lines().any(|line| is_lettered(&line))
        || solution.lines().filter(is_item).count() == count
        || words.windows(2).filter(|pair| !is_verb(pair)).any(names_one)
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
