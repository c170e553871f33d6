//! Takes over all that belongs to another computer's classes and students.

use rusqlite::types::{ToSqlOutput, Value};
use rusqlite::{Params, params_from_iter};

use super::Merge;
use crate::records::entries::Id;
use crate::records::store::Statements;
use crate::records::upsert::{self, NAMING, OF_A_STUDENT};

/// Its first column is the id.
const UNLESS_DELETED: &str = "WHERE ?1 NOT IN (SELECT id FROM gone)";
const KEEP_THE_FIRST: &str = "WHERE true ON CONFLICT DO NOTHING";

/// Whose ids a row has, in the columns that name a class or a student.
#[derive(Clone, Copy, PartialEq)]
enum Ids {
    /// They are changed for ours. A row of one who stays out is left out, but an author is dropped.
    Ours,
    Theirs,
}

impl Merge<'_> {
    pub(super) fn rows(&self) -> rusqlite::Result<()> {
        for table in ["origins", "wordings", "pictures", "restarts", "parts"] {
            self.copy_as_they_are(table, "", [])?;
        }
        self.answers()?;
        let rule = upsert::later_holds(self.here, "rounds", &["at", "class_stamp"])?;
        self.copy_table("rounds", "", [], &format!("WHERE true {rule}"))?;
        let rule = upsert::later_holds(self.here, "documents", &["changed", "version"])?;
        self.copy_table("documents", "", [], &format!("{UNLESS_DELETED} {rule}"))?;
        for table in OF_A_STUDENT {
            let rule = upsert::later_holds(self.here, table, &["changed"])?;
            self.copy_table(table, "", [], &format!("WHERE true {rule}"))?;
        }
        self.finished_duels()?;
        self.offers()
    }

    /// Of two answers by one student to one question, the first stands. Of two copies of one
    /// answer, one may know that the draw fell on it, or who wrote its question.
    fn answers(&self) -> rusqlite::Result<()> {
        let rank = |row: &str| format!("({row}.at, {row}.verdict, {row}.given)");
        let (new, old) = (rank("excluded"), rank("answers"));
        let set = |column: &String| match column.as_str() {
            "role" => format!("role = iif({new} = {old}, min(role, excluded.role), excluded.role)"),
            "author" => {
                format!("author = coalesce(excluded.author, iif({new} = {old}, author, NULL))")
            }
            "standing" => {
                "standing = coalesce((SELECT verdict FROM overrules WHERE answer = excluded.id
                               ORDER BY at DESC, id DESC LIMIT 1), excluded.standing)"
                    .to_owned()
            }
            _ => format!("{column} = excluded.{column}"),
        };
        let set = Vec::from_iter(upsert::columns(self.here, "answers")?[1..].iter().map(set));
        let rule = format!(
            "WHERE true ON CONFLICT DO UPDATE SET {} WHERE {new} < {old}
                 OR {new} = {old} AND (excluded.role < role OR author IS NULL AND excluded.author IS NOT NULL)",
            set.join(", ")
        );
        self.copy_table("answers", "", [], &rule)?;
        let select = "SELECT student, overrules.id, answer, overrules.at, overrules.verdict
                      FROM overrules JOIN answers ON answers.id = answer";
        let insert =
            "INSERT OR IGNORE INTO overrules (id, answer, at, verdict) VALUES (?2, ?3, ?4, ?5)";
        self.copy(select, [], insert, Ids::Ours).map(drop)
    }

    /// A running duel stays on its computer: resumed on two, one attack would get two tries.
    fn finished_duels(&self) -> rusqlite::Result<()> {
        let rule = upsert::later_holds(self.here, "duels", &["saved"])?;
        let rule = format!("{UNLESS_DELETED} {rule} AND progress = 'finished'");
        let sql = "SELECT id FROM duels WHERE progress = 'finished'";
        for duel in self.there.all::<Id, Vec<_>>(sql, [], |row| row.get(0))? {
            let sql = "SELECT student FROM duel_students WHERE duel = ?";
            let students: Vec<Id> = self.there.all(sql, [duel], |row| row.get(0))?;
            if students.iter().all(|&student| self.places.of(student).is_some())
                && self.copy_table("duels", "WHERE id = ?", [duel], &rule)? > 0
            {
                for table in ["duel_students", "duel_parts", "event_runs"] {
                    self.here.run(&format!("DELETE FROM {table} WHERE duel = ?"), [duel])?;
                    self.copy_table(table, "WHERE duel = ?", [duel], KEEP_THE_FIRST)?;
                }
            }
        }
        Ok(())
    }

    /// No card or code that is in use here changes. A card keeps the id of its class there, which
    /// tells the sets of two computers apart.
    fn offers(&self) -> rusqlite::Result<()> {
        let cards = "SELECT student, class AS printed_for, number FROM card_numbers
                     UNION SELECT * FROM offered_cards";
        self.copy(cards, [], "INSERT OR IGNORE INTO offered_cards VALUES (?, ?, ?)", Ids::Ours)?;
        let codes = "SELECT student, code, issued FROM codes UNION SELECT * FROM offered_codes";
        self.copy(codes, [], "INSERT OR IGNORE INTO offered_codes VALUES (?, ?, ?)", Ids::Ours)
            .map(drop)
    }

    pub(super) fn copy_as_they_are(
        &self,
        table: &str,
        which: &str,
        of: impl Params,
    ) -> rusqlite::Result<usize> {
        let (select, insert) = self.statements(table, which, KEEP_THE_FIRST)?;
        self.copy(&select, of, &insert, Ids::Theirs)
    }

    fn copy_table(
        &self,
        table: &str,
        which: &str,
        of: impl Params,
        rule: &str,
    ) -> rusqlite::Result<usize> {
        let (select, insert) = self.statements(table, which, rule)?;
        self.copy(&select, of, &insert, Ids::Ours)
    }

    fn statements(
        &self,
        table: &str,
        which: &str,
        rule: &str,
    ) -> rusqlite::Result<(String, String)> {
        let columns = upsert::columns(self.here, table)?;
        let marks = Vec::from_iter((1..=columns.len()).map(|at| format!("?{at}"))).join(", ");
        let select = format!("SELECT {} FROM {table} {which}", columns.join(", "));
        Ok((select, format!("INSERT INTO {table} SELECT {marks} {rule}")))
    }

    /// Runs `insert` here for each row that `select` finds there, and counts the changes.
    fn copy(
        &self,
        select: &str,
        of: impl Params,
        insert: &str,
        ids: Ids,
    ) -> rusqlite::Result<usize> {
        let mut select = self.there.prepare_cached(select)?;
        let mut insert = self.here.prepare_cached(insert)?;
        let names = Vec::from_iter(select.column_names().map(str::to_owned));
        let (mut rows, mut changes) = (select.query(of)?, 0);
        'rows: while let Some(row) = rows.next()? {
            self.headway.step()?;
            let mut values = Vec::with_capacity(names.len());
            for (column, name) in names.iter().enumerate() {
                let is_id = ids == Ids::Ours && NAMING.contains(&name.as_str());
                let id: Option<Id> = if is_id { row.get(column)? } else { None };
                values.push(match id.map(|id| self.places.of(id)) {
                    None => ToSqlOutput::Borrowed(row.get_ref(column)?),
                    Some(Some(place)) => ToSqlOutput::Owned(Value::Blob(place.into())),
                    Some(None) if name == "author" => ToSqlOutput::Owned(Value::Null),
                    Some(None) => continue 'rows,
                });
            }
            changes += insert.execute(params_from_iter(values))?;
        }
        Ok(changes)
    }
}
