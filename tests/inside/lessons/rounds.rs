//! Everyone answers (E1 to E3), and what that earns (Q1, Q2).

use std::collections::BTreeSet;

use super::classroom::{Classroom, ROOTS, students, team_plan, topic, typed};
use crate::bank::Selection;
use crate::gate::{Answering, CardShown, Move, Objection, OwnStage, Purpose, Stage, StageView};
use crate::lesson::{Actor, Command, HintOffer, Numbers, Outcome, Refusal, Review, Save};
use crate::school::{Channel, Occasion, Role, Share, StudentId, Verdict};

fn on_devices() -> Classroom {
    Classroom::of(Answering::Devices, |_| ()).at_question()
}

fn own_stage(class: &Classroom, student: StudentId) -> OwnStage {
    class.lesson.student_view(student).round.unwrap().stage
}

/// E1
#[test]
fn each_answer_is_one_row_the_first_stands_and_nobody_learns_a_verdict_early() {
    let mut class = on_devices();
    let student = class.students[0].id;
    assert!(matches!(class.hand_in(student, "((2").unwrap().outcome, Outcome::HandedBack(_)));
    let stored = class.hand_in(student, "7").unwrap();
    assert_eq!((stored.rows.len(), stored.save), (1, Save::Nothing));
    assert!(class.hand_in(student, ROOTS).unwrap().rows.is_empty());
    let (answer, round) = (&class.log[0], class.lesson.student_view(student).round.unwrap());
    assert_eq!((answer.delivery.channel, answer.delivery.role), (Channel::Device, Role::Alongside));
    assert_eq!(answer.delivery.handed_back, ["((2"]);
    assert_eq!((round.given.as_deref(), round.stage), (Some("7"), OwnStage::Open(None)));
    let StageView::Working(_, Some(progress)) = class.shown().stage else { panic!() };
    assert_eq!((progress.0.len(), progress.0.iter().filter(|it| it.1).count()), (35, 1));
}

/// E2, E3
#[test]
fn the_round_closes_when_all_are_in_and_a_drawn_answer_is_named_only_if_it_is_right() {
    for (right, verdict) in [(18, Verdict::Right), (0, Verdict::Wrong)] {
        let mut class = on_devices();
        class.all_hand_in([right, 5], "1, -2");
        let (results, [attackers, defenders]) = (class.results(), class.sides());
        let deciding: Vec<_> =
            class.log.iter().filter(|it| it.delivery.role == Role::Asked).collect();
        assert!(deciding.len() == 1 && attackers.contains(&deciding[0].student));
        let mark = results.deciding.unwrap();
        assert_eq!(
            (mark.answer, mark.verdict, mark.name.is_some()),
            (deciding[0].id, verdict, right > 0)
        );
        assert_eq!(results.shares.unwrap()[1], Share { right: 5, of: defenders.len() as u32 });
        assert_eq!(results.wrong[0].count as usize, class.count(Verdict::Wrong));
        assert!(matches!(
            own_stage(&class, defenders[0]),
            OwnStage::Marked { verdict: Some(Verdict::Right), .. }
        ));
    }
}

/// E3
#[test]
fn the_closing_praise_does_not_tell_who_had_handed_in_a_wrong_answer() {
    let mut class = on_devices();
    let student = class.students[0].clone();
    class.hand_in(student.id, "7").unwrap();
    let mut answers = [class.log[0].clone(), class.log[0].clone()];
    answers[1].verdict = Verdict::Right;
    for (channel, praised) in [(Channel::Device, 0), (Channel::Card, 0), (Channel::Computer, 1)] {
        answers[0].delivery.channel = channel;
        assert_eq!(Review::of(&answers, &[], &[(&student, None)]).improved.len(), praised);
    }
}

/// E2
#[test]
fn a_teams_chance_is_its_share_of_right_answers() {
    let mut class = Classroom::with(team_plan(Answering::Devices), students(8), 8).at_question();
    let mut passed = 0;
    for _ in 0..200 {
        while class.lesson.gate().is_none() {
            let contest = class.lesson.contest().unwrap();
            let play = if class.screen().closing.is_some() {
                crate::lesson::Play::NextDuel
            } else {
                crate::lesson::Play::Finish
            };
            class.order(Command::Play(contest.number, play));
            class.play_cards();
        }
        class.all_hand_in([3, 0], "7");
        passed += usize::from(class.gate().ruling().unwrap().passes());
        class.close();
        class.log.clear();
        class.play_cards();
    }
    assert!((140..=160).contains(&passed), "{passed}");
}

