//! Activating an effect: when it may be, then its cost and targets (K1 to K8, H1, H2, H11).

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::chain::ChainLink;
use super::costs::gives_up_its_card;
use super::flow::{Priority, Step, Waiting};
use super::matching::Reader;
use super::piece::{Ix, Stamp};
use super::prospects::frees_a_zone;
use super::selection::{Goal, Selection, Sequel};
use super::trigger::Triggered;
use super::why_not::{Allowed, require};
use super::{Duel, Event, Pile, Purpose, Seat, Viewer, WhyNot, Window};
use crate::cards::{
    Action, Card, Cards, Effect, Face, Frequency, Happening, Kind, Lasting, Modifier, Moment, Rule,
    Scope, Site, SpellKind, TrapKind, When,
};

const MOST_USES_A_TURN: usize = 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Timing {
    /// The turn player's free move.
    Move,
    Response,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Speed {
    One,
    Two,
    Three,
}

/// An activation whose cards are still being picked.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Draft {
    pub(super) seat: Seat,
    pub(super) source: Ix,
    pub(super) effect: u8,
    pub(super) that: Option<Stamp>,
    pub(super) foe: Option<Stamp>,
    pub(super) paid_with: Vec<Ix>,
}

pub(super) fn speed_of(card: &Card, effect: &Effect) -> Speed {
    match (&effect.when, &card.kind) {
        (When::Activated, Kind::Trap(TrapKind::Counter)) => Speed::Three,
        (When::Activated, Kind::Trap(_) | Kind::Spell(SpellKind::QuickPlay)) | (When::Quick, _) => {
            Speed::Two
        }
        _ => Speed::One,
    }
}

fn changes_atk_or_def(card: &Card, effect: &Effect) -> bool {
    let changes = |modifiers: &[Modifier]| modifiers.iter().any(Modifier::changes_atk_or_def);
    let by_staying = effect.when == When::Activated
        && (card.continuous.iter())
            .any(|own| matches!(&own.does, Lasting::Modify(_, modifiers) if changes(modifiers)));
    by_staying
        || (effect.actions().into_iter())
            .any(|action| matches!(action, Action::Modify(_, modifiers, _) if changes(modifiers)))
}

impl Duel {
    pub(super) fn effect(&self, card: Ix, effect: u8) -> &Effect {
        &self.card(card).effects()[usize::from(effect)]
    }

    /// The effects that a player could choose to activate from where the card lies.
    pub(super) fn effects_at_hand(&self, card: Ix) -> impl Iterator<Item = u8> {
        let piece = &self.table[card];
        let is_at_hand = move |effect: &Effect| match effect.when {
            When::Activated => {
                let is_set = piece.face == Face::Down && piece.zone().is_some();
                piece.is_in(Pile::Hand) || (is_set && !piece.is_in_monster_zone())
            }
            When::Ignition | When::Quick => self.site_of(card) == Some(effect.from),
            When::Flip | When::Trigger(_) | When::MayTrigger(_) => false,
        };
        (0..)
            .zip(self.card(card).effects())
            .filter(move |(_, own)| is_at_hand(own))
            .map(|(at, _)| at)
    }

    pub(super) fn may_activate(&self, seat: Seat, card: Ix, index: u8, timing: Timing) -> Allowed {
        let (printed, effect) = (self.card(card), self.effect(card, index));
        if effect.when == When::Activated {
            self.may_play(seat, card)?;
        } else {
            require(!self.table[card].pending, WhyNot::StillResolving)?;
            require(!self.is_locked(card), WhyNot::GeminiLocked)?;
        }
        let is_trap = matches!(printed.kind, Kind::Trap(_)) && self.table[card].zone().is_some();
        require(!(is_trap && self.is_under(seat, Rule::TrapsSilenced)), WhyNot::Forbidden)?;
        self.is_time_for(seat, printed, effect, timing)?;
        if effect.answers.is_some() {
            let answers =
                timing == Timing::Response && self.occasion_for(seat, card, effect).is_some();
            require(answers, WhyNot::WrongMoment)?;
        }
        require(self.has_uses_left(seat, card, index), WhyNot::UsedTwentyTimes)?;
        self.meets_terms(seat, card, index)?;
        require(self.could_do_something(effect, Reader { seat, source: card }), WhyNot::NothingToDo)
    }

