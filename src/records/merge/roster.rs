//! Takes over another computer's classes and students, by their ids.

use std::collections::HashMap;

use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};

use super::Merge;
use crate::records::entries::{Id, Kind, all_ids, heir_of};
use crate::records::heirs;
use crate::records::store::Statements;

/// For each id of the other computer, the entry here; none for what stays out.
#[derive(Default)]
pub(super) struct Places(HashMap<Id, Option<Id>>);

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Unknown,
    Erased,
    /// A merge has brought it since the last erasing.
    Newcomer,
    /// It was typed here, or was here at the last erasing and was spared.
    Resident,
}

/// A field, with its value and its stamp.
type Field = (&'static str, Value, i64);

impl Places {
    /// An id that is no class or student there is left as it is.
    pub(super) fn of(&self, id: Id) -> Option<Id> {
        self.0.get(&id).copied().unwrap_or(Some(id))
    }

    pub(super) fn follow_heirs(&mut self, db: &Connection) -> rusqlite::Result<()> {
        self.0.values_mut().flatten().try_for_each(|id| heir_of(db, *id).map(|heir| *id = heir))
    }
}

impl Merge<'_> {
    pub(super) fn roster(&mut self) -> rusqlite::Result<()> {
        for kind in Kind::BOTH {
            let sql = format!("SELECT id FROM {}", kind.table());
            for id in self.there.all::<Id, Vec<_>>(&sql, [], |row| row.get(0))? {
                let ids = all_ids(self.there, id)?;
                let place = self.entry(kind, &ids)?;
                self.places.0.extend(ids.into_iter().map(|id| (id, place)));
            }
            self.places.follow_heirs(self.here)?;
        }
        Ok(())
    }

    /// The ids are those of one entry there, its own first. Whether it stays out depends on
    /// nothing that a merge can change.
    fn entry(&self, kind: Kind, ids: &[Id]) -> rusqlite::Result<Option<Id>> {
        let fields = self.fields(kind, ids[0])?;
        let standings = ids.iter().map(|&id| self.standing(kind, id));
        let standings = standings.collect::<rusqlite::Result<Vec<_>>>()?;
        let is_erased = standings.contains(&Standing::Erased) || fields.len() < kind.fields().len();
        if is_erased && !standings.contains(&Standing::Resident) {
            return Ok(None);
        }
        let (own, ids) = (ids[0], || ids.iter().copied().zip(standings.iter().copied()));
        let mut known = ids().filter(|it| matches!(it.1, Standing::Newcomer | Standing::Resident));
        let mut entry = match known.next() {
            Some((id, _)) => heir_of(self.here, id)?,
            None => self.insert(kind, own, &fields)?,
        };
        for (id, _) in known {
            let other = heir_of(self.here, id)?;
            if other != entry {
                entry = heirs::join(self.here, kind, entry, other)?;
            }
        }
        for (field, value, stamp) in &fields {
            kind.offer(self.here, entry, field, (value, *stamp))?;
        }
        for (id, standing) in ids().filter(|it| it.1 != Standing::Erased) {
            if standing == Standing::Unknown {
                self.here.run("INSERT OR IGNORE INTO newcomers VALUES (?)", [id])?;
                self.here.run("INSERT INTO gone SELECT ?1, ?2 WHERE ?1 <> ?2", [id, entry])?;
            }
            self.copy_as_they_are("known_as", "WHERE id = ?", [id])?;
            self.copy_as_they_are("told_apart", "WHERE one = ?", [id])?;
        }
        Ok(Some(entry))
    }

    /// Without the class, if that stays out.
    fn fields(&self, kind: Kind, id: Id) -> rusqlite::Result<Vec<Field>> {
        let mut fields = Vec::new();
        for &field in kind.fields() {
            let sql = format!("SELECT {field}, {field}_stamp FROM {} WHERE id = ?", kind.table());
            let (value, stamp) = self.there.prepare_cached(&sql)?.query_row([id], |row| {
                let value = match field {
                    "class" => self.places.of(row.get(0)?).map(|class| Value::Blob(class.into())),
                    _ => Some(row.get(0)?),
                };
                Ok((value, row.get(1)?))
            })?;
            fields.extend(value.map(|value| (field, value, stamp)));
        }
        Ok(fields)
    }

    fn standing(&self, kind: Kind, id: Id) -> rusqlite::Result<Standing> {
        let sql = format!(
            "SELECT (SELECT heir IS NULL FROM gone WHERE id = ?1), ?1 IN (SELECT id FROM {}),
                 ?1 IN (SELECT id FROM newcomers)",
            kind.table()
        );
        let found: (Option<bool>, bool, bool) =
            self.here.prepare_cached(&sql)?.query_row([id], |row| row.try_into())?;
        Ok(match found {
            (None, false, _) => Standing::Unknown,
            (Some(true), false, _) => Standing::Erased,
            (.., true) => Standing::Newcomer,
            (.., false) => Standing::Resident,
        })
    }

    fn insert(&self, kind: Kind, id: Id, fields: &[Field]) -> rusqlite::Result<Id> {
        let names: String =
            fields.iter().map(|(it, ..)| [", ", it, ", ", it, "_stamp"].concat()).collect();
        let marks = ", ?, ?".repeat(fields.len());
        let values = fields.iter().flat_map(|(_, value, stamp)| [value.clone(), (*stamp).into()]);
        let values = std::iter::once(Value::Blob(id.into())).chain(values);
        let sql = format!("INSERT INTO {} (id{names}) VALUES (?{marks})", kind.table());
        self.here.run(&sql, params_from_iter(values)).map(|_| id)
    }
}
