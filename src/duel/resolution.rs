//! Performs the actions of the link that is resolving, which is the last on the chain.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::derived::Imposed;
use super::flow::Step;
use super::matching::Reader;
use super::piece::{Bond, BondKind, Ix, Place, Stamp};
use super::selection::{Goal, Selection, Sequel};
use super::summon::Arrival;
use super::{Cause, Duel, Event, LifeCause, Phase, Pile, Purpose, Seat, SummonKind};
use crate::cards::{
    Action, Amount, Area, CardId, Cards, Duration, Kind, LevelSum, Modifier, Player, Position,
    Rule, Traits, Working,
};

impl Duel {
    pub(super) fn schedule(&mut self, actions: &[Action]) {
        let steps = actions.iter().rev().map(|action| Step::Perform(Box::new(action.clone())));
        self.steps.extend(steps);
    }

    fn resolving(&self) -> Option<Reader> {
        self.chain.last().map(|link| Reader { seat: link.seat, source: link.source.card })
    }

    /// The resolving link's own card, if it has not moved since it was activated.
    fn this_card(&self) -> Option<Ix> {
        self.table.find(self.chain.last()?.source)
    }

    pub(super) fn perform_action(&mut self, action: Action) {
        let Some(reader) = self.resolving() else { return };
        match action.cards() {
            Some(Cards::Choose(count, filter)) => {
                let (count, searches) = (usize::from(*count), filter.traits().area == Area::Deck);
                if searches {
                    self.table.sort_deck(reader.seat);
                    self.reveals += 1;
                }
                let candidates = self.subjects(&action, reader);
                let goal = Goal::count(count.min(candidates.len()));
                let purpose = purpose_of(&action);
                self.choose_for_link(
                    reader.seat,
                    purpose,
                    candidates,
                    goal,
                    Sequel::Perform(action),
                );
            }
            Some(_) => self.perform_on(&action, &self.subjects(&action, reader), reader),
            None => self.perform_without_cards(&action, reader),
        }
    }

    fn choose_for_link(
        &mut self,
        seat: Seat,
        purpose: Purpose,
        cards: Vec<Ix>,
        goal: Goal,
        sequel: Sequel,
    ) {
        if let Some(no) = self.chain.last().map(|link| link.no) {
            self.select(Selection::new(seat, purpose, cards, goal, sequel).for_card(no));
        }
    }

    pub(super) fn perform_on_chosen(&mut self, action: &Action, chosen: &[Ix]) {
        let Some(reader) = self.resolving() else { return };
        self.perform_on(action, chosen, reader);
        if action.cards().and_then(Cards::filter).is_some_and(|of| of.traits().area == Area::Deck) {
            self.shuffle(reader.seat);
        }
    }

    /// The cards that an action names and can act on.
    fn subjects(&self, action: &Action, reader: Reader) -> Vec<Ix> {
        let mut cards = action.cards().map(|cards| self.named(cards, reader)).unwrap_or_default();
        cards.retain(|&card| {
            self.table[card].place != Place::Nowhere && self.suits(action, card, reader, false)
        });
        cards
    }

    fn named(&self, cards: &Cards, reader: Reader) -> Vec<Ix> {
        let Some(link) = self.chain.last() else { return Vec::new() };
        let still_there =
            |stamps: &[Stamp]| stamps.iter().filter_map(|&stamp| self.table.find(stamp)).collect();
        match cards {
            Cards::Target => still_there(&link.targets),
            Cards::This => still_there(&[link.source]),
            Cards::That => still_there(link.that.as_slice()),
            Cards::Foe => still_there(link.foe.as_slice()),
            Cards::It => still_there(&link.dealt_with),
            Cards::Host => {
                let bond = self.this_card().and_then(|card| self.table[card].bond);
                bond.map(|bond| bond.host).into_iter().collect()
            }
            Cards::All(filter) | Cards::Choose(_, filter) => {
                // A Spell or Trap does not sweep itself away.
                let is_other = |&card: &Ix| card != reader.source || self.role(card).is_monster;
                self.matching(filter, reader).filter(is_other).collect()
            }
        }
    }

