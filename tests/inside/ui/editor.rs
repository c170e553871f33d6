//! The bank editor.

use std::fs;

use eframe::egui::Key;

use super::Window;
use crate::bank::{Answer, Bank, Choice, Figure, Level, Library, Question};
use crate::files::DataFolder;
use crate::locale::Language;
use crate::ui::Route;
use crate::ui::teacher::Tab;

const MINE: &str = "my-questions";

impl Window {
    fn in_editor(mut self) -> Self {
        self.go(Route::Teacher(Tab::Questions));
        self
    }

    fn write_question(&mut self, prompt: &str, answer: &str) {
        self.fill("New question", prompt);
        self.fill("Right answer", answer);
        self.press(Key::Enter);
    }

    /// As it is on the disk.
    fn saved(&self, bank: &str) -> Vec<Question> {
        let library = Library::load(&DataFolder::look_into(self.folder()));
        library.bank(bank).map(|bank| bank.questions.clone()).unwrap_or_default()
    }

    fn saved_prompts(&self, bank: &str) -> String {
        self.saved(bank).iter().map(|question| question.prompt.get(Language::English)).collect()
    }

    fn can_save(&self) -> bool {
        self.controls().iter().any(|(name, _)| name == "Save")
    }
}

fn editor() -> Window {
    Window::open().in_editor()
}

#[test]
fn two_fields_and_enter_save_a_question_in_a_bank_that_is_ticked() {
    let mut window = editor();
    window.fill("Right answer", "-1, 2");
    window.expect("read as: {-1, 2}");
    window.write_question("Find the roots of x^2 - x - 2", "-1, 2");
    assert_eq!(window.saved(MINE)[0].answer, Answer::Set(vec!["-1".into(), "2".into()]));
    assert!(window.control("New question").is_focused());
    assert!(window.restart().shared().topics().has_bank(MINE));
}

#[test]
fn questions_are_duplicated_reordered_moved_and_deleted_and_all_of_it_is_undone() {
    let mut window = editor();
    window.write_question("A", "1");
    window.write_question("B", "2");
    for (button, prompts) in
        [("Move up", "BA"), ("Duplicate", "BBA"), ("Delete the question", "BA")]
    {
        window.click(button);
        assert_eq!(window.saved_prompts(MINE), prompts);
    }
    window.click("To another bank");
    window.fill("Name of the bank", "Test");
    window.click("Move");
    assert_eq!([window.saved_prompts(MINE), window.saved_prompts("test")], ["B", "A"]);
    for prompts in ["BA", "BBA", "BA", "AB"] {
        window.click("Undo");
        assert_eq!([window.saved_prompts(MINE), window.saved_prompts("test")], [prompts, ""]);
    }
}

#[test]
fn a_template_is_written_previewed_and_tried() {
    let mut window = editor();
    window.write_question("What is twice [[m]]?", "2n");
    window.click("Remove row 1");
    window.fill("Question", "What is twice [[n]]?");
    window.click("Draw new numbers for n");
    window.fill("n: from", "21");
    window.expect("There is no value in this range.");
    window.fill("n: to", "21");
    window.expect("What is twice 21?");
    for (typed, verdict) in [("42", "marked right"), ("41", "marked wrong")] {
        window.fill("Your answer", typed);
        window.press(Key::Enter);
        window.expect(verdict);
    }
    window.click("Add a condition");
    assert!(window.control("Condition 1").is_focused());
    window.fill("Condition 1", "n > 50");
    window.expect("No numbers were found");
    assert!(!window.can_save());
    window.fill("n: to", "999");
    let before = window.texts();
    window.click("New numbers");
    assert_ne!(window.texts(), before);
    window.click("Level");
    window.click("Hard");
    window.click("Save");
    let saved = &window.saved(MINE)[0];
    assert_eq!((&saved.answer, saved.level), (&Answer::Number("2n".into()), Level::Hard));
}

#[test]
fn equal_choices_are_flagged_while_typing() {
    let mut window = editor();
    window.click("Choices, figures");
    window.fill("Question", "Which is prime?");
    window.click("One choice");
    window.fill("Choice 1", "9");
    window.fill("Choice 2", "9");
    window.expect("Two choices are the same: 9");
    assert!(!window.can_save());
    window.fill("Choice 2", "7");
    window.click("Choice 2 is right");
    window.click("Save");
    let choices = vec![Choice::Wrong("9".into()), Choice::Right("7".into())];
    assert_eq!(window.saved(MINE)[0].answer, Answer::Choice(choices));
}

#[test]
fn every_figure_can_be_added_and_a_large_picture_is_made_smaller() {
    let mut window = editor();
    let [large, text] = ["large.png", "notes.png"].map(|name| window.folder().join(name));
    image::GrayImage::new(2800, 20).save(&large).unwrap();
    fs::write(&text, "no picture").unwrap();
    window.fill("New question", "Look.");
    window.fill("Right answer", "1");
    window.click("Choices, figures");
    window.click("Figure");
    for figure in ["Table", "Graph", "Triangle", "Bars"] {
        window.click(figure);
        assert!(window.can_save(), "{figure}");
    }
    window.click("Picture");
    window.click("Choose a picture");
    for file in [text, large] {
        window.fill("File", file.to_str().unwrap());
        window.press(Key::Enter);
    }
    window.expect("notes.png");
    window.click("Save");
    let Some(Figure::Picture { data, .. }) = &window.saved(MINE)[0].figure else { panic!() };
    assert_eq!(image::load_from_memory(&data.0).unwrap().width(), 1400);
}

