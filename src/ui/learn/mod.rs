//! The guided duel, the puzzles and the rules. Nothing that happens here is logged.

mod gate;
mod menu;
mod rules;
mod session;

use std::collections::BTreeSet;

use eframe::egui::Ui;

use super::{Route, Shared, widgets};
use crate::learn::{Course, Guidance};
use crate::locale::tr;
use rules::Rules;
use session::Session;

/// Something that is played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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
    /// Forgotten with the screen, since the next student starts afresh.
    won: BTreeSet<Unit>,
}

impl Unit {
    fn start(self) -> Wish {
        match self {
            Self::FirstDuel => Wish::Play(self, Guidance::StepByStep),
            Self::Puzzle(_) => Wish::Play(self, Guidance::Free),
        }
    }
}

impl LearnScreen {
    pub(super) fn new(shared: &mut Shared) -> Self {
        let course = Course::load(&shared.collection.catalogue);
        let course = shared.report(course).unwrap_or_default();
        Self { course, part: Part::Menu, won: BTreeSet::new() }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        let (language, course) = (shared.language, &self.course);
        let wish = match &mut self.part {
            Part::Menu => {
                let menu = |ui: &mut Ui| menu::ui(ui, course, &self.won, language);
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
                let wish = ui.push_id("session", |ui| session.ui(ui, course, shared)).inner;
                self.won.extend(session.won());
                wish
            }
        };
        self.part = match wish? {
            Wish::Menu => Part::Menu,
            Wish::Rules => Part::Rules(Rules::new(language)),
            Wish::Play(unit, guidance) => {
                Part::Session(Box::new(shared.report(Session::new(course, unit, guidance))?))
            }
        };
        ui.ctx().request_repaint();
        None
    }
}
