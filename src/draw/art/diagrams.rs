//! Networks, vectors, sets, chance and statistics.

use kurbo::{Affine, Circle, Point, Rect, Vec2};
use rand::RngExt;

use super::Chance;
use super::canvas::{BOLD, Canvas, FINE, MEDIUM, framed, ring, sample, share};
use super::curves::walk;
use crate::cards::art::Flow;
use crate::draw::{polygon, polyline};

pub(super) fn complete_graph(canvas: &mut Canvas, count: usize) {
    let nodes = ring(count, 0.93);
    for (a, b) in (0..count).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let colour = canvas.hue(nodes[a].distance(nodes[b]) / 1.86);
        canvas.glow(polyline([nodes[a], nodes[b]]), 0.2 / count as f64, colour);
    }
    for node in nodes {
        canvas.ball(node, 0.05 + 0.45 / count as f64, canvas.hue(0.2));
    }
}

pub(super) fn branches(canvas: &mut Canvas, fork: usize, depth: u32) {
    let depth = depth.min(64usize.ilog(fork));
    let node = |level: u32, index: usize| {
        let x = (2 * index + 1) as f64 / fork.pow(level) as f64 - 1.0;
        Point::new(1.25 * x, 0.85 - 1.72 * f64::from(level) / f64::from(depth))
    };
    for level in (0..=depth).rev() {
        let colour = canvas.hue(f64::from(level) / f64::from(depth));
        let radius = (0.95 / fork.pow(level) as f64).min(0.15);
        for index in 0..fork.pow(level) {
            for child in (index * fork..(index + 1) * fork).filter(|_| level < depth) {
                let limb = polyline([node(level, index), node(level + 1, child)]);
                canvas.glow(limb, (radius * 0.3).max(FINE), colour);
            }
            canvas.ball(node(level, index), radius, colour);
        }
    }
}

pub(super) fn vectors(canvas: &mut Canvas, steps: &[(i8, i8)]) {
    let stops = framed(walk(steps.iter().take(6).map(|&(x, y)| Vec2::new(x.into(), y.into()))));
    let stops: Vec<Point> = stops.into_iter().map(|stop| Affine::scale(0.9) * stop).collect();
    canvas.axes(stops[0]);
    if let [first, _, .., last] = *stops {
        canvas.flat(polygon(stops.iter().copied()), canvas.hue(1.0).faded(0.25));
        canvas.arrow(first, last, BOLD * 1.5, canvas.hue(0.0));
    }
    for (index, ends) in stops.windows(2).enumerate() {
        canvas.arrow(
            ends[0],
            ends[1],
            BOLD * 1.5,
            canvas.hue(0.5 + 0.5 * share(index, stops.len() - 1)),
        );
    }
    canvas.spark(stops[0], 0.07);
}

pub(super) fn field(canvas: &mut Canvas, flow: Flow) {
    for circle in 1..=5 {
        for at in ring(6 * circle, 0.31 * circle as f64) {
            let out = at.to_vec2();
            let along = match flow {
                Flow::Swirl => out.turn_90() - out * 0.3,
                Flow::Source => out,
                Flow::Sink => -out,
                Flow::Saddle => Vec2::new(out.x, -out.y),
            };
            let half = along.normalize() * 0.125;
            canvas.arrow(at - half, at + half, MEDIUM, canvas.hue(share(circle - 1, 4)));
        }
    }
    canvas.spark(Point::ZERO, 0.08);
}

pub(super) fn bell(canvas: &mut Canvas) {
    let height = |x: f64| 1.75 * (-x * x * 2.6).exp() - 0.85;
    for x in (-6..=6).map(|bar| f64::from(bar) * 0.18) {
        canvas.facet(Rect::new(x - 0.078, -0.87, x + 0.078, height(x)), canvas.hue(0.3 + x.abs()));
    }
    let curve = sample(100, -1.7, 1.7, |x| Point::new(x, height(x)));
    canvas.glow(polyline(curve), BOLD, canvas.hue(0.0));
}

