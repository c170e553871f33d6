//! A lesson that is under way: shows its view, and sends the host what the room chooses.

use std::time::Duration;

use eframe::egui::{Key, Ui};
use jiff::Timestamp;

use super::closing::{ClosingScreen, Next};
use super::desk::{Desk, Order};
use super::gate::{Arrival, GateAction, GateScreen};
use super::link::Link;
use super::sounds::Sounded;
use super::tables::{TablesAction, TablesScreen};
use super::{minutes_and_seconds, pressed, time_left};
use crate::duel::{Board, PerSeat, Seat, Siding, Viewer};
use crate::gate::{Move, Objection, StageView};
use crate::host::{Fault, Pending};
use crate::lesson::{
    Actor, Chooser, Command, DuelView, GameView, Hands, Hold, Outcome, Play, Refusal, Scene,
    ScreenView,
};
use crate::locale::{Language, Worded, tr};
use crate::records::{AnswerId, DuelId};
use crate::ui::answer_cards::CardReader;
use crate::ui::devices::Devices;
use crate::ui::duel::{self, DuelAction, DuelScreen, Seating, SideAction, SideDecking, Table};
use crate::ui::held_input::{Awaited, Wait};
use crate::ui::lock::{Identity, Lock, Passage, Purpose};
use crate::ui::season::earned::{self, Following};
use crate::ui::theme::Tone;
use crate::ui::waiting::Attempt;
use crate::ui::{Route, Shared};

pub(in crate::ui) struct Running {
    link: Link,
    /// Until the host has begun or resumed the lesson.
    starting: Option<Pending<Result<(), Fault>>>,
    /// What belongs to the duel on the screen, and is made anew for the next.
    duel: Option<DuelId>,
    board: DuelScreen,
    earned: PerSeat<Following>,
    side_decking: Option<SideDecking>,
    closing: Option<ClosingScreen>,
    tables: TablesScreen,
    gate: GateScreen,
    /// Of whatever follows a gate.
    after_gate: Arrival,
    /// For the host's answer to a move at the gate.
    gate_wait: Option<Wait>,
    cards: CardReader,
    desk: Option<Desk>,
    devices: Devices,
    sounded: Sounded,
    /// The answer that is to be accepted from now on, once its overrule has gone through.
    to_accept: Option<(AnswerId, String)>,
    accepting: Attempt<()>,
    starter: Identity,
    /// A move from the screen that is logged as the teacher's, while it waits for the PIN.
    ruling: Option<(Lock, Command)>,
}

