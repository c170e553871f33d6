//! A player's name, Life Points, Insight and run of right answers.

use eframe::egui::emath::easing::cubic_out;
use eframe::egui::{
    Align2, Id, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, lerp, pos2, vec2,
};

use super::Seating;
use super::playback::Beat;
use super::stage::Stage;
use crate::cards::Card;
use crate::duel::{Event, Pile, Seat};
use crate::locale::tr;
use crate::ui::theme::{Type, icon, paint, radius, space};

pub(super) fn ui(ui: &Ui, stage: &Stage, seat: Seat, rect: Rect) {
    let (painter, palette, colour) = (ui.painter(), stage.palette, stage.colour(seat));
    let (life, player) = (counted_life(stage, seat), &stage.view.players[seat]);
    let active = stage.view.turn_player == seat && stage.view.turn > 0;
    let edge = if active { Stroke::new(2.0, colour) } else { Stroke::new(1.0, palette.line) };
    painter.rect(rect, radius::PANEL, palette.wash(colour), edge, StrokeKind::Inside);

    let inner = rect.shrink2(vec2(12.0, rect.height() * 0.09));
    let sign = match stage.table.seating {
        Seating::Computer(computer) if computer == seat => icon::ROBOT,
        _ if active => icon::PLAY,
        _ => "",
    };
    let font = Type::Strong.sized((rect.height() * 0.21).max(12.0));
    let name = format!("{sign} {}", stage.name(seat));
    let mut room = inner.width();
    let figure_font = Type::Strong.sized((rect.height() * 0.25).max(13.0));
    if stage.view.insight.is_some() {
        let held = format!("{} {}", icon::IDEA, player.insight);
        let font = figure_font.clone();
        let taken =
            painter.text(inner.right_top(), Align2::RIGHT_TOP, held, font, palette.accent_ink);
        room -= taken.width() + space::S;
    }
    let shows_run = stage.cards.cards().iter().any(Card::reads_the_run);
    if shows_run {
        let (run, font) = (format!("{} {}", icon::RUN, player.run), figure_font);
        let ink = if player.run > 0 { palette.good } else { palette.muted };
        let corner = inner.left_top() + vec2(room, 0.0);
        room -= painter.text(corner, Align2::RIGHT_TOP, run, font, ink).width() + space::S;
    }
    painter.galley(inner.min, paint::fitted(painter, name.trim(), font.clone(), room, 1), colour);

    let bar =
        Rect::from_min_max(pos2(inner.left(), inner.bottom() - rect.height() * 0.09), inner.max);
    let full = stage.view.starting_life.max(1) as f32;
    let is_low = life <= full / 4.0;
    let large = Type::Display.sized(rect.height() * 0.44);
    let ink = if is_low { palette.bad } else { palette.text };
    let figure =
        painter.text(bar.left_top(), Align2::LEFT_BOTTOM, format!("{life:.0}"), large, ink);
    let baseline = figure.right_bottom() + vec2(5.0, -rect.height() * 0.06);
    let unit = tr!(stage.language, "board-lp");
    painter.text(baseline, Align2::LEFT_BOTTOM, unit, font.clone(), palette.muted);
    let hand = player.pile(Pile::Hand).len();
    let cards = format!("{} {hand}", icon::HAND);
    painter.text(pos2(inner.right(), baseline.y), Align2::RIGHT_BOTTOM, cards, font, palette.muted);
    painter.rect_filled(bar, 4.0, palette.sunken);
    let filled = bar.with_max_x(bar.left() + bar.width() * (life / full).min(1.0));
    painter.rect_filled(filled, 4.0, if is_low { palette.bad } else { colour });

    let response = ui.interact(rect, Id::unique(("duel plate", seat)), Sense::hover());
    response.widget_info(|| {
        let (name, life) = (stage.name(seat), player.life);
        let mut spoken = tr!(stage.language, "board-plate", name = name, life = life, hand = hand);
        if stage.view.insight.is_some() {
            spoken = tr!(stage.language, "insight-plate", plate = spoken, held = player.insight);
        }
        if shows_run {
            spoken = tr!(stage.language, "board-plate-run", plate = spoken, run = player.run);
        }
        WidgetInfo::labeled(Role::Label, true, spoken)
    });
    if shows_run {
        response.on_hover_text(format!("{} {}", icon::RUN, tr!(stage.language, "board-run")));
    }
}

/// Life Points run down while their event is played.
fn counted_life(stage: &Stage, seat: Seat) -> f32 {
    let life = stage.view.players[seat].life as f32;
    match stage.beat {
        Some(&Beat { event: Event::Life { seat: changed, now, .. }, progress, .. })
            if changed == seat =>
        {
            lerp(life..=now as f32, cubic_out(progress))
        }
        _ => life,
    }
}
