//! What the teacher does with results: exports them, and overrules a verdict.

use std::path::Path;

use crate::bank::Library;
use crate::locale::Language;
use crate::records::{
    self, AnswerId, Class, LoggedAnswer, Period, Records, Student, Verdict, Write,
};
use crate::report::{Layout, Report, ReportError};
use crate::school::Overruling;

pub(crate) struct ResultsExport {
    pub(crate) class: Class,
    /// Missing for all who are not archived.
    pub(crate) students: Option<Vec<Student>>,
    pub(crate) period: Period,
    pub(crate) layout: Layout,
    pub(crate) language: Language,
}

impl ResultsExport {
    /// Gives the number of students in the file.
    pub(crate) fn save(
        self,
        records: &Records,
        library: &Library,
        file: &Path,
    ) -> Result<usize, ReportError> {
        let Self { class, students, period, layout, language } = self;
        let students = students.map_or_else(|| records.students(class.id), Ok)?;
        let count = students.len();
        Report { records, library, class_name: &class.name, students, period, language }
            .save(layout, file)?;
        Ok(count)
    }
}

/// Whom an overrule is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    /// As in the lesson: all who gave that answer, or all if it voids the question.
    Round,
    /// As for a card that was misread.
    Student,
}

pub(crate) struct Overruled {
    /// As the log has it now.
    pub(crate) logged: LoggedAnswer,
    /// How many verdicts have changed.
    pub(crate) answers: usize,
}

/// One transaction.
pub(crate) fn overrule(
    records: &Records,
    answer: AnswerId,
    verdict: Verdict,
    reach: Reach,
) -> records::Result<Overruled> {
    let changes = overrules_of(records, answer, verdict, reach)?;
    records.commit(&changes)?;
    Ok(Overruled { logged: records.logged_answer(answer)?, answers: changes.len() })
}

/// What `overrule` would write: one for each verdict that changes.
pub(crate) fn overrules_of(
    records: &Records,
    answer: AnswerId,
    verdict: Verdict,
    reach: Reach,
) -> records::Result<Vec<Write>> {
    let model = records.logged_answer(answer)?;
    let round = match model.answer.challenge.filter(|_| reach == Reach::Round) {
        Some(challenge) => records.round_answers(challenge)?,
        None => vec![model.clone()],
    };
    let asked = &model.answer.asked;
    let overruling = Overruling { question: asked.posed.as_ref(), answer: model.marked(), verdict };
    let change = |other: &LoggedAnswer| {
        let own = (other.answer.id == answer).then_some(verdict);
        let new =
            own.or_else(|| overruling.verdict_for(other.marked(), other.answer.asked == *asked))?;
        (new != other.verdict()).then_some(Write::Overrule(other.answer.id, new))
    };
    Ok(round.iter().filter_map(change).collect())
}
