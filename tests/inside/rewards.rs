//! What mastering skills earns, and that it stays.

use std::collections::BTreeSet;
use std::fs;

use jiff::{SignedDuration, Timestamp};
use kurbo::Affine;

use super::project_path;
use super::records::school::{School, answer};
use crate::bank::Library;
use crate::cards::{Card, Collection};
use crate::draw::{Drawing, Face, Shape, Skin, rasterise};
use crate::locale::Language;
use crate::mastery::{Basis, Stage};
use crate::records::{
    Answer, Document, DocumentId, DocumentKind, Records, Setting, StudentId, Versioned,
};
use crate::season::rewards::{Earned, LADDER, choose_skin};

fn days_ago(days: i64) -> Timestamp {
    Timestamp::now() - SignedDuration::from_hours(24 * days + 1)
}

/// In practice, a minute apart.
fn practise(records: &Records, student: StudentId, topic: &str, days: i64, given: &[&str]) {
    let logged = |(minute, given): (i64, &&str)| Answer {
        at: days_ago(days) + SignedDuration::from_mins(minute),
        setting: Setting::Practice,
        ..answer(student, topic, given)
    };
    records.record_answers(&(0..).zip(given).map(logged).collect::<Vec<_>>(), None).unwrap();
}

/// A made-up topic of a teacher's own, on this day and the one before.
pub(super) fn master(records: &Records, student: StudentId, topic: &str, days: i64) {
    practise(records, student, topic, days + 1, &["42"; 4]);
    practise(records, student, topic, days, &["42"; 4]);
}

fn earned(school: &School, student: usize) -> Earned {
    Earned::read(&school.records, school.students[student]).unwrap()
}

#[test]
fn each_mastered_skill_earns_the_next_prize_and_one_good_day_earns_none() {
    let school = School::of(&["Ana", "Bia"]);
    let (records, ana) = (&school.records, school.students[0]);
    practise(records, school.students[1], "own-a", 0, &["42"; 12]);
    assert_eq!((earned(&school, 1).next(), earned(&school, 1).skin()), (LADDER.first(), None));
    master(records, ana, "own-a", 5);
    master(records, ana, "own-b", 0);
    master(records, ana, "", 3);
    let earned = earned(&school, 0);
    assert_eq!((earned.skills(), earned.next()), (2, Some(&LADDER[2])));
    assert_eq!(earned.skin(), Some(LADDER[1].skin));
    let news = earned.since(days_ago(2)).map(|(skill, prize)| (skill.topic.as_str(), prize));
    assert_eq!(news.collect::<Vec<_>>(), [("own-b", Some(&LADDER[1]))]);
}

#[test]
fn a_prize_stays_when_its_skill_fades_or_turns_weak() {
    let school = School::of(&["Ana"]);
    let (records, ana) = (&school.records, school.students[0]);
    master(records, ana, "faded", 900);
    master(records, ana, "missed", 9);
    practise(records, ana, "missed", 0, &["1"; 6]);
    let survey = school.survey(Basis::WithPractice);
    let stages: Vec<_> = survey.skills().iter().map(|skill| skill.whole.stage).collect();
    assert_eq!(stages, [Stage::Weak, Stage::Faded]);
    assert_eq!(earned(&school, 0).skills(), 2);
}

#[test]
fn a_chosen_skin_is_worn_only_while_it_is_the_students() {
    let school = School::of(&["Ana", "Bia"]);
    let (records, ana) = (&school.records, school.students[0]);
    master(records, ana, "own", 0);
    choose_skin(records, ana, None).unwrap();
    assert_eq!(earned(&school, 0).skin(), None);
    records.open_rewards(school.class, true).unwrap();
    choose_skin(records, ana, Some(Skin::Golden)).unwrap();
    assert_eq!([0, 1].map(|it| earned(&school, it).skin()), [Some(Skin::Golden), None]);
    records.open_rewards(school.class, false).unwrap();
    assert_eq!(earned(&school, 0).skin(), Some(LADDER[0].skin));
    records.erase_student(ana).unwrap();
    assert_eq!(records.documents(DocumentKind::Skin, 1).unwrap(), []);
}

#[test]
fn the_switch_is_one_classs_and_in_a_merge_the_later_word_holds() {
    let (home, lab) = (School::of(&["Ana"]), School::of(&["Ana"]));
    home.records.add_class("2A").unwrap();
    lab.records.open_rewards(lab.class, true).unwrap();
    home.records.merge(&[lab.folder.root()]).unwrap();
    let class = home.records.find_class("1B").unwrap().id;
    assert_eq!(home.records.opened_classes().unwrap(), BTreeSet::from([class]));
    home.records.open_rewards(class, false).unwrap();
    home.records.merge(&[lab.folder.root()]).unwrap();
    assert_eq!(home.records.opened_classes().unwrap(), BTreeSet::new());
}

