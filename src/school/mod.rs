//! The nouns that lessons and records share: ids, answers and verdicts. It knows no storage.

mod answer;
mod asked;
mod ids;
mod manner;
mod overruling;
mod presence;
mod student;
mod tally;

pub(crate) use answer::{
    Answer, Channel, Delivery, Ending, Occasion, Role, RoundNote, Setting, Share, Source, Verdict,
};
pub(crate) use asked::Asked;
pub(crate) use ids::{
    AnswerId, ChallengeId, ClassId, DocumentId, DuelId, LessonId, OverruleId, StudentId,
};
pub(crate) use manner::{Bearing, Manner};
pub(crate) use overruling::{KeyStanding, Marked, Overruling, Settlement};
pub(crate) use presence::{Presence, RollCall};
pub(crate) use student::{TimeAllowance, plain_letters};
pub(crate) use tally::{ENOUGH_ANSWERS, STRONG_FROM, Standing, Tally, WEAK_BELOW};
