//! Says in the user's language what is wrong with a command line.

use std::env;

use clap::error::{ContextKind, ErrorKind};

use crate::locale::{Language, tr};

/// The language that a command line asks for, even if the rest of it cannot be read.
pub(super) fn language() -> Language {
    let words: Vec<_> = env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let mut parts = words.iter().flat_map(|word| word.splitn(2, '='));
    let asked = parts.find(|part| *part == "--lang").and(parts.next());
    asked.and_then(Language::from_tag).unwrap_or_else(Language::of_system)
}

/// Nothing where clap's own text is the better one, as in English.
pub(super) fn words(error: &clap::Error, language: Language) -> Option<String> {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let name = part(ContextKind::InvalidArg).or(part(ContextKind::InvalidSubcommand))?;
    let cause = match (error.kind(), part(ContextKind::InvalidValue)) {
        _ if language == Language::English => return None,
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, _) => {
            tr!(language, "usage-unknown", name = name)
        }
        (ErrorKind::MissingRequiredArgument | ErrorKind::InvalidValue, None) => {
            tr!(language, "usage-missing", name = name)
        }
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, Some(value)) => {
            tr!(language, "usage-bad-value", name = name, value = value)
        }
        _ => return None,
    };
    let advice = match part(ContextKind::ValidValue) {
        Some(known) => tr!(language, "usage-possible", known = known),
        None => tr!(language, "usage-help"),
    };
    Some(format!("{cause} {advice}"))
}
