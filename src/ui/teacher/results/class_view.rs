//! The results of a whole class, in four parts.

use std::sync::Arc;

use eframe::egui::Ui;

use super::heat_map::HeatMap;
use super::toolbar::{Scope, menu};
use super::written::Written;
use super::{Action, Tab, attention, chart, class_label, hardest, summary};
use crate::locale::{Language, tr};
use crate::records::{Class, ClassId, ClassResults, HardQuestion, Period, Setting};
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
    heat_map: HeatMap,
    written: Written,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
enum Part {
    #[default]
    Overview,
    Students,
    Hardest,
    Written,
}

impl ClassView {
    pub(super) fn name(&self) -> String {
        format!("class {:?}", self.part)
    }

    pub(super) fn results(&self) -> Option<&ClassResults> {
        self.results.value().map(Arc::as_ref)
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
        let action = scope.ui(ui, self.results(), language, |ui| {
            let options = classes.iter().map(|class| (class.id, class_label(class, language)));
            menu(ui, &tr!(language, "report-class"), &mut class, options)
                .then_some(Action::ChooseClass(class))
        });
        let parts = [
            (Part::Overview, tr!(language, "results-overview")),
            (Part::Students, tr!(language, "results-students")),
            (Part::Hardest, tr!(language, "results-hardest")),
            (Part::Written, tr!(language, "results-written")),
        ];
        if widgets::tabs(ui, &mut self.part, parts) {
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
            Part::Overview => overview(ui, results, setting, shared),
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
    setting: Setting,
    shared: &Shared,
) -> Option<Action> {
    let (results, language) = (class.of(setting), shared.language);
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
    let in_need = class.in_need(setting);
    let help = summary::Tile {
        icon: icon::HAND,
        name: tr!(language, "results-in-need"),
        figure: in_need.len().to_string(),
        counts: tr!(language, "results-of-students", count = class.students.len()),
        tone: if in_need.is_empty() { Tone::Good } else { Tone::Warning },
    };
    let [accuracy, time] = summary::accuracy_and_time(results.total, language);
    summary::tiles(ui, [accuracy, time, reach, help]);
    let (mut taught, mut opened) = (None, None);
    let topics = |ui: &mut Ui| {
        widgets::section(ui, &tr!(language, "results-topics"), |ui| {
            taught = next_lesson(ui, class, setting, shared);
            summary::topics(ui, results, shared);
        });
    };
    widgets::side_by_side(ui, 0.5, topics, |ui| {
        chart::progress(ui, results, language);
        opened = attention::in_need(ui, &in_need, setting, shared)
            .or(attention::unasked(ui, class, language));
    });
    taught.or(opened)
}

/// Practice never chooses what is taught: anyone can pick any name for it.
fn next_lesson(
    ui: &mut Ui,
    class: &ClassResults,
    setting: Setting,
    shared: &Shared,
) -> Option<Action> {
    let (weakest, language) = (class.of(setting).weakest_topics(), shared.language);
    if setting == Setting::Practice {
        widgets::banner(ui, Tone::Info, &tr!(language, "results-practice-note"));
        return None;
    }
    let button = Button::primary(tr!(language, "results-teach", count = weakest.len()));
    let clicked = !weakest.is_empty() && ui.add(button.icon(icon::TARGET).wide()).clicked();
    clicked.then(|| Action::Teach(weakest.iter().map(|(topic, _)| (*topic).to_owned()).collect()))
}

fn no_students(ui: &mut Ui, language: Language) -> Option<Action> {
    let (title, advice) =
        (tr!(language, "classes-empty"), tr!(language, "results-no-class-advice"));
    widgets::empty_state(ui, icon::STUDENT, &title, &advice, |ui| {
        let add = Button::primary(tr!(language, "results-add-students")).icon(icon::ADD);
        ui.add(add).clicked().then_some(Action::Go(Tab::Classes))
    })
}
