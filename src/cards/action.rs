//! What an effect does when it resolves.

use serde::{Deserialize, Serialize};

use super::{CardId, Condition, Filter, Formula, Modifier, Rule, Traits};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Action {
    Destroy(Cards),
    Banish(Cards),
    ToHand(Cards),
    /// Shuffled in.
    ToDeck(Cards),
    ToGraveyard(Cards),
    Draw(Player, u8),
    /// Of their own choice.
    Discard(Player, u8),
    DiscardAtRandom(Player, u8),
    /// From the top of the Deck to the Graveyard.
    Mill(Player, u8),
    Damage(Player, Amount),
    Gain(Player, Amount),
    /// An upkeep (T3): its controller pays, or this card is destroyed.
    PayOrDestroy(u32),
    Summon(Cards),
    SummonInDefence(Cards),
    /// Summons in Attack Position, tied to this card: when one leaves, the other is destroyed.
    Revive(Cards),
    /// In Defence Position.
    Tokens(u8, CardId),
    Ritual(LevelSum, Traits),
    Fuse(Traits),
    /// Makes the target this Equip Spell's, Continuous Trap's or Union's `Host`.
    Equip,
    /// An equipped Union is Special Summoned.
    Unequip,
    /// Equips monsters to this monster, as Equip Spells that do nothing.
    Absorb(Cards),
    Modify(Cards, Vec<Modifier>, Duration),
    Impose(Player, Rule, Duration),
    TakeControl(Cards, Duration),
    Turn(Cards, Turning),
    AddCounters(Cards, u8),
    /// The link before. Its card is `That`.
    NegateActivation,
    /// And destroys the monsters.
    NegateSummon,
    NegateAttack,
    EndBattlePhase,
    Coin {
        #[serde(default)]
        heads: Vec<Action>,
        #[serde(default)]
        tails: Vec<Action>,
    },
    Die {
        at_least: u8,
        then: Vec<Action>,
        #[serde(default)]
        otherwise: Vec<Action>,
    },
    If(Condition, Vec<Action>),
    /// The card asks a question of its own (Q3).
    Question {
        #[serde(default)]
        who: Player,
        #[serde(default)]
        right: Vec<Action>,
        #[serde(default)]
        wrong: Vec<Action>,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Cards {
    Target,
    This,
    Host,
    /// The card of the moment that the effect answers or is triggered by.
    That,
    /// The other monster of `That`'s battle.
    Foe,
    /// What the action before dealt with.
    It,
    All(Filter),
    /// So many, or as many as there are, picked on resolution. This does not target.
    Choose(u8, Filter),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Player {
    #[default]
    You,
    Opponent,
    Both,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Amount {
    Flat(u32),
    /// For each such card.
    Per(u32, Filter),
    /// For each counter on this card.
    PerCounter(u32),
    /// For each Xyz material under this card.
    PerMaterial(u32),
    /// For each pip of a die that is rolled.
    PerPip(u32),
    AtkOf(Cards),
    HalfAtkOf(Cards),
    Formula(Formula),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Duration {
    ThisTurn,
    UntilEndOfNextTurn,
    /// On a card, until it leaves its place or turns face-down (Z8).
    Lasting,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Turning {
    FaceDown,
    /// A face-down monster, still in Defence Position.
    FaceUp,
    ToAttack,
    ToDefence,
    Switch,
}

/// What the Levels of Ritual Tributes must add up to (U6).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum LevelSum {
    AtLeast,
    Exactly,
}

impl Action {
    /// The cards that it acts on, if it names any.
    pub(crate) fn cards(&self) -> Option<&Cards> {
        match self {
            Self::Destroy(cards)
            | Self::Banish(cards)
            | Self::ToHand(cards)
            | Self::ToDeck(cards)
            | Self::ToGraveyard(cards)
            | Self::Summon(cards)
            | Self::SummonInDefence(cards)
            | Self::Revive(cards)
            | Self::Absorb(cards)
            | Self::Modify(cards, ..)
            | Self::TakeControl(cards, _)
            | Self::Turn(cards, _)
            | Self::AddCounters(cards, _) => Some(cards),
            Self::Equip => Some(&Cards::Target),
            _ => None,
        }
    }

    pub(crate) fn branches(&self) -> [&[Action]; 2] {
        match self {
            Self::Coin { heads, tails } => [heads, tails],
            Self::Die { then, otherwise, .. } => [then, otherwise],
            Self::Question { right, wrong, .. } => [right, wrong],
            Self::If(_, then) => [then, &[]],
            _ => [&[], &[]],
        }
    }
}

impl Cards {
    pub(crate) fn filter(&self) -> Option<&Filter> {
        match self {
            Self::All(filter) | Self::Choose(_, filter) => Some(filter),
            _ => None,
        }
    }
}
