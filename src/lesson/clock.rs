//! The lesson clock, and the time for card play.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Plan;
use crate::duel::{PerSeat, Seat};

/// Kept free before the bell, for the closing screen.
const CLOSING: Duration = Duration::from_mins(3);
/// No round of two turns is expected to be shorter.
const SHORTEST_ROUND: Duration = Duration::from_mins(3);
/// After a question, or a move that the timer made, a player has at least this long.
const BREATH: Duration = Duration::from_secs(15);

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct LessonClock {
    until_bell: Option<Duration>,
    this_round: Duration,
    longest_round: Duration,
    is_last_round: bool,
    card_time: Option<PerSeat<Duration>>,
    turn: u16,
}

impl LessonClock {
    pub(super) fn new(plan: &Plan) -> Self {
        let card_time = plan.card_time().map(|time| PerSeat([time; 2]));
        Self { until_bell: plan.lesson_time(), card_time, ..Self::default() }
    }

    pub(super) fn until_bell(&self) -> Option<Duration> {
        self.until_bell
    }

    pub(super) fn is_last_round(&self) -> bool {
        self.is_last_round
    }

    pub(super) fn card_time(&self, seat: Seat) -> Option<Duration> {
        self.card_time.map(|left| left[seat])
    }

    /// `deciding` is the seat whose card time runs.
    pub(super) fn tick(&mut self, time: Duration, deciding: Option<Seat>) {
        self.until_bell = self.until_bell.map(|left| left.saturating_sub(time));
        self.this_round += time;
        if let Some((left, seat)) = self.card_time.as_mut().zip(deciding) {
            left[seat] = left[seat].saturating_sub(time);
        }
    }

    pub(super) fn give_breath(&mut self) {
        for left in self.card_time.iter_mut().flat_map(|left| &mut left.0) {
            *left = BREATH.max(*left);
        }
    }

    /// Says whether the duel must end now. It does so only when both have had as many turns.
    pub(super) fn notice_turn(&mut self, turn: u16, plan: &Plan) -> bool {
        let is_later = turn > std::mem::replace(&mut self.turn, turn);
        if !is_later {
            return false;
        }
        self.card_time = plan.card_time().map(|time| PerSeat([time; 2]));
        if turn.is_multiple_of(2) {
            return false;
        }
        self.longest_round = self.longest_round.max(std::mem::take(&mut self.this_round));
        let must_end = turn > 1 && (self.is_last_round || !self.has_room_for(1));
        self.is_last_round = !must_end && !self.has_room_for(2);
        must_end
    }

    /// Judged by the longest round so far.
    pub(super) fn has_room_for(&self, rounds: u32) -> bool {
        let needed = CLOSING + self.longest_round.max(SHORTEST_ROUND) * rounds;
        self.until_bell.is_none_or(|left| left >= needed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_duel_ends_before_the_bell_after_a_last_round_that_both_have_played() {
        for minutes_a_turn in 1..=5 {
            let mut plan = Plan::default();
            plan.lesson_minutes = Some(40);
            let mut clock = LessonClock::new(&plan);
            let mut was_announced = false;
            let ends = |&turn: &u16| {
                was_announced = clock.is_last_round();
                let ends = clock.notice_turn(turn, &plan);
                clock.tick(Duration::from_mins(if ends { 0 } else { minutes_a_turn }), None);
                ends
            };
            let turns_played = (1..100).find(ends).unwrap() - 1;
            assert!(turns_played.is_multiple_of(2) && was_announced);
            let left = clock.until_bell().unwrap();
            assert!((CLOSING..Duration::from_mins(14)).contains(&left), "{left:?}");
        }
    }
}
