//! Draws the questions that go on paper.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::PrintFault;
use crate::bank::{Dealer, Level, Library, Origin, Posed, QuestionRef, Selection, Wish};
use crate::locale::Language;

/// So many repeats in a row show that there is nothing new.
const PATIENCE: usize = 16;

pub(crate) struct Pool<'a> {
    pub(super) library: &'a Library,
    selection: &'a Selection,
    pub(crate) language: Language,
    dealer: Dealer,
    chance: ChaCha8Rng,
    used: HashSet<String>,
}

impl<'a> Pool<'a> {
    pub(crate) fn new(
        library: &'a Library,
        selection: &'a Selection,
        language: Language,
        seed: u64,
    ) -> Self {
        let (dealer, chance) = (Dealer::new(seed), ChaCha8Rng::seed_from_u64(seed));
        Self { library, selection, language, dealer, chance, used: HashSet::new() }
    }

    /// The ids of the topics that it draws on.
    pub(crate) fn topics(&self) -> Vec<&'a str> {
        let questions = self.selection.questions(self.library);
        let mut topics: Vec<_> = questions.iter().map(|(bank, _)| bank.topic()).collect();
        topics.sort_unstable();
        topics.dedup();
        topics
    }

    /// No two are alike, so a small pool gives fewer than `count`.
    pub(super) fn deal(&mut self, count: usize) -> Result<Vec<Posed>, PrintFault> {
        let fresh = std::iter::from_fn(|| self.fresh(self.selection, None));
        let dealt: Vec<_> = fresh.take(count).collect();
        if dealt.is_empty() { Err(PrintFault::NoQuestions) } else { Ok(dealt) }
    }

    /// A few questions on as many skills as there are, the easier ones first.
    pub(crate) fn spread(&mut self, count: usize) -> Result<Vec<Posed>, PrintFault> {
        let mut dealt = self.deal(8 * count)?;
        dealt.sort_by_key(|posed| posed.origin.level == Level::Hard);
        let mut skills = HashSet::new();
        let is_new = |Posed { origin, .. }: &Posed| {
            skills.insert((origin.bank.clone(), origin.skill.clone()))
        };
        let (firsts, others): (Vec<_>, Vec<_>) = dealt.into_iter().partition(is_new);
        let mut chosen: Vec<_> = firsts.into_iter().chain(others).take(count).collect();
        chosen.sort_by_key(|posed| posed.origin.level as u8);
        self.used = chosen.iter().map(likeness).collect();
        Ok(chosen)
    }

    /// `models`, and then further sets like it, so that all who get one are asked the same things.
    pub(crate) fn versions(&mut self, models: Vec<Posed>, count: usize) -> Vec<Vec<Posed>> {
        let mut versions = vec![models.clone()];
        while versions.len() < count {
            let mut version: Vec<Posed> = Vec::new();
            for model in &models {
                let fresh = self.renumbered(&model.origin).or_else(|| self.akin(&model.origin));
                version.push(fresh.unwrap_or_else(|| reused(&versions, version.len())));
            }
            versions.push(version);
        }
        versions
    }

    /// The same question with numbers that nobody has yet.
    fn renumbered(&mut self, origin: &Origin) -> Option<Posed> {
        let bank = self.library.bank(&origin.bank)?;
        let question = bank.questions.iter().find(|question| question.id == origin.question)?;
        let tries = (0..PATIENCE).map(|_| bank.pose(question, self.chance.random(), self.language));
        tries.flatten().find(|posed| self.used.insert(likeness(posed)))
    }

    /// Another of its skill and level, for a question that has run out of numbers.
    fn akin(&mut self, origin: &Origin) -> Option<Posed> {
        let (bank, question) = QuestionRef::from(origin).find(self.library)?;
        let mut skill = Selection::default();
        skill.set_skill(bank, &question.skill, true);
        self.fresh(&skill, Some(origin.level))
    }

    fn fresh(&mut self, selection: &Selection, level: Option<Level>) -> Option<Posed> {
        let wish = Wish { level, ..Wish::default() };
        let deal = |_| self.dealer.deal(self.library, selection, &wish, self.language);
        (0..PATIENCE).map_while(deal).find(|posed| self.used.insert(likeness(posed)))
    }
}

/// What stood at this place longest ago. Places share no question, so no set has one twice.
fn reused(versions: &[Vec<Posed>], place: usize) -> Posed {
    let earlier = versions.iter().map(|version| &version[place]);
    let last_use = |posed: &&Posed| earlier.clone().rposition(|other| other == *posed);
    earlier.clone().min_by_key(last_use).unwrap_or(&versions[0][place]).clone()
}

/// Equal for two questions that a student would take for the same, however choices are shuffled.
fn likeness(posed: &Posed) -> String {
    let right = posed.choices().iter().filter(|choice| choice.right).map(|choice| &choice.text);
    let answer = right.min().cloned().unwrap_or_else(|| posed.right_answer());
    format!("{}\n{answer}", posed.prompt)
}
