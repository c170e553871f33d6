//! The right answer as a key shows it, for somebody who marks by hand.

use crate::bank::{Key, Posed, demands};
use crate::draw::choice_letter;

/// A text with `$maths$`. Students write letters, so choices have theirs.
pub(crate) fn key_text(posed: &Posed) -> String {
    let lettered = |place: usize, text: &str| format!("{}) {text}", choice_letter(place));
    let right = posed.choices().iter().enumerate().filter(|(_, choice)| choice.right);
    let right: Vec<_> = right.map(|(place, choice)| lettered(place, &choice.text)).collect();
    match &posed.key {
        Key::Choice(_) => right.join(" / "),
        Key::Choices(_) => right.join("; "),
        Key::Truth(truth) => lettered(usize::from(!truth), &posed.right_answer()),
        Key::Typed(key) if key.tolerance.is_some() => {
            let bare = crate::math::Key { form: None, unit: None, ..key.marker() };
            let leeway =
                demands(&bare, posed.language).into_iter().map(|text| format!(" ({text})"));
            posed.right_answer() + &leeway.collect::<String>()
        }
        Key::Typed(_) => posed.right_answer(),
    }
}
