//! The maths of cards on the mat: a pick that the player works out, and the numbers that it needs.

use std::cmp::Ordering;

use super::offers::Target;
use super::stage::Stage;
use crate::cards::{Equation, Face, NumberKind, Side, Working};
use crate::duel::{Ask, Choice, Placed, Purpose, Spot};
use crate::locale::{Worded, tr};
use crate::ui::theme::icon;

/// A pick by Level. All monsters that come into question look alike, so that no light gives the
/// answer away, and a wrong one says why it is wrong.
enum Problem<'a> {
    Solve(&'a Equation),
    Find(NumberKind, Side),
}

fn problem<'a>(stage: &Stage<'a>) -> Option<Problem<'a>> {
    let &Ask::Pick { purpose, source: Some(source), .. } = stage.offers.ask()? else { return None };
    let card = &stage.cards[source];
    match purpose {
        Purpose::Material => card.monster()?.equation().map(Problem::Solve),
        Purpose::Target => {
            // The prompt does not say which effect it is for.
            let mut targets = card.effects().iter().filter_map(|effect| effect.target.as_ref());
            let only = targets.next().filter(|_| targets.next().is_none())?.traits();
            only.level.map(|kind| Problem::Find(kind, only.side))
        }
        _ => None,
    }
}

fn level_at(stage: &Stage, spot: Spot) -> Option<u8> {
    let Spot::Zone(zone) = spot else { return None };
    stage.view.at(zone).filter(|placed| placed.face == Face::Up)?.figures?.level
}

fn levels_at(stage: &Stage, spots: impl IntoIterator<Item = Spot>) -> Vec<u8> {
    spots.into_iter().filter_map(|spot| level_at(stage, spot)).collect()
}

/// What to pick, with the equation as far as it is filled in.
pub(super) fn task(stage: &Stage) -> Option<String> {
    let language = stage.language;
    Some(match problem(stage)? {
        Problem::Solve(equation) => {
            let picked = levels_at(stage, stage.offers.picked().iter().copied());
            let levels = equation.place(&picked, &levels_at(stage, stage.offers.spots()))?;
            tr!(language, "hint-pick-solution", equation = equation.written(levels))
        }
        Problem::Find(kind, _) => {
            let k = kind.parameter().unwrap_or_default();
            tr!(language, "hint-pick-level", kind = <&str>::from(kind), k = k)
        }
    })
}

/// Whether a monster comes into question, rightly or wrongly.
pub(super) fn is_candidate(stage: &Stage, target: Target) -> bool {
    let Target::Spot(spot @ Spot::Zone(_)) = target else { return false };
    // A guided duel points to the card that it wants.
    stage.table.only.is_none()
        && problem(stage).is_some()
        && (stage.offers.has(Choice::Pick(spot)) || objection(stage, spot).is_some())
}

/// The working that rules this monster out.
pub(super) fn objection(stage: &Stage, spot: Spot) -> Option<String> {
    let (problem, level, offers) = (problem(stage)?, level_at(stage, spot)?, &stage.offers);
    let Spot::Zone(zone) = spot else { return None };
    if stage.table.only.is_some()
        || offers.has(Choice::Pick(spot))
        || offers.picked().contains(&spot)
    {
        return None;
    }
    let is_own = stage.view.at(zone)?.controller == offers.prompt?.seat;
    match problem {
        Problem::Solve(equation) if is_own => {
            let picked = levels_at(stage, offers.picked().iter().copied());
            let first: Vec<_> = picked.iter().map(u8::to_string).collect();
            let levels = match first[..] {
                [] => level.to_string(),
                _ => tr!(stage.language, "text-list", first = first.join(", "), last = level),
            };
            Some(tr!(
                stage.language,
                "board-no-solution",
                count = picked.len() + 1,
                levels = levels,
                equation = equation.written(Default::default()),
            ))
        }
        Problem::Find(kind, side) if side == Side::Either || is_own == (side == Side::You) => {
            (!kind.includes(level.into()))
                .then(|| Working::Level(level, kind).words(stage.language))
        }
        _ => None,
    }
}

pub(super) fn lines(stage: &Stage, placed: &Placed) -> impl Iterator<Item = String> {
    placed.workings.iter().map(|working| working.words(stage.language))
}

/// The n of a card's formula.
pub(super) fn n_mark(placed: &Placed) -> Option<String> {
    placed.workings.iter().find_map(|working| match working {
        Working::Atk(_, n) | Working::Amount(_, n) => Some(format!("n={n}")),
        _ => None,
    })
}

/// A Level that is not the one on the card's face.
pub(super) fn level_mark(stage: &Stage, placed: &Placed) -> Option<String> {
    let (now, printed) =
        (placed.figures?.level?, stage.cards[placed.card?].monster()?.class.level()?);
    let change = match now.cmp(&printed) {
        Ordering::Greater => "▲",
        Ordering::Less => "▼",
        Ordering::Equal => return None,
    };
    Some(format!("{} {now}{change}", icon::STAR))
}
