//! What can be done with a card: one check gives both the legal choices and the reasons why not.

use super::activation::Timing;
use super::flow::Step;
use super::piece::{Ix, Place};
use super::why_not::{Allowed, require};
use super::{Act, Ask, Choice, Duel, Pile, Seat, Spot, WhyNot, Window};
use crate::cards::{Class, Face, Happening, Monster, Procedure, Site, Turning};

impl Duel {
    /// What a seat might want to do with one of its cards, each with its verdict for right now.
    pub(crate) fn options(&self, seat: Seat, spot: Spot) -> Vec<(Act, Result<(), WhyNot>)> {
        let mut acts = Vec::new();
        if let Some(card) = self.own_card(seat, spot) {
            self.each_act(card, |act| acts.push(act));
        }
        let offered = self.prompt.iter().filter(|prompt| prompt.seat == seat);
        for choice in offered.clone().flat_map(|prompt| &prompt.choices) {
            if let Choice::Act(at, act) = *choice
                && at == spot
                && !acts.contains(&act)
            {
                acts.push(act);
            }
        }
        let verdict = |act| match offered.clone().next() {
            Some(prompt) if prompt.choices.contains(&Choice::Act(spot, act)) => Ok(()),
            _ => self.why_not_act(seat, spot, act).and(Err(WhyNot::NotNow)),
        };
        acts.into_iter().map(|act| (act, verdict(act))).collect()
    }

    fn own_card(&self, seat: Seat, spot: Spot) -> Option<Ix> {
        self.table.at(spot).filter(|&card| self.table[card].controller == seat)
    }

    pub(super) fn why_not_act(&self, seat: Seat, spot: Spot, act: Act) -> Allowed {
        let timing = match self.prompt.as_ref().map(|prompt| &prompt.ask) {
            Some(Ask::Move) => Timing::Move,
            Some(Ask::Respond { .. }) => Timing::Response,
            Some(_) => return Err(WhyNot::NotNow),
            None => return Err(WhyNot::DuelIsOver),
        };
        let card = self.own_card(seat, spot).ok_or(WhyNot::NotPickable)?;
        let mut fits_card = false;
        self.each_act(card, |own| fits_card |= own == act);
        require(fits_card, WhyNot::WrongMoment)?;
        self.check_act(seat, card, act, timing)
    }

    /// The cards of a seat that may have something to do.
    pub(super) fn cards_at_hand(&self, seat: Seat) -> impl Iterator<Item = Ix> {
        let piles = [Pile::Hand, Pile::Graveyard].map(|pile| self.table.pile(seat, pile));
        self.table.field_of(seat).chain(piles.into_iter().flatten().copied())
    }

    pub(super) fn moves(&self) -> Vec<Choice> {
        let (seat, mut choices) = (self.turn_player, Vec::with_capacity(16));
        let mut offer = |card, act| {
            choices.extend(self.table.spot(card).map(|spot| Choice::Act(spot, act)));
        };
        for card in self.cards_at_hand(seat) {
            self.each_act(card, |act| {
                if self.check_act(seat, card, act, Timing::Move).is_ok() {
                    offer(card, act);
                }
            });
        }
        self.extra_deck_summons(seat).for_each(|card| offer(card, Act::SpecialSummon));
        choices
    }

    /// Looking for materials is costly, so copies that lie together share one search.
    fn extra_deck_summons(&self, seat: Seat) -> impl Iterator<Item = Ix> {
        let has_material = self.table.monsters(seat).any(|card| self.table[card].face == Face::Up);
        let may_summon = self.phase.is_main() && has_material;
        let extra = if may_summon { self.table.pile(seat, Pile::ExtraDeck) } else { &[] };
        let look = |card: Ix| (self.table[card].no, self.table[card].face);
        let is_allowed = move |copies: &&[Ix]| {
            self.card(copies[0]).is_extra_deck_monster()
                && self.check_act(seat, copies[0], Act::SpecialSummon, Timing::Move).is_ok()
        };
        let copies = extra.chunk_by(move |&one, &next| look(one) == look(next));
        copies.filter(is_allowed).flatten().copied()
    }

    /// The acts that suit a card where it lies, allowed now or not.
    fn each_act(&self, card: Ix, mut visit: impl FnMut(Act)) {
        let (piece, printed) = (&self.table[card], self.card(card));
        match (piece.place, printed.monster()) {
            (Place::Pile(Pile::Hand), Some(monster)) => acts_from_hand(monster, &mut visit),
            (Place::Pile(Pile::Hand), None) => visit(Act::Set),
            (Place::Pile(Pile::ExtraDeck), _) if printed.is_extra_deck_monster() => {
                visit(Act::SpecialSummon);
            }
            (Place::Zone(zone), _) if zone.holds_monsters() => {
                visit(Act::Attack);
                visit(if piece.face == Face::Up { Act::ChangePosition } else { Act::FlipSummon });
                if piece.face == Face::Up && self.is_locked(card) {
                    visit(Act::GeminiSummon);
                }
            }
            (Place::Zone(_), Some(_)) if self.site_of(card) == Some(Site::PendulumZone) => {
                visit(Act::PendulumSummon);
            }
            _ => {}
        }
        self.effects_at_hand(card).for_each(|effect| visit(Act::Activate(effect)));
    }

    fn check_act(&self, seat: Seat, card: Ix, act: Act, timing: Timing) -> Allowed {
        if let Act::Activate(effect) = act {
            return self.may_activate(seat, card, effect, timing);
        }
        require(seat == self.turn_player, WhyNot::NotYourTurn)?;
        require(act == Act::Attack || self.phase.is_main(), WhyNot::NotMainPhase)?;
        require(timing == Timing::Move, WhyNot::ChainIsOpen)?;
        match act {
            Act::Attack => self.may_attack(card),
            Act::ChangePosition => self.may_change_position(card),
            Act::Set if self.card(card).monster().is_none() => {
                require(self.zone_as_spell(card, seat).is_some(), WhyNot::NoSpellZone)
            }
            _ => self.may_summon(seat, card, act),
        }
    }

    pub(super) fn begin_act(&mut self, seat: Seat, card: Ix, act: Act) {
        match act {
            Act::Activate(effect) => self.begin_activation(seat, card, effect),
            Act::Attack => self.ask_attack_target(card),
            Act::ChangePosition => {
                self.commit();
                self.table[card].marks.changed_position = true;
                self.turn_monster(card, Turning::Switch);
                self.then([Step::Window(Window::AfterMove)]);
            }
            Act::Set if self.card(card).monster().is_none() => {
                self.commit();
                if let Some(zone) = self.zone_as_spell(card, seat) {
                    self.play(card, zone, Face::Down);
                    self.occur(Happening::Set, card);
                }
                self.then([Step::Window(Window::AfterMove)]);
            }
            _ => self.begin_summon(seat, card, act),
        }
    }
}

fn acts_from_hand(monster: &Monster, visit: &mut impl FnMut(Act)) {
    visit(Act::NormalSummon);
    let has = |wanted: fn(&Procedure) -> bool| monster.summoning.iter().any(wanted);
    if has(|own| matches!(own, Procedure::NoTributeIf(_) | Procedure::NoTributeFor(_))) {
        visit(Act::SummonWithoutTribute);
    }
    if !matches!(monster.class, Class::Ritual(_)) {
        visit(Act::Set);
    }
    let has_its_own_way =
        has(|own| matches!(own, Procedure::FromHand { .. } | Procedure::Equation(_)));
    if has_its_own_way || monster.toon_world().is_some() {
        visit(Act::SpecialSummon);
    }
}
