//! Chooses the next question of a lesson.

use std::collections::{BTreeSet, HashMap, HashSet};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{Bank, Figure, Level, Library, Posed, Question, Selection, Template, Wish};
use crate::locale::Language;

/// Many times the questions of the longest lesson.
const MOST_REMEMBERED: usize = 2000;
/// A template is given up after this many draws for each that it has already given.
const DRAWS_PER_DEALT: usize = 12;
/// One question in so many is on the weakest skill that is ticked.
const REVIEW_EVERY: u64 = 4;

/// A lesson's memory of what was dealt.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Dealer {
    seed: u64,
    deals: u64,
    /// The oldest first.
    dealt: Vec<Dealt>,
    /// The questions that have nothing new to give.
    spent: BTreeSet<u32>,
    /// Whether the last question came from one of the teacher's own banks.
    was_own: bool,
}

/// Hashes of the question's id and of what it showed, and the seed that shows that again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Dealt(u32, u32, u32);

#[derive(Clone, Copy)]
struct Candidate<'a> {
    bank: &'a Bank,
    question: &'a Question,
    id: u32,
    is_own: bool,
}

impl Dealer {
    /// It starts easy, and has few hard ones, which take the time of two.
    pub(crate) const MIXED_LEVELS: [Level; 20] = {
        use Level::{Easy as E, Hard as H, Medium as M};
        [E, M, E, M, H, E, M, M, E, M, E, H, M, E, M, E, M, H, E, M]
    };

    pub(crate) fn new(seed: u64) -> Self {
        Self { seed, deals: 0, dealt: Vec::new(), spent: BTreeSet::new(), was_own: false }
    }

    /// For a lesson of mixed levels.
    pub(crate) fn level_in_turn(&self) -> Level {
        Self::MIXED_LEVELS[self.deals as usize % Self::MIXED_LEVELS.len()]
    }

    /// None only if no ticked question can be posed.
    pub(crate) fn deal(
        &mut self,
        library: &Library,
        selection: &Selection,
        wish: &Wish,
        language: Language,
    ) -> Option<Posed> {
        self.deal_among(library, selection.questions(library), wish, language)
    }

    /// With numbers that are new to the lesson, where there are any.
    pub(crate) fn deal_among(
        &mut self,
        library: &Library,
        pool: Vec<(&Bank, &Question)>,
        wish: &Wish,
        language: Language,
    ) -> Option<Posed> {
        let mut chance = ChaCha8Rng::seed_from_u64(self.seed);
        chance.set_stream(self.deals);
        self.deals += 1;
        let pool = pool.into_iter().map(|(bank, question)| {
            let id = hash([bank.id.as_bytes(), question.id.as_bytes()]);
            Candidate { bank, question, id, is_own: !library.has_original(&bank.id) }
        });
        let pool = self.in_order_of_preference(pool.collect(), wish, &mut chance);
        let (candidate, dealt, posed) = self
            .something_new(&pool, &mut chance, language)
            .or_else(|| self.the_oldest(&pool, language))
            .or_else(|| pool.iter().find_map(|it| it.pose(Dealt(it.id, 0, 0), language)))?;
        self.was_own = candidate.is_own;
        self.dealt.retain(|earlier| *earlier != dealt);
        self.dealt.push(dealt);
        if self.dealt.len() > MOST_REMEMBERED {
            self.spent.remove(&self.dealt.remove(0).0);
        }
        Some(posed)
    }

