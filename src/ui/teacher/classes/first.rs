//! A new teacher's first class, which leads straight on to its first lesson.

use eframe::egui::Ui;

use super::enrolment::{Enrolment, Reply};
use crate::locale::{Language, Worded, tr};
use crate::office::team_lesson;
use crate::records::ClassId;
use crate::ui::lock::{Lock, Passage, PinOffer, Purpose};
use crate::ui::play::Entry;
use crate::ui::theme::{Tone, icon};
use crate::ui::waiting::Attempt;
use crate::ui::widgets::{self, text};
use crate::ui::{Route, Shared};

pub(crate) struct FirstClass {
    lock: Lock,
    pin: PinOffer,
    enrolment: Enrolment,
    saving: Attempt<Option<ClassId>>,
}

impl FirstClass {
    pub(crate) fn new(shared: &Shared) -> Self {
        let (lock, enrolment) = (Lock::new(shared, Purpose::Act), Enrolment::for_first_lesson());
        Self { lock, pin: PinOffer::default(), enrolment, saving: Attempt::default() }
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        let language = shared.language;
        if self.lock.ui(ui, shared)? == Passage::Refused {
            return Some(Route::Title);
        }
        let (reply, back) = widgets::page(ui, language, &tr!(language, "welcome-title"), |ui| {
            widgets::scroll(ui, "first class", |ui| {
                widgets::column(ui, 1000.0, |ui| {
                    first_steps(ui, false, language);
                    self.pin.ui(ui, shared);
                    self.enrolment.ui(ui, shared, false)
                })
            })
        });
        match (self.saving.outcome(), reply) {
            (Some(Ok(class)), _) => {
                let class = class?;
                shared.choose_class(class);
                return Some(Route::Play(Entry::Preset(Box::new(team_lesson(
                    shared.plan(),
                    class,
                )))));
            }
            (Some(Err(problem)), _) => {
                self.enrolment.refuse(&problem.words(language));
                ui.ctx().request_repaint();
            }
            (None, Some(Reply::Save(change))) if !self.saving.is_running() => {
                self.saving =
                    shared.attempt(|records| change.apply(records).map(|done| done.class));
            }
            (None, _) => {}
        }
        back.then_some(Route::Title)
    }
}

/// The two steps, with the next one marked.
pub(crate) fn first_steps(ui: &mut Ui, has_class: bool, language: Language) {
    let (class, lesson) =
        (tr!(language, "welcome-step-class"), tr!(language, "welcome-step-lesson"));
    let (first, sign, second) = match has_class {
        true => (Tone::Good, icon::CHECK, Tone::Info),
        false => (Tone::Info, "1", Tone::Neutral),
    };
    ui.horizontal_wrapped(|ui| {
        widgets::badge(ui, first, &format!("{sign}  {class}"));
        text::muted(ui, icon::FORWARD);
        widgets::badge(ui, second, &format!("2  {lesson}"));
    });
}
