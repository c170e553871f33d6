//! Chooses whose answer cards are printed, and how large.

use eframe::egui::Ui;

use super::Classes;
use crate::locale::{Language, tr};
use crate::office::{AnswerCardOrder, CardSet};
use crate::print::CardSize;
use crate::scan::Marker;
use crate::ui::Shared;
use crate::ui::theme::Tone;
use crate::ui::widgets::{self, text};

pub(super) fn form(
    ui: &mut Ui,
    order: &mut AnswerCardOrder,
    classes: &mut Classes,
    shared: &mut Shared,
) {
    let language = shared.language;
    let mut is_named = matches!(order.set, CardSet::Named { .. });
    let sets = [
        (true, tr!(language, "answer-cards-named")),
        (false, tr!(language, "answer-cards-numbered")),
    ];
    text::label(ui, tr!(language, "paper-cards"));
    if widgets::segmented(ui, &mut is_named, sets) {
        order.set = if is_named { CardSet::default() } else { CardSet::NUMBERED };
    }
    let (which, all) = (tr!(language, "answer-cards-which"), tr!(language, "answer-cards-all"));
    match &mut order.set {
        CardSet::Named { only } => {
            classes.picker(ui, shared);
            let students =
                classes.chosen.into_iter().flat_map(|class| shared.register.students(class));
            let names: Vec<_> = students.map(|student| student.label.clone()).collect();
            only.take_if(|name| !names.contains(name));
            let each = names.iter().map(|name| (Some(name.clone()), name.clone()));
            text::label(ui, &which);
            widgets::dropdown(ui, &which, only, [(None, all)].into_iter().chain(each));
            if names.len() > Marker::COUNT {
                let warning = tr!(language, "answer-cards-too-many", most = Marker::COUNT);
                widgets::banner(ui, Tone::Warning, &warning);
            }
        }
        CardSet::Numbered { count, only } => {
            let name = tr!(language, "answer-cards-count");
            text::label(ui, &name);
            widgets::stepper(ui, &name, count, 4..=Marker::COUNT as u32, 4, |count| {
                count.to_string()
            });
            let each = Marker::all().map(|marker| {
                (Some(marker), tr!(language, "answer-cards-number", number = marker.number()))
            });
            text::label(ui, &which);
            widgets::dropdown(ui, &which, only, [(None, all)].into_iter().chain(each));
        }
    }
}

pub(super) fn size(ui: &mut Ui, size: &mut CardSize, language: Language) {
    text::label(ui, tr!(language, "answer-cards-size"));
    let sizes = [
        (CardSize::Whole, tr!(language, "answer-cards-whole")),
        (CardSize::Half, tr!(language, "answer-cards-half")),
    ];
    widgets::segmented(ui, size, sizes);
    let (good, poor) = size.range_metres();
    text::muted(ui, tr!(language, "answer-cards-range", good = good, poor = poor));
}
