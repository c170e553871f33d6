//! `cargo bench --features probes --bench mastery -- LEARN.tsv [FORECAST.tsv]`

use std::process::ExitCode;

const AIM: f64 = 0.76;

fn main() -> std::io::Result<ExitCode> {
    let files = std::env::args().skip(1).filter(|word| !word.starts_with("--"));
    let tables: Vec<String> = files.map(std::fs::read_to_string).collect::<Result<_, _>>()?;
    let Some(learnt) = tables.first() else {
        println!("Give a table of answers to measure the forecasts on: see docs/mastery.md.");
        return Ok(ExitCode::SUCCESS);
    };
    let area = mathduel::probes::mastery::area(learnt, tables.get(1).map(String::as_str));
    println!("Area under the ROC curve: {area:.4} (aim: {AIM})");
    Ok(if area >= AIM { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
