//! How our types are kept in SQLite's columns.

use std::time::Duration;

use jiff::Timestamp;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

/// Keeps an enum as the given numbers or words, which must never change.
macro_rules! stored_as {
    ($type:ty, $read:ident, { $($variant:ident => $value:literal),* $(,)? }) => {
        impl rusqlite::types::ToSql for $type {
            fn to_sql(&self) -> rusqlite::Result<rusqlite::types::ToSqlOutput<'_>> {
                Ok(match self { $(Self::$variant => $value.into()),* })
            }
        }

        impl rusqlite::types::FromSql for $type {
            fn column_result(
                value: rusqlite::types::ValueRef<'_>,
            ) -> rusqlite::types::FromSqlResult<Self> {
                let stored = value.$read()?;
                $(if stored == $value { return Ok(Self::$variant); })*
                Err(rusqlite::types::FromSqlError::InvalidType)
            }
        }
    };
}
pub(super) use stored_as;

/// A time or a duration, kept as whole milliseconds.
pub(super) struct Millis<T>(pub(super) T);

pub(super) fn now() -> Millis<Timestamp> {
    Millis(Timestamp::now())
}

impl ToSql for Millis<Timestamp> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.0.as_millisecond().into())
    }
}

impl FromSql for Millis<Timestamp> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let millis = value.as_i64()?;
        Timestamp::from_millisecond(millis).map(Self).map_err(|_| FromSqlError::OutOfRange(millis))
    }
}

impl ToSql for Millis<Duration> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(u32::try_from(self.0.as_millis()).unwrap_or(u32::MAX).into())
    }
}

impl FromSql for Millis<Duration> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        u32::column_result(value).map(|millis| Self(Duration::from_millis(millis.into())))
    }
}

pub(super) struct Json<T>(pub(super) T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        serde_json::to_string(&self.0).map(Into::into).map_err(unwritable)
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let parsed = serde_json::from_str(value.as_str()?);
        parsed.map(Self).map_err(|error| FromSqlError::Other(error.into()))
    }
}

pub(super) fn unwritable(error: serde_json::Error) -> rusqlite::Error {
    rusqlite::Error::ToSqlConversionFailure(error.into())
}

/// The key of a row that is known by its content: 64 bits of its SHA-256.
pub(super) fn content_key<Part: AsRef<[u8]>>(parts: &[Part]) -> i64 {
    let mut hash = Sha256::new();
    for part in parts.iter().map(AsRef::as_ref) {
        hash.update((part.len() as u64).to_le_bytes());
        hash.update(part);
    }
    hash.finalize().iter().take(8).fold(0, |key, &byte| (key << 8) | i64::from(byte))
}
