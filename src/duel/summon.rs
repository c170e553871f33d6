//! Brings monsters onto the field.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::flow::{Step, Waiting};
use super::matching::Reader;
use super::piece::{Bond, BondKind, Ix, Place, Stamp};
use super::selection::{Selection, Sequel};
use super::summon_rules::{Price, own_procedure};
use super::{
    Act, Ask, Cause, Choice, Duel, Event, Pile, Purpose, Seat, Spot, SummonKind, Window, Zone,
};
use crate::cards::{
    Class, Duration, Face, Happening, LevelSum, Monster, Position, Procedure, Working,
};

/// A monster on its way to the field. Its player is asked for what is still open.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Arrival {
    pub(super) card: Stamp,
    pub(super) seat: Seat,
    pub(super) kind: SummonKind,
    pub(super) position: Option<Position>,
    pub(super) zone: Option<Zone>,
    /// The card that revives it (P4).
    pub(super) tied_to: Option<Stamp>,
}

impl Duel {
    pub(super) fn arrival(&self, card: Ix, seat: Seat, kind: SummonKind) -> Arrival {
        Arrival {
            card: self.table.stamp(card),
            seat,
            kind,
            position: None,
            zone: None,
            tied_to: None,
        }
    }

    pub(super) fn begin_summon(&mut self, seat: Seat, card: Ix, act: Act) {
        if matches!(act, Act::FlipSummon | Act::GeminiSummon) {
            return self.summon(seat, card, act, &[]);
        }
        let Price { purpose, candidates, goal } = self.summon_price(seat, card, act);
        let selection = Selection::new(seat, purpose, candidates, goal, Sequel::Summon(card, act));
        self.select(selection.for_card(self.table[card].no));
    }

    /// A summon that uses no effect, or a Set, once its cards are picked.
    pub(super) fn summon(&mut self, seat: Seat, card: Ix, act: Act, picked: &[Ix]) {
        self.commit();
        self.then([Step::Window(Window::AfterMove)]);
        match act {
            Act::FlipSummon => {
                self.await_negation(SummonKind::Flip);
                self.lay(card, Face::Up, Position::Attack);
                let piece = &mut self.table[card];
                (piece.pending, piece.marks.changed_position) = (true, true);
            }
            Act::GeminiSummon => {
                self.await_negation(SummonKind::Gemini);
                self.this_turn.normal_summons += 1;
                self.table[card].pending = true;
            }
            Act::PendulumSummon => self.pendulum_summon(seat, picked),
            Act::SpecialSummon if self.is_made_of_materials(card) => {
                self.summon_from_materials(seat, card, picked);
            }
            Act::SpecialSummon => self.summon_by_own_procedure(seat, card, picked),
            _ => self.normal_summon(seat, card, act, picked),
        }
    }

    fn await_negation(&mut self, kind: SummonKind) {
        self.then([Step::Window(Window::Summoning), Step::Succeed(kind)]);
    }

    fn normal_summon(&mut self, seat: Seat, card: Ix, act: Act, tributes: &[Ix]) {
        let cards = Arc::clone(&self.cards);
        let Some(monster) = cards[self.table[card].no].monster() else { return };
        let is_penalised = act == Act::SummonWithoutTribute
            && !self.needs_no_tribute(monster, Reader { seat, source: card });
        self.this_turn.normal_summons += 1;
        self.send(tributes, Pile::Graveyard, Cause::Tributed);
        let Some(zone) = self.best_main_zone(seat) else { return };
        if act == Act::Set {
            self.relocate(card, Place::Zone(zone), seat, Face::Down, Cause::Set);
            self.table[card].position = Position::Defence;
            return self.occur(Happening::Set, card);
        }
        self.await_negation(if tributes.is_empty() {
            SummonKind::Normal
        } else {
            SummonKind::Tribute
        });
        self.relocate(card, Place::Zone(zone), seat, Face::Up, Cause::Summoned);
        self.table[card].pending = true;
        for procedure in monster.summoning.iter().filter(|_| is_penalised) {
            if let Procedure::NoTributeFor(penalties) = procedure {
                for penalty in penalties {
                    self.apply(card, penalty.clone(), Duration::Lasting);
                }
            }
        }
    }

    fn summon_by_own_procedure(&mut self, seat: Seat, card: Ix, picked: &[Ix]) {
        self.await_negation(SummonKind::Special);
        self.then([Step::Arrive(self.arrival(card, seat, SummonKind::Special))]);
        let cards = Arc::clone(&self.cards);
        match cards[self.table[card].no].monster().and_then(own_procedure) {
            Some((conditions, cost)) => {
                self.show_conditions(conditions, Reader { seat, source: card });
                self.pay(cost, picked, Reader { seat, source: card });
            }
            None => self.send(picked, Pile::Graveyard, Cause::Tributed),
        }
    }

