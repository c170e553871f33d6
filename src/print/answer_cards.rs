//! Answer cards: a marker, with a letter at each of its edges. Lengths are millimetres.

use std::f64::consts::FRAC_PI_2;

use kurbo::{Affine, BezPath, Rect, Shape, Size};

use super::{Document, Paper, PrintFault};
use crate::draw::{Colour, Drawing, Pen, Style, label, words};
use crate::locale::{Language, tr};
use crate::records::{ClassId, Records};
use crate::scan::{Marker, Turns};

const MARKER: f64 = 150.0;
const CELL: f64 = MARKER / Marker::CELLS as f64;
/// The marker with its white margin is as wide as this, and all else fits on either paper.
const CARD: Size = Size::new(MARKER + 2.0 * CELL, 270.0);
const HALF_SHEET_SCALE: f64 = 0.7;
/// Too small and pale to be read from the next desk, or to disturb the margin.
const LETTER: (f64, Colour) = (7.0, Colour::hex(0x808080));
const ASIDE: Colour = Colour::hex(0x555555);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum CardSize {
    /// A sheet for each card
    #[default]
    #[value(alias = "a4")]
    Whole,
    /// Two on a sheet (A5), for small rooms
    #[value(alias = "a5")]
    Half,
}

impl CardSize {
    /// How far a 720p webcam reads it in good and in poor light, by `tools/answer_cards.py range`.
    pub(crate) fn range_metres(self) -> (u8, u8) {
        match self {
            Self::Whole => (11, 8),
            Self::Half => (8, 5),
        }
    }
}

/// A card without a name serves every class.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct AnswerCard {
    pub(crate) marker: Marker,
    pub(crate) name: Option<String>,
}

#[derive(Debug, Default)]
pub(crate) struct ClassCards {
    pub(crate) cards: Vec<AnswerCard>,
    /// The names of those for whom no marker is left.
    pub(crate) without: Vec<String>,
}

impl ClassCards {
    pub(crate) fn of(records: &Records, class: ClassId) -> Result<Self, PrintFault> {
        let (numbers, mut all) = (records.card_numbers(class)?, Self::default());
        for student in records.students(class)? {
            let number = numbers.iter().find(|(id, _)| *id == student.id);
            match number.and_then(|&(_, number)| Marker::new(number)) {
                Some(marker) => all.cards.push(AnswerCard { marker, name: Some(student.label) }),
                None => all.without.push(student.label),
            }
        }
        if all.cards.is_empty() { Err(PrintFault::NoStudents) } else { Ok(all) }
    }
}

pub(crate) fn answer_cards(
    cards: &[AnswerCard],
    size: CardSize,
    paper: Paper,
    language: Language,
) -> Document {
    let mut document = Document::new(tr!(language, "answer-cards-title"), language, paper);
    for sheet in cards.chunks(if size == CardSize::Whole { 1 } else { 2 }) {
        let mut page = paper.blank();
        let Size { width, height } = page.size;
        for (index, card) in sheet.iter().enumerate() {
            let place = match size {
                CardSize::Whole => Affine::translate((width / 2.0, height / 2.0)),
                CardSize::Half => {
                    Affine::translate((width / 2.0, height * (0.25 + 0.5 * index as f64)))
                        * Affine::rotate(-FRAC_PI_2)
                        * Affine::scale(HALF_SHEET_SCALE)
                }
            };
            page.place_with(card.face(size, language), place);
        }
        if size == CardSize::Half {
            page.line(
                (0.0, height / 2.0),
                (width, height / 2.0),
                Pen::new(0.1, LETTER.1).dashed(2.0),
            );
        }
        document.add_page(page);
    }
    document
}

impl AnswerCard {
    pub(crate) fn numbered(count: usize) -> Vec<Self> {
        Marker::all().take(count).map(|marker| Self { marker, name: None }).collect()
    }

    /// Around the origin.
    fn face(&self, size: CardSize, language: Language) -> Drawing {
        // Further from the marker, a printer would cut off the letters at the sides.
        let distance = if size == CardSize::Whole { 20.0 } else { 14.0 };
        let mut face = Drawing::default();
        face.fill(black_cells(self.marker), Colour::BLACK);
        for turns in Turns::ALL {
            let mut letter = Drawing::default();
            let text = self.marker.letter(turns).to_string();
            let on_top = (0.0, -MARKER / 2.0 - distance);
            letter.place_centred(label(&text, Style::new(LETTER.0, LETTER.1).bold()), on_top);
            // Turning the card clockwise undoes this, and stands the letter upright on top.
            face.place_with(letter, Affine::rotate(-FRAC_PI_2 * f64::from(turns.quarters())));
        }
        let band = Size::new(MARKER + CELL, (CARD.height - CARD.width) / 2.0 - 10.0);
        let middle = (CARD.width + CARD.height) / 4.0;
        face.place_centred(self.heading(language).shrunk(band), (0.0, -middle));
        let advice = tr!(language, "answer-cards-advice");
        let advice = words(&advice, Style::new(4.2, ASIDE).centred(), MARKER);
        face.place_centred(advice.shrunk(band), (0.0, middle - 3.0));
        face
    }

    fn heading(&self, language: Language) -> Drawing {
        let number = tr!(language, "answer-cards-number", number = u32::from(self.marker.number()));
        let large = |text: &str| label(text, Style::new(11.0, Colour::BLACK).bold());
        let Some(name) = &self.name else { return large(&number) };
        let lines = [large(name), label(&number, Style::new(5.0, ASIDE))];
        let width = MARKER + CELL;
        Drawing::stack(lines.map(|line| line.shrunk((width, CELL)).centred_in(width)), 0.0)
    }
}

/// One shape, since a PDF reader leaves hairlines between shapes that touch.
fn black_cells(marker: Marker) -> BezPath {
    let cells =
        (0..Marker::CELLS).flat_map(|row| (0..Marker::CELLS).map(move |column| (row, column)));
    let edge = |index: usize| index as f64 * CELL - MARKER / 2.0;
    cells
        .filter(|&(row, column)| !marker.is_white(row, column))
        .map(|(row, column)| Rect::new(edge(column), edge(row), edge(column + 1), edge(row + 1)))
        .flat_map(|cell| cell.path_elements(0.0))
        .collect()
}
