//! The guided duel, the puzzles and the rulebook, with no screen.

mod course;
mod puzzles;
mod quiz;
mod search;

use std::fs;

use crate::files::DataFolder;

/// The banks `open` and `closed`. An easy sum is under 100, and a hard one above 1000.
pub(super) fn with_sums(folder: &DataFolder) {
    let sum = |level: &str, least: u32| {
        let range = format!("Int({least}, {})", 2 * least);
        format!(
            r#"(id: "from-{least}", level: {level}, let: {{ "a": {range}, "b": {range} }},
                prompt: "Add [[a]] and [[b]].", answer: Number("a + b"),
                solution: ["Begin with the ones.", "The sum is [[a + b]]."])"#
        )
    };
    let questions = [sum("Easy", 10), sum("Medium", 100), sum("Hard", 1000)].join(",");
    fs::create_dir_all(folder.banks()).unwrap();
    for (id, is_open) in [("open", true), ("closed", false)] {
        let bank = format!(
            r#"(version: 2, id: "{id}", title: "{id}", practice: {is_open}, questions: [{questions}])"#
        );
        fs::write(folder.banks().join(id).with_extension("ron"), bank).unwrap();
    }
}
