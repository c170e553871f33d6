//! Labels in the steps of the type scale.

use eframe::egui::{Response, Ui};

use crate::ui::theme::{Type, palette};

pub(crate) fn title(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(Type::Title.text(text))
}

pub(crate) fn heading(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(Type::Heading.text(text))
}

pub(crate) fn strong(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(Type::Strong.text(text))
}

pub(crate) fn muted(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(Type::Body.text(text).color(palette(ui).muted))
}

pub(crate) fn small(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(Type::Small.text(text).color(palette(ui).muted))
}

/// What the control or the figure below is called.
pub(crate) fn label(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(Type::Label.text(text).color(palette(ui).muted))
}
