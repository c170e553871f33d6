//! One student: how they are doing, and every answer.

use eframe::egui::Ui;

use super::log::{Log, Narrowing};
use super::skills::{Page, Skills};
use super::summary::{self, Tile};
use super::toolbar::Scope;
use super::{Action, attention, chart, grasp};
use crate::locale::{Language, dates, tr};
use crate::mastery::{Stage, Survey};
use crate::records::{
    ClassResults, LogFilter, LoggedAnswer, Period, Setting, Student, StudentId, StudentResults,
};
use crate::report::wording;
use crate::ui::Shared;
use crate::ui::theme::{Tone, icon};
use crate::ui::waiting::Reading;
use crate::ui::widgets::{self, Button, text};

pub(super) struct StudentView {
    student: Student,
    /// Before and after this one in the class list.
    neighbours: [Option<StudentId>; 2],
    part: Part,
    results: Reading<ClassResults, Period>,
    skills: Skills,
    narrowing: Narrowing,
    log: Log,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Part {
    Summary,
    Skills,
    Log,
}

impl StudentView {
    /// Going on from the view `before`, it shows the same of the next student.
    pub(super) fn new(
        student: Student,
        topic: Option<String>,
        before: Option<&Self>,
        shared: &mut Shared,
    ) -> Self {
        let class: Vec<_> = shared.register.all_students(student.class).collect();
        let place = class.iter().position(|other| other.id == student.id);
        let neighbours = [-1, 1].map(|step| Some(class.get(place?.checked_add_signed(step)?)?.id));
        let (part, narrowing) = match before {
            Some(view) => (view.part, view.narrowing.clone()),
            None if topic.is_some() => (Part::Log, Narrowing { topic, verdict: None }),
            None => (Part::Summary, Narrowing::default()),
        };
        Self {
            student,
            neighbours,
            part,
            results: Reading::default(),
            skills: Skills::default(),
            narrowing,
            log: Log::default(),
        }
    }

    pub(super) fn student(&self) -> &Student {
        &self.student
    }

    pub(super) fn name(&self) -> String {
        format!("{:?} {:?}", self.student.id, self.part)
    }

    pub(super) fn open(&mut self, topic: &str) {
        self.part = Part::Skills;
        self.skills.open(topic);
    }

    pub(super) fn update(&mut self, logged: &LoggedAnswer) {
        self.log.update(logged);
    }

    pub(super) fn head(
        &mut self,
        ui: &mut Ui,
        scope: &mut Scope,
        shared: &mut Shared,
    ) -> Option<Action> {
        let language = shared.language;
        let moved = ui.horizontal_wrapped(|ui| self.way(ui, &scope.class.name, language)).inner;
        let students = vec![self.student.clone()];
        self.results
            .follow(shared, scope.period(), |records, days| records.results_of(students, days));
        let action = scope.ui(ui, self.results.value(), language, |_| None);
        if let Some(results) = self.results.value() {
            self.skills.follow(scope, results, shared);
        }
        let parts = [
            (Part::Summary, tr!(language, "results-overview")),
            (Part::Skills, tr!(language, "mastery-skills")),
            (Part::Log, tr!(language, "results-log")),
        ];
        if widgets::tabs(ui, &mut self.part, parts) {
            ui.ctx().request_repaint();
        }
        moved.or(action)
    }

    pub(super) fn body(
        &mut self,
        ui: &mut Ui,
        scope: &Scope,
        shared: &mut Shared,
    ) -> Option<Action> {
        let results = self.results.ui(ui, shared.language)?;
        let (setting, one) = (scope.setting(results), results.students.first()?);
        match self.part {
            Part::Summary => {
                let survey = self.skills.survey(ui, shared.language)?;
                return overview(ui, one, survey, setting, shared);
            }
            Part::Skills => return self.skills.ui(ui, Page::Student, shared),
            Part::Log => {}
        }
        self.narrowing.ui(ui, one.of(setting), shared);
        let Narrowing { topic, verdict } = self.narrowing.clone();
        let filter = LogFilter { period: scope.period(), topic, verdict, setting: Some(setting) };
        self.log.ui(ui, self.student.id, filter, shared)
    }

    /// Back to the class, and on to the students beside this one.
    fn way(&self, ui: &mut Ui, class: &str, language: Language) -> Option<Action> {
        let back = Button::secondary(class).named(tr!(language, "results-back")).icon(icon::BACK);
        let mut action = ui.add(back).clicked().then_some(Action::BackToClass);
        let steps = [
            (icon::UP, tr!(language, "results-previous")),
            (icon::DOWN, tr!(language, "results-next")),
        ];
        for ((icon, name), neighbour) in steps.into_iter().zip(self.neighbours) {
            let button = Button::secondary("").icon(icon).named(name).enabled(neighbour.is_some());
            if ui.add(button).clicked() {
                action = neighbour.map(|student| Action::OpenStudent(student, None));
            }
        }
        text::heading(ui, &self.student.label);
        action
    }
}

fn overview(
    ui: &mut Ui,
    one: &StudentResults,
    survey: &Survey,
    setting: Setting,
    shared: &Shared,
) -> Option<Action> {
    let (results, language) = (one.of(setting), shared.language);
    if results.total.asked == 0 {
        summary::no_answers(ui, language);
        return None;
    }
    let secure = survey.skills().iter().filter(|skill| skill.whole.stage == Stage::Secure).count();
    let topics = Tile {
        icon: icon::STAR,
        name: tr!(language, "mastery-secure-skills"),
        figure: secure.to_string(),
        counts: tr!(language, "mastery-of-skills", count = survey.skills().len()),
        tone: if secure == 0 { Tone::Neutral } else { Tone::Good },
    };
    let asked = |words: &dyn Fn(_, _) -> String| {
        one.last_asked.map_or_else(|| wording::NONE.to_owned(), |time| words(time, language))
    };
    let last = Tile {
        icon: icon::CALENDAR,
        name: tr!(language, "results-last-asked"),
        figure: asked(&|time, language| dates::short_day(dates::local(time).date(), language)),
        counts: asked(&attention::days_ago),
        tone: Tone::Info,
    };
    let [accuracy, time] = summary::accuracy_and_time(results.total, language);
    summary::tiles(ui, [accuracy, time, topics, last]);
    let title = tr!(language, "results-topics");
    let mut opened = None;
    let by_topic =
        |ui: &mut Ui| opened = widgets::section(ui, &title, |ui| grasp::topics(ui, survey, shared));
    widgets::side_by_side(ui, 0.5, by_topic, |ui| chart::progress(ui, results, language));
    opened
}
