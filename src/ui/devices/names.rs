//! The class's names, ticked as their devices connect, and those who ask to be let in.

use eframe::egui::{
    Align, Align2, Key, Layout, Rect, Response, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::joining::Action;
use crate::lesson::ScreenView;
use crate::locale::{Language, Worded, tr};
use crate::room::{Attendee, Knock, Presence, Status};
use crate::ui::play::pressed;
use crate::ui::theme::{Tone, Type, icon, paint, palette, radius, space};
use crate::ui::widgets::{Button, text};

const NARROWEST: f32 = 220.0;
const ROW_HEIGHT: f32 = 32.0;
const LET_ALL_IN: Key = Key::L;

/// Each name keeps its place, so that no click lets in another than was meant.
pub(super) fn ui(
    ui: &mut Ui,
    status: &Status,
    view: &ScreenView,
    language: Language,
) -> Option<Action> {
    let is_present = |who: &&Attendee| {
        view.teams.as_ref().is_none_or(|teams| teams.0.iter().any(|team| team.has(who.student)))
    };
    let (present, absent): (Vec<_>, Vec<_>) = status.students.iter().partition(is_present);
    let mut action = heading(ui, &present, status, language);

    let first_knock =
        |who: &Attendee| status.knocks.iter().find(|it| it.who.student == who.student);
    let is_heard_of =
        |who: &&Attendee| who.presence == Presence::Connected || first_knock(who).is_some();
    let listed = present.into_iter().chain(absent.into_iter().filter(is_heard_of));
    let rivals = status.knocks.iter().filter(|&knock| first_knock(&knock.who) != Some(knock));
    let cells: Vec<_> = listed
        .map(|who| (who, first_knock(who)))
        .chain(rivals.map(|knock| (&knock.who, Some(knock))))
        .collect();

    let columns = ((ui.available_width() / NARROWEST) as usize).max(1);
    let size = vec2(ui.available_width() / columns as f32, ROW_HEIGHT);
    let (_, grid) =
        ui.allocate_space(size * vec2(columns as f32, cells.len().div_ceil(columns) as f32));
    for (index, (who, knock)) in cells.into_iter().enumerate() {
        let corner = grid.min + size * vec2((index % columns) as f32, (index / columns) as f32);
        let rect = Rect::from_min_size(corner, size).shrink2(vec2(2.0, 1.0));
        let place = UiBuilder::new().id_salt((who.student, knock.map(|it| it.number)));
        let ui =
            &mut ui.new_child(place.max_rect(rect).layout(Layout::right_to_left(Align::Center)));
        let chosen = match knock {
            Some(knock) => knocking(ui, knock, is_plain(knock, status), language),
            None => name(ui, who, language),
        };
        action = chosen.or(action);
    }
    action
}

/// Nobody else claims the name, and no device would be put out.
fn is_plain(knock: &Knock, status: &Status) -> bool {
    let claims = status.knocks.iter().filter(|other| other.who.student == knock.who.student);
    knock.who.presence == Presence::NoDevice && claims.count() == 1
}

fn heading(
    ui: &mut Ui,
    present: &[&Attendee],
    status: &Status,
    language: Language,
) -> Option<Action> {
    let count = present.iter().filter(|who| who.presence == Presence::Connected).count();
    let plain = status.knocks.iter().filter(|knock| is_plain(knock, status));
    let plain: Vec<_> = plain.map(|knock| knock.id).collect();
    let row = |ui: &mut Ui| {
        let name = tr!(language, "devices-let-all-in", count = plain.len());
        let all = Button::primary(format!("{name} ({})", LET_ALL_IN.name())).icon(icon::HAND);
        let is_chosen = match plain.len() {
            0 => false,
            _ => ui.add(all.small()).clicked() || pressed(ui, LET_ALL_IN),
        };
        let words = tr!(language, "devices-count", count = count, all = present.len());
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| text::heading(ui, words));
        is_chosen
    };
    let size = vec2(ui.available_width(), ROW_HEIGHT);
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), row);
    row.inner.then_some(Action::LetIn(plain))
}

fn name(ui: &mut Ui, who: &Attendee, language: Language) -> Option<Action> {
    let (palette, rect) = (palette(ui), ui.max_rect());
    let response = ui.allocate_rect(rect, Sense::click());
    let (sign, ink) = match who.presence {
        Presence::Connected => (icon::CHECK, palette.good),
        Presence::Away => (icon::RESTING, palette.text),
        Presence::NoDevice => (icon::CLOCK, palette.muted),
    };
    if response.hovered() || who.presence == Presence::Connected {
        let fill = if response.hovered() { palette.raised } else { palette.wash(ink) };
        ui.painter().rect_filled(rect, radius::CONTROL, fill);
    }
    let (painter, left) = (ui.painter(), rect.left_center());
    painter.text(left + vec2(space::S, 0.0), Align2::LEFT_CENTER, sign, Type::Strong.font(), ink);
    let words = paint::fitted(painter, &who.name, Type::Strong.font(), rect.width() - 36.0, 1);
    painter.galley(left + vec2(32.0, -words.size().y / 2.0), words, ink);
    paint::focus_ring(ui, &response, radius::CONTROL);
    let label = format!("{}: {}", who.name, who.presence.words(language));
    labelled(response, Role::Button, &label).clicked().then_some(Action::Manage(who.student))
}

fn knocking(ui: &mut Ui, knock: &Knock, is_plain: bool, language: Language) -> Option<Action> {
    let (palette, name, number) = (palette(ui), &knock.who.name, u32::from(knock.number));
    let ink = palette.ink(if is_plain { Tone::Warning } else { Tone::Bad });
    ui.painter().rect_filled(ui.max_rect(), radius::CONTROL, palette.wash(ink));
    ui.spacing_mut().item_spacing.x = 0.0;
    let refuse = tr!(language, "devices-refuse", name = name, number = number);
    let is_refused = ui.add(Button::symbol(icon::CLOSE, refuse).small()).clicked();
    let let_in = tr!(language, "devices-let-in", name = name, number = number);
    let is_let_in = ui.add(Button::primary("").icon(icon::CHECK).named(let_in).small()).clicked();

    let rect = ui.available_rect_before_wrap().shrink2(vec2(space::XS, 0.0));
    let words = format!("{number}  {name}");
    let words = paint::fitted(ui.painter(), &words, Type::Strong.font(), rect.width() - 4.0, 1);
    ui.painter().galley(rect.left_center() + vec2(space::XS, -words.size().y / 2.0), words, ink);
    let label = match is_plain {
        true => tr!(language, "devices-knock", name = name),
        false => tr!(language, "devices-knock-doubtful", name = name),
    };
    labelled(ui.allocate_rect(rect, Sense::hover()), Role::Label, &label);
    let let_in = is_let_in.then(|| Action::LetIn(vec![knock.id]));
    let_in.or(is_refused.then_some(Action::Refuse(knock.id)))
}

/// A long name is cut short in its cell, and stands whole under the pointer.
fn labelled(response: Response, role: Role, label: &str) -> Response {
    response.widget_info(|| WidgetInfo::labeled(role, true, label));
    response.on_hover_text(label)
}

impl Worded for Presence {
    fn words(&self, language: Language) -> String {
        match self {
            Self::NoDevice => tr!(language, "devices-none"),
            Self::Away => tr!(language, "devices-away"),
            Self::Connected => tr!(language, "devices-connected"),
        }
    }
}
