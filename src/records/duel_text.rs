//! Keeps the snapshot and the events of a duel compressed, and its cards and pictures once.

use std::io::{self, Read, Write};
use std::ops::Range;

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use rusqlite::types::FromSqlError;
use rusqlite::{Connection, OptionalExtension, ToSql, params};
use serde::de::IgnoredAny;

use super::columns::content_key;
use super::store::Statements;

/// A field of JSON, and how its value starts, for the cards in play and for a picture.
const PARTS: [(&str, &str); 2] = [(r#""cards":"#, r#"{"cards":["#), (r#""data":"#, r#"""#)];
const SMALLEST_PART: usize = 256;
/// With it, what is left of a snapshot is still JSON.
const GAP: &str = "null";
/// Events differ little from one to the next. The last run is packed anew with each move.
const RUN: usize = 32;
const LEVEL: Compression = Compression::new(4);
const MOST_UNPACKED_BYTES: u64 = 512 << 20;

/// For a duel that has its row.
pub(super) fn save_snapshot(db: &Connection, duel: &dyn ToSql, text: &str) -> rusqlite::Result<()> {
    db.run("DELETE FROM duel_parts WHERE duel = ?", [duel])?;
    let (mut rest, mut done) = (String::new(), 0);
    for Range { start, end } in parts_of(text) {
        rest.push_str(&text[done..start]);
        let part = save_part(db, &text[start..end])?;
        db.run("INSERT INTO duel_parts VALUES (?, ?, ?)", params![duel, rest.len() as i64, part])?;
        rest.push_str(GAP);
        done = end;
    }
    rest.push_str(&text[done..]);
    db.change_one("UPDATE duels SET packed = ? WHERE id = ?", params![pack(rest.as_bytes())?, duel])
}

pub(super) fn snapshot(db: &Connection, duel: &dyn ToSql) -> rusqlite::Result<String> {
    let packed: Vec<u8> =
        db.query_row("SELECT packed FROM duels WHERE id = ?", [duel], |row| row.get(0))?;
    let sql = "SELECT place, packed FROM duel_parts JOIN parts ON key = part
               WHERE duel = ? ORDER BY place DESC";
    let mut text = unpack(&packed)?;
    for (place, part) in db.all::<(u32, Vec<u8>), Vec<_>>(sql, [duel], |row| row.try_into())? {
        let gap = place as usize..place as usize + GAP.len();
        if text.get(gap.clone()) != Some(GAP.as_bytes()) {
            return Err(unreadable(io::ErrorKind::InvalidData.into()));
        }
        text.splice(gap, unpack(&part)?);
    }
    into_text(text)
}

/// The first so many of the saved events stay, and these follow them.
pub(super) fn save_events(
    db: &Connection,
    duel: &dyn ToSql,
    kept: usize,
    new: &[String],
) -> rusqlite::Result<()> {
    let first = (kept / RUN) as i64;
    let sql = "SELECT packed FROM event_runs WHERE duel = ? AND number = ?";
    let packed: Option<Vec<u8>> =
        db.prepare_cached(sql)?.query_row(params![duel, first], |row| row.get(0)).optional()?;
    let mut begun = packed.map_or(Ok(Vec::new()), |packed| unpack_run(&packed))?;
    begun.truncate(kept % RUN);
    db.run("DELETE FROM event_runs WHERE duel = ? AND number >= ?", params![duel, first])?;
    let events: Vec<_> = begun.iter().chain(new).collect();
    for (number, run) in (first..).zip(events.chunks(RUN)) {
        let mut bytes = Vec::new();
        for event in run {
            bytes.extend((event.len() as u32).to_le_bytes());
            bytes.extend_from_slice(event.as_bytes());
        }
        db.run("INSERT INTO event_runs VALUES (?, ?, ?)", params![duel, number, pack(&bytes)?])?;
    }
    Ok(())
}

pub(super) fn events(db: &Connection, duel: &dyn ToSql) -> rusqlite::Result<Vec<String>> {
    let sql = "SELECT packed FROM event_runs WHERE duel = ? ORDER BY number";
    let runs: Vec<_> = db.all(sql, [duel], |row| unpack_run(row.get_ref(0)?.as_blob()?))?;
    Ok(runs.into_iter().flatten().collect())
}

pub(super) fn drop_unused_parts(db: &Connection) -> rusqlite::Result<()> {
    db.run("DELETE FROM parts WHERE key NOT IN (SELECT part FROM duel_parts)", []).map(drop)
}

/// Versions 1 and 2 kept both as plain text.
pub(super) fn pack_older_duels(db: &Connection) -> rusqlite::Result<()> {
    let text =
        |row: &rusqlite::Row| Ok(String::from_utf8_lossy(row.get_ref(0)?.as_bytes()?).into_owned());
    for duel in db.all::<Vec<u8>, Vec<_>>("SELECT id FROM duels", [], |row| row.get(0))? {
        let snapshot = db.query_row("SELECT snapshot FROM duels WHERE id = ?", [&duel], text)?;
        save_snapshot(db, &duel, &snapshot)?;
        let sql = "SELECT event FROM duel_events WHERE duel = ? ORDER BY number";
        save_events(db, &duel, 0, &db.all::<_, Vec<_>>(sql, [&duel], text)?)?;
    }
    db.execute_batch("DROP TABLE duel_events; ALTER TABLE duels DROP COLUMN snapshot")
}

/// In order, and none within another.
fn parts_of(text: &str) -> Vec<Range<usize>> {
    let mut starts = Vec::new();
    for (field, value) in PARTS {
        starts.extend(text.match_indices(&[field, value].concat()).map(|(at, _)| at + field.len()));
    }
    starts.sort_unstable();
    let mut parts: Vec<Range<usize>> = Vec::new();
    for start in starts {
        let mut values = serde_json::Deserializer::from_str(&text[start..]).into_iter();
        if parts.last().is_none_or(|last| last.end <= start)
            && let Some(Ok(IgnoredAny)) = values.next()
            && values.byte_offset() >= SMALLEST_PART
        {
            parts.push(start..start + values.byte_offset());
        }
    }
    parts
}

fn save_part(db: &Connection, text: &str) -> rusqlite::Result<i64> {
    let key = content_key(&[text]);
    if !db.prepare_cached("SELECT 1 FROM parts WHERE key = ?")?.exists([key])? {
        db.run("INSERT INTO parts VALUES (?, ?)", params![key, pack(text.as_bytes())?])?;
    }
    Ok(key)
}

fn pack(bytes: &[u8]) -> rusqlite::Result<Vec<u8>> {
    let mut encoder = ZlibEncoder::new(Vec::new(), LEVEL);
    let packed = encoder.write_all(bytes).and_then(|()| encoder.finish());
    packed.map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
}

fn unpack(packed: &[u8]) -> rusqlite::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    ZlibDecoder::new(packed)
        .take(MOST_UNPACKED_BYTES)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    Ok(bytes)
}

fn unpack_run(packed: &[u8]) -> rusqlite::Result<Vec<String>> {
    let bytes = unpack(packed)?;
    let (mut rest, mut events) = (&bytes[..], Vec::new());
    while let Some((length, after)) = rest.split_first_chunk() {
        let split = after.split_at_checked(u32::from_le_bytes(*length) as usize);
        let (event, after) =
            split.ok_or_else(|| unreadable(io::ErrorKind::UnexpectedEof.into()))?;
        events.push(into_text(event.to_vec())?);
        rest = after;
    }
    Ok(events)
}

fn into_text(bytes: Vec<u8>) -> rusqlite::Result<String> {
    String::from_utf8(bytes).map_err(|error| unreadable(io::Error::other(error)))
}

fn unreadable(error: io::Error) -> rusqlite::Error {
    FromSqlError::Other(Box::new(error)).into()
}
