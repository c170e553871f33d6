//! The automatic backups of a data folder, and which of them are kept.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::archive::BACKUP_EXTENSION;
use super::packed::own_files;
use super::pin::PIN_FILE;
use super::{Records, Result, damage};
use crate::files::{DataFolder, FileProblem, files_in};
use crate::locale::{Language, Worded, tr};

/// A backup has such a name until it is whole.
pub(super) const DRAFT_PREFIX: &str = ".draft-";
const TIME_FORMAT: &str = "%Y-%m-%d-%H%M%S";
const KEEP_LATEST: usize = 5;
const KEEP_DAYS: usize = 7;
const KEEP_MONTHS: usize = 6;
/// The file system of a USB stick knows the time of a change only to two seconds.
const CLOCK_GRAIN: SignedDuration = SignedDuration::from_secs(2);

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct AutomaticBackup {
    pub(crate) file: PathBuf,
    pub(crate) taken: Timestamp,
    pub(crate) reason: BackupReason,
    /// Orders the backups, since an old computer's clock cannot be trusted.
    number: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum BackupReason {
    Routine,
    BeforeRestore,
    BeforeMerge,
    /// The last good one when damage was found.
    BeforeDamage,
}

impl BackupReason {
    const ALL: [Self; 4] =
        [Self::Routine, Self::BeforeRestore, Self::BeforeMerge, Self::BeforeDamage];

    fn in_file_name(self) -> &'static str {
        match self {
            Self::Routine => "routine",
            Self::BeforeRestore => "before-restore",
            Self::BeforeMerge => "before-merge",
            Self::BeforeDamage => "before-damage",
        }
    }
}

impl AutomaticBackup {
    /// As in `0012_2026-03-09-140533_routine.mathduel`, with the time in UTC.
    fn named(place: &Path, number: u32, taken: Timestamp, reason: BackupReason) -> Self {
        let (time, why) = (taken.strftime(TIME_FORMAT), reason.in_file_name());
        let file = place.join(format!("{number:04}_{time}_{why}.{BACKUP_EXTENSION}"));
        Self { file, taken, reason, number }
    }

    fn from_name(file: PathBuf) -> Option<Self> {
        let mut parts = file.file_stem()?.to_str()?.split('_');
        let (number, time, why) = (parts.next()?.parse().ok()?, parts.next()?, parts.next()?);
        let taken = TimeZone::UTC.to_timestamp(DateTime::strptime(TIME_FORMAT, time).ok()?).ok()?;
        let reason = BackupReason::ALL.into_iter().find(|reason| reason.in_file_name() == why)?;
        Some(Self { file, taken, reason, number })
    }

    /// Takes it out of the routine rotation.
    pub(super) fn keep_for(&self, folder: &DataFolder, reason: BackupReason) -> Result<()> {
        let kept = Self::named(&place(folder), self.number, self.taken, reason);
        Ok(fs::rename(&self.file, kept.file)
            .map_err(|error| FileProblem::io(&self.file, &error))?)
    }
}

impl Records {
    /// The latest first.
    pub(crate) fn automatic_backups(&self) -> Result<Vec<AutomaticBackup>> {
        self.folder.as_ref().map_or(Ok(Vec::new()), automatic_backups)
    }

    /// Makes a routine backup, unless the last one is up to date or this process only reads.
    pub(crate) fn back_up_if_changed(&self) -> Result<()> {
        let Some(folder) = self.folder.as_ref().filter(|_| self.refusal().is_none()) else {
            return Ok(());
        };
        if !damage::is_unsettled(folder) && self.changed_since_backup(folder)? {
            self.back_up_before(BackupReason::Routine)?;
            rotate(folder)?;
        }
        Ok(())
    }

    /// Gives the backup's file, unless there was nothing to keep.
    pub(super) fn back_up_before(&self, reason: BackupReason) -> Result<Option<PathBuf>> {
        let Some(folder) = &self.folder else { return Ok(None) };
        let written = |(_, path): &(String, PathBuf)| path.parent() != Some(folder.root());
        if self.all_classes()?.is_empty() && !own_files(folder)?.iter().any(written) {
            return Ok(None);
        }
        let last = automatic_backups(folder)?.first().map_or(0, |backup| backup.number);
        let number = last.saturating_add(1);
        let backup = AutomaticBackup::named(&place(folder), number, Timestamp::now(), reason);
        self.back_up_to(&backup.file)?;
        Ok(Some(backup.file))
    }

