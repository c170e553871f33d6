//! Classes, students, answers and saved duels in SQLite. `docs/records.md` is the manual.

mod append;
mod archive;
mod asked;
mod attendance;
mod backups;
mod card_numbers;
mod class_season;
mod classes;
mod columns;
mod commit;
mod counting;
mod damage;
mod database;
mod date_doubt;
mod demo;
mod devices;
mod documents;
mod duel_text;
mod duels;
mod entries;
mod erase;
mod error;
mod grading;
mod hardest;
mod heirs;
mod history;
mod kept;
mod keys;
mod known_as;
mod lines;
mod log;
mod mastery;
mod merge;
mod names;
mod opened;
mod packed;
mod pin;
mod portable;
mod restore;
mod results;
mod roll_numbers;
mod rounds;
mod seal;
mod soundness;
mod store;
mod stored;
mod students;
mod unreadable;
mod upsert;
mod written;

pub(crate) use archive::BACKUP_EXTENSION;
pub(crate) use attendance::{Attended, Calling};
pub(crate) use backups::{AutomaticBackup, last_good_backup};
pub(crate) use classes::{Class, Status};
pub(crate) use commit::Write;
pub(crate) use damage::{Damage, examine};
pub(crate) use date_doubt::DateDoubt;
pub(crate) use demo::Demo;
pub(crate) use devices::{Code, Pass, TokenHash};
pub(crate) use documents::{Document, DocumentKind, Versioned};
pub(crate) use duels::{DuelSave, DuelSummary, Progress};
pub(crate) use erase::NotReached;
pub(crate) use error::{RecordsError, Result};
pub(crate) use grading::{GradeChange, GradedAnswer};
pub(crate) use hardest::{HardQuestion, WrongAnswer};
pub(crate) use kept::Kept;
pub(crate) use lines::{Circumstances, LogLines, LoggedQuestion};
#[cfg(any(test, feature = "probes"))]
pub(crate) use log::LogPlace;
pub(crate) use log::{LogFilter, LoggedAnswer, Period};
pub(crate) use merge::Merged;
pub(crate) use pin::{Pin, PinError};
pub(crate) use results::{ClassResults, Results, StudentResults};
pub(crate) use roll_numbers::Listed;
pub(crate) use rounds::{ClassRound, ClassRounds};
pub(crate) use store::Records;
pub(crate) use students::{Student, who_among};
pub(crate) use written::WrittenQuestion;

pub(crate) use crate::school::{
    Answer, AnswerId, Asked, ChallengeId, ClassId, Delivery, DocumentId, DuelId, ENOUGH_ANSWERS,
    Ending, LessonId, Occasion, STRONG_FROM, Setting, Source, Standing, StudentId, Tally,
    TimeAllowance, Verdict, WEAK_BELOW, plain_letters,
};
