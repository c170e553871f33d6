//! With a PIN set, nobody acts under another's name, or sees what the teacher has not opened.

use std::process::Command;

use eframe::egui::Key;

use super::Window;
use crate::bank::parsed_built_in_banks;
use crate::files::DataFolder;
use crate::files::scripts::NameTrouble;
use crate::gate::{Asker, Askers};
use crate::lesson::{Plan, Players};
use crate::locale::Language::English;
use crate::locale::tr;
use crate::records::{Answer, Ending, Pin, Records, Verdict};
use crate::tests::records::school::answers;
use crate::ui::Route;
use crate::ui::play::Entry;
use crate::ui::teacher::Tab;

const PIN: &str = "2468";

/// The bank “Drill” is closed to students, and “Steps” is open. Gives the codes of the class.
fn guarded(change: impl FnOnce(&mut Plan)) -> (Window, Vec<String>) {
    let mut window = Window::drill(change);
    window.add_class(2);
    let steps = window.shared().library.bank("steps").unwrap().clone();
    window.shared().change_plan(|plan| plan.topics.set_bank(&steps, true));
    let passes = window.records().passes(window.shared().class().unwrap()).unwrap();
    window.shared().pin.set(PIN).unwrap();
    (window, passes.iter().map(|pass| pass.code.to_string().to_lowercase()).collect())
}

impl Window {
    #[track_caller]
    fn type_in(&mut self, field: &str, text: &str) {
        self.fill(field, text);
        self.press(Key::Enter);
        self.settle();
    }

    fn has_lesson(&mut self) -> bool {
        self.shared().host.lesson().is_some()
    }

    fn start_by_codes(&mut self, codes: &[String]) {
        self.start_duel();
        codes.iter().for_each(|code| self.type_in("Your code", code));
    }
}

#[test]
fn two_students_start_and_resume_their_duel_by_their_own_codes_and_get_no_closed_bank() {
    let (mut window, codes) = guarded(|_| ());
    window.start_by_codes(&codes[1..]);
    window.expect("That is not the code of Student 01.");
    window.look_at("proof");
    window.type_in("Your code", &codes[0]);
    window.expect("Student 02, is that you?");
    assert!(!window.has_lesson());
    window.type_in("Your code", &codes[1]);

    let mut window = window.restart();
    window.click("Resume");
    window.click("Cancel");
    assert!(!window.has_lesson());
    window.click("Resume");
    codes.iter().for_each(|code| window.type_in("Your code", code));
    for _ in 0..2 {
        window.play_to_question();
        assert_eq!(window.open_question().origin.bank, "steps");
        window.answer("1");
        window.press(Key::Enter);
    }
}

#[test]
fn only_the_teacher_starts_or_resumes_teams_and_tables() {
    let (mut window, _) = guarded(|plan| plan.seat(Players::Teams));
    for way_in in [&["Table mode"][..], &["New duel", "Start the duel"], &["Resume"]] {
        window.go(Route::Title);
        way_in.iter().for_each(|name| window.click(name));
        assert!(!window.has_lesson() && !window.shows("Your code"), "{way_in:?}");
        window.type_in("PIN", PIN);
        assert!(window.has_lesson(), "{way_in:?}");
    }
    window.go(Route::Teacher(Tab::Lesson));
    window.type_in("PIN", PIN);
    window.click("Show it");
    window.click(&tr!(English, "plan-start"));
    window.click("Start the duel");
    assert!(window.has_lesson(), "who comes from the panel is not asked twice");
}

#[test]
fn students_on_their_own_cannot_mark_an_answer_as_the_teacher() {
    let askers = Askers { monster: Asker::Teacher, direct: Asker::Teacher };
    let (mut window, codes) = guarded(|plan| plan.askers = askers);
    window.start_by_codes(&codes);
    window.play_to_question();
    window.press(Key::Num1);
    assert_eq!(window.log().len(), 0);
    window.type_in("PIN", PIN);
    assert_eq!(window.log()[0].verdict(), Verdict::Right);
}

#[test]
fn a_veto_needs_the_pin_even_in_a_duel_that_the_teacher_started() {
    let askers = Askers { monster: Asker::OpponentWrites, direct: Asker::OpponentWrites };
    let (mut window, _) = guarded(|plan| plan.askers = askers);
    window.start_duel();
    window.click("I am the teacher");
    window.type_in("PIN", PIN);
    window.play_to_question();
    window.write("What number am I thinking of?", "41");
    window.press(Key::F8);
    window.click("Cancel");
    assert_eq!(window.log().len(), 0);
    window.press(Key::F8);
    window.type_in("PIN", PIN);
    assert_eq!(window.log()[0].answer.ending, Ending::Vetoed);
}

#[test]
fn a_students_decks_open_to_their_own_code() {
    let (mut window, codes) = guarded(|_| ());
    let open = |window: &mut Window, code: &str| {
        window.go(Route::Decks);
        window.click("Student");
        window.click("Student 02");
        window.type_in("Your code", code);
    };
    open(&mut window, &codes[1]);
    window.click("Empty deck");
    window.fill("Name of the deck", "Mine");
    open(&mut window, &codes[0]);
    window.click("Cancel");
    assert!(!window.shows("Delete Mine"));
    open(&mut window, &codes[1]);
    window.control("Delete Mine");
}

