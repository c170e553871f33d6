//! A team's students: who of them is here, and a way to the other team.

use eframe::egui::{
    Align2, CursorIcon, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use crate::duel::Seat;
use crate::gate::Member;
use crate::locale::{Language, tr};
use crate::records::plain_letters;
use crate::ui::theme::{Type, icon, paint, palette, radius, space};

const ROW_HEIGHT: f32 = 28.0;
const NAME_WIDTH: f32 = 170.0;

pub(super) struct Entry {
    pub(super) member: Member,
    pub(super) is_here: bool,
}

pub(super) enum Edit {
    Arrived(Member),
    Left(Member),
    /// To this team.
    Moved(Member, Seat),
}

/// By the alphabet, down the columns.
pub(super) fn ui(
    ui: &mut Ui,
    seat: Seat,
    mut team: Vec<Entry>,
    language: Language,
) -> Option<Edit> {
    team.sort_by_cached_key(|entry| plain_letters(&entry.member.name));
    let columns = ((ui.available_width() / NAME_WIDTH) as usize).clamp(1, 3);
    let rows = team.len().div_ceil(columns).max(1);
    let (_, all) = ui.allocate_space(vec2(ui.available_width(), rows as f32 * ROW_HEIGHT));
    let pitch = vec2((all.width() + space::S) / columns as f32, ROW_HEIGHT);
    let mut edit = None;
    for (at, entry) in team.into_iter().enumerate() {
        let corner = all.min + pitch * vec2((at / rows) as f32, (at % rows) as f32);
        edit = row(
            ui,
            Rect::from_min_size(corner, pitch - vec2(space::S, 0.0)),
            seat,
            entry,
            language,
        )
        .or(edit);
    }
    edit
}

fn row(ui: &Ui, rect: Rect, seat: Seat, entry: Entry, language: Language) -> Option<Edit> {
    let (Entry { member, is_here }, painter, palette) = (entry, ui.painter(), palette(ui));
    let (name, arrow) = rect.split_left_right_at_x(rect.right() - ROW_HEIGHT);
    let control = |rect, kind: &str| {
        let response = ui.interact(rect, ui.make_persistent_id((kind, member.id)), Sense::click());
        if response.hovered() {
            painter.rect_filled(rect, radius::CONTROL, palette.raised);
        }
        paint::focus_ring(ui, &response, radius::CONTROL);
        response.on_hover_cursor(CursorIcon::PointingHand)
    };
    let tick = control(name, "here");
    tick.widget_info(|| {
        WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), is_here, &member.name)
    });
    let square = Rect::from_center_size(name.left_center() + vec2(12.0, 0.0), Vec2::splat(18.0));
    let (fill, ink) = if is_here {
        (palette.seats[seat as usize], palette.text)
    } else {
        (palette.sunken, palette.muted)
    };
    painter.rect(square, 5.0, fill, Stroke::new(1.0, palette.edge), StrokeKind::Inside);
    painter.text(
        square.center(),
        Align2::CENTER_CENTER,
        if is_here { icon::CHECK } else { "" },
        Type::Label.font(),
        palette.surface,
    );
    let words =
        paint::fitted(painter, &member.name, Type::Body.sized(15.0), name.width() - 28.0, 1);
    painter.galley(name.left_center() + vec2(27.0, -words.size().y / 2.0), words, ink);
    if !is_here {
        return tick.clicked().then_some(Edit::Arrived(member));
    }
    let label = tr!(language, "teams-move", name = &member.name);
    let cross = control(arrow, "move").on_hover_text(&label);
    cross.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), &label));
    let sign = if seat == Seat::A { icon::FORWARD } else { icon::BACK };
    painter.text(arrow.center(), Align2::CENTER_CENTER, sign, Type::Body.font(), palette.muted);
    match (tick.clicked(), cross.clicked()) {
        (true, _) => Some(Edit::Left(member)),
        (_, true) => Some(Edit::Moved(member, seat.opponent())),
        _ => None,
    }
}