/// E2, E3
#[test]
fn a_drawn_student_who_handed_nothing_in_answers_at_the_computer_and_nobody_else_is_logged() {
    let mut class = on_devices();
    let [_, defenders] = class.sides();
    class.hand_in(defenders[0], ROOTS).unwrap();
    class.make(Move::DrawStudent);
    let drawn = class.gate().answerer().unwrap().id;
    assert_eq!(own_stage(&class, defenders[0]), OwnStage::Closed { is_drawn: false });
    for late in [drawn, defenders[1]] {
        assert_eq!(class.hand_in(late, ROOTS).unwrap_err(), Refusal::Stale);
    }
    class.make(typed("7"));
    let logged: Vec<_> = class.log.iter().map(|it| (it.student, it.delivery.channel)).collect();
    assert_eq!(logged, [(defenders[0], Channel::Device), (drawn, Channel::Computer)]);
    assert!(class.results().deciding.unwrap().name.is_some());
}

#[test]
fn an_overrule_counts_for_everyone_who_gave_that_answer_however_they_spelt_it() {
    let mut class = on_devices();
    let [attackers, defenders] = class.sides();
    for (student, text) in defenders.iter().zip(["5; 2", "9", ROOTS].into_iter().cycle()) {
        class.hand_in(*student, text).unwrap();
    }
    attackers.iter().for_each(|&student| _ = class.hand_in(student, "{2, 5}").unwrap());
    let (life, seat, id, common) =
        (class.life(), class.gate().seat, class.gate().id, class.results().wrong.remove(0));
    assert_eq!(common.count as usize, attackers.len() + 6);
    class.close();
    class.order(Command::Gate(id, Move::Overrule(common.answer, Verdict::Right)));
    assert!(class.log.iter().all(|it| (it.verdict == Verdict::Wrong) == (it.given == "9")));
    let gate = class.screen().judged.remove(0);
    assert_eq!(gate.deciding.unwrap().verdict, Verdict::Right);
    assert_eq!((class.insight(seat), class.life()[seat]), (gate.earned, life[seat]));
    class.order(Command::Gate(id, Move::Overrule(common.answer, Verdict::Void)));
    assert_eq!(class.count(Verdict::Void), 35);
}

/// Q1
#[test]
fn both_teams_earn_insight_by_their_share_and_none_where_it_is_off() {
    for insight in [None, Some(false)] {
        let mut class =
            Classroom::of(Answering::Devices, |plan| plan.insight = insight).at_question();
        class.all_hand_in([9, 18], "7");
        let (seat, earned) = (class.gate().seat, class.shown().earned);
        class.close();
        assert_eq!(class.insight(seat), earned);
        assert!(if insight.is_none() {
            0 < earned[0] && earned[0] < earned[1]
        } else {
            earned == [0, 0]
        });
    }
}

/// Q2
#[test]
fn insight_buys_one_hint_and_the_log_shows_it() {
    let mut class =
        Classroom::of(Answering::Hands, |plan| plan.topics = Selection::of_bank("steps"))
            .at_question();
    let offer = |class: &Classroom| match class.shown().hint_offer {
        Some(HintOffer::ForInsight { price, held }) => (price, held),
        other => panic!("{other:?}"),
    };
    let buy = |class: &mut Classroom| {
        class.give(Actor::Screen, Command::Gate(class.gate().id, Move::BuyHint))
    };
    assert_eq!(buy(&mut class).unwrap_err(), Objection::TooLittleInsight.into());
    while offer(&class).1 < offer(&class).0 {
        class.make(Move::DrawStudent);
        class.make(Move::Answer(class.posed().right_response()));
        class.make(Move::Count([17, 17]));
        class.close();
        class.play_cards();
    }
    let ((price, held), seat) = (offer(&class), class.gate().seat);
    buy(&mut class).unwrap();
    assert!(buy(&mut class).is_err());
    assert!(matches!(
        class.shown().stage,
        StageView::Working(crate::gate::Asking::Shown { hint: Some(hint), .. }, _) if hint.starts_with("Undo what")
    ));
    class.make(Move::DrawStudent);
    class.make(Move::Answer(class.posed().right_response()));
    assert_eq!(
        (class.insight(seat)[0], class.log.last().unwrap().delivery.after_hint),
        (held - price, true)
    );
}

#[test]
fn a_show_of_hands_is_logged_as_counts_and_earns_insight() {
    let mut class = Classroom::of(Answering::Hands, |_| ());
    class.order(Command::AskClass);
    class.make(Move::DrawStudent);
    let too_many = Command::Gate(class.gate().id, Move::Count([19, 3]));
    assert!(class.give(Actor::Screen, too_many).is_err());
    class.make(Move::Count([12, 3]));
    class.close();
    assert_eq!(class.notes[0].counts.map(Share::of_all), Some(Share { right: 15, of: 35 }));
    let [first, second] = class.insight(crate::duel::Seat::A);
    assert!(class.log.is_empty() && first > second);
}

