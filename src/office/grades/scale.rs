//! The schools' scales, and the rules by which a share becomes a grade on one.

use serde::{Deserialize, Serialize};

use crate::locale::{Language, Worded, tr};

const LETTERS: [char; 5] = ['A', 'B', 'C', 'D', 'F'];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Scale {
    /// 0 to 10, in tenths
    Ten,
    /// 0 to 10, in halves
    TenHalves,
    /// 0 to 10, in whole numbers
    TenWhole,
    /// 0 to 100
    Percent,
    /// A, B, C, D, F
    Letters,
    /// 1, the best, to 6
    Six,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rules {
    pub(crate) scale: Scale,
    /// Its weight in per cent. The results have the rest.
    pub(crate) participation: u32,
    /// On fewer, no grade is computed.
    pub(crate) least_answers: u32,
    /// The lowest percentage for each letter or mark but the last, the best first.
    pub(crate) letters_from: [u32; 4],
    pub(crate) marks_from: [u32; 5],
}

/// It knows its scale, so that a teacher's grade keeps its meaning when the period's changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Grade {
    /// In hundredths.
    OfTen(u32),
    Percent(u32),
    Letter(char, Tendency),
    OfSix(u32, Tendency),
}

/// Only a teacher gives a plus or a minus.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Tendency {
    Plus,
    Plain,
    Minus,
}

impl Rules {
    pub(crate) const MOST_ANSWERS_NEEDED: u32 = 200;

    /// With the scale that the language's schools use most.
    pub(crate) fn usual(language: Language) -> Self {
        let scale = match language {
            Language::Portuguese => Scale::Ten,
            Language::English => Scale::Letters,
            Language::German => Scale::Six,
        };
        let (letters_from, marks_from) = ([90, 80, 70, 60], [85, 70, 55, 40, 20]);
        Self { scale, participation: 20, least_answers: 10, letters_from, marks_from }
    }

    pub(crate) fn results_weight(&self) -> u32 {
        100_u32.saturating_sub(self.participation)
    }

    /// `total` is in hundredths of a per cent. It is rounded once, and a half goes up.
    pub(crate) fn grade(&self, total: u32) -> Grade {
        let in_steps_of = |step: u32| (total + step / 2) / step * step;
        let percent = in_steps_of(100) / 100;
        let band = self.bounds().iter().take_while(|&&from| percent < from).count();
        match self.scale {
            Scale::Ten => Grade::OfTen(in_steps_of(100) / 10),
            Scale::TenHalves => Grade::OfTen(in_steps_of(500) / 10),
            Scale::TenWhole => Grade::OfTen(in_steps_of(1000) / 10),
            Scale::Percent => Grade::Percent(percent),
            Scale::Letters | Scale::Six => self.band(band),
        }
    }

    /// The letter or mark in this place, from the best.
    pub(crate) fn band(&self, place: usize) -> Grade {
        match self.scale {
            Scale::Letters => Grade::Letter(LETTERS[place.min(LETTERS.len() - 1)], Tendency::Plain),
            _ => Grade::OfSix(place as u32 + 1, Tendency::Plain),
        }
    }

    /// Empty on a scale of numbers.
    pub(crate) fn bounds(&self) -> &[u32] {
        match self.scale {
            Scale::Letters => &self.letters_from,
            Scale::Six => &self.marks_from,
            _ => &[],
        }
    }

    pub(crate) fn bounds_in_words(&self, language: Language) -> Vec<String> {
        let bound = |(place, from): (usize, &u32)| {
            let grade = self.band(place).words(language);
            format!("{} {from}%", tr!(language, "grades-bound", grade = grade))
        };
        self.bounds().iter().enumerate().map(bound).collect()
    }

    pub(crate) fn bounds_mut(&mut self) -> &mut [u32] {
        match self.scale {
            Scale::Letters => &mut self.letters_from,
            Scale::Six => &mut self.marks_from,
            _ => &mut [],
        }
    }
}

impl Scale {
    pub(crate) const ALL: [Self; 6] =
        [Self::Ten, Self::TenHalves, Self::TenWhole, Self::Percent, Self::Letters, Self::Six];

