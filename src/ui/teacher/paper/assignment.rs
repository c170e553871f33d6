//! What homework and recovery sheets ask beside the class and the topics.

use eframe::egui::Ui;

use super::printing::count;
use crate::locale::{Language, Worded, tr};
use crate::office::{Assignment, MOST_ASSIGNED, Product};
use crate::ui::theme::icon;
use crate::ui::widgets::{self, Button, Field};

const LONGEST_TITLE: usize = 120;

/// Says whether the teacher wants to pick the questions.
pub(super) fn form(
    ui: &mut Ui,
    order: &mut Assignment,
    product: Product,
    language: Language,
) -> bool {
    let title = Field::new(tr!(language, "paper-title"), &mut order.title);
    if ui.add(title.hint(product.words(language))).changed() {
        order.title = order.title.chars().take(LONGEST_TITLE).collect();
    }
    if product == Product::Recovery || order.picked.is_empty() {
        count(ui, tr!(language, "paper-questions"), &mut order.count, 1, MOST_ASSIGNED);
    }
    if product == Product::Recovery {
        return false;
    }
    let pick = Button::secondary(tr!(language, "paper-pick", count = order.picked.len()));
    let pick = ui.add(pick.icon(icon::LIST)).clicked();
    ui.vertical(|ui| widgets::toggle(ui, &mut order.is_personal, &tr!(language, "paper-personal")));
    pick
}
