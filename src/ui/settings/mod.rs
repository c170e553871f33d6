//! How the app looks and speaks on this computer.

mod file;
mod screen;

pub(super) use file::Settings;
pub(super) use screen::{SettingsScreen, language_switch, mute_on_key, save};
