//! Homework, recovery sheets, and tickets with long questions.

use std::collections::HashSet;

use super::pages::text_of;
use super::{TOPIC, add_class, marks, one_topic};
use crate::bank::{Bank, Library, Question, QuestionRef, Selection};
use crate::files::DataFolder;
use crate::locale::Language;
use crate::office::{Assignment, Entry, Handout, HandoutKind, Marking};
use crate::print::{Paper, Pool, PrintFault, worksheet};
use crate::records::{Answer, Asked, Document, DocumentId, DocumentKind, Records, Versioned};
use crate::tests::project_path;
use crate::tests::records::school::answers;
use crate::tests::ui::Window;
use crate::ui::Route;
use crate::ui::teacher::Tab;

fn pages(handout: &Handout, records: &Records) -> Vec<String> {
    let document = handout.document(records, Paper::A4).unwrap();
    document.pages().iter().map(|page| text_of(page).replace('\u{a0}', "")).collect()
}

/// With a bank of questions of so many sentences each, which alone is ticked.
fn library_of(sentences: &[usize]) -> (Library, Selection) {
    let question = |(number, &count): (usize, &usize)| {
        let story = "A made-up farmer counts the hens that cross his yard. ".repeat(count);
        let prompt = format!("{story}What is {number} plus 1?");
        Question::plain(format!("q{number}"), &prompt, &(number + 1).to_string(), Language::English)
    };
    library_with(sentences.iter().enumerate().map(question).collect())
}

fn library_with(questions: Vec<Question>) -> (Library, Selection) {
    let bank = Bank { questions, ..Bank::new("own", "Own") };
    let (mut library, mut topics) = (Library::default(), Selection::default());
    topics.set_bank(&bank, true);
    let folder = tempfile::tempdir().unwrap();
    library.save(&DataFolder::open(folder.path()), bank).unwrap();
    (library, topics)
}

#[test]
fn one_long_question_does_not_swell_the_tickets_of_a_class() {
    let records = Records::in_memory();
    let (class, students) = add_class(&records, 35);
    // 150 words get a wider column; 600 are left out, unless there is nothing else.
    for (sentences, asked, most_pages) in
        [(&[0, 15, 1][..], 3, 11), (&[0, 60, 1], 2, 7), (&[25, 30], 1, 11)]
    {
        let (library, topics) = library_of(sentences);
        let pool = Pool::new(&library, &topics, Language::English, 1);
        let tickets = Handout::exit_tickets(class, &students, pool).unwrap();
        let pages = pages(&tickets, &records);
        assert_eq!(pages.concat().matches("plus1?").count(), 35 * asked, "{sentences:?}");
        assert!(pages.len() <= most_pages, "{sentences:?}: {} pages", pages.len());
    }
}

#[test]
fn homework_has_the_picked_questions_in_their_order_for_every_student() {
    let records = Records::in_memory();
    let (class, _) = add_class(&records, 3);
    let (library, topics) = library_of(&[0, 0, 0]);
    let pick = |id: &str| QuestionRef { bank: "own".to_owned(), question: id.to_owned() };
    let homework = |picked| {
        let order = Assignment { title: "For $5".to_owned(), picked, is_personal: true, count: 9 };
        let pool = Pool::new(&library, &topics, Language::English, 1);
        Handout::for_class(HandoutKind::Homework, class, 99, &order, pool, &records)
    };
    let pages = pages(&homework(vec![pick("q2"), pick("q0")]).unwrap(), &records);
    assert_eq!(pages.len(), 2, "questions without numbers make one sheet to copy, and its key");
    assert!(
        pages[0].contains("For$5") && pages[0].contains("1.Whatis2plus1?Answer2.Whatis0plus1?"),
        "{pages:?}"
    );
    assert!(pages[1].contains("Key:For$5") && pages[1].ends_with("1.32.1"), "{pages:?}");
    assert_eq!(homework(vec![pick("q7")]), Err(PrintFault::UnknownQuestion("own/q7".to_owned())));
}