impl Running {
    pub(super) fn new(
        starting: Option<Pending<Result<(), Fault>>>,
        starter: Identity,
        shared: &Shared,
    ) -> Self {
        Self {
            link: Link::new(&shared.host),
            starting,
            duel: None,
            board: DuelScreen::default(),
            earned: PerSeat::default(),
            side_decking: None,
            closing: None,
            tables: TablesScreen::default(),
            gate: GateScreen::default(),
            after_gate: Arrival::default(),
            gate_wait: None,
            cards: CardReader::default(),
            desk: None,
            devices: Devices::default(),
            sounded: Sounded::default(),
            to_accept: None,
            accepting: Attempt::default(),
            starter,
            ruling: None,
        }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        if let Some(started) = self.starting.as_ref().and_then(Pending::take) {
            self.starting = None;
            if shared.report(started).is_none() {
                return Some(Route::Title);
            }
        }
        self.catch_up(shared);
        let view = self.link.view()?;
        if let Some(sound) = self.sounded.next(&view, shared.host.now()) {
            shared.play(sound);
        }
        let cards = self.cards.ui(ui, &view, shared);
        if let Some(gate) = view.gate.as_ref().filter(|_| !cards.is_empty()) {
            self.link.send(Actor::Teacher, Command::Gate(gate.id, Move::ShowCards(cards)));
        }
        if self.devices_ui(ui, &view, shared) {
            return None;
        }
        match view.gate {
            Some(_) => self.after_gate = Arrival::default(),
            None => self.after_gate.drop_stray_enter(ui),
        }
        // A board that comes with a gate first plays the computer's moves that led to it.
        let has_board =
            matches!(&view.game, GameView::Duel(duel) if matches!(duel.scene, Scene::Board(..)));
        let gate = view.gate.as_ref().filter(|_| !has_board || !self.board.is_animating());
        let route = match (gate, &view.game) {
            // A pause gives no time to think.
            (Some(gate), _)
                if view.hold == Some(Hold::Desk)
                    && gate.deciding.is_none()
                    && !matches!(gate.stage, StageView::Settled(_)) =>
            {
                None
            }
            (Some(gate), _) => {
                match self.gate.ui(ui, gate, &view, &self.cards, shared) {
                    Some(GateAction::ReadCards) => {
                        self.cards.begin_reading();
                        ui.ctx().request_repaint();
                    }
                    Some(GateAction::Command(command)) => self.send_from_gate(command, shared),
                    Some(GateAction::Cards(cards)) => self
                        .link
                        .send(Actor::Teacher, Command::Gate(gate.id, Move::ShowCards(cards))),
                    Some(GateAction::Teacher) => self.desk = Some(Desk::new(shared)),
                    None => {}
                }
                None
            }
            _ if view.closing.is_some() && view.quest.is_some() => None,
            _ if view.closing.is_some() => self.closing_ui(ui, &view, shared),
            (_, GameView::Tables(..)) => self.tables_ui(ui, &view, shared),
            (_, GameView::Duel(duel)) => match &duel.scene {
                Scene::Board(board, _) => self.board_ui(ui, &view, duel, board, shared),
                Scene::Siding(siding) => self.side_decking_ui(ui, duel, siding, shared.language),
                Scene::Covered => None,
            },
        };
        if self.desk.is_none() && view.gate.is_none() && pressed(ui, Key::F2) {
            self.desk = Some(Desk::new(shared));
        }
        self.ruling_ui(ui, shared);
        let route = route.or(self.desk_ui(ui, &view, shared));
        self.hold_keys_for_gate(ui);
        if route.is_some() {
            // Should this fail, the lesson stays as it was last saved.
            drop(shared.host.give(Actor::Screen, Command::Leave));
        }
        route
    }

    pub(super) fn link(&mut self) -> &mut Link {
        &mut self.link
    }

    /// What is typed ahead is for the screen to come, however long the host takes over it.
    fn hold_keys_for_gate(&mut self, ui: &Ui) {
        let running = self.gate_wait.filter(|wait| !wait.is_over(ui));
        self.gate_wait =
            self.link.awaits_gate().then(|| running.unwrap_or_else(|| Wait::begin(ui)));
        self.gate_wait.inspect(|wait| wait.hold_input(ui, Awaited::Answer));
    }

    fn send_from_gate(&mut self, command: Command, shared: &Shared) {
        let is_alone = self.starter != Identity::Teacher;
        match &command {
            Command::Gate(_, chosen)
                if chosen.needs_teacher() || is_alone && chosen.is_ruling() =>
            {
                self.ruling = Some((Lock::new(shared, Purpose::Act), command));
            }
            _ => self.link.send(Actor::Screen, command),
        }
    }

    fn ruling_ui(&mut self, ui: &Ui, shared: &mut Shared) -> Option<()> {
        let passage = self.ruling.as_mut()?.0.ui(ui, shared)?;
        let (_, command) = self.ruling.take().filter(|_| passage == Passage::Granted)?;
        self.link.send(Actor::Teacher, command);
        Some(())
    }

    fn catch_up(&mut self, shared: &mut Shared) {
        let (replies, has_new_view) = self.link.catch_up();
        if let Some(view) = self.link.view().filter(|_| has_new_view) {
            self.notice(&view);
        }
        for (command, reply) in replies {
            self.hear(&command, reply, shared);
        }
        if let Some(fault) = shared.host.take_fault() {
            shared.toast(Tone::Bad, fault.words(shared.language));
        }
        if self.accepting.success(shared).is_some() {
            shared.host.use_library(shared.library_for(self.starter));
        }
    }

