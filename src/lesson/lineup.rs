//! Who plays: from the names that were chosen or typed to the two sides of a contest.

use serde::{Deserialize, Serialize};

use super::tournament::BoutRef;
use crate::bot::Strength;
use crate::duel::PerSeat;
use crate::gate::{Member, Party};
use crate::locale::{Language, Worded, tr};
use crate::records::{ClassId, Records, RecordsError, Student, StudentId, plain_letters};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Lineup {
    pub(crate) sides: PerSeat<Party>,
    /// It plays `Seat::B`.
    pub(crate) computer: Option<Strength>,
    /// Where the result goes, in a tournament.
    pub(crate) bout: Option<BoutRef>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Candidate {
    Known(StudentId),
    Typed(String),
}

#[derive(Debug)]
pub(crate) enum LineupFault {
    NoName,
    SameStudent,
    TooFew,
    Records(RecordsError),
}

impl Lineup {
    pub(crate) fn pair(players: [Member; 2], bout: Option<BoutRef>) -> Self {
        Self { sides: PerSeat(players.map(Party::Student)), computer: None, bout }
    }

    pub(crate) fn practice(student: Member, strength: Strength, language: Language) -> Self {
        let computer = Party::Team(tr!(language, "lineup-computer"), Vec::new());
        let sides = PerSeat([Party::Student(student), computer]);
        Self { sides, computer: Some(strength), bout: None }
    }

    pub(crate) fn teams(
        teams: PerSeat<Vec<Member>>,
        language: Language,
    ) -> Result<Self, LineupFault> {
        if teams.0.iter().any(Vec::is_empty) {
            return Err(LineupFault::TooFew);
        }
        let names = Self::team_names(language);
        let sides = PerSeat::from_fn(|seat| Party::Team(names[seat].clone(), teams[seat].clone()));
        Ok(Self { sides, computer: None, bout: None })
    }

    pub(crate) fn team_names(language: Language) -> PerSeat<String> {
        PerSeat([tr!(language, "lineup-first-team"), tr!(language, "lineup-second-team")])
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
    pub(crate) fn check(candidates: &[Self], students: &[Student]) -> Result<(), LineupFault> {
        let name = |candidate: &Self| match (candidate.among(students), candidate) {
            (Some(student), _) => Some(plain_letters(&student.label)),
            (None, Self::Typed(name)) => {
                Some(plain_letters(name.trim())).filter(|it| !it.is_empty())
            }
            (None, Self::Known(_)) => None,
        };
        match &candidates.iter().map(name).collect::<Option<Vec<_>>>().ok_or(LineupFault::NoName)?[..]
        {
            [one, other] if one == other => Err(LineupFault::SameStudent),
            _ => Ok(()),
        }
    }

    /// Adds the student to the class if they are new to it.
    pub(crate) fn enrol(&self, class: ClassId, records: &Records) -> Result<Member, LineupFault> {
        if let (None, Self::Typed(name)) = (self.among(&records.students(class)?), self) {
            let added = records.add_students(class, &[name])?;
            return added
                .first()
                .copied()
                .map_or(Err(LineupFault::NoName), |id| Self::Known(id).enrol(class, records));
        }
        self.among(&records.students(class)?).map(Member::from).ok_or(LineupFault::NoName)
    }
}

impl From<RecordsError> for LineupFault {
    fn from(error: RecordsError) -> Self {
        Self::Records(error)
    }
}

impl Worded for LineupFault {
    fn words(&self, language: Language) -> String {
        match self {
            Self::NoName => tr!(language, "lineup-no-name"),
            Self::SameStudent => tr!(language, "lineup-same-student"),
            Self::TooFew => tr!(language, "lineup-too-few"),
            Self::Records(error) => error.words(language),
        }
    }
}