#[test]
fn editing_a_built_in_question_makes_a_copy_that_can_be_given_up() {
    const BANK: &str = "quadratic-equations";
    let open = format!(r#"(version: 1, bank: "{BANK}", prompt: "", answer: "", draft: None)"#);
    let mut window = Window::open_with(|folder| {
        fs::write(folder.root().join("question-draft.ron"), open).unwrap();
    })
    .in_editor();
    window.click("Edit");
    window.click("Save");
    assert!(window.shared().library.is_built_in(BANK));
    window.click("Edit");
    window.fill("Question", "Changed");
    window.click("Save");
    assert!(window.saved_prompts(BANK).starts_with("Changed"));
    window.click("Restore the original");
    window.click("Restore the original");
    assert_eq!(window.saved(BANK), Library::built_in().bank(BANK).unwrap().questions);
}

#[test]
fn unsaved_work_is_on_the_disk_within_seconds_and_comes_back() {
    let mut window = editor();
    window.click("Choices, figures");
    window.fill("Question", "Half a thought");
    window.harness.run_steps(90);
    let kept = fs::read(window.folder().join("question-draft.ron")).unwrap();
    let mut window = Window::open_with(|folder| {
        fs::write(folder.root().join("question-draft.ron"), kept).unwrap();
    })
    .in_editor();
    window.expect("Half a thought");
    window.click("Cancel");
    window.click("Discard");
    assert!(!window.restart().in_editor().shows("Half a thought"));
}

#[test]
fn a_draft_of_the_first_format_opens_and_a_newer_one_is_left_untouched() {
    let with = |text: &str| {
        Window::open_with(|folder| {
            fs::write(folder.root().join("question-draft.ron"), text).unwrap()
        })
        .in_editor()
    };
    with(include_str!("../../fixtures/banks/draft-version-1.ron")).expect("What is twice 4?");
    with(include_str!("../../fixtures/banks/draft-version-2.ron")).expect("What is half of 4?");
    let mut window = with("(version: 99)");
    window.write_question("A", "1");
    let window = window.restart();
    assert_eq!(
        fs::read_to_string(window.folder().join("question-draft.ron")).unwrap(),
        "(version: 99)"
    );
}

#[test]
fn of_ten_thousand_questions_only_those_in_view_are_laid_out_and_any_is_found() {
    let question = |n: u32| Question::new(n.to_string(), format!("Equação nº {n}?"), Answer::True);
    let bank =
        Bank { questions: (0..10_000).map(question).collect(), ..Bank::new("large", "Large") };
    let mut window = Window::open();
    let shared = window.shared();
    shared.library.save(&shared.folder, bank).unwrap();
    let mut window = window.in_editor();
    assert!(window.controls().len() < 50);
    window.fill("Search", "equacao 9876");
    window.expect("Equação nº 9876?");
    assert!(!window.shows("Equação nº 1?"));
}

#[test]
fn a_question_that_was_just_written_is_met_in_a_duel() {
    let mut window = editor();
    window.write_question("How many sides has a heptagon?", "7");
    window.go(Route::Title);
    window.start_duel();
    window.play_to_question();
    window.expect("How many sides has a heptagon?");
    window.answer("7");
    assert_eq!(window.log()[0].answer.asked.origin.bank, MINE);
}

#[test]
fn a_pasted_question_with_its_letters_becomes_multiple_choice() {
    let paste = |window: &mut Window, text: &str| {
        window.harness.event(eframe::egui::Event::Paste(text.into()));
        window.harness.run_steps(3);
    };
    let mut window = editor();
    paste(&mut window, "3) What is 7 · 8?\nA) 54\nB) 56\nAnswer: B");
    window.click("Save");
    let saved = &window.saved(MINE)[0];
    let choices = vec![Choice::Wrong("54".into()), Choice::Right("56".into())];
    assert_eq!(
        (saved.prompt.get(Language::English), &saved.answer),
        ("What is 7 · 8?", &Answer::Choice(choices))
    );
    paste(&mut window, "Which is even? (A) 1 (B) 2 (C) 3");
    window.expect("Which is even?");
    assert!(!window.can_save(), "no choice is right until the teacher says so");
}

#[test]
fn the_buttons_type_maths_into_the_field_that_was_used_last() {
    let mut window = editor();
    window.fill("New question", "Find a");
    window.click("Insert an index");
    assert!(window.control("New question").is_focused());
    window.fill("Right answer", "2");
    window.click("Insert a power");
    window.control("Right answer").type_text("5");
    window.press(Key::Enter);
    assert_eq!(window.saved_prompts(MINE), "Find a_()");
    assert_eq!(window.saved(MINE)[0].answer, Answer::Number("2^5".into()));
}

#[test]
fn a_button_wraps_what_is_marked() {
    let mut window = editor();
    window.fill("New question", "x+1");
    window.harness.key_press_modifiers(eframe::egui::Modifiers::COMMAND, Key::A);
    window.settle();
    window.click("Insert a root");
    window.fill("Right answer", "2");
    window.press(Key::Enter);
    assert_eq!(window.saved_prompts(MINE), "sqrt(x+1)");
}

#[test]
fn the_preview_shows_a_question_as_answer_cards_ask_it() {
    let mut window = editor();
    window.write_question("What is 6 times 7?", "42");
    window.click("Edit");
    window.click("As on answer cards");
    let is_key = |name: &String| name.ends_with(" 42");
    let key = window.controls().into_iter().map(|(name, _)| name).find(is_key).unwrap();
    window.click(&key);
    window.expect("marked right");
    window.fill("Right answer", "many");
    window.expect("goes to one drawn student");
}
