//! The results of a whole class.

use std::sync::Arc;

use eframe::egui::Ui;

use super::hands::{self, Hands};
use super::heat_map::HeatMap;
use super::skills::{Page, Skills};
use super::toolbar::{Scope, menu};
use super::written::Written;
use super::{Action, Tab, attention, chart, class_label, grasp, hardest, summary};
use crate::bank::SkillId;
use crate::locale::{Language, tr};
use crate::mastery::Survey;
use crate::records::{
    Class, ClassId, ClassResults, ClassRounds, HardQuestion, Period, Results, Setting,
};
use crate::report::wording;
use crate::ui::Shared;
use crate::ui::theme::{Tone, icon};
use crate::ui::waiting::Reading;
use crate::ui::widgets::{self, Button};

#[derive(Default)]
pub(super) struct ClassView {
    part: Part,
    results: Reading<Arc<ClassResults>, (ClassId, Period)>,
    /// How often results have come: the hardest questions are found from them.
    readings: u32,
    hardest: Reading<Vec<HardQuestion>, (u32, Setting)>,
    rounds: Reading<ClassRounds, (ClassId, Period)>,
    skills: Skills,
    hands: Hands,
    heat_map: HeatMap,
    written: Written,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
enum Part {
    #[default]
    Overview,
    Skills,
    Students,
    Hardest,
    Written,
    Hands,
}

impl ClassView {
    pub(super) fn name(&self) -> String {
        format!("class {:?}", self.part)
    }

    pub(super) fn results(&self) -> Option<&ClassResults> {
        self.results.value().map(Arc::as_ref)
    }

    pub(super) fn open(&mut self, topic: &str) {
        self.part = Part::Skills;
        self.skills.open(topic);
    }

    pub(super) fn forget_class(&mut self) {
        *self = Self { part: self.part, ..Self::default() };
    }

    pub(super) fn head(
        &mut self,
        ui: &mut Ui,
        scope: &mut Scope,
        classes: &[Class],
        shared: &mut Shared,
    ) -> Option<Action> {
        let (language, mut class) = (shared.language, scope.class.id);
        let is_new =
            self.results.follow(shared, (class, scope.period()), |records, (class, days)| {
                records.class_results(class, days).map(Arc::new)
            });
        self.readings += u32::from(is_new);
        self.rounds.follow(shared, (class, scope.period()), |records, (class, days)| {
            records.class_rounds(class, days)
        });
        let action = scope.ui(ui, self.results(), language, |ui| {
            let options = classes.iter().map(|class| (class.id, class_label(class, language)));
            menu(ui, &tr!(language, "report-class"), &mut class, options)
                .then_some(Action::ChooseClass(class))
        });
        if let Some(results) = self.results.value() {
            self.skills.follow(scope, results, shared);
        }
        let parts = [
            (Part::Overview, tr!(language, "results-overview")),
            (Part::Skills, tr!(language, "mastery-skills")),
            (Part::Students, tr!(language, "results-students")),
            (Part::Hardest, tr!(language, "results-hardest")),
            (Part::Written, tr!(language, "results-written")),
        ];
        let has_rounds = self.rounds.value().is_some_and(|class| !class.rounds.is_empty());
        let hands = (has_rounds || self.part == Part::Hands)
            .then(|| (Part::Hands, tr!(language, "results-hands")));
        if widgets::tabs(ui, &mut self.part, parts.into_iter().chain(hands)) {
            ui.ctx().request_repaint();
        }
        action
    }

