//! Reads the text that a device hands in as an answer to its question.

use crate::bank::{Expects, Response, Shown, plain_text};
use crate::draw::choice_letter;

/// Choices are named by their letters, or one by its text. `None` if it names none.
pub(super) fn response(question: &Shown, given: &str) -> Option<Response> {
    let given = given.trim();
    match &question.expects {
        Expects::Typed(_) => Some(Response::Typed(given.to_owned())),
        Expects::Several(_) => picked(question, given).map(Response::Picked),
        Expects::One(_) => picked(question, given).filter(|it| it.len() == 1).map(Response::Picked),
        Expects::Truth => match (picked(question, given).as_deref(), given.parse()) {
            (Some(&[position]), _) => Some(Response::Truth(position == 0)),
            (_, said) => said.ok().map(Response::Truth),
        },
    }
}

fn picked(question: &Shown, given: &str) -> Option<Vec<usize>> {
    let choices = question.choices();
    let lettered = |letter: &str| {
        (0..choices.len()).find(|&it| choice_letter(it).eq_ignore_ascii_case(letter))
    };
    let listed = || -> Option<Vec<_>> {
        given.split([',', ';', ' ']).filter(|it| !it.is_empty()).map(lettered).collect()
    };
    let worded = || {
        let is_it = |text: &String| plain_text(text).to_lowercase() == given.to_lowercase();
        Some(vec![choices.iter().position(is_it)?])
    };
    let joined = || -> Option<Vec<_>> {
        let is_capitals = given.bytes().all(|sign| sign.is_ascii_uppercase());
        is_capitals.then(|| given.split_inclusive(|_| true).map(lettered).collect())?
    };
    let mut picked = listed().or_else(worded).or_else(joined)?;
    picked.sort_unstable();
    picked.dedup();
    (!picked.is_empty()).then_some(picked)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locale::Language;

    fn read(expects: &Expects, given: &str) -> Option<Response> {
        let (origin, prompt, expects) = (Default::default(), String::new(), expects.clone());
        response(
            &Shown { origin, language: Language::German, prompt, figure: None, expects },
            given,
        )
    }

    #[test]
    fn choices_are_named_by_letter_or_by_text_and_a_letter_wins() {
        let texts = ["$x^2$", "A", "Kreis"].map(str::to_owned).to_vec();
        let (one, several) = (Expects::One(texts.clone()), Expects::Several(texts));
        for (given, position) in [("b", 1), (" C ", 2), ("A", 0), ("kreis", 2), ("x²", 0)] {
            assert_eq!(read(&one, given), Some(Response::Picked(vec![position])), "{given}");
        }
        for given in ["C,A", "a c", "AC", "A; C; A"] {
            assert_eq!(read(&several, given), Some(Response::Picked(vec![0, 2])), "{given}");
        }
        for given in ["", ",", "D", "1", "A,B", "cab"] {
            assert_eq!(read(&one, given), None, "{given}");
        }
        for (given, said) in [("A", true), ("falsch", false), ("true", true)] {
            assert_eq!(read(&Expects::Truth, given), Some(Response::Truth(said)), "{given}");
        }
    }
}
