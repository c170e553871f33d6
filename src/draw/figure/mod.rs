//! What a question shows beside its text.
//!
//! Each kind draws on a `Sketch`, which finds free places for the labels once all lines are there.

mod axis;
mod bars;
mod body;
mod boxes;
mod cells;
mod chart;
mod described;
mod flowchart;
mod graph;
mod legend;
mod marks;
mod net;
mod number_line;
mod panels;
mod picture;
mod pie;
mod plane;
mod png;
mod sketch;
mod solid;
mod spots;
mod trace;
mod tree;
mod triangle;
mod venn;

pub(crate) use described::described;
use kurbo::Size;
pub(crate) use png::{figure_png, png_file};
use sketch::Sketched;

use super::paragraph::largest_within;
use super::{Cells, Drawing, Inks, Pen, Style, Table, typeset};
use crate::bank::figure::Worked;
use crate::bank::{Figure, PosedFigure};
use crate::locale::{Language, Worded};

pub(crate) const PHONE_LETTERS: f64 = 16.0;

type Mark = crate::bank::figure::Mark<Worked>;
type Named = crate::bank::figure::Named<Worked>;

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

    /// For the numbers along an axis.
    fn small(self) -> Self {
        self.sized(0.8 * self.size)
    }

    fn outline(self) -> Pen {
        Pen::new(0.1 * self.size, self.inks.text)
    }

    fn thin(self) -> Pen {
        Pen::new(0.06 * self.size, self.inks.text)
    }

    /// Four that differ without colour, too.
    fn curve(self, index: usize) -> Pen {
        let Self { size, inks, .. } = self;
        match index % 4 {
            0 => Pen::new(0.15 * size, inks.accent),
            1 => Pen::new(0.12 * size, inks.text).dashed(0.4 * size),
            2 => Pen::new(0.11 * size, inks.accent).dashed(0.19 * size),
            _ => Pen::new(0.07 * size, inks.text),
        }
    }
}

/// No larger than `room`, which must be finite.
pub(crate) fn figure(figure: &PosedFigure, lettering: Lettering, room: Size) -> Drawing {
    // These draw whatever they are given, as records may hold them from before there were limits.
    let is_robust = matches!(
        figure,
        Figure::Picture { .. } | Figure::Table(_) | Figure::Triangle { .. } | Figure::Bars { .. }
    );
    match figure.check() {
        Err(cause) if !is_robust => {
            let why = cause.words(lettering.language);
            typeset(&why, lettering.language, lettering.style(), room.width).shrunk(room)
        }
        _ => sketched(figure, lettering, room).drawing,
    }
}

/// Whether it needs more room than other figures.
pub(crate) fn is_large(figure: &PosedFigure) -> bool {
    matches!(figure, Figure::Panels(_) | Figure::Beside(_) | Figure::Flow(_))
}

/// For letters of `PHONE_LETTERS`.
pub(crate) fn phone_room(figure: &PosedFigure) -> Size {
    let height = match figure {
        Figure::Beside(_) => 480.0,
        figure if is_large(figure) => 400.0,
        _ => 250.0,
    };
    Size::new(330.0, height)
}

/// A label that lies on a line or on another label, on a phone or in a projector's flat room.
pub(crate) fn crowded_label(figure: &PosedFigure, language: Language) -> Option<String> {
    figure.check().ok()?;
    let lettering = Lettering { size: PHONE_LETTERS, inks: Inks::PAPER, language };
    let flat = if is_large(figure) { Size::new(520.0, 260.0) } else { Size::new(340.0, 205.0) };
    [phone_room(figure), flat].into_iter().find_map(|it| sketched(figure, lettering, it).crowded)
}

fn sketched(figure: &PosedFigure, lettering: Lettering, room: Size) -> Sketched {
    // In a tight spot the labels give way, or they would leave nothing of the figure.
    let modest = lettering.sized(lettering.size.min(room.min_side() / 9.0));
    let sketched = match figure {
        Figure::Picture { data, description } => {
            picture::draw(&data.0, description, modest, room).into()
        }
        Figure::Table(rows) => table(rows, lettering, room).into(),
        Figure::Graph(graph) => graph::draw(graph, modest, room),
        Figure::Triangle { sides, side_labels, angle_labels, corner_labels } => {
            triangle::Triangle { sides: *sides, side_labels, angle_labels, corner_labels }
                .draw(modest, room)
        }
        Figure::Bars { title, bars } => bars::draw(title, bars, modest, room).into(),
        Figure::Chart(chart) => chart::draw(chart, modest, room),
        Figure::Histogram(histogram) => chart::histogram(histogram, modest, room),
        Figure::Pie(pie) => pie::draw(pie, modest, room),
        Figure::Boxes(boxes) => boxes::draw(boxes, modest, room),
        Figure::Plane(plane) => plane::draw(plane, modest, room),
        Figure::Squares(rows) => cells::squares(rows, lettering, room).into(),
        Figure::Solid(solid) => solid::draw(solid, modest, room),
        Figure::Net(part) => net::draw(part, modest, room),
        Figure::Cubes(rows) => cells::cubes(rows, lettering, room).into(),
        Figure::Tree(branches) => tree::draw(branches, modest, room),
        Figure::Venn(venn) => venn::draw(venn, modest, room),
        Figure::NumberLine(line) => number_line::draw(line, lettering, room),
        Figure::UnitCircle(circle) => plane::unit_circle(circle, modest, room),
        Figure::Flow(steps) => flowchart::draw(steps, modest),
        Figure::Panels(figures) => panels::numbered(figures, modest, room),
        Figure::Beside(figures) => panels::beside(figures, modest, room),
        Figure::OneOf(..) => Drawing::default().into(),
    };
    Sketched { drawing: sketched.drawing.shrunk(room), ..sketched }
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

/// To at most four places, with the reader's decimal mark and a true minus sign.
fn number(value: f64, language: Language) -> String {
    let digits = format!("{:.4}", value.abs());
    let digits = digits.trim_end_matches('0').trim_end_matches('.');
    let sign = if value < 0.0 && digits != "0" { "−" } else { "" };
    let mut text = digits.replace('.', &language.decimal_mark().to_string());
    let whole = digits.find('.').unwrap_or(digits.len());
    if whole > 4 {
        (1..=(whole - 1) / 3).for_each(|group| text.insert(whole - 3 * group, '\u{202f}'));
    }
    format!("{sign}{text}")
}

/// As a fraction of `unit`, such as `3π/2`, if there is a simple one.
fn fraction(value: f64, unit: &str) -> Option<String> {
    let is_whole = |it: f64| (it - it.round()).abs() < 1e-6;
    let below = (1..=24).find(|below| is_whole(value * f64::from(*below)))?;
    let above = (value * f64::from(below)).abs().round();
    if above == 0.0 {
        return Some("0".to_owned());
    }
    let sign = if value < 0.0 { "−" } else { "" };
    let above = if above == 1.0 && !unit.is_empty() { String::new() } else { above.to_string() };
    let below = if below == 1 { String::new() } else { format!("/{below}") };
    Some(format!("{sign}{above}{unit}{below}"))
}
