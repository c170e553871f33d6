//! The automatic backups of a data folder, and which of them are kept.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::archive::BACKUP_EXTENSION;
use super::packed::own_files;
use super::pin::PIN_FILE;
use super::{Records, Result, damage};
use crate::files::{DataFolder, FileProblem, files_in, rename};
use crate::locale::{Language, Worded, tr};

/// A backup has such a name until it is whole.
pub(super) const DRAFT_PREFIX: &str = ".draft-";
const TIME_FORMAT: &str = "%Y-%m-%d-%H%M%S";
const KEEP_LATEST: usize = 5;
const KEEP_DAYS: usize = 7;
const KEEP_MONTHS: usize = 6;
/// It also bounds the time that erasing a student takes, which writes each backup anew.
const MOST_BYTES: u64 = 200_000_000;
/// For so long a restore or a merge can be undone, however large the records are.
const UNDO_FOR: SignedDuration = SignedDuration::from_hours(7 * 24);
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
        Ok(rename(&self.file, &kept.file).map_err(|error| FileProblem::io(&self.file, &error))?)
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
            thin_out(folder);
        }
        Ok(())
    }

    /// Gives the backup's file, unless there was nothing to keep.
    pub(super) fn back_up_before(&self, reason: BackupReason) -> Result<Option<PathBuf>> {
        self.back_up_as_of(Timestamp::now(), reason)
    }

    pub(super) fn back_up_as_of(
        &self,
        time: Timestamp,
        reason: BackupReason,
    ) -> Result<Option<PathBuf>> {
        let Some(folder) = &self.folder else { return Ok(None) };
        let written = |(_, path): &(String, PathBuf)| path.parent() != Some(folder.root());
        if self.all_classes()?.is_empty() && !own_files(folder)?.iter().any(written) {
            return Ok(None);
        }
        let last = automatic_backups(folder)?.first().map_or(0, |backup| backup.number);
        let number = last.saturating_add(1);
        let backup = AutomaticBackup::named(&place(folder), number, time, reason);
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

/// A backup that cannot be removed now is met again after the next one.
pub(super) fn thin_out(folder: &DataFolder) {
    remove_drafts(folder);
    let size = |backup: &AutomaticBackup| fs::metadata(&backup.file).map_or(0, |file| file.len());
    for backup in outdated(&automatic_backups(folder).unwrap_or_default(), size) {
        let _ = fs::remove_file(&backup.file);
    }
}

/// Wanted are the latest few for each reason, and the last one of the latest days and months that
/// have any: the holidays cost no backup. Where room is short, each of those series gets its turn.
fn outdated(
    latest_first: &[AutomaticBackup],
    size: impl Fn(&AutomaticBackup) -> u64,
) -> Vec<&AutomaticBackup> {
    let day = |backup: &AutomaticBackup| TimeZone::UTC.to_datetime(backup.taken).date();
    let last_of = |period: fn(Date) -> Date, most| {
        let mut seen = HashSet::new();
        Vec::from_iter(latest_first.iter().filter(|it| seen.insert(period(day(it)))).take(most))
    };
    let (days, months) =
        (last_of(|day| day, KEEP_DAYS), last_of(Date::first_of_month, KEEP_MONTHS));
    let by_reason = BackupReason::ALL.map(|reason| {
        Vec::from_iter(latest_first.iter().filter(|it| it.reason == reason).take(KEEP_LATEST))
    });
    let Some(latest) = latest_first.first() else { return Vec::new() };
    let is_a_way_back = |backup: &&AutomaticBackup| match backup.reason {
        BackupReason::Routine => false,
        BackupReason::BeforeDamage => true,
        _ => latest.taken.duration_since(backup.taken) < UNDO_FOR,
    };
    let ways_back = by_reason.iter().filter_map(|all| all.first().copied()).filter(is_a_way_back);
    let earlier = days.get(1).copied().or(latest_first.get(1));
    let mut kept = HashMap::<_, _>::from_iter(
        ways_back.chain([latest]).chain(earlier).map(|backup| (&backup.file, size(backup))),
    );
    let series = Vec::from_iter([&months, &days].into_iter().chain(&by_reason));
    for turn in 0..KEEP_DAYS {
        for backup in series.iter().filter_map(|series| series.get(turn)) {
            if kept.values().sum::<u64>() + size(backup) <= MOST_BYTES {
                kept.insert(&backup.file, size(backup));
            }
        }
    }
    latest_first.iter().filter(|backup| !kept.contains_key(&backup.file)).collect()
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
    fn rotation_keeps_the_latest_and_one_for_each_recent_day_and_month_as_far_as_they_fit() {
        let end: Timestamp = "2026-12-20T23:00:00Z".parse().unwrap();
        let backup = |age: u32| {
            let taken = end - SignedDuration::from_hours(i64::from(age) * 6);
            let reason = if age == 999 { BackupReason::BeforeMerge } else { BackupReason::Routine };
            AutomaticBackup::named(Path::new("backups"), 2000 - age, taken, reason)
        };
        let all: Vec<_> = (0..1400).map(backup).collect();
        assert_eq!(AutomaticBackup::from_name(all[999].file.clone()).as_ref(), Some(&all[999]));
        let ages_kept = |all: &[AutomaticBackup], megabytes: u64| {
            let outdated = outdated(all, |_| megabytes * 1_000_000);
            let kept = all.iter().filter(|backup| !outdated.contains(backup));
            Vec::from_iter(kept.map(|backup| 2000 - backup.number))
        };
        let wanted = [0, 1, 2, 3, 4, 8, 12, 16, 20, 24, 80, 200, 324, 444, 568, 999];
        assert_eq!(ages_kept(&all, 12), wanted);
        assert_eq!(ages_kept(&all, 40), [0, 1, 4, 80, 999]);
        assert_eq!(ages_kept(&all, 500), [0, 4]);
        assert_eq!(ages_kept(&all[990..], 500), [990, 992, 999]);
    }
}
