//! The strokes that screens share: squared paper, light, the focus ring, text that fits.

use std::f32::consts::TAU;
use std::sync::Arc;

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Color32, FontId, Galley, Mesh, Painter, Pos2, Rect, Response, Stroke, StrokeKind, Ui, Vec2,
};

use super::{Palette, palette};

const SQUARE: f32 = 32.0;

/// The ground of every screen.
pub(crate) fn squared_paper(painter: &Painter, rect: Rect, palette: &Palette) {
    painter.rect_filled(rect, 0.0, palette.backdrop);
    glow(painter, rect.center(), rect.size() * 0.75, palette.surface);
    let reach = (rect.size().max_elem() / SQUARE / 2.0) as i32;
    for step in -reach..=reach {
        let strength = if step % 5 == 0 { 0.42 } else { 0.18 };
        let stroke = Stroke::new(1.0, palette.line.gamma_multiply(strength));
        let offset = step as f32 * SQUARE;
        painter.vline(rect.center().x + offset, rect.y_range(), stroke);
        painter.hline(rect.x_range(), rect.center().y + offset, stroke);
    }
}

/// A pool of light that fades to nothing at `radius`.
pub(crate) fn glow(painter: &Painter, centre: Pos2, radius: Vec2, colour: Color32) {
    const RAYS: u32 = 40;
    let mut mesh = Mesh::default();
    mesh.colored_vertex(centre, colour);
    for ray in 0..RAYS {
        let direction = Vec2::angled(TAU * ray as f32 / RAYS as f32);
        mesh.colored_vertex(centre + direction * radius, Color32::TRANSPARENT);
        mesh.add_triangle(0, ray + 1, (ray + 1) % RAYS + 1);
    }
    painter.add(mesh);
}

/// Marks the control that the keyboard is on, and scrolls to it when it gets there.
pub(crate) fn focus_ring(ui: &Ui, response: &Response, radius: f32) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        let painter = ui.painter();
        let (rect, palette) = (response.rect, palette(ui));
        // Drawn inwards, since a scroll area would clip it, and in two colours to show on any fill.
        painter.rect_stroke(rect, radius, Stroke::new(4.0, palette.backdrop), StrokeKind::Inside);
        painter.rect_stroke(rect, radius, Stroke::new(2.5, palette.text), StrokeKind::Inside);
    }
}

/// Text of at most `rows` rows, cut with an ellipsis. Its colour is given when it is painted.
pub(crate) fn fitted(
    painter: &Painter,
    text: &str,
    font: FontId,
    width: f32,
    rows: usize,
) -> Arc<Galley> {
    let mut job = LayoutJob::simple(text.to_owned(), font, Color32::PLACEHOLDER, width);
    job.wrap = TextWrapping {
        max_width: width.max(1.0),
        max_rows: rows,
        break_anywhere: rows == 1,
        overflow_character: Some('…'),
    };
    painter.layout_job(job)
}
