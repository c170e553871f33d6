//! Finds the columns of a class list that hold the names.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::name::{self, Commas};
use crate::sheet::text::plain_words;
use crate::sheet::{Cell, HEADER_ROWS, Row, Sheet};

const STUDENT: &str = "aluno alunos aluna alunas estudante estudantes discente discentes educando \
    educandos participante participantes student students pupil pupils learner participant \
    participants schuler schulerin schulerinnen schulers schueler sus teilnehmer kind kindes";
const FILLERS: &str = "a o as os s do da dos das de of the des der in innen e and und civil";
const NAME: &str = "nome nomes name names namen";
const FULL: &str = "nomecompleto|nomealuno|fullname|studentname|displayname|schulername|\
    vollstandigername|vollername|anzeigename|vornachname";
const GIVEN: &str = "primeironome|prenome|nomeproprio|first|firstname|firstnames|givenname|\
    givennames|forename|forenames|legalfirstname|vorname|vornamen|vornamenn|nomebatismo|christianname";
/// Stands for the given name where that has no column.
const CALLED: &str =
    "rufname|preferredname|preferredfirstname|preferredforename|chosenname|knownas";
const MIDDLE: &str = "nomemeio|middle|middlename|middlenames";
const FAMILY: &str = "sobrenome|sobrenomes|ultimonome|nomefamilia|last|lastname|surname|\
    familyname|legallastname|nachname|nachnamen|familienname|zuname|langname|longname|familiennamen|preferredsurname|legalsurname";
/// Headings that hold no name, but show that a row is the header.
const OTHERS: &str = "n no nr num numero number id ra rm matricula chamada turma serie situacao \
    data sexo email e mail endereco class group groups grade gender date klasse lfd geschlecht \
    geburtsdatum gruppe";
/// Names stand in the first columns of a list with no header.
const GUESSED_COLUMNS: usize = 12;
const MAX_HEADING_BYTES: usize = 400;

/// A later one is preferred as the column of the full name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Heading {
    Student,
    /// The given name beside a family name, the family name beside a given name, or else both.
    Name,
    Full,
    /// The name that a Brazilian student is to be called by, where it differs.
    Social,
    Given,
    Called,
    Middle,
    Family,
}

pub(super) struct Columns {
    /// Its position among the sheet's rows.
    pub(super) header: Option<usize>,
    pub(super) commas: Commas,
    /// In the order in which they are joined.
    parts: Vec<usize>,
    social: Option<usize>,
}

pub(super) fn known_headings(row: &Row) -> usize {
    match row.cells.iter().filter_map(heading).count() {
        0 => 0,
        names => names + other_headings(row),
    }
}

pub(super) fn other_headings(row: &Row) -> usize {
    let is_other = |cell: &&Cell| {
        let text = cell.text();
        text.len() <= MAX_HEADING_BYTES
            && plain_words(&text).split(' ').next().is_some_and(|word| among(OTHERS, word))
    };
    row.filled().map(|(_, cell)| cell).filter(is_other).count()
}

fn among(list: &str, word: &str) -> bool {
    list.split([' ', '|']).any(|known| known == word)
}

fn heading(cell: &Cell) -> Option<Heading> {
    let Cell::Text(text) = cell else { return None };
    let unbracketed = text.split(['(', '（']).next().unwrap_or(text);
    // `Student a` is somebody, where `Aluno/a` is a heading.
    let ends_in_initial =
        unbracketed.trim_end_matches([' ', '.']).rsplit_once(' ').is_some_and(|(rest, last)| {
            last.len() == 1 && last.contains(char::is_alphabetic) && !rest.ends_with('/')
        });
    if text.len() > MAX_HEADING_BYTES || ends_in_initial {
        return None;
    }
    let words = plain_words(unbracketed);
    let names_student = words.split(' ').any(|word| among(STUDENT, word));
    let rest: Vec<_> =
        words.split(' ').filter(|word| !among(STUDENT, word) && !among(FILLERS, word)).collect();
    let is_part = |word: &&str| [NAME, GIVEN, FAMILY].iter().any(|list| among(list, word));
    Some(match rest.concat().as_str() {
        "" => return names_student.then_some(Heading::Student),
        "nomesocial" => Heading::Social,
        word if among(NAME, word) => Heading::Name,
        word if among(GIVEN, word) => Heading::Given,
        word if among(CALLED, word) => Heading::Called,
        word if among(MIDDLE, word) => Heading::Middle,
        word if among(FAMILY, word) => Heading::Family,
        word if among(FULL, word) || rest.iter().all(is_part) => Heading::Full,
        _ => return None,
    })
}

