//! The rules of a lesson: who plays, who answers, and the clocks. No I/O, no clock of its own.
//!
//! ```text
//! let changes = lesson.apply(actor, command, now)?;  // a refused command changes nothing
//! commit(&changes)?;                                 // only then does anyone see it
//! let wake_at = lesson.next_deadline();              // when to give it a `Command::Tick`
//! let view = lesson.view(audience);
//! ```
//!
//! `docs/lessons.md` is the manual.

mod acting;
mod asking;
mod clock;
mod command;
mod contest;
mod dealing;
mod journal;
mod lineup;
mod memory;
mod plan;
mod playing;
mod preset;
mod quest;
mod review;
mod roll;
mod snapshot;
mod step;
mod tables;
pub(crate) mod teams;
pub(crate) mod tournament;
mod view;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

pub(crate) use acting::{ActingCard, CardNotice};
pub(crate) use command::{
    Actor, BoardNumber, Change, Changes, Command, Countdown, Hold, Outcome, Play, Refusal, Save,
    TableCommand,
};
pub(crate) use contest::{Contest, Stand};
pub(crate) use lineup::Lineup;
pub(crate) use memory::Memory;
pub(crate) use plan::{Difficulty, Hands, Length, Numbers, Pace, Plan, Players, TeamMaking};
pub(crate) use playing::Chooser;
pub(crate) use preset::Preset;
pub(crate) use quest::{Foe, Fortune, Quest, QuestView};
pub(crate) use review::Review;
pub(crate) use snapshot::Replay;
pub(crate) use tables::{Place, TableGame, Tables};
pub(crate) use view::{
    Audience, Closing, DuelView, GameView, GateView, HintOffer, Scene, ScreenView, StudentView,
    View,
};

use crate::bank::{Dealer, Library};
use crate::duel::{PerSeat, Seat};
use crate::gate::{Answering, Askers, Gate, Member, Objection, Party};
use crate::locale::Language;
use crate::school::{ChallengeId, DuelId, LessonId, Setting, StudentId};
use clock::LessonClock;
use step::Step;
use teams::FairDraw;

/// All but its `moment` outlasts a crash, as the snapshot of its current duel.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Lesson {
    id: LessonId,
    save: DuelId,
    plan: Arc<Plan>,
    clock: LessonClock,
    seed: u64,
    chances_taken: u64,
    dealer: Dealer,
    draw: FairDraw,
    /// How many questions the opponent and the teacher have asked by turns.
    shared_questions: u32,
    /// How many of the plan's chosen questions have been dealt.
    #[serde(default)]
    scripted: usize,
    /// One for the duel on the screen, or one a table; the latest last.
    posts: Vec<Post>,
    /// Who has a device in this lesson.
    #[serde(default)]
    joined: Arc<BTreeSet<StudentId>>,
    /// The lesson plays itself, and shows each verdict for so long.
    #[serde(default)]
    unattended: Option<Duration>,
    game: Game,
    #[serde(skip)]
    moment: Moment,
}

/// A gate, and where it stands.
#[derive(Debug, Clone, Serialize, Deserialize)]
struct Post {
    gate: Gate,
    table: Option<u32>,
    site: Site,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Site {
    Computer,
    Device,
    /// It is kept for as long as an overrule can put its attack right.
    Closed,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) enum Game {
    OnScreen(Box<Contest>),
    AtTables(Tables),
}

/// What a lesson is given when it begins or is resumed.
#[derive(Debug, Clone)]
pub(crate) struct Supplies {
    pub(crate) library: Library,
    pub(crate) language: Language,
    pub(crate) memory: Memory,
    pub(crate) now: Timestamp,
}

#[derive(Debug, Clone)]
struct Moment {
    library: Arc<Library>,
    language: Language,
    memory: Memory,
    /// All time until then is accounted for.
    now: Timestamp,
    hold: Option<Hold>,
    is_closed_by_teacher: bool,
    /// When a lesson that plays itself goes on from a verdict.
    pause_ends: Option<Timestamp>,
}

impl Lesson {
    /// Commit the changes before it is shown, so that nobody plays where nothing can be kept.
    pub(crate) fn begin(
        id: LessonId,
        mut plan: Plan,
        game: Game,
        seed: u64,
        mut supplies: Supplies,
    ) -> Result<Self, Refusal> {
        supplies.library = game.share_of(supplies.library);
        if plan.questions(&supplies.library).is_empty() {
            return Err(Objection::NoQuestions.into());
        }
        if game.setting() == Setting::Practice {
            (plan.askers, plan.pace, plan.script) = (Askers::default(), Pace::Untimed, Vec::new());
            (plan.card_seconds, plan.lesson_minutes) = (None, None);
        }
        if game.setting() != Setting::Team {
            plan.answering = Answering::Drawn;
        }
        Ok(Self {
            id,
            save: id.child(0, supplies.now),
            clock: LessonClock::new(&plan, supplies.now),
            plan: Arc::new(plan),
            seed,
            chances_taken: 0,
            dealer: Dealer::new(seed),
            draw: FairDraw::new(&game.members(), supplies.memory.times_drawn()),
            shared_questions: 0,
            scripted: 0,
            posts: Vec::new(),
            joined: Arc::default(),
            unattended: None,
            game,
            moment: supplies.into(),
        })
    }