    fn perform_on(&mut self, action: &Action, cards: &[Ix], reader: Reader) {
        let mut dealt_with = cards.to_vec();
        // Every other action shows the cards that it takes from a hand.
        if !matches!(action, Action::ToDeck(_)) {
            self.show_levels(reader.source, action.cards().and_then(Cards::filter), cards);
        }
        match action {
            Action::Destroy(_) => dealt_with = self.destroy(cards, Cause::Destroyed),
            Action::Banish(_) => self.send(cards, Pile::Banished, Cause::Effect),
            Action::ToHand(_) => self.send(cards, Pile::Hand, Cause::Effect),
            Action::ToDeck(_) => self.send(cards, Pile::Deck, Cause::Effect),
            Action::ToGraveyard(_) => self.send(cards, Pile::Graveyard, Cause::Effect),
            Action::Summon(_) | Action::SummonInDefence(_) | Action::Revive(_) => {
                // Each is noted as it arrives.
                dealt_with.clear();
                self.summon_by_effect(action, cards, reader.seat);
            }
            Action::Equip => cards.iter().take(1).for_each(|&host| self.equip(host, reader.seat)),
            Action::Absorb(_) => cards.iter().for_each(|&card| self.absorb(card, reader.seat)),
            Action::Modify(_, modifiers, duration) => {
                self.affect(cards, modifiers, *duration, reader)
            }
            Action::TakeControl(_, duration) => {
                dealt_with.retain(|&card| self.take_control(card, reader.seat, *duration));
            }
            Action::Turn(_, turning) => {
                cards.iter().for_each(|&card| self.turn_monster(card, *turning))
            }
            Action::AddCounters(_, count) => {
                cards.iter().for_each(|&card| self.change_counters(card, (*count).into()));
            }
            _ => {}
        }
        if let Some(link) = self.chain.last_mut() {
            link.dealt_with = dealt_with.into_iter().map(|card| self.table.stamp(card)).collect();
        }
    }

    fn perform_without_cards(&mut self, action: &Action, reader: Reader) {
        let seat = reader.seat;
        match *action {
            Action::Draw(player, count) => {
                seat.meaning(player).for_each(|seat| self.draw(seat, count))
            }
            Action::Discard(Player::Both, count) => {
                self.schedule(
                    &[Player::You, Player::Opponent].map(|who| Action::Discard(who, count)),
                );
            }
            Action::Discard(player, count) => seat.meaning(player).for_each(|seat| {
                let hand = self.table.pile(seat, Pile::Hand).to_vec();
                let goal = Goal::count(hand.len().min(count.into()));
                self.choose_for_link(seat, Purpose::Discard, hand, goal, Sequel::Discard);
            }),
            Action::DiscardAtRandom(player, count) => seat.meaning(player).for_each(|seat| {
                let mut hand = self.table.pile(seat, Pile::Hand).to_vec();
                hand.shuffle(&mut self.rng());
                hand.truncate(count.into());
                self.send(&hand, Pile::Graveyard, Cause::Discarded);
            }),
            Action::Mill(player, count) => seat.meaning(player).for_each(|seat| {
                let top = self.table.pile(seat, Pile::Deck).iter().rev().take(count.into());
                self.send(&top.copied().collect::<Vec<_>>(), Pile::Graveyard, Cause::Effect);
            }),
            Action::Damage(player, ref amount) => {
                let amount = self.measure(amount, reader);
                for seat in seat.meaning(player) {
                    self.damage(seat, amount, LifeCause::EffectDamage);
                }
            }
            Action::Gain(player, ref amount) => {
                let amount = self.measure(amount, reader);
                seat.meaning(player)
                    .for_each(|seat| self.change_life(seat, amount, LifeCause::Gained));
            }
            Action::PayOrDestroy(amount) if self.life[seat] > amount => {
                self.change_life(seat, amount, LifeCause::Paid);
            }
            Action::PayOrDestroy(_) => self.schedule(&[Action::Destroy(Cards::This)]),
            Action::Tokens(count, ref token) => self.make_tokens(count, token, reader),
            Action::Ritual(sum, ref traits) => self.craft(Some(sum), traits, reader),
            Action::Fuse(ref traits) => self.craft(None, traits, reader),
            Action::Unequip => self.schedule(&[Action::Summon(Cards::This)]),
            Action::Impose(player, rule, duration) => {
                let last_turn = self.last_turn_of(duration);
                self.table.is_stale = true;
                self.imposed.extend(seat.meaning(player).map(|seat| Imposed {
                    seat,
                    rule,
                    last_turn,
                }));
            }
            Action::NegateActivation => {
                if let Some(link) = self.chain.iter_mut().nth_back(1) {
                    link.negated = true;
                }
            }
            Action::NegateSummon => {
                self.send(&self.being_summoned(), Pile::Graveyard, Cause::SummonNegated)
            }
            Action::NegateAttack => self.call_off_attack(),
            Action::EndBattlePhase => {
                self.this_turn.battle_is_cut_short |= self.phase == Phase::Battle;
                self.call_off_attack();
            }
            Action::Coin { ref heads, ref tails } => {
                let is_heads = self.rng().random();
                self.emit(Event::Coin { heads: is_heads });
                self.schedule(if is_heads { heads } else { tails });
            }
            Action::Die { at_least, ref then, ref otherwise } => {
                let pips = self.roll();
                self.schedule(if pips >= at_least { then } else { otherwise });
            }
            Action::If(ref condition, ref then) => {
                self.show_conditions(std::slice::from_ref(condition), reader);
                if self.holds(condition, reader) {
                    self.schedule(then);
                }
            }
            Action::Question { who, ref right, ref wrong } => {
                let asked = if who == Player::Opponent { seat.opponent() } else { seat };
                self.pose_for_card(asked, right, wrong);
            }
            _ => {}
        }
    }

