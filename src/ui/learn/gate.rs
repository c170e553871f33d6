//! A learner's question, for an attack or a card. A miss is explained, and costs nothing here.

use eframe::egui::Ui;

use crate::bank::{Judgement, Origin, Posed};
use crate::cards::{CardNo, Catalogue};
use crate::duel::{AttackTarget, Challenge, ChallengeKind};
use crate::learn::Quiz;
use crate::locale::{Language, Worded, tr};
use crate::math::Verdict;
use crate::sound::Sound;
use crate::ui::Shared;
use crate::ui::drawn::Typeset;
use crate::ui::question::{self, AnswerPad, Scale};
use crate::ui::theme::{Tone, icon, palette};
use crate::ui::widgets::{self, Button, Dialog, text};

pub(super) struct Gate {
    challenge: Challenge,
    posed: Posed,
    pad: AnswerPad,
    /// With what the question knows of that mistake.
    miss: Option<Option<String>>,
}

pub(super) enum Passage {
    Passed,
    /// A card gives another question.
    Swapped,
    Left,
}

impl Gate {
    pub(super) fn new(challenge: Challenge, posed: Posed) -> Self {
        Self { challenge, posed, pad: AnswerPad::default(), miss: None }
    }

    pub(super) fn ui(
        &mut self,
        ui: &Ui,
        cards: &Catalogue,
        quiz: &mut Quiz,
        shared: &Shared,
    ) -> Option<Passage> {
        let (language, was_missed) = (shared.language, self.miss.is_some());
        let name = |card: CardNo| cards.name(&cards[card].id, language).to_owned();
        let title = match self.challenge.kind {
            ChallengeKind::Attack => tr!(language, "learn-gate"),
            ChallengeKind::Card => {
                tr!(language, "learn-card-asks", card = name(self.challenge.card))
            }
        };
        let content = |ui: &mut Ui| match was_missed {
            true => self.explain(ui, quiz, language),
            false => self.ask(ui, name, language),
        };
        let passage = Dialog::new(title).width(820.0).show(ui, content).inner;
        match passage {
            Some(Passage::Passed) => shared.play(Sound::Right),
            None if self.miss.is_some() && !was_missed => shared.play(Sound::Wrong),
            _ => {}
        }
        if passage.is_some() || self.miss.is_some() != was_missed {
            ui.ctx().request_repaint();
        }
        passage
    }

    fn ask(
        &mut self,
        ui: &mut Ui,
        name: impl Fn(CardNo) -> String,
        language: Language,
    ) -> Option<Passage> {
        let Challenge { kind, target, atk, terms, .. } = self.challenge;
        let stake = match (kind, target) {
            (ChallengeKind::Card, _) => tr!(language, "learn-stake-card"),
            (_, AttackTarget::Direct) => tr!(language, "learn-stake-direct", atk = atk),
            (_, AttackTarget::Monster(..)) => tr!(language, "learn-stake-monster"),
        };
        widgets::banner(ui, Tone::Info, &stake);
        if let Some(card) = terms.harder {
            text::strong(ui, tr!(language, "learn-harder", card = name(card)));
        }
        self.prompt(ui);
        if let Some((card, hint)) = terms.hint.zip(self.posed.first_step_as_hint()) {
            text::label(ui, tr!(language, "learn-hinted", card = name(card)));
            advice(ui, hint);
        }
        let response = self.pad.ui(ui, &self.posed.shown(), Scale::Desk);
        if let Some(Judgement { verdict, hint }) = response.map(|it| self.posed.judge(&it)) {
            match verdict {
                Verdict::Right => return Some(Passage::Passed),
                Verdict::Wrong(_) => self.miss = Some(hint),
                Verdict::Retype(reason) => self.pad.hand_back(reason.words(language)),
            }
        }
        widgets::actions(ui, |ui| {
            if ui.add(Button::quiet(tr!(language, "learn-give-up"))).clicked() {
                self.miss = Some(None);
            }
            let swap = terms.swap.filter(|&card| {
                let words = tr!(language, "learn-swap", card = name(card));
                ui.add(Button::secondary(words).icon(icon::SHUFFLE)).clicked()
            });
            leave(ui, language).or(swap.map(|_| Passage::Swapped))
        })
    }

    /// The question comes back with other numbers until it is right, so that a puzzle is lost only
    /// by its moves.
    fn explain(&mut self, ui: &mut Ui, quiz: &mut Quiz, language: Language) -> Option<Passage> {
        let Challenge { kind, target, atk, .. } = self.challenge;
        let cost = match (kind, target) {
            (ChallengeKind::Card, _) => tr!(language, "learn-miss-card"),
            (_, AttackTarget::Direct) => tr!(language, "learn-miss-direct", atk = atk),
            (_, AttackTarget::Monster(..)) => tr!(language, "learn-miss-monster"),
        };
        widgets::banner(ui, Tone::Warning, &cost);
        self.prompt(ui);
        if let Some(Some(hint)) = &self.miss {
            advice(ui, hint);
        }
        question::solution_in_steps(ui, &self.posed, Scale::Desk, 340.0);
        widgets::actions(ui, |ui| {
            let again = Button::primary(tr!(language, "learn-answer-again")).icon(icon::REFRESH);
            let again = ui.add(again);
            widgets::focus_if_free(&again);
            if again.clicked() {
                *self = Self::new(self.challenge, quiz.again(&self.posed, language));
            }
            leave(ui, language)
        })
    }

    /// An equation is one line. A bank's question may have a story and a figure.
    fn prompt(&self, ui: &mut Ui) {
        match self.posed.origin == Origin::default() {
            true => question::prompt(ui, &self.posed, Scale::Projector, 64.0),
            false => question::prompt(ui, &self.posed, Scale::Desk, 240.0),
        }
    }
}

fn advice(ui: &mut Ui, words: &str) {
    ui.add(Typeset::text(words).size(18.0).colour(palette(ui).accent_ink));
}

fn leave(ui: &mut Ui, language: Language) -> Option<Passage> {
    ui.add(Button::quiet(tr!(language, "learn-leave"))).clicked().then_some(Passage::Left)
}