    fn pendulum_summon(&mut self, seat: Seat, picked: &[Ix]) {
        self.this_turn.has_pendulum_summoned = true;
        self.await_negation(SummonKind::Pendulum);
        // Those from the hand arrive first, and leave the linked zones to the others.
        let mut monsters = picked.to_vec();
        monsters.sort_by_key(|&card| self.needs_linked_zone(card));
        for card in monsters.into_iter().rev() {
            self.then([Step::Arrive(self.arrival(card, seat, SummonKind::Pendulum))]);
        }
    }

    pub(super) fn pick_materials(&mut self, seat: Seat, card: Ix, sum: Option<LevelSum>) {
        let purpose = if sum.is_some() { Purpose::Tribute } else { Purpose::Material };
        let (candidates, goal) =
            (self.material_candidates(seat, card), Self::material_goal(card, sum));
        let selection = Selection::new(seat, purpose, candidates, goal, Sequel::MaterialsOf(card));
        self.select(selection.for_card(self.table[card].no));
    }

    pub(super) fn summon_from_materials(&mut self, seat: Seat, card: Ix, materials: &[Ix]) {
        let kind = match self.card(card).monster().map(|monster| &monster.class) {
            Some(Class::Ritual(_)) => SummonKind::Ritual,
            Some(Class::Synchro(_)) => SummonKind::Synchro,
            Some(Class::Xyz { .. }) => SummonKind::Xyz,
            Some(Class::Link(_)) => SummonKind::Link,
            Some(Class::Level(_)) => SummonKind::Special,
            _ => SummonKind::Fusion,
        };
        if let Some(equation) = self.equation_of(card)
            && let Some(levels) = equation.place(&self.levels_of(materials), &[])
        {
            self.show_working(card, Working::Equation(equation.clone(), levels));
        }
        if self.chain.is_empty() {
            self.await_negation(kind);
        }
        self.then([Step::Arrive(self.arrival(card, seat, kind))]);
        if kind == SummonKind::Xyz {
            for &material in materials {
                self.shift(material, Place::Under(card), seat, Cause::Material);
            }
        } else {
            self.send(materials, Pile::Graveyard, Cause::Material);
        }
    }

    pub(super) fn arrive(&mut self, arrival: Arrival) {
        let Arrival { seat, kind, .. } = arrival;
        let Some(card) = self.table.find(arrival.card) else { return };
        let no = self.table[card].no;
        let zones: Vec<_> = if self.needs_linked_zone(card) {
            self.zones_for(card, seat, &[]).collect()
        } else {
            self.best_main_zone(seat).into_iter().collect()
        };
        let zone = match (arrival.zone, &zones[..]) {
            (_, []) => return self.drop_materials(card),
            (Some(zone), _) | (None, &[zone]) => zone,
            (None, _) => {
                let choices =
                    zones.into_iter().map(|zone| Choice::Pick(Spot::Zone(zone))).collect();
                return self.ask(seat, Ask::Zone(no), choices, Waiting::Arrival(arrival));
            }
        };
        let is_link = self.card(card).monster().is_some_and(Monster::is_link);
        let Some(position) = is_link.then_some(Position::Attack).or(arrival.position) else {
            let choices = [Position::Attack, Position::Defence].map(Choice::Position).to_vec();
            return self.ask(seat, Ask::Position(no), choices, Waiting::Arrival(arrival));
        };

        let before = self.table[card];
        self.relocate(card, Place::Zone(zone), seat, Face::Up, Cause::Summoned);
        self.table[card].position = position;
        self.table[card].marks.union_moved = before.bond.is_some();
        if let Some(tie) = arrival.tied_to.and_then(|stamp| self.table.find(stamp)) {
            self.bind(tie, Bond { host: card, kind: BondKind::Revival });
        }
        // Only a summon that uses no effect can be negated (H7).
        if let Some(link) = self.chain.last_mut() {
            link.dealt_with.push(self.table.stamp(card));
            self.succeed(card, kind);
        } else {
            self.table[card].pending = true;
        }
    }

    pub(super) fn being_summoned(&self) -> Vec<Ix> {
        let is_pending =
            |&card: &Ix| self.table[card].pending && self.table[card].is_in_monster_zone();
        self.table.field().filter(is_pending).collect()
    }

    pub(super) fn let_summons_succeed(&mut self, kind: SummonKind) {
        for card in self.being_summoned() {
            self.succeed(card, kind);
        }
    }

    fn succeed(&mut self, card: Ix, kind: SummonKind) {
        let piece = &mut self.table[card];
        piece.pending = false;
        piece.properly_summoned = true;
        piece.unlocked |= kind == SummonKind::Gemini;
        piece.marks.turned_up = kind.is_normal();
        if let (seat, no, Some(zone)) = (piece.controller, piece.no, piece.zone()) {
            self.emit(Event::Summoned { seat, card: no, zone, kind });
        }
        self.occur(Happening::Summoned, card);
        match kind {
            SummonKind::Flip => self.was_flipped(card),
            _ if kind.is_normal() => self.occur(Happening::NormalSummoned, card),
            _ => self.occur(Happening::SpecialSummoned, card),
        }
    }
}
