//! Where everything lies. The mat is measured in heights of a card, and fills the room it gets.

use eframe::egui::{Pos2, Rect, Vec2, pos2, vec2};

use super::Seating;
use crate::cards::{Arrow, PendulumZones};
use crate::duel::{COLUMNS, Pile, Placed, Seat, Spot, View, Zone};
use crate::ui::theme::space;

/// A card of height 1.
pub(super) const CARD: Vec2 = vec2(59.0 / 86.0, 1.0);
/// A monster in Defence Position lies sideways, and is shrunk to stay in its column.
pub(super) const SIDEWAYS: f32 = 0.84;
const COLUMN: f32 = 0.89;
const ROW: f32 = 1.06;
const SIDE_CARD: f32 = 0.8;
const SIDE_COLUMN: f32 = 0.63;
const MAT_WIDTH: f32 = 5.0 * COLUMN + 4.0 * SIDE_COLUMN + 0.1;
const HINT: f32 = 0.42;
const NEAR_HAND: f32 = 1.3;
/// With less room than this, the large card shares the side bar.
const WIDTH_FOR_INSPECTOR: f32 = 1220.0;
const LOW: f32 = 576.0;

pub(super) fn is_wide(window: Rect) -> bool {
    window.width() >= WIDTH_FOR_INSPECTOR
}

pub(super) fn is_low(window: Rect) -> bool {
    window.height() < LOW
}

pub(super) struct Layout {
    pub(super) near: Seat,
    pub(super) inspector: Option<Rect>,
    pub(super) side_bar: Rect,
    /// As at a large text size: everything is packed tighter.
    pub(super) is_low: bool,
    pub(super) mat: Rect,
    /// For the sentence that says what to do.
    pub(super) hint: Rect,
    /// The height of a card on the field.
    pub(super) unit: f32,
    /// From the middle of the mat to the first row of each player.
    gap: f32,
    hands: [Rect; 2],
    pendulum_zones: PendulumZones,
}

impl Layout {
    pub(super) fn new(window: Rect, view: &View, near: Seat, seating: Seating) -> Self {
        let room = window.shrink(space::S);
        let wide = is_wide(window);
        let side_width = (window.width() * 0.27).clamp(164.0, 256.0);
        let (rest, side_bar) = room.split_left_right_at_x(room.right() - side_width);
        let (inspector, centre) =
            rest.split_left_right_at_x(rest.left() + if wide { 252.0 } else { -space::S });
        let centre = centre.shrink2(vec2(space::S, 0.0));

        let far_hand = if seating == Seating::OpenHands { 0.86 } else { 0.44 };
        // The Extra Monster Zones take the middle, and push the sentence down to the hand.
        let (middle, below) = if view.rules.links { (ROW, HINT) } else { (HINT, 0.0) };
        let mat_height = 4.0 * ROW + middle + 0.06;
        let height = far_hand + mat_height + below + NEAR_HAND;
        let unit = (centre.size() / vec2(MAT_WIDTH, height)).min_elem().max(1.0);
        let strip = |top: f32, rows: f32| {
            Rect::from_min_size(
                pos2(centre.center().x - MAT_WIDTH * unit / 2.0, top),
                vec2(MAT_WIDTH, rows) * unit,
            )
        };
        let far = strip(centre.center().y - height * unit / 2.0, far_hand);
        let mat = strip(far.bottom(), mat_height);
        let hint_top =
            if view.rules.links { mat.bottom() } else { mat.center().y - HINT * unit / 2.0 };
        Self {
            near,
            inspector: wide.then_some(inspector),
            side_bar,
            is_low: is_low(window),
            mat,
            hint: strip(hint_top, HINT),
            unit,
            gap: middle / 2.0,
            hands: [strip(mat.bottom() + below * unit, NEAR_HAND), far],
            pendulum_zones: view.rules.pendulum_zones,
        }
    }

    /// With the mat and the hands moved by so many heights of a card.
    pub(super) fn shaken(self, by: Vec2) -> Self {
        let moved = |rect: Rect| rect.translate(by * self.unit);
        Self { mat: moved(self.mat), hands: self.hands.map(moved), ..self }
    }

    /// A card so far to its player's right, in their front (0) or back (1) row.
    fn cell(&self, seat: Seat, across: f32, row: f32, height: f32) -> Rect {
        let facing = if seat == self.near { 1.0 } else { -1.0 };
        let offset = vec2(across, self.gap + ROW * (row + 0.5)) * facing;
        Rect::from_center_size(self.mat.center() + offset * self.unit, CARD * height * self.unit)
    }

