//! Puts a student's question into one of the teacher's banks.

use eframe::egui::Ui;

use crate::bank::{Bank, Library, Posed, Question};
use crate::locale::tr;
use crate::office::banks;
use crate::ui::Shared;
use crate::ui::question::{self, Scale};
use crate::ui::theme::{Tone, icon};
use crate::ui::waiting::Attempt;
use crate::ui::widgets::{self, Button, Dialog, Field, text};

pub(super) struct AdoptDialog {
    posed: Posed,
    /// The id of one of the teacher's banks. Missing for a new one.
    bank: Option<String>,
    /// Of the new bank.
    title: String,
    /// Gives the title of the bank.
    saving: Attempt<String>,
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
        Self { posed, bank, title, saving: Attempt::default() }
    }

    /// False once it is closed.
    pub(super) fn ui(&mut self, ui: &Ui, shared: &mut Shared) -> bool {
        if let Some(bank) = self.saving.success(shared) {
            shared.toast(Tone::Good, tr!(shared.language, "results-adopted-in", bank = bank));
            return false;
        }
        let dialog = Dialog::new(tr!(shared.language, "results-adopt")).width(560.0);
        let shown = dialog.show(ui, |ui| self.form(ui, shared));
        let (adopt, cancel) = shown.inner;
        if adopt && !self.saving.is_running() {
            self.adopt(shared);
        }
        !(cancel || shown.dismissed)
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

    fn adopt(&mut self, shared: &mut Shared) {
        let (id, title, posed) = (self.bank.clone(), self.title.clone(), self.posed.clone());
        let language = shared.language;
        self.saving = shared.edit_banks(move |library, folder| {
            let bank = banks::adopting(library, id.as_deref(), title.trim(), &posed);
            let title = bank.title.get(language).to_owned();
            library.save(folder, bank).map(|()| title)
        });
    }
}
