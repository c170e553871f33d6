//! What the computer reads, many times a move, from a duel that it imagines. Unlike a `View` it
//! copies nothing and hides nothing: `Sight::imagine` has blanked the hidden cards already.

use super::derived::Stats;
use super::piece::Ix;
use super::{Duel, Phase, Pile, Seat, Spot, Zone};
use crate::cards::{Amount, Card, CardNo, Face, Lasting, Modifier, Position, Rule, Scope};

#[derive(Clone, Copy)]
pub(crate) struct OnField<'a> {
    pub(crate) no: CardNo,
    pub(crate) card: &'a Card,
    pub(crate) zone: Zone,
    pub(crate) face: Face,
    pub(crate) position: Position,
    pub(crate) atk: u32,
    pub(crate) def: u32,
    pub(crate) counters: u8,
    /// It is equipped or tied to a monster.
    pub(crate) has_host: bool,
    /// It goes back to the other player at the end of this turn.
    pub(crate) is_borrowed: bool,
    duel: &'a Duel,
    piece: Ix,
}

impl Duel {
    pub(crate) fn turn_player(&self) -> Seat {
        self.turn_player
    }

    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    pub(crate) fn has_chain(&self) -> bool {
        !self.chain.is_empty()
    }

    pub(crate) fn binds(&self, seat: Seat, rule: Rule) -> bool {
        self.is_under(seat, rule)
    }

    pub(crate) fn card_price(&self) -> Option<u32> {
        self.insight.map(|_| self.format.insight.card)
    }

    pub(crate) fn number_at(&self, spot: Spot) -> Option<CardNo> {
        self.table.at(spot).map(|card| self.table[card].no)
    }

    pub(crate) fn numbers_in(
        &self,
        seat: Seat,
        pile: Pile,
    ) -> impl ExactSizeIterator<Item = CardNo> + Clone {
        self.table.pile(seat, pile).iter().map(|&card| self.table[card].no)
    }

    /// Those in its hand and on its field.
    pub(crate) fn cards_at(&self, seat: Seat) -> impl Iterator<Item = &Card> {
        let held = self.table.pile(seat, Pile::Hand).iter().copied();
        held.chain(self.table.field_of(seat)).map(|card| self.card(card))
    }

    /// Of the card at this place in the hand, if it were on the field now and has a formula.
    pub(crate) fn atk_by_formula(&self, seat: Seat, at: usize) -> Option<u32> {
        let card = *self.table.pile(seat, Pile::Hand).get(at)?;
        let mut own = self.card(card).continuous.iter().flat_map(|effect| match &effect.does {
            Lasting::Modify(Scope::This, modifiers) => &modifiers[..],
            _ => &[],
        });
        own.find_map(|modifier| match modifier {
            Modifier::AtkIs(formula) => Some(self.evaluate(formula, self.reader(card))),
            _ => None,
        })
    }

    pub(crate) fn on_field(&self, seat: Seat) -> impl Iterator<Item = OnField<'_>> {
        self.table.field_of(seat).filter_map(|card| {
            let piece = &self.table[card];
            Some(OnField {
                no: piece.no,
                card: self.card(card),
                zone: piece.zone()?,
                face: piece.face,
                position: piece.position,
                atk: piece.stats.atk,
                def: piece.stats.def,
                counters: piece.counters,
                has_host: piece.bond.is_some(),
                is_borrowed: piece.borrowed.is_some_and(|(_, last_turn)| last_turn == self.turn),
                duel: self,
                piece: card,
            })
        })
    }
}

impl OnField<'_> {
    pub(crate) fn has(&self, quality: &Modifier) -> bool {
        self.duel.table[self.piece].stats.has(quality)
    }

    pub(crate) fn materials(&self) -> usize {
        self.duel.table.materials_of(self.piece).count()
    }

    /// Whether its effects work, or will when it is face-up.
    pub(crate) fn works(&self) -> bool {
        !self.duel.is_negated(self.piece) && !self.duel.is_locked(self.piece)
    }

    /// In this turn, whatever its position.
    pub(crate) fn attacks_left(&self) -> u8 {
        if self.duel.is_barred(self.piece) { 0 } else { self.duel.attacks_left(self.piece) }
    }

    pub(crate) fn may_change_position(&self) -> bool {
        self.duel.may_change_position(self.piece).is_ok()
    }

    /// Its ATK and DEF once this turn's effects have ended. A guess where they replaced a number.
    pub(crate) fn lasting_figures(&self) -> (u32, u32) {
        let passing = (self.duel.applied.iter())
            .filter(|own| own.card == self.piece && own.last_turn == self.duel.turn);
        passing.rev().fold((self.atk, self.def), |(atk, def), passing| match passing.modifier {
            Modifier::Atk(change) => (atk.saturating_sub_signed(change), def),
            Modifier::Def(change) => (atk, def.saturating_sub_signed(change)),
            Modifier::GainAtk(Amount::Flat(gain)) => (atk.saturating_sub(gain), def),
            Modifier::HalveAtk => (atk.saturating_mul(2), def),
            Modifier::DoubleAtk => (atk / 2, def),
            Modifier::SwapAtkAndDef => (def, atk),
            Modifier::SetAtk(_) => (Stats::printed(self.card).atk, def),
            _ => (atk, def),
        })
    }
}
