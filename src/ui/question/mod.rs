//! A question on screen: its prompt, the pad that it is answered on, and its solution.

mod choices;
mod entry;
mod keypad;
mod keys;
mod pad;
mod prompt;
mod reading;
mod solution;

pub(crate) use choices::choices;
use eframe::egui::Ui;
pub(crate) use pad::AnswerPad;
pub(crate) use prompt::prompt;
pub(crate) use solution::{solution, solution_in_steps};

use super::theme::palette;
use crate::draw::Inks;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Scale {
    /// For the back row.
    Projector,
    /// In a panel.
    Desk,
}

impl Scale {
    fn pick<T>(self, projector: T, desk: T) -> T {
        match self {
            Self::Projector => projector,
            Self::Desk => desk,
        }
    }
}

fn inks(ui: &Ui) -> Inks {
    let palette = palette(ui);
    Inks { text: palette.text.into(), accent: palette.info.into() }
}
