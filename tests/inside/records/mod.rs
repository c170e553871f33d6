//! The records, and all that keeps them from being lost.

mod backups;
mod classes;
mod damage;
mod erasing;
mod killing;
mod log;
mod merging;
mod pin;
mod reports;
mod results;
mod rounds;
pub(super) mod school;
mod versions;
