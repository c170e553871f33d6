//! What the estimate says of some students: by topic and skill, and what they need next.

use std::collections::BTreeSet;

use super::{Grasp, Stage};
use crate::bank::SkillId;
use crate::school::StudentId;

/// How many skills make the next lesson.
const NEXT_SKILLS: usize = 3;

/// The skills that the students have met, the weakest first.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Survey(Vec<SkillSurvey>);

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct SkillSurvey {
    pub(crate) id: SkillId,
    pub(crate) whole: Grasp,
    /// Those who have met it, the weakest first.
    pub(crate) students: Vec<(StudentId, Grasp)>,
}

impl SkillSurvey {
    pub(super) fn new(id: SkillId, mut students: Vec<(StudentId, Grasp)>) -> Self {
        students.sort_by_key(|(_, grasp)| grasp.need());
        Self { id, whole: Grasp::together(students.iter().map(|(_, grasp)| *grasp)), students }
    }
}

impl Survey {
    pub(super) fn new(mut skills: Vec<SkillSurvey>) -> Self {
        skills.sort_by(|a, b| a.whole.need().cmp(&b.whole.need()).then(a.id.cmp(&b.id)));
        Self(skills)
    }

    pub(crate) fn skills(&self) -> &[SkillSurvey] {
        &self.0
    }

    pub(crate) fn whole(&self) -> Grasp {
        Grasp::together(self.0.iter().map(|skill| skill.whole))
    }

    pub(crate) fn of_student(&self, student: StudentId) -> Self {
        let own = |skill: &SkillSurvey| {
            let own = skill.students.iter().find(|(id, _)| *id == student)?;
            Some(SkillSurvey::new(skill.id.clone(), vec![*own]))
        };
        Self::new(self.0.iter().filter_map(own).collect())
    }

    pub(crate) fn skills_of<'a>(
        &'a self,
        topic: &'a str,
    ) -> impl Iterator<Item = &'a SkillSurvey> + Clone {
        self.0.iter().filter(move |skill| skill.id.topic == topic)
    }

    /// The weakest first.
    pub(crate) fn topics(&self) -> Vec<(&str, Grasp)> {
        let topics: BTreeSet<&str> = self.0.iter().map(|skill| &*skill.id.topic).collect();
        let whole = |topic| (topic, Grasp::together(self.skills_of(topic).map(|it| it.whole)));
        let mut topics: Vec<_> = topics.into_iter().map(whole).collect();
        topics.sort_by_key(|(_, grasp)| grasp.need());
        topics
    }

    /// The weakest first. A question that was in no topic cannot be taught again.
    pub(crate) fn needing_work(&self) -> impl Iterator<Item = &SkillSurvey> {
        self.0.iter().filter(|skill| skill.whole.needs_work() && !skill.id.topic.is_empty())
    }

    /// Those that most need another lesson.
    pub(crate) fn next_skills(&self) -> Vec<SkillId> {
        self.needing_work().take(NEXT_SKILLS).map(|skill| skill.id.clone()).collect()
    }

    /// Weak in a skill, or in all of them together.
    pub(crate) fn needs_help(&self) -> bool {
        let mut grasps = self.0.iter().map(|skill| skill.whole).chain([self.whole()]);
        grasps.any(|grasp| grasp.stage == Stage::Weak)
    }
}
