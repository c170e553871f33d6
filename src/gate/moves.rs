//! Takes a gate from its question to its verdict.

use std::time::Duration;

use super::correcting::Settlement;
use super::{
    Allowances, Answering, Asker, CardShown, Draft, DraftFault, Gate, KeyCheck, Member, Party,
    Purpose, Question, Raise, Round, Ruling, Stage,
};
use crate::bank::{Level, Posed, Response};
use crate::duel::Attempt;
use crate::math::Retype;
use crate::school::{
    AnswerId, Asked, ChallengeId, Channel, Delivery, DocumentId, Ending, Occasion, Role, Share,
    Source, StudentId, Verdict,
};

const QUESTIONS_TO_PICK_FROM: usize = 3;
const MOST_HANDED_BACK: usize = 10;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Move {
    Pick(usize),
    Pose(Draft),
    PosePrepared(DocumentId),
    /// The defenders have no question of their own.
    LeaveToBank,
    /// The teacher strikes out a student's question, and the bank asks instead.
    Veto,
    NameTopic(String),
    /// For Insight, or free in practice.
    BuyHint,
    /// For another question, where a card allows it.
    Swap,
    /// Ends the time for working, and draws whose answer decides (E2).
    DrawStudent,
    /// What stands in the field so far.
    Typing(String),
    Answer(Response),
    GiveUp,
    /// For a question that was asked aloud.
    Mark(Verdict),
    Settle(Settlement),
    TakeRebound,
    ShowSolution,
    /// The attackers' and the defenders' right answers, by a show of hands.
    Count([u32; 2]),
    AskAgain,
    ShowCards(Vec<(StudentId, CardShown)>),
    /// This student was drawn, and is out of the room.
    DrawAgain(StudentId),
    /// The question is to have so much more than its usual time.
    Extend(Duration),
    Replace,
    Overrule(AnswerId, Verdict),
}

/// Who makes a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hand {
    AtComputer,
    OnDevice(StudentId),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Objection {
    /// It does not fit the stage.
    NotNow,
    NoQuestions,
    NoOtherQuestion,
    NobodyElse,
    TooLittleInsight,
    Draft(DraftFault),
}

/// What a move leaves for the log, the game, or whoever made it.
#[derive(Debug)]
pub(crate) enum Note {
    Answered(Box<Asked>, Source, Ruling, Occasion, Delivery),
    Drawn(AnswerId),
    Overruled(AnswerId, Verdict),
    /// With the attackers' and the defenders' count, or without if the question was replaced.
    Round(Box<Asked>, Option<[Share; 2]>),
    /// A card has changed the question of a round.
    Swapped(Box<Asked>),
    Decided(Attempt),
    HandedBack(Retype),
}

pub(crate) trait Classroom {
    fn next_id(&mut self) -> ChallengeId;
    fn deal(&mut self, gate: &Gate) -> Result<Posed, Objection>;
    /// How the question that `deal` would give can be made harder.
    fn raise(&mut self, gate: &Gate) -> Raise;
    fn deal_above(&mut self, gate: &Gate, level: Level) -> Result<Posed, Objection>;
    /// The same question with other numbers, if it has any.
    fn vary(&mut self, posed: &Posed) -> Option<Posed>;
    /// The round in which the class is to answer this, which may become four choices for it.
    fn round_for(&mut self, gate: &Gate, question: &mut Question) -> Round;
    fn first_topic(&self) -> String;
    fn take_prepared(&mut self, id: DocumentId) -> Option<Draft>;
    fn pay_for_hint(&mut self, gate: &Gate) -> Result<(), Objection>;
    fn spend_swap(&mut self) -> Result<(), Objection>;
    fn draw(&mut self, among: &[Member]) -> Option<Member>;
    fn forget_draw(&mut self, student: StudentId);
    fn note(&mut self, gate: &Gate, note: Note);
}

type Done = Result<(), Objection>;

