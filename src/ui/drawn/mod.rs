//! Shows on screen what `draw` makes: typeset text, questions and cards.

mod card;
mod textures;
mod typeset;

use eframe::egui::{Color32, Context, Id};

pub(crate) use card::{Look, paint_card};
pub(crate) use textures::{Rendered, rendered};
pub(crate) use typeset::Typeset;

use crate::draw::Colour;
use crate::locale::Language;

/// The language in which `Typeset` reads plain maths, and speaks to screen readers.
pub(super) fn set_language(ctx: &Context, language: Language) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, language));
}

pub(crate) fn language(ctx: &Context) -> Language {
    ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or(Language::English)
}

impl From<Color32> for Colour {
    fn from(colour: Color32) -> Self {
        Self(colour.to_srgba_unmultiplied())
    }
}
