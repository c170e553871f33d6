//! A new school year: classes move up or are archived, and the grading periods come round again.

use std::collections::HashSet;

use jiff::ToSpan;
use jiff::civil::Date;

use super::grades::Term;
use crate::records::{Class, Records, RecordsError, Result, Status};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct NewYear {
    pub(crate) classes: Vec<Promotion>,
    today: Date,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Promotion {
    pub(crate) class: Class,
    /// With the same students, under `name`. Or else it is archived.
    pub(crate) goes_on: bool,
    pub(crate) name: String,
}

impl NewYear {
    /// Until the teacher says otherwise, every class is archived.
    pub(crate) fn proposed(classes: &[Class], today: Date) -> Self {
        let promotion = |class: &Class| {
            let name = counted_up(&class.name).unwrap_or_else(|| class.name.clone());
            Promotion { class: class.clone(), goes_on: false, name }
        };
        let active = classes.iter().filter(|class| class.status == Status::Active);
        Self { classes: active.map(promotion).collect(), today }
    }

    /// With the year that has ended, so that the name is free for the next class.
    pub(crate) fn archived_name(&self, class: &Class) -> String {
        format!("{} ({})", class.name, self.today.saturating_sub(4.months()).year())
    }

    /// Nothing is changed if two classes would have one name.
    pub(super) fn start(&self, records: &Records) -> Result<()> {
        let (names, terms) = (self.names(records)?, Term::all(records)?.readable);
        // A class may take the name that another gives up, so all step aside first.
        let is_wanted =
            |own: &str| names.iter().any(|name| name.to_lowercase() == own.to_lowercase());
        for Promotion { class, .. } in self.classes.iter().filter(|one| is_wanted(&one.class.name))
        {
            records.rename_class(class.id, &format!("{} *", class.name))?;
        }
        for (Promotion { class, goes_on, .. }, name) in self.classes.iter().zip(&names) {
            records.rename_class(class.id, name)?;
            if !goes_on {
                records.set_class_status(class.id, Status::Archived)?;
            }
        }
        let ending_year = self.today.saturating_sub(14.months())..self.today;
        let is_of_ending_year = |term: &&Term| ending_year.contains(&term.first);
        let again = terms.iter().filter(is_of_ending_year).map(Term::a_year_later);
        again
            .filter(|new| new.last >= self.today && !terms.iter().any(|term| term.overlaps(new)))
            .try_for_each(|term| term.save(records))
    }

    fn names(&self, records: &Records) -> Result<Vec<String>> {
        let is_other = |class: &Class| self.classes.iter().all(|one| one.class.id != class.id);
        let others = records.all_classes()?.into_iter().filter(is_other);
        let mut taken: HashSet<_> = others.map(|class| class.name.to_lowercase()).collect();
        let name = |one: &Promotion| {
            let wanted = match one.goes_on {
                true => one.name.split_whitespace().collect::<Vec<_>>().join(" "),
                false => self.archived_name(&one.class),
            };
            let mut numbered = (2..).map(|number| format!("{wanted} {number}"));
            match (taken.insert(wanted.to_lowercase()), one.goes_on) {
                _ if wanted.is_empty() => Err(RecordsError::EmptyName),
                (true, _) => Ok(wanted.clone()),
                (false, true) => Err(RecordsError::ClassExists(wanted.clone())),
                (false, false) => {
                    Ok(numbered.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default())
                }
            }
        };
        self.classes.iter().map(name).collect()
    }
}

/// `1º B` gives `2º B`, and `Term 9` gives `Term 10`.
pub(super) fn counted_up(name: &str) -> Option<String> {
    let (before, from) = name.split_at(name.find(|sign: char| sign.is_ascii_digit())?);
    let after = from.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let number: u16 = from[..from.len() - after.len()].parse().ok()?;
    Some(format!("{before}{}{after}", number.checked_add(1)?))
}
