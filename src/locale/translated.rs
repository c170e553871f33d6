//! A text that a card or a question carries in one language or several.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Language;

/// Written as `{ "en": "…", "pt-BR": "…", "de": "…" }`; one language is enough.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Translated(BTreeMap<Language, String>);

impl Translated {
    pub(crate) fn only(language: Language, text: impl Into<String>) -> Self {
        Self(BTreeMap::from([(language, text.into())]))
    }

    /// The text in this language, or else in the first one that it has.
    pub(crate) fn get(&self, language: Language) -> &str {
        self.exactly(language)
            .or_else(|| self.0.values().next().map(String::as_str))
            .unwrap_or_default()
    }

    pub(crate) fn exactly(&self, language: Language) -> Option<&str> {
        self.0.get(&language).map(String::as_str)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Language, &str)> {
        self.0.iter().map(|(language, text)| (*language, text.as_str()))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.values().all(|text| text.trim().is_empty())
    }
}

impl FromIterator<(Language, String)> for Translated {
    fn from_iter<I: IntoIterator<Item = (Language, String)>>(texts: I) -> Self {
        Self(texts.into_iter().collect())
    }
}
