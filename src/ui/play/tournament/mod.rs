//! The tournament: its rounds and its table. Anyone may look; changes are the teacher's.

mod new;
mod rounds;
mod table;

use std::collections::HashMap;

use eframe::egui::Ui;

use super::Entry;
use crate::duel::PerSeat;
use crate::lesson::tournament::{Bout, BoutRef, Row, Score, Tournament};
use crate::locale::{Language, tr};
use crate::office::NamedTournament;
use crate::records::{Kept, StudentId};
use crate::ui::lock::{Lock, Passage, Purpose};
use crate::ui::theme::icon;
use crate::ui::unread::{Saved, Unread};
use crate::ui::waiting::{Attempt, Reading};
use crate::ui::widgets::{self, Button, Confirmation};
use crate::ui::{Route, Shared};
use new::NewTournament;

#[derive(Default)]
pub(in crate::ui) struct TournamentScreen {
    all: Reading<Kept<NamedTournament>>,
    saving: Attempt<()>,
    shown: Option<Shown>,
    making: Option<NewTournament>,
    errand: Option<(Errand, Lock)>,
    unread: Unread,
}

/// A tournament with all that follows from its results.
struct Shown {
    tournament: Tournament,
    rounds: Vec<Vec<Bout>>,
    table: Vec<Row>,
    champions: Vec<StudentId>,
    names: HashMap<StudentId, String>,
    round: usize,
}

#[derive(Clone, Copy)]
enum Errand {
    New,
    Delete,
    Result(PerSeat<StudentId>),
}

enum Chosen {
    Play(PerSeat<StudentId>),
    Errand(Errand),
}

impl TournamentScreen {
    /// Stays on the tournament and the round that are shown.
    fn follow(&mut self, shared: &Shared) {
        if self.all.follow(shared, (), |records, ()| NamedTournament::all(records))
            && let Some(Kept { readable, .. }) = self.all.value()
        {
            let before = self.shown.take();
            let same = before.and_then(|shown| {
                let same = readable.iter().find(|it| it.tournament.id == shown.tournament.id)?;
                Some(Shown::new(same, shared.language).at_round(shown.round))
            });
            self.shown = same.or_else(|| Some(Shown::new(readable.first()?, shared.language)));
        }
    }

