//! What a lesson came to, for the whole class to see. It names a student only to praise them.

use std::cmp::Reverse;

use super::Lesson;
use crate::bank::{Origin, Posed};
use crate::gate::Member;
use crate::records::{
    LoggedAnswer, Occasion, Records, Result, Setting, Tally, Verdict, plain_letters,
};

const MOST_MISSED: usize = 3;

pub(crate) struct Review {
    pub(crate) total: Tally,
    pub(crate) rebounds_won: usize,
    /// Each skill, or each topic without skills, with the most right answers first.
    pub(crate) skills: Vec<(Origin, Tally)>,
    /// With how often each was missed, the most first.
    pub(crate) missed: Vec<(Posed, u32)>,
    /// Who got right what they had missed the time before, by name.
    pub(crate) improved: Vec<String>,
}

impl Lesson {
    pub(crate) fn review(&self, records: &Records) -> Result<Review> {
        let mut answers = records.lesson_answers(self.id)?;
        answers.retain(|logged| logged.verdict() != Verdict::Void);
        let is_rebound_won = |logged: &&LoggedAnswer| {
            logged.answer.occasion == Occasion::Rebound && logged.verdict() == Verdict::Right
        };
        let mut improved = Vec::new();
        for member in self.game.members() {
            if has_improved(member, &answers, self.game.setting(), records)? {
                improved.push(member.name.clone());
            }
        }
        improved.sort_by_cached_key(|name| plain_letters(name));
        improved.dedup();
        Ok(Review {
            total: answers.iter().map(tally).sum(),
            rebounds_won: answers.iter().filter(is_rebound_won).count(),
            skills: skills(&answers),
            missed: most_missed(&answers),
            improved,
        })
    }
}

fn tally(logged: &LoggedAnswer) -> Tally {
    Tally::one(logged.verdict(), None)
}

fn same_skill(one: &Origin, other: &Origin) -> bool {
    (&one.topic, &one.skill) == (&other.topic, &other.skill)
}

fn skills(answers: &[LoggedAnswer]) -> Vec<(Origin, Tally)> {
    let mut skills: Vec<(Origin, Tally)> = Vec::new();
    for logged in answers {
        let origin = &logged.answer.asked.origin;
        match skills.iter_mut().find(|(known, _)| same_skill(known, origin)) {
            Some((_, sum)) => *sum += tally(logged),
            None => skills.push((origin.clone(), tally(logged))),
        }
    }
    skills.sort_by_key(|(_, tally)| Reverse(tally.right));
    skills
}

fn most_missed(answers: &[LoggedAnswer]) -> Vec<(Posed, u32)> {
    let wrong = answers.iter().filter(|logged| logged.verdict() == Verdict::Wrong);
    let mut missed: Vec<(Posed, u32)> = Vec::new();
    for posed in wrong.filter_map(|logged| logged.answer.asked.posed.as_ref()) {
        let is_same = |known: &Posed| match posed.origin.question.is_empty() {
            true => known.prompt == posed.prompt,
            false => known.origin == posed.origin,
        };
        match missed.iter_mut().find(|(known, _)| is_same(known)) {
            Some((_, times)) => *times += 1,
            None => missed.push((posed.clone(), 1)),
        }
    }
    missed.sort_by_key(|&(_, times)| Reverse(times));
    missed.truncate(MOST_MISSED);
    missed
}

fn has_improved(
    member: &Member,
    answers: &[LoggedAnswer],
    setting: Setting,
    records: &Records,
) -> Result<bool> {
    let own = answers.iter().filter(|logged| logged.answer.student == member.id);
    let today: Vec<_> = own.map(|it| (it.answer.asked.origin.clone(), it.verdict())).collect();
    let count = today.len();
    let record = match setting {
        Setting::Practice => today,
        Setting::Individual | Setting::Team => records.skill_records(member.id)?,
    };
    Ok((record.len().saturating_sub(count)..record.len()).any(|at| {
        let (origin, verdict) = &record[at];
        let before = record[..at].iter().rfind(|(earlier, _)| same_skill(earlier, origin));
        *verdict == Verdict::Right && before.is_some_and(|(_, then)| *then == Verdict::Wrong)
    }))
}
