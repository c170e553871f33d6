//! The files of a data folder that a backup holds beside the database.

use std::fs;
use std::path::{Path, PathBuf};

use super::{BACKUP_EXTENSION, Result, backups};
use crate::files::{DataFolder, FileProblem};

const MAX_DEPTH: usize = 4;
/// Banks, cards, decks, settings, the next lesson and unsaved work.
const OWN_EXTENSIONS: [&str; 2] = ["ron", "json"];
/// A film among the banks would be copied into every backup.
const MAX_COMPANION_BYTES: u64 = 32 << 20;

pub(super) struct Packed {
    /// From the data folder on, with `/` between the parts.
    pub(super) name: String,
    pub(super) content: Vec<u8>,
}

/// A name that we would pack, and that cannot lead out of the data folder.
pub(super) fn is_own_name(name: &str) -> bool {
    let plain = |part: &str| !part.is_empty() && !part.starts_with('.') && !part.contains('\\');
    let inside =
        Path::new(name).components().all(|part| matches!(part, std::path::Component::Normal(_)));
    inside && name.split('/').all(plain) && (is_written_by_us(name) || is_companion(name))
}

fn is_written_by_us(name: &str) -> bool {
    OWN_EXTENSIONS.iter().any(|extension| has_extension(name, extension))
}

/// What a teacher keeps beside their banks and cards: a picture, or the file that a bank came from.
fn is_companion(name: &str) -> bool {
    let folder = DataFolder::look_into("");
    [folder.banks(), folder.cards()].iter().any(|place| Path::new(name).starts_with(place))
        && !has_extension(name, BACKUP_EXTENSION)
}

fn has_extension(name: &str, extension: &str) -> bool {
    Path::new(name).extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// The files that a backup holds beside the database, with their names in it.
pub(super) fn own_files(folder: &DataFolder) -> Result<Vec<(String, PathBuf)>> {
    let (mut files, mut places) = (Vec::new(), vec![(String::new(), folder.root().to_owned())]);
    while let Some((prefix, place)) = places.pop() {
        let failed = |error| FileProblem::io(&place, &error);
        for entry in fs::read_dir(&place).map_err(failed)? {
            let entry = entry.map_err(failed)?;
            let (part, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
            let name = format!("{prefix}{part}");
            // A link that leads nowhere must not stop every backup.
            let Ok(found) = fs::metadata(&path) else { continue };
            if found.is_file() {
                let fits = is_written_by_us(&name) || found.len() <= MAX_COMPANION_BYTES;
                files.extend((fits && is_own_name(&name)).then_some((name, path)));
            } else if found.is_dir()
                && !part.starts_with('.')
                && name.matches('/').count() < MAX_DEPTH
                && path != backups::place(folder)
            {
                places.push((name + "/", path));
            }
        }
    }
    files.sort();
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::is_own_name;

    #[test]
    fn a_name_in_a_backup_cannot_lead_out_of_the_data_folder() {
        assert!(is_own_name("cards/decks/Mine.RON"));
        for name in ["../a.ron", "/a.ron", "cards/../../a.ron", "..\\a.ron", "records.sqlite"] {
            assert!(!is_own_name(name), "{name}");
        }
    }
}
