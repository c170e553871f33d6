//! Many duels with nobody watching: balance, and lesson time.

mod player;
mod tally;

use std::num::NonZero;
use std::thread;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::duel::{Duel, PerSeat, Seat, Setup, Start};
pub(crate) use player::{Player, PlayerKind};
pub(crate) use tally::Tally;

/// A duel that takes more decisions than this has stalled, and counts as unfinished.
const MOST_DECISIONS: u32 = 50_000;

pub(crate) struct Simulation {
    pub(crate) setup: Setup,
    pub(crate) players: PerSeat<PlayerKind>,
    /// The chance of a right answer.
    pub(crate) accuracy: PerSeat<f64>,
    pub(crate) seed: u64,
}

impl Simulation {
    /// Each duel follows from the seed and its number, so the tally is the same on any machine.
    pub(crate) fn run(&self, duels: u64) -> Tally {
        let workers = thread::available_parallelism().map_or(1, NonZero::get);
        thread::scope(|scope| {
            let share = |first| {
                move || (first..duels).step_by(workers).map(|number| self.play(number)).sum()
            };
            let shares: Vec<_> =
                (0..workers as u64).map(|first| scope.spawn(share(first))).collect();
            let finish = |share: thread::ScopedJoinHandle<Tally>| {
                share.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            shares.into_iter().map(finish).sum()
        })
    }

    /// The duel of this number and its players. Who starts alternates.
    pub(crate) fn begin(&self, number: u64) -> (Duel, PerSeat<Player>) {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(number);
        let first = if number.is_multiple_of(2) { Seat::A } else { Seat::B };
        let duel = Duel::started(&self.setup, Start::First(first), rng.random());
        (
            duel,
            PerSeat::from_fn(|seat| {
                Player::new(self.players[seat], self.accuracy[seat], rng.random())
            }),
        )
    }

    pub(crate) fn play(&self, number: u64) -> Tally {
        let (mut duel, mut players) = self.begin(number);
        let mut tally = Tally::default();
        for _ in 0..MOST_DECISIONS {
            let Some(prompt) = duel.prompt() else { break };
            let Some(choice) = players[prompt.seat].choose(&duel.sight()) else { break };
            tally.count_decision(prompt, choice);
            if duel.choose(choice).is_err() {
                break;
            }
        }
        tally.count_duel(duel.outcome(), duel.turn());
        tally
    }
}
