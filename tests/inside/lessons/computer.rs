//! The computer's own questions, and the student's rebound on them.

use super::classroom::{Classroom, typed};
use crate::bank::Library;
use crate::duel::{Attempt, Earning, Seat};
use crate::gate::{Influence, Move, StageView};
use crate::lesson::{Command, GameView, Scene};
use crate::locale::Language;
use crate::math;
use crate::school::{Occasion, Setting, Verdict};
use crate::tests::is_full_run;

const ATTACKED: &str =
    r#"phase: End, a: (insight: 0), b: (field: [Attack("drill-1")], deck: ["drill-2", "drill-3"])"#;

fn computer_at(position: &str, attempt: Attempt) -> Classroom {
    let lesson = |seed| Classroom::practice_at(position, seed, |it| it.question_seconds = Some(60));
    (0..40).map(lesson).find(|it| it.shown().computers.unwrap().attempt == attempt).unwrap()
}

#[test]
fn the_computers_right_answer_is_shown_before_its_attack_and_enters_no_record() {
    let mut class = computer_at(ATTACKED, Attempt::Passed);
    class.restart();
    assert_eq!(class.shown().computers.unwrap().given.as_deref(), Some("$7$"));
    let GameView::Duel(duel) = class.screen().game else { panic!() };
    assert!(matches!(duel.scene, Scene::Board(..)) && class.results().solution.posed().is_some());
    assert_eq!(class.life().0, [8000; 2]);
    class.close();
    assert_eq!(class.life().0, [5000, 8000]);
    assert_eq!(class.insight(Seat::A), [0, class.duel().insight_for(Earning::Answer)]);
    assert!(class.log.is_empty() && class.notes.is_empty());
}

#[test]
fn a_right_rebound_on_the_computers_miss_earns_insight_and_is_logged_under_the_student() {
    let mut class = computer_at(ATTACKED, Attempt::Failed);
    let worth = class.shown().correction_earns;
    for chosen in [Move::TakeRebound, typed("7")] {
        class.restart();
        let shown = serde_json::to_string(&class.shown().stage).unwrap();
        assert!(!shown.contains("expected") && !shown.contains("Undo what"), "{shown}");
        class.make(chosen);
    }
    let id = class.gate().id;
    class.order(Command::Hold(Some(crate::lesson::Hold::Desk)));
    class.close();
    assert!(worth > 0);
    assert_eq!((class.insight(Seat::A), class.life().0), ([worth, 0], [8000, 5000]));
    let [logged] = &class.log[..] else { panic!("{:?}", class.log) };
    assert_eq!(
        (logged.student, logged.verdict, logged.occasion, logged.setting),
        (class.students[0].id, Verdict::Right, Occasion::Rebound, Setting::Practice)
    );
    class.order(Command::Gate(id, Move::Overrule(logged.id, Verdict::Wrong)));
    assert_eq!((class.insight(Seat::A), class.life().0), ([0, 0], [8000, 5000]));
}

#[test]
fn no_way_of_declining_the_rebound_is_logged() {
    let ways: [fn(&mut Classroom); 4] = [
        |_| (),
        |class| class.make(Move::ShowSolution),
        |class| [Move::TakeRebound, Move::GiveUp].into_iter().for_each(|it| class.make(it)),
        |class| {
            class.make(Move::TakeRebound);
            class.make(Move::Typing("2".to_owned()));
            class.wait(61);
            assert!(class.gate().is_settled());
        },
    ];
    for decline in ways {
        let mut class = computer_at(ATTACKED, Attempt::Failed);
        assert!(matches!(class.shown().stage, StageView::Slipped(_)));
        decline(&mut class);
        class.close();
        assert_eq!(
            (class.log.len(), class.insight(Seat::A)[0], class.life()[Seat::B]),
            (0, 0, 5000)
        );
    }
}

#[test]
fn the_computer_answers_for_its_own_trap_and_gives_two_answers_for_more_atk() {
    let trapped =
        r#"phase: Battle, a: (field: [Attack("drill-1")]), b: (field: [Set("pop-quiz")])"#;
    let mut class = Classroom::practice_at(trapped, 1, |_| ()).at_question();
    class.make(typed("7"));
    class.close();
    let shown = class.shown();
    assert!(shown.computers.is_some() && shown.acting[0].influence == Influence::Asks);

    let harder = r#"phase: End, b: (field: [Attack("drill-1"), Equipped("extra-credit")], deck: ["pop-quiz"])"#;
    let mut class = computer_at(harder, Attempt::Passed);
    assert!(class.shown().needs_second);
    class.close();
    assert!(class.gate().is_computers() && !class.shown().needs_second);
    assert_eq!(class.life().0, [8000; 2]);
}

#[test]
fn the_computers_wrong_answers_are_wrong_and_nearly_every_question_has_one() {
    let (library, mut counts) = (Library::built_in(), [0; 3]);
    let questions =
        library.banks().flat_map(|bank| bank.questions.iter().map(move |it| (bank, it)));
    for (seed, (bank, question)) in (0..).zip(questions).step_by(if is_full_run() { 1 } else { 23 })
    {
        let posed = bank.pose(question, seed, Language::ALL[seed as usize % 3]).unwrap();
        counts[0] += 1;
        let Some(wrong) = posed.wrong_answer(seed) else { continue };
        let judgement = posed.judge(&wrong.response);
        assert!(matches!(judgement.verdict, math::Verdict::Wrong(_)), "{}", question.id);
        counts[1] += 1;
        counts[2] += u32::from(judgement.hint.is_some());
    }
    let [all, answered, named] = counts;
    println!("{all} questions, {answered} with a wrong answer, {named} of them a named mistake");
    assert!(answered * 100 >= all * 97 && named * 100 >= all * 85, "{counts:?}");
}
