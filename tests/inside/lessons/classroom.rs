//! A lesson of made-up students, its clock, and the log that its changes would leave.

use std::time::Duration;

use jiff::Timestamp;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::bank::{Library, Posed, Response, Selection};
use crate::cards::{Collection, RuleSet};
use crate::duel::{PerSeat, Seat, Setup, Viewer};
use crate::files::DataFolder;
use crate::gate::{Answering, Gate, Member, Move, Results, StageView};
use crate::lesson::teams::Teams;
use crate::lesson::{
    Actor, Change, Changes, Command, Game, GateView, Lesson, Lineup, Memory, Plan, Players,
    Refusal, ScreenView, Supplies, Tables, TeamMaking,
};
use crate::locale::Language;
use crate::school::{
    Answer, ClassId, LessonId, Role, RoundNote, StudentId, TimeAllowance, Verdict,
};
use crate::tests::project_path;

pub(super) const ROOTS: &str = "2, -1";

pub(super) struct Classroom {
    pub(super) lesson: Lesson,
    pub(super) now: Timestamp,
    pub(super) students: Vec<Member>,
    /// Each with the verdict that stands.
    pub(super) log: Vec<Answer>,
    pub(super) notes: Vec<RoundNote>,
    saved_steps: Vec<String>,
}

/// Every monster has 3000 ATK, and the one question has the roots −1 and 2.
pub(super) fn drill() -> DataFolder {
    DataFolder::look_into(project_path("tests/fixtures/drill"))
}

pub(super) fn setup(plan: &Plan) -> Setup {
    let collection = Collection::load(&drill());
    let deck = collection.deck(&plan.decks[0]).unwrap();
    Setup::new(&collection, [deck; 2], RuleSet::default(), plan.format.format()).unwrap()
}

pub(super) fn team_plan(answering: Answering) -> Plan {
    let mut plan = Plan::load(&drill()).unwrap().unwrap();
    plan.seat(Players::Teams);
    (plan.answering, plan.class) = (answering, Some(ClassId::new()));
    plan
}

pub(super) fn topic(id: &str) -> Selection {
    Selection::of_topics(&Library::built_in(), &[id.to_owned()])
}

pub(super) fn lineup(present: &[Member], absent: &[Member]) -> Lineup {
    let ids = [present, absent].map(|members| members.iter().map(|member| member.id).collect());
    let mut teams = Teams::default();
    teams.split(ids, TeamMaking::Random, |_| 0.0, &mut ChaCha8Rng::seed_from_u64(1));
    teams.lineup(present, Language::English).unwrap()
}

pub(super) fn students(count: u128) -> Vec<Member> {
    let student = |number| Member {
        id: StudentId::from(uuid::Uuid::from_u128(number)),
        name: format!("Student {number:02}"),
        time: TimeAllowance::USUAL,
    };
    (1..=count).map(student).collect()
}

fn supplies(now: Timestamp) -> Supplies {
    let (library, memory) = (Library::load(&drill()), Memory::default());
    Supplies { library, language: Language::English, memory, now }
}

pub(super) fn typed(text: &str) -> Move {
    Move::Answer(Response::Typed(text.to_owned()))
}

impl Classroom {
    /// Thirty-five in two teams. Where they answer on devices, all have joined.
    pub(super) fn of(answering: Answering, change: impl FnOnce(&mut Plan)) -> Self {
        let mut plan = team_plan(answering);
        change(&mut plan);
        Self::with(plan, students(35), 35)
    }

    /// The first so many of the students are present.
    pub(super) fn with(plan: Plan, students: Vec<Member>, present: usize) -> Self {
        let lineup = match plan.players {
            Players::Teams => lineup(&students[..present], &students[present..]),
            Players::Pair => Lineup::pair([students[0].clone(), students[1].clone()], None),
        };
        let setup = if plan.has_insight() { setup(&plan).with_insight() } else { setup(&plan) };
        let joining = if plan.answering == Answering::Devices { present } else { 0 };
        let mut class = Self::begin(plan, Game::on_screen(lineup, setup, 1), students, 1);
        for place in 0..joining {
            class.give(Actor::Student(class.students[place].id), Command::Join).unwrap();
        }
        class
    }

    pub(super) fn at_tables(plan: Plan, students: Vec<Member>) -> Self {
        Self::begin(plan, Game::AtTables(Tables::default()), students, 1)
    }

    pub(super) fn begin(plan: Plan, game: Game, students: Vec<Member>, seed: u64) -> Self {
        let now: Timestamp = "2026-03-09T10:00:00Z".parse().unwrap();
        let lesson = Lesson::begin(LessonId::new(), plan, game, seed, supplies(now)).unwrap();
        Self { lesson, now, students, log: Vec::new(), notes: Vec::new(), saved_steps: Vec::new() }
    }

