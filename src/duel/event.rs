//! What has happened, for the screen and the log.

use serde::{Deserialize, Serialize};

use super::{Attempt, Challenge, InsightCause, Phase, Pile, Seat, Spot, Viewer, Zone};
use crate::cards::{CardNo, Face, Position, Working};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Event {
    TossWon(Seat),
    TurnBegan {
        seat: Seat,
        turn: u16,
    },
    PhaseBegan(Phase),
    /// `seat` now holds the card. A token comes from nowhere and goes nowhere.
    Moved {
        seat: Seat,
        card: Option<CardNo>,
        from: Option<Spot>,
        to: Option<Spot>,
        cause: Cause,
    },
    Shuffled(Seat),
    /// The summon has succeeded.
    Summoned {
        seat: Seat,
        card: CardNo,
        zone: Zone,
        kind: SummonKind,
    },
    Turned {
        card: CardNo,
        zone: Zone,
        face: Face,
        position: Position,
    },
    /// Links count from 1.
    Activated {
        link: u8,
        seat: Seat,
        card: CardNo,
        effect: u8,
        spot: Option<Spot>,
    },
    Targeted {
        link: u8,
        card: Option<CardNo>,
        spot: Spot,
    },
    Resolving {
        link: u8,
        card: CardNo,
    },
    /// The link is negated, or its card has gone (H10).
    Fizzled {
        link: u8,
        card: CardNo,
    },
    Equipped {
        card: CardNo,
        host: CardNo,
        zone: Zone,
    },
    /// An effect was applied to a monster.
    Affected {
        card: CardNo,
        zone: Zone,
    },
    Counters {
        card: CardNo,
        zone: Zone,
        now: u8,
    },
    /// This card's effect replaced a destruction or damage (H14).
    Averted {
        by: CardNo,
    },
    Coin {
        heads: bool,
    },
    Die(u8),
    /// If it was passed, the attack is declared.
    Challenged(Challenge, Attempt),
    /// A replay has given the attack a new target (B6).
    Redirected(Challenge),
    /// Negated, given up, or its attacker has gone.
    AttackStopped,
    /// Damage calculation: `atk` against the ATK or DEF of the target, if there is one.
    Clash {
        attacker: Zone,
        atk: u32,
        target: Option<(Zone, Position, u32)>,
    },
    Life {
        seat: Seat,
        amount: u32,
        now: u32,
        cause: LifeCause,
    },
    Insight {
        seat: Seat,
        amount: u32,
        now: u32,
        cause: InsightCause,
    },
    /// Its Deck is empty, but it has earned more attacks than the other seat (W2).
    DrawSpared {
        seat: Seat,
        own: u16,
        others: u16,
    },
    /// A card of its own would win, but it has earned fewer attacks (W3).
    WinWaits {
        seat: Seat,
        own: u16,
        others: u16,
    },
    Ended(Outcome),
    /// A card's own question has been answered (Q3).
    Questioned {
        seat: Seat,
        card: CardNo,
        attempt: Attempt,
    },
    /// A card has changed the question of an attack (M6, Q3).
    QuestionSwapped {
        seat: Seat,
        by: CardNo,
    },
    /// The maths of this card's rule, as it has just been used.
    Worked {
        card: CardNo,
        working: Working,
    },
}

/// Why a card moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Cause {
    Drawn,
    Summoned,
    Set,
    Activated,
    Equipped,
    ControlChanged,
    DestroyedByBattle,
    Destroyed,
    SummonNegated,
    Tributed,
    Material,
    Detached,
    Discarded,
    /// A Spell or Trap after its chain, or a Field Spell that another replaces.
    Spent,
    /// Any other move by an effect or its cost.
    Effect,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum SummonKind {
    Normal,
    Tribute,
    Gemini,
    Flip,
    Special,
    Ritual,
    Fusion,
    Synchro,
    Xyz,
    Pendulum,
    Link,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum LifeCause {
    BattleDamage,
    EffectDamage,
    Paid,
    /// A wrong answer on a direct attack (M4).
    Penalty,
    Gained,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Outcome {
    /// Nobody, in a draw.
    pub(crate) winner: Option<Seat>,
    pub(crate) ending: Ending,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Life,
    EmptyDeck,
    Card(CardNo),
    Conceded,
    Loop,
    Time,
}

/// Who alone knows the card of an event.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Secret {
    Hand(Seat),
    FaceDown(Seat),
}

/// Events with their secrets, which come out only as someone may see them.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Events(Vec<(Event, Option<Secret>)>);

impl Events {
    pub(super) fn push(&mut self, event: Event, secret: Option<Secret>) {
        self.0.push((event, secret));
    }

    pub(crate) fn append(&mut self, mut later: Self) {
        self.0.append(&mut later.0);
    }

    /// Without the secrets that are not this viewer's. Their own can still be hidden from others.
    pub(crate) fn known_to(&self, viewer: Viewer) -> Self {
        let known =
            |(event, secret): &(Event, _)| (event.clone().seen_by(viewer, *secret), *secret);
        Self(self.0.iter().map(known).collect())
    }

    /// Those after the first so many.
    pub(crate) fn after(&self, count: usize) -> Self {
        Self(self.0.iter().skip(count).cloned().collect())
    }

    pub(crate) fn seen_by(&self, viewer: impl Into<Viewer>) -> Vec<Event> {
        let viewer = viewer.into();
        self.0.iter().map(|(event, secret)| event.clone().seen_by(viewer, *secret)).collect()
    }
}

impl Event {
    fn seen_by(mut self, viewer: Viewer, secret: Option<Secret>) -> Self {
        // A place in a hidden pile would let a card be followed.
        let blur = |spot: &mut Option<Spot>| match spot {
            Some(Spot::Pile(seat, Pile::Hand, at)) if !viewer.sees_hand(*seat) => *at = 0,
            Some(Spot::Pile(seat, Pile::ExtraDeck, at)) if !viewer.sits_at(*seat) => *at = 0,
            Some(Spot::Pile(_, Pile::Deck, at)) => *at = 0,
            _ => {}
        };
        match &mut self {
            Self::Moved { card, from, to, .. } => {
                blur(from);
                blur(to);
                *card = card.filter(|_| match secret {
                    Some(Secret::Hand(seat)) => viewer.sees_hand(seat),
                    Some(Secret::FaceDown(seat)) => viewer.sits_at(seat),
                    None => true,
                });
            }
            Self::Activated { spot, .. } => blur(spot),
            _ => {}
        }
        self
    }
}

impl SummonKind {
    pub(crate) fn is_normal(self) -> bool {
        matches!(self, Self::Normal | Self::Tribute | Self::Gemini)
    }
}
