//! One challenge: a question is found, shown, answered and judged (M1 to M8, E1 to E3).
//!
//! A `Gate` is plain data. What its moves need from outside, they ask of a `Classroom`.

mod asker;
mod computer;
mod correcting;
mod moves;
mod party;
mod question;
mod round;
mod ruling;
mod terms;
mod timing;
mod view;
mod written;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub(crate) use asker::{Asker, Askers};
pub(crate) use computer::ComputersAnswer;
pub(crate) use correcting::Settlement;
pub(crate) use moves::{Classroom, Hand, Move, Note, Objection};
pub(crate) use party::{Member, Party};
pub(crate) use question::Question;
pub(crate) use round::{Answering, CardShown, Round};
pub(crate) use ruling::Ruling;
pub(crate) use terms::{CardTerms, Influence, Raise, TIME_FOR_A_HINT};
pub(crate) use timing::usual_time;
pub(crate) use view::{
    Asking, CommonAnswer, Mark, OwnRound, OwnStage, Progress, Results, Solution, StageView,
};
pub(crate) use written::{Draft, DraftFault, KeyCheck, Written};

use crate::bank::Posed;
use crate::cards::CardNo;
use crate::duel::{AttackTarget, Challenge, ChallengeKind, Seat};
use crate::school::{ChallengeId, Occasion, StudentId};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Gate {
    pub(crate) id: ChallengeId,
    pub(crate) purpose: Purpose,
    /// Of the attackers. Whoever a card asks stands for them, and else the first team.
    pub(crate) seat: Seat,
    pub(crate) attackers: Party,
    pub(crate) defenders: Party,
    pub(crate) stage: Stage,
    /// Since the question was shown, or the rebound began. Pauses are left out.
    pub(crate) time_used: Duration,
    #[serde(default)]
    pub(crate) round: Round,
    #[serde(default)]
    allowances: Allowances,
    #[serde(default)]
    pub(crate) terms: CardTerms,
    #[serde(default)]
    computers: Option<ComputersAnswer>,
    /// What stands in the answer's field, which still counts when time is up.
    #[serde(skip)]
    typing: String,
}

/// What was granted on the way to the answer. Another question starts without it.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
struct Allowances {
    extra_time: Duration,
    has_hint: bool,
    handed_back: BTreeMap<StudentId, Vec<String>>,
    /// They were drawn while they were out of the room.
    passed_over: BTreeSet<StudentId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Purpose {
    Attack(Attack),
    /// This card asks, as it resolves (Q3).
    Card(CardNo),
    WarmUp,
    SecondTry,
    ExitTicket,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Attack {
    pub(crate) aim: Aim,
    pub(crate) atk: u32,
    /// The attacker's Level, which is not known at a table.
    pub(crate) stars: Option<u8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Aim {
    Monster,
    Direct,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) enum Stage {
    /// The defenders choose one of these.
    Picking(Vec<Posed>),
    /// The defenders write a question.
    Writing,
    /// Neighbours talk a question over, before it is asked again.
    Discussing(Question),
    /// Everyone works and may hand in, and nobody knows whose answer will decide.
    Working(Question),
    Answering(Question, Member),
    /// An answer differs from a student's key, and the teacher is to say who is right.
    Disputed(Question, Ruling),
    /// The solution stays hidden, since a defender may still answer.
    Missed(Question, Ruling),
    /// The computer has missed, and the student may still answer.
    Slipped(Question),
    /// With the answer that missed, unless that was the computer's.
    Rebound(Question, Option<Ruling>, Member),
    /// With the answer that decided, if one had to, and the ruling on a rebound.
    Settled(Question, Option<Ruling>, Option<Ruling>),
}

impl Attack {
    /// The Life Points that a wrong answer costs (M3, M4).
    pub(crate) fn stake(self) -> u32 {
        match self.aim {
            Aim::Monster => 0,
            Aim::Direct => self.atk,
        }
    }
}

impl From<Challenge> for Purpose {
    fn from(challenge: Challenge) -> Self {
        let aim = match challenge.target {
            AttackTarget::Monster(..) => Aim::Monster,
            AttackTarget::Direct => Aim::Direct,
        };
        match challenge.kind {
            ChallengeKind::Attack => {
                Self::Attack(Attack { aim, atk: challenge.atk, stars: Some(challenge.stars) })
            }
            ChallengeKind::Card => Self::Card(challenge.card),
        }
    }
}

impl Purpose {
    pub(crate) fn attack(self) -> Option<Attack> {
        if let Self::Attack(attack) = self { Some(attack) } else { None }
    }

    /// Whether the game waits for its answer.
    pub(crate) fn is_challenge(self) -> bool {
        matches!(self, Self::Attack(_) | Self::Card(_))
    }

    pub(crate) fn occasion(self) -> Occasion {
        match self {
            Self::Attack(Attack { aim: Aim::Monster, .. }) => Occasion::MonsterAttack,
            Self::Attack(Attack { aim: Aim::Direct, .. }) => Occasion::DirectAttack,
            Self::Card(_) => Occasion::Card,
            Self::WarmUp => Occasion::WarmUp,
            Self::SecondTry => Occasion::SecondTry,
            Self::ExitTicket => Occasion::ExitTicket,
        }
    }
}

impl Gate {
    /// It has no question until `find_question`.
    pub(crate) fn new(id: ChallengeId, purpose: Purpose, seat: Seat, sides: [Party; 2]) -> Self {
        let [attackers, defenders] = sides;
        Self {
            id,
            purpose,
            seat,
            attackers,
            defenders,
            stage: Stage::Writing,
            time_used: Duration::ZERO,
            round: Round::default(),
            allowances: Allowances::default(),
            terms: CardTerms::default(),
            computers: None,
            typing: String::new(),
        }
    }

    /// The question, for as long as it waits for an answer.
    pub(crate) fn open_question(&self) -> Option<&Question> {
        match &self.stage {
            Stage::Working(question)
            | Stage::Answering(question, _)
            | Stage::Rebound(question, ..) => Some(question),
            _ => None,
        }
    }

    /// The answer that decided.
    pub(crate) fn ruling(&self) -> Option<&Ruling> {
        match &self.stage {
            Stage::Missed(_, ruling) => Some(ruling),
            Stage::Rebound(_, ruling, _) | Stage::Settled(_, ruling, _) => ruling.as_ref(),
            _ => None,
        }
    }

    /// Who is to answer at the computer, or at a table on their own device.
    pub(crate) fn answerer(&self) -> Option<&Member> {
        match &self.stage {
            Stage::Answering(_, student) | Stage::Rebound(.., student) => Some(student),
            _ => None,
        }
    }

    pub(crate) fn is_settled(&self) -> bool {
        matches!(self.stage, Stage::Settled(..))
    }

    pub(crate) fn is_for_teams(&self) -> bool {
        self.attackers.is_team()
    }

    fn members(&self) -> impl Iterator<Item = &Member> {
        self.attackers.members().iter().chain(self.defenders.members())
    }

    fn member(&self, id: StudentId) -> Option<&Member> {
        self.members().find(|member| member.id == id)
    }
}
