//! The screen's own sentences: what to do now, what an act is called, and what a card's name is
//! to a screen reader.

use super::offers::Target;
use super::stage::Stage;
use super::{Seating, working};
use crate::cards::{Class, Face, Position, When};
use crate::duel::{
    Act, Ask, Board, Choice, Phase, Pile, Placed, Purpose, Seat, Spot, SummonKind, Window, Zone,
};
use crate::locale::{Worded, tr};
use crate::ui::theme::icon;

/// Who decides, and what about.
pub(super) fn hint(stage: &Stage) -> Option<(Seat, String)> {
    let (language, offers) = (stage.language, &stage.offers);
    let Some(prompt) = offers.prompt else {
        let seat = stage.view.turn_player;
        let decision = stage.table.game.live().and_then(Board::decision)?;
        let computing = stage.table.seating == Seating::Computer(seat)
            && stage.view.turn > 0
            && (decision.seat == seat || stage.beat.is_some());
        return computing.then(|| (seat, tr!(language, "hint-computer")));
    };
    let can_act = offers.spots().next().is_some();
    let name_at =
        |zone| stage.view.card_at(Spot::Zone(zone)).map_or("", |card| stage.card_name(card));
    let sentence = match (&prompt.ask, stage.view.phase) {
        (Ask::Move, Phase::Battle) if can_act => tr!(language, "hint-attack"),
        (Ask::Move, _) if can_act => tr!(language, "hint-play"),
        (Ask::Move, _) if offers.has(Choice::BuyCard) => tr!(language, "insight-only-a-card"),
        (Ask::Move, _) => tr!(language, "hint-nothing-left"),
        (Ask::Respond { .. }, _) if !can_act => tr!(language, "hint-no-response"),
        (Ask::Respond { window, .. }, _) => response(stage, *window),
        (Ask::Trigger, _) if offers.has(Choice::Pass) => tr!(language, "hint-may-trigger"),
        (Ask::Trigger, _) => tr!(language, "hint-trigger"),
        (Ask::Pick { purpose, source, .. }, _) => {
            let task =
                working::task(stage).unwrap_or_else(|| tr!(language, pick_message(*purpose)));
            source.map_or_else(|| task.clone(), |card| format!("{}: {task}", stage.card_name(card)))
        }
        (Ask::Zone(card), _) => tr!(language, "hint-zone", card = stage.card_name(*card)),
        (&Ask::AttackTarget(zone) | &Ask::Replay(zone), _)
            if offers.has(Choice::Direct) && !can_act =>
        {
            let figures = stage.view.at(zone).and_then(|placed| placed.figures);
            tr!(language, "hint-direct", atk = figures.map_or(0, |figures| figures.atk))
        }
        (Ask::AttackTarget(zone), _) => tr!(language, "hint-target", card = name_at(*zone)),
        (Ask::Replay(zone), _) => tr!(language, "hint-replay", card = name_at(*zone)),
        (Ask::WhoStarts | Ask::Position(_) | Ask::Challenge(_), _) => return None,
    };
    Some((prompt.seat, sentence))
}

fn response(stage: &Stage, window: Window) -> String {
    let language = stage.language;
    match (stage.view.chain.last(), window) {
        (Some(link), _) => tr!(language, "hint-respond-card", card = stage.card_name(link.card)),
        (None, Window::Summoning) => tr!(language, "hint-respond-summon"),
        (None, Window::Attack) => tr!(language, "hint-respond-attack"),
        (None, Window::DamageStep) => tr!(language, "hint-respond-damage"),
        (None, _) => tr!(language, "hint-respond"),
    }
}

fn pick_message(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::Tribute => "hint-pick-tribute",
        Purpose::Material => "hint-pick-material",
        Purpose::Target => "hint-pick-target",
        Purpose::Discard => "hint-pick-discard",
        Purpose::HandLimit => "hint-pick-hand-limit",
        Purpose::Detach => "hint-pick-detach",
        Purpose::Banish => "hint-pick-banish",
        Purpose::Destroy => "hint-pick-destroy",
        Purpose::Summon => "hint-pick-summon",
        Purpose::ToHand => "hint-pick-to-hand",
        Purpose::ToDeck => "hint-pick-to-deck",
        Purpose::ToGraveyard => "hint-pick-to-graveyard",
        Purpose::Affect => "hint-pick-affect",
    }
}

