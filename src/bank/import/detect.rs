//! Tells the format of a text from its content, and only then from its name.

use std::path::Path;

use super::draft::{Found, Item};
use super::original::Original;
use super::remarks::Spot;
use super::{ImportFault, Place, Reason, aiken, gift, moodle, table};
use crate::bank::Bank;
use crate::locale::{Language, Worded, tr};
use crate::sheet;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Gift,
    MoodleXml,
    Aiken,
    Spreadsheet,
    Bank,
}

pub(super) fn read(text: &str, name: &Path, language: Language) -> Result<Found, ImportFault> {
    let extension = name.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut lines = text.lines().map(str::trim);
    let Some(start) = lines.find(|line| !line.is_empty() && !line.starts_with("//")) else {
        return Err(ImportFault::NoQuestions);
    };
    if start.starts_with('<') && text.contains("<quiz") {
        return moodle::read(text, language);
    }
    let opens_like_ron = start.starts_with(['(', '#']) || start.starts_with("Bank(");
    if opens_like_ron
        && (extension == "ron" || (text.contains("version:") && text.contains("questions:")))
    {
        return read_bank(text, language);
    }
    let sheet = sheet::from_text(text, table::known_headings);
    let (as_gift, as_aiken) = (gift::evidence(text), aiken::evidence(text));
    let is_named_table = matches!(extension.as_str(), "csv" | "tsv" | "xls" | "xlsx" | "ods");
    match sheet {
        Ok(sheet) if table::has_header(&sheet) => table::read(&[sheet], language),
        _ if as_aiken > as_gift => Ok(aiken::read(text, language)),
        _ if as_gift > 0 || extension == "gift" => Ok(gift::read(text, language)),
        sheet => table::read(&[sheet?], language).map_err(|fault| match fault {
            ImportFault::NoHeader if !is_named_table => ImportFault::UnknownFormat,
            fault => fault,
        }),
    }
}

fn read_bank(text: &str, language: Language) -> Result<Found, ImportFault> {
    let mut bank = Bank::parse(Path::new(""), text).map_err(|problem| match problem.line {
        Some(line) => ImportFault::Bank { line, cause: problem.cause },
        None => problem.cause.into(),
    })?;
    let items =
        std::mem::take(&mut bank.questions).into_iter().zip(1..).map(|(question, number)| {
            let place = Place::new(Spot::Position(number), question.prompt.get(language));
            let original = Some(Original { question: Some(question), is_edited: false });
            Item { original, ..Item::new(place, Err(Reason::NoAnswer)) }
        });
    Ok(Found { items: items.collect(), header: Some(bank), ..Found::new(Format::Bank) })
}

impl Worded for Format {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Gift => "GIFT".to_owned(),
            Self::MoodleXml => "Moodle XML".to_owned(),
            Self::Aiken => "Aiken".to_owned(),
            Self::Spreadsheet => tr!(language, "import-format-spreadsheet"),
            Self::Bank => tr!(language, "import-format-bank"),
        }
    }
}
