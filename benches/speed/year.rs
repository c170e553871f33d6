//! A made-up year, and ten times that. It prints each figure beside its aim.
//!
//! `cargo bench --features probes --bench speed -- year [--small] [--keep FOLDER]`

use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

use mathduel::probes::records::{Export, School};
use mathduel::probes::year::{Page, Size, Year};

const YEAR: Size = Size { classes: 5, lessons: 200 };
/// Only to see that it runs.
const SMALL: Size = Size { classes: 1, lessons: 1 };
const MOST_TIMES_THE_COST: f64 = 12.0;
const PAGES: [Page; 8] = [
    Page::Overview,
    Page::SkillsAndMistakes,
    Page::HardestQuestions,
    Page::WrittenByStudents,
    Page::Student,
    Page::StudentsLog,
    Page::Grades,
    Page::ClassSeason,
];

struct Figure {
    name: String,
    aim: Option<f64>,
    found: f64,
}

/// Fails if an aim is missed.
pub fn run(arguments: &[String]) -> ExitCode {
    let is_small = arguments.iter().any(|it| it == "--small");
    let kept = arguments.iter().skip_while(|it| *it != "--keep").nth(1).map(Path::new);
    let size = if is_small { SMALL } else { YEAR };
    let [one, ten] = [(1, kept), (10, None)]
        .map(|(times, place)| measure(Size { lessons: size.lessons * times, ..size }, place));
    println!("{:<32}{:>8}{:>10}{:>12}{:>18}", "", "aim", "a year", "ten times", "ratio (aim 12)");
    let mut is_met = true;
    let mut verdict = |holds: bool| {
        is_met &= holds;
        if holds { "" } else { "  MISSED" }
    };
    for (Figure { name, aim, found }, Figure { found: later, .. }) in one.iter().zip(&ten) {
        let ratio = later / found;
        let verdict = verdict(aim.is_none_or(|aim| *found < aim) && ratio <= MOST_TIMES_THE_COST);
        let aim = aim.map(|aim| aim.to_string()).unwrap_or_default();
        println!("{name:<32}{aim:>8}{found:>10.1}{later:>12.1}{ratio:>18.1}{verdict}");
    }
    let rows = if is_small { 1_000 } else { 1_000_000 };
    let school = School::made_up(rows / 1_000, rows);
    let found = median_millis(3, || school.export(Export::AllLogsCsv));
    let name = format!("CSV of {rows} answers, ms");
    println!("{name:<32}{:>8}{found:>10.1}{}", 3000, verdict(found < 3000.0));
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn measure(size: Size, kept: Option<&Path>) -> Vec<Figure> {
    let (place, started) = (tempfile::tempdir().expect("a folder"), Instant::now());
    let year = Year::made_up(kept.unwrap_or(place.path()), size);
    let ([answers, duels, backups], seconds) = (year.counts(), started.elapsed().as_secs());
    eprintln!("{size:?}: {answers} answers, {duels} duels, {backups} backups, made in {seconds} s");
    let figure = |name: &str, aim, found| Figure { name: name.to_owned(), aim, found };
    let mut figures = vec![
        figure("Folder with its backups, MB", Some(300.0), year.bytes() as f64 / 1e6),
        figure("Opening the records, ms", None, median_millis(5, || year.open())),
    ];
    for page in PAGES {
        let found = median_millis(5, || year.show(page));
        figures.push(figure(&format!("{page:?}, ms"), Some(200.0), found));
    }
    let found = median_millis(1, || year.delete_a_student());
    figures.push(figure("Deleting a student, ms", Some(2000.0), found));
    figures
}

fn median_millis(runs: usize, work: impl Fn()) -> f64 {
    let timed = |_| {
        let started = Instant::now();
        work();
        started.elapsed()
    };
    let mut times = Vec::from_iter((0..runs).map(timed));
    times.sort_unstable();
    times[runs / 2].as_secs_f64() * 1000.0
}
