//! `mathduel bank figures`

use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::bank::{BankFault, Figure, Library, PosedFigure};
use crate::cli::context::BadInput;
use crate::cli::{Context, Outcome, Status};
use crate::draw::{described, png_file};
use crate::files::{FileProblem, write_atomically};
use crate::locale::tr;
use crate::print::{Document, Paper, figure_sheet};

const PIXELS_A_POINT: f64 = 2.2;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Arguments {
    /// Ids of banks, or their files; the built-in banks if left out
    banks: Vec<String>,
    /// Ends in .pdf, or in .png for one numbered picture a page
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Serialize)]
struct Report {
    files: Vec<String>,
    figures: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    question: String,
    /// What a screen reader says.
    description: String,
}

pub(super) fn run(Arguments { banks, out, seed }: Arguments, context: &Context) -> Outcome {
    let language = context.language;
    let banks: Vec<_> = match &banks[..] {
        [] => context.require_pin().map(|()| Library::built_in().banks().cloned().collect())?,
        names => names.iter().map(|name| super::named(name, context)).collect::<Result<_, _>>()?,
    };
    let mut figures: Vec<(String, PosedFigure)> = Vec::new();
    for bank in &banks {
        let is_drawn = |figure: &Figure| !matches!(figure, Figure::Table(_));
        for question in bank.questions.iter().filter(|it| it.figure.as_ref().is_some_and(is_drawn))
        {
            let posed = bank.pose(question, seed, language).map_err(|fault| {
                FileProblem::new(
                    &bank.id,
                    BankFault::Question(question.id.clone(), Box::new(fault)),
                )
            })?;
            figures.extend(posed.figure.map(|it| (format!("{}/{}", bank.id, question.id), it)));
        }
    }
    let files = save(figure_sheet(&figures, language, Paper::of_system()), &out)?;
    let entry = |(question, figure)| Entry { question, description: described(&figure, language) };
    let files = files.iter().map(|file| file.display().to_string()).collect();
    context.report(
        &Report { files, figures: figures.into_iter().map(entry).collect() },
        |report| {
            let saved = report.files.iter().map(|file| tr!(language, "export-saved", file = file));
            saved.collect::<Vec<_>>().join("\n")
        },
    );
    Ok(Status::Success)
}

fn save(sheet: Document, out: &Path) -> Result<Vec<PathBuf>, BadInput> {
    if !out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
        sheet.save(out)?;
        return Ok(vec![out.to_owned()]);
    }
    let (stem, mut files) = (out.file_stem().unwrap_or_default().to_string_lossy(), Vec::new());
    let pictures =
        sheet.pages().iter().filter_map(|it| png_file(&it.clone().scaled(PIXELS_A_POINT)));
    for (picture, number) in pictures.zip(1..) {
        let file = out.with_file_name(format!("{stem}-{number}.png"));
        write_atomically(&file, &picture)?;
        files.push(file);
    }
    Ok(files)
}
