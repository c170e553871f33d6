//! What the teacher sets for a lesson.

use std::time::Duration;

use serde::{Deserialize, Serialize, Serializer};

use crate::bank::{Bank, Level, Library, Question, QuestionRef, Selection};
use crate::cards::{DeckId, FormatName, RuleSet};
use crate::gate::{Answering, Askers};
use crate::locale::{Language, Worded, tr};
use crate::school::ClassId;

/// Ticked in a new data folder, so that a first duel can start at once.
const FIRST_TOPIC: &str = "quadratic-equations";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Plan {
    #[serde(serialize_with = "current_version")]
    version: u32,
    pub(crate) class: Option<ClassId>,
    pub(crate) topics: Selection,
    /// Asked first, in this order.
    pub(crate) script: Vec<QuestionRef>,
    pub(crate) difficulty: Difficulty,
    pub(crate) askers: Askers,
    pub(crate) players: Players,
    pub(crate) team_making: TeamMaking,
    pub(crate) answering: Answering,
    pub(crate) numbers: Numbers,
    /// Unless it is set, all play with it but two students against each other.
    pub(crate) insight: Option<bool>,
    pub(crate) rules: RuleSet,
    pub(crate) format: FormatName,
    pub(crate) length: Length,
    pub(crate) hands: Hands,
    /// The decks that are proposed to the two sides.
    pub(crate) decks: Vec<DeckId>,
    /// The same for every question. Without it, the pace holds.
    pub(crate) question_seconds: Option<u32>,
    #[serde(default = "Pace::of_version_1")]
    pub(crate) pace: Pace,
    /// For each player's card play in a turn.
    pub(crate) card_seconds: Option<u32>,
    pub(crate) lesson_minutes: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Difficulty {
    Mixed,
    ByRecord,
    ByMonster,
    Always(Level),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Pace {
    /// By the question's level and length.
    ByLevel,
    Untimed,
}

/// Of a question that is answered on devices.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Numbers {
    Common,
    /// Each student has their own, so that copying does not pay.
    Own,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Players {
    Pair,
    Teams,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum TeamMaking {
    Balanced,
    Random,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Length {
    Duel,
    /// Best of three (S5).
    Match,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Hands {
    Hidden,
    /// Projector mode: no curtain.
    Open,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            script: Vec::new(),
            answering: Answering::Drawn,
            numbers: Numbers::Common,
            insight: None,
            pace: Pace::ByLevel,
            class: None,
            topics: Selection::default(),
            difficulty: Difficulty::Mixed,
            askers: Askers::default(),
            players: Players::Pair,
            team_making: TeamMaking::Balanced,
            rules: RuleSet::default(),
            format: FormatName::default(),
            length: Length::Duel,
            hands: Hands::Hidden,
            decks: Vec::new(),
            question_seconds: None,
            card_seconds: None,
            lesson_minutes: None,
        }
    }
}

impl Plan {
    pub(crate) const VERSION: u32 = 2;

    pub(crate) fn first() -> Self {
        Self { topics: Selection::of_bank(FIRST_TOPIC), ..Self::default() }
    }

    /// Changes who plays, and with it what suits them: a class needs open hands and a quick game.
    pub(crate) fn seat(&mut self, players: Players) {
        self.players = players;
        (self.hands, self.format) = match players {
            Players::Pair => (Hands::Hidden, FormatName::Standard),
            Players::Teams => (Hands::Open, FormatName::Quick),
        };
    }

    pub(crate) fn has_insight(&self) -> bool {
        self.insight.unwrap_or(self.players == Players::Teams)
    }

    pub(crate) fn has_insight_against_computer(&self) -> bool {
        self.insight.unwrap_or(true)
    }

    /// The chosen ones, and then those of the topics.
    pub(crate) fn questions<'a>(&self, library: &'a Library) -> Vec<(&'a Bank, &'a Question)> {
        let chosen = self.script.iter().filter_map(|question| question.find(library));
        chosen.chain(self.topics.questions(library)).collect()
    }

    /// Whether any of its questions is open to students who play with no teacher there.
    pub(crate) fn is_playable_by_students(&self, library: &Library) -> bool {
        !self.questions(&library.for_students()).is_empty()
    }

    /// The ids of the topics in play, each once.
    pub(crate) fn topic_ids(&self, library: &Library) -> Vec<String> {
        let mut topics: Vec<String> = Vec::new();
        for (bank, _) in self.questions(library) {
            if !topics.iter().any(|topic| topic == bank.topic()) {
                topics.push(bank.topic().to_owned());
            }
        }
        topics
    }

    pub(super) fn fixed_question_time(&self) -> Option<Duration> {
        self.question_seconds.map(|seconds| Duration::from_secs(seconds.into()))
    }

    pub(super) fn card_time(&self) -> Option<Duration> {
        self.card_seconds.map(|seconds| Duration::from_secs(seconds.into()))
    }

    pub(super) fn lesson_time(&self) -> Option<Duration> {
        self.lesson_minutes.map(|minutes| Duration::from_mins(minutes.into()))
    }
}

impl Pace {
    fn of_version_1() -> Self {
        Self::Untimed
    }
}

fn current_version<S: Serializer>(_: &u32, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u32(Plan::VERSION)
}

impl Worded for Difficulty {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Mixed => tr!(language, "plan-difficulty-mixed"),
            Self::ByRecord => tr!(language, "plan-difficulty-record"),
            Self::ByMonster => tr!(language, "plan-difficulty-monster"),
            Self::Always(level) => level.words(language),
        }
    }
}

impl Worded for Players {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Pair => tr!(language, "plan-pair"),
            Self::Teams => tr!(language, "plan-teams"),
        }
    }
}

impl Worded for TeamMaking {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Balanced => tr!(language, "plan-balanced"),
            Self::Random => tr!(language, "plan-random"),
        }
    }
}

impl Worded for Length {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Duel => tr!(language, "plan-one-duel"),
            Self::Match => tr!(language, "plan-match"),
        }
    }
}

impl Worded for Hands {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Hidden => tr!(language, "plan-hands-hidden"),
            Self::Open => tr!(language, "plan-hands-open"),
        }
    }
}
