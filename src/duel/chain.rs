//! Windows, priority, and resolving a chain from its last link to its first (H3 to H5, H10, H13).

use std::mem;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::activation::{Speed, Timing, speed_of};
use super::costs::gives_up_its_card;
use super::flow::{Priority, Step, Waiting};
use super::matching::Role;
use super::piece::{Ix, Stamp};
use super::{
    Act, Ask, Attention, Cause, Choice, Duel, Event, Pauses, PerSeat, Pile, Seat, Window, Zone,
};
use crate::cards::{CardNo, Face, FieldSpells, Happening, Kind, Site, SpellKind, When};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct ChainLink {
    pub(super) seat: Seat,
    pub(super) no: CardNo,
    pub(super) effect: u8,
    pub(super) speed: Speed,
    pub(super) source: Stamp,
    /// The source's role and counters when it was activated.
    pub(super) role: Role,
    pub(super) counters: u8,
    pub(super) targets: Vec<Stamp>,
    pub(super) that: Option<Stamp>,
    pub(super) foe: Option<Stamp>,
    /// What its last action dealt with: `It`.
    pub(super) dealt_with: Vec<Stamp>,
    pub(super) negated: bool,
}

impl Duel {
    pub(super) fn open_window(&mut self, window: Window) {
        self.check_victory();
        self.window = window;
        self.occasions.clear();
        let priority = Step::Priority(Priority { seat: self.turn_player, other_has_passed: false });
        match window {
            // Triggers wait until the summon has succeeded, or the damage is calculated.
            Window::Summoning => {
                for card in self.being_summoned() {
                    let attempt =
                        self.occurrence(Happening::WouldBeSummoned, card, self.role(card));
                    self.occasions.push(attempt);
                }
                self.then([priority]);
            }
            Window::DamageStep => self.then([priority]),
            // What a battle did can still be answered once the Damage Step is over.
            Window::Aftermath => self.then([Step::Triggers]),
            _ => {
                mem::swap(&mut self.occasions, &mut self.fresh);
                self.then([Step::Triggers]);
            }
        }
    }

    pub(super) fn offer_response(&mut self, priority: Priority) {
        let seat = priority.seat;
        let (mut choices, mut answers_the_moment) = (Vec::new(), false);
        for &card in &self.responders[seat] {
            if self.table[card].is_in(Pile::Deck) || self.table[card].controller != seat {
                continue;
            }
            for index in self.effects_at_hand(card) {
                if self.may_activate(seat, card, index, Timing::Response).is_ok() {
                    answers_the_moment |= self.effect(card, index).answers.is_some();
                    let spot = self.table.spot(card);
                    choices.extend(spot.map(|spot| Choice::Act(spot, Act::Activate(index))));
                }
            }
        }
        let pauses_anyway = || match self.pauses[seat] {
            Pauses::WhenAble => false,
            Pauses::WhenPlausible => {
                self.is_notable_for(seat) && self.could_be_hiding_a_response(seat)
            }
            Pauses::Always => true,
        };
        if choices.is_empty() && !pauses_anyway() {
            return self.pass(priority);
        }
        choices.push(Choice::Pass);
        let is_notable = answers_the_moment || self.is_notable_for(seat);
        let attention = if is_notable { Attention::Notable } else { Attention::Routine };
        let ask = Ask::Respond { window: self.window, attention };
        self.ask(seat, ask, choices, Waiting::Response(priority));
    }

    /// Whether the rule set lets nobody start another chain in this Battle Step.
    pub(super) fn has_had_its_one_chain(&self) -> bool {
        self.rules.one_chain_a_battle_step
            && self.this_turn.battle_step_has_chained
            && self.attack.is_some()
            && self.chain.is_empty()
            && matches!(self.window, Window::Attack | Window::AfterChain)
    }

    fn is_notable_for(&self, seat: Seat) -> bool {
        if let Some(link) = self.chain.last() {
            return link.seat != seat;
        }
        let is_summon = || self.occasions.iter().any(|own| own.happening == Happening::Summoned);
        self.window == Window::DamageStep
            || (seat != self.turn_player
                && (matches!(self.window, Window::Summoning | Window::Attack) || is_summon()))
    }

