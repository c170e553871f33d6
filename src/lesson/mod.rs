//! A duel in a class: who plays, who answers, the clocks, and what is saved when.
//!
//! `docs/lessons.md` is the manual.

mod challenge;
mod clock;
mod contest;
mod journal;
mod lineup;
mod plan;
mod playing;
pub(crate) mod prepared;
mod preset;
mod review;
mod saving;
mod tables;
pub(crate) mod teams;
pub(crate) mod tournament;

use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

pub(crate) use challenge::{Move, Refusal};
pub(crate) use contest::{Contest, Stand};
pub(crate) use lineup::{Candidate, Lineup, LineupFault};
pub(crate) use plan::{Difficulty, Hands, Length, Plan, Players, TeamMaking};
pub(crate) use playing::Chooser;
pub(crate) use preset::Preset;
pub(crate) use review::Review;
pub(crate) use saving::Replay;
pub(crate) use tables::{Place, TableGame, Tables};

use crate::bank::{Dealer, Library};
use crate::gate::{Askers, Gate, Member, Party};
use crate::locale::{Language, Worded, tr};
use crate::records::{DuelId, LessonId, Records, RecordsError, Setting};
use clock::LessonClock;
use teams::FairDraw;

/// All that must outlast a crash. It is saved as the snapshot of its current duel.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Lesson {
    id: LessonId,
    save: DuelId,
    plan: Plan,
    clock: LessonClock,
    seed: u64,
    chances_taken: u64,
    dealer: Dealer,
    draw: FairDraw,
    /// How many questions the opponent and the teacher have asked by turns.
    shared_questions: u32,
    gate: Option<Gate>,
    /// The gate that closed last, for as long as an overrule can put its attack right.
    last_gate: Option<Gate>,
    game: Game,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) enum Game {
    OnScreen(Box<Contest>),
    AtTables(Tables),
}

/// What a lesson reads and writes.
#[derive(Clone, Copy)]
pub(crate) struct School<'a> {
    pub(crate) records: &'a Records,
    pub(crate) library: &'a Library,
    pub(crate) language: Language,
}

#[derive(Debug)]
pub(crate) enum LessonFault {
    NoQuestions,
    Records(RecordsError),
}

impl Lesson {
    /// Saved before it is given, so that nobody plays where nothing can be kept.
    pub(crate) fn begin(
        mut plan: Plan,
        game: Game,
        seed: u64,
        school: School,
    ) -> Result<Self, LessonFault> {
        if plan.topics.questions(school.library).is_empty() {
            return Err(LessonFault::NoQuestions);
        }
        let setting = game.setting();
        if setting == Setting::Practice {
            plan.askers = Askers::default();
            (plan.card_seconds, plan.lesson_minutes) = (None, None);
        }
        let draw = match plan.class.filter(|_| setting == Setting::Team) {
            Some(class) => FairDraw::new(&game.members(), &school.records.times_asked(class)?),
            None => FairDraw::default(),
        };
        let mut lesson = Self {
            id: LessonId::new(),
            save: DuelId::new(),
            clock: LessonClock::new(&plan),
            plan,
            seed,
            chances_taken: 0,
            dealer: Dealer::new(seed),
            draw,
            shared_questions: 0,
            gate: None,
            last_gate: None,
            game,
        };
        lesson.save(school)?;
        Ok(lesson)
    }

    pub(crate) fn plan(&self) -> &Plan {
        &self.plan
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn gate(&self) -> Option<&Gate> {
        self.gate.as_ref()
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

    /// The limit of the open question, and what is left of it.
    pub(crate) fn question_time(&self) -> Option<(Duration, Duration)> {
        let gate = self.gate()?;
        let limit = gate.time_limit(self.plan.question_time()?)?;
        Some((limit, limit.saturating_sub(gate.time_used)))
    }

    /// Each use of chance has a stream of its own, so that a restart draws the same.
    fn rng(&mut self) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        self.chances_taken += 1;
        rng.set_stream(self.chances_taken);
        rng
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

    fn members(&self) -> Vec<&Member> {
        match self {
            Self::OnScreen(contest) => {
                contest.lineup.sides.0.iter().flat_map(Party::members).collect()
            }
            Self::AtTables(tables) => tables.all().iter().flat_map(|it| &it.players.0).collect(),
        }
    }
}

impl From<RecordsError> for LessonFault {
    fn from(error: RecordsError) -> Self {
        Self::Records(error)
    }
}

impl Worded for LessonFault {
    fn words(&self, language: Language) -> String {
        match self {
            Self::NoQuestions => tr!(language, "lesson-no-questions"),
            Self::Records(error) => error.words(language),
        }
    }
}
