//! Takes a list of names, typed, pasted or from the school's file, and shows it before it is saved.

use std::path::{Path, PathBuf};

use eframe::egui::{Id, ScrollArea, Ui};

use super::Change;
use super::preview::Preview;
use crate::host::Pending;
use crate::locale::{Language, tr};
use crate::office::Member;
use crate::records::{Class, ClassId, Student};
use crate::sheet::roster;
use crate::ui::Shared;
use crate::ui::teacher::place::{PlaceDialog, Placed};
use crate::ui::theme::{Tone, icon};
use crate::ui::widgets::{self, Button, Field, text};

const LIST_HEIGHT: f32 = 330.0;

#[derive(Default)]
pub(super) struct Enrolment {
    /// Missing for a class that is yet to be made.
    class: Option<ClassId>,
    class_name: String,
    present: Vec<Student>,
    typed: String,
    /// The name of the file that the preview shows, in place of what was typed.
    file: Option<String>,
    preview: Preview,
    reading: Option<Pending<(Preview, PathBuf)>>,
    /// Two teams are to be made of it at once.
    is_for_lesson: bool,
    place: Option<PlaceDialog>,
    problem: Option<String>,
}

pub(super) enum Reply {
    Save(Change),
    Cancel,
}

impl Enrolment {
    pub(super) fn of_new_class() -> Self {
        Self::default()
    }

    pub(super) fn for_first_lesson() -> Self {
        Self { is_for_lesson: true, ..Self::default() }
    }

    pub(super) fn of_class(class: &Class, members: &[Member]) -> Self {
        let present = members.iter().map(|member| member.student.clone()).collect();
        Self { class: Some(class.id), class_name: class.name.clone(), present, ..Self::default() }
    }

    pub(super) fn ask_for_file(&mut self, shared: &Shared) {
        let language = shared.language;
        let (title, advice) =
            (tr!(language, "classes-import"), tr!(language, "classes-import-which"));
        self.place = Some(PlaceDialog::droppable_file(shared, title, advice));
    }

    pub(super) fn read(&mut self, file: &Path, shared: &Shared) {
        let (file, present, language) = (file.to_owned(), self.present.clone(), shared.language);
        self.reading = Some(
            shared.host.ask(move |_| (Preview::new(roster::read(&file), &present, language), file)),
        );
    }

    fn take_reading(&mut self) {
        let Some((preview, file)) = self.reading.as_ref().and_then(Pending::take) else { return };
        (self.preview, self.reading) = (preview, None);
        self.file = Some(file.file_name().unwrap_or_default().to_string_lossy().into_owned());
        if self.class_name.trim().is_empty() && self.preview.wanted().next().is_some() {
            self.class_name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        }
    }

    /// Says why what was handed over could not be saved.
    pub(super) fn refuse(&mut self, problem: &str) {
        self.problem = Some(problem.to_owned());
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, shared: &Shared, can_leave: bool) -> Option<Reply> {
        let language = shared.language;
        self.take_reading();
        self.take_file(ui, shared);
        let title = match self.class {
            Some(_) => tr!(language, "classes-add-to", class = &self.class_name),
            None if can_leave => tr!(language, "classes-new"),
            None => tr!(language, "classes-first"),
        };
        widgets::section(ui, &title, |ui| {
            self.class_field(ui, language);
            ui.columns_const(|[source, preview]| {
                self.source(source, shared);
                preview.vertical(|ui| self.preview.ui(ui, LIST_HEIGHT + 46.0, language));
            });
            if let Some(problem) = &self.problem {
                widgets::banner(ui, Tone::Bad, problem);
            }
            widgets::actions(ui, |ui| {
                let save = ui.add(self.save_button(language)).clicked();
                if self.is_for_lesson && !self.is_ready() {
                    text::muted(ui, tr!(language, "welcome-needs"));
                }
                let cancel = Button::secondary(tr!(language, "ui-cancel"));
                let cancel = (can_leave && ui.add(cancel).clicked()).then_some(Reply::Cancel);
                save.then(|| Reply::Save(self.change())).or(cancel)
            })
        })
    }

