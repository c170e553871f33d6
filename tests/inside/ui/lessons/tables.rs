//! Table mode.

use eframe::egui::Key;

use super::{ROOTS, verdicts};
use crate::records::Verdict::{Right, Wrong};
use crate::records::{Occasion, Setting};
use crate::tests::ui::Window;

fn seated() -> Window {
    let mut window = Window::drill(|_| ());
    window.add_class(9);
    window.click("Table mode");
    window.click("Seat the class");
    window.click("Student 09");
    window.click("Draw the pairs");
    window
}

impl Window {
    fn attack_at_table(&mut self, name: &str, atk: &str, kind: &str, answer: &str) {
        self.click(name);
        self.fill("ATK of the attacker", atk);
        self.click(kind);
        self.answer(answer);
        self.press(Key::Enter);
    }
}

#[test]
fn seating_the_class_takes_the_roll() {
    let mut window = seated();
    let (records, today) = (window.records(), crate::locale::dates::today());
    let is_absent = |student: &crate::records::Student| {
        records.attendance(student.id, &(today..=today)).unwrap()[&today].presence.is_absence()
    };
    let students = records.students(records.classes().unwrap()[0].id).unwrap();
    assert_eq!(students.iter().position(is_absent), Some(8));
}

#[test]
fn at_several_tables_the_penalty_and_the_log_work_as_in_a_duel() {
    let mut window = seated();
    assert!(window.shows("Table 4") && !window.shows("Table 5") && !window.shows("Student 09"));
    window.attack_at_table("Student 01", "1500", "Attack directly", "2");
    window.attack_at_table("Student 02", "1800", "Attack a monster", "2");
    window.attack_at_table("Student 03", "1200", "Attack directly", ROOTS);
    window.click("Loses");

    let mut window = window.restart();
    window.click("Resume: Table mode");
    let life = |of: &str| window.texts().iter().filter(|text| text.ends_with(of)).count();
    assert_eq!((life("Student 01: 6500"), life(": 6800"), life(": 8000")), (1, 1, 6));
    let log = window.log();
    assert_eq!(verdicts(&log), [Wrong, Wrong, Right]);
    assert_eq!(
        (log[1].answer.occasion, log[1].answer.setting),
        (Occasion::MonsterAttack, Setting::Individual)
    );
}

#[test]
fn an_overrule_at_a_table_gives_back_what_the_penalty_took() {
    let mut window = seated();
    window.attack_at_table("Student 01", "9000", "Attack directly", "2");
    window.expect("Life Points of Student 01: 0");
    window.click("Teacher");
    window.click("Count as right");
    window.expect("Life Points of Student 01: 8000");
}
