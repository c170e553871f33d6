//! The duel screen's state, and the order of one frame.

use std::mem;

use eframe::egui::Ui;

use super::curtain::Patience;
use super::following::{self, News};
use super::journal::Journal;
use super::keys::{self, Device};
use super::layout::{self, Layout};
use super::offers::{Offers, Shelf};
use super::open::Open;
use super::playback::{self, Playback};
use super::seating::{Seats, Step};
use super::stage::{Input, Intent, Overlay, Stage};
use super::{
    DuelAction, Seating, Table, coach, curtain, dialogs, ending, field, inspector, mat, motion,
    side_bar, sounds,
};
use crate::duel::{Board, Choice, Decision, Event, Events, Prompt, View, Viewer};
use crate::ui::Shared;
use crate::ui::held_input::{self, Awaited, Wait};
use crate::ui::theme::palette;

#[derive(Default)]
pub(crate) struct DuelScreen {
    has_history: bool,
    /// All that has arrived is a duel's history, which is played only if it is an opening.
    is_another_duel: bool,
    /// The board on which a move was made, until another comes.
    moved_on: Option<(Board, Wait)>,
    /// Since the board has been another viewer's.
    other_eyes: Option<Wait>,
    /// The board on which a response is offered, until somebody presses a button for it.
    offered_on: Option<Board>,
    /// Events that no frame has taken yet.
    arrived: Events,
    playback: Playback,
    /// The view that events are played on. It trails the duel while they are.
    shown: Option<View>,
    journal: Journal,
    /// So many of the journal's events have been sounded.
    heard: usize,
    seats: Seats,
    patience: Patience,
    device: Device,
    /// The last press skipped an animation, so its release must not make a move.
    skipped: bool,
    /// What the players were last asked, and who could see what.
    asked: Option<(Step, Option<Decision>, Option<Prompt>)>,
    asked_at: f64,
    viewer: Option<Viewer>,
    open: Open,
}

impl DuelScreen {
    /// Whose board it wants. With another's it shows what both may see, and takes no move.
    pub(crate) fn viewer(&self, seating: Seating) -> Viewer {
        self.seats.viewer(seating)
    }

    /// Give it all the duel's events with each new board, as that board's viewer knows them.
    pub(crate) fn follow(&mut self, history: &Events) {
        let public = history.seen_by(Viewer::Public);
        match following::news(self.has_history.then(|| self.journal.events()), &public) {
            News::Nothing => {}
            News::After(known) => {
                self.journal.record(public.into_iter().skip(known));
                self.arrived.append(history.after(known));
                self.answered();
            }
            News::WentBack => self.rewind(history),
            News::AnotherDuel => {
                self.rewind(history);
                self.seats.cover();
                (self.arrived, self.is_another_duel) = (history.clone(), true);
            }
        }
    }

    /// Starts again from these events, which are all so far, without playing them.
    pub(crate) fn rewind(&mut self, history: &Events) {
        (self.arrived, self.playback, self.open, self.journal) = Default::default();
        (self.shown, self.has_history, self.is_another_duel) = (None, true, false);
        self.journal.record(history.seen_by(Viewer::Public));
        self.heard = self.journal.events().len();
        self.answered();
    }

    /// After a move it takes no other until the board changes. Call this if it will not: the
    /// move was refused, say.
    pub(crate) fn answered(&mut self) {
        (self.moved_on, self.asked) = (None, None);
    }

    pub(crate) fn is_animating(&self) -> bool {
        self.playback.is_running() || self.arrived != Events::default()
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, table: &Table, shared: &Shared) -> Option<DuelAction> {
        let Some(board) = table.game.live() else { return self.show(ui, table, shared) };
        held_input::watch(ui);
        if self.moved_on.as_ref().is_some_and(|(old, wait)| old != board || wait.is_over(ui)) {
            self.answered();
        }
        // Time ran out while both were looking, so no hand comes back until it is asked for.
        if self.offered_on.take_if(|old| old != board).is_some() {
            self.cover();
        }
        let was_wanted = board.viewer() == self.viewer(table.seating);
        let takes_moves = was_wanted && self.moved_on.is_none();
        let action = self.show(ui, table, shared).filter(|it| takes_moves || !it.is_move());
        if action.is_some_and(DuelAction::is_move) {
            self.moved_on = Some((board.clone(), Wait::begin(ui)));
        }
        self.other_eyes = (board.viewer() != self.viewer(table.seating))
            .then(|| self.other_eyes.unwrap_or_else(|| Wait::begin(ui)));
        match (&self.moved_on, self.other_eyes) {
            (Some((_, wait)), _) => wait.hold_input(ui, Awaited::Answer),
            (None, Some(wait)) => wait.hold_input(ui, Awaited::Viewer),
            (None, None) => {}
        }
        action
    }

