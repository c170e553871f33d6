//! The teacher panel: a side bar of tabs, and the page of the chosen one.

mod classes;
mod data;
mod frame;
mod grades;
mod importing;
mod lesson;
mod paper;
mod place;
mod problems;
mod questions;
mod results;
mod season;

use eframe::egui::Ui;
use strum::EnumIter;

use super::theme::icon;
use super::{Route, Shared};
use crate::locale::{Language, tr};
pub(super) use classes::{FirstClass, first_steps};
pub(super) use frame::TeacherPanel;
pub(super) use paper::SlipsDialog;

/// In the order of the side bar.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, EnumIter)]
pub(crate) enum Tab {
    #[default]
    Lesson,
    Classes,
    Results,
    Grades,
    Season,
    Questions,
    Import,
    Paper,
    Data,
    Problems,
}

/// What a tab shows. It is made anew whenever its tab is opened, so it never starts stale.
trait Page {
    /// Fills the room under the tab's title, scrolling by itself. May ask for another tab.
    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Tab>;

    /// Where the page sends the teacher, outside the panel.
    fn exit(&self) -> Option<Route> {
        None
    }
}

impl Tab {
    fn icon_and_title(self, language: Language) -> (&'static str, String) {
        match self {
            Self::Lesson => (icon::TEACHER, tr!(language, "teacher-lesson")),
            Self::Classes => (icon::CLASS, tr!(language, "teacher-classes")),
            Self::Results => (icon::CHART, tr!(language, "teacher-results")),
            Self::Grades => (icon::CALENDAR, tr!(language, "grades-title")),
            Self::Season => (icon::STAR, tr!(language, "season-teacher-title")),
            Self::Questions => (icon::BANK, tr!(language, "teacher-questions")),
            Self::Import => (icon::IMPORT, tr!(language, "teacher-import")),
            Self::Paper => (icon::PRINT, tr!(language, "teacher-paper")),
            Self::Data => (icon::SHIELD, tr!(language, "data-title")),
            Self::Problems => (icon::WARNING, tr!(language, "teacher-problems")),
        }
    }

    fn open(self, shared: &mut Shared) -> Box<dyn Page> {
        match self {
            Self::Lesson => Box::new(lesson::LessonPage::new(shared)),
            Self::Classes => Box::new(classes::ClassesPage::new(shared)),
            Self::Results => Box::new(results::ResultsPage::new(shared)),
            Self::Grades => Box::new(grades::GradesPage::new(shared)),
            Self::Season => Box::new(season::SeasonPage::new(shared)),
            Self::Questions => Box::new(questions::QuestionsPage::new(shared)),
            Self::Import => Box::new(importing::ImportPage::new(shared)),
            Self::Paper => Box::new(paper::PaperPage::new(shared)),
            Self::Data => Box::<data::DataPage>::default(),
            Self::Problems => Box::new(problems::ProblemsPage),
        }
    }
}