impl Columns {
    pub(super) fn by_header(sheet: &Sheet) -> Option<Self> {
        let rows = sheet.rows.iter().take(HEADER_ROWS).enumerate();
        let headers =
            rows.filter_map(|(at, row)| Some((known_headings(row), Self::under(sheet, at)?)));
        headers.min_by_key(|(known, _)| Reverse(*known)).map(|(_, columns)| columns)
    }

    fn under(sheet: &Sheet, header: usize) -> Option<Self> {
        let below = &sheet.rows[header + 1..];
        // A column headed "Student" may hold numbers.
        let has_names = |column: usize| {
            below.is_empty()
                || below.iter().any(|row| row.cell(column).text().contains(char::is_alphabetic))
        };
        let found: Vec<_> = (sheet.rows[header].filled())
            .filter_map(|(column, cell)| Some((heading(cell)?, column)))
            .filter(|&(heading, column)| heading != Heading::Student || has_names(column))
            .collect();
        let find = |wanted| {
            found.iter().find(|(heading, _)| *heading == wanted).map(|(_, column)| *column)
        };
        let (name, social) = (find(Heading::Name), find(Heading::Social));
        let full = find(Heading::Full).or(name).or(find(Heading::Student));
        // Beside whole names, a name to be called by adds nothing.
        let has_spaces = |column| {
            below.iter().filter(|row| row.cell(column).text().contains(' ')).count() * 2
                > below.len()
        };
        let called = find(Heading::Called).filter(|_| !full.is_some_and(has_spaces));
        let parts = match (find(Heading::Given).or(called), find(Heading::Family)) {
            (given @ Some(_), family @ Some(_)) => vec![given, find(Heading::Middle), family],
            (Some(part), None) | (None, Some(part))
                if full.is_some_and(|full| repeats(below, full, part)) =>
            {
                vec![full]
            }
            (given @ Some(_), None) => vec![given, full],
            (None, family @ Some(_)) => vec![full, family],
            (None, None) => vec![full.or(social)],
        };
        let parts: Vec<_> = parts.into_iter().flatten().collect();
        let columns = Self { header: Some(header), commas: Commas::FamilyFirst, parts, social };
        Some(columns).filter(|columns| !columns.parts.is_empty())
    }

    /// With no header: the first column of varied names, and the next one if it holds the rest.
    pub(super) fn by_content(sheet: &Sheet) -> Self {
        let rows = &sheet.rows;
        let mut columns =
            Self { header: None, commas: Commas::Either, parts: vec![0], social: None };
        if let [only] = &rows[..] {
            let parts = only.filled().map(|(column, _)| column).collect();
            return Self { commas: Commas::BetweenNames, parts, ..columns };
        }
        let names = |column: usize| {
            let texts = rows.iter().map(move |row| row.cell(column).text());
            texts.filter(|text| name::looks_like_name(text))
        };
        let is_varied =
            |column: &usize| names(*column).collect::<BTreeSet<_>>().len() * 2 > rows.len();
        let fullest = (0..GUESSED_COLUMNS).min_by_key(|column| Reverse(names(*column).count()));
        let first = (0..GUESSED_COLUMNS).find(is_varied).or(fullest).unwrap_or_default();
        let is_partial = names(first).filter(|name| name.contains(' ')).count() * 2 <= rows.len();
        columns.parts = vec![first];
        if is_partial && is_varied(&(first + 1)) {
            columns.parts.push(first + 1);
        }
        columns
    }

    /// Those that are filled.
    pub(super) fn name_cells<'a>(&self, row: &'a Row) -> Vec<&'a Cell> {
        let social = self.social.map(|column| row.cell(column));
        match social.filter(|cell| name::looks_like_name(&cell.text())) {
            Some(social) => vec![social],
            None => self
                .parts
                .iter()
                .map(|at| row.cell(*at))
                .filter(|cell| **cell != Cell::Empty)
                .collect(),
        }
    }

    pub(super) fn parts(&self) -> &[usize] {
        &self.parts
    }

    pub(super) fn joint(&self) -> &'static str {
        if self.commas == Commas::BetweenNames { ", " } else { " " }
    }
}

/// Whether one column already holds what the other does, as a full name holds the given name.
fn repeats(rows: &[Row], full: usize, part: usize) -> bool {
    let holds = |row: &&Row| row.cell(full).text().contains(&*row.cell(part).text());
    rows.iter().filter(holds).count() * 2 > rows.len()
}
