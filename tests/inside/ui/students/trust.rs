use eframe::egui::Key;

use super::{Window, with_class};
use crate::records::{Progress, Records};
use crate::tests::records::school::{answers, duel, roll, rolled, scribble};
use crate::ui::Route;
use crate::ui::teacher::Tab;

fn enter(window: &mut Window, field: &str, text: &str) {
    window.fill(field, text);
    window.press(Key::Enter);
}

/// Gives the recovery code.
fn choose_pin(window: &mut Window, pin: &str) -> String {
    window.fill("New PIN", pin);
    enter(window, "The same once more", pin);
    let code =
        window.texts().into_iter().find(|text| text.len() == 19 && text.matches('-').count() == 3);
    window.click("I have written it down");
    code.unwrap()
}

#[test]
fn a_student_is_kept_out_by_the_pin_and_made_to_wait() {
    let mut window = with_class(Tab::Data, &["Ana Lima"], |_| Vec::new());
    window.click("Set a PIN");
    choose_pin(&mut window, "2468");
    window.click("Leave the panel");
    window.go(Route::Teacher(Tab::Classes));
    enter(&mut window, "PIN", "2468");
    window.expect("Ana Lima");
    window.click("Leave the panel");

    window.go(Route::Teacher(Tab::Classes));
    enter(&mut window, "PIN", "1234");
    window.expect("That is not the PIN.");
    assert!(!window.shows("Ana Lima") && !window.shows("Results"));
    // A slow machine may let the first short waits pass.
    let made_to_wait = (0..8).any(|_| {
        enter(&mut window, "PIN", "0000");
        window.shows("Too many wrong tries")
    });
    window.press(Key::Escape);
    assert!(made_to_wait && !window.shows("Ana Lima") && !window.shows("Unlock"));
}

#[test]
fn the_recovery_code_replaces_a_forgotten_pin() {
    let mut window = with_class(Tab::Data, &["Ana Lima"], |_| Vec::new());
    window.click("Set a PIN");
    let code = choose_pin(&mut window, "2468");
    window.go(Route::Teacher(Tab::Classes));
    window.click("I forgot it");
    enter(&mut window, "Recovery code", &code);
    assert_ne!(choose_pin(&mut window, "1357"), code);
    window.expect("Ana Lima");
    assert_eq!(window.shared().pin.check("1357", jiff::Timestamp::now()), Ok(()));
}

#[test]
fn in_the_middle_of_a_duel_the_panel_warns_before_it_shows_anything() {
    let mut window = with_class(Tab::Classes, &["Ana Lima"], |_| Vec::new());
    window.records().record_answers(&[], Some(&duel("running", &[], Progress::Running))).unwrap();
    window.go(Route::Teacher(Tab::Classes));
    window.expect("The class may be watching");
    assert!(!window.shows("Ana Lima"));
    window.click("Show it");
    window.expect("Ana Lima");
}

#[test]
fn a_damaged_database_is_told_of_at_the_start_and_its_backup_restored() {
    let mut window = Window::open_with(|folder| {
        let records = Records::open(folder).unwrap();
        records.add_students(records.add_class("1B").unwrap(), &["Ana"]).unwrap();
        records.back_up_if_changed().unwrap();
        drop(records);
        scribble(&folder.root().join("records.sqlite"));
    });
    window.expect("The records were damaged");
    window.click("Restore the backup");
    assert_eq!(roll(&window.records(), "1B"), rolled(&[("Ana", 0)]));
    assert!(!window.restart().shows("The records were damaged"));
}

#[test]
fn a_backup_is_saved_on_one_computer_then_merged_and_restored_on_another() {
    let mut home = with_class(Tab::Data, &["Ana"], |ids| answers(ids[0], "sets", 2, 0));
    let file = home.folder().join("all.mathduel").display().to_string();
    home.click("Save a backup");
    enter(&mut home, "File", &file);
    let mut lab = with_class(Tab::Data, &["Ana"], |ids| answers(ids[0], "sets", 1, 0));
    lab.click("Merge records");
    enter(&mut lab, "File", &file);
    lab.expect("students: 0, answers: 2");
    lab.click("Close");
    assert_eq!(roll(&lab.records(), "1B"), rolled(&[("Ana", 3)]));
    lab.click("Restore from a file");
    enter(&mut lab, "File", &file);
    lab.click("Restore");
    assert_eq!(roll(&lab.records(), "1B"), rolled(&[("Ana", 2)]));
}
