//! Takes a gate from its question to its verdict. Nothing shows that was not committed first.

use jiff::Timestamp;

use super::{Difficulty, Game, Lesson, LessonFault, School};
use crate::bank::{Level, Origin, Posed, Wish};
use crate::duel::Attempt;
use crate::gate::{
    Asker, Attack, Draft, DraftFault, Gate, KeyCheck, Member, Party, Question, Reply, Ruling, Stage,
};
use crate::math::Retype;
use crate::records::{
    Answer, ChallengeId, DocumentId, Ending, Occasion, RecordsError, Setting, Verdict,
};

const QUESTIONS_TO_PICK_FROM: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Move {
    Pick(usize),
    /// With its document, if it was prepared.
    Pose(Draft, Option<DocumentId>),
    /// The defenders have no question of their own.
    LeaveToBank,
    /// The teacher strikes out a student's question, and the bank asks instead.
    Veto,
    NameTopic(String),
    DrawStudent,
    Reply(Reply),
    TakeRebound,
    ShowSolution,
    Close,
}

/// The gate stays as it was.
#[derive(Debug)]
pub(crate) enum Refusal {
    Retype(Retype),
    Draft(DraftFault),
    Fault(LessonFault),
}

impl Lesson {
    /// Whether an attack waits for a gate.
    pub(crate) fn needs_gate(&self) -> bool {
        self.gate.is_none() && self.waiting_attack().is_some()
    }

    pub(crate) fn open_gate(&mut self, school: School) -> Result<(), LessonFault> {
        let Some((attack, attackers, defenders)) = self.waiting_attack() else { return Ok(()) };
        let mut next = self.clone();
        let mut gate = Gate::new(attack, attackers, defenders);
        next.find_question(&mut gate, school)?;
        if let Some(contest) = next.contest_mut() {
            contest.open_challenge();
        }
        (next.gate, next.last_gate) = (Some(gate), None);
        next.commit(&[], school)?;
        *self = next;
        Ok(())
    }

    /// A move that does not fit the gate's stage does nothing.
    pub(crate) fn act(&mut self, chosen: Move, school: School) -> Result<(), Refusal> {
        let mut next = self.clone();
        let Some(mut gate) = next.gate.take() else { return Ok(()) };
        let mut answers = Vec::new();
        if chosen == Move::Close && matches!(gate.stage, Stage::Settled(..)) {
            next.last_gate = Some(gate);
            next.clock.give_breath();
        } else {
            answers.extend(next.advance(&mut gate, chosen.clone(), school)?);
            next.gate = Some(gate);
        }
        next.commit(&answers, school)?;
        *self = next;
        if let Move::Pose(_, Some(prepared)) = chosen {
            school.records.delete_document(prepared)?;
        }
        Ok(())
    }

    /// The last question and what was made of its answer, while its attack can be put right.
    pub(crate) fn last_ruling(&self) -> Option<(&Question, &Ruling)> {
        self.gate.as_ref().or(self.last_gate.as_ref())?.ruling()
    }

    /// Puts the attack or the penalty right, even if the duel has ended on it.
    pub(crate) fn overrule(
        &mut self,
        verdict: Verdict,
        school: School,
    ) -> Result<(), RecordsError> {
        let mut next = self.clone();
        let Some(gate) = next.gate.as_mut().or(next.last_gate.as_mut()) else { return Ok(()) };
        let Some((question, first)) = gate.ruling() else { return Ok(()) };
        let ruling = Ruling { verdict, hint: None, ..first.clone() };
        let (answer, attempt, was) = (ruling.answer, ruling.attempt(), first.attempt());
        gate.stage = Stage::Settled(question.clone(), ruling, None);
        if attempt != was {
            next.settle(attempt);
        }
        school.records.overrule(answer, verdict, Some(&next.to_save(school.language)?))?;
        next.mark_saved();
        *self = next;
        Ok(())
    }

