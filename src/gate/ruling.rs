//! Judges what a student hands in.

use serde::{Deserialize, Serialize};

use super::{Member, Question};
use crate::bank::{Judgement, Response};
use crate::duel::Attempt;
use crate::locale::Worded;
use crate::math::{self, Mistake, Retype};
use crate::records::{AnswerId, Ending, Verdict};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Reply {
    Given(Response),
    /// By the teacher, for a question that was asked aloud.
    Marked(Verdict),
    GaveUp,
    /// With what stood in the field, which still counts if it is right.
    TimeUp(String),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Ruling {
    pub(crate) answer: AnswerId,
    pub(crate) student: Member,
    pub(crate) given: String,
    pub(crate) ending: Ending,
    /// The one that stands, after any overrule.
    pub(crate) verdict: Verdict,
    /// What went wrong, if the app can tell.
    pub(crate) hint: Option<String>,
}

impl Ruling {
    /// An answer that cannot be read is no answer (M5).
    pub(crate) fn on(question: &Question, student: &Member, reply: Reply) -> Result<Self, Retype> {
        let bare = |ending, verdict| Self::bare(student, ending, verdict);
        match (reply, question.posed()) {
            (Reply::Marked(verdict), _) => Ok(bare(Ending::Answered, verdict)),
            (Reply::Given(response), Some(posed)) => {
                let Judgement { verdict, hint } = posed.judge(&response);
                let (verdict, hint) = match verdict {
                    math::Verdict::Retype(reason) => return Err(reason),
                    math::Verdict::Right => (Verdict::Right, None),
                    math::Verdict::Wrong(Mistake::Value) => (Verdict::Wrong, hint),
                    math::Verdict::Wrong(mistake) => {
                        (Verdict::Wrong, hint.or_else(|| Some(mistake.words(posed.language))))
                    }
                };
                let given = match response {
                    Response::Typed(typed) => typed,
                    other => posed.plain_response(&other),
                };
                Ok(Self { given, hint, ..bare(Ending::Answered, verdict) })
            }
            (Reply::TimeUp(typed), _) => {
                let last =
                    Self::on(question, student, Reply::Given(Response::Typed(typed.clone())));
                let right = last.ok().filter(Self::passes);
                Ok(right.unwrap_or(Self { given: typed, ..bare(Ending::TimedOut, Verdict::Wrong) }))
            }
            (Reply::GaveUp, _) | (Reply::Given(_), None) => {
                Ok(bare(Ending::GaveUp, Verdict::Wrong))
            }
        }
    }

    /// With nothing typed.
    pub(crate) fn bare(student: &Member, ending: Ending, verdict: Verdict) -> Self {
        let (answer, student) = (AnswerId::new(), student.clone());
        Self { answer, student, given: String::new(), ending, verdict, hint: None }
    }

    /// A void question, such as one with a wrong key, lets the attack through.
    pub(crate) fn passes(&self) -> bool {
        self.verdict != Verdict::Wrong
    }

    pub(crate) fn attempt(&self) -> Attempt {
        if self.passes() { Attempt::Passed } else { Attempt::Failed }
    }
}
