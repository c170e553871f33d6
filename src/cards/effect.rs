//! An effect that starts or joins a chain: when, condition, cost, target and actions.

use serde::{Deserialize, Serialize};

use super::{Action, Filter, NumberKind, Player, Position, Scope, Traits, Variable};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Effect {
    pub(crate) when: When,
    /// Only as a response to this. For Traps, Quick-Play Spells and Quick effects.
    pub(crate) answers: Option<Moment>,
    pub(crate) from: Site,
    pub(crate) limit: Frequency,
    #[serde(rename = "if")]
    pub(crate) conditions: Vec<Condition>,
    pub(crate) cost: Vec<Cost>,
    pub(crate) target: Option<Filter>,
    /// How many targets, if more than one.
    pub(crate) targets: Option<u8>,
    pub(crate) then: Vec<Action>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum When {
    /// The activation of the Spell or Trap itself.
    #[default]
    Activated,
    Ignition,
    Quick,
    Flip,
    /// Mandatory.
    Trigger(Moment),
    MayTrigger(Moment),
}

/// Where a card must be for an effect to work. A trigger on its own move works where it lands.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Site {
    /// Face-up; a monster, in a Monster Zone.
    #[default]
    Field,
    Hand,
    Graveyard,
    PendulumZone,
    /// A Union that its own effect has equipped.
    Equipped,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Frequency {
    #[default]
    Unlimited,
    /// For each copy, while it stays where it is.
    OncePerTurn,
    /// For all of a player's copies together.
    OncePerTurnByName,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Moment {
    /// `On(Summoned, This)`. The card that it happens to is `That` in the actions.
    On(Happening, Scope),
    StandbyPhase(Player),
    EndPhase(Player),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Happening {
    /// A summon that uses no effect, before it succeeds (H7). Only for `answers`.
    WouldBeSummoned,
    Summoned,
    NormalSummoned,
    SpecialSummoned,
    /// Also by an effect (P2).
    Set,
    /// For `answers`, the link before; for a trigger, a link that has resolved.
    Activated,
    Attacks,
    Attacked,
    DealsBattleDamage,
    DestroysByBattle,
    Destroyed,
    DestroyedByBattle,
    SentToGraveyard,
    /// For a Ritual, Fusion, Synchro or Link Summon, or for an equation.
    UsedAsMaterial,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Condition {
    AtLeast(u8, Filter),
    No(Filter),
    LifeAtMost(Player, u32),
    /// Fewer Life Points than the opponent.
    Behind,
    /// At least so many on this card.
    Counters(u8),
    HasMaterial,
    ThisIn(Position),
    TurnOf(Player),
    /// This monster was Normal Summoned or turned face-up in this turn.
    TurnedUpThisTurn,
    /// At least so many right answers in a row.
    Run(u8),
    Is(Variable, NumberKind),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Cost {
    Pay(u32),
    PayHalf,
    Discard(u8),
    DiscardThis,
    Tribute(u8, Traits),
    TributeThis,
    /// Of one's own cards.
    Banish(u8, Filter),
    BanishThis,
    Detach(u8),
    RemoveCounters(u8),
    /// Paid in Life Points in a duel without Insight (Q2).
    Insight(u16),
}

impl Effect {
    pub(crate) fn target_count(&self) -> u8 {
        if self.target.is_some() { self.targets.unwrap_or(1) } else { 0 }
    }

    pub(crate) fn trigger(&self) -> Option<&Moment> {
        match &self.when {
            When::Trigger(moment) | When::MayTrigger(moment) => Some(moment),
            _ => None,
        }
    }

    /// Every action, with those inside a coin toss, a die roll, a condition or a question.
    pub(crate) fn actions(&self) -> Vec<&Action> {
        let mut actions: Vec<_> = self.then.iter().collect();
        let mut next = 0;
        while let Some(&action) = actions.get(next) {
            actions.extend(action.branches().into_iter().flatten());
            next += 1;
        }
        actions
    }
}

impl Cost {
    /// What so much Insight costs in a duel that has none.
    pub(crate) fn life_for_insight(insight: u16) -> u32 {
        50 * u32::from(insight)
    }

    /// How many cards its payer picks.
    pub(crate) fn picks(&self) -> u8 {
        match *self {
            Self::Discard(count)
            | Self::Tribute(count, _)
            | Self::Banish(count, _)
            | Self::Detach(count) => count,
            _ => 0,
        }
    }
}
