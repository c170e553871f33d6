//! Reads files as people save them, up to a stated size.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::{FileFault, FileProblem, decode_text};

pub(crate) fn read_bytes(path: &Path, limit_bytes: u64) -> Result<Vec<u8>, FileProblem> {
    let too_large = || FileProblem::new(path, FileFault::TooLarge { limit_bytes });
    let failed = |error| FileProblem::io(path, &error);
    let file = File::open(path).map_err(failed)?;
    if file.metadata().map_err(failed)?.len() > limit_bytes {
        return Err(too_large());
    }
    // A pipe or a device states no length.
    let mut bytes = Vec::new();
    file.take(limit_bytes + 1).read_to_end(&mut bytes).map_err(failed)?;
    if bytes.len() as u64 > limit_bytes {
        return Err(too_large());
    }
    Ok(bytes)
}

pub(crate) fn read_text(path: &Path, limit_bytes: u64) -> Result<String, FileProblem> {
    let text = decode_text(&read_bytes(path, limit_bytes)?).ok();
    text.filter(|text| !text.contains('\0'))
        .ok_or_else(|| FileProblem::new(path, FileFault::NotText))
}

/// The files with this extension in a folder, by name. A missing folder has none.
pub(crate) fn files_in(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, FileProblem> {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        Err(error) => return Err(FileProblem::io(folder, &error)),
    };
    let mut files = Vec::new();
    for entry in entries {
        let entry = entry.map_err(|error| FileProblem::io(folder, &error))?;
        let path = entry.path();
        // Editors and macOS leave hidden companions beside a file.
        let hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        if !hidden && path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)) {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let utf16: Vec<u8> = "João\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let marked = [&[0xFF, 0xFE], &utf16[..]].concat();
        for bytes in ["\u{feff}João\n".as_bytes(), b"Jo\xe3o\r", &utf16, &marked] {
            assert_eq!(decode_text(bytes).as_deref(), Ok("João\n"));
        }
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, b"PK\x03\x04\x14\0\x08\x08abcdef").unwrap();
        assert_eq!(read_text(file.path(), 99).unwrap_err().cause, FileFault::NotText);
    }

    #[test]
    fn a_file_past_its_limit_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "12345").unwrap();
        assert_eq!(read_bytes(file.path(), 5).unwrap(), b"12345");
        let refused = read_bytes(file.path(), 4).unwrap_err();
        assert_eq!(refused.cause, FileFault::TooLarge { limit_bytes: 4 });
    }
}
