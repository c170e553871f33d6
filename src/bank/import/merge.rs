//! Adds imported questions to a bank that exists, without doubling any.

use std::collections::{HashMap, HashSet};

use super::gather::{Ids, Skills};
use super::{Entry, Import};
use crate::bank::{Bank, Library, Question};
use crate::locale::Language;

/// How many questions met each fate.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Merged {
    pub(crate) added: usize,
    /// Exported from this bank, and edited in the file.
    pub(crate) replaced: usize,
    pub(crate) already_there: usize,
}

impl Import {
    /// Empty but for its skills, under an id that the library lacks.
    pub(crate) fn new_bank(&self, title: &str, library: &Library, language: Language) -> Bank {
        let mut bank = self.header.clone();
        if bank.title.get(language) != title {
            (bank.id, bank.title) = (library.fresh_bank_id(title), title.into());
        }
        if library.bank(&bank.id).is_some() {
            bank.id = library.fresh_bank_id(title);
        }
        bank
    }

    pub(crate) fn merge<'a>(
        &self,
        entries: impl Iterator<Item = &'a Entry>,
        bank: &mut Bank,
        language: Language,
    ) -> Merged {
        let (mut merged, mut skills, mut ids) =
            (Merged::default(), Skills::of(bank), Ids::default());
        let mut by_id = HashMap::new();
        let mut by_prompt: HashMap<String, Vec<usize>> = HashMap::new();
        for (at, question) in bank.questions.iter().enumerate() {
            by_id.insert(ids.claim(&question.id), at);
            by_prompt.entry(question.prompt.get(language).to_owned()).or_default().push(at);
        }
        let is_new = bank.questions.is_empty();
        for entry in entries {
            let mut question = entry.question.clone();
            // Only the very question that was exported is replaced, so no later edit is lost.
            let is_original = |at: &&usize| entry.original.as_ref() == Some(&bank.questions[**at]);
            let former = by_id.get(&question.id).filter(is_original);
            let mut namesakes = by_prompt.get(question.prompt.get(language)).into_iter().flatten();
            if former.is_none() && namesakes.any(|at| holds_all_of(&bank.questions[*at], &question))
            {
                merged.already_there += 1;
                continue;
            }
            let name =
                self.header.skill(&question.skill).map_or("", |skill| skill.name.get(language));
            question.skill = skills.id(bank, name, &question.skill);
            match former.map(|at| &mut bank.questions[*at]) {
                Some(former) if *former == question => merged.already_there += 1,
                Some(former) => {
                    *former = question;
                    merged.replaced += 1;
                }
                None => {
                    question.id = ids.claim(&question.id);
                    bank.questions.push(question);
                    merged.added += 1;
                }
            }
        }
        let used: HashSet<_> = bank.questions.iter().map(|question| &question.skill).collect();
        // A new bank has the skills of the questions that were left unticked too.
        bank.skills.retain(|skill| !is_new || used.contains(&skill.id));
        merged
    }
}

/// The bank's own may have gained a solution, a figure or answers since it was imported.
fn holds_all_of(own: &Question, imported: &Question) -> bool {
    (&own.answer, &own.parameters, &own.tolerance, &own.unit)
        == (&imported.answer, &imported.parameters, &imported.tolerance, &imported.unit)
        && (imported.figure.is_none() || own.figure == imported.figure)
        && (imported.solution.is_empty() || own.solution == imported.solution)
        && imported.accepted.iter().all(|key| own.accepted.contains(key))
}
