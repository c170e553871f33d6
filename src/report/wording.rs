//! Figures in words, the same on screen and on paper.

use std::time::Duration;

use crate::bank::{Library, SkillId};
use crate::locale::{Language, Worded, dates, tr};
use crate::records::{Period, Standing, Tally};

/// Stands where there is no figure.
pub(crate) const NONE: &str = "–";

pub(crate) fn topic(library: &Library, topic: &str, language: Language) -> String {
    match topic {
        "" => tr!(language, "report-no-topic"),
        topic => library.topic_name(topic, language),
    }
}

pub(crate) fn skill(library: &Library, id: &SkillId, language: Language) -> String {
    match id.skill.is_empty() {
        true => topic(library, &id.topic, language),
        false => library.skill_name(id, language),
    }
}

/// For a list that mixes topics: several of them have a skill called "Word problems".
pub(crate) fn topic_and_skill(library: &Library, id: &SkillId, language: Language) -> String {
    let topic = topic(library, &id.topic, language);
    match id.skill.is_empty() {
        true => topic,
        false => format!("{topic} › {}", library.skill_name(id, language)),
    }
}

pub(crate) fn percent(tally: Tally) -> String {
    tally.percent().map_or_else(|| NONE.to_owned(), |percent| format!("{percent}%"))
}

/// The counts behind a percentage, where there is little room.
pub(crate) fn fraction(tally: Tally) -> String {
    format!("{}/{}", tally.right, tally.asked)
}

pub(crate) fn counts(tally: Tally, language: Language) -> String {
    tr!(language, "report-counts", right = tally.right, asked = tally.asked)
}

pub(crate) fn answers(count: u32, language: Language) -> String {
    tr!(language, "report-answer-count", count = count)
}

pub(crate) fn seconds(time: Option<Duration>) -> String {
    time.map_or_else(|| NONE.to_owned(), |time| format!("{:.0} s", time.as_secs_f64()))
}

impl Worded for Period {
    fn words(&self, language: Language) -> String {
        let day = |date| dates::day(date, language);
        match self.days() {
            (None, None) => tr!(language, "report-all-time"),
            (Some(first), None) => tr!(language, "report-since", first = day(first)),
            (None, Some(last)) => tr!(language, "report-until", last = day(last)),
            (Some(first), Some(last)) => format!("{} – {}", day(first), day(last)),
        }
    }
}

impl Worded for Standing {
    fn words(&self, language: Language) -> String {
        match self {
            Self::TooFewAnswers => tr!(language, "report-too-few"),
            Self::Weak => tr!(language, "report-weak"),
            Self::Fair => tr!(language, "report-fair"),
            Self::Strong => tr!(language, "report-strong"),
        }
    }
}
