//! The two mats with their empty zones, and the sentence between them.

use eframe::egui::{
    Align2, Color32, Id, Painter, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo,
    accesskit::Live, pos2, vec2,
};

use super::layout::zones;
use super::stage::Stage;
use super::wording;
use crate::cards::PendulumZones;
use crate::duel::{Pile, Seat, Zone};
use crate::ui::theme::{Type, icon, paint, radius, space};

pub(super) const STACKS: [Pile; 4] = [Pile::Deck, Pile::ExtraDeck, Pile::Graveyard, Pile::Banished];

pub(super) fn paint(ui: &Ui, stage: &Stage) {
    let (painter, layout) = (ui.painter(), &stage.layout);
    for seat in Seat::BOTH {
        half(painter, stage, seat);
        for pile in STACKS {
            slot(painter, layout.pile(seat, pile), pile_icon(pile), stage.colour(seat));
        }
    }
    let outer_scales = stage.view.rules.pendulum_zones == PendulumZones::OuterSpellZones;
    let arrows = stage.view.field.iter().filter_map(|placed| {
        let arrows = stage.cards[placed.card?].monster()?.class.arrows();
        Some(arrows.iter().map(|&arrow| layout.pointed(placed, arrow)))
    });
    let linked: Vec<_> = arrows.flatten().collect();
    for zone in zones(stage.view) {
        let (sign, colour) = match zone {
            // It can take a monster from the Extra Deck (U15).
            Zone::Monster(..) if linked.iter().any(|&at| layout.zone(zone).contains(at)) => {
                (icon::STAR, stage.palette.accent_ink)
            }
            Zone::Monster(seat, _) => (icon::SWORD, stage.colour(seat)),
            Zone::Spell(seat, 0 | 4) if outer_scales => (icon::SCALES, stage.colour(seat)),
            Zone::Spell(seat, _) => (icon::SPELL, stage.colour(seat)),
            Zone::Field(seat) => (icon::FIELD, stage.colour(seat)),
            Zone::Pendulum(seat, _) => (icon::SCALES, stage.colour(seat)),
            Zone::ExtraMonster(_) => (icon::STAR, stage.palette.accent_ink),
        };
        slot(painter, layout.zone(zone), sign, colour);
    }
}

pub(super) fn pile_icon(pile: Pile) -> &'static str {
    match pile {
        Pile::Hand | Pile::Deck => icon::CARDS,
        Pile::ExtraDeck => icon::STAR,
        Pile::Graveyard => icon::GRAVEYARD,
        Pile::Banished => icon::BANISHED,
    }
}

/// A player's mat, in their colour, and brighter in their turn.
fn half(painter: &Painter, stage: &Stage, seat: Seat) {
    let (layout, colour) = (&stage.layout, stage.colour(seat));
    let rows = layout.zone(Zone::Monster(seat, 0)).union(layout.zone(Zone::Spell(seat, 0)));
    let rect =
        Rect::from_x_y_ranges(layout.mat.x_range(), rows.expand(layout.unit * 0.055).y_range());
    let active = stage.view.turn_player == seat && stage.view.turn > 0;
    let edge = if active {
        Stroke::new(2.0, colour)
    } else {
        Stroke::new(1.0, colour.gamma_multiply(0.35))
    };
    let fill = stage.palette.surface.lerp_to_gamma(colour, 0.05);
    painter.rect(rect, radius::PANEL, fill, edge, StrokeKind::Inside);

    let inside = painter.with_clip_rect(rect.shrink(3.0));
    let light = colour.gamma_multiply(if active { 0.2 } else { 0.08 });
    let front = if seat == layout.near { rect.center_top() } else { rect.center_bottom() };
    paint::glow(&inside, front, rect.size() * vec2(0.55, 1.1), light);
    // Each mat carries a family of sine waves.
    for wave in 1..=4 {
        let point = |step: i32| {
            let x = step as f32 / 60.0;
            let height = (x * 9.0 + wave as f32 * 0.5).sin() * wave as f32 * 0.1;
            pos2(rect.left() + x * rect.width(), rect.center().y + height * rect.height())
        };
        let stroke = Stroke::new(1.0, colour.gamma_multiply(0.1));
        inside.add(Shape::line((0..=60).map(point).collect(), stroke));
    }
}

fn slot(painter: &Painter, rect: Rect, sign: &str, colour: Color32) {
    let stroke = Stroke::new(1.0, colour.gamma_multiply(0.4));
    painter.rect(rect, 6.0, colour.gamma_multiply(0.05), stroke, StrokeKind::Inside);
    let font = Type::Body.sized(rect.width() * 0.36);
    painter.text(rect.center(), Align2::CENTER_CENTER, sign, font, colour.gamma_multiply(0.33));
}

/// Says who decides and what, to the eye and to a screen reader.
pub(super) fn hint(ui: &Ui, stage: &Stage) {
    let Some((seat, sentence)) = wording::hint(stage) else { return };
    let (painter, strip, palette) = (ui.painter(), stage.layout.hint, stage.palette);
    let size = (strip.height() * 0.38).clamp(11.0, Type::Lead.size());
    let name =
        paint::fitted(painter, stage.name(seat), Type::Strong.sized(size), strip.width() / 4.0, 1);
    let tag = name.size().x + space::L;
    let room = strip.width() - tag - space::L;
    let mut words = paint::fitted(painter, &sentence, Type::Strong.sized(size), room, 2);
    if words.rows.len() > 1 {
        words = paint::fitted(painter, &sentence, Type::Strong.sized(size * 0.8), room, 2);
    }
    let height = (strip.height() * 0.7).max(words.size().y + 2.0);
    let pill =
        Rect::from_center_size(strip.center(), vec2(tag + words.size().x + space::L, height));
    let (label, rest) = pill.split_left_right_at_x(pill.left() + tag);
    let colour = stage.colour(seat);
    painter.rect(pill, height / 2.0, palette.surface, Stroke::new(1.5, colour), StrokeKind::Inside);
    painter.rect_filled(label, height / 2.0, colour);
    painter.galley(label.center() - name.size() / 2.0, name, palette.backdrop);
    painter.galley(rest.center() - words.size() / 2.0, words, palette.text);

    let response = ui.interact(pill, Id::unique("duel hint"), Sense::hover());
    let spoken = format!("{}: {sentence}", stage.name(seat));
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &spoken));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}
