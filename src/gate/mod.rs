//! One challenge: a question is found, shown, answered and judged (M1 to M8).
//!
//! A `Gate` is plain data and does no I/O. Its moves give the answers that the lesson commits.

mod asker;
mod party;
mod question;
mod ruling;
mod written;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub(crate) use asker::{Asker, Askers};
pub(crate) use party::{Member, Party};
pub(crate) use question::Question;
pub(crate) use ruling::{Reply, Ruling};
pub(crate) use written::{Draft, DraftFault, KeyCheck, Written};

use crate::bank::Posed;
use crate::duel::{AttackTarget, Challenge};
use crate::records::{ChallengeId, Occasion};

/// The time that a student who was drawn gets to reach the keyboard.
const WALK: Duration = Duration::from_secs(30);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Gate {
    pub(crate) id: ChallengeId,
    pub(crate) attack: Attack,
    pub(crate) attackers: Party,
    pub(crate) defenders: Party,
    pub(crate) stage: Stage,
    /// Since the question was shown, or the rebound began. Pauses are left out.
    pub(crate) time_used: Duration,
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
    /// A team works on paper, and nobody knows who will answer.
    Working(Question),
    Answering(Question, Member),
    /// The solution stays hidden, since a defender may still answer.
    Missed(Question, Ruling),
    Rebound(Question, Ruling, Member),
    /// With the ruling on the rebound, if there was one.
    Settled(Question, Ruling, Option<Ruling>),
}

impl Attack {
    /// The Life Points that a wrong answer costs (M3, M4).
    pub(crate) fn stake(self) -> u32 {
        match self.aim {
            Aim::Monster => 0,
            Aim::Direct => self.atk,
        }
    }

    pub(crate) fn occasion(self) -> Occasion {
        match self.aim {
            Aim::Monster => Occasion::MonsterAttack,
            Aim::Direct => Occasion::DirectAttack,
        }
    }
}

impl From<Challenge> for Attack {
    fn from(challenge: Challenge) -> Self {
        let aim = match challenge.target {
            AttackTarget::Monster(..) => Aim::Monster,
            AttackTarget::Direct => Aim::Direct,
        };
        Self { aim, atk: challenge.atk, stars: Some(challenge.stars) }
    }
}

impl Gate {
    pub(crate) fn new(attack: Attack, attackers: Party, defenders: Party) -> Self {
        let (id, stage, time_used) = (ChallengeId::new(), Stage::Writing, Duration::ZERO);
        Self { id, attack, attackers, defenders, stage, time_used }
    }

    pub(crate) fn show(&mut self, question: Question) {
        self.time_used = Duration::ZERO;
        self.stage = match &self.attackers {
            Party::Student(student) => Stage::Answering(question, student.clone()),
            Party::Team(..) => Stage::Working(question),
        };
    }

    pub(crate) fn rule(&mut self, question: Question, ruling: Ruling) {
        let is_team = matches!(self.attackers, Party::Team(..));
        self.stage = if is_team && !ruling.passes() && question.allows_rebound() {
            Stage::Missed(question, ruling)
        } else {
            Stage::Settled(question, ruling, None)
        };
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

    /// What was decided about the attack.
    pub(crate) fn ruling(&self) -> Option<(&Question, &Ruling)> {
        match &self.stage {
            Stage::Missed(question, ruling)
            | Stage::Rebound(question, ruling, _)
            | Stage::Settled(question, ruling, _) => Some((question, ruling)),
            _ => None,
        }
    }

    /// Where the class has `usual` for a question. A teacher who asks aloud keeps the time too.
    pub(crate) fn time_limit(&self, usual: Duration) -> Option<Duration> {
        self.open_question()?.posed()?;
        match (&self.stage, &self.attackers) {
            (Stage::Answering(_, student), Party::Student(_)) => student.time.limit(usual),
            (Stage::Answering(_, student), Party::Team(..)) => {
                Some(student.time.limit(usual)?.max(usual) + WALK)
            }
            (Stage::Rebound(.., student), _) => student.time.limit(WALK + usual / 2),
            _ => Some(usual),
        }
    }
}
