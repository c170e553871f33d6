//! Whole duels, and the computer opponent's decisions.

use crate::bot::{Bot, Strength};
use crate::cards::{Collection, FormatName, RuleSet};
use crate::duel::{Duel, PerSeat, Setup};
use crate::simulate::{PlayerKind, Simulation};

pub const RULE_SETS: [&str; 3] = ["school", "classic", "modern"];

/// Duels between the first two ready decks of a rule set.
pub struct Duels(Simulation);

/// A duel at a prompt with more than one choice.
pub struct Decision(Duel);

impl Duels {
    pub fn of_random_play(rule_set: &str) -> Option<Self> {
        Self::new(rule_set, PlayerKind::Random)
    }

    pub fn of_the_computer(rule_set: &str) -> Option<Self> {
        Self::new(rule_set, PlayerKind::Bot)
    }

    fn new(rule_set: &str, player: PlayerKind) -> Option<Self> {
        let rule_set: RuleSet = clap::ValueEnum::from_str(rule_set, false).ok()?;
        let collection = Collection::built_in();
        let mut decks = collection.decks_for(rule_set);
        let decks = [decks.next()?, decks.next()?];
        let setup = Setup::new(&collection, decks, rule_set, FormatName::Standard.format()).ok()?;
        let (players, accuracy) = (PerSeat([player; 2]), PerSeat([1.0; 2]));
        Some(Self(Simulation { setup, players, accuracy, sides: None, seed: 1 }))
    }

    /// Gives the number of its decisions.
    pub fn play(&self, number: u64) -> u64 {
        self.0.play(number).decisions
    }

    /// Those of the duel of this number.
    pub fn decisions(&self, number: u64) -> Vec<Decision> {
        let (mut duel, mut players) = self.0.begin(number);
        let mut decisions = Vec::new();
        while let Some(prompt) = duel.prompt() {
            if prompt.choices.len() > 1 {
                decisions.push(Decision(duel.clone()));
            }
            let choice = players[prompt.seat].choose(&duel.sight());
            if choice.is_none_or(|choice| duel.choose(choice).is_err()) {
                break;
            }
        }
        decisions
    }
}

impl Decision {
    /// Lets the strongest computer opponent choose.
    pub fn make(&self) -> bool {
        Bot::new(Strength::Strong, 1).choose(&self.0.sight()).is_some()
    }
}
