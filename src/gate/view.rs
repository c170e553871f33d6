//! A gate as the room, or one student, may see it: no key before the verdict (E1, E3).

use std::cmp::Reverse;

use serde::Serialize;

use super::{Gate, KeyCheck, Member, Party, Question, Ruling, Stage, Written};
use crate::bank::{Posed, Shown};
use crate::school::{
    AnswerId, ChallengeId, Channel, Ending, KeyStanding, Share, StudentId, Verdict,
};

const COMMON_ANSWERS: usize = 3;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) enum StageView {
    Picking(Vec<Shown>),
    /// Who may be its author.
    Writing(Vec<Member>),
    Discussing(Asking),
    /// With who has handed in, where answers are collected.
    Working(Asking, Option<Progress>),
    Answering(Asking, Member),
    Disputed {
        question: Box<Shown>,
        given: String,
        key: String,
    },
    Missed(Asking, Mark),
    /// The computer has missed.
    Slipped(Asking),
    Rebound(Asking, Member),
    Settled(Box<Results>),
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) enum Asking {
    Shown {
        question: Box<Shown>,
        is_written: bool,
        hint: Option<String>,
    },
    /// The teacher asks aloud, on this topic.
    Spoken(String),
}

/// Everyone who may hand in, and whether they have. It never says what.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Progress(pub(crate) Vec<(Member, bool)>);

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Mark {
    pub(crate) answer: AnswerId,
    /// An answer that was handed in has it only if it is right (E3).
    pub(crate) name: Option<String>,
    pub(crate) given: String,
    pub(crate) ending: Ending,
    pub(crate) verdict: Verdict,
    pub(crate) hint: Option<String>,
    pub(crate) was_handed_in: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) enum Solution {
    Known(Posed),
    /// With the key that its author gave, which was wrong.
    Corrected(Posed, String),
    /// With its author's key, which nobody has checked.
    Unchecked(Shown, String),
    /// Its author's key was overruled, and no answer was right.
    Withdrawn(Shown),
    Spoken,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Results {
    pub(crate) solution: Solution,
    pub(crate) deciding: Option<Mark>,
    pub(crate) rebound: Option<Mark>,
    /// The attackers' and the defenders'.
    pub(crate) shares: Option<[Share; 2]>,
    pub(crate) team_sizes: [u32; 2],
    pub(crate) first_try: Option<Share>,
    pub(crate) is_split: bool,
    /// The commonest first.
    pub(crate) wrong: Vec<CommonAnswer>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct CommonAnswer {
    /// One of them, to overrule them all by.
    pub(crate) answer: AnswerId,
    /// Missing where each student had other numbers, and only the mistake is the same.
    pub(crate) given: Option<String>,
    pub(crate) hint: Option<String>,
    pub(crate) count: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct OwnRound {
    pub(crate) id: ChallengeId,
    pub(crate) question: Shown,
    /// What the student handed in.
    pub(crate) given: Option<String>,
    pub(crate) stage: OwnStage,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) enum OwnStage {
    /// With the hint, if the attackers have bought one.
    Open(Option<String>),
    /// The attack is still to be decided at the computer. By this student, if it is true.
    Closed {
        is_drawn: bool,
    },
    Discussing,
    /// There is no verdict for one who handed nothing in.
    Marked {
        verdict: Option<Verdict>,
        hint: Option<String>,
        has_decided: bool,
        solution: Box<Solution>,
    },
}

impl StageView {
    pub(crate) fn answerer(&self) -> Option<&Member> {
        match self {
            Self::Answering(_, student) | Self::Rebound(_, student) => Some(student),
            _ => None,
        }
    }
}

impl Asking {
    pub(crate) fn shown(&self) -> Option<&Shown> {
        if let Self::Shown { question, .. } = self { Some(question) } else { None }
    }
}

impl Solution {
    pub(crate) fn posed(&self) -> Option<&Posed> {
        match self {
            Self::Known(posed) | Self::Corrected(posed, _) => Some(posed),
            Self::Unchecked(..) | Self::Withdrawn(_) | Self::Spoken => None,
        }
    }
}

impl From<&Ruling> for Mark {
    fn from(ruling: &Ruling) -> Self {
        let Ruling { answer, given, ending, verdict, hint, .. } = ruling.clone();
        let name = Some(ruling.student.name.clone());
        Self { answer, name, given, ending, verdict, hint, was_handed_in: false }
    }
}

impl Gate {
    pub(crate) fn stage_view(&self) -> StageView {
        let own = |question, student: &Member| self.asking(&self.question_of(question, student.id));
        match &self.stage {
            Stage::Picking(offer) => StageView::Picking(offer.iter().map(Posed::shown).collect()),
            Stage::Writing => StageView::Writing(self.defenders.members().to_vec()),
            Stage::Discussing(question) => StageView::Discussing(self.asking(question)),
            Stage::Working(question) => {
                let is_in = |member: &Member| (member.clone(), self.round.is_in(member.id));
                let progress = || Progress(self.invited().map(is_in).collect());
                StageView::Working(
                    self.asking(question),
                    self.round.answering.collects().then(progress),
                )
            }
            Stage::Answering(question, student) => {
                StageView::Answering(own(question, student), student.clone())
            }
            Stage::Rebound(question, _, student) => {
                StageView::Rebound(own(question, student), student.clone())
            }
            Stage::Missed(question, ruling) => {
                StageView::Missed(self.asking(question), Mark { hint: None, ..ruling.into() })
            }
            Stage::Slipped(question) => StageView::Slipped(self.asking(question)),
            Stage::Disputed(question, ruling) => {
                match question.posed().zip(self.disputed(ruling)) {
                    Some((posed, disputed)) => StageView::Disputed {
                        question: Box::new(posed.shown()),
                        given: disputed.given.clone(),
                        key: posed.plain_answer(),
                    },
                    None => StageView::Missed(self.asking(question), self.mark(ruling)),
                }
            }
            Stage::Settled(question, first, rebound) => {
                let own = |ruling: &Ruling| self.question_of(question, ruling.student.id);
                StageView::Settled(Box::new(Results {
                    solution: self.solution(&first.as_ref().map_or_else(|| question.clone(), own)),
                    deciding: first.as_ref().map(|ruling| self.mark(ruling)),
                    rebound: rebound.as_ref().map(Mark::from),
                    shares: self.shares(),
                    team_sizes: self.team_sizes(),
                    first_try: self.round.before,
                    is_split: self.is_split(),
                    wrong: question.posed().map_or_else(Vec::new, |it| self.common_answers(it)),
                }))
            }
        }
    }

    /// Nothing, if the student has no part in it on a device.
    pub(crate) fn own_round(&self, student: StudentId) -> Option<OwnRound> {
        let (round, is_answerer) =
            (&self.round, self.answerer().is_some_and(|it| it.id == student));
        let entry = round.entry(student);
        let is_own = matches!(&self.attackers, Party::Student(own) if own.id == student);
        let (common, stage) = match &self.stage {
            Stage::Discussing(question) => (question, OwnStage::Discussing),
            _ if !is_own && !round.answering.collects() => return None,
            Stage::Working(question) if self.invited().any(|it| it.id == student) => {
                (question, OwnStage::Open(None))
            }
            Stage::Answering(question, _) if is_own => (question, OwnStage::Open(None)),
            Stage::Answering(question, _) | Stage::Disputed(question, _) => {
                (question, OwnStage::Closed { is_drawn: is_answerer })
            }
            Stage::Settled(question, first, _) => {
                let stage = OwnStage::Marked {
                    verdict: entry.map(|entry| entry.verdict),
                    hint: entry.and_then(|entry| entry.hint.clone()),
                    has_decided: first.as_ref().is_some_and(|it| it.student.id == student),
                    solution: Box::new(self.solution(&self.question_of(question, student))),
                };
                (question, stage)
            }
            _ => return None,
        };
        let Asking::Shown { question, hint, .. } = self.asking(&self.question_of(common, student))
        else {
            return None;
        };
        let stage = if let OwnStage::Open(_) = stage { OwnStage::Open(hint) } else { stage };
        Some(OwnRound {
            id: self.id,
            question: *question,
            given: entry.map(|it| it.given.clone()),
            stage,
        })
    }

    fn asking(&self, question: &Question) -> Asking {
        let (posed, is_written) = match question {
            Question::Spoken(topic) => return Asking::Spoken(topic.clone()),
            Question::Dealt(posed) | Question::Picked(posed) => (posed, false),
            Question::Written(written) => (&written.posed, true),
        };
        let hint = self.allowances.has_hint.then(|| posed.first_step_as_hint()).flatten();
        let hint = hint.map(str::to_owned);
        Asking::Shown { question: Box::new(posed.shown()), is_written, hint }
    }

    pub(crate) fn deciding(&self) -> Option<Mark> {
        self.ruling().map(|ruling| Mark { hint: None, ..self.mark(ruling) })
    }

    fn mark(&self, ruling: &Ruling) -> Mark {
        let was_handed_in = self.is_for_teams() && ruling.channel != Channel::Computer;
        let mark = Mark::from(ruling);
        let name = mark.name.clone().filter(|_| !was_handed_in || ruling.verdict == Verdict::Right);
        Mark { name, was_handed_in, ..mark }
    }

    fn solution(&self, question: &Question) -> Solution {
        match question {
            Question::Spoken(_) => Solution::Spoken,
            Question::Written(Written { posed, key: KeyCheck::Wrong(key), .. }) => {
                Solution::Corrected(posed.clone(), key.clone())
            }
            Question::Written(Written { posed, key: KeyCheck::Unchecked, .. }) => {
                self.as_settled(posed)
            }
            Question::Dealt(posed)
            | Question::Picked(posed)
            | Question::Written(Written { posed, .. }) => Solution::Known(posed.clone()),
        }
    }

    /// What the teacher's verdicts say of a key that the app cannot check.
    fn as_settled(&self, posed: &Posed) -> Solution {
        let answers: Vec<_> = self.round.entries.iter().map(Ruling::marked).collect();
        let standing = KeyStanding::after(&answers);
        match (standing.posed(posed), standing) {
            (None, _) => Solution::Withdrawn(posed.shown()),
            (Some(known), KeyStanding::Sound) => Solution::Known(known),
            (Some(right), KeyStanding::Corrected(_)) => {
                Solution::Corrected(right, posed.plain_answer())
            }
            (Some(_), _) => Solution::Unchecked(posed.shown(), posed.plain_answer()),
        }
    }

    fn common_answers(&self, posed: &Posed) -> Vec<CommonAnswer> {
        let letters = |hint: &Option<String>| -> String {
            hint.iter().flat_map(|hint| hint.chars()).filter(|it| it.is_alphabetic()).collect()
        };
        let has_own_numbers = !self.round.own.is_empty();
        let is_wrong = |it: &&Ruling| it.verdict == Verdict::Wrong && !it.given.is_empty();
        let mut common: Vec<CommonAnswer> = Vec::new();
        for entry in self.round.entries.iter().filter(is_wrong) {
            let is_alike = |known: &&mut CommonAnswer| {
                let says_the_same = |given: &String| posed.is_same_answer(given, &entry.given);
                letters(&known.hint) == letters(&entry.hint)
                    && known.given.as_ref().is_none_or(says_the_same)
            };
            match common.iter_mut().find(is_alike) {
                Some(known) => known.count += 1,
                None if has_own_numbers && entry.hint.is_none() => {}
                None => {
                    let given = (!has_own_numbers).then(|| entry.given.clone());
                    common.push(CommonAnswer {
                        answer: entry.answer,
                        given,
                        hint: entry.hint.clone(),
                        count: 1,
                    });
                }
            }
        }
        common.sort_by_key(|answer| Reverse(answer.count));
        // What a single student has typed is neither common, nor safe to put on the wall.
        common.retain(|answer| answer.count > 1 || answer.hint.is_some());
        common.truncate(if self.round.answering.collects() { COMMON_ANSWERS } else { 0 });
        common
    }
}
