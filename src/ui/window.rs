//! Opens the window, or says what this computer lacks.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

use eframe::egui::ViewportBuilder;

use super::theme::{self, Tone};
use super::{App, Shared, crash};
use crate::files::DataFolder;
use crate::locale::{Language, Worded, tr};

/// Each with the system's own words.
#[derive(Debug)]
pub(crate) enum NoWindow {
    Display(String),
    OpenGl(String),
    Library(String),
}

/// Returns when the window is closed.
pub(crate) fn open(folder: DataFolder, language: Option<Language>) -> Result<(), NoWindow> {
    let opened = AtomicBool::new(false);
    let create: eframe::AppCreator = Box::new(|creation| {
        opened.store(true, Ordering::Relaxed);
        theme::install(&creation.egui_ctx);
        Ok(Box::new(App::new(start(folder, language))))
    });
    let run = || eframe::run_native("Math Duel", options(), create);
    match panic::catch_unwind(AssertUnwindSafe(run)) {
        Ok(result) => result.map_err(NoWindow::from),
        Err(cause) if opened.load(Ordering::Relaxed) => panic::resume_unwind(cause),
        // The window libraries panic when a system library that they load is not installed.
        Err(cause) => {
            let text = cause.downcast_ref::<&str>().map(|text| (*text).to_owned());
            let text = text.or_else(|| cause.downcast_ref::<String>().cloned());
            Err(NoWindow::Library(text.unwrap_or_default()))
        }
    }
}

fn start(folder: DataFolder, language: Option<Language>) -> Shared {
    let last_crash = crash::take_unseen_report(&folder);
    crash::report_panics(&folder);
    let mut shared = Shared::load(folder, language);
    if let Some(report) = last_crash {
        let file = report.display().to_string();
        shared.toast(Tone::Bad, tr!(shared.language, "window-crashed", file = file));
    }
    shared
}

fn options() -> eframe::NativeOptions {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"));
    let viewport = ViewportBuilder::default()
        .with_app_id("mathduel")
        .with_title("Math Duel")
        .with_icon(icon.unwrap_or_default())
        .with_inner_size([1366.0, 768.0])
        .with_min_inner_size([800.0, 560.0])
        .with_maximized(true);
    eframe::NativeOptions { viewport, ..Default::default() }
}

impl From<eframe::Error> for NoWindow {
    fn from(error: eframe::Error) -> Self {
        match error {
            eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => {
                Self::Display(error.to_string())
            }
            _ => Self::OpenGl(error.to_string()),
        }
    }
}

impl Worded for NoWindow {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Display(detail) => tr!(language, "window-no-display", detail = detail),
            Self::OpenGl(detail) => tr!(language, "window-no-opengl", detail = detail),
            Self::Library(detail) => tr!(language, "window-no-library", detail = detail),
        }
    }
}
