//! Plays events one after another on a copy of the view, which catches up with the duel.

use std::collections::VecDeque;

use super::layout::host_of;
use crate::cards::{CardNo, Face, Position};
use crate::duel::{
    AttackTarget, Attempt, Cause, Challenge, Event, LinkView, Phase, Pile, Placed, Seat, Spot,
    SummonKind, View, Zone,
};

#[derive(Debug, Default)]
pub(super) struct Playback {
    waiting: VecDeque<Event>,
    current: Option<Beat>,
}

/// The event that is being shown.
#[derive(Debug)]
pub(super) struct Beat {
    pub(super) event: Event,
    /// From 0 to 1.
    pub(super) progress: f32,
    /// A card that has left the field, as it lay there.
    pub(super) lifted: Option<Placed>,
    /// A card on its way to the field, as it will lie there.
    pub(super) landing: Option<Placed>,
    began: f64,
    seconds: f64,
}

impl Playback {
    pub(super) fn queue(&mut self, events: Vec<Event>) {
        self.waiting.extend(events);
    }

    pub(super) fn beat(&self) -> Option<&Beat> {
        self.current.as_ref()
    }

    pub(super) fn events_waiting(&self) -> usize {
        self.waiting.len()
    }

    pub(super) fn is_running(&self) -> bool {
        self.current.is_some() || !self.waiting.is_empty()
    }

    /// Brings `shown` to where it is at `now`, on its way to `goal`.
    pub(super) fn advance(&mut self, shown: &mut View, goal: &View, now: f64) {
        loop {
            if let Some(beat) = &mut self.current
                && now < beat.began + beat.seconds
            {
                beat.progress = ((now - beat.began) / beat.seconds) as f32;
                return;
            }
            if let Some(beat) = self.current.take() {
                beat.end(shown);
            }
            let Some(event) = self.waiting.pop_front() else { return };
            let is_move = |event: &Event| matches!(event, Event::Moved { .. });
            let in_a_row = self.waiting.iter().take(2).filter(|next| is_move(next)).count();
            // A whole field that is swept away must not take ten times as long as one card.
            let haste = if is_move(&event) && in_a_row == 2 && shown.turn > 0 { 0.45 } else { 1.0 };
            let beat = Beat::begin(event, shown, goal, now);
            self.current = Some(Beat { seconds: beat.seconds * haste, ..beat });
        }
    }
}

fn seconds(event: &Event, shown: &View) -> f64 {
    match event {
        Event::Moved { .. } if shown.turn == 0 => 0.11,
        Event::Moved { cause: Cause::Destroyed | Cause::DestroyedByBattle, .. } => 0.5,
        Event::Moved { .. } | Event::Turned { .. } => 0.28,
        Event::Summoned { kind: SummonKind::Normal | SummonKind::Flip, .. } => 0.3,
        Event::Resolving { .. } if shown.chain.len() <= 1 => 0.2,
        Event::Targeted { .. }
        | Event::Equipped { .. }
        | Event::Affected { .. }
        | Event::Counters { .. } => 0.35,
        Event::PhaseBegan(Phase::Battle) | Event::Resolving { .. } | Event::Redirected(_) => 0.55,
        Event::Summoned { .. }
        | Event::TurnBegan { .. }
        | Event::Challenged(..)
        | Event::Fizzled { .. }
        | Event::Averted { .. }
        | Event::AttackStopped
        | Event::Questioned { .. }
        | Event::Life { .. } => 0.75,
        Event::Activated { .. } | Event::Coin { .. } | Event::Die(_) => 1.0,
        Event::Insight { .. } => 0.6,
        Event::DrawSpared { .. } | Event::WinWaits { .. } => 2.5,
        Event::Clash { .. } | Event::Worked { .. } => 1.4,
        Event::QuestionSwapped { .. } => 0.0,
        Event::TossWon(_) | Event::PhaseBegan(_) | Event::Shuffled(_) | Event::Ended(_) => 0.0,
    }
}

impl Beat {
    fn begin(event: Event, shown: &mut View, goal: &View, now: f64) -> Self {
        let (mut lifted, mut landing) = (None, None);
        if let Event::Challenged(Challenge { seat, .. }, _) | Event::Questioned { seat, .. } = event
        {
            shown.players[seat].run = goal.players[seat].run;
        }
        match event {
            Event::TurnBegan { seat, turn } => (shown.turn_player, shown.turn) = (seat, turn),
            Event::PhaseBegan(phase) => (shown.phase, shown.attack) = (phase, None),
            Event::Moved { seat, card, from, to, cause } => {
                lifted = from.and_then(|from| take(shown, from, card));
                if let Some(Spot::Zone(zone)) = to {
                    landing = Some(arriving(goal, seat, card, zone, cause));
                }
            }
            Event::Activated { link, seat, card, effect, spot } => {
                shown.chain.truncate(usize::from(link).saturating_sub(1));
                shown.chain.push(LinkView { seat, card, effect, targets: vec![], negated: false });
                if let Some(Spot::Zone(zone)) = spot {
                    turn_up(shown, zone, card);
                }
            }
            Event::Resolving { link, .. } | Event::Fizzled { link, .. } => {
                shown.chain.truncate(link.into());
            }
            Event::Counters { zone, now, .. } => {
                change(shown, zone, |placed| placed.counters = now);
            }
            Event::Challenged(challenge, Attempt::Passed) | Event::Redirected(challenge) => {
                shown.attack = Some((challenge.attacker, target_zone(&challenge)));
            }
            Event::AttackStopped | Event::Clash { .. } => shown.attack = None,
            Event::Insight { seat, now, .. } => shown.players[seat].insight = now,
            _ => {}
        }
        Self { seconds: seconds(&event, shown), event, progress: 0.0, lifted, landing, began: now }
    }

