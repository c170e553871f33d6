//! What the figures are about: the class, the days and the setting.

use eframe::egui::{Align, Layout, Ui, vec2};

use super::Action;
use super::days::Days;
use crate::locale::{Language, Worded, tr};
use crate::records::{Class, ClassResults, Period, Setting};
use crate::ui::theme::{CONTROL_HEIGHT, icon};
use crate::ui::widgets::{self, Button};

const MENU_WIDTH: f32 = 196.0;
const SETTINGS_WIDTH: f32 = 440.0;

pub(super) struct Scope {
    pub(super) class: Class,
    days: Days,
    /// Until one is chosen, the one with the most answers is shown.
    setting: Option<Setting>,
}

impl Scope {
    pub(super) fn new(class: Class) -> Self {
        Self { class, days: Days::default(), setting: None }
    }

    pub(super) fn change_class(&mut self, class: Class) {
        (self.class, self.setting) = (class, None);
    }

    pub(super) fn period(&self) -> Period {
        self.days.period()
    }

    pub(super) fn setting(&self, results: &ClassResults) -> Setting {
        self.setting.unwrap_or_else(|| results.main_setting())
    }

    /// So that a student opens in the setting in which the class was shown.
    pub(super) fn keep_setting(&mut self, results: &ClassResults) {
        self.setting = Some(self.setting(results));
    }

    /// `lead` adds the controls that start the row.
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        results: Option<&ClassResults>,
        language: Language,
        lead: impl FnOnce(&mut Ui) -> Option<Action>,
    ) -> Option<Action> {
        let row = ui.horizontal_wrapped(|ui| {
            let led = lead(ui);
            self.days.menu(ui, language);
            let export =
                ui.add(Button::secondary(tr!(language, "results-export")).icon(icon::EXPORT));
            if let Some(results) = results {
                self.settings(ui, results, language);
            }
            led.or(export.clicked().then_some(Action::Export))
        });
        self.days.fields(ui, language);
        row.inner
    }

    fn settings(&mut self, ui: &mut Ui, results: &ClassResults, language: Language) {
        let counted = |setting: Setting| {
            (setting, format!("{} · {}", setting.words(language), results.of(setting).total.asked))
        };
        let mut setting = self.setting(results);
        if segments(ui, SETTINGS_WIDTH, &mut setting, Setting::ALL.map(counted)) {
            self.setting = Some(setting);
        }
    }
}

/// A dropdown for a row that wraps.
pub(super) fn menu<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    make_room(ui, MENU_WIDTH);
    let size = vec2(MENU_WIDTH, CONTROL_HEIGHT);
    ui.allocate_ui(size, |ui| widgets::dropdown(ui, name, value, options)).inner
}

/// Options side by side at the end of a row that wraps, if about this width is left for them.
pub(in crate::ui::teacher) fn segments<T: PartialEq>(
    ui: &mut Ui,
    width: f32,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    make_room(ui, width);
    let size = vec2(ui.available_size_before_wrap().x, CONTROL_HEIGHT);
    let segments = |ui: &mut Ui| widgets::segmented(ui, value, options);
    ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), segments).inner
}

/// In a row that wraps, goes on to the next line unless this much is left.
pub(super) fn make_room(ui: &mut Ui, width: f32) {
    if ui.available_size_before_wrap().x < width.min(ui.max_rect().width() - 1.0) {
        ui.end_row();
    }
}
