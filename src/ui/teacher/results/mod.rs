//! What a class and each of its students got right and wrong.

mod adopt;
mod attention;
mod chart;
mod class_view;
mod days;
mod entry;
mod export;
mod grasp;
mod hands;
mod hardest;
mod heat_map;
mod lazy;
mod log;
mod review;
mod skills;
mod student_view;
mod summary;
mod task;
mod toolbar;
mod written;

use eframe::egui::{Context, Id, Ui};

use super::{Page, Tab};
use crate::bank::{Selection, SkillId};
use crate::locale::{Language, Worded, tr};
use crate::records::{Class, ClassId, Status, Student, StudentId};
use crate::report::wording;
use crate::ui::Shared;
use crate::ui::theme::{Tone, icon};
use crate::ui::widgets::{self, Button};
use class_view::ClassView;
use export::ExportDialog;
use student_view::StudentView;
use task::Task;
use toolbar::Scope;
pub(super) use toolbar::segments;

/// In a window lower than this, the controls scroll away with the figures.
const ROOM_FOR_FIXED_HEAD: f32 = 480.0;

pub(super) struct ResultsPage {
    classes: Vec<Class>,
    /// Missing while there is no class.
    scope: Option<Scope>,
    class: ClassView,
    /// Takes the place of the class.
    student: Option<StudentView>,
    task: Option<Task>,
}

/// What the teacher chose on the page.
enum Action {
    ChooseClass(ClassId),
    BackToClass,
    /// With a topic, on the answers to it.
    OpenStudent(StudentId, Option<String>),
    /// On its skills.
    OpenTopic(String),
    /// Make these the skills of the next lesson.
    Teach(Vec<SkillId>),
    Export,
    Open(Task),
    Go(Tab),
}

/// Makes the page open on this student when it is next shown.
pub(super) fn start_on(context: &Context, student: StudentId) {
    context.data_mut(|data| data.insert_temp(start_id(), Some(student)));
}

fn start_id() -> Id {
    Id::unique("results start on")
}

pub(super) fn class_label(class: &Class, language: Language) -> String {
    match class.status {
        Status::Active => class.name.clone(),
        Status::Archived => tr!(language, "results-archived-class", name = &class.name),
    }
}

impl ResultsPage {
    pub(super) fn new(shared: &mut Shared) -> Self {
        let classes = shared.register.all_classes().to_vec();
        let in_use = classes.iter().find(|class| Some(class.id) == shared.class());
        let scope = in_use.or(classes.first()).cloned().map(Scope::new);
        Self { classes, scope, class: ClassView::default(), student: None, task: None }
    }

    fn head(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Action> {
        let scope = self.scope.as_mut()?;
        match &mut self.student {
            Some(student) => student.head(ui, scope, shared),
            None => self.class.head(ui, scope, &self.classes, shared),
        }
    }

    fn body(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Action> {
        let scope = self.scope.as_ref()?;
        match &mut self.student {
            Some(student) => student.body(ui, scope, shared),
            None => self.class.body(ui, scope, shared),
        }
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Option<Tab> {
        match action {
            Action::ChooseClass(id) => self.choose_class(id, shared),
            Action::BackToClass => self.student = None,
            Action::OpenStudent(id, topic) => {
                let student = shared.register.student(id)?.clone();
                self.open_student(student, topic, shared);
            }
            Action::OpenTopic(topic) => match &mut self.student {
                Some(student) => student.open(&topic),
                None => self.class.open(&topic),
            },
            Action::Teach(skills) => return teach(&skills, shared),
            Action::Export => {
                let student = self.student.as_ref().map(|view| view.student().clone());
                self.task =
                    Some(Task::Export(ExportDialog::new(self.scope.as_ref()?, student).into()));
            }
            Action::Open(task) => self.task = Some(task),
            Action::Go(tab) => return Some(tab),
        }
        None
    }

    fn choose_class(&mut self, id: ClassId, shared: &mut Shared) {
        let class = self.classes.iter().find(|class| class.id == id);
        if let Some((class, scope)) = class.zip(self.scope.as_mut())
            && scope.class.id != id
        {
            scope.change_class(class.clone());
            self.class.forget_class();
            if class.status == Status::Active {
                shared.choose_class(id);
            }
        }
    }

    fn open_student(&mut self, student: Student, topic: Option<String>, shared: &mut Shared) {
        self.choose_class(student.class, shared);
        if let Some((scope, results)) = self.scope.as_mut().zip(self.class.results()) {
            scope.keep_setting(results);
        }
        self.student = Some(StudentView::new(student, topic, self.student.as_ref(), shared));
    }

    fn dialog(&mut self, ui: &Ui, shared: &mut Shared) {
        let Some(task) = self.task.take() else { return };
        self.task = task.ui(ui, shared);
        if let Some((view, Task::Review(review))) = self.student.as_mut().zip(self.task.as_ref()) {
            view.update(review.logged());
        }
    }
}

impl Page for ResultsPage {
    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Tab> {
        if self.scope.is_none() {
            return no_classes(ui, shared);
        }
        if let Some(student) = ui.data_mut(|data| data.remove_temp(start_id())).flatten() {
            self.act(Action::OpenStudent(student, None), shared);
        }
        let is_fixed = ui.available_height() >= ROOM_FOR_FIXED_HEAD;
        let mut action = is_fixed.then(|| self.head(ui, shared)).flatten();
        // Each view keeps its own place in its scroll area.
        let view = self.student.as_ref().map_or_else(|| self.class.name(), StudentView::name);
        widgets::scroll(ui, &view, |ui| {
            let above = if is_fixed { action.take() } else { self.head(ui, shared) };
            action = above.or(self.body(ui, shared));
        });
        self.dialog(ui, shared);
        let action = action?;
        ui.ctx().request_repaint();
        self.act(action, shared)
    }
}

fn teach(skills: &[SkillId], shared: &mut Shared) -> Option<Tab> {
    let (language, selection) = (shared.language, Selection::of_skills(&shared.library, skills));
    if selection.questions(&shared.library).is_empty() {
        shared.toast(Tone::Warning, tr!(language, "results-teach-none"));
        return None;
    }
    shared.choose_topics(selection);
    let name = |skill| wording::topic_and_skill(&shared.library, skill, language);
    let names: Vec<_> = skills.iter().map(name).collect();
    shared.toast(Tone::Good, tr!(language, "results-teach-done", topics = names.join(" · ")));
    Some(Tab::Lesson)
}

fn no_classes(ui: &mut Ui, shared: &Shared) -> Option<Tab> {
    let language = shared.language;
    if let Some(refusal) = shared.register.refusal.as_ref().or(shared.register.failure.as_ref()) {
        widgets::banner(ui, Tone::Warning, &refusal.words(language));
    }
    let (title, advice) =
        (tr!(language, "results-no-class"), tr!(language, "results-no-class-advice"));
    widgets::empty_state(ui, icon::CHART, &title, &advice, |ui| {
        let add = Button::primary(tr!(language, "classes-new")).icon(icon::ADD);
        ui.add(add).clicked().then_some(Tab::Classes)
    })
}
