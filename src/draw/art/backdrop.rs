//! What lies behind a motif.

use std::f64::consts::TAU;

use kurbo::{Circle, Point, Rect};
use rand::RngExt;

use super::Chance;
use super::canvas::{Canvas, FINE, polar, sample};
use crate::cards::art::Backdrop;
use crate::draw::{Paint, polygon, polyline};

/// Further than any picture reaches.
const FAR: f64 = 2.4;

pub(super) fn paint(canvas: &mut Canvas, backdrop: Backdrop, chance: &mut Chance) {
    let sky = Paint::radial((0.0, 0.1), 1.9, [canvas.scheme.haze, canvas.scheme.deep]);
    canvas.drawing.fill(Rect::new(-FAR, -FAR, FAR, FAR), sky);
    match backdrop {
        Backdrop::Glow => blurs(canvas, chance),
        Backdrop::Rays => rays(canvas),
        Backdrop::Grid => grid(canvas),
        Backdrop::Stars => stars(canvas, chance),
        Backdrop::Rings => rings(canvas),
        Backdrop::Horizon => horizon(canvas),
        Backdrop::Waves => waves(canvas, chance),
        Backdrop::Peaks => peaks(canvas, chance),
        Backdrop::Digits => digits(canvas, chance),
    }
}

fn anywhere(chance: &mut Chance) -> Point {
    Point::new(chance.random_range(-1.6..1.6), chance.random_range(-1.25..1.25))
}

fn blurs(canvas: &mut Canvas, chance: &mut Chance) {
    for _ in 0..16 {
        let colour = canvas.hue(chance.random()).faded(chance.random_range(0.04..0.12));
        canvas.flat(Circle::new(anywhere(chance), chance.random_range(0.06..0.34)), colour);
    }
}

fn rays(canvas: &mut Canvas) {
    for ray in 0..18 {
        let edges = [0.0, 0.45].map(|part| polar(FAR, TAU * (f64::from(ray) + part) / 18.0));
        canvas.flat(polygon([Point::ZERO, edges[0], edges[1]]), canvas.hue(0.5).faded(0.1));
    }
}

fn grid(canvas: &mut Canvas) {
    for step in -8..=8 {
        let at = f64::from(step) * 0.25;
        let colour = canvas.hue(0.3).faded(if step % 4 == 0 { 0.26 } else { 0.13 });
        canvas.trace(polyline([(at, -FAR), (at, FAR)]), FINE, colour);
        canvas.trace(polyline([(-FAR, at), (FAR, at)]), FINE, colour);
    }
}

fn stars(canvas: &mut Canvas, chance: &mut Chance) {
    for _ in 0..3 {
        canvas.aura(anywhere(chance), 1.0, canvas.hue(chance.random()).faded(0.22));
    }
    for _ in 0..80 {
        let star = Circle::new(anywhere(chance), 0.006 + 0.018 * chance.random::<f64>().powi(4));
        canvas.flat(star, canvas.scheme.shine.faded(chance.random_range(0.35..0.95)));
    }
}

fn rings(canvas: &mut Canvas) {
    for step in 1..10 {
        let step = f64::from(step);
        canvas.trace(
            Circle::new(Point::ZERO, 0.23 * step),
            0.012 * step,
            canvas.hue(0.6).faded(0.12),
        );
    }
}

fn horizon(canvas: &mut Canvas) {
    const LEVEL: f64 = -0.5;
    canvas.aura((0.0, LEVEL), 1.4, canvas.hue(1.0).faded(0.4));
    canvas.flat(Rect::new(-FAR, -FAR, FAR, LEVEL), canvas.scheme.deep.faded(0.85));
    let colour = canvas.hue(1.0).faded(0.45);
    for step in (-12..=12).map(f64::from) {
        canvas.trace(polyline([(step * 0.15, LEVEL), (step * 0.7, -1.5)]), FINE, colour);
    }
    for step in (0..7).map(f64::from) {
        let level = LEVEL - 0.025 * step * step;
        canvas.trace(polyline([(-FAR, level), (FAR, level)]), FINE, colour);
    }
}

fn waves(canvas: &mut Canvas, chance: &mut Chance) {
    for layer in (0..6).map(f64::from) {
        let phase = chance.random_range(0.0..TAU);
        let height = |x: f64| 0.75 - 0.35 * layer + 0.11 * (x * 3.0 + phase).sin();
        ridge(canvas, sample(60, -FAR, FAR, |x| Point::new(x, height(x))), 0.17);
    }
}

fn peaks(canvas: &mut Canvas, chance: &mut Chance) {
    for layer in (0..3).map(f64::from) {
        let crest = (-8..=8).map(|step| {
            let rise = if step % 2 == 0 { 0.0 } else { chance.random_range(0.12..0.6) };
            Point::new(f64::from(step) * 0.3 + 0.17 * layer, rise - 0.4 - 0.33 * layer)
        });
        ridge(canvas, crest.collect(), 0.45);
    }
}

fn ridge(canvas: &mut Canvas, crest: Vec<Point>, shade: f64) {
    let foot = [Point::new(FAR, -FAR), Point::new(-FAR, -FAR)];
    canvas.flat(polygon(crest.iter().copied().chain(foot)), canvas.scheme.deep.faded(shade));
    canvas.trace(polyline(crest), FINE, canvas.hue(0.5).faded(0.25));
}

fn digits(canvas: &mut Canvas, chance: &mut Chance) {
    for column in (-7..=7).map(f64::from) {
        let head = chance.random_range(-1.3..0.4);
        for row in (0..7).map(f64::from) {
            let place = Point::new(column * 0.22, head + row * 0.22);
            let colour = canvas.hue(0.5).faded(0.3 - 0.04 * row);
            canvas.number(chance.random_range(0..10), place, 0.2, colour);
        }
    }
}
