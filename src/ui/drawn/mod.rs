//! Shows on screen what `draw` makes: typeset text, questions and cards.

mod textures;
mod typeset;

pub(crate) use typeset::Typeset;

use crate::draw::Colour;

impl From<eframe::egui::Color32> for Colour {
    fn from(colour: eframe::egui::Color32) -> Self {
        Self(colour.to_srgba_unmultiplied())
    }
}
