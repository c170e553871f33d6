//! Dates and times as each language writes them, in the computer's time zone.

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;

use super::Language;

/// English has the year first, since its readers disagree on the order of day and month.
fn format(language: Language) -> &'static str {
    match language {
        Language::English => "%Y-%m-%d",
        Language::Portuguese => "%d/%m/%Y",
        Language::German => "%d.%m.%Y",
    }
}

#[cfg(test)]
thread_local! {
    /// What this thread writes in place of every date and time, so that pictures of screens repeat.
    pub(crate) static FROZEN: std::cell::Cell<Option<DateTime>> = const { std::cell::Cell::new(None) };
}

fn frozen() -> Option<DateTime> {
    cfg_select! {
        test => FROZEN.get(),
        _ => None,
    }
}

fn write(date: Date, format: &str) -> String {
    frozen().map_or(date, DateTime::date).strftime(format).to_string()
}

pub(crate) fn local(time: Timestamp) -> DateTime {
    frozen().unwrap_or_else(|| TimeZone::system().to_datetime(time))
}

pub(crate) fn today() -> Date {
    local(Timestamp::now()).date()
}

pub(crate) fn day(date: Date, language: Language) -> String {
    write(date, format(language))
}

/// Without the year.
pub(crate) fn short_day(date: Date, language: Language) -> String {
    let format = match language {
        Language::English => "%-d %b",
        Language::Portuguese => "%d/%m",
        Language::German => "%d.%m.",
    };
    write(date, format)
}

pub(crate) fn moment(time: Timestamp, language: Language) -> String {
    day_and_time(local(time), language)
}

pub(crate) fn day_and_time(time: DateTime, language: Language) -> String {
    format!("{} {:02}:{:02}", day(time.date(), language), time.hour(), time.minute())
}

/// As `day` writes it, or with the year first. A year of two digits is refused.
pub(crate) fn read_day(text: &str, language: Language) -> Option<Date> {
    let read = |format| Date::strptime(format, text.trim()).ok().filter(|date| date.year() > 999);
    read(format(language)).or_else(|| read("%Y-%m-%d"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_as_it_is_written() {
        let date = Date::constant(2026, 3, 9);
        for language in Language::ALL {
            assert_eq!(read_day(&day(date, language), language), Some(date));
            assert_eq!(read_day(" 2026-03-09", language), Some(date));
        }
        assert_eq!(read_day("9.3.2026", Language::German), Some(date));
        assert_eq!(read_day("9.3.26", Language::German), None);
        assert_eq!(read_day("03/09/2026", Language::English), None);
    }
}
