//! Which language is spoken, and how it writes numbers.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::{EnumCount, VariantArray};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, EnumCount, VariantArray)]
pub(crate) enum Language {
    English,
    Portuguese,
    German,
}

impl Language {
    pub(crate) const ALL: [Self; Self::COUNT] = *Self::VARIANTS.first_chunk().unwrap();
    pub(crate) const TAGS: [&str; Self::COUNT] = {
        let (mut tags, mut at) = ([""; Self::COUNT], 0);
        while at < tags.len() {
            tags[at] = Self::ALL[at].tag();
            at += 1;
        }
        tags
    };

    pub(crate) const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Portuguese => "pt-BR",
            Self::German => "de",
        }
    }

    /// Reads `pt`, `pt-BR`, `pt_BR.UTF-8` and the like.
    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        fn primary(tag: &str) -> &str {
            tag.split(['-', '_', '.']).next().unwrap_or(tag)
        }
        Self::ALL.into_iter().find(|own| primary(own.tag()).eq_ignore_ascii_case(primary(tag)))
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
        let tag = String::deserialize(deserializer)?;
        Self::from_tag(&tag).ok_or_else(|| serde::de::Error::unknown_variant(&tag, &Self::TAGS))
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
        assert_eq!(Language::from_tag("tlh"), None);
    }

    #[test]
    fn every_language_is_found_by_its_tag() {
        assert_eq!(Language::TAGS.map(Language::from_tag), Language::ALL.map(Some));
    }
}
