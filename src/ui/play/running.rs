//! A lesson that is under way: lets time pass, and shows the board, the gate or the tables.

use std::time::Duration;

use eframe::egui::Ui;

use super::closing::{Closing, Next};
use super::desk::{Desk, Order};
use super::gate::{GateAction, GateScreen};
use super::minutes_and_seconds;
use super::tables::{TablesAction, TablesScreen};
use crate::cards::FormatName;
use crate::duel::{PerSeat, Seat};
use crate::lesson::{Chooser, Contest, Game, Hands, Lesson, LessonFault, Refusal, Stand};
use crate::locale::{Worded, tr};
use crate::ui::duel::{self, DuelAction, DuelScreen, Seating, SideAction, SideDecking, Table};
use crate::ui::theme::{Tone, icon};
use crate::ui::widgets::{self, Button};
use crate::ui::{Route, Shared};

pub(in crate::ui) struct Running {
    pub(super) lesson: Lesson,
    board: DuelScreen,
    stops_everywhere: PerSeat<bool>,
    tables: TablesScreen,
    gate: Option<GateScreen>,
    side_decking: Option<SideDecking>,
    closing: Option<Closing>,
    desk: Option<Desk>,
    /// Why the waiting attack has no question.
    stuck: Option<LessonFault>,
    last_frame: Option<f64>,
    /// A run of choices that the app makes is saved once, at its end.
    is_unsaved: bool,
}

impl Running {
    pub(super) fn new(lesson: Lesson) -> Self {
        Self {
            lesson,
            board: DuelScreen::default(),
            stops_everywhere: PerSeat::default(),
            tables: TablesScreen::default(),
            gate: None,
            side_decking: None,
            closing: None,
            desk: None,
            stuck: None,
            last_frame: None,
            is_unsaved: false,
        }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        self.let_time_pass(ui, shared);
        if self.stuck.is_none() && self.lesson.needs_gate() {
            self.stuck = self.lesson.open_gate(shared.school()).err();
        }
        let stand = self.lesson.contest().map(|contest| contest.stand);
        if stand == Some(Stand::Over) && self.closing.is_none() {
            self.closing = Some(Closing::new(&self.lesson, shared));
        }
        let route = match (self.lesson.game(), stand) {
            _ if self.closing.is_some() => self.closing_ui(ui, shared),
            _ if self.stuck.is_some() => self.stuck_ui(ui, shared),
            _ if self.lesson.gate().is_some() => self.gate_ui(ui, shared),
            (Game::AtTables(_), _) => self.tables_ui(ui, shared),
            (_, Some(Stand::SideDecking)) => self.side_decking_ui(ui, shared),
            _ => self.board_ui(ui, shared),
        };
        let route = route.or(self.desk_ui(ui, shared));
        if route.is_some() && self.is_unsaved {
            self.save(shared);
        }
        route
    }

    fn is_paused(&self) -> bool {
        self.desk.as_ref().is_some_and(Desk::is_open)
    }

    fn let_time_pass(&mut self, ui: &Ui, shared: &mut Shared) {
        let now = ui.input(|input| input.time);
        let passed = now - self.last_frame.replace(now).unwrap_or(now);
        if self.is_paused() {
            return;
        }
        let passed = Duration::try_from_secs_f64(passed).unwrap_or_default();
        let noted = self.lesson.tick(passed, shared.school());
        shared.report(noted);
        let lesson = &self.lesson;
        let seconds = [lesson.question_time().map(|(_, left)| left), lesson.card_time()];
        let next_digit = |left: Duration, unit: u128| left.as_millis() % unit + 10;
        let waits = seconds.into_iter().flatten().map(|left| next_digit(left, 1000));
        let bell = lesson.until_bell().filter(|left| !left.is_zero());
        let wait = waits.chain(bell.map(|left| next_digit(left, 60_000))).min();
        if let Some(millis) = wait.filter(|_| self.closing.is_none()) {
            ui.ctx().request_repaint_after_secs(millis as f32 / 1000.0);
        }
    }

