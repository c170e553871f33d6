//! Takes pictures of the window, with the renderer that old computers get.

use std::cell::RefCell;
use std::env;
use std::path::PathBuf;
use std::rc::Rc;

use eframe::egui::TexturesDelta;
use egui_kittest::{Harness, TestRenderer};
use image::RgbImage;

use super::Window;
use crate::ui::software::{Canvas, Pixels};

#[derive(Clone, Default)]
pub(super) struct Camera(Rc<RefCell<Canvas>>);

impl TestRenderer for Camera {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        self.0.borrow_mut().take_textures(delta);
    }
}

impl Window {
    pub(super) fn picture(&self) -> RgbImage {
        self.camera.picture(&self.harness)
    }

    pub(super) fn keep_picture(&self, name: &str) {
        self.camera.keep_picture(&self.harness, name);
    }
}

impl Camera {
    pub(super) fn keep_picture<State>(&self, harness: &Harness<State>, name: &str) {
        if let Some(folder) = env::var_os("MATHDUEL_PICTURES").map(PathBuf::from) {
            self.picture(harness).save(folder.join(name).with_extension("png")).unwrap();
        }
    }

    fn picture<State>(&self, harness: &Harness<State>) -> RgbImage {
        let (context, output) = (&harness.ctx, harness.output());
        let per_point = output.pixels_per_point;
        let size = (context.viewport_rect().size() * per_point).round();
        let (width, height) = (size.x as usize, size.y as usize);
        let mut rows = vec![0; width * height];
        let primitives = context.tessellate(output.shapes.clone(), output.pixels_per_point);
        let mut pixels = Pixels { rows: &mut rows, width, per_point };
        self.0.borrow().paint(&primitives, &mut pixels);
        let bytes = rows.iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1)).collect();
        RgbImage::from_raw(width as u32, height as u32, bytes).unwrap()
    }
}
