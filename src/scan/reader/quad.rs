//! The four corners of what may be a marker.

use std::array;
use std::f64::consts::FRAC_PI_2;

use image::GrayImage;
use kurbo::{Line, Point, Vec2};

use super::shades::light;
use crate::scan::Marker;

const CELLS: f64 = Marker::CELLS as f64;
/// In pixels: below this, cells cannot be told apart.
const SHORTEST_SIDE: f64 = 8.0;

/// Clockwise on the screen.
#[derive(Debug, Clone, Copy)]
pub(super) struct Quad(pub(super) [Point; 4]);

impl Quad {
    /// The largest quadrilateral on the corners of a convex hull, if it fills most of that.
    pub(super) fn within(hull: &[Point]) -> Option<Self> {
        let count = hull.len();
        let mut picks: [usize; 4] = array::from_fn(|corner| corner * count / 4);
        for corner in (0..4).cycle().take(12) {
            let (before, after) = (picks[(corner + 3) % 4], picks[(corner + 1) % 4]);
            let (from, chord) = (*hull.get(before)?, hull[after] - hull[before]);
            let height = |index: &usize| (hull[*index] - from).cross(chord);
            picks[corner] = (0..count).max_by(|a, b| height(a).total_cmp(&height(b)))?;
        }
        let quad = Self(picks.map(|index| hull[index]));
        (quad.is_plausible() && area(&quad.0) > 0.72 * area(hull)).then_some(quad)
    }

    pub(super) fn centre(&self) -> Point {
        self.0[0].midpoint(self.0[2]).midpoint(self.0[1].midpoint(self.0[3]))
    }

    pub(super) fn contains(&self, point: Point) -> bool {
        (0..4).all(|side| self.side(side).cross(point - self.0[side]) > 0.0)
    }

    /// From a copy of the picture that is `scale` times smaller, to the picture.
    pub(super) fn enlarged(self, scale: f64) -> Self {
        let enlarged = |at: f64| (at + 0.5) * scale - 0.5;
        Self(self.0.map(|corner| Point::new(enlarged(corner.x), enlarged(corner.y))))
    }

    /// Starting at the top left corner, and the angle by which it leans from there.
    pub(super) fn upright(mut self) -> (Self, f64) {
        // Tilting a card shears its two axes against each other, so their mean keeps its angle.
        let across = (self.side(0) - self.side(2)).normalize();
        let down = (self.side(1) - self.side(3)).normalize();
        let angle = (across - down.turn_90()).atan2();
        let quarters = (angle / FRAC_PI_2).round();
        self.0.rotate_right(quarters.rem_euclid(4.0) as usize);
        (self, angle - quarters * FRAC_PI_2)
    }

    /// Maps a place on the marker, in cells from its first corner, to the picture, in perspective.
    pub(super) fn projection(&self) -> impl Fn(f64, f64) -> Point + use<> {
        let [a, b, c, d] = self.0.map(Point::to_vec2);
        let (skew, right, down) = (a - b + c - d, b - c, d - c);
        let (g, h) = (skew.cross(down) / right.cross(down), right.cross(skew) / right.cross(down));
        let (across, along) = (b * (1.0 + g) - a, d * (1.0 + h) - a);
        move |x, y| {
            let (u, v) = (x * (1.0 / CELLS), y * (1.0 / CELLS));
            ((a + across * u + along * v) / (1.0 + g * u + h * v)).to_point()
        }
    }

    /// With each side moved to where dark turns into light, at most `reach` cells away.
    pub(super) fn snapped(&self, picture: &GrayImage, reach: f64) -> Option<Self> {
        let edge = |side| self.edge(side, picture, reach);
        let edges = [edge(0)?, edge(1)?, edge(2)?, edge(3)?];
        let corner = |side: usize| edges[(side + 3) % 4].crossing_point(edges[side]);
        Some(Self([corner(0)?, corner(1)?, corner(2)?, corner(3)?])).filter(Self::is_plausible)
    }

    fn edge(&self, side: usize, picture: &GrayImage, reach: f64) -> Option<Line> {
        const PLACES: [f64; 8] = [0.12, 0.23, 0.34, 0.45, 0.55, 0.66, 0.77, 0.88];
        const STEPS: usize = 9;
        let outwards = (self.side((side + 3) % 4) - self.side((side + 1) % 4)) / (2.0 * CELLS);
        let step = outwards * (2.0 * reach / (STEPS - 1) as f64);
        let at = |place: f64, steps: f64| self.0[side] + self.side(side) * place + step * steps;
        // A straight line through the rises in light, each weighed by its square.
        let [mut total, mut x, mut y, mut xx, mut xy] = [0.0; 5];
        for place in PLACES {
            let offset = |index: usize| index as f64 - (STEPS / 2) as f64;
            let lights: [f64; STEPS] =
                array::from_fn(|index| light(picture, at(place, offset(index))));
            for index in 1..STEPS - 1 {
                let weight = (lights[index + 1] - lights[index - 1]).max(0.0).powi(2);
                total += weight;
                x += weight * place;
                y += weight * offset(index);
                xx += weight * place * place;
                xy += weight * place * offset(index);
            }
        }
        let slope = (total * xy - x * y) / (total * xx - x * x);
        let start = (y - slope * x) / total;
        start.is_finite().then(|| Line::new(at(0.0, start), at(1.0, start + slope)))
    }

    fn side(&self, side: usize) -> Vec2 {
        self.0[(side + 1) % 4] - self.0[side]
    }

    /// Whether a square can look like this from the front of a room.
    fn is_plausible(&self) -> bool {
        let lengths: [f64; 4] = array::from_fn(|side| self.side(side).hypot2().sqrt());
        (0..4).all(|side| {
            let (next, opposite) = ((side + 1) % 4, (side + 2) % 4);
            lengths[side] >= SHORTEST_SIDE.max(0.35 * lengths[next]).max(0.55 * lengths[opposite])
                && self.side(side).cross(self.side(next)) > 0.6 * lengths[side] * lengths[next]
        })
    }
}

fn area(corners: &[Point]) -> f64 {
    let fan = corners.windows(2).map(|pair| (pair[0] - corners[0]).cross(pair[1] - corners[0]));
    fan.sum::<f64>() / 2.0
}
