//! One row as a question.

use super::cells::{self, Kind};
use super::heading::Heading;
use super::layout::Layout;
use crate::bank::import::draft::{Credit, Draft, Key, Reply};
use crate::bank::import::markup::{Files, Markup, Rich};
use crate::bank::import::{Note, Reason, numbers};
use crate::sheet::text::{excerpt, plain_words};
use crate::sheet::{Cell, Row};

pub(super) fn draft(layout: &Layout, row: &Row) -> Result<Draft, Reason> {
    if layout.overflows(row) {
        return Err(Reason::ExtraCells);
    }
    let cell = |heading| layout.cell(row, heading);
    let mut prompt = rich(layout, cells::intact(cell(Heading::Question), false)?);
    if *cell(Heading::Picture) != Cell::Empty {
        prompt.add_picture(&cell(Heading::Picture).text(), &Files::default());
    }
    if is_total(prompt.words()) {
        return Err(Reason::Total);
    }
    let may_be_date = cells::may_be_day_number(cell(Heading::Answer), prompt.words());
    let notes = may_be_date
        .then(|| Note::MayBeDate(cell(Heading::Answer).text().into_owned()))
        .into_iter()
        .collect();
    let mut key = key(layout, row)?;
    let mut unit = None;
    if let Key::Typed(replies, _) | Key::Numbers(replies) = &mut key {
        let tolerance = tolerance(cell(Heading::Tolerance))?;
        replies.iter_mut().for_each(|reply| reply.tolerance.clone_from(&tolerance));
        unit = Some(cell(Heading::Unit).text().into_owned()).filter(|unit| !unit.is_empty());
    }
    let (solution, level) =
        (rich(layout, cell(Heading::Solution)), cells::level(cell(Heading::Level)));
    Ok(Draft { solution, level, unit, notes, ..Draft::new(prompt, key) })
}

fn is_total(prompt: &str) -> bool {
    ["total", "summe", "gesamt"].contains(&plain_words(prompt).as_str()) && !prompt.ends_with('?')
}

fn key(layout: &Layout, row: &Row) -> Result<Key, Reason> {
    let kind = cells::kind(layout.cell(row, Heading::Kind))?;
    let right =
        [layout.cells(row, Heading::Answer), layout.cells(row, Heading::AlsoRight)].concat();
    let (wrong, choices) = (layout.cells(row, Heading::Wrong), layout.choices(row));
    let listed: Vec<_> = choices.iter().map(|(_, cell)| *cell).collect();
    for cell in right.iter().chain(&wrong).chain(&listed) {
        // In a workbook a choice may well be a date that was typed as text.
        cells::intact(cell, layout.is_text || (wrong.is_empty() && listed.is_empty()))?;
    }
    let reply = |cell: &Cell, is_right| Reply::new(rich(layout, cell), Credit::full_if(is_right));
    let choose = |replies: Vec<Reply>, tick_all| {
        if tick_all { Key::TickAll(replies) } else { Key::PickOne(replies) }
    };
    match (&right[..], &listed[..]) {
        (_, [_, ..]) if kind == Kind::FillIn => Ok(typed(layout, &listed)),
        ([], _) => Err(Reason::NoAnswer),
        // Blooket's question to type has one answer, which the key names.
        ([key], [_]) if key.text() == "1" => Ok(typed(layout, &listed)),
        ([key, ..], [_, ..]) => {
            let named = named_choices(layout, key, &choices)?;
            let replies = choices.iter().map(|(at, cell)| reply(cell, named.contains(at)));
            Ok(choose(replies.collect(), kind == Kind::TickAll || named.len() > 1))
        }
        ([only], [])
            if wrong.iter().all(|cell| cells::truth(cell).is_some())
                && cells::truth(only).is_some() =>
        {
            Ok(Key::Truth(cells::truth(only) == Some(true)))
        }
        (_, []) if wrong.is_empty() && kind != Kind::TickAll => Ok(typed(layout, &right)),
        (_, []) => {
            let replies = right
                .iter()
                .map(|cell| reply(cell, true))
                .chain(wrong.iter().map(|cell| reply(cell, false)));
            Ok(choose(replies.collect(), kind == Kind::TickAll))
        }
    }
}

fn named_choices(
    layout: &Layout,
    key: &Cell,
    choices: &[(usize, &Cell)],
) -> Result<Vec<usize>, Reason> {
    let by_text =
        || choices.iter().find(|(_, cell)| cell.text() == key.text()).map(|(at, _)| vec![*at]);
    let named = if layout.answers_by_text {
        by_text()
    } else {
        cells::positions(key, false).or_else(by_text)
    };
    let exists = |named: &usize| choices.iter().any(|(at, _)| at == named);
    named
        .filter(|named| named.iter().all(exists))
        .ok_or_else(|| Reason::NoSuchChoice(excerpt(&key.text())))
}

/// A cell that holds a number says which, whatever the notation.
fn typed(layout: &Layout, right: &[&Cell]) -> Key {
    if right.iter().all(|cell| matches!(cell, Cell::Number(_))) {
        return Key::Numbers(
            right.iter().map(|cell| Reply::new(Rich::plain(&cell.text()), Credit::Full)).collect(),
        );
    }
    let written = |cell: &Cell| match (cell, numbers::parse(&cell.text())) {
        // `1,5E+03` is how a spreadsheet saves a number, where a student's `e` is Euler's.
        (Cell::Text(text), Some(number)) if text.contains(['e', 'E']) => {
            rich(layout, &Cell::Number(number))
        }
        _ => rich(layout, cell),
    };
    Key::Typed(
        right.iter().map(|cell| Reply::new(written(cell), Credit::Full)).collect(),
        layout.language,
    )
}

fn tolerance(cell: &Cell) -> Result<Option<String>, Reason> {
    let written = cell.text();
    let written = written.trim_start_matches('±');
    match written.strip_suffix('%') {
        Some(percent) => {
            Ok(numbers::tolerance(percent)?.map(|percent| format!("abs(answer)*{percent}/100")))
        }
        None => numbers::tolerance(written),
    }
}

fn rich(layout: &Layout, cell: &Cell) -> Rich {
    match cell {
        Cell::Number(_) | Cell::Percent(_) => {
            Rich::plain(&cell.text().replace('.', &layout.language.decimal_mark().to_string()))
        }
        _ => Rich::read(&cell.text(), Markup::Auto, layout.files.unwrap_or(&Files::default())),
    }
}
