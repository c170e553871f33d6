//! The guided duel, the puzzles and the rules, as a student meets them.

use eframe::egui::Key;

use super::window::Window;
use crate::bank::Selection;
use crate::cards::Collection;
use crate::learn::easy_question;
use crate::locale::{Language, tr};
use crate::tests::learn::with_sums;
use crate::ui::Route;

fn learning() -> Window {
    let mut window = Window::open();
    window.go(Route::Learn);
    window
}

impl Window {
    /// Clicks a control of the duel screen by the id of its text.
    #[track_caller]
    fn command(&mut self, message: &str) {
        self.click(&tr!(Language::English, message));
        self.settle();
    }

    #[track_caller]
    fn click_card(&mut self, id: &str) {
        let name =
            self.shared().collection.catalogue.name(&id.into(), Language::English).to_owned();
        // An equipped card's label names its host too, further on.
        let labels: Vec<_> = self.controls().into_iter().map(|(label, _)| label).collect();
        self.click(labels.iter().rfind(|label| label.starts_with(&name)).unwrap_or(&name));
    }

    #[track_caller]
    fn use_card(&mut self, id: &str, act: &str) {
        self.click_card(id);
        self.command(act);
    }

    /// With no target, directly.
    #[track_caller]
    fn attack_with(&mut self, id: &str, target: Option<&str>) {
        self.click_card(id);
        if self.controls().iter().any(|(name, _)| *name == tr!(Language::English, "act-attack")) {
            self.command("act-attack");
        }
        match target {
            Some(target) => self.click_card(target),
            None => self.command("board-direct"),
        }
        self.expect("Earn your attack");
    }

    fn type_answer(&mut self, answer: &str) {
        self.harness.event(eframe::egui::Event::Text(answer.to_owned()));
        self.settle();
        self.press(Key::Enter);
        self.settle();
    }

    fn answer_question(&mut self, number: u32) {
        self.type_answer(&easy_question(number, Language::English).plain_answer());
    }
}

#[test]
fn the_first_duel_is_played_to_its_end_through_a_miss_and_logs_nothing() {
    let mut window = learning();
    let revision = window.shared().host.wait_for(|records| records.revision());
    window.click("Start the duel");
    window.expect("you may summon one each turn");
    window.use_card("seven", "act-summon");
    window.use_card("sign-error", "act-set");
    window.command("board-to-battle");
    window.attack_with("seven", Some("perfect-six"));
    window.type_answer("99");
    window.expect("could not attack again in this turn");
    window.click("Try other numbers");
    window.answer_question(1);
    window.expect("1800 − 1600 = 200 LP");
    window.command("board-end-turn");
    window.expect("The Coach got one question wrong");
    window.use_card("sign-error", "act-activate");
    window.use_card("raised-power", "act-activate");
    window.click_card("seven");
    window.use_card("thirteen", "act-summon");
    window.command("board-to-battle");
    window.attack_with("seven", Some("damped-wave"));
    window.answer_question(2);
    window.attack_with("thirteen", None);
    window.click("I don’t know");
    window.expect("you would now lose 1700 LP");
    window.click("Try other numbers");
    window.answer_question(4);
    window.command("board-finish");
    window.expect("You are ready to duel!");
    window.click("Next puzzle: Tribute");
    window.expect("costs one of your monsters");
    assert_eq!(window.shared().host.wait_for(|records| records.revision()), revision);
}

#[test]
fn a_puzzle_is_missed_tried_again_with_its_hint_and_solved() {
    let mut window = learning();
    window.click("Tribute Summon");
    window.command("board-end-turn");
    window.expect("Not this time");
    window.click("Start again");
    assert!(!window.shows("Biggest is not best"));
    window.click("Hint");
    window.expect("Biggest is not best");
    window.use_card("pi", "act-summon");
    window.click_card("zero");
    window.command("board-to-battle");
    window.attack_with("pi", Some("damped-wave"));
    window.answer_question(0);
    window.attack_with("seven", None);
    window.answer_question(1);
    window.command("board-finish");
    window.expect("Solved!");
    window.click("Leave");
    window.expect("Tribute Summon, Won");
}

#[test]
fn a_puzzle_shows_its_solution_move_by_move() {
    let mut window = learning();
    window.click("Xyz Summon");
    window.click("Hint");
    window.click("Show me how");
    let catalogue = Collection::built_in().catalogue;
    window.expect(&format!("Summon: “{}”", catalogue.name(&"trumpet".into(), Language::English)));
}

/// Gives the sum that was asked for.
fn add_up(window: &mut Window) -> u32 {
    let asked = window.texts().into_iter().find(|text| text.starts_with("Add ")).unwrap();
    let numbers = asked.split(|sign: char| !sign.is_ascii_digit());
    numbers.filter_map(|digits| digits.parse::<u32>().ok()).sum()
}

