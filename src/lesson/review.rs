//! What a lesson came to, for the whole class to see. It names a student only to praise them.

use std::cmp::Reverse;

use crate::bank::{Origin, Posed};
use crate::gate::Member;
use crate::school::{
    Answer, Asked, Channel, Occasion, RoundNote, Share, Source, Verdict, plain_letters,
};

const MOST_MISSED: usize = 3;

/// A student's answers up to now, the oldest first. Practice has none but today's.
type Record = Option<Vec<(Origin, Verdict)>>;

pub(crate) struct Review {
    pub(crate) total: Share,
    pub(crate) rebounds_won: usize,
    /// Each skill, or each topic without skills, with the most right answers first.
    pub(crate) skills: Vec<(Origin, Share)>,
    /// With how often each was missed, the most first.
    pub(crate) missed: Vec<(Posed, u32)>,
    /// Who got right what they had missed the time before, by name.
    pub(crate) improved: Vec<String>,
}

impl Review {
    /// Each answer has the verdict that stands. A show of hands holds the drawn answers to it.
    pub(crate) fn of(
        answers: &[Answer],
        notes: &[RoundNote],
        students: &[(&Member, Record)],
    ) -> Self {
        let answers: Vec<&Answer> =
            answers.iter().filter(|it| it.verdict != Verdict::Void).collect();
        let counted: Vec<_> =
            notes.iter().filter_map(|it| Some((&it.asked, Share::of_all(it.counts?)))).collect();
        let uncounted =
            answers.iter().filter(|it| counted.iter().all(|(asked, _)| **asked != it.asked));
        let share =
            |answer: &Answer| Share { right: (answer.verdict == Verdict::Right).into(), of: 1 };
        let shares: Vec<_> =
            uncounted.map(|it| (&it.asked, share(it))).chain(counted.iter().copied()).collect();
        // A student's key may be unchecked, and the closing screen would teach it.
        let is_written = |asked: &Asked| {
            answers.iter().any(|it| matches!(it.source, Source::Written(_)) && it.asked == *asked)
        };
        let improved =
            students.iter().filter(|(member, record)| has_improved(member, record, &answers));
        let mut improved: Vec<String> = improved.map(|(member, _)| member.name.clone()).collect();
        improved.sort_by_cached_key(|name| plain_letters(name));
        improved.dedup();
        let is_rebound_won =
            |it: &&&Answer| (it.occasion, it.verdict) == (Occasion::Rebound, Verdict::Right);
        Self {
            total: Share::of_all(shares.iter().map(|(_, share)| *share)),
            rebounds_won: answers.iter().filter(is_rebound_won).count(),
            skills: skills(&shares),
            missed: most_missed(shares.iter().filter(|(asked, _)| !is_written(asked))),
            improved,
        }
    }
}

fn same_skill(one: &Origin, other: &Origin) -> bool {
    (&one.topic, &one.skill) == (&other.topic, &other.skill)
}

fn skills(shares: &[(&Asked, Share)]) -> Vec<(Origin, Share)> {
    let mut skills: Vec<(Origin, Share)> = Vec::new();
    for &(asked, share) in shares {
        match skills.iter_mut().find(|(known, _)| same_skill(known, &asked.origin)) {
            Some((_, sum)) => *sum = Share::of_all([*sum, share]),
            None => skills.push((asked.origin.clone(), share)),
        }
    }
    skills.sort_by_key(|(_, share)| Reverse(share.right));
    skills
}

fn most_missed<'a>(shares: impl Iterator<Item = &'a (&'a Asked, Share)>) -> Vec<(Posed, u32)> {
    let mut missed: Vec<(Posed, u32)> = Vec::new();
    for (asked, share) in shares.filter(|(_, share)| share.right < share.of) {
        let Some(posed) = &asked.posed else { continue };
        match missed.iter_mut().find(|(known, _)| known.origin == posed.origin) {
            Some((_, times)) => *times += share.of - share.right,
            None => missed.push((posed.clone(), share.of - share.right)),
        }
    }
    missed.sort_by_key(|&(_, times)| Reverse(times));
    missed.truncate(MOST_MISSED);
    missed
}

fn has_improved(member: &Member, record: &Record, answers: &[&Answer]) -> bool {
    let own: Vec<_> = answers.iter().filter(|answer| answer.student == member.id).collect();
    let today: Vec<_> = own.iter().map(|it| (it.asked.origin.clone(), it.verdict)).collect();
    let record = record.as_ref().unwrap_or(&today);
    let first_of_today = record.len().saturating_sub(today.len());
    // The praise would tell the class who had handed in a wrong answer (E3).
    let was_handed_in = |at: usize| {
        let answer = at.checked_sub(first_of_today).and_then(|at| own.get(at));
        answer.is_some_and(|it| it.delivery.channel != Channel::Computer)
    };
    (first_of_today..record.len()).any(|at| {
        let (origin, verdict) = &record[at];
        let before = record[..at].iter().rposition(|(earlier, _)| same_skill(earlier, origin));
        *verdict == Verdict::Right
            && before.is_some_and(|at| record[at].1 == Verdict::Wrong && !was_handed_in(at))
    })
}
