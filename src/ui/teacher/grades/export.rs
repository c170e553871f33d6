//! Saves the grades or the attendance as a spreadsheet.

use std::path::PathBuf;

use eframe::egui::Ui;

use super::Reply;
use crate::locale::{Worded, tr};
use crate::office::grades::{Content, GradeBook};
use crate::report::Spreadsheet;
use crate::ui::Shared;
use crate::ui::teacher::place::{PlaceDialog, Placed};
use crate::ui::theme::{Tone, icon};
use crate::ui::widgets::{self, Button, Dialog, text};

pub(super) struct ExportDialog {
    book: GradeBook,
    content: Content,
    format: Spreadsheet,
    /// The second step.
    place: Option<PlaceDialog>,
}

impl ExportDialog {
    pub(super) fn new(book: &GradeBook, content: Content) -> Self {
        Self { book: book.clone(), content, format: Spreadsheet::Xlsx, place: None }
    }

    pub(super) fn ui(&mut self, ui: &Ui, shared: &mut Shared) -> Option<Reply> {
        let Some(place) = &mut self.place else { return self.choose(ui, shared) };
        if let Placed::At(file) = place.ui(ui, shared.language)? {
            self.save(file, shared);
        }
        Some(Reply::Close)
    }

    fn choose(&mut self, ui: &Ui, shared: &Shared) -> Option<Reply> {
        let (language, book) = (shared.language, &self.book);
        let subject =
            format!("{} {} {}", self.content.words(language), book.class.name, book.term.title());
        let shown = Dialog::new(&subject).width(600.0).show(ui, |ui| {
            ui.label(tr!(language, "grades-export-advice"));
            if self.content == Content::Grades && book.ungraded() > 0 {
                let warning = tr!(language, "grades-ungraded", count = book.ungraded());
                widgets::banner(ui, Tone::Warning, &warning);
            }
            text::label(ui, tr!(language, "results-export-format"));
            let xlsx = (Spreadsheet::Xlsx, tr!(language, "results-export-xlsx"));
            widgets::segmented(ui, &mut self.format, [xlsx, (Spreadsheet::Csv, "CSV".to_owned())]);
            widgets::actions(ui, |ui| {
                let next =
                    Button::primary(tr!(language, "results-export-next")).icon(icon::FORWARD);
                let next = ui.add(next);
                widgets::focus_if_free(&next);
                (next.clicked(), ui.add(Button::secondary(tr!(language, "ui-cancel"))).clicked())
            })
        });
        let (go_on, cancel) = shown.inner;
        if go_on {
            let (title, advice) =
                (tr!(language, "results-export"), tr!(language, "data-back-up-where"));
            let extension = self.format.extension();
            self.place = Some(PlaceDialog::new_file(shared, title, advice, &subject, extension));
            ui.ctx().request_repaint();
        }
        (cancel || shown.dismissed).then_some(Reply::Close)
    }

    fn save(&self, file: PathBuf, shared: &mut Shared) {
        let (language, book, content, format) =
            (shared.language, self.book.clone(), self.content, self.format);
        shared.work_and_tell(tr!(language, "results-export"), move |_| {
            let saved = tr!(language, "records-saved", file = file.display().to_string());
            book.save(content, format, &file, language).map(|()| saved)
        });
    }
}
