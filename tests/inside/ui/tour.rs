//! A walk through the main screens, for the tests that look at each of them.

use eframe::egui::Key;
use jiff::civil::DateTime;

use super::Window;
use crate::bank::{Selection, SkillId};
use crate::duel::Seat;
use crate::gate::{Answering, Asker, Askers, CardShown, Move};
use crate::lesson::{Command, Play, Players};
use crate::locale::dates;
use crate::ui::Route;
use crate::ui::teacher::Tab;

const GIVEN: [&str; 7] = ["Ana", "Bruno", "Caio", "Duda", "Elisa", "Felipe", "Gabriela"];
const FAMILY: [&str; 5] = ["Álgebra", "Cateto", "Seno", "Vetor", "Primo"];
const LONG: &str = "Maria Eduarda Hipotenusa de Albuquerque Paralelogramo";

/// `look` is called with the name of each screen. Dates and the place of exports are frozen.
pub(super) fn tour(look: &mut dyn FnMut(&mut Window, &str)) {
    dates::FROZEN.set(Some(DateTime::constant(2026, 3, 9, 10, 15, 0, 0)));
    let mut window = Window::open();
    window.shared().documents = "Documents".into();
    look(&mut window, "title");
    window.click("New duel");
    look(&mut window, "first-duel");
    enrol(&mut window);
    // All its answers are typed.
    let roots = SkillId { topic: "quadratic-equations".to_owned(), skill: "roots".to_owned() };
    let topics = Selection::of_skills(&window.shared().library, &[roots]);
    window.shared().choose_topics(topics);
    for part in [pair_duel, team_duel, rounds, other_askers, tables, tournament, panel] {
        window.go(Route::Title);
        part(&mut window, look);
    }
    window.go(Route::Title);
    super::season::tour(&mut window, look);
    window.go(Route::Title);
    super::lessons::class_season::tour(&mut window, look);
}

/// The names are made up.
fn enrol(window: &mut Window) {
    let names = GIVEN.iter().flat_map(|given| FAMILY.map(|family| format!("{given} {family}")));
    let names: Vec<_> = names.skip(1).chain([LONG.to_owned()]).collect();
    let records = &window.records();
    records.add_students(records.add_class("1º B (demo)").unwrap(), &names).unwrap();
}

fn pair_duel(window: &mut Window, look: &mut dyn FnMut(&mut Window, &str)) {
    window.click("New duel");
    look(window, "setup");
    window.click("Start the duel");
    window.click("Go first");
    look(window, "curtain");
    window.play_to_question();
    look(window, "question");
    window.answer_rightly();
    look(window, "right");
    window.press(Key::Enter);
    window.play(Play::Concede(Seat::B)).unwrap();
    look(window, "win");
    window.click("Continue");
    window.go(Route::Saved);
    look(window, "saved");
    window.click("×");
    window.click("Next turn");
    look(window, "replay");
}

fn team_duel(window: &mut Window, look: &mut dyn FnMut(&mut Window, &str)) {
    window.shared().change_plan(|plan| {
        plan.seat(Players::Teams);
        (plan.question_seconds, plan.lesson_minutes) = (Some(90), Some(40));
    });
    window.click("New duel");
    look(window, "teams");
    window.click("Start the duel");
    window.play_to_question();
    look(window, "working");
    window.press(Key::Enter);
    window.fill("Your answer", "7/2");
    look(window, "answering");
    window.click("Give up");
    window.click("Yes, give up");
    look(window, "missed");
    window.click("Show the solution");
    look(window, "solution");
    window.press(Key::Enter);
    window.play_to_question();
    window.press(Key::Enter);
    window.answer_rightly();
    window.press(Key::Enter);
    look(window, "board");
    window.click("Teacher");
    look(window, "desk");
    window.click("Close the lesson");
    look(window, "closing");
}

fn rounds(window: &mut Window, look: &mut dyn FnMut(&mut Window, &str)) {
    window.shared().change_plan(|plan| plan.answering = Answering::Hands);
    window.click("New duel");
    window.click("Exact questions");
    look(window, "script");
    window.click("Done");
    window.click("Start the duel");
    window.play_to_question();
    window.press(Key::Enter);
    window.press(Key::F2);
    look(window, "desk-question");
    window.click("Go on");
    window.click("Give up");
    window.click("Yes, give up");
    window.click("Rebound for");
    window.answer_rightly();
    window.fill("Right answers of Team Sigma", "9");
    window.fill("Right answers of Team Delta", "12");
    look(window, "rebound");
    window.order(Command::AnswerBy(Answering::Cards));
    window.click("Continue");
    window.play_to_question();
    let (gate, posed) = (window.lesson().gate().unwrap().clone(), window.open_question());
    let right = posed.choices().iter().position(|choice| choice.right).unwrap();
    let students = gate.attackers.members().iter().chain(gate.defenders.members());
    let places = [0, 0, 1, 0, 2, 0, 1, 0]
        .into_iter()
        .cycle()
        .map(|slip| CardShown::Read((right + slip) % 4));
    let cards: Vec<_> = students.map(|student| student.id).zip(places).collect();
    window.order(Command::Gate(gate.id, Move::ShowCards(cards[..23].to_vec())));
    window.click("Read the cards");
    look(window, "collecting");
    window.order(Command::Gate(gate.id, Move::ShowCards(cards)));
    window.click("Close the round");
    look(window, "round");
    window.shared().change_plan(|plan| plan.answering = Answering::Drawn);
}

fn other_askers(window: &mut Window, look: &mut dyn FnMut(&mut Window, &str)) {
    let askers = [
        (Asker::OpponentPicks, "picking"),
        (Asker::OpponentWrites, "writing"),
        (Asker::Teacher, "aloud"),
    ];
    for (asker, name) in askers {
        window.shared().change_plan(|plan| {
            plan.players = Players::Pair;
            plan.askers = Askers { monster: asker, direct: asker };
        });
        window.start_duel();
        window.play_to_question();
        look(window, name);
        if asker == Asker::OpponentWrites {
            window.fill("Your question", "What is two plus two?");
            window.fill("Its answer", "5");
            window.press(Key::Enter);
            window.answer("4");
            look(window, "dispute");
        }
        window.go(Route::Title);
    }
}

fn tables(window: &mut Window, look: &mut dyn FnMut(&mut Window, &str)) {
    window.click("Table mode");
    window.click("Seat the class");
    window.click("Draw the pairs");
    look(window, "tables");
    window.click("Ana Seno");
    look(window, "table-attack");
}

fn tournament(window: &mut Window, look: &mut dyn FnMut(&mut Window, &str)) {
    window.click("Tournament");
    window.click("New tournament");
    window.click("Round robin");
    window.click("Make the draw");
    window.click("Enter the result");
    window.click("won");
    look(window, "tournament");
}

fn panel(window: &mut Window, look: &mut dyn FnMut(&mut Window, &str)) {
    for (route, name) in
        [(Route::Decks, "decks"), (Route::Learn, "learn"), (Route::Settings, "settings")]
    {
        window.go(route);
        look(window, name);
    }
    let tabs = [
        (Tab::Lesson, "lesson"),
        (Tab::Classes, "classes"),
        (Tab::Results, "results"),
        (Tab::Questions, "questions"),
        (Tab::Import, "import"),
        (Tab::Paper, "paper"),
        (Tab::Data, "data"),
    ];
    for (tab, name) in tabs {
        window.go(Route::Teacher(tab));
        window.click("Show it");
        look(window, name);
    }
}
