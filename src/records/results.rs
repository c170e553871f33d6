//! Results by student, setting, topic and day.

use std::collections::BTreeMap;

use jiff::Timestamp;
use jiff::civil::Date;

use super::{Period, Setting, Standing, Student, Tally};

/// How many topics make the next lesson.
const WEAKEST_TOPICS: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct ClassResults {
    pub(crate) students: Vec<StudentResults>,
    pub(crate) period: Period,
    pub(super) whole: BySetting<Results>,
    /// For each row of `origins`.
    pub(super) questions: Vec<(i64, BySetting<Tally>)>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct StudentResults {
    pub(crate) student: Student,
    /// In a lesson, whatever the period. Answering along with the class is not being asked.
    pub(crate) last_asked: Option<Timestamp>,
    pub(super) results: BySetting<Results>,
}

/// Of a student or a class, in one setting.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Results {
    pub(crate) total: Tally,
    pub(crate) topics: BTreeMap<String, Tally>,
    /// The days with answers, in order.
    days: Vec<(Date, Tally)>,
}

pub(super) type BySetting<T> = [T; Setting::ALL.len()];

impl Results {
    /// At most `most` stretches of as many days with answers, each with its first day.
    pub(crate) fn progress(&self, most: usize) -> Vec<(Date, Tally)> {
        let length = self.days.len().div_ceil(most.max(1)).max(1);
        let stretch = |days: &[(Date, Tally)]| {
            Some((days.first()?.0, days.iter().map(|(_, tally)| *tally).sum()))
        };
        self.days.chunks(length).filter_map(stretch).collect()
    }

    pub(crate) fn topic(&self, topic: &str) -> Tally {
        self.topics.get(topic).copied().unwrap_or_default()
    }

    /// The weakest first; those with too few answers to judge come last.
    pub(crate) fn topics_by_need(&self) -> Vec<(&str, Tally)> {
        let mut topics: Vec<_> = self.topics.iter().map(|(id, tally)| (&**id, *tally)).collect();
        topics.sort_by_key(|(_, tally)| tally.need());
        topics
    }

    /// Those that most need another lesson, where answers were counted without names.
    pub(crate) fn weakest_topics(&self) -> Vec<(&str, Tally)> {
        let needs_work = |(topic, tally): &(&str, Tally)| {
            !topic.is_empty() && matches!(tally.standing(), Standing::Weak | Standing::Fair)
        };
        self.topics_by_need().into_iter().filter(needs_work).take(WEAKEST_TOPICS).collect()
    }

    /// Answers come in the order of their days.
    pub(super) fn add(&mut self, day: Date, answer: Tally) {
        self.total += answer;
        match self.days.last_mut() {
            Some((last, tally)) if *last == day => *tally += answer,
            _ => self.days.push((day, answer)),
        }
    }

    pub(super) fn together<'a>(parts: impl Iterator<Item = &'a Self>) -> Self {
        let (mut whole, mut days) = (Self::default(), BTreeMap::<_, Tally>::new());
        for part in parts {
            whole.total += part.total;
            for (topic, tally) in &part.topics {
                *whole.topics.entry(topic.clone()).or_default() += *tally;
            }
            for (day, tally) in &part.days {
                *days.entry(*day).or_default() += *tally;
            }
        }
        Self { days: days.into_iter().collect(), ..whole }
    }
}

impl StudentResults {
    pub(crate) fn of(&self, setting: Setting) -> &Results {
        &self.results[setting as usize]
    }
}

impl ClassResults {
    /// Of all the students together.
    pub(crate) fn of(&self, setting: Setting) -> &Results {
        &self.whole[setting as usize]
    }

    /// The setting of a lesson with the most answers, or else practice if there is any.
    pub(crate) fn main_setting(&self) -> Setting {
        match Setting::ALL.map(|setting| self.of(setting).total.asked) {
            [0, 0, (1..)] => Setting::Practice,
            [individual, team, _] if team > individual => Setting::Team,
            _ => Setting::Individual,
        }
    }

    /// Those never asked first, and then by how long they have waited.
    pub(crate) fn longest_unasked(&self) -> Vec<&StudentResults> {
        let mut students: Vec<_> = self.students.iter().collect();
        students.sort_by_key(|student| student.last_asked);
        students
    }
}
