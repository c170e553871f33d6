//! Motifs of ruler and compass.

use std::f64::consts::{PI, TAU};

use kurbo::{Affine, Circle, CircleSegment, Point, Triangle, Vec2};
use rand::RngExt;

use super::Chance;
use super::canvas::{
    BOLD, Canvas, FINE, MEDIUM, framed, framing, polar, regular, ring, share, sides,
};
use crate::cards::art::Centre;
use crate::draw::{polygon, polyline};

pub(super) fn cut_gem(canvas: &mut Canvas, count: usize) {
    let rim = ring(count, 1.0);
    let frame = framing(rim.iter().copied());
    canvas.halo(frame * regular(count, Point::ZERO, 1.0), BOLD, canvas.hue(0.5));
    let inset = |corner: Point| Point::ZERO.lerp(corner, 0.55);
    for (from, to) in sides(&rim) {
        let shade = 0.55 - 0.45 * (from.midpoint(to).to_vec2().atan2() - 2.2).cos();
        canvas.gem(frame * polygon([from, to, inset(to), inset(from)]), canvas.hue(shade));
    }
    canvas.gem(frame * regular(count, Point::ZERO, 0.55), canvas.hue(0.35));
}

pub(super) fn star(canvas: &mut Canvas, count: usize, step: usize) {
    let points = ring(count, 1.0);
    canvas.guide(Circle::new(Point::ZERO, 1.0));
    let chords: Vec<_> = (0..count).map(|at| [points[at], points[(at + step) % count]]).collect();
    for &[from, to] in &chords {
        canvas.flat(polygon([Point::ZERO, from, to]), canvas.hue(1.0).faded(0.35));
    }
    for (index, chord) in chords.into_iter().enumerate() {
        canvas.glow(
            polyline(chord),
            0.12 / (count as f64).sqrt(),
            canvas.hue(0.7 * share(index, count)),
        );
    }
    for point in points {
        canvas.spark(point, 0.035);
    }
}

pub(super) fn whirl(canvas: &mut Canvas, count: usize) {
    let mut corners = framed(ring(count, 1.0));
    let layers = count * count + 4;
    for layer in 0..layers {
        let colour = canvas.hue(1.0 - share(layer, layers));
        canvas.flat(polygon(corners.iter().copied()), colour.faded(0.1));
        canvas.trace(polygon(corners.iter().copied()), FINE * 1.5, colour);
        corners = sides(&corners).map(|(from, to)| from.lerp(to, 0.13)).collect();
    }
}

pub(super) fn flower(canvas: &mut Canvas, count: usize) {
    let circles: Vec<_> =
        ring(count, 0.51).into_iter().map(|centre| Circle::new(centre, 0.51)).collect();
    for &circle in &circles {
        canvas.flat(circle, canvas.hue(1.0).faded(1.3 / count as f64));
    }
    for (index, circle) in circles.into_iter().enumerate() {
        canvas.glow(circle, 0.09 / (count as f64).sqrt(), canvas.hue(share(index, count)));
    }
}

pub(super) fn triangle(canvas: &mut Canvas, centre: Centre) {
    let corners = match centre {
        Centre::Circumcircle => [1.9, 3.6, 5.7].map(|angle| polar(1.0, angle)),
        Centre::Incircle => [(-0.2, 1.0), (-1.1, -0.85), (1.15, -0.85)].map(Point::from),
        Centre::Medians => [(0.45, 1.0), (-1.15, -0.6), (1.0, -0.95)].map(Point::from),
    };
    let triangle = Triangle::new(corners[0], corners[1], corners[2]);
    let circle = match centre {
        Centre::Incircle => Some(triangle.inscribed_circle()),
        Centre::Circumcircle => Some(triangle.circumscribed_circle()),
        Centre::Medians => None,
    };
    let hub = circle.map_or(triangle.centroid(), |circle| circle.center);
    for (index, (from, to)) in sides(&corners).enumerate() {
        let cuts =
            if circle.is_some() { vec![from, to] } else { vec![from, from.midpoint(to), to] };
        for (half, edge) in cuts.windows(2).enumerate() {
            canvas.gem(
                polygon([hub, edge[0], edge[1]]),
                canvas.hue(share(2 * index + half, 5)).faded(0.75),
            );
        }
    }
    if let Some(circle) = circle {
        canvas.glow(circle, BOLD, canvas.hue(0.0));
    }
    canvas.spark(hub, 0.06);
}

