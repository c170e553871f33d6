//! The bank that imported questions go into.

use eframe::egui::Ui;

use crate::bank::import::{Entry, Import, Merged};
use crate::bank::{Bank, Library, SkillId};
use crate::locale::{Language, tr};
use crate::ui::theme::{icon, space};
use crate::ui::waiting::Attempt;
use crate::ui::widgets::{self, Button, Field, text};
use crate::ui::{Shared, filing};

pub(super) struct Destination {
    /// The id of a bank that exists, or nothing for a new one.
    bank: Option<String>,
    title: String,
    under: Option<SkillId>,
    for_next_lesson: bool,
    /// What importing would do, once it has been worked out.
    outcome: Option<Merged>,
}

pub(super) struct Receipt {
    pub(super) title: String,
    merged: Merged,
    for_next_lesson: bool,
}

impl Destination {
    /// The teacher's own bank, if the file is an export of it or was imported before.
    pub(super) fn new(import: &Import, shared: &Shared) -> Self {
        let Bank { id, title, .. } = &import.header;
        let is_own = shared.library.bank(id).is_some() && !shared.library.has_original(id);
        Self {
            bank: is_own.then(|| id.clone()),
            title: title.get(shared.language).to_owned(),
            under: None,
            for_next_lesson: true,
            outcome: None,
        }
    }

    pub(super) fn count_again(&mut self) {
        self.outcome = None;
    }

    /// Gives whether the teacher wants to import now.
    pub(super) fn ui<'a>(
        &mut self,
        ui: &mut Ui,
        import: &Import,
        ticked: impl FnOnce() -> Vec<&'a Entry>,
        shared: &Shared,
    ) -> bool {
        let language = shared.language;
        ui.add_space(space::XS);
        let name = tr!(language, "import-into");
        text::label(ui, &name);
        let banks = shared
            .library
            .banks()
            .map(|bank| (Some(bank.id.clone()), bank.title.get(language).to_owned()));
        if widgets::dropdown(
            ui,
            &name,
            &mut self.bank,
            [(None, tr!(language, "import-new-bank"))].into_iter().chain(banks),
        ) {
            self.count_again();
        }
        let mut entered = false;
        if self.bank.is_none() {
            entered = widgets::submitted(
                &ui.add(Field::new(tr!(language, "import-bank-name"), &mut self.title)),
            );
        }
        filing::picker(ui, &mut self.under, language);
        widgets::checkbox(ui, &mut self.for_next_lesson, &tr!(language, "import-for-lesson"));
        let merged = self
            .outcome
            .unwrap_or_else(|| self.merged(import, ticked(), &shared.library, language).1);
        self.outcome = Some(merged);
        for line in besides(merged, language) {
            text::muted(ui, line);
        }
        let count = merged.added + merged.replaced;
        let is_ready = count > 0 && (self.bank.is_some() || !self.title.trim().is_empty());
        ui.add_space(space::XS);
        let go = Button::primary(tr!(language, "import-go", count = count)).icon(icon::IMPORT);
        ui.add(go.wide().enabled(is_ready)).clicked() || (entered && is_ready)
    }

    pub(super) fn keep(
        &self,
        import: &Import,
        ticked: Vec<&Entry>,
        shared: &mut Shared,
    ) -> Attempt<Receipt> {
        let language = shared.language;
        let (bank, merged) = self.merged(import, ticked, &shared.library, language);
        let title = bank.title.get(language).to_owned();
        if self.for_next_lesson {
            shared.change_plan(|plan| plan.topics.set_bank(&bank, true));
        }
        let receipt = Receipt { title, merged, for_next_lesson: self.for_next_lesson };
        shared.edit_banks(|library, folder| library.save(folder, bank).map(|()| receipt))
    }

    fn merged(
        &self,
        import: &Import,
        ticked: Vec<&Entry>,
        library: &Library,
        language: Language,
    ) -> (Bank, Merged) {
        let existing = self.bank.as_deref().and_then(|id| library.bank(id)).cloned();
        let mut bank =
            existing.unwrap_or_else(|| import.new_bank(self.title.trim(), library, language));
        let merged = import.merge(ticked.into_iter(), &mut bank, language);
        if let Some(under) = &self.under {
            bank.file_from(bank.questions.len() - merged.added, under, language);
        }
        (bank, merged)
    }
}

impl Receipt {
    pub(super) fn details(&self, language: Language) -> String {
        let mut lines = vec![tr!(language, "import-added", count = self.merged.added)];
        lines.extend(besides(self.merged, language));
        lines.extend(self.for_next_lesson.then(|| tr!(language, "import-ticked")));
        lines.join("\n")
    }
}

/// What becomes of the questions that are not simply added.
fn besides(
    Merged { replaced, already_there, .. }: Merged,
    language: Language,
) -> impl Iterator<Item = String> {
    let replaced = (replaced > 0).then(|| tr!(language, "import-replaced", count = replaced));
    replaced.into_iter().chain(
        (already_there > 0).then(|| tr!(language, "import-already-there", count = already_there)),
    )
}
