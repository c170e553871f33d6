//! Shows the event that is being played, and the path of an attack.

use std::f32::consts::PI;

use eframe::egui::emath::easing::{back_out, cubic_in, cubic_in_out, cubic_out};
use eframe::egui::{
    Align2, Color32, Id, LayerId, Order, Painter, Pos2, Rect, Ui, Vec2, lerp, vec2,
};

use super::card::Sprite;
use super::flourish::{self, during, passing};
use super::layout::CARD;
use super::offers::Target;
use super::playback::Beat;
use super::stage::Stage;
use super::{insight, marks};
use crate::cards::{CardNo, Face, Position};
use crate::draw;
use crate::duel::{
    Ask, Attempt, Cause, Choice, Event, LifeCause, Phase, Pile, Placed, Seat, Spot, SummonKind,
    Zone, battle_sum,
};
use crate::locale::{Worded, tr};
use crate::ui::drawn::{Look, paint_card};
use crate::ui::theme::{Type, icon, paint};

/// The moment of a clash at which the attacker strikes.
const IMPACT: f32 = 0.2;

/// Paints over the cards.
pub(super) fn above(ui: &Ui) -> Painter {
    ui.ctx().layer_painter(LayerId::new(Order::Middle, Id::unique("duel motion")))
}

/// The path of the attack that is under way, or is being aimed.
pub(super) fn attack(ui: &Ui, stage: &Stage) {
    let painter = ui.painter();
    match (stage.beat, stage.view.attack) {
        (Some(Beat { event: Event::Challenged(..), progress, .. }), Some(attack)) => {
            attack_path(painter, stage, attack, cubic_out(during(*progress, 0.0, 0.6)));
        }
        (_, attack) => {
            if let Some(attack) =
                aimed(ui, stage).or(attack).filter(|_| stage.view.outcome.is_none())
            {
                attack_path(painter, stage, attack, 1.0);
            }
        }
    }
}

pub(super) fn paint(ui: &Ui, stage: &Stage) {
    if let Some(beat) = stage.beat {
        let painter = above(ui);
        on_mat(&painter, stage, beat);
        announce(&painter, stage, beat);
    }
}

/// How far a blow throws the mat, in heights of a card: the harder, the further.
pub(super) fn quake(beat: Option<&Beat>) -> Vec2 {
    let (force, share) = match beat.map(|beat| (&beat.event, beat.progress)) {
        Some((&Event::Clash { atk, .. }, progress)) => (atk, during(progress, IMPACT, 0.45)),
        Some((
            &Event::Life { amount, cause: LifeCause::EffectDamage | LifeCause::Penalty, .. },
            progress,
        )) => (amount, during(progress, 0.0, 0.5)),
        _ => return Vec2::ZERO,
    };
    let reach = (force as f32 / 25_000.0).min(0.12) * (1.0 - share);
    vec2((share * 5.0 * PI).sin() * 0.6, (share * 7.0 * PI).sin()) * reach
}

/// The attack that a click would make now.
fn aimed(ui: &Ui, stage: &Stage) -> Option<(Zone, Option<Zone>)> {
    let (&Ask::AttackTarget(attacker) | &Ask::Replay(attacker)) = stage.offers.ask()? else {
        return None;
    };
    let targets = stage.offers.spots().filter_map(|spot| match spot {
        Spot::Zone(zone) => Some(zone),
        _ => None,
    });
    let targets: Vec<_> = targets.collect();
    let pointed = targets.iter().find(|&&zone| match stage.has_keyboard {
        true => ui.memory(|memory| memory.has_focus(Target::Spot(Spot::Zone(zone)).id())),
        false => ui.rect_contains_pointer(stage.layout.zone(zone)),
    });
    let target = pointed.or(targets.first().filter(|_| targets.len() == 1)).copied();
    (target.is_some() || stage.offers.has(Choice::Direct)).then_some((attacker, target))
}

fn attack_path(
    painter: &Painter,
    stage: &Stage,
    (attacker, target): (Zone, Option<Zone>),
    reach: f32,
) {
    let (layout, seat) = (&stage.layout, stage.view.turn_player);
    let (from, to) = (layout.zone(attacker).center(), layout.aim(seat, target));
    let clear = (to - from).normalized() * layout.unit * 0.2;
    flourish::arrow(
        painter,
        [from + clear, to - clear],
        reach,
        layout.unit * 0.07,
        stage.palette.accent,
    );
}

pub(super) fn is_flying_to_hand(stage: &Stage, seat: Seat) -> bool {
    stage.beat.is_some_and(|beat| {
        matches!(beat.event, Event::Moved { to: Some(Spot::Pile(to, Pile::Hand, _)), .. } if to == seat)
    })
}

