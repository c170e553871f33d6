//! Many duels with nobody watching: balance, and lesson time.

mod answers;
mod lesson_time;
mod player;
mod tally;

use std::num::NonZero;
use std::thread;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::duel::{Ask, Attempt, Challenge, Choice, Duel, PerSeat, Seat, Setup, Start};
pub(crate) use answers::{Answerers, Sides};
pub(crate) use lesson_time::{LessonTime, LevelMix};
pub(crate) use player::{Player, PlayerKind};
pub(crate) use tally::Tally;

/// A duel that takes more decisions than this has stalled, and counts as unfinished.
const MOST_DECISIONS: u32 = 50_000;

pub(crate) struct Simulation {
    pub(crate) setup: Setup,
    pub(crate) players: PerSeat<PlayerKind>,
    /// The chance of a right answer.
    pub(crate) accuracy: PerSeat<f64>,
    /// Without them nobody earns Insight.
    pub(crate) sides: Option<Sides>,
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
        let (far, mut was_far_behind) = (self.setup.format.life / 4, PerSeat::<bool>::default());
        for _ in 0..MOST_DECISIONS {
            let Some(prompt) = duel.prompt() else { break };
            let seat = prompt.seat;
            let choice = match prompt.ask {
                Ask::Challenge(challenge) => {
                    Some(Choice::Answer(self.ask(&challenge, &mut duel, &mut players, &mut tally)))
                }
                _ => players[seat].choose(&duel.sight()),
            };
            let Some((prompt, choice)) = duel.prompt().zip(choice) else { break };
            tally.count_decision(prompt, choice);
            was_far_behind[seat] |=
                duel.life(seat.opponent()).saturating_sub(duel.life(seat)) >= far;
            if duel.choose(choice).is_err() {
                break;
            }
        }
        tally.count_duel(duel.outcome(), duel.turn(), was_far_behind);
        tally
    }

    fn ask(
        &self,
        challenge: &Challenge,
        duel: &mut Duel,
        players: &mut PerSeat<Player>,
        tally: &mut Tally,
    ) -> Attempt {
        let (chance, swaps) = players[challenge.seat].read_question(challenge.terms.into());
        tally.swaps += u64::from(swaps && duel.swap_question().is_ok());
        let Some(sides) = self.sides else { return players[challenge.seat].attempt(chance) };
        let (attempt, has_hint) = sides.answer(duel, challenge, chance, players);
        tally.hints_bought += u64::from(has_hint);
        attempt
    }
}
