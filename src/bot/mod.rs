//! The computer opponent. It tries its choices in a duel that it imagines from what its seat may
//! see, and keeps the one that leaves it best off.

mod odds;
mod simple;
mod strong;

use serde::{Deserialize, Serialize};

use crate::duel::{Ask, Attempt, Choice, Sight};
pub(crate) use odds::Odds;
use simple::{Lapses, Simple};
use strong::{Strong, Temper};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Strength {
    /// Overlooks much, misjudges much, and never responds.
    Gentle,
    /// Overlooks and misjudges a little.
    #[default]
    Fair,
    Strong,
}

#[derive(Debug, Clone)]
pub(crate) struct Bot(Mind);

#[derive(Debug, Clone)]
enum Mind {
    Simple(Simple),
    Strong(Strong),
}

impl Strength {
    pub(crate) const ALL: [Self; 3] = [Self::Gentle, Self::Fair, Self::Strong];
}

impl Bot {
    pub(crate) fn new(strength: Strength, seed: u64) -> Self {
        Self(match strength {
            Strength::Gentle => Mind::Simple(Simple::new(Lapses::MANY, seed)),
            Strength::Fair => Mind::Simple(Simple::new(Lapses::FEW, seed)),
            Strength::Strong => Mind::Strong(Strong::new(Temper::Fights, seed)),
        })
    }

    /// For measuring the strongest against.
    pub(crate) fn yardstick(seed: u64) -> Self {
        Self(Mind::Simple(Simple::new(Lapses::NONE, seed)))
    }

    /// For measuring that a duel cannot be won without maths.
    pub(crate) fn never_attacking(seed: u64) -> Self {
        Self(Mind::Strong(Strong::new(Temper::NeverAttacks, seed)))
    }

    /// Tells it how often it answers right, which only the strongest takes into account.
    pub(crate) fn answering(mut self, accuracy: f64) -> Self {
        if let Mind::Strong(strong) = &mut self.0 {
            strong.accuracy = accuracy;
        }
        self
    }

    /// Nothing once the duel is over. A challenge is answered right.
    pub(crate) fn choose(&mut self, sight: &Sight) -> Option<Choice> {
        let prompt = sight.prompt()?;
        match (&prompt.ask, &prompt.choices[..], &mut self.0) {
            (_, &[only], _) => Some(only),
            (Ask::WhoStarts, ..) => Some(Choice::GoFirst),
            (Ask::Challenge(_), ..) => Some(Choice::Answer(Attempt::Passed)),
            (.., Mind::Simple(simple)) => simple.choose(sight),
            (.., Mind::Strong(strong)) => strong.choose(sight),
        }
    }
}