    /// The first or second place to the right of the five columns, or to the left if negative.
    fn beside(&self, seat: Seat, place: f32, row: f32) -> Rect {
        let across = 2.5 * COLUMN + (place.abs() - 0.5) * SIDE_COLUMN;
        self.cell(seat, across.copysign(place), row, SIDE_CARD)
    }

    pub(super) fn zone(&self, zone: Zone) -> Rect {
        let across = |column: u8| (f32::from(column) - 2.0) * COLUMN;
        match zone {
            Zone::Monster(seat, column) => self.cell(seat, across(column), 0.0, 1.0),
            Zone::Spell(seat, column) => self.cell(seat, across(column), 1.0, 1.0),
            Zone::ExtraMonster(which) => self.cell(Seat::A, across(1 + 2 * which), -1.0, 1.0),
            Zone::Field(seat) => self.beside(seat, -1.0, 0.0),
            Zone::Pendulum(seat, which) => self.beside(seat, 2.0 * f32::from(which) - 1.0, 1.0),
        }
    }

    pub(super) fn pile(&self, seat: Seat, pile: Pile) -> Rect {
        let corner = if self.pendulum_zones == PendulumZones::OfTheirOwn { 2.0 } else { 1.0 };
        match pile {
            Pile::Hand => self.hands[usize::from(seat != self.near)],
            Pile::Deck => self.beside(seat, corner, 1.0),
            Pile::ExtraDeck => self.beside(seat, -corner, 1.0),
            Pile::Graveyard => self.beside(seat, 1.0, 0.0),
            Pile::Banished => self.beside(seat, 2.0, 0.0),
        }
    }

    /// A large hand overlaps to fit.
    pub(super) fn hand_card(&self, seat: Seat, index: usize, count: usize) -> Rect {
        let strip = self.pile(seat, Pile::Hand);
        let size = CARD * (strip.height() - 0.06 * self.unit);
        let gaps = count.saturating_sub(1) as f32;
        let pitch = (size.x * 1.06).min((strip.width() - size.x) / gaps.max(1.0));
        let x = strip.center().x + (index as f32 - gaps / 2.0) * pitch;
        let y = if seat == self.near {
            strip.bottom() - size.y / 2.0
        } else {
            strip.top() + size.y / 2.0
        };
        Rect::from_center_size(pos2(x, y), size)
    }

    pub(super) fn spot(&self, view: &View, spot: Spot) -> Rect {
        match spot {
            Spot::Zone(zone) => self.zone(zone),
            Spot::Pile(seat, Pile::Hand, at) => {
                let (at, count) = (usize::from(at), view.players[seat].pile(Pile::Hand).len());
                self.hand_card(seat, at, count.max(at + 1))
            }
            Spot::Pile(seat, pile, _) => self.pile(seat, pile),
            Spot::Material(_) => match host_of(view, spot) {
                Some(zone) => self.zone(zone),
                None => Rect::from_center_size(self.mat.center(), CARD * self.unit),
            },
        }
    }

    /// The middle of the place that an arrow of a Link Monster points to.
    pub(super) fn pointed(&self, placed: &Placed, arrow: Arrow) -> Pos2 {
        let facing = if placed.controller == self.near { 1.0 } else { -1.0 };
        let (right, up) = arrow.offset();
        let step = vec2(f32::from(right) * COLUMN, -f32::from(up) * ROW);
        self.zone(placed.zone).center() + step * facing * self.unit
    }

    /// Where an attack ends: at its target, or at the other player's hand.
    pub(super) fn aim(&self, attacker: Seat, target: Option<Zone>) -> Pos2 {
        target.map_or(self.pile(attacker.opponent(), Pile::Hand), |zone| self.zone(zone)).center()
    }
}

/// The Xyz Monster that a material lies under.
pub(super) fn host_of(view: &View, material: Spot) -> Option<Zone> {
    let holds = |materials: &[(Spot, _)]| materials.iter().any(|(spot, _)| *spot == material);
    view.field.iter().find(|placed| holds(&placed.materials)).map(|placed| placed.zone)
}

/// Every zone that the duel's rules have.
pub(super) fn zones(view: &View) -> Vec<Zone> {
    let mut zones = Vec::new();
    for seat in Seat::BOTH {
        zones.extend((0..COLUMNS).map(|column| Zone::Monster(seat, column)));
        zones.extend((0..COLUMNS).map(|column| Zone::Spell(seat, column)));
        zones.push(Zone::Field(seat));
        if view.rules.pendulum_zones == PendulumZones::OfTheirOwn {
            zones.extend([0, 1].map(|which| Zone::Pendulum(seat, which)));
        }
    }
    if view.rules.links {
        zones.extend([0, 1].map(Zone::ExtraMonster));
    }
    zones
}
