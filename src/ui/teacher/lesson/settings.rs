//! The settings of a lesson, beside its topics.

use std::ops::RangeInclusive;

use eframe::egui::Ui;

use crate::bank::{Level, Library};
use crate::gate::Asker;
use crate::lesson::{Difficulty, Pace, Plan, Players};
use crate::locale::{Language, tr};
use crate::ui::game_settings::{self, choice};
use crate::ui::lesson_settings;
use crate::ui::widgets::{self, text, worded};

const SECONDS: RangeInclusive<u32> = 15..=600;

/// A timer that can be off.
struct Timer {
    name: String,
    usual: u32,
    range: RangeInclusive<u32>,
    step: u32,
    unit: &'static str,
}

pub(super) fn players(ui: &mut Ui, plan: &mut Plan, library: &Library, language: Language) {
    let mut players = plan.players;
    if widgets::segmented(ui, &mut players, worded([Players::Pair, Players::Teams], language)) {
        plan.seat(players);
    }
    match players {
        Players::Pair => _ = text::small(ui, tr!(language, "plan-pair-advice")),
        Players::Teams => {
            lesson_settings::answering(ui, plan, language);
            lesson_settings::about_answering(ui, plan, library, language);
        }
    }
}

pub(super) fn ui(ui: &mut Ui, plan: &mut Plan, language: Language) {
    widgets::section(ui, &tr!(language, "plan-questions"), |ui| questions(ui, plan, language));
    widgets::section(ui, &tr!(language, "plan-timers"), |ui| timers(ui, plan, language));
    widgets::section(ui, &tr!(language, "plan-game"), |ui| game(ui, plan, language));
}

fn questions(ui: &mut Ui, plan: &mut Plan, language: Language) {
    lesson_settings::who_asks(ui, plan, language);
    ui.columns_const(|[left, right]| {
        let askers = &mut plan.askers;
        choice(left, tr!(language, "plan-asks-monster"), &mut askers.monster, Asker::ALL, language);
        choice(right, tr!(language, "plan-asks-direct"), &mut askers.direct, Asker::ALL, language);
    });
    let ways = [Difficulty::Mixed, Difficulty::ByRecord, Difficulty::ByMonster];
    let ways = ways.into_iter().chain(Level::ALL.map(Difficulty::Always));
    choice(ui, tr!(language, "plan-difficulty"), &mut plan.difficulty, ways, language);
}

fn timers(ui: &mut Ui, plan: &mut Plan, language: Language) {
    question_time(ui, plan, language);
    let name = tr!(language, "plan-card-timer");
    Timer { name, usual: 45, range: SECONDS, step: 15, unit: "s" }.ui(ui, &mut plan.card_seconds);
    let name = tr!(language, "plan-lesson-clock");
    Timer { name, usual: 40, range: 10..=180, step: 5, unit: "min" }
        .ui(ui, &mut plan.lesson_minutes);
    text::small(ui, tr!(language, "plan-timers-advice"));
}

fn question_time(ui: &mut Ui, plan: &mut Plan, language: Language) {
    let before = Some(plan.pace).filter(|_| plan.question_seconds.is_none());
    let (mut pace, name) = (before, tr!(language, "plan-question-timer"));
    let paces = [
        (Some(Pace::ByLevel), tr!(language, "plan-pace-level")),
        (None, tr!(language, "plan-pace-fixed")),
        (Some(Pace::Untimed), tr!(language, "plan-pace-untimed")),
    ];
    widgets::labelled(ui, &name, |ui, name| {
        widgets::dropdown(ui, name, &mut pace, paces);
        if let Some(seconds) = &mut plan.question_seconds {
            let name = tr!(language, "plan-question-seconds");
            widgets::stepper(ui, &name, seconds, SECONDS, 15, |seconds| format!("{seconds} s"));
        }
    });
    if pace != before {
        (plan.pace, plan.question_seconds) =
            (pace.unwrap_or(plan.pace), pace.is_none().then_some(90));
    }
}

fn game(ui: &mut Ui, plan: &mut Plan, language: Language) {
    game_settings::ui(ui, plan, true, language);
    text::small(ui, tr!(language, "plan-format-advice"));
    lesson_settings::insight(ui, plan, language);
}

impl Timer {
    fn ui(self, ui: &mut Ui, value: &mut Option<u32>) {
        ui.columns_const(|[left, right]| {
            let mut is_on = value.is_some();
            if left.vertical(|ui| widgets::toggle(ui, &mut is_on, &self.name)).inner.changed() {
                *value = is_on.then_some(self.usual);
            }
            if let Some(value) = value {
                let shown = |value| format!("{value} {}", self.unit);
                widgets::stepper(right, &self.name, value, self.range.clone(), self.step, shown);
            }
        });
    }
}
