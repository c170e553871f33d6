//! The top of the set-up: which class plays and how, and for teams how far its season has come.

use eframe::egui::Ui;

use super::{Occasion, SetupScreen};
use crate::duel::PerSeat;
use crate::lesson::Players;
use crate::ui::Shared;
use crate::ui::widgets::{self, worded};

const ROOM_BESIDE: f32 = 1240.0;
const CHOICE_WIDTH: f32 = 352.0;

impl SetupScreen {
    pub(super) fn heading(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let has_season = self.plan.players == Players::Teams && self.roll.class.is_some();
        if has_season && ui.available_width() >= ROOM_BESIDE {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(CHOICE_WIDTH);
                    self.who_plays(ui, shared);
                });
                ui.vertical(|ui| self.season_ui(ui, shared));
            });
        } else {
            ui.horizontal_wrapped(|ui| self.who_plays(ui, shared));
            if has_season {
                self.season_ui(ui, shared);
            }
        }
    }

    fn who_plays(&mut self, ui: &mut Ui, shared: &mut Shared) {
        if !matches!(self.occasion, Occasion::Bout(_)) && self.roll.class_ui(ui, shared) {
            self.meet_class(shared);
        }
        let (mut players, all) = (self.plan.players, [Players::Pair, Players::Teams]);
        if self.occasion == Occasion::Lesson
            && widgets::segmented(ui, &mut players, worded(all, shared.language))
        {
            self.plan.seat(players);
        }
    }

    fn season_ui(&mut self, ui: &mut Ui, shared: &Shared) {
        let Some(class) = self.roll.class else { return };
        let names = PerSeat::from_fn(|seat| self.teams.teams.name(seat, shared.language));
        self.season.ui(ui, class, Some(names), shared);
    }
}
