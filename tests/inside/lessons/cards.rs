//! Cards that act on a challenge (Q3), with every asker and every way of answering.

use std::time::Duration;

use super::classroom::{Classroom, ROOTS, topic, typed};
use crate::bank::{Level, Library, QuestionRef, Selection};
use crate::duel::{Seat, Viewer, Zone};
use crate::gate::{
    Answering, Asker, Askers, Asking, CardShown, Influence, Move, Objection, Purpose, Raise, Stage,
    StageView,
};
use crate::lesson::{Actor, Command, Difficulty, Plan, Play, Refusal};
use crate::school::{Ending, Occasion, Verdict};

const HINTED: &str =
    r#"phase: Battle, a: (field: [Attack("drill-1"), Up("worked-example")], insight: 0)"#;
const SWAPPING: &str = r#"phase: Battle, a: (field: [Attack("scrap-paper"), Attack("drill-1")])"#;
const HARDER: &str = r#"phase: Battle, a: (field: [Attack("drill-1"), Equipped("extra-credit")])"#;
const TRAPPED: &str = r#"phase: Battle, a: (field: [Attack("drill-1")], insight: 0),
    b: (field: [Set("pop-quiz")])"#;

fn asked_by(asker: Asker) -> impl Fn(&mut Plan) {
    move |plan| plan.askers = Askers { monster: asker, direct: asker }
}

fn percentages(plan: &mut Plan) {
    plan.topics = topic("percentages");
}

impl Classroom {
    fn influences(&self) -> Vec<Influence> {
        self.shown().acting.iter().map(|card| card.influence).collect()
    }

    fn try_to_swap(&mut self) -> Result<(), Refusal> {
        self.give(Actor::Screen, Command::Gate(self.gate().id, Move::Swap)).map(drop)
    }

    /// From any stage to the verdict, for whoever asks and however the class answers.
    fn answer(&mut self, is_right: bool) {
        while !self.gate().is_settled() {
            let chosen = match &self.gate().stage {
                Stage::Picking(_) => Move::Pick(0),
                Stage::Writing => Move::LeaveToBank,
                Stage::Working(_) => Move::DrawStudent,
                Stage::Missed(..) => Move::ShowSolution,
                _ => match self.gate().open_question().unwrap().posed() {
                    None => Move::Mark(if is_right { Verdict::Right } else { Verdict::Wrong }),
                    Some(posed) if is_right => Move::Answer(posed.right_response()),
                    Some(_) => Move::GiveUp,
                },
            };
            self.make(chosen);
        }
    }

    fn overrule(&mut self, verdict: Verdict) {
        let judged = self.screen().judged.remove(0);
        let answer = judged.deciding.unwrap().answer;
        self.order(Command::Gate(judged.id, Move::Overrule(answer, verdict)));
    }

    fn at_trap(mut self) -> Self {
        self.play_cards();
        self.answer(true);
        self.close();
        self.activate();
        self
    }

    fn has_attacker(&self) -> bool {
        let view = self.duel().view(Viewer::Public);
        (0..5).any(|column| view.at(Zone::Monster(Seat::A, column)).is_some())
    }
}

#[test]
fn a_cards_hint_is_shown_free_and_logged_as_a_hint() {
    let steps = |plan: &mut Plan| plan.topics = Selection::of_bank("steps");
    let mut pair = Classroom::pair_at(HINTED, steps).at_question();
    pair.restart();
    let StageView::Answering(Asking::Shown { hint, .. }, _) = pair.shown().stage else { panic!() };
    assert!(hint.unwrap().starts_with("Undo what"));
    assert_eq!((pair.influences(), pair.shown().hint_offer), (vec![Influence::Hint], None));
    pair.make(typed("7"));
    assert!(pair.log[0].delivery.after_hint);

    let mut spoken = Classroom::pair_at(HINTED, asked_by(Asker::Teacher)).at_question();
    assert_eq!(spoken.influences(), [Influence::HintAloud]);
    spoken.answer(true);
    assert!(spoken.log[0].delivery.after_hint);
}

#[test]
fn where_a_question_has_no_hint_the_card_gives_time_and_no_hint_is_logged() {
    let mut pair =
        Classroom::pair_at(HINTED, |plan| plan.question_seconds = Some(60)).at_question();
    assert_eq!((pair.influences(), pair.seconds_left()), (vec![Influence::TimeForHint], 90));
    pair.answer(true);
    assert!(!pair.log[0].delivery.after_hint);
    assert_eq!(Classroom::pair_at(HINTED, |_| ()).at_question().influences(), [Influence::NoHint]);
}

