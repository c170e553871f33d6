//! The emblem: the x of algebra, made of two parabolas that meet like blades.

use std::f32::consts::TAU;

use eframe::egui::{Painter, Pos2, Shape, Stroke, Vec2, vec2};

use super::theme::Palette;

pub(super) fn paint(painter: &Painter, centre: Pos2, radius: f32) {
    // The emblem is the app's icon, and keeps its colours in both themes.
    let colours = &Palette::DARK;
    let corner = |index| centre + radius * Vec2::angled(TAU * (index as f32 + 0.5) / 6.0);
    let rim = Stroke::new(radius * 0.09, colours.accent);
    painter.add(Shape::convex_polygon((0..6).map(corner).collect(), colours.surface, rim));
    for (side, colour) in [-1.0, 1.0].into_iter().zip(colours.seats) {
        let point = |step: i32| {
            let t = step as f32 / 12.0;
            centre + radius * vec2(side * (0.08 + 0.42 * t * t), 0.42 * t)
        };
        let width = radius * 0.16;
        painter.add(Shape::line((-12..=12).map(point).collect(), Stroke::new(width, colour)));
        for end in [-12, 12] {
            painter.circle_filled(point(end), width / 2.0, colour);
        }
    }
}
