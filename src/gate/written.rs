//! Questions that a student writes for the opponent, and the check of their keys.

use serde::{Deserialize, Serialize};

use crate::bank::{Key, Origin, Posed, TypedKey};
use crate::locale::{Language, Worded, tr};
use crate::math::{self, KeyError, Kind, Notation, Retype, Unsolved, Verdict};
use crate::school::StudentId;

const LONGEST: usize = 300;
/// Leading and trailing zeros aside, no number may have more digits.
const MOST_DIGITS: usize = 4;

/// As it is typed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Draft {
    pub(crate) author: StudentId,
    pub(crate) topic: String,
    pub(crate) question: String,
    pub(crate) answer: String,
    pub(crate) language: Language,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Written {
    pub(crate) author: StudentId,
    pub(crate) posed: Posed,
    pub(crate) key: KeyCheck,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum KeyCheck {
    Right,
    /// As the author gave it. The question carries the true one.
    Wrong(String),
    /// The app cannot solve the question, so the teacher settles a dispute.
    Unchecked,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum DraftFault {
    Incomplete,
    TooLong,
    Unfit(Unsolved),
    Answer(Retype),
    Key(KeyError),
}

impl Draft {
    /// The text that the attacker would see. It says nothing of the key.
    pub(crate) fn prompt(&self) -> Result<String, DraftFault> {
        self.read().map(|(prompt, _)| prompt)
    }

    pub(crate) fn compose(&self) -> Result<Written, DraftFault> {
        let (prompt, solved) = self.read()?;
        let answer = self.answer.trim();
        if answer.is_empty() {
            return Err(DraftFault::Incomplete);
        }
        let (key, check) = match solved {
            Some(key) => match key.mark(answer, self.language).map_err(DraftFault::Key)? {
                Verdict::Right => (key, KeyCheck::Right),
                Verdict::Wrong(_) => (key, KeyCheck::Wrong(answer.to_owned())),
                Verdict::Retype(reason) => return Err(DraftFault::Answer(reason)),
            },
            None if has_large_number(answer) => return Err(DraftFault::Unfit(Unsolved::TooLarge)),
            None => (math::Key::infer(answer, self.language), KeyCheck::Unchecked),
        };
        key.validate().map_err(DraftFault::Key)?;
        let posed = Posed {
            origin: Origin { topic: self.topic.clone(), ..Origin::default() },
            language: self.language,
            prompt,
            figure: None,
            key: Key::Typed(TypedKey::from(key)),
            solution: String::new(),
            mistakes: Vec::new(),
        };
        Ok(Written { author: self.author, posed, key: check })
    }

    /// The prompt, and the true key if the app can work it out.
    fn read(&self) -> Result<(String, Option<math::Key>), DraftFault> {
        let (question, language) = (self.question.trim(), self.language);
        if question.is_empty() {
            return Err(DraftFault::Incomplete);
        }
        if question.chars().count() > LONGEST {
            return Err(DraftFault::TooLong);
        }
        match math::solve(question, language) {
            Ok(solved) => {
                let maths = format!("${}$", solved.question.latex(Notation::Local(language)));
                let is_sum =
                    solved.key.kind == Kind::Number && solved.question.variables().is_empty();
                let prompt = match is_sum {
                    true => tr!(language, "written-calculate", maths = maths),
                    false => tr!(language, "written-solve", maths = maths),
                };
                Ok((prompt, Some(solved.key)))
            }
            Err(Unsolved::Beyond) if has_large_number(question) => {
                Err(DraftFault::Unfit(Unsolved::TooLarge))
            }
            Err(Unsolved::Beyond) => Ok((question.to_owned(), None)),
            Err(unfit) => Err(DraftFault::Unfit(unfit)),
        }
    }
}

fn has_large_number(text: &str) -> bool {
    text.split(|sign: char| !sign.is_ascii_digit() && !matches!(sign, '.' | ',')).any(|number| {
        // With several commas and no point it is a list, such as 1,2,3,4,5.
        let is_list = number.matches(',').count() > 1 && !number.contains('.');
        let is_large =
            |digits: &str| digits.replace(['.', ','], "").trim_matches('0').len() > MOST_DIGITS;
        if is_list { number.split(',').any(is_large) } else { is_large(number) }
    })
}

impl Worded for DraftFault {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Incomplete => tr!(language, "written-incomplete"),
            Self::TooLong => tr!(language, "written-too-long", limit = LONGEST),
            Self::Unfit(why) => why.words(language),
            Self::Answer(why) => why.words(language),
            Self::Key(why) => why.words(language),
        }
    }
}
