//! Which language is spoken, and how it writes numbers.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Language {
    English,
    Portuguese,
    German,
}

impl Language {
    pub(crate) const ALL: [Self; 3] = [Self::English, Self::Portuguese, Self::German];

    pub(crate) const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Portuguese => "pt-BR",
            Self::German => "de",
        }
    }

    /// Reads `pt`, `pt-BR`, `pt_BR.UTF-8` and the like.
    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.tag()[..2].eq_ignore_ascii_case(primary))
    }

    /// The first of the system's languages that we speak, or English.
    pub(crate) fn of_system() -> Self {
        sys_locale::get_locales().find_map(|tag| Self::from_tag(&tag)).unwrap_or(Self::English)
    }

    /// Never translated, so that people find their own language in any other.
    pub(crate) const fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Portuguese => "Português",
            Self::German => "Deutsch",
        }
    }

    pub(crate) const fn decimal_mark(self) -> char {
        match self {
            Self::English => '.',
            Self::Portuguese | Self::German => ',',
        }
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.tag())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        const TAGS: &[&str] = &["en", "pt-BR", "de"];
        let tag = String::deserialize(deserializer)?;
        Self::from_tag(&tag).ok_or_else(|| serde::de::Error::unknown_variant(&tag, TAGS))
    }
}

#[cfg(test)]
mod tests {
    use super::Language;

    #[test]
    fn system_tags_name_their_language() {
        assert_eq!(Language::from_tag("pt_PT.UTF-8"), Some(Language::Portuguese));
        assert_eq!(Language::from_tag("de-AT"), Some(Language::German));
        assert_eq!(Language::from_tag("EN"), Some(Language::English));
        assert_eq!(Language::from_tag("fr"), None);
    }
}
