//! `mathduel bank export`

use std::path::PathBuf;

use serde::Serialize;

use crate::bank::export::Format;
use crate::cli::{Context, Outcome, Status};
use crate::files::FileProblem;
use crate::headway::Headway;
use crate::locale::tr;
use crate::office::banks;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Arguments {
    /// A bank's id, or its file
    bank: String,
    /// Ends in .ron (for a colleague), .xlsx, .xml (Moodle) or .gift
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

#[derive(Serialize)]
struct Report {
    file: String,
    notes: Vec<String>,
}

pub(super) fn run(Arguments { bank, out }: Arguments, context: &Context) -> Outcome {
    let language = context.language;
    let at_file = |fault| FileProblem::new(&out, fault);
    let format = Format::of_file(&out).map_err(at_file)?;
    let bank = super::named(&bank, context)?;
    let notes = banks::export(&bank, format, &out, language, &Headway::default())?;
    context.report(&Report { file: out.display().to_string(), notes }, |report| {
        [vec![tr!(language, "export-saved", file = &report.file)], report.notes.clone()]
            .concat()
            .join("\n")
    });
    Ok(Status::Success)
}
