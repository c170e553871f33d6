//! The window goes on while the host is busy, and tells what the host could not do.

use std::fs;
use std::sync::mpsc::{self, Sender};

use eframe::egui::Key;
use strum::IntoEnumIterator;

use super::Window;
use crate::bank::{Bank, Library};
use crate::files::DataFolder;
use crate::headway::{Headway, Stage};
use crate::lesson::Plan;
use crate::locale::Language;
use crate::office::Safekeeping;
use crate::print::Paper;
use crate::records::{Period, Records, RecordsError};
use crate::report::{Layout, Spreadsheet};
use crate::tests::records::school::School;
use crate::ui::teacher::Tab;
use crate::ui::{Route, Shared};

/// A disk that hangs, until this is dropped.
pub(super) fn hold_the_host(window: &mut Window) -> Sender<()> {
    let (hold, held) = mpsc::channel();
    window.is_host_held.set(true);
    drop(window.shared().host.ask(move |_| held.recv()));
    hold
}

pub(super) fn release(window: &mut Window, hold: Sender<()>) {
    drop(hold);
    window.is_host_held.set(false);
    window.settle();
    window.settle();
}

fn with_class() -> Window {
    Window::open_with(|folder| {
        let records = Records::open(folder).unwrap();
        records.add_students(records.add_class("1B").unwrap(), &["Ana", "Bia"]).unwrap();
    })
}

#[test]
fn every_screen_is_drawn_while_the_host_hangs_and_none_claims_to_be_empty() {
    let mut window = with_class();
    let routes = [Route::Title, Route::FirstClass, Route::Saved, Route::Tournament];
    for route in routes.into_iter().chain(Tab::iter().map(Route::Teacher)) {
        let hold = hold_the_host(&mut window);
        window.harness.state_mut().go(route);
        window.harness.run_steps(24);
        window.expect("Reading…");
        assert!(!window.shows("No "), "{:?}", window.texts());
        release(&mut window, hold);
        assert!(!window.shows("Reading…"));
    }
}

#[test]
fn a_backup_that_is_cancelled_leaves_no_file_and_can_be_tried_again() {
    let mut window = with_class();
    let place = window.folder().join("stick");
    window.go(Route::Teacher(Tab::Data));
    window.click("Save a backup");
    window.fill("File", &place.join("all.mathduel").display().to_string());
    let hold = hold_the_host(&mut window);
    window.press(Key::Enter);
    window.expect("Getting ready…");
    window.click("Cancel");
    window.expect("Cancelling…");
    release(&mut window, hold);
    window.expect("Cancelled. Nothing was changed.");
    assert_eq!(fs::read_dir(&place).unwrap().count(), 0);
    window.click("Save");
    assert_eq!(fs::read_dir(&place).unwrap().count(), 1);
}

#[test]
fn a_read_that_fails_is_told_in_its_place_and_can_be_tried_again() {
    let mut window = with_class();
    let database = rusqlite::Connection::open(window.folder().join("records.sqlite")).unwrap();
    database.execute_batch("ALTER TABLE answers RENAME TO elsewhere").unwrap();
    window.go(Route::Teacher(Tab::Classes));
    window.expect("records.sqlite");
    assert!(!window.shows("first class"));
    database.execute_batch("ALTER TABLE elsewhere RENAME TO answers").unwrap();
    window.click("Try again");
    window.expect("Bia");
}

#[test]
fn writes_keep_their_order_and_are_on_the_disk_once_the_window_has_closed() {
    let mut window = Window::open();
    let hold = hold_the_host(&mut window);
    for minutes in [10, 20, 30] {
        window.shared().change_plan(|plan| plan.lesson_minutes = Some(minutes));
    }
    for id in ["one", "two"] {
        drop(
            window
                .shared()
                .edit_banks(move |library, folder| library.save(folder, Bank::new(id, id))),
        );
    }
    let folder = DataFolder::look_into(window.folder());
    assert_eq!(Plan::load(&folder), Ok(None));
    drop(hold);
    window.harness.state_mut().close();
    assert_eq!(Plan::load(&folder).unwrap().unwrap().lesson_minutes, Some(30));
    let shared: &mut Shared = window.shared();
    shared.catch_up();
    for library in [&shared.library, &Library::load(&folder)] {
        assert!(library.bank("one").and(library.bank("two")).is_some());
    }
}

#[test]
fn a_question_that_cannot_be_saved_comes_back_to_its_fields() {
    let mut window = Window::open();
    window.go(Route::Teacher(Tab::Questions));
    fs::write(window.shared().folder.banks(), "a file where the folder belongs").unwrap();
    window.harness.event(eframe::egui::Event::Text("Half of 14?".to_owned()));
    window.press(Key::Tab);
    window.harness.event(eframe::egui::Event::Text("7".to_owned()));
    window.press(Key::Enter);
    window.expect("question_banks");
    window.expect("Half of 14?");
}

#[test]
fn long_work_that_is_cancelled_changes_nothing_and_otherwise_reports_its_steps() {
    let (mut home, lab) = (School::of(&["Ana"]), School::of(&["Bia", "Caio"]));
    lab.score(lab.students[0], "sets", 3, 1);
    let (class, place) = (home.records.classes().unwrap().remove(0), home.beside("out"));
    fs::create_dir(&place).unwrap();
    let cancelled = || {
        let headway = Headway::default();
        headway.cancel();
        headway
    };
    for (job, path) in [
        (Safekeeping::BackUp, place.join("all.mathduel")),
        (Safekeeping::Portable, place.clone()),
        (Safekeeping::Merge, lab.database()),
        (Safekeeping::Restore, lab.database()),
    ] {
        let outcome = home.records.watched(cancelled(), |records| job.carry_out(records, &path));
        assert_eq!(outcome.err(), Some(RecordsError::Cancelled), "{job:?}");
    }
    let erased = home.records.watched(cancelled(), |records| records.erase_class(class.id));
    assert_eq!(erased, Err(RecordsError::Cancelled));
    for layout in [Layout::Answers(Spreadsheet::Csv), Layout::Pages(Paper::A4)] {
        let (period, language) = (Period::default(), Language::English);
        let export = crate::office::ResultsExport {
            class: class.clone(),
            students: None,
            period,
            layout,
            language,
        };
        let file = place.join("results").with_extension(layout.extension());
        let save = |records: &mut Records| export.save(records, &Library::built_in(), &file);
        assert!(home.records.watched(cancelled(), save).is_err());
    }
    assert_eq!(fs::read_dir(&place).unwrap().count(), 0);
    assert_eq!(home.records.classes(), Ok(vec![class]));

    let headway = Headway::default();
    home.records.watched(headway.clone(), |records| records.merge(&[lab.database()])).unwrap();
    assert_eq!((headway.position().stage, headway.position().share()), (Stage::Merging, Some(1.0)));
}
