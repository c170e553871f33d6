//! Questions whose answer is a number, within a tolerance.

use super::draft::{Credit, Marked, note_partial_credit};
use super::{Note, Reason};
use crate::bank::{Answer, Question};
use crate::math::{Key, Kind};
use crate::sheet::text::excerpt;

/// Beyond this, a number written out has more digits than anyone types.
const LARGEST: f64 = 1e60;

/// A finite number, with a decimal point or a decimal comma.
pub(super) fn parse(written: &str) -> Option<f64> {
    let plain = written.trim().replace('−', "-").replace(',', ".");
    // Adding zero turns −0 into 0.
    plain.parse::<f64>().ok().filter(|number| number.abs() < LARGEST).map(|number| number + 0.0)
}

/// In the notation of keys. A teacher's `3/4` or `sqrt(2)` is welcome too.
pub(super) fn key(written: &str) -> Result<String, Reason> {
    let written = written.trim();
    match parse(written) {
        Some(number) => Ok(number.to_string()),
        None if matches!(written, "" | "*") => Ok(written.to_owned()),
        None if is_closed_formula(written) => Ok(written.to_owned()),
        None => Err(Reason::NotANumber(excerpt(written))),
    }
}

fn is_closed_formula(written: &str) -> bool {
    written.contains(['/', '^', '(', '√', 'π'])
        && Key::new(Kind::Number, written).validate().is_ok()
}

/// Nothing, if it is zero.
pub(super) fn tolerance(written: &str) -> Result<Option<String>, Reason> {
    match parse(written) {
        None if written.trim().is_empty() => Ok(None),
        None => Err(Reason::NotANumber(excerpt(written))),
        Some(number) => Ok((number != 0.0).then(|| number.abs().to_string())),
    }
}

/// The middle of a range, and half its width.
pub(super) fn range(low: &str, high: &str) -> Result<(String, Option<String>), Reason> {
    let number = |written: &str| parse(written).ok_or_else(|| Reason::NotANumber(excerpt(written)));
    let (low, high) = (number(low)?, number(high)?);
    let places =
        |number: f64| number.to_string().split_once('.').map_or(0, |(_, digits)| digits.len());
    // Halving adds one place; any further ones are the error of binary arithmetic.
    let places = places(low).max(places(high)) + 1;
    let (middle, half) = ((low + high) / 2.0, (high - low) / 2.0);
    Ok((key(&format!("{middle:.places$}"))?, tolerance(&format!("{half:.places$}"))?))
}

pub(super) fn fill(
    question: &mut Question,
    replies: &[Marked],
    notes: &mut Vec<Note>,
) -> Result<(), Reason> {
    let right: Vec<_> = replies.iter().filter(|reply| reply.credit == Credit::Full).collect();
    let [first, others @ ..] = &right[..] else {
        return Err(if replies.is_empty() { Reason::NoAnswer } else { Reason::NoRightAnswer });
    };
    question.answer = Answer::Number(first.text.clone());
    let further = others.iter().filter(|other| other.text != first.text);
    question.accepted = further.map(|other| other.text.as_str().into()).collect();
    let mut tolerances: Vec<_> =
        right.iter().filter_map(|reply| reply.tolerance.as_deref()).collect();
    tolerances.dedup();
    let widest = tolerances
        .iter()
        .map(|tolerance| parse(tolerance))
        .try_fold(0.0, |most: f64, next| Some(most.max(next?)));
    question.tolerance = match (&tolerances[..], widest) {
        ([], _) => None,
        ([only], _) => Some((*only).to_owned()),
        (_, Some(widest)) => Some(widest.to_string()),
        (formulas, None) => Some(format!("max({})", formulas.join(", "))),
    };
    if others.iter().any(|other| other.tolerance != first.tolerance) {
        notes.push(Note::WidestTolerance);
    }
    note_partial_credit(replies, notes);
    let wrong = replies.iter().filter(|reply| reply.text != first.text);
    question.mistakes = wrong.filter_map(|reply| reply.mistake(&reply.text)).collect();
    Ok(())
}
