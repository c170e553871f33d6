//! A question as the log keeps it.

use crate::bank::{Key, Origin, Posed, Response};

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Asked {
    pub(crate) origin: Origin,
    /// Plain text, for tables and exports.
    pub(crate) prompt: String,
    /// The right answer, likewise.
    pub(crate) expected: String,
    /// Missing if the question was asked aloud, or on a paper that the app did not write.
    pub(crate) posed: Option<Posed>,
}

impl From<&Posed> for Asked {
    fn from(posed: &Posed) -> Self {
        Self {
            origin: posed.origin.clone(),
            prompt: posed.plain_prompt(),
            expected: posed.plain_answer(),
            posed: Some(posed.clone()),
        }
    }
}

impl Asked {
    /// The text of the one choice that the log keeps as `given`, with its maths.
    pub(crate) fn choice(&self, given: &str) -> Option<&str> {
        let posed = self.posed.as_ref()?;
        Some(&posed.choices()[picked(posed, given)?].text)
    }

    /// The question's hint for this wrong answer, if it knows the mistake.
    pub(crate) fn hint(&self, given: &str) -> Option<String> {
        let posed = self.posed.as_ref().filter(|posed| !posed.mistakes.is_empty())?;
        let response = match posed.key {
            Key::Typed(_) => Response::Typed(given.to_owned()),
            _ => Response::Picked(vec![picked(posed, given)?]),
        };
        posed.judge(&response).hint
    }
}

fn picked(posed: &Posed, given: &str) -> Option<usize> {
    let is_given = |place: &usize| posed.plain_response(&Response::Picked(vec![*place])) == given;
    (0..posed.choices().len()).find(is_given)
}