#[test]
fn practice_has_a_bank_once_the_teacher_opens_it_and_cannot_write_into_it() {
    let mut window = Window::drill(|_| ());
    window.add_class(2);
    window.click("Practise alone");
    window.click("Topics");
    let lists = |topic| window.shows(&tr!(English, "topics-skills-of", topic = topic));
    assert!(lists("Steps") && !lists("Drill"));
    window.go(Route::Teacher(Tab::Questions));
    window.click("Open to practice");
    window.look_at("open-to-practice");
    window.go(Route::Play(Entry::Practice));
    window.click("Start the duel");
    window.practise_to_question();
    assert_eq!(window.open_question().origin.bank, "drill");
    assert!(!window.shows("Hint"), "a solution of one line would give the key away");
    window.answer("9");
    window.press(Key::F2);
    let accept = tr!(English, "desk-accept");
    assert!(window.shows("Count as right") && !window.shows(&accept));
}

#[test]
fn the_first_class_comes_with_the_offer_of_a_pin() {
    let mut window = Window::open();
    window.click("Add my first class");
    window.look_at("first-class");
    window.click("Set a PIN");
    window.fill("New PIN", PIN);
    window.type_in("The same once more", PIN);
    window.click("I have written it down");
    window.expect("The PIN is set");
    window.fill("Name of the class", "10B");
    window.fill("Students, one on each line", "Ana Lima\nדנה לוי");
    window.expect("דנה לוי: The screen shows the words of this name in reverse order.");
    window.look_at("word-order");
    window.click("Create the class and go on");
    window.click("Start the duel");
    assert!(window.has_lesson() && window.shared().pin.is_set());
}

#[test]
fn the_files_of_a_guarded_folder_need_its_pin_in_another_window_too() {
    let (mut school, _) = guarded(|_| ());
    school.shared().settle();
    let path = |name: &str| school.folder().join(name).display().to_string();
    let mut other = Window::open();
    other.go(Route::Teacher(Tab::Import));
    other.click(&tr!(English, "import-type-path"));
    other.type_in("File", &path("question_banks/drill.ron"));
    other.expect("has a PIN of its own");
    other.go(Route::Teacher(Tab::Data));
    other.click("Merge records");
    other.type_in("File", &path("records.sqlite"));
    other.type_in("PIN", "0000");
    assert_eq!(other.records().classes().unwrap().len(), 0);
    other.type_in("PIN", PIN);
    assert_eq!(other.records().classes().unwrap().len(), 1);
    assert!(!Pin::of(&DataFolder::look_into(other.folder())).is_set());
}

#[test]
fn a_clock_that_is_years_behind_is_noticed_before_the_lesson_begins() {
    let mut window = Window::drill(|_| ());
    window.add_class(2);
    let records: Records = window.records();
    let student = records.students(window.shared().class().unwrap()).unwrap()[0].id;
    let at = jiff::Timestamp::now() + jiff::SignedDuration::from_hours(3 * 365 * 24);
    let answer = Answer { at, ..answers(student, "sets", 1, 0).remove(0) };
    records.record_answers(&[answer], None).unwrap();
    window.shared().trusts_clock = false;
    window.start_duel();
    window.expect("but the last answer here is from");
    window.look_at("date");
    window.click("Cancel");
    assert!(!window.has_lesson());
    window.click("Start the duel");
    window.click("The date is right");
    assert!(window.has_lesson());
}

/// In a process of its own, since a bank that any test has parsed stays parsed.
#[test]
fn the_title_screen_parses_no_built_in_bank() {
    const ALONE: &str = "MATHDUEL_TEST_ALONE";
    if std::env::var_os(ALONE).is_none() {
        let mut alone = Command::new(std::env::current_exe().unwrap());
        let run = alone.arg("the_title_screen_parses_no_built_in_bank").env(ALONE, "1").output();
        let report = String::from_utf8(run.unwrap().stdout).unwrap();
        return assert!(report.contains("1 passed"), "{report}");
    }
    let mut window = Window::open();
    window.expect("New duel");
    assert_eq!(parsed_built_in_banks(), 0);
    window.click("New duel");
    assert_eq!(parsed_built_in_banks(), 1, "only the topic in play");
}

/// The harness fails on a missing glyph. Which names have a font depends on the computer.
#[test]
fn a_name_that_brings_no_warning_of_boxes_shows_none() {
    let names =
        ["王小明", "さとう はな", "김민준", "สมศักดิ์ ใจดี", "प्रिया शर्मा", "محمد", "Ζωή", "ნინო"];
    let names: Vec<_> = names.into_iter().filter(|name| NameTrouble::of(name).is_none()).collect();
    let mut window = Window::open();
    let records = window.records();
    records.add_students(records.add_class("Made up").unwrap(), &names).unwrap();
    window.go(Route::Teacher(Tab::Classes));
    names.iter().for_each(|name| window.expect(name));
    window.look_at("scripts");
    assert!(names.len() >= 3, "the embedded fonts have the last three");
}
