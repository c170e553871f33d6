//! A duel of random play, and the computer opponent.

use std::time::{Duration, Instant};

use divan::Bencher;
use mathduel::probes::duel::{Decision, Duels, RULE_SETS};

fn play_one_after_another(bencher: Bencher, duels: &Duels) {
    let mut numbers = 0..;
    bencher.bench_local(|| numbers.next().map(|number| duels.play(number)));
}

#[divan::bench(args = RULE_SETS, sample_count = 500)]
fn a_duel_of_random_play(bencher: Bencher, rule_set: &str) {
    play_one_after_another(bencher, &Duels::of_random_play(rule_set).unwrap());
}

#[divan::bench(args = RULE_SETS, sample_count = 50)]
fn a_duel_of_two_computers(bencher: Bencher, rule_set: &str) {
    play_one_after_another(bencher, &Duels::of_the_computer(rule_set).unwrap());
}

/// The slowest of all the decisions of 30 duels.
#[divan::bench(args = RULE_SETS, sample_count = 30)]
fn the_computers_hardest_decision(bencher: Bencher, rule_set: &str) {
    let duels = Duels::of_the_computer(rule_set).unwrap();
    let decisions = (0..30).flat_map(|number| duels.decisions(number));
    let hardest = decisions.max_by_key(time_taken).unwrap();
    bencher.bench_local(|| hardest.make());
}

/// The better of two tries, so that a busy machine does not pick the decision.
fn time_taken(decision: &Decision) -> Duration {
    let once = || {
        let started = Instant::now();
        decision.make();
        started.elapsed()
    };
    once().min(once())
}
