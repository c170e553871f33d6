//! The teacher's hand on a running lesson.

use std::time::Duration;

use super::classroom::{Classroom, ROOTS, students, team_plan, topic, typed};
use crate::bank::{Library, QuestionRef, Selection};
use crate::duel::Seat;
use crate::gate::{Answering, Move, Objection, Stage, StageView};
use crate::lesson::{Actor, Command, Hold, Players, Refusal};
use crate::school::{Ending, StudentId, Verdict};

fn teams(class: &Classroom) -> [Vec<StudentId>; 2] {
    class.screen().teams.unwrap().0.map(|team| team.members().iter().map(|it| it.id).collect())
}

fn drawn(class: &Classroom) -> StudentId {
    class.gate().answerer().unwrap().id
}

#[test]
fn a_late_student_joins_their_own_team_and_moves_nobody_else() {
    let mut class = Classroom::with(team_plan(Answering::Devices), students(35), 33).at_question();
    let (before, late) = (teams(&class), class.students[34].clone());
    let (_, seat) = *class.screen().away.iter().find(|(id, _)| *id == late.id).unwrap();
    assert_eq!(class.hand_in(late.id, ROOTS).unwrap_err(), Refusal::Stale);
    class.order(Command::Admit(late.clone()));
    let mut after = teams(&class);
    assert_eq!(after[seat as usize].pop(), Some(late.id));
    assert_eq!(after, before);
    class.hand_in(late.id, ROOTS).unwrap();
    assert_eq!(class.give(Actor::Teacher, Command::Admit(late)).unwrap_err(), Refusal::Stale);
}

#[test]
fn excusing_the_drawn_student_draws_another_and_no_team_is_left_empty() {
    let mut class = Classroom::with(team_plan(Answering::Drawn), students(4), 4).at_question();
    class.make(Move::DrawStudent);
    let first = drawn(&class);
    class.order(Command::Excuse(first));
    let second = drawn(&class);
    assert!(second != first && class.sides()[0] == [second] && class.log.is_empty());
    let other_team = class.gate().seat.opponent();
    for command in [Command::Excuse(second), Command::MoveTo(second, other_team)] {
        assert_eq!(class.give(Actor::Teacher, command).unwrap_err(), Refusal::LastOfTeam);
    }
}

#[test]
fn a_student_who_is_moved_answers_for_the_other_team() {
    let mut class = Classroom::of(Answering::Drawn, |_| ());
    let student = teams(&class)[0][3];
    class.order(Command::MoveTo(student, Seat::B));
    assert_eq!(teams(&class).map(|team| team.contains(&student)), [false, true]);
}

#[test]
fn drawing_again_logs_nothing_and_passes_over_all_who_are_out_of_the_room() {
    let mut class = Classroom::with(team_plan(Answering::Drawn), students(6), 6).at_question();
    class.make(Move::DrawStudent);
    let mut seen = vec![drawn(&class)];
    for _ in 0..2 {
        let again = Command::Gate(class.gate().id, Move::DrawAgain(drawn(&class)));
        class.order(again.clone());
        assert_eq!(class.give(Actor::Teacher, again).unwrap_err(), Refusal::Stale);
        assert!(!seen.contains(&drawn(&class)));
        seen.push(drawn(&class));
    }
    let last = Command::Gate(class.gate().id, Move::DrawAgain(drawn(&class)));
    assert_eq!(class.give(Actor::Teacher, last).unwrap_err(), Objection::NobodyElse.into());
    class.make(typed(ROOTS));
    assert_eq!(class.log.iter().map(|it| it.student).collect::<Vec<_>>(), seen[2..]);
}

#[test]
fn time_is_added_once_and_a_held_clock_stands_with_the_question_in_view() {
    let mut class =
        Classroom::of(Answering::Drawn, |plan| plan.question_seconds = Some(60)).at_question();
    class.wait(50);
    let more = Command::Gate(class.gate().id, Move::Extend(Duration::from_secs(30)));
    class.order(more.clone());
    assert!(class.give(Actor::Teacher, more).is_err());
    assert_eq!(class.seconds_left(), 40);
    class.order(Command::Hold(Some(Hold::Explaining)));
    class.wait(600);
    assert!(matches!(class.shown().stage, StageView::Working(..)));
    class.give(Actor::Screen, Command::Hold(None)).unwrap();
    class.wait(39);
    assert_eq!(class.seconds_left(), 1);
    class.wait(1);
    assert!(matches!(class.gate().stage, Stage::Answering(..)));
}

/// M6
#[test]
fn only_the_teacher_replaces_a_question_and_the_log_shows_it() {
    let mut class =
        Classroom::of(Answering::Devices, |plan| plan.topics = topic("percentages")).at_question();
    let (first, id, student) = (class.posed(), class.gate().id, class.students[0].id);
    let right = Move::Answer(first.right_response());
    class.give(Actor::Student(student), Command::Gate(id, right.clone())).unwrap();
    for actor in [Actor::Screen, Actor::Student(student)] {
        assert_eq!(
            class.give(actor, Command::Gate(id, Move::Replace)).unwrap_err(),
            Refusal::NotAllowed
        );
    }
    class.make(Move::Replace);
    assert_ne!(class.posed(), first);
    assert_eq!((class.notes[0].asked.posed.as_ref(), class.notes[0].counts), (Some(&first), None));
    assert_eq!((class.log.len(), class.count(Verdict::Void)), (1, 1));
    let late = class.give(Actor::Student(class.students[1].id), Command::Gate(id, right));
    assert_eq!(late.unwrap_err(), Refusal::Stale);

    let mut pair = Classroom::of(Answering::Drawn, |plan| plan.seat(Players::Pair)).at_question();
    pair.make(Move::Replace);
    assert_eq!((pair.log[0].ending, pair.log[0].verdict), (Ending::Replaced, Verdict::Void));
}

#[test]
fn the_chosen_questions_come_in_their_order_and_then_the_topics() {
    let library = Library::built_in();
    let all = topic("percentages").questions(&library);
    let script: Vec<_> =
        [4, 0, 4, 2].map(|at| QuestionRef::from(&all[at].0.origin(all[at].1))).into();
    for topics in [topic("logarithms"), Selection::default()] {
        let repeats = topics == Selection::default();
        let mut class = Classroom::of(Answering::Hands, |plan| {
            (plan.script, plan.topics) = (script.clone(), topics)
        });
        let mut ask = |_| {
            class.order(Command::AskClass);
            let posed = class.posed();
            class.make(Move::DrawStudent);
            class.close();
            posed
        };
        let asked = [(); 5].map(&mut ask);
        let refs = asked.each_ref().map(|posed| QuestionRef::from(&posed.origin));
        assert_eq!(refs[..4], script);
        assert_ne!(asked[0], asked[2]);
        assert_eq!(refs[4].bank, if repeats { "percentages" } else { "logarithms" });
    }
}
