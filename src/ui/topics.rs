//! Ticks the topics in play, whole or by single skills.

use std::collections::BTreeSet;

use eframe::egui::{Align, Layout, Ui};

use super::theme::{icon, space};
use super::widgets::{self, Button, Field, Tick, text};
use crate::bank::{Bank, Country, Library, SchoolYear, Selection};
use crate::locale::{Language, tr};
use crate::records::plain_letters;

#[derive(Clone, Default)]
struct State {
    search: String,
    range: Range,
    unfolded: Option<String>,
}

/// Which of the built-in topics are listed.
#[derive(Clone, Copy, Default, PartialEq)]
enum Range {
    #[default]
    OwnCountry,
    FinalExam,
    Year(SchoolYear),
    AllCountries,
}

impl Range {
    fn all(library: &Library, language: Language) -> Vec<(Self, String)> {
        let country = Country::of(language);
        let years: BTreeSet<_> = library.banks().flat_map(|bank| bank.years_in(country)).collect();
        let years = years.into_iter().map(|year| (Self::Year(*year), year.name(language)));
        [
            (Self::OwnCountry, tr!(language, "topics-all")),
            (Self::FinalExam, country.exam().name().to_owned()),
        ]
        .into_iter()
        .chain(years)
        .chain([(Self::AllCountries, tr!(language, "topics-all-countries"))])
        .collect()
    }

    fn holds(self, bank: &Bank, country: Country) -> bool {
        match self {
            Self::OwnCountry => bank.is_taught_in(country),
            Self::FinalExam => bank.exams.contains(&country.exam()),
            Self::Year(year) => bank.years_in(country).contains(&year),
            Self::AllCountries => true,
        }
    }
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
    let ranges = Range::all(library, language);
    ui.horizontal(|ui| {
        let width = ui.available_width() * 0.55;
        ui.add(Field::search(tr!(language, "topics-search"), &mut state.search).width(width));
        widgets::dropdown(ui, &tr!(language, "topics-range"), &mut state.range, ranges);
    });
    ui.horizontal(|ui| {
        let count = selection.questions(library).len();
        text::muted(ui, tr!(language, "topics-count", count = count));
        let none = Button::quiet(tr!(language, "topics-clear")).small().enabled(count > 0);
        if ui.add(none).clicked() {
            *selection = Selection::default();
        }
    });
    let wanted = plain_letters(state.search.trim());
    // What is ticked is never out of sight, and a search looks beyond the own country.
    let is_listed = |bank: &&Bank| match state.range {
        Range::OwnCountry if !wanted.is_empty() => true,
        range => selection.has_bank(&bank.id) || range.holds(bank, Country::of(language)),
    };
    let mut banks: Vec<&Bank> =
        library.banks().filter(is_listed).filter(|it| mentions(it, &wanted, language)).collect();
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
    let mut names = skills
        .chain([bank.title.get(language)])
        .chain(bank.codes.iter().map(|it| &**it))
        .chain(bank.exams.iter().map(|exam| exam.name()));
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
            let country = Country::of(language);
            let exam = bank.exams.iter().filter(|exam| **exam == country.exam());
            let about: Vec<String> = (bank.years_in(country).iter().map(|it| it.name(language)))
                .chain(exam.map(|exam| exam.name().to_owned()))
                .chain(bank.codes_in(country).map(str::to_owned))
                .collect();
            if !about.is_empty() {
                text::small(ui, about.join("  ·  "));
            }
        });
    }
}
