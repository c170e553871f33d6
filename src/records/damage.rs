//! Finds damage, sets a damaged database aside, and remembers to offer a backup.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::backups::{self, AutomaticBackup, BackupReason, last_good_backup};
use super::store::DATABASE_FILE;
use super::{Pin, Records, RecordsError, Result, database, restore};
use crate::files::{DataFolder, FileProblem, files_in, rename};

/// While this file exists, the teacher has neither restored a backup nor declined to.
const UNSETTLED_FILE: &str = "unsettled";
const SMALLEST_PAGE: u64 = 512;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Damage {
    /// The folder that holds the damaged file.
    pub(crate) set_aside_in: PathBuf,
    pub(crate) last_good: Option<AutomaticBackup>,
}

impl Records {
    /// Like `open`, but a damaged database is moved away, and an empty one takes its place.
    pub(crate) fn open_or_set_aside(folder: &DataFolder) -> Result<Self> {
        match Self::open(folder) {
            Err(RecordsError::Damaged(_)) if folder.require_write().is_ok() => {
                set_aside(folder)?;
                Self::open(folder)
            }
            opened => opened,
        }
    }

    /// Like `open_or_set_aside`, with the slower check that `examine` makes.
    pub(crate) fn open_examined(folder: &DataFolder) -> Result<Self> {
        if let Err(RecordsError::Damaged(_)) = check_fully(folder) {
            set_aside(folder)?;
        }
        Self::open(folder)
    }

    /// Damage that the teacher has yet to answer. This reads backups: ask once, not every frame.
    pub(crate) fn damage(&self) -> Option<Damage> {
        let folder = self.folder.as_ref().filter(|folder| is_unsettled(folder))?;
        Some(Damage { set_aside_in: place(folder), last_good: last_good_backup(folder) })
    }

    /// The teacher goes on without the backup, which is kept in case they think again.
    pub(crate) fn dismiss_damage(&self) -> Result<()> {
        self.require_write()?;
        let Some(folder) = &self.folder else { return Ok(()) };
        if let Some(backup) = last_good_backup(folder) {
            backup.keep_for(folder, BackupReason::BeforeDamage)?;
        }
        settle(folder)
    }
}

/// Everything that is wrong with the records, the PIN and the backups. Changes nothing.
pub(crate) fn examine(folder: &DataFolder) -> Vec<RecordsError> {
    let whole = check_fully(folder);
    let unsettled = is_unsettled(folder).then(|| RecordsError::Damaged(place(folder)));
    let pin = Pin::of(folder).examine().map_err(RecordsError::from);
    let mut problems: Vec<_> = [whole.err(), unsettled, pin.err()].into_iter().flatten().collect();
    match backups::automatic_backups(folder) {
        Ok(backups) => problems
            .extend(backups.iter().filter_map(|one| Records::examine_backup(&one.file).err())),
        Err(problem) => problems.push(problem),
    }
    problems
}

fn check_fully(folder: &DataFolder) -> Result<()> {
    let records = Records::open(folder)?;
    database::check_fully(records.connection()?, &records.file)
}

/// The database is cut short, or is missing or empty though there was one to back up.
pub(super) fn is_lost(folder: &DataFolder) -> bool {
    let is_empty = match fs::metadata(folder.root().join(DATABASE_FILE)) {
        // SQLite would take a single byte for a new database.
        Ok(file) if (1..SMALLEST_PAGE).contains(&file.len()) => return true,
        Ok(file) => file.len() == 0,
        Err(error) => error.kind() == std::io::ErrorKind::NotFound,
    };
    is_empty
        && !is_unsettled(folder)
        && backups::automatic_backups(folder).is_ok_and(|backups| !backups.is_empty())
}

pub(super) fn is_unsettled(folder: &DataFolder) -> bool {
    place(folder).join(UNSETTLED_FILE).exists()
}

pub(super) fn settle(folder: &DataFolder) -> Result<()> {
    let marker = place(folder).join(UNSETTLED_FILE);
    if marker.exists() {
        fs::remove_file(&marker).map_err(|error| FileProblem::io(&marker, &error))?;
    }
    Ok(())
}

pub(super) fn files_set_aside(folder: &DataFolder) -> Result<Vec<PathBuf>> {
    Ok(files_in(&place(folder), "sqlite")?)
}

fn place(folder: &DataFolder) -> PathBuf {
    folder.root().join("damaged")
}

fn set_aside(folder: &DataFolder) -> Result<()> {
    folder.write(&place(folder).join(UNSETTLED_FILE), &[])?;
    restore::call_off(folder);
    let stamp = Timestamp::now().strftime("%Y-%m-%d-%H%M%S%.3f").to_string();
    // The journal first: left behind, it would be played into the new database.
    for name in [format!("{DATABASE_FILE}-journal"), DATABASE_FILE.to_owned()] {
        move_if_filled(&folder.root().join(&name), &place(folder).join(format!("{stamp}-{name}")))?;
    }
    Ok(())
}

fn move_if_filled(from: &Path, to: &Path) -> Result<()> {
    if fs::metadata(from).is_ok_and(|file| file.len() > 0) {
        rename(from, to).map_err(|error| FileProblem::io(from, &error))?;
    }
    Ok(())
}
