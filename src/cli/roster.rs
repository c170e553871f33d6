//! `mathduel roster …`

use std::path::PathBuf;

use serde::Serialize;

use crate::cli::{Context, Outcome, Status};
use crate::files::DataFolder;
use crate::files::scripts::NameTrouble;
use crate::locale::tr;
use crate::records::Records;
use crate::sheet::roster;

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Add the students of a list to a class; those who are in it already are not doubled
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
    let added = records.add_missing_students(records.class_named(&class)?, &list.students)?.len();
    let skipped = (list.skipped.iter())
        .map(|row| Skipped { place: row.place(language), why: row.reason(language) })
        .collect();
    let notes = NameTrouble::remarks(&list.students, language);
    context.report(&Imported { students: list.students, added, skipped, notes }, |imported| {
        let skipped = imported.skipped.iter().map(|row| format!("{}: {}", row.place, row.why));
        let known = imported.students.len() - added;
        let summary =
            tr!(language, "sheet-roster-imported", class = &class, added = added, known = known);
        imported
            .students
            .iter()
            .cloned()
            .chain(skipped)
            .chain(imported.notes.iter().cloned())
            .chain([summary])
            .collect::<Vec<_>>()
            .join("\n")
    });
    Ok(Status::Success)
}