    fn waiting_attack(&self) -> Option<(Attack, Party, Party)> {
        match &self.game {
            Game::AtTables(tables) => tables.waiting_attack(),
            Game::OnScreen(contest) => {
                let (challenge, sides) = (contest.challenge()?, &contest.lineup.sides);
                let seat = challenge.seat;
                Some((challenge.into(), sides[seat].clone(), sides[seat.opponent()].clone()))
            }
        }
    }

    fn find_question(&mut self, gate: &mut Gate, school: School) -> Result<(), LessonFault> {
        let mut asker = self.plan.askers.of(gate.attack.aim);
        if asker == Asker::OpponentAndTeacher {
            self.shared_questions += 1;
            let is_teachers = self.shared_questions.is_multiple_of(2);
            asker = if is_teachers { Asker::Teacher } else { Asker::OpponentPicks };
        }
        match asker {
            Asker::Bank => gate.show(Question::Dealt(self.deal(gate, school)?)),
            Asker::OpponentPicks | Asker::OpponentAndTeacher => {
                let offer = (0..QUESTIONS_TO_PICK_FROM).map(|_| self.deal(gate, school));
                gate.stage = Stage::Picking(offer.collect::<Result<_, _>>()?);
            }
            Asker::OpponentWrites => gate.stage = Stage::Writing,
            Asker::Teacher => {
                let topic = self.plan.topic_ids(school.library).into_iter().next();
                gate.show(Question::Spoken(topic.unwrap_or_default()));
            }
        }
        Ok(())
    }

    /// Gives the answer that the move leaves in the log.
    fn advance(
        &mut self,
        gate: &mut Gate,
        chosen: Move,
        school: School,
    ) -> Result<Option<Answer>, Refusal> {
        match (gate.stage.clone(), chosen) {
            (Stage::Picking(offer), Move::Pick(index)) => {
                if let Some(posed) = offer.into_iter().nth(index) {
                    gate.show(Question::Picked(posed));
                }
            }
            (Stage::Writing, Move::LeaveToBank) => {
                gate.show(Question::Dealt(self.deal(gate, school)?));
            }
            (Stage::Writing, Move::Pose(draft, _)) => return self.pose(gate, &draft),
            (Stage::Working(question) | Stage::Answering(question, _), Move::Veto) => {
                return self.veto(gate, &question, school);
            }
            (_, Move::NameTopic(topic)) => {
                if let Stage::Working(Question::Spoken(own))
                | Stage::Answering(Question::Spoken(own), _) = &mut gate.stage
                {
                    *own = topic;
                }
            }
            (Stage::Working(question), Move::DrawStudent) => {
                if let Some(student) = self.draw_from(&gate.attackers) {
                    gate.stage = Stage::Answering(question, student);
                }
            }
            (Stage::Answering(question, student), Move::Reply(reply)) => {
                let ruling = Ruling::on(&question, &student, reply).map_err(Refusal::Retype)?;
                return Ok(Some(self.decide(gate, question, ruling)));
            }
            (Stage::Missed(question, first), Move::TakeRebound) => {
                if let Some(student) = self.draw_from(&gate.defenders) {
                    (gate.id, gate.time_used) = (ChallengeId::new(), Default::default());
                    gate.stage = Stage::Rebound(question, first, student);
                }
            }
            (Stage::Rebound(question, first, student), Move::Reply(reply)) => {
                let ruling = Ruling::on(&question, &student, reply).map_err(Refusal::Retype)?;
                let answer = self.answer(gate, &question, &ruling, Occasion::Rebound);
                gate.stage = Stage::Settled(question, first, Some(ruling));
                return Ok(Some(answer));
            }
            (Stage::Missed(question, ruling), Move::ShowSolution) => {
                gate.stage = Stage::Settled(question, ruling, None);
            }
            _ => {}
        }
        Ok(None)
    }

    /// A wrong key lets the attack through, and counts for nobody.
    fn pose(&mut self, gate: &mut Gate, draft: &Draft) -> Result<Option<Answer>, Refusal> {
        let written = draft.compose().map_err(Refusal::Draft)?;
        let has_wrong_key = matches!(written.key, KeyCheck::Wrong(_));
        let question = Question::Written(written);
        Ok(match nominal_student(gate, &question).filter(|_| has_wrong_key) {
            Some(student) => {
                let ruling = Ruling::bare(&student, Ending::WrongKey, Verdict::Void);
                Some(self.decide(gate, question, ruling))
            }
            None => {
                gate.show(question);
                None
            }
        })
    }

