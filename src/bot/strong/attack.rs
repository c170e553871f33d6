//! Which monster attacks next, and what.

use super::WORTHWHILE;
use super::appraisal::{Prospect, lead_of};
use super::army::UNSEEN_TARGET;
use super::battle::Strike;
use super::search::{Search, distinct_choices};
use super::weights::Worth;
use super::worth::{self, Role};
use crate::cards::{CardNo, Face, Position};
use crate::duel::{Act, Ask, Attempt, Choice, Duel, OnField, Seat, Spot, Zone};

/// The share of its worth that the first monster to meet an unseen Trap is taken to risk.
const AMBUSH: f64 = 0.2;
/// From this turn on, an opponent who has earned no attack is taken to be only waiting.
const PATIENCE: u16 = 9;
/// The Life Points that it then keeps against effect damage.
const RESERVE: u32 = 4000;

/// An attack or another move of the Battle Step, if one is better than ending the battle.
pub(super) fn best_move(search: &mut Search, duel: &Duel) -> Option<Choice> {
    let (seat, standing) = (search.judge.seat, search.appraise(duel));
    let is_set = |own: OnField| own.face == Face::Down && !own.zone.holds_monsters();
    let fears_a_trap = duel.on_field(seat.opponent()).any(is_set);
    let mut best: Option<(Choice, Worth)> = None;
    for choice in distinct_choices(duel) {
        let merit = match choice {
            Choice::Act(Spot::Zone(zone), Act::Attack) => {
                let Some(aiming) = after(duel, choice) else { continue };
                let Some(aimed) = best_aim(search, &aiming, zone).filter(|own| own.gains) else {
                    continue;
                };
                let attacker = duel.on_field(seat).find(|own| own.zone == zone);
                let at_risk = (attacker.filter(|_| fears_a_trap && aimed.prospect.chance < 0.9))
                    .map_or(0.0, |own| AMBUSH * worth::of_monster(&own, own.atk, own.def));
                let lead = aimed.prospect.lead();
                (lead > lead_of(standing.in_peace)).then_some(lead - at_risk)
            }
            Choice::Act(spot, _) if !is_trick(duel, spot) => {
                let lead = search.line(duel, choice).prospect.lead();
                (lead > standing.lead() + WORTHWHILE).then_some(lead)
            }
            _ => None,
        };
        if let Some(merit) = merit.filter(|&merit| best.is_none_or(|(_, best)| merit > best)) {
            best = Some((choice, merit));
        }
    }
    best.map(|(choice, _)| choice)
}

pub(super) struct Aimed {
    pub(super) target: Choice,
    prospect: Prospect,
    /// A right answer is better than a wrong one: the attack itself does some good.
    gains: bool,
}

/// At the prompt for the target of the monster in this zone.
pub(super) fn best_aim(search: &mut Search, duel: &Duel, zone: Zone) -> Option<Aimed> {
    let seat = search.judge.seat;
    let attacker = duel.on_field(seat).find(|own| own.zone == zone)?;
    let may_grow = may_grow(search, duel, &attacker);
    let (mut best, mut after_a_miss): (Option<Aimed>, _) = (None, None);
    for &target in &duel.prompt()?.choices {
        let is_it = |own: &OnField| target == Choice::Pick(Spot::Zone(own.zone));
        let foe = duel.on_field(seat.opponent()).find(is_it);
        let guard = |foe: OnField| if foe.position == Position::Attack { foe.atk } else { foe.def };
        if !may_grow && foe.is_some_and(|foe| guard(foe) > attacker.atk) {
            continue;
        }
        let Some(asked) = after(duel, target) else { continue };
        let Some(Ask::Challenge(challenge)) = asked.prompt().map(|own| &own.ask) else { continue };
        let is_fatal =
            challenge.stake() >= duel.life(seat) && search.judge.chance_at(challenge) < 1.0;
        if is_fatal && !could_finish(duel, seat, may_grow) {
            continue;
        }
        let is_final = foe.is_none() && !is_fatal && attacker.atk >= duel.life(seat.opponent());
        if can_outwait(duel, seat)
            && duel.life(seat) < RESERVE.saturating_add(attacker.atk)
            && !is_final
        {
            continue;
        }
        let mut answer = |attempt| search.line(&asked, Choice::Answer(attempt)).prospect;
        let mut hit = answer(Attempt::Passed);
        let miss = match foe {
            Some(_) => *after_a_miss.get_or_insert_with(|| answer(Attempt::Failed)),
            None => answer(Attempt::Failed),
        };
        if foe.is_some_and(|foe| foe.no == CardNo::UNKNOWN) {
            hit = against_the_unseen(attacker.atk, duel.life(seat), hit, miss);
        }
        let prospect = hit.or_else(search.judge.chance_at(challenge), miss);
        let gains = hit.lead() > miss.lead() + WORTHWHILE;
        let rank = |gains, prospect: Prospect| (gains, prospect.chance);
        if best.as_ref().is_none_or(|best| rank(gains, prospect) > rank(best.gains, best.prospect))
        {
            best = Some(Aimed { target, prospect, gains });
        }
    }
    best
}

/// Only a turn that can end the duel is worth an attack whose wrong answer loses it.
fn could_finish(duel: &Duel, seat: Seat, may_grow: bool) -> bool {
    const GROWTH: u64 = 1200;
    let ready = duel.on_field(seat).filter(|own| own.position == Position::Attack);
    let damage: u64 = ready.map(|own| u64::from(own.atk) * u64::from(own.attacks_left())).sum();
    damage + GROWTH * u64::from(may_grow) >= duel.life(seat.opponent()).into()
}

/// An opponent who earns no attack loses when their Deck runs out (W2), unless one hurts oneself.
fn can_outwait(duel: &Duel, seat: Seat) -> bool {
    duel.turn() >= PATIENCE
        && duel.attacks_earned(seat.opponent()) == 0
        && duel.lead_in_attacks(seat) > 0
}

/// The imagined monster has a middling DEF. The real one may hold, and its excess may be fatal.
fn against_the_unseen(atk: u32, life: u32, hit: Prospect, miss: Prospect) -> Prospect {
    let beats = |atk: u32| Strike { atk: atk.into(), ..Strike::default() }.beats(&UNSEEN_TARGET);
    let rebuffed = hit.or_else(beats(atk) / beats(atk.saturating_add(life)).max(0.01), miss);
    rebuffed.or_else(beats(atk.saturating_add(life)), Prospect::sure(0.0))
}

/// Whether something could still change the numbers of this monster's battle.
fn may_grow(search: &Search, duel: &Duel, attacker: &OnField) -> bool {
    let mut fast = duel.cards_at(search.judge.seat).filter(|card| worth::is_fast(card));
    Role::of(attacker.card) != Role::Sundry || fast.any(|card| Role::of(card) == Role::Trick)
}

/// Such a card waits for the Damage Step, when the answer is known to be right.
fn is_trick(duel: &Duel, spot: Spot) -> bool {
    duel.number_at(spot).is_some_and(|no| Role::of(&duel.cards()[no]) == Role::Trick)
}

fn after(duel: &Duel, choice: Choice) -> Option<Duel> {
    let mut after = duel.clone();
    after.choose(choice).ok().map(|_| after)
}
