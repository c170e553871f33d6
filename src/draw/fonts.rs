//! The fonts, and the glyphs that they give for a text.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::LazyLock;

use kurbo::{Affine, BezPath, Vec2};
use ratex_font::FontId;
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::{Colour, shaping};
pub(crate) use crate::files::fonts::{DEJAVU, LATO, LATO_BOLD};
use crate::files::system_fonts::SystemFont;

pub(crate) static PHOSPHOR: &[u8] = include_bytes!("../../assets/fonts/Phosphor-Bold.ttf");

const MATHS_FONTS: [FontId; 19] = [
    FontId::AmsRegular,
    FontId::CaligraphicRegular,
    FontId::FrakturRegular,
    FontId::FrakturBold,
    FontId::MainBold,
    FontId::MainBoldItalic,
    FontId::MainItalic,
    FontId::MainRegular,
    FontId::MathBoldItalic,
    FontId::MathItalic,
    FontId::SansSerifBold,
    FontId::SansSerifItalic,
    FontId::SansSerifRegular,
    FontId::ScriptRegular,
    FontId::Size1Regular,
    FontId::Size2Regular,
    FontId::Size3Regular,
    FontId::Size4Regular,
    FontId::TypewriterRegular,
];

static FACES: LazyLock<HashMap<Font, Face<'static>>> = LazyLock::new(|| {
    [Font::Regular, Font::Bold, Font::Symbols, Font::Icons]
        .into_iter()
        .chain(MATHS_FONTS.map(Font::Maths))
        .filter_map(|font| Some((font, Face::parse(font.bytes()?, 0).ok()?)))
        .collect()
});

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Font {
    Regular,
    Bold,
    /// Stands in for every character that another font lacks.
    Symbols,
    Icons,
    Maths(FontId),
    /// For a script that none of the others has.
    System(SystemFont),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Glyph {
    pub(crate) id: u16,
    /// What it stands for, so that the text of a PDF can be searched and copied.
    pub(crate) character: char,
    /// In ems, with the kerning to the next glyph.
    pub(crate) advance: f64,
    /// In ems, with y downwards: a mark over or under its letter.
    pub(crate) offset: Vec2,
}

/// Glyphs of one font on one line.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Run {
    pub(crate) font: Font,
    pub(crate) size: f64,
    pub(crate) colour: Colour,
    pub(crate) glyphs: Vec<Glyph>,
}

impl Font {
    pub(crate) fn bytes(self) -> Option<&'static [u8]> {
        match self {
            Self::Regular => Some(LATO),
            Self::Bold => Some(LATO_BOLD),
            Self::Symbols => Some(DEJAVU),
            Self::Icons => Some(PHOSPHOR),
            Self::System(font) => Some(font.bytes()),
            Self::Maths(id) => match ratex_katex_fonts::ttf_bytes(&format!("KaTeX_{id}.ttf"))? {
                Cow::Borrowed(bytes) => Some(bytes),
                Cow::Owned(_) => None,
            },
        }
    }

    fn face(self) -> Option<Cow<'static, Face<'static>>> {
        match self {
            Self::System(font) => font.face().map(Cow::Owned),
            _ => FACES.get(&self).map(Cow::Borrowed),
        }
    }

    pub(super) fn has(self, character: char) -> bool {
        self.glyph(character).is_some()
    }

    pub(super) fn glyph(self, character: char) -> Option<Glyph> {
        let face = self.face()?;
        let id = face.glyph_index(character)?;
        let advance = f64::from(face.glyph_hor_advance(id)?) / f64::from(face.units_per_em());
        Some(Glyph { id: id.0, character, advance, offset: Vec2::ZERO })
    }

    /// The outline at one unit an em, with y downwards.
    pub(super) fn outline(self, glyph: Glyph) -> BezPath {
        let mut pen = Outline(BezPath::new());
        if let Some(face) = self.face() {
            face.outline_glyph(GlyphId(glyph.id), &mut pen);
            let scale = f64::from(face.units_per_em()).recip();
            pen.0.apply_affine(Affine::scale_non_uniform(scale, -scale));
        }
        pen.0
    }

    /// Sets `text`, with a new run wherever another font has to stand in.
    pub(super) fn runs(self, text: &str, size: f64, colour: Colour) -> Vec<Run> {
        match text.contains(shaping::needs_shaping) {
            true => shaping::runs(text, self, size, colour),
            false => self.plain_runs(text, size, colour),
        }
    }

    pub(super) fn plain_runs(self, text: &str, size: f64, colour: Colour) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for (font, glyph) in text.chars().filter_map(|character| self.or_stand_in(character)) {
            match runs.last_mut().filter(|run| run.font == font) {
                Some(run) => run.push(glyph),
                None => runs.push(Run { font, size, colour, glyphs: vec![glyph] }),
            }
        }
        runs
    }

    fn or_stand_in(self, character: char) -> Option<(Self, Glyph)> {
        let unknown = (Self::Symbols, char::REPLACEMENT_CHARACTER);
        [(self, character), (Self::Symbols, character), unknown]
            .into_iter()
            .find_map(|(font, character)| Some((font, font.glyph(character)?)))
    }

    fn kerning(self, left: Glyph, right: Glyph) -> Option<f64> {
        let face = FACES.get(&self)?;
        let mut tables = face.tables().kern?.subtables.into_iter();
        let units = tables.find_map(|t| t.glyphs_kerning(GlyphId(left.id), GlyphId(right.id)))?;
        Some(f64::from(units) / f64::from(face.units_per_em()))
    }
}

impl Run {
    pub(super) fn width(&self) -> f64 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum::<f64>() * self.size
    }

    pub(super) fn outline(&self) -> BezPath {
        let mut path = BezPath::new();
        let mut left = 0.0;
        for &glyph in &self.glyphs {
            let place =
                Affine::scale(self.size) * Affine::translate(Vec2::new(left, 0.0) + glyph.offset);
            path.extend(place * self.font.outline(glyph));
            left += glyph.advance;
        }
        path
    }

    fn push(&mut self, glyph: Glyph) {
        if let Some(last) = self.glyphs.last_mut() {
            last.advance += self.font.kerning(*last, glyph).unwrap_or(0.0);
        }
        self.glyphs.push(glyph);
    }
}

struct Outline(BezPath);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to((x1, y1), (x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to((x1, y1), (x2, y2), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
