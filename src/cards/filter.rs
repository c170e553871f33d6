//! Which cards an effect speaks of: `Monster(side: Opponent, face: Up)`.

use serde::{Deserialize, Serialize};

use super::{Attribute, CardId, FamilyId, MonsterType, NumberKind};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Filter {
    Monster(Traits),
    Spell(Traits),
    Trap(Traits),
    SpellOrTrap(Traits),
    Card(Traits),
}

/// All that are given must hold. A face-down card on the field shows only its side and position.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Traits {
    pub(crate) side: Side,
    #[serde(rename = "in")]
    pub(crate) area: Area,
    pub(crate) face: Option<Face>,
    pub(crate) position: Option<Position>,
    /// Not the card that has the effect.
    pub(crate) other: bool,
    pub(crate) named: Option<CardId>,
    pub(crate) family: Option<FamilyId>,
    pub(crate) sort: Option<Sort>,
    pub(crate) attribute: Option<Attribute>,
    #[serde(rename = "type")]
    pub(crate) monster_type: Option<MonsterType>,
    pub(crate) min_level: Option<u8>,
    pub(crate) max_level: Option<u8>,
    pub(crate) min_atk: Option<u32>,
    pub(crate) max_atk: Option<u32>,
    pub(crate) level: Option<NumberKind>,
    /// An arrow of the card that has the effect points to it.
    pub(crate) pointed_to: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Side {
    #[default]
    Either,
    You,
    Opponent,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Area {
    #[default]
    Field,
    Hand,
    Deck,
    ExtraDeck,
    Graveyard,
    Banished,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Face {
    Up,
    Down,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Position {
    Attack,
    Defence,
}

/// A sort of monster; `Ritual` also picks Ritual Spells, and `Equip` and `Field` those Spells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Sort {
    Normal,
    Effect,
    Ritual,
    Fusion,
    Synchro,
    Xyz,
    Link,
    Pendulum,
    Token,
    Tuner,
    Spirit,
    Gemini,
    Toon,
    Union,
    Equip,
    Field,
}

impl Filter {
    pub(crate) fn traits(&self) -> &Traits {
        let (Self::Monster(traits)
        | Self::Spell(traits)
        | Self::Trap(traits)
        | Self::SpellOrTrap(traits)
        | Self::Card(traits)) = self;
        traits
    }

    pub(super) fn traits_mut(&mut self) -> &mut Traits {
        let (Self::Monster(traits)
        | Self::Spell(traits)
        | Self::Trap(traits)
        | Self::SpellOrTrap(traits)
        | Self::Card(traits)) = self;
        traits
    }
}

impl Area {
    pub(crate) fn is_hidden(self) -> bool {
        matches!(self, Self::Hand | Self::Deck | Self::ExtraDeck)
    }
}

impl Traits {
    /// A hand or a deck is one's own unless the opponent's is named.
    pub(crate) fn whose(&self) -> Side {
        if self.side == Side::Either && self.area.is_hidden() { Side::You } else { self.side }
    }

    /// Whether it asks for anything that a face-down card does not show.
    pub(crate) fn reads_the_face(&self) -> bool {
        self.named.is_some()
            || self.family.is_some()
            || self.sort.is_some()
            || self.attribute.is_some()
            || self.monster_type.is_some()
            || self.min_level.or(self.max_level).is_some()
            || self.level.is_some()
            || self.min_atk.or(self.max_atk).is_some()
    }
}
