//! The time that one verdict takes. Each sample is another answer.

use divan::Bencher;
use mathduel::probes::math::Case;

const FILES: [&str; 3] = [
    include_str!("../../tests/inside/marker/cases/numbers.txt"),
    include_str!("../../tests/inside/marker/cases/algebra.txt"),
    include_str!("../../tests/inside/marker/cases/collections.txt"),
];

fn each_in_turn(bencher: Bencher, cases: &[Case]) {
    let mut turns = cases.iter().cycle();
    bencher.with_inputs(|| turns.next()).bench_local_values(|case| case.map(Case::verdict));
}

#[divan::bench(sample_count = 10_000, sample_size = 1)]
fn verdict(bencher: Bencher) {
    each_in_turn(bencher, &FILES.map(Case::all_in).concat());
}

#[divan::bench(sample_count = 288, sample_size = 1)]
fn costly_verdict(bencher: Bencher) {
    each_in_turn(bencher, &Case::costly());
}
