//! What is printed on a monster (C1).

use serde::{Deserialize, Serialize};

use super::{CardId, Condition, Cost, Equation, Modifier, Traits};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Monster {
    pub(crate) class: Class,
    pub(crate) attribute: Attribute,
    #[serde(rename = "type")]
    pub(crate) monster_type: MonsterType,
    pub(crate) atk: u32,
    /// A Link Monster has none.
    #[serde(default)]
    pub(crate) def: Option<u32>,
    /// Makes it a Pendulum Monster.
    #[serde(default)]
    pub(crate) scale: Option<u8>,
    #[serde(default)]
    pub(crate) abilities: Vec<Ability>,
    #[serde(default)]
    pub(crate) summoning: Vec<Procedure>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Class {
    /// An ordinary monster of the Deck.
    Level(u8),
    Ritual(u8),
    Fusion {
        level: u8,
        materials: Vec<Traits>,
    },
    Synchro(u8),
    /// From so many monsters whose Level is its Rank.
    Xyz {
        rank: u8,
        materials: u8,
    },
    /// Its rating is the number of its arrows.
    Link(Vec<Arrow>),
    Token(u8),
}

/// As its controller sees it: `Up` points at the opponent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Arrow {
    UpLeft,
    Up,
    UpRight,
    Left,
    Right,
    DownLeft,
    Down,
    DownRight,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Attribute {
    Light,
    Dark,
    Fire,
    Water,
    Earth,
    Wind,
    Aether,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum MonsterType {
    Number,
    Fraction,
    Operator,
    Equation,
    Function,
    Curve,
    Line,
    Angle,
    Polygon,
    Solid,
    Vector,
    Matrix,
    Set,
    Sequence,
    Limit,
    Fractal,
    Graph,
    Knot,
    Logic,
    Chance,
    Statistic,
    Machine,
    Scholar,
    Beast,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Ability {
    Tuner,
    Spirit,
    Gemini,
    /// With the Toons' world card.
    Toon(CardId),
    /// With the monsters that it fits.
    Union(Traits),
}

/// A monster's own way onto the field (U3, U5).
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Procedure {
    NoTributeIf(Vec<Condition>),
    /// It may be Normal Summoned with no Tribute, and then suffers these.
    NoTributeFor(Vec<Modifier>),
    ThreeTributes,
    /// It may be Special Summoned from the hand, with no chain.
    FromHand {
        #[serde(default, rename = "if")]
        conditions: Vec<Condition>,
        #[serde(default)]
        cost: Vec<Cost>,
    },
    /// It cannot be Normal Summoned or Set.
    NeverNormally,
    /// In place of a Normal Summon or Set: it is Special Summoned from the hand, with face-up
    /// monsters as materials whose Levels solve this.
    Equation(Equation),
}

impl Class {
    pub(crate) fn level(&self) -> Option<u8> {
        match *self {
            Self::Level(level)
            | Self::Ritual(level)
            | Self::Fusion { level, .. }
            | Self::Synchro(level)
            | Self::Token(level) => Some(level),
            Self::Xyz { .. } | Self::Link(_) => None,
        }
    }

    /// Empty unless it is a Link Monster.
    pub(crate) fn arrows(&self) -> &[Arrow] {
        match self {
            Self::Link(arrows) => arrows,
            _ => &[],
        }
    }

    pub(crate) fn lives_in_extra_deck(&self) -> bool {
        matches!(self, Self::Fusion { .. } | Self::Synchro(_) | Self::Xyz { .. } | Self::Link(_))
    }
}

impl Arrow {
    /// Columns to the right, and rows towards the opponent.
    pub(crate) fn offset(self) -> (i8, i8) {
        match self {
            Self::UpLeft => (-1, 1),
            Self::Up => (0, 1),
            Self::UpRight => (1, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
            Self::DownLeft => (-1, -1),
            Self::Down => (0, -1),
            Self::DownRight => (1, -1),
        }
    }
}

impl Monster {
    pub(crate) fn has(&self, ability: &Ability) -> bool {
        self.abilities.contains(ability)
    }

    pub(crate) fn is_link(&self) -> bool {
        matches!(self.class, Class::Link(_))
    }

    /// Whether it can be Normal Summoned or Set at all.
    pub(crate) fn is_summoned_normally(&self) -> bool {
        matches!(self.class, Class::Level(_))
            && self.toon_world().is_none()
            && self.equation().is_none()
            && !self.summoning.contains(&Procedure::NeverNormally)
    }

    /// Whether a format may put it on the field before the first turn.
    pub(crate) fn can_open_a_duel(&self) -> bool {
        matches!(self.class, Class::Level(..=4)) && self.is_summoned_normally()
    }

    pub(crate) fn equation(&self) -> Option<&Equation> {
        self.summoning.iter().find_map(|procedure| match procedure {
            Procedure::Equation(equation) => Some(equation),
            _ => None,
        })
    }

    pub(crate) fn toon_world(&self) -> Option<&CardId> {
        self.abilities.iter().find_map(|ability| match ability {
            Ability::Toon(world) => Some(world),
            _ => None,
        })
    }

    pub(crate) fn union_host(&self) -> Option<&Traits> {
        self.abilities.iter().find_map(|ability| match ability {
            Ability::Union(host) => Some(host),
            _ => None,
        })
    }
}
