//! The teacher's hand on a gate: another student, another question, another verdict.

use super::{Asker, Classroom, Gate, Move, Note, Objection, Party, Question, Ruling, Stage};
use crate::duel::Seat;
pub(crate) use crate::school::Settlement;
use crate::school::{AnswerId, Ending, Overruling, Role, Verdict};

impl Gate {
    pub(super) fn correct(
        &mut self,
        chosen: Move,
        class: &mut impl Classroom,
    ) -> Result<(), Objection> {
        match (self.stage.clone(), chosen) {
            (Stage::Working(question) | Stage::Answering(question, _), Move::Veto)
                if matches!(question, Question::Written(_)) =>
            {
                self.replace(&question, Ending::Vetoed, class)
            }
            (Stage::Working(question) | Stage::Answering(question, _), Move::Replace) => {
                self.replace(&question, Ending::Replaced, class)
            }
            (
                Stage::Answering(question, drawn) | Stage::Rebound(question, _, drawn),
                Move::DrawAgain(absent),
            ) if drawn.id == absent && self.is_for_teams() => {
                class.forget_draw(absent);
                self.allowances.passed_over.insert(absent);
                self.draw(question, class).ok_or(Objection::NobodyElse)
            }
            (_, Move::Extend(time)) if self.is_timed() && time > self.allowances.extra_time => {
                self.allowances.extra_time = time;
                Ok(())
            }
            (Stage::Disputed(question, ruling), Move::Settle(settlement)) => {
                self.settle(question, &ruling, settlement, class)
            }
            (_, Move::Overrule(answer, verdict)) => self.overrule(answer, verdict, class),
            _ => Err(Objection::NotNow),
        }
    }

    /// After a student has come, gone or changed sides.
    pub(crate) fn reseat(
        &mut self,
        side: impl Fn(Seat) -> Party,
        class: &mut impl Classroom,
    ) -> Result<(), Objection> {
        (self.attackers, self.defenders) = (side(self.seat), side(self.seat.opponent()));
        let may_answer = |id| match &self.stage {
            Stage::Rebound(..) => self.defenders.has(id),
            _ if self.purpose.is_challenge() => self.attackers.has(id),
            _ => self.member(id).is_some(),
        };
        match self.answerer().map(|student| student.id).filter(|&id| !may_answer(id)) {
            Some(gone) => self.correct(Move::DrawAgain(gone), class),
            None => Ok(()),
        }
    }

    /// What was handed in already counts for nobody, and the log shows the change (M6).
    fn replace(
        &mut self,
        question: &Question,
        ending: Ending,
        class: &mut impl Classroom,
    ) -> Result<(), Objection> {
        self.remark(|_| Some(Verdict::Void), class);
        self.answerer().inspect(|student| class.forget_draw(student.id));
        match self.nominal_student(question) {
            Some(student) => {
                let ruling = Ruling::bare(self.id, &student, ending, Verdict::Void);
                self.log(question, &ruling, Role::Asked, class);
            }
            None => class.note(self, Note::Round(Box::new(question.asked()), None)),
        }
        self.id = class.next_id();
        self.find_question(Asker::Bank, class)
    }

    /// The answer that is set against the author's: the one that decides, or else the first.
    pub(super) fn disputed<'a>(&'a self, deciding: &'a Ruling) -> Option<&'a Ruling> {
        [deciding].into_iter().chain(&self.round.entries).find(|it| it.ending == Ending::Disputed)
    }

    fn settle(
        &mut self,
        question: Question,
        deciding: &Ruling,
        settlement: Settlement,
        class: &mut impl Classroom,
    ) -> Result<(), Objection> {
        let (posed, disputed) =
            question.posed().zip(self.disputed(deciding)).ok_or(Objection::NotNow)?;
        let given = disputed.given.clone();
        self.remark(|entry| settlement.verdict_for(entry.marked(), posed, &given), class);
        let ruling = self.round.entry(deciding.student.id).unwrap_or(deciding).clone();
        class.note(self, Note::Decided(ruling.attempt()));
        self.stage = Stage::Settled(question, Some(ruling), None);
        Ok(())
    }

    fn overrule(
        &mut self,
        answer: AnswerId,
        verdict: Verdict,
        class: &mut impl Classroom,
    ) -> Result<(), Objection> {
        let (question, mut first, mut rebound) = match self.stage.clone() {
            Stage::Missed(question, first) => (question, Some(first), None),
            Stage::Rebound(question, first, _) => (question, first, None),
            Stage::Settled(question, first, rebound) => (question, first, rebound),
            _ => return Err(Objection::NotNow),
        };
        // After a restart, an answer that has been followed by a rebound is no longer among them.
        let lone: Vec<Ruling> = first.iter().chain(&rebound).cloned().collect();
        let collected = self.round.entries.len();
        for ruling in lone {
            if self.round.entries.iter().all(|entry| entry.answer != ruling.answer) {
                self.round.entries.push(ruling);
            }
        }
        let model =
            self.round.entries.iter().find(|it| it.answer == answer && it.verdict != verdict);
        let model = model.ok_or(Objection::NotNow)?.clone();
        let (own, asked) = (self.round.own.clone(), self.question_of(&question, model.student.id));
        let overruling = Overruling { question: asked.posed(), answer: model.marked(), verdict };
        let verdict_for = |entry: &Ruling| {
            let has_same_numbers = own.get(&entry.student.id) == own.get(&model.student.id);
            let own_verdict = (entry.answer == answer).then_some(verdict);
            own_verdict.or_else(|| overruling.verdict_for(entry.marked(), has_same_numbers))
        };
        self.remark(verdict_for, class);
        let was = first.as_ref().map(Ruling::attempt);
        for ruling in first.iter_mut().chain(&mut rebound) {
            let entry = self.round.entries.iter().find(|entry| entry.answer == ruling.answer);
            entry.inspect(|entry| ruling.clone_from(entry));
        }
        self.round.entries.truncate(collected);
        if let Some(attempt) = first.as_ref().map(Ruling::attempt).filter(|&now| Some(now) != was) {
            class.note(self, Note::Decided(attempt));
        }
        self.answerer().inspect(|student| class.forget_draw(student.id));
        self.stage = Stage::Settled(question, first, rebound);
        Ok(())
    }

    fn remark(&mut self, verdict: impl Fn(&Ruling) -> Option<Verdict>, class: &mut impl Classroom) {
        for at in 0..self.round.entries.len() {
            let entry = &mut self.round.entries[at];
            if let Some(verdict) = verdict(entry).filter(|&verdict| verdict != entry.verdict) {
                (entry.verdict, entry.hint) = (verdict, None);
                let note = Note::Overruled(entry.answer, verdict);
                class.note(self, note);
            }
        }
    }
}
