//! Reads a card's filters, conditions and amounts against the duel.

use serde::{Deserialize, Serialize};

use super::piece::Ix;
use super::{Duel, Pile, Seat};
use crate::cards::{
    Ability, Amount, Area, Class, Condition, Face, Filter, Kind, Scope, Sort, SpellKind, Traits,
};

/// Who "you" and "this card" are.
#[derive(Debug, Clone, Copy)]
pub(super) struct Reader {
    pub(super) seat: Seat,
    pub(super) source: Ix,
}

/// Whose a card is and what it counts as; for a card that has just left, what it was.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Role {
    pub(super) controller: Seat,
    /// Not so in a Spell/Trap or Pendulum Zone, where a monster card is a Spell.
    pub(super) is_monster: bool,
}

impl Duel {
    pub(super) fn reader(&self, source: Ix) -> Reader {
        Reader { seat: self.table[source].controller, source }
    }

    pub(super) fn role(&self, card: Ix) -> Role {
        let piece = &self.table[card];
        let is_monster = match piece.zone() {
            Some(zone) => zone.holds_monsters(),
            None => self.card(card).monster().is_some(),
        };
        Role { controller: piece.controller, is_monster }
    }

    pub(super) fn matching(&self, filter: &Filter, reader: Reader) -> impl Iterator<Item = Ix> {
        let traits = filter.traits();
        let pile = match traits.area {
            Area::Field => None,
            Area::Hand => Some(Pile::Hand),
            Area::Deck => Some(Pile::Deck),
            Area::ExtraDeck => Some(Pile::ExtraDeck),
            Area::Graveyard => Some(Pile::Graveyard),
            Area::Banished => Some(Pile::Banished),
        };
        let pile_of = |seat| match pile {
            Some(pile) if reader.seat.sees_on(traits.whose(), seat) => self.table.pile(seat, pile),
            _ => &[],
        };
        let piles = pile_of(reader.seat).iter().chain(pile_of(reader.seat.opponent())).copied();
        // A monster is not on the field until its summon has succeeded.
        let field =
            self.table.field().take_while(move |_| pile.is_none()).filter(|&card| {
                !(self.table[card].pending && self.table[card].is_in_monster_zone())
            });
        field.chain(piles).filter(move |&card| self.fits(filter, card, self.role(card), reader))
    }

    pub(super) fn covers(&self, scope: &Scope, card: Ix, reader: Reader) -> bool {
        self.covers_as(scope, card, self.role(card), reader)
    }

    pub(super) fn covers_as(&self, scope: &Scope, card: Ix, role: Role, reader: Reader) -> bool {
        match scope {
            Scope::This => card == reader.source,
            Scope::Host => self.table[reader.source].bond.is_some_and(|bond| bond.host == card),
            Scope::Any(filter) => self.fits(filter, card, role, reader),
        }
    }

    /// Wherever the card lies.
    pub(super) fn fits(&self, filter: &Filter, card: Ix, role: Role, reader: Reader) -> bool {
        let (piece, traits) = (&self.table[card], filter.traits());
        let is_hidden = piece.face == Face::Down && piece.zone().is_some();
        let is_trap = || matches!(self.card(card).kind, Kind::Trap(_));
        let kind_fits = match filter {
            Filter::Monster(_) => role.is_monster,
            Filter::Spell(_) => !role.is_monster && !is_hidden && !is_trap(),
            Filter::Trap(_) => !is_hidden && is_trap(),
            Filter::SpellOrTrap(_) => !role.is_monster,
            Filter::Card(_) => true,
        };
        kind_fits
            && reader.seat.sees_on(traits.side, role.controller)
            && !(is_hidden && traits.reads_the_face())
            && self.has_traits(traits, card, reader.source)
    }

    /// For a player's own cards, which they know even face-down.
    pub(super) fn has_traits(&self, traits: &Traits, card: Ix, source: Ix) -> bool {
        let (piece, printed) = (&self.table[card], self.card(card));
        let (monster, level) = (printed.monster(), piece.stats.level);
        let atk = monster.map(|_| piece.stats.atk);
        !(traits.other && card == source)
            && traits.face.is_none_or(|face| face == piece.face)
            && traits.position.is_none_or(|is| piece.is_in_monster_zone() && is == piece.position)
            && traits.min_level.is_none_or(|least| level.is_some_and(|level| level >= least))
            && traits.max_level.is_none_or(|most| level.is_some_and(|level| level <= most))
            && traits
                .level
                .is_none_or(|kind| level.is_some_and(|level| kind.includes(level.into())))
            && (!traits.pointed_to || piece.zone().is_some_and(|zone| self.points_to(source, zone)))
            && traits.min_atk.is_none_or(|least| atk.is_some_and(|atk| atk >= least))
            && traits.max_atk.is_none_or(|most| atk.is_some_and(|atk| atk <= most))
            && traits.attribute.is_none_or(|is| monster.is_some_and(|own| own.attribute == is))
            && traits
                .monster_type
                .is_none_or(|is| monster.is_some_and(|own| own.monster_type == is))
            && traits.named.as_ref().is_none_or(|id| *id == printed.id)
            && traits.family.as_ref().is_none_or(|family| printed.families.contains(family))
            && traits.sort.is_none_or(|sort| self.is_of_sort(card, sort))
    }

