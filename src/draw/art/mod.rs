//! Paints the picture that a card's `Art` describes.

mod backdrop;
mod canvas;
mod curves;
mod diagrams;
mod fractals;
mod geometry;
mod graphs;
mod networks;
mod numbers;
mod numerals;
pub(crate) mod portrait;
mod scheme;
mod solids;
mod tales;
mod theorems;
mod tilings;
mod waves;

use kurbo::{Affine, Circle, Point, Rect, Size};
use num_complex::Complex64;
use rand::SeedableRng;
use sha2::{Digest, Sha256};

use super::{Drawing, Finish, Paint};
use crate::cards::art::{Art, Motif};
use canvas::{Canvas, FINE};
use scheme::Scheme;

/// Seeded by the card's id, so that its stars stand in the same place on every computer.
type Chance = rand_chacha::ChaCha8Rng;

/// How much of the canvas is seen from top to bottom, and at least from side to side.
const VIEW: Size = Size::new(2.5, 2.3);

pub(crate) fn picture(art: &Art, seed: &str, size: Size, finish: Finish) -> Drawing {
    let scheme = Scheme::new(art.palette, finish);
    let mut chance = Chance::from_seed(Sha256::digest(seed).into());
    let (mut scene, mut subject) = (Canvas::new(scheme), Canvas::new(scheme));
    if scheme.is_lit() {
        backdrop::paint(&mut scene, art.backdrop, &mut chance);
    }
    paint_motif(&mut subject, &art.motif, &mut chance);
    let turn = Affine::rotate(f64::from(art.turn).to_radians());
    if art.caption.is_empty() {
        scene.drawing.place_with(subject.drawing, turn);
    } else {
        scene
            .drawing
            .place_with(subject.drawing, turn.then_scale(0.82).then_translate((0.0, 0.2).into()));
        caption(&mut scene, &art.caption);
    }
    let scale = (size.width / VIEW.width).min(size.height / VIEW.height);
    let view = Affine::translate(size.to_vec2() / 2.0) * Affine::scale_non_uniform(scale, -scale);
    let (mut whole, mut picture) = (Drawing::default(), Drawing::new(size));
    whole.place_with(scene.drawing, view);
    picture.place_clipped(whole, size.to_rect());
    picture
}

fn caption(canvas: &mut Canvas, latex: &str) {
    let ground = canvas.scheme.deep;
    let shade = Paint::linear((0.0, -0.55), (0.0, -0.85), [ground.faded(0.0), ground.faded(0.85)]);
    canvas.drawing.fill(Rect::new(-2.4, -2.4, 2.4, -0.55), shade);
    canvas.formula(latex, Point::new(0.0, -0.89), Size::new(2.2, 0.44));
}

fn emblem(canvas: &mut Canvas, latex: &str) {
    canvas.aura(Point::ZERO, 1.2, canvas.hue(1.0).faded(0.45));
    for (radius, count) in [(1.04, 60), (0.94, 12)] {
        canvas.trace(Circle::new(Point::ZERO, radius), FINE, canvas.hue(0.5).faded(0.5));
        for mark in canvas::ring(count, radius) {
            canvas
                .flat(Circle::new(mark, 0.12 / (count as f64).sqrt()), canvas.hue(0.3).faded(0.7));
        }
    }
    canvas.formula(latex, Point::ZERO, Size::new(2.25, 1.75));
}

