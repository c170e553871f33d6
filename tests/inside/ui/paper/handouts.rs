//! Exit tickets in the records, with no screen.

use std::collections::HashSet;

use tempfile::TempDir;

use super::pages::text_of;
use super::{add_class, marks, one_topic};
use crate::bank::{Library, Posed};
use crate::locale::Language;
use crate::office::{Cursor, Entry, Handout, Marking};
use crate::print::{Paper, Pool, PrintFault};
use crate::records::{ClassId, Document, DocumentId, DocumentKind, Records, StudentId, Versioned};
use crate::tests::project_path;

fn tickets(class: ClassId, students: &[StudentId], seed: u64) -> Handout {
    let library = Library::built_in();
    let topics = one_topic(&library);
    let pool = Pool::new(&library, &topics, Language::English, seed);
    Handout::exit_tickets(class, students, pool).unwrap()
}

fn questions(marking: &mut Marking, row: usize) -> [Posed; 3] {
    [0, 1, 2].map(|column| {
        assert!(marking.enter(Entry::GoTo(Cursor { row, column })).is_none());
        marking.question().unwrap().clone()
    })
}

fn store(records: &Records, class: ClassId, version: u32, text: String) {
    let (id, kind, body) =
        (DocumentId::new(), DocumentKind::ExitTicket, Versioned { version, text });
    records.put_document(&Document { id, kind, class: Some(class), owner: None, body }).unwrap();
}

#[test]
fn a_class_is_asked_the_same_three_skills_and_nobody_has_a_classmates_ticket() {
    let records = Records::in_memory();
    let (class, students) = add_class(&records, 35);
    let mut marking = Marking::open(tickets(class, &students, 1), &records).unwrap();
    let all: Vec<_> = (0..35).map(|row| questions(&mut marking, row)).collect();
    let skills: HashSet<_> =
        all.iter().map(|own| own.each_ref().map(|posed| &posed.origin.skill)).collect();
    assert_eq!(skills.len(), 1);
    assert_eq!(skills.iter().flatten().collect::<HashSet<_>>().len(), 3);
    let prompts: HashSet<_> =
        all.iter().map(|own| own.each_ref().map(|posed| &posed.prompt)).collect();
    assert_eq!(prompts.len(), 35);
}

#[test]
fn a_ticket_that_is_saved_twice_is_kept_once_and_one_that_cannot_be_written_not_at_all() {
    let (records, folder) = (Records::in_memory(), TempDir::new().unwrap());
    let (class, students) = add_class(&records, 3);
    let issue = |seed, name| {
        let issued =
            tickets(class, &students, seed).issue(&records, Paper::A4, &folder.path().join(name));
        (issued.is_ok(), Handout::kept(&records, class).unwrap().len())
    };
    assert_eq!(issue(1, "one.pdf"), (true, 1));
    assert_eq!(issue(1, "again.pdf"), (true, 1));
    assert_eq!(issue(2, "one.pdf/inside.pdf"), (false, 1));
    assert_eq!(issue(2, "other.pdf"), (true, 2));
}

#[test]
fn an_erased_student_leaves_the_ticket_and_the_others_keep_their_numbers() {
    let records = Records::in_memory();
    let (class, students) = add_class(&records, 3);
    let handout = tickets(class, &students, 1);
    records.erase_student(students[0]).unwrap();
    let key = text_of(handout.document(&records, Paper::A4).unwrap().pages().last().unwrap());
    assert!(
        key.contains("2.Student02") && key.contains("3.Zoé$ilva$") && !key.contains("Student01")
    );
    Marking::open(handout, &records).unwrap().enter(Entry::Right).unwrap().store(&records).unwrap();
    assert_eq!(marks(&records, students[1]), "1");
}

#[test]
fn a_ticket_of_version_1_is_opened_and_marked() {
    let records = Records::in_memory();
    let (class, students) = add_class(&records, 1);
    let text =
        std::fs::read_to_string(project_path("tests/fixtures/paper/exit-ticket-1.json")).unwrap();
    let student = serde_json::to_string(&students[0]).unwrap();
    store(&records, class, 1, text.replace("\"00000000-0000-7000-8000-000000000000\"", &student));
    let handout = Handout::kept(&records, class).unwrap().remove(0).unwrap();
    let mut marking = Marking::open(handout, &records).unwrap();
    assert_eq!(
        questions(&mut marking, 0).map(|posed| posed.prompt),
        ["$2x = 8$", "$x^2 = 9$", "$7 > 9$"]
    );
    marking.enter(Entry::Wrong).unwrap().store(&records).unwrap();
    assert_eq!(marks(&records, students[0]), "0");
}

#[test]
fn a_damaged_ticket_is_reported_and_a_newer_one_refused() {
    let records = Records::in_memory();
    let (class, _) = add_class(&records, 1);
    store(&records, class, 1, "{".to_owned());
    assert!(matches!(
        Handout::kept(&records, class).unwrap()[..],
        [Err(PrintFault::Unreadable(_))]
    ));
    store(&records, class, 2, "{}".to_owned());
    assert!(matches!(Handout::kept(&records, class), Err(PrintFault::Records(_))));
}
