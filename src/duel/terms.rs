//! What the phases, piles, positions and summons are called.

use super::{Phase, Pile, SummonKind};
use crate::cards::{DeckPart, Position};
use crate::locale::{Language, Worded, tr};

impl Worded for Phase {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Draw => tr!(language, "phase-draw"),
            Self::Standby => tr!(language, "phase-standby"),
            Self::Main1 => tr!(language, "phase-main", number = 1),
            Self::Battle => tr!(language, "phase-battle"),
            Self::Main2 => tr!(language, "phase-main", number = 2),
            Self::End => tr!(language, "phase-end"),
        }
    }
}

impl Worded for Pile {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Hand => tr!(language, "pile-hand"),
            Self::Deck => DeckPart::Main.words(language),
            Self::ExtraDeck => DeckPart::Extra.words(language),
            Self::Graveyard => tr!(language, "pile-graveyard"),
            Self::Banished => tr!(language, "pile-banished"),
        }
    }
}

impl Worded for Position {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Attack => tr!(language, "position-attack"),
            Self::Defence => tr!(language, "position-defence"),
        }
    }
}

impl Worded for SummonKind {
    fn words(&self, language: Language) -> String {
        let id = match self {
            Self::Normal => "summon-normal",
            Self::Tribute => "summon-tribute",
            Self::Gemini => "summon-gemini",
            Self::Flip => "summon-flip",
            Self::Special => "summon-special",
            Self::Ritual => "summon-ritual",
            Self::Fusion => "summon-fusion",
            Self::Synchro => "summon-synchro",
            Self::Xyz => "summon-xyz",
            Self::Pendulum => "summon-pendulum",
            Self::Link => "summon-link",
        };
        tr!(language, id)
    }
}
