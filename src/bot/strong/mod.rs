//! The strongest computer. It weighs positions by its chance to win, in which every answer may be
//! wrong, and plans several moves together.

mod appraisal;
mod army;
mod attack;
mod battle;
mod plan;
mod ruin;
mod search;
mod weights;
mod worth;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::cards::{CardNo, Cost, Kind};
use crate::duel::{Act, Ask, Choice, Duel, Phase, Pile, Prompt, Seat, Sight, Window};
use appraisal::{Judge, Outlook, Prospect};
use search::{Search, distinct_choices};
use weights::Worth;
use worth::Role;

/// A move must gain this much to be worth making, so that no card is wasted on nothing.
const WORTHWHILE: Worth = 10.0;
/// What a card must gain to be used before its best moment.
const HASTE: Worth = 300.0;
/// It buys no card from a Deck this short, since an empty one loses the duel.
const SHORT_DECK: usize = 5;
const USUAL_ACCURACY: f64 = 0.9;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Temper {
    Fights,
    /// It holds out, and plays for a set of cards, for effect damage or for the opponent's Deck.
    NeverAttacks,
}

#[derive(Debug, Clone)]
pub(super) struct Strong {
    temper: Temper,
    pub(super) accuracy: f64,
    rng: ChaCha8Rng,
}

impl Strong {
    pub(super) fn new(temper: Temper, seed: u64) -> Self {
        Self { temper, accuracy: USUAL_ACCURACY, rng: ChaCha8Rng::seed_from_u64(seed) }
    }

    pub(super) fn choose(&mut self, sight: &Sight) -> Option<Choice> {
        let prompt = sight.prompt()?;
        if prompt.is_routine() && !matches!(prompt.ask, Ask::Respond { window: Window::Phase, .. })
        {
            return Some(Choice::Pass);
        }
        let duel = sight.imagine(self.rng.random())?;
        let judge = Judge::new(&duel, prompt.seat, self.temper, self.accuracy);
        let search = &mut Search::new(&duel, judge);
        let chosen = match prompt.ask {
            Ask::Move => Some(self.free_move(search, &duel)),
            Ask::AttackTarget(zone) => attack::best_aim(search, &duel, zone).map(|own| own.target),
            _ => None,
        };
        chosen.or_else(|| best_answer(search, &duel, prompt))
    }

    fn free_move(&self, search: &mut Search, duel: &Duel) -> Choice {
        // A card is best seen before any move.
        if self.wants_a_card(duel) {
            return Choice::BuyCard;
        }
        let [battle, main2, end] = [Phase::Battle, Phase::Main2, Phase::End].map(Choice::GoTo);
        if duel.phase() == Phase::Battle {
            // It enters a phase only if it has something to do there.
            return attack::best_move(search, duel)
                .or_else(|| closing_move(search, &ahead(duel, main2)?).map(|_| main2))
                .unwrap_or(end);
        }
        if self.temper == Temper::Fights && duel.allows(battle).is_ok() {
            let standing = search.appraise(duel);
            if let Some(choice) = plan::best_move(search, duel, standing) {
                return choice;
            }
            let has_attack = standing.spoils() > WORTHWHILE
                || ahead(duel, battle).is_some_and(|own| attack::best_move(search, &own).is_some());
            if has_attack {
                return trap_to_set(search, duel, standing).unwrap_or(battle);
            }
        }
        closing_move(search, duel).unwrap_or(end)
    }

    /// Decided without looking ahead: the Deck that it imagines is a guess.
    fn wants_a_card(&self, duel: &Duel) -> bool {
        let seat = duel.turn_player();
        let [own, theirs] =
            [seat, seat.opponent()].map(|seat| duel.numbers_in(seat, Pile::Deck).len());
        let can_spare = match self.temper {
            Temper::Fights => own > SHORT_DECK,
            Temper::NeverAttacks => own > SHORT_DECK && (own > theirs + 1 || own > 20),
        };
        let is_affordable = |price: u32| duel.insight(seat) >= price + insight_needed(duel, seat);
        can_spare
            && duel.prompt().is_some_and(|own| own.choices.contains(&Choice::BuyCard))
            && duel.card_price().is_some_and(is_affordable)
    }
}

/// By the dearest card that it holds or controls.
fn insight_needed(duel: &Duel, seat: Seat) -> u32 {
    let costs = duel.cards_at(seat).flat_map(|card| card.effects()).flat_map(|effect| &effect.cost);
    let insight = |cost: &Cost| if let Cost::Insight(amount) = *cost { amount.into() } else { 0 };
    costs.map(insight).max().unwrap_or(0)
}

/// A Trap has nothing to wait for, and Setting it now spares the class a Main Phase 2.
fn trap_to_set(search: &mut Search, duel: &Duel, standing: Prospect) -> Option<Choice> {
    let is_trap = |no: CardNo| matches!(duel.cards()[no].kind, Kind::Trap(_));
    duel.prompt()?.choices.iter().copied().find(|&choice| {
        matches!(choice, Choice::Act(spot, Act::Set) if duel.number_at(spot).is_some_and(is_trap))
            && search.line(duel, choice).prospect.lead() > standing.lead() + WORTHWHILE
    })
}

fn closing_move(search: &mut Search, duel: &Duel) -> Option<Choice> {
    search.outlook = Outlook::Closing;
    let standing = search.appraise(duel);
    plan::best_move(search, duel, standing)
}

/// The duel at the first free move of the next phase.
fn ahead(duel: &Duel, onward: Choice) -> Option<Duel> {
    let mut ahead = duel.clone();
    ahead.choose(onward).ok()?;
    while matches!(ahead.prompt()?.ask, Ask::Respond { .. }) {
        ahead.choose(Choice::Pass).ok()?;
    }
    (ahead.prompt()?.ask == Ask::Move).then_some(ahead)
}

/// At any prompt but a free move.
fn best_answer(search: &mut Search, duel: &Duel, prompt: &Prompt) -> Option<Choice> {
    let mut choices: Vec<_> = (distinct_choices(duel).into_iter())
        .filter_map(|choice| Some((choice, reluctance(duel, prompt, choice)?)))
        .collect();
    if let [(only, _)] = choices[..] {
        return Some(only);
    }
    if duel.phase() > Phase::Battle || duel.turn() == 1 {
        search.outlook = Outlook::Closing;
    }
    for (choice, merit) in &mut choices {
        *merit = search.line(duel, *choice).prospect.lead() - *merit;
    }
    // Of equals, the first.
    choices.into_iter().rev().max_by(|one, other| one.1.total_cmp(&other.1)).map(|best| best.0)
}

/// What a choice must gain over passing. Nothing if a better moment is sure to come.
fn reluctance(duel: &Duel, prompt: &Prompt, choice: Choice) -> Option<Worth> {
    let Choice::Act(spot, Act::Activate(effect)) = choice else { return Some(0.0) };
    let Ask::Respond { window, .. } = prompt.ask else {
        // An optional trigger is free, and is taken unless it harms.
        return Some(-WORTHWHILE);
    };
    let effect = duel.cards()[duel.number_at(spot)?].effects().get(usize::from(effect))?;
    let is_last_call = duel.phase() == Phase::End && prompt.seat != duel.turn_player();
    let is_its_moment = effect.answers.is_some()
        || is_last_call
        || window == Window::DamageStep
        || (window == Window::Attack && Role::of_effect(effect) != Role::Trick);
    if is_its_moment { Some(WORTHWHILE) } else { duel.has_chain().then_some(HASTE) }
}
