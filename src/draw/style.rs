//! How a text is set, and the pieces that its lines are made of.

use kurbo::Affine;

use super::fonts::Font;
use super::{Colour, Drawing};

/// The room that a line of words takes above and below its baseline, in ems.
const ASCENT: f64 = 0.96;
const DESCENT: f64 = 0.28;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Style {
    pub(crate) size: f64,
    pub(crate) colour: Colour,
    pub(crate) font: Font,
    pub(crate) align: Align,
    /// How far words lean to the right, for each unit of their height.
    pub(crate) slant: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Align {
    Left,
    Centre,
}

impl Style {
    pub(crate) fn new(size: f64, colour: Colour) -> Self {
        Self { size, colour, font: Font::Regular, align: Align::Left, slant: 0.0 }
    }

    pub(crate) fn bold(self) -> Self {
        Self { font: Font::Bold, ..self }
    }

    pub(crate) fn slanted(self) -> Self {
        Self { slant: 0.16, ..self }
    }

    pub(crate) fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub(crate) fn sized(self, size: f64) -> Self {
        Self { size, ..self }
    }

    pub(crate) fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }
}

/// Something that stands on a baseline: a word, a formula, or a row of them.
#[derive(Debug, Default)]
pub(super) struct Piece {
    /// Drawn with the baseline at y = 0.
    pub(super) ink: Drawing,
    pub(super) width: f64,
    pub(super) ascent: f64,
    pub(super) descent: f64,
}

impl Piece {
    pub(super) fn of_words(text: &str, style: Style) -> Self {
        let (ascent, descent) = (ASCENT * style.size, DESCENT * style.size);
        let mut piece = Self { ascent, descent, ..Self::default() };
        for run in style.font.runs(text, style.size, style.colour) {
            let left = piece.width;
            piece.width += run.width();
            piece.ink.write(run, Affine::translate((left, 0.0)) * Affine::skew(-style.slant, 0.0));
        }
        piece
    }

    pub(super) fn append(&mut self, next: Self) {
        self.ink.place(next.ink, (self.width, 0.0));
        self.width += next.width;
        self.ascent = self.ascent.max(next.ascent);
        self.descent = self.descent.max(next.descent);
    }

    /// Scaled down, if it is wider than `width`.
    pub(super) fn narrowed(self, width: f64) -> Self {
        if self.width <= width {
            return self;
        }
        let factor = width / self.width;
        let (ascent, descent) = (self.ascent * factor, self.descent * factor);
        Self { ink: self.ink.scaled(factor), width, ascent, descent }
    }

    pub(super) fn into_drawing(self) -> Drawing {
        let mut drawing = Drawing::new((self.width, self.ascent + self.descent));
        drawing.baseline = Some(self.ascent);
        drawing.place(self.ink, (0.0, self.ascent));
        drawing
    }
}
