//! `mathduel roster …`

use std::path::PathBuf;

use serde::Serialize;

use crate::cli::{Context, Outcome, Status};
use crate::files::DataFolder;
use crate::files::scripts::NameTrouble;
use crate::locale::tr;
use crate::office::line_up;
use crate::records::Records;
use crate::sheet::roster;

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Add the students of a list to a class; those who are in it already are not doubled,
    /// and those marked as transferred not added. The class takes the list's numbers and order
    Import {
        /// CSV, xlsx, xls, ods, or a text with one name a line
        file: PathBuf,
        /// The class, which is made if there is none of this name
        #[arg(long, value_name = "NAME")]
        class: String,
    },
}

#[derive(Serialize)]
struct Imported {
    students: Vec<String>,
    /// How many of them were new to the class.
    added: usize,
    skipped: Vec<Skipped>,
    /// Of names that cannot be shown rightly.
    notes: Vec<String>,
    /// The roll number of each of `students`.
    numbers: Vec<Option<u16>>,
    /// Those of `students` whom the list marks as having left.
    transferred: Vec<String>,
}

#[derive(Serialize)]
struct Skipped {
    #[serde(rename = "where")]
    place: String,
    why: String,
}

pub(super) fn run(Command::Import { file, class }: Command, context: &Context) -> Outcome {
    let language = context.language;
    context.require_pin_with([file.as_path()])?;
    let list = roster::read(&file)?;
    let folder = DataFolder::open(&context.data_dir);
    folder.require_write()?;
    let records = Records::open(&folder)?;
    let names = |has_left| -> Vec<String> {
        let rows = list.students.iter().zip(&list.details);
        rows.filter(|(_, it)| it.has_left == has_left).map(|(name, _)| name.clone()).collect()
    };
    let (id, staying, transferred) = (records.class_named(&class)?, names(false), names(true));
    let added = records.add_missing_students(id, &staying)?.len();
    line_up(&records, id, &list)?;
    let numbers = list.details.iter().map(|details| details.number).collect();
    let skipped = (list.skipped.iter())
        .map(|row| Skipped { place: row.place(language), why: row.reason(language) })
        .collect();
    let notes = NameTrouble::remarks(&list.students, language);
    let imported =
        Imported { students: list.students, added, skipped, notes, numbers, transferred };
    context.report(&imported, |imported| {
        let skipped = imported.skipped.iter().map(|row| format!("{}: {}", row.place, row.why));
        let left = imported
            .transferred
            .iter()
            .map(|name| format!("{name}: {}", tr!(language, "classes-left")));
        let known = staying.len() - added;
        let summary =
            tr!(language, "sheet-roster-imported", class = &class, added = added, known = known);
        staying
            .iter()
            .cloned()
            .chain(left)
            .chain(skipped)
            .chain(imported.notes.iter().cloned())
            .chain([summary])
            .collect::<Vec<_>>()
            .join("\n")
    });
    Ok(Status::Success)
}
