//! A grading period: its days, its scale and its weights.

use eframe::egui::Ui;

use super::Reply;
use crate::locale::{Language, Worded, dates, tr};
use crate::office::grades::{Rules, Scale, Term};
use crate::ui::theme::{Tone, icon};
use crate::ui::widgets::{self, Button, Confirmation, Dialog, Field, text};

const WEIGHT_STEP: u32 = 5;

pub(super) struct TermDialog {
    draft: Term,
    /// The first day and the last, as typed.
    days: [String; 2],
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    New,
    Saved,
    Deleting,
}

impl TermDialog {
    pub(super) fn of(draft: Term, language: Language) -> Self {
        let days = [draft.first, draft.last].map(|day| dates::day(day, language));
        Self { draft, days, stage: Stage::Saved }
    }

    pub(super) fn of_new(draft: Term, language: Language) -> Self {
        Self { stage: Stage::New, ..Self::of(draft, language) }
    }

    pub(super) fn ui(&mut self, ui: &Ui, language: Language) -> Option<Reply> {
        if self.stage == Stage::Deleting {
            return self.confirm_deleting(ui, language);
        }
        let shown = Dialog::new(tr!(language, "grades-term")).width(860.0).show(ui, |ui| {
            text::muted(ui, tr!(language, "grades-term-advice"));
            self.name_and_days(ui, language);
            rules(ui, &mut self.draft.rules, language);
            text::small(ui, tr!(language, "grades-method"));
            let read = self.read(language);
            if let Err(problem) = &read {
                widgets::banner(ui, Tone::Warning, problem);
            }
            widgets::actions(ui, |ui| self.buttons(ui, read.ok(), language))
        });
        shown.inner.or(shown.dismissed.then_some(Reply::Close))
    }

    fn name_and_days(&mut self, ui: &mut Ui, language: Language) {
        let [first, last] = &mut self.days;
        ui.columns_const(|[left, middle, right]| {
            left.add(Field::new(tr!(language, "grades-term-name"), &mut self.draft.name));
            middle.add(Field::new(tr!(language, "results-from"), first));
            right.add(Field::new(tr!(language, "results-to"), last));
        });
    }

    fn read(&self, language: Language) -> Result<Term, String> {
        let name = self.draft.name.trim().to_owned();
        match self.days.each_ref().map(|typed| dates::read_day(typed, language)) {
            _ if name.is_empty() => Err(tr!(language, "grades-unnamed")),
            [Some(first), Some(last)] if last < first => Err(tr!(language, "report-backwards")),
            [Some(first), Some(last)] => Ok(Term { name, first, last, ..self.draft.clone() }),
            _ => Err(tr!(
                language,
                "results-date-like",
                example = dates::day(dates::today(), language)
            )),
        }
    }

    fn buttons(&mut self, ui: &mut Ui, term: Option<Term>, language: Language) -> Option<Reply> {
        let save = Button::primary(tr!(language, "classes-save")).icon(icon::CHECK);
        let save = ui.add(save.enabled(term.is_some())).clicked();
        let cancel = ui.add(Button::secondary(tr!(language, "ui-cancel"))).clicked();
        let delete = Button::danger(tr!(language, "classes-delete")).icon(icon::DELETE);
        if self.stage == Stage::Saved && ui.add(delete).clicked() {
            self.stage = Stage::Deleting;
            ui.ctx().request_repaint();
        }
        match term.filter(|_| save) {
            Some(term) => Some(Reply::Save(Box::new(move |records| {
                term.save(records).map(|()| Some(term.id))
            }))),
            None => cancel.then_some(Reply::Close),
        }
    }

    fn confirm_deleting(&self, ui: &Ui, language: Language) -> Option<Reply> {
        let question = tr!(language, "classes-delete-title", name = self.draft.title());
        let (consequence, term) = (tr!(language, "grades-delete-term"), self.draft.id);
        let delete = Button::danger(tr!(language, "classes-erase")).icon(icon::DELETE);
        Some(match widgets::confirm(ui, language, &question, &consequence, delete)? {
            Confirmation::Confirmed => {
                Reply::Save(Box::new(move |records| records.delete_term(term).map(|()| None)))
            }
            Confirmation::Cancelled => Reply::Close,
        })
    }
}

fn rules(ui: &mut Ui, rules: &mut Rules, language: Language) {
    let percent = |value| format!("{value}%");
    let parts = [Part::Scale, Part::Participation, Part::Least];
    rows_of_three(ui, &parts, |ui, part| {
        let name = match part {
            Part::Scale => tr!(language, "grades-scale"),
            Part::Participation => tr!(language, "grades-weight", results = rules.results_weight()),
            Part::Least => tr!(language, "grades-least"),
        };
        widgets::labelled(ui, &name, |ui, name| match part {
            Part::Scale => {
                widgets::dropdown(ui, name, &mut rules.scale, widgets::worded(Scale::ALL, language))
            }
            Part::Participation => {
                widgets::stepper(ui, name, &mut rules.participation, 0..=100, WEIGHT_STEP, percent)
            }
            Part::Least => {
                let range = 1..=Rules::MOST_ANSWERS_NEEDED;
                widgets::stepper(ui, name, &mut rules.least_answers, range, 1, |it| it.to_string())
            }
        });
    });
    let places: Vec<_> = (0..rules.bounds().len()).collect();
    rows_of_three(ui, &places, |ui, place| {
        let name = tr!(language, "grades-bound", grade = rules.band(place).words(language));
        let bounds = rules.bounds_mut();
        // Each stays between its neighbours.
        let lowest = bounds.get(place + 1).map_or(1, |below| below + 1);
        let highest = place.checked_sub(1).map_or(100, |above| bounds[above].saturating_sub(1));
        widgets::labelled(ui, &name, |ui, name| {
            widgets::stepper(ui, name, &mut bounds[place], lowest..=highest, 1, percent)
        });
    });
}

#[derive(Clone, Copy)]
enum Part {
    Scale,
    Participation,
    Least,
}

fn rows_of_three<T: Copy>(ui: &mut Ui, parts: &[T], mut show: impl FnMut(&mut Ui, T)) {
    for row in parts.chunks(3) {
        ui.columns(3, |columns| columns.iter_mut().zip(row).for_each(|(ui, part)| show(ui, *part)));
    }
}