    fn notice(&mut self, view: &ScreenView) {
        if self.duel.replace(view.duel) != Some(view.duel) {
            (self.board, self.side_decking) = Default::default();
        }
        if view.closing.is_none() || view.gate.is_some() {
            self.closing = None;
        }
        let GameView::Duel(duel) = &view.game else { return };
        if let Scene::Board(_, history) = &duel.scene {
            self.board.follow(history);
        }
    }

    fn hear(&mut self, command: &Command, reply: Result<Outcome, Fault>, shared: &mut Shared) {
        let language = shared.language;
        if matches!(command, Command::Play(..)) {
            self.board.answered();
        }
        match (command, reply) {
            (_, Ok(Outcome::HandedBack(why))) => self.gate.hand_back(why.words(language)),
            (Command::Gate(_, Move::Overrule(..)), Ok(_)) => {
                shared.toast(Tone::Good, tr!(language, "desk-overruled"));
                self.accept(shared);
            }
            (Command::CloseGate(id), Ok(_)) => {
                self.link.view().inspect(|view| _ = self.tables.after_gate(view, *id));
            }
            // A second click, or one that the timer has overtaken.
            (_, Ok(Outcome::Done) | Err(Fault::Refused(Refusal::Stale))) => {}
            (_, Err(Fault::Refused(Refusal::Gate(Objection::Draft(why))))) => {
                self.gate.hand_back(why.words(language))
            }
            (_, Err(fault)) => shared.toast(Tone::Bad, fault.words(language)),
        }
    }

    fn accept(&mut self, shared: &mut Shared) -> Option<()> {
        let ((answer, given), view) = (self.to_accept.take()?, self.link.view()?);
        let posed = view.judged.iter().find_map(|gate| match &gate.stage {
            StageView::Settled(results)
                if gate.table.is_none() || results.deciding.as_ref()?.answer == answer =>
            {
                results.solution.posed()
            }
            _ => None,
        })?;
        self.accepting = shared.accept_answer(posed.clone(), given);
        Some(())
    }

    /// Says whether the joining screen covers the lesson.
    fn devices_ui(&mut self, ui: &mut Ui, view: &ScreenView, shared: &mut Shared) -> bool {
        let is_joining = self.devices.ui(ui, view, shared);
        self.desk.take_if(|_| is_joining);
        for command in self.devices.take_commands() {
            self.link.send(Actor::Teacher, command);
        }
        is_joining
    }

    fn board_ui(
        &mut self,
        ui: &mut Ui,
        view: &ScreenView,
        duel: &DuelView,
        board: &Board,
        shared: &mut Shared,
    ) -> Option<Route> {
        let (teacher, seating) = (tr!(shared.language, "title-teacher"), seating(duel));
        let clocks = clocks(ui, view, duel, shared.host.now(), shared.language);
        let mut table = Table::new(duel::Game::Live(board), names(duel), seating);
        (table.can_undo, table.stops_everywhere) = (duel.can_undo, duel.stops_everywhere);
        table.skins = earned::skins(&mut self.earned, duel.students, shared);
        (table.clocks, table.teacher) = (&clocks[..], Some(&*teacher));
        let action = self.board.ui(ui, &table, shared).filter(|_| self.desk.is_none());
        self.link.look_as(self.board.viewer(seating));
        let play = match action? {
            DuelAction::Automatic(choice) => Play::Choose(choice, Chooser::App),
            DuelAction::Choose(choice) => Play::Choose(choice, Chooser::Player),
            DuelAction::Undo => Play::Undo,
            DuelAction::Concede(seat) => Play::Concede(seat),
            DuelAction::StopEverywhere(seat, stops) => Play::StopEverywhere(seat, stops),
            DuelAction::Finish => Play::Finish,
            DuelAction::Leave => return Some(Route::Title),
            DuelAction::Teacher => {
                self.desk = Some(Desk::new(shared));
                return None;
            }
        };
        self.link.send(Actor::Screen, Command::Play(duel.number, play));
        None
    }