    /// The activation of the card itself.
    fn may_play(&self, seat: Seat, card: Ix) -> Allowed {
        let (piece, kind) = (&self.table[card], &self.card(card).kind);
        let is_quick_play = matches!(kind, Kind::Spell(SpellKind::QuickPlay));
        let is_trap = matches!(kind, Kind::Trap(_));
        if !piece.is_in(Pile::Hand) {
            return require(
                !(piece.marks.arrived && (is_trap || is_quick_play)),
                WhyNot::SetThisTurn,
            );
        }
        require(!is_trap, WhyNot::TrapNotSet)?;
        require(!is_quick_play || seat == self.turn_player, WhyNot::QuickPlayFromHand)?;
        let is_scale = matches!(kind, Kind::Monster(_));
        let no_zone = if is_scale { WhyNot::NoPendulumZone } else { WhyNot::NoSpellZone };
        require(self.zone_as_spell(card, seat).is_some(), no_zone)
    }

    fn is_time_for(&self, seat: Seat, card: &Card, effect: &Effect, timing: Timing) -> Allowed {
        let speed = speed_of(card, effect);
        if speed == Speed::One {
            require(seat == self.turn_player, WhyNot::NotYourTurn)?;
            require(self.phase.is_main(), WhyNot::NotMainPhase)?;
            return require(timing == Timing::Move, WhyNot::TooSlow);
        }
        if timing == Timing::Move {
            return Ok(());
        }
        require(self.chain.last().is_none_or(|link| speed >= link.speed), WhyNot::TooSlow)?;
        let longest = self.rules.longest_chain.map_or(usize::MAX, usize::from);
        require(self.chain.len() < longest, WhyNot::ChainIsFull)?;
        require(!self.has_had_its_one_chain(), WhyNot::OneChainOnly)?;
        match self.window {
            Window::Summoning if self.chain.is_empty() => {
                let negates =
                    matches!(effect.answers, Some(Moment::On(Happening::WouldBeSummoned, _)));
                require(negates, WhyNot::WrongMoment)
            }
            Window::DamageStep => require(
                speed == Speed::Three || changes_atk_or_def(card, effect),
                WhyNot::DamageStep,
            ),
            Window::Aftermath => Err(WhyNot::DamageStep),
            _ => Ok(()),
        }
    }

    /// W7.
    pub(super) fn has_uses_left(&self, seat: Seat, card: Ix, effect: u8) -> bool {
        self.uses_this_turn(seat, card, effect) < MOST_USES_A_TURN
    }

    pub(super) fn uses_this_turn(&self, seat: Seat, card: Ix, effect: u8) -> usize {
        let this = (seat, self.table[card].no, effect);
        self.this_turn.activations.iter().filter(|&&used| used == this).count()
    }

    /// Its limit, conditions, cost and targets: all that a Trigger effect needs too.
    pub(super) fn meets_terms(&self, seat: Seat, card: Ix, index: u8) -> Allowed {
        let (effect, reader) = (self.effect(card, index), Reader { seat, source: card });
        let marks = self.table[card].marks;
        let is_used_up = match effect.limit {
            Frequency::Unlimited => false,
            Frequency::OncePerTurn => marks.effects_used & (1 << index) != 0,
            Frequency::OncePerTurnByName => self.uses_this_turn(seat, card, index) > 0,
        };
        let moves_union = || matches!(effect.then[..], [Action::Equip | Action::Unequip]);
        require(!(is_used_up || (marks.union_moved && moves_union())), WhyNot::UsedThisTurn)?;
        require(self.all_hold(&effect.conditions, reader), WhyNot::ConditionNotMet)?;
        require(self.can_pay_fixed(&effect.cost, reader), WhyNot::CannotPay)?;
        if effect.target.is_none() && effect.cost.is_empty() {
            return Ok(());
        }
        let (_, candidates, count) = self.cost_picks(&effect.cost, reader);
        require(candidates.len() >= count, WhyNot::CannotPay)?;
        require(
            self.can_meet(seat, &self.cost_goal(effect, reader, count), &candidates),
            WhyNot::NoTarget,
        )
    }

    /// A cost must leave the effect its targets.
    fn cost_goal(&self, effect: &Effect, reader: Reader, count: usize) -> Goal {
        let spares = (effect.target.as_ref())
            .map(|_| (effect.target_count().into(), self.target_candidates(effect, reader)));
        Goal::Count { count, makes_room: false, spares }
    }

    fn target_candidates(&self, effect: &Effect, reader: Reader) -> Vec<Ix> {
        let Some(filter) = &effect.target else { return Vec::new() };
        let may_be_itself =
            self.table[reader.source].is_in_monster_zone() && !gives_up_its_card(&effect.cost);
        let on_target = effect.then.iter().find(|action| action.cards() == Some(&Cards::Target));
        let frees_zone = frees_a_zone(effect);
        let is_legal = |&card: &Ix| {
            let piece = &self.table[card];
            let is_shielded =
                piece.controller != reader.seat && piece.stats.has(&Modifier::CannotBeTargeted);
            let has_just_fallen = effect.when == When::Flip
                && self.attack.as_ref().is_some_and(|attack| attack.fallen.contains(&card));
            (card != reader.source || may_be_itself)
                && !is_shielded
                && !has_just_fallen
                && on_target.is_none_or(|action| self.suits(action, card, reader, frees_zone))
        };
        self.matching(filter, reader).filter(is_legal).collect()
    }

