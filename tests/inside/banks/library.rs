//! Banks in the data folder.

use std::fs;

use tempfile::TempDir;

use super::{bank_of, verdict};
use crate::bank::lint::Lint;
use crate::bank::{Bank, Library, Origin, Question, Selection};
use crate::files::{DataFolder, FileFault};
use crate::locale::Language::{self, English, Portuguese};
use crate::locale::Worded;
use crate::tests::project_path;

const QUADRATICS: &str = "quadratic-equations";
const ONE: &str = r#"(id: "one", prompt: "1 + 1?", answer: Number("2"))"#;

fn folder_with(files: &[(&str, &str)]) -> (TempDir, DataFolder) {
    let place = tempfile::tempdir().unwrap();
    let folder = DataFolder::open(place.path());
    for (name, text) in files {
        folder.write(&folder.banks().join(name), text.as_bytes()).unwrap();
    }
    (place, folder)
}

fn source(id: &str, questions: &str) -> String {
    format!("(version: 1, id: \"{id}\", title: \"T\",\nquestions: [\n{questions}])")
}

#[test]
fn the_first_format_still_opens_and_is_written_back_unchanged() {
    let file = project_path("tests/fixtures/banks/version-1.ron");
    let bank = Bank::read(&file).unwrap();
    let lint = Lint { seeds: 3, languages: &Language::ALL, strict: false };
    assert_eq!(lint.file(&file, &bank.to_ron(&file).unwrap()), []);
    assert_eq!(Bank::parse(&file, &bank.to_ron(&file).unwrap()).unwrap(), bank);
    assert_eq!(bank.questions.len(), 15);
}

#[test]
fn the_second_format_opens_and_a_first_one_is_saved_as_it() {
    let file = project_path("tests/fixtures/banks/version-2.ron");
    let bank = Bank::read(&file).unwrap();
    let lint = Lint { seeds: 3, languages: &Language::ALL, strict: false };
    assert_eq!(lint.file(&file, &bank.to_ron(&file).unwrap()), []);
    assert_eq!(Bank::parse(&file, &bank.to_ron(&file).unwrap()).unwrap(), bank);
    let first = Bank::read(&project_path("tests/fixtures/banks/version-1.ron")).unwrap();
    assert!(first.to_ron(&file).unwrap().contains("version: 2,"));
}

#[test]
fn a_posed_question_can_be_kept_as_a_question() {
    let bank = Bank::read(&project_path("tests/fixtures/banks/version-1.ron")).unwrap();
    for question in &bank.questions {
        let posed = bank.pose(question, 1, Portuguese).unwrap();
        let kept =
            Question { order: crate::bank::Order::AsWritten, ..Question::from_posed("id", &posed) };
        let again = bank.pose(&kept, 2, Portuguese).unwrap();
        assert_eq!(
            (again.prompt, again.figure, again.key),
            (posed.prompt, posed.figure, posed.key)
        );
    }
}

#[test]
fn broken_files_are_named_with_their_lines_and_the_rest_is_loaded() {
    let bad_key = format!("{ONE},\n(id: \"two\", prompt: \"?\", answer: Number(\"2 +\"))");
    let (_place, folder) = folder_with(&[
        ("a.ron", &source("good", &bad_key)),
        ("b.ron", &source("good", ONE)),
        ("c.ron", "(version: 1,\nid: 3)"),
        ("d.ron", "(version: 2)"),
    ]);
    let library = Library::load(&folder);
    assert_eq!(library.bank("good").unwrap().questions.len(), 2);
    let problems: Vec<_> = library.problems.iter().map(|it| it.words(English)).collect();
    let parts = ["a.ron, line 4: Question “two”", "b.ron: Another file", "c.ron, line 2", "d.ron"];
    assert_eq!(problems.len(), parts.len());
    assert!(
        problems.iter().zip(parts).all(|(problem, part)| problem.contains(part)),
        "{problems:#?}"
    );
}

#[test]
fn saving_never_writes_over_a_file_that_was_not_read() {
    let (_place, folder) = folder_with(&[("mine.ron", "(broken")]);
    let mut library = Library::load(&folder);
    library.save(&folder, bank_of("mine", ONE)).unwrap();
    assert_eq!(fs::read_to_string(folder.banks().join("mine.ron")).unwrap(), "(broken");
    assert_eq!(Library::load(&folder).bank("mine"), library.bank("mine"));

    let own = folder.banks().join("mine-2.ron");
    fs::write(&own, "(broken by hand").unwrap();
    assert!(matches!(
        library.save(&folder, bank_of("mine", "")).unwrap_err().cause,
        FileFault::Ron(_)
    ));
    fs::write(&own, source("mine", ONE)).unwrap();
    library.save(&folder, bank_of("mine", "")).unwrap();
    let kept = fs::read_to_string(folder.banks().join("mine.replaced")).unwrap();
    assert_eq!(kept, source("mine", ONE));
}

#[test]
fn an_id_cannot_lead_a_file_out_of_its_folder() {
    let (_place, folder) = folder_with(&[]);
    Library::load(&folder).save(&folder, bank_of("../out", ONE)).unwrap();
    assert!(folder.banks().join("out.ron").exists());
}

