//! What a spreadsheet has made of what a teacher typed.

use crate::bank::Level;
use crate::bank::import::{Reason, list};
use crate::sheet::text::{excerpt, plain_words};
use crate::sheet::{Cell, decimal};

const MONTHS: &str =
    "jan feb fev mar mrz apr abr may mai jun jul aug ago sep set oct out okt nov dec dez";

/// Refuses a cell that no longer holds what was typed. With `is_text`, a date may be written out.
pub(super) fn intact(cell: &Cell, is_text: bool) -> Result<&Cell, Reason> {
    match cell {
        Cell::Date(date) => Err(Reason::Date(excerpt(date))),
        Cell::Text(text) if is_text && looks_like_date(text) => Err(Reason::Date(text.clone())),
        Cell::Error(error) => Err(Reason::ErrorCell(excerpt(error))),
        _ => Ok(cell),
    }
}

/// `01/fev`, `2-Jan`, `01. Feb`, `Jan 2, 2026`, `01/02/2026`, `2026-01-02`.
fn looks_like_date(text: &str) -> bool {
    let day =
        text.trim_end_matches("00:00:00").trim_end_matches("00:00").trim_end_matches([' ', 'T']);
    let within = |part: &str, most: u32| {
        part.parse::<u32>().is_ok_and(|number| (1..=most).contains(&number))
    };
    let is_year = |part: &str| part.parse::<u32>().is_ok_and(|year| (1900..2100).contains(&year));
    let words = plain_words(day);
    let (months, numbers): (Vec<_>, Vec<_>) =
        words.split(' ').partition(|word| MONTHS.split(' ').any(|month| month == *word));
    let is_separated = |mark: char| day.chars().all(|sign| sign == mark || sign.is_ascii_digit());
    match (&months[..], &numbers[..]) {
        ([_], [one]) => within(one, 99),
        ([_], [one, year]) => within(one, 31) && (is_year(year) || within(year, 99)),
        ([], [one, two, three])
            if ['/', '.', '-'].into_iter().any(is_separated) && within(two, 31) =>
        {
            let is_short_year = three.len() == 2 && !is_separated('-');
            (is_year(one) && within(three, 31))
                || (within(one, 31) && (is_year(three) || is_short_year))
        }
        _ => false,
    }
}

/// What is left of such a date once its column is formatted as text: its number of days since 1900.
pub(super) fn may_be_day_number(answer: &Cell, prompt: &str) -> bool {
    const FROM_2020_TO_2035: std::ops::Range<u32> = 43_831..49_675;
    let days = answer
        .text()
        .parse()
        .is_ok_and(|days| FROM_2020_TO_2035.contains(&days) && days % 100 != 0);
    days && (prompt.contains('/')
        || plain_words(prompt)
            .split(' ')
            .any(|word| word.starts_with("frac") || word.starts_with("bruch")))
}

/// The choices that a cell names, counted from 0. The number 1.2 was typed as `1,2`.
pub(super) fn positions(cell: &Cell, letters_only: bool) -> Option<Vec<usize>> {
    let written = cell.text();
    if let Some(letters) = list::letters(&written) {
        return Some(letters);
    }
    let written = written.parse().map_or_else(|_| written.to_string(), decimal);
    let words = plain_words(
        Some(&written).filter(|written| !letters_only && !written.starts_with(['-', '−']))?,
    );
    let numbers =
        words.split(' ').filter(|word| !["and", "e", "und", "option", "answer"].contains(word));
    let positions = numbers.map(|word| word.parse::<usize>().ok()?.checked_sub(1));
    positions.collect::<Option<Vec<_>>>().filter(|positions| !positions.is_empty())
}

pub(super) fn truth(cell: &Cell) -> Option<bool> {
    match plain_words(&cell.text()).as_str() {
        "true" | "verdadeiro" | "verdadeira" | "wahr" => Some(true),
        "false" | "falso" | "falsa" | "falsch" => Some(false),
        _ => None,
    }
}

pub(super) fn level(cell: &Cell) -> Option<Level> {
    match plain_words(&cell.text()).as_str() {
        "easy" | "facil" | "leicht" | "einfach" | "1" => Some(Level::Easy),
        "medium" | "medio" | "media" | "mittel" | "2" => Some(Level::Medium),
        "hard" | "difficult" | "dificil" | "schwer" | "schwierig" | "3" => Some(Level::Hard),
        _ => None,
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// The row's cells tell.
    Unsaid,
    TickAll,
    /// Every choice is a right answer to type.
    FillIn,
}

pub(super) fn kind(cell: &Cell) -> Result<Kind, Reason> {
    let words = plain_words(&cell.text());
    match words.split(' ').next().unwrap_or_default() {
        "checkbox" | "checkboxes" | "several" | "varias" | "mehrere" => Ok(Kind::TickAll),
        "fill" | "typing" | "lacuna" | "luckentext" => Ok(Kind::FillIn),
        "open" | "essay" | "poll" | "draw" | "dissertativa" | "discursiva" | "enquete"
        | "umfrage" => Err(Reason::Essay),
        "match" | "matching" => Err(Reason::Matching),
        "reorder" => Err(Reason::OtherKind(excerpt(&cell.text()))),
        _ => Ok(Kind::Unsaid),
    }
}