    fn take_file(&mut self, ui: &Ui, shared: &Shared) {
        let dropped = ui.input(|input| input.raw.dropped_files.first().cloned());
        let placed = match &mut self.place {
            Some(dialog) => dialog.ui(ui, shared.language),
            None => dropped.map(|file| Placed::At(file.path().to_owned())),
        };
        if let Some(Placed::At(file)) = &placed {
            self.read(file, shared);
        }
        if placed.is_some() {
            self.place = None;
            ui.ctx().request_repaint();
        }
    }

    fn class_field(&mut self, ui: &mut Ui, language: Language) {
        if self.class.is_some() {
            return;
        }
        let field = Field::new(tr!(language, "classes-name"), &mut self.class_name).width(320.0);
        let field = ui.add(field.hint(tr!(language, "classes-name-example")));
        if field.changed() {
            self.problem = None;
        }
        if widgets::submitted(&field) && self.file.is_none() {
            ui.memory_mut(|memory| memory.request_focus(list_id()));
        } else if self.class_name.is_empty() && self.typed.is_empty() {
            widgets::focus_if_free(&field);
        }
    }

    fn source(&mut self, ui: &mut Ui, shared: &Shared) {
        let language = shared.language;
        if let Some(file) = &self.file {
            text::label(ui, tr!(language, "classes-from-file"));
            text::strong(ui, format!("{}  {file}", icon::FILE));
        } else {
            self.list_field(ui, language);
        }
        ui.horizontal_wrapped(|ui| {
            if ui
                .add(Button::secondary(tr!(language, "classes-import")).icon(icon::IMPORT))
                .clicked()
            {
                self.ask_for_file(shared);
            }
            let paste = Button::secondary(tr!(language, "classes-paste")).icon(icon::PASTE);
            if self.file.is_some() && ui.add(paste).clicked() {
                self.read_typed(language);
            }
        });
    }

    fn list_field(&mut self, ui: &mut Ui, language: Language) {
        let label = tr!(language, "classes-list");
        text::label(ui, &label);
        let area = ScrollArea::vertical().id_salt("list").min_scrolled_height(LIST_HEIGHT);
        let list = area.max_height(LIST_HEIGHT).show(ui, |ui| {
            let field = Field::new(label, &mut self.typed).unlabelled().rows(16).id(list_id());
            ui.add(field.hint(tr!(language, "classes-list-advice")))
        });
        if self.class.is_some() && self.typed.is_empty() {
            widgets::focus_if_free(&list.inner);
        }
        if list.inner.changed() {
            self.read_typed(language);
        }
    }

    fn read_typed(&mut self, language: Language) {
        self.file = None;
        self.preview = match self.typed.trim() {
            "" => Preview::default(),
            _ => Preview::new(roster::from_text(&self.typed), &self.present, language),
        };
    }

    fn save_button(&self, language: Language) -> Button {
        let count = self.preview.wanted().count();
        let button = match self.class {
            Some(_) if count == 0 && self.preview.reorders => {
                Button::primary(tr!(language, "classes-line-up"))
            }
            Some(_) => Button::primary(tr!(language, "classes-add-count", count = count)),
            None if self.is_for_lesson => Button::primary(tr!(language, "welcome-go-on")),
            None => Button::primary(tr!(language, "classes-create")),
        };
        button.icon(icon::CHECK).enabled(self.is_ready())
    }

    fn is_ready(&self) -> bool {
        let count = self.preview.wanted().count();
        match self.class {
            Some(_) => count > 0 || self.preview.reorders,
            None => !self.class_name.trim().is_empty() && (count >= 2 || !self.is_for_lesson),
        }
    }

    fn change(&self) -> Change {
        let (students, list) =
            (self.preview.wanted().cloned().collect(), self.preview.list.clone());
        match self.class {
            Some(class) => Change::FollowList { class, students, list },
            None => Change::NewClass { name: self.class_name.clone(), students, list },
        }
    }
}

fn list_id() -> Id {
    Id::unique("list of names")
}
