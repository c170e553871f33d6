//! A text of a question: the same in every language, or translated.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::locale::{Language, Translated};

/// Written as `"…"`, or as `{ "en": "…", "pt-BR": "…", "de": "…" }`, or as a list of those,
/// one for each line.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(crate) enum Wording {
    Same(String),
    Each(Translated),
}

impl Wording {
    /// The text in this language, or else in the first one that it has.
    pub(crate) fn get(&self, language: Language) -> &str {
        match self {
            Self::Same(text) => text,
            Self::Each(texts) => texts.get(language),
        }
    }

    /// With the text of each language changed.
    pub(crate) fn map(&self, change: impl Fn(&str) -> String) -> Self {
        match self {
            Self::Same(text) => Self::Same(change(text)),
            Self::Each(texts) => {
                Self::Each(texts.iter().map(|(language, text)| (language, change(text))).collect())
            }
        }
    }

    /// In every language that one of the lines is translated to.
    fn from_lines(lines: &[Self]) -> Self {
        let joined =
            |language| lines.iter().map(|line| line.get(language)).collect::<Vec<_>>().join("\n");
        let is_written = |language: &Language| {
            lines.iter().any(|it| matches!(it, Self::Each(it) if it.exactly(*language).is_some()))
        };
        let texts: Translated =
            Language::ALL.into_iter().filter(is_written).map(|it| (it, joined(it))).collect();
        if texts.is_empty() { Self::Same(joined(Language::ALL[0])) } else { Self::Each(texts) }
    }

    pub(crate) fn is_empty(&self) -> bool {
        match self {
            Self::Same(text) => text.trim().is_empty(),
            Self::Each(texts) => texts.is_empty(),
        }
    }
}

impl Default for Wording {
    fn default() -> Self {
        Self::Same(String::new())
    }
}

impl From<String> for Wording {
    fn from(text: String) -> Self {
        Self::Same(text)
    }
}

impl From<&str> for Wording {
    fn from(text: &str) -> Self {
        Self::Same(text.to_owned())
    }
}

// By hand, because `untagged` would hide the line and the cause of a mistake.
impl<'de> Deserialize<'de> for Wording {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TextOrMap)
    }
}

struct TextOrMap;

impl<'de> Visitor<'de> for TextOrMap {
    type Value = Wording;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(r#""…" or { "en": "…" }"#)
    }

    fn visit_str<E>(self, text: &str) -> Result<Wording, E> {
        Ok(text.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Wording, A::Error> {
        Translated::deserialize(MapAccessDeserializer::new(map)).map(Wording::Each)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, lines: A) -> Result<Wording, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(lines)).map(|it| Wording::from_lines(&it))
    }
}
