//! A class's pyramid and its teams' score, as the records give them.

use std::fs;

use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use super::school::{School, answer, hands};
use crate::duel::{PerSeat, Seat};
use crate::locale::Language;
use crate::office::class_season::{ClassSeason, Pyramid, Stretch, TeamWin};
use crate::office::grades::{Rules, Term};
use crate::records::{Answer, AnswerId, Calling, Setting, Status, Verdict, Versioned, Write};
use crate::school::{RollCall, RoundNote};
use crate::tests::project_path;

const TODAY: Date = date(2026, 3, 9);
const NAMES: [&str; 6] = ["Ana", "Bia", "Caio", "Davi", "Enzo", "Fabi"];

fn noon(day: Date) -> Timestamp {
    TimeZone::system().to_timestamp(day.at(12, 0, 0, 0)).unwrap()
}

fn answers_on(school: &School, day: Date, given: &str) -> AnswerId {
    school.record(Answer { at: noon(day), ..answer(school.students[0], "sets", given) })
}

fn wins_on(school: &School, day: Date, seat: Seat) {
    let document = TeamWin { seat, at: noon(day) }.document(school.class).unwrap();
    school.records.put_document(&document).unwrap();
}

fn season(school: &School) -> ClassSeason {
    ClassSeason::read(&school.records, school.class, TODAY).unwrap()
}

fn save_term(school: &School, days: [Date; 2]) {
    let term = Term::new("First".to_owned(), days, Rules::usual(Language::English));
    term.save(&school.records).unwrap();
}

#[test]
fn every_right_answer_of_the_class_counts_once_by_the_verdict_that_stands() {
    let school = School::of(&NAMES);
    let right = answers_on(&school, date(2026, 3, 2), "42");
    let wrong = [(); 2].map(|()| answers_on(&school, TODAY, "13"));
    let alone = answer(school.students[1], "sets", "42");
    school.record(Answer { at: noon(TODAY), setting: Setting::Practice, ..alone });
    let others = school.records.add_class("2A").unwrap();
    let stranger = school.records.add_students(others, &["Gil"]).unwrap()[0];
    school.record(Answer { at: noon(TODAY), ..answer(stranger, "sets", "42") });
    let counts = || (season(&school).pyramid.right, season(&school).right_today());
    assert_eq!(counts(), (2, 1));
    for answer in wrong {
        school.records.overrule(answer, Verdict::Right, None).unwrap();
    }
    school.records.overrule(right, Verdict::Void, None).unwrap();
    school.records.set_student_status(school.students[0], Status::Archived).unwrap();
    assert_eq!(counts(), (3, 3));
}

#[test]
fn a_show_of_hands_counts_with_the_drawn_answer_in_it_unless_its_question_is_void() {
    let school = School::of(&NAMES);
    let [drawn, alone, replaced] = [Some([6, 3]), Some([1, 1]), None]
        .map(|right| RoundNote { at: noon(TODAY), ..hands(school.class, "sets", right) });
    let (at, challenge) = (drawn.at, Some(drawn.challenge));
    let id = school.record(Answer { at, challenge, ..answer(school.students[0], "sets", "42") });
    let rounds = [drawn, alone, replaced].map(|note| Write::Round(Box::new(note)));
    school.records.commit(&rounds).unwrap();
    assert_eq!(season(&school).pyramid.right, 11);
    school.records.overrule(id, Verdict::Void, None).unwrap();
    assert_eq!(season(&school).pyramid.right, 2);
}

#[test]
fn the_season_is_the_grading_period_of_today_or_else_what_is_left_of_the_semester() {
    let school = School::of(&NAMES);
    for day in [date(2026, 1, 31), date(2026, 2, 1), date(2026, 2, 20), date(2026, 3, 5), TODAY] {
        answers_on(&school, day, "42");
        wins_on(&school, day, Seat::A);
    }
    let counted = |day| {
        let season = ClassSeason::read(&school.records, school.class, day).unwrap();
        assert_eq!(season.wins, PerSeat([season.pyramid.right, 0]));
        (season.stretch, season.pyramid.right)
    };
    assert_eq!(counted(TODAY), (Stretch::Semester, 4));
    assert_eq!(counted(date(2026, 7, 31)), (Stretch::Semester, 4));
    assert_eq!(counted(date(2026, 8, 1)), (Stretch::Semester, 0));
    save_term(&school, [date(2026, 1, 5), date(2026, 2, 10)]);
    assert_eq!(counted(TODAY), (Stretch::Since(date(2026, 2, 11)), 3));
    save_term(&school, [date(2026, 3, 1), TODAY]);
    assert_eq!(counted(TODAY), (Stretch::Term("First".to_owned()), 2));
}

#[test]
fn a_stone_is_one_answer_a_student_and_a_newcomer_takes_no_storey_away() {
    let school = School::of(&NAMES);
    assert_eq!(season(&school).pyramid.stone, 6);
    let (here, away) = (school.students[..4].to_vec(), school.students[4..].to_vec());
    let roll = RollCall { day: TODAY - 7.days(), here, away };
    school.records.commit(&[Write::Roll(roll, Calling::Opens)]).unwrap();
    school.records.add_students(school.class, &["Gil"]).unwrap();
    assert_eq!(season(&school).pyramid.stone, 6);
}

#[test]
fn each_of_forty_lessons_moves_the_bar_visibly_however_the_class_answers() {
    let storeys = |right| Pyramid { right, stone: 35 }.storeys();
    assert_eq!([0, 34, 35, 104, 105, 1924, 1925].map(storeys), [0, 0, 1, 1, 2, 9, 10]);
    for a_lesson in [15, 100, 500] {
        for right in (0..40).map(|lessons| lessons * a_lesson) {
            let pyramid = Pyramid { right, stone: 35 };
            let bar = pyramid.needs(pyramid.storeys())..pyramid.goal();
            assert!(bar.contains(&right) && bar.len() <= 15 * a_lesson as usize, "{pyramid:?}");
        }
    }
}

#[test]
fn the_seasons_of_two_computers_add_up_once_and_come_back_from_a_backup() {
    let [mut home, lab] = [(); 2].map(|()| School::of(&NAMES));
    let text = fs::read_to_string(project_path("tests/fixtures/class-season/team-win-1.json"));
    let stored: TeamWin = Versioned { version: 1, text: text.unwrap() }.read().unwrap();
    home.records.put_document(&stored.document(home.class).unwrap()).unwrap();
    for school in [&home, &lab] {
        answers_on(school, TODAY, "42");
        wins_on(school, TODAY, Seat::A);
    }
    for _ in 0..2 {
        home.records.merge(&[lab.folder.root()]).unwrap();
    }
    let merged = season(&home);
    assert_eq!((merged.pyramid.right, merged.wins.0, merged.wins_today.0), (2, [2, 1], [2, 0]));
    let backup = home.beside("copy.mathduel");
    home.records.back_up_to(&backup).unwrap();
    wins_on(&home, TODAY, Seat::B);
    home.records.restore(&backup).unwrap();
    assert_eq!(season(&home), merged);
}
