//! The teacher's page for paper: printing, and entering results by keyboard.

mod handouts;
mod kit;
mod pages;
mod sheets;

use eframe::egui::{Event, Key};

use super::window::Window;
use crate::bank::{Library, Selection};
use crate::records::{ClassId, LogFilter, LoggedAnswer, Occasion, Records, StudentId, Verdict};
use crate::ui::Route;
use crate::ui::teacher::Tab;

const TOPIC: &str = "quadratic-equations";

fn one_topic(library: &Library) -> Selection {
    Selection::of_topics(library, &[TOPIC.to_owned()])
}

/// A made-up class. Its last student is Zoé, and the others are numbered.
fn add_class(records: &Records, size: usize) -> (ClassId, Vec<StudentId>) {
    let class = records.add_class("2B").unwrap();
    let names =
        (1..size).map(|number| format!("Student {number:02}")).chain(["Zoé $ilva$".to_owned()]);
    records.add_students(class, &names.collect::<Vec<_>>()).unwrap();
    (class, records.students(class).unwrap().iter().map(|student| student.id).collect())
}

fn log(records: &Records, student: StudentId) -> Vec<LoggedAnswer> {
    records.log(student, &LogFilter::default(), None, 100).unwrap().into_iter().rev().collect()
}

/// A student's answers as they stand, in the order in which they were first entered.
fn marks(records: &Records, student: StudentId) -> String {
    let sign = |logged: &LoggedAnswer| match logged.verdict() {
        Verdict::Right => '1',
        Verdict::Wrong => '0',
        Verdict::Void => '-',
    };
    log(records, student).iter().map(sign).collect()
}

impl Window {
    fn with_printed(product: &str, size: usize) -> (Self, Vec<StudentId>) {
        let mut window = Self::open();
        let (_, students) = add_class(&window.records(), size);
        let topics = one_topic(&window.shared().library);
        window.shared().choose_topics(topics);
        window.go(Route::Teacher(Tab::Paper));
        window.click(product);
        window.save_pdf("printed");
        (window, students)
    }

    fn save_pdf(&mut self, name: &str) {
        self.click("Save as PDF");
        self.fill("File", name);
        self.press(Key::Enter);
        let file = self.folder().join("documents").join(name).with_extension("pdf");
        assert!(std::fs::read(file).unwrap().starts_with(b"%PDF"));
    }

    fn open_results(&mut self, product: &str) {
        self.go(Route::Teacher(Tab::Paper));
        self.click("Enter results");
        self.click(product);
    }

    /// `\n` is Enter, and `<` is Backspace.
    fn type_keys(&mut self, keys: &str) {
        for sign in keys.chars() {
            match sign {
                '\n' => self.harness.key_press(Key::Enter),
                '<' => self.harness.key_press(Key::Backspace),
                _ => self.harness.event(Event::Text(sign.to_string())),
            }
        }
        self.settle();
    }

    fn marks_of(&mut self, students: &[StudentId]) -> Vec<String> {
        students.iter().map(|&student| marks(&self.records(), student)).collect()
    }
}

#[test]
fn the_exit_tickets_of_35_students_are_entered_at_one_key_an_answer_across_a_restart() {
    let (mut window, students) = Window::with_printed("Exit ticket", 35);
    window.open_results("Exit ticket");
    window.expect("1. Student 01: answer 1");
    window.type_keys("101\n01");
    window.expect("Students entered: 2 of 35");

    let mut window = window.restart();
    window.open_results("Exit ticket");
    window.expect("3. Student 03: answer 3");
    window.type_keys(&format!("1{}", "110".repeat(32)));
    window.type_keys("11");
    let mut expected = vec!["101", "", "011"];
    expected.resize(35, "110");
    assert_eq!(window.marks_of(&students), expected);
    window.press(Key::Escape);
    window.expect("Students entered: 34 of 35");

    let first = log(&window.records(), students[0]).remove(0).answer;
    assert_eq!((first.occasion, first.asked.origin.topic.as_str()), (Occasion::Paper, TOPIC));
    assert!(first.asked.posed.is_some());
}

#[test]
fn marks_are_corrected_taken_back_and_entered_twice_without_doubling() {
    let (mut window, students) = Window::with_printed("Exit ticket", 3);
    window.open_results("Exit ticket");
    window.type_keys("110<1");
    window.type_keys("ZOE\n010");
    window.type_keys("nobody1");
    assert_eq!(window.marks_of(&students), ["111", "", "010"]);
    window.press(Key::ArrowUp);
    window.press(Key::ArrowUp);
    window.type_keys("101\n010");
    window.press(Key::ArrowLeft);
    window.press(Key::Delete);
    assert_eq!(window.marks_of(&students), ["101", "", "01-"]);
    window.click("Right (1)");
    window.type_keys("<");
    assert_eq!(window.marks_of(&students), ["101", "", "01-"]);
}

#[test]
fn a_score_sheet_is_entered_row_by_row_and_counts_towards_its_topic() {
    let (mut window, students) = Window::with_printed("Score sheet", 4);
    window.open_results("Score sheet");
    window.type_keys("11010\n\n111111111111000\n0");
    assert_eq!(window.marks_of(&students), ["11010", "", "111111111111", "0"]);
    let answer = log(&window.records(), students[3]).remove(0).answer;
    assert_eq!((answer.occasion, answer.asked.origin.topic.as_str()), (Occasion::Paper, TOPIC));

    window.click("Done");
    window.click("Remove");
    window.click("Remove");
    window.expect("Nothing waits for results");
    assert_eq!(window.marks_of(&students[..1]), ["11010"]);
}

#[test]
fn with_no_class_a_ticket_says_what_is_missing_and_a_worksheet_is_printed() {
    let mut window = Window::open();
    let topics = one_topic(&window.shared().library);
    window.shared().choose_topics(topics);
    window.go(Route::Teacher(Tab::Paper));
    window.expect("This needs a class with students");
    window.click("Worksheet");
    window.save_pdf("sheet");
    window.expect("sheet.pdf (pages:");
}

#[test]
fn answer_cards_are_printed_for_a_class_for_one_student_and_as_a_numbered_set() {
    let (mut window, _) = Window::with_printed("Answer cards", 3);
    window.expect("printed.pdf (pages: 3)");
    window.click("Which cards");
    window.click("Student 02");
    window.save_pdf("again");
    window.expect("again.pdf (pages: 1)");
    window.click("Numbered");
    window.click("Half (A5)");
    window.expect("from about 8 m away");
    window.save_pdf("set");
    window.expect("set.pdf (pages: 20)");
}
