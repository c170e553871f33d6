//! The simple computer. It tries each choice once, takes right answers for granted, and keeps the
//! best position. Without lapses it is the yardstick of the strong one, so its play must not change.

mod appraisal;
mod search;
mod skirmish;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::duel::{Act, Ask, Choice, Duel, Phase, Pile, Prompt, Sight, Window};
use appraisal::{Outlook, Score, appraise};
use search::{Search, distinct_choices};

/// A move must gain this much to be worth making, so that no card is wasted on nothing.
const WORTHWHILE: Score = 10;
/// It buys no card from a Deck this short, since an empty one loses the duel.
const SHORT_DECK: usize = 5;

#[derive(Debug, Clone, Copy)]
pub(super) struct Lapses {
    /// By how much it may underrate a choice.
    blur: Score,
    /// The chance that it does not think of something that a card could do.
    oversight: f64,
    never_responds: bool,
}

#[derive(Debug, Clone)]
pub(super) struct Simple {
    lapses: Lapses,
    rng: ChaCha8Rng,
}

impl Lapses {
    pub(super) const MANY: Self = Self { blur: 1800, oversight: 0.55, never_responds: true };
    pub(super) const FEW: Self = Self { blur: 900, oversight: 0.35, never_responds: false };
    pub(super) const NONE: Self = Self { blur: 0, oversight: 0.0, never_responds: false };
}

impl Simple {
    pub(super) fn new(lapses: Lapses, seed: u64) -> Self {
        Self { lapses, rng: ChaCha8Rng::seed_from_u64(seed) }
    }

    pub(super) fn choose(&mut self, sight: &Sight) -> Option<Choice> {
        let prompt = sight.prompt()?;
        match &prompt.ask {
            Ask::Respond { .. } if !self.considers(prompt) => Some(Choice::Pass),
            ask => {
                let duel = sight.imagine(self.rng.random())?;
                if *ask == Ask::Move { self.free_move(&duel) } else { self.best_answer(&duel) }
            }
        }
    }

    fn considers(&self, prompt: &Prompt) -> bool {
        let is_phase = matches!(prompt.ask, Ask::Respond { window: Window::Phase, .. });
        !self.lapses.never_responds && (is_phase || !prompt.is_routine())
    }

    /// The best of the choices that `bar` gives a score to beat, if one beats it.
    fn best_over(&mut self, duel: &Duel, bar: impl Fn(Choice) -> Option<Score>) -> Option<Choice> {
        let prompt = duel.prompt()?;
        let choices = distinct_choices(duel);
        let mut best = None;
        for &choice in &choices {
            let Some(bar) = bar(choice) else { continue };
            let is_optional = bar > Score::MIN && !matches!(choice, Choice::Act(_, Act::Attack));
            if is_optional && self.rng.random_bool(self.lapses.oversight) {
                continue;
            }
            let mut search = Search::new(prompt.seat, choices.len());
            let score = search.value_of(duel, choice);
            let felt = score - self.rng.random_range(0..=self.lapses.blur);
            if score > bar && best.is_none_or(|(_, best)| felt > best) {
                best = Some((choice, felt));
            }
        }
        best.map(|(choice, _)| choice)
    }

    fn best_answer(&mut self, duel: &Duel) -> Option<Choice> {
        let prompt = duel.prompt()?;
        if !prompt.choices.contains(&Choice::Pass) {
            return self.best_over(duel, |_| Some(Score::MIN));
        }
        // An optional trigger is free, and is taken unless it harms.
        let margin = if prompt.ask == Ask::Trigger { -WORTHWHILE } else { WORTHWHILE };
        let passing = Search::new(prompt.seat, 1).value_of(duel, Choice::Pass);
        let bar = |choice| (choice != Choice::Pass).then_some(passing + margin);
        self.best_over(duel, bar).or(Some(Choice::Pass))
    }

    fn free_move(&mut self, duel: &Duel) -> Option<Choice> {
        // Insight buys the computer nothing else, and a card is best seen before any move.
        if wants_a_card(duel) {
            return Some(Choice::BuyCard);
        }
        if let Some(act) = self.best_act(duel) {
            return Some(act);
        }
        // It enters a phase only if it has something to do there.
        let onward = [Phase::Battle, Phase::Main2].map(Choice::GoTo).into_iter().find(|&onward| {
            let mut ahead = duel.clone();
            ahead.choose(onward).is_ok() && {
                search::pass_until_move(&mut ahead);
                self.best_act(&ahead).is_some()
            }
        });
        onward.or(Some(Choice::GoTo(Phase::End)))
    }

    fn best_act(&mut self, duel: &Duel) -> Option<Choice> {
        let seat = duel.prompt().filter(|prompt| prompt.ask == Ask::Move)?.seat;
        let view = duel.view(seat);
        let standing = appraise(&view, duel.cards(), seat, Outlook::WithBattle);
        // An attack is measured against not fighting at all, since `standing` already counts on it.
        let peace = (view.phase == Phase::Battle)
            .then(|| appraise(&view, duel.cards(), seat, Outlook::WithoutBattle));
        self.best_over(duel, |choice| match choice {
            Choice::Act(_, Act::Attack) => peace,
            Choice::Act(..) => Some(standing + WORTHWHILE),
            _ => None,
        })
    }
}

/// Decided without looking ahead: the Deck that it imagines is a guess.
fn wants_a_card(duel: &Duel) -> bool {
    duel.prompt().is_some_and(|prompt| {
        prompt.choices.contains(&Choice::BuyCard)
            && duel.view(prompt.seat).players[prompt.seat].pile(Pile::Deck).len() > SHORT_DECK
    })
}
