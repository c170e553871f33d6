//! How an answer was given, and what part it had in its round, in the log's words.

use super::{Answer, Channel, Ending, Occasion, Role, Source};
use crate::locale::{Language, Worded, tr};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Manner {
    Typed,
    /// From choices, where a guess can be right.
    Chosen,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Bearing {
    DecidedAttack,
    /// Asked of this student, with no attack that hung on it.
    Asked,
    Alongside,
}

impl Manner {
    /// Nothing, if nothing was handed in or the question is not known.
    pub(crate) fn of(given: &str, has_typed_key: Option<bool>) -> Option<Self> {
        let is_typed = has_typed_key.filter(|_| !given.is_empty())?;
        Some(if is_typed { Self::Typed } else { Self::Chosen })
    }
}

impl Bearing {
    pub(crate) fn of(role: Role, occasion: Occasion, ending: Ending) -> Self {
        match (role, occasion, ending) {
            (Role::Alongside, ..) => Self::Alongside,
            (_, _, Ending::Vetoed | Ending::Replaced | Ending::Swapped | Ending::WrongKey) => {
                Self::Asked
            }
            (_, Occasion::MonsterAttack | Occasion::DirectAttack, _) => Self::DecidedAttack,
            _ => Self::Asked,
        }
    }
}

impl Channel {
    /// Nothing for an answer that was spoken, written on paper or never given.
    pub(crate) fn if_used(
        self,
        occasion: Occasion,
        ending: Ending,
        source: Source,
    ) -> Option<Self> {
        let was_given = matches!(ending, Ending::Answered | Ending::Disputed | Ending::GaveUp);
        (was_given && occasion != Occasion::Paper && source != Source::Teacher).then_some(self)
    }
}

impl Answer {
    pub(crate) fn manner(&self) -> Option<Manner> {
        let has_typed_key = self.asked.posed.as_ref().map(|posed| posed.typed_key().is_some());
        Manner::of(&self.given, has_typed_key)
    }

    pub(crate) fn bearing(&self) -> Bearing {
        Bearing::of(self.delivery.role, self.occasion, self.ending)
    }

    pub(crate) fn channel(&self) -> Option<Channel> {
        self.delivery.channel.if_used(self.occasion, self.ending, self.source)
    }
}

impl Worded for Manner {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Typed => tr!(language, "records-manner-typed"),
            Self::Chosen => tr!(language, "records-manner-chosen"),
        }
    }
}

impl Worded for Bearing {
    fn words(&self, language: Language) -> String {
        match self {
            Self::DecidedAttack => tr!(language, "records-bearing-decided"),
            Self::Asked => tr!(language, "records-bearing-asked"),
            Self::Alongside => tr!(language, "records-bearing-alongside"),
        }
    }
}

impl Worded for Channel {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Computer => tr!(language, "records-channel-computer"),
            Self::Device => tr!(language, "records-channel-device"),
            Self::Card => tr!(language, "records-channel-card"),
            Self::Keyed => tr!(language, "records-channel-keyed"),
        }
    }
}
