//! Ticks the topics in play, whole or by single skills.

use eframe::egui::{Align, Layout, Ui};

use super::theme::{icon, space};
use super::widgets::{self, Button, Field, Tick, text};
use crate::bank::{Bank, Library, Selection};
use crate::locale::{Language, tr};
use crate::records::plain_letters;

#[derive(Clone, Default)]
struct State {
    search: String,
    unfolded: Option<String>,
}

/// Says whether the selection changed. It is as tall as its list, so put it in a scroll area.
pub(crate) fn picker(
    ui: &mut Ui,
    library: &Library,
    selection: &mut Selection,
    language: Language,
) -> bool {
    let (id, before) = (ui.scope_id().with("topics"), selection.clone());
    let mut state: State = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    ui.add(Field::search(tr!(language, "topics-search"), &mut state.search));
    ui.horizontal(|ui| {
        let count = selection.questions(library).len();
        text::muted(ui, tr!(language, "topics-count", count = count));
        let none = Button::quiet(tr!(language, "topics-clear")).small().enabled(count > 0);
        if ui.add(none).clicked() {
            *selection = Selection::default();
        }
    });
    let wanted = plain_letters(state.search.trim());
    let mut banks: Vec<&Bank> =
        library.banks().filter(|it| mentions(it, &wanted, language)).collect();
    // The teacher's own come first.
    banks.sort_by_key(|bank| library.is_built_in(&bank.id));
    if banks.is_empty() {
        text::muted(ui, tr!(language, "topics-not-found"));
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for bank in banks {
            ui.push_id(&bank.id, |ui| row(ui, bank, selection, &mut state.unfolded, language));
        }
    });
    ui.data_mut(|data| data.insert_temp(id, state));
    *selection != before
}

/// The ticked banks by name.
pub(crate) fn summary(library: &Library, selection: &Selection, language: Language) -> String {
    let mut titles: Vec<&str> =
        selection.questions(library).iter().map(|(bank, _)| bank.title.get(language)).collect();
    titles.dedup();
    match titles.len() {
        0 => tr!(language, "topics-none"),
        1..=3 => titles.join(", "),
        count => tr!(language, "topics-and-more", first = titles[..2].join(", "), more = count - 2),
    }
}

fn mentions(bank: &Bank, wanted: &str, language: Language) -> bool {
    let skills = bank.skills.iter().map(|skill| skill.name.get(language));
    let mut names =
        skills.chain([bank.title.get(language)]).chain(bank.codes.iter().map(|it| &**it));
    wanted.is_empty() || names.any(|name| plain_letters(name).contains(wanted))
}

fn row(
    ui: &mut Ui,
    bank: &Bank,
    selection: &mut Selection,
    unfolded: &mut Option<String>,
    language: Language,
) {
    let (title, is_unfolded) = (bank.title.get(language), unfolded.as_ref() == Some(&bank.id));
    let ticked = bank.questions.iter().filter(|it| selection.has(&bank.id, &it.skill)).count();
    let tick = match ticked {
        0 => Tick::None,
        all if all == bank.questions.len() => Tick::All,
        _ => Tick::Some,
    };
    ui.horizontal(|ui| {
        let room = ui.available_width() - 2.0 * space::XL;
        ui.allocate_ui([room, ui.available_height()].into(), |ui| {
            if widgets::tick_box(ui, tick, title).clicked() {
                selection.set_bank(bank, tick != Tick::All);
            }
        });
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let sign = if is_unfolded { icon::EXPANDED } else { icon::COLLAPSED };
            let unfold = Button::symbol(sign, tr!(language, "topics-skills-of", topic = title));
            if ui.add(unfold.small().enabled(!bank.skills.is_empty())).clicked() {
                *unfolded = (!is_unfolded).then(|| bank.id.clone());
            }
            text::small(ui, bank.questions.len().to_string());
        });
    });
    if is_unfolded {
        ui.indent("skills", |ui| {
            for skill in &bank.skills {
                let mut on = selection.has(&bank.id, &skill.id);
                if widgets::checkbox(ui, &mut on, skill.name.get(language)).changed() {
                    selection.set_skill(bank, &skill.id, on);
                }
            }
            if !bank.codes.is_empty() {
                text::small(ui, bank.codes.join("  ·  "));
            }
        });
    }
}
