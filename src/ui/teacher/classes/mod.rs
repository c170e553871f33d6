//! Classes and their students.

mod class_dialog;
mod enrolment;
mod first;
mod new_year;
mod preview;
mod roll;
mod student_dialog;
mod task;

use eframe::egui::Ui;

use super::{Page, Tab, results};
use crate::locale::{Language, Worded, dates, tr};
use crate::office::{ClassChange as Change, ClassNews, Listing, NewYear};
use crate::records::{ClassId, Records, Status};
use crate::ui::Shared;
use crate::ui::lock::PinOffer;
use crate::ui::theme::{Tone, icon};
use crate::ui::waiting::{Attempt, Reading};
use crate::ui::widgets::{self, Button};
use enrolment::{Enrolment, Reply};
pub(crate) use first::{FirstClass, first_steps};
use roll::Roll;
use task::{Outcome, Task};

#[derive(Default)]
pub(super) struct ClassesPage {
    wanted: Option<ClassId>,
    reading: Reading<Listing, Option<ClassId>>,
    /// The last that was read.
    listing: Listing,
    is_read: bool,
    changing: Attempt<(Listing, Option<ClassNews>)>,
    origin: Origin,
    show_archived: bool,
    roll: Roll,
    /// Takes the place of the class while a list of names is entered.
    enrolment: Option<Enrolment>,
    task: Option<Task>,
    pin: PinOffer,
}

/// Where the change that is under way was asked for.
#[derive(Default)]
enum Origin {
    Enrolment,
    #[default]
    Dialog,
    /// With the name that stood in the field.
    Roll(String),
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
        Self { wanted: shared.class(), ..Self::default() }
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
            let year = Button::secondary(tr!(language, "year-new")).icon(icon::CALENDAR);
            let year = archived < classes.len() && ui.add(year).clicked();
            if archived > 0 {
                let label = tr!(language, "classes-show-archived", count = archived);
                widgets::toggle(ui, &mut self.show_archived, &label);
            }
            (new.clicked(), year, results::segments(ui, 300.0, &mut chosen, options))
        });
        match bar.inner {
            (_, true, _) => {
                let year = NewYear::proposed(classes, dates::today());
                Some(Action::Open(Box::new(Task::NewYear(year))))
            }
            (true, ..) => Some(Action::Enrol(Box::new(Enrolment::of_new_class()))),
            (.., changed) => chosen.filter(|_| changed).map(Action::Choose),
        }
    }

    fn enrol(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let Some(enrolment) = &mut self.enrolment else { return };
        match enrolment.ui(ui, shared, !self.listing.classes.is_empty()) {
            Some(Reply::Save(change)) => self.apply(change, Origin::Enrolment, shared),
            Some(Reply::Cancel) => self.enrolment = None,
            None => return,
        }
        ui.ctx().request_repaint();
    }

    fn apply(&mut self, change: Change, origin: Origin, shared: &mut Shared) {
        // A second click on a form that is being saved would save it twice.
        if self.changing.is_running() && !matches!(origin, Origin::Roll(_)) {
            return;
        }
        let (shown, is_erasure) = (self.wanted, change.is_erasure());
        let job = move |records: &mut Records| {
            let done = change.apply(records)?;
            Listing::read(records, done.class.or(shown)).map(|listing| (listing, done.news))
        };
        self.origin = origin;
        self.changing = match is_erasure {
            true => shared.work(tr!(shared.language, "classes-erase"), job),
            false => shared.attempt(job),
        };
    }

    fn check_changed(&mut self, shared: &mut Shared) {
        let Some(outcome) = self.changing.outcome() else { return };
        let language = shared.language;
        match (outcome, std::mem::take(&mut self.origin)) {
            (Ok((listing, news)), origin) => {
                self.reading = Reading::default();
                self.show(listing, shared);
                match origin {
                    Origin::Enrolment => self.enrolment = None,
                    Origin::Dialog => self.task = None,
                    Origin::Roll(_) => {}
                }
                if let Some(news) = news {
                    let has_class =
                        self.listing.classes.iter().any(|it| it.status == Status::Active);
                    if matches!(news, ClassNews::NewYear) && !has_class {
                        self.enrolment = Some(Enrolment::of_new_class());
                    }
                    let is_partial = matches!(news, ClassNews::ErasedBut(_));
                    shared.toast(
                        if is_partial { Tone::Bad } else { Tone::Good },
                        news.words(language),
                    );
                }
            }
            (Err(problem), Origin::Enrolment) => {
                self.enrolment.iter_mut().for_each(|form| form.refuse(&problem.words(language)));
            }
            (Err(problem), origin) => {
                shared.toast(Tone::Bad, problem.words(language));
                if let Origin::Roll(name) = origin {
                    self.roll.put_back(name);
                }
            }
        }
    }

    fn show(&mut self, listing: Listing, shared: &mut Shared) {
        self.wanted = listing.class().map(|class| class.id);
        let active = listing.class().filter(|class| class.status == Status::Active);
        if let Some(class) = active.filter(|class| shared.class() != Some(class.id)) {
            shared.choose_class(class.id);
        }
        (self.listing, self.is_read) = (listing, true);
    }

    fn act(&mut self, action: Action, shared: &mut Shared) {
        match action {
            Action::Choose(class) => {
                (self.wanted, self.reading) = (Some(class), Reading::default())
            }
            Action::Enrol(enrolment) => self.enrolment = Some(*enrolment),
            Action::Open(task) => self.task = Some(*task),
            Action::Apply(change) => {
                let name = self.roll.take_name();
                self.apply(change, Origin::Roll(name), shared);
            }
        }
    }

    fn dialog(&mut self, ui: &Ui, shared: &mut Shared) -> Option<Tab> {
        let outcome = self.task.as_mut()?.ui(ui, &self.listing, shared.language)?;
        ui.ctx().request_repaint();
        match outcome {
            Outcome::Close => self.task = None,
            Outcome::Next(task) => self.task = Some(*task),
            Outcome::Apply(change) => self.apply(change, Origin::Dialog, shared),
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
        self.check_changed(shared);
        if !self.changing.is_running()
            && self.reading.follow(shared, self.wanted, Listing::read)
            && let Some(listing) = self.reading.value()
        {
            self.show(listing.clone(), shared);
        }
        self.reading.ui(ui, language);
        if !self.is_read {
            return None;
        }
        if self.listing.classes.is_empty() {
            self.enrolment.get_or_insert_with(Enrolment::of_new_class);
        }
        widgets::scroll(ui, "classes", |ui| {
            if let Some(refusal) = &shared.register.refusal {
                widgets::banner(ui, Tone::Warning, &refusal.words(language));
            }
            if self.listing.classes.is_empty() {
                self.pin.ui(ui, shared);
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
