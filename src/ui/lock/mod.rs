//! Stands before whatever only the teacher may do or see.

mod new_pin;

use eframe::egui::Ui;
use jiff::Timestamp;

use super::Shared;
use super::theme::{Tone, icon};
use super::widgets::{self, Button, Confirmation, Dialog, Field, text};
use crate::locale::{Worded, tr};
use crate::records::PinError;
pub(crate) use new_pin::NewPinDialog;

/// Shown until `ui` gives a passage.
pub(crate) struct Lock {
    purpose: Purpose,
    step: Step,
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
    Ask(Prompt),
    NewPin(NewPinDialog),
    Warn,
    Done(Passage),
}

struct Prompt {
    secret: Secret,
    typed: String,
    problem: Option<PinError>,
}

#[derive(Clone, Copy, PartialEq)]
enum Secret {
    Pin,
    RecoveryCode,
}

enum Reply {
    Submit,
    Forgot,
    Cancel,
}

impl Lock {
    pub(crate) fn new(shared: &Shared, purpose: Purpose) -> Self {
        let step = match shared.pin.is_set() {
            true => Step::Ask(Prompt::new(Secret::Pin)),
            false => purpose.after_pin(shared),
        };
        Self { purpose, step }
    }

    pub(crate) fn ui(&mut self, ui: &Ui, shared: &mut Shared) -> Option<Passage> {
        let purpose = self.purpose;
        let next = match &mut self.step {
            Step::Done(passage) => return Some(*passage),
            Step::Ask(prompt) => prompt.ui(ui, shared).and_then(|reply| match reply {
                Reply::Submit => prompt.submit(shared, purpose),
                Reply::Forgot => Some(Step::Ask(Prompt::new(Secret::RecoveryCode))),
                Reply::Cancel => Some(Step::Done(Passage::Refused)),
            }),
            Step::NewPin(dialog) => dialog.ui(ui, shared).then(|| purpose.after_pin(shared)),
            Step::Warn => warn(ui, shared).map(Step::Done),
        };
        if let Some(next) = next {
            self.step = next;
            ui.ctx().request_repaint();
        }
        None
    }
}

impl Purpose {
    fn after_pin(self, shared: &Shared) -> Step {
        match self {
            Self::Reveal if shared.records.is_mid_duel() => Step::Warn,
            Self::Reveal | Self::Act => Step::Done(Passage::Granted),
        }
    }
}

impl Prompt {
    fn new(secret: Secret) -> Self {
        Self { secret, typed: String::new(), problem: None }
    }

    fn submit(&mut self, shared: &mut Shared, purpose: Purpose) -> Option<Step> {
        let (typed, now) = (std::mem::take(&mut self.typed), Timestamp::now());
        let next = match self.secret {
            Secret::Pin => shared.pin.check(&typed, now).map(|()| purpose.after_pin(shared)),
            Secret::RecoveryCode => {
                let checked = shared.pin.check_recovery(&typed, now);
                checked.map(|()| Step::NewPin(NewPinDialog::default()))
            }
        };
        next.map_err(|problem| self.problem = Some(problem)).ok()
    }

    fn ui(&mut self, ui: &Ui, shared: &Shared) -> Option<Reply> {
        let language = shared.language;
        let (label, advice) = match self.secret {
            Secret::Pin => (tr!(language, "pin-field"), tr!(language, "pin-ask")),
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
                let forgot = self.secret == Secret::Pin
                    && ui.add(Button::quiet(tr!(language, "pin-forgot"))).clicked();
                let replies =
                    [(submit, Reply::Submit), (cancel, Reply::Cancel), (forgot, Reply::Forgot)];
                replies.into_iter().find_map(|(chosen, reply)| chosen.then_some(reply))
            })
        });
        shown.inner.or(shown.dismissed.then_some(Reply::Cancel))
    }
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
