//! Every built-in question. A full run draws each at 200 seeds.

use std::collections::BTreeSet;

use crate::bank::lint::Lint;
use crate::bank::{Figure, Level, Library, Question, Template, built_in_sources};
use crate::draw::{self, Inks, Style};
use crate::locale::{Language, Worded};
use crate::tests::is_full_run;

#[test]
fn every_file_is_a_bank_under_its_own_name() {
    let library = Library::built_in();
    for (file, _) in built_in_sources() {
        let name = file.file_stem().unwrap().to_str().unwrap();
        assert_eq!(library.bank(name).map(|bank| bank.id.as_str()), Some(name));
    }
    let positions: BTreeSet<_> = library.banks().map(|bank| bank.position).collect();
    assert_eq!(positions.len(), built_in_sources().count());
}

#[test]
fn every_question_passes_the_linter() {
    let strict = is_full_run();
    let lint = Lint { seeds: if strict { 200 } else { 1 }, languages: &Language::ALL, strict };
    let problems = built_in_sources().flat_map(|(file, source)| lint.file(file, source));
    let problems: Vec<_> = problems.map(|problem| problem.words(Language::English)).collect();
    assert!(problems.is_empty(), "{problems:#?}");
}

#[test]
fn every_question_is_drawn_within_its_width() {
    const WIDTH: f64 = 500.0;
    let (library, style) = (Library::built_in(), Style::new(14.0, Inks::PAPER.text));
    let all = library.banks().flat_map(|bank| bank.questions.iter().map(move |it| (bank, it)));
    for (first, (bank, question)) in all.enumerate() {
        let template = Template::new(question, bank.origin(question)).unwrap();
        let languages = Language::ALL.into_iter().cycle().skip(first % Language::ALL.len());
        for (seed, language) in (0..if is_full_run() { 200 } else { 1 }).zip(languages) {
            let posed = template.draw(seed, language).unwrap().posed;
            let solution = draw::typeset(&posed.solution, language, style, WIDTH);
            for size in [draw::question(&posed, style, WIDTH).size, solution.size] {
                let fits = size.width <= WIDTH + 1.0 && (10.0..700.0).contains(&size.height);
                assert!(fits, "{}, seed {seed}: {size:?}", question.id);
            }
        }
    }
}

#[test]
fn no_label_of_a_figure_lies_on_a_line() {
    let lint = Lint {
        seeds: if is_full_run() { 200 } else { 1 },
        languages: &Language::ALL,
        strict: true,
    };
    let problems = built_in_sources()
        .flat_map(|(file, source)| lint.figures(file, source, draw::crowded_label));
    let problems: Vec<_> = problems.map(|problem| problem.words(Language::English)).collect();
    assert!(problems.is_empty(), "{problems:#?}");
}

#[test]
fn every_skill_has_six_templates_of_which_two_are_easy() {
    let library = Library::built_in();
    for (bank, skill) in library.banks().flat_map(|it| it.skills.iter().map(move |s| (it, s))) {
        let own = || bank.questions.iter().filter(|question| question.skill == skill.id);
        let easy = own().filter(|question| question.level == Level::Easy).count();
        assert!(own().count() >= 6 && easy >= 2, "{}/{}", bank.id, skill.id);
    }
    let all = || library.banks().flat_map(|bank| &bank.questions);
    let is_drawn =
        |it: &&Question| it.figure.as_ref().is_some_and(|it| !matches!(it, Figure::Table(_)));
    let is_story = |it: &&Question| {
        it.id.starts_with("story-") && it.figure.is_some() && it.answer.choices().len() == 5
    };
    let counts = [all().count(), all().filter(is_drawn).count(), all().filter(is_story).count()];
    assert!(counts[0] >= 800 && counts[1] >= 150 && counts[2] >= 80, "{counts:?}");
}

#[test]
fn every_released_question_keeps_its_id() {
    let library = Library::built_in();
    for line in include_str!("../../fixtures/banks/released-ids.txt").lines() {
        let (bank, question) = line.split_once('/').unwrap();
        assert!(library.bank(bank).and_then(|bank| bank.question(question)).is_some(), "{line}");
    }
}
