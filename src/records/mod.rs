//! Classes, students, answers and saved duels in SQLite. `docs/records.md` is the manual.

mod answer;
mod append;
mod asked;
mod classes;
mod columns;
mod database;
mod documents;
mod duels;
mod error;
mod history;
mod ids;
mod log;
mod names;
mod pin;
mod store;
mod students;
mod tally;

pub(crate) use answer::{Answer, Ending, Occasion, Setting, Source, Verdict};
pub(crate) use asked::Asked;
pub(crate) use classes::{Class, Status};
pub(crate) use documents::{Document, DocumentKind, Versioned};
pub(crate) use duels::{DuelSave, DuelSummary, Progress, SavedDuel};
pub(crate) use error::{RecordsError, Result};
pub(crate) use ids::{AnswerId, ChallengeId, ClassId, DocumentId, DuelId, LessonId, StudentId};
pub(crate) use log::{LogFilter, LogPlace, LoggedAnswer, Period};
pub(crate) use names::plain_letters;
pub(crate) use pin::{Pin, PinError};
pub(crate) use store::Records;
pub(crate) use students::{Student, TimeAllowance};
pub(crate) use tally::{ENOUGH_ANSWERS, Standing, Tally};
