//! What a duel's history, which comes whole with every board, has to tell that is new.

use super::Seating;
use crate::duel::{Event, Phase};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum News {
    Nothing,
    /// It goes on after so many events.
    After(usize),
    /// An undo or an overrule has taken events back.
    WentBack,
    /// It is the first history that the screen sees, or that of the next duel.
    AnotherDuel,
}

/// Both as the whole room saw them, which does not depend on who is at the mouse.
pub(super) fn news(known: Option<&[Event]>, history: &[Event]) -> News {
    let Some(known) = known else { return News::AnotherDuel };
    let had_ended = matches!(known.last(), Some(Event::Ended(_)));
    let had_attack = history.iter().any(|event| matches!(event, Event::Challenged(..)));
    match history.strip_prefix(known) {
        Some([]) => News::Nothing,
        Some(_) => News::After(known.len()),
        // Only an overrule goes back from the end, and then to an attack.
        None if had_ended && !had_attack => News::AnotherDuel,
        None => News::WentBack,
    }
}

/// Whether no person has made a move in it yet. The computer may have had a whole turn.
pub(super) fn is_opening(history: &[Event], seating: Seating) -> bool {
    let is_persons_turn = |event: &&Event| matches!(event, Event::TurnBegan { seat, .. } if seating != Seating::Computer(*seat));
    let own_turn = history.iter().skip_while(|event| !is_persons_turn(event));
    let mut moves = own_turn.skip_while(|event| **event != Event::PhaseBegan(Phase::Main1)).skip(1);
    moves.next().is_none() && !matches!(history.last(), Some(Event::Ended(_)))
}
