//! Finding the built-in topics, and showing their longest questions.

use egui_kittest::kittest::NodeT;

use super::Window;
use crate::bank::{Library, QuestionRef};
use crate::locale::Language;
use crate::tests::is_full_run;
use crate::ui::Route;
use crate::ui::teacher::Tab;

#[test]
fn a_teacher_sees_their_own_countrys_topics_and_finds_them_by_exam_year_and_code() {
    let mut window = Window::open();
    window.shared().language = Language::Portuguese;
    window.go(Route::Teacher(Tab::Lesson));
    let listed = |window: &Window| {
        ["Porcentagem", "Números complexos", "Derivadas e integrais"].map(|it| window.shows(it))
    };
    assert_eq!(listed(&window), [true, true, false]);
    for (range, topics) in [
        ("ENEM", [true, false, false]),
        ("3ª série do EM", [false, true, false]),
        ("De outros países também", [true, true, true]),
        ("Todos os temas", [true, true, false]),
    ] {
        window.click("Exame ou série");
        window.click(range);
        assert_eq!(listed(&window), topics, "{range}");
    }
    for (search, topics) in [
        ("enem", [true, false, false]),
        ("EF08MA04", [true, false, false]),
        ("abitur", [false, false, true]),
    ] {
        window.fill("Buscar tema", search);
        assert_eq!(listed(&window), topics, "{search}");
    }
}

#[test]
fn a_story_fits_the_projector_with_its_figure_and_five_choices() {
    let library = Library::built_in();
    let all = library.banks().flat_map(|bank| bank.questions.iter().map(|it| bank.origin(it)));
    let stories = all.filter(|origin| origin.question.starts_with("story-"));
    for story in stories.step_by(if is_full_run() { 1 } else { 16 }) {
        let mut window = Window::drill(|plan| plan.script = vec![QuestionRef::from(&story)]);
        window.start_duel();
        window.play_to_question();
        assert_eq!(window.open_question().origin, story);
        window.keep_picture(&story.question);
        let bottom = f64::from(window.harness.ctx.content_rect().height());
        for (name, node) in window.controls() {
            let bounds = node.accesskit_node().bounding_box().unwrap_or_default();
            assert!(bounds.y1 <= bottom + 1.0, "{name} in {}", story.question);
        }
    }
}
