//! Ids that stay unique across computers.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use uuid::Uuid;

/// A UUID of version 7: it starts with the time, so new rows go to the end of an index.
fn made_at(time: Timestamp, chance: &[u8; 10]) -> Uuid {
    let millis = u64::try_from(time.as_millisecond()).unwrap_or_default();
    uuid::Builder::from_unix_timestamp_millis(millis, chance).into_uuid()
}

fn mixed(one: &[u8], other: &[u8]) -> [u8; 10] {
    let hash = Sha256::new().chain_update(one).chain_update(other).finalize();
    std::array::from_fn(|at| hash[at])
}

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub(crate) struct $name(Uuid);

        impl From<Uuid> for $name {
            fn from(id: Uuid) -> Self {
                Self(id)
            }
        }

        impl AsRef<Uuid> for $name {
            fn as_ref(&self) -> &Uuid {
                &self.0
            }
        }

        impl $name {
            // A lesson derives the ids of some kinds, so that only tests make those.
            #[allow(dead_code)]
            pub(crate) fn new() -> Self {
                Self(made_at(Timestamp::now(), &rand::random()))
            }
        }
    )*};
}

ids!(ClassId, StudentId, LessonId, DuelId, ChallengeId, AnswerId, OverruleId, DocumentId);

impl LessonId {
    /// The lesson's id of this number, which takes neither a clock nor chance.
    pub(crate) fn child<Id: From<Uuid>>(self, number: u64, now: Timestamp) -> Id {
        made_at(now, &mixed(self.0.as_bytes(), &number.to_le_bytes())).into()
    }
}

impl AnswerId {
    /// A student has one answer to a challenge, so that it cannot be logged twice.
    pub(crate) fn of(challenge: ChallengeId, student: StudentId) -> Self {
        let mut bytes = challenge.0.into_bytes();
        let own = mixed(&bytes, student.0.as_bytes());
        bytes[9..].copy_from_slice(&own[..7]);
        Self(Uuid::from_bytes(bytes))
    }
}
