//! Asks for the teacher's PIN before a command shows or changes what it guards.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::Path;

use jiff::Timestamp;

use super::{BadInput, Context};
use crate::files::DataFolder;
use crate::locale::{Language, Worded, tr};
use crate::records::{Pin, PinError};

const PIN_VARIABLE: &str = "MATHDUEL_PIN";
/// For a file in another data folder, where the two PINs differ.
const OTHER_PIN_VARIABLE: &str = "MATHDUEL_OTHER_PIN";
const MAX_LINE_BYTES: u64 = 1024;

enum PinNeeded {
    Own,
    /// With its folder.
    Other(String),
}

impl Context {
    /// Passes at once if no PIN is set.
    pub(super) fn require_pin(&self) -> Result<(), BadInput> {
        let mut pin = self.own_pin();
        if pin.is_set() {
            let given = variable(PIN_VARIABLE).or_else(|| ask(tr!(self.language, "pin-prompt")));
            pin.check(&given.ok_or(PinNeeded::Own)?, Timestamp::now())?;
        }
        Ok(())
    }

    /// The PIN of the data folder, and of any other that one of these files lies in.
    pub(super) fn require_pin_with<'a>(
        &self,
        files: impl IntoIterator<Item = &'a Path>,
    ) -> Result<(), BadInput> {
        self.require_pin()?;
        self.require_other_pins(files)
    }

    /// For a command that needs no PIN, unless one of its files lies in a folder that has one.
    pub(super) fn require_pins_over(&self, files: &[&Path]) -> Result<(), BadInput> {
        let own = self.own_pin();
        if files.iter().any(|file| Pin::over(file).is_some() && own.other_over(file).is_none()) {
            self.require_pin()?;
        }
        self.require_other_pins(files.iter().copied())
    }

    fn require_other_pins<'a>(
        &self,
        files: impl IntoIterator<Item = &'a Path>,
    ) -> Result<(), BadInput> {
        let own = self.own_pin();
        let mut pins: Vec<_> = files.into_iter().filter_map(|file| own.other_over(file)).collect();
        pins.dedup_by(|one, other| one.folder() == other.folder());
        for mut pin in pins {
            let folder = pin.folder().display().to_string();
            let given = variable(OTHER_PIN_VARIABLE)
                .or_else(|| variable(PIN_VARIABLE))
                .or_else(|| ask(tr!(self.language, "pin-other-prompt", folder = &folder)));
            match pin.check(&given.ok_or(PinNeeded::Other(folder.clone()))?, Timestamp::now()) {
                Err(PinError::Wrong) => return Err(PinNeeded::Other(folder).into()),
                checked => checked?,
            }
        }
        Ok(())
    }

    fn own_pin(&self) -> Pin {
        Pin::of(&DataFolder::look_into(&self.data_dir))
    }
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok()
}

/// Only a terminal is asked: a script would wait for ever.
fn ask(prompt: String) -> Option<String> {
    let input = Some(io::stdin()).filter(IsTerminal::is_terminal)?;
    let _ = write!(io::stderr(), "{prompt} ");
    let mut line = String::new();
    input.lock().take(MAX_LINE_BYTES).read_line(&mut line).ok()?;
    Some(line).filter(|line| !line.trim().is_empty())
}

impl Worded for PinNeeded {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Own => tr!(language, "pin-needed", variable = PIN_VARIABLE),
            Self::Other(folder) => {
                tr!(language, "pin-other-needed", folder = folder, variable = OTHER_PIN_VARIABLE)
            }
        }
    }
}
