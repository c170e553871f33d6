//! Motifs that repeat themselves ever smaller.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_3};

use image::{Rgba, RgbaImage};
use kurbo::{Affine, BezPath, Circle, Point, Rect, Shape, Vec2};
use num_complex::Complex64;
use rand::RngExt;

use super::Chance;
use super::canvas::{BOLD, Canvas, FINE, framed, framing, polar, ring, share, sides};
use super::curves::walk;
use crate::draw::{Drawing, polygon, polyline};

/// The side of the pictures of the Mandelbrot and Julia sets, in pixels.
const ESCAPE_PIXELS: u32 = 400;
const ESCAPE_STEPS: u32 = 70;

pub(super) fn koch(canvas: &mut Canvas, depth: usize) {
    let mut coast = ring(3, 1.05);
    for _ in 0..depth {
        let kink = |(from, to): (Point, Point)| {
            let third = (to - from) / 3.0;
            let peak = from + third + (Affine::rotate(FRAC_PI_3) * third.to_point()).to_vec2();
            [from, from + third, peak, to - third]
        };
        coast = sides(&coast).flat_map(kink).collect();
    }
    let flake = polygon(coast);
    canvas.halo(&flake, FINE * 2.0, canvas.hue(0.5));
    for layer in 0..4 {
        let turn = Affine::rotate(f64::from(layer) * FRAC_PI_3 / 2.0);
        let copy = turn * Affine::scale(3f64.sqrt().powi(-layer)) * &flake;
        canvas.gem(copy, canvas.hue(1.0 - f64::from(layer) / 3.0));
    }
}

pub(super) fn sierpinski(canvas: &mut Canvas, depth: usize) {
    let mut triangles = vec![[(0.0, 1.0), (-1.13, -0.95), (1.13, -0.95)].map(Point::from)];
    for _ in 0..depth {
        let thirds = |corners: [Point; 3]| corners.map(|kept| corners.map(|c| c.midpoint(kept)));
        triangles = triangles.into_iter().flat_map(thirds).collect();
    }
    for corners in triangles {
        canvas.flat(polygon(corners), canvas.hue((1.0 - corners[0].y) / 1.9));
    }
}

pub(super) fn carpet(canvas: &mut Canvas, depth: usize) {
    canvas.gem(Rect::new(-0.95, -0.95, 0.95, 0.95), canvas.hue(0.6));
    let (mut centres, mut side) = (vec![Point::ZERO], 1.9);
    for _ in 0..depth {
        side /= 3.0;
        for &centre in &centres {
            canvas.flat(Rect::from_center_size(centre, (side, side)), canvas.scheme.deep);
        }
        let around =
            [0, 1, 2, 3, 5, 6, 7, 8].map(|cell| (f64::from(cell % 3 - 1), f64::from(cell / 3 - 1)));
        centres =
            centres.iter().flat_map(|&c| around.map(|step| c + Vec2::from(step) * side)).collect();
    }
    canvas.spark(Point::ZERO, 0.09);
}

pub(super) fn dragon(canvas: &mut Canvas, folds: usize) {
    let heading = |step: u32| f64::from((step ^ (step >> 1)).count_ones()) * FRAC_PI_2;
    let lying = -(folds as f64) * FRAC_PI_2 / 2.0;
    let corners = walk((0..1 << folds).map(|step| Vec2::from_angle(heading(step) + lying)));
    let bevelled =
        corners.windows(2).flat_map(|ends| [0.25, 0.75].map(|t| ends[0].lerp(ends[1], t)));
    canvas.ribbon(&framed(bevelled.collect()), 0.7 * 0.5f64.powf(folds as f64 / 2.0).min(0.12));
}

pub(super) fn hilbert(canvas: &mut Canvas, depth: usize) {
    let quarters = [
        Affine::new([0.0, 0.5, 0.5, 0.0, -0.5, -0.5]),
        Affine::new([0.5, 0.0, 0.0, 0.5, -0.5, 0.5]),
        Affine::new([0.5, 0.0, 0.0, 0.5, 0.5, 0.5]),
        Affine::new([0.0, -0.5, -0.5, 0.0, 0.5, -0.5]),
    ];
    let mut path = vec![Point::ZERO];
    for _ in 0..depth {
        path =
            quarters.iter().flat_map(|&quarter| path.iter().map(move |&p| quarter * p)).collect();
    }
    canvas.ribbon(&path, 0.8 * 0.5f64.powi(depth as i32));
}

pub(super) fn tree(canvas: &mut Canvas, angle: f64) {
    const GENERATIONS: usize = 9;
    let fork = |&(from, to): &(Point, Point)| {
        let twig =
            |turn: f64, growth: f64| polar(from.distance(to) * growth, (to - from).atan2() + turn);
        [twig(angle, 0.76), twig(-angle, 0.7)].map(|twig| (to, to + twig.to_vec2()))
    };
    let trunk = vec![(Point::ZERO, Point::new(0.0, 1.0))];
    let grow = |limbs: &Vec<_>| Some(limbs.iter().flat_map(fork).collect());
    let generations: Vec<_> = std::iter::successors(Some(trunk), grow).take(GENERATIONS).collect();
    let frame = framing(generations.iter().flatten().flat_map(|&(from, to)| [from, to]));
    for (age, limbs) in generations.iter().enumerate() {
        let wood: BezPath = limbs.iter().flat_map(|&(from, to)| polyline([from, to])).collect();
        let width = BOLD * 1.8 * 0.78f64.powi(age as i32);
        canvas.glow(frame * wood, width, canvas.hue(1.0 - share(age, GENERATIONS)));
    }
}

