//! The tournament: its rounds and its table. Anyone may look; changes are the teacher's.

mod new;
mod rounds;
mod table;

use std::collections::HashMap;

use eframe::egui::Ui;

use super::Entry;
use crate::duel::PerSeat;
use crate::lesson::tournament::{Bout, BoutRef, Row, Score, Tournament};
use crate::locale::tr;
use crate::records::StudentId;
use crate::ui::lock::{Lock, Passage, Purpose};
use crate::ui::theme::icon;
use crate::ui::widgets::{self, Button, Confirmation};
use crate::ui::{Route, Shared};
use new::NewTournament;

pub(in crate::ui) struct TournamentScreen {
    all: Vec<Tournament>,
    shown: Option<Shown>,
    making: Option<NewTournament>,
    errand: Option<(Errand, Lock)>,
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
    pub(in crate::ui) fn new(shared: &mut Shared) -> Self {
        let all = shared.report(Tournament::all(&shared.records)).unwrap_or_default();
        let shown = all.first().map(|latest| Shown::new(latest.clone(), shared));
        Self { all, shown, making: None, errand: None }
    }

    pub(in crate::ui) fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        let language = shared.language;
        if let Some(making) = &mut self.making {
            match making.ui(ui, shared)? {
                new::Outcome::Leave(route) => return Some(route),
                new::Outcome::Made(made) => shared.report(made.save(&shared.records))?,
            }
            return Some(Route::Tournament);
        }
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
        back.then_some(Route::Title)
    }

    fn content(&mut self, ui: &mut Ui, shared: &Shared) -> Option<Chosen> {
        let language = shared.language;
        let new = |ui: &mut Ui, button: Button| {
            ui.add(button.icon(icon::ADD)).clicked().then_some(Chosen::Errand(Errand::New))
        };
        let Some(shown) = &mut self.shown else {
            let (title, advice) = (tr!(language, "cup-none"), tr!(language, "cup-none-advice"));
            let button = Button::primary(tr!(language, "cup-new"));
            return widgets::empty_state(ui, icon::TROPHY, &title, &advice, |ui| new(ui, button));
        };
        let bar = ui.horizontal_wrapped(|ui| {
            let (mut id, names) =
                (shown.tournament.id, self.all.iter().map(|it| (it.id, it.name.clone())));
            widgets::dropdown(ui, &tr!(language, "title-tournament"), &mut id, names);
            if let Some(other) = self.all.iter().find(|it| it.id == id && id != shown.tournament.id)
            {
                *shown = Shown::new(other.clone(), shared);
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
                    shared.report(shared.records.delete_document(shown.tournament.id));
                    *self = Self::new(shared);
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
        let Some(Shown { mut tournament, round, .. }) = self.shown.take() else { return };
        tournament.set(players, score);
        shared.report(tournament.save(&shared.records));
        *self = Self::new(shared);
        self.shown
            .iter_mut()
            .for_each(|shown| shown.round = round.min(shown.rounds.len().saturating_sub(1)));
    }
}

impl Shown {
    /// At the first round that has a bout to play.
    fn new(tournament: Tournament, shared: &Shared) -> Self {
        let (rounds, table) = (tournament.rounds(), tournament.table());
        let name = |row: &Row| {
            let student = shared.records.student(row.student).ok().flatten();
            (row.student, student.map_or_else(|| tr!(shared.language, "cup-left"), |it| it.label))
        };
        let open = rounds.iter().position(|round| round.iter().any(Bout::is_open));
        Self {
            round: open.unwrap_or(rounds.len().saturating_sub(1)),
            names: table.iter().map(name).collect(),
            champions: tournament.champions(),
            tournament,
            rounds,
            table,
        }
    }

    fn name(&self, student: StudentId) -> &str {
        self.names.get(&student).map_or("", String::as_str)
    }
}
