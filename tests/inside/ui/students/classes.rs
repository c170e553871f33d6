use std::fs;

use eframe::egui::Key;

use super::{Window, with_class};
use crate::records::TimeAllowance;
use crate::tests::records::school::{answers, roll, rolled};
use crate::ui::Route;
use crate::ui::teacher::Tab;

#[test]
fn a_first_class_is_pasted_and_a_namesake_typed() {
    let mut window = Window::open();
    window.go(Route::Teacher(Tab::Classes));
    window.fill("Name of the class", "1B");
    window.fill("Students, one on each line", "1. Ana Lima\n2. João Souza\n\n3. Bia Reis");
    window.expect("Preview: 3 students");
    window.click("Bia Reis");
    window.click("Create the class");
    window.fill("Name of a new student", "Ana Lima");
    window.press(Key::Enter);
    window.expect("Ana Lima (2)");
    let expected = [("Ana Lima (1)", 0), ("João Souza", 0), ("Ana Lima (2)", 0)];
    assert_eq!(roll(&window.records(), "1B"), rolled(&expected));
}

#[test]
fn the_schools_file_is_previewed_and_adds_only_those_who_are_missing() {
    let mut window = with_class(Tab::Classes, &["Ana Lima"], |_| Vec::new());
    let file = window.folder().join("list.csv");
    fs::write(&file, b"N\xba;Nome do aluno\r\n1;Ana Lima\r\n2;Jo\xe3o Souza\r\n").unwrap();
    window.click("Import the school's file");
    window.fill("File", &file.display().to_string());
    window.press(Key::Enter);
    window.expect("already in the class");
    assert_eq!(roll(&window.records(), "1B").len(), 1);
    window.click("Add 1 student");
    assert_eq!(roll(&window.records(), "1B"), rolled(&[("Ana Lima", 0), ("João Souza", 0)]));
}

#[test]
fn a_student_is_renamed_given_time_merged_and_at_last_deleted() {
    let log = |ids: &[_]| [answers(ids[0], "sets", 2, 0), answers(ids[1], "sets", 0, 1)].concat();
    let mut window = with_class(Tab::Classes, &["Ana", "Anna", "Bia"], log);
    window.click("Ana");
    window.fill("Name", "Ana Lima");
    window.click("No timer");
    window.click("Save");
    window.click("Anna");
    window.click("Merge…");
    window.click("Merge into…");
    window.click("Ana Lima · 2 answers");
    window.click("Merge");
    let records = &window.records();
    assert_eq!(roll(records, "1B"), rolled(&[("Ana Lima", 3), ("Bia", 0)]));
    let class = records.classes().unwrap()[0].id;
    assert_eq!(records.students(class).unwrap()[0].time, TimeAllowance::Unlimited);

    window.click("Ana Lima");
    window.click("Delete…");
    window.expect("3 answers");
    window.press(Key::Enter);
    assert_eq!(roll(&window.records(), "1B").len(), 2, "Enter alone must not delete");
    window.click("Ana Lima");
    window.click("Delete…");
    window.click("Delete for good");
    assert_eq!(roll(&window.records(), "1B"), rolled(&[("Bia", 0)]));
}

#[test]
fn a_student_moves_to_a_new_class_and_the_old_one_is_archived() {
    let mut window = with_class(Tab::Classes, &["Ana", "Bia"], |ids| answers(ids[0], "sets", 1, 0));
    window.click("New class");
    window.fill("Name of the class", "1b");
    window.click("Create the class");
    window.expect("There already is a class “1B”.");
    window.fill("Name of the class", "2A");
    window.click("Create the class");
    window.click("1B");
    window.click("Ana");
    window.click("Class (the records move too)");
    window.click("2A");
    window.click("Save");
    window.click("Edit the class");
    window.click("Archive");
    window.expect("1B (archived)");
    assert_eq!(window.records().classes().unwrap().len(), 1);
    window.click("2A");
    window.click("Ana");
    window.click("See the results");
    window.expect("Accuracy: 100%, 1 of 1 right");
}
