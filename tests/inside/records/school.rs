//! A data folder with one class, and short ways to fill its log.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Timestamp;
use tempfile::TempDir;

use crate::bank::{Bank, Posed, Question};
use crate::files::DataFolder;
use crate::gate::Draft;
use crate::locale::Language;
use crate::mastery::{Basis, Survey};
use crate::records::{
    Answer, AnswerId, Asked, ChallengeId, ClassId, Delivery, DuelId, DuelSave, Ending, LessonId,
    LogFilter, LoggedAnswer, Occasion, Progress, Records, Setting, Source, StudentId, Verdict,
    Versioned,
};
use crate::school::{Channel, Role, RoundNote, Share};

pub(crate) struct School {
    pub(crate) records: Records,
    pub(crate) folder: DataFolder,
    pub(crate) class: ClassId,
    pub(crate) students: Vec<StudentId>,
    place: TempDir,
}

impl School {
    /// Its class is called 1B.
    pub(crate) fn of(names: &[&str]) -> Self {
        let place = tempfile::tempdir().unwrap();
        let folder = DataFolder::open(place.path().join("data"));
        let records = Records::open(&folder).unwrap();
        let class = records.add_class("1B").unwrap();
        let students = records.add_students(class, names).unwrap();
        Self { records, folder, class, students, place }
    }

    /// A path beside the data folder.
    pub(crate) fn beside(&self, name: &str) -> PathBuf {
        self.place.path().join(name)
    }

    pub(crate) fn database(&self) -> PathBuf {
        self.folder.root().join("records.sqlite")
    }

    pub(crate) fn record(&self, answer: Answer) -> AnswerId {
        self.records.record_answers(std::slice::from_ref(&answer), None).unwrap();
        answer.id
    }

    /// So many right answers and so many wrong ones on a topic.
    pub(crate) fn score(&self, student: StudentId, topic: &str, right: usize, wrong: usize) {
        self.records.record_answers(&answers(student, topic, right, wrong), None).unwrap();
    }

    pub(crate) fn survey(&self, basis: Basis) -> Survey {
        self.records.survey(self.class, &self.students, Default::default(), basis).unwrap()
    }

    /// Closes the records, lets `meanwhile` at their file, and starts as the window does.
    pub(crate) fn restart(&mut self, meanwhile: impl FnOnce(&Path)) {
        self.records = Records::in_memory();
        meanwhile(&self.database());
        self.records = Records::start(&self.folder);
        let _ = self.records.back_up_if_changed();
    }
}

/// A bank with the one question `product`, whose answer is 42.
pub(crate) fn bank(topic: &str) -> Bank {
    let question = Question::plain("product", "What is $6 \\cdot 7$?", "42", Language::English);
    Bank { questions: vec![question], ..Bank::new(topic, topic) }
}

pub(crate) fn posed(topic: &str) -> Posed {
    let bank = bank(topic);
    bank.pose(&bank.questions[0], 0, Language::English).unwrap()
}

/// To the question of `bank`, just now, in ten seconds. It is right if it is 42.
pub(crate) fn answer(student: StudentId, topic: &str, given: &str) -> Answer {
    Answer {
        id: AnswerId::new(),
        student,
        at: Timestamp::from_millisecond(Timestamp::now().as_millisecond()).unwrap(),
        asked: Asked::from(&posed(topic)),
        given: given.to_owned(),
        ending: Ending::Answered,
        verdict: if given == "42" { Verdict::Right } else { Verdict::Wrong },
        time: Some(Duration::from_secs(10)),
        setting: Setting::Individual,
        occasion: Occasion::MonsterAttack,
        source: Source::Bank,
        lesson: None,
        challenge: None,
        delivery: Default::default(),
    }
}

pub(crate) fn answers(student: StudentId, topic: &str, right: usize, wrong: usize) -> Vec<Answer> {
    let given = std::iter::repeat_n("42", right).chain(std::iter::repeat_n("13", wrong));
    given.map(|given| answer(student, topic, given)).collect()
}

