//! What kind of question would suit a student next.

use super::{Bank, Level, Origin, Question};

const RIGHT_TO_RISE: usize = 2;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Wish {
    pub(crate) level: Option<Level>,
    /// Skills to bring back, the most pressing first.
    pub(crate) missed: Vec<Origin>,
}

impl Wish {
    /// Older answers say little about today.
    pub(crate) const RECENT: usize = 40;

    /// From a student's answers, the oldest first, each with whether it was right.
    pub(crate) fn from_record(record: &[(Origin, bool)]) -> Self {
        let (mut level, mut streak) = (Level::Easy, 0);
        let mut missed: Vec<&Origin> = Vec::new();
        let mut just_came_back = false;
        let recent = &record[record.len().saturating_sub(Self::RECENT)..];
        for (origin, right) in recent {
            (level, streak) = match right {
                true if streak + 1 == RIGHT_TO_RISE => (level.harder(), 0),
                true => (level, streak + 1),
                false => (level.easier(), 0),
            };
            let same =
                |earlier: &&Origin| earlier.trains(&origin.bank, &origin.skill, &origin.question);
            just_came_back = missed.iter().any(same);
            missed.retain(|earlier| !same(earlier));
            missed.extend((!right).then_some(origin));
        }
        // Nobody meets only what they have got wrong, or the same thing again at once.
        if just_came_back {
            missed.clear();
        } else if recent.last().is_some_and(|(_, right)| !right) {
            missed.pop();
        }
        Self { level: Some(level), missed: missed.into_iter().cloned().collect() }
    }

    /// A team gets the middle one of its students' levels. A skill comes back if half of those
    /// who have met it need it again, or in a large team nothing new would ever be asked.
    pub(crate) fn of_team(records: &[Vec<(Origin, bool)>]) -> Self {
        let wishes: Vec<Self> = records.iter().map(|record| Self::from_record(record)).collect();
        let mut levels: Vec<Level> = wishes.iter().filter_map(|wish| wish.level).collect();
        levels.sort_unstable();
        let mut weighed: Vec<&Origin> = Vec::new();
        let mut missed = Vec::new();
        for skill in wishes.iter().flat_map(|wish| &wish.missed) {
            let same = |own: &Origin| own.trains(&skill.bank, &skill.skill, &skill.question);
            if weighed.iter().any(|own| same(own)) {
                continue;
            }
            weighed.push(skill);
            let met = records.iter().filter(|record| record.iter().any(|(own, _)| same(own)));
            let need = wishes.iter().filter(|wish| wish.missed.iter().any(same));
            missed.extend((2 * need.count() >= met.count()).then(|| skill.clone()));
        }
        Self { level: levels.get(levels.len() / 2).copied(), missed }
    }

    /// The lower, the more pressing.
    pub(super) fn rank_among_missed(&self, bank: &Bank, question: &Question) -> usize {
        let trained = |missed: &Origin| missed.trains(&bank.id, &question.skill, &question.id);
        self.missed.iter().position(trained).unwrap_or(usize::MAX)
    }

    /// The lower, the better. Of two levels equally far, the easier is nearer.
    pub(super) fn distance_to(&self, level: Level) -> u8 {
        let distance = |wished| 2 * (level as u8).abs_diff(wished as u8) + u8::from(level > wished);
        self.level.map_or(0, distance)
    }
}

impl Origin {
    /// A question without a skill is a skill of its own.
    fn trains(&self, bank: &str, skill: &str, question: &str) -> bool {
        self.bank == bank && self.skill == skill && (!skill.is_empty() || self.question == question)
    }
}
