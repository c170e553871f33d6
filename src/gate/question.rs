//! The question of a challenge, by where it came from.

use serde::{Deserialize, Serialize};

use super::{KeyCheck, Written};
use crate::bank::{Key, Origin, Posed};
use crate::school::{Asked, Source};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) enum Question {
    Dealt(Posed),
    Picked(Posed),
    Written(Written),
    /// The teacher asks aloud, on this topic.
    Spoken(String),
}

impl Question {
    pub(crate) fn posed(&self) -> Option<&Posed> {
        match self {
            Self::Dealt(posed) | Self::Picked(posed) | Self::Written(Written { posed, .. }) => {
                Some(posed)
            }
            Self::Spoken(_) => None,
        }
    }

    /// A student's own, if the app cannot check its key.
    pub(super) fn unchecked(&self) -> Option<&Written> {
        match self {
            Self::Written(written) if written.key == KeyCheck::Unchecked => Some(written),
            _ => None,
        }
    }

    /// A teacher who asks aloud gives the hint aloud.
    pub(super) fn can_be_hinted(&self) -> bool {
        self.posed().is_none_or(|posed| posed.first_step_as_hint().is_some())
    }

    pub(crate) fn source(&self) -> Source {
        match self {
            Self::Dealt(_) => Source::Bank,
            Self::Picked(_) => Source::Picked,
            Self::Written(written) => Source::Written(Some(written.author)),
            Self::Spoken(_) => Source::Teacher,
        }
    }

    /// As the log keeps it.
    pub(crate) fn asked(&self) -> Asked {
        match self {
            Self::Spoken(topic) => {
                let origin = Origin { topic: topic.clone(), ..Origin::default() };
                Asked { origin, ..Asked::default() }
            }
            _ => self.posed().map(Asked::from).unwrap_or_default(),
        }
    }

    /// Not where the defenders know the answer: they wrote it, or only one is left.
    pub(super) fn allows_rebound(&self) -> bool {
        let is_given_away = |posed: &Posed| match &posed.key {
            Key::Truth(_) => true,
            Key::Choice(choices) => choices.len() < 3,
            Key::Typed(_) | Key::Choices(_) => false,
        };
        !matches!(self, Self::Written(_)) && !self.posed().is_some_and(is_given_away)
    }
}
