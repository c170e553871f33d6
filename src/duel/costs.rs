//! Costs: whether they can be paid, and paying them (H11, K8).

use super::matching::Reader;
use super::piece::Ix;
use super::{Cause, Duel, LifeCause, Pile, Purpose};
use crate::cards::{Cost, Rule};

impl Duel {
    /// The parts of a cost for which nothing is picked.
    pub(super) fn can_pay_fixed(&self, cost: &[Cost], Reader { seat, source }: Reader) -> bool {
        let piece = &self.table[source];
        cost.iter().all(|cost| match *cost {
            Cost::Pay(amount) => self.life[seat] >= amount,
            Cost::Insight(amount) => self.can_pay_insight(seat, amount),
            Cost::DiscardThis => piece.is_in(Pile::Hand),
            Cost::TributeThis => piece.zone().is_some() && !self.is_under(seat, Rule::NoTributes),
            Cost::BanishThis => !piece.is_in(Pile::Banished),
            Cost::RemoveCounters(count) => piece.counters >= count,
            Cost::PayHalf
            | Cost::Discard(_)
            | Cost::Tribute(..)
            | Cost::Banish(..)
            | Cost::Detach(_) => true,
        })
    }

    /// What the payer picks for, from which cards, and how many.
    pub(super) fn cost_picks(&self, cost: &[Cost], reader: Reader) -> (Purpose, Vec<Ix>, usize) {
        let Reader { seat, source } = reader;
        let Some(picked_cost) = cost.iter().find(|cost| cost.picks() > 0) else {
            return (Purpose::Affect, Vec::new(), 0);
        };
        let (purpose, mut candidates) = match picked_cost {
            Cost::Tribute(..) if self.is_under(seat, Rule::NoTributes) => {
                (Purpose::Tribute, Vec::new())
            }
            Cost::Tribute(_, traits) => {
                let fits =
                    |&card: &Ix| self.has_traits(traits, card, source) && !self.table[card].pending;
                (Purpose::Tribute, self.table.monsters(seat).filter(fits).collect())
            }
            Cost::Banish(_, filter) => {
                let is_own = |&card: &Ix| self.table[card].controller == seat;
                (Purpose::Banish, self.matching(filter, reader).filter(is_own).collect())
            }
            Cost::Detach(_) => (Purpose::Detach, self.table.materials_of(source).collect()),
            _ => (Purpose::Discard, self.table.pile(seat, Pile::Hand).to_vec()),
        };
        if !self.table[source].is_in_monster_zone() || gives_up_its_card(cost) {
            candidates.retain(|&card| card != source);
        }
        (purpose, candidates, picked_cost.picks().into())
    }

    pub(super) fn pay(&mut self, cost: &[Cost], picked: &[Ix], Reader { seat, source }: Reader) {
        for cost in cost {
            match *cost {
                Cost::Pay(amount) => self.change_life(seat, amount, LifeCause::Paid),
                Cost::Insight(amount) => self.pay_insight(seat, amount),
                Cost::PayHalf => self.change_life(seat, self.life[seat] / 2, LifeCause::Paid),
                Cost::Discard(_) => self.send(picked, Pile::Graveyard, Cause::Discarded),
                Cost::DiscardThis => self.send(&[source], Pile::Graveyard, Cause::Discarded),
                Cost::Tribute(..) => self.send(picked, Pile::Graveyard, Cause::Tributed),
                Cost::TributeThis => self.send(&[source], Pile::Graveyard, Cause::Tributed),
                Cost::Banish(..) => self.send(picked, Pile::Banished, Cause::Effect),
                Cost::BanishThis => self.send(&[source], Pile::Banished, Cause::Effect),
                Cost::Detach(_) => self.send(picked, Pile::Graveyard, Cause::Detached),
                Cost::RemoveCounters(count) => self.change_counters(source, -i16::from(count)),
            }
        }
    }
}

pub(super) fn gives_up_its_card(cost: &[Cost]) -> bool {
    cost.iter().any(|cost| matches!(cost, Cost::DiscardThis | Cost::TributeThis | Cost::BanishThis))
}
