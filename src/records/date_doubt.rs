//! Notices a clock that is far off, as after a dead battery, before it dates a lesson.

use jiff::{SignedDuration, Timestamp};

use super::Records;
use super::columns::Millis;
use crate::locale::{Language, Worded, dates, tr};

/// 1 January 2026. The program is no older.
const EARLIEST: Timestamp = Timestamp::constant(1_767_225_600, 0);
/// With no answers to go by.
const MOST_YEARS_IN_USE: SignedDuration = days(10 * 365);
/// Longer than any holiday, and short of a clock that is one year ahead.
const LONGEST_PAUSE: SignedDuration = days(330);
/// Another computer, whose answers were merged, may be in another time zone.
const MOST_BEHIND: SignedDuration = days(2);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct DateDoubt {
    pub(crate) now: Timestamp,
    last_answer: Option<Timestamp>,
}

const fn days(count: i64) -> SignedDuration {
    SignedDuration::from_hours(24 * count)
}

impl Records {
    /// It goes by the answer that was stored last and not by the latest, so that one lesson under
    /// a wrong date casts no doubt on all that follow.
    pub(crate) fn date_doubt(&self, now: Timestamp) -> Option<DateDoubt> {
        let sql = "SELECT at FROM answers ORDER BY rowid DESC LIMIT 1";
        let last = self.read(|db| db.query_row(sql, [], |row| row.get::<_, Millis<Timestamp>>(0)));
        DateDoubt::of(now, last.ok().map(|Millis(at)| at))
    }
}

impl DateDoubt {
    fn of(now: Timestamp, last_answer: Option<Timestamp>) -> Option<Self> {
        let last_answer = last_answer.filter(|last| *last >= EARLIEST);
        let is_likely = match last_answer {
            Some(last) => (-MOST_BEHIND..LONGEST_PAUSE).contains(&now.duration_since(last)),
            None => now.duration_since(EARLIEST) < MOST_YEARS_IN_USE,
        };
        (now < EARLIEST || !is_likely).then_some(Self { now, last_answer })
    }
}

impl Worded for DateDoubt {
    fn words(&self, language: Language) -> String {
        let day = |time| dates::day(dates::local(time).date(), language);
        let today = day(self.now);
        let why = match self.last_answer {
            Some(last) => tr!(language, "date-doubt-last", today = today, last = day(last)),
            None => tr!(language, "date-doubt-unlikely", today = today),
        };
        format!("{why} {}", tr!(language, "date-doubt-effect"))
    }
}

#[cfg(test)]
mod tests {
    use super::DateDoubt;

    #[test]
    fn a_date_is_doubted_if_it_is_before_the_last_answer_or_long_after_it() {
        let at = |day: &str| format!("{day}T12:00:00Z").parse().unwrap();
        for (now, last, is_doubted) in [
            ("2027-03-01", None, false),
            ("2009-01-01", None, true),
            ("2009-01-08", Some("2009-01-01"), true),
            ("2099-01-01", None, true),
            ("2027-03-01", Some("2026-12-10"), false),
            ("2027-03-01", Some("2027-03-02"), false),
            ("2027-03-01", Some("2009-01-01"), false),
            ("2026-03-01", Some("2027-02-26"), true),
            ("2028-03-01", Some("2027-02-26"), true),
            ("2040-03-08", Some("2040-03-01"), false),
        ] {
            assert_eq!(
                DateDoubt::of(at(now), last.map(at)).is_some(),
                is_doubted,
                "{now} {last:?}"
            );
        }
    }
}
