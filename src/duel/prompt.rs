//! What the duel asks, and what a player may answer.

use serde::{Deserialize, Serialize};

use super::{Attempt, Challenge, Seat, Spot, Zone};
use crate::cards::{CardNo, Position};

/// Whose decision it is, and every legal choice. Show it only to that seat.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Prompt {
    pub(crate) seat: Seat,
    pub(crate) ask: Ask,
    /// Never empty.
    pub(crate) choices: Vec<Choice>,
    /// Nothing is committed yet, so `Choice::Cancel` is allowed too.
    pub(crate) can_cancel: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Ask {
    /// `GoFirst` or `GoSecond` (S4).
    WhoStarts,
    /// The turn player's free move in a Main Phase or the Battle Step: an `Act`, `GoTo` or `BuyCard`.
    Move,
    /// An `Act` or `Pass`.
    Respond {
        window: Window,
        attention: Attention,
    },
    /// Which Trigger effect joins the chain next: an `Act`, or `Pass` if they are optional.
    Trigger,
    /// One `Pick` at a time, and `Done` once enough are picked.
    Pick {
        purpose: Purpose,
        source: Option<CardNo>,
        picked: Vec<Spot>,
    },
    Position(CardNo),
    /// A `Pick` of the empty zone that a monster goes to (U15).
    Zone(CardNo),
    /// A `Pick` or `Direct`.
    AttackTarget(Zone),
    /// The same after a replay, or `Pass` to stop (B6).
    Replay(Zone),
    /// The gate answers this one, with `Answer`.
    Challenge(Challenge),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Choice {
    GoFirst,
    GoSecond,
    Act(Spot, Act),
    /// The Battle Phase, Main Phase 2 or the End Phase.
    GoTo(Phase),
    Pass,
    Pick(Spot),
    Done,
    Position(Position),
    Direct,
    Answer(Attempt),
    Cancel,
    /// A draw for Insight, in a Main Phase (Q2).
    BuyCard,
}

/// What a player can do with a card.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Act {
    /// With the Tributes that it needs.
    NormalSummon,
    SummonWithoutTribute,
    /// The second Normal Summon of a Gemini (C9).
    GeminiSummon,
    FlipSummon,
    /// By its own procedure, as a Toon, or as a Synchro, Xyz or Link Summon.
    SpecialSummon,
    /// Offered on both scales.
    PendulumSummon,
    Set,
    ChangePosition,
    /// An index into `Card::effects`.
    Activate(u8),
    Attack,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Phase {
    Draw,
    Standby,
    Main1,
    Battle,
    Main2,
    End,
}

impl Phase {
    pub(crate) fn is_main(self) -> bool {
        matches!(self, Self::Main1 | Self::Main2)
    }
}

/// A moment at which fast effects may start a chain, or join the one that is open.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Window {
    /// The Draw, Standby or End Phase.
    Phase,
    /// The turn player wants to leave a Main Phase or the Battle Step.
    Leaving,
    /// A summon can still be negated (H7). `AfterMove` follows.
    Summoning,
    /// After a summon, a Set or a change of position.
    AfterMove,
    AfterChain,
    StartStep,
    /// An attack was declared.
    Attack,
    /// Before damage is calculated (B7).
    DamageStep,
    /// The chain of effects that a battle caused (B7).
    Aftermath,
    EndStep,
}

/// Lets two people at one mouse skip the many windows that are seldom wanted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Attention {
    /// The other player has summoned, attacked or activated, or a card answers just this moment.
    Notable,
    /// Pass for the player, unless they have asked to stop everywhere.
    Routine,
}

/// When the duel stops to ask a seat for a response.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Pauses {
    #[default]
    WhenAble,
    /// Also, with `Pass` alone, at notable moments at which its hidden cards *could* respond,
    /// so that a pause tells the other player nothing about them.
    WhenPlausible,
    Always,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Purpose {
    Tribute,
    Material,
    Target,
    Discard,
    /// Down to six cards (T7).
    HandLimit,
    Detach,
    Banish,
    Destroy,
    Summon,
    ToHand,
    ToDeck,
    ToGraveyard,
    /// Any other action of an effect.
    Affect,
}

impl Prompt {
    pub(crate) fn is_routine(&self) -> bool {
        matches!(self.ask, Ask::Respond { attention: Attention::Routine, .. })
    }
}