    fn roll(&mut self) -> u8 {
        let pips = self.rng().random_range(1..=6);
        self.emit(Event::Die(pips));
        pips
    }

    fn measure(&mut self, amount: &Amount, reader: Reader) -> u32 {
        let atk_of = |cards| {
            let known = self.named(cards, reader).into_iter().map(|card| &self.table[card]);
            let known = known.filter(|piece| piece.zone().is_none() || piece.is_face_up_monster());
            known.map(|piece| piece.stats.atk).fold(0, u32::saturating_add)
        };
        match amount {
            Amount::AtkOf(cards) => atk_of(cards),
            Amount::HalfAtkOf(cards) => atk_of(cards).div_ceil(2),
            Amount::PerPip(each) => each.saturating_mul(self.roll().into()),
            Amount::Formula(formula) => {
                let n = self.n_of(formula, reader);
                self.show_working(reader.source, Working::Amount(formula.of, n));
                formula.of.points(n)
            }
            // A card that paid with itself counts the counters that it had.
            Amount::PerCounter(each) if self.this_card().is_none() => {
                each.saturating_mul(self.chain.last().map_or(0, |link| link.counters.into()))
            }
            _ => self.count(amount, reader),
        }
    }

    fn affect(&mut self, cards: &[Ix], modifiers: &[Modifier], duration: Duration, reader: Reader) {
        for modifier in modifiers {
            let modifier = match modifier {
                Modifier::GainAtk(amount) => {
                    Modifier::GainAtk(Amount::Flat(self.measure(amount, reader)))
                }
                Modifier::AtkIs(formula) => {
                    let n = self.n_of(formula, reader);
                    self.show_working(reader.source, Working::Atk(formula.of, n));
                    Modifier::SetAtk(formula.of.points(n))
                }
                other => other.clone(),
            };
            cards.iter().for_each(|&card| self.apply(card, modifier.clone(), duration));
        }
        for &card in cards {
            if let Some(zone) = self.table[card].zone() {
                self.emit(Event::Affected { card: self.table[card].no, zone });
            }
        }
    }

    fn summon_by_effect(&mut self, action: &Action, cards: &[Ix], seat: Seat) {
        let (position, tied_to) = match action {
            Action::SummonInDefence(_) => (Some(Position::Defence), None),
            Action::Revive(_) => {
                (Some(Position::Attack), self.chain.last().map(|link| link.source))
            }
            _ => (None, None),
        };
        for &card in cards.iter().rev() {
            let arrival =
                Arrival { position, tied_to, ..self.arrival(card, seat, SummonKind::Special) };
            self.then([Step::Arrive(arrival)]);
        }
    }

