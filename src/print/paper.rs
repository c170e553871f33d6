//! Sizes of paper. Lengths are in points.

use kurbo::Size;
use serde::{Deserialize, Serialize};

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
}
