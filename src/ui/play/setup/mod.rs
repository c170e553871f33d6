//! Before a duel: who plays, with which decks, and by which rules.

mod deck;
mod dialogs;
mod sides;

use std::collections::HashMap;

use eframe::egui::Ui;

use crate::bot::Strength;
use crate::duel::{PerSeat, Seat, Setup};
use crate::gate::{Asker, Member};
use crate::lesson::tournament::BoutRef;
use crate::lesson::{Candidate, Game, Hands, Lesson, Lineup, LineupFault, Plan, Players, teams};
use crate::locale::{Worded, tr};
use crate::records::{StudentId, Tally};
use crate::ui::roll::Roll;
use crate::ui::theme::{Type, icon, palette, space};
use crate::ui::widgets::{self, Button, worded};
use crate::ui::{Route, Shared, game_settings, topics};
use deck::DeckChoice;
use dialogs::{Errand, Overlay};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Occasion {
    Lesson,
    Practice,
    Bout(BoutRef),
}

pub(super) enum Outcome {
    Begun(Box<Lesson>),
    Leave(Route),
}

pub(in crate::ui) struct SetupScreen {
    plan: Plan,
    occasion: Occasion,
    roll: Roll,
    record: HashMap<StudentId, Tally>,
    candidates: PerSeat<Candidate>,
    teams: PerSeat<Vec<Member>>,
    decks: PerSeat<DeckChoice>,
    strength: Strength,
    overlay: Option<Overlay>,
    problem: Option<String>,
}

impl SetupScreen {
    pub(super) fn new(mut plan: Plan, occasion: Occasion, shared: &mut Shared) -> Self {
        if occasion != Occasion::Lesson {
            (plan.players, plan.hands) = (Players::Pair, Hands::Hidden);
        }
        let mut screen = Self {
            roll: Roll::new(plan.class, shared),
            plan,
            occasion,
            record: HashMap::new(),
            candidates: PerSeat::from_fn(|_| Candidate::Typed(String::new())),
            teams: PerSeat::default(),
            decks: PerSeat::default(),
            strength: Strength::default(),
            overlay: None,
            problem: None,
        };
        screen.meet_class(shared);
        screen
    }

    /// Proposes the two students who were asked least.
    fn meet_class(&mut self, shared: &mut Shared) {
        self.plan.class = self.roll.class;
        let record = self.roll.class.map(|class| shared.records.times_asked(class));
        self.record = record.and_then(|record| shared.report(record)).unwrap_or_default();
        let mut students: Vec<_> = self.roll.students.iter().map(|student| student.id).collect();
        students.sort_by_key(|id| self.record.get(id).map(|tally| tally.asked));
        if let Occasion::Bout(bout) = self.occasion {
            students = bout.players.0.to_vec();
        }
        self.candidates = PerSeat::from_fn(|seat| {
            students
                .get(seat as usize)
                .map_or(Candidate::Typed(String::new()), |&it| Candidate::Known(it))
        });
        self.make_teams(shared);
        self.offer_decks(shared);
    }

    fn make_teams(&mut self, shared: &mut Shared) {
        let (present, making) = (self.roll.present(), self.plan.team_making);
        self.teams = teams::split(present, making, &self.record, &mut shared.chance);
    }

    fn offer_decks(&mut self, shared: &Shared) {
        for seat in Seat::BOTH {
            let is_alone = self.plan.players == Players::Pair && self.seats().contains(&seat);
            let owner = self.candidates[seat].among(&self.roll.students).filter(|_| is_alone);
            self.decks[seat].offer(seat, owner.map(|student| student.id), &self.plan, shared);
        }
    }

    /// The seats that students take.
    fn seats(&self) -> &'static [Seat] {
        if self.occasion == Occasion::Practice { &[Seat::A] } else { &Seat::BOTH }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Outcome> {
        let language = shared.language;
        let (title, way_back) = match self.occasion {
            Occasion::Lesson => (tr!(language, "title-duel"), Route::Title),
            Occasion::Practice => (tr!(language, "title-practice"), Route::Title),
            Occasion::Bout(_) => (tr!(language, "title-tournament"), Route::Tournament),
        };
        let (route, back) = widgets::page(ui, language, &title, |ui| {
            widgets::footer(ui, |ui| self.footer(ui, shared));
            widgets::scroll(ui, "setup", |ui| self.choices(ui, shared))
        });
        if self.overlay_ui(ui, shared) == Some(Errand::Start) {
            match self.begin(shared) {
                Ok(lesson) => return Some(Outcome::Begun(Box::new(lesson))),
                Err(problem) => self.problem = Some(problem),
            }
        }
        route.or(back.then_some(way_back)).map(Outcome::Leave)
    }

