//! Replaces a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use super::FileProblem;

/// Windows' errors for access denied, a sharing violation and a lock violation.
const HELD: [i32; 3] = [5, 32, 33];
/// Two and a half seconds in all.
const PAUSES_IN_MILLIS: [u64; 8] = [10, 20, 40, 80, 160, 320, 640, 1280];

/// After a crash or a power cut, the file holds either its old content or the new.
pub(crate) fn write_atomically(path: &Path, content: &[u8]) -> Result<(), FileProblem> {
    stream_atomically(path, |file| file.write_all(content))
}

/// The same for content that is written bit by bit.
pub(crate) fn stream_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), FileProblem> {
    replace(path, write).map_err(|error| FileProblem::io(path, &error))
}

fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Created by hand, because a temporary file would be readable by its owner alone.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    write(&mut draft)?;
    draft.as_file().sync_all()?;
    rename(&draft.into_temp_path(), path)?;
    // Makes the new name durable. Windows, and some USB file systems, cannot sync a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// On Windows a virus scanner holds each new file for a moment, and so it is tried again.
pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let held: &[i32] = if cfg!(windows) { &HELD } else { &[] };
    patiently(held, thread::sleep, || fs::rename(from, to))
}

fn patiently(
    held: &[i32],
    mut pause: impl FnMut(Duration),
    mut attempt: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    for millis in PAUSES_IN_MILLIS {
        match attempt() {
            Err(error) if error.raw_os_error().is_some_and(|code| held.contains(&code)) => {
                pause(Duration::from_millis(millis));
            }
            outcome => return outcome,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_file_that_is_held_is_waited_for_and_not_for_ever() {
        let after = |failures: u32, code: i32| {
            let (mut tries, mut waited) = (0, Duration::ZERO);
            let attempt = || {
                tries += 1;
                if tries > failures { Ok(()) } else { Err(io::Error::from_raw_os_error(code)) }
            };
            let outcome = patiently(&HELD, |pause| waited += pause, attempt);
            (outcome.is_ok(), waited.as_millis())
        };
        assert_eq!(
            [after(0, 32), after(3, 32), after(8, 5)],
            [(true, 0), (true, 70), (true, 2550)]
        );
        assert_eq!([after(9, 32), after(1, 2)], [(false, 2550), (false, 0)]);
    }

    #[test]
    fn a_file_is_replaced_and_no_draft_stays_behind() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("banks/one.ron");
        write_atomically(&path, b"old").unwrap();
        write_atomically(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
    }
}
