//! Moves cards: a batch is proposed with its cause, may be replaced (H14), and is then applied.

use std::sync::Arc;

use rand::seq::SliceRandom;

use super::event::Secret;
use super::piece::{BondKind, Ix, Marks, Piece, Place};
use super::{Cause, Duel, Event, Pile, Seat, Zone};
use crate::cards::{Face, Happening, Lasting, Modifier, PendulumZones, Price};

impl Duel {
    /// The one function through which a card changes its place, and forgets its past (Z8).
    pub(super) fn relocate(
        &mut self,
        card: Ix,
        place: Place,
        seat: Seat,
        face: Face,
        cause: Cause,
    ) {
        let (before, from) = (self.table[card], self.table.spot(card));
        let seat = if matches!(place, Place::Zone(_)) { seat } else { before.owner };
        self.table.put(card, place, seat, face);
        let is_out_of_sight =
            matches!(place, Place::Pile(Pile::Hand | Pile::Deck | Pile::ExtraDeck));
        self.table[card] = Piece {
            place,
            face,
            controller: seat,
            moves: before.moves.wrapping_add(1),
            since: self.table.tick(),
            properly_summoned: before.properly_summoned && !is_out_of_sight,
            marks: Marks { arrived: true, ..Marks::default() },
            ..Piece::new(before.no, self.card(card), before.owner)
        };
        self.applied.retain(|applied| applied.card != card);

        // A card that an effect takes from the Deck is shown.
        let is_public = before.face == Face::Up
            || face == Face::Up
            || (before.is_in(Pile::Deck) && cause != Cause::Drawn);
        let secret = match place {
            _ if is_public => None,
            Place::Pile(Pile::Hand) => Some(Secret::Hand(seat)),
            _ if before.is_in(Pile::Hand) && cause != Cause::Set => Some(Secret::Hand(seat)),
            _ => Some(Secret::FaceDown(seat)),
        };
        let shows_the_other = before.face == Face::Down && before.controller != self.turn_player;
        self.reveals += u32::from(before.is_in(Pile::Deck) || (is_public && shows_the_other));
        let to = self.table.spot(card);
        self.events.push(Event::Moved { seat, card: Some(before.no), from, to, cause }, secret);
    }

    pub(super) fn shuffle(&mut self, seat: Seat) {
        let mut rng = self.rng();
        self.table.pile_mut(seat, Pile::Deck).shuffle(&mut rng);
        self.emit(Event::Shuffled(seat));
    }

    pub(super) fn draw(&mut self, seat: Seat, count: u8) {
        for _ in 0..count {
            match self.table.pile(seat, Pile::Deck).last() {
                Some(&card) => {
                    self.relocate(card, Place::Pile(Pile::Hand), seat, Face::Down, Cause::Drawn);
                }
                None if self.lead_in_attacks(seat) > 0 => {
                    let [own, others] = self.attack_counts(seat);
                    return self.emit(Event::DrawSpared { seat, own, others });
                }
                None => self.failed_to_draw[seat] = true,
            }
        }
    }

    /// Gives the cards that really were destroyed.
    pub(super) fn destroy(&mut self, cards: &[Ix], cause: Cause) -> Vec<Ix> {
        let shield = match cause {
            Cause::DestroyedByBattle => Modifier::SurvivesBattle,
            _ => Modifier::SurvivesEffects,
        };
        let mut doomed = Vec::new();
        for &card in cards {
            if self.table[card].stats.has(&shield) {
                continue;
            }
            let protects = |duel: &Self, source, lasting: &Lasting| match lasting {
                Lasting::InsteadOfDestruction(scope, price) => {
                    // A card that falls in the same batch cannot fall in another's stead.
                    let falls = cards.contains(&source) || doomed.contains(&source);
                    let covers = duel.covers(scope, card, duel.reader(source));
                    (covers && !(falls && *price == Price::DestroyThis)).then_some(*price)
                }
                _ => None,
            };
            match self.avert(protects) {
                Some((source, Price::DestroyThis)) => doomed.push(source),
                Some(_) => {}
                None => doomed.push(card),
            }
        }
        self.send(&doomed, Pile::Graveyard, cause);
        doomed
    }

