//! The title screen, the settings, and problems with files.

use std::fs;

use eframe::egui::Key;

use super::Window;
use crate::files::DataFolder;
use crate::locale::Language;
use crate::tests::project_path;
use crate::ui::{Route, Shared};

#[test]
fn settings_take_effect_at_once_and_outlast_a_restart() {
    let mut window = Window::open();
    window.click("Settings");
    window.click("Light");
    window.click("150%");
    window.click("Deutsch");
    window.expect("Einstellungen");
    let reread = Shared::load(DataFolder::look_into(window.folder()), None);
    assert_eq!(reread.language, Language::German);
    let window = window.restart();
    assert!(!window.harness.ctx.global_style().visuals.dark_mode);
    assert_eq!(window.harness.ctx.zoom_factor(), 1.5);
}

#[test]
fn the_first_settings_format_still_opens() {
    let shared = Shared::load(DataFolder::look_into(project_path("tests/fixtures/settings")), None);
    assert_eq!((shared.language, shared.settings.text_percent), (Language::Portuguese, 125));
    assert!(!shared.settings.animations);
}

#[test]
fn a_newer_settings_file_is_named_and_left_untouched() {
    let newer = "(version: 99, sound: true)";
    let mut window =
        Window::open_with(|folder| fs::write(folder.root().join("settings.ron"), newer).unwrap());
    window.click("1 problem");
    window.expect("settings.ron");
    window.go(Route::Settings);
    window.click("Light");
    assert_eq!(fs::read_to_string(window.folder().join("settings.ron")).unwrap(), newer);
}

#[test]
fn escape_goes_back_and_a_still_screen_is_not_repainted() {
    let mut window = Window::open();
    window.click("Settings");
    window.press(Key::Escape);
    window.expect("Teacher");
    assert_eq!(window.harness.run(), 1);
}
