//! Reads a source on another thread, so that a large file does not freeze the window.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use eframe::egui::{Context, Ui};

use super::source::Source;
use crate::bank::import::{Import, ImportFault};
use crate::locale::{Language, Worded, tr};
use crate::ui::theme::icon;
use crate::ui::waiting::Patience;
use crate::ui::widgets::{self, Button};

/// As much as the main thread has, on which the same readers run for the command line.
const STACK_BYTES: usize = 8 << 20;

pub(super) struct Reading {
    /// Of the file, or the words for pasted text.
    pub(super) name: String,
    result: Receiver<Result<Import, String>>,
    patience: Patience,
}

pub(super) enum Progress {
    Read(Box<Import>),
    /// By a problem, or by the teacher.
    Stopped(Option<String>),
}

impl Reading {
    pub(super) fn start(source: Source, language: Language, ctx: &Context) -> Self {
        let name = match &source {
            Source::File(file) => {
                file.file_name().unwrap_or_default().to_string_lossy().into_owned()
            }
            Source::Text(_) => tr!(language, "import-pasted"),
        };
        let ((sender, result), ctx, title) = (mpsc::channel(), ctx.clone(), name.clone());
        // If no thread can start, the sender is dropped, which `ui` reports.
        let _ = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            let _ = sender.send(match source {
                Source::File(file) => {
                    Import::read(&file, language).map_err(|problem| problem.words(language))
                }
                Source::Text(text) => Import::from_text(&title, &text, language)
                    .map_err(|fault| fault.words(language)),
            });
            ctx.request_repaint();
        });
        Self { name, result, patience: Patience::default() }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, language: Language) -> Option<Progress> {
        match self.result.try_recv() {
            Ok(Ok(import)) => Some(Progress::Read(Box::new(import))),
            Ok(Err(problem)) => Some(Progress::Stopped(Some(problem))),
            Err(TryRecvError::Disconnected) => {
                Some(Progress::Stopped(Some(ImportFault::UnknownFormat.words(language))))
            }
            Err(TryRecvError::Empty) => {
                if !self.patience.is_over(ui) {
                    ui.set_opacity(0.0);
                }
                let cancel =
                    |ui: &mut Ui| ui.add(Button::secondary(tr!(language, "ui-cancel"))).clicked();
                widgets::empty_state(
                    ui,
                    icon::CLOCK,
                    &tr!(language, "import-reading"),
                    &self.name,
                    cancel,
                )
                .then_some(Progress::Stopped(None))
            }
        }
    }
}
