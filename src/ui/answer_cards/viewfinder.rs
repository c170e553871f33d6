//! A camera that is on for as long as this is kept, and a small picture to aim it by.

use eframe::egui::{
    Color32, ColorImage, Rect, Role, Sense, Shape, Stroke, TextureHandle, TextureOptions, Ui,
    WidgetInfo, pos2, vec2,
};

use crate::locale::{Language, Worded, tr};
use crate::scan::{CameraFault, Feed, News, Preview, Sighting};
use crate::ui::Shared;
use crate::ui::theme::{Tone, palette};
use crate::ui::widgets::{self, text};

pub(super) struct Viewfinder {
    feed: Feed,
    latest: Option<(TextureHandle, Preview)>,
    fault: Option<CameraFault>,
}

impl Viewfinder {
    pub(super) fn start(ui: &Ui, shared: &Shared) -> Self {
        let (context, name) = (ui.ctx().clone(), shared.settings.camera.clone());
        let feed = Feed::start(shared.cameras.clone(), name, move || context.request_repaint());
        Self { feed, latest: None, fault: None }
    }

    /// What was seen in each frame since the last call.
    pub(super) fn frames(&mut self, ui: &Ui) -> Vec<Sighting> {
        let News { frames, preview, fault } = self.feed.news();
        self.fault = fault;
        if let Some(preview) = preview {
            let size =
                [preview.picture.width(), preview.picture.height()].map(|side| side as usize);
            let picture = ColorImage::from_gray(size, preview.picture.as_raw());
            self.latest =
                Some((ui.ctx().load_texture("camera", picture, TextureOptions::LINEAR), preview));
        }
        frames
    }

    /// In pixels.
    pub(super) fn size(&self) -> Option<(u32, u32)> {
        self.latest.as_ref().map(|(_, preview)| preview.full_size)
    }

    pub(super) fn ui(&self, ui: &mut Ui, language: Language) {
        let (texture, preview) = match (&self.fault, &self.latest) {
            (Some(fault), _) => {
                return drop(widgets::banner(ui, Tone::Warning, &fault.words(language)));
            }
            (None, None) => return drop(text::muted(ui, tr!(language, "reading-starting"))),
            (None, Some(latest)) => latest,
        };
        let width = ui.available_width();
        let (rect, response) = ui.allocate_exact_size(
            vec2(width, width / texture.aspect_ratio().max(1.0)),
            Sense::hover(),
        );
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Image, true, tr!(language, "reading-picture"))
        });
        ui.painter().image(
            texture.id(),
            rect,
            Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
            Color32::WHITE,
        );
        for corners in &preview.outlines {
            let corners = corners.iter().map(|&[x, y]| rect.lerp_inside(vec2(x, y))).collect();
            ui.painter().add(Shape::closed_line(corners, Stroke::new(2.0, palette(ui).good)));
        }
    }
}