pub(super) fn fern(canvas: &mut Canvas, chance: &mut Chance) {
    let next = |&at: &Point| {
        let map = match chance.random_range(0..100) {
            0 => [0.0, 0.0, 0.0, 0.16, 0.0, 0.0],
            1..10 => [0.2, 0.23, -0.26, 0.22, 0.0, 1.6],
            10..19 => [-0.15, 0.26, 0.28, 0.24, 0.0, 0.44],
            _ => [0.85, -0.04, 0.04, 0.85, 0.0, 1.6],
        };
        Some(Affine::new(map) * at)
    };
    let dust = std::iter::successors(Some(Point::ZERO), next).take(6000);
    let mut dust = framed(dust.map(|point| Affine::rotate(-0.6) * point).collect());
    dust.sort_by(|a, b| a.y.total_cmp(&b.y));
    for (band, specks) in dust.chunks(500).enumerate() {
        let speck = |&at: &Point| Rect::from_center_size(at, (0.018, 0.018)).path_elements(1.0);
        canvas.flat(
            specks.iter().flat_map(speck).collect::<BezPath>(),
            canvas.hue(1.0 - share(band, 12)),
        );
    }
}

pub(super) fn cantor(canvas: &mut Canvas) {
    let mut spans = vec![(-1.15, 1.15)];
    for row in 0..5 {
        let top = 0.95 - 0.39 * row as f64;
        for &(left, right) in &spans {
            canvas.facet(Rect::new(left, top - 0.3, right, top), canvas.hue(share(row, 5)));
        }
        let thirds = |(a, b): (f64, f64)| [(a, a + (b - a) / 3.0), (b - (b - a) / 3.0, b)];
        spans = spans.into_iter().flat_map(thirds).collect();
    }
}

pub(super) fn mandelbrot(canvas: &mut Canvas) {
    escape_picture(canvas, |at| (Complex64::ZERO, at * 1.08 - 0.68));
}

pub(super) fn julia(canvas: &mut Canvas, constant: Complex64) {
    escape_picture(canvas, |at| (at * 1.2, constant));
}

/// `orbit` gives, for a point of the canvas, the start and the constant of z² + c.
fn escape_picture(canvas: &mut Canvas, orbit: impl Fn(Complex64) -> (Complex64, Complex64)) {
    const REACH: f64 = 1.4;
    let place = |pixel: u32| (f64::from(2 * pixel + 1) / f64::from(ESCAPE_PIXELS) - 1.0) * REACH;
    let scheme = canvas.scheme;
    let pixels = RgbaImage::from_fn(ESCAPE_PIXELS, ESCAPE_PIXELS, |x, y| {
        let (start, constant) = orbit(Complex64::new(place(x), place(y)));
        let colour = escape_time(start, constant).map_or(scheme.deep, |time| {
            let nearness = ((time - 4.5) / 30.0).max(0.0);
            scheme.hue(1.0 - nearness).faded(nearness * 4.0)
        });
        Rgba(colour.0)
    });
    canvas.upright(Drawing::of_image(pixels).fitted((2.0 * REACH, 2.0 * REACH)), Point::ZERO);
}

/// With a fraction, so that the colours show no bands.
fn escape_time(start: Complex64, constant: Complex64) -> Option<f64> {
    let (mut x, mut y, mut step) = (start.re, start.im, 0);
    while step < ESCAPE_STEPS {
        let square = x * x + y * y;
        if square > 64.0 {
            return Some(f64::from(step) + 2.0 - square.ln().log2());
        }
        (x, y, step) = (x * x - y * y + constant.re, 2.0 * x * y + constant.im, step + 1);
    }
    None
}

/// A circle as its curvature and its centre times that: Descartes' theorem is linear in both.
type Bend = (f64, Vec2);

pub(super) fn gasket(canvas: &mut Canvas) {
    let bend = 1.0 + 2.0 / 3f64.sqrt();
    let inner: Vec<Bend> =
        ring(3, 1.0 - bend.recip()).iter().map(|c| (bend, c.to_vec2() * bend)).collect();
    let (outer, a, b, c) = ((-1.0, Vec2::ZERO), inner[0], inner[1], inner[2]);
    canvas.glow(Circle::new(Point::ZERO, 1.02), FINE * 2.0, canvas.hue(0.3));
    for circle in inner {
        bubble(canvas, circle);
    }
    for (gap, beyond) in
        [([a, b, c], outer), ([outer, a, b], c), ([outer, b, c], a), ([outer, a, c], b)]
    {
        fill_gap(canvas, gap, beyond);
    }
}

fn fill_gap(canvas: &mut Canvas, [a, b, c]: [Bend; 3], beyond: Bend) {
    let new = (2.0 * (a.0 + b.0 + c.0) - beyond.0, 2.0 * (a.1 + b.1 + c.1) - beyond.1);
    if new.0 < 70.0 {
        bubble(canvas, new);
        for (gap, beyond) in [([new, a, b], c), ([new, b, c], a), ([new, a, c], b)] {
            fill_gap(canvas, gap, beyond);
        }
    }
}

fn bubble(canvas: &mut Canvas, (bend, centre): Bend) {
    canvas.ball((centre / bend).to_point(), bend.recip(), canvas.hue(1.3 - bend.ln() * 0.4));
}
