use std::fs;

use eframe::egui::Key;

use super::{Window, with_class};
use crate::locale::{Language, dates};
use crate::office::{ClassChange, line_up};
use crate::records::{Demo, Records, Student};
use crate::sheet::roster;
use crate::tests::records::school::answers;
use crate::ui::Route;
use crate::ui::teacher::Tab;

fn numbered(window: &mut Window, class: &str) -> Vec<String> {
    let records = window.records();
    let students = records.students(records.find_class(class).unwrap().id).unwrap();
    students.iter().map(Student::numbered).collect()
}

#[test]
fn a_period_is_set_a_grade_changed_and_attendance_corrected_and_all_is_exported() {
    let mut window = with_class(Tab::Grades, &["Ana", "Bia"], |ids| answers(ids[0], "sets", 7, 3));
    window.click("Set the period");
    window.click("Save");
    window.expect("Grade: C");
    window.expect("Too few answers: 0 of 10");
    window.click("Ana");
    window.expect("80% × 70 + 20% × 100 = 76.0");
    window.fill("Your grade instead", "7");
    window.press(Key::Enter);
    window.expect("From A to F");
    window.fill("Your grade instead", "b+");
    window.fill("Reason (optional)", "Oral test");
    window.click("Change the grade");
    window.click("Attendance");
    window.click("Add a day");
    window.click("Add");
    window.click(&format!("Bia, {}", dates::today()));
    window.click("Excused");

    let mut window = window.restart();
    window.go(Route::Teacher(Tab::Grades));
    window.expect("Grade: B+ Changed by the teacher; computed: C");
    window.click("Export");
    window.click("CSV");
    window.press(Key::Enter);
    window.fill("File", "term");
    window.press(Key::Enter);
    let file =
        fs::read_to_string(window.folder().join("documents/term.csv")).unwrap().replace('"', "");
    assert!(
        file.contains(",Ana,B+,0,C,70%,")
            && file.contains("Oral test")
            && file.contains(",Bia,,1,"),
        "{file}"
    );
    window.click("Ana");
    window.click("Back to the computed grade");
    window.expect("Grade: C");
}

#[test]
fn a_transferred_student_comes_in_unticked_and_a_number_is_edited_and_a_year_begun() {
    let mut window = Window::open();
    window.go(Route::Teacher(Tab::Classes));
    window.fill("Name of the class", "1B");
    window.fill("Students, one on each line", "1. Zoé\n2. Bia (transferida)\n3. Ana");
    window.expect("has left the class");
    window.look_at("list-with-transferred");
    window.click("Create the class");
    assert_eq!(numbered(&mut window, "1B"), ["1. Zoé", "3. Ana"]);
    window.click("Zoé");
    window.fill("Roll number", "3");
    window.expect("Ana has this number.");
    window.look_at("roll-number");
    window.fill("Roll number", "4");
    window.click("Save");
    window.click("New school year");
    window.click("1B goes on");
    window.look_at("new-year");
    window.click("Start the new year");
    assert_eq!(numbered(&mut window, "2B"), ["3. Ana", "4. Zoé"]);
}

#[test]
fn the_pages_of_grades_hold_in_every_language_and_at_twice_the_text_size() {
    let mut window = Window::open_with(|folder| {
        let records = Records::open(folder).unwrap();
        let demo = Demo { students: 35, answers: 1500, seed: 1, language: Language::Portuguese };
        let class = records.fill_with(demo, &crate::bank::Library::built_in()).unwrap();
        ClassChange::NumberByName(class).apply(&records).unwrap();
        records.add_students(class, &["Made-up Newcomer"]).unwrap();
        line_up(&records, class, &roster::from_text("36. Made-up Newcomer").unwrap()).unwrap();
    });
    let second = numbered(&mut window, Demo::CLASS).remove(1).replace("2. ", "");
    window.go(Route::Teacher(Tab::Grades));
    window.click("Set the period");
    window.look_at("grading-period");
    window.click("Save");
    window.click(&second);
    window.fill("Your grade instead", "A");
    window.look_at("working-of-grade");
    window.click("Change the grade");
    window.look_at("grades");
    window.click("Attendance");
    window.look_at("attendance");
}
