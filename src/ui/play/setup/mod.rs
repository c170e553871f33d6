//! Before a duel: who plays, with which decks, and by which rules.

mod deck;
mod dialogs;
mod heading;
mod sides;
mod teams;

use eframe::egui::Ui;

use super::admission::Admission;
use super::class_season::SeasonPanel;
use crate::bank::Library;
use crate::bot::Strength;
use crate::duel::{PerSeat, Seat, Setup};
use crate::gate::Asker;
use crate::host::{Candidate, Entrants, Fault, Pending, Start};
use crate::lesson::tournament::BoutRef;
use crate::lesson::{Hands, Plan, Players};
use crate::locale::{Worded, tr};
use crate::office::teams::{ClassRecord, keep_teams};
use crate::records::StudentId;
use crate::ui::lock::{Identity, Proof};
use crate::ui::roll::Roll;
use crate::ui::theme::{Type, icon, palette, space};
use crate::ui::waiting::Attempt;
use crate::ui::widgets::{self, Button};
use crate::ui::{Route, Shared, game_settings, lesson_settings, script, topics};
use deck::DeckChoice;
use dialogs::{Errand, Overlay};
pub(in crate::ui) use sides::strength_name;
use teams::TeamsEditor;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Occasion {
    Lesson,
    Practice,
    Bout(BoutRef),
}

pub(super) enum Outcome {
    /// With who has started it.
    Begun(Identity),
    Leave(Route),
}

pub(in crate::ui) struct SetupScreen {
    plan: Plan,
    occasion: Occasion,
    /// Who is setting it up, as far as that is proven.
    identity: Identity,
    /// What the topics are chosen from.
    library: Library,
    admission: Option<Admission>,
    roll: Roll,
    record: ClassRecord,
    reading: Attempt<ClassRecord>,
    season: SeasonPanel,
    starting: Option<Pending<Result<(), Fault>>>,
    candidates: PerSeat<Candidate>,
    teams: TeamsEditor,
    decks: PerSeat<DeckChoice>,
    strength: Strength,
    overlay: Option<Overlay>,
    problem: Option<String>,
}

impl SetupScreen {
    pub(super) fn new(
        mut plan: Plan,
        occasion: Occasion,
        identity: Identity,
        shared: &mut Shared,
    ) -> Self {
        if occasion != Occasion::Lesson {
            (plan.players, plan.hands) = (Players::Pair, Hands::Hidden);
        }
        let mut library = shared.library.clone();
        if occasion == Occasion::Practice {
            library = library.for_students();
            if plan.topics.questions(&library).is_empty() {
                plan.topics = Plan::first().topics;
            }
        }
        let mut screen = Self {
            identity,
            library,
            admission: None,
            roll: Roll::new(plan.class, shared),
            plan,
            occasion,
            record: ClassRecord::default(),
            reading: Attempt::default(),
            season: SeasonPanel::default(),
            starting: None,
            candidates: PerSeat::from_fn(|_| Candidate::Typed(String::new())),
            teams: TeamsEditor::default(),
            decks: PerSeat::default(),
            strength: Strength::default(),
            overlay: None,
            problem: None,
        };
        screen.meet_class(shared);
        screen
    }

    fn meet_class(&mut self, shared: &mut Shared) {
        (self.plan.class, self.record) = (self.roll.class, ClassRecord::default());
        if let Some(class) = self.roll.class {
            self.reading = shared.fetch(move |records| ClassRecord::read(records, class));
        }
        self.propose(shared);
    }

    /// The two students who were asked least, and the teams.
    fn propose(&mut self, shared: &mut Shared) {
        let mut students: Vec<_> = self.roll.students.iter().map(|student| student.id).collect();
        students.sort_by_key(|id| self.record.times_drawn.get(id));
        if let Occasion::Bout(bout) = self.occasion {
            students = bout.players.0.to_vec();
        }
        self.candidates = PerSeat::from_fn(|seat| {
            students
                .get(seat as usize)
                .map_or(Candidate::Typed(String::new()), |&it| Candidate::Known(it))
        });
        self.teams = TeamsEditor::new(&self.roll, &self.record, self.plan.team_making, shared);
        self.offer_decks(shared);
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
        if let Some(record) = self.reading.success(shared) {
            self.record = record;
            self.propose(shared);
        }
        if let Some(started) = self.starting.as_ref().and_then(Pending::take) {
            self.starting = None;
            match started {
                Ok(()) => return Some(self.remember(shared)),
                Err(fault) => self.problem = Some(fault.words(language)),
            }
        }
        let (title, way_back) = match self.occasion {
            Occasion::Lesson => (tr!(language, "title-duel"), Route::Title),
            Occasion::Practice => (tr!(language, "title-practice"), Route::Title),
            Occasion::Bout(_) => (tr!(language, "title-tournament"), Route::Tournament),
        };
        let (route, back) = widgets::page(ui, language, &title, |ui| {
            widgets::footer(ui, |ui| self.footer(ui, shared));
            widgets::scroll(ui, "setup", |ui| self.choices(ui, shared))
        });
        self.overlay_ui(ui, shared);
        // The teams follow from the class's record, so a start waits for that.
        if !self.reading.is_running()
            && let Some(identity) = self.admission.as_mut().and_then(|it| it.ui(ui, shared))
        {
            self.admission = None;
            if identity != Identity::Unproven && self.starting.is_none() {
                self.identity = identity;
                self.problem = self.begin(shared).err();
            }
            ui.ctx().request_repaint();
        }
        route.or(back.then_some(way_back)).map(Outcome::Leave)
    }

