//! What a student who does no maths can see in four choices.

use crate::locale::Language;
use crate::math::{Expr, Look, Notation};

/// The ways to put four choices in order without working anything out.
pub(super) const ORDERS: usize = 9;

pub(super) struct Looks {
    answers: Vec<Seen>,
    /// For each pair of answers.
    pairs: Vec<Vec<Likeness>>,
}

struct Seen {
    look: Look,
    signs: Vec<char>,
    /// Its value, or else the sum of the numbers in it.
    value: f64,
    /// Without their signs.
    numbers: Vec<f64>,
    roundness: f64,
    /// How many of its numbers stand in the prompt.
    echoes: f64,
}

#[derive(Clone, Copy)]
struct Likeness {
    spelling: f64,
    nearness: f64,
    /// The same numbers with other signs or in another order, or twice or ten times the other.
    kinship: f64,
}

impl Looks {
    pub(super) fn of(answers: &[Expr], prompt: &str, language: Language) -> Self {
        let given = numbers_in(&prompt.replace(language.decimal_mark(), "."));
        let answers: Vec<_> = answers.iter().map(|answer| Seen::of(answer, &given)).collect();
        let row = |one: &Seen| answers.iter().map(|other| one.likeness(other)).collect();
        Self { pairs: answers.iter().map(row).collect(), answers }
    }

    pub(super) fn count(&self) -> usize {
        self.answers.len()
    }

    /// Whether each looks like another: no lone fraction among whole numbers.
    pub(super) fn none_stands_out(&self, four: [usize; 4]) -> bool {
        let [a, b, c, d] = four.map(|at| &self.answers[at].look);
        (a == b && c == d) || (a == c && b == d) || (a == d && b == c)
    }

    /// The measure of one of the four in each order.
    pub(super) fn measures(&self, at: usize, four: [usize; 4]) -> [f64; ORDERS] {
        let (mut spelling, mut nearest, mut kinship, mut lead) = (0.0, f64::MIN, 0.0, 0.0);
        for other in four {
            if other != at {
                let likeness = self.pairs[at][other];
                spelling += likeness.spelling;
                nearest = likeness.nearness.max(nearest);
                kinship += likeness.kinship;
                lead += self.answers[at].value - self.answers[other].value;
            }
        }
        let Seen { value, roundness, echoes, ref signs, .. } = self.answers[at];
        let (length, off_centre) = (signs.len() as f64, f64::abs(lead));
        [value, value.abs(), length, roundness, echoes, spelling, nearest, kinship, off_centre]
    }
}

impl Seen {
    fn of(answer: &Expr, given: &[f64]) -> Self {
        let text = answer.plain(Notation::Key);
        let numbers = numbers_in(&text);
        let divisors = |number: &f64| {
            [1.0, 2.0, 3.0, 5.0, 10.0, 100.0].iter().filter(|it| number % **it == 0.0).count()
        };
        Self {
            look: answer.look(),
            signs: text.chars().filter(|sign| *sign != ' ').collect(),
            value: answer.real_value().unwrap_or_else(|| numbers.iter().sum()),
            roundness: numbers.iter().map(divisors).sum::<usize>() as f64,
            echoes: numbers.iter().filter(|number| given.contains(number)).count() as f64,
            numbers: {
                let mut rising = numbers;
                rising.sort_by(f64::total_cmp);
                rising
            },
        }
    }

    fn likeness(&self, other: &Self) -> Likeness {
        let ratio = (self.value / other.value).abs();
        let is_multiple = [0.1, 0.5, 2.0, 10.0].iter().any(|it| (ratio - it).abs() < 1e-9);
        let shared = shared_signs(&self.signs, &other.signs);
        Likeness {
            spelling: shared as f64 / (self.signs.len() + other.signs.len()) as f64,
            nearness: -(self.value - other.value).abs(),
            kinship: f64::from(self.numbers == other.numbers || is_multiple),
        }
    }
}

fn numbers_in(text: &str) -> Vec<f64> {
    let runs = text.split(|sign: char| !sign.is_ascii_digit() && sign != '.');
    runs.filter_map(|run| run.trim_end_matches('.').parse().ok()).collect()
}

/// The length of the longest sequence that both hold, gaps allowed.
fn shared_signs(one: &[char], other: &[char]) -> usize {
    let mut row = vec![0; other.len() + 1];
    for sign in one {
        let mut diagonal = 0;
        for at in 0..other.len() {
            let longest = if *sign == other[at] { diagonal + 1 } else { row[at].max(row[at + 1]) };
            diagonal = std::mem::replace(&mut row[at + 1], longest);
        }
    }
    row[other.len()]
}
