//! Classes and their students.

mod change;
mod class_dialog;
mod enrolment;
mod listing;
mod preview;
mod roll;
mod student_dialog;
mod task;

use eframe::egui::Ui;

use super::{Page, Tab, results};
use crate::locale::{Language, Worded, tr};
use crate::records::{ClassId, Status};
use crate::ui::Shared;
use crate::ui::theme::{Tone, icon};
use crate::ui::widgets::{self, Button};
use change::Change;
use enrolment::{Enrolment, Reply};
use listing::Listing;
use roll::Roll;
use task::{Outcome, Task};

pub(super) struct ClassesPage {
    listing: Listing,
    show_archived: bool,
    roll: Roll,
    /// Takes the place of the class while a list of names is entered.
    enrolment: Option<Enrolment>,
    task: Option<Task>,
}

/// What the teacher chose on the page.
enum Action {
    Choose(ClassId),
    Enrol(Box<Enrolment>),
    Open(Box<Task>),
    Apply(Change),
}

impl ClassesPage {
    pub(super) fn new(shared: &mut Shared) -> Self {
        let listing = Listing::read(shared.class(), shared);
        Self { listing, show_archived: false, roll: Roll::default(), enrolment: None, task: None }
    }

    fn class_bar(&mut self, ui: &mut Ui, language: Language) -> Option<Action> {
        let classes = &self.listing.classes;
        let mut chosen = self.listing.class().map(|class| class.id);
        let archived = classes.iter().filter(|class| class.status == Status::Archived).count();
        let everything = self.show_archived;
        let options: Vec<_> = classes
            .iter()
            .filter(|class| {
                everything || class.status == Status::Active || chosen == Some(class.id)
            })
            .map(|class| (Some(class.id), results::class_label(class, language)))
            .collect();
        let bar = ui.horizontal_wrapped(|ui| {
            let new = ui.add(Button::secondary(tr!(language, "classes-new")).icon(icon::ADD));
            if archived > 0 {
                let label = tr!(language, "classes-show-archived", count = archived);
                widgets::toggle(ui, &mut self.show_archived, &label);
            }
            (new.clicked(), results::segments(ui, 300.0, &mut chosen, options))
        });
        match bar.inner {
            (true, _) => Some(Action::Enrol(Box::new(Enrolment::of_new_class()))),
            (_, changed) => chosen.filter(|_| changed).map(Action::Choose),
        }
    }

    fn enrol(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let Some(enrolment) = &mut self.enrolment else { return };
        match enrolment.ui(ui, shared, !self.listing.classes.is_empty()) {
            Some(Reply::Save(change)) => match self.apply(change, shared) {
                Ok(()) => self.enrolment = None,
                Err(problem) => self.enrolment.iter_mut().for_each(|form| form.refuse(&problem)),
            },
            Some(Reply::Cancel) => self.enrolment = None,
            None => return,
        }
        ui.ctx().request_repaint();
    }

    /// Gives the problem in words, if there was one.
    fn apply(&mut self, change: Change, shared: &mut Shared) -> Result<(), String> {
        let language = shared.language;
        let applied = change.apply(&shared.records, language);
        shared.register = crate::office::Register::read(&shared.records).into();
        let shown = self.listing.class().map(|class| class.id);
        self.choose(applied.as_ref().ok().and_then(|done| done.class).or(shown), shared);
        let done = applied.map_err(|problem| problem.words(language))?;
        if let Some((tone, message)) = done.news {
            shared.toast(tone, message);
        }
        Ok(())
    }

    fn choose(&mut self, class: Option<ClassId>, shared: &mut Shared) {
        self.listing = Listing::read(class, shared);
        let active = self.listing.class().filter(|class| class.status == Status::Active);
        if let Some(class) = active.filter(|class| shared.class() != Some(class.id)) {
            shared.choose_class(class.id);
        }
    }

    fn act(&mut self, action: Action, shared: &mut Shared) {
        match action {
            Action::Choose(class) => self.choose(Some(class), shared),
            Action::Enrol(enrolment) => self.enrolment = Some(*enrolment),
            Action::Open(task) => self.task = Some(*task),
            Action::Apply(change) => match self.apply(change, shared) {
                Ok(()) => self.roll.clear(),
                Err(problem) => shared.toast(Tone::Bad, problem),
            },
        }
    }

    fn dialog(&mut self, ui: &Ui, shared: &mut Shared) -> Option<Tab> {
        let outcome = self.task.as_mut()?.ui(ui, &self.listing, shared.language)?;
        ui.ctx().request_repaint();
        match outcome {
            Outcome::Close => self.task = None,
            Outcome::Next(task) => self.task = Some(*task),
            Outcome::Apply(change) => match self.apply(change, shared) {
                Ok(()) => self.task = None,
                Err(problem) => shared.toast(Tone::Bad, problem),
            },
            Outcome::ShowResults(student) => {
                results::start_on(ui.ctx(), student);
                return Some(Tab::Results);
            }
        }
        None
    }
}

impl Page for ClassesPage {
    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Tab> {
        let language = shared.language;
        if self.listing.classes.is_empty() {
            self.enrolment.get_or_insert_with(Enrolment::of_new_class);
        }
        widgets::scroll(ui, "classes", |ui| {
            if let Some(refusal) = shared.records.refusal() {
                widgets::banner(ui, Tone::Warning, &refusal.words(language));
            }
            if self.enrolment.is_some() {
                return self.enrol(ui, shared);
            }
            let chosen = self.class_bar(ui, language);
            if let Some(action) = chosen.or(self.roll.ui(ui, &self.listing, shared)) {
                self.act(action, shared);
                ui.ctx().request_repaint();
            }
        });
        self.dialog(ui, shared)
    }
}
