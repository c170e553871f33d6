//! Reports and the log, on a real class's amount of data and on a million answers.

use std::cell::RefCell;
use std::collections::HashMap;

use divan::Bencher;
use mathduel::probes::records::{Export, School};

/// Students and answers.
type Size = (u32, u32);

const SMALL: Size = (35, 5_000);
const LARGE: Size = (1_000, 1_000_000);

/// Each is made once, and its folder removed when the thread ends.
fn with_school(size: Size, bench: impl FnOnce(&School)) {
    thread_local!(static SCHOOLS: RefCell<HashMap<Size, School>> = RefCell::default());
    SCHOOLS.with_borrow_mut(|made| {
        bench(made.entry(size).or_insert_with(|| School::made_up(size.0, size.1)));
    });
}

#[divan::bench(args = [SMALL, LARGE], sample_count = 10)]
fn class_page(bencher: Bencher, size: Size) {
    with_school(size, |school| bencher.bench_local(|| school.class_page()));
}

#[divan::bench(args = [SMALL, LARGE])]
fn student_page(bencher: Bencher, size: Size) {
    with_school(size, |school| bencher.bench_local(|| school.student_page()));
}

/// Fifty answers, from so far down a student's log.
#[divan::bench(args = [(SMALL, 0), (SMALL, 50), (LARGE, 0), (LARGE, 700)])]
fn log_page(bencher: Bencher, (size, depth): (Size, u32)) {
    with_school(size, |school| {
        let bookmark = school.bookmark(depth);
        assert_eq!(school.log_page(bookmark), 50);
        bencher.bench_local(|| school.log_page(bookmark));
    });
}

const EXPORTS: [Export; 6] = [
    Export::GradebookCsv,
    Export::GradebookXlsx,
    Export::StudentLogXlsx,
    Export::StudentPage,
    Export::AllPages,
    Export::AllLogsCsv,
];

#[divan::bench(args = EXPORTS, sample_count = 5)]
fn export_small(bencher: Bencher, export: Export) {
    with_school(SMALL, |school| bencher.bench_local(|| school.export(export)));
}

#[divan::bench(args = EXPORTS, sample_count = 5, max_time = 10)]
fn export_large(bencher: Bencher, export: Export) {
    with_school(LARGE, |school| bencher.bench_local(|| school.export(export)));
}
