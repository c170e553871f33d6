//! Asks for a file or a folder. The path can be typed too, since not every desktop has a chooser.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use eframe::egui::Ui;

use crate::host::{Host, Pending};
use crate::locale::{Language, tr};
use crate::ui::Shared;
use crate::ui::theme::{Tone, icon};
use crate::ui::widgets::{self, Button, Dialog, Field, text};

/// Nobody cancels a chooser this fast, so none was shown.
const SOONEST_CANCEL: Duration = Duration::from_millis(400);

pub(super) struct PlaceDialog {
    title: String,
    advice: String,
    wanted: Wanted,
    path: String,
    /// Where a bare file name goes.
    home: PathBuf,
    lacks_chooser: bool,
    host: Host,
    /// The last path that was looked for on the disk, which may be a slow network drive.
    looked_for: Option<PathBuf>,
    looking: Option<Pending<bool>>,
    is_taken: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    /// With this extension.
    NewFile(&'static str),
    File,
    Folder,
}

pub(super) enum Placed {
    At(PathBuf),
    Cancelled,
}

/// What the system's chooser gave.
#[derive(PartialEq)]
pub(super) enum Chosen {
    Path(PathBuf),
    Nothing,
    NoChooser,
}

/// Opens the system's chooser at once.
pub(super) fn choose_file(title: &str, home: &Path) -> Chosen {
    choose(title, home, rfd::FileDialog::pick_file)
}

fn choose(
    title: &str,
    home: &Path,
    ask: impl FnOnce(rfd::FileDialog) -> Option<PathBuf>,
) -> Chosen {
    let opened = Instant::now();
    match ask(rfd::FileDialog::new().set_title(title).set_directory(home)) {
        Some(path) => Chosen::Path(path),
        None if opened.elapsed() < SOONEST_CANCEL => Chosen::NoChooser,
        None => Chosen::Nothing,
    }
}

impl PlaceDialog {
    /// Proposes a file of this name among the user's documents.
    pub(super) fn new_file(
        shared: &Shared,
        title: String,
        advice: String,
        name: &str,
        extension: &'static str,
    ) -> Self {
        let safe = |sign: char| if sign.is_alphanumeric() { sign } else { '-' };
        let name: String = name.chars().map(safe).take(80).collect();
        let path = shared.documents.join(name).with_extension(extension).display().to_string();
        Self { wanted: Wanted::NewFile(extension), path, ..Self::file(shared, title, advice) }
    }

    pub(super) fn file(shared: &Shared, title: String, advice: String) -> Self {
        Self {
            title,
            advice,
            wanted: Wanted::File,
            path: String::new(),
            home: shared.documents.clone(),
            lacks_chooser: false,
            host: shared.host.clone(),
            looked_for: None,
            looking: None,
            is_taken: false,
        }
    }

    /// The same, and it says that the file can be dropped, where it can.
    pub(super) fn droppable_file(shared: &Shared, title: String, advice: String) -> Self {
        let more =
            if shared.takes_drops { tr!(shared.language, "place-drop") } else { String::new() };
        Self::file(shared, title, format!("{advice} {more}").trim_end().to_owned())
    }

    pub(super) fn folder(shared: &Shared, title: String, advice: String) -> Self {
        Self { wanted: Wanted::Folder, ..Self::file(shared, title, advice) }
    }

    pub(super) fn ui(&mut self, ui: &Ui, language: Language) -> Option<Placed> {
        if let Some(dropped) = ui.input(|input| input.raw.dropped_files.first().cloned()) {
            self.path = dropped.path().display().to_string();
        }
        let dialog = Dialog::new(&self.title).width(620.0);
        let shown = dialog.show(ui, |ui| self.form(ui, language));
        shown.inner.or(shown.dismissed.then_some(Placed::Cancelled))
    }

    fn form(&mut self, ui: &mut Ui, language: Language) -> Option<Placed> {
        text::muted(ui, &self.advice);
        let label = match self.wanted {
            Wanted::NewFile(_) | Wanted::File => tr!(language, "place-file"),
            Wanted::Folder => tr!(language, "place-folder"),
        };
        let field = ui.add(Field::new(label, &mut self.path));
        let entered = widgets::submitted(&field);
        widgets::focus_if_free(&field);
        if self.lacks_chooser {
            widgets::banner(ui, Tone::Info, &tr!(language, "import-no-chooser"));
        }
        let path = self.chosen();
        let wanted = self.wanted;
        let go = match wanted {
            Wanted::NewFile(_) if self.exists(&path) => {
                widgets::banner(ui, Tone::Warning, &tr!(language, "place-exists"));
                tr!(language, "place-replace")
            }
            Wanted::NewFile(_) => tr!(language, "place-save"),
            Wanted::File | Wanted::Folder => tr!(language, "place-continue"),
        };
        widgets::actions(ui, |ui| {
            let go = ui.add(Button::primary(go).enabled(path.is_some())).clicked() || entered;
            let cancel = ui.add(Button::secondary(tr!(language, "ui-cancel"))).clicked();
            let browse = Button::secondary(tr!(language, "place-browse")).icon(icon::FOLDER);
            match ui.add(browse).clicked().then(|| self.browse()) {
                Some(Chosen::Path(picked)) => self.path = picked.display().to_string(),
                Some(Chosen::NoChooser) => self.lacks_chooser = true,
                Some(Chosen::Nothing) | None => {}
            }
            path.filter(|_| go).map(Placed::At).or(cancel.then_some(Placed::Cancelled))
        })
    }

    /// As far as the host has found out.
    fn exists(&mut self, path: &Option<PathBuf>) -> bool {
        if let Some(is_taken) = self.looking.as_ref().and_then(Pending::take) {
            (self.is_taken, self.looking) = (is_taken, None);
        }
        if self.looking.is_none() && self.looked_for != *path {
            self.looked_for.clone_from(path);
            let path = path.clone();
            self.looking = Some(self.host.ask(|_| path.is_some_and(|path| path.exists())));
        }
        self.is_taken
    }

    /// Windows puts quotes around a path that is copied.
    fn chosen(&self) -> Option<PathBuf> {
        let typed = Some(self.path.trim().trim_matches('"')).filter(|typed| !typed.is_empty())?;
        let mut path = self.home.join(typed);
        if let Wanted::NewFile(extension) = self.wanted
            && !path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
        {
            path.add_extension(extension);
        }
        Some(path)
    }

    fn browse(&self) -> Chosen {
        choose(&self.title, &self.home, |chooser| match self.wanted {
            Wanted::NewFile(extension) => {
                let name = Path::new(&self.path).file_name().unwrap_or_default().to_string_lossy();
                chooser.add_filter(extension, &[extension]).set_file_name(name).save_file()
            }
            Wanted::File => chooser.pick_file(),
            Wanted::Folder => chooser.pick_folder(),
        })
    }
}