/// M6
#[test]
fn a_card_changes_a_question_once_and_no_restart_undo_or_overrule_gives_that_back() {
    let mut pair = Classroom::pair_at(SWAPPING, percentages).at_question();
    let first = pair.posed();
    pair.restart();
    assert_eq!((pair.posed(), pair.influences()), (first.clone(), vec![Influence::MaySwap]));
    pair.try_to_swap().unwrap();
    let second = pair.posed();
    assert_ne!(second, first);
    let logged = &pair.log[0];
    assert_eq!(
        (logged.ending, logged.verdict, logged.asked.posed.as_ref()),
        (Ending::Swapped, Verdict::Void, Some(&first))
    );
    pair.restart();
    assert_eq!(
        (pair.try_to_swap(), pair.play(Play::Undo)),
        (Err(Refusal::Stale), Err(Refusal::Stale))
    );
    assert_eq!((pair.posed(), pair.influences()), (second, vec![Influence::Swapped]));
    pair.answer(false);
    pair.overrule(Verdict::Right);
    pair.close();
    pair.play_cards();
    assert_eq!((pair.influences(), pair.try_to_swap()), (vec![], Err(Refusal::Stale)));
}

#[test]
fn what_was_handed_in_before_a_card_changed_the_question_keeps_its_question_and_its_verdict() {
    for answering in [Answering::Devices, Answering::Cards] {
        let mut class = Classroom::teams_at(SWAPPING, answering, percentages).at_question();
        let (first, id, [early, late]) =
            (class.posed(), class.gate().id, [0, 1].map(|at| class.students[at].id));
        let right = Command::Gate(id, Move::Answer(first.right_response()));
        match first
            .choices()
            .iter()
            .position(|it| it.right)
            .filter(|_| answering == Answering::Cards)
        {
            Some(place) => class.make(Move::ShowCards(vec![(early, CardShown::Read(place))])),
            None => _ = class.give(Actor::Student(early), right.clone()).unwrap(),
        }
        class.try_to_swap().unwrap();
        assert_eq!(class.give(Actor::Student(late), right).unwrap_err(), Refusal::Stale);
        let kept: Vec<_> =
            class.log.iter().map(|it| (it.student, it.verdict, it.asked.posed.clone())).collect();
        assert_eq!(kept, [(early, Verdict::Right, Some(first))]);
        assert!(class.notes[0].is_swapped);
        class.restart();
        let own = class.lesson.student_view(early);
        assert_eq!((own.round.unwrap().given, &*own.acting[0].name), (None, "Scrap-Paper Sprite"));
    }
}

#[test]
fn a_team_cannot_change_its_question_after_the_draw_nor_anybody_for_the_same_one() {
    let mut class = Classroom::teams_at(SWAPPING, Answering::Drawn, percentages).at_question();
    class.make(Move::DrawStudent);
    assert_eq!(class.try_to_swap(), Err(Refusal::Stale));

    let mut pair = Classroom::pair_at(SWAPPING, |_| ()).at_question();
    assert_eq!(pair.try_to_swap(), Err(Refusal::Gate(Objection::NoOtherQuestion)));
    assert_eq!((pair.influences(), pair.log.len()), (vec![Influence::MaySwap], 0));

    let mut spoken = Classroom::pair_at(SWAPPING, asked_by(Asker::Teacher)).at_question();
    spoken.try_to_swap().unwrap();
    assert!(matches!(spoken.shown().stage, StageView::Answering(Asking::Spoken(_), _)));
}

#[test]
fn more_atk_takes_a_question_of_the_next_level_whoever_asks() {
    for asker in Asker::ALL {
        let mut pair = Classroom::pair_at(HARDER, |plan| {
            (plan.topics, plan.difficulty) =
                (topic("percentages"), Difficulty::Always(Level::Easy));
            asked_by(asker)(plan);
        })
        .at_question();
        if asker == Asker::Teacher {
            assert_eq!(pair.influences(), [Influence::Harder(Raise::ByAsker)]);
            pair.make(Move::Replace);
        }
        pair.restart();
        pair.answer(true);
        assert_eq!(pair.log.last().unwrap().asked.origin.level, Level::Medium, "{asker:?}");
        assert_eq!(pair.life().0, [8000, 4000]);
    }
}

