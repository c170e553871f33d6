//! The things that famous arguments are told with: doors, dominoes, coins and a chessboard.

use kurbo::{Affine, Circle, Ellipse, Point, QuadBez, Rect, Size, Vec2};

use super::canvas::{BOLD, Canvas, FINE, MEDIUM, share};
use crate::draw::{polygon, polyline};

/// Endless doors, each with its guest on the way to the next.
pub(super) fn hotel(canvas: &mut Canvas) {
    let door = |room: f64| {
        let scale = 0.72f64.powf(room);
        let centre = (1.3 - 2.1 * scale, 0.1 - 0.3 * scale);
        Rect::from_center_size(centre, Size::new(0.56, 1.35) * scale)
    };
    for room in (0..9usize).rev() {
        let (here, next) = (door(room as f64), door(room as f64 + 1.0));
        let shape = here.to_rounded_rect((0.0, 0.0, here.width() / 2.0, here.width() / 2.0));
        canvas.halo(shape, here.width() * 0.1, canvas.hue(0.5));
        canvas.gem(shape, canvas.hue(share(room, 5).min(1.0)));
        canvas.number(room + 1, here.center(), here.width() * 0.8, canvas.scheme.on_area());
        let [from, to] = [here, next].map(|door| Point::new(door.center().x, door.y1 + 0.04));
        let top = Point::new(from.midpoint(to).x, from.y + here.width() * 1.3);
        canvas.glow(QuadBez::new(from, top, to), here.width() * 0.08, canvas.hue(0.0));
    }
    canvas.spark((1.22, 0.1), 0.05);
}

/// The first have fallen, and the rest are about to.
pub(super) fn dominoes(canvas: &mut Canvas) {
    canvas.glow(polyline([(-2.0, -0.62), (2.0, -0.62)]), MEDIUM, canvas.hue(1.0));
    for (index, lean) in [1.0, 0.86, 0.62, 0.3, 0.0, 0.0].into_iter().enumerate() {
        let mut stone = Canvas::new(canvas.scheme);
        let body = Rect::new(-0.27, 0.0, 0.0, 1.3).to_rounded_rect(0.04);
        stone.halo(body, MEDIUM, stone.hue(0.5));
        stone.gem(body, stone.hue(0.8 - 0.8 * share(index, 6)));
        stone.trace(polyline([(-0.24, 0.65), (-0.03, 0.65)]), FINE * 1.5, stone.scheme.on_area());
        for y in [0.33, 0.85, 1.1] {
            stone.drawing.fill(Circle::new((-0.135, y), 0.055), stone.scheme.on_area());
        }
        let foot = -1.35 + 0.54 * index as f64;
        let place = Affine::translate((foot, -0.6)) * Affine::rotate(-lean);
        canvas.drawing.place_with(stone.drawing, place);
    }
}

/// Ten birds in nine holes.
pub(super) fn pigeonholes(canvas: &mut Canvas) {
    for (column, row) in (-1..=1).flat_map(|column| (-1..=1).map(move |row| (column, row))) {
        let centre = Point::new(0.76 * f64::from(column), 0.7 * f64::from(row));
        let hole = Rect::from_center_size(centre, (0.68, 0.62)).to_rounded_rect(0.12);
        canvas.flat(hole, canvas.scheme.deep.faded(0.75));
        if (column, row) == (0, 0) {
            canvas.glow(hole, BOLD, canvas.hue(0.0));
            bird(canvas, centre + Vec2::new(-0.14, 0.06), 0.0);
            bird(canvas, centre + Vec2::new(0.1, -0.08), 0.0);
        } else {
            canvas.trace(hole, MEDIUM, canvas.hue(1.0));
            bird(canvas, centre - Vec2::new(0.0, 0.04), 0.55);
        }
    }
}

fn bird(canvas: &mut Canvas, at: Point, hue: f64) {
    let (colour, place) = (canvas.hue(hue), Affine::translate(at.to_vec2()));
    canvas.flat(place * polygon([(-0.24, 0.08), (-0.05, 0.05), (-0.08, -0.1)]), colour);
    canvas.flat(place * polygon([(0.14, 0.18), (0.25, 0.13), (0.14, 0.1)]), canvas.scheme.shine);
    canvas.ball(at - Vec2::new(0.0, 0.03), 0.14, colour);
    canvas.ball(at + Vec2::new(0.09, 0.14), 0.085, colour);
}

