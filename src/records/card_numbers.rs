//! The number of each student's answer card, which stays theirs while they are in the class.

use std::collections::HashMap;

use rusqlite::params;

use super::store::Statements;
use super::{ClassId, Records, Result, StudentId};

const CARDS_A_CLASS: u8 = 64;

impl Records {
    /// In the order of the class. Who has no number yet gets one, for as long as there are any.
    pub(crate) fn card_numbers(&self, class: ClassId) -> Result<Vec<(StudentId, u8)>> {
        let students: Vec<_> = self.students(class)?.iter().map(|student| student.id).collect();
        let sql = "SELECT student, number FROM card_numbers WHERE class = ?";
        let mut given: HashMap<StudentId, u8> =
            self.read(|db| db.all(sql, [class], |row| row.try_into()))?;
        let mut fresh = self.take_up_offers(class, &students, &mut given)?;
        let holder = |number| given.iter().find(|(_, own)| **own == number).map(|(id, _)| *id);
        let is_free = |number: &u8| holder(*number).is_none_or(|id| !students.contains(&id));
        let mut free: Vec<u8> = (0..CARDS_A_CLASS).filter(is_free).collect();
        // The card of a student who has left may still lie around, so it is given out last.
        free.sort_by_key(|&number| holder(number).is_some());
        let lacking = students.iter().copied().filter(|student| !given.contains_key(student));
        fresh.extend(lacking.zip(free));
        if !fresh.is_empty() {
            let sql = "INSERT OR REPLACE INTO card_numbers VALUES (?, ?, ?)";
            self.write(|db| {
                fresh
                    .iter()
                    .try_for_each(|(id, number)| db.change_one(sql, params![id, class, number]))
            })?;
        }
        given.extend(fresh);
        Ok(students.into_iter().filter_map(|id| Some((id, *given.get(&id)?))).collect())
    }

    /// What another computer has printed works here too, unless student or number is taken. The
    /// set of the computer on which the class was typed first comes first.
    fn take_up_offers(
        &self,
        class: ClassId,
        students: &[StudentId],
        given: &mut HashMap<StudentId, u8>,
    ) -> Result<Vec<(StudentId, u8)>> {
        let sql = "SELECT class, number, student FROM offered_cards
                   WHERE class = ?1 OR class IN (SELECT id FROM gone WHERE heir = ?1)";
        let mut offers: Vec<(ClassId, u8, StudentId)> =
            self.read(|db| db.all(sql, [class], |row| row.try_into()))?;
        let place = |student| students.iter().position(|&id| id == student);
        offers.sort_by_key(|&(set, number, student)| (set, number, place(student)));
        let mut taken = Vec::new();
        for (_, number, student) in offers {
            let is_free = given.iter().all(|(&id, &own)| id != student && own != number);
            if is_free && place(student).is_some() {
                given.insert(student, number);
                taken.push((student, number));
            }
        }
        Ok(taken)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::records::Status;

    #[test]
    fn a_card_stays_with_its_student_when_others_come_and_go() {
        let records = Records::in_memory();
        let class = records.add_class("Made-up").unwrap();
        let first = records.add_students(class, &["Bia", "Caio"]).unwrap();
        assert_eq!(records.card_numbers(class).unwrap(), [(first[0], 0), (first[1], 1)]);
        records.set_student_status(first[0], Status::Archived).unwrap();
        let late = records.add_students(class, &["Ana"]).unwrap();
        assert_eq!(records.card_numbers(class).unwrap(), [(late[0], 2), (first[1], 1)]);
        records.add_students(class, &["Zé"; 70]).unwrap();
        let mut numbers: Vec<_> =
            records.card_numbers(class).unwrap().iter().map(|it| it.1).collect();
        numbers.sort_unstable();
        assert_eq!(numbers, (0..64).collect::<Vec<_>>());
    }
}
