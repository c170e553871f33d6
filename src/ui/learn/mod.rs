//! The guided duel, the puzzles and the rules. No answer that is given here is logged.

mod gate;
mod menu;
mod rules;
mod session;

use std::collections::BTreeSet;

use eframe::egui::Ui;

use super::waiting::Attempt;
use super::{Route, Shared, widgets};
use crate::bank::Selection;
use crate::learn::{Course, Guidance, Quiz, Shelf};
use crate::locale::tr;
use crate::office::puzzles::{note_solved, solved_by};
use crate::records::StudentId;
use menu::Menu;
use rules::Rules;
use session::Session;

/// Its id among those of the puzzles.
const FIRST_DUEL: &str = "first-duel";

/// Something that is played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Unit {
    FirstDuel,
    /// By its place in the course.
    Puzzle(usize),
}

/// What a part of this screen asks for.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Wish {
    Menu,
    Rules,
    Play(Unit, Guidance),
}

enum Part {
    Menu,
    Rules(Rules),
    Session(Box<Session>),
}

pub(super) struct LearnScreen {
    course: Course,
    part: Part,
    shelf: Shelf,
    quiz: Quiz,
    /// Without one, what was won is forgotten with the screen, and the next student starts afresh.
    student: Option<StudentId>,
    won: BTreeSet<String>,
    won_before: Attempt<BTreeSet<String>>,
}

impl Unit {
    fn id(self, course: &Course) -> &str {
        match self {
            Self::FirstDuel => FIRST_DUEL,
            Self::Puzzle(place) => &course.puzzles[place].id,
        }
    }

    fn start(self) -> Wish {
        match self {
            Self::FirstDuel => Wish::Play(self, Guidance::StepByStep),
            Self::Puzzle(_) => Wish::Play(self, Guidance::Free),
        }
    }
}

impl LearnScreen {
    pub(super) fn new(shared: &mut Shared) -> Self {
        Self::asking(shared.topics().clone(), shared)
    }

    fn asking(topics: Selection, shared: &mut Shared) -> Self {
        let (course, seed) = (shared.report(Course::load()).unwrap_or_default(), shared.seed());
        Self {
            course,
            part: Part::Menu,
            shelf: Shelf::Summons,
            quiz: Quiz::new(&shared.library, topics, seed),
            student: None,
            won: BTreeSet::new(),
            won_before: Attempt::default(),
        }
    }

    /// For one who has given their code. It keeps what they solve.
    pub(super) fn of_student(student: StudentId, topics: Selection, shared: &mut Shared) -> Self {
        let won_before = shared.fetch(move |records| solved_by(records, student));
        Self {
            student: Some(student),
            won_before,
            shelf: Shelf::Easy,
            ..Self::asking(topics, shared)
        }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        self.won.extend(self.won_before.success(shared).into_iter().flatten());
        let (language, course) = (shared.language, &self.course);
        let wish = match &mut self.part {
            Part::Menu => {
                let menu =
                    Menu { course, won: &self.won, is_kept: self.student.is_some(), language };
                let menu = |ui: &mut Ui| menu.ui(ui, &mut self.shelf);
                match widgets::page(ui, language, &tr!(language, "title-learn"), menu) {
                    (_, true) => return Some(Route::Title),
                    (wish, false) => wish,
                }
            }
            Part::Rules(rules) => {
                let rules = |ui: &mut Ui| rules.ui(ui, course, language);
                let (wish, back) =
                    widgets::page(ui, language, &tr!(language, "learn-rules"), rules);
                wish.or(back.then_some(Wish::Menu))
            }
            Part::Session(session) => {
                let quiz = &mut self.quiz;
                let wish = ui.push_id("session", |ui| session.ui(ui, course, quiz, shared)).inner;
                if let Some(id) = session.won().map(|unit| unit.id(course).to_owned())
                    && self.won.insert(id.clone())
                    && let Some(student) = self.student
                {
                    shared.change(move |records| note_solved(records, student, id));
                }
                wish
            }
        };
        self.part = match wish? {
            Wish::Menu => Part::Menu,
            Wish::Rules => Part::Rules(Rules::new(language)),
            Wish::Play(unit, guidance) => {
                if let Unit::Puzzle(place) = unit {
                    self.shelf = course.puzzles[place].shelf;
                }
                Part::Session(Box::new(shared.report(Session::new(course, unit, guidance))?))
            }
        };
        ui.ctx().request_repaint();
        None
    }
}
