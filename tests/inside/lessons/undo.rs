//! Undo takes back only what the player who is to decide has chosen.

use super::classroom::Classroom;
use crate::duel::{Act, Choice, Seat};
use crate::lesson::{Chooser, Play, Refusal};

/// `B` can answer a Spell, and `A` that answer.
const RESPONDING: &str = r#"
    a: (hand: ["worked-example", "drill-1"], field: [Set("peer-review")]),
    b: (field: [Set("peer-review")])"#;

impl Classroom {
    fn decider(&self) -> Seat {
        self.duel().prompt().unwrap().seat
    }

    #[track_caller]
    fn assert_no_undo(&mut self) {
        assert!(!self.lesson.contest().unwrap().can_undo());
        assert_eq!(self.play(Play::Undo), Err(Refusal::Stale));
    }
}

fn is_summon(choice: Choice) -> bool {
    matches!(choice, Choice::Act(_, Act::NormalSummon))
}

#[test]
fn neither_player_can_undo_the_others_link_of_a_chain() {
    let mut pair = Classroom::pair_at(RESPONDING, |_| ());
    pair.activate();
    assert_eq!(pair.decider(), Seat::B);
    pair.assert_no_undo();
    pair.activate();
    assert_eq!(pair.decider(), Seat::A);
    pair.assert_no_undo();
}

#[test]
fn a_move_stands_once_the_opponent_has_let_it_pass_by_hand_or_by_the_timer() {
    for chooser in [Chooser::Player, Chooser::App] {
        let mut pair = Classroom::pair_at(RESPONDING, |_| ());
        pair.activate();
        pair.play(Play::Choose(Choice::Pass, chooser)).unwrap();
        assert_eq!(pair.decider(), Seat::A);
        pair.assert_no_undo();
        pair.choose(is_summon);
        pair.play(Play::Undo).unwrap();
        pair.assert_no_undo();
    }
}

#[test]
fn a_window_that_the_opponent_was_never_shown_does_not_end_the_undo() {
    let position = r#"a: (hand: ["drill-1"]),
        b: (field: [Attack("drill-2"), Set("eureka")], insight: 50)"#;
    let set = |choice| matches!(choice, Choice::Act(_, Act::Set));
    let mut pair = Classroom::pair_at(position, |_| ());
    pair.choose(set);
    pair.play(Play::Undo).unwrap();

    pair.play(Play::StopEverywhere(Seat::B, true)).unwrap();
    pair.choose(set);
    assert_eq!(pair.decider(), Seat::B);
    pair.play(Play::Choose(Choice::Pass, Chooser::App)).unwrap();
    pair.assert_no_undo();
}

#[test]
fn the_computers_response_or_pass_is_not_undone_either() {
    let mut class = Classroom::practice_at(RESPONDING, 1, |_| ());
    class.activate();
    assert!(class.lesson.gate().is_none() && class.decider() == Seat::A);
    class.assert_no_undo();
}
