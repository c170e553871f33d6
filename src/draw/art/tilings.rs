//! Patterns that cover the plane, fading towards the edge of the picture.

use std::f64::consts::{FRAC_PI_2, GOLDEN_RATIO, PI};

use kurbo::{Affine, Arc, Point, Rect, Vec2};
use rand::RngExt;

use super::Chance;
use super::canvas::{BOLD, Canvas, FINE, polar, regular, ring};
use crate::cards::art::Tiling;
use crate::draw::polygon;

pub(super) fn tiling(canvas: &mut Canvas, tiling: Tiling, chance: &mut Chance) {
    match tiling {
        Tiling::Triangles => honeycomb(0.5).for_each(|centre| fan(canvas, centre, chance)),
        Tiling::Hexagons => {
            for centre in honeycomb(0.27) {
                let hue = centre.to_vec2().length() * 0.6 + chance.random_range(-0.15..0.15);
                tile(canvas, &around(centre, ring(6, 0.25)), hue);
            }
        }
        Tiling::Cubes => honeycomb(0.36).for_each(|centre| cube(canvas, centre)),
        Tiling::Squares => {
            for (column, row) in lattice() {
                let square = Rect::from_center_size((column * 0.38, row * 0.38), (0.36, 0.36));
                let corners = [
                    (square.x0, square.y0),
                    (square.x1, square.y0),
                    (square.x1, square.y1),
                    (square.x0, square.y1),
                ];
                let hue = (column + row).rem_euclid(2.0);
                tile(canvas, &corners.map(|c| Affine::rotate(0.3) * Point::from(c)), hue);
            }
        }
        Tiling::Truchet => lattice().for_each(|cell| truchet(canvas, cell, chance)),
        Tiling::Penrose => penrose(canvas),
    }
}

fn lattice() -> impl Iterator<Item = (f64, f64)> {
    (-5..=5).flat_map(|column| (-5..=5).map(move |row| (f64::from(column), f64::from(row))))
}

fn honeycomb(radius: f64) -> impl Iterator<Item = Point> {
    let centre = move |(column, row): (f64, f64)| {
        Point::new((column + row.rem_euclid(2.0) / 2.0) * 3f64.sqrt() * radius, row * 1.5 * radius)
    };
    lattice().map(centre).filter(|centre| centre.to_vec2().length() < 2.3)
}

fn around(centre: Point, corners: Vec<Point>) -> Vec<Point> {
    corners.into_iter().map(|corner| corner + centre.to_vec2()).collect()
}

fn tile(canvas: &mut Canvas, corners: &[Point], hue: f64) {
    let sum = corners.iter().fold(Vec2::ZERO, |sum, corner| sum + corner.to_vec2());
    let presence = 1.4 - 0.72 * sum.length() / corners.len() as f64;
    if presence > 0.0 {
        let outline = polygon(corners.iter().copied());
        canvas.flat(&outline, canvas.hue(hue).faded(presence));
        canvas.trace(outline, FINE * 1.4, canvas.scheme.deep);
    }
}

fn fan(canvas: &mut Canvas, centre: Point, chance: &mut Chance) {
    let corners = around(centre, ring(6, 0.5));
    for side in 0..6 {
        let hue = (side % 2) as f64 * 0.6 + chance.random_range(0.0..0.4);
        tile(canvas, &[centre, corners[side], corners[(side + 1) % 6]], hue);
    }
}

fn cube(canvas: &mut Canvas, centre: Point) {
    let corners = around(centre, ring(6, 0.36));
    for (first, hue) in [(5, 0.0), (1, 0.5), (3, 1.0)] {
        tile(
            canvas,
            &[centre, corners[first], corners[(first + 1) % 6], corners[(first + 2) % 6]],
            hue,
        );
    }
    canvas.trace(regular(6, centre, 0.36), FINE, canvas.scheme.deep);
}

fn truchet(canvas: &mut Canvas, (column, row): (f64, f64), chance: &mut Chance) {
    const SIDE: f64 = 0.36;
    let centre = Point::new(column * SIDE, row * SIDE);
    let turn = if chance.random() { 0.0 } else { FRAC_PI_2 };
    for start in [turn, turn + PI] {
        let corner = centre - polar(SIDE / 2f64.sqrt(), start + PI / 4.0).to_vec2();
        let arc = Arc::new(corner, (SIDE / 2.0, SIDE / 2.0), start, FRAC_PI_2, 0.0);
        canvas.trace(arc, BOLD * 1.4, canvas.hue(centre.to_vec2().length() / 1.4));
    }
}

#[derive(Clone, Copy)]
enum Rhomb {
    Thin,
    Thick,
}

/// Halves of rhombs, each cut again and again into smaller ones.
fn penrose(canvas: &mut Canvas) {
    let rim = ring(10, 2.1);
    let wedge =
        |at: usize| (Rhomb::Thin, [Point::ZERO, rim[(at + at % 2) % 10], rim[at + 1 - at % 2]]);
    let mut halves: Vec<_> = (0..10).map(wedge).collect();
    for _ in 0..4 {
        halves = halves.into_iter().flat_map(cut).collect();
    }
    for (rhomb, [apex, left, right]) in halves {
        let opposite = left + (right - apex);
        if (apex.x, apex.y) < (opposite.x, opposite.y) {
            let hue = match rhomb {
                Rhomb::Thin => 0.0,
                Rhomb::Thick => 0.55 + 0.25 * apex.to_vec2().length(),
            };
            tile(canvas, &[apex, left, opposite, right], hue);
        }
    }
}

fn cut((rhomb, [a, b, c]): (Rhomb, [Point; 3])) -> Vec<(Rhomb, [Point; 3])> {
    let golden = |from: Point, to: Point| from.lerp(to, GOLDEN_RATIO.recip());
    match rhomb {
        Rhomb::Thin => {
            vec![(Rhomb::Thin, [c, golden(a, b), b]), (Rhomb::Thick, [golden(a, b), c, a])]
        }
        Rhomb::Thick => {
            let (q, r) = (golden(b, a), golden(b, c));
            vec![(Rhomb::Thick, [r, c, a]), (Rhomb::Thick, [q, r, b]), (Rhomb::Thin, [r, q, a])]
        }
    }
}
