//! The question before a learner's attack. A miss is explained, and costs nothing here.

use eframe::egui::Ui;

use crate::bank::Posed;
use crate::duel::{AttackTarget, Challenge};
use crate::learn::easy_question;
use crate::locale::{Language, Worded, tr};
use crate::math::Verdict;
use crate::ui::question::{self, AnswerPad, Scale};
use crate::ui::theme::{Tone, icon};
use crate::ui::widgets::{self, Button, Dialog};

pub(super) struct Gate {
    challenge: Challenge,
    posed: Posed,
    pad: AnswerPad,
    is_missed: bool,
}

pub(super) enum Passage {
    Passed,
    Left,
}

impl Gate {
    pub(super) fn new(challenge: Challenge, number: u32, language: Language) -> Self {
        let posed = easy_question(number, language);
        Self { challenge, posed, pad: AnswerPad::default(), is_missed: false }
    }

    pub(super) fn ui(&mut self, ui: &Ui, language: Language) -> Option<Passage> {
        let was_missed = self.is_missed;
        let dialog = Dialog::new(tr!(language, "learn-gate")).width(720.0);
        let content = |ui: &mut Ui| {
            if self.is_missed { self.miss(ui, language) } else { self.ask(ui, language) }
        };
        let passage = dialog.show(ui, content).inner;
        if passage.is_some() || self.is_missed != was_missed {
            ui.ctx().request_repaint();
        }
        passage
    }

    fn ask(&mut self, ui: &mut Ui, language: Language) -> Option<Passage> {
        let stake = match self.challenge.target {
            AttackTarget::Direct => tr!(language, "learn-stake-direct", atk = self.challenge.atk),
            AttackTarget::Monster(..) => tr!(language, "learn-stake-monster"),
        };
        widgets::banner(ui, Tone::Info, &stake);
        question::prompt(ui, &self.posed, Scale::Projector, 64.0);
        let response = self.pad.ui(ui, &self.posed.shown(), Scale::Desk);
        match response.map(|response| self.posed.judge(&response).verdict) {
            Some(Verdict::Right) => return Some(Passage::Passed),
            Some(Verdict::Wrong(_)) => self.is_missed = true,
            Some(Verdict::Retype(reason)) => self.pad.hand_back(reason.words(language)),
            None => {}
        }
        widgets::actions(ui, |ui| {
            self.is_missed |= ui.add(Button::quiet(tr!(language, "learn-give-up"))).clicked();
            leave(ui, language)
        })
    }

    /// The same question comes back after its solution, so that everybody gets through.
    fn miss(&mut self, ui: &mut Ui, language: Language) -> Option<Passage> {
        let cost = match self.challenge.target {
            AttackTarget::Direct => tr!(language, "learn-miss-direct", atk = self.challenge.atk),
            AttackTarget::Monster(..) => tr!(language, "learn-miss-monster"),
        };
        widgets::banner(ui, Tone::Warning, &cost);
        question::prompt(ui, &self.posed, Scale::Projector, 64.0);
        question::solution_in_steps(ui, &self.posed, Scale::Desk, 340.0);
        widgets::actions(ui, |ui| {
            let again = Button::primary(tr!(language, "learn-answer-again")).icon(icon::REFRESH);
            let again = ui.add(again);
            widgets::focus_if_free(&again);
            if again.clicked() {
                (self.pad, self.is_missed) = (AnswerPad::default(), false);
            }
            leave(ui, language)
        })
    }
}

fn leave(ui: &mut Ui, language: Language) -> Option<Passage> {
    ui.add(Button::quiet(tr!(language, "learn-leave"))).clicked().then_some(Passage::Left)
}
