//! A triangle, true to its sides, with labels on sides, angles and corners.

use kurbo::{Affine, Point, Rect, Size, Vec2};

use super::Lettering;
use crate::draw::{Drawing, Pen, polygon, polyline, spoken};
use crate::locale::{Language, tr};

pub(super) struct Triangle<'a> {
    pub(super) sides: [f64; 3],
    pub(super) side_labels: &'a [String; 3],
    pub(super) angle_labels: &'a [String; 3],
    pub(super) corner_labels: &'a [String; 3],
}

impl Triangle<'_> {
    pub(super) fn draw(&self, lettering: Lettering, room: Size) -> Drawing {
        let shape = self.corners();
        let extent = shape.iter().fold(Rect::ZERO, |extent, corner| extent.union_pt(*corner));
        let at =
            |scale| self.labelled(shape.map(|corner| Affine::scale(scale) * corner), lettering);
        // The labels keep their size, so the room that they take is measured and then left free.
        let fitting = |room: Size| (room.width / extent.width()).min(room.height / extent.height());
        let labels = at(fitting(room)).size - extent.size() * fitting(room);
        at(fitting(room - labels).max(0.4 * fitting(room)))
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

    fn labelled(&self, corners: [Point; 3], lettering: Lettering) -> Drawing {
        let Lettering { size, inks, .. } = lettering;
        let mut ink = Drawing::default();
        ink.fill(polygon(corners), inks.accent.faded(0.12));
        let mut labels = Vec::new();
        for (at, corner) in corners.into_iter().enumerate() {
            let ends = [1, 2].map(|step| corners[(at + step) % 3]);
            let arms = ends.map(|end| (end - corner).normalize());
            let inwards = (arms[0] + arms[1]).normalize();
            let shorter = ends[0].distance(corner).min(ends[1].distance(corner));
            let radius = (1.2 * size).min(0.35 * shorter);
            let pen = Pen::new(0.08 * size, inks.accent);
            let angle = lettering.sized(0.9 * size).label(&self.angle_labels[at]);
            if self.right_angle() == Some(at) {
                let [one, other] = arms.map(|arm| arm * 0.65 * radius);
                ink.stroke(polyline([corner + one, corner + one + other, corner + other]), pen);
            } else if angle.size.width > 0.0 {
                let sweep = arms[0].cross(arms[1]).atan2(arms[0].dot(arms[1]));
                ink.stroke(
                    kurbo::Arc::new(corner, (radius, radius), arms[0].atan2(), sweep, 0.0),
                    pen,
                );
            }
            // Far enough into the angle to clear both arms, but not out of the triangle.
            let clear = arms.map(|arm| reach(&angle, arm.turn_90()) / arm.cross(inwards).abs());
            let depth = clear[0].max(clear[1]).min(0.55 * shorter);
            let depth = depth.max(radius + reach(&angle, inwards));
            labels.push((corner + inwards * depth, angle));

            let name = lettering.label(&self.corner_labels[at]);
            labels.push((corner - inwards * (reach(&name, inwards) + 0.15 * size), name));

            let side = lettering.label(&self.side_labels[at]);
            let middle = ends[0].midpoint(ends[1]);
            let normal = (ends[1] - ends[0]).normalize().turn_90();
            let outwards = normal * normal.dot(middle - corner).signum();
            labels.push((middle + outwards * (reach(&side, outwards) + 0.2 * size), side));
        }
        ink.stroke(polygon(corners), Pen::new(0.11 * size, inks.text));

        let outline = Rect::from_points(corners[0], corners[1]).union_pt(corners[2]);
        let mut extent = outline.inflate(0.1 * size, 0.1 * size);
        for (centre, label) in labels.into_iter().filter(|(_, label)| label.size.width > 0.0) {
            extent = extent.union(Rect::from_center_size(centre, label.size));
            ink.place_centred(label, centre);
        }
        let mut drawing = Drawing::new(extent.size());
        drawing.place(ink, (-extent.x0, -extent.y0));
        drawing
    }
}

/// How far a label reaches from its centre in this direction.
fn reach(label: &Drawing, direction: Vec2) -> f64 {
    (label.size.width * direction.x.abs() + label.size.height * direction.y.abs()) / 2.0
}
