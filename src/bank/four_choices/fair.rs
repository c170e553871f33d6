//! Picks three wrong answers so that the key's looks say nothing.
//!
//! Every possible trio gets a weight. The weights are raked, as those of a survey are, until the key
//! is as likely to come first as second, third or last in each order that `looks` knows.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::looks::{Looks, ORDERS};
use super::{CHOICES, Chance};

const RAKINGS: usize = 6;
/// How far one step may move a weight, so that a rare trio does not take all of it.
const MOST_GAIN: f64 = 2.5;
const KEY: usize = 0;
/// The first of the orders.
const BY_VALUE: usize = 0;

/// Of positions in a pool that starts with the key and then the named mistakes.
pub(super) struct Trios {
    looks: Looks,
    named: usize,
    possible: Vec<[usize; 3]>,
}

struct Weighted {
    trio: [usize; 3],
    /// For each order, the key's first place and the one after its last. Equals share places.
    places: [(usize, usize); ORDERS],
    weight: f64,
}

impl Trios {
    pub(super) fn new(looks: Looks, named: usize) -> Self {
        let count = looks.count();
        let pairs = (1..count).flat_map(|a| (a + 1..count).map(move |b| (a, b)));
        let all = pairs.flat_map(|(a, b)| (b + 1..count).map(move |c| [a, b, c]));
        // An author who names three mistakes has chosen them.
        let possible = all.filter(|&[a, b, c]| looks.none_stands_out([KEY, a, b, c]) || c <= named);
        Self { possible: possible.collect(), looks, named }
    }

    pub(super) fn rule_out(&mut self, answer: usize) {
        self.possible.retain(|trio| !trio.contains(&answer));
    }

    /// One of those with the most named mistakes, in rising order.
    pub(super) fn draw(&self, chance: &mut Chance) -> Option<[usize; 3]> {
        // Real mistakes lie on both sides of the key three times in four, which would give it
        // away. So in a third of the draws one of them may yield to a slip on the other side.
        let wants_an_end = self.named >= CHOICES - 1 && chance.random_ratio(1, 3);
        let merit = |&trio: &[usize; 3]| {
            let [a, b, c] = trio;
            let named = trio.iter().filter(|at| **at <= self.named).count();
            let is_at_an_end = wants_an_end && named >= 2 && {
                let (first, end) = self.placed(trio).places[BY_VALUE];
                first == 0 || end == CHOICES
            };
            (self.looks.none_stands_out([KEY, a, b, c]), is_at_an_end, named)
        };
        let most = self.possible.iter().map(merit).max()?;
        let best = self.possible.iter().filter(|trio| merit(trio) == most);
        let mut trios: Vec<_> = best.map(|trio| self.placed(*trio)).collect();
        for order in (0..ORDERS).cycle().take(RAKINGS * ORDERS) {
            rake(&mut trios, order);
        }
        trios.choose_weighted(chance, |it| it.weight).ok().map(|it| it.trio)
    }

    fn placed(&self, trio @ [a, b, c]: [usize; 3]) -> Weighted {
        let four = [KEY, a, b, c];
        let key = self.looks.measures(KEY, four);
        let mut places = [(0, 1); ORDERS];
        for other in trio {
            let other = self.looks.measures(other, four);
            for order in 0..ORDERS {
                let lead = key[order] - other[order];
                places[order].0 += usize::from(lead > 1e-9);
                places[order].1 += usize::from(lead >= -1e-9);
            }
        }
        Weighted { trio, places, weight: 1.0 }
    }
}

fn rake(trios: &mut [Weighted], order: usize) {
    let mut shares = [0.0; CHOICES];
    for trio in &*trios {
        let (first, end) = trio.places[order];
        for share in &mut shares[first..end] {
            *share += trio.weight / (end - first) as f64;
        }
    }
    let even = shares.iter().sum::<f64>() / CHOICES as f64;
    let gains = shares.map(|share| (even / share).min(MOST_GAIN));
    for trio in trios {
        let (first, end) = trio.places[order];
        trio.weight *= gains[first..end].iter().sum::<f64>() / (end - first) as f64;
    }
}
