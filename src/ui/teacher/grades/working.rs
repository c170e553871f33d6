//! How one student's grade came about, and the teacher's own in its place.

use eframe::egui::Ui;

use super::Reply;
use crate::locale::{Language, Worded, tr};
use crate::office::grades::{Grade, Line, Term};
use crate::records::GradeChange;
use crate::report::wording::NONE;
use crate::school::{Presence, Share};
use crate::ui::theme::{Tone, Type, icon, palette, space};
use crate::ui::widgets::{self, Button, Dialog, Field, text};

pub(super) struct WorkingDialog {
    line: Line,
    term: Term,
    typed: String,
    note: String,
}

impl WorkingDialog {
    pub(super) fn new(line: &Line, term: &Term, language: Language) -> Self {
        let given = line.change.as_ref().map(|it| (it.grade.words(language), it.note.clone()));
        let (typed, note) = given.unwrap_or_default();
        Self { line: line.clone(), term: term.clone(), typed, note }
    }

    pub(super) fn ui(&mut self, ui: &Ui, language: Language) -> Option<Reply> {
        let title = format!("{} · {}", self.line.student.numbered(), self.term.title());
        let shown = Dialog::new(title).width(860.0).show(ui, |ui| {
            widgets::side_by_side(
                ui,
                0.5,
                |ui| self.results(ui, language),
                |ui| self.participation(ui, language),
            );
            self.sum(ui, language);
            self.form(ui, language)
        });
        shown.inner.or(shown.dismissed.then_some(Reply::Close))
    }

    fn results(&self, ui: &mut Ui, language: Language) {
        let working = &self.line.working;
        let Share { right, of } = working.results();
        let parts = [
            (tr!(language, "grades-part-team"), working.team),
            (tr!(language, "grades-part-individual"), working.individual),
            (tr!(language, "grades-part-paper"), working.paper),
            (tr!(language, "grades-part-hard"), working.hard),
        ];
        let parts = parts.into_iter().filter(|(_, share)| share.of > 0);
        let mut details: Vec<_> =
            parts.map(|(name, share)| format!("{name}: {}/{}", share.right, share.of)).collect();
        let (written, void) = (working.written, working.void);
        details
            .extend((written > 0).then(|| tr!(language, "grades-part-written", count = written)));
        details.extend((void > 0).then(|| tr!(language, "grades-part-void", count = void)));
        let counts = tr!(language, "grades-right-of", right = right, of = of);
        part(ui, &tr!(language, "grades-results"), working.results(), &counts, &details);
    }

    fn participation(&self, ui: &mut Ui, language: Language) {
        let (line, working) = (&self.line, &self.line.working);
        let Share { right, of } = working.participation();
        let details = [
            tr!(language, "grades-part-given-up", count = working.given_up),
            tr!(language, "grades-part-blank", count = working.left_blank),
            tr!(
                language,
                "grades-part-absent",
                count = line.absences(),
                excused = line.days_that_are(Presence::Excused)
            ),
            tr!(language, "grades-lowers-nothing"),
        ];
        let counts = tr!(language, "grades-tried-of", tried = right, of = of);
        part(
            ui,
            &tr!(language, "grades-participation"),
            working.participation(),
            &counts,
            &details,
        );
    }

    fn sum(&self, ui: &mut Ui, language: Language) {
        let rules = &self.term.rules;
        let Some(reckoning) = self.line.reckoning else {
            let (answers, least) = (self.line.working.results().of, rules.least_answers);
            let why = tr!(language, "grades-too-few-advice", answers = answers, least = least);
            widgets::banner(ui, Tone::Warning, &why);
            return;
        };
        widgets::panel(ui, |ui| {
            ui.spacing_mut().item_spacing.y = space::XS;
            text::label(ui, tr!(language, "grades-computed"));
            ui.horizontal_wrapped(|ui| {
                ui.label(Type::Lead.text(format!(
                    "{}  {} ",
                    reckoning.sum(rules, language),
                    icon::FORWARD
                )));
                let grade = Type::Heading.text(reckoning.grade.words(language));
                ui.label(grade.color(palette(ui).accent_ink));
            });
            let bounds = rules.bounds_in_words(language);
            if !bounds.is_empty() {
                text::small(ui, bounds.join(" · "));
            }
        });
    }

    fn form(&mut self, ui: &mut Ui, language: Language) -> Option<Reply> {
        let scale = self.term.rules.scale;
        let (grade, is_empty) = (scale.read(&self.typed), self.typed.trim().is_empty());
        let problem = (grade.is_none() && !is_empty).then(|| scale.advice(language));
        let mut entered = false;
        widgets::two_columns(ui, 0.3, [true, false], |ui, is_grade| {
            let field = ui.add(match is_grade {
                true => Field::new(tr!(language, "grades-own"), &mut self.typed)
                    .problem(problem.clone()),
                false => Field::new(tr!(language, "grades-own-note"), &mut self.note),
            });
            entered |= widgets::submitted(&field);
            if is_grade && !entered && ui.is_rect_visible(field.rect) {
                widgets::focus_if_free(&field);
            }
        });
        widgets::actions(ui, |ui| {
            let save = Button::primary(tr!(language, "grades-own-save")).icon(icon::CHECK);
            let save = ui.add(save.enabled(grade.is_some())).clicked() || entered;
            let close = ui.add(Button::secondary(tr!(language, "grades-close"))).clicked();
            let undo = Button::quiet(tr!(language, "grades-own-undo")).icon(icon::UNDO);
            let undo = self.line.change.is_some() && ui.add(undo).clicked();
            match grade.filter(|_| save) {
                Some(grade) => Some(self.change(Some(grade))),
                None if undo => Some(self.change(None)),
                None => close.then_some(Reply::Close),
            }
        })
    }

    fn change(&self, grade: Option<Grade>) -> Reply {
        let (student, term) = (self.line.student.id, self.term.id);
        let change = grade.map(|grade| GradeChange { grade, note: self.note.clone() });
        Reply::Save(Box::new(move |records| {
            records.change_grade(student, term, change.as_ref()).map(|()| Some(term))
        }))
    }
}

fn part(ui: &mut Ui, name: &str, share: Share, counts: &str, details: &[String]) {
    widgets::panel(ui, |ui| {
        ui.spacing_mut().item_spacing.y = space::XS;
        let percent = share.percent().map_or_else(|| NONE.to_owned(), |it| format!("{it}%"));
        text::heading(ui, format!("{name}: {percent}"));
        let filled = share.percent().unwrap_or_default() as f32 / 100.0;
        widgets::meter(ui, Tone::Info, filled, ui.available_width());
        text::strong(ui, counts);
        details.iter().for_each(|detail| _ = text::small(ui, detail));
    });
}