    fn save(&mut self, shared: &mut Shared) {
        self.is_unsaved = false;
        let saved = self.lesson.save(shared.school());
        shared.report(saved);
    }

    fn board_ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        let (contest, clocks) = (self.lesson.contest()?, clocks(&self.lesson, shared));
        let teacher = tr!(shared.language, "title-teacher");
        let seating = seating(contest, self.lesson.plan().hands);
        let board = contest.duel.board(self.board.viewer(seating));
        self.board.follow(&contest.history().known_to(board.viewer()));
        let mut table = Table::new(duel::Game::Live(&board), contest.names(), seating);
        table.stops_everywhere = self.stops_everywhere;
        (table.can_undo, table.clocks) = (contest.can_undo(), &clocks);
        table.teacher = Some(&teacher);
        let action = self.board.ui(ui, &table, shared).filter(|_| self.desk.is_none());
        let is_idle = !self.board.is_animating() && !self.is_paused();
        let by_app = |lesson: &mut Lesson| lesson.choice_of_the_app().map(DuelAction::Automatic);
        let Some(action) = action.or_else(|| is_idle.then(|| by_app(&mut self.lesson))?) else {
            if self.is_unsaved {
                self.save(shared);
            }
            return None;
        };
        ui.ctx().request_repaint();
        self.is_unsaved = true;
        self.board.answered();
        match action {
            DuelAction::Automatic(choice) => {
                shared.report(self.lesson.choose(choice, Chooser::App));
                return None;
            }
            DuelAction::Choose(choice) => {
                shared.report(self.lesson.choose(choice, Chooser::Player));
            }
            DuelAction::StopEverywhere(seat, stops) => self.stops_everywhere[seat] = stops,
            DuelAction::Undo => self.lesson.undo(),
            DuelAction::Concede(seat) => self.lesson.concede(seat),
            DuelAction::Leave => return Some(Route::Title),
            DuelAction::Teacher => self.desk = Some(Desk::new(shared)),
            DuelAction::Finish => {
                let finished = self.lesson.finish_duel(shared.school());
                shared.report(finished);
            }
        }
        self.save(shared);
        None
    }

    fn gate_ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        // A pause gives no time to think.
        if self.is_paused() && self.lesson.gate()?.ruling().is_none() {
            return None;
        }
        let screen = self.gate.get_or_insert_default();
        match screen.ui(ui, &self.lesson, shared)? {
            GateAction::Teacher => self.desk = Some(Desk::new(shared)),
            GateAction::Move(chosen) => match self.lesson.act(chosen, shared.school()) {
                Ok(()) if self.lesson.gate().is_none() => {
                    self.gate = None;
                    self.tables.after_gate(&self.lesson);
                }
                Ok(()) => {}
                Err(Refusal::Retype(why)) => screen.hand_back(why.words(shared.language)),
                Err(Refusal::Draft(why)) => screen.hand_back(why.words(shared.language)),
                Err(Refusal::Fault(fault)) => shared.toast(Tone::Bad, fault.words(shared.language)),
            },
        }
        ui.ctx().request_repaint();
        None
    }

    fn stuck_ui(&mut self, ui: &mut Ui, shared: &Shared) -> Option<Route> {
        let (language, cause) = (shared.language, self.stuck.as_ref()?.words(shared.language));
        widgets::empty_state(ui, icon::WARNING, &tr!(language, "gate-stuck"), &cause, |ui| {
            if ui.add(Button::primary(tr!(language, "gate-try-again"))).clicked() {
                self.stuck = None;
            }
            ui.add(Button::secondary(tr!(language, "desk-leave"))).clicked().then_some(Route::Title)
        })
    }

    fn tables_ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        let (action, life) =
            (self.tables.ui(ui, &self.lesson, shared)?, FormatName::Standard.format().life);
        let tables = self.lesson.tables_mut()?;
        match action {
            TablesAction::Seat(pairs) => pairs.into_iter().for_each(|pair| tables.seat(pair, life)),
            TablesAction::Clear(table) => tables.clear(table),
            TablesAction::ChangeLife(place, by) => _ = tables.change_life(place, by),
            TablesAction::Attack(place, attack) => tables.declare(place, attack),
            TablesAction::Teacher => self.desk = Some(Desk::new(shared)),
            TablesAction::Leave(route) if tables.all().is_empty() => {
                shared.report(self.lesson.close_tables(&shared.records));
                return Some(route);
            }
            TablesAction::Leave(route) => return Some(route),
        }
        self.save(shared);
        ui.ctx().request_repaint();
        None
    }

    fn side_decking_ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        let contest = self.lesson.contest()?;
        let people = || Seat::BOTH.into_iter().filter(|&seat| !contest.is_computer(seat)).collect();
        let screen = self.side_decking.get_or_insert_with(|| SideDecking::new(people()));
        let siding = contest.series().siding(screen.seated());
        match screen.ui(ui, &siding, contest.names(), shared.language)? {
            SideAction::Swap { seat, leaving, entering } => {
                shared.report(self.lesson.swap(seat, &leaving, &entering));
                self.save(shared);
            }
            SideAction::Done => self.next_duel(shared),
        }
        ui.ctx().request_repaint();
        None
    }

    fn next_duel(&mut self, shared: &mut Shared) {
        let saved = self.lesson.next_duel(shared.school());
        shared.report(saved);
        *self = Self::new(self.lesson.clone());
    }

    fn closing_ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        match self.closing.as_mut()?.ui(ui, &self.lesson, shared)? {
            Next::AnotherDuel => self.next_duel(shared),
            Next::Done => {
                shared.report(shared.records.back_up_if_changed());
                let is_bout = self.lesson.contest().is_some_and(|it| it.lineup.bout.is_some());
                return Some(if is_bout { Route::Tournament } else { Route::Title });
            }
        }
        ui.ctx().request_repaint();
        None
    }

    fn desk_ui(&mut self, ui: &Ui, shared: &mut Shared) -> Option<Route> {
        let order = self.desk.as_mut()?.ui(ui, &self.lesson, shared)?;
        self.desk = None;
        ui.ctx().request_repaint();
        match order {
            Order::GoOn => {}
            Order::Leave => return Some(Route::Title),
            Order::Overrule { verdict, accept } => {
                let overruled = self.lesson.overrule(verdict, shared.school());
                shared.report(overruled)?;
                shared.toast(Tone::Good, tr!(shared.language, "desk-overruled"));
                let (question, ruling) = self.lesson.last_ruling().filter(|_| accept)?;
                let added = shared.library.accept(&shared.folder, question.posed()?, &ruling.given);
                shared.report(added);
            }
            Order::EndDuel => {
                self.lesson.end_duel_now();
                self.save(shared);
            }
            Order::CloseLesson => {
                self.closing = Some(Closing::new(&self.lesson, shared));
                if self.lesson.contest().is_none() {
                    shared.report(self.lesson.close_tables(&shared.records));
                }
            }
        }
        None
    }
}

fn seating(contest: &Contest, hands: Hands) -> Seating {
    match hands {
        _ if contest.is_computer(Seat::B) => Seating::Computer(Seat::B),
        Hands::Hidden => Seating::Curtain,
        Hands::Open => Seating::OpenHands,
    }
}

fn clocks(lesson: &Lesson, shared: &Shared) -> Vec<String> {
    let language = shared.language;
    let cards = lesson.card_time().map(minutes_and_seconds);
    let bell = lesson.until_bell().map(|left| match lesson.is_last_round() {
        true => tr!(language, "clock-last-round"),
        false => tr!(language, "clock-bell", minutes = left.as_secs().div_ceil(60)),
    });
    cards.into_iter().chain(bell).collect()
}
