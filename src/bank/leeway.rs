//! Whether a student is told the tolerance of a question.

use super::{Posed, built_in_sources};

/// How words begin that tell how exact an answer is to be, in the three languages.
const ROUNDING: &str = "round to|round the|round your|round it|rounded|to the nearest|\
    decimal place|significant fig|significant dig|estimate|\
    arredond|casa decimal|casas decimais|algarismos significativos|estime|\
    runde auf|runde das|runde dein|gerundet|nachkommastelle|dezimalstelle|schätze|überschlage";

impl Posed {
    /// Beside a prompt that says how to round, only a teacher's own round number is worth saying.
    pub(crate) fn said_tolerance(&self) -> Option<f64> {
        let written = self.typed_key()?.tolerance.as_deref()?;
        let is_round = ["1", "2", "25", "5"].contains(&written.replace('.', "").trim_matches('0'));
        let is_built_in = built_in_sources()
            .any(|(file, _)| file.file_stem().is_some_and(|id| id == self.origin.bank.as_str()));
        written.parse().ok().filter(|_| (is_round && !is_built_in) || !says_rounding(&self.prompt))
    }
}

fn says_rounding(prompt: &str) -> bool {
    let prompt = prompt.to_lowercase();
    let mut found = ROUNDING.split('|').flat_map(|words| prompt.match_indices(words));
    found.any(|(at, _)| !prompt[..at].ends_with(char::is_alphabetic))
}
