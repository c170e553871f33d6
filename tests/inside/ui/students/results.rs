use eframe::egui::Key;

use super::with_class;
use crate::bank::{Library, Origin, Response, Selection};
use crate::locale::Language;
use crate::math;
use crate::records::{Answer, Asked, Demo, Ending, Records, Setting, Source};
use crate::tests::records::school::{answer, answers, bank, posed};
use crate::ui::Route;
use crate::ui::teacher::Tab;

#[test]
fn a_students_answers_are_found_and_filtered_and_settings_kept_apart() {
    let mut window = with_class(Tab::Results, &["Ana", "Bia"], |ids| {
        let team = Answer { setting: Setting::Team, ..answer(ids[1], "Knots", "in a team") };
        vec![answer(ids[1], "Knots", "42"), answer(ids[1], "Braids", "6*7=48"), team]
    });
    window.expect("Accuracy: 50%, 1 of 2 right");
    window.click("Students × topics");
    window.click("Ana");
    window.click("Every answer");
    window.expect("No answers here");
    window.click("Next student");
    window.expect("6*7=48");
    assert!(window.shows("Right: What is") && !window.shows("in a team"));
    window.click("Wrong");
    assert!(window.shows("6*7=48") && !window.shows("Right: What is"));
    window.click("Topic");
    window.click("Knots");
    window.expect("No answers here");
    window.click("Team · 1");
    window.expect("in a team");
    window.click("Days");
    window.click("From … to …");
    window.fill("First day", "");
    window.fill("Last day", "2001-01-01");
    window.expect("Team · 0");
    assert_eq!(window.harness.run(), 1, "a still page is not repainted");
}

#[test]
fn a_verdict_is_overruled_both_are_kept_and_the_answer_is_accepted_from_then_on() {
    let mut window = with_class(Tab::Results, &["Ana"], |ids| vec![answer(ids[0], "knots", "420")]);
    let shared = window.shared();
    shared.library.save(&shared.folder, bank("knots")).unwrap();
    window.click("Ana");
    window.click("Every answer");
    window.click("Wrong: What is");
    assert!(!window.shows("Accept this answer"));
    window.click("Count as right");
    window.click("Accept this answer from now on");
    window.press(Key::Escape);
    window.expect("Right: What is");
    window.expect("Overruled; at first: Wrong");
    window.click("Back to the class");
    window.expect("Accuracy: 100%, 1 of 1 right");

    let library = Library::load(&window.shared().folder);
    let bank = library.bank("knots").unwrap();
    let posed = bank.pose(&bank.questions[0], 0, Language::English).unwrap();
    assert_eq!(posed.judge(&Response::Typed("420".to_owned())).verdict, math::Verdict::Right);
}

#[test]
fn one_click_makes_the_weakest_skills_the_next_lesson() {
    let mut window = with_class(Tab::Results, &["Ana", "Bia"], |ids| {
        let weak = answers(ids[0], "quadratic-equations", 1, 5);
        [weak, answers(ids[0], "Knots", 6, 0), answers(ids[1], "Braids", 0, 4)].concat()
    });
    window.expect("Need help: 1, of 1 student");
    window.expect("1 student has fewer than 5 answers");
    window.click("Hardest questions");
    window.expect("17% · 1 of 6 right");
    window.expect("5×");
    window.click("Overview");
    window.click("Next lesson: the weakest skill");
    let shared = window.shared();
    let wanted = Selection::of_topics(&shared.library, &["quadratic-equations".to_owned()]);
    assert!(*shared.topics() == wanted && !wanted.questions(&shared.library).is_empty());
}

#[test]
fn few_answers_are_not_taken_to_mean_that_nobody_needs_help() {
    let window = with_class(Tab::Results, &["Ana", "Bia", "Caio", "Duda"], |ids| {
        ids.iter().flat_map(|id| answers(*id, "Knots", 0, 3)).collect()
    });
    window.expect("Need help: –, Too few answers");
    window.expect("4 students have fewer than 5 answers");
    assert!(!window.shows("Nobody"));
}

