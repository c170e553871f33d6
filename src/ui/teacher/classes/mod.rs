//! Classes and their students.

use eframe::egui::Ui;

use super::{Page, Tab};
use crate::ui::Shared;

pub(super) struct ClassesPage;

impl ClassesPage {
    pub(super) fn new(_: &mut Shared) -> Self {
        Self
    }
}

impl Page for ClassesPage {
    fn ui(&mut self, _: &mut Ui, _: &mut Shared) -> Option<Tab> {
        None
    }
}