    /// From its snapshot and the log, as a host would.
    pub(super) fn restart(&mut self) {
        let snapshot = self.lesson.take_snapshot().unwrap();
        self.saved_steps.truncate(snapshot.steps_kept);
        self.saved_steps.extend(snapshot.new_steps);
        self.lesson =
            Lesson::read(Lesson::VERSION, &snapshot.text, &self.saved_steps, self.now).unwrap();
        for gate in self.lesson.gates_mut() {
            let id = Some(gate.id);
            let own = self.log.iter().filter(|answer| answer.challenge == id);
            gate.recall(own.map(|answer| (answer.clone(), answer.verdict)));
        }
        self.lesson.resume(supplies(self.now));
    }

    pub(super) fn give(&mut self, actor: Actor, command: Command) -> Result<Changes, Refusal> {
        let changes = self.lesson.apply(actor, command, self.now)?;
        for change in &changes.rows {
            let logged = |log: &[Answer], id| log.iter().position(|answer| answer.id == id);
            match change {
                Change::Answer(answer) => {
                    assert_eq!(logged(&self.log, answer.id), None, "logged twice: {answer:?}");
                    self.log.push(Answer::clone(answer));
                }
                Change::Drawn(id) => {
                    let at = logged(&self.log, *id).unwrap();
                    self.log[at].delivery.role = Role::Asked;
                }
                Change::Overrule(id, verdict) => {
                    let at = logged(&self.log, *id).unwrap();
                    self.log[at].verdict = *verdict;
                }
                Change::Round(note) => self.notes.push(RoundNote::clone(note)),
                Change::PreparedUsed(_) | Change::Bout(..) | Change::Ended(_) => {}
                Change::TeamWon(..) => {}
            }
        }
        Ok(changes)
    }

    #[track_caller]
    pub(super) fn order(&mut self, command: Command) {
        self.give(Actor::Teacher, command).unwrap();
    }

    #[track_caller]
    pub(super) fn make(&mut self, chosen: Move) {
        self.order(Command::Gate(self.gate().id, chosen));
    }

    pub(super) fn hand_in(&mut self, student: StudentId, text: &str) -> Result<Changes, Refusal> {
        self.give(Actor::Student(student), Command::Gate(self.gate().id, typed(text)))
    }

    /// The first so many of each team answer rightly, and the others so.
    pub(super) fn all_hand_in(&mut self, right: [usize; 2], wrong: &str) {
        for (team, right) in self.sides().into_iter().zip(right) {
            for (place, student) in team.into_iter().enumerate() {
                self.hand_in(student, if place < right { ROOTS } else { wrong }).unwrap();
            }
        }
    }

    /// As a host would, it gives a tick at every deadline on the way.
    pub(super) fn wait(&mut self, seconds: u64) {
        let end = self.now + Duration::from_secs(seconds);
        while let Some(deadline) = self.lesson.next_deadline().filter(|&it| it <= end) {
            self.now = deadline.max(self.now);
            self.order(Command::Tick);
            assert!(
                self.lesson.next_deadline().is_none_or(|next| next > self.now),
                "it never rests"
            );
        }
        self.now = end;
        self.order(Command::Tick);
    }

    pub(super) fn play_cards(&mut self) {
        while let Some(command) = self.lesson.eager_move() {
            self.order(command);
        }
    }

    pub(super) fn at_question(mut self) -> Self {
        self.play_cards();
        self
    }

    #[track_caller]
    pub(super) fn close(&mut self) {
        self.order(Command::CloseGate(self.gate().id));
    }

    #[track_caller]
    pub(super) fn gate(&self) -> &Gate {
        self.lesson.gate().unwrap()
    }

    pub(super) fn posed(&self) -> Posed {
        self.gate().open_question().unwrap().posed().unwrap().clone()
    }

    /// The attackers and the defenders.
    pub(super) fn sides(&self) -> [Vec<StudentId>; 2] {
        let gate = self.gate();
        [&gate.attackers, &gate.defenders].map(|it| it.members().iter().map(|it| it.id).collect())
    }

    pub(super) fn screen(&self) -> ScreenView {
        self.lesson.screen_view(Viewer::Public)
    }

    #[track_caller]
    pub(super) fn shown(&self) -> GateView {
        self.screen().gate.unwrap()
    }

    #[track_caller]
    pub(super) fn results(&self) -> Results {
        match self.shown().stage {
            StageView::Settled(results) => *results,
            other => panic!("not settled: {other:?}"),
        }
    }

    pub(super) fn seconds_left(&self) -> u64 {
        self.shown().timer.unwrap().left.left(self.now).as_secs()
    }

    pub(super) fn insight(&self, attackers: Seat) -> [u32; 2] {
        let duel = &self.lesson.contest().unwrap().duel;
        [attackers, attackers.opponent()].map(|seat| duel.insight(seat))
    }

    pub(super) fn life(&self) -> PerSeat<u32> {
        let view = self.lesson.contest().unwrap().duel.view(Viewer::Public);
        PerSeat(view.players.0.map(|player| player.life))
    }

    pub(super) fn count(&self, verdict: Verdict) -> usize {
        self.log.iter().filter(|answer| answer.verdict == verdict).count()
    }
}