    fn make_tokens(&mut self, count: u8, token: &CardId, reader: Reader) {
        let seat = reader.seat;
        let Some(no) = self.cards.number(token).filter(|&no| self.cards[no].is_token()) else {
            return;
        };
        if !self.is_under(seat, Rule::NoSpecialSummons) {
            let count = self.free_main_zones(seat, &[]).count().min(count.into());
            let tokens: Vec<_> = (0..count).map(|_| self.create(no, seat)).collect();
            self.perform_on(&Action::SummonInDefence(Cards::It), &tokens, reader);
        }
    }

    fn craft(&mut self, sum: Option<LevelSum>, traits: &Traits, reader: Reader) {
        let monsters: Vec<_> = self.craftable(sum, traits, reader).collect();
        if let Some(link) = self.chain.last_mut() {
            link.dealt_with.clear();
        }
        self.choose_for_link(
            reader.seat,
            Purpose::Summon,
            monsters,
            Goal::count(1),
            Sequel::Crafted(sum),
        );
    }

    fn equip(&mut self, host: Ix, seat: Seat) {
        let Some(card) = self.this_card().filter(|&card| card != host) else { return };
        if self.table[card].is_in_monster_zone() {
            let is_face_up = self.table[card].is_face_up_monster();
            let Some(zone) = self.free_spell_zone(seat).filter(|_| is_face_up) else { return };
            self.release_from_reviving_trap(card);
            self.shift(card, Place::Zone(zone), seat, Cause::Equipped);
            self.table[card].marks.union_moved = true;
        }
        self.bind(card, Bond { host, kind: BondKind::Equip });
    }

    /// The Trap stays on the field, and does nothing (C13).
    fn release_from_reviving_trap(&mut self, union: Ix) {
        let has_revived = |&card: &Ix| {
            matches!(self.card(card).kind, Kind::Trap(_))
                && self.table[card].bond.is_some_and(|bond| bond.kind == BondKind::Revival)
        };
        let trap = self.table.bound_to(union).find(has_revived);
        if let Some(trap) = trap {
            self.table[trap].bond = None;
        }
    }

    fn absorb(&mut self, card: Ix, seat: Seat) {
        let host = self.this_card().filter(|&host| self.table[host].is_face_up_monster());
        if let (Some(host), Some(zone)) = (host, self.free_spell_zone(seat)) {
            self.shift(card, Place::Zone(zone), seat, Cause::Equipped);
            self.bind(card, Bond { host, kind: BondKind::Absorbed });
        }
    }

    pub(super) fn bind(&mut self, card: Ix, bond: Bond) {
        let (piece, host) = (self.table[card], self.table[bond.host]);
        if piece.zone().is_none() || piece.is_in_monster_zone() {
            return;
        }
        match host.zone().filter(|_| host.is_face_up_monster()) {
            Some(zone) => {
                self.table[card].bond = Some(bond);
                self.emit(Event::Equipped { card: piece.no, host: host.no, zone });
            }
            // Its own move has taken the host away.
            None => self.send(&[card], Pile::Graveyard, Cause::Destroyed),
        }
    }

    fn take_control(&mut self, card: Ix, seat: Seat, duration: Duration) -> bool {
        let lender = self.table[card].controller;
        let is_taken = self.hand_over(card, seat);
        if is_taken {
            self.table[card].borrowed = Some((lender, self.last_turn_of(duration)));
        }
        is_taken
    }
}

fn purpose_of(action: &Action) -> Purpose {
    match action {
        Action::Destroy(_) => Purpose::Destroy,
        Action::Banish(_) => Purpose::Banish,
        Action::ToHand(_) => Purpose::ToHand,
        Action::ToDeck(_) => Purpose::ToDeck,
        Action::ToGraveyard(_) => Purpose::ToGraveyard,
        Action::Summon(_) | Action::SummonInDefence(_) | Action::Revive(_) => Purpose::Summon,
        _ => Purpose::Affect,
    }
}
