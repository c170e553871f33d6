//! One side of a position, as the numbers that its appraisal needs.

use super::appraisal::Judge;
use super::battle::{MOST, Set, Strike, Target};
use super::weights::*;
use super::worth::{self, Role};
use crate::cards::{Ability, CardNo, Class, Face, Kind, Modifier, Position, Rule, SpellKind};
use crate::duel::{Duel, OnField, Phase, Pile, Seat};

/// An unseen monster that is Set may have any DEF within 850 of this.
pub(super) const UNSEEN_TARGET: Target =
    Target { guard: 1250.0, doubt: 1700.0, is_exposed: false, survives: false, worth: 0.0 };
const RECRUIT_DOUBT: f64 = 1400.0;
/// The share of unseen Set cards that can stop an attack.
const GUARDS_AMONG_UNSEEN: f64 = 0.7;
const SNARES_AMONG_UNSEEN: f64 = 0.5;

#[derive(Debug, Clone, Copy)]
pub(super) struct Fighter {
    /// As it stands in this turn.
    pub(super) now: Target,
    /// As it stands once this turn's effects have ended.
    pub(super) later: Target,
    pub(super) atk: f64,
    pub(super) def: f64,
    pub(super) may_turn: bool,
}

#[derive(Debug, Default)]
pub(super) struct Army {
    pub(super) life: f64,
    /// The draws that it can afford: its Deck, and a guess at those that it is spared (W2).
    pub(super) deck: usize,
    /// The worth of all but its Life Points and its fighters.
    pub(super) holdings: Worth,
    /// The dearest first.
    pub(super) fighters: Vec<Fighter>,
    /// Those of this turn, the weakest first.
    pub(super) strikes: Vec<Strike>,
    /// Those of its next turn, with one by a monster that is yet to be summoned.
    pub(super) next_strikes: Vec<Strike>,
    /// The chance that its Set cards do not stop a deadly Battle Phase.
    pub(super) openness: f64,
    /// The chance that it has a card that destroys a monster, or the like.
    pub(super) snare: f64,
}

impl Army {
    pub(super) fn muster(duel: &Duel, seat: Seat, judge: &Judge) -> Self {
        let mut army = Self {
            life: duel.life(seat).into(),
            deck: duel.numbers_in(seat, Pile::Deck).len() + usize::from(duel.lead_in_attacks(seat)),
            fighters: Vec::with_capacity(MOST),
            next_strikes: Vec::with_capacity(2 * MOST),
            openness: 1.0,
            ..Self::default()
        };
        let mut monsters = Vec::with_capacity(MOST);
        for card in duel.on_field(seat) {
            if card.zone.holds_monsters() {
                army.holdings += worth::of_legacy(&card);
                let (atk, def) = card.lasting_figures();
                monsters.push((card, atk, def, worth::of_monster(&card, atk, def)));
            } else {
                army.add_spell(&card);
            }
        }
        monsters.sort_by(|one, other| other.3.total_cmp(&one.3));
        for (monster, atk, def, worth) in monsters {
            army.add_monster(duel, seat, judge, &monster, (atk.into(), def.into()), worth);
        }
        army.add_hand(duel, seat, judge);
        army.add_scales(duel, seat);
        army.holdings -= SHORT_DECK / (army.deck + 1) as f64;
        if let Some(price) = duel.card_price() {
            army.holdings += CARD_TO_BUY * f64::from(duel.insight(seat)) / f64::from(price);
        }
        // What forbids the waiting player's attacks now is there for their turn.
        if !judge.attacks(seat) || (seat != duel.turn_player() && duel.binds(seat, Rule::NoAttacks))
        {
            army.strikes.clear();
            army.next_strikes.clear();
        }
        for strikes in [&mut army.strikes, &mut army.next_strikes] {
            strikes.sort_by(|one, other| one.atk.total_cmp(&other.atk));
            strikes.drain(..strikes.len().saturating_sub(MOST));
        }
        army
    }

    fn add_spell(&mut self, spell: &OnField) {
        self.holdings += worth::of_spell(spell);
        let guards = match spell.face {
            Face::Down if spell.no == CardNo::UNKNOWN => GUARDS_AMONG_UNSEEN,
            Face::Down => f64::from(worth::is_fast(spell.card) && Role::of(spell.card).guards()),
            Face::Up => 0.0,
        };
        let snare = match spell.face {
            Face::Down if spell.no == CardNo::UNKNOWN => SNARES_AMONG_UNSEEN,
            face => f64::from(face == Face::Down && Role::of(spell.card) == Role::Removal),
        };
        self.snare += (1.0 - self.snare) * snare;
        self.openness *= 1.0 - guards * (1.0 - PAST_A_GUARD);
    }

