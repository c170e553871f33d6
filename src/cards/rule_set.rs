//! The three rule sets and the formats, as settings.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Class;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum RuleSet {
    #[default]
    School,
    Classic,
    Modern,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rules {
    pub(crate) first_player_draws: bool,
    pub(crate) synchro_and_xyz: bool,
    /// Link Monsters, and the two Extra Monster Zones.
    pub(crate) links: bool,
    pub(crate) pendulum_zones: PendulumZones,
    pub(crate) field_spells: FieldSpells,
    pub(crate) fusion_sources: FusionSources,
    pub(crate) longest_chain: Option<u8>,
    /// Between an attack's declaration and its Damage Step, the players start one chain at most.
    #[serde(default)]
    pub(crate) one_chain_a_battle_step: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum PendulumZones {
    None,
    OfTheirOwn,
    OuterSpellZones,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum FieldSpells {
    OneAPlayer,
    OneOnTheField,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum FusionSources {
    HandOrField,
    OneFromTheField,
}

impl RuleSet {
    pub(crate) const ALL: [Self; 3] = [Self::School, Self::Classic, Self::Modern];

    pub(crate) const fn rules(self) -> Rules {
        let school = Rules {
            first_player_draws: true,
            synchro_and_xyz: true,
            links: false,
            pendulum_zones: PendulumZones::OfTheirOwn,
            field_spells: FieldSpells::OneAPlayer,
            fusion_sources: FusionSources::HandOrField,
            longest_chain: None,
            one_chain_a_battle_step: false,
        };
        match self {
            Self::School => school,
            Self::Classic => Rules {
                synchro_and_xyz: false,
                pendulum_zones: PendulumZones::None,
                field_spells: FieldSpells::OneOnTheField,
                fusion_sources: FusionSources::OneFromTheField,
                longest_chain: Some(6),
                one_chain_a_battle_step: true,
                ..school
            },
            Self::Modern => Rules {
                first_player_draws: false,
                links: true,
                pendulum_zones: PendulumZones::OuterSpellZones,
                field_spells: FieldSpells::OneOnTheField,
                ..school
            },
        }
    }
}

impl Rules {
    pub(crate) fn allow(&self, class: &Class) -> bool {
        match class {
            Class::Synchro(_) | Class::Xyz { .. } => self.synchro_and_xyz,
            Class::Link(_) => self.links,
            _ => true,
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum FormatName {
    #[default]
    Standard,
    Quick,
}

/// The numbers of a duel.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Format {
    pub(crate) life: u32,
    pub(crate) opening_hand: u8,
    /// Monsters of Level 4 or lower that each player starts with, from the shuffled Deck.
    pub(crate) opening_monsters: u8,
    /// The shuffled Deck is cut to so many cards, so that every deck serves every format.
    pub(crate) deck_cut: Option<u8>,
    /// So many cards of the Extra Deck are kept, at random.
    pub(crate) extra_deck_cut: Option<u8>,
    #[serde(default)]
    pub(crate) insight: InsightAmounts,
    /// Neither an empty Deck nor a card's own win beats the player who has earned more attacks,
    /// so that nobody wins by avoiding the questions (W2, W3).
    #[serde(default)]
    pub(crate) earned_wins: bool,
}

/// What earns how much Insight, and what it buys, in a duel that is played with it (Q1, Q2).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct InsightAmounts {
    /// For a team whose answers in a round are all right. It goes with the square of the share.
    pub(crate) round: u32,
    pub(crate) rebound: u32,
    pub(crate) answer: u32,
    pub(crate) card: u32,
    pub(crate) hint: u32,
}

impl InsightAmounts {
    const STANDARD: Self = Self { round: 10, rebound: 5, answer: 10, card: 30, hint: 10 };
}

impl Default for InsightAmounts {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl Format {
    pub(crate) const DECK_SIZE: RangeInclusive<usize> = 40..=60;
    pub(crate) const EXTRA_OR_SIDE_SIZE: RangeInclusive<usize> = 0..=15;
}

impl FormatName {
    pub(crate) const ALL: [Self; 2] = [Self::Standard, Self::Quick];

    pub(crate) const fn format(self) -> Format {
        match self {
            Self::Standard => Format {
                life: 8000,
                opening_hand: 5,
                opening_monsters: 0,
                deck_cut: None,
                extra_deck_cut: None,
                insight: InsightAmounts::STANDARD,
                earned_wins: true,
            },
            Self::Quick => Format {
                life: 5000,
                opening_hand: 2,
                opening_monsters: 4,
                deck_cut: Some(20),
                extra_deck_cut: Some(2),
                insight: InsightAmounts::STANDARD,
                earned_wins: true,
            },
        }
    }
}
