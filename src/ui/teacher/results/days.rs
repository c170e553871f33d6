//! Chooses the days that the figures cover.

use eframe::egui::Ui;
use jiff::ToSpan;

use super::toolbar::{make_room, menu};
use crate::locale::{Language, dates, tr};
use crate::records::Period;
use crate::ui::theme::Tone;
use crate::ui::widgets::{self, Field};

#[derive(Default)]
pub(super) struct Days {
    stretch: Stretch,
    /// The first day and the last, as typed.
    typed: [String; 2],
    /// The last one that made sense.
    period: Period,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stretch {
    #[default]
    All,
    /// Today is one of them.
    LastDays(i32),
    Typed,
}

impl Days {
    pub(super) fn period(&self) -> Period {
        self.period
    }

    pub(super) fn menu(&mut self, ui: &mut Ui, language: Language) {
        let last =
            |count| (Stretch::LastDays(count), tr!(language, "results-last-days", count = count));
        let options = [
            (Stretch::All, tr!(language, "report-all-time")),
            (Stretch::LastDays(1), tr!(language, "results-today")),
            last(7),
            last(30),
            last(90),
            (Stretch::Typed, tr!(language, "results-own-days")),
        ];
        if menu(ui, &tr!(language, "results-period"), &mut self.stretch, options) {
            let today = dates::today();
            self.period = match self.stretch {
                Stretch::All => Period::default(),
                Stretch::LastDays(count) => {
                    Period::of_days(Some(today.saturating_sub((count - 1).days())), None)
                }
                Stretch::Typed => {
                    let days = [today.first_of_month(), today];
                    self.typed = days.map(|day| dates::day(day, language));
                    Period::of_days(Some(days[0]), Some(today))
                }
            };
        }
    }

    /// The fields for the first day and the last, if those were asked for.
    pub(super) fn fields(&mut self, ui: &mut Ui, language: Language) {
        if self.stretch != Stretch::Typed {
            return;
        }
        let labels = [tr!(language, "results-from"), tr!(language, "results-to")];
        ui.horizontal_wrapped(|ui| {
            for (label, typed) in labels.into_iter().zip(&mut self.typed) {
                make_room(ui, 200.0);
                widgets::text::label(ui, &label);
                ui.add(Field::new(label, typed).unlabelled().width(130.0));
            }
            match self.read(language) {
                Ok(period) => self.period = period,
                Err(problem) => drop(widgets::badge(ui, Tone::Warning, &problem)),
            }
        });
    }

    /// An empty field leaves that end open.
    fn read(&self, language: Language) -> Result<Period, String> {
        let day = |typed: &str| match dates::read_day(typed, language) {
            None if !typed.trim().is_empty() => {
                let example = dates::day(dates::today(), language);
                Err(tr!(language, "results-date-like", example = example))
            }
            day => Ok(day),
        };
        match (day(&self.typed[0])?, day(&self.typed[1])?) {
            (Some(first), Some(last)) if last < first => Err(tr!(language, "report-backwards")),
            (first, last) => Ok(Period::of_days(first, last)),
        }
    }
}
