//! What kind of question would suit a student next.

use std::collections::HashMap;

use super::{Level, Origin, SkillId};

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Wish {
    /// For a skill that has none of its own.
    pub(crate) level: Option<Level>,
    pub(crate) levels: HashMap<SkillId, Level>,
    /// Skills that were just missed, to bring back soon, the most pressing first.
    pub(crate) missed: Vec<Origin>,
    /// Skills that are weak or have faded, to bring back now and then, the weakest first.
    pub(crate) due: Vec<SkillId>,
}

impl Wish {
    /// Older misses are left to the estimate of mastery.
    pub(crate) const RECENT: usize = 40;

    /// From a student's answers, the oldest first, each with whether it was right.
    pub(crate) fn missed_in(record: &[(Origin, bool)]) -> Vec<Origin> {
        let mut missed: Vec<&Origin> = Vec::new();
        let mut just_came_back = false;
        let recent = &record[record.len().saturating_sub(Self::RECENT)..];
        for (origin, right) in recent {
            just_came_back = missed.iter().any(|earlier| earlier.trains(origin));
            missed.retain(|earlier| !earlier.trains(origin));
            missed.extend((!right).then_some(origin));
        }
        // Nobody meets only what they have got wrong, or the same thing again at once.
        if just_came_back {
            missed.clear();
        } else if recent.last().is_some_and(|(_, right)| !right) {
            missed.pop();
        }
        missed.into_iter().cloned().collect()
    }

    /// A skill comes back if half of those who have met it need it again, or in a large team
    /// nothing new would ever be asked.
    pub(crate) fn missed_by_team(records: &[Vec<(Origin, bool)>]) -> Vec<Origin> {
        let each: Vec<_> = records.iter().map(|record| Self::missed_in(record)).collect();
        let mut weighed: Vec<&Origin> = Vec::new();
        let mut missed = Vec::new();
        for skill in each.iter().flatten() {
            let same = |own: &Origin| own.trains(skill);
            if weighed.iter().any(|own| same(own)) {
                continue;
            }
            weighed.push(skill);
            let met = records.iter().filter(|record| record.iter().any(|(own, _)| same(own)));
            let need = each.iter().filter(|missed| missed.iter().any(same));
            missed.extend((2 * need.count() >= met.count()).then(|| skill.clone()));
        }
        missed
    }

    /// The same level for every skill.
    pub(crate) fn at_level(self, level: Option<Level>) -> Self {
        Self { level, levels: HashMap::new(), ..self }
    }

    /// The lower, the more pressing.
    pub(super) fn rank_among_missed(&self, origin: &Origin) -> usize {
        self.missed.iter().position(|missed| missed.trains(origin)).unwrap_or(usize::MAX)
    }

    pub(super) fn rank_among_due(&self, skill: &SkillId) -> usize {
        self.due.iter().position(|due| due == skill).unwrap_or(usize::MAX)
    }

    /// The lower, the better. Of two levels equally far, the easier is nearer.
    pub(super) fn distance_to(&self, skill: &SkillId, level: Level) -> u8 {
        let distance = |wished| 2 * (level as u8).abs_diff(wished as u8) + u8::from(level > wished);
        self.levels.get(skill).copied().or(self.level).map_or(0, distance)
    }
}

impl Origin {
    /// A question without a skill is a skill of its own.
    fn trains(&self, other: &Self) -> bool {
        (&self.topic, &self.skill) == (&other.topic, &other.skill)
            && (!self.skill.is_empty()
                || (&self.bank, &self.question) == (&other.bank, &other.question))
    }
}
