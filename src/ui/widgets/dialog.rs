//! Dialogs, which keep the pointer and the keyboard until they are closed.

use eframe::egui::{Color32, Frame, Id, Modal, ScrollArea, Ui};

use super::{Button, actions, focus_if_free, text};
use crate::locale::{Language, tr};
use crate::ui::theme::space;

/// Shown for as long as `show` is called.
#[must_use]
pub(crate) struct Dialog {
    title: String,
    width: f32,
}

pub(crate) struct DialogResponse<T> {
    pub(crate) inner: T,
    /// Escape was pressed, or the backdrop clicked.
    pub(crate) dismissed: bool,
}

impl Dialog {
    pub(crate) fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), width: 480.0 }
    }

    pub(crate) fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    pub(crate) fn show<T>(self, ui: &Ui, content: impl FnOnce(&mut Ui) -> T) -> DialogResponse<T> {
        let room = ui.ctx().content_rect().shrink(space::XL).size();
        let id = Id::unique(("dialog", &self.title));
        let modal = Modal::new(id)
            .area(Modal::default_area(id).accessible_name(&self.title))
            .frame(Frame::window(ui.style()).inner_margin(space::L))
            .backdrop_color(Color32::from_black_alpha(150));
        let shown = modal.show(ui.ctx(), |ui| {
            ui.set_width(self.width.min(room.x));
            text::heading(ui, &self.title);
            ui.add_space(space::XS);
            let height = room.y - space::XL;
            let scroll = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            scroll.auto_shrink([false, true]).show(ui, content).inner
        });
        DialogResponse { dismissed: shown.should_close(), inner: shown.inner }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Confirmation {
    Confirmed,
    Cancelled,
}

/// Asks before something that cannot be undone. The keyboard starts on "Cancel".
pub(crate) fn confirm(
    ui: &Ui,
    language: Language,
    question: &str,
    consequence: &str,
    action: Button,
) -> Option<Confirmation> {
    let shown = Dialog::new(question).show(ui, |ui| {
        ui.label(consequence);
        actions(ui, |ui| {
            let confirmed = ui.add(action).clicked();
            let cancel = ui.add(Button::secondary(tr!(language, "ui-cancel")));
            focus_if_free(&cancel);
            let cancelled = cancel.clicked().then_some(Confirmation::Cancelled);
            confirmed.then_some(Confirmation::Confirmed).or(cancelled)
        })
    });
    shown.inner.or(shown.dismissed.then_some(Confirmation::Cancelled))
}
