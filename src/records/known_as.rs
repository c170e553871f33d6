//! Notes each name that a class or a student takes, by which a merge recognises them.

use std::collections::HashMap;

use rusqlite::{Connection, params};

use super::entries::{Id, Kind};
use super::names;
use super::store::Statements;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Naming {
    Typed,
    /// Renamed, or moved to another class.
    Changed,
}

/// A name in lower case, after its class. A class itself is in none.
pub(super) type Name = (Option<Id>, String);

pub(super) struct Bearer {
    pub(super) name: Name,
    pub(super) is_active: bool,
}

/// One that has had a name.
pub(super) struct Noted {
    /// Under which it took the name.
    pub(super) id: Id,
    /// That stands for it now.
    pub(super) entry: Id,
    pub(super) name: Name,
    pub(super) typed_on: Option<Id>,
}

/// A name that is shared when it is taken tells nobody apart, and is not noted.
pub(super) fn note(
    db: &Connection,
    kind: Kind,
    ids: &[Id],
    naming: Naming,
) -> rusqlite::Result<()> {
    let (bearers, earlier) = (bearers(db, kind)?, noted(db, kind)?);
    let mut counts = HashMap::<_, u32>::new();
    bearers.values().for_each(|bearer| *counts.entry(&bearer.name).or_default() += 1);
    for (id, Bearer { name, .. }) in ids.iter().filter_map(|id| bearers.get_key_value(id)) {
        if counts[name] > 1 {
            continue;
        }
        db.run(
            "INSERT OR IGNORE INTO known_as
             SELECT ?, coalesce(?, x''), ?, iif(?, id, NULL) FROM this_computer",
            params![id, name.0, name.1, naming == Naming::Typed],
        )?;
        for other in earlier.iter().filter(|other| other.name == *name && other.entry != *id) {
            db.run("INSERT OR IGNORE INTO told_apart VALUES (?, ?)", [*id, other.id])?;
        }
    }
    Ok(())
}

/// Versions 1 and 2 knew only today's names.
pub(super) fn note_older_rows(db: &Connection, kind: Kind) -> rusqlite::Result<()> {
    note(db, kind, &Vec::from_iter(bearers(db, kind)?.into_keys()), Naming::Typed)
}

pub(super) fn bearers(db: &Connection, kind: Kind) -> rusqlite::Result<HashMap<Id, Bearer>> {
    let sql = match kind {
        Kind::Class => "SELECT id, NULL, name, status = 'active' FROM classes",
        Kind::Student => "SELECT id, class, name, status = 'active' FROM students",
    };
    db.all(sql, [], |row| {
        // A name that cannot be read must not keep the records from being migrated.
        let name = names::identity(&String::from_utf8_lossy(row.get_ref(2)?.as_bytes()?));
        Ok((row.get(0)?, Bearer { name: (row.get(1)?, name), is_active: row.get(3)? }))
    })
}

/// By id.
pub(super) fn noted(db: &Connection, kind: Kind) -> rusqlite::Result<Vec<Noted>> {
    let sql = "SELECT known_as.id, coalesce(own.heir, known_as.id),
                   coalesce(of_class.heir, nullif(class, x'')), name, typed_on
               FROM known_as LEFT JOIN gone own ON own.id = known_as.id
                   LEFT JOIN gone of_class ON of_class.id = class
               WHERE (class = x'') = ? ORDER BY known_as.id";
    db.all(sql, [kind == Kind::Class], |row| {
        let (id, entry, class, name, typed_on) = row.try_into()?;
        Ok(Noted { id, entry, name: (class, name), typed_on })
    })
}
