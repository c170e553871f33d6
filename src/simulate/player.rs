//! Who plays a seat in a simulation.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::bot::{Bot, Strength};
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
            PlayerKind::Passive => Some(Bot::new(Strength::Strong, rng.random()).never_attacking()),
            PlayerKind::Random => None,
        };
        Self { bot, accuracy, rng }
    }

    pub(crate) fn choose(&mut self, sight: &Sight) -> Option<Choice> {
        let prompt = sight.prompt()?;
        if matches!(prompt.ask, Ask::Challenge(_)) {
            let is_right = self.rng.random::<f64>() < self.accuracy;
            return Some(Choice::Answer(if is_right { Attempt::Passed } else { Attempt::Failed }));
        }
        match &mut self.bot {
            Some(bot) => bot.choose(sight),
            None => prompt.choices.choose(&mut self.rng).copied(),
        }
    }
}
