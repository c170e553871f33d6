//! The students whom the teacher should look to next.

use eframe::egui::Ui;

use super::Action;
use super::summary::Tile;
use crate::locale::{Language, dates, tr};
use crate::mastery::{SkillSurvey, Stage, Survey};
use crate::records::{ClassResults, ENOUGH_ANSWERS, StudentResults};
use crate::report::wording;
use crate::ui::Shared;
use crate::ui::theme::{Tone, icon};
use crate::ui::widgets::{self, ListRow, text};

const SHOWN: usize = 5;

/// Who needs help, and of how many nothing can be said yet.
pub(super) struct Needs<'a> {
    /// The weakest first.
    weak: Vec<(&'a StudentResults, Survey)>,
    unknown: usize,
    all: usize,
}

impl<'a> Needs<'a> {
    pub(super) fn of(class: &'a ClassResults, survey: &Survey) -> Self {
        let own = |one: &'a StudentResults| (one, survey.of_student(one.student.id));
        let (mut weak, rest): (Vec<_>, Vec<_>) =
            class.students.iter().map(own).partition(|(_, own)| own.needs_help());
        weak.sort_by_cached_key(|(_, own)| own.whole().need());
        let unknown = rest.iter().filter(|(_, own)| own.whole().stage == Stage::TooFewAnswers);
        Self { weak, unknown: unknown.count(), all: class.students.len() }
    }

    pub(super) fn tile(&self, language: Language) -> Tile {
        let judged = self.all - self.unknown;
        let (figure, counts) = match judged {
            0 => (wording::NONE.to_owned(), tr!(language, "report-too-few")),
            _ => {
                (self.weak.len().to_string(), tr!(language, "results-of-students", count = judged))
            }
        };
        let tone = match (self.weak.len(), self.unknown) {
            (1.., _) => Tone::Warning,
            (0, 1..) => Tone::Neutral,
            (0, 0) => Tone::Good,
        };
        Tile { icon: icon::HAND, name: tr!(language, "results-in-need"), figure, counts, tone }
    }

    /// Each with their weakest skills.
    pub(super) fn ui(&self, ui: &mut Ui, shared: &Shared) -> Option<Action> {
        let language = shared.language;
        let named = |SkillSurvey { id, whole, .. }: &SkillSurvey| {
            let name = wording::skill(&shared.library, id, language);
            format!("{name} {}", wording::fraction(whole.tally))
        };
        let row = |(one, own): &(&'a StudentResults, Survey)| {
            let is_weak = |skill: &&SkillSurvey| skill.whole.stage == Stage::Weak;
            let mut skills: Vec<_> = own.skills().iter().filter(is_weak).map(named).collect();
            if skills.is_empty() {
                skills = own.skills().iter().take(SHOWN).map(named).collect();
            }
            let counts = wording::counts(own.whole().tally, language);
            (*one, ListRow::new(&one.student.label).detail(skills.join(" · ")).trailing(counts))
        };
        widgets::section(ui, &tr!(language, "results-who-needs-help"), |ui| {
            if self.weak.is_empty() && self.unknown == 0 {
                let nobody = tr!(language, "results-nobody-weak");
                text::strong(ui, format!("{} {nobody}", icon::RIGHT));
            }
            let opened = list(ui, self.weak.iter().map(row));
            if let count @ 1.. = self.weak.len().saturating_sub(SHOWN) {
                text::small(ui, tr!(language, "mastery-more-in-need", count = count));
            }
            if let count @ 1.. = self.unknown {
                text::muted(
                    ui,
                    tr!(language, "mastery-unknown", count = count, least = ENOUGH_ANSWERS),
                );
            }
            opened
        })
    }
}

pub(super) fn unasked(ui: &mut Ui, class: &ClassResults, language: Language) -> Option<Action> {
    let row = |one: &StudentResults| {
        let wait = match one.last_asked {
            None => tr!(language, "results-never-asked"),
            Some(time) => days_ago(time, language),
        };
        ListRow::new(&one.student.label).icon(icon::CLOCK).trailing(wait)
    };
    widgets::section(ui, &tr!(language, "results-unasked"), |ui| {
        list(ui, class.longest_unasked().into_iter().map(|one| (one, row(one))))
    })
}

pub(super) fn days_ago(time: jiff::Timestamp, language: Language) -> String {
    match (dates::today() - dates::local(time).date()).get_days() {
        ..=0 => tr!(language, "results-today"),
        count => tr!(language, "results-days-ago", count = count),
    }
}

fn list<'a>(
    ui: &mut Ui,
    rows: impl Iterator<Item = (&'a StudentResults, ListRow)>,
) -> Option<Action> {
    let mut opened = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (one, row) in rows.take(SHOWN) {
            if ui.add(row).clicked() {
                opened = Some(Action::OpenStudent(one.student.id, None));
            }
        }
    });
    opened
}
