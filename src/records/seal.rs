//! The checksum at the end of a backup. SQLite reads no further than its last page.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use flate2::CrcWriter;

/// It is followed by the CRC-32 of all that stands before it.
const MARK: &[u8; 12] = b"MathDuel CRC";
const LENGTH: u64 = 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Seal {
    Whole,
    Broken,
    /// As on a backup of version 1 or 2, and on the database of a data folder.
    Missing,
}

/// The file is on the disk when this returns.
pub(super) fn put_on(path: &Path) -> io::Result<()> {
    let mut file = File::options().read(true).append(true).open(path)?;
    let sum = checksum(&file)?;
    file.write_all(&[MARK, &sum[..]].concat())?;
    file.sync_all()
}

pub(super) fn of(path: &Path) -> io::Result<Seal> {
    let mut file = File::open(path)?;
    let Some(content) = file.metadata()?.len().checked_sub(LENGTH) else {
        return Ok(Seal::Missing);
    };
    let mut end = [0; LENGTH as usize];
    file.seek(SeekFrom::Start(content))?;
    file.read_exact(&mut end)?;
    let Some(sum) = end.strip_prefix(MARK) else { return Ok(Seal::Missing) };
    file.rewind()?;
    Ok(if checksum(file.take(content))? == sum { Seal::Whole } else { Seal::Broken })
}

fn checksum(content: impl Read) -> io::Result<[u8; 4]> {
    let mut sum = CrcWriter::new(io::sink());
    io::copy(&mut BufReader::with_capacity(1 << 18, content), &mut sum)?;
    Ok(sum.crc().sum().to_le_bytes())
}
