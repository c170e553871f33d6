//! Leaves a report in the data folder when the program panics, and says so at the next start.

use std::backtrace::Backtrace;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, panic};

use jiff::ZonedDateTime;

use crate::files::{DataFolder, write_atomically};

/// The report of the last run, until the next run has told of it.
const UNSEEN: &str = "unseen.txt";
const SHORTLY: Duration = Duration::from_mins(10);

fn reports(root: &Path) -> PathBuf {
    root.join("crash-reports")
}

pub(super) fn report_panics(folder: &DataFolder) {
    let (root, usual) = (folder.root().to_owned(), panic::take_hook());
    panic::set_hook(Box::new(move |panic| {
        write_report(&root, &format!("{panic}\n\n{}", Backtrace::force_capture()));
        usual(panic);
    }));
}

fn write_report(root: &Path, cause: &str) {
    let (version, system) = (env!("CARGO_PKG_VERSION"), env::consts::OS);
    let report = format!("Math Duel {version} on {system}, {}\n{cause}\n", ZonedDateTime::now());
    // The panic is still printed if the disk refuses the report.
    let _ = write_atomically(&reports(root).join(UNSEEN), report.as_bytes());
}

/// Files the last run's report under today's date, and gives its new place.
pub(super) fn take_unseen_report(folder: &DataFolder) -> Option<PathBuf> {
    folder.require_write().ok()?;
    let reports = reports(folder.root());
    let filed = reports.join(ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S.txt").to_string());
    crate::files::rename(&reports.join(UNSEEN), &filed).ok().map(|()| filed)
}

/// Whether another report was written shortly before this one.
pub(super) fn is_repeated(report: &Path) -> bool {
    let written = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    let others = report.parent().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten();
    let mut others = others.flatten().map(|entry| entry.path()).filter(|path| path != report);
    others.any(|other| {
        let gap = written(report).zip(written(&other)).map(|(now, then)| now.duration_since(then));
        gap.is_some_and(|gap| gap.is_ok_and(|gap| gap < SHORTLY))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_report_is_kept_and_told_of_once() {
        let place = tempfile::tempdir().unwrap();
        let folder = DataFolder::open(place.path());
        write_report(folder.root(), "index out of bounds");
        let report = take_unseen_report(&folder).unwrap();
        assert!(fs::read_to_string(&report).unwrap().contains("index out of bounds"));
        assert_eq!(take_unseen_report(&folder), None);
        assert!(!is_repeated(&report));
        write_report(folder.root(), "once more");
        assert!(is_repeated(&reports(folder.root()).join(UNSEEN)));
    }
}
