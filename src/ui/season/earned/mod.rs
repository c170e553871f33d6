//! What a student has earned, what the next skill earns, and what is new after a duel.

mod following;
mod prize;

use eframe::egui::{
    Align2, Color32, CursorIcon, Id, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};
use jiff::Timestamp;

pub(crate) use following::{Following, skins};

use crate::draw::{Face, Skin};
use crate::locale::{Worded, tr};
use crate::records::ENOUGH_ANSWERS;
use crate::season::rewards::{Earned, LADDER, Prize, choose_skin};
use crate::ui::Shared;
use crate::ui::drawn::{Look, paint_card};
use crate::ui::theme::{Tone, Type, icon, paint, palette, space};
use crate::ui::widgets::{self, text};

const SAMPLE: Vec2 = vec2(76.0, 111.0);
const TILE: Vec2 = vec2(SAMPLE.x + 14.0, SAMPLE.y + 30.0);

/// A click on a skin shows all of its prize, and puts it on if it is the student's.
pub(crate) fn ui(ui: &mut Ui, earned: &Earned, shared: &mut Shared) {
    let language = shared.language;
    text::heading(ui, tr!(language, "earned-skills", count = earned.skills()));
    text::small(ui, tr!(language, "earned-how", answers = ENOUGH_ANSWERS));
    let memory = Id::unique(("prize of", earned.student, earned.skills()));
    let picked = ui.data(|data| data.get_temp::<&'static Prize>(memory));
    let shown = picked.or(earned.next()).unwrap_or(&LADDER[LADDER.len() - 1]);
    let missing = shown.skills.saturating_sub(earned.skills());
    let words = match missing {
        _ if earned.is_all_open => tr!(language, "earned-all-open"),
        0 if picked.is_none() => tr!(language, "earned-everything"),
        0 => tr!(language, "earned-with", place = shown.skills),
        _ => tr!(language, "earned-next", count = missing),
    };
    ui.label(Type::Strong.text(words).color(palette(ui).accent_ink));
    prize::ui(ui, shown, shared);
    text::strong(ui, tr!(language, "earned-choose"));
    let row = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(0.0, space::XS);
        let prizes = [None].into_iter().chain(LADDER.iter().map(Some));
        prizes.filter(|&prize| tile(ui, prize, earned, shared).clicked()).last()
    });
    let Some(prize) = row.inner else { return };
    if let Some(prize) = prize {
        ui.data_mut(|data| data.insert_temp(memory, prize));
    }
    if let Some(student) = earned.student.filter(|_| prize.is_none_or(|it| earned.has(it))) {
        let skin = prize.map(|prize| prize.skin);
        shared.change(move |records| choose_skin(records, student, skin));
    }
    ui.ctx().request_repaint();
}

/// Nothing, unless a skill was mastered from that time on.
pub(crate) fn news(ui: &mut Ui, earned: &Earned, since: Timestamp, shared: &Shared) {
    let language = shared.language;
    for (skill, prize) in earned.since(since) {
        let skill = shared.library.skill_name(skill, language);
        let message = match prize {
            Some(_) => tr!(language, "earned-news-prize", skill = skill),
            None => tr!(language, "earned-news", skill = skill),
        };
        widgets::banner(ui, Tone::Good, &message);
        if let Some(prize) = prize {
            prize::ui(ui, prize, shared);
        }
    }
}

/// With no prize, it stands for the cards as they are printed.
fn tile(ui: &mut Ui, prize: Option<&Prize>, earned: &Earned, shared: &Shared) -> Response {
    let (language, palette) = (shared.language, palette(ui));
    let (room, response) = ui.allocate_exact_size(TILE, Sense::click());
    let skin: Option<Skin> = prize.map(|prize| prize.skin);
    let name = skin.map_or_else(|| tr!(language, "skin-plain"), |skin| skin.words(language));
    let (lock, is_worn) = (prize.filter(|it| !earned.has(it)), earned.skin() == skin);
    let spoken = match lock {
        Some(prize) => tr!(language, "earned-locked", name = &name, count = prize.skills),
        None => name.clone(),
    };
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_worn, &spoken));
    let rect = Rect::from_center_size(room.center_top() + vec2(0.0, SAMPLE.y / 2.0 + 4.0), SAMPLE);
    let tint = if lock.is_some() { Color32::from_gray(185) } else { Color32::WHITE };
    let painter = ui.painter();
    let face = prize::model(shared).map_or(Face::Back, Face::Poster);
    paint_card(painter, rect, face, language, Look { tint, skin, ..Look::default() });
    if let Some(prize) = lock {
        let pill = Rect::from_center_size(rect.center(), vec2(56.0, 28.0));
        painter.rect_filled(pill, 14.0, Color32::from_black_alpha(210));
        let sign = format!("{} {}", icon::LOCK, prize.skills);
        painter.text(
            pill.center(),
            Align2::CENTER_CENTER,
            sign,
            Type::Strong.font(),
            Color32::WHITE,
        );
    }
    if is_worn {
        painter.rect_stroke(rect, 5.0, Stroke::new(3.0, palette.accent_ink), StrokeKind::Outside);
    }
    let words = paint::fitted(painter, &name, Type::Small.font(), TILE.x, 1);
    let ink = if is_worn { palette.accent_ink } else { palette.muted };
    painter.galley(rect.center_bottom() + vec2(-words.size().x / 2.0, 6.0), words, ink);
    paint::focus_ring(ui, &response, 6.0);
    response.on_hover_cursor(CursorIcon::PointingHand)
}
