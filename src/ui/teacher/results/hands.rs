//! Rounds that stand under no student's name: shows of hands, and questions that were replaced.

use eframe::egui::Ui;

use super::lazy::LazyRows;
use super::{Action, class_view, entry, summary};
use crate::locale::{Language, Worded, dates, tr};
use crate::records::{ClassRound, ClassRounds, Ending, Results, Tally, Verdict};
use crate::report::wording;
use crate::school::Share;
use crate::ui::Shared;
use crate::ui::theme::{Tone, icon};
use crate::ui::widgets::{self, text};

const PROMPT_HEIGHT: f32 = 160.0;
const USUAL_CARD_HEIGHT: f32 = 150.0;

#[derive(Default)]
pub(super) struct Hands {
    cards: LazyRows,
}

impl Hands {
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        class: &ClassRounds,
        shared: &Shared,
    ) -> Option<Action> {
        let (rounds, language) = (&class.rounds, shared.language);
        if rounds.is_empty() {
            summary::no_answers(ui, language);
            return None;
        }
        let mut taught = None;
        let topics = |ui: &mut Ui| taught = by_topic(ui, &class.counted, true, shared);
        widgets::side_by_side(ui, 0.45, topics, |ui| {
            self.cards.ui(ui, rounds.len(), USUAL_CARD_HEIGHT, |ui, place| {
                widgets::panel(ui, |ui| card(ui, &rounds[place], shared));
            });
        });
        taught
    }
}

pub(super) fn by_topic(
    ui: &mut Ui,
    counted: &Results,
    offers_lesson: bool,
    shared: &Shared,
) -> Option<Action> {
    let language = shared.language;
    widgets::section(ui, &tr!(language, "results-hands-by-topic"), |ui| {
        let counts = wording::counts(counted.total, language);
        text::small(ui, tr!(language, "results-hands-note", counts = counts));
        let taught = offers_lesson.then(|| class_view::teach_counted(ui, counted, language));
        summary::topics(ui, counted, shared);
        taught.flatten()
    })
}

fn card(ui: &mut Ui, round: &ClassRound, shared: &Shared) {
    let (note, language) = (&round.note, shared.language);
    ui.horizontal_wrapped(|ui| outcome(ui, round, language));
    entry::whole_question(ui, &note.asked, PROMPT_HEIGHT, language);
    entry::key(ui, &note.asked, &round.key, language);
    let topic = wording::topic(&shared.library, &note.asked.origin.topic, language);
    text::small(ui, format!("{} · {topic}", dates::moment(note.at, language)));
}

fn outcome(ui: &mut Ui, round: &ClassRound, language: Language) {
    let Some(teams) = round.note.counts else {
        let ending = if round.note.is_swapped { Ending::Swapped } else { Ending::Replaced };
        let replaced = format!("{} {}", icon::REFRESH, ending.words(language));
        widgets::badge(ui, Tone::Neutral, &replaced);
        return;
    };
    if round.is_void {
        widgets::badge(ui, Tone::Neutral, &Verdict::Void.words(language));
    } else {
        let all = Tally::from(Share::of_all(teams));
        let score = format!("{} · {}", wording::percent(all), wording::counts(all, language));
        widgets::badge(ui, summary::tone(all), &score);
    }
    let [one, other] = teams.map(|team| wording::fraction(team.into()));
    text::small(ui, tr!(language, "results-hands-teams", one = one, other = other));
}
