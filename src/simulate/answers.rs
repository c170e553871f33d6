//! How the two sides answer in a duel with Insight, and what that earns them.

use rand::RngExt;

use super::Player;
use crate::bot::Odds;
use crate::duel::{Attempt, Challenge, Duel, Earning, PerSeat, Seat};

const TEAM: u32 = 17;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Answerers {
    /// Two teams of 17, in which everyone answers
    #[default]
    Everyone,
    /// A drawn student, and after a miss a defender
    Drawn,
    /// Two single players
    Pair,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Sides {
    pub(crate) answerers: Answerers,
    /// The share of its wrong answers that a hint puts right. With none, a side buys no hint.
    pub(crate) hint_worth: PerSeat<f64>,
}

impl Sides {
    /// Plays one question (Q1), and says whether the side that is asked bought a hint.
    pub(super) fn answer(
        self,
        duel: &mut Duel,
        challenge: &Challenge,
        chance: f64,
        players: &mut PerSeat<Player>,
    ) -> (Attempt, bool) {
        let (attacker, odds) = (challenge.seat, Odds::from(challenge.terms));
        let (worth, defender) = (self.hint_worth[attacker], attacker.opponent());
        let has_hint = worth > 0.0 && !odds.is_hinted && duel.buy_hint(attacker).is_ok();
        let of = if self.answerers == Answerers::Everyone { TEAM } else { 1 };
        // The class shares one screen, so a hint helps the defenders too.
        let right = PerSeat::from_fn(|seat| {
            let Player { accuracy, rng, .. } = &mut players[seat];
            let chance = if seat == attacker { chance } else { odds.of_one_question(*accuracy) };
            let chance = chance + if has_hint { (1.0 - chance) * worth } else { 0.0 };
            (0..of).filter(|_| rng.random::<f64>() < chance).count() as u32
        });
        let is_passed = players[attacker].rng.random_ratio(right[attacker], of);
        let earnings = match self.answerers {
            Answerers::Everyone => {
                Seat::BOTH.map(|seat| (seat, Earning::Round { right: right[seat], of })).to_vec()
            }
            _ if is_passed => vec![(attacker, Earning::Answer)],
            Answerers::Drawn if right[defender] > 0 => vec![(defender, Earning::Rebound)],
            _ => Vec::new(),
        };
        for (seat, earning) in earnings {
            duel.earn(seat, earning);
        }
        (if is_passed { Attempt::Passed } else { Attempt::Failed }, has_hint)
    }
}
