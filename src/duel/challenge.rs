//! The questions of a duel, and what cards do to them (M1, Q3).

use serde::{Deserialize, Serialize};

use super::flow::Waiting;
use super::piece::Ix;
use super::{Ask, Choice, Duel, Event, Events, Seat, WhyNot, Zone};
use crate::cards::{Action, CardNo, Class, Modifier};

/// A card's own question is as hard as the attack of a middling monster.
const STARS_OF_A_CARD: u8 = 4;

/// An attack that waits for its question (M1), or a card that asks one (Q3).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Challenge {
    /// Who answers.
    pub(crate) seat: Seat,
    pub(crate) attacker: Zone,
    pub(crate) card: CardNo,
    pub(crate) atk: u32,
    /// Its Level or Rank, or twice its Link rating.
    pub(crate) stars: u8,
    pub(crate) target: AttackTarget,
    #[serde(default)]
    pub(crate) kind: ChallengeKind,
    #[serde(default)]
    pub(crate) terms: Terms,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ChallengeKind {
    #[default]
    Attack,
    /// `card` asks it as it resolves, in either player's turn. There is no ATK and no stake, and
    /// `attacker` and `target` mean nothing.
    Card,
}

/// What the cards in force do to a challenge, each with the card that does it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Terms {
    /// The question starts with its hint.
    pub(crate) hint: Option<CardNo>,
    /// `Duel::swap_question` is allowed.
    pub(crate) swap: Option<CardNo>,
    /// The question is a level harder.
    pub(crate) harder: Option<CardNo>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum AttackTarget {
    /// With its card, if that is face-up.
    Monster(Zone, Option<CardNo>),
    Direct,
}

/// How a challenge went.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Attempt {
    Passed,
    Failed,
}

impl Challenge {
    /// The Life Points that a wrong answer costs (M3, M4).
    pub(crate) fn stake(&self) -> u32 {
        if self.target == AttackTarget::Direct { self.atk } else { 0 }
    }
}

impl Duel {
    /// How many of its last questions a seat has answered right in a row.
    pub(crate) fn run_of(&self, seat: Seat) -> u8 {
        self.runs[seat]
    }

    pub(super) fn count_answer(&mut self, seat: Seat, attempt: Attempt) {
        self.runs[seat] = match attempt {
            Attempt::Passed => self.runs[seat].saturating_add(1),
            Attempt::Failed => 0,
        };
        self.table.is_stale = true;
    }

    /// Spends the turn's one change of question. The challenge stays open.
    pub(crate) fn swap_question(&mut self) -> Result<Events, WhyNot> {
        let prompt = self.prompt.as_mut().ok_or(WhyNot::DuelIsOver)?;
        let Ask::Challenge(challenge) = &mut prompt.ask else { return Err(WhyNot::NotNow) };
        let by = challenge.terms.swap.take().ok_or(WhyNot::NotNow)?;
        let challenge = *challenge;
        self.waiting = Some(Waiting::Challenge(challenge));
        self.this_turn.has_swapped_question = true;
        self.reveals += 1;
        self.emit(Event::QuestionSwapped { seat: challenge.seat, by });
        Ok(self.take_events())
    }

    pub(super) fn challenge(&self, attacker: Ix, target: AttackTarget) -> Option<Challenge> {
        let piece = &self.table[attacker];
        let stars = match &self.card(attacker).monster()?.class {
            Class::Xyz { rank, .. } => *rank,
            Class::Link(arrows) => 2 * arrows.len() as u8,
            _ => piece.stats.level?,
        };
        let may_swap = !self.this_turn.has_swapped_question;
        let terms = Terms {
            hint: self.giver_of(attacker, &Modifier::Hinted),
            swap: self.giver_of(attacker, &Modifier::MaySwapQuestion).filter(|_| may_swap),
            harder: self.giver_of(attacker, &Modifier::HarderQuestion),
        };
        Some(Challenge {
            seat: piece.controller,
            attacker: piece.zone()?,
            card: piece.no,
            atk: piece.stats.atk,
            stars,
            target,
            kind: ChallengeKind::Attack,
            terms,
        })
    }

    pub(super) fn pose(&mut self, challenge: Challenge, waiting: Waiting) {
        self.reveals += 1;
        let choices = [Attempt::Passed, Attempt::Failed].map(Choice::Answer).to_vec();
        self.ask(challenge.seat, Ask::Challenge(challenge), choices, waiting);
    }

    /// For the link that is resolving.
    pub(super) fn pose_for_card(&mut self, seat: Seat, right: &[Action], wrong: &[Action]) {
        let Some(link) = self.chain.last() else { return };
        let challenge = Challenge {
            seat,
            attacker: self.table[link.source.card].zone().unwrap_or(Zone::Field(link.seat)),
            card: link.no,
            atk: 0,
            stars: STARS_OF_A_CARD,
            target: AttackTarget::Direct,
            kind: ChallengeKind::Card,
            terms: Terms::default(),
        };
        let (card, right, wrong) = (link.no, right.to_vec(), wrong.to_vec());
        self.pose(challenge, Waiting::Question { card, right, wrong });
    }

    pub(super) fn settle_question(&mut self, seat: Seat, card: CardNo, attempt: Attempt) {
        self.count_answer(seat, attempt);
        self.emit(Event::Questioned { seat, card, attempt });
    }
}