    fn in_order_of_preference<'a>(
        &self,
        mut pool: Vec<Candidate<'a>>,
        wish: &Wish,
        chance: &mut ChaCha8Rng,
    ) -> Vec<Candidate<'a>> {
        let last_turn: HashMap<_, _> = self.dealt.iter().map(|dealt| dealt.0).zip(1..).collect();
        let turn_of = |candidate: &Candidate| last_turn.get(&candidate.id).copied().unwrap_or(0);
        let mut banks = HashMap::<&str, (usize, u32)>::new();
        for candidate in &pool {
            // Drawn once a bank, so that a small bank starts as often as a large one.
            let (turn, _) = banks.entry(&candidate.bank.id).or_insert_with(|| (0, chance.random()));
            *turn = turn_of(candidate).max(*turn);
        }
        pool.sort_by_cached_key(|candidate| {
            let origin = candidate.bank.origin(candidate.question);
            let skill = origin.skill_id();
            (
                wish.rank_among_missed(&origin),
                candidate.is_own == self.was_own,
                self.deals.is_multiple_of(REVIEW_EVERY).then(|| wish.rank_among_due(&skill)),
                wish.distance_to(&skill, origin.level),
                banks[candidate.bank.id.as_str()],
                turn_of(candidate),
                chance.random::<u32>(),
            )
        });
        pool
    }

    fn something_new<'a>(
        &mut self,
        pool: &[Candidate<'a>],
        chance: &mut ChaCha8Rng,
        language: Language,
    ) -> Option<(Candidate<'a>, Dealt, Posed)> {
        let seen: HashSet<_> = self.dealt.iter().map(|dealt| dealt.1).collect();
        for candidate in pool {
            let Candidate { bank, question, id, .. } = *candidate;
            if self.spent.contains(&id) {
                continue;
            }
            let Ok(template) = Template::new(question, bank.origin(question)) else { continue };
            let given = self.dealt.iter().filter(|dealt| dealt.0 == id).count();
            let draws = if question.is_template() { DRAWS_PER_DEALT * (given + 1) } else { 1 };
            // In one language, so that switching to another brings no numbers back.
            let drawn = (0..draws).map_while(|_| {
                let seed: u32 = chance.random();
                let drawn = template.draw(seed.into(), Language::English).ok()?;
                Some(Dealt(id, drawn.posed.fingerprint(), seed))
            });
            let new = { drawn }.find(|dealt| !seen.contains(&dealt.1));
            match new.and_then(|dealt| candidate.pose(dealt, language)) {
                Some(found) => return Some(found),
                // Also one that gave nothing, or its search would hold up every later question.
                None if question.is_template() => self.spent.insert(id),
                None => continue,
            };
        }
        None
    }

    fn the_oldest<'a>(
        &self,
        pool: &[Candidate<'a>],
        language: Language,
    ) -> Option<(Candidate<'a>, Dealt, Posed)> {
        let again = |dealt: &Dealt| {
            let mut candidates = pool.iter().filter(|it| it.id == dealt.0);
            candidates.find_map(|candidate| candidate.pose(*dealt, language))
        };
        self.dealt.iter().find_map(again)
    }
}

impl Candidate<'_> {
    fn pose(self, dealt: Dealt, language: Language) -> Option<(Self, Dealt, Posed)> {
        Some((self, dealt, self.bank.pose(self.question, dealt.2.into(), language).ok()?))
    }
}

impl Posed {
    /// The same for two draws that ask the same, however their choices are shuffled.
    pub(super) fn fingerprint(&self) -> u32 {
        let mut choices: Vec<_> = self.choices().iter().map(|it| it.text.as_bytes()).collect();
        choices.sort_unstable();
        let figure = match &self.figure {
            Some(Figure::Picture { data, .. }) => data.0.to_vec(),
            figure => {
                serde_json::to_vec(&figure.as_ref().map(Figure::unshuffled)).unwrap_or_default()
            }
        };
        hash([self.prompt.as_bytes(), &figure].into_iter().chain(choices))
    }
}

/// Stays the same after an upgrade, as the standard library's hash may not.
fn hash<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> u32 {
    use sha2::{Digest, Sha256};
    let add = |hash: Sha256, part| hash.chain_update(part).chain_update([0]);
    let digest = parts.into_iter().fold(Sha256::new(), add).finalize();
    u32::from_le_bytes([digest[0], digest[1], digest[2], digest[3]])
}
