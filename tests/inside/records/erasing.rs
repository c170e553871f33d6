//! Deleting a student or a class leaves nothing of them.

use std::fs;

use super::school::{School, answer, duel, files_holding, log, roll, rolled, scribble};
use crate::records::{
    Answer, Document, DocumentId, DocumentKind, NotReached, Progress, Source, Versioned, examine,
};

#[test]
fn no_file_of_the_data_folder_holds_an_erased_students_name_or_answers() {
    let school = School::of(&["Quirina Old", "Bia"]);
    let (records, gone, bia) = (&school.records, school.students[0], school.students[1]);
    school.record(answer(gone, "sets", "Quirina's answer"));
    school.record(Answer { source: Source::Written(Some(gone)), ..answer(bia, "sets", "42") });
    let open_duel = duel("Quirina and Bia", &school.students, Progress::Running);
    records.record_answers(&[], Some(&open_duel)).unwrap();
    let (id, body) = (DocumentId::new(), Versioned::of(1, &"Quirina's deck").unwrap());
    let deck = Document { id, kind: DocumentKind::Deck, class: None, owner: Some(gone), body };
    records.put_document(&deck).unwrap();
    records.back_up_if_changed().unwrap();
    records.rename_student(gone, "Quirina New").unwrap();
    assert!(files_holding(school.folder.root(), "Quirina").len() >= 2);

    assert_eq!(records.erase_student(gone), Ok(NotReached::default()));
    records.record_answers(&[answer(gone, "sets", "Quirina again")], Some(&open_duel)).unwrap();
    assert_eq!(files_holding(school.folder.root(), "Quirina"), Vec::<std::path::PathBuf>::new());
    // A saved duel is compressed, so that the search would not find a name in it.
    for file in [school.database(), records.automatic_backups().unwrap().remove(0).file] {
        let db = rusqlite::Connection::open(file).unwrap();
        assert!(
            !db.prepare("SELECT 1 FROM duels UNION SELECT 1 FROM event_runs")
                .unwrap()
                .exists([])
                .unwrap()
        );
    }
    assert_eq!(files_holding(school.folder.root(), "quirina"), Vec::<std::path::PathBuf>::new());
    assert_eq!(examine(&school.folder), []);
    assert_eq!(roll(records, "1B"), rolled(&[("Bia", 1)]));
    assert_eq!(log(records, bia)[0].answer.source, Source::Written(None));
}

#[test]
fn going_back_to_an_automatic_backup_brings_nobody_back_and_loses_nobody_else() {
    let mut school = School::of(&["Ana", "Ana L.", "Bia"]);
    school.students.iter().for_each(|student| school.score(*student, "sets", 1, 0));
    school.records.back_up_if_changed().unwrap();
    school.records.merge_students(school.students[0], school.students[1]).unwrap();
    school.records.erase_student(school.students[1]).unwrap();
    let backup = school.records.automatic_backups().unwrap().remove(0);
    school.records.restore(&backup.file).unwrap();
    assert_eq!(roll(&school.records, "1B"), rolled(&[("Bia", 1)]));
}

#[test]
fn erasing_a_class_spares_the_others_and_names_a_backup_that_it_could_not_clean() {
    let School { records, class, .. } = &School::of(&["Ana"]);
    records.add_students(records.add_class("2A").unwrap(), &["Bia"]).unwrap();
    records.back_up_if_changed().unwrap();
    let backup = records.automatic_backups().unwrap().remove(0).file;
    scribble(&backup);
    let before = fs::read(&backup).unwrap();
    assert_eq!(records.erase_class(*class), Ok(NotReached(vec![backup.clone()])));
    assert_eq!(records.all_classes().unwrap().len(), 1);
    assert_eq!(roll(records, "2A"), rolled(&[("Bia", 0)]));
    assert!(fs::read(backup).unwrap() == before);
}
