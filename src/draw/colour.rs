//! Colours, gradients and pens.

use kurbo::Point;

/// sRGB, with straight alpha.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Colour(pub(crate) [u8; 4]);

impl Colour {
    pub(crate) const BLACK: Self = Self::hex(0x000000);
    pub(crate) const WHITE: Self = Self::hex(0xffffff);

    pub(crate) const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, u8::MAX])
    }

    /// This colour, `opacity` (0 to 1) times as opaque.
    pub(crate) fn faded(self, opacity: f64) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f64::from(alpha) * opacity.clamp(0.0, 1.0)).round() as u8])
    }

    /// This colour at `share` 0, and `other` at 1.
    pub(crate) fn mix(self, other: Self, share: f64) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f64::from(self.0[channel]), f64::from(other.0[channel]));
            (from + (to - from) * share.clamp(0.0, 1.0)).round() as u8
        }))
    }

    pub(crate) fn lighter(self, share: f64) -> Self {
        self.mix(Self::WHITE, share)
    }

    pub(crate) fn darker(self, share: f64) -> Self {
        self.mix(Self::BLACK, share)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Paint {
    Solid(Colour),
    Linear { from: Point, to: Point, colours: [Colour; 2] },
    Radial { centre: Point, radius: f64, colours: [Colour; 2] },
}

impl Paint {
    pub(crate) fn linear(
        from: impl Into<Point>,
        to: impl Into<Point>,
        colours: [Colour; 2],
    ) -> Self {
        Self::Linear { from: from.into(), to: to.into(), colours }
    }

    pub(crate) fn radial(centre: impl Into<Point>, radius: f64, colours: [Colour; 2]) -> Self {
        Self::Radial { centre: centre.into(), radius, colours }
    }
}

impl From<Colour> for Paint {
    fn from(colour: Colour) -> Self {
        Self::Solid(colour)
    }
}

/// Draws lines with round ends and corners.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Pen {
    pub(crate) width: f64,
    pub(crate) paint: Paint,
    /// The length of a dash, and of the gap after it.
    pub(crate) dash: Option<f64>,
}

impl Pen {
    pub(crate) fn new(width: f64, paint: impl Into<Paint>) -> Self {
        Self { width, paint: paint.into(), dash: None }
    }

    pub(crate) fn dashed(self, length: f64) -> Self {
        Self { dash: Some(length), ..self }
    }
}

/// The colours of a figure or a table, so that it suits paper and either theme.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Inks {
    pub(crate) text: Colour,
    pub(crate) accent: Colour,
}

impl Inks {
    pub(crate) const PAPER: Self =
        Self { text: Colour::hex(0x14161f), accent: Colour::hex(0x2450b8) };

    /// For grid lines and rules.
    pub(crate) fn faint(self) -> Colour {
        self.text.faded(0.22)
    }
}

/// How generous a card or a mat is with ink.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) enum Finish {
    #[default]
    Colour,
    /// Lines and light tints on white.
    InkSaving,
}
