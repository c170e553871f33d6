//! The table of a tournament. It counts duels, and says nothing of anyone's maths.

use eframe::egui::{Align, Label, Layout, RichText, Ui, vec2};

use super::Shown;
use crate::locale::{Language, tr};
use crate::ui::theme::{Type, icon, palette, space};
use crate::ui::widgets;

const FIGURE_WIDTH: f32 = 62.0;

pub(super) fn champions(ui: &mut Ui, shown: &Shown, language: Language) {
    if !shown.champions.is_empty() {
        let names: Vec<_> = shown.champions.iter().map(|&student| shown.name(student)).collect();
        let words = tr!(language, "cup-champion", names = names.join(", "));
        ui.label(
            Type::Title.text(format!("{} {words}", icon::TROPHY)).color(palette(ui).accent_ink),
        );
    }
}

pub(super) fn ui(ui: &mut Ui, shown: &Shown, language: Language) {
    widgets::panel(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(space::XS, 2.0);
        let heads =
            [tr!(language, "cup-played"), tr!(language, "cup-wins"), tr!(language, "cup-points")];
        let muted = palette(ui).muted;
        let heads = heads.map(|head| Type::Label.text(head).color(muted));
        line(ui, Type::Heading.text(tr!(language, "cup-table")), heads);
        for row in &shown.table {
            let place =
                1 + shown.table.iter().filter(|other| other.points() > row.points()).count();
            let name = Type::Body.text(format!("{place}.  {}", shown.name(row.student)));
            let [played, won] =
                [row.played, row.won].map(|count| Type::Body.text(count.to_string()));
            line(ui, name, [played, won, Type::Strong.text(row.points().to_string())]);
        }
    });
}

fn line(ui: &mut Ui, name: RichText, figures: [RichText; 3]) {
    let size = vec2(ui.available_width(), 26.0);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        for figure in figures.into_iter().rev() {
            ui.add_sized([FIGURE_WIDTH, size.y], Label::new(figure).truncate());
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(name).truncate())
        });
    });
}
