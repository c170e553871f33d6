//! The teacher's controls in the middle of a lesson. Every clock stands, but the bell's.

mod overrule;
mod teams;

use std::time::Duration;

use eframe::egui::{Key, Modifiers, Ui};
use jiff::SignedDuration;

use crate::gate::{Answering, Move, StageView};
use crate::lesson::{Command, Countdown, GameView, GateView, Hold, ScreenView};
use crate::locale::{Language, tr};
use crate::records::AnswerId;
use crate::ui::game_settings::choice;
use crate::ui::lock::{Lock, Passage, Purpose};
use crate::ui::theme::icon;
use crate::ui::widgets::{self, Button, Dialog, text};
use crate::ui::{Shared, devices};
use overrule::Overruling;
use teams::TeamsPanel;

const MORE_TIME: Duration = Duration::from_secs(30);
const BELL_STEP: SignedDuration = SignedDuration::from_mins(5);

pub(super) struct Desk {
    lock: Option<Lock>,
    overruling: Overruling,
    teams: TeamsPanel,
}

pub(super) enum Order {
    /// The controls stay open.
    Stay(Command),
    GoOn(Option<Command>),
    /// An overrule, whose answer is to be accepted from now on.
    Accept(Command, AnswerId, String),
    Explain,
    /// The joining screen. Devices that were off are turned on.
    Devices,
    Leave,
    Refused,
}

/// A button, and the key that presses it.
struct Control {
    name: String,
    sign: &'static str,
    key: Option<Key>,
    order: Order,
}

impl Desk {
    pub(super) fn new(shared: &Shared) -> Self {
        Self {
            lock: Some(Lock::new(shared, Purpose::Act)),
            overruling: Overruling::default(),
            teams: TeamsPanel::default(),
        }
    }

    pub(super) fn ui(&mut self, ui: &Ui, view: &ScreenView, shared: &mut Shared) -> Option<Order> {
        if let Some(lock) = &mut self.lock {
            if lock.ui(ui, shared)? == Passage::Refused {
                return Some(Order::Refused);
            }
            self.lock = None;
            return Some(Order::Stay(Command::Hold(Some(Hold::Desk))));
        }
        let language = shared.language;
        let width = if view.teams.is_some() { 1240.0 } else { 700.0 };
        let shown = Dialog::new(tr!(language, "desk-title")).width(width).show(ui, |ui| {
            let (mut order, mut edit) = (None, None);
            let mut controls = |ui: &mut Ui, shared: &Shared| {
                order = question(ui, view, language)
                    .or(self.overruling.ui(ui, view, language))
                    .or(lesson(ui, view, shared));
            };
            match &view.teams {
                Some(teams) => {
                    widgets::two_columns(ui, 0.41, [true, false], |ui, is_first| match is_first {
                        true => controls(ui, shared),
                        false => edit = self.teams.ui(ui, teams, view, shared),
                    })
                }
                None => controls(ui, shared),
            }
            let end = ending(ui, view, language);
            order.or(edit.map(Order::Stay)).or(end)
        });
        shown.inner.or(shown.dismissed.then_some(Order::GoOn(None)))
    }
}

impl Control {
    fn new(name: String, sign: &'static str, key: Key, order: Order) -> Self {
        Self { name: format!("{name} ({})", key.name()), sign, key: Some(key), order }
    }

    fn ui(self, ui: &mut Ui) -> Option<Order> {
        let is_typing = ui.ctx().text_edit_focused();
        let by_key =
            |key| !is_typing && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let is_pressed = self.key.is_some_and(by_key);
        (ui.add(Button::secondary(self.name).icon(self.sign)).clicked() || is_pressed)
            .then_some(self.order)
    }
}

fn row(ui: &mut Ui, controls: impl IntoIterator<Item = Control>) -> Option<Order> {
    ui.horizontal_wrapped(|ui| {
        controls.into_iter().fold(None, |order, control| control.ui(ui).or(order))
    })
    .inner
}

fn question(ui: &mut Ui, view: &ScreenView, language: Language) -> Option<Order> {
    let controls = question_controls(view.gate.as_ref()?, language);
    (!controls.is_empty())
        .then(|| widgets::section(ui, &tr!(language, "desk-question"), |ui| row(ui, controls)))?
}

