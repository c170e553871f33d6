//! The bank editor.

use eframe::egui::Ui;

use super::{Page, Tab};
use crate::ui::Shared;

pub(super) struct QuestionsPage;

impl QuestionsPage {
    pub(super) fn new(_: &mut Shared) -> Self {
        Self
    }
}

impl Page for QuestionsPage {
    fn ui(&mut self, _: &mut Ui, _: &mut Shared) -> Option<Tab> {
        None
    }
}
