//! What counts for a grade, and how it is rounded, changed and exported.

use std::fs;

use jiff::ToSpan;
use jiff::civil::Date;

use super::school::{School, answer, answers, files_holding, round, written};
use crate::locale::Language::{English, German, Portuguese};
use crate::locale::{Worded, dates};
use crate::office::grades::{Content, Grade, GradeBook, Line, Rules, Scale, Term};
use crate::records::{
    Answer, Calling, Document, DocumentId, DocumentKind, Ending, GradeChange, LessonId, Listed,
    Records, Setting, Status, Verdict, Versioned, Write,
};
use crate::report::Spreadsheet;
use crate::school::{Presence, RollCall, Share};
use crate::tests::project_path;

/// Around today, from 0 to 10.
fn term() -> Term {
    let days = [dates::today() - 3.days(), dates::today() + 3.days()];
    Term::new("Made-up term".to_owned(), days, Rules::usual(Portuguese))
}

impl School {
    fn book(&self, term: &Term) -> GradeBook {
        GradeBook::read(&self.records, self.records.find_class("1B").unwrap(), term.clone())
            .unwrap()
    }

    fn call(&self, here: &[usize], away: &[usize]) {
        let ids = |places: &[usize]| places.iter().map(|&at| self.students[at]).collect();
        let roll = RollCall { day: dates::today(), here: ids(here), away: ids(away) };
        self.records.commit(&[Write::Roll(roll, Calling::Opens)]).unwrap();
    }
}

fn shown(book: &GradeBook) -> Vec<String> {
    let grade = |line: &Line| line.grade().map_or("none".to_owned(), |it| it.words(English));
    book.lines.iter().map(grade).collect()
}

#[test]
fn a_total_is_rounded_once_and_a_half_goes_up_on_every_scale() {
    let cases = [
        (Scale::Ten, [(7449, "7.4"), (7450, "7.5"), (10_000, "10.0")]),
        (Scale::TenHalves, [(7249, "7.0"), (7250, "7.5"), (0, "0.0")]),
        (Scale::TenWhole, [(7450, "7.0"), (7499, "7.0"), (7500, "8.0")]),
        (Scale::Percent, [(5949, "59%"), (5950, "60%"), (10_000, "100%")]),
        (Scale::Letters, [(5949, "F"), (5950, "D"), (8950, "A")]),
        (Scale::Six, [(1949, "6"), (4000, "4"), (8450, "1")]),
    ];
    for (scale, totals) in cases {
        let rules = Rules { scale, ..Rules::usual(English) };
        assert_eq!(
            totals.map(|(total, _)| (total, rules.grade(total).words(English))),
            totals.map(|it| (it.0, it.1.to_owned()))
        );
    }
    let usual = [Portuguese, English, German].map(|language| Rules::usual(language).scale);
    assert_eq!(usual, [Scale::Ten, Scale::Letters, Scale::Six]);
}

#[test]
fn a_grade_is_read_as_teachers_type_it_and_nothing_beyond_the_scale() {
    let read = |scale: Scale, typed| scale.read(typed).map(|grade| grade.words(Portuguese));
    for (scale, typed, meant) in [
        (Scale::Ten, " 7,5", "7,5"),
        (Scale::Ten, "7.05", "7,05"),
        (Scale::TenWhole, "10", "10,0"),
        (Scale::Percent, "85 %", "85%"),
        (Scale::Letters, "b+", "B+"),
        (Scale::Six, "2-", "2−"),
        (Scale::Six, "2−", "2−"),
    ] {
        assert_eq!(read(scale, typed).as_deref(), Some(meant));
    }
    for typed in ["", "10,1", "75", "-1", "7,555", "7,+5", "7-", "B"] {
        assert_eq!(read(Scale::Ten, typed), None, "{typed}");
    }
    assert_eq!(
        [read(Scale::Percent, "101"), read(Scale::Letters, "G"), read(Scale::Six, "0")],
        [None, None, None]
    );
}

