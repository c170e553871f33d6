//! A picture of a page before it is printed.

use std::sync::Arc;

use eframe::egui::{
    Color32, ColorImage, Context, Rect, Role, Sense, Stroke, StrokeKind, TextureHandle,
    TextureOptions, Ui, WidgetInfo, pos2,
};
use kurbo::Affine;

use crate::draw::{Drawing, rasterise};
use crate::ui::theme::palette;

/// In pixels: about twice what is shown, so that it stays legible when it is scaled.
const HEIGHT: f64 = 1100.0;

pub(super) struct Preview(TextureHandle);

impl Preview {
    /// Too slow for a frame.
    pub(super) fn picture(page: &Drawing) -> Arc<ColorImage> {
        let scale = HEIGHT / page.size.height.max(1.0);
        let pixels = [page.size.width * scale, HEIGHT].map(|side| side as u16);
        let raster = rasterise(page, Affine::scale(scale), pixels);
        Arc::new(ColorImage::from_rgba_premultiplied([raster.width, raster.height], &raster.bytes))
    }

    pub(super) fn new(context: &Context, image: Arc<ColorImage>) -> Self {
        Self(context.load_texture("page", image, TextureOptions::LINEAR))
    }

    /// As large as fits the room that is left.
    pub(super) fn ui(&self, ui: &mut Ui, name: &str) {
        let size = self.0.resolution_vec2();
        let size = size * (ui.available_size() / size).min_elem().max(0.0);
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
        let (whole, edge) = (Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), palette(ui).edge);
        ui.painter().rect(rect, 2.0, Color32::WHITE, Stroke::new(1.0, edge), StrokeKind::Outside);
        ui.painter().image(self.0.id(), rect, whole, Color32::WHITE);
    }
}