    fn add_monster(
        &mut self,
        duel: &Duel,
        seat: Seat,
        judge: &Judge,
        monster: &OnField,
        (atk, def): (f64, f64),
        worth: Worth,
    ) {
        let is_moving = seat == duel.turn_player();
        let is_spirit = monster.card.monster().is_some_and(|own| own.has(&Ability::Spirit));
        let leaves = is_moving && (monster.is_borrowed || (is_spirit && monster.face == Face::Up));
        let stays = !leaves && self.fighters.len() < MOST;
        let strike = Strike {
            by: if stays { Set::of(self.fighters.len()) } else { Set::default() },
            atk,
            doubt: 0.0,
            presence: 1.0,
            chance: judge.chance_with(seat, monster),
            pierces: monster.has(&Modifier::Pierces),
            is_direct: monster.has(&Modifier::AttacksDirectly),
        };
        let is_exposed = monster.position == Position::Attack;
        let may_turn = is_moving && monster.may_change_position();
        // Its own monsters it turns by moves that must show their gain.
        let will_rise = may_turn && seat != judge.seat && duel.phase() < Phase::Battle;
        if is_moving && (is_exposed || will_rise) && monster.atk > 0 {
            let now = Strike { atk: monster.atk.into(), ..strike };
            self.strikes.extend(std::iter::repeat_n(now, monster.attacks_left().into()));
        }
        if !stays {
            // A borrowed monster is still its lender's, and a Spirit goes back to the hand.
            self.holdings +=
                if monster.is_borrowed { -worth } else { worth::in_hand(monster.card) };
            return;
        }
        if !monster.has(&Modifier::CannotAttack) && atk > 0.0 {
            let attacks = 1 + usize::from(monster.has(&Modifier::AttacksTwice));
            // A harder question that came with a passing gain of ATK passes with it.
            let chance =
                if atk < monster.atk.into() { judge.accuracy(seat) } else { strike.chance };
            self.next_strikes.extend(std::iter::repeat_n(Strike { chance, ..strike }, attacks));
        }
        let target = |atk, def| match monster.no {
            CardNo::UNKNOWN if !is_exposed => Target { worth, ..UNSEEN_TARGET },
            _ => Target {
                guard: if is_exposed { atk } else { def },
                doubt: 0.0,
                is_exposed,
                survives: monster.has(&Modifier::SurvivesBattle),
                worth,
            },
        };
        let now = target(monster.atk.into(), monster.def.into());
        self.fighters.push(Fighter { now, later: target(atk, def), atk, def, may_turn });
    }

    fn add_hand(&mut self, duel: &Duel, seat: Seat, judge: &Judge) {
        // The card that it draws is unseen too.
        let (mut no_recruit, mut best_atk, mut small) = (1.0 - DRAWN_RECRUIT, 0, 0.0);
        let (mut has_ritual, mut has_ritual_spell, mut has_tributes) = (false, false, false);
        for (at, no) in duel.numbers_in(seat, Pile::Hand).enumerate() {
            if no == CardNo::UNKNOWN {
                no_recruit *= 1.0 - HELD_RECRUIT;
                self.holdings += UNSEEN_IN_HAND;
                continue;
            }
            let card = &duel.cards()[no];
            self.holdings += worth::in_hand(card);
            if card.monster().is_none() && Role::of(card) == Role::Removal {
                self.snare = 1.0;
            }
            has_ritual_spell |= card.kind == Kind::Spell(SpellKind::Ritual);
            let Some(monster) = card.monster() else { continue };
            has_ritual |= matches!(monster.class, Class::Ritual(_));
            has_tributes |= match monster.class {
                Class::Level(5 | 6) => !self.fighters.is_empty(),
                Class::Level(7..) => self.fighters.len() > 1,
                _ => false,
            };
            let atk = duel.atk_by_formula(seat, at).unwrap_or(monster.atk);
            self.holdings += FORMULA_IN_HAND * (f64::from(atk) - f64::from(monster.atk)) / 1000.0;
            if worth::is_small(monster) {
                self.holdings -= QUEUE_IN_HAND * small;
                small += 1.0;
                best_atk = best_atk.max(atk);
            }
        }
        self.holdings += RITUAL_PAIR * f64::from(has_ritual && has_ritual_spell);
        self.holdings += TRIBUTES_AT_HAND * f64::from(has_tributes);
        self.holdings += FIRST_IN_HAND * f64::from(small > 0.0);
        let (atk, doubt, presence) = match best_atk {
            ..1000 => (RECRUIT_ATK, RECRUIT_DOUBT, 1.0 - no_recruit),
            _ => (best_atk.into(), RECRUIT_DOUBT / 2.0, 1.0),
        };
        let chance = judge.accuracy(seat);
        self.next_strikes.push(Strike { atk, doubt, presence, chance, ..Strike::default() });
    }

    /// Two scales far apart are worth having; so is one whose partner is in the hand.
    fn add_scales(&mut self, duel: &Duel, seat: Seat) {
        let set = duel.on_field(seat).filter(|own| !own.zone.holds_monsters() && !own.has_host);
        let mut set = set.filter_map(|own| own.card.monster()?.scale);
        let Some(first) = set.next() else { return };
        let span = |other: u8| f64::from(first.abs_diff(other).saturating_sub(1).min(5));
        let held = duel.numbers_in(seat, Pile::Hand);
        let held = held.filter_map(|no| duel.cards()[no].monster()?.scale);
        let partly = || held.map(span).fold(0.0, f64::max) / 3.0;
        self.holdings += SCALE_SPAN * set.next().map_or_else(partly, span);
    }
}
