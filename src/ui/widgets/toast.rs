//! Short messages that lie over any screen. Bad news stays until it is dismissed.

use eframe::egui::{Align2, Area, Frame, Id, Label, Order, Stroke, Ui, vec2};

use super::Button;
use crate::locale::{Language, tr};
use crate::ui::theme::{Tone, Type, icon, palette, space};

const SECONDS_SHOWN: f64 = 5.0;
const MOST_AT_ONCE: usize = 3;

#[derive(Debug, Default)]
pub(crate) struct Toasts(Vec<Toast>);

#[derive(Debug)]
struct Toast {
    tone: Tone,
    message: String,
    first_shown: Option<f64>,
}

impl Toasts {
    pub(crate) fn push(&mut self, tone: Tone, message: String) {
        self.0.retain(|toast| toast.message != message);
        self.0.push(Toast { tone, message, first_shown: None });
        if self.0.len() > MOST_AT_ONCE {
            let passing = self.0.iter().position(|toast| toast.tone != Tone::Bad);
            self.0.remove(passing.unwrap_or(0));
        }
    }

    pub(crate) fn ui(&mut self, ui: &Ui, language: Language) {
        if self.0.is_empty() {
            return;
        }
        let width = (ui.ctx().content_rect().width() - 2.0 * space::XL).min(460.0);
        Area::new(Id::unique("toasts"))
            .order(Order::Tooltip)
            .anchor(Align2::CENTER_TOP, vec2(0.0, space::S))
            .show(ui.ctx(), |ui| self.0.retain_mut(|toast| toast.stays(ui, language, width)));
    }
}

impl Toast {
    fn stays(&mut self, ui: &mut Ui, language: Language, width: f32) -> bool {
        let now = ui.input(|input| input.time);
        let seconds_left = *self.first_shown.get_or_insert(now) + SECONDS_SHOWN - now;
        if self.tone != Tone::Bad {
            ui.ctx().request_repaint_after_secs(seconds_left.max(0.0) as f32);
            if seconds_left <= 0.0 {
                return false;
            }
        }
        let ink = palette(ui).ink(self.tone);
        let frame = Frame::window(ui.style()).stroke(Stroke::new(1.5, ink)).inner_margin(10.0);
        let row = |ui: &mut Ui| {
            ui.label(Type::Lead.text(self.tone.icon()).color(ink));
            ui.vertical(|ui| {
                ui.set_width(width - 2.0 * space::XL);
                ui.add_space(space::XS);
                ui.add(Label::new(&self.message).wrap());
            });
            ui.add(Button::symbol(icon::CLOSE, tr!(language, "ui-dismiss")).small()).clicked()
        };
        !frame.show(ui, |ui| ui.horizontal_top(row).inner).inner
    }
}
