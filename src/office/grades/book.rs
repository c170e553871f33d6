//! A class's grades and attendance in one period, in the order of the register.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::working::Rounds;
use super::{Grade, Reckoning, Term, Working};
use crate::locale::{Language, Worded, tr};
use crate::records::{Attended, Class, GradeChange, Records, Result, Status, Student};
use crate::school::{Presence, Share};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct GradeBook {
    pub(crate) class: Class,
    pub(crate) term: Term,
    pub(crate) lines: Vec<Line>,
    /// On which anybody's attendance is known.
    pub(crate) days: Vec<Date>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Line {
    pub(crate) student: Student,
    pub(crate) working: Working,
    /// Missing on too few answers.
    pub(crate) reckoning: Option<Reckoning>,
    pub(crate) change: Option<GradeChange<Grade>>,
    pub(crate) attendance: BTreeMap<Date, Attended>,
}

impl GradeBook {
    /// An archived student keeps their row in the register, and the grade of a period they had.
    pub(crate) fn read(records: &Records, class: Class, term: Term) -> Result<Self> {
        let mut students = records.all_students(class.id)?;
        students.sort_by_cached_key(Student::register_order);
        let mut answers = records.graded_answers(class.id, term.period())?;
        let own = |student: &Student| answers.remove(&student.id).unwrap_or_default();
        let answers: Vec<_> = students.iter().map(own).collect();
        let rounds = Rounds::of(answers.iter().flatten());
        let (mut changes, mut lines) = (records.grade_changes(term.id)?, Vec::new());
        for (student, answers) in students.into_iter().zip(answers) {
            let (attendance, change) =
                (records.attendance(student.id, &term.days())?, changes.remove(&student.id));
            let took_part = !answers.is_empty() || !attendance.is_empty() || change.is_some();
            if student.status == Status::Active || student.listed.place.is_some() || took_part {
                let working = Working::of(student.id, &answers, &rounds, &attendance);
                let reckoning = working.reckon(&term.rules);
                lines.push(Line { student, working, reckoning, change, attendance });
            }
        }
        let days: BTreeSet<_> = lines.iter().flat_map(|line| line.attendance.keys()).collect();
        let days = days.into_iter().copied().collect();
        Ok(Self { class, term, lines, days })
    }

    /// Those of the class who have no grade yet.
    pub(crate) fn ungraded(&self) -> usize {
        let lacks = |it: &&Line| it.student.status == Status::Active && it.grade().is_none();
        self.lines.iter().filter(lacks).count()
    }

    /// The teacher's grades that were given before the period had this scale.
    pub(crate) fn off_scale(&self) -> usize {
        let given = self.lines.iter().filter_map(|line| line.change.as_ref());
        given.filter(|change| !self.term.rules.scale.holds(change.grade)).count()
    }
}

impl Line {
    /// The teacher's, or else the computed one.
    pub(crate) fn grade(&self) -> Option<Grade> {
        self.change.as_ref().map(|change| change.grade).or(self.computed())
    }

    pub(crate) fn computed(&self) -> Option<Grade> {
        self.reckoning.map(|reckoning| reckoning.grade)
    }

    pub(crate) fn days_that_are(&self, presence: Presence) -> u32 {
        self.attendance.values().filter(|day| day.presence == presence).count() as u32
    }

    /// With the excused ones.
    pub(crate) fn absences(&self) -> u32 {
        self.attendance.values().filter(|day| day.presence.is_absence()).count() as u32
    }

    /// The days on which they came, of those on which they were on the roll.
    pub(crate) fn attended(&self) -> Share {
        let of = self.attendance.len() as u32;
        Share { right: of - self.absences(), of }
    }

    /// Why the grade is not simply the computed one. Empty if it is.
    pub(crate) fn remark(&self, term: &Term, language: Language) -> String {
        let about_grade = match (&self.change, self.computed()) {
            (Some(_), Some(computed)) => {
                Some(tr!(language, "grades-changed-from", computed = computed.words(language)))
            }
            (Some(_), None) => Some(tr!(language, "grades-given")),
            (None, Some(_)) => None,
            (None, None) => Some(tr!(
                language,
                "grades-too-few",
                answers = self.working.results().of,
                least = term.rules.least_answers,
            )),
        };
        let archived =
            (self.student.status == Status::Archived).then(|| tr!(language, "grades-archived"));
        archived.into_iter().chain(about_grade).collect::<Vec<_>>().join(" · ")
    }
}
