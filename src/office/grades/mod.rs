//! Grades and attendance for a grading period. `docs/grades.md` is the manual.

mod book;
mod scale;
mod tables;
mod term;
mod working;

pub(crate) use book::{GradeBook, Line};
pub(crate) use scale::{Grade, Rules, Scale};
pub(crate) use tables::Content;
pub(crate) use term::Term;
pub(crate) use working::{Reckoning, Working};
