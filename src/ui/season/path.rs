//! The campaign as a winding road, with an opponent at each stop.

use eframe::egui::epaint::CubicBezierShape;
use eframe::egui::{
    Align, Align2, Color32, CursorIcon, Pos2, Rect, Response, Role, Sense, Stroke, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};

use super::portrait;
use crate::draw::art::portrait::Mood;
use crate::lesson::Foe;
use crate::locale::tr;
use crate::season::Rival;
use crate::ui::Shared;
use crate::ui::theme::{Type, icon, paint, palette, radius};

const STOP: Vec2 = vec2(128.0, 162.0);
const MEDAL: f32 = 88.0;
/// Beside the rows, for the road's bends.
const VERGE: f32 = 24.0;

/// Gives each stop's response.
pub(super) fn ui(ui: &mut Ui, rivals: &[Rival], chosen: &Foe, shared: &Shared) -> Vec<Response> {
    let width = ui.available_width();
    let columns = (((width - 2.0 * VERGE) / STOP.x) as usize).max(1);
    let height = rivals.len().div_ceil(columns) as f32 * STOP.y;
    let (_, area) = ui.allocate_space(vec2(width, height));
    let step = (width - 2.0 * VERGE) / columns as f32;
    let centre = |at: usize| {
        let (row, along) = (at / columns, at % columns);
        let column = if row.is_multiple_of(2) { along } else { columns - 1 - along };
        area.min
            + vec2(VERGE + (column as f32 + 0.5) * step, row as f32 * STOP.y + MEDAL / 2.0 + 8.0)
    };
    for (at, rival) in rivals.iter().enumerate().take(rivals.len().saturating_sub(1)) {
        let onwards = if (at / columns).is_multiple_of(2) { 1.0 } else { -1.0 };
        road(ui, [centre(at), centre(at + 1)], onwards * step, rival.stars > 0);
    }
    let stops = rivals.iter().enumerate();
    stops.map(|(at, rival)| stop(ui, centre(at), rival, rival.foe == *chosen, shared)).collect()
}

/// `step` is the way from one stop of this row to the next.
fn road(ui: &Ui, [from, to]: [Pos2; 2], step: f32, is_walked: bool) {
    let bends = match to.y > from.y {
        true => [from + vec2(0.84 * step, 0.0), to + vec2(0.84 * step, 0.0)],
        false => [from + vec2(step / 2.0, -26.0), to + vec2(-step / 2.0, 26.0)],
    };
    let stroke = Stroke::new(6.0, if is_walked { palette(ui).accent } else { palette(ui).line });
    let points = [from, bends[0], bends[1], to];
    ui.painter().add(CubicBezierShape::from_points_stroke(
        points,
        false,
        Color32::TRANSPARENT,
        stroke,
    ));
}

fn stop(ui: &Ui, centre: Pos2, rival: &Rival, is_chosen: bool, shared: &Shared) -> Response {
    let (language, palette, painter) = (shared.language, palette(ui), ui.painter());
    let medal = Rect::from_center_size(centre, Vec2::splat(MEDAL));
    let rect =
        Rect::from_min_size(centre - vec2(STOP.x, MEDAL + 16.0) / 2.0, STOP - vec2(0.0, 4.0));
    let response = ui.interact(rect, ui.scope_id().with(&rival.foe), Sense::click());
    let topic = super::campaign::subject(&rival.foe, shared);
    response.widget_info(|| {
        let name = rival.character.name.get(language);
        let stars = tr!(language, "season-stars", won = rival.stars, all = crate::season::STARS);
        WidgetInfo::selected(Role::Button, true, is_chosen, format!("{name}: {topic}, {stars}"))
    });
    paint::focus_ring(ui, &response, radius::CONTROL);
    if !ui.is_rect_visible(rect) {
        return response;
    }
    let rim = match (is_chosen, response.hovered(), rival.stars) {
        (true, ..) => Stroke::new(4.0, palette.text),
        (_, true, _) => Stroke::new(3.0, palette.muted),
        (.., 0) => Stroke::new(2.0, palette.edge),
        _ => Stroke::new(3.0, palette.accent),
    };
    if is_chosen {
        paint::glow(painter, centre, Vec2::splat(MEDAL), palette.accent.gamma_multiply(0.7));
    }
    portrait::paint(ui, medal, MEDAL / 2.0, rival.character, Mood::Ready);
    painter.circle_stroke(centre, MEDAL / 2.0, rim);
    let plate = Rect::from_center_size(medal.center_bottom(), vec2(62.0, 22.0));
    painter.rect_filled(plate, 11.0, palette.sunken);
    portrait::paint_stars(ui, plate.center(), rival.stars, 17.0);
    if rival.unfinished.is_some() {
        let at = medal.right_top() + vec2(-10.0, 10.0);
        painter.circle_filled(at, 13.0, palette.accent);
        painter.text(at, Align2::CENTER_CENTER, icon::PLAY, Type::Label.font(), palette.on_accent);
    }
    let mut job =
        (*paint::fitted(painter, &topic, Type::Small.font(), STOP.x - 8.0, 2).job).clone();
    job.halign = Align::Center;
    let ink = if is_chosen { palette.text } else { palette.muted };
    painter.galley(pos2(centre.x, plate.bottom() + 3.0), painter.layout_job(job), ink);
    response.on_hover_cursor(CursorIcon::PointingHand)
}
