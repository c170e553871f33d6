//! Polar and parametric curves, spirals, conics and knots.

use std::f64::consts::{PI, TAU};

use kurbo::{Affine, Circle, Point, Vec2};
use num_integer::gcd;

use super::canvas::{BOLD, Canvas, FINE, MEDIUM, framed, polar, sample, share};
use crate::cards::art::{Conic, Spiral};
use crate::draw::{polygon, polyline};

/// A closed curve, filled faintly, with smaller copies of itself inside.
fn blossom(canvas: &mut Canvas, points: Vec<Point>, width: f64) {
    let points = framed(points);
    for layer in 0..4 {
        let copy = Affine::scale(1.0 - 0.22 * f64::from(layer)) * polygon(points.iter().copied());
        canvas.flat(copy, canvas.hue(1.0 - f64::from(layer) / 3.0).faded(0.22));
    }
    canvas.ribbon(&points, width);
}

/// The longer a curve, the finer its line.
fn width_for(loops: usize) -> f64 {
    (0.13 / (loops as f64).sqrt()).min(BOLD)
}

pub(super) fn rose(canvas: &mut Canvas, n: usize, d: usize) {
    let (n, d) = (n / gcd(n, d), d / gcd(n, d));
    let end = d as f64 * if n * d % 2 == 1 { PI } else { TAU };
    let points =
        sample(90 * (n + d), 0.0, end, |t| polar((t * n as f64 / d as f64).cos(), t + PI / 2.0));
    blossom(canvas, points, width_for(n + 2 * d));
}

pub(super) fn lissajous(canvas: &mut Canvas, a: usize, b: usize) {
    let at = |t: f64| Point::new(1.1 * (a as f64 * t + 0.5).sin(), 0.9 * (b as f64 * t).sin());
    canvas.ribbon(&sample(80 * (a + b), 0.0, TAU, at), width_for(a + b));
}

pub(super) fn spirograph(canvas: &mut Canvas, ring: usize, wheel: usize) {
    let (ring, wheel) = (ring / gcd(ring, wheel), wheel / gcd(ring, wheel));
    let (arm, radius) = ((ring - wheel) as f64, wheel as f64);
    let at = |t: f64| polar(arm, t) + polar(radius * 0.85, -t * arm / radius).to_vec2();
    canvas.ribbon(&framed(sample(70 * ring, 0.0, TAU * radius, at)), width_for(ring + wheel));
}

/// The path of a point on a wheel that rolls outside a circle, or inside if `turns` is negative.
pub(super) fn cycloid(canvas: &mut Canvas, turns: f64) {
    let at = |t: f64| polar(turns, t + PI / 2.0) + polar(1.0, turns * t - PI / 2.0).to_vec2();
    blossom(canvas, sample(480, 0.0, TAU, at), BOLD);
}

pub(super) fn lemniscate(canvas: &mut Canvas) {
    let at =
        |t: f64| (Vec2::new(t.cos(), 1.3 * t.sin() * t.cos()) / (1.0 + t.sin().powi(2))).to_point();
    blossom(canvas, sample(240, 0.0, TAU, at), BOLD * 1.8);
}

pub(super) fn butterfly(canvas: &mut Canvas) {
    let radius = |t: f64| t.cos().exp() - 2.0 * (4.0 * t).cos() - (t / 12.0).sin().powi(5);
    blossom(canvas, sample(1500, 0.0, 12.0 * PI, |t| polar(radius(t), PI / 2.0 - t)), FINE * 1.4);
}

pub(super) fn spiral(canvas: &mut Canvas, spiral: Spiral) {
    match spiral {
        Spiral::Archimedes => {
            canvas.ribbon(&framed(sample(400, 0.0, 4.5 * TAU, |t| polar(t, t))), BOLD * 1.2);
        }
        Spiral::Logarithmic => shell(canvas),
        Spiral::Theodorus => theodorus(canvas),
        Spiral::Sunflower => {
            let golden_angle = PI * (3.0 - 5f64.sqrt());
            for seed in 1..240 {
                let out = share(seed, 240).sqrt();
                let place = polar(1.05 * out, seed as f64 * golden_angle);
                canvas.flat(Circle::new(place, 0.028 + 0.03 * out), canvas.hue(out));
            }
        }
        Spiral::Euler => {
            let steps = (-450..450).map(|step| Vec2::from_angle((f64::from(step) / 100.0).powi(2)));
            canvas.ribbon(&framed(walk(steps)), MEDIUM);
        }
    }
}

/// The points that one passes, taking these steps from the origin.
pub(super) fn walk(steps: impl IntoIterator<Item = Vec2>) -> Vec<Point> {
    let mut at = Point::ZERO;
    let reached = steps.into_iter().map(|step| {
        at += step;
        at
    });
    std::iter::once(Point::ZERO).chain(reached).collect()
}

