//! Who plays a seat in a simulation.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::bot::{Bot, Odds, Strength};
use crate::duel::{Ask, Attempt, Choice, Sight};

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum PlayerKind {
    /// The computer opponent at its strongest
    Bot,
    Fair,
    Gentle,
    /// The computer opponent, but it never attacks
    Passive,
    /// Any legal choice, each as likely
    Random,
    /// The search of fair and gentle without their lapses: the strongest of version 0.1
    Simple,
}

pub(crate) struct Player {
    bot: Option<Bot>,
    pub(super) accuracy: f64,
    pub(super) rng: ChaCha8Rng,
}

impl Player {
    pub(super) fn new(kind: PlayerKind, accuracy: f64, seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let bot = match kind {
            PlayerKind::Bot => Some(Bot::new(Strength::Strong, rng.random())),
            PlayerKind::Fair => Some(Bot::new(Strength::Fair, rng.random())),
            PlayerKind::Gentle => Some(Bot::new(Strength::Gentle, rng.random())),
            PlayerKind::Passive => Some(Bot::never_attacking(rng.random())),
            PlayerKind::Random => None,
            PlayerKind::Simple => Some(Bot::yardstick(rng.random())),
        };
        Self { bot: bot.map(|bot| bot.answering(accuracy)), accuracy, rng }
    }

    pub(super) fn attempt(&mut self, chance: f64) -> Attempt {
        if self.rng.random::<f64>() < chance { Attempt::Passed } else { Attempt::Failed }
    }

    /// Gives the chance of a right answer to the question that stands, and whether it is a new one.
    pub(super) fn read_question(&mut self, odds: Odds) -> (f64, bool) {
        let (chance, of_a_swap) =
            (odds.of_one_question(self.accuracy), odds.of_a_swap(self.accuracy));
        let swaps = odds.may_swap && self.rng.random::<f64>() < of_a_swap;
        // A question that is kept is not one of the misses that were foreseen.
        (if swaps { chance } else { chance / (1.0 - of_a_swap) }, swaps)
    }

    pub(crate) fn choose(&mut self, sight: &Sight) -> Option<Choice> {
        let prompt = sight.prompt()?;
        if let Ask::Challenge(challenge) = &prompt.ask {
            return Some(Choice::Answer(
                self.attempt(Odds::from(challenge.terms).of_passing(self.accuracy)),
            ));
        }
        match &mut self.bot {
            Some(bot) => bot.choose(sight),
            None => prompt.choices.choose(&mut self.rng).copied(),
        }
    }
}