impl Move {
    /// The others need no PIN, since the teacher makes them with one key in front of the class.
    pub(crate) fn needs_teacher(&self) -> bool {
        matches!(
            self,
            Self::ShowCards(_)
                | Self::Veto
                | Self::DrawAgain(_)
                | Self::Extend(_)
                | Self::Replace
                | Self::Overrule(..)
        )
    }

    /// It is logged as the teacher's, so it needs the PIN in a duel that students have started.
    pub(crate) fn is_ruling(&self) -> bool {
        matches!(self, Self::Mark(_) | Self::Settle(_) | Self::Count(_))
    }
}

impl Gate {
    pub(crate) fn find_question(&mut self, asker: Asker, class: &mut impl Classroom) -> Done {
        if asker != Asker::Teacher {
            self.weigh_raise(class);
        }
        match asker {
            Asker::Bank => self.show(Question::Dealt(self.deal(class)?), class),
            Asker::OpponentPicks | Asker::OpponentAndTeacher => {
                let offer = (0..QUESTIONS_TO_PICK_FROM).map(|_| self.deal(class));
                self.stage = Stage::Picking(offer.collect::<Result<_, _>>()?);
            }
            Asker::OpponentWrites => self.stage = Stage::Writing,
            Asker::Teacher => self.show(Question::Spoken(class.first_topic()), class),
        }
        Ok(())
    }

    /// After an objection the gate may be half changed, so make the move on a copy.
    pub(crate) fn make(&mut self, hand: Hand, chosen: Move, class: &mut impl Classroom) -> Done {
        if let Hand::OnDevice(student) = hand {
            return self.make_on_device(student, chosen, class);
        }
        match (self.stage.clone(), chosen) {
            (Stage::Picking(offer), Move::Pick(index)) => {
                let posed = offer.into_iter().nth(index).ok_or(Objection::NotNow)?;
                self.show(Question::Picked(posed), class);
            }
            (Stage::Writing, Move::LeaveToBank) => self.find_question(Asker::Bank, class)?,
            (Stage::Writing, Move::Pose(draft)) => self.pose(&draft, class)?,
            (Stage::Writing, Move::PosePrepared(id)) => {
                self.pose(&class.take_prepared(id).ok_or(Objection::NotNow)?, class)?;
            }
            (Stage::Discussing(question), Move::AskAgain) => self.ask_again(&question, class),
            (Stage::Working(Question::Spoken(_)), Move::NameTopic(topic)) => {
                self.stage = Stage::Working(Question::Spoken(topic));
            }
            (Stage::Answering(Question::Spoken(_), student), Move::NameTopic(topic)) => {
                self.stage = Stage::Answering(Question::Spoken(topic), student);
            }
            (_, Move::BuyHint) if self.hint_on_offer() => {
                class.pay_for_hint(self)?;
                self.allowances.has_hint = true;
            }
            (_, Move::Swap) => self.swap(class)?,
            (Stage::Working(_), Move::ShowCards(cards)) => self.show_cards(cards)?,
            (Stage::Working(question), Move::DrawStudent) => self.end_round(question, class),
            (Stage::Answering(..) | Stage::Rebound(..), Move::Typing(typed)) => self.typing = typed,
            (Stage::Slipped(_), Move::ShowSolution)
            | (Stage::Rebound(_, None, _), Move::GiveUp) => {
                self.decline_correction();
            }
            (_, chosen @ (Move::Answer(_) | Move::GiveUp | Move::Mark(_))) => {
                self.reply(chosen, Channel::Computer, class)?;
            }
            (Stage::Missed(question, _) | Stage::Slipped(question), Move::TakeRebound) => {
                let student = class.draw(self.defenders.members()).ok_or(Objection::NobodyElse)?;
                (self.id, self.time_used) = (class.next_id(), Duration::ZERO);
                self.allowances.extra_time = Duration::ZERO;
                self.stage = Stage::Rebound(question, self.ruling().cloned(), student);
            }
            (Stage::Missed(question, ruling), Move::ShowSolution) => {
                self.stage = Stage::Settled(question, Some(ruling), None);
            }
            (Stage::Settled(question, ..), Move::Count(right)) => {
                self.count(&question, right, class)?
            }
            (_, chosen) => self.correct(chosen, class)?,
        }
        Ok(())
    }

