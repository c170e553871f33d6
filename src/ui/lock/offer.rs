//! Offers a PIN beside the first class. It costs no click to pass it by.

use eframe::egui::Ui;

use super::NewPinDialog;
use crate::locale::tr;
use crate::records::RecordsError;
use crate::ui::Shared;
use crate::ui::theme::{Tone, icon};
use crate::ui::waiting::Reading;
use crate::ui::widgets::{self, Button, text};

#[derive(Default)]
pub(crate) struct PinOffer {
    has_pin: Reading<bool>,
    dialog: Option<NewPinDialog>,
}

impl PinOffer {
    pub(crate) fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let (language, pin) = (shared.language, shared.pin.clone());
        self.has_pin.follow(shared, (), move |_, ()| Ok::<_, RecordsError>(pin.is_set()));
        ui.horizontal_wrapped(|ui| {
            if self.has_pin.value() == Some(&true) {
                let words = format!("{} {}", icon::LOCK, tr!(language, "pin-offer-taken"));
                widgets::badge(ui, Tone::Good, &words);
            } else {
                let set = Button::secondary(tr!(language, "pin-new-title")).icon(icon::LOCK);
                if ui.add(set.small()).clicked() {
                    self.dialog = Some(NewPinDialog::default());
                }
                text::muted(ui, tr!(language, "pin-offer"));
            }
        });
        self.dialog.take_if(|dialog| dialog.ui(ui, shared));
    }
}
