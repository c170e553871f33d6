//! What the duel's events sound like.

use super::Seating;
use crate::duel::{Attempt, Cause, Ending, Event, InsightCause, LifeCause, Outcome};
use crate::sound::Sound;

/// One for all the events that a frame shows. Give it public ones, so that it tells no secret.
pub(super) fn of(events: &[Event], seating: Seating) -> Option<Sound> {
    events.iter().filter_map(|event| sound(event, seating)).max()
}

fn sound(event: &Event, seating: Seating) -> Option<Sound> {
    Some(match *event {
        Event::Moved { cause: Cause::Drawn, .. } => Sound::Draw,
        Event::Moved { cause: Cause::Set, .. } | Event::Turned { .. } => Sound::Place,
        Event::Moved { cause: Cause::Destroyed | Cause::DestroyedByBattle, .. } => Sound::Destroy,
        Event::TurnBegan { .. } => Sound::Turn,
        Event::Summoned { .. } => Sound::Summon,
        Event::Activated { .. } => Sound::Activate,
        Event::Challenged(_, Attempt::Passed) => Sound::Attack,
        Event::Clash { .. } => Sound::Clash,
        Event::Life { cause: LifeCause::Gained, .. }
        | Event::Insight { cause: InsightCause::Earned(_), .. } => Sound::Gain,
        Event::Life { .. } => Sound::Damage,
        Event::Ended(outcome) if !seating.celebrates(outcome) => Sound::Defeat,
        Event::Ended(Outcome { ending: Ending::Card(_), .. }) => Sound::CardWin,
        Event::Ended(_) => Sound::Win,
        _ => return None,
    })
}