/// An act's icon and name.
pub(super) fn act(stage: &Stage, spot: Spot, act: Act) -> (&'static str, String) {
    let language = stage.language;
    let monster = stage.view.card_at(spot).and_then(|card| stage.cards[card].monster());
    let summon = |kind: SummonKind| (icon::STAR, kind.words(language));
    let in_defence = matches!(spot, Spot::Zone(zone)
        if stage.view.at(zone).is_some_and(|placed| placed.position == Some(Position::Defence)));
    let in_hand = matches!(spot, Spot::Pile(_, Pile::Hand, _));
    match act {
        Act::NormalSummon => (icon::SUMMON, tr!(language, "act-summon")),
        Act::SummonWithoutTribute => (icon::SUMMON, tr!(language, "act-summon-without-tribute")),
        Act::GeminiSummon => summon(SummonKind::Gemini),
        Act::FlipSummon => (icon::VISIBLE, SummonKind::Flip.words(language)),
        Act::PendulumSummon => summon(SummonKind::Pendulum),
        Act::SpecialSummon => summon(match monster.map(|monster| &monster.class) {
            Some(Class::Synchro(_)) => SummonKind::Synchro,
            Some(Class::Xyz { .. }) => SummonKind::Xyz,
            Some(Class::Link(_)) => SummonKind::Link,
            Some(Class::Fusion { .. }) => SummonKind::Fusion,
            Some(Class::Ritual(_)) => SummonKind::Ritual,
            _ => SummonKind::Special,
        }),
        Act::Set => (icon::HIDDEN, tr!(language, "act-set")),
        Act::ChangePosition if in_defence => (icon::REFRESH, tr!(language, "act-to-attack")),
        Act::ChangePosition => (icon::SHIELD, tr!(language, "act-to-defence")),
        Act::Activate(effect) if in_hand && is_scale(stage, spot, effect) => {
            (icon::SCALES, tr!(language, "act-scale"))
        }
        Act::Activate(_) => (icon::SPELL, tr!(language, "act-activate")),
        Act::Attack => (icon::SWORD, tr!(language, "act-attack")),
    }
}

/// Whether this effect is a Pendulum Monster's activation as a Spell (U11).
fn is_scale(stage: &Stage, spot: Spot, effect: u8) -> bool {
    stage.view.card_at(spot).map(|card| &stage.cards[card]).is_some_and(|card| {
        let effect = card.effects().get(usize::from(effect));
        card.monster().is_some() && effect.is_some_and(|effect| effect.when == When::Activated)
    })
}

pub(super) fn direct_attack_on(stage: &Stage, seat: Seat) -> String {
    tr!(stage.language, "board-direct-on", name = stage.name(seat))
}

pub(super) fn pile(stage: &Stage, seat: Seat, pile: Pile) -> String {
    owned(stage, seat, pile.words(stage.language))
}

fn owned(stage: &Stage, seat: Seat, place: String) -> String {
    tr!(stage.language, "board-place-of", place = place, name = stage.name(seat))
}

fn zone(stage: &Stage, zone: Zone) -> String {
    let language = stage.language;
    match zone {
        Zone::Monster(seat, at) => {
            owned(stage, seat, tr!(language, "board-monster-zone", number = at + 1))
        }
        Zone::Spell(seat, at) => {
            owned(stage, seat, tr!(language, "board-spell-zone", number = at + 1))
        }
        Zone::Pendulum(seat, at) => {
            owned(stage, seat, tr!(language, "board-pendulum-zone", number = at + 1))
        }
        Zone::Field(seat) => owned(stage, seat, tr!(language, "board-field-zone")),
        Zone::ExtraMonster(at) => tr!(language, "board-extra-zone", number = at + 1),
    }
}

/// All that the marks on a card say, in words.
pub(super) fn state(stage: &Stage, placed: &Placed) -> Vec<String> {
    let language = stage.language;
    let figures = placed.figures.map(|figures| match figures.def {
        Some(def) => format!("ATK {} / DEF {def}", figures.atk),
        None => format!("ATK {}", figures.atk),
    });
    let printed = placed.card.and_then(|card| stage.cards[card].monster()?.class.level());
    let level = placed.figures.and_then(|now| now.level).filter(|&now| Some(now) != printed);
    let host = placed.host.and_then(|zone| stage.view.card_at(Spot::Zone(zone)));
    let (counters, materials) = (placed.counters, placed.materials.len());
    let parts = [
        figures,
        level.map(|level| tr!(language, "board-level", level = level)),
        placed.position.map(|position| position.words(language)),
        (placed.face == Face::Down).then(|| tr!(language, "board-face-down")),
        (counters > 0).then(|| tr!(language, "board-counter-count", count = counters)),
        (materials > 0).then(|| tr!(language, "board-material-count", count = materials)),
        host.map(|host| tr!(language, "board-tied-to", card = stage.card_name(host))),
        placed.negated.then(|| tr!(language, "board-negated")),
        placed.has_attacked.then(|| tr!(language, "board-has-attacked")),
    ];
    parts.into_iter().flatten().collect()
}

pub(super) fn spoken(stage: &Stage, target: Target) -> String {
    let (language, view) = (stage.language, stage.view);
    let mut parts = Vec::new();
    match target {
        Target::Pile(seat, which) => {
            parts.push(pile(stage, seat, which));
            parts.push(tr!(
                language,
                "board-card-count",
                count = view.players[seat].pile(which).len()
            ));
        }
        Target::Spot(spot) => {
            parts.extend(view.card_at(spot).map(|card| stage.card_name(card).to_owned()));
            match spot {
                Spot::Zone(at) => {
                    if let Some(placed) = view.at(at) {
                        parts.extend(state(stage, placed));
                        parts.extend(working::lines(stage, placed));
                    }
                    parts.push(zone(stage, at));
                }
                Spot::Pile(seat, which, _) => parts.push(pile(stage, seat, which)),
                Spot::Material(_) => parts.push(tr!(language, "board-materials")),
            }
            if stage.offers.picked().contains(&spot) {
                parts.push(tr!(language, "board-picked"));
            }
        }
    }
    if stage.offers.is_lit(view, target) {
        parts.push(tr!(language, "board-usable"));
    }
    parts.join(", ")
}
