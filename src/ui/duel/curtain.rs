//! What lies over the hand when the other player is wanted: the curtain, or the offer to respond.

use eframe::egui::{Align, Id, Key, Label, Layout, Rect, Stroke, StrokeKind, Ui, vec2};

use super::keys;
use super::side_bar::within;
use super::stage::{Input, Intent, Stage};
use crate::duel::{Board, Matter, Pile, Seat};
use crate::locale::tr;
use crate::ui::play::is_key_held;
use crate::ui::theme::{Type, icon, paint, radius, space};
use crate::ui::widgets::{Button, focus_if_free};

const OFFER_SECONDS: f64 = 8.0;

/// How long the offer to respond stands.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Patience {
    #[default]
    Brief,
    UntilAnswered,
}

impl Patience {
    /// From 1 down to 0, if time runs at all.
    pub(super) fn share_left(self, waited: f64) -> Option<f32> {
        (self == Self::Brief).then(|| (1.0 - waited / OFFER_SECONDS).max(0.0) as f32)
    }
}

pub(super) fn curtain(ui: &mut Ui, stage: &Stage, seat: Seat, input: &mut Input) {
    let (language, name) = (stage.language, stage.name(seat));
    let asked = stage.table.game.live().and_then(Board::decision).map(|it| it.matter);
    let title = match asked {
        Some(Matter::Move) => tr!(language, "board-turn-of", name = name),
        _ => tr!(language, "board-decides", name = name),
    };
    let advice = tr!(language, "board-look-away", name = stage.name(seat.opponent()));
    cloth(ui, stage, seat, [&title, &advice], |ui, sized| {
        let button = Button::primary(tr!(language, "board-show-hand")).icon(icon::VISIBLE);
        let response = ui.add(sized(button).id(Id::unique(("duel curtain", seat))));
        focus_if_free(&response);
        input.on(response.clicked() && !is_key_held(ui), Intent::Sit(seat));
    });
}

/// The same whether or not the player has a response, so that it gives nothing away. Neither
/// button takes the keyboard, or one Enter too many would decide for the other player.
pub(super) fn offer(
    ui: &mut Ui,
    stage: &Stage,
    seat: Seat,
    news: &str,
    left: Option<f32>,
    input: &mut Input,
) {
    let language = stage.language;
    let title = tr!(language, "board-offer", name = stage.name(seat));
    let respond = (tr!(language, "board-respond"), icon::RESPOND, Key::R, Intent::Respond(seat));
    let go_on = (tr!(language, "board-go-on"), icon::FORWARD, Key::P, Intent::GoOn);
    input.on(left == Some(0.0), Intent::Lapse);
    let rect = cloth(ui, stage, seat, [&title, news], |ui, sized| {
        for (name, sign, key, intent) in [go_on, respond] {
            let keyed = format!("{name} ({})", key.name());
            let text = if stage.has_keyboard { keyed } else { name.clone() };
            let look = if intent == Intent::GoOn { Button::primary } else { Button::secondary };
            let button =
                sized(look(text).icon(sign).named(name)).id(Id::unique(("duel offer", key)));
            input.on(ui.add(button).clicked() || keys::pressed(ui, key), intent);
        }
    });
    if let Some(left) = left {
        let track = rect.shrink2(vec2(space::M, 0.0));
        let bar = Rect::from_min_size(
            track.left_bottom() - vec2(0.0, 8.0),
            vec2(track.width() * left, 4.0),
        );
        ui.painter().rect_filled(bar, 2.0, stage.colour(seat));
        ui.ctx().request_repaint_after_secs(0.05);
    }
}

/// A panel in the player's colour where the hand would be, with its buttons from the right.
fn cloth(
    ui: &mut Ui,
    stage: &Stage,
    seat: Seat,
    [title, advice]: [&str; 2],
    buttons: impl FnOnce(&mut Ui, fn(Button) -> Button),
) -> Rect {
    let (colour, palette) = (stage.colour(seat), stage.palette);
    let rect = stage.layout.pile(stage.layout.near, Pile::Hand);
    // A narrow one has its buttons under its words, and grows over the mat for that.
    let is_narrow = rect.width() < 520.0;
    let rect =
        rect.with_min_y(if is_narrow { rect.bottom() - 90.0 } else { rect.top() + space::S });
    ui.painter().rect(
        rect,
        radius::PANEL,
        palette.wash(colour),
        Stroke::new(2.0, colour),
        StrokeKind::Inside,
    );
    let light = ui.painter().with_clip_rect(rect.shrink(3.0));
    paint::glow(
        &light,
        rect.right_center(),
        rect.size() * vec2(0.5, 1.2),
        colour.gamma_multiply(0.25),
    );
    let is_roomy = !is_narrow && rect.height() > 110.0;
    let (sized, heading, body, rows): (fn(Button) -> Button, _, _, _) = if is_roomy {
        (Button::large, Type::Title, Type::Body, 2)
    } else {
        (Button::small, Type::Strong, Type::Small, 1)
    };
    let inner = rect.shrink2(vec2(if is_roomy { space::L } else { space::S }, space::S));
    let (above, below) = inner.split_top_bottom_at_y(inner.bottom() - 30.0);
    let mut room = above;
    within(ui, "cloth", if is_narrow { below } else { inner }, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            buttons(ui, sized);
            if !is_narrow {
                room = ui.available_rect_before_wrap();
            }
        });
    });
    let fitted =
        |text, font: Type, rows| paint::fitted(ui.painter(), text, font.font(), room.width(), rows);
    let mut title_line = fitted(title, heading, rows);
    if title_line.rows.len() > 1 {
        title_line = fitted(title, Type::Heading, rows);
    }
    let lines = [title_line, fitted(advice, body, rows)];
    let height = lines.iter().map(|line| line.size().y).sum::<f32>() + 2.0;
    within(ui, "words", Rect::from_center_size(room.center(), vec2(room.width(), height)), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for line in lines {
            ui.add(Label::new(line));
        }
    });
    rect
}
