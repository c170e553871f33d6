//! Makes one of two entries for the same student or class. The other's id leads to its heir.

use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};

use super::entries::{Id, Kind, heir_of, id_of};
use super::store::Statements;
use super::upsert::{self, OF_A_STUDENT, OFFERS};
use super::{Records, Result, StudentId};

impl Records {
    /// For one student who was entered twice: `heir` gets the records of both.
    pub(crate) fn merge_students(&self, double: StudentId, heir: StudentId) -> Result<()> {
        self.write(|db| {
            let (double, heir) = (id_of(double), heir_of(db, id_of(heir))?);
            let both = "SELECT count(*) = 2 FROM students WHERE id IN (?, ?)";
            if !db.query_row(both, [double, heir], |row| row.get(0))? {
                return Ok(());
            }
            // The heir's name and class must also hold on a computer that still has both.
            for field in Kind::Student.fields() {
                let sql = format!(
                    "UPDATE students SET {field}_stamp = max({field}_stamp,
                         (SELECT {field}_stamp + 1 FROM students WHERE id = ?1)) WHERE id = ?2"
                );
                db.run(&sql, [double, heir])?;
            }
            pass_on_student(db, double, heir)
        })
    }
}

/// Each field takes the later value. Gives the id that stays: one for which cards or codes were
/// printed here, or else one that is no newcomer.
pub(super) fn join(db: &Connection, kind: Kind, one: Id, other: Id) -> rusqlite::Result<Id> {
    let sql = "SELECT ?1 NOT IN (SELECT student FROM codes),
                   NOT EXISTS (SELECT 1 FROM card_numbers WHERE ?1 IN (student, class)),
                   ?1 IN (SELECT id FROM newcomers), ?1";
    let rank = |id: Id| -> rusqlite::Result<(bool, bool, bool, Id)> {
        db.prepare_cached(sql)?.query_row([id], |row| row.try_into())
    };
    let (heir, double) = if rank(one)? < rank(other)? { (one, other) } else { (other, one) };
    for field in kind.fields() {
        let sql = format!("SELECT {field}, {field}_stamp FROM {} WHERE id = ?", kind.table());
        let (value, stamp): (Value, i64) = db.query_row(&sql, [double], |row| row.try_into())?;
        kind.offer(db, heir, field, (&value, stamp))?;
    }
    match kind {
        Kind::Class => pass_on_class(db, double, heir)?,
        Kind::Student => pass_on_student(db, double, heir)?,
    }
    Ok(heir)
}

fn pass_on_student(db: &Connection, double: Id, heir: Id) -> rusqlite::Result<()> {
    for table in OF_A_STUDENT {
        let rest = upsert::columns(db, table)?[1..].join(", ");
        let rule = upsert::later_holds(db, table, &["changed"])?;
        let sql =
            format!("INSERT INTO {table} SELECT ?2, {rest} FROM {table} WHERE student = ?1 {rule}");
        db.run(&sql, [double, heir])?;
    }
    for table in OFFERS {
        db.run(
            &format!("UPDATE OR IGNORE {table} SET student = ?2 WHERE student = ?1"),
            [double, heir],
        )?;
    }
    let steps = [
        "UPDATE answers SET student = ?2 WHERE student = ?1",
        "UPDATE answers SET author = ?2 WHERE author = ?1",
        "UPDATE OR REPLACE duel_students SET student = ?2 WHERE student = ?1",
        "UPDATE documents SET owner = ?2 WHERE owner = ?1",
        "INSERT OR IGNORE INTO offered_cards
         SELECT ?2, class, number FROM card_numbers WHERE student = ?1",
        "INSERT OR IGNORE INTO offered_codes SELECT ?2, code, issued FROM codes WHERE student = ?1",
        "DELETE FROM students WHERE id = ?1",
    ];
    pass_on(db, &steps, double, heir)
}

fn pass_on_class(db: &Connection, double: Id, heir: Id) -> rusqlite::Result<()> {
    let steps = [
        "UPDATE students SET class = ?2 WHERE class = ?1",
        "UPDATE rounds SET class = ?2 WHERE class = ?1",
        "UPDATE documents SET class = ?2 WHERE class = ?1",
        "INSERT OR IGNORE INTO offered_cards SELECT * FROM card_numbers WHERE class = ?1",
        "DELETE FROM classes WHERE id = ?1",
    ];
    pass_on(db, &steps, double, heir)
}

fn pass_on(db: &Connection, steps: &[&str], double: Id, heir: Id) -> rusqlite::Result<()> {
    let markers = [
        "UPDATE gone SET heir = ?2 WHERE heir = ?1",
        "INSERT OR IGNORE INTO gone (id, heir) VALUES (?1, ?2)",
    ];
    steps.iter().chain(&markers).try_for_each(|sql| {
        let mut step = db.prepare_cached(sql)?;
        let named = step.parameter_count();
        step.execute(params_from_iter(&[double, heir][..named])).map(drop)
    })
}
