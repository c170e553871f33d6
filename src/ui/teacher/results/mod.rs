//! What a class and its students have answered.

use eframe::egui::Ui;

use super::{Page, Tab};
use crate::ui::Shared;

pub(super) struct ResultsPage;

impl ResultsPage {
    pub(super) fn new(_: &mut Shared) -> Self {
        Self
    }
}

impl Page for ResultsPage {
    fn ui(&mut self, _: &mut Ui, _: &mut Shared) -> Option<Tab> {
        None
    }
}
