//! Saves the results of the class, or of one student, as a spreadsheet or as PDF.

use std::path::PathBuf;

use eframe::egui::Ui;

use super::toolbar::Scope;
use crate::locale::{Language, Worded, dates, tr};
use crate::office::ResultsExport;
use crate::print::Paper;
use crate::records::{Class, Period, Student};
use crate::report::{Layout, Spreadsheet};
use crate::ui::Shared;
use crate::ui::teacher::place::{PlaceDialog, Placed};
use crate::ui::theme::{Tone, icon};
use crate::ui::waiting::Attempt;
use crate::ui::widgets::{self, Button, Dialog, ListRow, text};

pub(super) struct ExportDialog {
    class: Class,
    /// Missing for the whole class.
    student: Option<Student>,
    period: Period,
    content: Content,
    spreadsheet: Spreadsheet,
    paper: Paper,
    /// The second step.
    place: Option<PlaceDialog>,
    saving: Attempt<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Gradebook,
    Answers,
    Pages,
}

impl ExportDialog {
    pub(super) fn new(scope: &Scope, student: Option<Student>) -> Self {
        Self {
            class: scope.class.clone(),
            content: if student.is_some() { Content::Pages } else { Content::Gradebook },
            student,
            period: scope.period(),
            spreadsheet: Spreadsheet::Xlsx,
            paper: Paper::default(),
            place: None,
            saving: Attempt::default(),
        }
    }

    /// False once it is closed.
    pub(super) fn ui(&mut self, ui: &Ui, shared: &mut Shared) -> bool {
        let language = shared.language;
        if let Some(file) = self.saving.success(shared) {
            shared.toast(
                Tone::Good,
                tr!(language, "records-saved", file = file.display().to_string()),
            );
            return false;
        }
        if self.saving.is_running() {
            return true;
        }
        let Some(place) = &mut self.place else { return self.choose(ui, shared) };
        match place.ui(ui, language) {
            None => true,
            Some(Placed::Cancelled) => false,
            Some(Placed::At(file)) => {
                self.save(file, shared);
                true
            }
        }
    }

    fn subject(&self) -> &str {
        self.student.as_ref().map_or(&self.class.name, |student| &student.label)
    }

    fn layout(&self) -> Layout {
        match self.content {
            Content::Gradebook => Layout::Gradebook(self.spreadsheet),
            Content::Answers => Layout::Answers(self.spreadsheet),
            Content::Pages => Layout::Pages(self.paper),
        }
    }

    fn choose(&mut self, ui: &Ui, shared: &Shared) -> bool {
        let language = shared.language;
        let dialog = Dialog::new(tr!(language, "results-export")).width(600.0);
        let shown = dialog.show(ui, |ui| self.form(ui, language));
        let (go_on, cancel) = shown.inner;
        if go_on {
            let (title, ..) = self.content.described(language);
            let name = format!("{title} {} {}", self.subject(), dates::today());
            let (advice, extension) =
                (tr!(language, "data-back-up-where"), self.layout().extension());
            self.place = Some(PlaceDialog::new_file(shared, title, advice, &name, extension));
            ui.ctx().request_repaint();
        }
        !(cancel || shown.dismissed)
    }

    /// Whether to go on, and whether to cancel.
    fn form(&mut self, ui: &mut Ui, language: Language) -> (bool, bool) {
        text::muted(ui, format!("{} · {}", self.subject(), self.period.words(language)));
        for content in [Content::Gradebook, Content::Answers, Content::Pages] {
            let (title, detail, icon) = content.described(language);
            let row = ListRow::new(title).detail(detail).icon(icon);
            if ui.add(row.selected(content == self.content)).clicked() {
                self.content = content;
                ui.ctx().request_repaint();
            }
        }
        text::label(ui, tr!(language, "results-export-format"));
        if self.content == Content::Pages {
            let letter = (Paper::Letter, tr!(language, "results-export-letter"));
            widgets::segmented(ui, &mut self.paper, [(Paper::A4, "A4".to_owned()), letter]);
        } else {
            let xlsx = (Spreadsheet::Xlsx, tr!(language, "results-export-xlsx"));
            widgets::segmented(
                ui,
                &mut self.spreadsheet,
                [xlsx, (Spreadsheet::Csv, "CSV".to_owned())],
            );
        }
        widgets::actions(ui, |ui| {
            let go_on =
                ui.add(Button::primary(tr!(language, "results-export-next")).icon(icon::FORWARD));
            widgets::focus_if_free(&go_on);
            (go_on.clicked(), ui.add(Button::secondary(tr!(language, "ui-cancel"))).clicked())
        })
    }

    fn save(&mut self, file: PathBuf, shared: &mut Shared) {
        let (language, library) = (shared.language, shared.library.clone());
        let export = ResultsExport {
            class: self.class.clone(),
            students: self.student.clone().map(|student| vec![student]),
            period: self.period,
            layout: self.layout(),
            language,
        };
        self.saving = shared.work(tr!(language, "results-export"), move |records| {
            export.save(records, &library, &file).map(|_| file)
        });
    }
}

impl Content {
    /// Its name, what it holds, and its icon.
    fn described(self, language: Language) -> (String, String, &'static str) {
        match self {
            Self::Gradebook => (
                tr!(language, "report-gradebook"),
                tr!(language, "results-export-gradebook"),
                icon::TABLE,
            ),
            Self::Answers => {
                (tr!(language, "results-log"), tr!(language, "results-export-answers"), icon::LIST)
            }
            Self::Pages => {
                (tr!(language, "results-pages"), tr!(language, "results-export-pages"), icon::PRINT)
            }
        }
    }
}
