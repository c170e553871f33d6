//! What every command is given, and how it ends.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use crate::locale::{Language, Worded};

pub(super) struct Context {
    pub(super) data_dir: PathBuf,
    pub(super) language: Language,
    pub(super) json: bool,
}

pub(super) enum Status {
    Success,
    /// A wrong answer or a failed check.
    Failed,
    /// The command has already said what is wrong with its input.
    BadInput,
}

/// Ends a command with a message and status 2. Anything `Worded` becomes one through `?`.
pub(super) struct BadInput(pub(super) Box<dyn Worded>);

pub(super) type Outcome = Result<Status, BadInput>;

impl<Problem: Worded + 'static> From<Problem> for BadInput {
    fn from(problem: Problem) -> Self {
        Self(Box::new(problem))
    }
}

impl Context {
    /// Prints a result: as JSON if that was asked for, or else as the text that `plain` makes.
    pub(super) fn report<T: Serialize>(&self, result: &T, plain: impl FnOnce(&T) -> String) {
        if self.json {
            print_json(result);
        } else {
            print_line(plain(result));
        }
    }

    pub(super) fn warn(&self, problem: &dyn Worded) {
        let _ = writeln!(io::stderr(), "{}", problem.words(self.language));
    }
}

pub(super) fn print_json(result: &impl Serialize) {
    if let Ok(line) = serde_json::to_string(result) {
        print_line(line);
    }
}

/// Unlike `println!`, this does not panic when the reader has gone, as `head` does.
pub(super) fn print_line(line: impl Display) {
    let _ = writeln!(io::stdout(), "{line}");
}
