//! Texts and figures as the page shows them. A class gets the same ones, so the last are kept.

use std::collections::{BTreeSet, VecDeque};
use std::sync::{Arc, Mutex};

use ratex_font::FontId;
use serde::Serialize;

use super::locked;
use crate::bank::PosedFigure;
use crate::draw::fonts::Font;
use crate::draw::{self, Colour, Flowing, Inks, Lettering, Shape, Style};
use crate::locale::Language;

/// The page's colours, as `assets/room/page.css` has them.
const INKS: Inks = Inks { text: Colour::hex(0xf2f5ff), accent: Colour::hex(0x86c5ff) };
const EM: f64 = 20.0;
/// What a line of the narrowest phone holds.
const LINE: f64 = 14.0 * EM;
const TEXTS_KEPT: usize = 32;
const FIGURES_KEPT: usize = 4;

/// Words, with maths between them.
#[derive(Debug, Clone, Serialize)]
pub(super) struct Rich(Arc<[Piece]>);

#[derive(Debug, Serialize)]
#[serde(untagged)]
enum Piece {
    Words(String),
    /// Lengths are in ems.
    Maths {
        svg: String,
        width: f32,
        descent: f32,
        spoken: String,
        #[serde(skip)]
        letters: BTreeSet<char>,
    },
}

#[derive(Default)]
pub(super) struct Typesetter {
    texts: Recent<(String, Language), Rich, TEXTS_KEPT>,
    figures: Recent<(PosedFigure, Language), Arc<str>, FIGURES_KEPT>,
}

struct Recent<Key, Value, const MOST: usize>(Mutex<VecDeque<(Key, Value)>>);

impl Typesetter {
    pub(super) fn text(&self, text: &str, language: Language) -> Rich {
        let set = || Rich::of(draw::flow(text, language, Style::new(EM, INKS.text), LINE));
        self.texts.get((text.to_owned(), language), set)
    }

    pub(super) fn figure(&self, figure: &PosedFigure, language: Language) -> Arc<str> {
        let lettering = Lettering { size: draw::PHONE_LETTERS, inks: INKS, language };
        let set = || draw::svg(&draw::figure(figure, lettering, draw::phone_room(figure))).into();
        self.figures.get((figure.clone(), language), set)
    }
}

impl Rich {
    pub(super) fn words(text: &str) -> Self {
        Self::of(vec![Flowing::Words(text.to_owned())])
    }

    pub(super) fn maths(latex: &str, language: Language) -> Option<Self> {
        draw::flow_maths(latex, language, Style::new(EM, INKS.text), LINE).map(Self::of)
    }

    /// The variables of its maths, which an answer may need keys for. Small letters come first.
    pub(super) fn letters(&self) -> Vec<char> {
        let mut all = BTreeSet::new();
        for piece in self.0.iter() {
            if let Piece::Maths { letters, .. } = piece {
                all.extend(letters);
            }
        }
        let mut all: Vec<char> = all.into_iter().collect();
        all.sort_by_key(|&letter| (letter != 'x', letter.is_uppercase(), "fgh".contains(letter)));
        all
    }

    fn of(flowing: Vec<Flowing>) -> Self {
        let ems = |length: f64| (length / EM * 1000.0).round() as f32 / 1000.0;
        let piece = |flowing| match flowing {
            Flowing::Words(words) => Piece::Words(words),
            Flowing::Maths(maths) => Piece::Maths {
                svg: draw::svg(&maths.drawing),
                width: ems(maths.drawing.size.width),
                descent: ems(maths.descent),
                letters: italic_letters(maths.drawing.shapes()),
                spoken: maths.spoken,
            },
        };
        Self(flowing.into_iter().map(piece).collect())
    }
}

fn italic_letters(shapes: &[Shape]) -> BTreeSet<char> {
    let letters = |shape: &Shape| match shape {
        Shape::Text(run) if run.font == Font::Maths(FontId::MathItalic) => {
            run.glyphs.iter().map(|glyph| glyph.character).collect()
        }
        Shape::Moved(_, shapes) => italic_letters(shapes),
        _ => BTreeSet::new(),
    };
    shapes.iter().flat_map(letters).filter(|&sign| sign.is_alphabetic() && sign != 'π').collect()
}

impl<Key: PartialEq, Value: Clone, const MOST: usize> Recent<Key, Value, MOST> {
    /// Whoever wants the same meanwhile waits, and does not make it again.
    fn get(&self, key: Key, make: impl FnOnce() -> Value) -> Value {
        let mut kept = locked(&self.0);
        let found = kept.iter().position(|(known, _)| *known == key).and_then(|at| kept.remove(at));
        let value = found.map_or_else(make, |(_, value)| value);
        kept.truncate(MOST - 1);
        kept.push_front((key, value.clone()));
        value
    }
}

impl<Key, Value, const MOST: usize> Default for Recent<Key, Value, MOST> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}
