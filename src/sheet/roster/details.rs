//! What a class list says of a student beside the name: the roll number, and having left.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use crate::sheet::Row;
use crate::sheet::text::plain_words;

/// Anything higher is an enrolment number.
pub(crate) const HIGHEST_ROLL_NUMBER: u16 = 999;

const NUMBER: &str = "n no nr num numero number lfd ord ordem seq de da";
/// Of several columns of numbers, the one with such a word is meant.
const ROLL: &str = "chamada roll klassenbuch";
/// How the words start by which a list says that a student has left.
const LEFT: &str = "transf remanej desist evadid evasao abandon cancelad inativ falecid \
    reclassificad withdr inactive dropped unenrol abgemeldet abgegangen ausgetreten \
    ausgeschieden schulwechsel austritt abgang";
/// They mean it only under a heading such as "Situação".
const LEFT_IN_SHORT: &str = "tr te tran rema bxtr aban left saiu";
const STATUS: &str = "situacao sit status obs observacao movimentacao";
/// With one of these, the transfer was to this class.
const ARRIVED: &str = "recebido recebida recebimento entrada vindo vinda veio admitido admitida \
    from zugang";
const NO: &str = "nao no nein n false falso falsch 0";

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Details {
    pub(crate) number: Option<u16>,
    /// Marked as transferred, or the like.
    pub(crate) has_left: bool,
}

impl Details {
    pub(super) fn of(row: &Row, header: Option<&Row>, names: &[usize]) -> Self {
        let heading = |column| header.map(|row| plain_words(&row.cell(column).text()));
        let marks_leaving = |column| {
            let (words, heading) = (plain_words(&row.cell(column).text()), heading(column));
            let heading = heading.unwrap_or_default();
            let is_status = heading.split(' ').any(|word| among(STATUS, word));
            says_left(&words)
                || (is_status && among(LEFT_IN_SHORT, &words))
                || (says_left(&heading) && !words.is_empty() && !among(NO, &words))
        };
        let mut others = row.filled().map(|(column, _)| column).filter(|at| !names.contains(at));
        let first = row.filled().next().map(|(column, _)| column).filter(|&column| {
            names.contains(&column) || heading(column).is_none_or(|words| words.is_empty())
        });
        let numbered = header.and_then(number_column).or(first);
        Self {
            number: numbered.and_then(|column| leading_number(&row.cell(column).text())),
            has_left: others.any(marks_leaving),
        }
    }
}

/// `Ana Lima (transferida)` or `Ana Lima - TRANSFERIDA` without the mark, if there is one.
pub(super) fn without_leaving_mark(written: &str) -> Option<&str> {
    let (name, mark) =
        ["(", "[", " - ", " – "].iter().find_map(|sign| written.rsplit_once(sign))?;
    (name.contains(char::is_alphabetic) && says_left(&plain_words(mark))).then(|| name.trim_end())
}

/// Numbers that repeat are something else, such as the year or the pages of a list.
pub(super) fn drop_repeating_numbers(list: &mut [Details]) {
    let mut seen = HashSet::new();
    let mut numbers = list.iter().filter(|one| !one.has_left).filter_map(|one| one.number);
    if !numbers.all(|number| seen.insert(number)) {
        list.iter_mut().for_each(|one| one.number = None);
    }
}

fn among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

fn says_left(words: &str) -> bool {
    let words: Vec<_> = words.split(' ').collect();
    let is_left = |word: &&str| LEFT.split_whitespace().any(|start| word.starts_with(start));
    let has_arrived = words.iter().any(|word| among(ARRIVED, word))
        || words.windows(2).any(|pair| matches!(pair, ["de", "outra"] | ["transferred", "in"]));
    // Further on in a cell, it is part of a remark about something else.
    words.iter().take(2).any(is_left) && !has_arrived
}

fn number_column(header: &Row) -> Option<usize> {
    let numbering = header.filled().filter_map(|(column, cell)| {
        let words = plain_words(&cell.text());
        let is_roll = words.split(' ').any(|word| among(ROLL, word));
        let fits = words.split(' ').all(|word| among(NUMBER, word) || among(ROLL, word));
        (fits || cell.text().trim() == "#").then_some((!is_roll, column))
    });
    numbering.min().map(|(_, column)| column)
}

/// `7`, `07`, `7.`, `7,0`, `7 - Ana`; not `7b`, `7º` or a date.
fn leading_number(text: &str) -> Option<u16> {
    let text: String = text.trim().trim_start_matches('\'').nfkc().collect();
    let text = text.replace(',', ".").parse::<f64>().map_or(text, |number| number.to_string());
    let rest = text.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let after = rest.trim_start_matches([' ', '.', ',', ')', '-', '–', '—']);
    let stands_alone =
        after.is_empty() || (after.len() < rest.len() && after.starts_with(char::is_alphabetic));
    let number = text[..text.len() - rest.len()].parse().ok().filter(|_| stands_alone)?;
    (1..=HIGHEST_ROLL_NUMBER).contains(&number).then_some(number)
}
