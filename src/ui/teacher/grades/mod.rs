//! A class's grades and attendance in a grading period.

mod attendance;
mod export;
mod list;
mod table;
mod term_dialog;
mod working;

use eframe::egui::{Ui, vec2};

use super::results::class_label;
use super::{Page, Tab};
use crate::locale::{Language, Worded, dates, tr};
use crate::office::grades::{Content, GradeBook, Term};
use crate::records::{Class, ClassId, DocumentId, Kept, Records, Result};
use crate::ui::theme::{CONTROL_HEIGHT, Tone, icon};
use crate::ui::waiting::{Attempt, Reading};
use crate::ui::widgets::{self, Button, text};
use crate::ui::{Shared, roll};
use attendance::AttendanceGrid;
use export::ExportDialog;
use term_dialog::TermDialog;
use working::WorkingDialog;

const MENU_WIDTH: f32 = 220.0;

pub(super) struct GradesPage {
    class: Option<ClassId>,
    /// Until one is chosen, the current one is shown.
    term: Option<DocumentId>,
    content: Content,
    reading: Reading<Shown, (Class, Option<DocumentId>)>,
    attendance: AttendanceGrid,
    task: Option<Task>,
    /// What the open dialog has sent. It stays open until that is kept, with the period to show.
    saving: Attempt<Option<DocumentId>>,
}

struct Shown {
    terms: Kept<Term>,
    /// Missing while there is no period.
    book: Option<GradeBook>,
}

enum Task {
    Term(Box<TermDialog>),
    Working(Box<WorkingDialog>),
    Export(Box<ExportDialog>),
}

/// How a dialog ends.
enum Reply {
    Close,
    Save(Job),
}

/// Gives the period to show after it.
type Job = Box<dyn FnOnce(&mut Records) -> Result<Option<DocumentId>> + Send>;

impl Shown {
    fn read(records: &Records, (class, wanted): (Class, Option<DocumentId>)) -> Result<Self> {
        let terms = Term::all(records)?;
        let chosen = terms.readable.iter().find(|term| Some(term.id) == wanted);
        let term = chosen.or(Term::current(&terms.readable, dates::today())).cloned();
        let book = term.map(|term| GradeBook::read(records, class, term)).transpose()?;
        Ok(Self { terms, book })
    }

    fn new_term(&self, language: Language) -> Task {
        let proposed = Term::proposed(&self.terms.readable, dates::today(), language);
        Task::Term(TermDialog::of_new(proposed, language).into())
    }
}

impl GradesPage {
    pub(super) fn new(shared: &mut Shared) -> Self {
        Self {
            class: shared.class(),
            term: None,
            content: Content::default(),
            reading: Reading::default(),
            attendance: AttendanceGrid::default(),
            task: None,
            saving: Attempt::default(),
        }
    }

    fn body(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Task> {
        let language = shared.language;
        let shown = self.reading.ui(ui, language)?;
        for problem in &shown.terms.problems {
            widgets::banner(ui, Tone::Bad, &problem.words(language));
        }
        let Some(book) = &shown.book else {
            let (title, advice) =
                (tr!(language, "grades-start"), tr!(language, "grades-start-advice"));
            let new = Button::primary(tr!(language, "grades-set-term")).icon(icon::CALENDAR);
            let new = widgets::empty_state(ui, icon::CALENDAR, &title, &advice, |ui| ui.add(new));
            return new.clicked().then(|| shown.new_term(language));
        };
        let bar = ui.horizontal_wrapped(|ui| {
            let classes = shared.register.all_classes().iter();
            let classes = classes.map(|class| (class.id, class_label(class, language)));
            if let Some(class) = menu(ui, &tr!(language, "roll-class"), book.class.id, classes) {
                self.class = Some(class);
                if shared.register.classes().any(|active| active.id == class) {
                    shared.choose_class(class);
                }
            }
            let terms = shown.terms.readable.iter().rev().map(|term| (term.id, term.title()));
            self.term =
                menu(ui, &tr!(language, "results-period"), book.term.id, terms).or(self.term);
            let edit = Button::secondary(tr!(language, "grades-edit-term")).icon(icon::EDIT);
            let edit = ui.add(edit).clicked().then(|| TermDialog::of(book.term.clone(), language));
            let new = Button::secondary(tr!(language, "grades-new-term")).icon(icon::ADD);
            let new = ui.add(new).clicked().then(|| shown.new_term(language));
            let export = Button::primary(tr!(language, "results-export")).icon(icon::EXPORT);
            let export = ui.add(export).clicked().then(|| ExportDialog::new(book, self.content));
            edit.map(|it| Task::Term(it.into()))
                .or(new)
                .or(export.map(|it| Task::Export(it.into())))
        });
        text::small(
            ui,
            format!("{} · {}", book.term.span(language), book.term.rules.words(language)),
        );
        let contents = widgets::worded([Content::Grades, Content::Attendance], language);
        widgets::tabs(ui, &mut self.content, contents);
        if self.content == Content::Attendance {
            self.attendance.ui(ui, book, shared);
            return bar.inner;
        }
        let opened = list::ui(ui, book, language);
        let opened = opened.map(|line| WorkingDialog::new(line, &book.term, language));
        bar.inner.or(opened.map(|dialog| Task::Working(dialog.into())))
    }

    fn dialog(&mut self, ui: &Ui, shared: &mut Shared) {
        if let Some(term) = self.saving.success(shared) {
            (self.term, self.task) = (term, None);
            ui.ctx().request_repaint();
        }
        let reply = match &mut self.task {
            Some(Task::Term(dialog)) => dialog.ui(ui, shared.language),
            Some(Task::Working(dialog)) => dialog.ui(ui, shared.language),
            Some(Task::Export(dialog)) => dialog.ui(ui, shared),
            None => None,
        };
        match reply {
            Some(Reply::Close) => self.task = None,
            Some(Reply::Save(job)) if !self.saving.is_running() => {
                self.saving = shared.attempt(job)
            }
            _ => return,
        }
        ui.ctx().request_repaint();
    }
}

impl Page for GradesPage {
    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Tab> {
        let classes = shared.register.all_classes();
        let chosen = classes.iter().find(|class| Some(class.id) == self.class);
        let Some(class) = chosen.or(classes.first()).cloned() else {
            return roll::no_class(ui, shared.language).then_some(Tab::Classes);
        };
        let asked = (self.class, self.term);
        self.reading.follow(shared, (class, self.term), Shown::read);
        let opened = widgets::scroll(ui, "grades", |ui| self.body(ui, shared));
        if opened.is_some() || asked != (self.class, self.term) {
            ui.ctx().request_repaint();
        }
        self.task = opened.or(self.task.take());
        self.dialog(ui, shared);
        None
    }
}

/// A dropdown for a row that wraps. Gives what was chosen instead of `value`.
fn menu<T: PartialEq + Copy>(
    ui: &mut Ui,
    name: &str,
    mut value: T,
    options: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    if ui.available_size_before_wrap().x < MENU_WIDTH {
        ui.end_row();
    }
    let size = vec2(MENU_WIDTH, CONTROL_HEIGHT);
    let is_changed = ui.allocate_ui(size, |ui| widgets::dropdown(ui, name, &mut value, options));
    is_changed.inner.then_some(value)
}
