//! A typed answer: the field, what the question demands, how it is read, and the keypad.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{
    Align, Align2, Id, Layout, Margin, Rect, Role, Sense, TextEdit, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::Scale;
use super::keypad::Keypad;
use super::keys::Edit;
use super::reading::Reading;
use crate::bank::{Blank, Shown};
use crate::locale::tr;
use crate::ui::drawn;
use crate::ui::theme::{CONTROL_HEIGHT, Type, icon, paint, palette, space};
use crate::ui::widgets::{Button, focus_if_free, submitted};

/// Far more than any answer, and little enough to be read at every key.
const MOST_CHARACTERS: usize = 300;
/// In less room than this, the keypad opens underneath.
const KEYPAD_BESIDE: f32 = 600.0;

#[derive(Default)]
pub(super) struct Entry {
    text: String,
    reason: Option<String>,
    reading: Reading,
    keypad: Keypad,
    keypad_open: bool,
}

impl Entry {
    pub(super) fn height(scale: Scale) -> f32 {
        scale.pick(216.0, 144.0)
    }

    pub(super) fn typed(&self) -> &str {
        &self.text
    }

    pub(super) fn hand_back(&mut self, reason: String) {
        self.reason = Some(reason);
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        shown: &Shown,
        blank: &Blank,
        scale: Scale,
    ) -> Option<String> {
        let (_, all) = ui.allocate_space(vec2(ui.available_width(), Self::height(scale)));
        let field = ui.make_persistent_id("answer");
        let beside = all.width() >= KEYPAD_BESIDE;
        let keypad_width = (0.46 * all.width()).min(scale.pick(600.0, 400.0));
        let gap = scale.pick(space::M, space::S);
        let mut column = all;
        if beside {
            column.max.x -= keypad_width + gap;
        }
        let (heading, rest) = column.split_top_bottom_at_y(column.top() + scale.pick(38.0, 28.0));
        let (line, mut well) =
            rest.split_top_bottom_at_y(rest.top() + scale.pick(62.0, CONTROL_HEIGHT + 2.0));
        well.min.y += space::S;

        show_heading(ui, heading, &blank.demands, scale);
        let handed_in = self.show_line(ui, line, field, scale, beside);
        let keypad = match (beside, self.keypad_open) {
            (true, _) => Some(all.with_min_x(all.right() - keypad_width)),
            (false, true) => Some(ui.allocate_space(all.size()).1),
            (false, false) => None,
        };
        if let Some(edit) =
            keypad.and_then(|rect| self.keypad.ui(ui, rect, blank.kind, shown.language))
        {
            self.apply(ui, field, &edit);
        }
        self.reading.read(shown, blank, &self.text);
        self.reading.show(ui, well, self.reason.as_deref(), scale);
        if !handed_in || self.text.trim().is_empty() {
            return None;
        }
        self.reason = None;
        Some(self.text.trim().to_owned())
    }

    /// The field and its buttons. Gives whether the answer is handed in.
    fn show_line(&mut self, ui: &mut Ui, line: Rect, id: Id, scale: Scale, roomy: bool) -> bool {
        let language = drawn::language(ui.ctx());
        let mut button =
            Button::primary(if roomy { tr!(language, "pad-submit") } else { String::new() })
                .icon(icon::CHECK)
                .named(tr!(language, "pad-submit"))
                .enabled(!self.text.trim().is_empty());
        if scale == Scale::Projector {
            button = button.large();
        }
        let layout = Layout::right_to_left(Align::Center);
        let mut buttons = ui.new_child(UiBuilder::new().max_rect(line).layout(layout));
        let clicked = buttons.add(button).clicked();
        if !roomy {
            let toggle = Button::symbol(icon::KEYBOARD, tr!(language, "pad-keypad"));
            self.keypad_open ^= buttons.add(toggle).clicked();
        }
        let room = line.with_max_x(buttons.min_rect().left() - space::S);
        let edit = TextEdit::singleline(&mut self.text)
            .id(id)
            .char_limit(MOST_CHARACTERS)
            .font(Type::Lead.sized(scale.pick(34.0, 20.0)))
            .margin(Margin { left: 12, right: 12, top: scale.pick(8, 5), bottom: 2 })
            .align(Align2::LEFT_CENTER)
            .min_size(room.size())
            .desired_width(f32::INFINITY);
        let field = ui.new_child(UiBuilder::new().max_rect(room)).add(edit);
        let field = field.accessible_name(tr!(language, "pad-answer"));
        let entered = submitted(&field);
        if clicked {
            field.request_focus();
        }
        focus_if_free(&field);
        clicked || entered
    }

    /// Does what a key of the keypad stands for, at the cursor.
    fn apply(&mut self, ui: &Ui, field: Id, edit: &Edit) {
        let mut state = TextEdit::load_state(ui.ctx(), field).unwrap_or_default();
        let mut signs: Vec<char> = self.text.chars().collect();
        let marked = state.cursor.char_range().map(|range| range.as_sorted_char_range());
        let [start, end] = marked.map_or([usize::MAX; 2], |it| [it.start.0, it.end.0]);
        let marked = start.min(signs.len())..end.min(signs.len());
        let cursor = edit.apply(&mut signs, marked);
        if signs.len() <= MOST_CHARACTERS {
            self.text = signs.into_iter().collect();
            state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(cursor))));
            TextEdit::store_state(ui.ctx(), field, state);
        }
        ui.memory_mut(|memory| memory.request_focus(field));
        ui.ctx().request_repaint();
    }
}

/// The name of the field, and after it each demand in a pill.
fn show_heading(ui: &Ui, rect: Rect, demands: &[String], scale: Scale) {
    let (painter, palette) = (ui.painter(), palette(ui));
    let font = Type::Strong.sized(scale.pick(20.0, 14.0));
    let rect = rect.with_max_y(rect.bottom() - scale.pick(6.0, space::XS));
    let padding = 0.4 * rect.height();
    let each = rect.width() / demands.len().max(1) as f32 - 2.0 * padding - space::S;
    let lay = |text: &str, width| paint::fitted(painter, text, font.clone(), width, 1);
    let whole: f32 = demands.iter().map(|it| lay(it, rect.width()).size().x + 3.0 * padding).sum();
    let name = lay(&tr!(drawn::language(ui.ctx()), "pad-answer"), rect.width());
    let mut left = rect.left();
    // The demands matter more than the name, where there is no room for both.
    if whole + name.size().x + space::M < rect.width() {
        left += name.size().x + space::M;
        painter.galley(rect.left_center() - vec2(0.0, name.size().y / 2.0), name, palette.muted);
    }
    for (index, demand) in demands.iter().enumerate() {
        let words = lay(demand, if whole > rect.width() { each } else { rect.width() });
        let pill = rect.with_min_x(left).with_max_x(left + words.size().x + 2.0 * padding);
        painter.rect_filled(pill, pill.height() / 2.0, palette.wash(palette.accent_ink));
        painter.galley(pill.center() - words.size() / 2.0, words, palette.accent_ink);
        ui.interact(pill, ui.make_persistent_id(("demand", index)), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, demand));
        left = pill.right() + space::S;
    }
}
