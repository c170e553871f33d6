//! Whether an action could do anything, which decides if its effect may be activated (K8).

use super::matching::Reader;
use super::piece::Ix;
use super::{Duel, Phase, Pile};
use crate::cards::{Action, Cards, Cost, Effect, Face, LevelSum, Player, Rule, Sort, Traits};

impl Duel {
    /// Judged by its first action; those after it may depend on that one.
    pub(super) fn could_do_something(&self, effect: &Effect, reader: Reader) -> bool {
        let first = match effect.then.first() {
            // Nobody is asked for a reward that there cannot be.
            Some(Action::Question { who: Player::You, right, .. }) => right.first(),
            first => first,
        };
        let Some(action) = first else { return true };
        let seat = reader.seat;
        let frees_zone = frees_a_zone(effect);
        let suits = |card| self.suits(action, card, reader, frees_zone);
        let holds = |player, pile, count: u8| {
            seat.meaning(player).all(|seat| self.table.pile(seat, pile).len() >= count.into())
        };
        match (action, action.cards()) {
            (_, Some(Cards::All(filter) | Cards::Choose(_, filter))) => {
                self.matching(filter, reader).any(|card| card != reader.source && suits(card))
                    || (self.table[reader.source].is_in_monster_zone()
                        && self.matching(filter, reader).any(suits))
            }
            (
                Action::Summon(_) | Action::SummonInDefence(_) | Action::Turn(..),
                Some(Cards::This),
            )
            | (Action::Unequip, _) => suits(reader.source),
            (&Action::Draw(player, count) | &Action::Mill(player, count), _) => {
                holds(player, Pile::Deck, count)
            }
            (&Action::Discard(player, _) | &Action::DiscardAtRandom(player, _), _) => {
                holds(player, Pile::Hand, 1)
            }
            (&Action::Tokens(count, _), _) => {
                let room = self.free_main_zones(seat, &[]).count() + usize::from(frees_zone);
                room >= count.into() && !self.is_under(seat, Rule::NoSpecialSummons)
            }
            (Action::Ritual(sum, traits), _) => {
                self.craftable(Some(*sum), traits, reader).next().is_some()
            }
            (Action::Fuse(traits), _) => self.craftable(None, traits, reader).next().is_some(),
            (Action::NegateAttack, _) => self.attack.as_ref().is_some_and(|own| !own.is_called_off),
            (Action::EndBattlePhase, _) => self.phase == Phase::Battle,
            _ => true,
        }
    }

    /// Whether an action can be done to this card. `frees_zone` says that a cost will make room.
    pub(super) fn suits(
        &self,
        action: &Action,
        card: Ix,
        reader: Reader,
        frees_zone: bool,
    ) -> bool {
        let (piece, seat) = (&self.table[card], reader.seat);
        let has_room = || frees_zone || self.has_room(card, seat, &[]);
        match action {
            Action::Summon(_)
            | Action::SummonInDefence(_)
            | Action::Revive(_)
            | Action::Unequip => self.may_be_special_summoned(card, seat) && has_room(),
            Action::Equip if self.table[reader.source].is_in_monster_zone() => {
                let mut carried = self.table.bound_to(card);
                piece.is_face_up_monster()
                    && self.free_spell_zone(seat).is_some()
                    && !carried.any(|equip| self.is_of_sort(equip, Sort::Union))
            }
            Action::Equip | Action::Modify(..) => piece.is_face_up_monster(),
            Action::Absorb(_) => {
                self.role(card).is_monster
                    && card != reader.source
                    && !self.card(card).is_token()
                    && self.free_spell_zone(seat).is_some()
            }
            Action::TakeControl(..) => {
                piece.is_in_monster_zone() && piece.controller != seat && has_room()
            }
            Action::Turn(_, turning) => self.turned(card, *turning).is_some(),
            Action::AddCounters(..) => piece.zone().is_some() && piece.face == Face::Up,
            Action::Destroy(_) => piece.zone().is_some(),
            Action::ToHand(_) => !piece.is_in(Pile::Hand),
            Action::ToDeck(_) => !piece.is_in(Pile::Deck),
            Action::ToGraveyard(_) => !piece.is_in(Pile::Graveyard),
            Action::Banish(_) => !piece.is_in(Pile::Banished),
            _ => true,
        }
    }

    /// The Ritual Monsters, or with no sum the Fusion Monsters, whose materials are at hand.
    pub(super) fn craftable(
        &self,
        sum: Option<LevelSum>,
        traits: &Traits,
        Reader { seat, source }: Reader,
    ) -> impl Iterator<Item = Ix> {
        let (pile, sort) = if sum.is_some() {
            (Pile::Hand, Sort::Ritual)
        } else {
            (Pile::ExtraDeck, Sort::Fusion)
        };
        self.table.pile(seat, pile).iter().copied().filter(move |&card| {
            self.is_of_sort(card, sort)
                && self.table[card].face == Face::Down
                && !self.is_under(seat, Rule::NoSpecialSummons)
                && self.has_traits(traits, card, source)
                && self.has_materials(seat, card, sum)
        })
    }
}

pub(super) fn frees_a_zone(effect: &Effect) -> bool {
    effect.cost.iter().any(|cost| matches!(cost, Cost::Tribute(..) | Cost::TributeThis))
}
