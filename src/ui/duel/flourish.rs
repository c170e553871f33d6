//! The shapes of motion, which know nothing of the duel: arrows, rings, sparks and banners.

use std::f32::consts::TAU;

use eframe::egui::emath::easing::{back_out, cubic_out};
use eframe::egui::{
    Color32, Direction, Painter, Pos2, Rect, Shape, Stroke, Vec2, remap_clamp, vec2,
};

use crate::ui::theme::{Palette, Type, paint};

/// How far a part of an animation has got, which lasts from `start` to `end` of the whole.
pub(super) fn during(progress: f32, start: f32, end: f32) -> f32 {
    remap_clamp(progress, start..=end, 0.0..=1.0)
}

/// Fades in at the start and out at the end.
pub(super) fn passing(painter: &Painter, progress: f32) -> Painter {
    let mut painter = painter.clone();
    painter.multiply_opacity(during(progress, 0.0, 0.12) - during(progress, 0.86, 1.0));
    painter
}

/// A fixed number from 0 to 1 for each index, spread evenly but with no pattern to the eye.
pub(super) fn scatter(index: usize, irrational: f32) -> f32 {
    (index as f32 * irrational).fract()
}

/// A parabola from one point towards another, drawn up to `reach`.
pub(super) fn arrow(
    painter: &Painter,
    [from, to]: [Pos2; 2],
    reach: f32,
    width: f32,
    colour: Color32,
) {
    const STEPS: usize = 24;
    let (line, bend) = (to - from, (to - from).rot90() * 0.45);
    let point = |t: f32| from + line * t + bend * t * (1.0 - t);
    let end = (reach - width * 2.5 / line.length().max(1.0)).max(0.01);
    let along = |step: usize| point(end * step as f32 / STEPS as f32);
    let heading = (point(end + 0.01) - point(end)).normalized() * width;
    for (grown, colour) in [(1.5, Color32::from_black_alpha(140)), (1.0, colour)] {
        painter
            .add(Shape::line((0..=STEPS).map(along).collect(), Stroke::new(width * grown, colour)));
        let (base, side) =
            (point(end) - heading * (grown - 0.8), heading.rot90() * (0.9 + 0.7 * grown));
        let head = vec![base + side, point(end) + heading * (2.0 + grown), base - side];
        painter.add(Shape::convex_polygon(head, colour, Stroke::NONE));
    }
}

pub(super) fn ring(painter: &Painter, centre: Pos2, radius: f32, progress: f32, colour: Color32) {
    let (radius, colour) = (radius * cubic_out(progress), colour.gamma_multiply(1.0 - progress));
    paint::glow(painter, centre, Vec2::splat(radius), colour.gamma_multiply(0.7));
    painter.circle_stroke(centre, radius, Stroke::new(1.0 + 6.0 * (1.0 - progress), colour));
}

pub(super) fn sparks(painter: &Painter, centre: Pos2, radius: f32, progress: f32, colour: Color32) {
    const SPARKS: usize = 18;
    if progress <= 0.0 || progress >= 1.0 {
        return;
    }
    ring(painter, centre, radius * 0.7, progress, colour);
    for index in 0..SPARKS {
        let way = Vec2::angled(TAU * index as f32 / SPARKS as f32);
        let way = way * radius * (0.6 + 0.6 * scatter(index, 0.618));
        let ends = [progress, cubic_out(progress)].map(|share| centre + way * share);
        painter.line_segment(ends, Stroke::new(4.0 * (1.0 - progress), colour));
    }
}

/// Large words on a band across `area`.
pub(super) fn banner(
    painter: &Painter,
    palette: &Palette,
    area: Rect,
    text: &str,
    progress: f32,
    colour: Color32,
) {
    let painter = passing(painter, progress);
    let size = (area.width() / 17.0).min(Type::Display.size() * 1.25);
    let words = paint::fitted(&painter, text, Type::Display.sized(size), area.width() * 0.9, 2);
    let band =
        Rect::from_center_size(area.center(), vec2(area.width(), words.size().y + size * 0.7));
    let (left, rest) = band.split_left_right_at_fraction(0.12);
    let (middle, right) = rest.split_left_right_at_x(band.right() - left.width());
    let fades = [Color32::TRANSPARENT, palette.sunken];
    painter.add(Shape::gradient_rect(left, Direction::LeftToRight, fades));
    painter.add(Shape::gradient_rect(middle, Direction::LeftToRight, [palette.sunken; 2]));
    painter.add(Shape::gradient_rect(right, Direction::RightToLeft, fades));
    for y in [band.top(), band.bottom()] {
        painter.hline(middle.x_range(), y, Stroke::new(2.0, colour));
    }
    let slide = vec2(size * (1.0 - back_out(during(progress, 0.0, 0.3))), 0.0);
    painter.galley(band.center() - words.size() / 2.0 + slide, words, colour);
}