    /// Judged from what both players know.
    fn could_be_hiding_a_response(&self, seat: Seat) -> bool {
        let is_ready = |card: Ix| {
            let piece = &self.table[card];
            piece.face == Face::Down && !piece.is_in_monster_zone() && !piece.marks.arrived
        };
        // With no chain open the turn player holds the mouse, and is asked only when able.
        (seat != self.turn_player || !self.chain.is_empty())
            && self.window != Window::Aftermath
            && !self.has_had_its_one_chain()
            && (self.table.field_of(seat).any(is_ready)
                || (self.responds_from_hand[seat] && !self.table.pile(seat, Pile::Hand).is_empty()))
    }

    /// Lists, once, the cards that a window must look at.
    pub(super) fn enlist_responder(&mut self, card: Ix) {
        let (printed, owner) = (&self.cards[self.table[card].no], self.table[card].owner);
        let mut fast = printed.effects().iter().filter(|own| speed_of(printed, own) > Speed::One);
        if fast.clone().next().is_some() {
            self.responds_from_hand[owner] |= fast.any(|effect| effect.from == Site::Hand);
            // A monster may change sides.
            let sides = PerSeat::from_fn(|seat| seat == owner || printed.monster().is_some());
            for seat in Seat::BOTH.into_iter().filter(|&seat| sides[seat]) {
                self.responders[seat].push(card);
            }
        }
    }

    pub(super) fn pass(&mut self, Priority { seat, other_has_passed }: Priority) {
        if !other_has_passed {
            return self.offer_response(Priority { seat: seat.opponent(), other_has_passed: true });
        }
        self.occasions.clear();
        if !self.chain.is_empty() {
            self.fresh.clear();
            self.then([Step::ResolveLink]);
        }
    }

    pub(super) fn resolve_link(&mut self) {
        let cards = Arc::clone(&self.cards);
        let Some(link) = self.chain.last() else { return self.close_chain() };
        let (card, source) = (&cards[link.no], self.table.find(link.source));
        let effect = &card.effects()[usize::from(link.effect)];
        let needs_its_card =
            card.stays_on_field() && !link.role.is_monster && !gives_up_its_card(&effect.cost);
        let fizzles =
            link.negated || source.map_or(needs_its_card, |source| self.is_negated(source));
        let (number, no) = (u8::try_from(self.chain.len()).unwrap_or(u8::MAX), link.no);
        // A card whose effect is merely negated still takes its place on the field.
        let takes_place = effect.when == When::Activated && card.stays_on_field() && !link.negated;
        if let Some(source) = source.filter(|_| takes_place) {
            self.take_effect(source);
        }
        if fizzles {
            self.emit(Event::Fizzled { link: number, card: no });
            self.chain.pop();
            return self.then([Step::ResolveLink]);
        }
        self.emit(Event::Resolving { link: number, card: no });
        self.then([Step::FinishLink]);
        self.schedule(&effect.then);
    }

    fn take_effect(&mut self, card: Ix) {
        let piece = &mut self.table[card];
        piece.pending = false;
        if let Some(Zone::Field(seat)) = piece.zone()
            && self.rules.field_spells == FieldSpells::OneOnTheField
            && let Some(other) = self.table.in_zone(Zone::Field(seat.opponent()))
            && self.table[other].face == Face::Up
        {
            self.send(&[other], Pile::Graveyard, Cause::Destroyed);
        }
    }

    pub(super) fn finish_link(&mut self) {
        if let Some(link) = self.chain.pop() {
            self.link_has_resolved(&link);
        }
        self.check_victory();
        self.then([Step::ResolveLink]);
    }

    fn close_chain(&mut self) {
        let has_done_its_work = |&card: &Ix| {
            let (piece, printed) = (&self.table[card], self.card(card));
            let lacks_host = printed.kind == Kind::Spell(SpellKind::Equip) && piece.bond.is_none();
            piece.pending || lacks_host
        };
        let activated = self.spent.iter().filter_map(|&stamp| self.table.find(stamp));
        let spent: Vec<_> = activated.filter(has_done_its_work).collect();
        self.spent.clear();
        self.this_turn.battle_step_has_chained |= self.attack.is_some();
        self.send(&spent, Pile::Graveyard, Cause::Spent);
        match self.window {
            Window::Summoning | Window::DamageStep => {}
            Window::Aftermath => self.then([Step::Window(Window::Aftermath)]),
            _ => self.then([Step::Window(Window::AfterChain)]),
        }
    }
}
