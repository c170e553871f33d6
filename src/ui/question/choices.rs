//! The choices of a question, as large lettered tiles.

use std::collections::BTreeSet;

use eframe::egui::{
    Align2, CursorIcon, Event, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};

use super::Scale;
use crate::bank::Shown;
use crate::draw::{self, Colour, Style, choice_letter};
use crate::locale::Language;
use crate::ui::drawn::{Rendered, rendered};
use crate::ui::theme::{Type, icon, paint, palette, radius, space};

/// The longest choices, in characters, that stand in one row, and in two columns.
const SHORT: usize = 12;
const MEDIUM: usize = 60;

/// Shown only, while a team works on paper. Nothing for a typed answer.
pub(crate) fn choices(ui: &mut Ui, shown: &Shown, scale: Scale) {
    Tiles::of(shown, scale).show(ui, Use::Shown);
}

#[derive(Clone, Copy)]
pub(super) enum Use<'a> {
    Shown,
    PickOne,
    Tick(&'a BTreeSet<usize>),
}

pub(super) struct Tiles {
    language: Language,
    scale: Scale,
    texts: Vec<String>,
    columns: usize,
    tile_height: f32,
}

impl Tiles {
    pub(super) fn of(shown: &Shown, scale: Scale) -> Self {
        let (language, texts) = (shown.language, shown.choices());
        let longest = texts.iter().map(|text| visible_length(text)).max().unwrap_or(0);
        let columns = match (texts.len(), scale) {
            (count @ 1..=5, Scale::Projector) if longest <= SHORT => count,
            (count, _)
                if (count == 3 || count > 4) && longest <= scale.pick(2 * SHORT, SHORT / 2) =>
            {
                3
            }
            _ if longest <= scale.pick(MEDIUM, 2 * SHORT) => 2,
            _ => 1,
        };
        let rows = texts.len().div_ceil(columns).max(1) as f32;
        let tall = texts.iter().any(|text| text.contains("frac") || text.contains("\\begin"));
        let (tallest, all) = scale.pick((112.0, 300.0), (if tall { 58.0 } else { 46.0 }, 320.0));
        let tallest = if rows > 1.0 && !tall { f32::min(tallest, 80.0) } else { tallest };
        let tile_height = (all / rows - space::S).clamp(34.0, tallest).floor();
        Self { language, scale, texts, columns, tile_height }
    }

    pub(super) fn height(&self) -> f32 {
        let rows = self.texts.len().div_ceil(self.columns) as f32;
        (rows * (self.tile_height + space::S) - space::S).max(0.0)
    }

    /// Gives the choice that was clicked, or whose letter or number was typed.
    pub(super) fn show(&self, ui: &mut Ui, usage: Use) -> Option<usize> {
        if self.texts.is_empty() {
            return None;
        }
        let (id, all) = ui.allocate_space(vec2(ui.available_width(), self.height()));
        let pitch =
            vec2((all.width() + space::S) / self.columns as f32, self.tile_height + space::S);
        let size = (pitch - Vec2::splat(space::S)).floor();
        let mut picked = None;
        for index in 0..self.texts.len() {
            let place = vec2((index % self.columns) as f32, (index / self.columns) as f32);
            let rect = Rect::from_min_size(all.min + place * pitch, size);
            let sense = if matches!(usage, Use::Shown) { Sense::hover() } else { Sense::click() };
            let response = ui.interact(rect, id.with(index), sense);
            self.paint(ui, &response, index, usage);
            if response.clicked() {
                picked = Some(index);
            }
        }
        picked.or_else(|| self.typed_choice(ui).filter(|_| !matches!(usage, Use::Shown)))
    }

    fn typed_choice(&self, ui: &Ui) -> Option<usize> {
        let index = |event: &Event| match event {
            Event::Key { key, pressed: true, repeat: false, modifiers, .. }
                if !modifiers.command && !modifiers.alt =>
            {
                match key.name().as_bytes() {
                    [letter @ b'A'..=b'Z'] => Some(usize::from(letter - b'A')),
                    [digit @ b'1'..=b'9'] => Some(usize::from(digit - b'1')),
                    _ => None,
                }
            }
            _ => None,
        };
        let typed = ui.input(|input| input.events.iter().find_map(index));
        typed.filter(|index| *index < self.texts.len() && has_the_keys(ui))
    }

