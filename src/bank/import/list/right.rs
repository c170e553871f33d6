//! Which choices are right, by a question's keys and marks.

use super::choice::{Choice, Mark};
use super::written::Written;
use super::{key, words};
use crate::bank::import::parts::has_words;
use crate::bank::import::{Note, Reason};
use crate::sheet::text::excerpt;

/// Without what two writings of one answer may differ in.
pub(super) fn squeezed(text: &str) -> String {
    let text = crate::bank::plain_text(&words(text))
        .replace('−', "-")
        .replace("^2", "²")
        .replace("^3", "³");
    let text = text.trim_end_matches(['.', ';', ' ']);
    text.chars().filter(|sign| !sign.is_whitespace()).flat_map(char::to_lowercase).collect()
}

/// Where the right choices stand, and what else the key says.
struct Named {
    right: Vec<usize>,
    reason: String,
    note: Option<Note>,
}

fn named(choices: &[Choice], key: &str) -> Result<Named, Reason> {
    let unknown = || Reason::NoSuchChoice(excerpt(&words(key)));
    let position = |letter: usize| {
        let mut all = (0..choices.len())
            .filter(|at| choices[*at].letter == letter && !choices[*at].text.is_empty());
        all.next().filter(|_| all.next().is_none())
    };
    let by_text = |text: &str| {
        let exact = choices.iter().position(|choice| choice.text == text);
        exact.or_else(|| {
            let text = squeezed(text);
            choices.iter().position(|choice| squeezed(&choice.text) == text)
        })
    };
    let (bare, reason) = key::without_reason(key);
    let parts = key::parts(bare);
    let letters = key::letters_only(bare)
        .or_else(|| (parts.len() > 1).then(|| parts.iter().map(|it| it.0).collect()));
    let right = letters.and_then(|all| all.into_iter().map(position).collect());
    if let Some(right) = right.or_else(|| Some(vec![by_text(key).or_else(|| by_text(bare))?])) {
        return Ok(Named { right, reason: reason.to_owned(), note: None });
    }
    let (letter, rest) = key::letter_with_words(bare).ok_or_else(unknown)?;
    let at = position(letter).ok_or_else(unknown)?;
    let unbracketed =
        rest.trim_end_matches('.').strip_prefix('(').and_then(|it| it.strip_suffix(')'));
    let (said, own) = (squeezed(unbracketed.unwrap_or(rest)), squeezed(&choices[at].text));
    if own == said || own == squeezed(rest) || !rest.contains(char::is_alphanumeric) {
        return Ok(Named { right: vec![at], reason: reason.to_owned(), note: None });
    }
    if by_text(unbracketed.unwrap_or(rest)).or_else(|| by_text(rest)).is_some() {
        return Err(Reason::TwoKeys(excerpt(&words(key))));
    }
    let holds = |long: &str, short: &str| {
        let is_digit = |sign: char| sign.is_ascii_digit();
        long.match_indices(short).any(|(at, _)| {
            !long[..at].ends_with(is_digit) && !long[at + short.len()..].starts_with(is_digit)
        })
    };
    let agrees = holds(&said, &own) || holds(&own, &said) || has_words(rest) || rest.contains('=');
    let note = (!agrees).then(|| Note::UnsureKey(excerpt(&words(key))));
    let reason = if holds(&own, &said) {
        reason.to_owned()
    } else {
        format!("{} {reason}", unbracketed.unwrap_or(rest))
    };
    Ok(Named { right: vec![at], reason, note })
}

/// All that names a right choice must name the same.
pub(super) fn right_choices(question: &mut Written) -> Result<Vec<usize>, Reason> {
    let mut right = Some(question.marked(Mark::Right)).filter(|marked| !marked.is_empty());
    for key in [question.key.take(), question.listed_key.take()].into_iter().flatten() {
        let mut named = named(&question.choices, &key.text)?;
        named.right.sort_unstable();
        named.right.dedup();
        if *right.get_or_insert_with(|| named.right.clone()) != named.right {
            return Err(Reason::TwoKeys(excerpt(&words(&key.text))));
        }
        let rest = question.solution.take().into_iter().flat_map(|solution| solution.lines);
        question.explain([named.reason.trim().to_owned()].into_iter().chain(rest));
        question.notes.extend(named.note);
    }
    let starred = question.marked(Mark::Perhaps);
    if !starred.is_empty() && *right.get_or_insert_with(|| starred.clone()) == starred {
        for choice in &mut question.choices {
            choice.text = choice.unmarked.take().unwrap_or_else(|| choice.text.clone());
        }
    }
    if let (None, Some(at)) = (&right, question.stressed()) {
        question.notes.push(Note::StressedChoice(excerpt(&words(&question.choices[at].text))));
        return Ok(vec![at]);
    }
    right.ok_or(Reason::NoAnswer)
}
