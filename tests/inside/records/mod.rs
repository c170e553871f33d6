//! The records, and all that keeps them from being lost.

mod backups;
mod class_season;
mod classes;
mod damage;
mod erasing;
mod fixtures;
mod flipped_bits;
mod full_disk;
mod grades;
mod killing;
mod log;
mod merge_order;
mod merging;
mod pin;
mod register;
mod reports;
mod results;
mod rounds;
mod saved_duels;
pub(super) mod school;
pub(crate) mod two_folders;
mod versions;
