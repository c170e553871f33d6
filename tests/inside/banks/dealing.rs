//! Choosing the next question.

use std::collections::BTreeSet;

use super::bank_of;
use crate::bank::{Dealer, Level, Library, Origin, Posed, Selection, Wish};
use crate::files::DataFolder;
use crate::locale::Language::{self, English};

struct Lesson {
    library: Library,
    selection: Selection,
    dealer: Dealer,
}

impl Lesson {
    fn on(questions: &str) -> Self {
        let place = tempfile::tempdir().unwrap();
        let mut library = Library::built_in();
        library.save(&DataFolder::open(place.path()), bank_of("mine", questions)).unwrap();
        let selection = Selection::of_topics(&library, &["mine".to_owned()]);
        Self { library, selection, dealer: Dealer::new(7) }
    }

    fn deal(&mut self, wish: &Wish, language: Language) -> Option<Posed> {
        self.dealer.deal(&self.library, &self.selection, wish, language)
    }

    fn prompts(&mut self, count: usize) -> Vec<String> {
        (0..count).map(|_| self.deal(&Wish::default(), English).unwrap().prompt).collect()
    }
}

fn template(id: &str, fields: &str, most: u32) -> String {
    format!(
        r#"(id: "{id}", {fields} let: {{ "a": Int(1, {most}) }}, prompt: "{id} [[a]]", answer: True),"#
    )
}

fn origin(skill: &str) -> Origin {
    Origin { topic: "mine".to_owned(), skill: skill.to_owned(), ..Origin::default() }
}

fn after(record: &[(Origin, bool)]) -> Wish {
    Wish { missed: Wish::missed_in(record), ..Wish::default() }
}

#[test]
fn no_numbers_come_twice_until_the_pool_runs_out_and_then_the_oldest() {
    let fixed = r#"(id: "fixed", prompt: "fixed", answer: True)"#;
    let mut lesson = Lesson::on(&[&template("p", "", 25), &template("q", "", 4), fixed].concat());
    let first = lesson.prompts(30);
    assert_eq!(first.iter().collect::<BTreeSet<_>>().len(), 30);
    assert_eq!(lesson.prompts(60), [first.clone(), first].concat());
}

#[test]
fn a_dealer_that_is_saved_and_loaded_goes_on_the_same_in_any_language() {
    let mut lesson = Lesson::on(&template("p", "", 12));
    let mut seen = lesson.prompts(6);
    let saved = serde_json::to_string(&lesson.dealer).unwrap();
    let next = lesson.prompts(6);
    lesson.dealer = serde_json::from_str(&saved).unwrap();
    let german = (0..6).map(|_| lesson.deal(&Wish::default(), Language::German).unwrap().prompt);
    seen.extend(german);
    assert_eq!(seen[6..], next);
    assert!(saved.len() < 400, "{saved}");
}

#[test]
fn a_broken_question_is_passed_over_and_an_empty_pool_deals_nothing() {
    let broken = r#"(id: "broken", prompt: "?", answer: Number("2 +"))"#;
    assert_eq!(Lesson::on(&(template("p", "", 1) + broken)).prompts(3), ["p 1"; 3]);
    assert_eq!(Lesson::on(broken).deal(&Wish::default(), English), None);
    assert_eq!(Lesson::on("").deal(&Wish::default(), English), None);
}

#[test]
fn a_teachers_own_bank_gives_every_second_question_beside_all_the_built_in_ones() {
    let mut lesson = Lesson::on(&template("p", "", 99));
    lesson.library.banks().for_each(|bank| lesson.selection.set_bank(bank, true));
    let wish = Wish { level: Some(Level::Easy), ..Wish::default() };
    let own = (0..10).map(|_| lesson.deal(&wish, English).unwrap().origin.bank == "mine");
    assert_eq!(own.collect::<Vec<_>>(), [true, false].repeat(5));
}

#[test]
fn the_nearest_level_that_has_something_new_is_dealt() {
    let levels = [("e", "Easy"), ("m", "Medium"), ("h", "Hard")];
    let mut lesson =
        Lesson::on(&levels.map(|(id, it)| template(id, &format!("level: {it},"), 2)).concat());
    let wish = Wish { level: Some(Level::Hard), ..Wish::default() };
    let dealt: String =
        (0..6).map(|_| lesson.deal(&wish, English).unwrap().origin.question).collect();
    assert_eq!(dealt, "hhmmee");
}

#[test]
fn a_missed_skill_comes_back_with_new_numbers() {
    let skills = ["p", "q", "r", "s"].map(|id| template(id, &format!(r#"skill: "{id}","#), 50));
    let mut lesson = Lesson::on(&skills.concat());
    let missed = lesson.deal(&Wish::default(), English).unwrap();
    let mut record = vec![(missed.origin.clone(), false)];
    let between = lesson.deal(&after(&record), English).unwrap();
    assert_ne!(between.origin.skill, missed.origin.skill);
    record.push((between.origin, true));
    let back = lesson.deal(&after(&record), English).unwrap();
    assert!(back.origin.skill == missed.origin.skill && back.prompt != missed.prompt);
}

#[test]
fn a_skill_is_wished_back_until_it_is_answered_rightly_but_never_twice_in_a_row() {
    let missed = |record: &[(&str, bool)]| {
        let record: Vec<_> = record.iter().map(|(skill, right)| (origin(skill), *right)).collect();
        Wish::missed_in(&record).into_iter().map(|it| it.skill).collect::<String>()
    };
    assert_eq!(missed(&[("p", false), ("q", false), ("r", true)]), "pq");
    assert_eq!(missed(&[("p", false), ("q", false), ("p", false)]), "");
    assert_eq!(missed(&[("p", false), ("q", true), ("p", true), ("r", true)]), "");
}

#[test]
fn each_skill_is_dealt_at_its_own_level_and_a_due_one_at_every_fourth_turn() {
    let both = |id: &str| {
        let at = |level| {
            template(&format!("{id}{level}"), &format!(r#"skill: "{id}", level: {level},"#), 50)
        };
        at("Easy") + &at("Hard")
    };
    let mut lesson = Lesson::on(&["p", "q", "r"].map(both).concat());
    let (levels, due) =
        ([(origin("p").skill_id(), Level::Hard)].into(), vec![origin("r").skill_id()]);
    let wish = Wish { level: Some(Level::Easy), levels, due, missed: Vec::new() };
    let dealt: Vec<_> =
        (0..12).map(|_| lesson.deal(&wish, English).unwrap().origin.question).collect();
    assert_eq!(
        BTreeSet::from_iter(dealt.iter().map(String::as_str)),
        ["pHard", "qEasy", "rEasy"].into()
    );
    assert!(dealt.iter().skip(3).step_by(4).all(|question| question == "rEasy"), "{dealt:?}");
}
