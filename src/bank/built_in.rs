//! The banks that are embedded in the program. Each is parsed when it is first needed.

use std::path::Path;
use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};

use super::Bank;
use crate::files::ron_file;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/question_banks");

struct Embedded {
    file: &'static Path,
    source: &'static str,
    bank: OnceLock<Option<Bank>>,
}

static EMBEDDED: LazyLock<Vec<Embedded>> = LazyLock::new(|| {
    let embed = |(file, source)| Embedded { file, source, bank: OnceLock::new() };
    built_in_sources().map(embed).collect()
});

/// The name and the text of each file.
pub(crate) fn built_in_sources() -> impl Iterator<Item = (&'static Path, &'static str)> {
    let banks = FILES.files().filter(|file| file.path().extension().is_some_and(|it| it == "ron"));
    banks.filter_map(|file| Some((file.path(), file.contents_utf8()?)))
}

impl Embedded {
    fn bank(&self) -> Option<&Bank> {
        self.bank.get_or_init(|| ron_file::parse(self.file, self.source).ok()).as_ref()
    }
}

fn named(id: &str) -> Option<&'static Embedded> {
    EMBEDDED.iter().find(|embedded| embedded.file.file_stem().is_some_and(|stem| stem == id))
}

pub(super) fn exists(id: &str) -> bool {
    named(id).is_some()
}

pub(super) fn bank(id: &str) -> Option<&'static Bank> {
    named(id)?.bank()
}

/// In the order of the curriculum.
pub(super) fn all() -> &'static [&'static Bank] {
    static ALL: LazyLock<Vec<&Bank>> = LazyLock::new(|| {
        let mut banks: Vec<_> = EMBEDDED.iter().filter_map(Embedded::bank).collect();
        banks.sort_by_key(|bank| (bank.position, &bank.id));
        banks
    });
    &ALL
}

#[cfg(test)]
pub(crate) fn parsed_built_in_banks() -> usize {
    EMBEDDED.iter().filter(|embedded| embedded.bank.get().is_some()).count()
}
