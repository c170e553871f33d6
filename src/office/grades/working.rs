//! From a student's answers to their grade, by steps that can be checked by hand.

use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::civil::Date;

use super::scale::hundredths;
use super::{Grade, Rules};
use crate::bank::Level;
use crate::locale::{Language, dates};
use crate::records::{
    Attended, ChallengeId, Ending, GradedAnswer, LessonId, Occasion, Setting, StudentId, Verdict,
};
use crate::school::{Channel, Presence, Share};

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Working {
    /// The right answers in duels and at tables, in team lessons, and on paper.
    pub(crate) individual: Share,
    pub(crate) team: Share,
    pub(crate) paper: Share,
    /// Those among them to hard questions, which stronger students are dealt more often.
    pub(crate) hard: Share,
    /// Answers to a classmate's question, which may be made to be missed. They are no result.
    pub(crate) written: u32,
    pub(crate) void: u32,
    pub(crate) tried: u32,
    pub(crate) given_up: u32,
    /// Rounds of the whole class in which they could have handed in an answer, and did not.
    pub(crate) left_blank: u32,
}

/// The two percentages are whole, so that what is shown is what was computed with.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Reckoning {
    pub(crate) results: u32,
    pub(crate) participation: u32,
    /// In hundredths of a per cent.
    pub(crate) total: u32,
    pub(crate) grade: Grade,
}

/// The rounds that the class answered on devices or cards, each with its question's author.
#[derive(Default)]
pub(super) struct Rounds(HashMap<LessonId, HashMap<ChallengeId, Option<StudentId>>>);

impl Rounds {
    pub(super) fn of<'a>(answers: impl Iterator<Item = &'a GradedAnswer>) -> Self {
        let mut rounds = Self::default();
        for answer in answers.filter(|it| is_handed_in(it) && it.verdict != Verdict::Void) {
            if let (Some(lesson), Some(challenge)) = (answer.lesson, answer.challenge) {
                rounds.0.entry(lesson).or_default().insert(challenge, answer.author);
            }
        }
        rounds
    }

    /// Only in lessons that they sat through, and in which they had a device or a card that worked.
    fn left_blank(
        &self,
        student: StudentId,
        answers: &[GradedAnswer],
        attendance: &BTreeMap<Date, Attended>,
    ) -> usize {
        let answered: HashSet<_> = answers.iter().filter_map(|answer| answer.challenge).collect();
        let handed_in = answers.iter().filter(|answer| is_handed_in(answer));
        let lessons: HashMap<_, _> = handed_in.filter_map(|it| Some((it.lesson?, it.at))).collect();
        let sat_through = lessons.into_iter().filter(|(_, at)| {
            let day = attendance.get(&dates::local(*at).date());
            day.is_none_or(|day| day.presence == Presence::Present)
        });
        let rounds = sat_through.filter_map(|(lesson, _)| self.0.get(&lesson)).flatten();
        rounds.filter(|(id, author)| !answered.contains(*id) && **author != Some(student)).count()
    }
}

fn is_handed_in(answer: &GradedAnswer) -> bool {
    answer.setting == Setting::Team && answer.channel != Channel::Computer
}

impl Working {
    pub(super) fn of(
        student: StudentId,
        answers: &[GradedAnswer],
        rounds: &Rounds,
        attendance: &BTreeMap<Date, Attended>,
    ) -> Self {
        let left_blank = rounds.left_blank(student, answers, attendance) as u32;
        let mut working = Self { left_blank, ..Self::default() };
        answers.iter().for_each(|answer| working.count(answer));
        working
    }

    fn count(&mut self, answer: &GradedAnswer) {
        if answer.verdict == Verdict::Void {
            self.void += 1;
            return;
        }
        // Running out of time is slow, and not unwilling.
        match (answer.ending, answer.verdict) {
            (Ending::GaveUp, Verdict::Wrong) => self.given_up += 1,
            _ => self.tried += 1,
        }
        if answer.is_written {
            self.written += 1;
            return;
        }
        let one = Share { right: (answer.verdict == Verdict::Right).into(), of: 1 };
        let part = match (answer.occasion, answer.setting) {
            (Occasion::Paper, _) => &mut self.paper,
            (_, Setting::Team) => &mut self.team,
            _ => &mut self.individual,
        };
        *part = Share::of_all([*part, one]);
        if answer.level == Level::Hard {
            self.hard = Share::of_all([self.hard, one]);
        }
    }

    pub(crate) fn results(&self) -> Share {
        Share::of_all([self.individual, self.team, self.paper])
    }

    /// The questions that were tried, of those that were theirs to answer.
    pub(crate) fn participation(&self) -> Share {
        Share { right: self.tried, of: self.tried + self.given_up + self.left_blank }
    }

    /// Nothing, on too few answers.
    pub(super) fn reckon(&self, rules: &Rules) -> Option<Reckoning> {
        let results = Some(self.results()).filter(|it| it.of >= rules.least_answers)?.percent()?;
        let participation = self.participation().percent()?;
        let total = results * rules.results_weight() + participation * rules.participation;
        Some(Reckoning { results, participation, total, grade: rules.grade(total) })
    }
}

impl Reckoning {
    /// `80% × 73 + 20% × 95 = 77.4`
    pub(crate) fn sum(&self, rules: &Rules, language: Language) -> String {
        let Self { results, participation, total, .. } = *self;
        let (first, second) = (rules.results_weight(), rules.participation);
        format!(
            "{first}% × {results} + {second}% × {participation} = {}",
            hundredths(total, language)
        )
    }
}
