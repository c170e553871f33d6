//! The sign of a verdict.

use std::f32::consts::TAU;

use eframe::egui::{Align2, Color32, Sense, Stroke, Ui, Vec2, emath::easing, vec2};

use crate::ui::theme::{Tone, Type, paint};

pub(super) const BURST_SECONDS: f32 = 0.7;

/// It lands like a stamp, and good news throws sparks across the screen.
pub(super) fn seal(ui: &mut Ui, tone: Tone, ink: Color32, size: f32, seconds: f32) {
    let progress = (seconds / BURST_SECONDS).min(1.0);
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    let (painter, centre) = (ui.ctx().layer_painter(ui.layer_id()), rect.center());
    paint::glow(&painter, centre, vec2(size * 5.0, size * 1.6), ink.gamma_multiply(0.22));
    let growth = easing::back_out((progress * 2.0).min(1.0));
    let font = Type::Display.sized((size * 0.85 * growth / 8.0).round() * 8.0);
    ui.painter().text(centre, Align2::CENTER_CENTER, tone.icon(), font, ink);
    if progress >= 1.0 {
        return;
    }
    ui.ctx().request_repaint();
    if tone == Tone::Good {
        let (reach, fade) = (easing::cubic_out(progress), ink.gamma_multiply(1.0 - progress));
        painter.circle_stroke(centre, size * (0.5 + 6.0 * reach), Stroke::new(6.0, fade));
        for ray in 0..28_u8 {
            let length = size * f32::from(3 + ray % 3 * 3);
            let way = Vec2::angled(TAU * f32::from(ray) / 28.0) * length;
            let ends = [reach * reach * 0.9, reach].map(|share| centre + way * share);
            painter.line_segment(ends, Stroke::new(4.0, fade));
        }
    }
}