    fn choices(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        let (language, before) = (shared.language, self.plan.clone());
        ui.horizontal_wrapped(|ui| {
            if !matches!(self.occasion, Occasion::Bout(_)) && self.roll.class_ui(ui, shared) {
                self.meet_class(shared);
            }
            let plan = &mut self.plan;
            let (mut players, all) = (plan.players, [Players::Pair, Players::Teams]);
            if self.occasion == Occasion::Lesson
                && widgets::segmented(ui, &mut players, worded(all, language))
            {
                plan.seat(players);
            }
        });
        ui.add_space(space::XS);
        let route = self.sides(ui, shared);
        ui.add_space(space::XS);
        let is_practice = self.occasion == Occasion::Practice;
        game_settings::ui(ui, &mut self.plan, !is_practice, language);
        if self.plan != before {
            self.problem = None;
            self.offer_decks(shared);
        }
        route
    }

    fn footer(&mut self, ui: &mut Ui, shared: &Shared) {
        let language = shared.language;
        let start = Button::primary(tr!(language, "setup-start")).icon(icon::SWORD).large();
        let start = ui.add(start);
        let is_typed = |&seat: &Seat| matches!(self.candidates[seat], Candidate::Typed(_));
        if !self.seats().iter().any(is_typed) {
            widgets::focus_if_free(&start);
        }
        if start.clicked() && !super::is_key_held(ui) {
            self.start(shared);
        }
        let topics = Button::secondary(tr!(language, "setup-topics")).icon(icon::BANK);
        if ui.add(topics).clicked() {
            let is_own_choice = self.occasion == Occasion::Practice;
            self.overlay = Some(Overlay::new(Errand::Topics, !is_own_choice, shared));
        }
        let is_written = self.plan.askers.include(Asker::OpponentWrites);
        let prepare = Button::secondary(tr!(language, "setup-prepare")).icon(icon::EDIT);
        if is_written
            && self.occasion != Occasion::Practice
            && ui.add(prepare.enabled(!self.roll.students.is_empty())).clicked()
        {
            self.overlay = Some(Overlay::new(Errand::Prepare, false, shared));
        }
        let words = match &self.problem {
            Some(problem) => {
                let ink = palette(ui).bad;
                Type::Strong.text(format!("{} {problem}", icon::WARNING)).color(ink)
            }
            None => Type::Lead.text(topics::summary(&shared.library, &self.plan.topics, language)),
        };
        widgets::rest_of_row(ui, words);
    }

    /// Only the teacher adds a student to a class.
    fn start(&mut self, shared: &Shared) {
        let count = if self.plan.players == Players::Pair { self.seats().len() } else { 0 };
        let (candidates, students) = (&self.candidates.0[..count], &self.roll.students);
        self.problem =
            Candidate::check(candidates, students).err().map(|it| it.words(shared.language));
        let adds = candidates.iter().any(|candidate| candidate.among(students).is_none());
        self.overlay = self.problem.is_none().then(|| Overlay::new(Errand::Start, adds, shared));
    }

    fn begin(&mut self, shared: &mut Shared) -> Result<Lesson, String> {
        let language = shared.language;
        let [Some(one), Some(other)] = self.decks.0.each_ref().map(DeckChoice::chosen) else {
            return Err(tr!(language, "setup-no-deck"));
        };
        let setup = Setup::new(
            &shared.collection,
            [one, other],
            self.plan.rules,
            self.plan.format.format(),
        );
        let setup = setup.map_err(|fault| fault.words(language))?;
        self.plan.decks = vec![one.id.clone(), other.id.clone()];
        let lineup = self.lineup(shared).map_err(|fault| fault.words(language))?;
        let game = Game::on_screen(lineup, setup, shared.seed());
        let lesson = Lesson::begin(self.plan.clone(), game, shared.seed(), shared.school());
        let lesson = lesson.map_err(|fault| fault.words(language))?;
        if self.occasion == Occasion::Lesson {
            shared.change_plan(|plan| *plan = self.plan.clone());
        }
        Ok(lesson)
    }

    fn lineup(&mut self, shared: &Shared) -> Result<Lineup, LineupFault> {
        let (records, language) = (&shared.records, shared.language);
        if self.plan.players == Players::Teams {
            return Lineup::teams(self.teams.clone(), language);
        }
        let first_class = || records.class_named(&tr!(language, "setup-first-class"));
        let class = *self.plan.class.insert(self.plan.class.map_or_else(first_class, Ok)?);
        let enrol = |seat| self.candidates[seat].enrol(class, records);
        Ok(match self.occasion {
            Occasion::Lesson => Lineup::pair([enrol(Seat::A)?, enrol(Seat::B)?], None),
            Occasion::Bout(bout) => Lineup::pair([enrol(Seat::A)?, enrol(Seat::B)?], Some(bout)),
            Occasion::Practice => Lineup::practice(enrol(Seat::A)?, self.strength, language),
        })
    }
}
