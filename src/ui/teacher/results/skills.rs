//! Mastery, opened from a topic to its skills, and from a skill to the mistakes made in it.

use eframe::egui::Ui;

use super::toolbar::Scope;
use super::{Action, grasp, hardest, summary};
use crate::bank::SkillId;
use crate::locale::{Language, Worded, tr};
use crate::mastery::{Basis, SECURE_DAYS, SkillSurvey, Stage, Survey};
use crate::records::{ClassId, ClassResults, ENOUGH_ANSWERS, Period, StudentId, WrongAnswer};
use crate::report::wording;
use crate::ui::Shared;
use crate::ui::theme::{Tone, icon};
use crate::ui::waiting::Reading;
use crate::ui::widgets::{self, Button, text};

#[derive(Default)]
pub(super) struct Skills {
    whom: Option<Whom>,
    survey: Reading<Survey, Whom>,
    /// Until one is chosen, the weakest is open.
    chosen: Option<SkillId>,
    mistakes: Reading<Vec<WrongAnswer>, (Whom, SkillId)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Page {
    Class,
    Student,
}

#[derive(Clone, PartialEq)]
struct Whom {
    class: ClassId,
    students: Vec<StudentId>,
    period: Period,
    basis: Basis,
}

impl Skills {
    /// Of the students whose results these are.
    pub(super) fn follow(&mut self, scope: &Scope, results: &ClassResults, shared: &Shared) {
        let whom = Whom {
            class: scope.class.id,
            students: results.students.iter().map(|one| one.student.id).collect(),
            period: scope.period(),
            basis: Basis::of(scope.setting(results)),
        };
        self.survey.follow(shared, whom.clone(), |records, whom| {
            records.survey(whom.class, &whom.students, whom.period, whom.basis)
        });
        self.whom = Some(whom);
    }

    pub(super) fn survey(&mut self, ui: &mut Ui, language: Language) -> Option<&Survey> {
        self.survey.ui(ui, language)
    }

    /// On its weakest skill.
    pub(super) fn open(&mut self, topic: &str) {
        let weakest = self.survey.value().and_then(|survey| survey.skills_of(topic).next());
        self.chosen = weakest.map(|skill| skill.id.clone());
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, page: Page, shared: &Shared) -> Option<Action> {
        let (language, whom) = (shared.language, self.whom.clone()?);
        let survey = self.survey.ui(ui, language)?;
        let chosen = survey.skills().iter().find(|it| Some(&it.id) == self.chosen.as_ref());
        let weakest = || survey.topics().first().and_then(|(it, _)| survey.skills_of(it).next());
        let Some(skill) = chosen.or_else(weakest) else {
            summary::no_answers(ui, language);
            return None;
        };
        let is_class = page == Page::Class;
        self.mistakes.follow(shared, (whom, skill.id.clone()), |records, (whom, skill)| {
            records.mistakes_in(&skill, &whom.students, whom.period, whom.basis)
        });
        let (mut picked, mut action) = (None, None);
        let tree = |ui: &mut Ui| picked = tree(ui, survey, &skill.id, shared);
        widgets::side_by_side(ui, 0.42, tree, |ui| {
            action = widgets::panel(ui, |ui| heading(ui, skill, is_class, shared));
            widgets::section(ui, &tr!(language, "mastery-mistakes"), |ui| {
                let Some(mistakes) = self.mistakes.ui(ui, language) else { return };
                if mistakes.is_empty() {
                    text::muted(ui, tr!(language, "mastery-no-mistakes"));
                }
                for (place, wrong) in mistakes.iter().enumerate() {
                    ui.push_id(place, |ui| hardest::wrong_answer(ui, wrong, None, language));
                }
            });
        });
        if picked.is_some() {
            self.chosen = picked;
            ui.ctx().request_repaint();
        }
        action
    }
}

/// The topics, with the skills of the open one under it. Gives the skill to open.
fn tree(ui: &mut Ui, survey: &Survey, open: &SkillId, shared: &Shared) -> Option<SkillId> {
    let (language, mut picked) = (shared.language, None);
    widgets::section(ui, &tr!(language, "results-topics"), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (topic, whole) in survey.topics() {
            let (name, is_open) =
                (wording::topic(&shared.library, topic, language), topic == open.topic);
            let sign = if is_open { icon::EXPANDED } else { icon::COLLAPSED };
            if grasp::row(ui, &name, Some(sign), whole, false, language).clicked() {
                picked = survey.skills_of(topic).next().map(|skill| skill.id.clone());
            }
            if is_open {
                ui.indent("skills", |ui| {
                    for SkillSurvey { id, whole, .. } in survey.skills_of(topic) {
                        let name = match id.skill.is_empty() && survey.skills_of(topic).count() > 1
                        {
                            true => tr!(language, "mastery-other-questions"),
                            false => wording::skill(&shared.library, id, language),
                        };
                        if grasp::row(ui, &name, None, *whole, id == open, language).clicked() {
                            picked = Some(id.clone());
                        }
                    }
                });
            }
        }
        ui.add_space(8.0);
        let (least, days) = (ENOUGH_ANSWERS, SECURE_DAYS);
        text::small(ui, tr!(language, "mastery-rule", least = least, days = days));
    });
    picked
}

fn heading(ui: &mut Ui, skill: &SkillSurvey, is_class: bool, shared: &Shared) -> Option<Action> {
    let (language, whole, mut action) = (shared.language, skill.whole, None);
    ui.horizontal_wrapped(|ui| {
        text::heading(ui, wording::skill(&shared.library, &skill.id, language));
        widgets::badge(ui, grasp::tone(whole.stage), &whole.stage.words(language));
    });
    let counts = wording::counts(whole.tally, language);
    if !is_class {
        text::muted(ui, tr!(language, "mastery-on-days", counts = counts, days = whole.right_days));
        return None;
    }
    text::muted(ui, tr!(language, "mastery-by", counts = counts, count = skill.students.len()));
    let at = |stage| skill.students.iter().filter(move |(_, grasp)| grasp.stage == stage);
    let count = |ui: &mut Ui, stage: Stage| {
        let count = format!("{} · {}", stage.words(language), at(stage).count());
        widgets::badge(ui, grasp::tone(stage), &count);
    };
    // Names help where there is something to do; the rest are a count.
    let met = Stage::ALL.into_iter().filter(|stage| at(*stage).next().is_some());
    let (named, counted): (Vec<_>, Vec<_>) = met.partition(|stage| *stage <= Stage::Faded);
    for stage in named {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = [2.0, 0.0].into();
            count(ui, stage);
            for (id, own) in at(stage) {
                let Some(student) = shared.register.student(*id) else { continue };
                let name = format!("{} {}", student.label, wording::fraction(own.tally));
                if ui.add(Button::quiet(name).small()).clicked() {
                    action = Some(Action::OpenStudent(*id, Some(skill.id.topic.clone())));
                }
            }
        });
    }
    ui.horizontal_wrapped(|ui| counted.into_iter().for_each(|stage| count(ui, stage)));
    if whole.stage == Stage::TooFewAnswers {
        widgets::banner(ui, Tone::Info, &tr!(language, "mastery-too-few", least = ENOUGH_ANSWERS));
    }
    let teach = Button::secondary(tr!(language, "mastery-teach")).icon(icon::TARGET).small();
    let is_taught = !skill.id.topic.is_empty() && ui.add(teach).clicked();
    action.or(is_taught.then(|| Action::Teach(vec![skill.id.clone()])))
}
