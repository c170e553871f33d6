//! Opens the zip file that a workbook or a document is, within a limit of size.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::SheetFault;
use crate::files::decode_text;

const MAX_UNPACKED_BYTES: u64 = 128 << 20;

pub(crate) struct Archive<'a>(pub(super) ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Archive<'a> {
    pub(crate) fn is_one(bytes: &[u8]) -> bool {
        bytes.starts_with(b"PK\x03\x04")
    }

    /// It is measured by unpacking, because the sizes that an archive states may be false.
    pub(crate) fn open(bytes: &'a [u8]) -> Result<Self, SheetFault> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(SheetFault::damaged)?;
        let too_large = SheetFault::Unpacked { limit_bytes: MAX_UNPACKED_BYTES };
        let mut left = MAX_UNPACKED_BYTES;
        for index in 0..archive.len() {
            let file = archive.by_index(index).map_err(SheetFault::damaged)?;
            if file.size() > left {
                return Err(too_large);
            }
            let size =
                io::copy(&mut file.take(left + 1), &mut io::sink()).map_err(SheetFault::damaged)?;
            left = left.checked_sub(size).ok_or_else(|| too_large.clone())?;
        }
        Ok(Self(archive))
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.0.index_for_name(name).is_some()
    }

    /// In any of its folders.
    pub(crate) fn has_file_named(&self, name: &str) -> bool {
        let mut paths = (0..self.0.len()).filter_map(|index| self.0.name_for_index(index)?.ok());
        paths.any(|path| path.rsplit('/').next() == Some(name))
    }

    /// The part that holds the text, if it is a Word document. Word for the web numbers it.
    pub(crate) fn word_document(&self) -> Option<&'static str> {
        ["word/document.xml", "word/document2.xml"].into_iter().find(|name| self.has(name))
    }

    pub(crate) fn text(&mut self, name: &str) -> Result<String, SheetFault> {
        let mut bytes = Vec::new();
        let mut part = self.0.by_name(name).map_err(SheetFault::damaged)?;
        part.read_to_end(&mut bytes).map_err(SheetFault::damaged)?;
        Ok(decode_text(&bytes)?)
    }

    /// Nothing, if it is missing or larger.
    pub(crate) fn bytes(&mut self, name: &str, limit: usize) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        self.0.by_name(name).ok()?.take(limit as u64 + 1).read_to_end(&mut bytes).ok()?;
        Some(bytes).filter(|bytes| bytes.len() <= limit)
    }
}
