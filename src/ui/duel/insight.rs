//! Insight on the board: the button that buys a card, and what rises from a plate when it changes.

use eframe::egui::emath::easing::{back_out, cubic_out};
use eframe::egui::{Align2, Id, Key, Painter, Ui, Vec2, vec2};

use super::flourish::{self, during, passing};
use super::keys;
use super::stage::{Input, Intent, Stage};
use crate::duel::{Choice, InsightCause, Seat, Zone};
use crate::locale::{Worded, tr};
use crate::ui::theme::{Type, icon, paint};
use crate::ui::widgets::Button;

pub(super) fn button(ui: &mut Ui, stage: &Stage, price: u32, input: &mut Input) {
    let offered = stage.offers.has(Choice::BuyCard);
    let text = format!("{}  {} {price}", tr!(stage.language, "insight-buy-card"), icon::IDEA);
    let name = tr!(stage.language, "insight-buy-card-for", price = price);
    let button = Button::secondary(text).named(name).icon(icon::CARDS).small().wide();
    let response = ui.add(button.id(Id::unique("duel buy card")).enabled(offered));
    if offered {
        super::marks::outline(ui.painter(), response.rect, stage.palette.accent_ink);
    }
    let chosen = response.clicked() || (offered && keys::pressed(ui, Key::I));
    input.on(chosen, Intent::Choose(Choice::BuyCard));
    let refusal = stage.table.game.live().and_then(|board| board.why_not(Choice::BuyCard));
    if let Some(why) = refusal.filter(|_| stage.offers.prompt.is_some()) {
        response.on_disabled_hover_text(why.words(stage.language));
    }
}

/// Over the player's side of the mat.
pub(super) fn change(
    painter: &Painter,
    stage: &Stage,
    (seat, amount, cause): (Seat, u32, InsightCause),
    progress: f32,
) {
    let (layout, palette) = (&stage.layout, stage.palette);
    let is_earned = matches!(cause, InsightCause::Earned(_));
    let rise = vec2(0.0, layout.unit * 0.3 * (0.5 - cubic_out(progress)));
    let at = layout.zone(Zone::Spell(seat, 2)).center() + rise;
    if is_earned {
        flourish::sparks(painter, at, layout.unit * 1.6, progress, palette.accent);
    }
    let painter = passing(painter, progress);
    let reach = Vec2::new(2.6, 1.2) * layout.unit;
    paint::glow(&painter, at, reach, palette.accent.gamma_multiply(0.45));
    paint::glow(&painter, at, reach * 0.7, palette.sunken);
    // In steps, since each size of a font is rasterised anew.
    let grown = (back_out(during(progress, 0.0, 0.3)) * 4.0).round() / 4.0;
    let font = Type::Display.sized(layout.unit * (0.4 + 0.2 * grown));
    let text = format!("{} {}{amount}", icon::IDEA, if is_earned { '+' } else { '−' });
    painter.text(at, Align2::CENTER_CENTER, text, font, palette.accent_ink);
}
