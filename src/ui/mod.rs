//! The window. A screen is a small struct whose `ui` method returns what the user chose.

mod answer_cards;
mod app;
mod crash;
mod damage;
mod dead_keys;
pub(crate) mod decks;
pub(crate) mod devices;
mod drawn;
pub(crate) mod duel;
mod emblem;
mod filing;
mod game_settings;
mod held_input;
mod learn;
mod lesson_settings;
pub(crate) mod lock;
mod opengl;
pub(crate) mod play;
pub(crate) mod question;
mod roll;
mod script;
pub(crate) mod season;
mod settings;
mod shared;
pub(crate) mod software;
pub(crate) mod teacher;
pub(crate) mod theme;
mod title;
mod topics;
pub(crate) mod unread;
mod waiting;
pub(crate) mod widgets;
mod window;

pub(crate) use app::{App, Route};
pub(crate) use shared::Shared;
pub(crate) use window::{FirstScreen, Renderer, open};
