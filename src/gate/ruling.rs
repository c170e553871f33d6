//! Judges what a student hands in.

use serde::{Deserialize, Serialize};

use super::{Member, Question};
use crate::bank::{Judgement, Response};
use crate::duel::Attempt;
use crate::locale::Worded;
use crate::math::{self, Mistake, Retype};
use crate::school::{AnswerId, ChallengeId, Channel, Ending, Marked, Verdict};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ruling {
    pub(crate) answer: AnswerId,
    pub(crate) student: Member,
    pub(crate) given: String,
    pub(crate) ending: Ending,
    /// The one that stands, after any overrule.
    pub(crate) verdict: Verdict,
    /// What went wrong, if the app can tell.
    pub(crate) hint: Option<String>,
    #[serde(default)]
    pub(crate) channel: Channel,
}

impl Ruling {
    /// With nothing typed.
    pub(super) fn bare(
        challenge: ChallengeId,
        student: &Member,
        ending: Ending,
        verdict: Verdict,
    ) -> Self {
        let (answer, student) = (AnswerId::of(challenge, student.id), student.clone());
        let (given, channel) = (String::new(), Channel::Computer);
        Self { answer, student, given, ending, verdict, hint: None, channel }
    }

    /// An answer that cannot be read is no answer (M5).
    pub(super) fn on(
        challenge: ChallengeId,
        student: &Member,
        question: &Question,
        response: &Response,
    ) -> Option<Result<Self, Retype>> {
        let posed = question.posed()?;
        let Judgement { verdict, hint } = posed.judge(response);
        let (ending, verdict, hint) = match verdict {
            math::Verdict::Retype(reason) => return Some(Err(reason)),
            math::Verdict::Right => (Ending::Answered, Verdict::Right, None),
            math::Verdict::Wrong(_) if question.unchecked().is_some() => {
                (Ending::Disputed, Verdict::Void, None)
            }
            math::Verdict::Wrong(Mistake::Value) => (Ending::Answered, Verdict::Wrong, hint),
            math::Verdict::Wrong(mistake) => {
                let hint = hint.unwrap_or_else(|| mistake.words(posed.language));
                (Ending::Answered, Verdict::Wrong, Some(hint))
            }
        };
        let given = posed.plain_response(response);
        Some(Ok(Self { given, hint, ..Self::bare(challenge, student, ending, verdict) }))
    }

    pub(super) fn marked(&self) -> Marked<'_> {
        Marked { given: &self.given, ending: self.ending, verdict: self.verdict }
    }

    /// A void question, such as one with a wrong key, lets the attack through.
    pub(crate) fn passes(&self) -> bool {
        self.verdict != Verdict::Wrong
    }

    pub(crate) fn attempt(&self) -> Attempt {
        if self.passes() { Attempt::Passed } else { Attempt::Failed }
    }
}
