//! `mathduel demo`

use serde::Serialize;

use crate::bank::Library;
use crate::cli::{Context, Outcome, Status};
use crate::files::DataFolder;
use crate::locale::tr;
use crate::records::{Demo, Records};

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    #[arg(long, default_value_t = 32, value_name = "N", value_parser = within(1, 100_000))]
    students: u32,
    #[arg(long, default_value_t = 3200, value_name = "N", value_parser = within(0, 10_000_000))]
    answers: u32,
    #[arg(long, default_value_t = 1, value_name = "S")]
    seed: u64,
}

#[derive(Serialize)]
struct Made {
    class: &'static str,
    students: usize,
    answers: u32,
}

fn within(least: i64, most: i64) -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(least..=most)
}

pub(super) fn run(Arguments { students, answers, seed }: Arguments, context: &Context) -> Outcome {
    context.require_pin()?;
    let language = context.language;
    let records = Records::open(&DataFolder::open(&context.data_dir))?;
    let demo = Demo { students, answers, seed, language };
    let students = records.students(records.fill_with(demo, &Library::built_in())?)?;
    let answers = students.iter().map(|one| records.answer_count(one.id)).sum::<Result<_, _>>()?;
    context.report(&Made { class: Demo::CLASS, students: students.len(), answers }, |made| {
        let Made { class, students, answers } = *made;
        tr!(language, "records-demo-made", class = class, students = students, answers = answers)
    });
    Ok(Status::Success)
}
