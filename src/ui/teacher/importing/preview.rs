//! What will come in, typeset, and what will not, and why.

use eframe::egui::{Align, Frame, Layout, Margin, Panel, Ui};

use super::card;
use super::destination::{Destination, Receipt};
use crate::bank::import::{Entry, Import};
use crate::locale::{Language, Worded, tr};
use crate::ui::Shared;
use crate::ui::theme::{Tone, icon, space};
use crate::ui::waiting::Attempt;
use crate::ui::widgets::{self, Button, text};

const PER_PAGE: usize = 20;
const SIDE_WIDTH: f32 = 330.0;
/// Below this width the destination stands above the questions.
const ROOM_FOR_SIDE: f32 = 720.0;

pub(super) struct Preview {
    import: Import,
    source: String,
    /// For each entry, whether it is to come in.
    ticked: Vec<bool>,
    /// The positions of the entries that have notes.
    changed: Vec<usize>,
    list: List,
    page: usize,
    destination: Destination,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
enum List {
    Ready,
    Changed,
    Skipped,
}

pub(super) enum Decision {
    Import,
    Back,
}

impl Preview {
    pub(super) fn new(import: Import, source: String, shared: &Shared) -> Self {
        let entries = &import.entries;
        // One that lacks its picture, or has a doubtful key, could cost a student an attack, so the teacher must want it.
        let ticked =
            entries.iter().map(|entry| !entry.notes.iter().any(|note| note.is_grave())).collect();
        let changed = (0..entries.len()).filter(|at| !entries[*at].notes.is_empty()).collect();
        let list = if entries.is_empty() { List::Skipped } else { List::Ready };
        let destination = Destination::new(&import, shared);
        Self { import, source, ticked, changed, list, page: 0, destination }
    }

    /// Saves the ticked questions.
    pub(super) fn keep(&self, shared: &mut Shared) -> Attempt<Receipt> {
        self.destination.keep(&self.import, ticked(&self.import, &self.ticked), shared)
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, shared: &Shared) -> Option<Decision> {
        if ui.available_width() < ROOM_FOR_SIDE {
            return widgets::scroll(ui, "preview", |ui| {
                let decision = self.side(ui, shared);
                self.tabs(ui, shared.language);
                self.cards(ui, shared.language);
                decision
            });
        }
        let frame = Frame::new().inner_margin(Margin { left: space::M as i8, ..Margin::ZERO });
        let side = Panel::right("destination").resizable(false).show_separator_line(false);
        let side = side.exact_size(SIDE_WIDTH).frame(frame);
        let decision =
            side.show(ui, |ui| widgets::scroll(ui, "side", |ui| self.side(ui, shared))).inner;
        self.tabs(ui, shared.language);
        // Each page starts at its top.
        ui.push_id((self.list, self.page), |ui| {
            widgets::scroll(ui, "cards", |ui| self.cards(ui, shared.language))
        });
        decision
    }

    fn side(&mut self, ui: &mut Ui, shared: &Shared) -> Option<Decision> {
        let language = shared.language;
        let decision = widgets::panel(ui, |ui| {
            text::strong(ui, format!("{} {}", icon::FILE, self.source));
            widgets::badge(ui, Tone::Info, &self.import.format.words(language));
            let mut go = false;
            if !self.import.entries.is_empty() {
                go = self.destination.ui(
                    ui,
                    &self.import,
                    || ticked(&self.import, &self.ticked),
                    shared,
                );
            }
            let back = ui.add(Button::secondary(tr!(language, "ui-back")).icon(icon::BACK).wide());
            go.then_some(Decision::Import).or(back.clicked().then_some(Decision::Back))
        });
        for remark in &self.import.remarks {
            text::small(ui, format!("{} {}", icon::INFO, remark.words(language)));
        }
        decision
    }

    fn tabs(&mut self, ui: &mut Ui, language: Language) {
        let lists = [
            (List::Ready, tr!(language, "import-list-ready", count = self.count(List::Ready))),
            (
                List::Changed,
                tr!(language, "import-list-changed", count = self.count(List::Changed)),
            ),
            (
                List::Skipped,
                tr!(language, "import-list-skipped", count = self.count(List::Skipped)),
            ),
        ];
        let lists: Vec<_> = lists.into_iter().filter(|(list, _)| self.count(*list) > 0).collect();
        if ui.scope(|ui| widgets::tabs(ui, &mut self.list, lists)).inner {
            self.page = 0;
        }
        ui.add_space(space::XS);
    }

    fn count(&self, list: List) -> usize {
        match list {
            List::Ready => self.import.entries.len(),
            List::Changed => self.changed.len(),
            List::Skipped => self.import.skipped.len(),
        }
    }

    fn cards(&mut self, ui: &mut Ui, language: Language) {
        let (count, skipped) = (self.count(self.list), self.count(List::Skipped));
        if self.list == List::Ready && self.page == 0 && skipped > 0 {
            widgets::banner(
                ui,
                Tone::Warning,
                &tr!(language, "import-some-skipped", count = skipped),
            );
        }
        let shown = self.page * PER_PAGE..count.min((self.page + 1) * PER_PAGE);
        for at in shown.clone() {
            if self.list == List::Skipped {
                card::skipped(ui, &self.import.skipped[at], language);
                continue;
            }
            let at = if self.list == List::Changed { self.changed[at] } else { at };
            if card::entry(
                ui,
                &self.import,
                &self.import.entries[at],
                &mut self.ticked[at],
                language,
            ) {
                self.destination.count_again();
            }
        }
        if count > PER_PAGE {
            ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
                let earlier = ui.add(
                    Button::secondary(tr!(language, "import-earlier"))
                        .icon(icon::BACK)
                        .enabled(self.page > 0),
                );
                let later = ui.add(
                    Button::secondary(tr!(language, "import-later"))
                        .icon(icon::FORWARD)
                        .enabled(shown.end < count),
                );
                self.page =
                    self.page + usize::from(later.clicked()) - usize::from(earlier.clicked());
            });
            text::small(
                ui,
                tr!(
                    language,
                    "import-range",
                    first = shown.start + 1,
                    last = shown.end,
                    count = count
                ),
            );
        }
    }
}

fn ticked<'a>(import: &'a Import, ticks: &[bool]) -> Vec<&'a Entry> {
    import
        .entries
        .iter()
        .zip(ticks)
        .filter(|(_, is_ticked)| **is_ticked)
        .map(|(entry, _)| entry)
        .collect()
}
