//! Tidies, compares and sorts the names of students and classes.

use unicode_normalization::UnicodeNormalization;

use super::{RecordsError, Result};
pub(super) use crate::school::plain_letters;

pub(super) const MAX_NAME_CHARS: usize = 200;

/// The name on one line, with single spaces and composed accents.
pub(super) fn tidy(name: &str) -> Result<String> {
    let words = name.split(|c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}');
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let name: String = words.join(" ").nfc().collect();
    match name.chars().count() {
        0 => Err(RecordsError::EmptyName),
        1..=MAX_NAME_CHARS => Ok(name),
        _ => Err(RecordsError::NameTooLong),
    }
}

/// Equal for tidy names that differ only in letter case.
pub(super) fn identity(name: &str) -> String {
    name.to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_tidied_and_an_empty_or_endless_one_refused() {
        assert_eq!(tidy("  Joa\u{303}o \t da\u{a0}Silva\n").as_deref(), Ok("João da Silva"));
        assert_eq!(tidy(" \n"), Err(RecordsError::EmptyName));
        assert_eq!(tidy(&"a".repeat(201)), Err(RecordsError::NameTooLong));
    }
}