    fn make_on_device(
        &mut self,
        student: StudentId,
        chosen: Move,
        class: &mut impl Classroom,
    ) -> Done {
        let is_own = !self.is_for_teams() && self.answerer().is_some_and(|it| it.id == student);
        match chosen {
            Move::Answer(_) | Move::GiveUp if is_own => self.reply(chosen, Channel::Device, class),
            Move::Answer(response) => self.hand_in(student, &response, Channel::Device, class),
            _ => Err(Objection::NotNow),
        }
    }

    pub(super) fn show(&mut self, mut question: Question, class: &mut impl Classroom) {
        (self.time_used, self.allowances) = (Duration::ZERO, Allowances::default());
        self.typing.clear();
        self.round = Round { before: self.round.before, ..class.round_for(self, &mut question) };
        self.grant_cards_hint(&question);
        self.stage = match &self.attackers {
            Party::Student(student) => Stage::Answering(question, student.clone()),
            Party::Team(..) => Stage::Working(question),
        };
    }

    /// The gate of a second try at this one's question, if the class was split on it.
    pub(crate) fn discussion(&self, id: ChallengeId) -> Option<Self> {
        let (Stage::Settled(question, ..), true) = (&self.stage, self.is_split()) else {
            return None;
        };
        let sides = [self.attackers.clone(), self.defenders.clone()];
        let mut gate = Self::new(id, Purpose::SecondTry, self.seat, sides);
        gate.round.before = self.shares().map(Share::of_all);
        gate.stage = Stage::Discussing(question.clone());
        Some(gate)
    }

    pub(super) fn ask_again(&mut self, question: &Question, class: &mut impl Classroom) {
        let fresh = question.posed().and_then(|posed| class.vary(posed));
        self.show(fresh.map_or_else(|| question.clone(), Question::Dealt), class);
    }

    /// A wrong key lets the attack through, and counts for nobody.
    fn pose(&mut self, draft: &Draft, class: &mut impl Classroom) -> Done {
        let written = draft.compose().map_err(Objection::Draft)?;
        let has_wrong_key = matches!(written.key, KeyCheck::Wrong(_));
        let question = Question::Written(written);
        match self.nominal_student(&question).filter(|_| has_wrong_key) {
            Some(student) => {
                let ruling = Ruling::bare(self.id, &student, Ending::WrongKey, Verdict::Void);
                self.log(&question, &ruling, Role::Asked, class);
                self.decide(question, ruling, class);
            }
            None => self.show(question, class),
        }
        Ok(())
    }

    /// Whose log keeps a question that nobody answered: the attacker's, or else its author's.
    pub(super) fn nominal_student(&self, question: &Question) -> Option<Member> {
        match (&self.attackers, question) {
            (Party::Student(student), _) => Some(student.clone()),
            (Party::Team(..), Question::Written(written)) => self.member(written.author).cloned(),
            (Party::Team(..), _) => None,
        }
    }

    fn reply(&mut self, chosen: Move, channel: Channel, class: &mut impl Classroom) -> Done {
        let (question, student) =
            self.open_question().zip(self.answerer()).ok_or(Objection::NotNow)?;
        let (own, student) = (self.question_of(question, student.id), student.clone());
        let bare = |ending, verdict| Ruling::bare(self.id, &student, ending, verdict);
        let ruling = match (chosen, own.posed()) {
            (Move::Mark(verdict), None) => bare(Ending::Answered, verdict),
            (Move::GiveUp, Some(_)) => bare(Ending::GaveUp, Verdict::Wrong),
            (Move::Answer(response), _) => match self.judge(&student, &own, &response, class)? {
                Some(ruling) => ruling,
                None => return Ok(()),
            },
            _ => return Err(Objection::NotNow),
        };
        self.rule(Ruling { channel, ..ruling }, class);
        Ok(())
    }

