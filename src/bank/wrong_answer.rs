//! A wrong answer that a student could have given, for the computer to give.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Key, Posed, Response, TypedKey};
use crate::math::{Expr, Kind, Notation, Slips, Verdict};

const SLIPS_TRIED: usize = 8;

pub(crate) struct WrongAnswer {
    pub(crate) response: Response,
    /// As the right answer would be shown, so that its looks tell nothing.
    pub(crate) shown: String,
}

impl Posed {
    /// One of its named mistakes, or else a slip. It is always one that the marker calls wrong.
    pub(crate) fn wrong_answer(&self, seed: u64) -> Option<WrongAnswer> {
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        let right = self.right_answer();
        let if_wrong = |key: Key| {
            let mistaken = Self { key, figure: None, ..self.clone() };
            let (response, shown) = (mistaken.right_response(), mistaken.right_answer());
            let is_wrong = matches!(self.judge(&response).verdict, Verdict::Wrong(_));
            (is_wrong && shown != right).then_some(WrongAnswer { response, shown })
        };
        self.other_keys(&mut chance).into_iter().find_map(if_wrong)
    }

    /// The named mistakes first.
    fn other_keys(&self, chance: &mut ChaCha8Rng) -> Vec<Key> {
        let mut places: Vec<_> = (0..self.choices().len()).collect();
        places.shuffle(chance);
        let is_named =
            |at: usize| self.mistakes.iter().any(|it| it.answer == self.choices()[at].text);
        places.sort_by_key(|&at| !is_named(at));
        let ticked = |is_ticked: &dyn Fn(usize, bool) -> bool| {
            let mut choices = self.choices().to_vec();
            for (at, choice) in choices.iter_mut().enumerate() {
                choice.right = is_ticked(at, choice.right);
            }
            choices
        };
        match &self.key {
            Key::Truth(truth) => vec![Key::Truth(!truth)],
            Key::Choice(_) => {
                places.into_iter().map(|one| Key::Choice(ticked(&|at, _| at == one))).collect()
            }
            Key::Choices(_) => {
                let turned = |one| Key::Choices(ticked(&|at, right| right != (at == one)));
                places.into_iter().map(turned).collect()
            }
            Key::Typed(key) => {
                let mut answers: Vec<_> =
                    self.mistakes.iter().map(|it| it.answer.clone()).collect();
                answers.shuffle(chance);
                answers.extend(slips_in(key, chance));
                let keyed = |expected| Key::Typed(TypedKey { expected, ..key.clone() });
                answers.into_iter().map(keyed).collect()
            }
        }
    }
}

fn slips_in(key: &TypedKey, chance: &mut ChaCha8Rng) -> Vec<String> {
    if key.kind == Kind::Text {
        return Vec::new();
    }
    let Ok(right) = Expr::parse(&key.expected) else { return Vec::new() };
    let slips = Slips {
        kind: key.kind,
        changes_signs: key.expected.contains('-'),
        in_degrees: key.unit.as_deref() == Some("°"),
        tolerance: key.marker().tolerance.unwrap_or_default(),
    };
    let made = (0..SLIPS_TRIED).filter_map(|_| slips.make(&right, chance.random()));
    made.map(|slip| slip.plain(Notation::Key)).collect()
}