/// One coin at five moments of its toss.
pub(super) fn coin(canvas: &mut Canvas) {
    for (x, y, width, turn) in [
        (-1.0, -0.7, 0.2, 0.2),
        (-0.85, 0.1, 0.06, 0.9),
        (0.85, 0.1, 0.13, -0.8),
        (1.0, -0.7, 0.26, 0.0),
    ] {
        canvas.gem(Ellipse::new((x, y), (0.27, width), turn), canvas.hue(0.8).faded(0.75));
    }
    let centre = Point::new(0.0, 0.3);
    canvas.aura(centre, 1.2, canvas.hue(0.5).faded(0.6));
    canvas.flat(Circle::new(centre + Vec2::new(0.06, -0.06), 0.66), canvas.hue(1.0).darker(0.4));
    canvas.gem(Circle::new(centre, 0.66), canvas.hue(0.5));
    canvas.trace(Circle::new(centre, 0.55), FINE * 1.5, canvas.scheme.on_area().faded(0.6));
    canvas.formula(r"\frac12", centre, Size::new(0.8, 0.85));
}

/// Each square holds twice the grains of the one before.
pub(super) fn chessboard(canvas: &mut Canvas) {
    let seen = |column: i32, row: i32| {
        let far = 1.0 + 0.16 * f64::from(row);
        Point::new(0.42 * f64::from(column) / far, 1.15 - 2.25 / far)
    };
    for (column, row) in (-4..4).flat_map(|column| (0..8).map(move |row| (column, row))) {
        let square = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| seen(column + x, row + y));
        let is_light = (column + row).rem_euclid(2) == 0;
        let colour = if is_light { canvas.hue(0.8).faded(0.6) } else { canvas.scheme.deep };
        canvas.flat(polygon(square), colour);
    }
    for step in 0..5 {
        let foot = seen(step - 3, 1).midpoint(seen(step - 2, 2)) + Vec2::new(0.15, 0.0);
        for grain in 0..1 << step {
            let centre = foot + Vec2::new(0.0, 0.05 + 0.1 * f64::from(grain));
            canvas.gem(Ellipse::new(centre, (0.13, 0.06), 0.15), canvas.hue(0.1));
        }
    }
}

/// A ball, and the two that its pieces make.
pub(super) fn doubled_ball(canvas: &mut Canvas) {
    for y in [0.55, -0.55] {
        canvas.arrow(Point::new(-0.25, 0.25 * y), Point::new(0.2, 0.65 * y), BOLD, canvas.hue(0.0));
    }
    for (centre, hue) in [((-0.72, 0.0), 1.0), ((0.68, 0.55), 0.5), ((0.68, -0.55), 0.5)] {
        canvas.aura(centre, 0.8, canvas.hue(hue).faded(0.6));
        canvas.ball(centre, 0.45, canvas.hue(hue));
        for radii in [(0.45, 0.16), (0.16, 0.45), (0.34, 0.45)] {
            canvas.guide(Ellipse::new(centre, radii, 0.3));
        }
    }
}

/// A square as a half, a quarter, an eighth and so on.
pub(super) fn halves(canvas: &mut Canvas) {
    let mut rest = Rect::new(-1.0, -1.0, 1.0, 1.0);
    canvas.halo(rest, BOLD, canvas.hue(0.5));
    for step in 0..10 {
        let (mut piece, middle) = (rest, rest.center());
        if step % 2 == 0 {
            (piece.x1, rest.x0) = (middle.x, middle.x);
        } else {
            (piece.y1, rest.y0) = (middle.y, middle.y);
        }
        canvas.gem(piece, canvas.hue(1.0 - share(step, 6).min(1.0)));
        if step < 4 {
            let fraction = format!(r"\frac{{1}}{{{}}}", 2 << step);
            canvas.formula(&fraction, piece.center(), piece.size() * 0.62);
        }
    }
}
