//! What the next lesson plays with.

use eframe::egui::Ui;

use super::{Page, Tab};
use crate::ui::Shared;

pub(super) struct LessonPage;

impl LessonPage {
    pub(super) fn new(_: &mut Shared) -> Self {
        Self
    }
}

impl Page for LessonPage {
    fn ui(&mut self, _: &mut Ui, _: &mut Shared) -> Option<Tab> {
        None
    }
}
