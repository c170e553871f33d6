//! How the two sides answer in a simulation, and the Insight that this earns them.

use rand::RngExt;

use super::Player;
use crate::duel::{Attempt, Duel, Earning, PerSeat, Seat};

/// Who answers, in a duel with Insight.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Sides {
    /// One is a single player, who has no rounds and no rebounds.
    pub(crate) students: u32,
    /// The share of its wrong answers that a hint puts right. With none, a side buys no hint.
    pub(crate) hint_worth: PerSeat<f64>,
}

impl Sides {
    /// Plays one question (E2, Q1), and says whether the attacker bought a hint.
    pub(super) fn answer(
        self,
        duel: &mut Duel,
        attacker: Seat,
        players: &mut PerSeat<Player>,
    ) -> (Attempt, bool) {
        let worth = self.hint_worth[attacker];
        let has_hint = worth > 0.0 && duel.buy_hint(attacker).is_ok();
        let of = self.students;
        // The class shares one screen, so a hint helps the defenders too.
        let right = PerSeat::from_fn(|seat| {
            let Player { accuracy, rng, .. } = &mut players[seat];
            let chance = *accuracy + if has_hint { (1.0 - *accuracy) * worth } else { 0.0 };
            (0..of).filter(|_| rng.random::<f64>() < chance).count() as u32
        });
        let mut draws_a_right_one = |seat: Seat| players[seat].rng.random_ratio(right[seat], of);
        let is_passed = draws_a_right_one(attacker);
        if of > 1 {
            for seat in Seat::BOTH {
                duel.earn(seat, Earning::Round { right: right[seat], of });
            }
            if !is_passed && draws_a_right_one(attacker.opponent()) {
                duel.earn(attacker.opponent(), Earning::Rebound);
            }
        } else if is_passed {
            duel.earn(attacker, Earning::Answer);
        }
        (if is_passed { Attempt::Passed } else { Attempt::Failed }, has_hint)
    }
}
