//! The first duel or a puzzle on the duel screen, under a bar with its tools.

use eframe::egui::{Align, Frame, Label, Layout, Panel, Ui, vec2};

use super::gate::{Gate, Passage};
use super::{Unit, Wish};
use crate::duel::{Attempt, Choice, Events, LayoutFault, PerSeat, Seat};
use crate::learn::{Course, Exercise, Guidance, Puzzle, Quiz, Shelf, Standing};
use crate::locale::{Language, tr};
use crate::ui::Shared;
use crate::ui::duel::{DuelAction, DuelScreen, Game, Seating, Table};
use crate::ui::theme::{Tone, Type, icon, palette, space};
use crate::ui::widgets::{self, Button, Dialog};

const SEATING: Seating = Seating::Computer(Seat::B);

pub(super) struct Session {
    unit: Unit,
    guidance: Guidance,
    exercise: Exercise,
    history: Events,
    screen: DuelScreen,
    gate: Option<Gate>,
    /// Trails the exercise while the screen plays its events.
    coach: String,
    shows_hint: bool,
    /// The learner has seen the end of the duel.
    is_finished: bool,
}

impl Session {
    pub(super) fn new(
        course: &Course,
        unit: Unit,
        guidance: Guidance,
    ) -> Result<Self, LayoutFault> {
        let script = puzzle(course, unit).map_or(&course.first_duel, |puzzle| &puzzle.script);
        let (history, mut screen) = (Events::default(), DuelScreen::default());
        screen.rewind(&history);
        Ok(Self {
            unit,
            guidance,
            exercise: course.start(script, guidance)?,
            history,
            screen,
            gate: None,
            coach: String::new(),
            shows_hint: false,
            is_finished: false,
        })
    }

    /// A puzzle whose solution was shown is not yet solved.
    pub(super) fn won(&self) -> Option<Unit> {
        let is_own_work = self.unit == Unit::FirstDuel || self.guidance == Guidance::Free;
        (is_own_work && self.exercise.standing() == Standing::Won).then_some(self.unit)
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        course: &Course,
        quiz: &mut Quiz,
        shared: &Shared,
    ) -> Option<Wish> {
        let (language, puzzle) = (shared.language, puzzle(course, self.unit));
        let frame = Frame::new().fill(palette(ui).surface).inner_margin(vec2(space::S, space::XS));
        let bar = Panel::top("lesson").resizable(false).frame(frame);
        let wish = bar.show(ui, |ui| self.bar(ui, puzzle, language)).inner;
        self.catch_up(puzzle, shared);
        let wish = wish.or(self.table(ui, shared));
        match self.exercise.standing() {
            _ if self.screen.is_animating() => wish,
            Standing::Open => wish.or(self.question(ui, puzzle, quiz, shared)),
            Standing::Won if self.is_finished => wish.or(self.praise(ui, course, language)),
            Standing::Won => wish,
            Standing::Missed => wish.or(self.second_chance(ui, puzzle?, language)),
        }
    }