    fn changed_since_backup(&self, folder: &DataFolder) -> Result<bool> {
        let Some(last) = automatic_backups(folder)?.into_iter().next() else { return Ok(true) };
        let is_newer = |path: &Path| {
            let changed = fs::metadata(path).and_then(|file| file.modified()).ok();
            let changed = changed.and_then(|time| Timestamp::try_from(time).ok());
            changed.is_none_or(|changed| last.taken.duration_since(changed) < CLOCK_GRAIN)
        };
        let files = own_files(folder)?;
        Ok(last.taken > Timestamp::now()
            || is_newer(&self.file)
            || files.iter().any(|(name, path)| name != PIN_FILE && is_newer(path)))
    }
}

pub(super) fn place(folder: &DataFolder) -> PathBuf {
    folder.root().join("backups")
}

/// The latest first.
pub(super) fn automatic_backups(folder: &DataFolder) -> Result<Vec<AutomaticBackup>> {
    let files = files_in(&place(folder), BACKUP_EXTENSION)?;
    let mut backups: Vec<_> = files.into_iter().filter_map(AutomaticBackup::from_name).collect();
    backups.sort_by_key(|backup| std::cmp::Reverse(backup.number));
    Ok(backups)
}

/// The latest automatic backup that is whole and holds records.
pub(crate) fn last_good_backup(folder: &DataFolder) -> Option<AutomaticBackup> {
    let backups = automatic_backups(folder).ok()?;
    backups.into_iter().find(|backup| {
        // One that was made of the empty stand-in for damaged records would bring nothing back.
        let classes = Records::examine_backup(&backup.file).and_then(|copy| copy.all_classes());
        classes.is_ok_and(|classes| !classes.is_empty())
    })
}

/// What a crash left of a backup in the making.
pub(super) fn remove_drafts(folder: &DataFolder) {
    for entry in fs::read_dir(place(folder)).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX) {
            // One that stays is met again at the next rotation.
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn rotate(folder: &DataFolder) -> Result<()> {
    remove_drafts(folder);
    for AutomaticBackup { file, .. } in outdated(&automatic_backups(folder)?) {
        fs::remove_file(file).map_err(|error| FileProblem::io(file, &error))?;
    }
    Ok(())
}

/// Kept are the latest few for each reason, and the last one of the latest days and months that
/// have any: the holidays cost no backup.
fn outdated(latest_first: &[AutomaticBackup]) -> Vec<&AutomaticBackup> {
    let (mut days, mut months) = (HashSet::new(), HashSet::new());
    let mut counts = [0; BackupReason::ALL.len()];
    let mut is_kept = |backup: &AutomaticBackup| {
        let day = TimeZone::UTC.to_datetime(backup.taken).date();
        let for_day = days.len() < KEEP_DAYS && days.insert(day);
        let for_month = months.len() < KEEP_MONTHS && months.insert(day.first_of_month());
        let count = &mut counts[backup.reason as usize];
        *count += 1;
        *count <= KEEP_LATEST || for_day || for_month
    };
    latest_first.iter().filter(|backup| !is_kept(backup)).collect()
}

impl Worded for BackupReason {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Routine => tr!(language, "records-backup-routine"),
            Self::BeforeRestore => tr!(language, "records-backup-before-restore"),
            Self::BeforeMerge => tr!(language, "records-backup-before-merge"),
            Self::BeforeDamage => tr!(language, "records-backup-before-damage"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rotation_keeps_the_latest_and_one_for_each_recent_day_and_month() {
        let end: Timestamp = "2026-12-20T23:00:00Z".parse().unwrap();
        let backup = |age: u32| {
            let taken = end - SignedDuration::from_hours(i64::from(age) * 6);
            let reason = if age == 999 { BackupReason::BeforeMerge } else { BackupReason::Routine };
            AutomaticBackup::named(Path::new("backups"), 2000 - age, taken, reason)
        };
        let all: Vec<_> = (0..1400).map(backup).collect();
        assert_eq!(AutomaticBackup::from_name(all[999].file.clone()).as_ref(), Some(&all[999]));
        let outdated = outdated(&all);
        let kept = all.iter().filter(|backup| !outdated.contains(backup));
        let ages: Vec<_> = kept.map(|backup| 2000 - backup.number).collect();
        assert_eq!(ages, [0, 1, 2, 3, 4, 8, 12, 16, 20, 24, 80, 200, 324, 444, 568, 999]);
    }
}
