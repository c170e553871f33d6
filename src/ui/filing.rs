//! Chooses the built-in topic and skill that a teacher's questions count for.

use eframe::egui::Ui;

use super::widgets;
use crate::bank::{Library, SkillId};
use crate::locale::{Language, tr};

/// Says whether it changed.
pub(crate) fn picker(ui: &mut Ui, under: &mut Option<SkillId>, language: Language) -> bool {
    let (library, before) = (Library::built_in(), under.clone());
    widgets::labelled(ui, &tr!(language, "filing-topic"), |ui, name| {
        let mut topic = under.as_ref().map(|it| it.topic.clone());
        let topics = library.banks().map(|it| (Some(it.id.clone()), it.title.get(language).into()));
        let topics = [(None, tr!(language, "filing-none"))].into_iter().chain(topics);
        if widgets::dropdown(ui, name, &mut topic, topics) {
            *under = topic.map(|topic| SkillId { topic, skill: String::new() });
        }
        let Some(SkillId { topic, skill }) = under else { return };
        let skills = library.bank(topic).into_iter().flat_map(|bank| &bank.skills);
        let skills = skills.map(|it| (it.id.clone(), it.name.get(language).to_owned()));
        let skills =
            [(String::new(), tr!(language, "filing-whole-topic"))].into_iter().chain(skills);
        widgets::dropdown(ui, &tr!(language, "filing-skill"), skill, skills);
    });
    *under != before
}