    pub(super) fn begin_activation(&mut self, seat: Seat, source: Ix, index: u8) {
        let (that, foe) = match self.waiting_trigger(source, index) {
            Some(&Triggered { that, foe, .. }) => (that, foe),
            None => self.occasion_for(seat, source, self.effect(source, index)).unwrap_or_default(),
        };
        let (effect, reader) = (self.effect(source, index), Reader { seat, source });
        let (purpose, candidates, count) = self.cost_picks(&effect.cost, reader);
        let draft = Draft { seat, source, effect: index, that, foe, paid_with: Vec::new() };
        if count == 0 {
            return self.pick_targets(draft);
        }
        let goal = self.cost_goal(effect, reader, count);
        let selection = Selection::new(seat, purpose, candidates, goal, Sequel::Cost(draft));
        self.select(selection.for_card(self.table[source].no));
    }

    pub(super) fn pick_targets(&mut self, draft: Draft) {
        let Draft { seat, source, .. } = draft;
        let effect = self.effect(source, draft.effect);
        if effect.target.is_none() {
            return self.activate(&draft, &[]);
        }
        let mut candidates = self.target_candidates(effect, Reader { seat, source });
        candidates.retain(|card| !draft.paid_with.contains(card));
        let goal = Goal::count(effect.target_count().into());
        let selection =
            Selection::new(seat, Purpose::Target, candidates, goal, Sequel::Targets(draft));
        self.select(selection.for_card(self.table[source].no));
    }

    pub(super) fn activate(&mut self, draft: &Draft, targets: &[Ix]) {
        let &Draft { seat, source, effect: index, that, foe, .. } = draft;
        match self.commit() {
            Some(origin @ (Waiting::Move | Waiting::Response(_))) => {
                if matches!(origin, Waiting::Move) {
                    self.window = Window::AfterMove;
                }
                self.then([Step::Priority(Priority {
                    seat: seat.opponent(),
                    other_has_passed: false,
                })]);
            }
            _ => {
                self.consume_trigger(source, index);
                self.then([Step::Triggers]);
            }
        }
        let (cards, no) = (Arc::clone(&self.cards), self.table[source].no);
        let effect = &cards[no].effects()[usize::from(index)];
        if effect.when == When::Activated {
            self.reveal_as_activated(seat, source);
        }
        self.table[source].marks.effects_used |= 1 << index;
        self.this_turn.activations.push((seat, no, index));
        self.reveals += u32::from(seat != self.turn_player && effect.from == Site::Hand);

        let link = u8::try_from(self.chain.len() + 1).unwrap_or(u8::MAX);
        self.emit(Event::Activated {
            link,
            seat,
            card: no,
            effect: index,
            spot: self.table.spot(source),
        });
        for &target in targets {
            if let Some(spot) = self.table.spot(target) {
                self.emit(Event::Targeted { link, card: self.seen(target, Viewer::Public), spot });
            }
        }
        self.show_conditions(&effect.conditions, Reader { seat, source });
        self.show_levels(source, effect.target.as_ref(), targets);
        if let Some(Moment::On(_, Scope::Any(filter))) =
            effect.answers.as_ref().or(effect.trigger())
        {
            self.show_levels(source, Some(filter), that.map(|that| that.card).as_slice());
        }
        self.chain.push(ChainLink {
            seat,
            no,
            effect: index,
            speed: speed_of(&cards[no], effect),
            source: self.table.stamp(source),
            role: self.role(source),
            counters: self.table[source].counters,
            targets: targets.iter().map(|&target| self.table.stamp(target)).collect(),
            that,
            foe,
            dealt_with: Vec::new(),
            negated: false,
        });
        self.pay(&effect.cost, &draft.paid_with, Reader { seat, source });
        self.check_victory();
    }

    fn reveal_as_activated(&mut self, seat: Seat, card: Ix) {
        if self.table[card].zone().is_some() {
            self.reveals += u32::from(seat != self.turn_player);
            self.table[card].since = self.table.tick();
            self.table[card].face = Face::Up;
        } else if let Some(zone) = self.zone_as_spell(card, seat) {
            self.play(card, zone, Face::Up);
        }
        self.table[card].pending = true;
        self.spent.push(self.table.stamp(card));
    }
}
