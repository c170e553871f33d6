//! The teacher's PIN.

use std::fs;

use jiff::{SignedDuration, Timestamp};

use super::school::{School, files_holding};
use crate::files::DataFolder;
use crate::records::{Pin, PinError};

#[test]
fn wrong_tries_cost_ever_more_time_in_every_window_and_the_right_pin_ends_that() {
    let school = School::of(&[]);
    Pin::of(&school.folder).set("2468").unwrap();
    // Each try comes from a window of its own, which does not even hold the folder's lock.
    let check = |pin, now| Pin::of(&DataFolder::look_into(school.folder.root())).check(pin, now);
    let (mut now, mut waits) = (Timestamp::now(), Vec::new());
    for _ in 0..2 {
        assert_eq!(check("0000", now), Err(PinError::Wrong));
    }
    for _ in 0..8 {
        assert_eq!(check("0000", now), Err(PinError::Wrong));
        let Err(PinError::Wait { seconds }) = check("2468", now) else { panic!("no wait") };
        waits.push(seconds);
        now += SignedDuration::from_secs(seconds);
    }
    assert_eq!(waits, [5, 10, 20, 40, 80, 160, 300, 300]);
    assert_eq!(check(" 2468\n", now), Ok(()));
    assert_eq!([check("0000", now), check("2468", now)], [Err(PinError::Wrong), Ok(())]);
}

#[test]
fn the_recovery_code_lets_in_until_a_new_pin_is_set_and_neither_is_stored() {
    let (school, now) = (School::of(&[]), Timestamp::now());
    let mut pin = Pin::of(&school.folder);
    assert_eq!(pin.set("123"), Err(PinError::BadLength));
    let code = pin.set("secret word").unwrap();
    for secret in ["secret word", &code, &code.replace('-', "")] {
        assert!(files_holding(school.folder.root(), secret).is_empty());
    }
    assert_eq!(files_holding(school.folder.root(), "$argon2id$").len(), 1);
    assert_eq!(pin.check_recovery(&code.to_lowercase().replace('-', " "), now), Ok(()));
    pin.set("new word").unwrap();
    assert_eq!(pin.check_recovery(&code, now), Err(PinError::WrongCode));
    assert_eq!(pin.check("secret word", now), Err(PinError::Wrong));
}

#[test]
fn a_spoilt_pin_file_lets_nobody_in_and_is_named() {
    let school = School::of(&[]);
    let file = school.folder.root().join("pin.ron");
    for content in ["", "(version: 1)", "(version: 2)"] {
        fs::write(&file, content).unwrap();
        let refused = Pin::of(&school.folder).check("", Timestamp::now());
        assert!(matches!(refused, Err(PinError::File(problem)) if problem.file == file));
    }
}
