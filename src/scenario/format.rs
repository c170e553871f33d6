//! What a scenario file holds.

use serde::{Deserialize, Serialize};

use crate::cards::{Card, CardId, Face, Position};
use crate::duel::{Layout, Phase, Seat, WhyNot, Window, Zone};

pub(super) const VERSION: u32 = 2;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    #[serde(rename = "version")]
    _version: u32,
    /// Cards for this file alone. They need no name.
    #[serde(default)]
    pub(super) cards: Vec<Card>,
    pub(super) scenarios: Vec<Scenario>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Scenario {
    pub(crate) name: String,
    /// Rule ids, and `F1` to `F12` for the worked figures.
    #[serde(default)]
    pub(crate) proves: Vec<String>,
    /// For dice, coins and shuffles.
    #[serde(default)]
    pub(super) seed: u64,
    pub(crate) position: Layout,
    pub(super) steps: Vec<Step>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Step {
    A(Move),
    B(Move),
    Cannot(Seat, Move, WhyNot),
    /// Both players pass until this window is open.
    Until(Window),
    /// Both players pass until somebody has a decision other than a response.
    Resolve,
    /// Resolves, and then checks.
    Expect(Vec<Check>),
    /// Checks at once, even with a chain open.
    Now(Vec<Check>),
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Move {
    Summon(CardId),
    SummonWithoutTribute(CardId),
    GeminiSummon(CardId),
    FlipSummon(CardId),
    SpecialSummon(CardId),
    /// Names one of the scales.
    PendulumSummon(CardId),
    Set(CardId),
    ChangePosition(CardId),
    /// As a free move, or a Trigger effect.
    Activate(CardId),
    /// The same for a card with several effects, counted from 1.
    ActivateEffect(CardId, u8),
    /// At this player's next chance.
    Respond(CardId),
    /// Lets this player's next chance go.
    Pass,
    /// Optional Trigger effects, or the attack after a replay.
    Decline,
    Pick(Vec<CardId>),
    Position(Position),
    Zone(Zone),
    Attack(CardId, CardId),
    AttackDirectly(CardId),
    /// After a replay.
    Direct,
    Right,
    Wrong,
    SwapQuestion,
    GoTo(Phase),
    Cancel,
    Concede,
}

/// Lists of cards hold in any order, except the chain.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum Check {
    Life(Seat, u32),
    Monsters(Seat, Vec<CardId>),
    /// All on the field that is no monster.
    Spells(Seat, Vec<CardId>),
    Hand(Seat, Vec<CardId>),
    Graveyard(Seat, Vec<CardId>),
    Banished(Seat, Vec<CardId>),
    Extra(Seat, Vec<CardId>),
    HandSize(Seat, usize),
    DeckSize(Seat, usize),
    Atk(Seat, CardId, u32),
    Def(Seat, CardId, Option<u32>),
    Level(Seat, CardId, Option<u8>),
    Lies(Seat, CardId, Face, Position),
    In(Seat, CardId, Zone),
    Counters(Seat, CardId, u8),
    Materials(Seat, CardId, usize),
    Chain(Vec<CardId>),
    Turn(Seat, Phase),
    /// The cards that this seat can name, in the other's hand or on the other's field.
    Sees(Seat, Vec<CardId>),
    Result(Standing),
    Run(Seat, u8),
    Insight(Seat, u32),
    /// This seat has a question to answer, on these terms, in this order.
    Asked(Seat, Vec<Term>),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Term {
    Hint,
    Swap,
    Harder,
    /// A card asks it, and no attack.
    OfACard,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Standing {
    GoesOn,
    Wins(Seat),
    Draw,
}
