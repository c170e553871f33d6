//! Where an answer of any kind is given.

use std::collections::BTreeSet;

use eframe::egui::{Align, Key, Layout, Ui, vec2};

use super::Scale;
use super::choices::{Tiles, Use, has_the_keys};
use super::entry::Entry;
use crate::bank::{Expects, Response, Shown};
use crate::locale::tr;
use crate::ui::drawn::language;
use crate::ui::theme::{CONTROL_HEIGHT, Type, icon, palette, space};
use crate::ui::widgets::Button;

/// Make a new one for each question.
#[derive(Default)]
pub(crate) struct AnswerPad {
    entry: Entry,
    ticked: BTreeSet<usize>,
}

impl AnswerPad {
    /// The room that it needs.
    pub(crate) fn height(shown: &Shown, scale: Scale) -> f32 {
        match shown.expects {
            Expects::Typed(_) => Entry::height(scale),
            Expects::Several(_) => {
                Tiles::of(shown, scale).height() + space::S + footer_height(scale)
            }
            Expects::One(_) | Expects::Truth => Tiles::of(shown, scale).height(),
        }
    }

    /// Gives the answer in the frame in which it is handed in.
    pub(crate) fn ui(&mut self, ui: &mut Ui, shown: &Shown, scale: Scale) -> Option<Response> {
        let pick = |ui: &mut Ui| Tiles::of(shown, scale).show(ui, Use::PickOne);
        match &shown.expects {
            Expects::Typed(blank) => self.entry.ui(ui, shown, blank, scale).map(Response::Typed),
            Expects::One(_) => pick(ui).map(|index| Response::Picked(vec![index])),
            Expects::Truth => pick(ui).map(|index| Response::Truth(index == 0)),
            Expects::Several(_) => ui.vertical(|ui| self.several(ui, shown, scale)).inner,
        }
    }

    /// Says why the answer must be typed again. What was typed stays, to be mended.
    pub(crate) fn hand_back(&mut self, reason: String) {
        self.entry.hand_back(reason);
    }

    pub(crate) fn typed(&self) -> &str {
        self.entry.typed()
    }

    fn several(&mut self, ui: &mut Ui, shown: &Shown, scale: Scale) -> Option<Response> {
        ui.spacing_mut().item_spacing.y = space::S;
        self.ticked.retain(|index| *index < shown.choices().len());
        // Enter on a control that has the keyboard belongs to that control.
        let free = ui.memory(|memory| memory.focused().is_none()) && has_the_keys(ui);
        let entered = free && ui.input(|input| input.key_pressed(Key::Enter));
        if let Some(index) = Tiles::of(shown, scale).show(ui, Use::Tick(&self.ticked)) {
            if !self.ticked.remove(&index) {
                self.ticked.insert(index);
            }
            ui.ctx().request_repaint();
        }
        let (language, any) = (language(ui.ctx()), !self.ticked.is_empty());
        let size = vec2(ui.available_width(), footer_height(scale));
        let footer = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            let button =
                Button::primary(tr!(language, "pad-submit")).icon(icon::CHECK).enabled(any);
            let clicked = ui.add(if scale == Scale::Projector { button.large() } else { button });
            let advice =
                scale.pick(Type::Heading, Type::Label).text(tr!(language, "draw-pick-all"));
            ui.add_space(space::S);
            ui.label(advice.color(palette(ui).accent_ink));
            clicked.clicked()
        });
        (any && (footer.inner || entered))
            .then(|| Response::Picked(self.ticked.iter().copied().collect()))
    }
}

fn footer_height(scale: Scale) -> f32 {
    scale.pick(54.0, CONTROL_HEIGHT)
}