pub(super) fn pythagoras(canvas: &mut Canvas, a: f64, b: f64) {
    let c = a.hypot(b);
    let corners = [Point::ZERO, Point::new(a * a / c, a * b / c), Point::new(c, 0.0)];
    let square = |(from, to): (Point, Point)| {
        let out = (to - from).turn_90();
        [from, to, to + out, from + out]
    };
    let squares: Vec<_> = sides(&corners).map(square).collect();
    let frame = framing(squares.iter().flatten().copied());
    for ((index, [p, q, r, s]), side) in squares.into_iter().enumerate().zip([a, b, c]) {
        canvas.gem(frame * polygon([p, q, r, s]), canvas.hue(share(index, 3)));
        for t in (1..side.ceil() as u32).map(|line| f64::from(line) / side) {
            for rule in [[p.lerp(q, t), s.lerp(r, t)], [p.lerp(s, t), q.lerp(r, t)]] {
                canvas.trace(frame * polyline(rule), FINE * 0.8, canvas.scheme.deep.faded(0.6));
            }
        }
    }
    canvas.glow(frame * polygon(corners), MEDIUM, canvas.scheme.shine);
}

pub(super) fn unit_circle(canvas: &mut Canvas, angle: f64) {
    let point = polar(0.95, angle);
    let foot = Point::new(point.x, 0.0);
    canvas.axes(Point::ZERO);
    canvas.flat(CircleSegment::new(Point::ZERO, 0.95, 0.0, 0.0, angle), canvas.hue(1.0).faded(0.3));
    canvas.gem(CircleSegment::new(Point::ZERO, 0.34, 0.0, 0.0, angle), canvas.hue(0.6));
    canvas.glow(Circle::new(Point::ZERO, 0.95), MEDIUM * 1.3, canvas.hue(0.5));
    for (leg, hue) in
        [([Point::ZERO, foot], 1.0), ([foot, point], 0.5), ([Point::ZERO, point], 0.0)]
    {
        canvas.glow(polyline(leg), BOLD, canvas.hue(hue));
    }
    canvas.spark(point, 0.07);
}

pub(super) fn parallels(canvas: &mut Canvas, count: usize) {
    const SLANT: f64 = 1.05;
    let spread = 0.35 + 0.12 * count as f64;
    for line in 0..count {
        let crossing = polar(spread * (2.0 * share(line, count) - 1.0), SLANT);
        for start in [0.0, PI] {
            let mark = CircleSegment::new(crossing, 0.2 + 0.4 / count as f64, 0.0, start, SLANT);
            canvas.facet(mark, canvas.hue(1.0));
        }
        let reach = Vec2::new(2.5, 0.0);
        canvas.glow(polyline([crossing - reach, crossing + reach]), BOLD, canvas.hue(0.5));
    }
    canvas.glow(polyline([polar(-2.5, SLANT), polar(2.5, SLANT)]), BOLD, canvas.hue(0.0));
}

/// Rings of petals, with a symmetry and sizes of their own for each card.
pub(super) fn sigil(canvas: &mut Canvas, chance: &mut Chance) {
    let count = chance.random_range(3..10);
    for (layer, reach) in [1.05, 0.8, 0.5].into_iter().enumerate() {
        let (waist, girth) =
            (reach * chance.random_range(0.4..0.8), chance.random_range(0.08..0.24));
        let petal = polygon([(0.0, reach * 0.2), (girth, waist), (0.0, reach), (-girth, waist)]);
        for at in 0..count {
            let turn = TAU * (f64::from(at) + layer as f64 / 2.0) / f64::from(count);
            canvas.gem(Affine::rotate(turn) * &petal, canvas.hue(1.0 - share(layer, 3)));
        }
    }
    canvas.spark(Point::ZERO, 0.07);
}