    fn choices(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        let (language, before) = (shared.language, self.plan.clone());
        self.heading(ui, shared);
        let route = self.sides(ui, shared);
        ui.add_space(space::XS);
        let is_practice = self.occasion == Occasion::Practice;
        if !is_practice {
            self.questions(ui, shared);
        }
        game_settings::ui(ui, &mut self.plan, !is_practice, language);
        if self.plan != before {
            self.problem = None;
            self.offer_decks(shared);
        }
        route
    }

    fn questions(&mut self, ui: &mut Ui, shared: &Shared) {
        let (plan, language) = (&mut self.plan, shared.language);
        let is_teams = plan.players == Players::Teams;
        ui.columns(if widgets::has_room_for_two(ui) { 4 } else { 2 }, |places| {
            let count = places.len();
            lesson_settings::who_asks(&mut places[0], plan, language);
            if is_teams {
                lesson_settings::answering(&mut places[1], plan, language);
                places[2 % count].vertical(|ui| {
                    ui.add_space(space::L);
                    lesson_settings::about_answering(ui, plan, &shared.library, language);
                });
            }
            places[if is_teams { count - 1 } else { 1 }].vertical(|ui| {
                ui.add_space(space::L);
                lesson_settings::insight(ui, plan, language);
            });
        });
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
            self.overlay =
                Some(Overlay::new(Errand::Topics, !is_own_choice && !self.is_teachers(), shared));
        }
        if self.occasion != Occasion::Practice && script::button(ui, &self.plan, language) {
            self.overlay = Some(Overlay::new(Errand::Script, !self.is_teachers(), shared));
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
            None => Type::Lead.text(topics::summary(&self.library, &self.plan.topics, language)),
        };
        widgets::rest_of_row(ui, words);
    }

    fn is_teachers(&self) -> bool {
        self.identity == Identity::Teacher
    }

    /// With no students, only the teacher passes.
    fn proof(&self, students: Vec<StudentId>, shared: &Shared) -> Proof {
        if self.is_teachers() { Proof::given() } else { Proof::of(shared, students) }
    }

    /// Only the teacher starts teams, adds a student to a class, or plays with closed banks alone.
    fn start(&mut self, shared: &Shared) {
        let count = if self.plan.players == Players::Pair { self.seats().len() } else { 0 };
        let (candidates, students) = (&self.candidates.0[..count], &self.roll.students);
        self.problem =
            Candidate::check(candidates, students).err().map(|it| it.words(shared.language));
        let known = candidates.iter().map(|candidate| Some(candidate.among(students)?.id));
        let known: Option<Vec<_>> = known.collect();
        let is_open = self.occasion == Occasion::Practice
            || self.plan.is_playable_by_students(&shared.library);
        let players = known.filter(|_| is_open).unwrap_or_default();
        self.admission =
            self.problem.is_none().then(|| Admission::new(self.proof(players, shared), shared));
    }

    fn begin(&mut self, shared: &mut Shared) -> Result<(), String> {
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
        let [first, second] = self.candidates.0.clone();
        let entrants = match self.occasion {
            _ if self.plan.players == Players::Teams => {
                let lineup = self.teams.teams.lineup(&self.roll.present(), language);
                Entrants::Teams(lineup.ok_or_else(|| tr!(language, "lineup-too-few"))?, setup)
            }
            Occasion::Lesson => Entrants::Pair([first, second], None, setup),
            Occasion::Bout(bout) => Entrants::Pair([first, second], Some(bout), setup),
            Occasion::Practice => Entrants::Practice(first, self.strength, setup),
        };
        let library = shared.library_for(self.identity);
        let start = Start { library, ..shared.start(self.plan.clone(), entrants) };
        self.starting = Some(shared.host.begin(start));
        Ok(())
    }

    /// What the teacher has set for a lesson that has begun holds for the next.
    fn remember(&self, shared: &mut Shared) -> Outcome {
        if self.occasion == Occasion::Lesson && self.is_teachers() {
            shared.change_plan(|plan| *plan = self.plan.clone());
        }
        let teams = self.teams.is_kept.then(|| self.teams.teams.clone());
        match self
            .plan
            .class
            .filter(|_| self.plan.players == Players::Teams && teams != self.record.kept_teams)
        {
            Some(class) => shared.change(move |records| keep_teams(records, class, teams.as_ref())),
            None => shared.refresh(),
        }
        Outcome::Begun(self.identity)
    }
}