    fn show(&mut self, ui: &mut Ui, table: &Table, shared: &Shared) -> Option<DuelAction> {
        let was_animating = self.is_animating();
        let pressed = keys::device_pressed(ui);
        self.device = pressed.unwrap_or(self.device);
        if let Seating::Computer(seat) = table.seating {
            self.seats.sit(seat.opponent());
        }
        let skipped = pressed.is_some() && self.playback.is_running();
        self.skipped = pressed.map_or(self.skipped, |_| skipped);
        self.play(ui, table, shared.settings.animations && !skipped);
        self.sound(table, shared);
        // The key that skips an animation must not also make a move.
        let step =
            if self.playback.is_running() || skipped { Step::Wait } else { self.step(table) };
        let view = self.view(table, step);
        self.notice_prompt(ui, table, step);
        if matches!((step, table.seating), (Step::Offer(_), Seating::Curtain))
            && self.moved_on.is_none()
            && self.offered_on.is_none()
        {
            self.offered_on = table.game.live().cloned();
        }

        let input = self.frame(ui, table, shared, &view, step);
        self.open.pointed = input.pointed.or(self.open.pointed);
        let automatic = match step {
            Step::Automatic(choice) => Some(DuelAction::Automatic(choice)),
            _ => None,
        };
        if was_animating || input.intent.is_some() {
            ui.ctx().request_repaint();
        }
        let opened = (self.open.menu, self.open.shelf);
        let action = input.intent.and_then(|intent| self.obey(intent, table, &view, step));
        self.open.hand_over_focus(ui, opened);
        let is_stray =
            ui.input(|input| input.pointer.any_released()) && mem::take(&mut self.skipped);
        action.filter(|action| !is_stray || !matches!(action, DuelAction::Choose(_))).or(automatic)
    }

    fn play(&mut self, ui: &Ui, table: &Table, animated: bool) {
        let events = mem::take(&mut self.arrived);
        if mem::take(&mut self.is_another_duel)
            && table.game.live().is_some()
            && following::is_opening(self.journal.events(), table.seating)
        {
            let viewer = self.seats.viewer(table.seating);
            let goal = table.game.view(viewer);
            self.shown = Some(playback::before_the_deal(goal, &events.seen_by(viewer)));
            self.heard = 0;
        }
        // The banner of a new turn calls the other player to look, so the curtain falls before it.
        let begins_turn = |event: &Event| matches!(event, Event::TurnBegan { .. });
        if table.seating == Seating::Curtain
            && events.seen_by(Viewer::Public).iter().any(begins_turn)
        {
            self.cover();
        }
        let viewer = self.seats.viewer(table.seating);
        match &mut self.shown {
            Some(shown) if animated => {
                self.playback.queue(events.seen_by(viewer));
                if self.playback.is_running() {
                    let now = ui.input(|input| input.time);
                    self.playback.advance(shown, table.game.view(viewer), now);
                }
            }
            _ => self.playback = Playback::default(),
        }
        if self.journal.reveal_all_but(self.playback.events_waiting()) {
            self.open.pointed = None;
        }
    }

    fn cover(&mut self) {
        self.seats.cover();
        self.shown.iter_mut().for_each(playback::hide_secrets);
    }

    fn sound(&mut self, table: &Table, shared: &Shared) {
        let events = self.journal.events();
        let begun = events.len().saturating_sub(self.playback.events_waiting());
        let fresh = events.get(mem::replace(&mut self.heard, begun)..begun).unwrap_or_default();
        if let Some(sound) = sounds::of(fresh, table.seating) {
            shared.play(sound);
        }
    }

    fn step(&mut self, table: &Table) -> Step {
        let Some(board) = table.game.live() else { return Step::Wait };
        let forbids =
            |pass| board.prompt().is_some_and(|it| !Offers::new(it, table.only).has(pass));
        match self.seats.step(table, board) {
            // The tutorial may want a response in a window that is usually skipped.
            Step::Automatic(pass) if forbids(pass) => Step::Decide,
            step => step,
        }
    }

    /// What is drawn in this frame.
    fn view(&mut self, table: &Table, step: Step) -> View {
        let seated = self.seats.viewer(table.seating);
        let both_look = matches!((step, table.seating), (Step::Offer(_), Seating::Curtain));
        let viewer = if both_look { Viewer::Public } else { seated };
        if self.viewer.replace(viewer) != Some(viewer) {
            self.open.pointed = None;
        }
        let shown = match self.shown.take() {
            Some(shown) if self.playback.is_running() => shown,
            _ => table.game.view(seated).clone(),
        };
        let view = if both_look { table.game.view(viewer).clone() } else { shown.clone() };
        self.shown = Some(shown);
        view
    }

    /// Spots hold only until the next choice, so a new prompt closes what was open.
    fn notice_prompt(&mut self, ui: &Ui, table: &Table, step: Step) {
        let board = table.game.live();
        let asked = board.and_then(Board::prompt).cloned();
        let asked = Some((step, board.and_then(Board::decision), asked));
        if self.asked != asked || self.playback.is_running() {
            self.asked_at = ui.input(|input| input.time);
        }
        if self.asked != asked {
            self.asked = asked;
            self.open.menu = None;
            keys::release_focus(ui);
            self.open.shelf = offers(table, step).needs_tray().then_some(Shelf::Offered);
        }
    }

