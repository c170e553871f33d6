//! Cards that act on a question, and the computer's own questions, on the screen.

use eframe::egui::Key;

use super::{ROOTS, verdicts};
use crate::bank::{Level, Selection, SkillId};
use crate::bot::Strength;
use crate::duel::{Act, Attempt, Choice, Seat};
use crate::gate::Member;
use crate::host::Entrants;
use crate::lesson::{Chooser, Difficulty, Lineup, Play};
use crate::locale::Language;
use crate::records::Verdict::{Right, Void};
use crate::records::{Occasion, Progress};
use crate::tests::lessons::arranged::arranged;
use crate::tests::ui::Window;
use crate::ui::Route;
use crate::ui::play::Entry;

const ATTACKED: &str =
    r#"a: (insight: 0), b: (field: [Attack("drill-1")], deck: ["pop-quiz", "pop-quiz"])"#;

impl Window {
    /// It shows the first lesson, of those that the seeds give, for which `suits` holds.
    fn begin_at(
        &mut self,
        position: &str,
        lineup: fn(Vec<Member>) -> Lineup,
        suits: impl Fn(&mut Self) -> bool,
    ) {
        self.add_class(2);
        let (records, class) = (self.records(), self.shared().class().unwrap());
        let members: Vec<_> = records.students(class).unwrap().iter().map(Member::from).collect();
        let found = (0..40).any(|seed| {
            let shared = self.shared();
            let game = arranged(lineup(members.clone()), position);
            let mut start = shared.start(shared.plan().clone(), Entrants::Arranged(game));
            start.seed = seed;
            shared.host.wait(shared.host.begin(start)).unwrap();
            suits(self)
        });
        assert!(found);
        let id = self.lesson().duel_id();
        let saved =
            records.saved_duels(Progress::Running).unwrap().into_iter().find(|it| it.id == id);
        self.go(Route::Play(Entry::Resume(saved.unwrap())));
        self.settle();
    }

    fn begin_pair_at(&mut self, position: &str) {
        self.begin_at(position, |both| Lineup::pair(both.try_into().unwrap(), None), |_| true);
        self.play_to_question();
    }

    /// The computer attacks in its turn, which has begun.
    pub(super) fn begin_at_computers(&mut self, attempt: Attempt) {
        self.begin_at(&format!("phase: End, {ATTACKED}"), practice, |window| {
            window.lesson().gate().unwrap().computers_answer().unwrap().attempt == attempt
        });
    }
}

fn practice(mut members: Vec<Member>) -> Lineup {
    Lineup::practice(members.remove(0), Strength::Fair, Language::English)
}

#[test]
fn the_question_names_each_card_that_acts_on_it_and_one_key_changes_it() {
    let mut window = Window::drill(|plan| plan.difficulty = Difficulty::Always(Level::Easy));
    window.tick_topic("percentages");
    window.begin_pair_at(
        r#"phase: Battle,
        a: (field: [Attack("scrap-paper"), Equipped("extra-credit"), Up("worked-example"),
            Up("train-of-thought")], run: 2)"#,
    );
    for text in ["Extra Credit", "A harder question", "Worked Example", "2 right in a row"] {
        window.expect(text);
    }
    window.look_at("acting-cards");
    let first = window.open_question();
    window.press(Key::F5);
    window.expect("It has changed the question.");
    assert_ne!(window.open_question(), first);
    assert_eq!(verdicts(&window.log()), [Void]);
}

#[test]
fn a_traps_question_shows_the_card_and_its_answer_decides_what_it_does() {
    let mut window = Window::drill(|_| ());
    window.begin_pair_at(
        r#"phase: Battle, a: (field: [Attack("drill-1"), Equipped("extra-credit")]),
        b: (field: [Set("pop-quiz")])"#,
    );
    for button in ["Second question", "Attack!"] {
        window.answer(ROOTS);
        window.click(button);
    }
    let choices = window.lesson().contest().unwrap().duel.prompt().unwrap().choices.clone();
    let trap = choices.into_iter().find(|it| matches!(it, Choice::Act(_, Act::Activate(_))));
    window.play(Play::Choose(trap.unwrap(), Chooser::Player)).unwrap();
    window.expect("A card asks Student 02");
    window.look_at("card-asks");
    window.answer(ROOTS);
    window.expect("Pop Quiz resolves for a right answer.");
    window.look_at("card-answered");
    assert_eq!(window.log()[2].answer.occasion, Occasion::Card);
}

#[test]
fn the_student_sees_the_computers_miss_and_earns_insight_by_correcting_it() {
    let mut window = Window::drill(|_| ());
    let roots = SkillId { topic: "quadratic-equations".to_owned(), skill: "roots".to_owned() };
    let topics = Selection::of_skills(&window.shared().library, &[roots]);
    window.shared().choose_topics(topics);
    window.begin_at_computers(Attempt::Failed);
    window.expect("Computer got it wrong");
    assert!(window.shows("Computer answered:") && !window.shows("Right answer"));
    window.look_at("computer-missed");
    window.press(Key::Enter);
    window.look_at("computer-rebound");
    window.answer_rightly();
    window.expect("Right on the rebound!");
    window.look_at("computer-corrected");
    window.press(Key::Enter);
    assert!(window.lesson().contest().unwrap().duel.insight(Seat::A) > 0);
    assert_eq!(verdicts(&window.log()), [Right]);
}

#[test]
fn one_key_goes_on_from_the_computers_miss() {
    let mut window = Window::drill(|plan| plan.topics = Selection::of_bank("steps"));
    window.begin_at_computers(Attempt::Failed);
    window.press(Key::Escape);
    assert!(window.lesson().gate().is_none() && window.log().is_empty());
}

#[test]
fn the_computers_right_answer_follows_its_moves_and_passes_unless_the_student_reads_on() {
    for reads_on in [false, true] {
        let mut window = Window::drill(|plan| plan.topics = Selection::of_bank("steps"));
        window.begin_at(ATTACKED, practice, |_| true);
        window.shared().settings.animations = true;
        let end_turn = Choice::GoTo(crate::duel::Phase::End);
        window.play(Play::Choose(end_turn, Chooser::Player)).unwrap();
        assert!(window.lesson().gate().is_some() && !window.shows("Computer is right"));
        let is_shown = (0..20).any(|_| {
            window.wait(1);
            window.shows("Computer is right")
        });
        assert!(is_shown, "{:?}", window.texts());
        window.keep_picture("computer-right");
        if reads_on {
            window.press(Key::A);
        }
        window.wait(6);
        assert_eq!(window.life()[Seat::A], if reads_on { 8000 } else { 5000 });
    }
}

#[test]
fn a_duel_against_the_computer_has_insight_unless_the_teacher_has_turned_it_off() {
    for insight in [None, Some(false)] {
        let mut window = Window::drill(|plan| {
            (plan.topics, plan.insight) = (Selection::of_bank("steps"), insight);
        });
        window.add_class(2);
        window.click("Practise alone");
        window.click("Start the duel");
        let price = window.lesson().contest().unwrap().duel.hint_price();
        assert_eq!(price.is_some(), insight.is_none());
    }
}