    /// Applies the first replacing effect that fits and can be paid for. A card that is to be
    /// destroyed as its own price is left to the caller.
    pub(super) fn avert(
        &mut self,
        price_of: impl Fn(&Self, Ix, &Lasting) -> Option<Price>,
    ) -> Option<(Ix, Price)> {
        let (source, price) = self.table.field().find_map(|source| {
            self.card(source).continuous.iter().find_map(|effect| {
                let price = price_of(self, source, &effect.does)?;
                let can_pay = match price {
                    Price::RemoveCounter => self.table[source].counters > 0,
                    Price::Detach => self.table.materials_of(source).next().is_some(),
                    Price::DestroyThis => true,
                };
                (can_pay && self.is_in_force(source, effect)).then_some((source, price))
            })
        })?;
        self.emit(Event::Averted { by: self.table[source].no });
        match price {
            Price::RemoveCounter => self.change_counters(source, -1),
            Price::Detach => {
                let material: Vec<_> = self.table.materials_of(source).take(1).collect();
                self.send(&material, Pile::Graveyard, Cause::Detached);
            }
            Price::DestroyThis => {}
        }
        Some((source, price))
    }

    /// Sends cards to their owners' piles, all at once.
    pub(super) fn send(&mut self, cards: &[Ix], pile: Pile, cause: Cause) {
        let plan: Vec<_> = (cards.iter())
            .map(|&card| {
                let (role, site) = (self.role(card), self.site_of(card));
                (card, self.destination(card, pile, cause), self.table[card], role, site)
            })
            .collect();
        for &(card, (place, face), before, ..) in &plan {
            self.relocate(card, place, before.owner, face, cause);
        }
        for &(card, (place, _), _, role, site) in &plan {
            let is_destroyed = matches!(cause, Cause::Destroyed | Cause::DestroyedByBattle);
            let happenings = [
                (Happening::Destroyed, is_destroyed),
                (Happening::DestroyedByBattle, cause == Cause::DestroyedByBattle),
                (Happening::SentToGraveyard, place == Place::Pile(Pile::Graveyard)),
                (Happening::UsedAsMaterial, cause == Cause::Material),
            ];
            for (happening, _) in happenings.into_iter().filter(|&(_, happened)| happened) {
                self.occur_as(happening, card, role, site);
            }
        }
        for seat in Seat::BOTH {
            let mut moved = cards.iter().map(|&card| &self.table[card]);
            if moved.any(|piece| piece.owner == seat && piece.is_in(Pile::Deck)) {
                self.shuffle(seat);
            }
        }
        for (card, _, before, ..) in plan {
            if before.zone().is_some() {
                self.after_leaving(card, &before, cause);
            }
        }
    }

    fn destination(&self, card: Ix, pile: Pile, cause: Cause) -> (Place, Face) {
        let (piece, printed) = (&self.table[card], self.card(card));
        let is_pendulum = printed.monster().is_some_and(|monster| monster.scale.is_some())
            && self.rules.pendulum_zones != PendulumZones::None;
        let leaves_field = piece.zone().is_some() && cause != Cause::SummonNegated;
        match pile {
            _ if printed.is_token() => (Place::Nowhere, Face::Up),
            Pile::Hand | Pile::Deck if printed.is_extra_deck_monster() => {
                (Place::Pile(Pile::ExtraDeck), Face::Down)
            }
            Pile::Hand | Pile::Deck | Pile::ExtraDeck => (Place::Pile(pile), Face::Down),
            Pile::Graveyard if self.is_banished_instead(card) => {
                (Place::Pile(Pile::Banished), Face::Up)
            }
            Pile::Graveyard if is_pendulum && leaves_field => {
                (Place::Pile(Pile::ExtraDeck), Face::Up)
            }
            Pile::Graveyard | Pile::Banished => (Place::Pile(pile), Face::Up),
        }
    }