    fn veto(
        &mut self,
        gate: &mut Gate,
        question: &Question,
        school: School,
    ) -> Result<Option<Answer>, Refusal> {
        let Some(student) = nominal_student(gate, question) else { return Ok(None) };
        let ruling = Ruling::bare(&student, Ending::Vetoed, Verdict::Void);
        let answer = self.answer(gate, question, &ruling, gate.attack.occasion());
        gate.id = ChallengeId::new();
        gate.show(Question::Dealt(self.deal(gate, school)?));
        Ok(Some(answer))
    }

    fn decide(&mut self, gate: &mut Gate, question: Question, ruling: Ruling) -> Answer {
        let answer = self.answer(gate, &question, &ruling, gate.attack.occasion());
        self.settle(ruling.attempt());
        gate.rule(question, ruling);
        answer
    }

    fn settle(&mut self, attempt: Attempt) {
        match &mut self.game {
            Game::OnScreen(contest) => contest.settle(attempt),
            Game::AtTables(tables) => tables.settle(attempt),
        }
    }

    fn answer(&self, gate: &Gate, question: &Question, ruling: &Ruling, at: Occasion) -> Answer {
        Answer {
            id: ruling.answer,
            student: ruling.student.id,
            at: Timestamp::now(),
            asked: question.asked(),
            given: ruling.given.clone(),
            ending: ruling.ending,
            verdict: ruling.verdict,
            time: Some(gate.time_used),
            setting: self.game.setting(),
            occasion: at,
            source: question.source(),
            lesson: Some(self.id),
            challenge: Some(gate.id),
            delivery: Default::default(),
        }
    }

    fn draw_from(&mut self, party: &Party) -> Option<Member> {
        let mut rng = self.rng();
        self.draw.draw(party.members(), &mut rng)
    }

    fn deal(&mut self, gate: &Gate, school: School) -> Result<Posed, LessonFault> {
        let mut wish = self.wish_of(&gate.attackers, school)?;
        wish.level = match self.plan.difficulty {
            Difficulty::Mixed => None,
            Difficulty::ByRecord => wish.level,
            Difficulty::ByMonster => gate.attack.stars.map(Level::of_monster),
            Difficulty::Always(level) => Some(level),
        };
        let posed = self.dealer.deal(school.library, &self.plan.topics, &wish, school.language);
        posed.ok_or(LessonFault::NoQuestions)
    }

    /// A team gets the middle one of its students' levels, and all that they have missed.
    fn wish_of(&self, party: &Party, school: School) -> Result<Wish, RecordsError> {
        let (mut levels, mut missed) = (Vec::new(), Vec::new());
        for member in party.members() {
            let record: Vec<(Origin, Verdict)> = match self.game.setting() {
                Setting::Practice => (school.records.lesson_answers(self.id)?.into_iter())
                    .map(|logged| (logged.answer.asked.origin.clone(), logged.verdict()))
                    .collect(),
                Setting::Individual | Setting::Team => school.records.skill_records(member.id)?,
            };
            let marks = record.into_iter().map(|(origin, it)| (origin, it == Verdict::Right));
            let wish = Wish::from_record(&marks.collect::<Vec<_>>());
            levels.extend(wish.level);
            missed.extend(wish.missed);
        }
        levels.sort_unstable();
        Ok(Wish { level: levels.get(levels.len() / 2).copied(), missed })
    }
}

/// Whose log keeps a student's question that nobody answered: the attacker's, or else its author's.
fn nominal_student(gate: &Gate, question: &Question) -> Option<Member> {
    let Question::Written(written) = question else { return None };
    match &gate.attackers {
        Party::Student(student) => Some(student.clone()),
        Party::Team(..) => {
            gate.defenders.members().iter().find(|it| it.id == written.author).cloned()
        }
    }
}

impl<Fault: Into<LessonFault>> From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault.into())
    }
}
