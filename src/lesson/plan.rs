//! What the teacher sets for a lesson, and `lesson.ron`, which holds the next one's.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::bank::{Level, Library, Selection};
use crate::cards::{DeckId, FormatName, RuleSet};
use crate::files::{DataFolder, FileProblem, ron_file};
use crate::gate::Askers;
use crate::locale::{Language, Worded, tr};
use crate::records::ClassId;

const VERSION: u32 = 1;
/// Ticked in a new data folder, so that a first duel can start at once.
const FIRST_TOPIC: &str = "quadratic-equations";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Plan {
    version: u32,
    pub(crate) class: Option<ClassId>,
    pub(crate) topics: Selection,
    pub(crate) difficulty: Difficulty,
    pub(crate) askers: Askers,
    pub(crate) players: Players,
    pub(crate) team_making: TeamMaking,
    pub(crate) rules: RuleSet,
    pub(crate) format: FormatName,
    pub(crate) length: Length,
    pub(crate) hands: Hands,
    /// The decks that are proposed to the two sides.
    pub(crate) decks: Vec<DeckId>,
    pub(crate) question_seconds: Option<u32>,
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
            version: VERSION,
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
    pub(crate) fn first(library: &Library) -> Self {
        Self { topics: Selection::of_topics(library, &[FIRST_TOPIC.to_owned()]), ..Self::default() }
    }

    pub(crate) fn load(folder: &DataFolder) -> Result<Option<Self>, FileProblem> {
        ron_file::read_if_there(&path(folder), VERSION)
    }

    /// A file that cannot be read, or is from a newer version, is left as it is.
    pub(crate) fn save(&self, folder: &DataFolder) -> Result<(), FileProblem> {
        Self::load(folder)?;
        let path = path(folder);
        folder.write(&path, ron_file::to_text(&path, self, 2)?.as_bytes())
    }

    /// Changes who plays, and with it what suits them: a class needs open hands and a quick game.
    pub(crate) fn seat(&mut self, players: Players) {
        self.players = players;
        (self.hands, self.format) = match players {
            Players::Pair => (Hands::Hidden, FormatName::Standard),
            Players::Teams => (Hands::Open, FormatName::Quick),
        };
    }

    /// The ids of the topics in play, each once.
    pub(crate) fn topic_ids(&self, library: &Library) -> Vec<String> {
        let mut topics: Vec<String> = Vec::new();
        for (bank, _) in self.topics.questions(library) {
            if !topics.iter().any(|topic| topic == bank.topic()) {
                topics.push(bank.topic().to_owned());
            }
        }
        topics
    }

    pub(super) fn question_time(&self) -> Option<Duration> {
        self.question_seconds.map(|seconds| Duration::from_secs(seconds.into()))
    }

    pub(super) fn card_time(&self) -> Option<Duration> {
        self.card_seconds.map(|seconds| Duration::from_secs(seconds.into()))
    }

    pub(super) fn lesson_time(&self) -> Option<Duration> {
        self.lesson_minutes.map(|minutes| Duration::from_mins(minutes.into()))
    }
}

fn path(folder: &DataFolder) -> PathBuf {
    folder.root().join("lesson.ron")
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
