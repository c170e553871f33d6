//! The banks, and the skills within them, that a teacher has ticked.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Bank, Library, Origin, Question, SkillId};

/// By the bank's id. By default nothing is ticked.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Selection(BTreeMap<String, Ticked>);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
enum Ticked {
    /// Questions that are added later too.
    All,
    /// Never empty. The empty id stands for the questions without a skill.
    Skills(BTreeSet<String>),
}

/// One question of one bank, by their ids.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct QuestionRef {
    pub(crate) bank: String,
    pub(crate) question: String,
}

impl QuestionRef {
    pub(crate) fn find<'a>(&self, library: &'a Library) -> Option<(&'a Bank, &'a Question)> {
        let bank = library.bank(&self.bank)?;
        Some((bank, bank.questions.iter().find(|question| question.id == self.question)?))
    }
}

impl From<&Origin> for QuestionRef {
    fn from(origin: &Origin) -> Self {
        Self { bank: origin.bank.clone(), question: origin.question.clone() }
    }
}

impl Selection {
    #[cfg(test)]
    pub(crate) fn of_topics(library: &Library, topics: &[String]) -> Self {
        let banks = library.banks().filter(|bank| topics.iter().any(|it| it == bank.topic()));
        Self(banks.map(|bank| (bank.id.clone(), Ticked::All)).collect())
    }

    /// It reads no bank.
    pub(crate) fn of_bank(id: &str) -> Self {
        Self([(id.to_owned(), Ticked::All)].into())
    }

    /// With the teacher's own questions that are filed under them. The empty skill stands for all
    /// of its topic.
    pub(crate) fn of_skills(library: &Library, skills: &[SkillId]) -> Self {
        let mut selection = Self::default();
        for bank in library.banks() {
            let is_wanted = |question: &&Question| {
                let own = bank.skill_of(question);
                let covers = |it: &SkillId| it.skill.is_empty() || it.skill == own.skill;
                skills.iter().any(|it| it.topic == own.topic && covers(it))
            };
            let ticked: BTreeSet<_> =
                bank.questions.iter().filter(is_wanted).map(|it| &it.skill).collect();
            ticked.into_iter().for_each(|skill| selection.set_skill(bank, skill, true));
        }
        selection
    }

    pub(crate) fn has(&self, bank: &str, skill: &str) -> bool {
        self.0.get(bank).is_some_and(|ticked| match ticked {
            Ticked::All => true,
            Ticked::Skills(skills) => skills.contains(skill),
        })
    }

    /// Whether it is ticked, whole or in part.
    pub(crate) fn has_bank(&self, bank: &str) -> bool {
        self.0.contains_key(bank)
    }

    pub(crate) fn set_bank(&mut self, bank: &Bank, on: bool) {
        if on {
            self.0.insert(bank.id.clone(), Ticked::All);
        } else {
            self.0.remove(&bank.id);
        }
    }

    pub(crate) fn set_skill(&mut self, bank: &Bank, skill: &str, on: bool) {
        let listed = bank.skills.iter().map(|skill| skill.id.as_str());
        let all: BTreeSet<_> = listed.chain(bank.questions.iter().map(|it| &*it.skill)).collect();
        let wanted = |id: &&&str| if **id == skill { on } else { self.has(&bank.id, id) };
        let skills: BTreeSet<_> = all.iter().filter(wanted).map(|id| (*id).to_owned()).collect();
        if skills.is_empty() || skills.len() == all.len() {
            self.set_bank(bank, !skills.is_empty());
        } else {
            self.0.insert(bank.id.clone(), Ticked::Skills(skills));
        }
    }

    pub(crate) fn questions<'a>(&self, library: &'a Library) -> Vec<(&'a Bank, &'a Question)> {
        let banks = self.0.keys().filter_map(|id| library.bank(id));
        let all = banks.flat_map(|bank| bank.questions.iter().map(move |it| (bank, it)));
        all.filter(|(bank, question)| self.has(&bank.id, &question.skill)).collect()
    }
}
