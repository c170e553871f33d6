//! What is printed, and the results that come back on paper.

use eframe::egui::Ui;

use super::{Page, Tab};
use crate::ui::Shared;

pub(super) struct PaperPage;

impl PaperPage {
    pub(super) fn new(_: &mut Shared) -> Self {
        Self
    }
}

impl Page for PaperPage {
    fn ui(&mut self, _: &mut Ui, _: &mut Shared) -> Option<Tab> {
        None
    }
}
