//! Small graphs of vertices and edges, maps and sets.

use std::f64::consts::TAU;

use kurbo::{Affine, Circle, Ellipse, Point, QuadBez};

use super::canvas::{BOLD, Canvas, MEDIUM, polar, ring, sample, share, sides};
use crate::cards::art::Network;
use crate::draw::{Colour, polygon, polyline};

pub(super) fn network(canvas: &mut Canvas, network: Network) {
    match network {
        Network::Bridges => bridges(canvas),
        Network::Loop => self_loop(canvas),
        Network::Cycle => odd_cycle(canvas),
        Network::Hub => hub(canvas),
        Network::Route => route(canvas),
    }
}

fn vertex(canvas: &mut Canvas, at: impl Into<Point>, radius: f64, hue: f64) {
    let at = at.into();
    canvas.aura(at, radius * 2.2, canvas.hue(hue).faded(0.6));
    canvas.ball(at, radius, canvas.hue(hue));
}

/// Two banks, two islands, and the seven bridges between them.
fn bridges(canvas: &mut Canvas) {
    let [north, south, island, east] =
        [(-0.1, 0.88), (-0.1, -0.88), (-0.5, 0.0), (0.92, 0.0)].map(Point::from);
    let land = canvas.hue(1.0).faded(0.35);
    for side in [1.0, -1.0] {
        let shore =
            sample(40, -2.0, 2.0, |x| Point::new(x, side * (0.66 + 0.06 * (4.0 * x).sin())));
        let inland = [Point::new(2.0, 2.0 * side), Point::new(-2.0, 2.0 * side)];
        canvas.flat(polygon(shore.into_iter().chain(inland)), land);
    }
    canvas.flat(Ellipse::new(island, (0.55, 0.3), 0.0), land);
    canvas.flat(Ellipse::new((1.3, 0.0), (0.75, 0.33), 0.0), land);
    let doubled =
        [north, south].into_iter().flat_map(|bank| [0.45, -0.45].map(|b| (island, bank, b)));
    for (from, to, bend) in doubled.chain([north, south, island].map(|end| (east, end, 0.0))) {
        let middle = from.midpoint(to) + (to - from).turn_90() * bend;
        canvas.glow(QuadBez::new(from, middle, to), BOLD, canvas.hue(0.4));
    }
    for place in [north, south, island, east] {
        vertex(canvas, place, 0.16, 1.0);
    }
}

fn self_loop(canvas: &mut Canvas) {
    let foot = Point::new(0.0, -0.5);
    for end in [(-0.95, -0.8), (0.95, -0.8)].map(Point::from) {
        canvas.glow(polyline([foot, end]), MEDIUM, canvas.hue(0.8));
        vertex(canvas, end, 0.13, 0.8);
    }
    let petal = |t: f64| foot + polar(1.45 * (2.0 * t).cos(), t + TAU / 4.0).to_vec2();
    let wide = |t: f64| Affine::scale_non_uniform(1.5, 1.0) * petal(t);
    canvas.ribbon(&sample(90, -TAU / 8.0, TAU / 8.0, wide), BOLD * 1.8);
    vertex(canvas, foot, 0.24, 0.3);
}

/// Two colours take turns, until the last vertex needs a third.
fn odd_cycle(canvas: &mut Canvas) {
    let stops = ring(7, 0.88);
    for (from, to) in sides(&stops) {
        canvas.arrow(from, from.lerp(to, 0.76), BOLD, canvas.hue(0.4));
    }
    for (index, &stop) in stops.iter().enumerate() {
        let hue = if index == 0 { 1.0 } else { 0.5 * (index % 2) as f64 };
        vertex(canvas, stop, if index == 0 { 0.23 } else { 0.17 }, hue);
    }
}

fn hub(canvas: &mut Canvas) {
    for spoke in (0..11).map(f64::from) {
        let end = polar(0.82 + 0.2 * (spoke * 2.3).sin(), TAU * spoke / 11.0);
        canvas.glow(polyline([Point::ZERO, end]), MEDIUM, canvas.hue(spoke / 10.0));
        vertex(canvas, end, 0.1, spoke / 10.0);
    }
    vertex(canvas, Point::ZERO, 0.3, 0.4);
}

