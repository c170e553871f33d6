//! Effects that apply with no chain (C4, H14).

use serde::{Deserialize, Serialize};

use super::{Amount, Condition, Filter, Formula, Player, Site};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Continuous {
    #[serde(default)]
    pub(crate) from: Site,
    #[serde(default, rename = "if")]
    pub(crate) conditions: Vec<Condition>,
    pub(crate) does: Lasting,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Lasting {
    /// Face-up monsters only.
    Modify(Scope, Vec<Modifier>),
    Impose(Player, Rule),
    InsteadOfDestruction(Scope, Price),
    /// Damage to this card's controller.
    InsteadOfDamage(Price),
    /// Such cards are banished when they would go to the Graveyard.
    BanishInstead(Filter),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Scope {
    This,
    /// The monster that this card is equipped or tied to.
    Host,
    Any(Filter),
}

/// What the card with a replacing effect gives up. It must, if it can.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Price {
    RemoveCounter,
    Detach,
    DestroyThis,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Modifier {
    /// Its effects do not work on the field.
    Negated,
    Level(i8),
    SetAtk(u32),
    SwapAtkAndDef,
    Atk(i32),
    Def(i32),
    GainAtk(Amount),
    HalveAtk,
    DoubleAtk,
    CannotAttack,
    CannotChangePosition,
    AttacksTwice,
    AttacksDirectly,
    /// Against Defence Position, the excess is battle damage.
    Pierces,
    SurvivesBattle,
    SurvivesEffects,
    /// By the opponent's effects.
    CannotBeTargeted,
    AtkIs(Formula),
    /// The questions of its attacks start with their hint (Q3).
    Hinted,
    /// The question of its attack may be swapped for another. A player swaps once a turn (Q3).
    MaySwapQuestion,
    /// The questions of its attacks are a level harder (Q3).
    HarderQuestion,
}

/// What holds for a player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Rule {
    NoTributes,
    NoSpecialSummons,
    NoAttacks,
    /// Their Traps cannot be activated, and those on the field do nothing.
    TrapsSilenced,
    SpellsNegated,
    NoBattleDamage,
    NoEffectDamage,
    /// Effect damage to them goes to their opponent.
    ReflectsEffectDamage,
    SecondNormalSummon,
}

impl Continuous {
    pub(crate) fn is_for_host(&self) -> bool {
        matches!(
            self.does,
            Lasting::Modify(Scope::Host, _) | Lasting::InsteadOfDestruction(Scope::Host, _)
        )
    }
}

impl Modifier {
    pub(crate) fn changes_atk_or_def(&self) -> bool {
        matches!(
            self,
            Self::SetAtk(_)
                | Self::AtkIs(_)
                | Self::SwapAtkAndDef
                | Self::Atk(_)
                | Self::Def(_)
                | Self::GainAtk(_)
                | Self::HalveAtk
                | Self::DoubleAtk
        )
    }
}
