//! The settings, and `settings.ron` in the data folder.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use eframe::egui::{self, Context, Vec2, style::ScrollAnimation};
use serde::{Deserialize, Serialize};

use crate::files::{DataFolder, FileProblem, ron_file};
use crate::locale::Language;

const VERSION: u32 = 2;
pub(super) const TEXT_PERCENT: RangeInclusive<u32> = 100..=200;
/// Screens are laid out for this size, and grow with a larger window.
const DESIGN_SIZE: Vec2 = Vec2::new(1366.0, 768.0);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    version: u32,
    /// The system's, unless one was chosen.
    pub(crate) language: Option<Language>,
    pub(crate) theme: Theme,
    pub(crate) text_percent: u32,
    pub(crate) animations: bool,
    pub(crate) sound: bool,
    /// For answer cards, by its name. Without one, the first.
    pub(crate) camera: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Theme {
    Dark,
    Light,
}

impl Default for Settings {
    fn default() -> Self {
        let theme = Theme::Dark;
        Self {
            version: VERSION,
            language: None,
            theme,
            text_percent: 100,
            animations: true,
            sound: true,
            camera: None,
        }
    }
}

impl Settings {
    pub(crate) fn load(folder: &DataFolder) -> Result<Self, FileProblem> {
        let mut settings: Self =
            ron_file::read_if_there(&path(folder), VERSION)?.unwrap_or_default();
        settings.text_percent =
            settings.text_percent.clamp(*TEXT_PERCENT.start(), *TEXT_PERCENT.end());
        Ok(Self { version: VERSION, ..settings })
    }

    /// A file that cannot be read, or is from a newer version, is left as it is.
    pub(crate) fn save(&self, folder: &DataFolder) -> Result<(), FileProblem> {
        Self::load(folder)?;
        let path = path(folder);
        folder.write(&path, ron_file::to_text(&path, self, 1)?.as_bytes())
    }

    /// Cheap when nothing has changed, so it is called every frame.
    pub(crate) fn apply(&self, context: &Context) {
        context.set_theme(match self.theme {
            Theme::Dark => egui::Theme::Dark,
            Theme::Light => egui::Theme::Light,
        });
        let window = context.content_rect().size() * context.zoom_factor();
        context.set_zoom_factor(self.zoom(window));
        let seconds = if self.animations { 0.12 } else { 0.0 };
        if context.global_style().animation_time != seconds {
            context.all_styles_mut(|style| {
                style.animation_time = seconds;
                style.scroll_animation = ScrollAnimation::duration(seconds);
            });
        }
    }

    /// In steps of an eighth, so that resizing the window does not redraw every glyph each frame.
    fn zoom(&self, window: Vec2) -> f32 {
        let growth = ((window / DESIGN_SIZE).min_elem() * 8.0 + 0.1).floor() / 8.0;
        growth.clamp(1.0, 4.0) * self.text_percent as f32 / 100.0
    }
}

fn path(folder: &DataFolder) -> PathBuf {
    folder.root().join("settings.ron")
}