/// The straightest way through a web of roads.
fn route(canvas: &mut Canvas) {
    let way = [(-1.0, -0.75), (-0.35, -0.35), (0.25, 0.3), (1.0, 0.75)].map(Point::from);
    let others = [(-1.0, 0.25), (-0.35, 0.85), (0.3, -0.85), (1.0, -0.2)].map(Point::from);
    let towns: Vec<_> = way.into_iter().chain(others).collect();
    for (index, &from) in towns.iter().enumerate() {
        for &to in towns[..index].iter().filter(|to| from.distance(**to) < 1.36) {
            canvas.trace(polyline([from, to]), MEDIUM * 0.8, canvas.hue(0.5).faded(0.55));
        }
    }
    canvas.glow(polyline(way), BOLD * 1.6, canvas.hue(1.0));
    for (index, town) in towns.into_iter().enumerate() {
        let on_way = index < way.len();
        vertex(canvas, town, if on_way { 0.15 } else { 0.1 }, if on_way { 1.0 } else { 0.4 });
    }
}

/// Five regions round a sixth need all four colours. The outer five repeat them.
pub(super) fn map(canvas: &mut Canvas) {
    let colours = [0xffd23f, 0xff4f7b, 0x38c6ff, 0x5be08a].map(Colour::hex);
    let border = |radius: f64, angle: f64| {
        polar(radius * (1.0 + 0.09 * (3.0 * angle).sin() + 0.05 * (7.0 * angle).cos()), angle)
    };
    let rings = [(0.95, 2.6, 0.5, [3, 0, 3, 0, 2]), (0.4, 0.95, 0.0, [1, 2, 1, 2, 3])];
    for (inner, outer, shift, painted) in rings {
        for (region, colour) in (0..).map(f64::from).zip(painted) {
            let [from, to] = [0.0, 1.0].map(|end| TAU * (region + shift + end) / 5.0);
            let outline = sample(16, from, to, |angle| border(outer, angle)).into_iter();
            let outline = outline.chain(sample(16, to, from, |angle| border(inner, angle)));
            canvas.gem(polygon(outline), colours[colour]);
        }
    }
    canvas.gem(polygon(sample(80, 0.0, TAU, |angle| border(0.4, angle))), colours[0]);
}

/// Each set lies inside the next.
pub(super) fn subsets(canvas: &mut Canvas, sets: usize) {
    for set in 0..sets {
        let size = 1.0 - set as f64 / sets as f64;
        let oval = Ellipse::new((0.0, 0.8 * size - 0.8), (1.15 * size, size), 0.0);
        canvas.facet(oval, canvas.hue(1.0 - share(set, sets)).faded(0.6));
        canvas.glow(oval, MEDIUM, canvas.hue(1.0 - share(set, sets)));
    }
    canvas.spark((0.0, 0.8 / sets as f64 - 0.8), 0.07);
}

/// Each ring lies over one of the others, and under the third.
pub(super) fn borromean(canvas: &mut Canvas) {
    let rings: Vec<_> = ring(3, 0.38).into_iter().map(|at| Circle::new(at, 0.62)).collect();
    let lower = Affine::translate((0.0, -0.08));
    let band = |canvas: &mut Canvas, index: usize| {
        canvas.trace(lower * rings[index], 0.21, canvas.scheme.deep);
        canvas.trace(lower * rings[index], 0.14, canvas.hue(share(index, 3)));
        canvas.trace(lower * rings[index], 0.03, canvas.hue(share(index, 3)).lighter(0.6));
    };
    (0..3).for_each(|index| band(canvas, index));
    // Painted in order, the first lies under both: put it back over the last where they cross.
    let (first, last) = (rings[0].center, rings[2].center);
    let reach = (0.62f64.powi(2) - first.distance_squared(last) / 4.0).sqrt();
    for side in [reach, -reach] {
        let crossing = first.midpoint(last) + (last - first).normalize().turn_90() * side;
        let mut patch = Canvas::new(canvas.scheme);
        band(&mut patch, 0);
        canvas.drawing.place_clipped(patch.drawing, lower * Circle::new(crossing, 0.19));
    }
}
