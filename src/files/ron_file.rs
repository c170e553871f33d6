//! Reads and writes the RON files that people edit by hand.

use std::path::Path;

use ron::error::{Error, SpannedError};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{FileFault, FileProblem};
use crate::locale::{Language, Worded, tr};

const MAX_NESTING: usize = 64;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum RonFault {
    EndsEarly,
    /// A piece of punctuation.
    Missing(&'static str),
    ExpectedNumber,
    ExpectedText,
    ExpectedTruth,
    ExpectedName,
    NumberOutOfRange,
    BadEscape,
    TextAfterEnd,
    UnknownName {
        found: String,
        known: String,
    },
    MissingField(&'static str),
    RepeatedField(&'static str),
    TooDeep,
    /// Anything rarer, in the parser's words.
    Other(String),
}

/// `Some(…)` may be left out, and so may the inner brackets of `Variant((field: …))`.
fn options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES)
        .with_recursion_limit(MAX_NESTING)
}

pub(crate) fn parse<T: DeserializeOwned>(file: &Path, text: &str) -> Result<T, FileProblem> {
    options().from_str(text).map_err(|SpannedError { code, span }| {
        FileProblem::new(file, FileFault::Ron(code.into())).at_line(span.end.line)
    })
}

/// Parses a file whose `version` field may be at most `known`.
pub(crate) fn parse_versioned<T: DeserializeOwned>(
    file: &Path,
    text: &str,
    known: u32,
) -> Result<T, FileProblem> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    // A newer file is named as such, and not by the first field that we do not know.
    match parse::<Header>(file, text) {
        Ok(Header { version: found }) if found > known => {
            Err(FileProblem::new(file, FileFault::NewerVersion { found, known }))
        }
        _ => parse(file, text),
    }
}

/// For a small file of the program's own, which need not exist yet.
pub(crate) fn read_if_there<T: DeserializeOwned>(
    file: &Path,
    known: u32,
) -> Result<Option<T>, FileProblem> {
    const MAX_BYTES: u64 = 1 << 20;
    match super::read_text(file, MAX_BYTES) {
        Ok(text) => parse_versioned(file, &text, known).map(Some),
        Err(FileProblem { cause: FileFault::NotFound, .. }) => Ok(None),
        Err(problem) => Err(problem),
    }
}

/// The text of a file, with what is nested deeper than `depth` on one line.
pub(crate) fn to_text<T: Serialize>(
    file: &Path,
    value: &T,
    depth: usize,
) -> Result<String, FileProblem> {
    let style = ron::ser::PrettyConfig::new().depth_limit(depth).new_line("\n");
    match options().to_string_pretty(value, style) {
        Ok(text) => Ok(text + "\n"),
        Err(error) => Err(FileProblem::new(file, FileFault::Ron(error.into()))),
    }
}

/// The line of the first `id: "…"` with this id, for problems that are found after parsing.
pub(crate) fn line_of_id(text: &str, id: &str) -> Option<usize> {
    let quoted = format!("\"{id}\"");
    let is_id = |at: &usize| {
        let before = text[..*at].trim_end().strip_suffix(':');
        before.is_some_and(|field| field.trim_end().ends_with("id"))
    };
    let at = text.match_indices(&quoted).map(|(at, _)| at).find(is_id)?;
    Some(text[..at].matches('\n').count() + 1)
}

impl From<Error> for RonFault {
    fn from(error: Error) -> Self {
        match error {
            Error::Eof | Error::UnclosedBlockComment => Self::EndsEarly,
            Error::ExpectedArray => Self::Missing("["),
            Error::ExpectedArrayEnd => Self::Missing("]"),
            Error::ExpectedComma => Self::Missing(","),
            Error::ExpectedMap => Self::Missing("{"),
            Error::ExpectedMapColon => Self::Missing(":"),
            Error::ExpectedMapEnd => Self::Missing("}"),
            Error::ExpectedStructLike
            | Error::ExpectedNamedStructLike(_)
            | Error::ExpectedDifferentStructName { .. } => Self::Missing("("),
            Error::ExpectedStructLikeEnd | Error::ExpectedOptionEnd => Self::Missing(")"),
            Error::ExpectedStringEnd => Self::Missing("\""),
            Error::ExpectedFloat | Error::ExpectedInteger | Error::InvalidIntegerDigit { .. } => {
                Self::ExpectedNumber
            }
            Error::ExpectedString => Self::ExpectedText,
            Error::ExpectedBoolean => Self::ExpectedTruth,
            Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_) => Self::ExpectedName,
            Error::IntegerOutOfBounds => Self::NumberOutOfRange,
            Error::InvalidValueForType { found, .. } if found.contains("integer") => {
                Self::NumberOutOfRange
            }
            Error::InvalidEscape(_) => Self::BadEscape,
            Error::TrailingCharacters => Self::TextAfterEnd,
            Error::NoSuchEnumVariant { expected, found, .. }
            | Error::NoSuchStructField { expected, found, .. } => {
                Self::UnknownName { found, known: expected.join(", ") }
            }
            Error::MissingStructField { field, .. } => Self::MissingField(field),
            Error::DuplicateStructField { field, .. } => Self::RepeatedField(field),
            Error::ExceededRecursionLimit => Self::TooDeep,
            other => Self::Other(other.to_string()),
        }
    }
}

impl Worded for RonFault {
    fn words(&self, language: Language) -> String {
        match self {
            Self::EndsEarly => tr!(language, "ron-ends-early"),
            Self::Missing(sign) => tr!(language, "ron-missing", sign = *sign),
            Self::ExpectedNumber => tr!(language, "ron-expected-number"),
            Self::ExpectedText => tr!(language, "ron-expected-text"),
            Self::ExpectedTruth => tr!(language, "ron-expected-truth"),
            Self::ExpectedName => tr!(language, "ron-expected-name"),
            Self::NumberOutOfRange => tr!(language, "ron-number-out-of-range"),
            Self::BadEscape => tr!(language, "ron-bad-escape"),
            Self::TextAfterEnd => tr!(language, "ron-text-after-end"),
            Self::UnknownName { found, known } => {
                tr!(language, "ron-unknown-name", found = found, known = known)
            }
            Self::MissingField(field) => tr!(language, "ron-missing-field", field = *field),
            Self::RepeatedField(field) => tr!(language, "ron-repeated-field", field = *field),
            Self::TooDeep => tr!(language, "ron-too-deep", limit = MAX_NESTING),
            Self::Other(detail) => tr!(language, "ron-other", detail = detail),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Sample {
        version: u32,
    }

    fn read(text: &str) -> Result<u32, FileProblem> {
        parse_versioned(Path::new("a.ron"), text, 1).map(|sample: Sample| sample.version)
    }

    #[test]
    fn a_broken_file_is_named_with_its_line_and_cause() {
        let problem = read("(\n version: 1,\n colour: 2,\n)").unwrap_err();
        assert_eq!(
            problem.words(Language::English),
            "a.ron, line 3: “colour” is not known here. Possible: version."
        );
    }

    #[test]
    fn a_newer_file_is_refused_for_its_version() {
        assert_eq!(read("(version: 1)"), Ok(1));
        let problem = read("(colour: [Red(1)], version: 2)").unwrap_err();
        assert_eq!(problem.cause, FileFault::NewerVersion { found: 2, known: 1 });
    }
}
