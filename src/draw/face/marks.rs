//! The signs on a card: attribute, stars, Link arrows and Pendulum scale.

use std::f64::consts::{FRAC_PI_2, PI};

use kurbo::{Circle, Point, Rect, Vec2};

use super::frame::{GOLD, NIGHT};
use crate::cards::{Arrow, Attribute, Card, Class, Kind, SpellKind, TrapKind};
use crate::draw::fonts::Font;
use crate::draw::{Colour, Drawing, Paint, Pen, Style, label, polygon};

/// Code points of the icon font.
mod icon {
    pub(super) const SUN: &str = "\u{e472}";
    pub(super) const MOON: &str = "\u{e58e}";
    pub(super) const FIRE: &str = "\u{e242}";
    pub(super) const DROP: &str = "\u{e210}";
    pub(super) const MOUNTAINS: &str = "\u{e7ae}";
    pub(super) const WIND: &str = "\u{e5d2}";
    pub(super) const ATOM: &str = "\u{e5e4}";
    pub(super) const WAND: &str = "\u{e6b6}";
    pub(super) const HAZARD: &str = "\u{e7fc}";
    pub(super) const LIGHTNING: &str = "\u{e2de}";
    pub(super) const INFINITY: &str = "\u{e634}";
    pub(super) const SHIELD: &str = "\u{e40a}";
    pub(super) const COMPASS: &str = "\u{e1c8}";
    pub(super) const FLAME: &str = "\u{e624}";
    pub(super) const TURN_BACK: &str = "\u{e08a}";
}

/// A monster's attribute, or the sort of a Spell or Trap, as a sign in a coloured disc.
pub(super) fn seal(face: &mut Drawing, card: &Card, centre: Point, radius: f64) {
    let (sign, colour) = sign_and_colour(&card.kind);
    let disc = Circle::new(centre, radius);
    let light = centre - Vec2::new(0.3, 0.4) * radius;
    face.fill(disc, Paint::radial(light, radius * 1.4, [colour, colour.darker(0.45)]));
    face.stroke(disc, Pen::new(radius * 0.1, Colour::WHITE));
    let style = Style { font: Font::Icons, ..Style::new(radius * 1.35, Colour::WHITE) };
    // Icons stand higher on their baseline than letters do.
    face.place_centred(label(sign, style), centre + Vec2::new(0.0, 0.1 * style.size));
}

fn sign_and_colour(kind: &Kind) -> (&'static str, Colour) {
    let (sign, colour) = match kind {
        Kind::Monster(monster) => match monster.attribute {
            Attribute::Light => (icon::SUN, 0xc79500),
            Attribute::Dark => (icon::MOON, 0x6c35b5),
            Attribute::Fire => (icon::FIRE, 0xe5391f),
            Attribute::Water => (icon::DROP, 0x1b83e3),
            Attribute::Earth => (icon::MOUNTAINS, 0x8c5f33),
            Attribute::Wind => (icon::WIND, 0x269c4b),
            Attribute::Aether => (icon::ATOM, 0xc23fb3),
        },
        Kind::Spell(spell) => {
            let sign = match spell {
                SpellKind::Normal => icon::WAND,
                SpellKind::QuickPlay => icon::LIGHTNING,
                SpellKind::Continuous => icon::INFINITY,
                SpellKind::Equip => icon::SHIELD,
                SpellKind::Field => icon::COMPASS,
                SpellKind::Ritual => icon::FLAME,
            };
            (sign, 0x0f9480)
        }
        Kind::Trap(TrapKind::Normal) => (icon::HAZARD, 0xc22a7a),
        Kind::Trap(TrapKind::Continuous) => (icon::INFINITY, 0xc22a7a),
        Kind::Trap(TrapKind::Counter) => (icon::TURN_BACK, 0xc22a7a),
    };
    (sign, Colour::hex(colour))
}

/// The Level, the Rank or the Link rating.
pub(super) fn grade(class: &Class) -> usize {
    match class {
        Class::Xyz { rank, .. } => (*rank).into(),
        Class::Link(arrows) => arrows.len(),
        levelled => levelled.level().unwrap_or(0).into(),
    }
}

/// One unit of the grade: a gold star for a Level, a silver gem for a Rank, a hexagon for a Link.
pub(super) fn pip(face: &mut Drawing, class: &Class, centre: Point, radius: f64) {
    let (points, waist, colour) = match class {
        Class::Xyz { .. } => (4, 0.5, Colour::hex(0xdfe8ff)),
        Class::Link(_) => (3, 1.0, Colour::hex(0x62d4ff)),
        _ => (5, 0.5, GOLD),
    };
    let outline = polygon((0..2 * points).map(|corner| {
        let reach = if corner % 2 == 0 { radius } else { radius * waist };
        centre + Vec2::from_angle(PI * f64::from(corner) / f64::from(points) - FRAC_PI_2) * reach
    }));
    face.stroke(&outline, Pen::new(radius * 0.26, NIGHT));
    face.fill(outline, Paint::radial(centre, radius, [colour.lighter(0.6), colour]));
}

pub(super) fn link_arrows(face: &mut Drawing, arrows: &[Arrow], window: Rect, size: f64) {
    for arrow in arrows {
        let (right, up) = arrow.offset();
        let way = Vec2::new(right.into(), (-up).into());
        let edge =
            window.center() + Vec2::new(way.x * window.width(), way.y * window.height()) / 2.0;
        let out = way.normalize() * size;
        let tip = edge + way * 1.4;
        let head = polygon([tip, tip - out + out.turn_90(), tip - out - out.turn_90()]);
        face.fill(&head, Colour::hex(0xff3b30));
        face.stroke(head, Pen::new(size * 0.13, Colour::WHITE));
    }
}

pub(super) fn scale(face: &mut Drawing, scale: u8, centre: Point, radius: f64) {
    let corners = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
    let diamond = polygon(corners.map(|corner| centre + Vec2::from(corner) * radius));
    face.fill(&diamond, Colour::hex(0x07695a));
    face.stroke(diamond, Pen::new(radius * 0.1, Colour::WHITE));
    face.place_centred(
        label(&scale.to_string(), Style::new(radius * 1.2, Colour::WHITE).bold()),
        centre,
    );
}
