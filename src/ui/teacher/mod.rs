//! The teacher panel: a side bar of tabs, and the page of the chosen one.

mod data;
mod frame;
mod place;
mod problems;

use eframe::egui::Ui;
use strum::EnumIter;

use super::Shared;
use super::theme::icon;
use crate::locale::{Language, tr};
pub(super) use frame::TeacherPanel;

/// In the order of the side bar.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, EnumIter)]
pub(crate) enum Tab {
    Data,
    #[default]
    Problems,
}

/// What a tab shows. It is made anew whenever its tab is opened, so it never starts stale.
trait Page {
    /// Fills the room under the tab's title, scrolling by itself. May ask for another tab.
    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Tab>;
}

impl Tab {
    fn icon_and_title(self, language: Language) -> (&'static str, String) {
        match self {
            Self::Data => (icon::SHIELD, tr!(language, "data-title")),
            Self::Problems => (icon::WARNING, tr!(language, "teacher-problems")),
        }
    }

    fn open(self, shared: &mut Shared) -> Box<dyn Page> {
        match self {
            Self::Data => Box::new(data::DataPage::new(shared)),
            Self::Problems => Box::new(problems::ProblemsPage),
        }
    }
}
