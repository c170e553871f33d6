//! For tests: looks at what no player may see.

use super::flow::Waiting;
use super::piece::{Ix, Place};
use super::{Duel, Pile, Seat};
use crate::cards::CardId;

impl Duel {
    /// The same duel, with ATK, DEF and restrictions worked out anew.
    pub(crate) fn rederived(&self) -> Self {
        let mut duel = self.clone();
        duel.derive();
        duel
    }

    /// A player's cards, sorted, as found by going through every pile, zone and Xyz Monster.
    /// Tokens are left out. Panics if a card does not know where it lies.
    pub(crate) fn census(&self, owner: Seat) -> Vec<CardId> {
        let mut found: Vec<Ix> = Vec::new();
        for pile in Pile::ALL {
            let cards = self.table.pile(owner, pile);
            assert!(cards.iter().all(|&card| self.table[card].place == Place::Pile(pile)));
            found.extend(cards);
        }
        for card in self.table.field() {
            assert_eq!(
                self.table[card].zone().and_then(|zone| self.table.in_zone(zone)),
                Some(card)
            );
            found.push(card);
        }
        // An Xyz Monster has its materials while its player still picks its position.
        let arriving = self.table.pile(owner, Pile::ExtraDeck).iter().copied();
        let is_arriving = matches!(self.waiting, Some(Waiting::Arrival(_)));
        let others = self.table.pile(owner.opponent(), Pile::ExtraDeck).iter().copied();
        for host in self.table.field().chain(arriving.chain(others).filter(|_| is_arriving)) {
            found.extend(self.table.materials_of(host));
        }
        found.retain(|&card| self.table[card].owner == owner && !self.card(card).is_token());
        let mut ids: Vec<_> = found.into_iter().map(|card| self.card(card).id.clone()).collect();
        ids.sort();
        ids
    }
}
