//! Where and when a topic is taught, and which final exams ask for it.

use serde::{Deserialize, Serialize};

use super::Bank;
use crate::locale::{Language, tr};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Country {
    Brazil,
    UnitedStates,
    Germany,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Exam {
    Enem,
    Sat,
    Abitur,
}

/// Counted from the first year of primary school.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct SchoolYear(u8);

impl Country {
    pub(crate) fn of(language: Language) -> Self {
        match language {
            Language::Portuguese => Self::Brazil,
            Language::English => Self::UnitedStates,
            Language::German => Self::Germany,
        }
    }

    pub(crate) fn exam(self) -> Exam {
        match self {
            Self::Brazil => Exam::Enem,
            Self::UnitedStates => Exam::Sat,
            Self::Germany => Exam::Abitur,
        }
    }

    /// Whose curriculum a code is from, if its shape tells.
    fn of_code(code: &str) -> Option<Self> {
        let starts = |with: &[&str]| with.iter().any(|start| code.starts_with(start));
        let brazil = starts(&["EF0", "EM13"]).then_some(Self::Brazil);
        brazil.or(starts(&["HS", "5.", "6.", "7.", "8."]).then_some(Self::UnitedStates))
    }
}

impl Exam {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Enem => "ENEM",
            Self::Sat => "SAT",
            Self::Abitur => "Abitur",
        }
    }
}

impl SchoolYear {
    /// Brazil counts again from one in high school.
    const BEFORE_HIGH_SCHOOL: u8 = 9;

    /// As the country of this language calls it.
    pub(crate) fn name(self, language: Language) -> String {
        match (Country::of(language), self.0.checked_sub(Self::BEFORE_HIGH_SCHOOL)) {
            (Country::Brazil, Some(year @ 1..)) => {
                tr!(language, "topics-high-school-year", year = u32::from(year))
            }
            _ => tr!(language, "topics-year", year = u32::from(self.0)),
        }
    }
}

impl Bank {
    /// A bank that names no country is for all.
    pub(crate) fn is_taught_in(&self, country: Country) -> bool {
        self.years.is_empty() || self.years.contains_key(&country)
    }

    pub(crate) fn years_in(&self, country: Country) -> &[SchoolYear] {
        self.years.get(&country).map_or(&[], Vec::as_slice)
    }

    /// All but those of another country's curriculum.
    pub(crate) fn codes_in(&self, country: Country) -> impl Iterator<Item = &str> {
        let is_own = move |code: &&str| Country::of_code(code).is_none_or(|it| it == country);
        self.codes.iter().map(String::as_str).filter(is_own)
    }
}
