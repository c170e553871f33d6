//! What has just happened, and the effects that wait for it (C3, C6, H6, H9).

use serde::{Deserialize, Serialize};

use super::activation::{Speed, speed_of};
use super::chain::ChainLink;
use super::flow::{Priority, Step, Waiting};
use super::matching::{Reader, Role};
use super::piece::{Ix, Stamp};
use super::{Act, Ask, Choice, Duel, Ending, Phase, Pile, Seat, Window};
use crate::cards::{Effect, Face, Filter, Happening, Moment, Scope, Site, When};

/// A mandatory effect that comes back so often in one turn is in an endless loop (W7).
const ENDLESS: usize = 200;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Occurrence {
    pub(super) happening: Happening,
    card: Stamp,
    role: Role,
    foe: Option<Stamp>,
}

/// A Trigger or Flip effect that waits for the next chain.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Triggered {
    seat: Seat,
    source: Stamp,
    effect: u8,
    is_optional: bool,
    pub(super) that: Option<Stamp>,
    pub(super) foe: Option<Stamp>,
}

impl Duel {
    pub(super) fn occur(&mut self, happening: Happening, card: Ix) {
        self.occur_as(happening, card, self.role(card), self.site_of(card));
    }

    /// `role` and `site` are the card's from before it moved.
    pub(super) fn occur_as(
        &mut self,
        happening: Happening,
        card: Ix,
        role: Role,
        site: Option<Site>,
    ) {
        let occurrence = self.occurrence(happening, card, role);
        self.fresh.push(occurrence);
        self.wake(Some(occurrence), |duel, source, effect| {
            let Some(Moment::On(wanted, scope)) = effect.trigger() else { return false };
            *wanted == happening
                && duel.listens_from(source, effect, happening, site)
                && duel.covers_as(scope, card, role, duel.reader(source))
        });
    }

    pub(super) fn link_has_resolved(&mut self, link: &ChainLink) {
        let occurrence = self.occurrence(Happening::Activated, link.source.card, link.role);
        self.wake(Some(occurrence), |duel, source, effect| {
            let Some(Moment::On(Happening::Activated, scope)) = effect.trigger() else {
                return false;
            };
            duel.is_ready_at(source, effect.from)
                && duel.covers_link(scope, link, duel.reader(source))
        });
    }

    /// "A Spell is activated" means the card itself, and not a later effect of one that stays.
    fn covers_link(&self, scope: &Scope, link: &ChainLink, reader: Reader) -> bool {
        let means_the_card = matches!(
            scope,
            Scope::Any(Filter::Spell(_) | Filter::Trap(_) | Filter::SpellOrTrap(_))
        );
        let effect = &self.cards[link.no].effects()[usize::from(link.effect)];
        (!means_the_card || effect.when == When::Activated)
            && self.covers_as(scope, link.source.card, link.role, reader)
    }

    pub(super) fn occurrence(&self, happening: Happening, card: Ix, role: Role) -> Occurrence {
        let foe = self.attack.as_ref().and_then(|attack| attack.foe_of(card));
        let foe = foe.map(|foe| self.table.stamp(foe));
        Occurrence { happening, card: self.table.stamp(card), role, foe }
    }

    pub(super) fn phase_occurs(&mut self) {
        if matches!(self.phase, Phase::Standby | Phase::End) {
            self.wake(None, |duel, source, effect| {
                effect.trigger().is_some_and(|moment| duel.is_phase_of(moment, source))
                    && duel.is_ready_at(source, effect.from)
            });
        }
    }

    /// Those that came or turned face-up after the End Phase began (C8). Says if there are any.
    pub(super) fn wake_late_spirits(&mut self) -> bool {
        let late = self.table.field().filter_map(|card| {
            let (piece, effect) = (&self.table[card], self.card(card).spirit_effect()?);
            let has_tried = piece.marks.effects_used & (1 << effect) != 0;
            (piece.is_face_up_monster() && !has_tried && !self.is_locked(card))
                .then(|| self.triggered(card, effect, None))
        });
        let mut late: Vec<_> = late.collect();
        let are_any = !late.is_empty();
        self.triggered.append(&mut late);
        are_any
    }

    fn is_phase_of(&self, moment: &Moment, source: Ix) -> bool {
        match (moment, self.phase) {
            (&Moment::StandbyPhase(player), Phase::Standby)
            | (&Moment::EndPhase(player), Phase::End) => {
                self.table[source].controller.meaning(player).any(|seat| seat == self.turn_player)
            }
            _ => false,
        }
    }

    fn is_ready_at(&self, source: Ix, site: Site) -> bool {
        self.site_of(source) == Some(site) && !self.table[source].pending
    }

    fn listens_from(
        &self,
        source: Ix,
        effect: &Effect,
        happening: Happening,
        left: Option<Site>,
    ) -> bool {
        use Happening::{Destroyed, DestroyedByBattle, SentToGraveyard, UsedAsMaterial};
        let is_own_move = matches!(effect.trigger(), Some(Moment::On(_, Scope::This)))
            && matches!(
                happening,
                Destroyed | DestroyedByBattle | SentToGraveyard | UsedAsMaterial
            );
        if !is_own_move {
            return self.is_ready_at(source, effect.from);
        }
        // A monster's own effects and those that it has as a Spell stay apart.
        let as_spell = |site: &Site| matches!(site, Site::PendulumZone | Site::Equipped);
        Some(effect.from).filter(as_spell) == left.filter(as_spell)
    }

