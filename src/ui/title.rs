//! The first screen: the name, and the ways in.

use eframe::egui::{Sense, Ui, Vec2};

use super::teacher::Tab;
use super::theme::{Tone, Type, icon, palette, space};
use super::widgets::{self, Button};
use super::{Route, Shared, emblem, settings};
use crate::locale::{Language, Worded, tr};

struct Entry {
    icon: &'static str,
    text: String,
    route: Route,
}

/// The first is the main one.
fn entries(language: Language) -> Vec<Entry> {
    let entry = |icon, text, route| Entry { icon, text, route };
    vec![
        entry(icon::LEARN, tr!(language, "title-learn"), Route::Learn),
        entry(icon::CARDS, tr!(language, "title-decks"), Route::Decks),
        entry(icon::TEACHER, tr!(language, "title-teacher"), Route::Teacher(Tab::default())),
        entry(icon::SETTINGS, tr!(language, "settings-title"), Route::Settings),
    ]
}

pub(super) fn ui(ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
    widgets::scroll(ui, "title", |ui| {
        widgets::column(ui, 460.0, |ui| {
            ui.add_space(space::XL);
            name(ui, shared.language);
            let route = menu(ui, shared.language);
            settings::language_switch(ui, shared);
            warnings(ui, shared).or(route)
        })
    })
}

fn name(ui: &mut Ui, language: Language) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(96.0), Sense::hover());
    emblem::paint(ui.painter(), rect.center(), 46.0);
    ui.label(Type::Display.text("Math Duel"));
    ui.label(Type::Lead.text(tr!(language, "title-motto")).color(palette(ui).muted));
    ui.add_space(space::M);
}

fn menu(ui: &mut Ui, language: Language) -> Option<Route> {
    let mut chosen = None;
    for (index, Entry { icon, text, route }) in entries(language).into_iter().enumerate() {
        let button =
            if index == 0 { Button::primary(text).large() } else { Button::secondary(text) };
        if ui.add(button.icon(icon).wide()).clicked() {
            chosen = Some(route);
        }
    }
    chosen
}

fn warnings(ui: &mut Ui, shared: &Shared) -> Option<Route> {
    let language = shared.language;
    if let Some(problem) = shared.records.refusal() {
        let message = tr!(language, "title-read-only", cause = problem.words(language));
        widgets::banner(ui, Tone::Warning, &message);
    }
    let count = shared.problems().len();
    let button = || Button::danger(tr!(language, "title-problems", count = count));
    (count > 0 && ui.add(button().icon(icon::WARNING).wide()).clicked())
        .then_some(Route::Teacher(Tab::Problems))
}
