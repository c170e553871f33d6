//! Pictures of numbers.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use kurbo::{Affine, Arc, Circle, CircleSegment, Point, Rect, Shape, Size, Vec2};

use super::canvas::{BOLD, Canvas, FINE, MEDIUM, framing, regular, ring, share};
use super::curves::walk;
use crate::draw::{polygon, polyline};

fn is_prime(number: usize) -> bool {
    number > 1 && (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor))
}

/// The centre of a cell of a square grid, counted in reading order.
fn cell(index: usize, columns: usize) -> Point {
    let along = |at: usize| (2 * at + 1) as f64 / columns as f64 - 1.0;
    Point::new(along(index % columns), -along(index / columns))
}

pub(super) fn sieve(canvas: &mut Canvas) {
    for number in 1..=49 {
        let centre = cell(number - 1, 7);
        let tile = Rect::from_center_size(centre, (0.265, 0.265)).to_rounded_rect(0.05);
        if is_prime(number) {
            canvas.gem(tile, canvas.hue(share(number, 60)));
            canvas.number(number, centre, 0.17, canvas.scheme.on_area());
        } else {
            canvas.flat(tile, canvas.scheme.deep.faded(0.55));
            canvas.number(number, centre, 0.14, canvas.hue(0.5).faded(0.45));
        }
    }
}

pub(super) fn ulam(canvas: &mut Canvas) {
    let heading = |step: usize| (4 * step + 1).isqrt() as f64 * FRAC_PI_2;
    let path = walk((0..440).map(|step| Vec2::from_angle(heading(step)) * 0.105));
    canvas.trace(polyline(path.iter().copied()), FINE, canvas.hue(1.0).faded(0.45));
    for (_, &place) in (1..).zip(&path).filter(|(number, _)| is_prime(*number)) {
        canvas.ball(place, 0.06, canvas.hue(place.to_vec2().length() / 1.4));
    }
}

pub(super) fn pascal(canvas: &mut Canvas, modulus: usize) {
    let rows = match modulus {
        2 | 4 | 8 => 16,
        3 | 9 => 18,
        _ => 2 * modulus + 5,
    };
    let radius = 1.33 / rows as f64;
    let mut row = vec![1];
    for depth in 0..rows {
        for (column, &remainder) in row.iter().enumerate() {
            let x = (column as f64 - depth as f64 / 2.0) * radius * 3f64.sqrt();
            let centre = Point::new(x, 0.95 - 1.5 * radius * depth as f64);
            let colour = match remainder {
                0 => canvas.scheme.deep.faded(0.6),
                _ => canvas.hue(0.7 * share(remainder - 1, modulus - 1) + 0.4 * share(depth, rows)),
            };
            canvas.flat(regular(6, centre, radius * 0.94), colour);
        }
        let inner = row.windows(2).map(|pair| (pair[0] + pair[1]) % modulus);
        row = [1].into_iter().chain(inner).chain([1]).collect();
    }
}

pub(super) fn fibonacci(canvas: &mut Canvas) {
    let mut corner = Point::ZERO;
    let squares = [1, 1, 2, 3, 5, 8, 13].into_iter().enumerate().map(|(index, side)| {
        let start = (index + 1) as f64 * FRAC_PI_2;
        let arm = Vec2::from_angle(start) * side as f64;
        let (pivot, from) = (corner - arm, corner);
        corner = pivot + arm.turn_90();
        (
            side,
            Rect::from_points(from, corner),
            Arc::new(pivot, (side as f64, side as f64), start, FRAC_PI_2, 0.0),
        )
    });
    let squares: Vec<_> = squares.collect();
    let frame = framing(squares.iter().flat_map(|(_, r, _)| [r.origin(), Point::new(r.x1, r.y1)]));
    for (index, &(side, square, _)) in squares.iter().enumerate() {
        let square = frame.transform_rect_bbox(square);
        canvas.gem(square, canvas.hue(0.3 + share(index, 9)).faded(0.7));
        canvas.number(side, square.center(), square.width() * 0.42, canvas.scheme.shine);
    }
    for (_, _, arc) in squares {
        canvas.glow(frame * arc, BOLD * 0.8, canvas.hue(0.0));
    }
}

pub(super) fn triangular(canvas: &mut Canvas, rows: usize) {
    let radius = 1.0 / (1.0 + (rows - 1) as f64 * 3f64.sqrt() / 2.0);
    for (row, column) in (0..rows).flat_map(|row| (0..=row).map(move |column| (row, column))) {
        let y = 1.0 - radius - row as f64 * radius * 3f64.sqrt();
        let x = (2.0 * column as f64 - row as f64) * radius;
        canvas.ball((x, y), radius * 0.95, canvas.hue(0.25 + 0.75 * share(row, rows)));
    }
}