#[test]
fn practice_void_answers_classmates_questions_and_other_days_are_no_results() {
    let school = School::of(&["Ana", "Bia"]);
    let (ana, bia) = (school.students[0], school.students[1]);
    school.score(ana, "sets", 7, 3);
    school.score(bia, "sets", 9, 0);
    let wrong = || answer(ana, "sets", "13");
    school.record(Answer { setting: Setting::Practice, ..wrong() });
    school.record(Answer { setting: Setting::Practice, ..answer(bia, "sets", "42") });
    school.record(Answer { at: wrong().at - 240.hours(), ..wrong() });
    school.records.overrule(school.record(wrong()), Verdict::Void, None).unwrap();
    let trap = written(bia, &[ana], &["4"]).remove(0);
    school.record(Answer { verdict: Verdict::Wrong, ..trap });
    let book = school.book(&term());
    let line = &book.lines[0];
    assert_eq!(
        (line.working.results(), line.working.void, line.working.written),
        (Share { right: 7, of: 10 }, 1, 1)
    );
    assert_eq!(
        line.reckoning.unwrap().sum(&book.term.rules, Portuguese),
        "80% × 70 + 20% × 100 = 76,0"
    );
    assert_eq!((shown(&book), book.ungraded()), (vec!["7.6".to_owned(), "none".to_owned()], 1));
    assert_eq!(book.lines[1].remark(&book.term, English), "Too few answers: 9 of 10");
}

#[test]
fn only_giving_up_and_sitting_out_rounds_lower_participation() {
    let school = School::of(&["All", "Away", "Idle", "Late", "No phone", "Quits", "Slow"]);
    let ids = &school.students;
    ids.iter().for_each(|&student| school.score(student, "sets", 10, 0));
    school.call(&[0, 2, 4, 5, 6], &[1, 3]);
    school.call(&[0, 2, 3, 4, 5, 6], &[1]);
    let lesson = Some(LessonId::new());
    let ask = |who: &[usize]| {
        let who: Vec<_> = who.iter().map(|&at| ids[at]).collect();
        let all = round(&who, &["42"; 3]).into_iter();
        all.map(|one| school.record(Answer { lesson, ..one })).collect::<Vec<_>>()
    };
    ask(&[0, 2]);
    ask(&[0]);
    ask(&[0, 3]);
    school.records.overrule(ask(&[0])[0], Verdict::Void, None).unwrap();
    school.record(Answer { ending: Ending::GaveUp, ..answer(ids[5], "sets", "") });
    school.record(Answer { ending: Ending::TimedOut, ..answer(ids[6], "sets", "") });
    let book = school.book(&term());
    let shares: Vec<_> = book.lines.iter().map(|line| line.working.participation()).collect();
    let expected = [(13, 13), (10, 10), (11, 13), (11, 11), (10, 10), (10, 11), (11, 11)];
    assert_eq!(shares, expected.map(|(right, of)| Share { right, of }));
    assert_eq!(shown(&book), ["10.0", "10.0", "9.7", "10.0", "10.0", "9.1", "9.3"]);
    assert_eq!(book.lines[1].absences(), 1);
}

#[test]
fn the_teachers_grade_outlasts_new_answers_and_another_scale_until_it_is_taken_back() {
    let (school, mut term) = (School::of(&["Ana"]), term());
    let (records, ana) = (&school.records, school.students[0]);
    let change = GradeChange { grade: Grade::OfTen(850), note: "Made-up oral test".to_owned() };
    records.change_grade(ana, term.id, Some(&change)).unwrap();
    assert_eq!(school.book(&term).lines[0].remark(&term, English), "Given by the teacher");
    records.record_answers(&answers(ana, "sets", 5, 5), None).unwrap();
    term.rules.scale = Scale::Letters;
    let book = school.book(&term);
    assert_eq!((shown(&book), book.off_scale()), (vec!["8.5".to_owned()], 1));
    assert_eq!(book.lines[0].remark(&term, English), "Changed by the teacher; computed: D");
    assert_eq!(school.book(&self::term()).lines[0].change, None);
    records.change_grade::<Grade>(ana, term.id, None).unwrap();
    assert_eq!(shown(&school.book(&term)), ["D"]);
    records.change_grade(ana, term.id, Some(&change)).unwrap();
    records.erase_student(ana).unwrap();
    assert_eq!(files_holding(school.folder.root(), "oral test"), Vec::<std::path::PathBuf>::new());
}