/// A card on the field, as the event moves it.
pub(super) fn pose(stage: &Stage, placed: &Placed, mut sprite: Sprite) -> Sprite {
    let Some(&Beat { ref event, progress, .. }) = stage.beat else { return sprite };
    let shake =
        |share: f32| vec2((share * 8.0 * PI).sin() * (1.0 - share), 0.0) * stage.layout.unit * 0.07;
    let shift = match *event {
        Event::Turned { card, zone, face, position } if zone == placed.zone => {
            let sideways = if position == Position::Defence { 1.0 } else { 0.0 };
            sprite.sideways = lerp(sprite.sideways..=sideways, cubic_in_out(progress));
            if face != placed.face {
                sprite.squeeze = (progress * PI).sin();
            }
            if progress > 0.5 {
                sprite.card = (face == Face::Up).then_some(card);
            }
            Vec2::ZERO
        }
        Event::Clash { attacker, target, .. } if attacker == placed.zone => {
            let goal = stage.layout.aim(placed.controller, target.map(|(zone, ..)| zone));
            let lunge =
                cubic_in(during(progress, 0.0, IMPACT)) - cubic_out(during(progress, IMPACT, 0.45));
            (goal - sprite.rect.center()) * 0.7 * lunge
        }
        Event::Clash { target: Some((zone, ..)), .. } if zone == placed.zone => {
            shake(during(progress, IMPACT, 0.5))
        }
        Event::Challenged(challenge, Attempt::Failed) if challenge.attacker == placed.zone => {
            shake(progress)
        }
        _ => Vec2::ZERO,
    };
    Sprite { rect: sprite.rect.translate(shift), ..sprite }
}

/// What happens at a place on the mat.
fn on_mat(painter: &Painter, stage: &Stage, beat: &Beat) {
    let (layout, palette, progress) = (&stage.layout, stage.palette, beat.progress);
    let centre = |zone| layout.zone(zone).center();
    let ring = |at, colour| flourish::ring(painter, at, layout.unit, progress, colour);
    match beat.event {
        Event::Moved { card, from, to, cause, .. } => {
            flight(painter, stage, beat, card, [from, to], cause)
        }
        Event::Summoned { seat, zone, kind: SummonKind::Normal | SummonKind::Flip, .. } => {
            ring(centre(zone), stage.colour(seat));
        }
        Event::Summoned { zone, .. } => {
            flourish::sparks(painter, centre(zone), layout.unit * 1.8, progress, palette.accent);
        }
        Event::Targeted { spot, .. } => ring(layout.spot(stage.view, spot).center(), palette.bad),
        Event::Equipped { zone, .. }
        | Event::Affected { zone, .. }
        | Event::Counters { zone, .. } => {
            ring(centre(zone), palette.info);
        }
        Event::Challenged(challenge, Attempt::Passed) => {
            flourish::sparks(
                painter,
                centre(challenge.attacker),
                layout.unit * 1.4,
                progress,
                palette.good,
            );
        }
        Event::Clash { target, .. } => {
            let at = layout.aim(stage.view.turn_player, target.map(|(zone, ..)| zone));
            flourish::sparks(
                painter,
                at,
                layout.unit * 1.7,
                during(progress, IMPACT, 0.55),
                palette.accent,
            );
        }
        Event::Life { seat, amount, cause, .. } => {
            life_change(painter, stage, seat, amount, cause, progress)
        }
        Event::Insight { seat, amount, cause, .. } => {
            insight::change(painter, stage, (seat, amount, cause), progress);
        }
        Event::Activated { seat, card, link, .. } => {
            spotlight(painter, stage, seat, card, link, progress)
        }
        _ => {}
    }
}

/// What is said across the mat.
fn announce(painter: &Painter, stage: &Stage, beat: &Beat) {
    let (language, palette, mut progress) = (stage.language, stage.palette, beat.progress);
    let (text, colour) = match beat.event {
        Event::TurnBegan { seat, .. } => {
            (tr!(language, "board-turn-of", name = stage.name(seat)), stage.colour(seat))
        }
        Event::PhaseBegan(phase @ Phase::Battle) => (phase.words(language), palette.accent_ink),
        Event::Summoned { kind: SummonKind::Normal | SummonKind::Flip, .. } => return,
        Event::Summoned { kind, .. } => (kind.words(language), palette.accent_ink),
        Event::Clash { atk, target: Some((_, _, against)), .. } => {
            progress = during(progress, IMPACT + 0.08, 1.0);
            (battle_sum(atk, against), palette.text)
        }
        Event::Resolving { link, card } if stage.view.chain.len() > 1 => {
            (format!("{} {link}  {}", icon::CHAIN, stage.card_name(card)), palette.info)
        }
        Event::Challenged(_, Attempt::Failed) => (tr!(language, "board-attack-fails"), palette.bad),
        Event::Worked { ref working, .. } => {
            (working.words(language).replace("; ", "\n"), palette.info)
        }
        Event::Questioned { attempt, .. } => {
            let colour = if attempt == Attempt::Passed { palette.good } else { palette.bad };
            (stage.narrator().tell(&beat.event).unwrap_or_default(), colour)
        }
        Event::Fizzled { .. }
        | Event::Averted { .. }
        | Event::AttackStopped
        | Event::DrawSpared { .. }
        | Event::WinWaits { .. }
        | Event::Coin { .. }
        | Event::Die(_) => (stage.narrator().tell(&beat.event).unwrap_or_default(), palette.text),
        _ => return,
    };
    flourish::banner(painter, palette, stage.layout.mat, &text, progress, colour);
}

