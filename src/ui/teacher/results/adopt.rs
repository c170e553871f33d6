//! Puts a student's question into one of the teacher's banks.

use eframe::egui::Ui;

use crate::bank::{Bank, Library, Posed, Question, fresh_id};
use crate::locale::tr;
use crate::ui::Shared;
use crate::ui::question::{self, Scale};
use crate::ui::theme::{Tone, icon};
use crate::ui::widgets::{self, Button, Dialog, Field, text};

pub(super) struct AdoptDialog {
    posed: Posed,
    /// The id of one of the teacher's banks. Missing for a new one.
    bank: Option<String>,
    /// Of the new bank.
    title: String,
}

fn own_banks(library: &Library) -> impl Iterator<Item = &Bank> {
    library.banks().filter(|bank| !library.is_built_in(&bank.id))
}

/// The teacher's bank that holds this question already.
pub(super) fn home_of<'a>(library: &'a Library, posed: &Posed) -> Option<&'a Bank> {
    let adopted = Question::from_posed("", posed);
    let is_same = |own: &Question| own.prompt == adopted.prompt && own.answer == adopted.answer;
    own_banks(library).find(|bank| bank.questions.iter().any(is_same))
}

impl AdoptDialog {
    /// It proposes the teacher's bank on the same topic, or else a new one.
    pub(super) fn new(posed: Posed, shared: &Shared) -> Self {
        let (library, language, topic) = (&shared.library, shared.language, &posed.origin.topic);
        let mut title = tr!(language, "results-adopt-title");
        if !topic.is_empty() {
            title = format!("{title}: {}", library.topic_name(topic, language));
        }
        let fits = |bank: &&Bank| bank.topic() == topic || bank.title.get(language) == title;
        let bank = own_banks(library).find(fits).map(|bank| bank.id.clone());
        Self { posed, bank, title }
    }

    /// False once it is closed.
    pub(super) fn ui(&mut self, ui: &Ui, shared: &mut Shared) -> bool {
        let dialog = Dialog::new(tr!(shared.language, "results-adopt")).width(560.0);
        let shown = dialog.show(ui, |ui| self.form(ui, shared));
        let (adopt, cancel) = shown.inner;
        !(cancel || shown.dismissed || (adopt && self.adopt(shared)))
    }

    /// Whether to adopt, and whether to cancel.
    fn form(&mut self, ui: &mut Ui, shared: &Shared) -> (bool, bool) {
        let language = shared.language;
        widgets::panel(ui, |ui| {
            question::prompt(ui, &self.posed, Scale::Desk, 160.0);
            question::solution(ui, &self.posed, Scale::Desk);
        });
        text::muted(ui, tr!(language, "results-adopt-advice"));
        let named = |bank: &Bank| (Some(bank.id.clone()), bank.title.get(language).to_owned());
        let banks = own_banks(&shared.library).map(named);
        let name = tr!(language, "results-adopt-into");
        text::label(ui, &name);
        let options = banks.chain([(None, tr!(language, "results-adopt-new"))]);
        widgets::dropdown(ui, &name, &mut self.bank, options);
        if self.bank.is_none() {
            ui.add(Field::new(tr!(language, "results-adopt-name"), &mut self.title));
        }
        widgets::actions(ui, |ui| {
            let is_ready = self.bank.is_some() || !self.title.trim().is_empty();
            let adopt = Button::primary(tr!(language, "results-adopt-now")).icon(icon::CHECK);
            let adopt = ui.add(adopt.enabled(is_ready));
            widgets::focus_if_free(&adopt);
            (adopt.clicked(), ui.add(Button::secondary(tr!(language, "ui-cancel"))).clicked())
        })
    }

    fn adopt(&self, shared: &mut Shared) -> bool {
        let bank = self.enlarged_bank(&shared.library);
        let done =
            tr!(shared.language, "results-adopted-in", bank = bank.title.get(shared.language));
        let saved = shared.library.save(&shared.folder, bank);
        shared.report(saved).map(|()| shared.toast(Tone::Good, done)).is_some()
    }

    fn enlarged_bank(&self, library: &Library) -> Bank {
        let new = || {
            let title = self.title.trim();
            let bank = Bank::new(library.fresh_bank_id(title), title);
            Bank { topic: self.posed.origin.topic.clone(), ..bank }
        };
        let mut bank =
            self.bank.as_ref().and_then(|id| library.bank(id)).cloned().unwrap_or_else(new);
        let id = fresh_id("adopted", |id| bank.question(id).is_some());
        bank.questions.push(Question::from_posed(id, &self.posed));
        bank
    }
}
