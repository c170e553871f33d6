//! The teacher's controls in the middle of a lesson. While they are open, every clock stands.

use eframe::egui::Ui;

use crate::gate::{Question, Ruling};
use crate::lesson::Lesson;
use crate::locale::{Language, Worded, tr};
use crate::records::Verdict;
use crate::ui::Shared;
use crate::ui::drawn::Typeset;
use crate::ui::lock::{Lock, Passage, Purpose};
use crate::ui::theme::icon;
use crate::ui::widgets::{self, Button, Dialog, text};

pub(super) struct Desk {
    lock: Option<Lock>,
    accept: bool,
}

pub(super) enum Order {
    GoOn,
    /// With `accept`, the answer is added to the question's accepted ones.
    Overrule {
        verdict: Verdict,
        accept: bool,
    },
    EndDuel,
    CloseLesson,
    Leave,
}

impl Desk {
    pub(super) fn new(shared: &Shared) -> Self {
        Self { lock: Some(Lock::new(shared, Purpose::Act)), accept: false }
    }

    pub(super) fn is_open(&self) -> bool {
        self.lock.is_none()
    }

    pub(super) fn ui(&mut self, ui: &Ui, lesson: &Lesson, shared: &mut Shared) -> Option<Order> {
        if let Some(lock) = &mut self.lock {
            if lock.ui(ui, shared)? == Passage::Refused {
                return Some(Order::GoOn);
            }
            self.lock = None;
            ui.ctx().request_repaint();
        }
        let language = shared.language;
        let shown = Dialog::new(tr!(language, "desk-title")).width(680.0).show(ui, |ui| {
            text::muted(ui, tr!(language, "desk-paused"));
            let overrule = lesson.last_ruling().and_then(|(question, ruling)| {
                let heading = tr!(language, "desk-last-answer", name = &ruling.student.name);
                widgets::section(ui, &heading, |ui| self.overrule(ui, question, ruling, language))
            });
            overrule.or(orders(ui, lesson, language))
        });
        shown.inner.or(shown.dismissed.then_some(Order::GoOn))
    }

    fn overrule(
        &mut self,
        ui: &mut Ui,
        question: &Question,
        ruling: &Ruling,
        language: Language,
    ) -> Option<Order> {
        if let Some(posed) = question.posed() {
            ui.add(Typeset::text(&posed.prompt));
        }
        let given = match ruling.given.as_str() {
            "" => ruling.ending.words(language),
            typed => typed.to_owned(),
        };
        text::strong(ui, format!("{given}  ·  {}", ruling.verdict.words(language)));
        let in_bank = question.posed().filter(|posed| !posed.origin.bank.is_empty());
        let is_typed = in_bank.is_some_and(|it| matches!(it.key, crate::bank::Key::Typed(_)));
        if is_typed && ruling.verdict == Verdict::Wrong && !ruling.given.is_empty() {
            widgets::checkbox(ui, &mut self.accept, &tr!(language, "desk-accept"));
        }
        let verdicts = [
            (Verdict::Right, icon::RIGHT, tr!(language, "desk-count-right")),
            (Verdict::Wrong, icon::WRONG, tr!(language, "desk-count-wrong")),
            (Verdict::Void, icon::NEGATED, tr!(language, "desk-count-void")),
        ];
        let mut order = None;
        ui.horizontal_wrapped(|ui| {
            for (verdict, sign, name) in verdicts.into_iter().filter(|it| it.0 != ruling.verdict) {
                if ui.add(Button::secondary(name).icon(sign)).clicked() {
                    let accept = self.accept && verdict == Verdict::Right;
                    order = Some(Order::Overrule { verdict, accept });
                }
            }
        });
        text::small(ui, tr!(language, "desk-overrule-advice"));
        order
    }
}

fn orders(ui: &mut Ui, lesson: &Lesson, language: Language) -> Option<Order> {
    let is_free = lesson.gate().is_none();
    let is_running = lesson.contest().is_some_and(|contest| contest.duel.outcome().is_none());
    let mut order = None;
    ui.horizontal_wrapped(|ui| {
        for (own, sign, name, is_offered) in [
            (Order::EndDuel, icon::FLAG, tr!(language, "desk-end-duel"), is_free && is_running),
            (Order::CloseLesson, icon::TROPHY, tr!(language, "desk-close-lesson"), is_free),
            (Order::Leave, icon::SAVE, tr!(language, "desk-leave"), true),
        ] {
            if is_offered && ui.add(Button::secondary(name).icon(sign)).clicked() {
                order = Some(own);
            }
        }
    });
    widgets::actions(ui, |ui| {
        let go_on = ui.add(Button::primary(tr!(language, "desk-go-on")).icon(icon::PLAY));
        widgets::focus_if_free(&go_on);
        order.or(go_on.clicked().then_some(Order::GoOn))
    })
}
