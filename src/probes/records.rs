//! The reports and the log of a made-up class.

use tempfile::TempDir;

use crate::bank::Library;
use crate::files::DataFolder;
use crate::locale::Language;
use crate::mastery::Basis;
use crate::print::Paper;
use crate::records::{Demo, LogFilter, LogPlace, Period, Records, Setting, Student};
use crate::report::{Layout, Report, Spreadsheet};

const LOG_PAGE: u32 = 50;

/// What `mathduel demo` makes, on the disk. Everything here panics on a failure.
pub struct School {
    records: Records,
    library: Library,
    students: Vec<Student>,
    place: TempDir,
}

/// A place in the first student's log.
#[derive(Clone, Copy)]
pub struct Bookmark(Option<LogPlace>);

#[derive(Debug, Clone, Copy)]
pub enum Export {
    GradebookCsv,
    GradebookXlsx,
    StudentLogXlsx,
    StudentPage,
    AllPages,
    AllLogsCsv,
}

impl School {
    pub fn made_up(students: u32, answers: u32) -> Self {
        let (place, library) = (TempDir::new().expect("a folder"), Library::built_in());
        let records = Records::open(&DataFolder::open(place.path())).expect("empty records");
        let demo = Demo { students, answers, seed: 1, language: Language::Portuguese };
        let students = records.fill_with(demo, &library).and_then(|class| records.students(class));
        Self { students: students.expect("a made-up class"), records, library, place }
    }

    /// All that the class's page reads. Gives the number of hard questions.
    pub fn class_page(&self) -> usize {
        self.survey(&self.students);
        let results = self.records.results_of(self.students.clone(), Period::default());
        let hardest =
            results.and_then(|it| self.records.hardest_questions(&it, Setting::Individual));
        hardest.expect("results").len()
    }

    /// Gives the number of the first student's individual answers.
    pub fn student_page(&self) -> u32 {
        self.survey(&self.students[..1]);
        let results = self.records.results_of(self.students[..1].to_vec(), Period::default());
        results.expect("results").of(Setting::Individual).total.asked
    }

    fn survey(&self, students: &[Student]) {
        let ids: Vec<_> = students.iter().map(|student| student.id).collect();
        let survey =
            self.records.survey(students[0].class, &ids, Period::default(), Basis::Lessons);
        std::hint::black_box(survey.expect("mastery"));
    }

    /// So many answers down the log.
    pub fn bookmark(&self, depth: u32) -> Bookmark {
        let passed = self.records.log(self.students[0].id, &LogFilter::default(), None, depth);
        Bookmark(passed.expect("a log").last().map(|logged| logged.place))
    }

    /// What scrolling on from there reads. Gives the number of answers.
    pub fn log_page(&self, Bookmark(after): Bookmark) -> usize {
        let page = self.records.log(self.students[0].id, &LogFilter::default(), after, LOG_PAGE);
        page.expect("a log").len()
    }

    pub fn export(&self, export: Export) {
        let (all, one) = (&self.students[..], &self.students[..1]);
        let (layout, students) = match export {
            Export::GradebookCsv => (Layout::Gradebook(Spreadsheet::Csv), all),
            Export::GradebookXlsx => (Layout::Gradebook(Spreadsheet::Xlsx), all),
            Export::StudentLogXlsx => (Layout::Answers(Spreadsheet::Xlsx), one),
            Export::StudentPage => (Layout::Pages(Paper::A4), one),
            Export::AllPages => (Layout::Pages(Paper::A4), all),
            Export::AllLogsCsv => (Layout::Answers(Spreadsheet::Csv), all),
        };
        let report = Report {
            records: &self.records,
            library: &self.library,
            class_name: Demo::CLASS,
            students: students.to_vec(),
            period: Period::default(),
            language: Language::Portuguese,
        };
        report.save(layout, &self.place.path().join("report")).expect("a report");
    }
}
