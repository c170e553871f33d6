//! However far ahead a player is, direct attacks must end the duel, and each wrong answer costs as
//! much as a right one deals (M4). A computer that forgot this would wait for ever for a safe win.

const STEPS: usize = 6;
const USUAL_ATK: f64 = 1800.0;

/// The chance of so many misses before so many hits, from one of each.
#[derive(Debug, Clone, Copy)]
pub(super) struct Ruin([[f64; STEPS]; STEPS]);

impl Ruin {
    pub(super) fn new(accuracy: f64) -> Self {
        let mut table = [[0.0; STEPS]; STEPS];
        for hits in 0..STEPS {
            for misses in 0..STEPS {
                let after_hit = if hits == 0 { 0.0 } else { table[hits - 1][misses] };
                let after_miss = if misses == 0 { 1.0 } else { table[hits][misses - 1] };
                table[hits][misses] = accuracy * after_hit + (1.0 - accuracy) * after_miss;
            }
        }
        Self(table)
    }

    /// Of losing by one's own misses. `directly` is the share of the damage that needs such attacks.
    pub(super) fn risk(&self, life: f64, rivals_life: f64, directly: f64) -> f64 {
        let place = |life: f64, share: f64| {
            let steps = ((life / USUAL_ATK - 0.7) * share).clamp(0.0, STEPS as f64 - 1.001);
            (steps as usize, steps - (steps as usize) as f64)
        };
        let ((hits, more_hits), (misses, more_misses)) =
            (place(rivals_life, directly), place(life, 1.0));
        let between = |low: f64, high: f64, part: f64| low + (high - low) * part;
        let row = |row: &[f64; STEPS]| between(row[misses], row[misses + 1], more_misses);
        between(row(&self.0[hits]), row(&self.0[hits + 1]), more_hits)
    }
}