    pub(super) fn is_of_sort(&self, card: Ix, sort: Sort) -> bool {
        let (piece, printed) = (&self.table[card], self.card(card));
        let Some(monster) = printed.monster() else {
            return matches!(
                (sort, &printed.kind),
                (Sort::Ritual, Kind::Spell(SpellKind::Ritual))
                    | (Sort::Equip, Kind::Spell(SpellKind::Equip))
                    | (Sort::Field, Kind::Spell(SpellKind::Field))
            );
        };
        let has_effect = || {
            let counts_as_normal = piece.zone().is_some() || piece.is_in(Pile::Graveyard);
            printed.is_effect_monster() && !(counts_as_normal && self.is_locked(card))
        };
        match sort {
            Sort::Normal => {
                matches!(monster.class, Class::Level(_) | Class::Token(_)) && !has_effect()
            }
            Sort::Effect => has_effect(),
            Sort::Ritual => matches!(monster.class, Class::Ritual(_)),
            Sort::Fusion => matches!(monster.class, Class::Fusion { .. }),
            Sort::Synchro => matches!(monster.class, Class::Synchro(_)),
            Sort::Xyz => matches!(monster.class, Class::Xyz { .. }),
            Sort::Link => monster.is_link(),
            Sort::Pendulum => monster.scale.is_some(),
            Sort::Token => printed.is_token(),
            Sort::Tuner => monster.has(&Ability::Tuner),
            Sort::Spirit => monster.has(&Ability::Spirit),
            Sort::Gemini => monster.has(&Ability::Gemini),
            Sort::Toon => monster.toon_world().is_some(),
            Sort::Union => monster.union_host().is_some(),
            Sort::Equip => piece.bond.is_some(),
            Sort::Field => false,
        }
    }

    pub(super) fn all_hold(&self, conditions: &[Condition], reader: Reader) -> bool {
        conditions.iter().all(|condition| self.holds(condition, reader))
    }

    pub(super) fn holds(&self, condition: &Condition, reader: Reader) -> bool {
        let (seat, source) = (reader.seat, &self.table[reader.source]);
        match *condition {
            Condition::AtLeast(count, ref filter) => {
                self.matching(filter, reader).take(count.into()).count() == usize::from(count)
            }
            Condition::No(ref filter) => self.matching(filter, reader).next().is_none(),
            Condition::LifeAtMost(player, most) => {
                seat.meaning(player).all(|seat| self.life[seat] <= most)
            }
            Condition::Behind => self.life[seat] < self.life[seat.opponent()],
            Condition::Counters(least) => source.counters >= least,
            Condition::HasMaterial => self.table.materials_of(reader.source).next().is_some(),
            Condition::ThisIn(position) => {
                source.is_in_monster_zone() && source.position == position
            }
            Condition::TurnOf(player) => seat.meaning(player).any(|seat| seat == self.turn_player),
            Condition::TurnedUpThisTurn => source.marks.turned_up,
            Condition::Run(least) => self.runs[seat] >= least,
            Condition::Is(ref variable, kind) => kind.includes(self.value_of(variable, reader)),
        }
    }

    /// The amounts that need no chain link; `measure` has the others.
    pub(super) fn count(&self, amount: &Amount, reader: Reader) -> u32 {
        let (each, times) = match *amount {
            Amount::Flat(amount) => (amount, 1),
            Amount::Per(each, ref filter) => (each, self.matching(filter, reader).count()),
            Amount::Formula(ref formula) => (self.evaluate(formula, reader), 1),
            Amount::PerCounter(each) => (each, self.table[reader.source].counters.into()),
            Amount::PerMaterial(each) => (each, self.table.materials_of(reader.source).count()),
            Amount::PerPip(_) | Amount::AtkOf(_) | Amount::HalfAtkOf(_) => (0, 0),
        };
        each.saturating_mul(times as u32)
    }
}