    pub(in crate::ui) fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        let language = shared.language;
        if let Some(making) = &mut self.making {
            match making.ui(ui, shared) {
                Some(new::Outcome::Leave(route)) => return Some(route),
                Some(new::Outcome::Made(made)) if !self.saving.is_running() => {
                    self.saving = shared.attempt(move |records| made.save(records));
                }
                _ => {}
            }
            return self.saving.success(shared).map(|()| Route::Tournament);
        }
        self.follow(shared);
        let title = tr!(language, "title-tournament");
        let (chosen, back) = widgets::page(ui, language, &title, |ui| self.content(ui, shared));
        match chosen {
            Some(Chosen::Errand(errand)) => {
                self.errand = Some((errand, Lock::new(shared, Purpose::Act)))
            }
            Some(Chosen::Play(players)) => {
                let tournament = &self.shown.as_ref()?.tournament;
                shared.choose_class(tournament.class);
                return Some(Route::Play(Entry::Bout(BoutRef {
                    tournament: tournament.id,
                    players,
                })));
            }
            None => {}
        }
        if self.run_errand(ui, shared).is_some() {
            self.errand = None;
            ui.ctx().request_repaint();
        }
        self.unread.dialog(ui, shared);
        back.then_some(Route::Title)
    }

    fn content(&mut self, ui: &mut Ui, shared: &Shared) -> Option<Chosen> {
        let language = shared.language;
        let Kept { readable: all, problems } = self.all.ui(ui, language)?;
        self.unread.banner(ui, Saved::Tournament, problems, language);
        let new = |ui: &mut Ui, button: Button| {
            ui.add(button.icon(icon::ADD)).clicked().then_some(Chosen::Errand(Errand::New))
        };
        let Some(shown) = &mut self.shown else {
            let (title, advice) = (tr!(language, "cup-none"), tr!(language, "cup-none-advice"));
            let button = Button::primary(tr!(language, "cup-new"));
            return widgets::empty_state(ui, icon::TROPHY, &title, &advice, |ui| new(ui, button));
        };
        let bar = ui.horizontal_wrapped(|ui| {
            let (mut id, names) = (
                shown.tournament.id,
                all.iter().map(|it| (it.tournament.id, it.tournament.name.clone())),
            );
            widgets::dropdown(ui, &tr!(language, "title-tournament"), &mut id, names);
            if let Some(other) =
                all.iter().find(|it| it.tournament.id == id && id != shown.tournament.id)
            {
                *shown = Shown::new(other, language);
            }
            let chosen = new(ui, Button::secondary(tr!(language, "cup-new")));
            let delete = ui.add(Button::symbol(icon::DELETE, tr!(language, "cup-delete")));
            chosen.or(delete.clicked().then_some(Chosen::Errand(Errand::Delete)))
        });
        let mut chosen = bar.inner;
        table::champions(ui, shown, language);
        widgets::scroll(ui, "tournament", |ui| {
            widgets::two_columns(ui, 0.6, [true, false], |ui, is_first| match is_first {
                true => chosen = rounds::ui(ui, shown, language).or(chosen.take()),
                false => table::ui(ui, shown, language),
            });
        });
        chosen
    }

    /// Gives something once the errand is over, done or not.
    fn run_errand(&mut self, ui: &Ui, shared: &mut Shared) -> Option<()> {
        let ((errand, lock), language) = (self.errand.as_mut()?, shared.language);
        match (lock.ui(ui, shared)?, *errand, &self.shown) {
            (Passage::Granted, Errand::New, _) => self.making = Some(NewTournament::new(shared)),
            (Passage::Granted, Errand::Delete, Some(shown)) => {
                let (question, effect) =
                    (tr!(language, "cup-delete"), tr!(language, "saved-delete-effect"));
                let button = Button::danger(tr!(language, "ui-delete"));
                if widgets::confirm(ui, language, &question, &effect, button)?
                    == Confirmation::Confirmed
                {
                    let id = shown.tournament.id;
                    shared.change(move |records| records.delete_document(id));
                }
            }
            (Passage::Granted, Errand::Result(players), Some(shown)) => {
                if let rounds::Entered::Score(score) = rounds::result(ui, shown, players, language)?
                {
                    self.enter(players, score, shared);
                }
            }
            _ => {}
        }
        Some(())
    }

    fn enter(&mut self, players: PerSeat<StudentId>, score: Option<Score>, shared: &mut Shared) {
        let Some(shown) = &mut self.shown else { return };
        shown.tournament.set(players, score);
        let tournament = shown.tournament.clone();
        shared.change(move |records| tournament.save(records));
    }
}

impl Shown {
    /// At the first round that has a bout to play.
    fn new(named: &NamedTournament, language: Language) -> Self {
        let NamedTournament { tournament, names } = named.clone();
        let (rounds, table) = (tournament.rounds(), tournament.table());
        let name = |(student, name): (_, Option<_>)| {
            (student, name.unwrap_or_else(|| tr!(language, "cup-left")))
        };
        let open = rounds.iter().position(|round| round.iter().any(Bout::is_open));
        Self {
            round: open.unwrap_or(rounds.len().saturating_sub(1)),
            names: names.into_iter().map(name).collect(),
            champions: tournament.champions(),
            tournament,
            rounds,
            table,
        }
    }

    fn at_round(self, round: usize) -> Self {
        Self { round: round.min(self.rounds.len().saturating_sub(1)), ..self }
    }

    fn name(&self, student: StudentId) -> &str {
        self.names.get(&student).map_or("", String::as_str)
    }
}
