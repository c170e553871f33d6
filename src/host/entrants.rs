//! Who plays: from the names that were chosen or typed to a lesson that can begin.

use std::time::Duration;

use jiff::Timestamp;

use super::{Fault, keeping};
use crate::bank::Library;
use crate::bot::Strength;
use crate::duel::Setup;
use crate::gate::Member;
use crate::lesson::tournament::BoutRef;
use crate::lesson::{Game, Lesson, Lineup, Plan, Supplies, Tables};
use crate::locale::{Language, tr};
use crate::records::{ClassId, LessonId, Records, Student, StudentId, plain_letters};

pub(crate) struct Start {
    pub(crate) plan: Plan,
    pub(crate) entrants: Entrants,
    pub(crate) seed: u64,
    pub(crate) library: Library,
    pub(crate) language: Language,
}

pub(crate) enum Entrants {
    Pair([Candidate; 2], Option<BoutRef>, Setup),
    Practice(Candidate, Strength, Setup),
    Teams(Lineup, Setup),
    Campaign(Lineup, Setup),
    /// Teams in a lesson that plays itself, with so long a pause after each verdict. An
    /// unfinished one of the same students and questions goes on.
    Unattended(Lineup, Setup, Duration),
    Tables,
    /// As it stands.
    #[cfg(any(test, feature = "probes"))]
    Arranged(Game),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Candidate {
    Known(StudentId),
    Typed(String),
}

impl Start {
    pub(super) fn lesson(self, records: &Records, now: Timestamp) -> Result<Lesson, Fault> {
        let Self { mut plan, entrants, seed, library, language } = self;
        if let Entrants::Unattended(lineup, _, pause) = &entrants
            && let Some(duel) = keeping::unattended(records, &plan, lineup)?
        {
            return Ok(keeping::resume(records, duel, library, language, now)?.unattended(*pause));
        }
        let (between_people, against_computer) =
            (plan.has_insight(), plan.has_insight_against_computer());
        let mut enrol = |candidate: &Candidate| {
            let first_class = || records.class_named(&tr!(language, "setup-first-class"));
            candidate.enrol(*plan.class.insert(plan.class.map_or_else(first_class, Ok)?), records)
        };
        // The cards must not follow the same stream of chance as the draws.
        let on_screen = |lineup: Lineup, setup: Setup| {
            let has_insight = lineup.computer.map_or(between_people, |_| against_computer);
            Game::on_screen(lineup, if has_insight { setup.with_insight() } else { setup }, !seed)
        };
        let mut pause = None;
        let game = match entrants {
            Entrants::Pair([one, other], bout, setup) => {
                on_screen(Lineup::pair([enrol(&one)?, enrol(&other)?], bout), setup)
            }
            Entrants::Practice(one, strength, setup) => {
                on_screen(Lineup::practice(enrol(&one)?, strength, language), setup)
            }
            Entrants::Teams(lineup, setup) | Entrants::Campaign(lineup, setup) => {
                on_screen(lineup, setup)
            }
            Entrants::Unattended(lineup, setup, own) => {
                pause = Some(own);
                on_screen(lineup, setup)
            }
            Entrants::Tables => Game::AtTables(Tables::default()),
            #[cfg(any(test, feature = "probes"))]
            Entrants::Arranged(game) => game,
        };
        let supplies =
            Supplies { library, language, memory: keeping::memory(records, &plan, &game)?, now };
        let lesson = Lesson::begin(LessonId::new(), plan, game, seed, supplies)?;
        Ok(match pause {
            Some(pause) => lesson.unattended(pause),
            None => lesson,
        })
    }
}

impl Candidate {
    /// A typed name that the class already has means that student.
    pub(crate) fn among<'a>(&self, students: &'a [Student]) -> Option<&'a Student> {
        students.iter().find(|student| match self {
            Self::Known(id) => student.id == *id,
            Self::Typed(name) => plain_letters(&student.label) == plain_letters(name.trim()),
        })
    }

    /// Checks all before anyone is added to a class.
    pub(crate) fn check(candidates: &[Self], students: &[Student]) -> Result<(), Fault> {
        let name = |candidate: &Self| match (candidate.among(students), candidate) {
            (Some(student), _) => Some(plain_letters(&student.label)),
            (None, Self::Typed(name)) => {
                Some(plain_letters(name.trim())).filter(|it| !it.is_empty())
            }
            (None, Self::Known(_)) => None,
        };
        match &candidates.iter().map(name).collect::<Option<Vec<_>>>().ok_or(Fault::NoName)?[..] {
            [one, other] if one == other => Err(Fault::SameStudent),
            _ => Ok(()),
        }
    }

    /// Adds the student to the class if they are new to it.
    pub(crate) fn enrol(&self, class: ClassId, records: &Records) -> Result<Member, Fault> {
        if let (None, Self::Typed(name)) = (self.among(&records.students(class)?), self) {
            let added = records.add_students(class, &[name])?;
            return Self::Known(*added.first().ok_or(Fault::NoName)?).enrol(class, records);
        }
        self.among(&records.students(class)?).map(Member::from).ok_or(Fault::NoName)
    }
}

impl From<&Student> for Member {
    fn from(student: &Student) -> Self {
        Self { id: student.id, name: student.label.clone(), time: student.time }
    }
}
