//! The teacher's controls, each two keys or clicks away, and teams that are the teacher's.

use eframe::egui::{Event, Key};

use super::ROOTS;
use crate::duel::{Seat, Viewer};
use crate::gate::Answering;
use crate::lesson::Players;
use crate::records::Period;
use crate::school::Share;
use crate::tests::ui::Window;
use crate::ui::Route;

fn at_setup(answering: Answering) -> Window {
    let mut window = Window::drill(|plan| {
        plan.seat(Players::Teams);
        (plan.question_seconds, plan.answering) = (Some(60), answering);
    });
    window.add_class(35);
    window.click("New duel");
    window
}

impl Window {
    fn teams(&mut self) -> [(String, Vec<String>); 2] {
        let teams = self.lesson().screen_view(Viewer::Public).teams.unwrap().0;
        teams.map(|team| {
            (team.name().to_owned(), team.members().iter().map(|it| it.name.clone()).collect())
        })
    }

    fn drawn(&mut self) -> String {
        self.lesson().gate().unwrap().answerer().unwrap().name.clone()
    }

    fn at_desk(&mut self, key: Key) {
        self.press(Key::F2);
        self.press(key);
    }
}

#[test]
fn unticking_an_absentee_moves_nobody_else_and_they_can_come_late() {
    let mut whole = at_setup(Answering::Drawn);
    whole.click("Start the duel");
    let mut window = at_setup(Answering::Drawn);
    window.click("Student 07");
    window.click("Start the duel");
    window.play_to_question();
    let mut expected = whole.teams();
    expected.iter_mut().for_each(|(_, team)| team.retain(|name| name != "Student 07"));
    assert_eq!(window.teams(), expected);
    window.press(Key::F2);
    window.click("Student 07");
    assert_eq!(window.teams(), whole.teams());
    window.fill("A name that is not on the list", "Student 36");
    window.press(Key::Enter);
    assert_eq!(window.teams().map(|(_, team)| team.len()), [18, 18]);
}

#[test]
fn two_keys_add_time_draw_again_replace_the_question_or_stop_the_clock() {
    let mut window = at_setup(Answering::Drawn);
    window.click("Start the duel");
    window.play_to_question();
    window.expect("3000 ATK");
    window.at_desk(Key::M);
    assert_eq!(window.question_time().unwrap().0.as_secs(), 90);
    window.at_desk(Key::E);
    window.wait(100);
    assert!(window.shows("Find the roots") && window.shows("The clock stands"));
    window.press(Key::Enter);
    let first = window.lesson().gate().unwrap().id;
    window.at_desk(Key::N);
    assert_ne!(window.lesson().gate().unwrap().id, first);
    window.press(Key::Enter);
    let away = window.drawn();
    window.at_desk(Key::D);
    assert!(window.drawn() != away && window.log().is_empty());
    window.answer(ROOTS);
    assert_eq!(window.log().len(), 1);
}

#[test]
fn teams_are_split_by_the_room_named_and_kept_for_the_next_lesson() {
    let mut window = at_setup(Answering::Drawn);
    window.click("Split the room");
    for name in ["Student 01", "Student 02", "Student 03"] {
        window.click(name);
    }
    window.click("Done");
    window.click("Move Student 35 to the other team");
    window.fill("Name of team 1", "Windows");
    window.click("Keep for later lessons");
    window.click("Start the duel");
    let teams = window.teams();
    assert_eq!((&*teams[0].0, &*teams[1].0), ("Windows", "Team Delta"));
    assert_eq!(teams[Seat::A as usize].1, ["Student 01", "Student 02", "Student 03", "Student 35"]);
    window.go(Route::Title);
    let mut window = window.restart();
    window.start_duel();
    assert_eq!(window.teams(), teams);
}

#[test]
fn the_counts_of_a_show_of_hands_are_typed_and_a_split_class_tries_again() {
    let mut window = at_setup(Answering::Hands);
    window.click("Start the duel");
    window.click("Go first");
    window.at_desk(Key::W);
    window.click("Show the solution");
    for count in ["10", "8"] {
        window.harness.event(Event::Text(count.to_owned()));
        window.settle();
        window.press(Key::Enter);
    }
    window.expect("51% were right");
    window.press(Key::F4);
    window.expect("Explain to your neighbour");
    let class = window.shared().class().unwrap();
    let notes = window.records().round_notes(class, Period::default()).unwrap();
    assert_eq!(
        notes.iter().map(|it| it.counts.map(Share::of_all)).collect::<Vec<_>>(),
        [Some(Share { right: 18, of: 35 })]
    );
}

#[test]
fn the_exact_questions_are_chosen_and_ordered_before_the_duel() {
    let mut window = at_setup(Answering::Drawn);
    window.tick_topic("percentages");
    window.go(Route::Play(crate::ui::play::Entry::Duel));
    window.click("Exact questions");
    let offered: Vec<String> =
        window.controls().into_iter().map(|(name, _)| name).filter(|it| it.contains('%')).collect();
    offered[..2].iter().for_each(|name| window.click(name));
    let second = window.control("Ask question 2 earlier");
    second.click();
    window.settle();
    window.click("Done");
    let script = window.shared().plan().script.clone();
    window.click("Start the duel");
    window.play_to_question();
    assert_eq!((script.len(), &window.open_question().origin.question), (2, &script[0].question));
}
