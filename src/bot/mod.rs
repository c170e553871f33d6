//! The computer opponent. It tries each choice in a duel that it imagines from what its seat may
//! see, and keeps the one that leaves it best off.

mod appraisal;
mod search;
mod skirmish;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::duel::{Act, Ask, Attempt, Choice, Duel, Phase, Pile, Prompt, Sight, Window};
use appraisal::{Outlook, Score, appraise};
use search::{Search, distinct_choices};

/// A move must gain this much to be worth making, so that no card is wasted on nothing.
const WORTHWHILE: Score = 10;
/// It buys no card from a Deck this short, since an empty one loses the duel.
const SHORT_DECK: usize = 5;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Strength {
    /// Overlooks much, misjudges much, and never responds.
    Gentle,
    /// Overlooks and misjudges a little.
    #[default]
    Fair,
    Strong,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Temper {
    Fights,
    NeverAttacks,
}

#[derive(Debug, Clone)]
pub(crate) struct Bot {
    strength: Strength,
    temper: Temper,
    rng: ChaCha8Rng,
}

impl Strength {
    pub(crate) const ALL: [Self; 3] = [Self::Gentle, Self::Fair, Self::Strong];

    /// By how much it may underrate a choice.
    fn blur(self) -> Score {
        match self {
            Self::Gentle => 1800,
            Self::Fair => 900,
            Self::Strong => 0,
        }
    }

    /// The chance that it does not think of something that a card could do.
    fn oversight(self) -> f64 {
        match self {
            Self::Gentle => 0.55,
            Self::Fair => 0.35,
            Self::Strong => 0.0,
        }
    }
}

impl Bot {
    pub(crate) fn new(strength: Strength, seed: u64) -> Self {
        Self { strength, temper: Temper::Fights, rng: ChaCha8Rng::seed_from_u64(seed) }
    }

    /// For measuring that a duel cannot be won without maths.
    pub(crate) fn never_attacking(self) -> Self {
        Self { temper: Temper::NeverAttacks, ..self }
    }

    /// Nothing once the duel is over. A challenge is answered right.
    pub(crate) fn choose(&mut self, sight: &Sight) -> Option<Choice> {
        let prompt = sight.prompt()?;
        match (&prompt.ask, &prompt.choices[..]) {
            (_, &[only]) => Some(only),
            (Ask::WhoStarts, _) => Some(Choice::GoFirst),
            (Ask::Challenge(_), _) => Some(Choice::Answer(Attempt::Passed)),
            (Ask::Respond { .. }, _) if !self.considers(prompt) => Some(Choice::Pass),
            (ask, _) => {
                let duel = sight.imagine(self.rng.random())?;
                if *ask == Ask::Move { self.free_move(&duel) } else { self.best_answer(&duel) }
            }
        }
    }

    fn considers(&self, prompt: &Prompt) -> bool {
        let is_phase = matches!(prompt.ask, Ask::Respond { window: Window::Phase, .. });
        self.strength != Strength::Gentle && (is_phase || !prompt.is_routine())
    }

    fn outlook(&self) -> Outlook {
        if self.temper == Temper::Fights { Outlook::WithBattle } else { Outlook::WithoutBattle }
    }

    /// The best of the choices that `bar` gives a score to beat, if one beats it.
    fn best_over(&mut self, duel: &Duel, bar: impl Fn(Choice) -> Option<Score>) -> Option<Choice> {
        let prompt = duel.prompt()?;
        let choices = distinct_choices(duel);
        let mut best = None;
        for &choice in &choices {
            let Some(bar) = bar(choice) else { continue };
            let is_optional = bar > Score::MIN && !matches!(choice, Choice::Act(_, Act::Attack));
            if is_optional && self.rng.random_bool(self.strength.oversight()) {
                continue;
            }
            let mut search = Search::new(prompt.seat, self.outlook(), choices.len());
            let score = search.value_of(duel, choice);
            let felt = score - self.rng.random_range(0..=self.strength.blur());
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
        let passing = Search::new(prompt.seat, self.outlook(), 1).value_of(duel, Choice::Pass);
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
        let standing = appraise(&view, duel.cards(), seat, self.outlook());
        // An attack is measured against not fighting at all, since `standing` already counts on it.
        let peace = (self.temper == Temper::Fights && view.phase == Phase::Battle)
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