#[test]
fn with_no_harder_question_more_atk_takes_two_right_answers() {
    for (answers, life, run) in [
        (&[true, true][..], [8000, 4000], 1),
        (&[true, false], [4000, 8000], 0),
        (&[false], [4000, 8000], 0),
    ] {
        let mut pair = Classroom::pair_at(HARDER, |_| ()).at_question();
        for (&is_right, raise) in answers.iter().zip([Raise::FirstOfTwo, Raise::SecondOfTwo]) {
            assert_eq!(
                (pair.influences(), pair.life().0),
                (vec![Influence::Harder(raise)], [8000; 2])
            );
            pair.answer(is_right);
            pair.restart();
            pair.close();
        }
        assert!(pair.lesson.gate().is_none());
        assert_eq!((pair.life().0, pair.duel().run_of(Seat::A)), (life, run));
    }
    let mut pair = Classroom::pair_at(HARDER, |_| ()).at_question();
    pair.answer(false);
    pair.close();
    pair.overrule(Verdict::Right);
    assert_eq!(pair.influences(), [Influence::Harder(Raise::SecondOfTwo)]);
    assert_eq!(pair.life().0, [8000; 2]);
}

#[test]
fn no_card_takes_the_place_of_the_teachers_chosen_questions() {
    let library = Library::built_in();
    let all = topic("percentages").questions(&library);
    let script = [3, 1].map(|at| QuestionRef::from(&all[at].0.origin(all[at].1)));
    let mut pair = Classroom::pair_at(HARDER, |plan| {
        (plan.topics, plan.script) = (topic("logarithms"), script.to_vec());
    })
    .at_question();
    for chosen in &script {
        assert_eq!(&QuestionRef::from(&pair.posed().origin), chosen);
        pair.answer(true);
        pair.close();
    }
    assert_eq!(pair.life().0, [8000, 4000]);
}

#[test]
fn the_defender_earns_a_trap_by_answering_its_question_whoever_asks_and_however_they_answer() {
    let teams = Answering::ALL.map(|answering| Classroom::teams_at(TRAPPED, answering, |_| ()));
    let pairs = Asker::ALL.map(|asker| Classroom::pair_at(TRAPPED, asked_by(asker)));
    for (number, class) in teams.into_iter().chain(pairs).enumerate() {
        let (mut class, is_right) = (class.at_trap(), number % 2 == 0);
        class.restart();
        assert!(matches!(class.gate().purpose, Purpose::Card(_)));
        assert_eq!((class.gate().seat, class.influences()), (Seat::B, vec![Influence::Asks]));
        class.answer(is_right);
        let logged = class.log.last().unwrap();
        assert!(class.gate().attackers.has(logged.student) && logged.occasion == Occasion::Card);
        class.close();
        let life = if is_right { 8000 } else { 5000 };
        assert_eq!((class.has_attacker(), class.life().0), (!is_right, [8000, life]), "{number}");
    }
}

#[test]
fn an_overrule_puts_the_trap_the_run_and_the_insight_right() {
    let mut pair = Classroom::pair_at(TRAPPED, |_| ()).at_trap();
    let earned = pair.insight(Seat::A)[0];
    let state = |pair: &Classroom| {
        let runs = Seat::BOTH.map(|seat| pair.duel().run_of(seat));
        (pair.has_attacker(), pair.life()[Seat::B], runs, pair.insight(Seat::A))
    };
    pair.make(typed("7"));
    pair.close();
    let missed = (true, 5000, [1, 0], [earned, 0]);
    assert_eq!(state(&pair), missed);
    pair.restart();
    pair.overrule(Verdict::Right);
    assert_eq!(state(&pair), (false, 8000, [1, 1], [earned; 2]));
    pair.overrule(Verdict::Wrong);
    assert_eq!(state(&pair), missed);
}

#[test]
fn a_lesson_that_plays_itself_asks_a_cards_question_on_the_devices() {
    let mut class = Classroom::teams_at(TRAPPED, Answering::Devices, |_| ());
    class.lesson = class.lesson.clone().unattended(Duration::from_secs(1));
    class.wait(0);
    class.all_hand_in([3, 3], ROOTS);
    class.wait(2);
    let [defenders, _] = class.sides();
    let own = class.lesson.student_view(defenders[0]);
    assert!(own.is_attacking && own.acting[0].name == "Pop Quiz", "{own:?}");
    class.all_hand_in([3, 0], "7");
    assert!(!class.has_attacker());
    assert_eq!(class.log.iter().filter(|it| it.occasion == Occasion::Card).count(), 6);
}
