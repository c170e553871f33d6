//! When a lesson sounds a verdict, or a clock's last seconds.

use std::time::Duration;

use jiff::Timestamp;

use crate::gate::StageView;
use crate::lesson::{Countdown, GameView, GateView, ScreenView};
use crate::school::{AnswerId, Verdict};
use crate::sound::Sound;

const TICKING: Duration = Duration::from_secs(5);

/// What has been sounded, so that nothing sounds twice.
#[derive(Default)]
pub(super) struct Sounded {
    verdict: Option<(AnswerId, Verdict)>,
    second: Option<u64>,
}

impl Sounded {
    pub(super) fn next(&mut self, view: &ScreenView, now: Timestamp) -> Option<Sound> {
        let running = clock(view).filter(|clock| matches!(clock, Countdown::Until(_)));
        let left = running.map(|clock| clock.left(now)).filter(|it| !it.is_zero() && *it < TICKING);
        let second = left.map(|left| left.as_secs());
        let ticks = std::mem::replace(&mut self.second, second) != second && second.is_some();
        let fresh = view.gate.as_ref().and_then(verdict).filter(|it| self.verdict != Some(*it));
        self.verdict = fresh.or(self.verdict);
        match fresh {
            Some((_, Verdict::Right)) => Some(Sound::Right),
            Some((_, Verdict::Wrong)) => Some(Sound::Wrong),
            _ => ticks.then_some(Sound::Tick),
        }
    }
}

fn clock(view: &ScreenView) -> Option<Countdown> {
    match (&view.gate, &view.game) {
        (Some(gate), _) => gate.timer.map(|timer| timer.left),
        (None, GameView::Duel(duel)) => duel.card_time,
        (None, GameView::Tables(..)) => None,
    }
}

/// The latest that the room can see.
fn verdict(gate: &GateView) -> Option<(AnswerId, Verdict)> {
    let mark = match &gate.stage {
        StageView::Missed(_, mark) => mark,
        StageView::Settled(results) => results.rebound.as_ref().or(results.deciding.as_ref())?,
        _ => return None,
    };
    Some((mark.answer, mark.verdict))
}
