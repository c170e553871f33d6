//! The bell, and the time for card play.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Countdown, Plan};
use crate::duel::{PerSeat, Seat};

/// Kept free before the bell, for the closing screen.
const CLOSING: Duration = Duration::from_secs(90);
/// With less, no round of two turns is begun, and no question.
const SHORTEST_ROUND: Duration = Duration::from_secs(90);
const SHORTEST_DUEL: Duration = Duration::from_mins(4);
/// A round that begins with less is announced as the last.
const LAST_MINUTES: Duration = Duration::from_mins(6);
/// After a question, or a move that the timer made, a player has at least this long.
const BREATH: Duration = Duration::from_secs(15);

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct LessonClock {
    /// No pause holds it back.
    bell: Option<Timestamp>,
    /// The first turn of a round may take half of the time left, so that the second has as much.
    turn_ends: Option<Timestamp>,
    is_last_round: bool,
    card_time: Option<PerSeat<Duration>>,
    turn: u16,
}

impl LessonClock {
    pub(super) fn new(plan: &Plan, now: Timestamp) -> Self {
        let card_time = plan.card_time().map(|time| PerSeat([time; 2]));
        let bell = plan.lesson_time().and_then(|time| now.checked_add(time).ok());
        Self { bell, card_time, ..Self::default() }
    }

    /// A duel that is resumed too late for its bell is played in another lesson.
    pub(super) fn resume(&mut self, plan: &Plan, now: Timestamp) {
        match self.bell.filter(|_| self.has_room_for(SHORTEST_ROUND, now)) {
            Some(bell) => self.move_bell(bell, now),
            None => {
                Self::new(plan, now).bell.into_iter().for_each(|bell| self.move_bell(bell, now))
            }
        }
    }

    pub(super) fn bell(&self) -> Option<Timestamp> {
        self.bell
    }

    pub(super) fn move_bell(&mut self, bell: Timestamp, now: Timestamp) {
        self.bell = Some(bell);
        self.share_out(now);
    }

    pub(super) fn turn_ends(&self) -> Option<Timestamp> {
        self.turn_ends
    }

    pub(super) fn is_last_round(&self) -> bool {
        self.is_last_round
    }

    pub(super) fn card_time(&self, seat: Seat) -> Option<Duration> {
        self.card_time.map(|left| left[seat])
    }

    pub(super) fn use_card_time(&mut self, seat: Seat, time: Duration) {
        self.card_time.iter_mut().for_each(|left| left[seat] = left[seat].saturating_sub(time));
    }

    pub(super) fn give_breath(&mut self) {
        for left in self.card_time.iter_mut().flat_map(|left| &mut left.0) {
            *left = BREATH.max(*left);
        }
    }

    /// Says whether the duel must end now. It does so only when both have had as many turns.
    pub(super) fn notice_turn(&mut self, turn: u16, plan: &Plan, now: Timestamp) -> bool {
        if turn == std::mem::replace(&mut self.turn, turn) {
            return false;
        }
        self.card_time = plan.card_time().map(|time| PerSeat([time; 2]));
        self.share_out(now);
        turn > 1 && !turn.is_multiple_of(2) && !self.has_room_for(SHORTEST_ROUND, now)
    }

    fn share_out(&mut self, now: Timestamp) {
        let Some(left) = self.left_to_play(now) else { return };
        let share = if self.turn.is_multiple_of(2) { left } else { left / 2 };
        self.turn_ends = now.checked_add(share).ok().filter(|_| self.turn > 0);
        self.is_last_round = left < LAST_MINUTES;
    }

    pub(super) fn has_room_for_a_duel(&self, now: Timestamp) -> bool {
        self.has_room_for(SHORTEST_DUEL, now)
    }

    /// On the closing screen, which has its time already.
    pub(super) fn has_room_for_a_question(&self, now: Timestamp) -> bool {
        self.bell.is_none_or(|bell| Countdown::Until(bell).left(now) >= SHORTEST_ROUND)
    }

    fn has_room_for(&self, time: Duration, now: Timestamp) -> bool {
        self.left_to_play(now).is_none_or(|left| left >= time)
    }

    fn left_to_play(&self, now: Timestamp) -> Option<Duration> {
        self.bell.map(|bell| Countdown::Until(bell).left(now).saturating_sub(CLOSING))
    }
}
