//! Asks for the teacher's PIN before a command shows or changes what it guards.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use jiff::Timestamp;

use super::{BadInput, Context};
use crate::files::DataFolder;
use crate::locale::{Language, Worded, tr};
use crate::records::Pin;

const PIN_VARIABLE: &str = "MATHDUEL_PIN";
const MAX_LINE_BYTES: u64 = 1024;

struct PinNeeded;

impl Context {
    /// Passes at once if no PIN is set.
    pub(super) fn require_pin(&self) -> Result<(), BadInput> {
        let mut pin = Pin::of(&DataFolder::look_into(&self.data_dir));
        if pin.is_set() {
            let given = std::env::var(PIN_VARIABLE).ok().or_else(|| ask(self.language));
            pin.check(&given.ok_or(PinNeeded)?, Timestamp::now())?;
        }
        Ok(())
    }
}

/// Only a terminal is asked: a script would wait for ever.
fn ask(language: Language) -> Option<String> {
    let input = Some(io::stdin()).filter(IsTerminal::is_terminal)?;
    let _ = write!(io::stderr(), "{} ", tr!(language, "pin-prompt"));
    let mut line = String::new();
    input.lock().take(MAX_LINE_BYTES).read_line(&mut line).ok()?;
    Some(line).filter(|line| !line.trim().is_empty())
}

impl Worded for PinNeeded {
    fn words(&self, language: Language) -> String {
        tr!(language, "pin-needed", variable = PIN_VARIABLE)
    }
}
