//! Gives a class the numbers and the order of the school's register.

use crate::records::{ClassId, Listed, Records, Result, Status, Student, plain_letters, who_among};
use crate::sheet::roster::Roster;

/// What the class would have to change to follow the list.
///
/// A list that holds most of the class is its register. A shorter one names newcomers: they keep
/// their numbers where those are free, and nobody else moves.
pub(crate) fn lined_up<'a>(class: &'a [Student], list: &Roster) -> Vec<(&'a Student, Listed)> {
    // Of two namesakes, the one who has left is the one who may be missing here.
    let mut rows: Vec<_> = (1..).zip(list.students.iter().zip(&list.details)).collect();
    rows.sort_by_key(|(_, (_, details))| details.has_left);
    let names: Vec<_> = rows.iter().map(|(_, (name, _))| name).collect();
    let found = rows.iter().zip(who_among(class, &names));
    let found: Vec<_> = found
        .filter_map(|(&(place, (_, details)), student)| {
            Some((student?, Listed { number: details.number, place: Some(place) }))
        })
        .collect();
    let row_of = |student: &Student| {
        found.iter().find(|(own, _)| own.id == student.id).map(|(_, listed)| *listed)
    };
    let active = || class.iter().filter(|student| student.status == Status::Active);
    let (named, others): (Vec<_>, Vec<_>) = active().partition(|one| row_of(one).is_some());
    let placed = |part: &[&Student]| part.iter().filter(|one| one.listed.place.is_some()).count();
    let is_register = named.len() > others.len() && placed(&named) >= placed(&others);
    let is_given = |number| found.iter().any(|(_, listed)| listed.number == Some(number));
    let is_held = |number| class.iter().any(|student| student.listed.number == Some(number));
    let new = |student: &Student| match (row_of(student), is_register) {
        (row, true) => {
            let kept = student.listed.number.filter(|&number| !is_given(number));
            let row = row.unwrap_or_default();
            Listed { number: row.number.or(kept), ..row }
        }
        (Some(row), false) if student.listed == Listed::default() => {
            Listed::numbered(row.number.filter(|&number| !is_held(number)))
        }
        (_, false) => student.listed,
    };
    let all = class.iter().map(|student| (student, new(student)));
    all.filter(|(student, listed)| student.listed != *listed).collect()
}

pub(crate) fn line_up(records: &Records, class: ClassId, list: &Roster) -> Result<()> {
    let students = records.all_students(class)?;
    let changes = lined_up(&students, list).into_iter().map(|(one, listed)| (one.id, listed));
    records.set_listed(&changes.collect::<Vec<_>>())
}

/// From 1, by the alphabet. The archived lose their numbers.
pub(super) fn number_by_name(records: &Records, class: ClassId) -> Result<()> {
    let mut students = records.all_students(class)?;
    students.sort_by_cached_key(|student| (student.status, plain_letters(&student.label)));
    let numbered = students.iter().zip(1..).map(|(student, number)| {
        (student.id, Listed::numbered((student.status == Status::Active).then_some(number)))
    });
    records.set_listed(&numbered.collect::<Vec<_>>())
}

/// A class's rows as the register has them. One is empty where the register has somebody else.
pub(super) fn with_gaps<T>(rows: &[T], place: impl Fn(&T) -> Option<u16>) -> Vec<Option<&T>> {
    let last = rows.iter().filter_map(&place).max().map_or(0, usize::from);
    // A few students ticked in the list of a whole school are no register.
    let is_register = last <= 2 * rows.len() + 5;
    let mut spaced = Vec::new();
    for row in rows {
        let above = place(row).filter(|_| is_register).map_or(0, |at| at.saturating_sub(1).into());
        spaced.resize(spaced.len().max(above), None);
        spaced.push(Some(row));
    }
    spaced
}
