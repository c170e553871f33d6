//! A made-up school year in which everyone answers on devices, for the benchmark.

use jiff::{SignedDuration, Timestamp};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::rounds::Round;
use super::term::{Moment, Term};
use super::{Demo, people};
use crate::bank::Library;
use crate::locale::Language;
use crate::records::backups::{self, BackupReason};
use crate::records::{ClassId, LessonId, Records, Result};

const STUDENTS: u32 = 35;
const ANSWERS_A_LESSON: u32 = 700;
const YEAR: SignedDuration = SignedDuration::from_hours(300 * 24);
/// Up to here in a term nobody falls ill, so that every round is whole.
const IN_GOOD_HEALTH: f64 = 0.79;
/// So many days ago. Rotation would want them all.
const BACKUPS: [i64; 16] = [155, 124, 93, 62, 31, 6, 5, 4, 3, 2, 1, 0, 0, 0, 0, 0];

impl Records {
    /// The classes take turns, so that the answers of each lie all over the table.
    pub(crate) fn fill_a_year(
        &self,
        classes: u32,
        lessons: u32,
        library: &Library,
    ) -> Result<Vec<ClassId>> {
        let mut terms = Vec::new();
        for seed in 1..=u64::from(classes) {
            let answers = lessons / classes * ANSWERS_A_LESSON;
            let demo = Demo { students: STUDENTS, answers, seed, language: Language::Portuguese };
            let mut chance = ChaCha8Rng::seed_from_u64(seed);
            let class = self.add_class(&format!("{} {seed}", Demo::CLASS))?;
            let students = self.add_students(class, &people::names(demo, &mut chance))?;
            terms.push(Term::new(demo, library, class, &students, chance));
        }
        let start = Timestamp::now() - YEAR;
        self.write(|db| {
            for number in 0..lessons {
                let term = &mut terms[(number % classes) as usize];
                let (lesson, share) = (LessonId::new(), f64::from(number) / f64::from(lessons));
                let (mut at, mut left) = (start + YEAR.mul_f64(share), ANSWERS_A_LESSON as usize);
                while left > 0 {
                    at += SignedDuration::from_mins(2);
                    let moment = Moment { lesson, at, progress: share * IN_GOOD_HEALTH };
                    left -= term.round(db, Round::Devices, moment, left)?;
                }
            }
            Ok(())
        })?;
        Ok(terms.iter().map(|term| term.class).collect())
    }

    /// As many as rotation keeps, each of the records at their largest.
    pub(crate) fn back_up_as_over_a_year(&self) -> Result<()> {
        for (made, days) in (1..).zip(BACKUPS) {
            let time = Timestamp::now() - SignedDuration::from_hours(24 * days);
            self.back_up_as_of(time, BackupReason::Routine)?;
            self.folder.iter().for_each(backups::thin_out);
            if self.automatic_backups()?.len() < made {
                break;
            }
        }
        // So that the next start finds nothing to back up.
        self.back_up_if_changed()
    }
}
