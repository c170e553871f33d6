//! The class that plays, and who of it is present.

use std::collections::HashSet;

use eframe::egui::Ui;

use super::Shared;
use super::theme::{icon, space};
use super::widgets::{self, Button, text};
use crate::gate::Member;
use crate::locale::{Language, dates, tr};
use crate::records::{Calling, Class, ClassId, Student, StudentId, Write};
use crate::school::RollCall;

const NAME_WIDTH: f32 = 230.0;

pub(super) struct Roll {
    classes: Vec<Class>,
    pub(super) class: Option<ClassId>,
    pub(super) students: Vec<Student>,
    absent: HashSet<StudentId>,
}

impl Roll {
    /// Of this class, or else of the one in use.
    pub(super) fn new(class: Option<ClassId>, shared: &mut Shared) -> Self {
        let classes: Vec<_> = shared.register.classes().cloned().collect();
        let class = class.filter(|&id| classes.iter().any(|it| it.id == id)).or(shared.class());
        let students = class.map(|class| shared.register.students(class).cloned().collect());
        Self { classes, class, students: students.unwrap_or_default(), absent: HashSet::new() }
    }

    pub(super) fn present(&self) -> Vec<Member> {
        let present = self.students.iter().filter(|student| !self.absent.contains(&student.id));
        present.map(Member::from).collect()
    }

    /// For a lesson that does not know the absent itself.
    pub(super) fn keep_attendance(&self, shared: &mut Shared) {
        let (here, away) =
            self.students.iter().map(|it| it.id).partition(|&id| self.is_present(id));
        let roll = RollCall { day: dates::today(), here, away };
        shared.change(|records| records.commit(&[Write::Roll(roll, Calling::Opens)]));
    }

    /// Says whether another class was chosen. It shows nothing while there is none.
    pub(super) fn class_ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> bool {
        let classes = self.classes.iter().map(|class| (Some(class.id), class.name.clone()));
        let (name, mut class) = (tr!(shared.language, "roll-class"), self.class);
        let is_changed =
            !self.classes.is_empty() && widgets::dropdown(ui, &name, &mut class, classes);
        if is_changed {
            *self = Self::new(class, shared);
        }
        is_changed
    }

    /// Says whether anyone came or went.
    pub(super) fn attendance_ui(&mut self, ui: &mut Ui, language: Language) -> bool {
        let before = self.absent.clone();
        ui.horizontal(|ui| {
            let (all, present) = (self.students.len(), self.students.len() - self.absent.len());
            text::heading(ui, tr!(language, "roll-present", present = present, all = all));
            if self.absent.is_empty() {
                if ui.add(Button::quiet(tr!(language, "roll-nobody")).small()).clicked() {
                    self.absent.extend(self.students.iter().map(|student| student.id));
                }
            } else if ui.add(Button::quiet(tr!(language, "roll-everyone")).small()).clicked() {
                self.absent.clear();
            }
        });
        self.tick_list(ui, |student| self.is_present(student))
            .into_iter()
            .for_each(|it| self.toggle(it));
        self.absent != before
    }

    pub(super) fn is_present(&self, student: StudentId) -> bool {
        !self.absent.contains(&student)
    }

    pub(super) fn toggle(&mut self, student: StudentId) {
        if !self.absent.remove(&student) {
            self.absent.insert(student);
        }
    }

    /// The whole class, down the columns. Gives the student who was clicked.
    pub(super) fn tick_list(
        &self,
        ui: &mut Ui,
        is_ticked: impl Fn(StudentId) -> bool,
    ) -> Option<StudentId> {
        let columns = ((ui.available_width() / NAME_WIDTH) as usize).max(1);
        let (rows, mut clicked) = (self.students.len().div_ceil(columns).max(1), None);
        ui.columns(columns, |places| {
            for (ui, students) in places.iter_mut().zip(self.students.chunks(rows)) {
                ui.spacing_mut().item_spacing = [space::S, 0.0].into();
                for student in students {
                    let tick = |ui: &mut Ui| {
                        widgets::checkbox(ui, &mut is_ticked(student.id), &student.label)
                    };
                    clicked = ui.vertical(tick).inner.changed().then_some(student.id).or(clicked);
                }
            }
        });
        clicked
    }
}

/// Stands where a class is needed. Says whether the user wants to go and make one.
pub(super) fn no_class(ui: &mut Ui, language: Language) -> bool {
    let (title, advice) = (tr!(language, "roll-no-class"), tr!(language, "roll-no-class-advice"));
    let add = |ui: &mut Ui| ui.add(Button::primary(tr!(language, "roll-add-class"))).clicked();
    widgets::empty_state(ui, icon::CLASS, &title, &advice, add)
}
