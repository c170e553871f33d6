//! SQL that decides between two rows of one key, alike whichever of them came first.

use rusqlite::Connection;

use super::store::Statements;

/// Rows that belong to a student: the first column names them, and `changed` is the time.
pub(super) const OF_A_STUDENT: [&str; 3] = ["roll_numbers", "attendance", "grade_changes"];
/// Rows that belong to a student, and never change.
pub(super) const OFFERS: [&str; 2] = ["offered_cards", "offered_codes"];
/// Columns that name a class or a student, by an id that differs between computers.
pub(super) const NAMING: [&str; 4] = ["student", "class", "owner", "author"];

pub(super) fn columns(db: &Connection, table: &str) -> rusqlite::Result<Vec<String>> {
    db.all("SELECT name FROM pragma_table_info(?) ORDER BY cid", [table], |row| row.get(0))
}

/// The end of an `INSERT`: the row that is greater in the columns `time` holds. Of two that are
/// equal in those, the one with the lesser values does, so "present" before "absent".
pub(super) fn later_holds(db: &Connection, table: &str, time: &[&str]) -> rusqlite::Result<String> {
    let sql = "SELECT name FROM pragma_table_info(?) WHERE pk = 0 ORDER BY cid";
    let values: Vec<String> = db.all(sql, [table], |row| row.get(0))?;
    let rank = |own: &str, other: &str| {
        let ties = values.iter().filter(|it| !NAMING.contains(&it.as_str()));
        let times = time.iter().map(|column| format!("{own}.{column}"));
        Vec::from_iter(times.chain(ties.map(|it| format!("quote({other}.{it})")))).join(", ")
    };
    let set = Vec::from_iter(values.iter().map(|it| format!("{it} = excluded.{it}"))).join(", ");
    let (new, old) = (rank("excluded", table), rank(table, "excluded"));
    Ok(format!("ON CONFLICT DO UPDATE SET {set} WHERE ({new}) > ({old})"))
}
