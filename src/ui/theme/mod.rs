//! The look of the whole app: squared paper, by night or by day, with gold for what to do next.

pub(crate) mod icon;
pub(crate) mod paint;
mod palette;
mod style;
mod text;

pub(crate) use palette::{Palette, Tone, palette};
pub(crate) use style::install;
pub(crate) use text::Type;

/// The gaps between things, in points.
pub(crate) mod space {
    pub(crate) const XS: f32 = 4.0;
    pub(crate) const S: f32 = 8.0;
    pub(crate) const M: f32 = 16.0;
    pub(crate) const L: f32 = 24.0;
    pub(crate) const XL: f32 = 40.0;
}

/// The rounding of corners, in points.
pub(crate) mod radius {
    pub(crate) const CONTROL: f32 = 9.0;
    pub(crate) const PANEL: f32 = 14.0;
}

/// The height of a button or a field: enough for a finger on a whiteboard.
pub(crate) const CONTROL_HEIGHT: f32 = 38.0;
