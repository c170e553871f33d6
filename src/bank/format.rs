//! A bank, as its RON file holds it. `docs/questions.md` is the reference.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Country, Exam, Origin, Question, SchoolYear, Skill, SkillId, Wording};
use crate::files::{FileProblem, read_text, ron_file};

/// Each version only adds to the one before, so an older file is read as it stands.
pub(crate) const BANK_VERSION: u32 = 2;
/// Room for hundreds of pictures.
const MAX_FILE_BYTES: u64 = 128 << 20;
/// Bank, list of questions, question: each field of a question gets one line.
const LINE_DEPTH: usize = 3;
const MAX_ID_LENGTH: usize = 48;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bank {
    pub(crate) version: u32,
    pub(crate) id: String,
    pub(crate) title: Wording,
    /// The id of a built-in topic, or the teacher's own word. If empty, the bank is its own topic.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) topic: String,
    /// Built-in banks are listed by this number.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(crate) position: u32,
    /// Curriculum codes, such as `EM13MAT302`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) codes: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) exams: Vec<Exam>,
    /// When it is usually taught, in each country that teaches it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) years: BTreeMap<Country, Vec<SchoolYear>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) skills: Vec<Skill>,
    /// The teacher has opened it to practice, which shows its keys to students.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) practice: bool,
    pub(crate) questions: Vec<Question>,
}

impl Bank {
    pub(crate) fn new(id: impl Into<String>, title: impl Into<Wording>) -> Self {
        Self {
            version: BANK_VERSION,
            id: id.into(),
            title: title.into(),
            topic: String::new(),
            position: 0,
            codes: Vec::new(),
            exams: Vec::new(),
            years: BTreeMap::new(),
            skills: Vec::new(),
            practice: false,
            questions: Vec::new(),
        }
    }

    pub(crate) fn read(file: &Path) -> Result<Self, FileProblem> {
        Self::parse(file, &Self::read_source(file)?)
    }

    pub(crate) fn read_source(file: &Path) -> Result<String, FileProblem> {
        read_text(file, MAX_FILE_BYTES)
    }

    /// `file` only names the place of a problem.
    pub(crate) fn parse(file: &Path, source: &str) -> Result<Self, FileProblem> {
        let bank = ron_file::parse_versioned(file, source, BANK_VERSION)?;
        Ok(Self { version: BANK_VERSION, ..bank })
    }

    pub(crate) fn to_ron(&self, file: &Path) -> Result<String, FileProblem> {
        ron_file::to_text(file, self, LINE_DEPTH)
    }

    pub(crate) fn topic(&self) -> &str {
        if self.topic.is_empty() { &self.id } else { &self.topic }
    }

    pub(crate) fn question(&self, id: &str) -> Option<&Question> {
        self.questions.iter().find(|question| question.id == id)
    }

    pub(crate) fn fresh_question_id(&self, name: &str) -> String {
        let taken: HashSet<_> = self.questions.iter().map(|it| it.id.as_str()).collect();
        fresh_id(name, |id| taken.contains(id))
    }

    pub(crate) fn origin(&self, question: &Question) -> Origin {
        let SkillId { topic, skill } = self.skill_of(question);
        Origin {
            bank: self.id.clone(),
            topic,
            skill,
            question: question.id.clone(),
            level: question.level,
        }
    }

    /// The line of each question's id in the text that the bank was read from.
    pub(super) fn lines_in(&self, source: &str) -> Vec<Option<usize>> {
        let start = source.find("questions:").unwrap_or(0);
        let (mut rest, mut line) = (&source[start..], 1 + source[..start].matches('\n').count());
        let line_of = |question: &Question| {
            let quoted = format!("{:?}", question.id);
            let is_id = |at: &usize| rest[..*at].trim_end().ends_with("id:");
            let at = rest.match_indices(&quoted).map(|(at, _)| at).find(is_id)?;
            line += rest[..at].matches('\n').count();
            rest = &rest[at + 1..];
            Some(line)
        };
        self.questions.iter().map(line_of).collect()
    }
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

/// An id made from a name, which is also safe as a file name, and not yet `taken`.
pub(crate) fn fresh_id(name: &str, taken: impl Fn(&str) -> bool) -> String {
    use unicode_normalization::UnicodeNormalization;
    use unicode_normalization::char::is_combining_mark;

    let plain: String = name.nfkd().filter(|&letter| !is_combining_mark(letter)).collect();
    let words = plain.split(|letter: char| !letter.is_ascii_alphanumeric());
    let mut stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    stem.truncate(MAX_ID_LENGTH);
    let stem = match stem.trim_end_matches('-') {
        "" => "item".to_owned(),
        stem => stem.to_ascii_lowercase(),
    };
    let numbered = (2_u64..).map(|number| format!("{stem}-{number}"));
    std::iter::once(stem.clone()).chain(numbered).find(|id| !taken(id)).unwrap_or(stem)
}