    fn paint(&self, ui: &Ui, response: &Response, index: usize, usage: Use) {
        let (painter, palette, rect) = (ui.painter(), palette(ui), response.rect);
        let ticked = matches!(usage, Use::Tick(ticked) if ticked.contains(&index));
        let (fill, outline) = match usage {
            Use::Shown => (palette.surface, Stroke::new(1.0, palette.line)),
            _ if ticked => (palette.wash(palette.accent), Stroke::new(3.0, palette.accent_ink)),
            _ if response.hovered() => (palette.raised, Stroke::new(2.0, palette.accent_ink)),
            _ => (palette.raised, Stroke::new(1.5, palette.edge)),
        };
        painter.rect(rect, radius::PANEL, fill, outline, StrokeKind::Inside);

        let side = self.scale.pick(44.0_f32, 26.0).min(rect.height() - 12.0);
        let margin = self.scale.pick(12.0, space::S);
        let centre = pos2(rect.left() + margin + side / 2.0, rect.center().y);
        let (badge, ink) = match usage {
            Use::Tick(_) if !ticked => (palette.sunken, palette.text),
            _ => (palette.accent, palette.on_accent),
        };
        // Square where several may be ticked, as on a form.
        let rounding = if matches!(usage, Use::Tick(_)) { 7.0 } else { side / 2.0 };
        let square = Rect::from_center_size(centre, Vec2::splat(side));
        painter.rect(square, rounding, badge, Stroke::new(1.0, palette.edge), StrokeKind::Inside);
        let letter = choice_letter(index);
        let mark = if ticked { icon::CHECK } else { &letter };
        painter.text(centre, Align2::CENTER_CENTER, mark, Type::Strong.sized(0.6 * side), ink);

        let left = square.right() + margin;
        let room = vec2(rect.right() - margin - left, rect.height() - 6.0).max(Vec2::splat(12.0));
        let text = self.text(ui, index, room.floor());
        text.paint(painter, pos2(left, rect.center().y - text.size.y / 2.0));
        let name = || format!("{letter}: {}", text.spoken);
        response.widget_info(|| match usage {
            Use::Shown => WidgetInfo::labeled(Role::Label, true, name()),
            Use::PickOne => WidgetInfo::labeled(Role::Button, ui.is_enabled(), name()),
            Use::Tick(_) => WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), ticked, name()),
        });
        if response.hovered() && !matches!(usage, Use::Shown) {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        paint::focus_ring(ui, response, radius::PANEL);
    }

    /// All choices share one size, so that none stands out.
    fn text(&self, ui: &Ui, index: usize, room: Vec2) -> Rendered {
        let (language, colour) = (self.language, Colour::from(palette(ui).text));
        let measures = [room.x, room.y].map(f32::to_bits);
        rendered(ui.ctx(), (&self.texts, index, measures, self.scale, colour, language), || {
            let (width, height) = (f64::from(room.x), f64::from(room.y));
            let set = |text: &String, size, width| {
                draw::typeset(text, language, Style::new(size, colour), width)
            };
            let fits = |size: &f64| {
                self.texts.iter().all(|text| {
                    let whole = visible_length(text) <= SHORT;
                    let taken = set(text, *size, if whole { f64::INFINITY } else { width }).size;
                    taken.height <= height && taken.width <= width
                })
            };
            let sizes = self.scale.pick(&[36.0, 32.0, 28.0, 25.0, 22.0, 19.0][..], &[18.0, 16.0]);
            let size = sizes.iter().copied().find(fits).unwrap_or(self.scale.pick(17.0, 14.0));
            let text = &self.texts[index];
            (set(text, size, width).shrunk((width, height)), draw::spoken(text, language))
        })
    }
}

/// Whether a key that is pressed now is meant for this question, and not for a field or a dialog.
pub(super) fn has_the_keys(ui: &Ui) -> bool {
    let reachable = ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
    ui.is_enabled() && reachable && !ui.ctx().text_edit_focused()
}

/// Roughly how many characters wide a text is when it is typeset.
fn visible_length(text: &str) -> usize {
    let shown = |part: &str| part.chars().filter(|sign| !"${}^_".contains(*sign)).count();
    let mut parts = text.split('\\');
    let first = parts.next().map_or(0, shown);
    let commanded = parts.map(|part| 1 + shown(part.trim_start_matches(char::is_alphabetic)));
    first + commanded.sum::<usize>()
}
