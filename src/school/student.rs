//! What a lesson knows of a student beside the id.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// How long a student may take over a question.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum TimeAllowance {
    /// Of the lesson's time for a question.
    Percent(u16),
    Unlimited,
}

impl TimeAllowance {
    pub(crate) const USUAL: Self = Self::Percent(100);

    /// This student's limit, where the class has `usual`.
    pub(crate) fn limit(self, usual: Duration) -> Option<Duration> {
        self.percent().map(|percent| usual.saturating_mul(percent.into()) / 100)
    }

    pub(crate) fn percent(self) -> Option<u16> {
        match self {
            Self::Percent(percent) => Some(percent),
            Self::Unlimited => None,
        }
    }
}

/// Without accents or capitals, so that Álvaro stands among the As and a search finds him.
pub(crate) fn plain_letters(name: &str) -> String {
    name.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}
