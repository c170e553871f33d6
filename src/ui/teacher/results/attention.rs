//! The students whom the teacher should look to next.

use eframe::egui::Ui;

use super::Action;
use crate::locale::{Language, dates, tr};
use crate::records::{
    ClassResults, ENOUGH_ANSWERS, Setting, Standing, StudentResults, Tally, WEAK_BELOW,
};
use crate::report::wording;
use crate::ui::Shared;
use crate::ui::theme::icon;
use crate::ui::widgets::{self, ListRow, text};

const SHOWN: usize = 5;

/// Each with the topics in which they are weak.
pub(super) fn in_need(
    ui: &mut Ui,
    students: &[&StudentResults],
    setting: Setting,
    shared: &Shared,
) -> Option<Action> {
    let language = shared.language;
    let figures =
        |tally: Tally| format!("{} ({})", wording::percent(tally), wording::fraction(tally));
    let row = |one: &StudentResults| {
        let results = one.of(setting);
        let weak = results.topics_by_need().into_iter();
        let weak = weak.filter(|(_, tally)| tally.standing() == Standing::Weak);
        let named = |(topic, tally): (&str, Tally)| {
            let name = wording::topic(&shared.library, topic, language);
            format!("{name} {}", wording::fraction(tally))
        };
        let topics = weak.take(SHOWN).map(named).collect::<Vec<_>>().join(" · ");
        let row = ListRow::new(&one.student.label).trailing(figures(results.total));
        if topics.is_empty() { row } else { row.detail(topics) }
    };
    widgets::section(ui, &tr!(language, "results-who-needs-help"), |ui| {
        let (percent, least) = (WEAK_BELOW, ENOUGH_ANSWERS);
        text::small(ui, tr!(language, "results-need-rule", percent = percent, least = least));
        if students.is_empty() {
            text::strong(ui, format!("{} {}", icon::RIGHT, tr!(language, "results-nobody-weak")));
        }
        let opened = list(ui, students, row);
        if let count @ 1.. = students.len().saturating_sub(SHOWN) {
            text::small(ui, tr!(language, "results-more-in-need", count = count));
        }
        opened
    })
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
        list(ui, &class.longest_unasked(), row)
    })
}

pub(super) fn days_ago(time: jiff::Timestamp, language: Language) -> String {
    match (dates::today() - dates::local(time).date()).get_days() {
        ..=0 => tr!(language, "results-today"),
        count => tr!(language, "results-days-ago", count = count),
    }
}

fn list(
    ui: &mut Ui,
    students: &[&StudentResults],
    row: impl Fn(&StudentResults) -> ListRow,
) -> Option<Action> {
    let mut opened = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for one in students.iter().take(SHOWN) {
            if ui.add(row(one)).clicked() {
                opened = Some(Action::OpenStudent(one.student.id, None));
            }
        }
    });
    opened
}
