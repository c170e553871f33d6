//! Figures that show a theorem of plane or solid geometry.

use std::f64::consts::PI;

use kurbo::{Affine, CircleSegment, Point, Rect, Vec2};

use super::canvas::{BOLD, Canvas, FINE, MEDIUM, polar, ring, sample, share, sides};
use crate::cards::art::Theorem;
use crate::draw::{polygon, polyline};

pub(super) fn theorem(canvas: &mut Canvas, theorem: Theorem) {
    match theorem {
        Theorem::Thales => thales(canvas),
        Theorem::AngleSum => angle_sum(canvas),
        Theorem::Shear => shear(canvas),
        Theorem::Kite => kite(canvas),
        Theorem::CubeNet => cube_net(canvas),
        Theorem::CubeCut => cube_cut(canvas),
    }
}

fn thales(canvas: &mut Canvas) {
    let lower = Affine::translate((0.0, -0.55));
    let on_arc = |angle| lower * polar(1.15, angle);
    let (left, right) = (on_arc(PI), on_arc(0.0));
    for angle in [0.45, 0.95, 1.5, 2.7] {
        canvas.trace(polyline([left, on_arc(angle), right]), FINE * 1.5, canvas.hue(1.0));
    }
    let tip = on_arc(2.05);
    canvas.gem(polygon([left, tip, right]), canvas.hue(0.5).faded(0.8));
    let [one, other] = [left, right].map(|end| (end - tip).normalize() * 0.3);
    canvas.gem(polygon([tip, tip + one, tip + one + other, tip + other]), canvas.hue(1.0));
    canvas.glow(polygon(sample(48, 0.0, PI, on_arc)), BOLD * 0.8, canvas.hue(0.1));
    canvas.spark(tip, 0.07);
}

/// The two lower angles stand again beside the top one, and make a straight line with it.
fn angle_sum(canvas: &mut Canvas) {
    let [left, right, tip] = [(-1.1, -0.85), (1.1, -0.85), (-0.2, 0.7)].map(Point::from);
    let (at_left, at_right) = ((tip - left).atan2(), PI - (tip - right).atan2());
    canvas.flat(polygon([left, right, tip]), canvas.hue(0.5).faded(0.2));
    let angles = [
        (left, 0.0, at_left, 0.0),
        (tip, PI, at_left, 0.0),
        (tip, PI + at_left, PI - at_left - at_right, 0.5),
        (tip, -at_right, at_right, 1.0),
        (right, PI - at_right, at_right, 1.0),
    ];
    for (corner, start, sweep, hue) in angles {
        canvas.gem(CircleSegment::new(corner, 0.55, 0.0, start, sweep), canvas.hue(hue));
    }
    canvas.glow(polygon([left, right, tip]), MEDIUM * 1.2, canvas.hue(0.3));
    canvas.glow(polyline([(-2.0, tip.y), (2.0, tip.y)]), MEDIUM, canvas.hue(0.3));
}

fn shear(canvas: &mut Canvas) {
    for y in [0.8, -0.8] {
        canvas.glow(polyline([(-2.0, y), (2.0, y)]), MEDIUM, canvas.hue(0.3));
    }
    for (x, hue) in [(-1.05, 0.5), (1.05, 0.0), (0.0, 1.0)] {
        canvas.gem(polygon([(-0.55, -0.8), (0.55, -0.8), (x, 0.8)]), canvas.hue(hue).faded(0.7));
        canvas.spark((x, 0.8), 0.06);
    }
}

fn kite(canvas: &mut Canvas) {
    let place = Affine::translate((0.3, 0.38)) * Affine::rotate(-0.6);
    let corners = [(0.0, 0.65), (0.68, 0.0), (0.0, -1.15), (-0.68, 0.0)];
    let corners = corners.map(|corner| place * Point::from(corner));
    let tail =
        sample(40, 0.0, 1.0, |t| corners[2] + Vec2::new(-t, 0.18 * (7.0 * t).sin() - 0.3 * t));
    canvas.ribbon(&tail, MEDIUM);
    canvas.halo(polygon(corners), BOLD, canvas.hue(0.5));
    for (index, (from, to)) in sides(&corners).enumerate() {
        let hue = [0.0, 1.0, 0.35, 0.75][index];
        canvas.gem(polygon([place * Point::ZERO, from, to]), canvas.hue(hue));
    }
}

fn cube_net(canvas: &mut Canvas) {
    let faces = [(-1.5, 0.0), (-0.5, 0.0), (-0.5, 1.0), (-0.5, -1.0), (0.5, 0.0), (1.5, 0.0)];
    for (index, centre) in faces.into_iter().enumerate() {
        let face =
            Affine::scale(0.58).transform_rect_bbox(Rect::from_center_size(centre, (1.0, 1.0)));
        canvas.halo(face, MEDIUM, canvas.hue(0.5));
        canvas.gem(face, canvas.hue(share(index, faces.len())));
    }
}

/// Seen along a diagonal, a cube is a hexagon, and the cut joins the middles of its outer edges.
fn cube_cut(canvas: &mut Canvas) {
    let rim = ring(6, 1.05);
    for face in 0..3 {
        let corners = [0, 1, 2].map(|step| rim[(2 * face + 1 + step) % 6]);
        let colour = canvas.hue(0.2 * face as f64).mix(canvas.scheme.deep, 0.3 + 0.2 * face as f64);
        canvas.gem(polygon(corners.into_iter().chain([Point::ZERO])), colour);
    }
    let cut = polygon(sides(&rim).map(|(from, to)| from.midpoint(to)));
    canvas.facet(&cut, canvas.hue(1.0).faded(0.6));
    canvas.glow(cut, BOLD * 0.8, canvas.hue(1.0));
}
