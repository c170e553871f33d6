//! The window's side of answer cards: a camera, dropped photos and the teacher's phone.

mod phone;
mod photos;
mod trial;
mod viewfinder;

use std::collections::BTreeMap;

use eframe::egui::{Frame, Margin, Panel, Ui};

pub(crate) use trial::CameraTrial;

use super::Shared;
use super::theme::{Tone, icon, space};
use super::waiting::Attempt;
use super::widgets::{self, Button, text};
use crate::gate::{Answering, CardShown, StageView};
use crate::lesson::{GateView, ScreenView};
use crate::locale::{Worded, tr};
use crate::records::{ChallengeId, StudentId};
use crate::scan::{Marker, Reading, Sweep};
use phone::Phone;
use photos::Photos;
use viewfinder::Viewfinder;

/// Reads the cards of a running lesson. The camera is on only while a round is being read.
#[derive(Default)]
pub(super) struct CardReader {
    holders: BTreeMap<Marker, StudentId>,
    numbering: Attempt<Vec<(StudentId, u8)>>,
    /// How many students the class had when its cards were last looked up.
    class_size: Option<usize>,
    round: Option<Round>,
    photos: Photos,
    phone: Phone,
}

struct Round {
    id: ChallengeId,
    sweep: Sweep,
    /// Cards lie on the desks while the class works, so the teacher says when they are up.
    is_reading: bool,
    viewfinder: Option<Viewfinder>,
}

impl CardReader {
    /// Call it before the lesson's own screen. Gives the cards that are newly read or turned.
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        view: &ScreenView,
        shared: &mut Shared,
    ) -> Vec<(StudentId, CardShown)> {
        let is_open = |gate: &&GateView| {
            gate.answering == Answering::Cards && matches!(gate.stage, StageView::Working(..))
        };
        let gate = view.gate.as_ref().filter(is_open);
        self.round.take_if(|round| gate.is_none_or(|gate| gate.id != round.id));
        let photos = self.photos.take();
        let Some(gate) = gate else {
            if view.answering != Answering::Cards {
                self.phone.hang_up(shared);
            }
            return Vec::new();
        };
        self.look_up_cards(view, shared);
        self.photos.take_dropped(ui);
        let fresh = || Round {
            id: gate.id,
            sweep: Sweep::new(Marker::all()),
            is_reading: false,
            viewfinder: None,
        };
        let round = self.round.get_or_insert_with(fresh);
        let is_time_up =
            gate.timer.is_some_and(|timer| timer.left.left(shared.host.now()).is_zero());
        round.is_reading |= is_time_up || !photos.is_empty();
        let mut readings = Vec::new();
        for photo in photos {
            match photo {
                Ok(photo) => readings.extend(round.sweep.add_photo(&photo)),
                Err(problem) => shared.toast(Tone::Warning, problem.words(shared.language)),
            }
        }
        if round.is_reading && view.hold.is_none() {
            let viewfinder = round.viewfinder.get_or_insert_with(|| Viewfinder::start(ui, shared));
            readings.extend(
                viewfinder.frames(ui).iter().flat_map(|frame| round.sweep.add_frame(frame)),
            );
            let wants_phone = side_panel(ui, viewfinder, shared);
            self.phone.ui(ui, wants_phone, view, &self.photos, shared);
        } else {
            round.viewfinder = None;
        }
        let card = |it: Reading| {
            Some((*self.holders.get(&it.marker)?, CardShown::Read(it.letter() as usize)))
        };
        readings.into_iter().filter_map(card).collect()
    }

    /// Whether a round waits for the teacher to say that the cards are up.
    pub(super) fn is_waiting(&self) -> bool {
        self.round.as_ref().is_some_and(|round| !round.is_reading)
    }

    /// As it is printed on the student's card.
    pub(super) fn number_of(&self, student: StudentId) -> Option<u8> {
        self.holders
            .iter()
            .find(|(_, holder)| **holder == student)
            .map(|(marker, _)| marker.number())
    }

    pub(super) fn begin_reading(&mut self) {
        self.round.iter_mut().for_each(|round| round.is_reading = true);
    }

    fn look_up_cards(&mut self, view: &ScreenView, shared: &mut Shared) {
        let Some(class) = view.class else { return };
        let size = Some(shared.register.students(class).count());
        if std::mem::replace(&mut self.class_size, size) != size {
            self.numbering = shared.fetch(move |records| records.card_numbers(class));
        }
        if let Some(numbers) = self.numbering.success(shared) {
            self.holders =
                numbers.into_iter().filter_map(|(id, it)| Some((Marker::new(it)?, id))).collect();
        }
    }
}

/// Says whether the teacher wants to take photos with their phone.
fn side_panel(ui: &mut Ui, viewfinder: &Viewfinder, shared: &Shared) -> bool {
    let (language, width) = (shared.language, (0.24 * ui.available_width()).min(330.0));
    let frame = Frame::new().inner_margin(Margin { left: 0, ..Margin::same(space::M as i8) });
    let panel =
        Panel::right("camera").resizable(false).exact_size(width).show_separator_line(false);
    let content = |ui: &mut Ui| {
        viewfinder.ui(ui, language);
        text::muted(ui, tr!(language, "reading-advice"));
        let phone =
            ui.add(Button::secondary(tr!(language, "reading-phone")).icon(icon::PHONE).wide());
        if shared.takes_drops {
            text::small(ui, tr!(language, "reading-drop"));
        }
        text::small(ui, tr!(language, "reading-key-in"));
        phone.clicked()
    };
    panel.frame(frame).show(ui, |ui| widgets::scroll(ui, "camera", content)).inner
}