/// The one place where an author's numbers are brought into range.
fn paint_motif(canvas: &mut Canvas, motif: &Motif, chance: &mut Chance) {
    let within = |number: u8, least: usize, most: usize| usize::from(number).clamp(least, most);
    match *motif {
        Motif::Graph(ref curves) => graphs::graph(canvas, curves),
        Motif::Tangents(curve) => graphs::tangents(canvas, curve),
        Motif::Strips(curve, count) => graphs::strips(canvas, curve, within(count, 2, 40)),
        Motif::Rose(n, d) => curves::rose(canvas, within(n, 1, 12), within(d, 1, 12)),
        Motif::Lissajous(a, b) => curves::lissajous(canvas, within(a, 1, 12), within(b, 1, 12)),
        Motif::Spirograph(ring, wheel) => {
            let ring = within(ring, 3, 40);
            curves::spirograph(canvas, ring, within(wheel, 1, ring - 1));
        }
        Motif::Epicycloid(cusps) => curves::cycloid(canvas, 1.0 + within(cusps, 1, 12) as f64),
        Motif::Hypocycloid(cusps) => curves::cycloid(canvas, 1.0 - within(cusps, 3, 12) as f64),
        Motif::Lemniscate => curves::lemniscate(canvas),
        Motif::Butterfly => curves::butterfly(canvas),
        Motif::Spiral(spiral) => curves::spiral(canvas, spiral),
        Motif::Conic(conic) => curves::conic(canvas, conic),
        Motif::Lorenz => curves::lorenz(canvas),
        Motif::Knot(p, q) => curves::knot(canvas, within(p, 2, 5), within(q, 2, 9)),
        Motif::Koch(depth) => fractals::koch(canvas, within(depth, 1, 4)),
        Motif::Sierpinski(depth) => fractals::sierpinski(canvas, within(depth, 1, 6)),
        Motif::Carpet(depth) => fractals::carpet(canvas, within(depth, 1, 3)),
        Motif::Dragon(folds) => fractals::dragon(canvas, within(folds, 4, 11)),
        Motif::Hilbert(depth) => fractals::hilbert(canvas, within(depth, 2, 5)),
        Motif::Tree(angle) => fractals::tree(canvas, (within(angle, 10, 90) as f64).to_radians()),
        Motif::Fern => fractals::fern(canvas, chance),
        Motif::Cantor => fractals::cantor(canvas),
        Motif::Mandelbrot => fractals::mandelbrot(canvas),
        Motif::Julia(re, im) => {
            fractals::julia(canvas, Complex64::new(re.into(), im.into()) / 1000.0)
        }
        Motif::Gasket => fractals::gasket(canvas),
        Motif::Tiling(tiling) => tilings::tiling(canvas, tiling, chance),
        Motif::Solid(solid) => solids::solid(canvas, solid),
        Motif::Polygon(sides) => geometry::cut_gem(canvas, within(sides, 3, 20)),
        Motif::Star(points, step) => geometry::star(canvas, within(points, 5, 24), step.into()),
        Motif::Whirl(sides) => geometry::whirl(canvas, within(sides, 3, 8)),
        Motif::Flower(circles) => geometry::flower(canvas, within(circles, 3, 24)),
        Motif::Triangle(centre) => geometry::triangle(canvas, centre),
        Motif::Pythagoras(a, b) => {
            geometry::pythagoras(canvas, within(a, 1, 15) as f64, within(b, 1, 15) as f64)
        }
        Motif::UnitCircle(angle) => {
            geometry::unit_circle(canvas, f64::from(angle.min(360)).to_radians())
        }
        Motif::Parallels(lines) => geometry::parallels(canvas, within(lines, 2, 6)),
        Motif::Sigil => geometry::sigil(canvas, chance),
        Motif::Sieve => numbers::sieve(canvas),
        Motif::Ulam => numbers::ulam(canvas),
        Motif::Pascal(modulus) => numbers::pascal(canvas, within(modulus, 2, 9)),
        Motif::Fibonacci => numbers::fibonacci(canvas),
        Motif::TriangularNumber(rows) => numbers::triangular(canvas, within(rows, 1, 10)),
        Motif::SquareNumber(rows) => numbers::square(canvas, within(rows, 1, 10)),
        Motif::MagicSquare => numbers::magic_square(canvas),
        Motif::Fraction(taken, slices) => {
            numbers::fraction(canvas, taken.into(), within(slices, 1, 24))
        }
        Motif::TimesTable(factor) => numbers::times_table(canvas, within(factor, 2, 99)),
        Motif::Clock(hours, step) => numbers::clock(canvas, within(hours, 3, 24), step.into()),
        Motif::Collatz => numbers::collatz(canvas),
        Motif::Balance(ref left, ref right) => numbers::balance(canvas, left, right),
        Motif::CompleteGraph(points) => diagrams::complete_graph(canvas, within(points, 3, 16)),
        Motif::Branches(fork, depth) => {
            diagrams::branches(canvas, within(fork, 2, 4), depth.max(1).into())
        }
        Motif::Vectors(ref steps) => diagrams::vectors(canvas, steps),
        Motif::Field(flow) => diagrams::field(canvas, flow),
        Motif::Bell => diagrams::bell(canvas),
        Motif::Bars(ref heights) => diagrams::bars(canvas, heights),
        Motif::Scatter(r) => {
            diagrams::scatter(canvas, f64::from(r.clamp(-100, 100)) / 100.0, chance)
        }
        Motif::Dice(ref faces) => diagrams::dice(canvas, faces),
        Motif::Venn(sets) => diagrams::venn(canvas, within(sets, 2, 5)),
        Motif::Subsets(sets) => networks::subsets(canvas, within(sets, 2, 5)),
        Motif::Network(network) => networks::network(canvas, network),
        Motif::Map => networks::map(canvas),
        Motif::Borromean => networks::borromean(canvas),
        Motif::Wave(wave) => waves::wave(canvas, wave),
        Motif::Theorem(theorem) => theorems::theorem(canvas, theorem),
        Motif::Digits(ref latex, ref digits) => numerals::digits(canvas, latex, digits),
        Motif::Hops(ref stops) => numerals::hops(canvas, stops),
        Motif::Halves => tales::halves(canvas),
        Motif::Chessboard => tales::chessboard(canvas),
        Motif::Hotel => tales::hotel(canvas),
        Motif::Dominoes => tales::dominoes(canvas),
        Motif::Pigeonholes => tales::pigeonholes(canvas),
        Motif::DoubledBall => tales::doubled_ball(canvas),
        Motif::Coin => tales::coin(canvas),
        Motif::Formula(ref latex) => emblem(canvas, latex),
    }
}
