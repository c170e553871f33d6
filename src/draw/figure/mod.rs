//! What a question shows beside its text.

mod axis;
mod bars;
mod graph;
mod picture;
mod png;
mod trace;
mod triangle;

use kurbo::Size;
pub(crate) use png::figure_png;

use super::paragraph::largest_within;
use super::{Cells, Drawing, Inks, Style, Table, spoken, typeset};
use crate::bank::{Figure, PosedFigure};
use crate::locale::{Language, tr};

/// How the labels of a figure are written.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Lettering {
    pub(crate) size: f64,
    pub(crate) inks: Inks,
    pub(crate) language: Language,
}

impl Lettering {
    fn style(self) -> Style {
        Style::new(self.size, self.inks.text)
    }

    /// On one line. It may hold maths.
    fn label(self, text: &str) -> Drawing {
        typeset(text, self.language, self.style(), f64::INFINITY)
    }

    fn sized(self, size: f64) -> Self {
        Self { size, ..self }
    }
}

/// No larger than `room`, which must be finite.
pub(crate) fn figure(figure: &PosedFigure, lettering: Lettering, room: Size) -> Drawing {
    // In a tight spot the labels give way, or they would leave nothing of the figure.
    let modest = lettering.sized(lettering.size.min(room.min_side() / 8.0));
    let drawing = match figure {
        Figure::Picture { data, description } => picture::draw(&data.0, description, modest, room),
        Figure::Table(rows) => table(rows, lettering, room),
        Figure::Graph { curves, x, y, points } => {
            graph::Graph { curves, x: *x, y: *y, points }.draw(modest, room)
        }
        Figure::Triangle { sides, side_labels, angle_labels, corner_labels } => {
            triangle::Triangle { sides: *sides, side_labels, angle_labels, corner_labels }
                .draw(modest, room)
        }
        Figure::Bars { title, bars } => bars::draw(title, bars, modest, room),
    };
    drawing.shrunk(room)
}

fn table(rows: &[Vec<String>], lettering: Lettering, room: Size) -> Drawing {
    let Some((header, rows)) = rows.split_first() else { return Drawing::default() };
    let cells = Cells::Typeset(lettering.language);
    let table = Table { header: header.clone(), rows: rows.to_vec(), cells };
    let at = |size, width| table.draw(size, lettering.inks, width);
    // Smaller letters read better than cells broken into lines.
    let natural = at(lettering.size, f64::INFINITY).size.width;
    let largest = lettering.size * (room.width / natural).clamp(0.7, 1.0) * 0.999;
    largest_within(room.height, [0.5 * largest, largest], |size| at(size, room.width))
}

/// What a screen reader says in its place.
pub(crate) fn described(figure: &PosedFigure, language: Language) -> String {
    let say = |text: &String| spoken(text, language);
    match figure {
        Figure::Picture { description, .. } => {
            tr!(language, "draw-say-picture", description = say(description))
        }
        Figure::Table(rows) => {
            let row = |row: &Vec<String>| row.iter().map(say).collect::<Vec<_>>().join("; ");
            let rows = rows.iter().map(row).collect::<Vec<_>>().join(". ");
            tr!(language, "draw-say-table", rows = rows)
        }
        Figure::Graph { curves, x, y, points } => {
            graph::Graph { curves, x: *x, y: *y, points }.described(language)
        }
        Figure::Triangle { sides, side_labels, angle_labels, corner_labels } => {
            triangle::Triangle { sides: *sides, side_labels, angle_labels, corner_labels }
                .described(language)
        }
        Figure::Bars { title, bars } => {
            let bar = |(name, height): &(String, f64)| {
                format!("{}: {}", say(name), number(*height, language))
            };
            let bars = bars.iter().map(bar).collect::<Vec<_>>().join("; ");
            tr!(language, "draw-say-bars", title = say(title), bars = bars)
        }
    }
}

/// To at most four places, with the reader's decimal mark and a true minus sign.
fn number(value: f64, language: Language) -> String {
    let digits = format!("{:.4}", value.abs());
    let digits = digits.trim_end_matches('0').trim_end_matches('.');
    let sign = if value < 0.0 && digits != "0" { "−" } else { "" };
    format!("{sign}{}", digits.replace('.', &language.decimal_mark().to_string()))
}
