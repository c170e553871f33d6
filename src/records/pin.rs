//! The teacher's PIN. `docs/records.md` says what it cannot guard.

use std::path::{Path, PathBuf};

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use jiff::Timestamp;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::files::{DataFolder, FileFault, FileProblem, read_text, ron_file, write_atomically};
use crate::locale::{Language, Worded, tr};

pub(super) const PIN_FILE: &str = "pin.ron";
const VERSION: u32 = 1;
const MAX_FILE_BYTES: u64 = 1 << 20;
const MIN_PIN_CHARS: usize = 4;
const MAX_PIN_CHARS: usize = 64;
/// Slips that cost no waiting.
const FREE_TRIES: u32 = 2;
const FIRST_WAIT_SECONDS: i64 = 5;
/// Short enough that a prank does not cost the teacher a lesson.
const LONGEST_WAIT_SECONDS: i64 = 300;
/// Without the signs that look alike.
const CODE_SIGNS: &[u8] = b"ABCDEFGHJKMNPQRSTWXYZ23456789";

/// The PIN of a data folder. It is read anew each time, so that all windows and commands agree.
#[derive(Debug, Clone)]
pub(crate) struct Pin {
    folder: DataFolder,
    file: PathBuf,
    /// Stands in for the file's count on a disk that cannot be written.
    unsaved: Option<Tries>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: u32,
    pin: String,
    recovery: String,
    tries: Tries,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Tries {
    wrong: u32,
    last: Timestamp,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum PinError {
    Wrong,
    WrongCode,
    Wait { seconds: i64 },
    BadLength,
    File(FileProblem),
}

impl Pin {
    pub(crate) fn of(folder: &DataFolder) -> Self {
        Self { folder: folder.clone(), file: folder.root().join(PIN_FILE), unsaved: None }
    }

    pub(crate) fn is_set(&self) -> bool {
        self.file.exists()
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.root()
    }

    /// The PIN of the data folder that this file or folder lies in, if that has one.
    pub(crate) fn over(path: &Path) -> Option<Self> {
        // A file that is yet to be written has no real path, but a folder above it has.
        let whole = std::path::absolute(path).ok()?;
        let real = whole.ancestors().find_map(|place| place.canonicalize().ok())?;
        real.ancestors().map(|place| Self::of(&DataFolder::look_into(place))).find(Self::is_set)
    }

    /// The same, unless it is this one.
    pub(crate) fn other_over(&self, path: &Path) -> Option<Self> {
        Self::over(path)
            .filter(|it| self.folder().canonicalize().ok().as_deref() != Some(it.folder()))
    }

    /// Sets or replaces the PIN, and gives the new recovery code, which is not kept.
    pub(crate) fn set(&mut self, pin: &str) -> Result<String, PinError> {
        let pin = pin.trim();
        if !(MIN_PIN_CHARS..=MAX_PIN_CHARS).contains(&pin.chars().count()) {
            return Err(PinError::BadLength);
        }
        self.folder.require_write()?;
        let code = recovery_code();
        let (pin, recovery) = (hash(pin, &self.file)?, hash(&bare_code(&code), &self.file)?);
        self.store(&Stored { version: VERSION, pin, recovery, tries: Tries::default() })?;
        self.unsaved = None;
        Ok(code)
    }

    pub(crate) fn remove(&self) -> Result<(), PinError> {
        self.folder.require_write()?;
        Ok(std::fs::remove_file(&self.file).map_err(|error| FileProblem::io(&self.file, &error))?)
    }

    /// Anything passes while no PIN is set.
    pub(crate) fn check(&mut self, pin: &str, now: Timestamp) -> Result<(), PinError> {
        self.attempt(now, PinError::Wrong, |stored| matches(pin.trim(), &stored.pin))
    }

    pub(crate) fn check_recovery(&mut self, code: &str, now: Timestamp) -> Result<(), PinError> {
        self.attempt(now, PinError::WrongCode, |stored| matches(&bare_code(code), &stored.recovery))
    }

    fn attempt(
        &mut self,
        now: Timestamp,
        refusal: PinError,
        passes: impl FnOnce(&Stored) -> bool,
    ) -> Result<(), PinError> {
        if !self.is_set() {
            return Ok(());
        }
        let mut stored = self.load()?;
        let before = self.unsaved.unwrap_or(stored.tries);
        if let seconds @ 1.. = before.wait(now) {
            return Err(PinError::Wait { seconds });
        }
        // Counted first, so that closing the program in time wins no free try.
        self.count(&mut stored, Tries { wrong: before.wrong.saturating_add(1), last: now });
        if !passes(&stored) {
            return Err(refusal);
        }
        self.count(&mut stored, Tries::default());
        Ok(())
    }

    /// Written even without the folder's lock: a second window must not give unlimited tries.
    fn count(&mut self, stored: &mut Stored, tries: Tries) {
        stored.tries = tries;
        self.unsaved = self.store(stored).is_err().then_some(tries);
    }

    /// Fails if the file is set but cannot be read.
    pub(super) fn examine(&self) -> Result<(), FileProblem> {
        if self.is_set() { self.load().map(drop) } else { Ok(()) }
    }

    fn load(&self) -> Result<Stored, FileProblem> {
        ron_file::parse_versioned(&self.file, &read_text(&self.file, MAX_FILE_BYTES)?, VERSION)
    }

    fn store(&self, stored: &Stored) -> Result<(), FileProblem> {
        write_atomically(&self.file, ron_file::to_text(&self.file, stored, 1)?.as_bytes())
    }
}

impl Tries {
    /// Seconds until the next try. The wait doubles with each wrong one.
    fn wait(self, now: Timestamp) -> i64 {
        let Some(doublings) = self.wrong.checked_sub(FREE_TRIES + 1) else { return 0 };
        let wait = (FIRST_WAIT_SECONDS << doublings.min(16)).min(LONGEST_WAIT_SECONDS);
        // A clock that was set back must not lock the teacher out until it has caught up.
        wait - (now.as_second() - self.last.as_second()).abs()
    }
}

fn hash(secret: &str, file: &Path) -> Result<String, FileProblem> {
    let hashed = Argon2::default().hash_password(secret.as_bytes());
    let failed = |error| FileProblem::new(file, FileFault::System(format!("{error}")));
    hashed.map(|hash| hash.to_string()).map_err(failed)
}

fn matches(secret: &str, hash: &str) -> bool {
    PasswordHash::new(hash)
        .is_ok_and(|hash| Argon2::default().verify_password(secret.as_bytes(), &hash).is_ok())
}

fn recovery_code() -> String {
    let sign = |_| CODE_SIGNS.choose(&mut rand::rng()).copied().map(char::from);
    [(); 4].map(|()| (0..4).filter_map(sign).collect::<String>()).join("-")
}

fn bare_code(code: &str) -> String {
    code.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_uppercase()).collect()
}

impl From<FileProblem> for PinError {
    fn from(problem: FileProblem) -> Self {
        Self::File(problem)
    }
}

impl Worded for PinError {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Wrong => tr!(language, "pin-wrong"),
            Self::WrongCode => tr!(language, "pin-wrong-code"),
            Self::Wait { seconds } => tr!(language, "pin-wait", seconds = *seconds),
            Self::BadLength => {
                tr!(language, "pin-bad-length", least = MIN_PIN_CHARS, most = MAX_PIN_CHARS)
            }
            Self::File(problem) => problem.words(language),
        }
    }
}
