//! What the teacher does with results: exports them, and overrules a verdict.

use std::path::Path;

use crate::bank::Library;
use crate::locale::Language;
use crate::records::{self, AnswerId, Class, LoggedAnswer, Period, Records, Student, Verdict};
use crate::report::{Layout, Report, ReportError};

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

/// Gives the answer as the log has it now.
pub(crate) fn overrule(
    records: &Records,
    answer: AnswerId,
    verdict: Verdict,
) -> records::Result<LoggedAnswer> {
    records.overrule(answer, verdict, None)?;
    records.logged_answer(answer)
}
