//! A question as students will see it, with new numbers on demand and a pad to try it on.

use eframe::egui::{Align, Layout, Ui, vec2};

use crate::bank::lint::Lint;
use crate::bank::{Bank, Fault, Judgement, NoChoices, Posed, Question, plain_text};
use crate::locale::{Language, Worded, tr};
use crate::math::Verdict;
use crate::ui::question::{self, AnswerPad, Scale};
use crate::ui::theme::{CONTROL_HEIGHT, Tone, Type, icon, palette, space};
use crate::ui::widgets::{self, Button, text};

/// Few enough to be tried at every key.
const SEEDS_TRIED: u64 = 4;
const PROMPT_HEIGHT: f32 = 250.0;

#[derive(Default)]
pub(super) struct Preview {
    question: Option<Question>,
    seed: u64,
    /// The last that could be posed, so that nothing flickers in the middle of a formula.
    posed: Option<Posed>,
    faults: Vec<Fault>,
    pad: AnswerPad,
    tried: Option<Judgement>,
    shows_cards: bool,
    /// The question as answer cards ask it, once that has been wanted.
    on_cards: Option<Result<Posed, NoChoices>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pad {
    Shown,
    Hidden,
}

impl Preview {
    pub(super) fn show(&mut self, question: Result<Question, Fault>, language: Language) {
        match question {
            Ok(question) => {
                // The form knows the skill by its name.
                self.question = Some(Question { skill: String::new(), ..question });
                self.pose(language);
            }
            Err(fault) => (self.question, self.faults) = (None, vec![fault]),
        }
    }

    fn pose(&mut self, language: Language) {
        let Some(question) = &self.question else { return };
        let bank = Bank::new("", "");
        (self.pad, self.tried, self.on_cards) = Default::default();
        match bank.pose(question, self.seed, language) {
            Ok(posed) => {
                let lint = Lint { seeds: SEEDS_TRIED, languages: &[language], strict: false };
                (self.posed, self.faults) = (Some(posed), lint.question(&bank, question));
            }
            Err(fault) => self.faults = vec![fault],
        }
    }

    /// Until the first that is no mere advice is mended, the question cannot be played.
    pub(super) fn faults(&self) -> &[Fault] {
        &self.faults
    }

    pub(super) fn blocker(&self) -> Option<&Fault> {
        self.faults.iter().find(|fault| !fault.cause.is_advice())
    }

    pub(super) fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, language: Language, pad: Pad) {
        widgets::panel(ui, |ui| {
            let size = vec2(ui.available_width(), CONTROL_HEIGHT);
            ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
                let dice = Button::secondary(tr!(language, "editor-new-numbers")).icon(icon::DICE);
                let is_template = self.question.as_ref().is_some_and(Question::is_template);
                if is_template && ui.add(dice.small()).clicked() {
                    self.draw_again(language);
                }
                let heading = Type::Label.text(tr!(language, "editor-preview"));
                widgets::rest_of_row(ui, heading.color(palette(ui).muted));
            });
            let is_current = self.question.is_some() && self.blocker().is_none();
            match &self.posed {
                None => drop(text::muted(ui, tr!(language, "editor-preview-empty"))),
                Some(_) => {
                    drop(ui.add_enabled_ui(is_current, |ui| self.posed_ui(ui, language, pad)))
                }
            }
        });
    }

    /// A small template may well draw the same numbers twice.
    fn draw_again(&mut self, language: Language) {
        let before = self.posed.clone();
        for _ in 0..8 {
            self.seed += 1;
            self.pose(language);
            if self.posed != before || self.blocker().is_some() {
                break;
            }
        }
    }

    fn posed_ui(&mut self, ui: &mut Ui, language: Language, pad: Pad) {
        let Some(mut posed) = self.posed.as_ref() else { return };
        if pad == Pad::Shown {
            let label = tr!(language, "choices-preview");
            if widgets::toggle(ui, &mut self.shows_cards, &label).changed() {
                (self.pad, self.tried) = Default::default();
            }
        }
        if self.shows_cards {
            match self.on_cards.get_or_insert_with(|| posed.as_choices(self.seed)) {
                Ok(on_cards) => posed = on_cards,
                Err(why) => {
                    let words = tr!(language, "choices-refused", why = why.words(language));
                    widgets::banner(ui, Tone::Warning, &words);
                }
            }
        }
        question::prompt(ui, posed, Scale::Desk, PROMPT_HEIGHT);
        ui.add_space(space::XS);
        if pad == Pad::Hidden {
            question::choices(ui, &posed.shown(), Scale::Desk);
        } else if let Some(response) = self.pad.ui(ui, &posed.shown(), Scale::Desk) {
            let judgement = posed.judge(&response);
            if matches!(judgement.verdict, Verdict::Retype(_)) {
                self.pad.hand_back(judgement.verdict.words(language));
            }
            self.tried = Some(judgement);
        }
        match &self.tried {
            Some(Judgement { verdict: Verdict::Right, .. }) => {
                widgets::banner(ui, Tone::Good, &tr!(language, "editor-tried-right"));
            }
            Some(Judgement { verdict: wrong @ Verdict::Wrong(_), hint }) => {
                let why = hint.as_deref().map_or_else(|| wrong.words(language), plain_text);
                widgets::banner(ui, Tone::Bad, &tr!(language, "editor-tried-wrong", why = why));
            }
            _ => {}
        }
        ui.add_space(space::XS);
        ui.separator();
        question::solution(ui, posed, Scale::Desk);
    }
}
