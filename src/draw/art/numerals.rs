//! Pictures made of written numbers: a spiral of digits, and hops along the number line.

use std::f64::consts::FRAC_PI_2;

use kurbo::{Affine, Point, Size, Vec2};

use super::canvas::{BOLD, Canvas, MEDIUM, polar, sample, share};
use crate::draw::{Style, label, polyline};

/// The digits wind inwards round the number's sign, and begin again if they run out.
pub(super) fn digits(canvas: &mut Canvas, latex: &str, digits: &str) {
    let (mut angle, mut radius) = (2.6, 1.08);
    for (index, digit) in digits.chars().cycle().take(78).enumerate() {
        let size = 0.27 * radius;
        let colour = canvas.hue(share(index, 60).min(1.0)).faded(1.0 - 0.6 * share(index, 78));
        let mut written = Canvas::new(canvas.scheme);
        written.upright(label(&digit.to_string(), Style::new(size, colour).bold()), Point::ZERO);
        let place = Affine::translate(polar(radius, angle).to_vec2());
        canvas.drawing.place_with(written.drawing, place * Affine::rotate(angle - FRAC_PI_2));
        (angle, radius) = (angle - 0.19, radius * 0.9925);
    }
    canvas.aura(Point::ZERO, 0.8, canvas.hue(1.0).faded(0.6));
    canvas.formula(latex, Point::ZERO, Size::new(1.15, 0.85));
}

/// From each of these numbers to the next.
pub(super) fn hops(canvas: &mut Canvas, stops: &[i8]) {
    const LEVEL: f64 = -0.45;
    let stops = &stops[..stops.len().min(8)];
    let (least, most) = (stops.iter().min().unwrap_or(&0), stops.iter().max().unwrap_or(&0));
    let unit = 1.9 / (f64::from(*most) - f64::from(*least)).max(1.0);
    let x =
        |number: i8| (f64::from(number) - f64::midpoint((*least).into(), (*most).into())) * unit;
    canvas.glow(polyline([(-2.0, LEVEL), (2.0, LEVEL)]), MEDIUM, canvas.hue(0.5));
    for number in *least..=*most {
        let tick = [0.08, -0.08].map(|y| (x(number), LEVEL + y));
        canvas.trace(polyline(tick), MEDIUM.min(unit / 3.0), canvas.hue(0.5));
    }
    for (index, hop) in stops.windows(2).enumerate() {
        let (from, to, colour) = (x(hop[0]), x(hop[1]), canvas.hue(share(index, stops.len())));
        let height = (0.45 + (to - from).abs()).min(1.35);
        let at = |t: f64| Point::new(from + (to - from) * t, LEVEL + 4.0 * height * t * (1.0 - t));
        canvas.glow(polyline(sample(30, 0.0, 0.9, at)), BOLD, colour);
        canvas.arrow(at(0.9), at(0.975), BOLD, colour);
    }
    for &stop in stops {
        let at = Point::new(x(stop), LEVEL);
        canvas.ball(at, 0.1, canvas.hue(1.0));
        let room = Size::new(2.0 / stops.len() as f64, 0.3);
        canvas.formula(&stop.to_string(), at - Vec2::new(0.0, 0.36), room);
    }
}
