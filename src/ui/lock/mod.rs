//! Stands before whatever only the teacher may do or see.

mod new_pin;
mod offer;
mod proof;

use std::path::PathBuf;

use eframe::egui::Ui;
use jiff::Timestamp;

use super::Shared;
use super::theme::{Tone, icon};
use super::waiting::{Attempt, Patience};
use super::widgets::{self, Button, Confirmation, Dialog, Field, text};
use crate::host::Pending;
use crate::locale::{Problem, Worded, tr};
use crate::records::Pin;
pub(crate) use new_pin::NewPinDialog;
pub(crate) use offer::PinOffer;
pub(crate) use proof::{Identity, Proof};

/// Shown until `ui` gives a passage.
pub(crate) struct Lock {
    must_warn: bool,
    step: Step,
}

/// What stands in the way, as the disk has it now.
struct Guard {
    secret: Option<Secret>,
    must_warn: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Such as an overrule or a pause.
    Act,
    /// Showing keys or records, which the class must not see in the middle of a duel.
    Reveal,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Passage {
    Granted,
    Refused,
}

enum Step {
    Look(Pending<Guard>, Patience),
    Ask(Prompt),
    NewPin(NewPinDialog),
    Warn,
    Done(Passage),
}

struct Prompt {
    secret: Secret,
    typed: String,
    checking: Attempt<()>,
    problem: Option<Problem>,
}

#[derive(Clone)]
enum Secret {
    Pin,
    /// Of another data folder.
    OtherPin(Pin),
    RecoveryCode,
}

enum Reply {
    Submit,
    Forgot,
    Cancel,
}

impl Lock {
    pub(crate) fn new(shared: &Shared, purpose: Purpose) -> Self {
        let pin = shared.pin.clone();
        let guard = shared.host.ask(move |records| Guard {
            secret: pin.is_set().then_some(Secret::Pin),
            must_warn: purpose == Purpose::Reveal && records.is_mid_duel(),
        });
        Self::after(guard)
    }

    /// Before a file is read that may lie in another data folder, with a PIN of its own.
    pub(crate) fn of_file(shared: &Shared, file: PathBuf) -> Self {
        let own = shared.pin.clone();
        Self::after(shared.host.ask(move |_| Guard {
            secret: own.other_over(&file).map(Secret::OtherPin),
            must_warn: false,
        }))
    }

    fn after(guard: Pending<Guard>) -> Self {
        Self { must_warn: false, step: Step::Look(guard, Patience::default()) }
    }

    pub(crate) fn ui(&mut self, ui: &Ui, shared: &mut Shared) -> Option<Passage> {
        if let Step::Look(guard, _) = &self.step
            && let Some(Guard { secret, must_warn }) = guard.take()
        {
            self.must_warn = must_warn;
            self.step = secret.map_or_else(|| self.after_pin(), |it| Step::Ask(Prompt::new(it)));
        }
        let after_pin = self.after_pin();
        let next = match &mut self.step {
            Step::Done(passage) => return Some(*passage),
            Step::Look(_, patience) => {
                (patience.is_over(ui) && wait(ui, shared)).then_some(Step::Done(Passage::Refused))
            }
            Step::Ask(prompt) => match (prompt.has_passed(), &prompt.secret) {
                (true, Secret::Pin | Secret::OtherPin(_)) => Some(after_pin),
                (true, Secret::RecoveryCode) => Some(Step::NewPin(NewPinDialog::default())),
                (false, _) => prompt.ui(ui, shared).and_then(|reply| match reply {
                    Reply::Submit => {
                        prompt.submit(shared);
                        None
                    }
                    Reply::Forgot => Some(Step::Ask(Prompt::new(Secret::RecoveryCode))),
                    Reply::Cancel => Some(Step::Done(Passage::Refused)),
                }),
            },
            Step::NewPin(dialog) => dialog.ui(ui, shared).then_some(after_pin),
            Step::Warn => warn(ui, shared).map(Step::Done),
        };
        if let Some(next) = next {
            self.step = next;
            ui.ctx().request_repaint();
        }
        None
    }

