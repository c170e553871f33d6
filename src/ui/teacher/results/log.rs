//! A student's answers, the latest first, read a page at a time as they are scrolled to.

use eframe::egui::Ui;

use super::lazy::LazyRows;
use super::review::Review;
use super::toolbar::{menu, segments};
use super::{Action, Task, entry};
use crate::locale::{Language, Worded, tr};
use crate::records::{LogFilter, LoggedAnswer, Results, StudentId, Verdict};
use crate::report::wording;
use crate::ui::Shared;
use crate::ui::theme::{icon, space};
use crate::ui::waiting::Reading;
use crate::ui::widgets;

const PAGE: u32 = 50;
const USUAL_ROW_HEIGHT: f32 = 80.0;

/// What the teacher narrowed the log to, beyond the days and the setting of the whole page.
#[derive(Clone, Default)]
pub(super) struct Narrowing {
    pub(super) topic: Option<String>,
    pub(super) verdict: Option<Verdict>,
}

#[derive(Default)]
pub(super) struct Log {
    /// What the answers were read with.
    filter: LogFilter,
    answers: Vec<LoggedAnswer>,
    next_page: Reading<Vec<LoggedAnswer>>,
    is_whole: bool,
    rows: LazyRows,
}

impl Narrowing {
    pub(super) fn ui(&mut self, ui: &mut Ui, results: &Results, shared: &Shared) {
        let language = shared.language;
        let asked = results.topics.keys();
        let chosen = self.topic.clone().filter(|topic| !results.topics.contains_key(topic));
        let named = |id: &String| (Some(id.clone()), wording::topic(&shared.library, id, language));
        let mut topics: Vec<_> = asked.chain(&chosen).map(named).collect();
        topics.sort_by(|one, other| one.1.cmp(&other.1));
        topics.insert(0, (None, tr!(language, "results-all-topics")));
        let verdicts = [Verdict::Right, Verdict::Wrong, Verdict::Void];
        let verdicts = verdicts.map(|verdict| (Some(verdict), verdict.words(language)));
        let verdicts = [(None, tr!(language, "results-all-verdicts"))].into_iter().chain(verdicts);
        ui.horizontal_wrapped(|ui| {
            menu(ui, &tr!(language, "report-topic"), &mut self.topic, topics);
            segments(ui, 380.0, &mut self.verdict, verdicts);
        });
    }
}

impl Log {
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        student: StudentId,
        filter: LogFilter,
        shared: &mut Shared,
    ) -> Option<Action> {
        if filter != self.filter {
            *self = Self { filter, ..Self::default() };
        }
        if self.answers.is_empty() && self.is_whole {
            nothing(ui, shared.language);
        }
        ui.spacing_mut().item_spacing.y = space::XS;
        let mut opened = None;
        let at_end = self.rows.ui(ui, self.answers.len(), USUAL_ROW_HEIGHT, |ui, place| {
            if entry::row(ui, &self.answers[place], shared).clicked() {
                opened = Some(Review::new(self.answers[place].clone()));
            }
        });
        if at_end && !self.is_whole {
            self.read_on(ui, student, shared);
        }
        opened.map(|review| Action::Open(Task::Review(review.into())))
    }

    /// It keeps its place, even if it no longer fits the filter.
    pub(super) fn update(&mut self, fresh: &LoggedAnswer) {
        for shown in &mut self.answers {
            if shown.answer.id == fresh.answer.id {
                shown.overrules.clone_from(&fresh.overrules);
            }
            if shown.key != fresh.key && shown.answer.asked == fresh.answer.asked {
                shown.key = fresh.key.clone();
            }
        }
    }

    fn read_on(&mut self, ui: &mut Ui, student: StudentId, shared: &Shared) {
        let (filter, after) = (self.filter.clone(), self.answers.last().map(|logged| logged.place));
        self.next_page
            .follow(shared, (), move |records, ()| records.log(student, &filter, after, PAGE));
        if let Some(page) = self.next_page.ui(ui, shared.language) {
            self.is_whole = page.len() < PAGE as usize;
            self.answers.extend_from_slice(page);
            self.next_page = Reading::default();
            ui.ctx().request_repaint();
        }
    }
}

fn nothing(ui: &mut Ui, language: Language) {
    let (title, advice) = (tr!(language, "results-none"), tr!(language, "results-none-filtered"));
    widgets::empty_state(ui, icon::FILTER, &title, &advice, |_| ());
}
