//! Brings questions in from files and takes banks out.

use eframe::egui::Ui;

use super::{Page, Tab};
use crate::ui::Shared;

pub(super) struct ImportPage;

impl ImportPage {
    pub(super) fn new(_: &mut Shared) -> Self {
        Self
    }
}

impl Page for ImportPage {
    fn ui(&mut self, _: &mut Ui, _: &mut Shared) -> Option<Tab> {
        None
    }
}
