//! The fonts and the type scale.

use std::sync::Arc;

use eframe::egui::{
    FallbackRequest, FontData, FontDefinitions, FontFamily, FontId, FontInsert, FontTweak, RichText,
};

use crate::draw::fonts::{DEJAVU, LATO, LATO_BOLD, PHOSPHOR};
use crate::files::system_fonts::SystemFont;

const BOLD: &str = "bold";

/// A step of the type scale.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Type {
    /// For the back row.
    Display,
    /// The name of a screen.
    Title,
    Heading,
    /// Running text on the projector.
    Lead,
    Body,
    Strong,
    Small,
    /// Small and bold: what a field or a figure is called.
    Label,
}

impl Type {
    pub(crate) const fn size(self) -> f32 {
        match self {
            Self::Display => 48.0,
            Self::Title => 30.0,
            Self::Heading | Self::Lead => 21.0,
            Self::Body | Self::Strong => 16.0,
            Self::Small | Self::Label => 14.0,
        }
    }

    pub(crate) fn font(self) -> FontId {
        self.sized(self.size())
    }

    /// This weight at another size, for text that grows with what it is drawn on.
    pub(crate) fn sized(self, size: f32) -> FontId {
        let family = match self {
            Self::Lead | Self::Body | Self::Small => FontFamily::Proportional,
            _ => FontFamily::Name(BOLD.into()),
        };
        // Whole sizes only, or an animation would fill the font atlas.
        FontId::new(size.round().max(1.0), family)
    }

    pub(crate) fn text(self, text: impl Into<String>) -> RichText {
        RichText::new(text).font(self.font())
    }
}

/// Lato for words, Phosphor for icons, DejaVu for the signs that Lato lacks.
pub(super) fn fonts() -> FontDefinitions {
    let files = [("regular", LATO), (BOLD, LATO_BOLD), ("icons", PHOSPHOR), ("signs", DEJAVU)];
    let mut fonts = FontDefinitions::empty();
    for (name, bytes) in files {
        // Icons stand higher on their line than Lato's letters.
        let y_offset_factor = if name == "icons" { 0.12 } else { 0.0 };
        let tweak = FontTweak { y_offset_factor, ..FontTweak::default() };
        fonts
            .font_data
            .insert(name.to_owned(), Arc::new(FontData::from_static(bytes).tweak(tweak)));
    }
    for (family, first) in [
        (FontFamily::Proportional, "regular"),
        (FontFamily::Monospace, "regular"),
        (FontFamily::Name(BOLD.into()), BOLD),
    ] {
        fonts.families.insert(family, [first, "icons", "signs"].map(String::from).into());
    }
    fonts
}

/// For a letter that none of those has, as in a student's name.
pub(super) fn system_font(request: &FallbackRequest<'_>) -> Option<FontInsert> {
    let font = SystemFont::with(request.cluster.chars().next()?)?;
    Some(FontInsert::new(font.name(), FontData::from_static(font.bytes()), Vec::new()))
}