    fn tables_ui(&mut self, ui: &mut Ui, view: &ScreenView, shared: &mut Shared) -> Option<Route> {
        match self.tables.ui(ui, view, shared)? {
            TablesAction::Command(command) => {
                self.link.send(Actor::Screen, Command::Table(command))
            }
            TablesAction::Teacher => self.desk = Some(Desk::new(shared)),
            TablesAction::Devices => self.devices.ask_for_teacher(shared),
            TablesAction::Leave(route) => return Some(route),
        }
        None
    }

    fn side_decking_ui(
        &mut self,
        ui: &mut Ui,
        duel: &DuelView,
        siding: &Siding,
        language: Language,
    ) -> Option<Route> {
        let people = || {
            Seat::BOTH.into_iter().filter(|&seat| !duel.has_computer || seat == Seat::A).collect()
        };
        let screen = self.side_decking.get_or_insert_with(|| SideDecking::new(people()));
        let action = screen.ui(ui, siding, names(duel), language);
        self.link.look_as(screen.seated().map_or(Viewer::Public, Viewer::Seat));
        let play = match action.filter(|_| !self.link.is_waiting())? {
            SideAction::Swap { seat, leaving, entering } => Play::Swap { seat, leaving, entering },
            SideAction::Done => Play::NextDuel,
        };
        self.link.send(Actor::Screen, Command::Play(duel.number, play));
        None
    }

    fn closing_ui(&mut self, ui: &mut Ui, view: &ScreenView, shared: &mut Shared) -> Option<Route> {
        let screen = self.closing.get_or_insert_with(|| ClosingScreen::new(&shared.host));
        let duel = if let GameView::Duel(duel) = &view.game { Some(&**duel) } else { None };
        match screen.ui(ui, view, duel, shared)? {
            Next::AnotherDuel => {
                self.link.send(Actor::Screen, Command::Play(duel?.number, Play::NextDuel))
            }
            Next::ExitTicket => self.link.send(Actor::Screen, Command::AskClass),
            Next::Done => {
                shared.change(|records| records.back_up_if_changed().map(drop));
                return Some(if duel.is_some_and(|it| it.is_bout) {
                    Route::Tournament
                } else {
                    Route::Title
                });
            }
        }
        None
    }

    fn desk_ui(&mut self, ui: &Ui, view: &ScreenView, shared: &mut Shared) -> Option<Route> {
        let (command, hold) = match self.desk.as_mut()?.ui(ui, view, shared)? {
            Order::Stay(command) => {
                self.link.send(Actor::Teacher, command);
                return None;
            }
            Order::Devices => {
                self.devices.show_to_teacher();
                ui.ctx().request_repaint();
                return None;
            }
            Order::Leave => return Some(Route::Title),
            Order::GoOn(command) => (command, None),
            Order::Accept(command, answer, given) => {
                self.to_accept = Some((answer, given));
                (Some(command), None)
            }
            Order::Explain => (None, Some(Hold::Explaining)),
            Order::Refused => (None, view.hold),
        };
        self.desk = None;
        for command in command.into_iter().chain([Command::Hold(hold)]) {
            self.link.send(Actor::Teacher, command);
        }
        None
    }
}

fn names(duel: &DuelView) -> PerSeat<&str> {
    PerSeat(duel.names.0.each_ref().map(String::as_str))
}

fn seating(duel: &DuelView) -> Seating {
    match duel.hands {
        _ if duel.has_computer => Seating::Computer(Seat::B),
        Hands::Hidden => Seating::Curtain,
        Hands::Open => Seating::OpenHands,
    }
}

fn clocks(
    ui: &Ui,
    view: &ScreenView,
    duel: &DuelView,
    now: Timestamp,
    language: Language,
) -> Vec<String> {
    let cards = duel
        .card_time
        .map(|time| minutes_and_seconds(time_left(ui, time, now, Duration::from_secs(1))));
    let last = view.is_last_round.then(|| tr!(language, "clock-last-round"));
    cards.into_iter().chain(super::bell(ui, view, now, language)).chain(last).collect()
}
