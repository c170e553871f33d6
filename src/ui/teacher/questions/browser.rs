//! One bank: its menu, the two fields for a new question, its list and the selected question.

use eframe::egui::{Key, Modifiers, Ui};

use super::dialogs::Asking;
use super::keeper::Unsaved;
use super::listing::{Clicked, Listing};
use super::preview::{Pad, Preview};
use super::quick::{Quick, Quickly};
use crate::bank::Bank;
use crate::locale::{Language, Worded, tr};
use crate::office::banks::Order;
use crate::ui::Shared;
use crate::ui::theme::{Tone, icon, space};
use crate::ui::widgets::{self, Button, text};

/// In less room, the whole page scrolls and the list has a fixed height.
const ROOM_FOR_PANES: [f32; 2] = [760.0, 520.0];
const FIXED_LIST_HEIGHT: f32 = 290.0;

#[derive(Default)]
pub(super) struct Browser {
    pub(super) quick: Quick,
    listing: Listing,
    preview: Preview,
}

pub(super) enum Wanted {
    Bank(String),
    Ask(Asking),
    Quick(Quickly),
    Edit(usize),
    Order(Order),
    Undo,
    Tick(bool),
}

/// What the browser shows.
#[derive(Clone, Copy)]
pub(super) struct Shelf<'a> {
    pub(super) bank: &'a Bank,
    pub(super) shared: &'a Shared,
    pub(super) can_undo: bool,
}

impl Browser {
    /// After the bank has changed.
    pub(super) fn refresh(&mut self, bank: &Bank, selected: Option<usize>, language: Language) {
        self.listing.refresh(bank, selected, language);
        self.show_selected(bank, language);
    }

    fn show_selected(&mut self, bank: &Bank, language: Language) {
        self.preview = Preview::default();
        if let Some(question) = self.listing.selected.and_then(|place| bank.questions.get(place)) {
            self.preview.show(Ok(question.clone()), language);
        }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, shelf: Shelf, typed: &mut Unsaved) -> Option<Wanted> {
        let room = ui.available_size();
        let has_panes = room.x >= ROOM_FOR_PANES[0] && room.y >= ROOM_FOR_PANES[1];
        let mut page = |ui: &mut Ui| {
            let menu = menu(ui, shelf);
            let quick = self.quick.ui(ui, typed, shelf.shared.language).map(Wanted::Quick);
            menu.or(quick).or(self.questions(ui, shelf, has_panes))
        };
        if has_panes { page(ui) } else { widgets::scroll(ui, "bank", page) }
    }

    fn questions(&mut self, ui: &mut Ui, shelf: Shelf, has_panes: bool) -> Option<Wanted> {
        let (bank, language) = (shelf.bank, shelf.shared.language);
        if bank.questions.is_empty() {
            let [heading, advice] =
                [tr!(language, "editor-empty"), tr!(language, "editor-empty-advice")];
            widgets::empty_state(ui, icon::IDEA, &heading, &advice, |_| ());
            return None;
        }
        let mut wanted = None;
        widgets::two_columns(ui, 0.52, [true, false], |ui, is_list| {
            let chosen = match is_list {
                true => self.list(ui, bank, language, has_panes),
                false => self.selected(ui, shelf, has_panes),
            };
            wanted = wanted.take().or(chosen);
        });
        wanted
    }

    fn list(
        &mut self,
        ui: &mut Ui,
        bank: &Bank,
        language: Language,
        has_panes: bool,
    ) -> Option<Wanted> {
        let filtered = self.listing.filters(ui, bank, language);
        let height = if has_panes { ui.available_height() } else { FIXED_LIST_HEIGHT };
        let clicked = self.listing.rows(ui, bank, language, height);
        if filtered || clicked.is_some() {
            self.show_selected(bank, language);
        }
        self.listing.selected.filter(|_| matches!(clicked, Some(Clicked::Open))).map(Wanted::Edit)
    }

    fn selected(&mut self, ui: &mut Ui, shelf: Shelf, has_panes: bool) -> Option<Wanted> {
        let language = shelf.shared.language;
        let place = self.listing.selected?;
        let wanted = ui.horizontal_wrapped(|ui| self.tools(ui, shelf, place)).inner;
        let mut content = |ui: &mut Ui| {
            for fault in self.preview.faults() {
                widgets::banner(ui, Tone::Warning, &fault.words(language));
            }
            self.preview.ui(ui, language, Pad::Hidden);
        };
        if has_panes {
            widgets::scroll(ui, "preview", content)
        } else {
            content(ui)
        }
        wanted
    }