#[test]
fn the_first_formats_of_the_switch_and_the_choice_still_open() {
    let school = School::of(&["Ana"]);
    for (kind, name, class, owner) in [
        (DocumentKind::OpenRewards, "open-rewards", Some(school.class), None),
        (DocumentKind::Skin, "skin", None, Some(school.students[0])),
    ] {
        let file = project_path(&format!("tests/fixtures/rewards/{name}-1.json"));
        let body = Versioned { version: 1, text: fs::read_to_string(file).unwrap() };
        let document = Document { id: DocumentId::new(), kind, class, owner, body };
        school.records.put_document(&document).unwrap();
    }
    let earned = earned(&school, 0);
    assert_eq!((earned.is_all_open, earned.skin()), (true, Some(Skin::Blueprint)));
}

#[test]
fn each_campaign_card_is_one_prize_within_the_skills_of_any_two_topics() {
    let (collection, library) = (Collection::built_in(), Library::built_in());
    let mut skills: Vec<_> = library.banks().map(|bank| bank.skills.len()).collect();
    skills.sort_unstable();
    let within = LADDER.iter().take(skills[0] + skills[1]);
    let prizes = within.flat_map(|prize| prize.cards(&collection.catalogue));
    let mut prizes: Vec<_> = prizes.map(|card| &card.id).collect();
    prizes.sort();
    let campaign = collection.catalogue.cards().iter().filter(|card| card.campaign);
    assert_eq!(prizes, campaign.map(|card| &card.id).collect::<Vec<_>>());
    assert!(LADDER.iter().zip(1..).all(|(prize, place)| prize.skills == place));
}

#[test]
fn no_card_of_the_old_decks_is_locked_nor_a_teachers_own() {
    let (Collection { catalogue, decks, .. }, nothing) =
        (Collection::built_in(), Earned::default());
    let locked = decks.iter().filter(|deck| !nothing.locked_in(deck, &catalogue).is_empty());
    assert_eq!(locked.map(|deck| deck.id.as_str()).collect::<Vec<_>>(), ["functions", "primes"]);
    let prize = LADDER[0].cards(&catalogue)[0];
    assert_eq!(nothing.lock_on(prize), LADDER.first());
    assert_eq!(nothing.lock_on(&Card::blank(prize.id.clone(), prize.kind.clone())), None);
    assert_eq!(Earned::nothing(None, true).lock_on(prize), None);
}

fn letters(shapes: &[Shape]) -> String {
    let of_one = |shape: &Shape| match shape {
        Shape::Text(run) => run.glyphs.iter().map(|glyph| glyph.character).collect(),
        Shape::Moved(_, inner) => letters(inner),
        _ => String::new(),
    };
    shapes.iter().map(of_one).collect()
}

#[test]
fn every_skin_looks_different_and_changes_no_word_of_a_card() {
    let catalogue = &Collection::built_in().catalogue;
    let card = |id: &str| catalogue.get(&id.into()).unwrap();
    let faces = [
        Face::Full { card: card("kite"), catalogue },
        Face::Board { card: card("pythagorean-titan"), stats: None },
        Face::Poster(card("take-away")),
        Face::Back,
    ];
    let skins = [None].into_iter().chain(LADDER.iter().map(|prize| Some(prize.skin)));
    let (mut sheet, mut seen) = (Drawing::default(), BTreeSet::new());
    for (skin, column) in skins.zip(0..) {
        for (face, row) in faces.into_iter().zip(0..) {
            let [plain, dressed] = [None, skin].map(|it| face.draw_in(it, Language::Portuguese));
            assert_eq!(letters(dressed.shapes()), letters(plain.shapes()));
            assert!(seen.insert(rasterise(&dressed, Affine::scale(0.5), [30, 43]).bytes));
            sheet.place(dressed, (61.0 * f64::from(column), 88.0 * f64::from(row)));
        }
    }
    if let Some(folder) = std::env::var_os("MATHDUEL_PICTURES") {
        let pixels = rasterise(&sheet, Affine::scale(3.0), [2013, 1056]).bytes;
        let picture = image::RgbaImage::from_raw(2013, 1056, pixels).unwrap();
        picture.save(std::path::Path::new(&folder).join("skins.png")).unwrap();
    }
}