pub(super) fn square(canvas: &mut Canvas, rows: usize) {
    for index in 0..rows * rows {
        let gnomon = (index % rows).max(rows - 1 - index / rows);
        let hue = 0.65 * (gnomon % 2) as f64 + 0.35 * share(gnomon, rows);
        canvas.ball(cell(index, rows), 0.9 / rows as f64, canvas.hue(hue));
    }
}

pub(super) fn magic_square(canvas: &mut Canvas) {
    for (index, number) in [4, 9, 2, 3, 5, 7, 8, 1, 6].into_iter().enumerate() {
        let tile = Rect::from_center_size(cell(index, 3), (0.61, 0.61)).to_rounded_rect(0.08);
        canvas.gem(tile, canvas.hue(share(number - 1, 9)));
        canvas.number(number, cell(index, 3), 0.46, canvas.scheme.on_area());
    }
}

pub(super) fn fraction(canvas: &mut Canvas, taken: usize, slices: usize) {
    let sweep = TAU / slices as f64;
    for slice in 0..slices {
        let start = FRAC_PI_2 - sweep * (slice + 1) as f64;
        let out = Vec2::from_angle(start + sweep / 2.0) * if slice < taken { 0.1 } else { 0.0 };
        let piece = CircleSegment::new(out.to_point(), 0.92, 0.0, start, sweep);
        if slice < taken {
            canvas.gem(piece, canvas.hue(0.3 + 0.7 * share(slice, taken)));
        } else {
            canvas.flat(piece, canvas.scheme.deep.faded(0.6));
            canvas.trace(piece, FINE * 1.5, canvas.hue(0.4));
        }
    }
}

pub(super) fn times_table(canvas: &mut Canvas, factor: usize) {
    let points = ring(140, 1.03);
    for (index, &from) in points.iter().enumerate() {
        let colour = canvas.hue((2.0 * share(index, points.len()) - 1.0).abs()).faded(0.8);
        canvas.trace(polyline([from, points[index * factor % points.len()]]), FINE * 0.8, colour);
    }
    canvas.glow(Circle::new(Point::ZERO, 1.03), MEDIUM, canvas.hue(0.5));
}

pub(super) fn clock(canvas: &mut Canvas, hours: usize, step: usize) {
    canvas.flat(Circle::new(Point::ZERO, 1.03), canvas.scheme.deep.faded(0.6));
    canvas.glow(Circle::new(Point::ZERO, 1.03), BOLD, canvas.hue(0.8));
    let stops = ring(hours, 0.68);
    let laps = hours / num_integer::gcd(hours, step);
    canvas.ribbon(&(0..=laps).map(|lap| stops[lap * step % hours]).collect::<Vec<_>>(), MEDIUM);
    for (hour, place) in ring(hours, 0.85).into_iter().enumerate() {
        canvas.number(hour, place, (3.2 / hours as f64).min(0.24), canvas.scheme.shine);
    }
}

/// Each path is walked from 1, bending one way at an even number and the other at an odd one.
pub(super) fn collatz(canvas: &mut Canvas) {
    let frond = |start: u64| {
        let next = |&n: &u64| (n > 1).then(|| if n % 2 == 0 { n / 2 } else { (3 * n).div_ceil(2) });
        let numbers: Vec<u64> = std::iter::successors(Some(start), next).collect();
        let mut heading = 1.0;
        walk(numbers.iter().rev().take(34).map(|number| {
            heading += if number % 2 == 0 { 0.2 } else { -0.26 };
            Vec2::from_angle(heading)
        }))
    };
    let fronds: Vec<_> = (0..130).map(|index| frond(1000 + 77 * index)).collect();
    let frame = framing(fronds.iter().flatten().copied());
    for (index, frond) in fronds.into_iter().enumerate() {
        canvas.trace(frame * polyline(frond), FINE * 1.8, canvas.hue(share(index, 130)).faded(0.8));
    }
}

pub(super) fn balance(canvas: &mut Canvas, left: &str, right: &str) {
    canvas.gem(
        polygon([(0.0, 0.7), (-0.07, -0.8), (-0.4, -0.95), (0.4, -0.95), (0.07, -0.8)]),
        canvas.hue(0.6),
    );
    canvas.glow(polyline([(-0.72, 0.62), (0.0, 0.72), (0.72, 0.62)]), BOLD, canvas.hue(0.4));
    for (x, latex) in [(-0.72, left), (0.72, right)] {
        canvas.guide(polyline([(x - 0.44, -0.3), (x, 0.62), (x + 0.44, -0.3)]));
        let pan = CircleSegment::new(Point::ZERO, 0.46, 0.0, PI, PI).to_path(1e-3);
        canvas.gem(Affine::new([1.0, 0.0, 0.0, 0.5, x, -0.3]) * pan, canvas.hue(0.5));
        canvas.formula(latex, Point::new(x, -0.04), Size::new(0.85, 0.48));
    }
    canvas.spark((0.0, 0.74), 0.07);
}
