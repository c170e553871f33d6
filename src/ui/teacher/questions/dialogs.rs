//! The dialogs of the bank editor.

use eframe::egui::Ui;

use crate::bank::{Bank, Library};
use crate::locale::{Language, tr};
use crate::office::banks::Order;
use crate::ui::theme::icon;
use crate::ui::widgets::{self, Button, Confirmation, Dialog, Field};

pub(super) enum Asking {
    NewBank(String),
    Rename(String),
    DeleteBank,
    Send(Sending),
}

pub(super) struct Sending {
    selected: usize,
    /// All that the list shows.
    listed: Vec<usize>,
    takes_all: bool,
    /// A bank's id, or empty for a new bank.
    to: String,
    new_title: String,
}

pub(super) enum Decided {
    Cancelled,
    NewBank(String),
    Order(Order),
}

impl Asking {
    pub(super) fn send(
        selected: usize,
        listed: Vec<usize>,
        bank: &Bank,
        library: &Library,
    ) -> Self {
        let own = library.banks().find(|it| it.id != bank.id && !library.has_original(&it.id));
        let to = own.map(|bank| bank.id.clone()).unwrap_or_default();
        Self::Send(Sending { selected, listed, takes_all: false, to, new_title: String::new() })
    }

    pub(super) fn ui(
        &mut self,
        ui: &Ui,
        bank: &Bank,
        library: &Library,
        language: Language,
    ) -> Option<Decided> {
        let shown = match self {
            Self::NewBank(title) => Dialog::new(tr!(language, "editor-new-bank")).show(ui, |ui| {
                ask_title(ui, title, tr!(language, "editor-create"), language, Decided::NewBank)
            }),
            Self::Rename(title) => Dialog::new(tr!(language, "editor-rename")).show(ui, |ui| {
                let renamed = |title| Decided::Order(Order::Rename(title));
                ask_title(ui, title, tr!(language, "editor-save"), language, renamed)
            }),
            Self::Send(sending) => Dialog::new(tr!(language, "editor-send"))
                .show(ui, |ui| sending.ui(ui, bank, library, language)),
            Self::DeleteBank => return confirm_deletion(ui, bank, library, language),
        };
        shown.inner.or(shown.dismissed.then_some(Decided::Cancelled))
    }
}

fn title_field(title: &mut String, language: Language) -> Field<'_> {
    Field::new(tr!(language, "editor-bank-title"), title)
        .hint(tr!(language, "editor-bank-title-hint"))
}

fn ask_title(
    ui: &mut Ui,
    title: &mut String,
    action: String,
    language: Language,
    decided: impl FnOnce(String) -> Decided,
) -> Option<Decided> {
    let field = ui.add(title_field(title, language));
    let entered = widgets::submitted(&field);
    widgets::focus_if_free(&field);
    let title = Some(title.trim().to_owned()).filter(|title| !title.is_empty());
    widgets::actions(ui, |ui| {
        let go = ui.add(Button::primary(action).enabled(title.is_some())).clicked() || entered;
        let cancelled = ui.add(Button::secondary(tr!(language, "ui-cancel"))).clicked();
        title.filter(|_| go).map(decided).or(cancelled.then_some(Decided::Cancelled))
    })
}

fn confirm_deletion(
    ui: &Ui,
    bank: &Bank,
    library: &Library,
    language: Language,
) -> Option<Decided> {
    let title = bank.title.get(language);
    let [question, consequence, action] = if library.has_original(&bank.id) {
        [
            tr!(language, "editor-restore-ask", title = title),
            tr!(language, "editor-restore-means"),
            tr!(language, "editor-restore"),
        ]
    } else {
        [
            tr!(language, "editor-delete-bank-ask", title = title),
            tr!(language, "editor-delete-bank-means"),
            tr!(language, "editor-delete-bank"),
        ]
    };
    Some(match widgets::confirm(ui, language, &question, &consequence, Button::danger(action))? {
        Confirmation::Confirmed => Decided::Order(Order::DeleteBank),
        Confirmation::Cancelled => Decided::Cancelled,
    })
}

impl Sending {
    fn ui(
        &mut self,
        ui: &mut Ui,
        bank: &Bank,
        library: &Library,
        language: Language,
    ) -> Option<Decided> {
        if self.listed.len() > 1 {
            let all = tr!(language, "editor-send-all", count = self.listed.len());
            let options = [(false, tr!(language, "editor-send-one")), (true, all)];
            widgets::segmented(ui, &mut self.takes_all, options);
        }
        let others = library.banks().filter(|other| other.id != bank.id);
        let others = others.map(|bank| (bank.id.clone(), bank.title.get(language).to_owned()));
        let options = [(String::new(), tr!(language, "editor-send-new"))].into_iter().chain(others);
        widgets::labelled(ui, &tr!(language, "editor-send-to"), |ui, name| {
            widgets::dropdown(ui, name, &mut self.to, options)
        });
        if self.to.is_empty() {
            widgets::focus_if_free(&ui.add(title_field(&mut self.new_title, language)));
        }
        let title = self.new_title.trim();
        let is_ready = !self.to.is_empty() || !title.is_empty();
        widgets::actions(ui, |ui| {
            let moving = Button::primary(tr!(language, "editor-move")).icon(icon::FORWARD);
            let copying = Button::secondary(tr!(language, "editor-copy")).icon(icon::COPY);
            let [moves, keeps] = [moving, copying].map(|it| ui.add(it.enabled(is_ready)).clicked());
            if ui.add(Button::secondary(tr!(language, "ui-cancel"))).clicked() {
                return Some(Decided::Cancelled);
            }
            (moves || keeps).then(|| {
                let new = || Bank::new(library.fresh_bank_id(title), title);
                let to = Box::new(library.bank(&self.to).cloned().unwrap_or_else(new));
                let places = if self.takes_all { self.listed.clone() } else { vec![self.selected] };
                Decided::Order(Order::Send { places, to, keeps })
            })
        })
    }
}
