//! Benchmarks: `cargo bench --features probes`. `docs/performance.md` has the figures.

mod duel;
mod import;
mod marker;
mod records;
mod year;

use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments = Vec::from_iter(std::env::args());
    if arguments.iter().any(|it| it == "year") {
        return year::run(&arguments);
    }
    divan::main();
    ExitCode::SUCCESS
}
