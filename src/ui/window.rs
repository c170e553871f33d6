//! Opens the window, or says what this computer lacks.

use std::env;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::time::Duration;

use eframe::egui::{Context, ViewportBuilder};

use super::devices::Network;
use super::teacher::Tab;
use super::theme::{self, Tone};
use super::{App, Route, Shared, crash, dead_keys, opengl, software};
use crate::files::DataFolder;
use crate::locale::{Language, Worded, tr};
use crate::room::Listen;
use crate::sound::Speaker;

const TITLE: &str = "Math Duel";
const LONGEST_FIRST_FRAME: Duration = Duration::from_millis(500);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Renderer {
    /// With the software renderer to fall back on.
    OpenGl,
    Software,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum FirstScreen {
    Usual,
    Editor,
}

/// With the system's own words, where it gives any.
#[derive(Debug)]
pub(crate) enum NoWindow {
    Display(String),
    OpenGl,
    Library(String),
}

/// Returns when the window is closed.
pub(crate) fn open(
    data: &Path,
    language: Option<Language>,
    renderer: Renderer,
    listen: Listen,
    first: FirstScreen,
) -> Result<(), NoWindow> {
    let opened = AtomicBool::new(false);
    let create = |context: &Context| {
        opened.store(true, Ordering::Relaxed);
        theme::install(context);
        dead_keys::install(context);
        let mut app = start(DataFolder::open(data), language, listen);
        if first == FirstScreen::Editor {
            app.go(Route::Teacher(Tab::Questions));
        }
        app
    };
    let run = || match renderer {
        Renderer::OpenGl => opengl::run(viewport(), create),
        Renderer::Software => software::run(viewport(), Box::new(create))
            .map_err(|error| NoWindow::Display(error.to_string())),
    };
    let outcome = match panic::catch_unwind(AssertUnwindSafe(run)) {
        Ok(result) => result,
        Err(cause) if opened.load(Ordering::Relaxed) => panic::resume_unwind(cause),
        // The window libraries panic when a system library that they load is not installed.
        Err(cause) => {
            let text = cause.downcast_ref::<&str>().map(|text| (*text).to_owned());
            let text = text.or_else(|| cause.downcast_ref::<String>().cloned());
            Err(NoWindow::Library(text.unwrap_or_default()))
        }
    };
    let outcome = match (outcome, renderer) {
        (Err(problem @ (NoWindow::OpenGl | NoWindow::Library(_))), Renderer::OpenGl) => {
            restart_without_opengl().ok_or(problem)
        }
        (outcome, _) => outcome,
    };
    outcome
        .inspect_err(|problem| alert(&problem.words(language.unwrap_or_else(Language::of_system))))
}

/// A process gets one event loop only, so the second try is a second process.
fn restart_without_opengl() -> Option<()> {
    let mut again = Command::new(env::current_exe().ok()?);
    let status = again.args(env::args_os().skip(1)).arg("--no-opengl").status().ok()?;
    if !status.success() {
        // It has said why.
        std::process::exit(status.code().unwrap_or(1));
    }
    Some(())
}

/// A double-clicked Windows program has no console to print to.
fn alert(message: &str) {
    if cfg!(windows) {
        rfd::MessageDialog::new().set_title(TITLE).set_description(message).show();
    }
}

fn start(folder: DataFolder, language: Option<Language>, listen: Listen) -> App {
    let last_crash = crash::take_unseen_report(&folder);
    crash::report_panics(&folder);
    // Checking a year's records would take a core from the first frame.
    let (unpainted, painted) = mpsc::channel();
    let wait = move || _ = painted.recv_timeout(LONGEST_FIRST_FRAME);
    let mut app = App::new(Shared::load_after(folder, language, wait));
    app.unpainted = Some(unpainted);
    app.shared.speaker = Speaker::of_system();
    app.shared.doorway.network = Network::at(listen);
    if let Some(report) = last_crash {
        let (file, shared) = (report.display().to_string(), &mut app.shared);
        shared.toast(Tone::Bad, tr!(shared.language, "window-crashed", file = file));
        // A duel that crashes whenever it is resumed must not shut everybody out.
        if !crash::is_repeated(&report) {
            app.resume_latest();
        }
    }
    app
}

fn viewport() -> ViewportBuilder {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"));
    ViewportBuilder::default()
        .with_app_id("mathduel")
        .with_title(TITLE)
        .with_icon(icon.unwrap_or_default())
        .with_inner_size([1366.0, 768.0])
        .with_min_inner_size([800.0, 560.0])
        .with_maximized(true)
}

impl Worded for NoWindow {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Display(detail) => tr!(language, "window-no-display", detail = detail),
            Self::OpenGl => tr!(language, "window-no-opengl"),
            Self::Library(detail) => tr!(language, "window-no-library", detail = detail),
        }
    }
}