    fn frame(
        &mut self,
        ui: &mut Ui,
        table: &Table,
        shared: &Shared,
        view: &View,
        step: Step,
    ) -> Input {
        let whole = ui.available_rect_before_wrap();
        if let Some(advice) = table.coach.filter(|_| !layout::is_wide(whole)) {
            coach::across(ui, advice, layout::is_low(whole));
        }
        let window = ui.available_rect_before_wrap();
        let layout = Layout::new(window, view, self.seats.near, table.seating);
        let offers = offers(table, step);
        let lit = self.open.lit(&offers, view, self.seats.near);
        let stage = Stage {
            table,
            cards: table.game.cards(),
            view,
            layout: layout.shaken(motion::quake(self.playback.beat())),
            offers,
            beat: self.playback.beat(),
            has_keyboard: self.device == Device::Keyboard,
            numbered: if self.device == Device::Keyboard { lit.clone() } else { Vec::new() },
            language: shared.language,
            palette: palette(ui),
        };
        self.journal.catch_up(&stage);
        let mut input = Input::default();
        if self.open.overlay.is_none() {
            self.open.read_keys(ui, &stage, &lit, &mut input);
        }
        let waited = ui.input(|input| input.time) - self.asked_at;
        let inspected = self.open.pointed.or(self.journal.featured());

        mat::paint(ui, &stage);
        field::ui(ui, &stage, self.open.reach(), step, &mut input);
        motion::attack(ui, &stage);
        mat::hint(ui, &stage);
        if let Some(rect) = stage.layout.inspector {
            inspector::column(ui, &stage, rect, inspected);
        }
        side_bar::ui(ui, &stage, &self.journal, inspected, &mut input);
        motion::paint(ui, &stage);
        match step {
            Step::Curtain(seat) => curtain::curtain(ui, &stage, seat, &mut input),
            Step::Offer(seat) => {
                let paused = self.open.overlay.is_some() || self.open.shelf.is_some();
                let patience = if paused { Patience::UntilAnswered } else { self.patience };
                let left = patience.share_left(waited);
                curtain::offer(ui, &stage, seat, &self.journal.news(&stage), left, &mut input);
                if paused {
                    self.asked_at += waited;
                }
            }
            _ => {}
        }
        self.open.popups(ui, &stage, &mut input);
        if let Some(outcome) = view.outcome.filter(|_| stage.beat.is_none()) {
            let seconds = if shared.settings.animations { waited as f32 } else { f32::INFINITY };
            ending::ui(ui, &stage, outcome, seconds, &mut input);
        }
        match self.open.overlay {
            Some(Overlay::Pause) => dialogs::pause(ui, &stage, &mut self.patience, &mut input),
            Some(Overlay::Log) => dialogs::log(ui, &stage, &self.journal, &mut input),
            Some(Overlay::Concede(seat)) => dialogs::concede(ui, &stage, seat, &mut input),
            None => dialogs::question(ui, &stage, &self.journal, &mut input),
        }
        ui.advance_cursor_after_rect(window);
        input
    }

    fn obey(
        &mut self,
        intent: Intent,
        table: &Table,
        view: &View,
        step: Step,
    ) -> Option<DuelAction> {
        match intent {
            Intent::Choose(choice) => return Some(DuelAction::Choose(choice)),
            Intent::Touch(target) => {
                return self.open.touch(target, &offers(table, step), view).map(DuelAction::Choose);
            }
            Intent::Read(spot) => self.open.read(spot, view),
            Intent::Browse(shelf) => (self.open.menu, self.open.shelf) = (None, Some(shelf)),
            Intent::Close => self.open.close_top(),
            Intent::Open(overlay) => self.open.overlay = Some(overlay),
            Intent::Respond(seat) if table.seating == Seating::Curtain => {
                self.offered_on = None;
                self.seats.call(seat);
            }
            Intent::Respond(seat) => self.seats.reach_over(seat),
            Intent::Sit(seat) => self.seats.sit(seat),
            Intent::Cover => self.seats.cover(),
            Intent::GoOn | Intent::Lapse => {
                self.offered_on.take_if(|_| intent == Intent::GoOn);
                self.seats.decline(table.game.live()?.decision()?);
                return Some(DuelAction::Automatic(Choice::Pass));
            }
            Intent::Undo => return Some(DuelAction::Undo),
            Intent::Concede(seat) => {
                self.open.overlay = None;
                return Some(DuelAction::Concede(seat));
            }
            Intent::StopEverywhere(seat, stops) => {
                return Some(DuelAction::StopEverywhere(seat, stops));
            }
            Intent::Leave => return Some(DuelAction::Leave),
            Intent::Teacher => return Some(DuelAction::Teacher),
            Intent::Finish => return Some(DuelAction::Finish),
        }
        None
    }
}

fn offers<'a>(table: &Table<'a>, step: Step) -> Offers<'a> {
    let prompt = table.game.live().and_then(Board::prompt).filter(|_| step == Step::Decide);
    prompt.map(|prompt| Offers::new(prompt, table.only)).unwrap_or_default()
}
