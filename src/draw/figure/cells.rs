//! Figures of equal squares or equal cubes.

use kurbo::{Point, Rect, Size, Vec2};

use super::Lettering;
use super::solid::SLANT;
use crate::bank::figure::cells_of;
use crate::bank::{Figure, PosedFigure};
use crate::draw::{Drawing, Inks, Pen, polygon};

/// In ems.
const LARGEST_CELL: f64 = 3.4;
/// Around the figure, in cells.
const MARGIN: f64 = 0.06;

/// How many cells wide and high it is, if it is made of cells.
pub(super) fn extent(figure: &PosedFigure) -> Option<Size> {
    match figure {
        Figure::Squares(rows) => Some(extent_of_squares(rows)),
        Figure::Cubes(rows) => Some(bounds_of_cubes(rows).size()),
        _ => None,
    }
}

fn extent_of_squares(rows: &[String]) -> Size {
    let columns = rows.iter().map(|row| cells_of(row).len()).max().unwrap_or(0);
    Size::new(columns as f64 + 2.0 * MARGIN, rows.len() as f64 + 2.0 * MARGIN)
}

fn cell_size(extent: Size, lettering: Lettering, room: Size) -> f64 {
    (room.width / extent.width).min(room.height / extent.height).min(LARGEST_CELL * lettering.size)
}

pub(super) fn squares(rows: &[String], lettering: Lettering, room: Size) -> Drawing {
    let extent = extent_of_squares(rows);
    let cell = cell_size(extent, lettering, room);
    let pen = Pen::new((0.08 * cell).min(0.09 * lettering.size), lettering.inks.text);
    let mut drawing = Drawing::new(extent * cell);
    for (y, row) in rows.iter().enumerate() {
        for (x, text) in cells_of(row).into_iter().enumerate().filter(|(_, text)| *text != ".") {
            let corner = ((x as f64 + MARGIN) * cell, (y as f64 + MARGIN) * cell);
            let square = Rect::from_origin_size(corner, (cell, cell));
            drawing
                .fill(square, lettering.inks.accent.faded(if text == "#" { 0.65 } else { 0.07 }));
            drawing.stroke(square, pen);
            if !matches!(text, "#" | "_") {
                let label = lettering.sized((0.62 * cell).min(1.3 * lettering.size)).label(text);
                drawing.place_centred(label.shrunk(square.size() * 0.82), square.center());
            }
        }
    }
    drawing
}

/// The lower left corner of the front of each cube, in the order in which they hide each other.
fn fronts(rows: &[Vec<f64>]) -> Vec<Point> {
    let mut fronts = Vec::new();
    for (row, heights) in rows.iter().enumerate() {
        for (x, height) in heights.iter().enumerate() {
            let foot = Point::new(x as f64, 0.0) - SLANT * row as f64;
            fronts.extend((0..*height as u32).map(|up| foot - Vec2::new(0.0, up.into())));
        }
    }
    fronts
}

fn bounds_of_cubes(rows: &[Vec<f64>]) -> Rect {
    let cubes =
        fronts(rows).into_iter().map(|it| Rect::from_points(it, it + Vec2::new(1.0, -1.0) + SLANT));
    cubes.reduce(|all, cube| all.union(cube)).unwrap_or_default().inset(MARGIN)
}

/// In the colours of paper on any ground, since each must cover those behind it.
pub(super) fn cubes(rows: &[Vec<f64>], lettering: Lettering, room: Size) -> Drawing {
    let bounds = bounds_of_cubes(rows);
    let cell = cell_size(bounds.size(), lettering, room);
    let pen = Pen::new((0.06 * cell).min(0.09 * lettering.size), Inks::PAPER.text);
    let (right, up) = (Vec2::new(1.0, 0.0), Vec2::new(0.0, -1.0));
    let mut drawing = Drawing::new(bounds.size() * cell);
    for front in fronts(rows) {
        let faces = [
            (front, right, up, 0.72),
            (front + up, right, SLANT, 0.92),
            (front + right, SLANT, up, 0.45),
        ];
        for (corner, one, other, light) in faces {
            let corners = [corner, corner + one, corner + one + other, corner + other];
            let face = polygon(corners.map(|it| ((it - bounds.origin()) * cell).to_point()));
            drawing.fill(face.clone(), Inks::PAPER.accent.lighter(light));
            drawing.stroke(face, pen);
        }
    }
    drawing
}