    fn wake(&mut self, occurrence: Option<Occurrence>, hears: impl Fn(&Self, Ix, &Effect) -> bool) {
        // Several cards that go at once trigger an effect once; each resolved link counts.
        let counts_each = occurrence.is_some_and(|own| own.happening == Happening::Activated);
        let mut woken = Vec::new();
        for &source in self.listeners.iter().filter(|&&card| !self.table[card].is_in(Pile::Deck)) {
            for (index, effect) in (0..).zip(self.card(source).effects()) {
                if hears(self, source, effect)
                    && !self.is_locked(source)
                    && (counts_each || self.waiting_trigger(source, index).is_none())
                {
                    woken.push(self.triggered(source, index, occurrence));
                }
            }
        }
        self.triggered.append(&mut woken);
    }

    fn triggered(&self, source: Ix, effect: u8, occurrence: Option<Occurrence>) -> Triggered {
        Triggered {
            seat: self.table[source].controller,
            source: self.table.stamp(source),
            effect,
            is_optional: matches!(self.effect(source, effect).when, When::MayTrigger(_)),
            that: occurrence.map(|own| own.card),
            foe: occurrence.and_then(|own| own.foe),
        }
    }

    pub(super) fn was_flipped(&mut self, card: Ix) {
        self.table[card].marks.turned_up = true;
        let effects = (0..).zip(self.card(card).effects());
        let flips =
            effects.filter(|(_, effect)| effect.when == When::Flip && !self.is_locked(card));
        let mut woken = flips.map(|(index, _)| self.triggered(card, index, None)).collect();
        self.triggered.append(&mut woken);
    }

    pub(super) fn waiting_trigger(&self, source: Ix, effect: u8) -> Option<&Triggered> {
        self.triggered.iter().find(|own| own.source.card == source && own.effect == effect)
    }

    pub(super) fn consume_trigger(&mut self, source: Ix, effect: u8) {
        let is_it = |own: &Triggered| own.source.card == source && own.effect == effect;
        if let Some(at) = self.triggered.iter().position(is_it) {
            self.triggered.remove(at);
        }
    }

    pub(super) fn decline_triggers(&mut self, seat: Seat) {
        self.triggered.retain(|own| own.seat != seat);
        self.then([Step::Triggers]);
    }

    fn can_go_ahead(&self, triggered: &Triggered) -> bool {
        let &Triggered { seat, source, effect: index, .. } = triggered;
        let piece = &self.table[source.card];
        let Some(effect) = self.card(source.card).effects().get(usize::from(index)) else {
            return false;
        };
        let is_shown = piece.face == Face::Up || effect.from == Site::Hand;
        // A Flip effect activates even if the battle has destroyed its monster (B8).
        let is_there = self.table.find(source).is_some() || effect.when == When::Flip;
        is_shown
            && is_there
            && self.table.spot(source.card).is_some()
            && self.meets_terms(seat, source.card, index).is_ok()
            && (!triggered.is_optional
                || (self.has_uses_left(seat, source.card, index)
                    && self.could_do_something(effect, Reader { seat, source: source.card })))
    }

    pub(super) fn offer_triggers(&mut self) {
        let mut waiting = std::mem::take(&mut self.triggered);
        waiting.retain(|triggered| self.can_go_ahead(triggered));
        self.triggered = waiting;
        let rank = |own: &Triggered| (own.is_optional, own.seat != self.turn_player);
        let Some(&first) = self.triggered.iter().min_by_key(|own| rank(own)) else {
            let seat = self.chain.last().map_or(self.turn_player, |link| link.seat.opponent());
            return self.offer_response(Priority { seat, other_has_passed: false });
        };
        let mut choices = Vec::new();
        for own in self.triggered.iter().filter(|own| rank(own) == rank(&first)) {
            let spot = self.table.spot(own.source.card);
            let choice = spot.map(|spot| Choice::Act(spot, Act::Activate(own.effect)));
            choices.extend(choice.filter(|choice| !choices.contains(choice)));
        }
        if first.is_optional {
            choices.push(Choice::Pass);
        }
        if self.uses_this_turn(first.seat, first.source.card, first.effect) >= ENDLESS {
            self.end(None, Ending::Loop);
        } else if choices.len() == 1 {
            self.begin_activation(first.seat, first.source.card, first.effect);
        } else {
            self.ask(first.seat, Ask::Trigger, choices, Waiting::Trigger);
        }
    }

    /// What an effect with `answers` would answer now: its `That` and its `Foe`.
    pub(super) fn occasion_for(
        &self,
        seat: Seat,
        source: Ix,
        effect: &Effect,
    ) -> Option<(Option<Stamp>, Option<Stamp>)> {
        let reader = Reader { seat, source };
        let (happening, scope) = match effect.answers.as_ref()? {
            Moment::On(happening, scope) => (*happening, scope),
            phase => return self.is_phase_of(phase, source).then_some((None, None)),
        };
        if happening == Happening::Activated {
            let link = self.chain.last()?;
            return self.covers_link(scope, link, reader).then_some((Some(link.source), None));
        }
        let is_counter = speed_of(self.card(source), effect) == Speed::Three;
        if (is_counter || self.window == Window::Summoning) && !self.chain.is_empty() {
            return None;
        }
        let answered = self.occasions.iter().find(|own| {
            own.happening == happening && self.covers_as(scope, own.card.card, own.role, reader)
        })?;
        Some((Some(answered.card), answered.foe))
    }
}
