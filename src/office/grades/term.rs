//! A grading period with its rules. It is the school's, and so holds for every class.

use std::ops::RangeInclusive;

use jiff::civil::Date;
use jiff::{SignedDuration, ToSpan};
use serde::{Deserialize, Serialize};

use super::Rules;
use crate::locale::{Language, dates, tr};
use crate::office::school_year::counted_up;
use crate::records::{
    Document, DocumentId, DocumentKind, Kept, Period, Records, Result, Versioned,
};

const VERSION: u32 = 1;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Term {
    #[serde(skip, default = "DocumentId::new")]
    pub(crate) id: DocumentId,
    pub(crate) name: String,
    pub(crate) first: Date,
    pub(crate) last: Date,
    pub(crate) rules: Rules,
}

impl Term {
    pub(crate) fn new(name: String, [first, last]: [Date; 2], rules: Rules) -> Self {
        Self { id: DocumentId::new(), name, first, last, rules }
    }

    /// The earliest first.
    pub(crate) fn all(records: &Records) -> Result<Kept<Self>> {
        let read = |document: Document| Ok(Self { id: document.id, ..document.body.read()? });
        let mut terms = records.read_documents(DocumentKind::Term, VERSION, read)?;
        terms.readable.sort_by_key(|term| (term.first, term.last, term.id));
        Ok(terms)
    }

    /// The last that has begun, since grades are due after a period's end. Or else the first.
    pub(crate) fn current(terms: &[Self], today: Date) -> Option<&Self> {
        terms.iter().rfind(|term| term.first <= today).or(terms.first())
    }

    /// One that follows the last and is like it. The first covers this month and the one before.
    pub(crate) fn proposed(terms: &[Self], today: Date, language: Language) -> Self {
        let Some(before) = terms.last() else {
            let days = [today.saturating_sub(1.month()).first_of_month(), today.last_of_month()];
            return Self::new(tr!(language, "grades-first-term"), days, Rules::usual(language));
        };
        let first = before.last.saturating_add(1.day());
        let length: SignedDuration = before.last.duration_since(before.first);
        let name = counted_up(&before.name).unwrap_or_default();
        Self::new(name, [first, first.saturating_add(length)], before.rules.clone())
    }

    pub(crate) fn save(&self, records: &Records) -> Result<()> {
        let (id, kind, body) = (self.id, DocumentKind::Term, Versioned::of(VERSION, self)?);
        records.put_document(&Document { id, kind, class: None, owner: None, body })
    }

    /// With the year, since names come round again.
    pub(crate) fn title(&self) -> String {
        let year = self.first.year().to_string();
        if self.name.contains(&year) { self.name.clone() } else { format!("{} {year}", self.name) }
    }

    pub(crate) fn span(&self, language: Language) -> String {
        format!("{} – {}", dates::day(self.first, language), dates::day(self.last, language))
    }

    pub(crate) fn days(&self) -> RangeInclusive<Date> {
        self.first..=self.last
    }

    pub(super) fn period(&self) -> Period {
        Period::of_days(Some(self.first), Some(self.last))
    }

    pub(in crate::office) fn overlaps(&self, other: &Self) -> bool {
        self.first <= other.last && other.first <= self.last
    }

    pub(in crate::office) fn a_year_later(&self) -> Self {
        let days = [self.first, self.last].map(|day| day.saturating_add(1.year()));
        let name = self.name.replace(&self.first.year().to_string(), &days[0].year().to_string());
        Self::new(name, days, self.rules.clone())
    }
}
