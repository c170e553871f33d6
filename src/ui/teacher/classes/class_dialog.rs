//! Renames, archives, merges or deletes a class.

use eframe::egui::Ui;

use super::Change;
use super::task::{MergeDialog, Outcome, Task, finish};
use crate::locale::{Language, tr};
use crate::office::Listing;
use crate::records::{Class, Status};
use crate::ui::theme::icon;
use crate::ui::widgets::{self, Button, Dialog, Field, text};

pub(super) struct ClassDialog {
    class: Class,
    name: String,
}

impl ClassDialog {
    pub(super) fn new(class: &Class) -> Self {
        Self { class: class.clone(), name: class.name.clone() }
    }

    pub(super) fn ui(&mut self, ui: &Ui, listing: &Listing, language: Language) -> Option<Outcome> {
        let shown = Dialog::new(&self.class.name).width(560.0).show(ui, |ui| {
            let field = ui.add(Field::new(tr!(language, "classes-name"), &mut self.name));
            let entered = widgets::submitted(&field);
            widgets::focus_if_free(&field);
            let renumber =
                Button::secondary(tr!(language, "classes-number-by-name")).icon(icon::LIST);
            let renumber =
                ui.add(renumber.small()).clicked().then_some(Change::NumberByName(self.class.id));
            text::small(ui, tr!(language, "classes-number-advice"));
            ui.separator();
            text::small(ui, tr!(language, "classes-archive-advice"));
            let other = ui.horizontal_wrapped(|ui| self.others(ui, listing, language)).inner;
            let rename = Change::RenameClass(self.class.id, self.name.clone());
            let save = Button::primary(tr!(language, "classes-save")).icon(icon::CHECK);
            other.or(renumber.map(Outcome::Apply)).or(finish(
                ui,
                save,
                Some(rename),
                entered,
                language,
            ))
        });
        shown.inner.or(shown.dismissed.then_some(Outcome::Close))
    }

    fn others(&self, ui: &mut Ui, listing: &Listing, language: Language) -> Option<Outcome> {
        let (button, status) = archive_button(self.class.status, language);
        let archive =
            ui.add(button).clicked().then_some(Change::ClassStatus(self.class.id, status));
        let can_merge = listing.classes.iter().any(|other| self.can_join(other));
        let merge = ui.add(merge_button(language).enabled(can_merge)).clicked();
        let erase = ui.add(delete_button(language)).clicked();
        let next = merge.then(|| self.merge(listing, language));
        let next = next.or_else(|| erase.then(|| self.erase(listing, language)));
        archive.map(Outcome::Apply).or(next.map(Task::next))
    }

    fn can_join(&self, other: &Class) -> bool {
        other.id != self.class.id && other.status == Status::Active
    }

    fn merge(&self, listing: &Listing, language: Language) -> Task {
        let (name, from) = (&self.class.name, self.class.id);
        let partners = listing.classes.iter().filter(|other| self.can_join(other));
        let joined =
            |into: &Class| (into.name.clone(), Change::MergeClasses { from, into: into.id });
        Task::Merge(MergeDialog {
            title: tr!(language, "classes-merge-title", name = name),
            consequence: tr!(language, "classes-merge-class", name = name),
            partners: partners.map(joined).collect(),
            chosen: None,
        })
    }

    fn erase(&self, listing: &Listing, language: Language) -> Task {
        let students = listing.members.len();
        let answers: u32 = listing.members.iter().map(|member| member.answers).sum();
        Task::Erase {
            question: tr!(language, "classes-delete-title", name = &self.class.name),
            consequence: tr!(
                language,
                "classes-delete-class",
                students = students,
                answers = answers
            ),
            change: Change::EraseClass(self.class.id),
        }
    }
}

/// With the status that it leads to.
pub(super) fn archive_button(status: Status, language: Language) -> (Button, Status) {
    let (text, next) = match status {
        Status::Active => (tr!(language, "classes-archive"), Status::Archived),
        Status::Archived => (tr!(language, "classes-unarchive"), Status::Active),
    };
    (Button::secondary(text).icon(icon::ARCHIVE).small(), next)
}

pub(super) fn merge_button(language: Language) -> Button {
    Button::secondary(tr!(language, "classes-merge")).icon(icon::MERGE).small()
}

pub(super) fn delete_button(language: Language) -> Button {
    Button::danger(tr!(language, "classes-delete")).icon(icon::DELETE).small()
}
