//! A student's own question never teaches a lie.

use super::classroom::{Classroom, typed};
use crate::gate::{Answering, Asker, Askers, Draft, Move, Settlement, Solution, StageView};
use crate::lesson::{Players, Review};
use crate::locale::Language;
use crate::school::Verdict;

fn asked_with_a_wrong_key(answering: Answering, players: Players) -> Classroom {
    let mut class = Classroom::of(answering, |plan| {
        plan.seat(players);
        plan.askers = Askers { monster: Asker::OpponentWrites, direct: Asker::OpponentWrites };
    })
    .at_question();
    let (question, answer) = ("What is two plus two?".to_owned(), "5".to_owned());
    let author = class.sides()[1][0];
    class.make(Move::Pose(Draft {
        author,
        topic: "drill".into(),
        question,
        answer,
        language: Language::English,
    }));
    class
}

#[test]
fn an_answer_that_differs_from_an_unchecked_key_counts_only_when_the_teacher_has_settled_it() {
    for (settlement, verdict, taught) in [
        (Settlement::Answer, Verdict::Right, Some("4")),
        (Settlement::Author, Verdict::Wrong, Some("5")),
        (Settlement::Neither, Verdict::Void, None),
    ] {
        let mut class = asked_with_a_wrong_key(Answering::Drawn, Players::Pair);
        class.make(typed("4"));
        let StageView::Disputed { given, key, .. } = class.shown().stage else { panic!() };
        assert_eq!((&*given, &*key, class.log[0].verdict), ("4", "5", Verdict::Void));
        class.make(Move::Settle(settlement));
        let shown = class.results().solution.posed().map(|posed| posed.plain_answer());
        assert_eq!((class.log[0].verdict, shown.as_deref()), (verdict, taught));
        assert_eq!(class.gate().ruling().unwrap().verdict, verdict);
        assert!(Review::of(&class.log, &[], &[]).missed.is_empty());
    }
}

#[test]
fn a_key_that_nobody_has_checked_is_not_shown_as_the_right_answer() {
    let mut class = asked_with_a_wrong_key(Answering::Drawn, Players::Pair);
    class.make(Move::GiveUp);
    assert!(matches!(class.results().solution, Solution::Unchecked(..)));
}

#[test]
fn in_a_round_one_key_settles_it_for_the_whole_class_but_its_author() {
    let mut class = asked_with_a_wrong_key(Answering::Devices, Players::Teams);
    let [attackers, defenders] = class.sides();
    assert!(class.hand_in(defenders[0], "5").is_err());
    defenders[1..]
        .iter()
        .zip(["5", "6"].iter().cycle())
        .for_each(|(&id, text)| _ = class.hand_in(id, text).unwrap());
    attackers.iter().for_each(|&id| _ = class.hand_in(id, "4").unwrap());
    assert_eq!(class.count(Verdict::Wrong), 0);
    class.make(Move::Settle(Settlement::Answer));
    assert_eq!(
        (class.count(Verdict::Right), class.count(Verdict::Wrong)),
        (attackers.len(), defenders.len() - 1)
    );
}
