//! Asks any question as at most four choices, for a class that answers with cards.
//!
//! `typed` finds wrong answers for a typed key, and `fair` picks three that do not give the key
//! away by its `looks`. `written` cuts an author's own choices down to four.

mod fair;
mod looks;
mod prompt;
mod typed;
mod written;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng as Chance;

use super::{
    Answer, Key, Library, Posed, PosedChoice, PosedMistake, Question, Response, Selection,
};
use crate::locale::{Language, Worded, tr};

/// The sides of an answer card.
const CHOICES: usize = 4;

/// Why a question cannot be answered with one of four letters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum NoChoices {
    SeveralRight,
    /// The key is a text, and fewer than three wrong ones are named.
    Words,
    /// Such as the empty set: whatever stood beside it would give it away.
    NothingAlike,
    /// A choice such as "A and C" would mean something else once another is dropped.
    NamesLetters,
}

/// The choices in the order shown, and the hints for the wrong ones.
struct Offer {
    choices: Vec<PosedChoice>,
    mistakes: Vec<PosedMistake>,
}

impl Posed {
    /// With a `Key::Choice` of four, or of the two or three that it has. The same seed gives the same.
    pub(crate) fn as_choices(&self, seed: u64) -> Result<Self, NoChoices> {
        let mut chance = Chance::seed_from_u64(seed);
        // The numbers may have been drawn from the same seed.
        chance.set_stream(1);
        let mut prompt = self.prompt.clone();
        let Offer { choices, mistakes } = match &self.key {
            Key::Typed(key) => {
                prompt = prompt::without_typing(&prompt);
                typed::offer(self, key, &mut chance)?
            }
            Key::Choices(choices) if choices.iter().filter(|it| it.right).count() > 1 => {
                return Err(NoChoices::SeveralRight);
            }
            Key::Choice(_) | Key::Choices(_) => written::offer(self, &mut chance)?,
            Key::Truth(truth) => self.true_or_false(*truth),
        };
        Ok(Self { prompt, key: Key::Choice(choices), mistakes, ..self.clone() })
    }

    fn true_or_false(&self, truth: bool) -> Offer {
        let text = |said| self.plain_response(&Response::Truth(said));
        let choice = |said| PosedChoice { text: text(said), right: said == truth };
        let mistake = |it: &PosedMistake| PosedMistake { answer: text(!truth), ..it.clone() };
        Offer {
            choices: vec![choice(true), choice(false)],
            mistakes: self.mistakes.iter().map(mistake).collect(),
        }
    }
}

impl Selection {
    /// How many of the ticked questions `as_choices` refuses. Only the doubtful ones are posed,
    /// once each, so a template may still be refused for rare numbers.
    pub(crate) fn count_without_choices(&self, library: &Library, language: Language) -> usize {
        let doubtful = self.questions(library).into_iter().filter(|(_, it)| is_doubtful(it));
        let posed = doubtful.filter_map(|(bank, question)| bank.pose(question, 0, language).ok());
        posed.filter(|posed| posed.as_choices(0).is_err()).count()
    }
}

fn is_doubtful(question: &Question) -> bool {
    match (&question.answer, question.answer.key(Language::English)) {
        (Answer::Text(_) | Answer::Choices(_), _) => true,
        (Answer::Set(items), _) if items.is_empty() => true,
        // Where there is a number, it has neighbours.
        (_, Some((_, key))) => !question.is_template() && !key.contains(char::is_numeric),
        (answer, None) => answer.choices().len() > CHOICES,
    }
}

impl Worded for NoChoices {
    fn words(&self, language: Language) -> String {
        match self {
            Self::SeveralRight => tr!(language, "choices-several-right"),
            Self::Words => tr!(language, "choices-words"),
            Self::NothingAlike => tr!(language, "choices-nothing-alike"),
            Self::NamesLetters => tr!(language, "choices-names-letters"),
        }
    }
}