    fn tools(&self, ui: &mut Ui, shelf: Shelf, place: usize) -> Option<Wanted> {
        let (language, listed) = (shelf.shared.language, &self.listing.shown);
        let row = listed.binary_search(&place).ok()?;
        let neighbours = [row.checked_sub(1), Some(row + 1)].map(|row| listed.get(row?).copied());
        let edit = ui.add(Button::primary(tr!(language, "editor-edit")).icon(icon::EDIT));
        let mut wanted = edit.clicked().then_some(Wanted::Edit(place));
        let mut tool = |icon, name: String, enabled| {
            let button = Button::secondary("").icon(icon).named(name).enabled(enabled);
            ui.add(button).clicked()
        };
        if tool(icon::COPY, tr!(language, "editor-duplicate"), true) {
            wanted = Some(Wanted::Order(Order::Duplicate(place)));
        }
        let arrows =
            [(icon::UP, tr!(language, "editor-up")), (icon::DOWN, tr!(language, "editor-down"))];
        for ((icon, name), neighbour) in arrows.into_iter().zip(neighbours) {
            if tool(icon, name, neighbour.is_some()) {
                wanted = neighbour.map(|to| Wanted::Order(Order::Reorder(place, to)));
            }
        }
        if tool(icon::DELETE, tr!(language, "editor-delete"), true) {
            wanted = Some(Wanted::Order(Order::Delete(vec![place])));
        }
        if ui.add(Button::secondary(tr!(language, "editor-send")).icon(icon::FORWARD)).clicked() {
            let asking = Asking::send(place, listed.clone(), shelf.bank, &shelf.shared.library);
            wanted = Some(Wanted::Ask(asking));
        }
        wanted
    }
}

fn menu(ui: &mut Ui, Shelf { bank, shared, can_undo }: Shelf) -> Option<Wanted> {
    let (language, library) = (shared.language, &shared.library);
    let (exists, title) = (library.bank(&bank.id).is_some(), bank.title.get(language));
    let mut wanted = None;
    ui.horizontal_wrapped(|ui| {
        let banks = (!exists).then_some(bank).into_iter().chain(library.banks());
        let named = |it: &Bank| format!("{} ({})", it.title.get(language), it.questions.len());
        let (mut id, options) = (bank.id.clone(), banks.map(|it| (it.id.clone(), named(it))));
        if widgets::dropdown(ui, &tr!(language, "editor-bank"), &mut id, options) {
            wanted = Some(Wanted::Bank(id));
        }
        let mut offer = |ui: &mut Ui, button: Button, asking| {
            if ui.add(button).clicked() {
                wanted = Some(Wanted::Ask(asking));
            }
        };
        let new = Button::secondary(tr!(language, "editor-new-bank")).icon(icon::ADD);
        offer(ui, new, Asking::NewBank(String::new()));
        let rename = Button::secondary("").icon(icon::EDIT).named(tr!(language, "editor-rename"));
        offer(ui, rename, Asking::Rename(title.to_owned()));
        if exists && !library.has_original(&bank.id) {
            let name = tr!(language, "editor-delete-bank");
            offer(ui, Button::secondary("").icon(icon::DELETE).named(name), Asking::DeleteBank);
        } else if exists && !library.is_built_in(&bank.id) {
            let restore = Button::secondary(tr!(language, "editor-restore")).icon(icon::REFRESH);
            offer(ui, restore, Asking::DeleteBank);
        }
        let undo = Button::secondary(tr!(language, "editor-undo")).icon(icon::UNDO);
        let has_keys =
            !ui.ctx().text_edit_focused() && ui.memory(|it| it.top_modal_layer().is_none());
        let keyed = has_keys && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Z));
        if ui.add(undo.enabled(can_undo)).clicked() || keyed {
            wanted = Some(Wanted::Undo);
        }
        ui.add_space(space::S);
        let mut ticked = shared.topics().has_bank(&bank.id);
        if exists && widgets::checkbox(ui, &mut ticked, &tr!(language, "editor-ticked")).changed() {
            wanted = Some(Wanted::Tick(ticked));
        }
        let (mut is_open, name) = (bank.practice, tr!(language, "editor-practice"));
        if exists
            && !library.is_built_in(&bank.id)
            && widgets::checkbox(ui, &mut is_open, &name)
                .on_hover_text(tr!(language, "editor-practice-advice"))
                .changed()
        {
            wanted = Some(Wanted::Order(Order::OpenToPractice(is_open)));
        }
    });
    if library.is_built_in(&bank.id) {
        text::small(ui, format!("{} {}", icon::INFO, tr!(language, "editor-built-in")));
    }
    wanted
}
