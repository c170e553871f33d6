//! Turns monsters (P1 to P4).

use super::piece::Ix;
use super::why_not::{Allowed, require};
use super::{Cause, Duel, Event, Pile, WhyNot};
use crate::cards::{Face, Happening, Kind, Modifier, Monster, Position, Turning};

impl Duel {
    /// By its controller's own move, which includes a Flip Summon (P1, P3, U4).
    pub(super) fn may_change_position(&self, card: Ix) -> Allowed {
        let piece = &self.table[card];
        require(!self.card(card).monster().is_some_and(Monster::is_link), WhyNot::NeverInDefence)?;
        require(!piece.marks.arrived, WhyNot::ArrivedThisTurn)?;
        require(!piece.marks.changed_position, WhyNot::PositionChanged)?;
        require(piece.marks.attacks == 0, WhyNot::HasAttacked)?;
        require(!piece.stats.has(&Modifier::CannotChangePosition), WhyNot::Forbidden)
    }

    /// How a monster would lie after it is turned so, if that is possible and changes anything.
    pub(super) fn turned(&self, card: Ix, turning: Turning) -> Option<(Face, Position)> {
        let (piece, printed) = (&self.table[card], self.card(card));
        let after = match (turning, piece.position) {
            _ if !piece.is_in_monster_zone() || printed.monster()?.is_link() => return None,
            (Turning::FaceDown, _) if printed.is_token() => return None,
            (Turning::FaceDown, _) => (Face::Down, Position::Defence),
            (Turning::FaceUp, position) => (Face::Up, position),
            (Turning::ToAttack, _) | (Turning::Switch, Position::Defence) => {
                (Face::Up, Position::Attack)
            }
            (Turning::ToDefence, _) | (Turning::Switch, Position::Attack) => {
                (piece.face, Position::Defence)
            }
        };
        (after != (piece.face, piece.position)).then_some(after)
    }

    pub(super) fn turn_monster(&mut self, card: Ix, turning: Turning) {
        let was_face_down = self.table[card].face == Face::Down;
        let Some((face, position)) = self.turned(card, turning) else { return };
        self.lay(card, face, position);
        match face {
            Face::Down => self.forget_face_up_life(card),
            Face::Up if was_face_down => self.was_flipped(card),
            Face::Up => {}
        }
    }

    /// Only the change itself, with none of its consequences.
    pub(super) fn lay(&mut self, card: Ix, face: Face, position: Position) {
        let (now, piece) = (self.table.tick(), &mut self.table[card]);
        if (piece.face, face) == (Face::Down, Face::Up) {
            piece.since = now;
            self.reveals += u32::from(piece.controller != self.turn_player);
        }
        (piece.face, piece.position) = (face, position);
        if let (no, Some(zone)) = (piece.no, piece.zone()) {
            self.emit(Event::Turned { card: no, zone, face, position });
        }
        if let Some(attack) = self.attack.as_mut().filter(|attack| attack.attacker.card == card) {
            attack.is_called_off = true;
        }
    }

    /// Z6, Z8, P2 and P4.
    fn forget_face_up_life(&mut self, card: Ix) {
        let piece = &mut self.table[card];
        (piece.counters, piece.unlocked) = (0, false);
        (piece.marks.effects_used, piece.marks.turned_up) = (0, false);
        self.applied.retain(|applied| applied.card != card);
        let mut equips: Vec<_> = self.table.bound_to(card).collect();
        for &bound in &equips {
            // A tie of revival ends first, so that the monster stays.
            if self.card(bound).monster().is_none() {
                self.table[bound].bond = None;
            }
        }
        equips.retain(|&bound| !matches!(self.card(bound).kind, Kind::Trap(_)));
        self.send(&equips, Pile::Graveyard, Cause::Destroyed);
        self.occur(Happening::Set, card);
    }
}
