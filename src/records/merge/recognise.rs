//! A list that was typed on two computers has different ids on each, and is recognised by name.
//!
//! It goes by every name that an entry has had. Merging only ever adds to those, so the same
//! entries are joined in whatever order they came.

use std::collections::{BTreeMap, HashMap};

use rusqlite::Connection;

use crate::records::entries::{Id, Kind, heir_of, typed_at};
use crate::records::heirs;
use crate::records::known_as::{self, Bearer, Noted};
use crate::records::store::Statements;

/// Next year's class of the same name is typed later than this, in milliseconds.
const HALF_A_YEAR: i64 = 183 * 24 * 60 * 60 * 1000;

/// Where a name has passed from one to another, the stronger sign decides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sign {
    Borne,
    OnceBorne,
    BorneButTypedLongApart,
}

pub(super) fn by_name(db: &Connection, kind: Kind) -> rusqlite::Result<()> {
    let (bearers, mut noted) = (known_as::bearers(db, kind)?, known_as::noted(db, kind)?);
    noted.retain(|one| bearers.contains_key(&one.entry));
    let told_apart: Vec<(Id, Id)> =
        db.all("SELECT one, other FROM told_apart", [], |row| row.try_into())?;
    for (_, one, other) in candidates(&noted, &bearers) {
        let pair = [heir_of(db, one)?, heir_of(db, other)?];
        if pair[0] != pair[1] && !are_different(pair, &noted, &told_apart) {
            let heir = heirs::join(db, kind, pair[0], pair[1])?;
            noted.iter_mut().filter(|it| pair.contains(&it.entry)).for_each(|it| it.entry = heir);
        }
    }
    Ok(())
}

/// The strongest first.
fn candidates(noted: &[Noted], bearers: &HashMap<Id, Bearer>) -> Vec<(Sign, Id, Id)> {
    let bears = |one: &Noted| bearers[&one.entry].is_active && bearers[&one.entry].name == one.name;
    let (mut earlier, mut found) = (BTreeMap::<_, Vec<&Noted>>::new(), Vec::new());
    for one in noted {
        let others = earlier.entry(&one.name).or_default();
        for other in others.iter().filter(|other| other.entry != one.entry) {
            let is_near = (typed_at(one.id) - typed_at(other.id)).abs() < HALF_A_YEAR;
            let sign = match (bears(one) && bears(other), is_near) {
                (true, true) => Sign::Borne,
                (false, true) => Sign::OnceBorne,
                (true, false) => Sign::BorneButTypedLongApart,
                (false, false) => continue,
            };
            found.push((sign, other.id, one.id));
        }
        others.push(one);
    }
    found.sort();
    found
}

/// They were typed on one computer under different names, or one took the other's name there.
fn are_different(pair: [Id; 2], noted: &[Noted], told_apart: &[(Id, Id)]) -> bool {
    let [ones, others] =
        pair.map(|entry| Vec::from_iter(noted.iter().filter(|it| it.entry == entry)));
    let differ = |one: &Noted, other: &Noted| {
        one.typed_on.is_some() && one.typed_on == other.typed_on && one.name.1 != other.name.1
            || told_apart.contains(&(one.id, other.id))
            || told_apart.contains(&(other.id, one.id))
    };
    ones.iter().any(|one| others.iter().any(|other| differ(one, other)))
}
