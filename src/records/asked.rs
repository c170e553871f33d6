//! Keeps a question as it was asked: each wording and each picture once.

use rusqlite::{Connection, Row, params};

use super::columns::{Json, content_key, stored_as, unwritable};
use super::store::Statements;
use crate::bank::{Level, Origin, PictureData, Posed};
use crate::school::Asked;

stored_as!(Level, as_str, { Easy => "easy", Medium => "medium", Hard => "hard" });

/// The keys of its rows in `origins` and `wordings`.
pub(super) fn store(db: &Connection, asked: &Asked) -> rusqlite::Result<(i64, i64)> {
    Ok((store_origin(db, &asked.origin)?, store_wording(db, asked)?))
}

fn store_origin(db: &Connection, origin: &Origin) -> rusqlite::Result<i64> {
    let Origin { bank, topic, skill, question, level } = origin;
    let key = origin_key(origin);
    db.run(
        "INSERT OR IGNORE INTO origins (key, bank, topic, skill, question, level)
         VALUES (?, ?, ?, ?, ?, ?)",
        params![key, bank, topic, skill, question, level],
    )?;
    Ok(key)
}

fn store_wording(db: &Connection, asked: &Asked) -> rusqlite::Result<i64> {
    let mut posed = asked.posed.clone();
    let picture = posed.as_mut().and_then(Posed::picture_mut).map(std::mem::take);
    let picture = picture.map(|picture| store_picture(db, &picture)).transpose()?;
    let posed = posed.as_ref().map(serde_json::to_string).transpose().map_err(unwritable)?;
    let key = wording_key(&asked.prompt, &asked.expected, posed.as_deref(), picture);
    db.run(
        "INSERT OR IGNORE INTO wordings (key, prompt, expected, posed, picture)
         VALUES (?, ?, ?, ?, ?)",
        params![key, asked.prompt, asked.expected, posed, picture],
    )?;
    Ok(key)
}

fn store_picture(db: &Connection, PictureData(bytes): &PictureData) -> rusqlite::Result<i64> {
    let key = content_key(&[bytes]);
    db.run("INSERT OR IGNORE INTO pictures (key, content) VALUES (?, ?)", params![key, bytes])?;
    Ok(key)
}

pub(super) fn load(db: &Connection, origin: i64, wording: i64) -> rusqlite::Result<Asked> {
    let sql = "SELECT bank, topic, skill, question, level, prompt, expected, posed, content
               FROM origins, wordings LEFT JOIN pictures ON pictures.key = picture
               WHERE origins.key = ? AND wordings.key = ?";
    db.prepare_cached(sql)?.query_row([origin, wording], |row| {
        // The plain text still serves where the whole question cannot be read.
        let mut posed: Option<Posed> = row.get(7).ok().map(|Json(posed)| posed);
        if let Some(picture) = posed.as_mut().and_then(Posed::picture_mut) {
            *picture = PictureData(row.get(8)?);
        }
        Ok(Asked { origin: read_origin(row)?, prompt: row.get(5)?, expected: row.get(6)?, posed })
    })
}

pub(super) fn origin(db: &Connection, key: i64) -> rusqlite::Result<Origin> {
    let sql = "SELECT bank, topic, skill, question, level FROM origins WHERE key = ?";
    db.prepare_cached(sql)?.query_row([key], read_origin)
}

/// From a row that starts with `bank, topic, skill, question, level`.
pub(super) fn read_origin(row: &Row) -> rusqlite::Result<Origin> {
    Ok(Origin {
        bank: row.get(0)?,
        topic: row.get(1)?,
        skill: row.get(2)?,
        question: row.get(3)?,
        level: row.get(4)?,
    })
}

/// A key is a checksum of its row.
pub(super) fn all_match_their_keys(db: &Connection) -> rusqlite::Result<bool> {
    let sql = "SELECT bank, topic, skill, question, level, key FROM origins";
    let origins: Vec<_> =
        db.all(sql, [], |row| Ok(origin_key(&read_origin(row)?) == row.get::<_, i64>(5)?))?;
    let sql = "SELECT key, prompt, expected, posed, picture FROM wordings";
    let wordings: Vec<_> = db.all(sql, [], |row| {
        let (key, prompt, expected, posed, picture): (i64, String, String, Option<String>, _) =
            row.try_into()?;
        Ok(key == wording_key(&prompt, &expected, posed.as_deref(), picture))
    })?;
    let pictures: Vec<_> = db.all("SELECT key, content FROM pictures", [], |row| {
        Ok(row.get::<_, i64>(0)? == content_key(&[row.get_ref(1)?.as_blob()?]))
    })?;
    Ok([origins, wordings, pictures].iter().flatten().all(|&matches| matches))
}

fn origin_key(Origin { bank, topic, skill, question, level }: &Origin) -> i64 {
    content_key(&[bank, topic, skill, question, &(*level as u8).to_string()])
}

fn wording_key(prompt: &str, expected: &str, posed: Option<&str>, picture: Option<i64>) -> i64 {
    let [prompt, expected, posed] =
        [prompt, expected, posed.unwrap_or_default()].map(str::as_bytes);
    content_key(&[prompt, expected, posed, &picture.unwrap_or_default().to_le_bytes()])
}
