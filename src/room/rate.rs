//! Paces requests: a burst passes at once, more of them wait their turn, and a flood is refused.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::locked;

/// Past this many senders, those who have been quiet are forgotten.
const SENDERS_KEPT: usize = 1024;

#[derive(Debug, Clone, Copy)]
pub(super) struct Rate {
    pub(super) burst: u32,
    /// After the burst, one passes in this time.
    pub(super) interval: Duration,
    pub(super) longest_wait: Duration,
}

/// Keeps for each sender the time at which all that they sent would have been due.
pub(super) struct Pacer<Sender> {
    rate: Rate,
    due: Mutex<HashMap<Sender, Instant>>,
}

impl<Sender: Eq + Hash> Pacer<Sender> {
    pub(super) fn new(rate: Rate) -> Self {
        Self { rate, due: Mutex::default() }
    }

    /// How long this request waits, or `None` if it is refused.
    pub(super) fn turn(&self, sender: Sender, now: Instant) -> Option<Duration> {
        let Rate { burst, interval, longest_wait } = self.rate;
        let mut senders = locked(&self.due);
        if senders.len() > SENDERS_KEPT {
            senders.retain(|_, due| *due > now);
        }
        let due = senders.entry(sender).or_insert(now);
        let next = now.max(*due) + interval;
        let wait = (next - now).saturating_sub(interval * burst);
        (wait <= longest_wait).then(|| {
            *due = next;
            wait
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn a_burst_passes_then_waits_then_is_refused_and_no_other_sender_suffers() {
        let pacer = Pacer::new(Rate { burst: 2, interval: SECOND, longest_wait: 2 * SECOND });
        let now = Instant::now();
        let waits: Vec<_> = (0..6).map(|_| pacer.turn("a", now).map(|it| it.as_secs())).collect();
        assert_eq!(waits, [Some(0), Some(0), Some(1), Some(2), None, None]);
        assert_eq!(pacer.turn("b", now), Some(Duration::ZERO));
        assert_eq!(pacer.turn("a", now + 3 * SECOND), Some(Duration::ZERO));
    }

    #[test]
    fn quiet_senders_are_forgotten() {
        let pacer = Pacer::new(Rate { burst: 1, interval: SECOND, longest_wait: SECOND });
        let start = Instant::now();
        for sender in 0..5000 {
            pacer.turn(sender, start + SECOND * sender);
        }
        assert!(locked(&pacer.due).len() <= SENDERS_KEPT + 1);
    }
}
