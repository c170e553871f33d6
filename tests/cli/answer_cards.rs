//! `mathduel print answer-cards` and `mathduel scan`

use image::{GrayImage, Luma};
use serde_json::json;

use crate::{Program, Run};

/// Marker 0 of `DICT_4X4_100`, a quarter turn clockwise, in its margin.
const TURNED_MARKER: [&str; 8] = [
    "........", ".######.", ".####.#.", ".###.##.", ".#..#.#.", ".##...#.", ".######.", "........",
];

impl Program {
    fn answer_cards(&self, options: &[&str]) -> Run {
        self.run(&[&["print", "answer-cards", "--out", "cards.pdf", "--json"], options].concat())
    }

    fn with_photo() -> Self {
        let is_black =
            |x: u32, y: u32| TURNED_MARKER[y as usize / 8].as_bytes()[x as usize / 8] == b'#';
        let photo =
            GrayImage::from_fn(64, 64, |x, y| Luma([if is_black(x, y) { 30 } else { 220 }]));
        let program = Self::new();
        photo.save(program.path("class.jpg")).unwrap();
        program
    }
}

#[test]
fn a_photo_gives_its_markers_turns_and_letters() {
    let program = Program::with_photo();
    let card = json!({"marker": 0, "turns": 1, "number": 1, "letter": "B"});
    let run = program.run(&["scan", "class.jpg", "--json"]);
    assert_eq!(
        (run.status, run.json()),
        (Some(0), json!([{"file": "class.jpg", "cards": [card]}]))
    );
    assert_eq!(program.run(&["scan", "class.jpg"]).out, "class.jpg: 1 card\n   1  B\n");
    assert!(!program.path("data").exists());
}

#[test]
fn a_bad_file_is_named_and_the_other_photos_are_still_read() {
    let program = Program::with_photo();
    program.write("notes.jpg", "no picture");
    let run = program.run(&["scan", "notes.jpg", "gone.jpg", "class.jpg", "--json"]);
    assert_eq!((run.status, &run.json()[0]["file"]), (Some(2), &json!("class.jpg")));
    assert!(run.err.contains("notes.jpg: This is no JPEG"), "{}", run.err);
    assert!(run.err.contains("gone.jpg: There is no such file"), "{}", run.err);
}

#[test]
fn a_numbered_set_needs_no_class() {
    let program = Program::new();
    let pages = |options: &[&str]| program.answer_cards(options).json()["pages"].clone();
    assert_eq!(pages(&["--count", "3"]), 3);
    assert_eq!(pages(&["--count", "3", "--size", "A5"]), 2);
    assert_eq!(pages(&["--number", "64"]), 1);
    assert_eq!(program.answer_cards(&["--count", "65"]).status, Some(2));
}

#[test]
fn a_class_gets_a_card_each_for_as_long_as_there_are_any() {
    let program = Program::new();
    let names =
        ('a'..='m').flat_map(|last| ('a'..='e').map(move |first| format!("An{first} Lim{last}\n")));
    program.write("class.csv", "Name\n".to_owned() + &names.collect::<String>());
    program.run(&["roster", "import", "class.csv", "--class", "2B"]);
    let all = program.answer_cards(&["--class", "2B"]);
    assert_eq!(all.json(), json!({"file": "cards.pdf", "pages": 64}));
    assert!(all.err.contains("None is left for: Ane Limm."), "{}", all.err);
    assert_eq!(
        program.answer_cards(&["--class", "2B", "--student", "ana lima"]).json()["pages"],
        1
    );
    let unknown = program.answer_cards(&["--class", "2B", "--student", "Bo"]);
    assert!(
        unknown.status == Some(2) && unknown.err.contains("no student “Bo”"),
        "{}",
        unknown.err
    );
}
