//! Runs the built program as a user would.

mod answer_cards;
mod bank;
mod check;
mod game;
mod grades;
mod host;
mod import;
mod print;
mod records;

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::TempDir;

/// The program, with an empty data folder of its own, speaking English.
struct Program {
    folder: TempDir,
}

/// What one run printed, and its exit status.
struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Program {
    fn new() -> Self {
        Self { folder: TempDir::new().unwrap() }
    }

    /// A path in the folder that the program runs in. Its data folder is `data`.
    fn path(&self, relative: &str) -> PathBuf {
        self.folder.path().join(relative)
    }

    fn write(&self, relative: &str, content: impl AsRef<[u8]>) {
        let path = self.path(relative);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mathduel"));
        command.current_dir(self.folder.path()).args(["--data-dir", "data"]);
        if !arguments.contains(&"--lang") {
            command.args(["--lang", "en"]);
        }
        command.args(arguments);
        command
    }

    fn run(&self, arguments: &[&str]) -> Run {
        let Output { status, stdout, stderr } = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { status: status.code(), out: text(stdout), err: text(stderr) }
    }
}

impl Run {
    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}\n{}", self.out, self.err))
    }
}

/// A file under `tests/`.
fn test_file(relative: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(relative);
    path.to_str().unwrap().to_owned()
}
