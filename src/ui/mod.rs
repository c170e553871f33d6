//! The window. A screen is a small struct whose `ui` method returns what the user chose.

mod app;
mod crash;
mod damage;
mod drawn;
pub(crate) mod duel;
mod emblem;
pub(crate) mod lock;
mod settings;
mod shared;
pub(crate) mod teacher;
pub(crate) mod theme;
mod title;
pub(crate) mod widgets;
mod window;

pub(crate) use app::{App, Route};
pub(crate) use shared::Shared;
pub(crate) use window::open;
