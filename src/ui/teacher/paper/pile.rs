//! The exit tickets and score sheets that were printed for a class.

use eframe::egui::{Align, Layout, Ui, vec2};

use super::printing::{place_dialog, report_written};
use crate::locale::{Language, Worded, dates, tr};
use crate::print::{Handout, HandoutKind, Marking, Paper, PrintFault};
use crate::records::{ClassId, Records};
use crate::ui::Shared;
use crate::ui::teacher::place::{PlaceDialog, Placed};
use crate::ui::theme::{Tone, icon};
use crate::ui::widgets::{self, Button, Confirmation, ListRow};

/// So many are read at a time: a year's pile would take a moment.
const BATCH: usize = 12;

#[derive(Default)]
pub(super) struct Pile {
    shown: Vec<Marking>,
    /// The oldest first.
    older: Vec<Handout>,
    faults: Vec<PrintFault>,
    /// About the one at this place.
    dialog: Option<(usize, Open)>,
}

enum Open {
    PrintAgain(PlaceDialog),
    Remove,
}

impl Pile {
    pub(super) fn read(class: Option<ClassId>, shared: &Shared) -> Self {
        let mut pile = Self::default();
        let kept = class.map_or(Ok(Vec::new()), |class| Handout::kept(&shared.records, class));
        for handout in kept.unwrap_or_else(|fault| vec![Err(fault)]).into_iter().rev() {
            match handout {
                Ok(handout) => pile.older.push(handout),
                Err(fault) => pile.faults.push(fault),
            }
        }
        pile.show_more(&shared.records);
        pile
    }

    /// Gives the one whose results are to be entered.
    pub(super) fn ui(&mut self, ui: &mut Ui, paper: Paper, shared: &mut Shared) -> Option<Marking> {
        let language = shared.language;
        let chosen = widgets::scroll(ui, "pile", |ui| {
            for fault in &self.faults {
                widgets::banner(ui, Tone::Bad, &fault.words(language));
            }
            if self.shown.is_empty() {
                let (heading, advice) =
                    (tr!(language, "paper-none"), tr!(language, "paper-none-advice"));
                widgets::empty_state(ui, icon::PRINT, &heading, &advice, |_| ());
                return None;
            }
            let rows =
                |ui: &mut Ui| (0..self.shown.len()).filter(|&at| self.row(ui, at, shared)).last();
            let chosen = widgets::panel(ui, rows);
            if !self.older.is_empty()
                && ui.add(Button::secondary(tr!(language, "paper-older"))).clicked()
            {
                self.show_more(&shared.records);
            }
            chosen
        });
        self.dialog = self.dialog.take().and_then(|(at, mut open)| {
            (!self.ask(ui, at, &mut open, paper, shared)).then_some((at, open))
        });
        chosen.map(|at| self.shown.remove(at))
    }

    fn show_more(&mut self, records: &Records) {
        for handout in
            self.older.split_off(self.older.len().saturating_sub(BATCH)).into_iter().rev()
        {
            match Marking::open(handout, records) {
                Ok(marking) => self.shown.push(marking),
                Err(error) => self.faults.push(error.into()),
            }
        }
    }

    /// Whether it was chosen.
    fn row(&mut self, ui: &mut Ui, at: usize, shared: &Shared) -> bool {
        let (language, marking) = (shared.language, &self.shown[at]);
        let (title, (marked, students)) = (title(&marking.handout, language), marking.progress());
        let sign = match marking.handout.kind {
            HandoutKind::ExitTicket => icon::FLAG,
            HandoutKind::ScoreSheet => icon::TABLE,
        };
        let progress = tr!(language, "paper-progress", marked = marked, students = students);
        let size = vec2(ui.available_width(), ListRow::HEIGHT_WITH_DETAIL);
        let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            if ui.add(Button::symbol(icon::DELETE, tr!(language, "paper-remove"))).clicked() {
                self.dialog = Some((at, Open::Remove));
            }
            if ui.add(Button::symbol(icon::PRINT, tr!(language, "paper-print-again"))).clicked() {
                self.dialog = Some((at, Open::PrintAgain(place_dialog(&title, shared))));
            }
            ui.add(ListRow::new(title).detail(progress).icon(sign).trailing(icon::FORWARD))
                .clicked()
        });
        row.inner
    }

    /// Whether the dialog is over.
    fn ask(
        &mut self,
        ui: &Ui,
        at: usize,
        open: &mut Open,
        paper: Paper,
        shared: &mut Shared,
    ) -> bool {
        let (language, handout) = (shared.language, &self.shown[at].handout);
        match open {
            Open::PrintAgain(dialog) => {
                let placed = dialog.ui(ui, language);
                if let Some(Placed::At(file)) = &placed {
                    let document = handout.document(&shared.records, paper);
                    report_written(document.and_then(|document| document.save(file)), file, shared);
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
                    let removed = shared.records.delete_document(handout.id);
                    if shared.report(removed).is_some() {
                        self.shown.remove(at);
                    }
                }
                answer.is_some()
            }
        }
    }
}

pub(super) fn title(handout: &Handout, language: Language) -> String {
    format!("{} · {}", handout.kind.words(language), dates::moment(handout.made(), language))
}
