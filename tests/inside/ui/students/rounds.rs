use eframe::egui::Key;

use super::with_class;
use crate::bank::Library;
use crate::locale::Language;
use crate::records::Write;
use crate::tests::records::school::{hands, round, written};
use crate::ui::Route;
use crate::ui::teacher::Tab;

const CLASS: [&str; 4] = ["Ana", "Bia", "Caio", "Davi"];

#[test]
fn the_log_tells_how_an_answer_came_in_and_an_overrule_how_many_it_concerns() {
    let mut window = with_class(Tab::Results, &CLASS, |ids| {
        let mut answers = round(ids, &["13", "13", "13", "42"]);
        (answers[0].delivery.handed_back, answers[0].delivery.after_hint) =
            (vec!["13+".into()], true);
        answers
    });
    window.click("Ana");
    window.click("Every answer");
    for told in
        ["On a device · Typed", "Decided the attack", "Handed back before: 13+", "With a hint"]
    {
        window.expect(told);
    }
    window.click("Wrong: What is");
    window.click("Do not count (4)");
    window.click("Cancel");
    window.click("Count as right (3)");
    window.expect("3 answers of this round have a new verdict");
    window.click("For this student only");
    window.click("Do not count");
    window.press(Key::Escape);
    window.click("Next student");
    assert!(window.shows("Along with the class") && !window.shows("Decided the attack"));
    window.click("Back to the class");
    window.expect("Accuracy: 100%, 3 of 3 right");
}

#[test]
fn a_disputed_question_is_adopted_only_once_it_is_settled_and_with_the_right_key() {
    let mut window = with_class(Tab::Results, &CLASS, |ids| written(ids[3], ids, &["4", "5", "4"]));
    window.click("Written by students");
    window.expect("The author’s “5” is in doubt");
    assert!(!window.shows("Adopt into a bank"));
    window.click("Decide who is right");
    assert!(!window.shows("Right answer"));
    window.click("Count as right (3)");
    window.press(Key::Escape);
    window.expect("The author’s “5” was overruled");
    window.expect("2 of 3 right");
    window.click("Adopt into a bank");
    window.click("Adopt");
    let library = Library::load(&window.shared().folder);
    let own = library.banks().find(|bank| !library.is_built_in(&bank.id)).unwrap();
    assert_eq!(own.pose(&own.questions[0], 0, Language::English).unwrap().plain_answer(), "4");
}

#[test]
fn a_class_that_was_only_counted_has_results_and_a_next_lesson() {
    let mut window = with_class(Tab::Classes, &CLASS, |_| Vec::new());
    let records = window.records();
    let class = records.classes().unwrap()[0].id;
    let notes = [hands(class, "quadratic-equations", Some([2, 5])), hands(class, "Knots", None)];
    records.commit(&notes.map(|note| Write::Round(note.into()))).unwrap();
    window.go(Route::Teacher(Tab::Results));
    window.expect("7 of 20 right. Counted without names");
    assert!(window.shows("Next lesson: the weakest topic") && !window.shows("No answers here"));
    window.click("Shows of hands");
    for told in ["35% · 7 of 20 right", "2/10 and 5/10", "Replaced by the teacher", "What is"] {
        window.expect(told);
    }
}
