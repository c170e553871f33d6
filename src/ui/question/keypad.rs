//! The on-screen keypad, for signs that no keyboard has and whiteboards that have no keyboard.

use eframe::egui::{
    Align2, CursorIcon, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::keys::{Cap, Edit, Effect, Key, Page};
use crate::draw::{self, Colour, Style};
use crate::locale::Language;
use crate::math::Kind;
use crate::ui::drawn::rendered;
use crate::ui::theme::{Type, palette, space};

const GRID: Vec2 = vec2(11.0, 4.0);

#[derive(Default)]
pub(super) struct Keypad {
    /// Until a page is chosen, the kind of answer decides.
    page: Option<Page>,
    /// The keys of the page in view, row by row.
    laid: Option<((Page, Language), Vec<Key>)>,
}

impl Keypad {
    pub(super) fn ui(
        &mut self,
        ui: &Ui,
        rect: Rect,
        kind: Kind,
        language: Language,
    ) -> Option<Edit> {
        let page =
            self.page.unwrap_or(if kind == Kind::Text { Page::Letters } else { Page::Digits });
        self.laid.take_if(|(laid, _)| *laid != (page, language));
        let (_, keys) = self.laid.get_or_insert_with(|| {
            let words = page.rows().into_iter().flat_map(str::split_whitespace);
            ((page, language), words.map(|word| Key::new(word, language)).collect())
        });
        let pitch = (rect.size() + Vec2::splat(space::XS)) / GRID;
        let mut edit = None;
        for (index, key) in keys.iter().enumerate() {
            let place = vec2(index as f32 % GRID.x, (index as f32 / GRID.x).floor());
            let cap = Rect::from_min_size(rect.min + place * pitch, pitch - Vec2::splat(space::XS));
            // Tab passes the keys by: all of them can be typed, and the field keeps the keyboard.
            let response = ui.interact(cap, ui.make_persistent_id(("key", index)), Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), &key.name));
            paint(ui, &response, key);
            if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                match &key.effect {
                    Effect::Edit(pressed) => edit = Some(pressed.clone()),
                    Effect::Turn(page) => self.page = Some(*page),
                }
            }
        }
        edit
    }
}

fn paint(ui: &Ui, response: &Response, key: &Key) {
    let (painter, palette, rect) = (ui.painter(), palette(ui), response.rect);
    let is_digit =
        matches!(&key.cap, Cap::Words(cap) if cap.len() == 1 && cap.parse::<u8>().is_ok());
    let (fill, ink) = match &key.effect {
        _ if response.is_pointer_button_down_on() => (palette.accent, palette.on_accent),
        Effect::Turn(_) | Effect::Edit(Edit::Erase | Edit::Left | Edit::Right) => {
            (palette.wash(palette.info), palette.info)
        }
        _ if is_digit => (palette.raised, palette.text),
        _ => (palette.surface, palette.text),
    };
    let outline = if response.hovered() { palette.accent_ink } else { palette.edge };
    painter.rect(rect, 7.0, fill, Stroke::new(1.0, outline), StrokeKind::Inside);
    let size = (0.5 * rect.height()).min(0.62 * rect.width()).round();
    match &key.cap {
        Cap::Words(cap) => {
            let size = match cap.chars().count() {
                2.. => 0.74 * size,
                // The font's signs of arithmetic are much smaller than its digits.
                _ if "+−×=<>≤≥±≠∞∪∩.,;°".contains(cap.as_str()) => 1.25 * size,
                _ => size,
            };
            let font = if is_digit { Type::Strong } else { Type::Body }.sized(size);
            painter.text(rect.center(), Align2::CENTER_CENTER, cap, font, ink);
        }
        Cap::Maths(latex) => {
            let colour = Colour::from(ink);
            let room = (rect.size() - Vec2::splat(space::XS)).floor();
            let measures = [size, room.x, room.y].map(f32::to_bits);
            let shown = rendered(ui.ctx(), (latex, measures, colour), || {
                let maths = draw::maths(latex, Style::new(size.into(), colour), f64::INFINITY);
                (maths.shrunk((room.x.into(), room.y.into())), String::new())
            });
            shown.paint(painter, rect.center() - shown.size / 2.0);
        }
    }
}