    fn after_pin(&self) -> Step {
        if self.must_warn { Step::Warn } else { Step::Done(Passage::Granted) }
    }
}

impl Prompt {
    fn new(secret: Secret) -> Self {
        Self { secret, typed: String::new(), checking: Attempt::default(), problem: None }
    }

    fn submit(&mut self, shared: &mut Shared) {
        if !self.checking.is_running() {
            let (secret, typed) = (self.secret.clone(), std::mem::take(&mut self.typed));
            self.checking = shared.with_pin(move |pin| match secret {
                Secret::Pin => pin.check(&typed, Timestamp::now()),
                Secret::OtherPin(mut other) => other.check(&typed, Timestamp::now()),
                Secret::RecoveryCode => pin.check_recovery(&typed, Timestamp::now()),
            });
        }
    }

    fn has_passed(&mut self) -> bool {
        let Some(checked) = self.checking.outcome() else { return false };
        self.problem = checked.err();
        self.problem.is_none()
    }

    fn ui(&mut self, ui: &Ui, shared: &Shared) -> Option<Reply> {
        let language = shared.language;
        let (label, advice) = match &self.secret {
            Secret::Pin => (tr!(language, "pin-field"), tr!(language, "pin-ask")),
            Secret::OtherPin(pin) => {
                let folder = pin.folder().display().to_string();
                (tr!(language, "pin-field"), tr!(language, "pin-other-folder", folder = folder))
            }
            Secret::RecoveryCode => (tr!(language, "pin-code"), tr!(language, "pin-ask-code")),
        };
        let shown = Dialog::new(tr!(language, "pin-title")).show(ui, |ui| {
            text::muted(ui, advice);
            let field = ui.add(Field::new(label, &mut self.typed).secret());
            let entered = widgets::submitted(&field);
            widgets::focus_if_free(&field);
            if let Some(problem) = &self.problem {
                widgets::banner(ui, Tone::Bad, &problem.words(language));
            }
            widgets::actions(ui, |ui| {
                let unlock = Button::primary(tr!(language, "pin-unlock")).icon(icon::KEY);
                let submit = (ui.add(unlock).clicked() || entered) && !self.typed.is_empty();
                let cancel = ui.add(Button::secondary(tr!(language, "ui-cancel"))).clicked();
                let forgot = matches!(self.secret, Secret::Pin)
                    && ui.add(Button::quiet(tr!(language, "pin-forgot"))).clicked();
                let replies =
                    [(submit, Reply::Submit), (cancel, Reply::Cancel), (forgot, Reply::Forgot)];
                replies.into_iter().find_map(|(chosen, reply)| chosen.then_some(reply))
            })
        });
        shown.inner.or(shown.dismissed.then_some(Reply::Cancel))
    }
}

/// While the host is busy with something else. Says whether the user gives up.
fn wait(ui: &Ui, shared: &Shared) -> bool {
    let cancel = Button::secondary(tr!(shared.language, "ui-cancel"));
    let shown = Dialog::new(tr!(shared.language, "waiting-reading"))
        .show(ui, |ui| widgets::actions(ui, |ui| ui.add(cancel).clicked()));
    shown.inner || shown.dismissed
}

fn warn(ui: &Ui, shared: &Shared) -> Option<Passage> {
    let language = shared.language;
    let (title, advice) = (tr!(language, "pin-watching"), tr!(language, "pin-watching-advice"));
    let show = Button::primary(tr!(language, "pin-show-anyway")).icon(icon::VISIBLE);
    widgets::confirm(ui, language, &title, &advice, show).map(|answer| match answer {
        Confirmation::Confirmed => Passage::Granted,
        Confirmation::Cancelled => Passage::Refused,
    })
}
