//! A triangle, true to its sides, with labels on sides, angles and corners.

use kurbo::{Point, Size};

use super::plane::Scene;
use super::{Lettering, Mark, Sketched};
use crate::draw::{polygon, spoken};
use crate::locale::{Language, tr};

pub(super) struct Triangle<'a> {
    pub(super) sides: [f64; 3],
    pub(super) side_labels: &'a [String; 3],
    pub(super) angle_labels: &'a [String; 3],
    pub(super) corner_labels: &'a [String; 3],
}

impl Triangle<'_> {
    pub(super) fn draw(&self, lettering: Lettering, room: Size) -> Sketched {
        let corners = self.corners().map(|corner| vec![corner.x, -corner.y]);
        let mut marks = vec![Mark::Polygon(corners.to_vec())];
        for at in 0..3 {
            let [corner, next, last] = [0, 1, 2].map(|step| corners[(at + step) % 3].clone());
            let (angle, label) =
                (vec![next.clone(), corner.clone(), last.clone()], &self.angle_labels[at]);
            if self.right_angle() == Some(at) {
                marks.push(Mark::Right(angle));
                let inside = (0..2).map(|way| 0.7 * corner[way] + 0.15 * (next[way] + last[way]));
                marks.push(Mark::Text(vec![inside.collect()], label.clone()));
            } else if !label.is_empty() {
                marks.push(Mark::Angle(angle, label.clone()));
            }
            marks.push(Mark::Length(vec![next, last], self.side_labels[at].clone()));
            marks.push(Mark::Text(vec![corner], self.corner_labels[at].clone()));
        }
        Scene::flat(&marks).draw(lettering, room, |sketch, view| {
            sketch.tint_body(polygon(corners.iter().map(|corner| view.at(corner))));
        })
    }

    pub(super) fn described(&self, language: Language) -> String {
        let mut parts = vec![tr!(language, "draw-say-triangle")];
        for corner in 0..3 {
            let name = match &self.corner_labels[corner] {
                name if name.is_empty() => ["A", "B", "C"][corner].to_owned(),
                name => spoken(name, language),
            };
            if self.right_angle() == Some(corner) {
                parts.push(tr!(language, "draw-say-right-angle", corner = &name));
            }
            let [angle, side] =
                [self.angle_labels, self.side_labels].map(|all| spoken(&all[corner], language));
            if !angle.is_empty() {
                parts.push(tr!(language, "draw-say-angle", corner = &name, label = angle));
            }
            if !side.is_empty() {
                parts.push(tr!(language, "draw-say-side", corner = &name, label = side));
            }
        }
        parts.join(" ")
    }

    /// With the longest as 1. Lengths that make no triangle give an equilateral one.
    fn lengths(&self) -> [f64; 3] {
        let longest = self.sides.into_iter().fold(0.0, f64::max);
        let lengths = self.sides.map(|side| side / longest);
        if lengths.iter().sum::<f64>() > 2.0 + 1e-9 { lengths } else { [1.0; 3] }
    }

    fn right_angle(&self) -> Option<usize> {
        let squares = self.lengths().map(|length| length * length);
        (0..3).find(|&at| (squares.iter().sum::<f64>() - 2.0 * squares[at]).abs() < 1e-4)
    }

    /// It stands on its longest side, or with a right angle on its longer leg.
    fn corners(&self) -> [Point; 3] {
        let lengths = self.lengths();
        let bases = (0..3).filter(|side| self.right_angle() != Some(*side));
        let apex = bases.max_by(|a, b| lengths[*a].total_cmp(&lengths[*b])).unwrap_or(2);
        let (left, right) = ((apex + 1) % 3, (apex + 2) % 3);
        let (base, rising, falling) = (lengths[apex], lengths[right], lengths[left]);
        let across = (base * base + rising * rising - falling * falling) / (2.0 * base);
        let mut corners = [Point::ZERO; 3];
        corners[right] = Point::new(base, 0.0);
        corners[apex] = Point::new(across, -(rising * rising - across * across).max(1e-6).sqrt());
        corners
    }
}