#[test]
fn an_edited_built_in_bank_is_a_copy_until_it_is_removed() {
    let (_place, folder) = folder_with(&[]);
    let mut library = Library::load(&folder);
    let count = library.banks().count();
    library.save(&folder, bank_of(QUADRATICS, ONE)).unwrap();
    let mut library = Library::load(&folder);
    assert!(!library.is_built_in(QUADRATICS) && library.banks().count() == count);
    assert_eq!(library.bank(QUADRATICS).unwrap().questions.len(), 1);
    library.remove(&folder, QUADRATICS).unwrap();
    assert!(Library::load(&folder).is_built_in(QUADRATICS));
}

#[test]
fn an_accepted_answer_is_right_from_then_on_and_for_a_template_only_with_its_numbers() {
    let template = r#"(id: "two", let: { "a": Int(1, 900) }, prompt: "[[a]]?", answer: Number("a"), unit: "m")"#;
    let (_place, folder) =
        folder_with(&[("a.ron", &source("mine", &format!("{ONE}, {template}")))]);
    let pose = |place: usize, seed| {
        let library = Library::load(&folder);
        let bank = library.bank("mine").unwrap();
        bank.pose(&bank.questions[place], seed, Portuguese).unwrap()
    };
    let mut library = Library::load(&folder);
    for (place, typed) in [(0, "2,5"), (0, "2 ou -2"), (1, "1000,5"), (1, "7000 kg")] {
        assert_eq!(verdict(&pose(place, 1), typed), "wrong");
        library.accept(&folder, &pose(place, 1), typed).unwrap();
        assert_eq!(verdict(&pose(place, 1), typed), "right");
    }
    assert_eq!(verdict(&pose(0, 1), "5/2"), "right");
    assert_eq!(verdict(&pose(0, 1), "-2"), "wrong");
    assert_eq!(verdict(&pose(1, 1), "7000 m"), "wrong");
    assert_eq!(verdict(&pose(1, 2), "1000,5"), "wrong");
}

#[test]
fn skills_are_ticked_singly_or_all_at_once() {
    let library = Library::built_in();
    let bank = library.bank(QUADRATICS).unwrap();
    let (whole, skill) =
        (Selection::of_topics(&library, &[QUADRATICS.to_owned()]), &bank.skills[0].id);
    assert_eq!(whole.questions(&library).len(), bank.questions.len());

    let mut selection = whole.clone();
    selection.set_skill(bank, skill, false);
    let rest = bank.questions.iter().filter(|question| question.skill != *skill).count();
    assert_eq!(selection.questions(&library).len(), rest);
    selection.set_skill(bank, skill, true);
    assert_eq!(selection, whole);

    let origin = Origin { topic: bank.id.clone(), skill: skill.clone(), ..Origin::default() };
    assert_eq!(library.skill_name(&origin.skill_id(), English), bank.skills[0].name.get(English));
    let mut single = Selection::of_skills(&library, &[origin.skill_id()]);
    assert_eq!(single.questions(&library).len(), bank.questions.len() - rest);
    single.set_skill(bank, skill, false);
    assert_eq!(single, Selection::default());
}

const NEVER: &str = r#"(id: "never", prompt: "?", answer: Number("c"),
    let: { "c": Int(1001, 9999), "r": Pick(["3", "7", "9"]), "n": Int(60, 360) },
    where: ["is_integer(c*(1+r/100)^n)"])"#;

#[test]
fn a_template_that_nothing_meets_is_not_drawn_at_the_start_and_its_search_is_short() {
    let unread = r#"(id: "unread", let: { "a": Is("2 +") }, prompt: "?", answer: True)"#;
    let (_place, folder) = folder_with(&[("a.ron", &source("mine", &format!("{NEVER},{unread}")))]);
    let library = Library::load(&folder);
    assert_eq!(library.problems.len(), 1, "a formula that cannot be read is still named");
    assert_eq!(Library::examine(&folder).problems.len(), 2);
    let bank = library.bank("mine").unwrap();
    let template = crate::bank::Template::new(&bank.questions[0], Default::default()).unwrap();
    assert_eq!(template.draw(0, English).err().unwrap().cause, crate::bank::Cause::Unmet);
    assert!(template.work_done() < 1_100_000, "{}", template.work_done());
}

#[test]
fn students_get_only_the_banks_and_the_questions_that_were_opened_to_them() {
    let (_place, folder) = folder_with(&[("test.ron", &source("test", ONE))]);
    let mut library = Library::load(&folder);
    let mut edited = library.bank("sets").unwrap().clone();
    let count = edited.questions.len();
    edited.questions[0].accepted.push("1".into());
    edited.questions.extend(bank_of("sets", ONE).questions);
    library.save(&folder, edited.clone()).unwrap();
    library.save(&folder, crate::bank::Bank { practice: true, ..bank_of("open", ONE) }).unwrap();
    let open = Library::load(&folder).for_students();
    assert!(open.bank("test").is_none() && open.bank("open").is_some());
    assert_eq!(open.bank("sets").unwrap().questions, edited.questions[..count]);
}