fn shell(canvas: &mut Canvas) {
    const CHAMBERS_A_TURN: usize = 18;
    let wall = framed(sample(4 * CHAMBERS_A_TURN, 0.0, 4.0 * TAU, |t| polar((0.16 * t).exp(), t)));
    for (index, run) in wall.windows(CHAMBERS_A_TURN + 2).enumerate() {
        if let [inner, next_inner, .., outer, next_outer] = *run {
            let colour = canvas.hue(share(index, 3 * CHAMBERS_A_TURN));
            canvas.gem(polygon([inner, next_inner, next_outer, outer]), colour);
        }
    }
}

fn theodorus(canvas: &mut Canvas) {
    let outwards = |at: &Point| Some(*at + at.to_vec2().normalize().turn_90());
    let rim = std::iter::successors(Some(Point::new(1.0, 0.0)), outwards).take(17);
    let points = framed(std::iter::once(Point::ZERO).chain(rim).collect());
    for (index, edge) in points[1..].windows(2).enumerate() {
        canvas.gem(polygon([points[0], edge[0], edge[1]]), canvas.hue(share(index, 16)));
    }
}

pub(super) fn conic(canvas: &mut Canvas, conic: Conic) {
    let oval = |a: f64, b: f64| sample(120, 0.0, TAU, |t| Point::new(a * t.cos(), b * t.sin()));
    let arm =
        |side: f64| sample(120, -2.0, 2.0, |t| Point::new(side * 0.4 * t.cosh(), 0.45 * t.sinh()));
    let bowl = sample(120, -1.5, 1.5, |x| Point::new(x, x * x / 1.2 - 0.8));
    let (branches, foci) = match conic {
        Conic::Circle => (vec![oval(0.92, 0.92)], vec![(0.0, 0.0)]),
        Conic::Ellipse => (vec![oval(1.15, 0.75)], vec![(-0.872, 0.0), (0.872, 0.0)]),
        Conic::Parabola => (vec![bowl], vec![(0.0, -0.5)]),
        Conic::Hyperbola => (vec![arm(1.0), arm(-1.0)], vec![(-0.602, 0.0), (0.602, 0.0)]),
    };
    for branch in &branches {
        for (index, &point) in branch.iter().enumerate().step_by(5) {
            let colour = canvas.hue(share(index, branch.len())).faded(0.65);
            let beam = (conic == Conic::Parabola).then_some((point.x, 2.0));
            for &end in foci.iter().chain(&beam) {
                canvas.trace(polyline([point, end.into()]), FINE, colour);
            }
        }
        canvas.glow(polyline(branch.iter().copied()), BOLD * 1.2, canvas.hue(0.5));
    }
    for focus in foci {
        canvas.spark(focus, 0.06);
    }
}

pub(super) fn lorenz(canvas: &mut Canvas) {
    let step = |&[x, y, z]: &[f64; 3]| {
        let slopes = [10.0 * (y - x), x * (28.0 - z) - y, x * y - 8.0 / 3.0 * z];
        Some([x + 0.005 * slopes[0], y + 0.005 * slopes[1], z + 0.005 * slopes[2]])
    };
    let orbit = std::iter::successors(Some([-6.0, -9.0, 18.0]), step).take(5000);
    canvas.ribbon(&framed(orbit.map(|[x, _, z]| Point::new(1.25 * x, z)).collect()), FINE);
}

/// Short stretches are drawn from back to front, each with a dark rim, so that strands cross.
pub(super) fn knot(canvas: &mut Canvas, p: usize, q: usize) {
    const STRETCHES: usize = 240;
    let strands = gcd(p, q);
    let (around, through) = ((p / strands) as f64, (q / strands) as f64);
    let mut stretches = Vec::new();
    for (strand, step) in (0..strands).flat_map(|s| (0..STRETCHES).map(move |step| (s, step))) {
        let twist = |t: f64| through * t + TAU * strand as f64 / p as f64;
        let at = |t: f64| polar(0.66 + 0.3 * twist(t).cos(), around * t + PI / 2.0);
        let angle = |offset: f64| TAU * (step as f64 + offset) / STRETCHES as f64;
        let hue = if strands > 1 { share(strand, strands) } else { 0.5 + 0.5 * angle(0.0).sin() };
        let (rim, core) =
            (sample(1, angle(0.0), angle(1.0), at), sample(16, angle(-8.0), angle(9.0), at));
        stretches.push((twist(angle(0.5)).sin(), hue, rim, core));
    }
    stretches.sort_by(|a, b| a.0.total_cmp(&b.0));
    let width = 0.3 / p as f64;
    for (depth, hue, rim, core) in stretches {
        canvas.trace(polyline(rim), width * 1.4, canvas.scheme.deep);
        let colour = canvas.hue(hue).mix(canvas.scheme.deep, 0.2 - 0.2 * depth);
        canvas.trace(polyline(core), width, colour);
    }
}
