//! The window's side of answering on devices: the port, the joining screen, and a line in rounds.

mod check;
mod doorway;
mod joining;
mod line;
mod names;
mod qr;
mod student;

use eframe::egui::{Key, Ui};

pub(crate) use doorway::{Doorway, Network, Use};
pub(crate) use qr::qr;

use super::Shared;
use super::lock::{Lock, Passage, Purpose};
use super::play::pressed;
use crate::gate::Answering;
use crate::lesson::{Command, GameView, Hold, ScreenView};
use joining::{Access, Exit, Joining};

/// Brings the joining screen back.
pub(super) const KEY: Key = Key::F6;

/// Keeps the room open for as long as the running lesson is answered on devices.
#[derive(Default)]
pub(super) struct Devices {
    is_on: bool,
    /// Before the joining screen is brought back, or devices are turned on.
    lock: Option<Lock>,
    /// The teacher has given the PIN, and the lesson has not turned devices on yet.
    is_turning_on: bool,
    joining: Option<Joining>,
    /// For the lesson, in the teacher's name.
    commands: Vec<Command>,
}

impl Devices {
    /// Call it before the lesson's own screen. Says whether the joining screen takes its place.
    pub(super) fn ui(&mut self, ui: &mut Ui, view: &ScreenView, shared: &mut Shared) -> bool {
        self.follow(ui, view, shared);
        if let Some(joining) = &mut self.joining {
            if let Some(exit) = ui.push_id("joining", |ui| joining.ui(ui, view, shared)).inner {
                let without = Command::AnswerBy(Answering::Drawn);
                self.commands.extend((exit == Exit::WithoutDevices).then_some(without));
                self.go_on();
            }
            return true;
        }
        let is_at_tables = matches!(view.game, GameView::Tables(..)) && view.closing.is_none();
        let has_line = view.gate.is_some() || is_at_tables;
        if self.is_on && (has_line && line::ui(ui, shared) || pressed(ui, KEY)) {
            self.ask_for_teacher(shared);
        }
        if let Some(passage) = self.lock.as_mut().and_then(|lock| lock.ui(ui, shared)) {
            self.lock = None;
            if passage == Passage::Granted {
                self.show_to_teacher();
            }
        }
        false
    }

    pub(super) fn take_commands(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.commands)
    }

    pub(super) fn ask_for_teacher(&mut self, shared: &Shared) {
        self.lock = Some(Lock::new(shared, Purpose::Act));
    }

    /// Who has given the PIN. Devices that were off are turned on.
    pub(super) fn show_to_teacher(&mut self) {
        if self.is_on {
            self.show(Access::Teacher);
        } else {
            self.is_turning_on = true;
            self.commands.push(Command::AnswerBy(Answering::Devices));
        }
    }

    fn follow(&mut self, ui: &Ui, view: &ScreenView, shared: &mut Shared) {
        let class = view.class.filter(|_| view.answering == Answering::Devices);
        match (std::mem::replace(&mut self.is_on, class.is_some()), class) {
            (false, Some(class)) => {
                shared.open_room(ui.ctx(), class, Use::Answers);
                let is_teacher = std::mem::take(&mut self.is_turning_on);
                self.show(if is_teacher { Access::Teacher } else { Access::Anyone });
            }
            (true, None) => shared.doorway.release(Use::Answers),
            _ => {}
        }
    }

    fn show(&mut self, access: Access) {
        self.joining = Some(Joining::new(access));
        self.commands.push(Command::Hold(Some(Hold::Desk)));
    }

    fn go_on(&mut self) {
        self.joining = None;
        self.commands.push(Command::Hold(None));
    }
}

/// As it is typed into a browser.
fn typed(url: &str) -> &str {
    url.trim_start_matches("http://")
}
