//! The files that could not be loaded, each with its line and cause.

use eframe::egui::Ui;

use super::{Page, Tab};
use crate::locale::tr;
use crate::ui::Shared;
use crate::ui::theme::{Tone, icon};
use crate::ui::widgets::{self, Button, text};

pub(super) struct ProblemsPage;

impl Page for ProblemsPage {
    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Tab> {
        let (language, problems) = (shared.language, shared.problems());
        if problems.is_empty() {
            let place = shared.folder.root().display().to_string();
            let advice = tr!(language, "problems-folder", folder = place);
            widgets::empty_state(ui, icon::RIGHT, &tr!(language, "problems-none"), &advice, |_| ());
            return None;
        }
        text::muted(ui, tr!(language, "problems-advice"));
        let again = Button::secondary(tr!(language, "problems-reload")).icon(icon::REFRESH);
        if ui.add(again).clicked() {
            shared.reload();
        }
        widgets::scroll(ui, "problems", |ui| {
            for problem in &problems {
                widgets::banner(ui, Tone::Warning, problem);
            }
        });
        None
    }
}
