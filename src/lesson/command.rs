//! What a lesson is told, by whom, and what comes of it.

use std::time::Duration;

use jiff::Timestamp;

use super::tournament::BoutRef;
use super::{Chooser, Lesson, Place};
use crate::cards::CardId;
use crate::duel::{Choice, PerSeat, Seat, SwapFault, WhyNot};
use crate::gate::{Answering, Attack, Member, Move, Objection};
use crate::locale::{Language, Worded, tr};
use crate::math::Retype;
use crate::school::{
    Answer, AnswerId, ChallengeId, ClassId, DocumentId, LessonId, RoundNote, StudentId, Verdict,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Actor {
    /// Has given the PIN, if there is one.
    Teacher,
    /// Whoever is at the shared computer.
    Screen,
    /// On their own device.
    Student(StudentId),
}

/// Each names what it is for, so that one that comes late or twice is refused or does nothing.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Command {
    /// Only lets the time pass.
    Tick,
    /// A move of the card game, on the board of this number.
    Play(BoardNumber, Play),
    Gate(ChallengeId, Move),
    /// The verdict has been read.
    CloseGate(ChallengeId),
    /// Neighbours discuss the question of this gate, and it is asked again.
    Discuss(ChallengeId),
    Table(TableCommand),
    /// The student has a device.
    Join,
    /// The teacher has removed the student's device.
    Unjoin(StudentId),
    /// A round with no attack: a warm-up, or on the closing screen an exit ticket.
    AskClass,
    /// After a campaign duel that was not won, the next of the questions that were missed.
    TryAgain,
    /// At tables, it only turns devices on or off.
    AnswerBy(Answering),
    /// A late student, or one who was excused, joins their team or else the smaller one.
    Admit(Member),
    Excuse(StudentId),
    MoveTo(StudentId, Seat),
    Hold(Option<Hold>),
    MoveBell(Timestamp),
    /// The higher Life Points win.
    EndDuel,
    /// Shows the closing screen. A duel that has not ended can still be resumed.
    CloseLesson,
    Leave,
}

/// Grows with every change of the card game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct BoardNumber(pub(super) u64);

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Play {
    Choose(Choice, Chooser),
    Undo,
    Concede(Seat),
    StopEverywhere(Seat, bool),
    /// The players have seen how the duel ended.
    Finish,
    Swap {
        seat: Seat,
        leaving: CardId,
        entering: CardId,
    },
    NextDuel,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum TableCommand {
    Seat(Vec<PerSeat<Member>>),
    Clear(u32),
    /// From the Life Points that the player was seen to have.
    ChangeLife {
        place: Place,
        from: u32,
        by: i64,
    },
    Attack(Place, Attack),
    /// A question that is open on a device is shown at the computer.
    Fetch(u32),
}

/// Why every clock stands, but the bell's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
pub(crate) enum Hold {
    /// The teacher's controls are open, and hide the question.
    Desk,
    /// The question stays on the screen.
    Explaining,
}

/// The lesson stays as it was.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Refusal {
    NotAllowed,
    /// What it is for has passed, or it does not fit the moment.
    Stale,
    LastOfTeam,
    Gate(Objection),
    Rule(WhyNot),
    Swap(SwapFault),
}

/// All of it is committed before anybody sees the lesson that it belongs to.
#[derive(Debug, Default)]
pub(crate) struct Changes {
    pub(crate) rows: Vec<Change>,
    pub(crate) save: Save,
    pub(crate) outcome: Outcome,
}

#[derive(Debug)]
pub(crate) enum Change {
    Answer(Box<Answer>),
    Drawn(AnswerId),
    Overrule(AnswerId, Verdict),
    Round(Box<RoundNote>),
    PreparedUsed(DocumentId),
    /// With its winner.
    Bout(BoutRef, Option<Seat>),
    /// A duel of a class's two teams.
    TeamWon(LessonId, ClassId, Seat, Timestamp),
    /// The lesson as its last duel ended, which keeps its save to be replayed.
    Ended(Box<Lesson>),
}

/// How much of the lesson itself must be saved. Each holds the one before.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Save {
    #[default]
    Nothing,
    TimeUsed,
    Snapshot,
    /// Tables leave nothing to replay. Their answers stay in the log.
    Discard,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) enum Outcome {
    #[default]
    Done,
    /// An answer that cannot be read is no answer (M5).
    HandedBack(Retype),
}

/// A time that runs down.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
pub(crate) enum Countdown {
    Until(Timestamp),
    Stopped(Duration),
}

impl Countdown {
    pub(crate) fn left(self, now: Timestamp) -> Duration {
        match self {
            Self::Until(end) => end.duration_since(now).try_into().unwrap_or_default(),
            Self::Stopped(left) => left,
        }
    }
}

impl Command {
    /// Whose earlier answers the lesson is to be told of first.
    pub(crate) fn newcomers(&self) -> Vec<StudentId> {
        match self {
            Self::Admit(member) => vec![member.id],
            Self::Table(TableCommand::Seat(pairs)) => {
                pairs.iter().flat_map(|pair| &pair.0).map(|member| member.id).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Whether it races a question's clock, and so counts from when it was given.
    pub(crate) fn is_answer(&self) -> bool {
        matches!(self, Self::Gate(_, Move::Answer(_) | Move::Typing(_)))
    }

    pub(super) fn is_open_to(&self, actor: Actor) -> bool {
        let is_teachers = match self {
            Self::Gate(_, chosen) => chosen.needs_teacher(),
            Self::Tick
            | Self::Play(..)
            | Self::CloseGate(_)
            | Self::Discuss(_)
            | Self::Table(_) => false,
            Self::Join | Self::AskClass | Self::TryAgain | Self::Leave | Self::Hold(None) => false,
            _ => true,
        };
        match actor {
            Actor::Teacher => true,
            Actor::Screen => !is_teachers,
            Actor::Student(_) => matches!(
                self,
                Self::Join
                    | Self::Gate(_, Move::Answer(_) | Move::GiveUp)
                    | Self::CloseGate(_)
                    | Self::Table(TableCommand::Attack(..) | TableCommand::ChangeLife { .. })
            ),
        }
    }
}

impl From<Objection> for Refusal {
    fn from(objection: Objection) -> Self {
        if objection == Objection::NotNow { Self::Stale } else { Self::Gate(objection) }
    }
}

impl Worded for Refusal {
    fn words(&self, language: Language) -> String {
        match self {
            Self::NotAllowed => tr!(language, "lesson-not-allowed"),
            Self::Stale | Self::Gate(Objection::NotNow) => tr!(language, "lesson-stale"),
            Self::LastOfTeam => tr!(language, "lesson-last-of-team"),
            Self::Gate(Objection::NoQuestions) => tr!(language, "lesson-no-questions"),
            Self::Gate(Objection::NoOtherQuestion) => tr!(language, "acting-no-other-question"),
            Self::Gate(Objection::NobodyElse) => tr!(language, "lesson-nobody-else"),
            Self::Gate(Objection::TooLittleInsight) => WhyNot::NotEnoughInsight.words(language),
            Self::Gate(Objection::Draft(fault)) => fault.words(language),
            Self::Rule(why) => why.words(language),
            Self::Swap(fault) => fault.words(language),
        }
    }
}