    /// The computer plays the cards, the class answers on devices, and duel follows duel.
    pub(crate) fn unattended(self, pause: Duration) -> Self {
        let mut plan = Plan::clone(&self.plan);
        (plan.answering, plan.askers, plan.length) =
            (Answering::Devices, Askers::default(), Length::Duel);
        (plan.pace, plan.question_seconds) = (Pace::Untimed, None);
        (plan.card_seconds, plan.lesson_minutes) = (None, None);
        let clock = LessonClock::new(&plan, self.moment.now);
        Self { plan: Arc::new(plan), clock, unattended: Some(pause), ..self }
    }

    /// It is made on a copy, so that a refusal leaves no trace.
    pub(crate) fn apply(
        &mut self,
        actor: Actor,
        command: Command,
        now: Timestamp,
    ) -> Result<Changes, Refusal> {
        if !command.is_open_to(actor) {
            return Err(Refusal::NotAllowed);
        }
        let mut step = Step::new(self.clone(), now);
        step.obey(actor, command)?;
        step.go_on()?;
        *self = step.lesson;
        Ok(step.changes)
    }

    /// The computer has slept until now, which no student has had for thinking.
    pub(crate) fn wake(&mut self, now: Timestamp) {
        self.moment.now = now;
    }

    /// All time until then is accounted for.
    pub(crate) fn now(&self) -> Timestamp {
        self.moment.now
    }

    pub(crate) fn use_library(&mut self, library: Library) {
        self.moment.library = Arc::new(self.game.share_of(library));
    }

    pub(crate) fn memory_mut(&mut self) -> &mut Memory {
        &mut self.moment.memory
    }

    pub(crate) fn id(&self) -> LessonId {
        self.id
    }

    pub(crate) fn plan(&self) -> &Plan {
        &self.plan
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// Who may go on with it by their own codes. Nobody, if that is for the teacher to do.
    pub(crate) fn own_players(&self, library: &Library) -> Vec<StudentId> {
        let is_theirs = self.contest().is_some()
            && self.teams().is_none()
            && self.plan.is_playable_by_students(library);
        self.game.members().iter().filter(|_| is_theirs).map(|member| member.id).collect()
    }

    pub(crate) fn is_unattended(&self) -> bool {
        self.unattended.is_some()
    }

    /// The one that is open at the computer.
    #[cfg(any(test, feature = "probes"))]
    pub(crate) fn gate(&self) -> Option<&Gate> {
        self.post_on_screen().map(|post| &post.gate)
    }

    /// The questions that wait for an answer, and the time used on each.
    pub(crate) fn open_challenges(&self) -> Vec<(ChallengeId, Duration)> {
        let open = self.posts.iter().filter(|post| post.gate.open_question().is_some());
        open.map(|post| (post.gate.id, post.gate.time_used)).collect()
    }

    pub(crate) fn contest(&self) -> Option<&Contest> {
        match &self.game {
            Game::OnScreen(contest) => Some(contest),
            Game::AtTables(_) => None,
        }
    }

    fn contest_mut(&mut self) -> Option<&mut Contest> {
        match &mut self.game {
            Game::OnScreen(contest) => Some(contest),
            Game::AtTables(_) => None,
        }
    }

    fn tables(&self) -> Option<&Tables> {
        if let Game::AtTables(tables) = &self.game { Some(tables) } else { None }
    }

    fn teams(&self) -> Option<&PerSeat<Party>> {
        self.contest().map(|it| &it.lineup.sides).filter(|_| self.game.setting() == Setting::Team)
    }

    fn seat_in_teams(&self, student: StudentId) -> Option<Seat> {
        let teams = self.teams()?;
        Seat::BOTH.into_iter().find(|&seat| teams[seat].has(student))
    }

    fn post_on_screen(&self) -> Option<&Post> {
        self.posts.iter().find(|post| post.site == Site::Computer)
    }

    fn is_closing(&self) -> bool {
        self.moment.is_closed_by_teacher || self.contest().is_some_and(|it| it.stand == Stand::Over)
    }

    fn after(&self, time: Duration) -> Timestamp {
        self.moment.now.checked_add(time).unwrap_or(Timestamp::MAX)
    }

    /// Each use of chance has a stream of its own, so that a restart draws the same.
    fn rng(&mut self) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        self.chances_taken += 1;
        rng.set_stream(self.chances_taken);
        rng
    }
}

impl From<Supplies> for Moment {
    fn from(Supplies { library, language, memory, now }: Supplies) -> Self {
        Self { library: Arc::new(library), language, memory, now, ..Self::default() }
    }
}

impl Default for Moment {
    fn default() -> Self {
        Self {
            library: Arc::default(),
            language: Language::English,
            memory: Memory::default(),
            now: Timestamp::UNIX_EPOCH,
            hold: None,
            is_closed_by_teacher: false,
            pause_ends: None,
        }
    }
}

impl Game {
    pub(crate) fn setting(&self) -> Setting {
        match self {
            Self::OnScreen(contest) if contest.lineup.computer.is_some() => Setting::Practice,
            Self::OnScreen(contest) if matches!(contest.lineup.sides.0[0], Party::Team(..)) => {
                Setting::Team
            }
            Self::OnScreen(_) | Self::AtTables(_) => Setting::Individual,
        }
    }

    /// Practice shows keys with nobody watching, so it gets only what is open to students.
    fn share_of(&self, library: Library) -> Library {
        if self.setting() == Setting::Practice { library.for_students() } else { library }
    }

    pub(crate) fn members(&self) -> Vec<&Member> {
        match self {
            Self::OnScreen(contest) => {
                contest.lineup.sides.0.iter().flat_map(Party::members).collect()
            }
            Self::AtTables(tables) => tables.all().iter().flat_map(|it| &it.players.0).collect(),
        }
    }
}
