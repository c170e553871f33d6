//! The three languages, and the Fluent messages of `assets/locales`.

pub(crate) mod dates;
mod language;
mod messages;
mod translated;

pub(crate) use language::Language;
pub(crate) use messages::{Argument, message};
pub(crate) use translated::Translated;

/// Something that is kept as data and put into words only when it is shown.
pub(crate) trait Worded {
    fn words(&self, language: Language) -> String;
}

/// Why something failed, whatever its kind.
pub(crate) struct Problem(Box<dyn Worded + Send>);

impl Problem {
    pub(crate) fn new(problem: impl Worded + Send + 'static) -> Self {
        Self(Box::new(problem))
    }
}

impl Worded for Problem {
    fn words(&self, language: Language) -> String {
        self.0.words(language)
    }
}

/// A Fluent message: `tr!(language, "file-too-large", limit = 32)`.
///
/// Write the id as a literal, so that a test can check that every language has it.
macro_rules! tr {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::locale::message(
            $language,
            $id,
            &[$((stringify!($name), $crate::locale::Argument::from($value))),*],
        )
    };
}
pub(crate) use tr;