#[test]
fn a_correction_stands_over_later_rolls_and_a_day_can_be_struck_out() {
    let (school, today) = (School::of(&["Ana", "Bia", "Caio"]), dates::today());
    let day = |at: usize| {
        let line = school.book(&term()).lines.remove(at);
        line.attendance.get(&today).map(|day| (day.presence, day.is_corrected))
    };
    school.call(&[0], &[1, 2]);
    let excuse = Some(Presence::Excused);
    school.records.correct_attendance(&school.students[2..], today, excuse).unwrap();
    school.call(&[1, 2], &[0]);
    let expected = [(Presence::Left, false), (Presence::Late, false), (Presence::Excused, true)];
    assert_eq!([0, 1, 2].map(day), expected.map(Some));
    school.records.correct_attendance(&school.students, today, None).unwrap();
    assert_eq!(school.book(&term()).days, Vec::<Date>::new());
}

#[test]
fn an_export_has_the_rows_of_the_register_with_its_gaps_and_those_who_left() {
    let school = School::of(&["Zoé", "=Bia", "Caio", "Ana"]);
    let (ids, term) = (&school.students, term());
    let numbers = [1, 3, 4].map(|number| Listed::numbered(Some(number)));
    school.records.set_listed(&ids.iter().copied().zip(numbers).collect::<Vec<_>>()).unwrap();
    school.records.set_student_status(ids[1], Status::Archived).unwrap();
    school.score(ids[0], "sets", 7, 3);
    school.call(&[0], &[2]);
    let rows = |content| {
        let file = school.beside("out.csv");
        school.book(&term).save(content, Spreadsheet::Csv, &file, Portuguese).unwrap();
        let text = fs::read_to_string(file).unwrap().replace('"', "");
        text.lines().skip(1).map(|row| row.trim_end_matches(';').to_owned()).collect::<Vec<_>>()
    };
    let none = ";;0;0;;0;0;";
    assert_eq!(
        rows(Content::Grades),
        [
            "1;Zoé;7,6;0;7,6;70%;7;10;100%;10;10".to_owned(),
            String::new(),
            format!("3;'=Bia;;0;{none}Arquivado · Poucas respostas: 0 de 10"),
            format!("4;Caio;;1;{none}Poucas respostas: 0 de 10"),
            format!(";Ana;;0;{none}Poucas respostas: 0 de 10"),
        ]
    );
    assert_eq!(
        rows(Content::Attendance),
        ["1;Zoé;1;0;0;0;100%;P", "", "3;'=Bia;0;0;0;0", "4;Caio;1;1;0;0;0%;F", ";Ana;0;0;0;0"]
    );
}

#[test]
fn a_period_and_grades_of_version_1_are_read() {
    let fixture = |name| {
        fs::read_to_string(project_path(&format!("tests/fixtures/grades/{name}.json"))).unwrap()
    };
    let (records, id) = (Records::in_memory(), DocumentId::new());
    let body = Versioned { version: 1, text: fixture("term-1") };
    records
        .put_document(&Document { id, kind: DocumentKind::Term, class: None, owner: None, body })
        .unwrap();
    let terms = Term::all(&records).unwrap().whole().unwrap();
    let rules = Rules {
        scale: Scale::TenHalves,
        participation: 30,
        least_answers: 8,
        ..Rules::usual(English)
    };
    let days = [Date::constant(2026, 2, 2), Date::constant(2026, 4, 17)];
    assert_eq!(terms, [Term { id, ..Term::new("1º bimestre".to_owned(), days, rules) }]);
    let next = Term::proposed(&terms, days[1], Portuguese);
    assert_eq!((&*next.title(), next.first), ("2º bimestre 2026", Date::constant(2026, 4, 18)));
    let given: Vec<Grade> = serde_json::from_str(&fixture("given-1")).unwrap();
    let given: Vec<_> = given.iter().map(|grade| grade.words(English)).collect();
    assert_eq!(given, ["7.25", "85%", "B+", "2−", "3"]);
}
