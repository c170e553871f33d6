//! Tells the format of a text from its content, and only then from its name.

use std::path::Path;

use super::draft::{Found, Item};
use super::foreign::Foreign;
use super::list::List;
use super::markup::Files;
use super::original::Original;
use super::remarks::Spot;
use super::{ImportFault, Place, Reason, gift, moodle, table, word};
use crate::bank::Bank;
use crate::locale::{Language, Worded, tr};
use crate::sheet::archive::Archive;
use crate::sheet::{self, text};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Gift,
    MoodleXml,
    List,
    Word,
    Spreadsheet,
    Bank,
}

pub(super) fn read_file(
    bytes: &[u8],
    name: &Path,
    language: Language,
) -> Result<Found, ImportFault> {
    let sheets = if Archive::is_one(bytes) {
        let archive = Archive::open(bytes)?;
        if let Some(main) = archive.word_document() {
            return word::read(archive, main, language);
        }
        if archive.has_file_named("imsmanifest.xml") {
            return Err(ImportFault::Foreign(Foreign::Qti));
        }
        sheet::read_archive(archive, bytes)?
    } else if sheet::is_workbook(bytes) {
        sheet::read(bytes, table::known_headings)?
    } else {
        return read(&text::decode(bytes)?, name, language);
    };
    table::read(&sheets, &Files::default(), language)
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
    let (files, foreign) = (Files::default(), Foreign::by_content(text));
    let sheet = match sheet::from_text(text, table::known_headings) {
        Ok(sheet) if table::has_questions(&sheet) && foreign != Some(Foreign::Json) => {
            return table::read(&[sheet], &files, language);
        }
        other => other,
    };
    let as_gift = gift::evidence(text);
    if let Some(foreign) =
        foreign.filter(|it| as_gift == 0 || (*it == Foreign::Latex && extension == "tex"))
    {
        return Err(ImportFault::Foreign(foreign));
    }
    let list = List::typed(text);
    match list {
        Ok(list) if list.answered() > as_gift => Ok(list.found(Format::List, &files, language)),
        _ if as_gift > 0 || extension == "gift" => Ok(gift::read(text, language)),
        _ if let Some(foreign) = Foreign::by_extension(&extension) => {
            Err(ImportFault::Foreign(foreign))
        }
        Ok(list) if list.has_choices() => Ok(list.found(Format::List, &files, language)),
        list => match (table::read(&[sheet?], &files, language), list?) {
            (Err(ImportFault::NoHeader), _)
                if ["csv", "tsv", "xls", "xlsx", "ods"].contains(&&*extension) =>
            {
                Err(ImportFault::NoHeader)
            }
            (Err(ImportFault::NoHeader), list) if list.has_questions() => {
                Ok(list.found(Format::List, &files, language))
            }
            (Err(ImportFault::NoHeader), _) => Err(ImportFault::UnknownFormat),
            (read, _) => read,
        },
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
            Self::List => tr!(language, "import-format-list"),
            Self::Word => "Word".to_owned(),
            Self::Spreadsheet => tr!(language, "import-format-spreadsheet"),
            Self::Bank => tr!(language, "import-format-bank"),
        }
    }
}
