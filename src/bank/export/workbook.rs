//! Writes a workbook in our own columns, which a teacher can edit and import again.

use super::ExportFault;
use super::shown::{Shown, Typed};
use crate::bank::import::original::{self, MARK};
use crate::bank::{Bank, Key, Level};
use crate::locale::{Language, Worded, tr};
use crate::sheet::decimal;
use crate::sheet::write::{self, MAX_CELL_CHARS, Table, Value};

/// Even a bank with no choices has room for some.
const FEWEST_WRONG_COLUMNS: usize = 3;

/// A question's cells, before they are spread over the columns.
#[derive(Default)]
struct Line {
    prompt: String,
    right: Vec<Value>,
    wrong: Vec<Value>,
    topic: String,
    level: Level,
    solution: String,
    unit: String,
    tolerance: Option<f64>,
    must_tick_all: bool,
}

/// How many columns there are of further right answers, and of wrong ones.
#[derive(Clone, Copy)]
struct Widths(usize, usize);

pub(super) fn write(
    bank: &Bank,
    questions: &[Shown],
    language: Language,
) -> Result<Vec<u8>, ExportFault> {
    let lines: Vec<_> = questions.iter().map(Line::of).collect();
    let mut table = table(bank.title.get(language), &lines, language);
    let topic =
        table.headings.iter().position(|heading| *heading == tr!(language, "export-column-topic"));
    let mut hidden = pieces(&original::pack_header(bank)?);
    for (row, shown) in table.rows.iter_mut().zip(questions) {
        let cells = row.iter().enumerate().filter(|(column, _)| Some(*column) != topic);
        let seen: Vec<_> = cells.map(|(_, value)| as_read(value)).collect();
        let packed = pieces(&original::pack_question(shown.question, &seen.join(" | "))?);
        hidden.resize(hidden.len().max(packed.len()), MARK.to_owned());
        row.extend(packed.into_iter().map(Value::Text));
    }
    table.hidden_columns = hidden.len();
    table.headings.extend(hidden);
    Ok(write::xlsx(&[table])?)
}

/// A workbook to fill in, with one question of each sort.
pub(crate) fn example(language: Language) -> Result<Vec<u8>, ExportFault> {
    let line = |prompt: String, right: &str, wrong: &[&str]| Line {
        prompt,
        right: vec![text(right)],
        wrong: wrong.iter().map(|choice| text(choice)).collect(),
        ..Line::default()
    };
    let lines = [
        line(tr!(language, "export-example-number"), "3/4", &[]),
        line(tr!(language, "export-example-expression"), "x^2 + 2x + 1", &[]),
        line(tr!(language, "export-example-choice"), "17", &["15", "21", "27"]),
        line(tr!(language, "export-example-truth"), &tr!(language, "bank-true"), &[]),
    ];
    Ok(write::xlsx(&[table(&tr!(language, "export-example-name"), &lines, language)])?)
}

fn table(name: &str, lines: &[Line], language: Language) -> Table {
    let most = |count: fn(&Line) -> usize| lines.iter().map(count).max().unwrap_or_default();
    let widths = Widths(
        most(|line| line.right.len().saturating_sub(1)).max(1),
        most(|line| line.wrong.len()).max(FEWEST_WRONG_COLUMNS),
    );
    let mut headings =
        vec![tr!(language, "export-column-question"), tr!(language, "export-column-answer")];
    headings
        .extend((1..=widths.1).map(|number| tr!(language, "export-column-wrong", number = number)));
    headings
        .extend((1..=widths.0).map(|number| tr!(language, "export-column-also", number = number)));
    headings.extend([
        tr!(language, "export-column-topic"),
        tr!(language, "export-column-level"),
        tr!(language, "export-column-solution"),
        tr!(language, "export-column-unit"),
        tr!(language, "export-column-tolerance"),
        tr!(language, "export-column-kind"),
    ]);
    Table {
        rows: lines.iter().map(|line| line.cells(widths, language)).collect(),
        ..Table::new(name, headings)
    }
}

impl Line {
    fn of(shown: &Shown) -> Self {
        let posed = &shown.posed;
        let choices = |right: bool| {
            posed.choices().iter().filter(|it| it.right == right).map(|it| text(&it.text)).collect()
        };
        let right = match (&posed.key, shown.typed()) {
            (_, Some(Typed::Numbers(replies))) => replies
                .iter()
                .filter(|reply| reply.is_right)
                .filter_map(|reply| reply.text.parse().ok())
                .map(Value::Number)
                .collect(),
            (_, Some(Typed::Maths(replies) | Typed::Words(replies))) => replies
                .iter()
                .filter(|reply| reply.is_right)
                .map(|reply| text(&reply.text))
                .collect(),
            (Key::Truth(_), _) => vec![text(&posed.right_answer())],
            _ => choices(true),
        };
        Self {
            prompt: posed.prompt.clone(),
            right,
            wrong: choices(false),
            topic: shown.skill.to_owned(),
            level: shown.question.level,
            solution: posed.solution.clone(),
            unit: shown.unit().unwrap_or_default().to_owned(),
            tolerance: shown.tolerance(),
            must_tick_all: matches!(posed.key, Key::Choices(_)),
        }
    }

    fn cells(&self, Widths(also, wrong): Widths, language: Language) -> Vec<Value> {
        let padded = |values: &[Value], count| {
            values
                .iter()
                .cloned()
                .chain(std::iter::repeat(text("")))
                .take(count)
                .collect::<Vec<_>>()
        };
        let (first, others) = self.right.split_at(self.right.len().min(1));
        let kind =
            if self.must_tick_all { tr!(language, "export-tick-all") } else { String::new() };
        let rest = vec![
            text(&self.topic),
            text(&self.level.words(language)),
            text(&self.solution),
            text(&self.unit),
            self.tolerance.map_or(Value::Empty, Value::Number),
            text(&kind),
        ];
        [
            vec![text(&self.prompt)],
            padded(first, 1),
            padded(&self.wrong, wrong),
            padded(others, also),
            rest,
        ]
        .concat()
    }
}

fn text(words: &str) -> Value {
    Value::Text(words.chars().take(MAX_CELL_CHARS).collect())
}

fn as_read(value: &Value) -> String {
    match value {
        Value::Text(words) => words.clone(),
        Value::Number(number) => decimal(*number),
        _ => String::new(),
    }
}

/// A picture is longer than a cell. Each piece starts with the mark.
fn pieces(packed: &str) -> Vec<String> {
    let data = packed.strip_prefix(MARK).unwrap_or(packed).as_bytes();
    data.chunks(MAX_CELL_CHARS - MARK.len())
        .map(|piece| format!("{MARK}{}", String::from_utf8_lossy(piece)))
        .collect()
}
