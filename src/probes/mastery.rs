//! How well the estimate of mastery forecasts real answers.

use jiff::Timestamp;
use serde::Deserialize;
use uuid::Uuid;

use crate::bank::Origin;
use crate::mastery::{Evidence, Luck, Mastery};

/// One in so many students is left out of the learning, and was left out of the tuning.
const HELD_OUT: u64 = 5;

#[derive(Deserialize)]
struct Row {
    user_id: u64,
    item_id: String,
    /// In seconds.
    timestamp: i64,
    correct: u8,
    skill_id: String,
}

/// Learns from one table of answers, and then forecasts each of another before learning from it.
/// Gives the area under the ROC curve of those forecasts. With only one table, they are the
/// answers of every fifth student. Panics on a table that cannot be read.
pub fn area(learnt: &str, forecast: Option<&str>) -> f64 {
    let (learnt, forecast): (Vec<_>, Vec<_>) = match forecast {
        Some(forecast) => (rows(learnt).collect(), rows(forecast).collect()),
        None => rows(learnt).partition(|row| row.user_id % HELD_OUT != 0),
    };
    let mut mastery = Mastery::default();
    let mut learn = |row: Row| {
        let origin = Origin { skill: row.skill_id, question: row.item_id, ..Origin::default() };
        let (question, is_right) = (mastery.question(&origin), row.correct == 1);
        let student = Uuid::from_u64_pair(0, row.user_id).into();
        let at = Timestamp::from_second(row.timestamp).expect("a time in seconds");
        (
            mastery.learn(question, Evidence { student, at, is_right, luck: Luck::default() }),
            is_right,
        )
    };
    for row in learnt {
        learn(row);
    }
    area_under_curve(forecast.into_iter().map(learn).collect())
}

fn rows(table: &str) -> impl Iterator<Item = Row> {
    let reader = csv::ReaderBuilder::new().delimiter(b'\t').from_reader(table.as_bytes());
    reader
        .into_deserialize()
        .map(|row| row.expect("user_id, item_id, timestamp, correct, skill_id"))
}

/// The share of pairs of a right and a wrong answer that are in order. A tie counts half.
fn area_under_curve(mut forecasts: Vec<(f64, bool)>) -> f64 {
    forecasts.sort_by(|one, other| one.0.total_cmp(&other.0));
    let (mut wrong, mut right, mut in_order) = (0.0, 0.0, 0.0);
    for tie in forecasts.chunk_by(|one, other| one.0 == other.0) {
        let hits = tie.iter().filter(|(_, is_right)| *is_right).count() as f64;
        let misses = tie.len() as f64 - hits;
        in_order += hits * (wrong + misses / 2.0);
        (wrong, right) = (wrong + misses, right + hits);
    }
    in_order / (wrong * right)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_area_counts_pairs_in_order_and_half_of_a_tie() {
        let forecasts = vec![(0.9, true), (0.5, false), (0.5, true), (0.1, false)];
        assert_eq!(super::area_under_curve(forecasts), 3.5 / 4.0);
    }

    #[test]
    fn students_who_are_always_right_are_told_from_those_who_never_are() {
        let row = |n: u64| format!("{}\t{}\t0\t{}\t1\n", n % 20, n / 20, n % 2);
        let table = "user_id\titem_id\ttimestamp\tcorrect\tskill_id\n".to_owned();
        assert!(super::area(&(table + &(0..400).map(row).collect::<String>()), None) > 0.95);
    }
}
