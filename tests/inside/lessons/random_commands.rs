//! Random commands from random actors. `MATHDUEL_FULL=1` gives many more.

use std::collections::BTreeSet;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::classroom::{Classroom, ROOTS, lineup, students, team_plan, typed};
use super::tables::three_tables;
use crate::bank::{Response, Selection};
use crate::bot::Strength;
use crate::cards::{Collection, RuleSet};
use crate::duel::{Act, Attempt, Choice, Pile, Seat, Setup, Viewer};
use crate::gate::{
    Aim, Answering, Asker, Askers, Attack, CardShown, Draft, Move, Settlement, StageView,
};
use crate::lesson::{
    Actor, Audience, BoardNumber, Chooser, Command, Game, GameView, Hands, Hold, Lineup, Place,
    Plan, Play, Players, Scene, TableCommand, View,
};
use crate::locale::Language;
use crate::school::{AnswerId, ChallengeId, Ending, Occasion, Verdict};
use crate::tests::is_full_run;

/// Only the drill's solution holds it.
const SOLUTION: &str = "It factors";

/// Every card that acts on a question is in play, on both sides.
const STUDIOUS_SIDE: &str = r#"(insight: 20, life: 40000, field: [
    Attack("scrap-paper"), Equipped("extra-credit"), Attack("margin-note"), Attack("bold-solver"),
    Set("pop-quiz"), Set("double-check"), Set("peer-review"), Up("train-of-thought"),
], deck: ["pop-quiz", "margin-note", "double-check", "scrap-paper", "fresh-page", "pop-quiz",
    "worked-example", "bold-solver", "double-check", "full-marks", "eureka", "key-idea"])"#;

struct Monkey {
    class: Classroom,
    rng: ChaCha8Rng,
    /// Old ones too, so that commands come late.
    challenges: Vec<ChallengeId>,
}

impl Monkey {
    fn new(seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut plan = team_plan(Answering::ALL[seed as usize % 4]);
        let [monster, direct] = [Asker::ALL[seed as usize / 2 % 5], Asker::Bank];
        plan.askers = Askers { monster, direct };
        (plan.question_seconds, plan.card_seconds) =
            (rng.random_bool(0.7).then_some(40), rng.random_bool(0.3).then_some(30));
        plan.lesson_minutes = rng.random_bool(0.3).then_some(30);
        if seed % 6 == 4 {
            plan.seat(Players::Pair);
        }
        plan.hands = Hands::Hidden;
        let class =
            if seed % 6 == 5 { three_tables() } else { Classroom::with(plan, students(6), 5) };
        Self { class, rng, challenges: vec![ChallengeId::new()] }
    }

    /// Teams, pairs and the computer, with the cards that act on a question.
    fn studious(seed: u64) -> Self {
        let position = format!("a: {STUDIOUS_SIDE}, b: {STUDIOUS_SIDE}");
        let change = |plan: &mut Plan| {
            plan.askers.monster = Asker::ALL[seed as usize / 2 % 5];
            plan.question_seconds = Some(40);
            if seed % 4 < 2 {
                plan.topics = Selection::of_bank("percentages");
            }
        };
        let class = match seed % 8 {
            0 | 2 => Classroom::practice_at(&position, seed, change),
            1 => Classroom::pair_at(&position, change),
            6 | 7 => with_new_decks(seed),
            _ => Classroom::teams_at(&position, Answering::ALL[seed as usize % 4], change),
        };
        Self { class, rng: ChaCha8Rng::seed_from_u64(seed), challenges: vec![ChallengeId::new()] }
    }

    fn pick<T: Clone>(&mut self, among: &[T]) -> T {
        among.choose(&mut self.rng).unwrap().clone()
    }

    fn command(&mut self) -> Command {
        let member = self.pick(&self.class.students.clone());
        let (seat, table) = (self.pick(&Seat::BOTH), self.rng.random_range(1..=4));
        let latest =
            self.challenges.len().saturating_sub(if self.rng.random_bool(0.8) { 1 } else { 4 });
        let id = *self.challenges[latest..].choose(&mut self.rng).unwrap();
        let contest = self.class.lesson.contest();
        let number = contest.map_or(BoardNumber::default(), |contest| contest.number);
        let mut choices =
            contest.and_then(|it| it.duel.prompt()).map_or(Vec::new(), |it| it.choices.clone());
        choices.push(Choice::Answer(Attempt::Passed));
        let (choice, place) = (self.pick(&choices), Place { table, seat });
        let answering = self.pick(&Answering::ALL);
        let rare = [
            Command::Play(number, Play::Choose(choice, Chooser::Player)),
            Command::Play(number, Play::Undo),
            Command::Play(number, Play::Finish),
            Command::Play(number, Play::NextDuel),
            Command::Play(number, Play::StopEverywhere(seat, table == 1)),
            Command::Table(TableCommand::ChangeLife { place, from: 8000, by: -300 }),
            Command::Table(TableCommand::Fetch(table)),
            Command::Discuss(id),
            Command::Join,
            Command::Unjoin(member.id),
            Command::AskClass,
            Command::AnswerBy(answering),
            Command::Admit(member.clone()),
            Command::Excuse(member.id),
            Command::MoveTo(member.id, seat),
            Command::Hold((table == 1).then_some(Hold::Explaining)),
        ];
        let attack = Attack { aim: Aim::Direct, atk: 100, stars: None };
        match self.rng.random_range(0..10) {
            0..2 => self
                .class
                .lesson
                .eager_move()
                .unwrap_or(Command::Table(TableCommand::Attack(place, attack))),
            2 => Command::CloseGate(id),
            3..8 => Command::Gate(id, self.gate_move()),
            _ => self.pick(&rare),
        }
    }

