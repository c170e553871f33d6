//! The parts of a topic, and how a teacher's own are filed under the built-in ones.

use serde::{Deserialize, Serialize};

use super::{Bank, Library, Origin, Question, Wording, fresh_id};
use crate::locale::Language;

/// A part of a topic that a teacher can tick by itself.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Skill {
    pub(crate) id: String,
    pub(crate) name: Wording,
    /// The skill of another bank that answers to its questions count for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) under: Option<SkillId>,
}

/// What an answer counts for. The questions of a topic that have no skill share the empty one.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SkillId {
    pub(crate) topic: String,
    pub(crate) skill: String,
}

impl Skill {
    pub(crate) fn new(id: String, name: &str) -> Self {
        Self { id, name: name.into(), under: None }
    }
}

impl Origin {
    pub(crate) fn skill_id(&self) -> SkillId {
        SkillId { topic: self.topic.clone(), skill: self.skill.clone() }
    }
}

impl Bank {
    pub(crate) fn skill(&self, id: &str) -> Option<&Skill> {
        self.skills.iter().find(|skill| skill.id == id)
    }

    pub(crate) fn skill_of(&self, question: &Question) -> SkillId {
        let under = self.skill(&question.skill).and_then(|skill| skill.under.clone());
        under.unwrap_or_else(|| SkillId {
            topic: self.topic().to_owned(),
            skill: question.skill.clone(),
        })
    }

    pub(crate) fn skill_called(&self, name: &str, language: Language) -> Option<&Skill> {
        let name = name.to_lowercase();
        self.skills.iter().find(|skill| skill.name.get(language).to_lowercase() == name)
    }

    /// The id of the skill of this name, which is added if there is none, and filed as is said.
    pub(crate) fn file_skill(
        &mut self,
        name: &str,
        under: Option<&SkillId>,
        language: Language,
    ) -> String {
        let Some(name) = Some(name.to_owned())
            .filter(|name| !name.is_empty())
            .or_else(|| Some(Library::built_in().skill_name(under?, language)))
        else {
            return String::new();
        };
        let id = self.skill_called(&name, language).map(|skill| skill.id.clone());
        let id = id.unwrap_or_else(|| {
            let id = fresh_id(&name, |id| self.skill(id).is_some());
            self.skills.push(Skill::new(id.clone(), &name));
            id
        });
        for skill in self.skills.iter_mut().filter(|skill| skill.id == id) {
            skill.under = under.cloned();
        }
        id
    }

    /// Files the questions from this place on, with the skills that they have.
    pub(crate) fn file_from(&mut self, first: usize, under: &SkillId, language: Language) {
        let mut filed = std::collections::HashMap::new();
        for place in first..self.questions.len() {
            let own = self.questions[place].skill.clone();
            let skill = filed.entry(own).or_insert_with_key(|own| {
                let name = self.skill(own).map_or("", |it| it.name.get(language)).to_owned();
                self.file_skill(&name, Some(under), language)
            });
            self.questions[place].skill.clone_from(skill);
        }
    }
}

impl Library {
    /// For the questions without a skill, the name of their topic.
    pub(crate) fn skill_name(
        &self,
        SkillId { topic, skill }: &SkillId,
        language: Language,
    ) -> String {
        if skill.is_empty() {
            return self.topic_name(topic, language);
        }
        let others = self.own_banks().filter(|bank| bank.topic() == topic);
        let found = self.bank(topic).into_iter().chain(others).find_map(|bank| bank.skill(skill));
        found.map_or(skill.as_str(), |skill| skill.name.get(language)).to_owned()
    }
}
