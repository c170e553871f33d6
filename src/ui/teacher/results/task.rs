//! The dialogs of the page.

use eframe::egui::Ui;

use super::adopt::AdoptDialog;
use super::export::ExportDialog;
use super::review::Review;
use crate::ui::Shared;

pub(super) enum Task {
    Review(Box<Review>),
    Adopt(Box<AdoptDialog>),
    Export(Box<ExportDialog>),
}

impl Task {
    /// Gives itself back for as long as it is open.
    pub(super) fn ui(mut self, ui: &Ui, shared: &mut Shared) -> Option<Self> {
        let stays = match &mut self {
            Self::Review(dialog) => dialog.ui(ui, shared),
            Self::Adopt(dialog) => dialog.ui(ui, shared),
            Self::Export(dialog) => dialog.ui(ui, shared),
        };
        if !stays {
            ui.ctx().request_repaint();
        }
        stays.then_some(self)
    }
}