    fn gate_move(&mut self) -> Move {
        let student = self.pick(&self.class.students.clone()).id;
        let answer = self.class.log.last().map_or_else(AnswerId::new, |answer| answer.id);
        let verdict = self.pick(&[Verdict::Right, Verdict::Wrong, Verdict::Void]);
        let (question, place) =
            (self.pick(&["2x+1=7", "How many sides has a hexagon?"]), self.rng.random_range(0..5));
        let draft = Draft {
            author: student,
            topic: "drill".into(),
            question: question.into(),
            answer: "3".into(),
            language: Language::English,
        };
        let settlement = self.pick(&[Settlement::Answer, Settlement::Author, Settlement::Neither]);
        let text = self.pick(&[ROOTS, "3", "((", "7"]);
        self.pick(&[
            typed(ROOTS),
            typed(text),
            typed(text),
            Move::Answer(Response::Picked(vec![place])),
            Move::Pick(place),
            Move::Pose(draft),
            Move::LeaveToBank,
            Move::Veto,
            Move::BuyHint,
            Move::Swap,
            Move::DrawStudent,
            Move::DrawStudent,
            Move::Typing(text.to_owned()),
            Move::GiveUp,
            Move::Mark(verdict),
            Move::Settle(settlement),
            Move::TakeRebound,
            Move::ShowSolution,
            Move::Count([1, place as u32]),
            Move::AskAgain,
            Move::ShowCards(vec![(student, CardShown::Read(place))]),
            Move::DrawAgain(student),
            Move::Extend(Duration::from_secs(place as u64 * 10)),
            Move::Replace,
            Move::Overrule(answer, verdict),
        ])
    }

    fn views(&self) -> Vec<View> {
        let students = self.class.students.iter().map(|student| Audience::Student(student.id));
        let audiences = [Audience::Screen(Viewer::Public)].into_iter().chain(students);
        audiences.map(|audience| self.class.lesson.view(audience)).collect()
    }

    /// Says whether the command was taken.
    fn step(&mut self) -> bool {
        if self.rng.random_bool(0.1) {
            self.class.wait(self.rng.random_range(1..30));
        }
        let open = self.class.lesson.open_challenges().into_iter().map(|(id, _)| id);
        for id in open.chain(self.class.lesson.gate().map(|gate| gate.id)) {
            self.challenges.retain(|known| *known != id);
            self.challenges.push(id);
        }
        let student = self.pick(&self.class.students.clone()).id;
        let (actor, command) =
            (self.pick(&[Actor::Teacher, Actor::Screen, Actor::Student(student)]), self.command());
        let state = |class: &Classroom| serde_json::to_string(&class.lesson).unwrap();
        let before = (state(&self.class), self.views());
        // `give` fails the test if an answer is logged twice.
        let Ok(changes) = self.class.give(actor, command.clone()) else {
            assert!(before == (state(&self.class), self.views()), "{command:?} left a trace");
            return false;
        };
        if !changes.rows.is_empty() {
            let again = self.class.give(actor, command.clone());
            let is_recount = matches!(command, Command::Gate(_, Move::Count(_)));
            assert!(
                is_recount || again.is_err() || again.is_ok_and(|it| it.rows.is_empty()),
                "{command:?} counted twice"
            );
        }
        self.views().iter().for_each(assert_no_secret);
        true
    }

    /// A command that takes the duel on, since random ones seldom get as far as a Trap.
    fn nudge(&mut self) {
        let (contest, is_bold) = (self.class.lesson.contest().unwrap(), self.rng.random_bool(0.7));
        let commands: Vec<_> = match self.class.lesson.gate() {
            Some(gate) => {
                let posed = gate.open_question().and_then(|question| question.posed());
                let right = posed.map(|posed| Move::Answer(posed.right_response()));
                let bold =
                    [Move::Swap, Move::TakeRebound].into_iter().chain(right).filter(|_| is_bold);
                let others = [Move::Pick(0), Move::LeaveToBank, Move::DrawStudent, Move::GiveUp];
                let moves = bold.chain(others).map(|chosen| Command::Gate(gate.id, chosen));
                moves.chain([Command::CloseGate(gate.id)]).collect()
            }
            None => {
                let choices = contest.duel.prompt().into_iter().flat_map(|it| &it.choices);
                let cards =
                    choices.filter(|it| is_bold && matches!(it, Choice::Act(_, Act::Activate(_))));
                let play =
                    |&card| Command::Play(contest.number, Play::Choose(card, Chooser::Player));
                cards.map(play).chain(self.class.lesson.eager_move()).collect()
            }
        };
        commands.into_iter().any(|command| self.class.give(Actor::Teacher, command).is_ok());
        self.views().iter().for_each(assert_no_secret);
    }

