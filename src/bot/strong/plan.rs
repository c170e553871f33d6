//! A Main Phase: the best run of a few moves, found by a beam search.

use super::WORTHWHILE;
use super::appraisal::{Outlook, Prospect};
use super::search::{Likeness, Line, Search, distinct_choices, likeness};
use super::weights::Worth;
use super::worth::{self, Role};
use crate::cards::Position;
use crate::duel::{Act, Ask, Choice, Duel, OnField, Spot};

const LONGEST_PLAN: usize = 4;
/// A move that takes this much from the battle waits for Main Phase 2.
const HINDRANCE: Worth = 120.0;
const FUSS: Worth = 45.0;

#[derive(Clone, Copy)]
struct Beam {
    /// The plans of each length that are carried on with any move.
    width: usize,
    /// A move that loses more than this by itself is tried in no longer plan, unless it opens one.
    sacrifice: Worth,
}

const USUAL: Beam = Beam { width: 2, sacrifice: 0.0 };
/// When the duel could end within a turn.
const WIDE: Beam = Beam { width: 5, sacrifice: 700.0 };

#[derive(Clone, Copy)]
struct Move {
    choice: Choice,
    likeness: Likeness,
    /// The move before has made it possible.
    is_new: bool,
    /// A change of ATK, which a plan counts on, but which waits until the answer is right.
    is_trick: bool,
}

struct Plan {
    /// Nothing if there is only the battle to begin.
    first: Option<Choice>,
    prospect: Prospect,
    /// Its lead, less what each of its moves must gain.
    merit: Worth,
    end: Option<Duel>,
    next: Vec<Move>,
}

/// The first move of the best plan, if that is better than doing nothing.
pub(super) fn best_move(search: &mut Search, duel: &Duel, standing: Prospect) -> Option<Choice> {
    let beam = if is_near_the_end(search, duel) { WIDE } else { USUAL };
    let next = moves(search, duel, &[]);
    if next.iter().all(|next| next.is_trick) {
        return None;
    }
    let root = Plan { first: None, prospect: standing, merit: standing.lead(), end: None, next };
    let (mut best, mut best_merit) = (None, root.merit);
    let (mut promising, mut plans) = (Vec::new(), vec![root]);
    for length in 1..=LONGEST_PLAN {
        let mut longer: Vec<Plan> = Vec::new();
        for (rank, plan) in plans.iter().enumerate() {
            let from = plan.end.as_ref().unwrap_or(duel);
            for &Move { choice, likeness, is_new, is_trick } in &plan.next {
                let is_tried =
                    is_new || is_trick || (rank < beam.width && promising.contains(&likeness));
                if !is_tried || (length > 1 && search.is_spent()) {
                    continue;
                }
                let Line { prospect, end } = search.line(from, choice);
                if !is_trick && hinders_the_battle(choice, plan.prospect, prospect) {
                    continue;
                }
                let merit = plan.merit + prospect.lead() - plan.prospect.lead() - bother(choice);
                if (length == 1 || merit > plan.merit) && merit > plan.merit - beam.sacrifice {
                    promising.push(likeness);
                }
                // Of two orders that come to the same, the one with the better first move stays.
                if length > 1 && longer.iter().any(|other| (other.merit - merit).abs() < 1e-6) {
                    continue;
                }
                let first = plan.first.or((!is_trick).then_some(choice));
                if merit > best_merit {
                    (best, best_merit) = (first, merit);
                }
                let mut next =
                    end.as_ref().map_or(Vec::new(), |end| moves(search, end, &plan.next));
                next.retain(|next| next.is_trick || !is_trick);
                if !next.is_empty() {
                    longer.push(Plan { first, prospect, merit, end, next });
                }
            }
        }
        longer.sort_by(|one, other| other.merit.total_cmp(&one.merit));
        longer.truncate(beam.width * if length == 1 { 4 } else { 2 });
        plans = longer;
        // Where all plans begin alike, looking further changes nothing.
        if plans.iter().all(|plan| plan.first == best) {
            break;
        }
    }
    best
}

/// What a move must gain. Turning to and fro, or summoning for next to nothing, wastes a lesson.
fn bother(choice: Choice) -> Worth {
    match choice {
        Choice::Act(_, Act::ChangePosition | Act::SpecialSummon) => FUSS,
        _ => WORTHWHILE,
    }
}

fn is_near_the_end(search: &Search, duel: &Duel) -> bool {
    const FROM_THE_HAND: u32 = 2000;
    let seat = search.judge.seat;
    let atk = |seat| duel.on_field(seat).fold(0, |sum: u32, own| sum.saturating_add(own.atk));
    let reach = atk(seat).saturating_sub(atk(seat.opponent())).saturating_add(FROM_THE_HAND);
    search.outlook == Outlook::Battle && duel.life(seat.opponent()) <= reach
}

/// The turn's one Normal Summon never waits, or a worse one would take its place.
fn hinders_the_battle(choice: Choice, before: Prospect, after: Prospect) -> bool {
    !matches!(choice, Choice::Act(_, Act::NormalSummon | Act::SummonWithoutTribute | Act::Set))
        && after.chance < 1.0
        && after.in_peace > before.in_peace
        && after.spoils() < before.spoils() - HINDRANCE
        && after.lead() < before.lead() + before.spoils()
}

fn moves(search: &Search, duel: &Duel, before: &[Move]) -> Vec<Move> {
    let seat = search.judge.seat;
    if !duel.prompt().is_some_and(|own| own.ask == Ask::Move && own.seat == seat) {
        return Vec::new();
    }
    let has_battle = search.outlook == Outlook::Battle;
    let as_move = |choice| {
        let Choice::Act(spot, act) = choice else { return None };
        let card = &duel.cards()[duel.number_at(spot)?];
        let is_it = |own: OnField| Spot::Zone(own.zone) == spot && own.position == Position::Attack;
        let can_wait = match act {
            Act::Set => card.monster().is_none(),
            Act::ChangePosition => duel.on_field(seat).any(is_it),
            _ => false,
        };
        let likeness = likeness(duel, choice);
        (!(has_battle && can_wait)).then(|| Move {
            choice,
            likeness,
            is_new: before.iter().all(|known| known.likeness != likeness),
            is_trick: has_battle && worth::is_fast(card) && Role::of(card) == Role::Trick,
        })
    };
    distinct_choices(duel).into_iter().filter_map(as_move).collect()
}