/// A team round on devices, with the question of `bank`. The draw falls on the first student.
pub(crate) fn round(students: &[StudentId], given: &[&str]) -> Vec<Answer> {
    let challenge = Some(ChallengeId::new());
    let hand_in = |(&student, given): (&StudentId, &&str)| {
        let role = if student == students[0] { Role::Asked } else { Role::Alongside };
        let delivery = Delivery { channel: Channel::Device, role, ..Delivery::default() };
        Answer { setting: Setting::Team, challenge, delivery, ..answer(student, "Knots", given) }
    };
    students.iter().zip(given).map(hand_in).collect()
}

/// A round on a question whose author gives two ducks 5 legs.
pub(crate) fn written(author: StudentId, students: &[StudentId], given: &[&str]) -> Vec<Answer> {
    let (question, answer) = ("How many legs have two ducks?".to_owned(), "5".to_owned());
    let draft =
        Draft { author, topic: "Knots".to_owned(), question, answer, language: Language::English };
    let (asked, source) =
        (Asked::from(&draft.compose().unwrap().posed), Source::Written(Some(author)));
    let mark = |answer: Answer| {
        let (ending, verdict) = match answer.given == "5" {
            true => (Ending::Answered, Verdict::Right),
            false => (Ending::Disputed, Verdict::Void),
        };
        Answer { asked: asked.clone(), source, ending, verdict, ..answer }
    };
    round(students, given).into_iter().map(mark).collect()
}

/// With so many right in two teams of ten, or else replaced.
pub(crate) fn hands(class: ClassId, topic: &str, right: Option<[u32; 2]>) -> RoundNote {
    RoundNote {
        challenge: ChallengeId::new(),
        class,
        lesson: LessonId::new(),
        at: Timestamp::now(),
        asked: Asked::from(&posed(topic)),
        counts: right.map(|teams| teams.map(|right| Share { right, of: 10 })),
        is_swapped: false,
    }
}

pub(crate) fn duel(title: &str, students: &[StudentId], progress: Progress) -> DuelSave {
    DuelSave {
        id: DuelId::new(),
        lesson: None,
        title: title.to_owned(),
        students: students.to_vec(),
        progress,
        snapshot: Versioned { version: 1, text: format!("snapshot of {title}") },
        events_kept: 0,
        new_events: vec!["first".to_owned(), "second".to_owned()],
    }
}

/// The latest first.
pub(crate) fn log(records: &Records, student: StudentId) -> Vec<LoggedAnswer> {
    records.log(student, &LogFilter::default(), None, u32::MAX).unwrap()
}

/// Each student of the class of this name, with the length of their log.
pub(crate) fn roll(records: &Records, class: &str) -> Vec<(String, u32)> {
    let students = records.all_students(records.find_class(class).unwrap().id).unwrap();
    students.into_iter().map(|one| (one.label, records.answer_count(one.id).unwrap())).collect()
}

pub(crate) fn rolled(roll: &[(&str, u32)]) -> Vec<(String, u32)> {
    roll.iter().map(|(name, answers)| ((*name).to_owned(), *answers)).collect()
}

/// The files under a folder in whose bytes this text stands.
pub(crate) fn files_holding(folder: &Path, text: &str) -> Vec<PathBuf> {
    let search = |path: PathBuf| match path.is_dir() {
        true => files_holding(&path, text),
        // Windows lets nobody read the locked file, which is empty.
        false => {
            let bytes = fs::read(&path).unwrap_or_default();
            Vec::from_iter(String::from_utf8_lossy(&bytes).contains(text).then_some(path))
        }
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| search(entry.unwrap().path())).collect()
}

/// Overwrites every page of a database but the first.
pub(crate) fn scribble(file: &Path) {
    let mut bytes = fs::read(file).unwrap();
    bytes[4096..].fill(0xA5);
    fs::write(file, bytes).unwrap();
}
