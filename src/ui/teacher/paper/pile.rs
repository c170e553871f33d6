//! The handouts that were printed for a class.

use eframe::egui::{Align, Layout, Ui, vec2};

use super::printing::{place_dialog, write};
use crate::locale::{Language, Worded, dates, tr};
use crate::office::{Handout, HandoutKind, Marking, Pile};
use crate::print::Paper;
use crate::records::ClassId;
use crate::ui::Shared;
use crate::ui::teacher::place::{PlaceDialog, Placed};
use crate::ui::theme::{Tone, icon};
use crate::ui::waiting::Reading;
use crate::ui::widgets::{self, Button, Confirmation, ListRow};

/// So many more are read at a time.
const BATCH: usize = 12;

#[derive(Default)]
pub(super) struct PileList {
    /// By the class and the number wanted.
    pile: Reading<Pile, (Option<ClassId>, usize)>,
    older_wanted: usize,
    dialog: Option<(Handout, Open)>,
}

enum Open {
    PrintAgain(PlaceDialog),
    Remove,
}

impl PileList {
    /// Gives the one whose results are to be entered.
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        class: Option<ClassId>,
        paper: Paper,
        shared: &mut Shared,
    ) -> Option<Marking> {
        let language = shared.language;
        self.pile.follow(shared, (class, BATCH + self.older_wanted), |records, (class, most)| {
            class.map_or(Ok(Pile::default()), |class| Pile::read(records, class, most))
        });
        let chosen = widgets::scroll(ui, "pile", |ui| {
            let pile = self.pile.ui(ui, language)?;
            for fault in &pile.faults {
                widgets::banner(ui, Tone::Bad, &fault.words(language));
            }
            if pile.markings.is_empty() {
                let (heading, advice) =
                    (tr!(language, "paper-none"), tr!(language, "paper-none-advice"));
                widgets::empty_state(ui, icon::PRINT, &heading, &advice, |_| ());
                return None;
            }
            let chosen = widgets::panel(ui, |ui| {
                let mut chosen = None;
                for marking in &pile.markings {
                    if row(ui, marking, &mut self.dialog, shared) {
                        chosen = Some(marking.clone());
                    }
                }
                chosen
            });
            if pile.has_older && ui.add(Button::secondary(tr!(language, "paper-older"))).clicked() {
                self.older_wanted += BATCH;
                ui.ctx().request_repaint();
            }
            chosen
        });
        self.dialog.take_if(|(handout, open)| open.ui(ui, handout, paper, shared));
        chosen
    }
}

/// Whether it was chosen.
fn row(
    ui: &mut Ui,
    marking: &Marking,
    dialog: &mut Option<(Handout, Open)>,
    shared: &Shared,
) -> bool {
    let language = shared.language;
    let (title, (marked, students)) = (title(&marking.handout, language), marking.progress());
    let sign = match marking.handout.kind {
        HandoutKind::ExitTicket => icon::FLAG,
        HandoutKind::ScoreSheet => icon::TABLE,
        HandoutKind::Homework => icon::BOOK,
        HandoutKind::Recovery => icon::TARGET,
    };
    let progress = tr!(language, "paper-progress", marked = marked, students = students);
    let size = vec2(ui.available_width(), ListRow::HEIGHT_WITH_DETAIL);
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        if ui.add(Button::symbol(icon::DELETE, tr!(language, "paper-remove"))).clicked() {
            *dialog = Some((marking.handout.clone(), Open::Remove));
        }
        if ui.add(Button::symbol(icon::PRINT, tr!(language, "paper-print-again"))).clicked() {
            *dialog =
                Some((marking.handout.clone(), Open::PrintAgain(place_dialog(&title, shared))));
        }
        ui.add(ListRow::new(title).detail(progress).icon(sign).trailing(icon::FORWARD)).clicked()
    });
    row.inner
}

impl Open {
    /// Whether the dialog is over.
    fn ui(&mut self, ui: &Ui, handout: &Handout, paper: Paper, shared: &mut Shared) -> bool {
        let language = shared.language;
        match self {
            Open::PrintAgain(dialog) => {
                let placed = dialog.ui(ui, language);
                if let Some(Placed::At(file)) = &placed {
                    let handout = handout.clone();
                    write(file, shared, move |records, file| {
                        handout.document(records, paper)?.save(file)
                    });
                }
                placed.is_some()
            }
            Open::Remove => {
                let (question, consequence) = (
                    tr!(language, "paper-remove-question"),
                    tr!(language, "paper-remove-consequence"),
                );
                let remove = Button::danger(tr!(language, "paper-remove"));
                let answer = widgets::confirm(ui, language, &question, &consequence, remove);
                if answer == Some(Confirmation::Confirmed) {
                    let handout = handout.clone();
                    shared.change(move |records| handout.remove(records));
                }
                answer.is_some()
            }
        }
    }
}

pub(super) fn title(handout: &Handout, language: Language) -> String {
    format!("{} · {}", handout.title(language), dates::moment(handout.made(), language))
}
