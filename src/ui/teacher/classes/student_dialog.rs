//! One student: name, class and time for a question; and archiving, merging or deleting them.

use eframe::egui::Ui;

use super::Change;
use super::class_dialog::{archive_button, delete_button, merge_button};
use super::task::{MergeDialog, Outcome, Task, finish};
use crate::locale::{Language, tr};
use crate::office::{Listing, Member};
use crate::records::{Status, Student, TimeAllowance};
use crate::report::wording;
use crate::sheet::roster::HIGHEST_ROLL_NUMBER;
use crate::ui::theme::{Tone, icon};
use crate::ui::widgets::{self, Button, Dialog, Field, text};

const ALLOWANCES: [TimeAllowance; 5] = [
    TimeAllowance::USUAL,
    TimeAllowance::Percent(125),
    TimeAllowance::Percent(150),
    TimeAllowance::Percent(200),
    TimeAllowance::Unlimited,
];

pub(super) struct StudentDialog {
    member: Member,
    draft: Student,
    /// The roll number, as typed.
    number: String,
}

impl StudentDialog {
    pub(super) fn new(member: &Member) -> Self {
        let number = member.student.listed.number.map(|it| it.to_string()).unwrap_or_default();
        Self { member: member.clone(), draft: member.student.clone(), number }
    }

    pub(super) fn ui(&mut self, ui: &Ui, listing: &Listing, language: Language) -> Option<Outcome> {
        let shown = Dialog::new(&self.member.student.label).width(600.0).show(ui, |ui| {
            let field = ui.add(
                Field::new(tr!(language, "classes-student-name"), &mut self.draft.name)
                    .of_name(language),
            );
            let entered = widgets::submitted(&field);
            widgets::focus_if_free(&field);
            if self.member.student.label != self.member.student.name {
                widgets::banner(ui, Tone::Info, &tr!(language, "classes-namesake"));
            }
            let problem = self.read_number(listing, language).err();
            let number = Field::new(tr!(language, "classes-number"), &mut self.number).width(280.0);
            let entered = widgets::submitted(&ui.add(number.problem(problem.clone()))) || entered;
            self.time_and_class(ui, listing, language);
            ui.separator();
            let other = ui.horizontal_wrapped(|ui| self.others(ui, listing, language)).inner;
            let save = Button::primary(tr!(language, "classes-save")).icon(icon::CHECK);
            let change = problem.is_none().then(|| self.edit(self.draft.status));
            other.or(finish(ui, save, change, entered, language))
        });
        shown.inner.or(shown.dismissed.then_some(Outcome::Close))
    }

    fn read_number(&mut self, listing: &Listing, language: Language) -> Result<(), String> {
        let typed = self.number.trim();
        let number = typed.parse().ok().filter(|it| (1..=HIGHEST_ROLL_NUMBER).contains(it));
        if number.is_none() && !typed.is_empty() {
            return Err(tr!(language, "classes-number-range", highest = HIGHEST_ROLL_NUMBER));
        }
        let is_new = number.is_some() && number != self.member.student.listed.number;
        let mut classmates = listing.members.iter().map(|member| &member.student);
        let holder = classmates.find(|other| {
            (other.class, other.status, other.listed.number)
                == (self.draft.class, Status::Active, number)
        });
        if let Some(holder) = holder.filter(|_| is_new) {
            return Err(tr!(language, "classes-number-taken", name = &holder.label));
        }
        self.draft.listed.number = number;
        Ok(())
    }

    fn time_and_class(&mut self, ui: &mut Ui, listing: &Listing, language: Language) {
        text::label(ui, tr!(language, "classes-time"));
        let times = ALLOWANCES.map(|time| (time, allowance(time, language)));
        widgets::segmented(ui, &mut self.draft.time, times);
        let (own, name) = (self.member.student.class, tr!(language, "classes-move"));
        let classes = listing.classes.iter();
        let classes = classes.filter(|class| class.id == own || class.status == Status::Active);
        let classes = classes.map(|class| (class.id, class.name.clone()));
        text::label(ui, &name);
        widgets::dropdown(ui, &name, &mut self.draft.class, classes);
    }

    fn others(&self, ui: &mut Ui, listing: &Listing, language: Language) -> Option<Outcome> {
        let results = Button::secondary(tr!(language, "classes-results")).icon(icon::CHART).small();
        let results = ui.add(results).clicked().then_some(Outcome::ShowResults(self.draft.id));
        let (button, status) = archive_button(self.draft.status, language);
        let archive = ui.add(button).clicked().then(|| Outcome::Apply(self.edit(status)));
        let merge = ui.add(merge_button(language).enabled(listing.members.len() > 1)).clicked();
        let erase = ui.add(delete_button(language)).clicked();
        let next = merge.then(|| self.merge(listing, language));
        results.or(archive).or(next.or_else(|| erase.then(|| self.erase(language))).map(Task::next))
    }

    fn edit(&self, status: Status) -> Change {
        let after = Student { status, ..self.draft.clone() };
        Change::EditStudent { before: self.member.student.clone(), after }
    }

    fn merge(&self, listing: &Listing, language: Language) -> Task {
        let (name, double) = (&self.member.student.label, self.draft.id);
        let joined = |Member { student, answers }: &Member| {
            let label = format!("{} · {}", student.label, wording::answers(*answers, language));
            (label, Change::MergeStudents { double, heir: student.id })
        };
        let others = listing.members.iter().filter(|other| other.student.id != double);
        Task::Merge(MergeDialog {
            title: tr!(language, "classes-merge-title", name = name),
            consequence: tr!(language, "classes-merge-student", name = name),
            partners: others.map(joined).collect(),
            chosen: None,
        })
    }

    fn erase(&self, language: Language) -> Task {
        let answers = wording::answers(self.member.answers, language);
        Task::Erase {
            question: tr!(language, "classes-delete-title", name = &self.member.student.label),
            consequence: tr!(language, "classes-delete-student", answers = answers),
            change: Change::EraseStudent(self.draft.id),
        }
    }
}

pub(super) fn allowance(time: TimeAllowance, language: Language) -> String {
    match time {
        TimeAllowance::USUAL => tr!(language, "classes-time-usual"),
        TimeAllowance::Percent(percent) => format!("{:+}%", i32::from(percent) - 100),
        TimeAllowance::Unlimited => tr!(language, "classes-time-unlimited"),
    }
}
