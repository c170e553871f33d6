//! The settings screen. Every change shows at once and is saved.

use eframe::egui::{Event, Key, Ui};

use super::file::{TEXT_PERCENT, Theme};
use crate::locale::{Language, tr};
use crate::sound::Sound;
use crate::ui::theme::Tone;
use crate::ui::widgets::{self, text};
use crate::ui::{Route, Shared};

pub(crate) struct SettingsScreen;

impl SettingsScreen {
    pub(crate) fn ui(&self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        let language = shared.language;
        let ((), back) = widgets::page(ui, language, &tr!(language, "settings-title"), |ui| {
            widgets::scroll(ui, "settings", |ui| widgets::column(ui, 640.0, |ui| form(ui, shared)));
        });
        back.then_some(Route::Title)
    }
}

pub(crate) fn language_switch(ui: &mut Ui, shared: &mut Shared) {
    let options = Language::ALL.map(|language| (language, language.own_name().to_owned()));
    if widgets::segmented(ui, &mut shared.language, options) {
        shared.settings.language = Some(shared.language);
        save(ui, shared);
    }
}

/// On every screen, and while an answer is being typed.
pub(crate) fn mute_on_key(ui: &Ui, shared: &mut Shared) {
    let is_mute = |event: &Event| {
        matches!(event, Event::Key { key: Key::F9, pressed: true, repeat: false, .. })
    };
    if ui.input(|input| input.events.iter().any(is_mute)) {
        shared.settings.sound ^= true;
        let message = match shared.settings.sound {
            true => tr!(shared.language, "settings-sound-on"),
            false => tr!(shared.language, "settings-sound-off"),
        };
        shared.toast(Tone::Info, message);
        shared.play(Sound::Turn);
        save(ui, shared);
    }
}

fn form(ui: &mut Ui, shared: &mut Shared) {
    let language = shared.language;
    widgets::section(ui, &tr!(language, "settings-language"), |ui| language_switch(ui, shared));
    let before = shared.settings.clone();
    let settings = &mut shared.settings;
    widgets::section(ui, &tr!(language, "settings-theme"), |ui| {
        let themes = [
            (Theme::Dark, tr!(language, "settings-dark")),
            (Theme::Light, tr!(language, "settings-light")),
        ];
        widgets::segmented(ui, &mut settings.theme, themes);
        text::small(ui, tr!(language, "settings-theme-advice"));
    });
    widgets::section(ui, &tr!(language, "settings-text-size"), |ui| {
        let sizes = TEXT_PERCENT.step_by(25).map(|percent| (percent, format!("{percent}%")));
        widgets::segmented(ui, &mut settings.text_percent, sizes);
        text::small(ui, tr!(language, "settings-full-screen-advice"));
    });
    widgets::section(ui, &tr!(language, "settings-motion"), |ui| {
        widgets::toggle(ui, &mut settings.animations, &tr!(language, "settings-animations"));
        text::small(ui, tr!(language, "settings-animations-advice"));
        widgets::toggle(ui, &mut settings.sound, &tr!(language, "settings-sound"));
        text::small(ui, tr!(language, "settings-sound-advice"));
    });
    if shared.settings.sound != before.sound {
        shared.play(Sound::Right);
    }
    if shared.settings != before {
        save(ui, shared);
    }
}

pub(in crate::ui) fn save(ui: &Ui, shared: &mut Shared) {
    let (settings, folder) = (shared.settings.clone(), shared.folder.clone());
    shared.write(move || settings.save(&folder));
    ui.ctx().request_repaint();
}
