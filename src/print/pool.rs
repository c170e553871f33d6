//! Draws the questions that go on paper.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::PrintFault;
use crate::bank::{Dealer, Level, Library, Origin, Posed, QuestionRef, Selection, SkillId, Wish};
use crate::locale::Language;

/// So many repeats in a row show that there is nothing new.
const PATIENCE: usize = 16;

pub(crate) struct Pool<'a> {
    pub(crate) library: &'a Library,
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

    /// The easier ones first.
    pub(crate) fn rising(&mut self, count: usize) -> Result<Vec<Posed>, PrintFault> {
        let mut dealt = self.deal(count)?;
        dealt.sort_by_key(|posed| posed.origin.level as u8);
        Ok(dealt)
    }

    /// `choose` takes a few of `offered` questions, which come with a new skill each for as long
    /// as there is one, and the hard ones late. They are given back with the easier ones first.
    pub(super) fn spread(
        &mut self,
        offered: usize,
        choose: impl FnOnce(Vec<Posed>) -> Vec<Posed>,
    ) -> Result<Vec<Posed>, PrintFault> {
        let mut dealt = self.deal(offered)?;
        dealt.sort_by_key(|posed| posed.origin.level == Level::Hard);
        let mut skills = HashSet::new();
        let is_new = |Posed { origin, .. }: &Posed| {
            skills.insert((origin.bank.clone(), origin.skill.clone()))
        };
        let (firsts, others): (Vec<_>, Vec<_>) = dealt.into_iter().partition(is_new);
        let mut chosen = choose([firsts, others].concat());
        chosen.sort_by_key(|posed| posed.origin.level as u8);
        self.used = chosen.iter().map(likeness).collect();
        Ok(chosen)
    }

    /// With numbers that it has not yet had, if it has any.
    pub(crate) fn pick(&mut self, wanted: &QuestionRef) -> Result<Posed, PrintFault> {
        let unknown =
            || PrintFault::UnknownQuestion(format!("{}/{}", wanted.bank, wanted.question));
        let (bank, question) = wanted.find(self.library).ok_or_else(unknown)?;
        let posed =
            bank.pose(question, self.chance.random(), self.language).map_err(|_| unknown())?;
        Ok(if self.used.insert(likeness(&posed)) { posed } else { self.own_version(&posed) })
    }

    /// The same question and never another, with numbers that nobody has while there are any.
    pub(crate) fn own_version(&mut self, model: &Posed) -> Posed {
        self.renumbered(&model.origin).unwrap_or_else(|| {
            let found = QuestionRef::from(&model.origin).find(self.library);
            let posed = found.map(|(bank, it)| bank.pose(it, self.chance.random(), self.language));
            posed.and_then(Result::ok).unwrap_or_else(|| model.clone())
        })
    }

    /// Whether it draws on this skill.
    pub(crate) fn covers(&self, skill: &SkillId) -> bool {
        let questions = Selection::of_skills(self.library, std::slice::from_ref(skill));
        let questions = questions.questions(self.library);
        questions.iter().any(|(bank, question)| self.selection.has(&bank.id, &question.skill))
    }

    /// Up to `count` questions on one skill, from easy to medium, and one more with a solution to
    /// learn from, if there is one.
    pub(crate) fn drill(&mut self, skill: &SkillId, count: usize) -> (Option<Posed>, Vec<Posed>) {
        let selection = Selection::of_skills(self.library, std::slice::from_ref(skill));
        // Another student may have the same, where a skill has few questions.
        self.used.clear();
        let level = |place| if 2 * place < count { Level::Easy } else { Level::Medium };
        let questions = (0..count).map_while(|place| self.fresh(&selection, Some(level(place))));
        let mut questions: Vec<_> = questions.collect();
        questions.sort_by_key(|posed| posed.origin.level as u8);
        let like_first = questions.first().and_then(|first| self.renumbered(&first.origin));
        let example = like_first.or_else(|| self.fresh(&selection, Some(Level::Easy)));
        (example.filter(|posed| !posed.solution.trim().is_empty()), questions)
    }

    /// `models`, and then further sets like it, so that all who get one are asked the same things.
    pub(crate) fn versions(&mut self, models: Vec<Posed>, count: usize) -> Vec<Vec<Posed>> {
        let mut versions = vec![models.clone()];
        while versions.len() < count {
            let mut version: Vec<Posed> = Vec::new();
            for model in &models {
                let akin =
                    |pool: &mut Self| pool.akin(&model.origin).filter(|it| fits_in(it, model));
                let fresh = self.renumbered(&model.origin).or_else(|| akin(self));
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

/// Whether it takes about the room of `model` or less, so that it can stand in its place.
fn fits_in(posed: &Posed, model: &Posed) -> bool {
    const A_LINE: usize = 100;
    posed.prompt.len() <= model.prompt.len() + model.prompt.len() / 4 + A_LINE
        && (posed.figure.is_none() || model.figure.is_some())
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