    /// A restart shows the same question, and a challenge never waits without one.
    fn check_gate(&mut self) {
        let shown = |class: &Classroom| {
            class.screen().gate.map(|it| (it.id, it.stage, it.acting, it.computers))
        };
        let before = shown(&self.class);
        self.class.restart();
        assert_eq!(shown(&self.class), before);
        let is_waiting = self.class.lesson.contest().unwrap().challenge().is_some();
        assert!(before.is_some() || !is_waiting);
    }
}

fn with_new_decks(seed: u64) -> Classroom {
    let (mut plan, students, cards) =
        (team_plan(Answering::Drawn), students(4), Collection::built_in());
    plan.topics = Selection::of_bank("steps");
    let deck = |id: &str| cards.decks_for(RuleSet::School).find(|it| it.id.as_str() == id).unwrap();
    let decks = ["primes", "functions"].map(deck);
    let setup = Setup::new(&cards, decks, RuleSet::School, plan.format.format()).unwrap();
    let lineup = match seed % 2 {
        0 => Lineup::practice(students[0].clone(), Strength::Gentle, Language::English),
        _ => lineup(&students, &[]),
    };
    Classroom::begin(plan, Game::on_screen(lineup, setup.with_insight(), seed), students, seed)
}

fn assert_no_secret(view: &View) {
    let has_no_key = |text: String| {
        assert!(
            !text.contains(SOLUTION)
                && !text.contains("\"expected\"")
                && !text.contains("\"right\":true"),
            "{text}"
        )
    };
    match view {
        View::Screen(screen) => {
            for gate in screen.gate.iter().chain(&screen.judged) {
                if !matches!(gate.stage, StageView::Settled(_)) {
                    has_no_key(serde_json::to_string(gate).unwrap());
                }
                let named_and_wrong = |it: &crate::gate::Mark| {
                    it.was_handed_in && it.name.is_some() && it.verdict != Verdict::Right
                };
                assert!(!gate.deciding.as_ref().is_some_and(named_and_wrong));
            }
            if let GameView::Duel(duel) = &screen.game
                && let Scene::Board(board, _) = &duel.scene
            {
                for seat in Seat::BOTH.into_iter().skip(duel.has_computer.into()) {
                    assert!(
                        board.view(seat.into()).players[seat]
                            .pile(Pile::Hand)
                            .iter()
                            .all(Option::is_none)
                    );
                }
            }
        }
        View::Student(own) => {
            let text = serde_json::to_string(own).unwrap();
            assert!(own.table.is_some() || !text.contains("Student 0"), "{text}");
            if !text.contains("Marked") {
                has_no_key(text);
            }
        }
    }
}

#[test]
fn a_refused_command_changes_nothing_no_answer_is_logged_twice_and_no_view_holds_a_secret() {
    let (seeds, steps) = if is_full_run() { (240, 1500) } else { (12, 450) };
    let (mut taken, mut answers, mut channels) = (0, 0, BTreeSet::new());
    for seed in 0..seeds {
        println!("seed {seed}");
        let mut monkey = Monkey::new(seed);
        taken += (0..steps).filter(|_| monkey.step()).count();
        let log = &monkey.class.log;
        let own: BTreeSet<_> =
            log.iter().map(|answer| (answer.challenge, answer.student)).collect();
        assert_eq!(own.len(), log.len());
        answers += log.len();
        channels.extend(log.iter().map(|answer| answer.delivery.channel as u8));
    }
    assert!(taken > 400 && answers > 50 && channels.len() >= 3, "{taken} {answers} {channels:?}");
}

#[test]
fn the_same_holds_with_cards_that_act_on_questions_and_with_the_computers_questions() {
    let (seeds, steps) = if is_full_run() { (160, 1500) } else { (8, 240) };
    let (mut log, mut computers) = (Vec::new(), BTreeSet::new());
    for seed in 0..seeds {
        println!("seed {seed}");
        let mut monkey = Monkey::studious(seed);
        for step in 0..steps {
            monkey.step();
            if step % 3 == 0 {
                monkey.nudge();
            }
            computers
                .extend(monkey.class.lesson.gate().filter(|it| it.is_computers()).map(|it| it.id));
            if step % 40 == 0 {
                monkey.check_gate();
            }
        }
        log.append(&mut monkey.class.log);
    }
    let for_cards = log.iter().filter(|answer| answer.occasion == Occasion::Card).count();
    let swapped = log.iter().filter(|answer| answer.ending == Ending::Swapped).count();
    let counts = [for_cards, swapped, computers.len()];
    println!("{} answers; for cards, swapped, the computer's: {counts:?}", log.len());
    assert!(counts.iter().all(|&count| count >= 3), "{counts:?}");
}