    pub(super) fn body(
        &mut self,
        ui: &mut Ui,
        scope: &Scope,
        shared: &mut Shared,
    ) -> Option<Action> {
        let language = shared.language;
        let results = self.results.ui(ui, language)?;
        let setting = scope.setting(results);
        match self.part {
            _ if results.students.is_empty() => no_students(ui, language),
            Part::Overview => {
                let rounds = self.rounds.ui(ui, language)?;
                let survey = self.skills.survey(ui, language)?;
                overview(ui, results, survey, &rounds.counted, setting, shared)
            }
            Part::Skills => self.skills.ui(ui, Page::Class, shared),
            Part::Hands => {
                let rounds = self.rounds.ui(ui, language)?;
                self.hands.ui(ui, rounds, shared)
            }
            Part::Students => self.heat_map.ui(ui, results, setting, shared),
            Part::Written => self.written.ui(ui, scope.class.id, shared),
            Part::Hardest => {
                let results = Arc::clone(results);
                self.hardest.follow(
                    shared,
                    (self.readings, setting),
                    move |records, (_, setting)| records.hardest_questions(&results, setting),
                );
                let questions = self.hardest.ui(ui, language)?;
                hardest::ui(ui, questions, shared);
                None
            }
        }
    }
}

fn overview(
    ui: &mut Ui,
    class: &ClassResults,
    survey: &Survey,
    counted: &Results,
    setting: Setting,
    shared: &Shared,
) -> Option<Action> {
    let (results, language) = (class.of(setting), shared.language);
    let has_counts = counted.total.asked > 0 && setting != Setting::Practice;
    if results.total.asked == 0 && has_counts {
        let (mut taught, mut opened) = (None, None);
        let topics = |ui: &mut Ui| taught = hands::by_topic(ui, counted, true, shared);
        widgets::side_by_side(ui, 0.5, topics, |ui| {
            opened = attention::unasked(ui, class, language)
        });
        return taught.or(opened);
    }
    if results.total.asked == 0 {
        summary::no_answers(ui, language);
        return attention::unasked(ui, class, language);
    }
    let took_part = class.students.iter().filter(|one| one.of(setting).total.asked > 0).count();
    let reach = summary::Tile {
        icon: icon::CLASS,
        name: tr!(language, "results-took-part"),
        figure: format!("{took_part}/{}", class.students.len()),
        counts: wording::answers(results.total.asked, language),
        tone: Tone::Info,
    };
    let needs = attention::Needs::of(class, survey);
    let [accuracy, time] = summary::accuracy_and_time(results.total, language);
    summary::tiles(ui, [accuracy, time, reach, needs.tile(language)]);
    let (mut taught, mut opened) = (None, None);
    // Where the class was mostly counted, the few drawn answers say little.
    let counts_lead = has_counts && counted.total.asked > results.total.asked;
    let topics = |ui: &mut Ui| {
        if counts_lead {
            taught = hands::by_topic(ui, counted, true, shared);
        }
        widgets::section(ui, &tr!(language, "results-topics"), |ui| {
            if !counts_lead {
                taught = next_lesson(ui, survey, setting, language);
            }
            taught = grasp::topics(ui, survey, shared).or(taught.take());
        });
        if has_counts && !counts_lead {
            hands::by_topic(ui, counted, false, shared);
        }
    };
    widgets::side_by_side(ui, 0.5, topics, |ui| {
        chart::progress(ui, results, language);
        opened = needs.ui(ui, shared).or(attention::unasked(ui, class, language));
    });
    taught.or(opened)
}

/// Practice never chooses what is taught.
fn next_lesson(
    ui: &mut Ui,
    survey: &Survey,
    setting: Setting,
    language: Language,
) -> Option<Action> {
    if setting == Setting::Practice {
        widgets::banner(ui, Tone::Info, &tr!(language, "results-practice-note"));
        return None;
    }
    let skills = survey.next_skills();
    teach(ui, tr!(language, "mastery-teach-weakest", count = skills.len()), skills)
}

/// Shows of hands are under no name, so they are in no estimate and go by their counts.
pub(super) fn teach_counted(ui: &mut Ui, counted: &Results, language: Language) -> Option<Action> {
    let whole = |(topic, _): (&str, _)| SkillId { topic: topic.to_owned(), skill: String::new() };
    let topics: Vec<_> = counted.weakest_topics().into_iter().map(whole).collect();
    teach(ui, tr!(language, "results-teach", count = topics.len()), topics)
}

fn teach(ui: &mut Ui, offer: String, skills: Vec<SkillId>) -> Option<Action> {
    let button = Button::primary(offer).icon(icon::TARGET).wide();
    (!skills.is_empty() && ui.add(button).clicked()).then_some(Action::Teach(skills))
}

fn no_students(ui: &mut Ui, language: Language) -> Option<Action> {
    let (title, advice) =
        (tr!(language, "classes-empty"), tr!(language, "results-no-class-advice"));
    widgets::empty_state(ui, icon::STUDENT, &title, &advice, |ui| {
        let add = Button::primary(tr!(language, "results-add-students")).icon(icon::ADD);
        ui.add(add).clicked().then_some(Action::Go(Tab::Classes))
    })
}
