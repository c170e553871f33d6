//! The guided duel, the puzzles and the rules.

use eframe::egui::Ui;

use super::{Route, Shared};

pub(super) struct LearnScreen;

impl LearnScreen {
    pub(super) fn new(_: &mut Shared) -> Self {
        Self
    }

    pub(super) fn ui(&mut self, _: &mut Ui, _: &mut Shared) -> Option<Route> {
        Some(Route::Title)
    }
}