    /// As a teacher types it: `7,5`, `85%`, `b+`, `2-`.
    pub(crate) fn read(self, typed: &str) -> Option<Grade> {
        let typed = typed.trim().replace(',', ".").replace(['−', '–'], "-").to_uppercase();
        let (band, tendency) = match (typed.strip_suffix('+'), typed.strip_suffix('-')) {
            (Some(band), _) => (band.trim_end(), Tendency::Plus),
            (_, Some(band)) => (band.trim_end(), Tendency::Minus),
            _ => (&*typed, Tendency::Plain),
        };
        let whole = |text: &str| text.parse::<u16>().ok().filter(|_| !text.starts_with('+'));
        let whole = |text: &str| whole(text).map(u32::from);
        match self {
            Self::Ten | Self::TenHalves | Self::TenWhole => {
                let (units, decimals) = typed.split_once('.').unwrap_or((&typed, ""));
                let decimals = whole(&format!("{decimals:0<2}")).filter(|_| decimals.len() <= 2)?;
                Some(100 * whole(units)? + decimals).filter(|it| *it <= 1000).map(Grade::OfTen)
            }
            Self::Percent => whole(typed.trim_end_matches(['%', ' ']))
                .filter(|it| *it <= 100)
                .map(Grade::Percent),
            Self::Letters => {
                let letter = band.parse().ok().filter(|letter| ('A'..='F').contains(letter))?;
                Some(Grade::Letter(letter, tendency))
            }
            Self::Six => {
                let mark = whole(band).filter(|mark| (1..=6).contains(mark))?;
                Some(Grade::OfSix(mark, tendency))
            }
        }
    }

    pub(crate) fn holds(self, grade: Grade) -> bool {
        matches!(
            (self, grade),
            (Self::Ten | Self::TenHalves | Self::TenWhole, Grade::OfTen(_))
                | (Self::Percent, Grade::Percent(_))
                | (Self::Letters, Grade::Letter(..))
                | (Self::Six, Grade::OfSix(..))
        )
    }

    /// What `read` takes.
    pub(crate) fn advice(self, language: Language) -> String {
        match self {
            Self::Ten | Self::TenHalves | Self::TenWhole => tr!(language, "grades-type-ten"),
            Self::Percent => tr!(language, "grades-type-percent"),
            Self::Letters => tr!(language, "grades-type-letters"),
            Self::Six => tr!(language, "grades-type-six"),
        }
    }
}

impl Grade {
    /// For a spreadsheet, where it is one.
    pub(crate) fn number(self) -> Option<f64> {
        match self {
            Self::OfTen(hundredths) => Some(f64::from(hundredths) / 100.0),
            Self::Percent(whole) | Self::OfSix(whole, Tendency::Plain) => Some(whole.into()),
            Self::Letter(..) | Self::OfSix(..) => None,
        }
    }
}

/// With one decimal, or two if it has them.
pub(super) fn hundredths(value: u32, language: Language) -> String {
    let written = format!("{}{}{:02}", value / 100, language.decimal_mark(), value % 100);
    written.strip_suffix('0').unwrap_or(&written).to_owned()
}

impl Worded for Grade {
    fn words(&self, language: Language) -> String {
        let sign = |tendency| match tendency {
            Tendency::Plus => "+",
            Tendency::Plain => "",
            Tendency::Minus => "−",
        };
        match *self {
            Self::OfTen(value) => hundredths(value, language),
            Self::Percent(percent) => format!("{percent}%"),
            Self::Letter(letter, tendency) => format!("{letter}{}", sign(tendency)),
            Self::OfSix(mark, tendency) => format!("{mark}{}", sign(tendency)),
        }
    }
}

impl Worded for Scale {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Ten => tr!(language, "grades-scale-ten"),
            Self::TenHalves => tr!(language, "grades-scale-ten-halves"),
            Self::TenWhole => tr!(language, "grades-scale-ten-whole"),
            Self::Percent => tr!(language, "grades-scale-percent"),
            Self::Letters => tr!(language, "grades-scale-letters"),
            Self::Six => tr!(language, "grades-scale-six"),
        }
    }
}

impl Worded for Rules {
    fn words(&self, language: Language) -> String {
        tr!(
            language,
            "grades-rules",
            scale = self.scale.words(language),
            results = self.results_weight(),
            participation = self.participation,
            least = self.least_answers,
        )
    }
}
