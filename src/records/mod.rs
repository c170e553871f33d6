//! Classes, students, answers and saved duels in SQLite. `docs/records.md` is the manual.

mod answer;
mod append;
mod archive;
mod asked;
mod backups;
mod classes;
mod columns;
mod counting;
mod damage;
mod database;
mod demo;
mod documents;
mod duels;
mod erase;
mod error;
mod hardest;
mod history;
mod ids;
mod lines;
mod log;
mod merge;
mod names;
mod packed;
mod pin;
mod portable;
mod results;
mod store;
mod students;
mod tally;
mod written;

pub(crate) use answer::{Answer, Ending, Occasion, Setting, Source, Verdict};
pub(crate) use archive::BACKUP_EXTENSION;
pub(crate) use asked::Asked;
pub(crate) use backups::{AutomaticBackup, last_good_backup};
pub(crate) use classes::{Class, Status};
pub(crate) use damage::{Damage, examine};
pub(crate) use demo::Demo;
pub(crate) use documents::{Document, DocumentKind, Versioned};
pub(crate) use duels::{DuelSave, DuelSummary, Progress};
pub(crate) use erase::NotReached;
pub(crate) use error::{RecordsError, Result};
pub(crate) use hardest::{HardQuestion, WrongAnswer};
pub(crate) use ids::{AnswerId, ChallengeId, ClassId, DocumentId, DuelId, LessonId, StudentId};
pub(crate) use lines::LogLine;
#[cfg(any(test, feature = "probes"))]
pub(crate) use log::LogPlace;
pub(crate) use log::{LogFilter, LoggedAnswer, Period};
#[cfg(test)]
pub(crate) use merge::Merged;
pub(crate) use names::plain_letters;
pub(crate) use pin::{Pin, PinError};
pub(crate) use results::{ClassResults, Results, StudentResults};
pub(crate) use store::Records;
pub(crate) use students::{Student, TimeAllowance, already_among};
pub(crate) use tally::{ENOUGH_ANSWERS, STRONG_FROM, Standing, Tally, WEAK_BELOW};
pub(crate) use written::WrittenQuestion;