    fn end(self, shown: &mut View) {
        shown.field.extend(self.landing);
        match self.event {
            Event::Moved { card, to: Some(Spot::Pile(seat, pile, _)), .. } => {
                shown.players[seat].pile_mut(pile).push(card.filter(|_| pile != Pile::Deck));
            }
            Event::Turned { card, zone, face, position } => change(shown, zone, |placed| {
                (placed.card, placed.face, placed.position) = (Some(card), face, Some(position));
            }),
            Event::Life { seat, now, .. } => shown.players[seat].life = now,
            _ => {}
        }
    }
}

/// The table before these events, which are all of the duel's, made `goal` of it.
pub(super) fn before_the_deal(goal: &View, events: &[Event]) -> View {
    let mut view = View {
        turn: 0,
        phase: Phase::Draw,
        field: Vec::new(),
        chain: Vec::new(),
        attack: None,
        ..goal.clone()
    };
    for event in events.iter().rev() {
        let Event::Moved { card, from, to, .. } = *event else { continue };
        if let Some(to @ Spot::Pile(..)) = to {
            take(&mut view, to, card);
        }
        if let Some(Spot::Pile(seat, pile, _)) = from {
            view.players[seat].pile_mut(pile).push(None);
        }
    }
    for seat in Seat::BOTH {
        (view.players[seat].life, view.players[seat].insight) = (view.starting_life, 0);
    }
    view
}

/// Makes a seat's view one that both may see.
pub(super) fn hide_secrets(shown: &mut View) {
    for seat in Seat::BOTH {
        shown.players[seat].pile_mut(Pile::Hand).fill(None);
        shown.players[seat].pile_mut(Pile::ExtraDeck).fill(None);
    }
    for placed in shown.field.iter_mut().filter(|placed| placed.face == Face::Down) {
        (placed.card, placed.figures) = (None, None);
    }
}

fn target_zone(challenge: &Challenge) -> Option<Zone> {
    match challenge.target {
        AttackTarget::Monster(zone, _) => Some(zone),
        AttackTarget::Direct => None,
    }
}

fn change(shown: &mut View, zone: Zone, edit: impl FnOnce(&mut Placed)) {
    if let Some(placed) = shown.field.iter_mut().find(|placed| placed.zone == zone) {
        edit(placed);
    }
}

fn turn_up(shown: &mut View, zone: Zone, card: CardNo) {
    change(shown, zone, |placed| (placed.card, placed.face) = (Some(card), Face::Up));
}

/// Removes a card, and gives it if it lay on the field.
fn take(shown: &mut View, from: Spot, card: Option<CardNo>) -> Option<Placed> {
    match from {
        Spot::Zone(zone) => {
            let at = shown.field.iter().position(|placed| placed.zone == zone)?;
            return Some(shown.field.remove(at));
        }
        Spot::Pile(seat, pile, at) => {
            // A place in a hidden pile is blurred, and the card there unknown.
            let (cards, at) = (shown.players[seat].pile_mut(pile), usize::from(at));
            let exact = (cards.get(at) == Some(&card)).then_some(at);
            let found = exact.or_else(|| cards.iter().rposition(|&other| other == card));
            cards.remove(found.or(cards.len().checked_sub(1))?);
        }
        Spot::Material(_) => {
            let host = host_of(shown, from)?;
            change(shown, host, |placed| placed.materials.retain(|&(spot, _)| spot != from));
        }
    }
    None
}

/// An event does not say how a card lands, so the duel's own view is asked first.
fn arriving(goal: &View, seat: Seat, card: Option<CardNo>, zone: Zone, cause: Cause) -> Placed {
    let (face, position) = match cause {
        Cause::Set => (Face::Down, Position::Defence),
        _ => (Face::Up, Position::Attack),
    };
    let guess = || Placed {
        zone,
        controller: seat,
        card,
        face,
        position: zone.holds_monsters().then_some(position),
        figures: None,
        counters: 0,
        materials: Vec::new(),
        host: None,
        negated: false,
        has_attacked: false,
        attacks_left: 0,
        has_passing_effect: false,
        is_borrowed: false,
        workings: Vec::new(),
    };
    goal.at(zone).filter(|placed| placed.card == card).cloned().unwrap_or_else(guess)
}
