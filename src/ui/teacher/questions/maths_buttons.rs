//! Buttons that type a fraction, a root, a power or an index into the field that was used last.

use std::ops::Range;

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Id, Response, TextEdit, Ui};

use crate::bank::text::{Span, split};
use crate::locale::{Language, tr};
use crate::ui::theme::space;
use crate::ui::widgets::Button;

const BUTTON_WIDTH: f32 = 44.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Shape {
    Fraction,
    Root,
    Power,
    Index,
}

/// The field that had the keyboard last, and the pass in which it was last shown.
#[derive(Clone, Copy)]
struct LastUsed(Id, u64);

/// What a button has asked a field to type.
#[derive(Clone, Copy)]
struct Order(Id, Shape);

fn memory() -> Id {
    Id::unique("editor-maths-buttons")
}

/// `usual` is typed into if no other field that is shown has been used.
pub(super) fn ui(ui: &mut Ui, usual: Id, language: Language) {
    let mut buttons = [
        (Shape::Fraction, "a/b", tr!(language, "editor-insert-fraction")),
        (Shape::Root, "√x", tr!(language, "editor-insert-root")),
        (Shape::Power, "x²", tr!(language, "editor-insert-power")),
        (Shape::Index, "a₁", tr!(language, "editor-insert-index")),
    ];
    if ui.layout().prefer_right_to_left() {
        buttons.reverse();
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = space::XS;
        for (shape, cap, name) in buttons {
            let button = Button::secondary(cap).named(&name).small().min_width(BUTTON_WIDTH);
            if ui.add(button).on_hover_text(name).clicked() {
                let last = ui.data(|data| data.get_temp::<LastUsed>(memory()));
                let last =
                    last.filter(|LastUsed(_, pass)| pass + 1 >= ui.ctx().cumulative_pass_nr());
                let order = Order(last.map_or(usual, |LastUsed(id, _)| id), shape);
                ui.data_mut(|data| data.insert_temp(memory(), order));
                ui.ctx().request_repaint();
            }
        }
    });
}

/// Lets the buttons type into this field.
pub(super) fn serve(field: &Response, text: &mut String) {
    let (context, id) = (&field.ctx, field.id);
    let mut state = TextEdit::load_state(context, id).unwrap_or_default();
    // A field drops its marking when the click on a button takes the keyboard from it.
    if let Some(marked) = state.cursor.char_range().filter(|_| field.has_focus()) {
        context.data_mut(|data| data.insert_temp(id.with("marked"), marked));
    }
    let last = context.data(|data| data.get_temp::<LastUsed>(memory()));
    if field.has_focus() || last.is_some_and(|LastUsed(last, _)| last == id) {
        let shown = LastUsed(id, context.cumulative_pass_nr());
        context.data_mut(|data| data.insert_temp(memory(), shown));
    }
    let order = context.data(|data| data.get_temp::<Order>(memory()));
    let Some(Order(_, shape)) = order.filter(|Order(target, _)| *target == id) else { return };
    context.data_mut(|data| data.remove::<Order>(memory()));
    let marked = context.data(|data| data.get_temp::<CCursorRange>(id.with("marked")));
    let marked = marked.map(|range| range.as_sorted_char_range());
    let byte = |place| text.char_indices().nth(place).map_or(text.len(), |(at, _)| at);
    let [start, end] = marked.map_or([usize::MAX; 2], |it| [it.start.0, it.end.0]).map(byte);
    let cursor = shape.type_into(text, start..end);
    let cursor = CCursor::new(text[..cursor].chars().count());
    state.cursor.set_char_range(Some(CCursorRange::one(cursor)));
    TextEdit::store_state(context, id, state);
    field.request_focus();
    context.request_repaint();
}

impl Shape {
    /// Around what is marked. Gives the place of the cursor: in the first gap that is left to fill.
    fn type_into(self, text: &mut String, marked: Range<usize>) -> usize {
        let inside = &text[marked.clone()];
        let is_single = inside.chars().count() <= 1 || inside.chars().all(char::is_numeric);
        let base = if is_single { inside.to_owned() } else { format!("({inside})") };
        let is_latex = is_in_latex(text, marked.start);
        let typed = match (self, is_latex) {
            (Self::Fraction, false) => format!("({inside})/()"),
            (Self::Fraction, true) => format!("\\frac{{{inside}}}{{}}"),
            (Self::Root, false) => format!("sqrt({inside})"),
            (Self::Root, true) => format!("\\sqrt{{{inside}}}"),
            (Self::Power, false) => format!("{base}^()"),
            (Self::Power, true) => format!("{base}^{{}}"),
            (Self::Index, false) => format!("{base}_()"),
            (Self::Index, true) => format!("{base}_{{}}"),
        };
        text.replace_range(marked.clone(), &typed);
        let gap = typed.find(if is_latex { "{}" } else { "()" });
        marked.start + gap.map_or(typed.len(), |opening| opening + 1)
    }
}

fn is_in_latex(text: &str, at: usize) -> bool {
    split(text).into_iter().any(|span| {
        let start = span.source().as_ptr() as usize - text.as_ptr() as usize;
        matches!(span, Span::Latex(latex) if (start..=start + latex.len()).contains(&at))
            && !span.is_plain()
    })
}

#[cfg(test)]
mod tests {
    use super::Shape::{Fraction, Index, Power, Root};

    #[test]
    fn a_button_wraps_what_is_marked_and_leaves_the_cursor_in_the_next_gap() {
        for (shape, before, marked, after) in [
            (Fraction, "é ", 3..3, "é (|)/()"),
            (Fraction, "x+1", 0..3, "(x+1)/(|)"),
            (Root, "2 + x", 4..5, "2 + sqrt(x)|"),
            (Power, "x+1", 0..3, "(x+1)^(|)"),
            (Index, "a", 1..1, "a_(|)"),
            (Fraction, r"$\pi + 1$", 7..8, r"$\pi + \frac{1}{|}$"),
            (Power, "$2*x$", 4..4, "$2*x^(|)$"),
        ] {
            let mut text = before.to_owned();
            let cursor = shape.type_into(&mut text, marked);
            text.insert(cursor, '|');
            assert_eq!(text, after);
        }
    }
}
