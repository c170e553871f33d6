//! Sizes of paper. Lengths are in points.

use kurbo::Size;
use serde::{Deserialize, Serialize};

use crate::draw::Drawing;

pub(super) const MM: f64 = 72.0 / 25.4;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub(crate) fn size(self) -> Size {
        match self {
            Self::A4 => Size::new(210.0 * MM, 297.0 * MM),
            Self::Letter => Size::new(612.0, 792.0),
        }
    }

    /// What printers hold where this computer stands.
    pub(crate) fn of_system() -> Self {
        let locale = sys_locale::get_locale().unwrap_or_default();
        let uses_letter = ["-US", "-CA", "-MX"].iter().any(|country| locale.contains(country));
        if uses_letter { Self::Letter } else { Self::A4 }
    }

    /// An empty page to be drawn on in millimetres.
    pub(super) fn blank(self) -> Drawing {
        Drawing::new(self.size() / MM)
    }
}
