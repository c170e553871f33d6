//! The conventions that maths is read and written in.

use crate::locale::Language;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Notation {
    /// How keys and templates are stored: a decimal point, and commas between items.
    Key,
    Local(Language),
}

impl Notation {
    pub(super) fn has_decimal_comma(self) -> bool {
        matches!(self, Self::Local(language) if language.decimal_mark() == ',')
    }

    pub(super) fn is(self, language: Language) -> bool {
        self == Self::Local(language)
    }
}