    fn is_banished_instead(&self, card: Ix) -> bool {
        self.table.field().any(|source| {
            self.card(source).continuous.iter().any(|effect| {
                matches!(&effect.does, Lasting::BanishInstead(filter)
                    if self.fits(filter, card, self.role(card), self.reader(source))
                        && self.is_in_force(source, effect))
            })
        })
    }

    /// What hung on a card that has left its zone (K3, U10, C11).
    pub(super) fn after_leaving(&mut self, card: Ix, before: &Piece, cause: Cause) {
        self.drop_materials(card);
        let bound: Vec<_> = self.table.bound_to(card).collect();
        self.send(&bound, Pile::Graveyard, Cause::Destroyed);
        if let Some(bond) = before.bond.filter(|bond| bond.kind == BondKind::Revival)
            && self.table[bond.host].is_face_up_monster()
        {
            self.destroy(&[bond.host], Cause::Destroyed);
        }
        if cause == Cause::Destroyed && before.face == Face::Up {
            let cards = Arc::clone(&self.cards);
            let lives_in_it = |&toon: &Ix| {
                let world = self.card(toon).monster().and_then(|monster| monster.toon_world());
                self.table[toon].face == Face::Up && world == Some(&cards[before.no].id)
            };
            let toons: Vec<_> =
                self.table.monsters(before.controller).filter(lives_in_it).collect();
            self.destroy(&toons, Cause::Destroyed);
        }
    }

    pub(super) fn drop_materials(&mut self, host: Ix) {
        let materials: Vec<_> = self.table.materials_of(host).collect();
        self.send(&materials, Pile::Graveyard, Cause::Detached);
    }

    /// Moves a card that stays in play: a Union, an absorbed monster, an Xyz material.
    pub(super) fn shift(&mut self, card: Ix, place: Place, seat: Seat, cause: Cause) {
        let before = self.table[card];
        self.relocate(card, place, seat, Face::Up, cause);
        if before.zone().is_some() {
            self.after_leaving(card, &before, cause);
        }
    }

    /// Puts a card from the hand into a zone for Spells and Traps (Z2).
    pub(super) fn play(&mut self, card: Ix, zone: Zone, face: Face) {
        if let Some(old) = self.table.in_zone(zone) {
            self.send(&[old], Pile::Graveyard, Cause::Spent);
        }
        let cause = if face == Face::Up { Cause::Activated } else { Cause::Set };
        self.relocate(card, Place::Zone(zone), self.table[card].owner, face, cause);
    }

    /// The monster stays what it is, with its effects and its equipment (C13).
    pub(super) fn hand_over(&mut self, card: Ix, seat: Seat) -> bool {
        let Some(zone) = self.best_main_zone(seat) else { return false };
        let (Piece { no, face, .. }, from) = (self.table[card], self.table.spot(card));
        self.table.put(card, Place::Zone(zone), seat, face);
        self.reveals += u32::from(face == Face::Down);
        let (to, cause) = (self.table.spot(card), Cause::ControlChanged);
        let secret = (face == Face::Down).then_some(Secret::FaceDown(seat));
        self.events.push(Event::Moved { seat, card: Some(no), from, to, cause }, secret);
        true
    }

    pub(super) fn change_counters(&mut self, card: Ix, change: i16) {
        let piece = &mut self.table[card];
        if let Some(zone) = piece.zone().filter(|_| piece.face == Face::Up) {
            piece.counters =
                (i16::from(piece.counters) + change).try_into().unwrap_or(piece.counters);
            let event = Event::Counters { card: piece.no, zone, now: piece.counters };
            self.emit(event);
        }
    }
}