#[test]
fn a_topic_opens_to_its_skills_and_a_skill_to_its_mistakes_beside_their_numbers() {
    let library = Library::built_in();
    let bank = library.bank("percentages").unwrap();
    let pose = |id, seed| bank.pose(bank.question(id).unwrap(), seed, Language::English).unwrap();
    let (missed, known) = (pose("percent-of", 1), pose("sale-price", 1));
    let mut window = with_class(Tab::Results, &["Ana", "Bia"], |ids| {
        let to = |posed, given| Answer { asked: Asked::from(posed), ..answer(ids[0], "", given) };
        (0..6).flat_map(|_| [to(&missed, "123456"), to(&known, "42")]).collect()
    });
    window.click("Percentages: ");
    window.expect("Part, whole and rate: Needs help, 0 of 6 right");
    window.expect("Ana 0/6");
    window.expect("6×");
    window.expect("123456");
    window.expect(&missed.plain_prompt());
    window.click("Increases and discounts: On the way, 6 of 6 right");
    window.expect("No wrong answer was handed in");
    window.click("Make it the next lesson");
    let topics = window.shared().topics().clone();
    assert!(topics.has("percentages", "change") && !topics.has("percentages", "basics"));
}

#[test]
fn a_students_question_is_adopted_once_and_one_with_a_wrong_key_never() {
    let mut window = with_class(Tab::Results, &["Ana", "Bia"], |ids| {
        let written = |prompt: &str, ending| {
            let mut posed = posed("Knots");
            (posed.prompt, posed.origin) = (prompt.to_owned(), Origin::default());
            let (asked, source) = (Asked::from(&posed), Source::Written(Some(ids[1])));
            Answer { asked, source, ending, ..answer(ids[0], "Knots", "42") }
        };
        vec![written("Twice 21?", Ending::Answered), written("Twice 22?", Ending::WrongKey)]
    });
    window.click("Written by students");
    window.expect("Twice 22?");
    window.click("Adopt into a bank");
    window.click("Adopt");
    assert!(!window.shows("Adopt into a bank"));
    let library = Library::load(&window.shared().folder);
    let own: Vec<_> = library.banks().filter(|bank| !library.is_built_in(&bank.id)).collect();
    let posed = own[0].pose(&own[0].questions[0], 0, Language::German).unwrap();
    assert_eq!(
        (own.len(), posed.prompt.as_str(), posed.plain_answer().as_str()),
        (1, "Twice 21?", "42")
    );
}

#[test]
fn a_long_log_shows_only_what_is_in_sight_and_scrolls_to_its_first_answer() {
    let mut window = with_class(Tab::Results, &["Ana"], |ids| {
        (0..120).map(|number| answer(ids[0], "Knots", &format!("try {number}."))).collect()
    });
    window.click("Ana");
    window.click("Every answer");
    for _ in 0..40 {
        let rows = window.controls().into_iter().filter(|(name, _)| name.starts_with("Wrong: "));
        assert!(rows.count() < 25);
        window.control("Wrong: What is").scroll_to_me();
        window.settle();
    }
    assert!(window.shows("try 0.") && !window.shows("try 119."));
}

#[test]
fn the_gradebook_and_a_students_page_are_saved_from_the_window() {
    let mut window = with_class(Tab::Results, &["Ana"], |ids| answers(ids[0], "Knots", 1, 1));
    let save = |window: &mut super::Window, choice, name: &str| {
        window.click("Export");
        window.click(choice);
        window.click("Choose where");
        window.fill("File", name);
        window.press(Key::Enter);
        std::fs::read(window.shared().documents.join(name)).unwrap()
    };
    assert!(String::from_utf8(save(&mut window, "CSV", "grades.csv")).unwrap().contains("50%"));
    window.click("Ana");
    assert!(save(&mut window, "A4", "ana.pdf").starts_with(b"%PDF"));
}

#[test]
fn the_pages_of_mastery_hold_a_made_up_term() {
    let mut window = super::Window::open_with(|folder| {
        let demo = Demo { students: 8, answers: 500, seed: 1, language: Language::Portuguese };
        Records::open(folder).unwrap().fill_with(demo, &Library::built_in()).unwrap();
    });
    window.go(Route::Teacher(Tab::Results));
    window.expect("weakest skills");
    window.look_at("mastery-overview");
    window.click("Skills");
    window.expect("The mistakes that were made");
    window.look_at("mastery-skills");
    window.click("Hardest questions");
    window.look_at("mastery-hardest");
}
