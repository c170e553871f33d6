//! The way in: a student picks their name, and proves it.

use eframe::egui::Ui;

use super::code::CodeNotice;
use crate::host::{Candidate, Fault};
use crate::locale::tr;
use crate::records::{ClassId, Records, RecordsError, Student};
use crate::ui::lock::{Identity, Proof};
use crate::ui::play::Admission;
use crate::ui::roll::Roll;
use crate::ui::theme::{Type, icon, palette, space};
use crate::ui::waiting::{Attempt, Reading};
use crate::ui::widgets::{self, Button, Field, text};
use crate::ui::{Route, Shared};

const NAME_WIDTH: f32 = 250.0;

pub(in crate::ui) struct Door {
    roll: Roll,
    has_pin: Reading<bool>,
    /// The name of one who is in no list yet, while it is typed.
    newcomer: Option<String>,
    admitting: Option<(Candidate, Admission)>,
    entering: Attempt<Student>,
    code: CodeNotice,
}

pub(super) enum Entered {
    As(Student, CodeNotice),
    Elsewhere(Route),
}

impl Door {
    pub(super) fn new(shared: &mut Shared) -> Self {
        Self {
            roll: Roll::new(None, shared),
            has_pin: Reading::default(),
            newcomer: None,
            admitting: None,
            entering: Attempt::default(),
            code: CodeNotice::OnRequest,
        }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Entered> {
        if let Some(student) = self.entering.success(shared) {
            return Some(Entered::As(student, self.code));
        }
        let (language, pin) = (shared.language, shared.pin.clone());
        self.has_pin.follow(shared, (), move |_, ()| Ok::<_, RecordsError>(pin.is_set()));
        let (route, back) = widgets::page(ui, language, &tr!(language, "season-title"), |ui| {
            widgets::scroll(ui, "door", |ui| {
                super::portrait::parade(ui);
                self.choices(ui, shared)
            })
        });
        self.admit(ui, shared);
        route.or(back.then_some(Route::Title)).map(Entered::Elsewhere)
    }

    fn choices(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        let language = shared.language;
        ui.vertical_centered(|ui| {
            ui.label(Type::Lead.text(tr!(language, "season-pitch")).color(palette(ui).muted));
        });
        ui.add_space(space::S);
        if self.roll.class.is_none() {
            return widgets::column(ui, 560.0, |ui| {
                widgets::section(ui, &tr!(language, "season-who"), |ui| self.name_ui(ui, shared));
                text::muted(ui, tr!(language, "season-no-class"));
                let add = Button::secondary(tr!(language, "welcome-add-class")).icon(icon::CLASS);
                ui.add(add).clicked().then_some(Route::FirstClass)
            });
        }
        widgets::panel(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                text::heading(ui, tr!(language, "season-who"));
                self.roll.class_ui(ui, shared);
                let new = Button::quiet(tr!(language, "season-not-listed")).icon(icon::ADD);
                if self.newcomer.is_none() && ui.add(new).clicked() {
                    self.newcomer = Some(String::new());
                }
            });
            if self.newcomer.is_some() {
                self.name_ui(ui, shared);
            }
            self.names_ui(ui, shared);
        });
        if self.has_pin.value() == Some(&false) {
            text::small(ui, format!("{} {}", icon::INFO, tr!(language, "season-no-pin")));
        }
        None
    }

    fn names_ui(&mut self, ui: &mut Ui, shared: &Shared) {
        let columns = ((ui.available_width() / NAME_WIDTH) as usize).max(1);
        let mut chosen = None;
        for row in self.roll.students.chunks(columns) {
            ui.columns(columns, |places| {
                for (ui, student) in places.iter_mut().zip(row) {
                    if ui.add(Button::secondary(&student.label).wide()).clicked() {
                        chosen = Some(student.id);
                    }
                }
            });
        }
        chosen.into_iter().for_each(|id| self.knock(Candidate::Known(id), shared));
    }

    fn name_ui(&mut self, ui: &mut Ui, shared: &Shared) {
        let (language, name) = (shared.language, self.newcomer.get_or_insert_default());
        let row = ui.horizontal(|ui| {
            let label = tr!(language, "season-your-name");
            let field = Field::new(&label, name).of_name(language).hint(&label);
            let field = ui.add(field.unlabelled().width(300.0));
            let is_entered = widgets::submitted(&field);
            widgets::focus_if_free(&field);
            let go = Button::primary(tr!(language, "season-enter")).icon(icon::FORWARD);
            ui.add(go.enabled(!name.trim().is_empty())).clicked() || is_entered
        });
        if row.inner && !name.trim().is_empty() {
            let candidate = Candidate::Typed(name.clone());
            self.knock(candidate, shared);
        }
    }

    /// Only the teacher lets in a name that the class does not have.
    fn knock(&mut self, candidate: Candidate, shared: &Shared) {
        let known = Vec::from_iter(candidate.among(&self.roll.students).map(|it| it.id));
        self.admitting = Some((candidate, Admission::new(Proof::of(shared, known), shared)));
    }

    fn admit(&mut self, ui: &Ui, shared: &mut Shared) -> Option<()> {
        let identity = self.admitting.as_mut()?.1.ui(ui, shared)?;
        ui.ctx().request_repaint();
        let (candidate, _) = self.admitting.take().filter(|_| identity != Identity::Unproven)?;
        // One whom the teacher has let in by the PIN has no code at hand.
        let needs_code = identity == Identity::Teacher && self.has_pin.value() == Some(&true);
        self.code = if needs_code { CodeNotice::AtOnce } else { CodeNotice::OnRequest };
        let (class, first_class) = (self.roll.class, tr!(shared.language, "setup-first-class"));
        self.entering = shared.attempt(move |it| enrol(it, &candidate, class, &first_class));
        Some(())
    }
}

fn enrol(
    records: &Records,
    candidate: &Candidate,
    class: Option<ClassId>,
    first_class: &str,
) -> Result<Student, Fault> {
    let class = class.map_or_else(|| records.class_named(first_class), Ok)?;
    records.student(candidate.enrol(class, records)?.id)?.ok_or(Fault::NoName)
}