    fn bar(&mut self, ui: &mut Ui, puzzle: Option<&Puzzle>, language: Language) -> Option<Wish> {
        let title = match puzzle {
            Some(puzzle) => puzzle.title(language),
            None => tr!(language, "learn-first-duel"),
        };
        let tool =
            |ui: &mut Ui, text, icon| ui.add(Button::secondary(text).icon(icon).small()).clicked();
        let bar = ui.horizontal(|ui| {
            let mut wish = tool(ui, tr!(language, "learn-leave"), icon::BACK).then_some(Wish::Menu);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if tool(ui, tr!(language, "learn-retry"), icon::REFRESH) {
                    wish = Some(self.unit.start());
                }
                if let Some(share) = self.exercise.progress() {
                    widgets::meter(ui, Tone::Good, share, 160.0);
                } else if !self.shows_hint {
                    self.shows_hint = tool(ui, tr!(language, "learn-hint"), icon::IDEA);
                } else if tool(ui, tr!(language, "learn-show-me"), icon::VISIBLE) {
                    wish = Some(Wish::Play(self.unit, Guidance::StepByStep));
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(Type::Heading.text(title)).truncate());
                });
            });
            wish
        });
        bar.inner
    }

    /// Makes the choices that are not the learner's, each once the last has been shown.
    fn catch_up(&mut self, puzzle: Option<&Puzzle>, shared: &Shared) {
        let language = shared.language;
        while !(shared.settings.animations && self.screen.is_animating()) {
            self.coach = match (self.exercise.advice(language), puzzle) {
                (Some(advice), _) => advice,
                (None, Some(puzzle)) if self.shows_hint => puzzle.hint(language),
                (None, Some(puzzle)) => puzzle.goal(language),
                (None, None) => tr!(language, "first-duel.won"),
            };
            if !self.exercise.automatic().is_some_and(|choice| self.choose(choice)) {
                break;
            }
        }
    }

    fn table(&mut self, ui: &mut Ui, shared: &Shared) -> Option<Wish> {
        let language = shared.language;
        let (learner, opponent) = (tr!(language, "learn-learner"), tr!(language, "learn-opponent"));
        let board = self.exercise.duel().open_board(Seat::A);
        let (game, only) = (Game::Live(&board), self.exercise.only());
        let table = Table {
            coach: Some(&self.coach),
            only: only.as_deref(),
            stops_everywhere: PerSeat([self.exercise.stops_everywhere, false]),
            ..Table::new(game, PerSeat([&learner, &opponent]), SEATING)
        };
        match self.screen.ui(ui, &table, shared)? {
            DuelAction::Choose(choice) | DuelAction::Automatic(choice) => {
                self.choose(choice);
            }
            DuelAction::StopEverywhere(_, stops) => self.exercise.stops_everywhere = stops,
            DuelAction::Finish => self.is_finished = true,
            DuelAction::Leave | DuelAction::Concede(_) => return Some(Wish::Menu),
            DuelAction::Undo | DuelAction::Teacher => {}
        }
        self.screen.answered();
        None
    }

    /// Whether it was allowed. One that is not changes nothing.
    fn choose(&mut self, choice: Choice) -> bool {
        self.exercise.choose(choice).map(|events| self.show(&events)).is_ok()
    }

    fn show(&mut self, events: &Events) {
        self.history.append(events.known_to(self.screen.viewer(SEATING)));
        self.screen.follow(&self.history);
    }

    fn question(
        &mut self,
        ui: &Ui,
        puzzle: Option<&Puzzle>,
        quiz: &mut Quiz,
        shared: &Shared,
    ) -> Option<Wish> {
        let challenge = self.exercise.challenge()?;
        let shelf = puzzle.map_or(Shelf::Summons, |puzzle| puzzle.shelf);
        let fresh = || Gate::new(challenge, quiz.ask(shelf, challenge.terms, shared.language));
        let gate = self.gate.get_or_insert_with(fresh);
        match gate.ui(ui, self.exercise.duel().cards(), quiz, shared)? {
            Passage::Left => return Some(Wish::Menu),
            Passage::Passed => _ = self.choose(Choice::Answer(Attempt::Passed)),
            Passage::Swapped => _ = self.exercise.swap_question().map(|events| self.show(&events)),
        }
        self.gate = None;
        None
    }

    fn praise(&self, ui: &Ui, course: &Course, language: Language) -> Option<Wish> {
        let (title, advice, next) = match (self.unit, self.guidance) {
            (Unit::FirstDuel, _) => ("learn-ready", "learn-ready-advice", 0),
            (Unit::Puzzle(place), Guidance::Free) => {
                ("learn-solved", "learn-solved-advice", place + 1)
            }
            (Unit::Puzzle(place), _) => ("learn-shown", "learn-shown-advice", place + 1),
        };
        let next = course.puzzles.get(next).map(|puzzle| {
            let text = tr!(language, "learn-next", puzzle = puzzle.name(language));
            (text, Unit::Puzzle(next).start())
        });
        let again = (tr!(language, "learn-retry"), self.unit.start());
        let ways = next.into_iter().chain([(tr!(language, "learn-leave"), Wish::Menu), again]);
        crossroads(ui, tr!(language, title), tr!(language, advice), ways)
    }

    fn second_chance(&self, ui: &Ui, puzzle: &Puzzle, language: Language) -> Option<Wish> {
        let ways = [
            (tr!(language, "learn-retry"), self.unit.start()),
            (tr!(language, "learn-show-me"), Wish::Play(self.unit, Guidance::StepByStep)),
            (tr!(language, "learn-leave"), Wish::Menu),
        ];
        crossroads(ui, tr!(language, "learn-missed"), puzzle.hint(language), ways)
    }
}

fn puzzle(course: &Course, unit: Unit) -> Option<&Puzzle> {
    match unit {
        Unit::FirstDuel => None,
        Unit::Puzzle(place) => course.puzzles.get(place),
    }
}

/// A dialog with the ways to go on, the likeliest first.
fn crossroads(
    ui: &Ui,
    title: String,
    advice: String,
    ways: impl IntoIterator<Item = (String, Wish)>,
) -> Option<Wish> {
    let shown = Dialog::new(title).width(620.0).show(ui, |ui| {
        ui.label(Type::Lead.text(advice));
        widgets::actions(ui, |ui| {
            let mut chosen = None;
            for (place, (text, wish)) in ways.into_iter().enumerate() {
                let button =
                    if place == 0 { Button::primary(text) } else { Button::secondary(text) };
                let response = ui.add(button);
                widgets::focus_if_free(&response);
                chosen = chosen.or(response.clicked().then_some(wish));
            }
            chosen
        })
    });
    shown.inner.or(shown.dismissed.then_some(Wish::Menu))
}