fn question_controls(gate: &GateView, language: Language) -> Vec<Control> {
    let (drawn, can_replace) = match &gate.stage {
        StageView::Working(..) => (None, true),
        StageView::Answering(_, student) => (Some(student), true),
        StageView::Rebound(_, student) => (Some(student), false),
        StageView::Discussing(_) => (None, false),
        _ => return Vec::new(),
    };
    let control = |name, sign, key, chosen| {
        Control::new(name, sign, key, Order::GoOn(Some(Command::Gate(gate.id, chosen))))
    };
    let again = drawn.filter(|_| gate.is_for_teams()).map(|student| {
        control(tr!(language, "desk-draw-again"), icon::DICE, Key::D, Move::DrawAgain(student.id))
    });
    let more = gate.timer.map(|timer| {
        let name = tr!(language, "desk-more-time", seconds = MORE_TIME.as_secs());
        control(name, icon::TIMER, Key::M, Move::Extend(timer.extra + MORE_TIME))
    });
    let other = can_replace
        .then(|| control(tr!(language, "desk-replace"), icon::REFRESH, Key::N, Move::Replace));
    let explain =
        Control::new(tr!(language, "desk-explain"), icon::TEACHER, Key::E, Order::Explain);
    [Some(explain), more, other, again].into_iter().flatten().collect()
}

fn lesson(ui: &mut Ui, view: &ScreenView, shared: &Shared) -> Option<Order> {
    let language = shared.language;
    if view.teams.is_none() && view.bell.is_none() {
        return None;
    }
    widgets::panel(ui, |ui| {
        let mut order = None;
        if view.teams.is_some() {
            let mut answering = view.answering;
            choice(ui, tr!(language, "plan-answering"), &mut answering, Answering::ALL, language);
            order = (answering != view.answering).then_some(match answering {
                Answering::Devices => Order::Devices,
                other => Order::Stay(Command::AnswerBy(other)),
            });
            let ask = Control::new(
                tr!(language, "desk-ask-class"),
                icon::QUESTION,
                Key::W,
                Order::GoOn(Some(Command::AskClass)),
            );
            let joining = (view.answering == Answering::Devices).then(|| {
                let name = tr!(language, "devices-button");
                Control::new(name, icon::QR_CODE, devices::KEY, Order::Devices)
            });
            let controls: Vec<_> =
                view.gate.is_none().then_some(ask).into_iter().chain(joining).collect();
            order = (!controls.is_empty()).then(|| row(ui, controls)).flatten().or(order);
        }
        bell(ui, view, shared).or(order)
    })
}

fn bell(ui: &mut Ui, view: &ScreenView, shared: &Shared) -> Option<Order> {
    let (Countdown::Until(bell), language, now) = (view.bell?, shared.language, shared.host.now())
    else {
        return None;
    };
    let moved = ui.horizontal(|ui| {
        let earlier = Button::symbol(icon::MINUS, tr!(language, "desk-bell-earlier"));
        let earlier = ui.add(earlier.enabled(bell > now)).clicked().then_some(-BELL_STEP);
        text::strong(ui, super::bell(ui, view, now, language).unwrap_or_default());
        let later = ui.add(Button::symbol(icon::ADD, tr!(language, "desk-bell-later"))).clicked();
        earlier.or(later.then_some(BELL_STEP))
    });
    Some(Order::Stay(Command::MoveBell(bell.max(now).checked_add(moved.inner?).ok()?)))
}

fn ending(ui: &mut Ui, view: &ScreenView, language: Language) -> Option<Order> {
    let is_free = view.gate.is_none() && view.closing.is_none();
    let is_running = matches!(&view.game, GameView::Duel(duel) if !duel.is_decided);
    let go_on = |command| Order::GoOn(Some(command));
    widgets::actions(ui, |ui| {
        let button = ui.add(Button::primary(tr!(language, "desk-go-on")).icon(icon::PLAY));
        widgets::focus_if_free(&button);
        let mut chosen = button.clicked().then_some(Order::GoOn(None));
        for (order, sign, name, is_offered) in [
            (Order::Leave, icon::SAVE, tr!(language, "desk-leave"), true),
            (
                go_on(Command::CloseLesson),
                icon::TROPHY,
                tr!(language, "desk-close-lesson"),
                is_free,
            ),
            (
                go_on(Command::EndDuel),
                icon::FLAG,
                tr!(language, "desk-end-duel"),
                is_free && is_running,
            ),
        ] {
            chosen = is_offered
                .then(|| Control { name, sign, key: None, order }.ui(ui))
                .flatten()
                .or(chosen);
        }
        chosen
    })
}
