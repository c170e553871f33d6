//! A question as another program gets it: in one language, with one draw of its numbers.

use super::Note;
use crate::bank::{Bank, Order, Posed, PosedChoice, Question, plain_text};
use crate::locale::Language;
use crate::math::{self, Expr, Kind};
use crate::sheet::decimal;
use crate::sheet::text::{clean, excerpt};

pub(super) struct Shown<'a> {
    pub(super) question: &'a Question,
    pub(super) posed: Posed,
    /// The name of its skill, or nothing.
    pub(super) skill: &'a str,
    title: &'a str,
}

/// The answers of a typed question, the right ones first.
pub(super) enum Typed {
    /// With a decimal point.
    Numbers(Vec<Reply>),
    /// In the reader's notation.
    Maths(Vec<Reply>),
    Words(Vec<Reply>),
}

pub(super) struct Reply {
    pub(super) text: String,
    pub(super) is_right: bool,
    pub(super) hint: String,
}

impl<'a> Shown<'a> {
    pub(super) fn all(bank: &'a Bank, language: Language, notes: &mut Vec<Note>) -> Vec<Self> {
        let title = Some(bank.title.get(language))
            .filter(|title| !title.trim().is_empty())
            .unwrap_or(&bank.id);
        let mut all = Vec::new();
        for (question, seed) in bank.questions.iter().zip(0..) {
            let skill = bank.skill(&question.skill).map_or("", |skill| skill.name.get(language));
            match bank.pose(
                &Question { order: Order::AsWritten, ..question.clone() },
                seed,
                language,
            ) {
                Ok(posed) => all.push(Self { question, posed, skill, title }),
                Err(fault) => notes.push(Note::LeftOut(
                    excerpt(&plain_text(question.prompt.get(language))),
                    fault,
                )),
            }
        }
        all
    }

    /// Moodle's path, in which a name's own slash is doubled.
    pub(super) fn category(&self) -> String {
        let name = |name: &str| {
            let name = one_line(name).replace('/', "//");
            if name.starts_with('/') || name.ends_with('/') {
                format!("/ {name} ")
            } else {
                format!("/{name}")
            }
        };
        let names = [self.title, self.skill].into_iter().filter(|name| !name.is_empty());
        format!("$course$/top{}", names.map(name).collect::<String>())
    }

    pub(super) fn hint(&self, choice: &PosedChoice) -> &str {
        self.posed
            .mistakes
            .iter()
            .find(|mistake| mistake.answer == choice.text)
            .map_or("", |mistake| &mistake.hint)
    }

    pub(super) fn tolerance(&self) -> Option<f64> {
        self.posed.typed_key()?.tolerance.as_deref()?.parse().ok()
    }

    pub(super) fn unit(&self) -> Option<&str> {
        self.posed.typed_key()?.unit.as_deref()
    }

    pub(super) fn typed_in_moodle(&self) -> Option<Typed> {
        Some(match self.typed()? {
            Typed::Maths(replies) => Typed::Maths(with_spellings(replies)),
            other => other,
        })
    }

    pub(super) fn typed(&self) -> Option<Typed> {
        let key = self.posed.typed_key()?;
        let replies = |write: &dyn Fn(&str) -> Option<String>| -> Vec<Reply> {
            let right =
                [&key.expected].into_iter().chain(&key.accepted).map(|text| (text, true, ""));
            let wrong = self
                .posed
                .mistakes
                .iter()
                .map(|mistake| (&mistake.answer, false, mistake.hint.as_str()));
            let reply = |(text, is_right, hint): (&String, bool, &str)| {
                Some(Reply { text: write(text)?, is_right, hint: hint.to_owned() })
            };
            right.chain(wrong).filter_map(reply).collect()
        };
        let value = |text: &str| match text.parse::<f64>() {
            Ok(number) => Some(text.to_owned()).filter(|_| number.is_finite()),
            Err(_) => self.tolerance().and(Expr::parse(text).ok()?.value_at("", 0.0)).map(decimal),
        };
        let local =
            |text: &str| Some(keyboard(&math::Key::new(key.kind, text).plain(self.posed.language)));
        Some(match key.kind {
            Kind::Text => Typed::Words(replies(&|text| Some(one_line(text)))),
            Kind::Number if value(&key.expected).is_some() => Typed::Numbers(replies(&value)),
            _ => Typed::Maths(replies(&local)),
        })
    }
}

/// What Moodle gives for each right choice where all must be ticked.
pub(super) fn share_of(choices: &[PosedChoice]) -> String {
    let right = choices.iter().filter(|choice| choice.right).count().max(1);
    decimal((1e7 / right as f64).round() / 1e5)
}

/// Moodle compares letter by letter, so each answer is also given as a keyboard spells it.
fn with_spellings(replies: Vec<Reply>) -> Vec<Reply> {
    let both = |reply: Reply| {
        let signs = [(" ", ""), ("π", "pi"), ("≥", ">="), ("≤", "<="), ("√(", "sqrt(")];
        let typed =
            signs.iter().fold(reply.text.clone(), |text, (sign, keys)| text.replace(sign, keys));
        let mut parts = typed.split('√');
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (radicand, rest) = part
                .split_at(part.find(|sign: char| !sign.is_alphanumeric()).unwrap_or(part.len()));
            text.push_str(&format!("sqrt({radicand}){rest}"));
        }
        let has_words = reply
            .text
            .split(' ')
            .any(|word| word.chars().count() > 1 && word.chars().all(char::is_alphabetic));
        let other = (reply.is_right && !has_words && text != reply.text).then(|| Reply {
            text,
            is_right: true,
            hint: String::new(),
        });
        [reply].into_iter().chain(other)
    };
    replies.into_iter().flat_map(both).collect()
}

/// In Moodle's short answers a bare `*` stands for any text.
pub(super) fn literal(answer: &str) -> String {
    answer.replace('*', "\\*")
}

pub(super) fn one_line(text: &str) -> String {
    clean(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// With the signs that a student can type.
fn keyboard(maths: &str) -> String {
    one_line(maths).replace('−', "-").replace('·', "*").replace('²', "^2").replace('³', "^3")
}
