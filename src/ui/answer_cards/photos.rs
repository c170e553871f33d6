//! Photos of the class, read off the window's thread and never kept.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use eframe::egui::Ui;

use crate::locale::{Language, Problem, Worded, tr};
use crate::scan::Sighting;

type Photo = Result<Sighting, Problem>;

pub(super) struct Photos {
    inlet: Sender<Photo>,
    read: Receiver<Photo>,
}

impl Default for Photos {
    fn default() -> Self {
        let (inlet, read) = mpsc::channel();
        Self { inlet, read }
    }
}

impl Photos {
    pub(super) fn take(&self) -> Vec<Photo> {
        self.read.try_iter().collect()
    }

    pub(super) fn take_dropped(&self, ui: &Ui) {
        let mut files: Vec<_> = ui
            .input(|input| input.raw.dropped_files.iter().map(|it| it.path().to_owned()).collect());
        if files.is_empty() {
            return;
        }
        // Cameras number their photos, and a later one replaces an earlier reading.
        files.sort();
        let (inlet, context) = (self.inlet.clone(), ui.ctx().clone());
        thread::spawn(move || {
            for file in files {
                drop(inlet.send(Sighting::of_file(&file).map_err(Problem::new)));
                context.request_repaint();
            }
        });
    }

    /// Takes a photo's file, and gives a sentence for the phone that sent it.
    pub(super) fn receiver(
        &self,
        ui: &Ui,
        language: Language,
    ) -> impl Fn(&[u8]) -> Result<String, String> + Send + Sync + use<> {
        let (inlet, context) = (self.inlet.clone(), ui.ctx().clone());
        move |bytes| {
            let photo = Sighting::of_photo(bytes).map_err(|fault| fault.words(language))?;
            let count = photo.outlines().count();
            drop(inlet.send(Ok(photo)));
            context.request_repaint();
            Ok(tr!(language, "reading-seen", count = count))
        }
    }
}