    /// Nothing, if the answer is handed back.
    pub(super) fn judge(
        &mut self,
        student: &Member,
        question: &Question,
        response: &Response,
        class: &mut impl Classroom,
    ) -> Result<Option<Ruling>, Objection> {
        let reason =
            match Ruling::on(self.id, student, question, response).ok_or(Objection::NotNow)? {
                Ok(ruling) => return Ok(Some(ruling)),
                Err(reason) => reason,
            };
        let earlier = self.allowances.handed_back.entry(student.id).or_default();
        if let Response::Typed(typed) = response
            && earlier.len() < MOST_HANDED_BACK
            && !earlier.contains(typed)
        {
            earlier.push(typed.clone());
        }
        class.note(self, Note::HandedBack(reason));
        Ok(None)
    }

    /// What stands in the field counts as handed in, unless it is wrong or cannot be read.
    pub(super) fn time_out(&mut self, class: &mut impl Classroom) {
        let Some((question, student)) = self.open_question().zip(self.answerer()) else { return };
        let (own, given) = (self.question_of(question, student.id), self.typing.trim().to_owned());
        let last = Ruling::on(self.id, student, &own, &Response::Typed(given.clone()));
        let late =
            Ruling { given, ..Ruling::bare(self.id, student, Ending::TimedOut, Verdict::Wrong) };
        match last.and_then(Result::ok).filter(Ruling::passes) {
            Some(right) => self.rule(right, class),
            None if self.is_computers() => _ = self.decline_correction(),
            None => self.rule(late, class),
        }
    }

    /// On the answer of the student who was asked.
    fn rule(&mut self, ruling: Ruling, class: &mut impl Classroom) {
        let Some(question) = self.open_question().cloned() else { return };
        self.log(&question, &ruling, Role::Asked, class);
        self.typing.clear();
        match &self.stage {
            Stage::Rebound(_, first, _) => {
                self.stage = Stage::Settled(question, first.clone(), Some(ruling));
            }
            _ => {
                self.round.entries.push(ruling.clone());
                self.decide(question, ruling, class);
            }
        }
    }

    pub(super) fn decide(
        &mut self,
        question: Question,
        ruling: Ruling,
        class: &mut impl Classroom,
    ) {
        if self.round.entries.iter().any(|entry| entry.ending == Ending::Disputed) {
            self.stage = Stage::Disputed(question, ruling);
            return;
        }
        class.note(self, Note::Decided(ruling.attempt()));
        // Where answers are collected, the defenders have given theirs already.
        let is_unasked = matches!(self.round.answering, Answering::Drawn | Answering::Hands);
        let may_rebound = self.is_for_teams() && self.purpose.is_challenge() && is_unasked;
        self.stage = match may_rebound && !ruling.passes() && question.allows_rebound() {
            true => Stage::Missed(question, ruling),
            false => Stage::Settled(question, Some(ruling), None),
        };
    }

    pub(super) fn log(
        &self,
        question: &Question,
        ruling: &Ruling,
        role: Role,
        class: &mut impl Classroom,
    ) {
        let student = ruling.student.id;
        let own = self.question_of(question, student);
        let occasion = match self.stage {
            Stage::Rebound(..) => Occasion::Rebound,
            _ => self.purpose.occasion(),
        };
        let delivery = Delivery {
            channel: ruling.channel,
            role,
            handed_back: self.allowances.handed_back.get(&student).cloned().unwrap_or_default(),
            after_hint: self.allowances.has_hint && own.can_be_hinted(),
        };
        let asked = Box::new(own.asked());
        class.note(
            self,
            Note::Answered(asked, question.source(), ruling.clone(), occasion, delivery),
        );
    }

    pub(crate) fn hint_on_offer(&self) -> bool {
        let (Stage::Working(question) | Stage::Answering(question, _)) = &self.stage else {
            return false;
        };
        let has_one = || question.posed().and_then(Posed::first_step_as_hint).is_some();
        self.purpose.is_challenge() && !self.allowances.has_hint && has_one()
    }
}