#[test]
fn a_split_class_discusses_and_is_asked_again_with_fresh_numbers_and_no_attack() {
    let mut class =
        Classroom::of(Answering::Devices, |plan| plan.topics = topic("linear-equations"))
            .at_question();
    let first = class.posed();
    let round = |class: &mut Classroom, right| {
        let response = class.posed().right_response();
        for (place, student) in class.students.clone().into_iter().enumerate() {
            let chosen = if place < right { Move::Answer(response.clone()) } else { typed("987") };
            class.give(Actor::Student(student.id), Command::Gate(class.gate().id, chosen)).unwrap();
        }
    };
    round(&mut class, 17);
    assert!(class.results().is_split);
    class.give(Actor::Screen, Command::Discuss(class.gate().id)).unwrap();
    let life = class.life();
    class.wait(60);
    assert!(class.posed().origin == first.origin && class.posed().prompt != first.prompt);
    round(&mut class, 30);
    let results = class.results();
    assert_eq!((results.first_try, results.deciding), (Some(Share { right: 17, of: 35 }), None));
    assert_eq!(
        (class.gate().purpose, class.log[69].occasion),
        (Purpose::SecondTry, Occasion::SecondTry)
    );
    assert!(class.give(Actor::Screen, Command::Discuss(class.gate().id)).is_err());
    assert_eq!(class.life(), life);
}

#[test]
fn with_numbers_of_their_own_a_copied_answer_is_wrong() {
    let mut class = Classroom::of(Answering::Devices, |plan| {
        (plan.topics, plan.numbers) = (topic("linear-equations"), Numbers::Own);
    })
    .at_question();
    let own = class.gate().round.own.clone();
    let prompts: BTreeSet<_> = own
        .keys()
        .map(|&id| class.lesson.student_view(id).round.unwrap().question.prompt)
        .collect();
    assert!(own.len() == 35 && prompts.len() > 17);
    let (&first, model) = own.iter().next().unwrap();
    let (&second, _) = own.iter().find(|(_, posed)| posed.key != model.key).unwrap();
    for student in [first, second] {
        let copied = Command::Gate(class.gate().id, Move::Answer(model.right_response()));
        class.give(Actor::Student(student), copied).unwrap();
    }
    assert_eq!([class.log[0].verdict, class.log[1].verdict], [Verdict::Right, Verdict::Wrong]);
    assert_eq!(class.log[1].asked.posed.as_ref(), own.get(&second));
}

#[test]
fn a_card_can_be_turned_until_the_round_closes_and_an_absent_students_is_ignored() {
    let mut class = Classroom::with(team_plan(Answering::Cards), students(5), 4).at_question();
    let right = class.posed().choices().iter().position(|choice| choice.right).unwrap();
    let (wrong, ids): (_, Vec<_>) =
        ((right + 1) % 4, class.students.iter().map(|it| it.id).collect());
    class.make(Move::ShowCards(vec![(ids[0], CardShown::Keyed(right))]));
    class.make(Move::ShowCards(ids.iter().map(|&id| (id, CardShown::Read(wrong))).collect()));
    class.wait(3);
    class.make(Move::ShowCards(vec![(ids[1], CardShown::Read(right))]));
    class.wait(3);
    assert!(class.log.is_empty() && matches!(class.gate().stage, Stage::Working(_)));
    class.wait(1);
    let logged: Vec<_> =
        class.log.iter().map(|it| (it.verdict == Verdict::Right, it.delivery.channel)).collect();
    assert_eq!(
        logged,
        [
            (true, Channel::Keyed),
            (true, Channel::Card),
            (false, Channel::Card),
            (false, Channel::Card)
        ]
    );
}

#[test]
fn when_the_network_dies_the_lesson_goes_on_with_a_drawn_student() {
    let mut class = on_devices();
    class.order(Command::AnswerBy(Answering::Drawn));
    for answering in [Answering::Devices, Answering::Drawn] {
        assert_eq!(class.shown().answering, answering);
        class.make(Move::DrawStudent);
        class.make(typed(ROOTS));
        class.close();
        class.play_cards();
    }
    assert_eq!(class.count(Verdict::Right), 2);
}

#[test]
fn a_class_that_mostly_answers_rightly_keeps_meeting_new_skills() {
    let mut class =
        Classroom::of(Answering::Devices, |plan| plan.topics = topic("linear-equations"));
    let mut asked = BTreeSet::new();
    for round in 0..6 {
        class.order(Command::AskClass);
        let posed = class.posed();
        for (place, student) in class.students.clone().into_iter().enumerate() {
            let chosen = if (place + round) % 4 == 0 {
                typed("987")
            } else {
                Move::Answer(posed.right_response())
            };
            class.give(Actor::Student(student.id), Command::Gate(class.gate().id, chosen)).unwrap();
        }
        if !class.gate().is_settled() {
            class.make(Move::DrawStudent);
        }
        asked.insert(posed.origin.question);
        class.close();
    }
    assert_eq!(asked.len(), 6);
}