fn answer_sum(window: &mut Window) {
    let sum = add_up(window);
    window.type_answer(&sum.to_string());
}

#[test]
fn a_puzzle_with_chains_and_cards_that_act_on_questions_is_solved_with_the_lessons_topics() {
    let mut window = Window::open_with(with_sums);
    window.shared().choose_topics(Selection::of_bank("open"));
    window.go(Route::Learn);
    window.click("For masters · 0/6");
    window.click("Exam day");
    window.use_card("raised-power", "act-activate");
    window.click_card("margin-note");
    window.look_at("puzzle-chain");
    window.command("board-pass");
    window.use_card("grains-of-rice", "act-activate");
    if window.controls().iter().all(|(name, _)| *name != tr!(Language::English, "board-to-battle"))
    {
        window.click_card("bold-solver");
    }
    window.use_card("bold-solver", "act-activate");
    window.command("board-to-battle");
    window.attack_with("bold-solver", Some("googol"));
    window.expect("A harder question");
    assert!(add_up(&mut window) > 1000);
    window.click("Another question");
    assert!(!window.shows("Another question"));
    let missed = add_up(&mut window);
    window.type_answer("0");
    window.look_at("puzzle-miss");
    window.click("Try other numbers");
    assert_ne!(add_up(&mut window), missed);
    answer_sum(&mut window);
    window.use_card("peer-review", "act-activate");
    window.expect("asks a question");
    answer_sum(&mut window);
    window.attack_with("margin-note", None);
    window.expect("Begin with the ones");
    window.look_at("puzzle-question");
    answer_sum(&mut window);
    window.attack_with("scrap-paper", None);
    answer_sum(&mut window);
    window.command("board-finish");
    window.click("Leave");
    window.expect("For masters · 1/6");
    window.expect("Exam day, Won");
    window.look_at("puzzles");
}

#[test]
fn a_students_page_keeps_what_they_solved_but_not_what_they_were_shown() {
    let open_puzzles = |window: &mut Window, student: &str| {
        window.go(Route::Title);
        for name in ["My season", student, "Puzzles"] {
            window.click(name);
        }
    };
    let solve = |window: &mut Window| {
        window.use_card("zero", "act-to-attack");
        window.command("board-to-battle");
        for (id, target) in
            [("zero", Some("perfect-six")), ("pi", Some("perfect-six")), ("seven", None)]
        {
            window.attack_with(id, target);
            answer_sum(window);
        }
        window.command("board-finish");
    };
    let mut window = Window::open_with(with_sums);
    window.add_class(2);
    window.shared().choose_topics(Selection::of_bank("open"));
    open_puzzles(&mut window, "Student 01");
    for name in ["The bait", "Hint", "Show me how"] {
        window.click(name);
    }
    solve(&mut window);
    window.click("Leave");
    window.click("Tricky · 0/7");
    window.click("The bait");
    solve(&mut window);
    let mut window = window.restart();
    open_puzzles(&mut window, "Student 02");
    window.expect("Tricky · 0/7");
    open_puzzles(&mut window, "Student 01");
    assert!(window.shows("Tricky · 1/7") && window.shows("The bait, Won"));
    window.click("Back");
    window.expect("My skills");
    window.look_at("puzzles-on-the-page");
}

#[test]
fn a_built_in_question_with_a_figure_fits_the_dialog_of_a_puzzle() {
    let mut window = Window::open();
    window.shared().choose_topics(Selection::of_bank("reading-graphs"));
    window.go(Route::Learn);
    window.click("Tricky");
    window.click("The bait");
    window.command("board-to-battle");
    window.attack_with("pi", Some("perfect-six"));
    assert!(!window.shows("Solve"));
    window.look_at("puzzle-figure");
    window.click("I don’t know");
    window.look_at("puzzle-figure-miss");
    window.click("Try other numbers");
    window.expect("the attack goes ahead");
}

#[test]
fn the_rules_are_searched_whatever_the_accents_and_capitals() {
    let mut window = learning();
    window.shared().language = Language::Portuguese;
    window.settle();
    window.click("Consultar as regras");
    window.expect("Como vencer");
    window.fill("Buscar nas regras", "INVOCACAO pendulo");
    window.expect("1 e 8 permitem de 2 a 7");
    assert!(!window.shows("Como vencer"));
    window.fill("Buscar nas regras", "hipopótamo");
    window.expect("Nenhuma regra tem essas palavras");
    window.click("Invocações");
    window.click("Testar em um desafio: Invocação Sincro");
    window.expect("Um Regulador e outro monstro");
}
