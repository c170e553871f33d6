//! The title screen: a new teacher's way in, and what cannot be read.

use eframe::egui::Key;
use egui_kittest::kittest::NodeT;

use super::Window;
use crate::lesson::tournament::{System, Tournament};
use crate::lesson::{Plan, Preset};
use crate::records::{Document, DocumentId, DocumentKind, Progress, Records, Versioned};
use crate::ui::Route;

const GUIDE: &str = "Two steps to your first lesson";

fn add_class(window: &mut Window) {
    window.click("Add my first class");
    window.fill("Name of the class", "10B");
    window.fill("Students, one on each line", "Ana Lima\nBruno Reis\nCaio Melo\nDuda Paz");
    window.click("Create the class and go on");
}

/// Only teams are made of all who are present.
fn expect_teams(window: &Window) {
    window.expect("Present: 2 of 2");
    window.control("Duda Paz");
}

fn store(records: &Records, kind: DocumentKind, version: u32, text: &str) {
    let (id, body) = (DocumentId::new(), Versioned { version, text: text.to_owned() });
    records.put_document(&Document { id, kind, class: None, owner: None, body }).unwrap();
}

#[test]
fn from_an_empty_folder_a_teacher_reaches_a_team_lesson_in_three_clicks() {
    let mut window = Window::open();
    window.expect(GUIDE);
    assert!(window.control("New duel").accesskit_node().is_focused(), "a student just plays");
    add_class(&mut window);
    expect_teams(&window);
    window.click("Start the duel");
    let window = window.restart();
    assert!(window.control("Resume").accesskit_node().is_focused());
    assert!(!window.shows(GUIDE));
}

#[test]
fn a_teacher_who_stops_after_the_class_is_offered_its_first_lesson() {
    let mut window = Window::open();
    add_class(&mut window);
    let mut window = window.restart();
    window.click("First lesson with 10B");
    expect_teams(&window);
}

#[test]
fn a_first_class_needs_two_students_and_leaving_it_saves_nothing() {
    let mut window = Window::open();
    window.click("Add my first class");
    window.fill("Name of the class", "10B");
    window.fill("Students, one on each line", "Ana Lima");
    window.expect("at least two students");
    assert!(!window.controls().iter().any(|(name, _)| name.starts_with("Create the class")));
    window.click("Back");
    window.expect(GUIDE);
    assert_eq!(window.records().all_classes(), Ok(Vec::new()));
}

#[test]
fn what_cannot_be_read_hides_nothing_else_and_the_teacher_can_delete_it() {
    let mut window = Window::open();
    add_class(&mut window);
    window.click("Start the duel");
    window.go(Route::Title);
    let records = window.records();
    let class = records.classes().unwrap()[0].id;
    let players = records.students(class).unwrap().iter().map(|student| student.id).collect();
    Tournament::new("Spring cup", class, System::KnockOut, players, &mut rand::rng())
        .save(&records)
        .unwrap();
    for kind in [DocumentKind::Preset, DocumentKind::Tournament] {
        store(&records, kind, 1, "{");
        store(&records, kind, 99, "{}");
    }
    Preset::save(&records, "Monday", &Plan::default()).unwrap();
    let at_no_time = "INSERT INTO duels (id, title, progress, saved, version)
                      VALUES (randomblob(16), 'broken', 'running', 9000000000000000000, 1)";
    let file = window.folder().join("records.sqlite");
    rusqlite::Connection::open(file).unwrap().execute(at_no_time, []).unwrap();
    drop(records);

    let mut window = window.restart();
    window.expect("A saved lesson could not be read");
    window.expect("A saved duel could not be read");
    window.control("Monday");
    window.press(Key::Enter);
    assert!(!window.shows("New duel"), "Enter resumes");
    window.control("Teacher");
    window.go(Route::Saved);
    window.expect("A saved duel could not be read");
    window.control("Delete");
    window.go(Route::Tournament);
    window.expect("A tournament could not be read");
    window.control("Enter the result");

    window.shared().pin.set("2468").unwrap();
    for (route, offer) in [
        (Route::Tournament, "Delete unreadable tournaments"),
        (Route::Title, "Delete unreadable lessons"),
        (Route::Saved, "Delete unreadable duels"),
    ] {
        window.go(route);
        window.click(offer);
        assert!(!window.shows("answers stay"), "the PIN comes first");
        window.fill("PIN", "2468");
        window.press(Key::Enter);
        window.click("Delete");
        assert!(!window.shows(offer));
    }
    let records = window.records();
    let (presets, cups) = (Preset::all(&records).unwrap(), Tournament::all(&records).unwrap());
    let left =
        [presets.readable.len(), presets.problems.len(), cups.readable.len(), cups.problems.len()];
    assert_eq!(left, [1; 4], "what is sound or merely newer stays");
    assert_eq!(records.saved_duels(Progress::Running).unwrap().len(), 1);
}
