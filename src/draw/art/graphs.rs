//! Motifs made of the graphs of functions.

use std::f64::consts::PI;

use kurbo::{Point, Rect, Vec2};

use super::canvas::{BOLD, Canvas, FINE, sample, share};
use crate::cards::art::Curve;
use crate::draw::{polygon, polyline};

const REACH: f64 = 1.7;

pub(super) fn graph(canvas: &mut Canvas, curves: &[Curve]) {
    let curves = &curves[..curves.len().min(3)];
    let origin = curves.first().map_or(Point::ZERO, |&curve| origin(curve));
    canvas.axes(origin);
    for (index, &curve) in curves.iter().enumerate() {
        let colour = canvas.hue([0.4, 1.0, 0.0][index]);
        for branch in branches(curve, origin) {
            let feet = [branch.last(), branch.first()].into_iter().flatten();
            let feet = feet.map(|end| Point::new(end.x, origin.y));
            canvas.flat(polygon(branch.iter().copied().chain(feet)), colour.faded(0.2));
            canvas.glow(polyline(branch), BOLD * 1.2, colour);
        }
    }
}

pub(super) fn tangents(canvas: &mut Canvas, curve: Curve) {
    let origin = origin(curve);
    for step in 0..25 {
        let x = 2.4 * share(step, 25) - 1.21 - origin.x;
        let touch = origin + Vec2::new(x, height(curve, x));
        let along = Vec2::new(1e-4, height(curve, x + 1e-4) - height(curve, x)).normalize() * 2.5;
        if along.is_finite() && touch.y.abs() < REACH {
            let colour = canvas.hue(share(step, 25)).faded(0.7);
            canvas.trace(polyline([touch - along, touch + along]), FINE * 1.2, colour);
        }
    }
    for branch in branches(curve, origin) {
        canvas.glow(polyline(branch), BOLD, canvas.hue(0.1));
    }
    canvas.spark(origin + Vec2::new(0.45, height(curve, 0.45)), 0.07);
}

pub(super) fn strips(canvas: &mut Canvas, curve: Curve, count: usize) {
    let origin = origin(curve);
    canvas.axes(origin);
    let width = 2.2 / count as f64;
    for strip in 0..count {
        let left = -1.1 + width * strip as f64;
        let top = origin.y + height(curve, left + width / 2.0 - origin.x).clamp(-3.0, 3.0);
        if top.is_finite() {
            let bar = Rect::new(left + width * 0.06, origin.y, left + width * 0.94, top).abs();
            canvas.facet(bar, canvas.hue(0.3 + 0.7 * share(strip, count)));
        }
    }
    for branch in branches(curve, origin) {
        canvas.glow(polyline(branch), BOLD * 0.8, canvas.hue(0.0));
    }
}

/// The stretches between the curve's gaps and jumps.
fn branches(curve: Curve, origin: Point) -> Vec<Vec<Point>> {
    let points =
        sample(340, -REACH, REACH, |x| Point::new(x, origin.y + height(curve, x - origin.x)));
    let joined =
        |a: &Point, b: &Point| (a.y - b.y).abs() < 0.28 && a.y.abs() < 2.0 && b.y.abs() < 2.0;
    points.chunk_by(joined).filter(|branch| branch.len() > 1).map(<[Point]>::to_vec).collect()
}

/// Where the axes cross, so that the telling part of the curve is in view.
fn origin(curve: Curve) -> Point {
    match curve {
        Curve::Root => Point::new(-0.9, -0.7),
        Curve::Logarithm => Point::new(-0.9, -0.1),
        Curve::Parabola => Point::new(0.0, -0.35),
        Curve::Arch | Curve::Absolute | Curve::Exponential | Curve::Decay | Curve::Logistic => {
            Point::new(0.0, -0.75)
        }
        _ => Point::ZERO,
    }
}

fn height(curve: Curve, x: f64) -> f64 {
    match curve {
        Curve::Line => 0.7 * x + 0.2,
        Curve::FallingLine => 0.25 - 0.8 * x,
        Curve::Parabola => 1.7 * x * x - 0.5,
        Curve::Arch => 1.6 - 1.3 * x * x,
        Curve::Cubic => 2.6 * x * (x * x - 0.72),
        Curve::Quartic => 4.2 * (x * x - 0.1) * (x * x - 0.9) + 0.1,
        Curve::Absolute => 1.4 * x.abs(),
        Curve::Root => 1.1 * x.sqrt(),
        Curve::Reciprocal => 0.16 / x,
        Curve::Exponential => 0.36 * (1.9 * x).exp(),
        Curve::Decay => 0.36 * (-1.7 * x).exp(),
        Curve::Logarithm => 0.55 * (2.6 * x).ln(),
        Curve::Logistic => 1.55 / (1.0 + (-5.0 * x).exp()),
        Curve::Sine => 0.72 * (PI * x).sin(),
        Curve::Cosine => 0.72 * (PI * x).cos(),
        Curve::Tangent => 0.3 * (PI * x).tan(),
        Curve::Damped => 0.33 * (-0.95 * x).exp() * (11.0 * x).cos(),
        Curve::SquareWave => {
            [1.0, 3.0, 5.0, 7.0].iter().map(|k| 0.8 * (k * 4.0 * x).sin() / k).sum()
        }
        Curve::Steps => 0.36 * (x * 2.4).floor() + 0.18,
    }
}
