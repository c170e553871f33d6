//! Why an action is not allowed.

use serde::{Deserialize, Serialize};

use crate::locale::{Language, Worded, tr};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum WhyNot {
    DuelIsOver,
    /// Another decision is being asked for.
    NotNow,
    NotYourTurn,
    NotMainPhase,
    NotBattlePhase,
    FirstTurn,
    BattleIsOver,
    NoBattleYet,
    ChainIsOpen,
    NoMonsterZone,
    NoSpellZone,
    NoPendulumZone,
    NormalSummonUsed,
    NotEnoughTributes,
    NoMaterials,
    NotNormally,
    NeedsRitual,
    NeedsFusingSpell,
    NeedsToonWorld,
    NeedsBothScales,
    PendulumSummonUsed,
    NothingFitsScales,
    ArrivedThisTurn,
    PositionChanged,
    HasAttacked,
    NeverInDefence,
    NotInAttackPosition,
    MonstersInTheWay,
    /// A card in force forbids it.
    Forbidden,
    TrapNotSet,
    SetThisTurn,
    QuickPlayFromHand,
    TooSlow,
    ChainIsFull,
    DamageStep,
    WrongMoment,
    StillResolving,
    GeminiLocked,
    UsedThisTurn,
    UsedTwentyTimes,
    ConditionNotMet,
    CannotPay,
    NoTarget,
    NothingToDo,
    NotPickable,
    Committed,
    /// The duel is played without it.
    NoInsight,
    NotEnoughInsight,
    DeckIsEmpty,
    OneChainOnly,
    /// No monsters at hand solve its equation.
    NoSolution,
}

pub(super) type Allowed = Result<(), WhyNot>;

pub(super) fn require(holds: bool, otherwise: WhyNot) -> Allowed {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Worded for WhyNot {
    fn words(&self, language: Language) -> String {
        let id = match self {
            Self::DuelIsOver => "why-duel-is-over",
            Self::NotNow => "why-not-now",
            Self::NotYourTurn => "why-not-your-turn",
            Self::NotMainPhase => "why-not-main-phase",
            Self::NotBattlePhase => "why-not-battle-phase",
            Self::FirstTurn => "why-first-turn",
            Self::BattleIsOver => "why-battle-is-over",
            Self::NoBattleYet => "why-no-battle-yet",
            Self::ChainIsOpen => "why-chain-is-open",
            Self::NoMonsterZone => "why-no-monster-zone",
            Self::NoSpellZone => "why-no-spell-zone",
            Self::NoPendulumZone => "why-no-pendulum-zone",
            Self::NormalSummonUsed => "why-normal-summon-used",
            Self::NotEnoughTributes => "why-not-enough-tributes",
            Self::NoMaterials => "why-no-materials",
            Self::NotNormally => "why-not-normally",
            Self::NeedsRitual => "why-needs-ritual",
            Self::NeedsFusingSpell => "why-needs-fusing-spell",
            Self::NeedsToonWorld => "why-needs-toon-world",
            Self::NeedsBothScales => "why-needs-both-scales",
            Self::PendulumSummonUsed => "why-pendulum-summon-used",
            Self::NothingFitsScales => "why-nothing-fits-scales",
            Self::ArrivedThisTurn => "why-arrived-this-turn",
            Self::PositionChanged => "why-position-changed",
            Self::HasAttacked => "why-has-attacked",
            Self::NeverInDefence => "why-never-in-defence",
            Self::NotInAttackPosition => "why-not-in-attack-position",
            Self::MonstersInTheWay => "why-monsters-in-the-way",
            Self::Forbidden => "why-forbidden",
            Self::TrapNotSet => "why-trap-not-set",
            Self::SetThisTurn => "why-set-this-turn",
            Self::QuickPlayFromHand => "why-quick-play-from-hand",
            Self::TooSlow => "why-too-slow",
            Self::ChainIsFull => "why-chain-is-full",
            Self::DamageStep => "why-damage-step",
            Self::WrongMoment => "why-wrong-moment",
            Self::StillResolving => "why-still-resolving",
            Self::GeminiLocked => "why-gemini-locked",
            Self::UsedThisTurn => "why-used-this-turn",
            Self::UsedTwentyTimes => "why-used-twenty-times",
            Self::ConditionNotMet => "why-condition-not-met",
            Self::CannotPay => "why-cannot-pay",
            Self::NoTarget => "why-no-target",
            Self::NothingToDo => "why-nothing-to-do",
            Self::NotPickable => "why-not-pickable",
            Self::Committed => "why-committed",
            Self::NoInsight => "why-no-insight",
            Self::NotEnoughInsight => "why-not-enough-insight",
            Self::DeckIsEmpty => "why-deck-is-empty",
            Self::OneChainOnly => "why-one-chain-only",
            Self::NoSolution => "why-no-solution",
        };
        tr!(language, id)
    }
}
