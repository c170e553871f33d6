//! What a clicked card can do, and why it cannot do the rest.

use eframe::egui::{Align2, Frame, Id, Order, Rect, ScrollArea, Ui, Vec2};

use super::offers::Shelf;
use super::stage::{Input, Inspected, Intent, Stage};
use super::{floating, inspector, keys, wording, working};
use crate::cards::text::effect_text;
use crate::duel::{Act, Choice, Spot, WhyNot};
use crate::locale::{Worded, tr};
use crate::ui::theme::{Type, icon, space};
use crate::ui::widgets::{Button, focus_if_free, text};

const WIDTH: f32 = 250.0;

pub(super) fn ui(ui: &Ui, stage: &Stage, spot: Spot, beside: Rect, input: &mut Input) {
    let (allowed, refused) = options(stage, spot);
    let materials = match spot {
        Spot::Zone(zone) => stage.view.at(zone).filter(|placed| !placed.materials.is_empty()),
        _ => None,
    };
    let can_pick = stage.offers.has(Choice::Pick(spot));
    // A low window has no other place for the card's text.
    let to_read = Inspected::at(spot, stage.view).filter(|_| stage.layout.is_low);
    let objection = working::objection(stage, spot);
    let is_idle = allowed.is_empty() && refused.is_empty() && !can_pick && objection.is_none();
    if is_idle && materials.is_none() && to_read.is_none() {
        input.intent = input.intent.or(Some(Intent::Close));
        return;
    }
    let window = ui.ctx().content_rect();
    let (pivot, at) = if beside.center().y > window.center().y {
        (Align2::CENTER_BOTTOM, beside.center_top() + Vec2::UP * space::M)
    } else {
        (Align2::CENTER_TOP, beside.center_bottom() + Vec2::DOWN * space::S)
    };
    let content = |ui: &mut Ui| {
        ui.set_width(WIDTH);
        ui.spacing_mut().item_spacing.y = 6.0;
        if let Some(card) = stage.view.card_at(spot).filter(|_| to_read.is_none()) {
            text::strong(ui, stage.card_name(card));
        }
        if can_pick {
            let button = Button::primary(tr!(stage.language, "board-pick")).icon(icon::CHECK);
            let response = ui.add(button.wide());
            focus_if_free(&response);
            let is_picked = response.clicked() || keys::numbered(ui, &[spot]).is_some();
            input.on(is_picked, Intent::Choose(Choice::Pick(spot)));
        }
        if let Some(objection) = &objection {
            ui.label(objection);
        }
        actions(ui, stage, spot, &allowed, input);
        if let Some(placed) = materials {
            let button = Button::secondary(tr!(stage.language, "board-see-materials"));
            let response = ui.add(button.icon(icon::MATERIALS).wide());
            focus_if_free(&response);
            input.on(response.clicked(), Intent::Browse(Shelf::Materials(placed.zone)));
        }
        refusals(ui, stage, spot, &refused);
        if to_read.is_some() {
            inspector::words(ui, stage, to_read);
        }
    };
    let id = Id::unique(("duel menu", spot));
    let shown = floating::show(ui, id, Order::Foreground, (pivot, at), |ui| {
        let height = window.height() - space::XL;
        let scroll = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        Frame::window(ui.style()).inner_margin(10.0).show(ui, |ui| scroll.show(ui, content));
    });
    input.on(input.intent.is_none() && shown.response.clicked_elsewhere(), Intent::Close);
}

fn options(stage: &Stage, spot: Spot) -> (Vec<Act>, Vec<(Act, WhyNot)>) {
    let mut allowed: Vec<_> = stage.offers.acts(spot).collect();
    // The first line is the one that Enter takes.
    allowed.sort_by_key(|act| matches!(act, Act::Set | Act::ChangePosition));
    let is_asked = stage.offers.prompt.is_some() && !stage.offers.is_picking();
    let board = stage.table.game.live().filter(|_| is_asked);
    let all = board.map(|board| board.options(spot)).unwrap_or_default();
    let refused = all.iter().copied().filter(|(act, _)| !allowed.contains(act));
    let refused =
        refused.map(|(act, verdict)| (act, verdict.err().unwrap_or(WhyNot::NotNow))).collect();
    (allowed, refused)
}

fn actions(ui: &mut Ui, stage: &Stage, spot: Spot, allowed: &[Act], input: &mut Input) {
    if let Some(act) = keys::numbered(ui, allowed) {
        input.intent = Some(Intent::Choose(Choice::Act(spot, act)));
    }
    for (index, &act) in allowed.iter().enumerate() {
        let (sign, name) = wording::act(stage, spot, act);
        let button = if index == 0 { Button::primary(name) } else { Button::secondary(name) };
        let response = ui.add(button.icon(sign).wide());
        focus_if_free(&response);
        input.on(response.clicked(), Intent::Choose(Choice::Act(spot, act)));
        if let (Act::Activate(effect), Some(card)) = (act, stage.view.card_at(spot)) {
            text::small(
                ui,
                effect_text(&stage.cards[card], effect.into(), stage.cards, stage.language),
            );
        }
    }
}

fn refusals(ui: &mut Ui, stage: &Stage, spot: Spot, refused: &[(Act, WhyNot)]) {
    // One reason often stands against several acts, and is then given once.
    for group in refused.chunk_by(|(_, one), (_, other)| one == other) {
        let mut names: Vec<_> =
            group.iter().map(|&(act, _)| wording::act(stage, spot, act).1).collect();
        names.dedup();
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            text::label(ui, format!("{} {}", icon::LOCK, names.join(", ")));
            if let Some((_, why)) = group.first() {
                ui.label(Type::Small.text(why.words(stage.language)));
            }
        });
    }
}
