//! Shows how the answer that is being typed is read, and why one was handed back.

use eframe::egui::accesskit::Live;
use eframe::egui::{Color32, Id, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::Scale;
use crate::bank::{Blank, Shown};
use crate::draw::{self, Colour, Style};
use crate::locale::{Language, Worded, tr};
use crate::math::{Kind, Retype};
use crate::ui::drawn::{self, rendered};
use crate::ui::theme::{Type, icon, palette, radius, space};

/// Keeps what is too costly to work out in every frame.
#[derive(Default)]
pub(super) struct Reading(Option<Read>);

struct Read {
    blank: Blank,
    language: Language,
    typed: String,
    latex: Result<String, Retype>,
}

impl Reading {
    pub(super) fn read(&mut self, shown: &Shown, blank: &Blank, typed: &str) {
        let language = shown.language;
        let is_same = |it: &Read| (&it.blank, it.language, &*it.typed) == (blank, language, typed);
        if !self.0.as_ref().is_some_and(is_same) {
            let (blank, latex) = (blank.clone(), shown.preview(typed));
            self.0 = Some(Read { blank, language, typed: typed.to_owned(), latex });
        }
    }

    pub(super) fn show(&self, ui: &Ui, mut well: Rect, reason: Option<&str>, scale: Scale) {
        let Some(read @ Read { typed, .. }) = &self.0 else { return };
        let (palette, language) = (palette(ui), drawn::language(ui.ctx()));
        let readable = read.latex.as_ref().ok().filter(|_| !typed.trim().is_empty());
        if let Some(reason) = reason {
            let share = if readable.is_some() { 0.36 } else { 0.0 };
            let (rest, notice) = well.split_left_right_at_fraction(share);
            show_reason(ui, notice, reason, scale);
            well = rest.with_max_x(rest.right() - space::S);
            if readable.is_none() {
                return;
            }
        }
        let outline = Stroke::new(1.0, palette.line);
        ui.painter().rect(well, radius::CONTROL, palette.surface, outline, StrokeKind::Inside);
        let inside = well.shrink2(vec2(12.0, 3.0));
        if let Some(latex) = readable {
            return show_maths(ui, inside, latex, read.language, scale);
        }
        let advice = match (&read.latex, read.blank.kind) {
            (Err(problem), _) if !typed.trim().is_empty() => problem.words(language),
            (_, Kind::Text) => tr!(language, "pad-text-hint"),
            (_, kind) => Retype::NotOfKind(kind).words(language),
        };
        show_words(ui, inside, &advice, palette.muted, scale);
    }
}

fn show_maths(ui: &Ui, room: Rect, latex: &str, language: Language, scale: Scale) {
    let colour = Colour::from(palette(ui).text);
    let size = room.size().floor();
    let key = ("reading", latex, [size.x, size.y].map(f32::to_bits), colour, language);
    let shown = rendered(ui.ctx(), key, || {
        let style = Style::new(scale.pick(38.0, 21.0), colour);
        let maths = draw::maths(latex, style, f64::INFINITY);
        (maths.shrunk((size.x.into(), size.y.into())), draw::spoken_maths(latex, language))
    });
    shown.paint(ui.painter(), room.left_center() - vec2(0.0, shown.size.y / 2.0));
    let name = format!("{}: {}", tr!(drawn::language(ui.ctx()), "pad-read-as"), shown.spoken);
    ui.interact(room, ui.make_persistent_id("reading"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
}

fn show_reason(ui: &Ui, rect: Rect, reason: &str, scale: Scale) {
    let (painter, palette) = (ui.painter(), palette(ui));
    let ink = palette.accent_ink;
    let outline = Stroke::new(1.5, ink);
    painter.rect(rect, radius::CONTROL, palette.wash(ink), outline, StrokeKind::Inside);
    let font = Type::Strong.sized(scale.pick(28.0, 18.0));
    let sign = painter.layout_no_wrap(icon::WARNING.to_owned(), font, ink);
    let inside = rect.shrink2(vec2(12.0, 3.0));
    let words = inside.with_min_x(inside.left() + sign.size().x + space::S);
    painter.galley(inside.left_center() - vec2(0.0, sign.size().y / 2.0), sign, ink);
    let id = show_words(ui, words, reason, palette.text, scale);
    ui.ctx().accesskit_node_builder(id, |node| node.set_live(Live::Assertive));
}

fn show_words(ui: &Ui, room: Rect, text: &str, colour: Color32, scale: Scale) -> Id {
    let (size, colour) = (room.size().floor(), Colour::from(colour));
    let key = ("advice", text, [size.x, size.y].map(f32::to_bits), colour);
    let shown = rendered(ui.ctx(), key, || {
        let set = |points| draw::words(text, Style::new(points, colour), size.x.into());
        let sizes = scale.pick([12.0, 23.0], [10.0, 15.0]);
        (draw::largest_within(size.y.into(), sizes, set), String::new())
    });
    shown.paint(ui.painter(), room.left_center() - vec2(0.0, shown.size.y / 2.0));
    let response = ui.interact(room, ui.make_persistent_id(("advice", text)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    response.id
}