#[test]
fn a_unit_stands_at_the_end_of_the_answer_line_and_on_no_line_of_its_own() {
    let plain = Question::plain("wall", "How long is the wall?", "4", Language::English);
    let (library, topics) = library_with(vec![Question { unit: Some("m".to_owned()), ..plain }]);
    let sheet = worksheet(Pool::new(&library, &topics, Language::English, 1), 1, 1, Paper::A4);
    let text = text_of(&sheet.unwrap().pages()[0]);
    assert!(text.ends_with("Howlongisthewall?Answerm"), "{text}");
}

#[test]
fn a_recovery_sheet_goes_only_to_who_is_weak_and_asks_their_own_skill() {
    let (records, library) = (Records::in_memory(), Library::built_in());
    let (class, students) = add_class(&records, 3);
    let (topics, bank) = (one_topic(&library), library.bank(TOPIC).unwrap());
    let sheets = || {
        let pool = Pool::new(&library, &topics, Language::English, 1);
        Handout::for_class(HandoutKind::Recovery, class, 99, &Assignment::default(), pool, &records)
    };
    assert_eq!(sheets(), Err(PrintFault::NobodyWeak));
    let (first, last) = (&bank.questions[0], bank.questions.last().unwrap());
    assert_ne!(first.skill, last.skill);
    for (student, question, right) in [(0, first, 0), (1, first, 12), (2, last, 0)] {
        let asked = Asked::from(&bank.pose(question, 0, Language::English).unwrap());
        let log = answers(students[student], TOPIC, right, 12 - right).into_iter();
        let log: Vec<_> = log.map(|one| Answer { asked: asked.clone(), ..one }).collect();
        records.record_answers(&log, None).unwrap();
    }
    let text = pages(&sheets().unwrap(), &records).concat();
    assert!(text.matches("Asolvedexample").count() == 2 && !text.contains("Student02"));
    let mut marking = Marking::open(sheets().unwrap(), &records).unwrap();
    for skill in [&first.skill, &last.skill] {
        let mut prompts = HashSet::new();
        for _ in 0..6 {
            let posed = marking.question().unwrap();
            assert!(posed.origin.skill == *skill && prompts.insert(format!("{posed:?}")));
            marking.enter(Entry::Right).unwrap().store(&records).unwrap();
        }
    }
    assert_eq!(marks(&records, students[2]).matches('1').count(), 6);
}

#[test]
fn a_recovery_sheet_of_version_1_is_printed_again() {
    let records = Records::in_memory();
    let (class, students) = add_class(&records, 1);
    let text = std::fs::read_to_string(project_path("tests/fixtures/paper/recovery-sheet-1.json"));
    let student = serde_json::to_string(&students[0]).unwrap();
    let text = text.unwrap().replace("\"00000000-0000-7000-8000-000000000000\"", &student);
    let (id, kind, body) =
        (DocumentId::new(), DocumentKind::RecoverySheet, Versioned { version: 1, text });
    records.put_document(&Document { id, kind, class: Some(class), owner: None, body }).unwrap();
    let sheet = Handout::kept(&records, class).unwrap().remove(0).unwrap();
    let first = pages(&sheet, &records).remove(0);
    assert!(first.contains("Made-uprecovery") && first.contains("Made-upskill"), "{first}");
}

#[test]
fn homework_is_titled_picked_saved_and_marked_in_the_window() {
    let mut window = Window::open();
    let (_, students) = add_class(&window.records(), 2);
    let topics = one_topic(&window.shared().library);
    let bank = window.shared().library.bank(TOPIC).unwrap().clone();
    window.shared().choose_topics(topics);
    window.go(Route::Teacher(Tab::Paper));
    window.click("Recovery sheet");
    window.expect("Nobody in this class has a weak skill");
    window.look_at("recovery");
    window.click("Homework");
    window.fill("Title", "For Friday");
    window.click("Pick the questions");
    window.click(&bank.pose(&bank.questions[0], 0, Language::English).unwrap().plain_prompt());
    window.click("Done");
    window.look_at("homework");
    window.save_pdf("homework");
    window.click("Enter results");
    window.click("For Friday");
    window.click("Right (1)");
    window.click("Wrong (0)");
    let records = window.records();
    assert_eq!([0, 1].map(|at| marks(&records, students[at])), ["1", "0"]);
}
