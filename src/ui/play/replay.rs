//! Shows a finished duel step by step, with open hands.

use eframe::egui::{Frame, Key, Panel, Ui, vec2};

use super::pressed;
use crate::duel::PerSeat;
use crate::lesson::Replay;
use crate::locale::tr;
use crate::ui::Shared;
use crate::ui::duel::{DuelScreen, Game, Seating, Table};
use crate::ui::theme::{Tone, icon, palette, space};
use crate::ui::widgets::{self, Button, text};

pub(in crate::ui) struct ReplayScreen {
    replay: Replay,
    board: DuelScreen,
    /// How many steps have been shown.
    at: usize,
}

impl ReplayScreen {
    pub(in crate::ui) fn new(replay: Replay) -> Self {
        let mut screen = Self { replay, board: DuelScreen::default(), at: 0 };
        screen.go_to(1);
        screen
    }

    /// Says whether the user has left.
    pub(in crate::ui) fn ui(&mut self, ui: &mut Ui, shared: &Shared) -> bool {
        let frame = Frame::new().fill(palette(ui).surface).inner_margin(vec2(space::M, 6.0));
        let bar = Panel::bottom("replay").resizable(false).frame(frame);
        let has_left = bar.show(ui, |ui| ui.horizontal(|ui| self.controls(ui, shared)).inner).inner;
        if let Some(step) = self.replay.journal.steps().get(self.at.saturating_sub(1)) {
            let game = Game::Replay { view: &step.view, cards: &self.replay.cards };
            let names = PerSeat::from_fn(|seat| self.replay.names[seat].as_str());
            self.board.ui(ui, &Table::new(game, names, Seating::OpenHands), shared);
        }
        has_left
    }

    fn controls(&mut self, ui: &mut Ui, shared: &Shared) -> bool {
        let (language, steps) = (shared.language, self.replay.journal.steps());
        let has_left =
            ui.add(Button::secondary(tr!(language, "ui-back")).icon(icon::BACK)).clicked();
        let (count, turn) =
            (steps.len(), steps.get(self.at.saturating_sub(1)).map(|it| it.view.turn));
        let next_turn =
            steps.iter().position(|step| Some(step.view.turn) > turn).map_or(count, |at| at + 1);
        let mut wanted = None;
        for (button, key, to) in [
            (Button::secondary(tr!(language, "replay-start")), Key::Home, 1),
            (
                Button::secondary(tr!(language, "replay-back")),
                Key::PageUp,
                self.at.saturating_sub(1),
            ),
            (Button::primary(tr!(language, "replay-next")), Key::PageDown, self.at + 1),
            (Button::secondary(tr!(language, "replay-next-turn")), Key::End, next_turn),
        ] {
            if ui.add(button).clicked() || pressed(ui, key) {
                wanted = Some(to);
            }
        }
        text::muted(ui, format!("{} / {count}", self.at));
        widgets::meter(
            ui,
            Tone::Info,
            self.at as f32 / count as f32,
            ui.available_width().max(0.0),
        );
        wanted.into_iter().for_each(|to| self.go_to(to));
        has_left || pressed(ui, Key::Escape)
    }

    fn go_to(&mut self, to: usize) {
        let steps = self.replay.journal.steps();
        let to = to.max(1).min(steps.len());
        let history = self.replay.journal.history(to);
        if self.at > 0 && to == self.at + 1 {
            self.board.follow(&history);
        } else {
            self.board.rewind(&history);
        }
        self.at = to;
    }
}
