//! Life Points, and the end of the duel (W1 to W7).

use std::cmp::Ordering;

use super::piece::Ix;
use super::{Cause, Duel, Ending, Event, Events, LifeCause, Outcome, Pile, Seat};
use crate::cards::{Lasting, Price, Rule, WinCondition};

impl Duel {
    /// The one function that changes Life Points.
    pub(super) fn change_life(&mut self, seat: Seat, amount: u32, cause: LifeCause) {
        let life = &mut self.life[seat];
        *life = match cause {
            LifeCause::Gained => life.saturating_add(amount),
            _ => life.saturating_sub(amount),
        };
        if amount > 0 {
            self.table.is_stale = true;
            self.emit(Event::Life { seat, amount, now: self.life[seat], cause });
        }
    }

    /// Battle or effect damage, which cards may turn back or prevent. Says whether it was dealt.
    pub(super) fn damage(&mut self, seat: Seat, amount: u32, cause: LifeCause) -> bool {
        let by_effect = cause == LifeCause::EffectDamage;
        let is_reflected = by_effect && self.is_under(seat, Rule::ReflectsEffectDamage);
        let seat = if is_reflected { seat.opponent() } else { seat };
        let shield = if by_effect { Rule::NoEffectDamage } else { Rule::NoBattleDamage };
        if amount == 0 || self.is_under(seat, shield) {
            return false;
        }
        let averted = self.avert(|duel, source, lasting| match *lasting {
            Lasting::InsteadOfDamage(price) if duel.table[source].controller == seat => Some(price),
            _ => None,
        });
        match averted {
            Some((source, Price::DestroyThis)) => {
                self.send(&[source], Pile::Graveyard, Cause::Destroyed);
            }
            Some(_) => {}
            None => self.change_life(seat, amount, cause),
        }
        averted.is_none()
    }

    pub(super) fn check_victory(&mut self) {
        match Seat::BOTH.map(|seat| self.defeat_of(seat)) {
            [Some(ending), Some(_)] => self.end(None, ending),
            [Some(ending), None] => self.end(Some(Seat::B), ending),
            [None, Some(ending)] => self.end(Some(Seat::A), ending),
            [None, None] => self.tell_of_waiting_win(),
        }
    }

    pub(crate) fn attacks_earned(&self, seat: Seat) -> u16 {
        self.attacks_earned[seat]
    }

    /// How many more attacks it has earned than the other seat, where the format counts them. With
    /// any, it loses by Life Points alone (W2, W3).
    pub(crate) fn lead_in_attacks(&self, seat: Seat) -> u16 {
        let [own, others] = self.attack_counts(seat);
        if self.format.earned_wins { own.saturating_sub(others) } else { 0 }
    }

    pub(super) fn attack_counts(&self, seat: Seat) -> [u16; 2] {
        [seat, seat.opponent()].map(|seat| self.attacks_earned[seat])
    }

    fn defeat_of(&self, seat: Seat) -> Option<Ending> {
        if self.life[seat] == 0 {
            return Some(Ending::Life);
        }
        match self.winning_card(seat.opponent()).filter(|_| self.lead_in_attacks(seat) == 0) {
            Some(card) => Some(Ending::Card(self.table[card].no)),
            None => self.failed_to_draw[seat].then_some(Ending::EmptyDeck),
        }
    }

    fn winning_card(&self, seat: Seat) -> Option<Ix> {
        let mut contenders = self.contenders.iter().copied();
        contenders.find(|&card| self.table[card].controller == seat && self.wins_by_itself(card))
    }

    /// Once in each turn of the player who waits.
    fn tell_of_waiting_win(&mut self) {
        let seat = self.turn_player;
        let is_due = !self.this_turn.has_told_of_win && self.lead_in_attacks(seat.opponent()) > 0;
        if is_due && self.winning_card(seat).is_some() {
            self.this_turn.has_told_of_win = true;
            let [own, others] = self.attack_counts(seat);
            self.emit(Event::WinWaits { seat, own, others });
        }
    }

    fn wins_by_itself(&self, card: Ix) -> bool {
        let piece = &self.table[card];
        match &self.card(card).wins {
            Some(WinCondition::Holding(pieces)) if piece.is_in(Pile::Hand) => {
                let hand = self.table.pile(piece.owner, Pile::Hand);
                pieces.iter().all(|id| hand.iter().any(|&held| self.card(held).id == *id))
            }
            Some(WinCondition::Counters(needed)) => {
                piece.zone().is_some() && piece.counters >= *needed && !self.is_negated(card)
            }
            _ => false,
        }
    }

    pub(super) fn end(&mut self, winner: Option<Seat>, ending: Ending) {
        if self.outcome.is_none() {
            let outcome = Outcome { winner, ending };
            self.outcome = Some(outcome);
            (self.prompt, self.waiting, self.origin) = (None, None, None);
            self.emit(Event::Ended(outcome));
        }
    }

    pub(crate) fn concede(&mut self, seat: Seat) -> Events {
        self.end(Some(seat.opponent()), Ending::Conceded);
        self.take_events()
    }

    /// The clock has run out: more Life Points win.
    pub(crate) fn end_on_time(&mut self) -> Events {
        let winner = match self.life[Seat::A].cmp(&self.life[Seat::B]) {
            Ordering::Greater => Some(Seat::A),
            Ordering::Less => Some(Seat::B),
            Ordering::Equal => None,
        };
        self.end(winner, Ending::Time);
        self.take_events()
    }
}