pub(super) fn bars(canvas: &mut Canvas, heights: &[u8]) {
    let heights = &heights[..heights.len().min(12)];
    let tallest = f64::from(heights.iter().copied().max().unwrap_or(1).max(1));
    let width = 2.2 / heights.len() as f64;
    for (index, &height) in heights.iter().enumerate() {
        let (left, top) = (-1.12 + width * index as f64, -0.88 + 1.7 * f64::from(height) / tallest);
        let (right, depth) = (left + width * 0.7, Vec2::new(0.22, 0.16) * width.min(0.6));
        let colour = canvas.hue(0.2 + 0.8 * share(index, heights.len()));
        let back = |x: f64, y: f64| Point::new(x, y) + depth;
        let flanks = [
            (left, top).into(),
            back(left, top),
            back(right, top),
            back(right, -0.9),
            (right, -0.9).into(),
        ];
        canvas.gem(polygon(flanks), colour.mix(canvas.scheme.deep, 0.35));
        canvas.gem(Rect::new(left, -0.9, right, top), colour);
    }
}

pub(super) fn scatter(canvas: &mut Canvas, correlation: f64, chance: &mut Chance) {
    canvas.axes(Point::new(-1.1, -0.95));
    for _ in 0..46 {
        let x: f64 = chance.random_range(-1.0..1.0);
        let noise = (1.0 - correlation * correlation).sqrt() * chance.random_range(-1.0..1.0);
        let place = (1.05 * x, 0.72 * (correlation * x + noise));
        canvas.ball(place, chance.random_range(0.045..0.085), canvas.hue(0.65 + 0.35 * x));
    }
    let end = Vec2::new(1.05, 0.72 * correlation) * 2.0;
    canvas.glow(polyline([Point::ZERO - end, Point::ZERO + end]), MEDIUM * 1.3, canvas.hue(0.0));
}

pub(super) fn dice(canvas: &mut Canvas, faces: &[u8]) {
    let throws: &[(f64, f64, f64, f64)] = match faces.len() {
        0 | 1 => &[(0.0, 0.0, 0.72, 0.25)],
        2 => &[(-0.55, 0.25, 0.5, 0.3), (0.58, -0.28, 0.5, -0.35)],
        _ => &[(0.0, 0.5, 0.4, 0.6), (-0.65, -0.42, 0.42, 0.2), (0.62, -0.4, 0.44, -0.3)],
    };
    for (index, (&face, &(x, y, half, turn))) in faces.iter().zip(throws).enumerate() {
        let mut die = Canvas::new(canvas.scheme);
        let body = Rect::new(-1.0, -1.0, 1.0, 1.0).to_rounded_rect(0.3);
        let colour = die.hue(0.25 + 0.35 * index as f64);
        die.halo(body, 0.12, colour);
        die.flat(body + Vec2::new(0.1, -0.12), colour.darker(0.5));
        die.gem(body, colour);
        for (column, row) in pips(face) {
            die.drawing.fill(Circle::new((0.52 * column, 0.52 * row), 0.19), die.scheme.on_area());
        }
        let place = Affine::translate((x, y)) * Affine::rotate(turn) * Affine::scale(half);
        canvas.drawing.place_with(die.drawing, place);
    }
}

fn pips(face: u8) -> impl Iterator<Item = (f64, f64)> {
    let face = face.clamp(1, 6);
    let pairs = [(1.0, 1.0), (1.0, -1.0), (1.0, 0.0)].into_iter().take((face / 2).into());
    pairs.flat_map(|(x, y)| [(x, y), (-x, -y)]).chain((face % 2 == 1).then_some((0.0, 0.0)))
}

pub(super) fn venn(canvas: &mut Canvas, sets: usize) {
    let (turn, radius) = if sets == 2 { (std::f64::consts::FRAC_PI_2, 0.76) } else { (0.0, 0.63) };
    let centres = ring(sets, 0.4).into_iter().map(|centre| Affine::rotate(turn) * centre);
    let circles: Vec<_> = centres.map(|centre| Circle::new(centre, radius)).collect();
    for (index, &circle) in circles.iter().enumerate() {
        canvas.flat(circle, canvas.hue(share(index, sets)).faded(0.42));
    }
    for (index, circle) in circles.into_iter().enumerate() {
        canvas.glow(circle, MEDIUM * 1.2, canvas.hue(share(index, sets)));
    }
}