fn flight(
    painter: &Painter,
    stage: &Stage,
    beat: &Beat,
    card: Option<CardNo>,
    [from, to]: [Option<Spot>; 2],
    cause: Cause,
) {
    let (layout, view) = (&stage.layout, stage.view);
    let place = |spot| match spot {
        Spot::Pile(seat, Pile::Hand, _) if Some(spot) == to => {
            let count = view.players[seat].pile(Pile::Hand).len();
            layout.hand_card(seat, count, count + 1)
        }
        _ => layout.spot(view, spot),
    };
    let Some((start, end)) = from.or(to).map(place).zip(to.or(from).map(place)) else { return };
    let lying = |placed: &Option<Placed>, rect| match placed {
        Some(placed) => Sprite::placed(placed, rect),
        None => Sprite::upright(card, rect),
    };
    let (before, after) = (lying(&beat.lifted, start), lying(&beat.landing, end));
    let destroyed = matches!(cause, Cause::Destroyed | Cause::DestroyedByBattle);
    let way = cubic_in_out(during(beat.progress, if destroyed { 0.4 } else { 0.0 }, 1.0));
    let opacity = match (from, to) {
        (None, _) => way,
        (_, None) => 1.0 - way,
        _ => 1.0,
    };
    let sprite = Sprite {
        rect: start.lerp_towards(&end, way).scale_from_center(1.0 + 0.2 * (way * PI).sin()),
        sideways: lerp(before.sideways..=after.sideways, way),
        tint: Color32::WHITE.gamma_multiply(opacity),
        skin: to.or(from).and_then(|spot| stage.skin_at(Target::Spot(spot))),
        ..if way < 0.3 { before } else { after }
    };
    sprite.paint(painter, stage.cards, stage.language);
    if destroyed {
        flourish::sparks(
            painter,
            start.center(),
            layout.unit * 1.1,
            beat.progress,
            stage.palette.bad,
        );
    }
}

/// An activated card rises over the mat, so that both players see what it is.
fn spotlight(painter: &Painter, stage: &Stage, seat: Seat, card: CardNo, link: u8, progress: f32) {
    let (painter, mat) = (passing(painter, progress), stage.layout.mat);
    let height = mat.height() * 0.6 * (0.7 + 0.3 * back_out(during(progress, 0.0, 0.25)));
    let rect = Rect::from_center_size(mat.center(), CARD * height);
    paint::glow(&painter, mat.center(), Vec2::splat(height * 1.1), stage.palette.info);
    let face = draw::Face::Full { card: &stage.cards[card], catalogue: stage.cards };
    let look = Look { skin: stage.table.skins[seat], ..Look::default() };
    paint_card(&painter, rect, face, stage.language, look);
    if link > 1 {
        let text = tr!(stage.language, "board-link", link = link);
        marks::chip(&painter, stage, rect.center_top(), &text, stage.palette.info);
    }
}

fn life_change(
    painter: &Painter,
    stage: &Stage,
    seat: Seat,
    amount: u32,
    cause: LifeCause,
    progress: f32,
) {
    let (layout, palette, painter) = (&stage.layout, stage.palette, passing(painter, progress));
    let (sign, colour) =
        if cause == LifeCause::Gained { ('+', palette.good) } else { ('−', palette.bad) };
    let rise = vec2(0.0, layout.unit * 0.4 * (0.5 - cubic_out(progress)));
    let at: Pos2 = layout.zone(Zone::Spell(seat, 2)).center() + rise;
    let reach = vec2(layout.mat.width() * 0.6, layout.unit * 1.5);
    paint::glow(&painter, at, reach, colour.gamma_multiply(0.5));
    paint::glow(&painter, at, reach * 0.65, palette.sunken);
    let font = Type::Display.sized(layout.unit * 0.7);
    painter.text(at, Align2::CENTER_CENTER, format!("{sign}{amount}"), font, colour);
}
