//! A class's season: the pyramid that its right answers build, and the duels that its teams won.

use std::ops::RangeInclusive;

use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};
use serde::{Deserialize, Serialize};

use super::grades::Term;
use crate::duel::{PerSeat, Seat};
use crate::locale::{Language, Worded, dates, tr};
use crate::records::{
    ClassId, Document, DocumentId, DocumentKind, Period, Records, Result, Versioned,
};

const VERSION: u32 = 1;
const SMALLEST_STONE: u32 = 5;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct ClassSeason {
    pub(crate) stretch: Stretch,
    pub(crate) pyramid: Pyramid,
    /// As it stood when the day began.
    pub(crate) pyramid_before: Pyramid,
    /// They belong to the side, whoever plays on it.
    pub(crate) wins: PerSeat<u32>,
    pub(crate) wins_today: PerSeat<u32>,
}

/// The days that are counted.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Stretch {
    Term(String),
    /// February to July, or August to January.
    Semester,
    /// What is left of it after a grading period.
    Since(Date),
}

/// The common goal. Each storey takes one stone more than the last, so that it has no end, and
/// suits a class with 20 answers a lesson as well as one with 700.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pyramid {
    pub(crate) right: u32,
    /// So many right answers make a stone: one for each student.
    pub(crate) stone: u32,
}

/// Kept apart from its saved duel, which may be deleted.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct TeamWin {
    pub(crate) seat: Seat,
    pub(crate) at: Timestamp,
}

impl ClassSeason {
    pub(crate) fn read(records: &Records, class: ClassId, today: Date) -> Result<Self> {
        let (stretch, days) = Stretch::around(today, &Term::all(records)?.readable);
        let [term, this_day] =
            [*days.start(), today].map(|first| Period::of_days(Some(first), Some(today)));
        // By the first roll, so that a newcomer takes no storey away.
        let size = match records.first_roll(class, &days)? {
            Some(size) => size,
            None => records.students(class)?.len() as u32,
        };
        let (right, stone) = (records.right_answers(class, term)?, size.max(SMALLEST_STONE));
        let before = right.saturating_sub(records.right_answers(class, this_day)?);
        let wins = TeamWin::all(records, class)?;
        let score = |period: Period| {
            let is_within = |at| period.from <= Some(at) && period.until.is_none_or(|end| at < end);
            PerSeat::from_fn(|seat| {
                wins.iter().filter(|win| win.seat == seat && is_within(win.at)).count() as u32
            })
        };
        Ok(Self {
            stretch,
            pyramid: Pyramid { right, stone },
            pyramid_before: Pyramid { right: before, stone },
            wins: score(term),
            wins_today: score(this_day),
        })
    }

    pub(crate) fn right_today(&self) -> u32 {
        self.pyramid.right - self.pyramid_before.right
    }
}

impl Stretch {
    /// With its days up to today.
    fn around(today: Date, terms: &[Term]) -> (Self, RangeInclusive<Date>) {
        if let Some(term) = terms.iter().rfind(|term| term.days().contains(&today)) {
            return (Self::Term(term.name.clone()), term.first..=today);
        }
        let months_gone = i32::from(today.month() + 4) % 6;
        let first = today.first_of_month().saturating_sub(months_gone.months());
        let ended = terms.iter().map(|term| term.last).filter(|last| (first..today).contains(last));
        match ended.max().map(|last| last.saturating_add(1.day())) {
            Some(first) => (Self::Since(first), first..=today),
            None => (Self::Semester, first..=today),
        }
    }
}

impl Worded for Stretch {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Term(name) => name.clone(),
            Self::Semester => tr!(language, "class-season-semester"),
            Self::Since(day) => {
                tr!(language, "class-season-since", day = dates::short_day(*day, language))
            }
        }
    }
}

impl Pyramid {
    /// Those that are complete.
    pub(crate) fn storeys(self) -> u32 {
        let stones = u64::from(self.right / self.stone);
        ((8 * stones + 1).isqrt() as u32 - 1) / 2
    }

    /// The right answers that a pyramid of this height takes.
    pub(crate) fn needs(self, storeys: u32) -> u32 {
        (storeys * (storeys + 1) / 2).saturating_mul(self.stone)
    }

    /// The right answers that complete the next storey.
    pub(crate) fn goal(self) -> u32 {
        self.needs(self.storeys() + 1)
    }
}

impl TeamWin {
    pub(crate) fn document(self, class: ClassId) -> Result<Document> {
        let (kind, body) = (DocumentKind::TeamWin, Versioned::of(VERSION, &self)?);
        Ok(Document { id: DocumentId::new(), kind, class: Some(class), owner: None, body })
    }

    fn all(records: &Records, class: ClassId) -> Result<Vec<Self>> {
        let read = |it: Document| (it.class == Some(class)).then(|| it.body.read()).transpose();
        let wins = records.read_documents(DocumentKind::TeamWin, VERSION, read)?.readable;
        Ok(wins.into_iter().flatten().collect())
    }
}
