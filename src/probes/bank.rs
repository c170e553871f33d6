//! Probes of `bank`.

use std::path::Path;

use crate::bank::lint::Lint;
use crate::bank::{Answer, Bank, Parameter, Parameters, Question, plain_text};
use crate::locale::Language;
use crate::math::Kind;

const LINT: Lint = Lint { seeds: 1, languages: &[Language::Portuguese], strict: false };

/// Takes up to four lines as a template's prompt, key, condition and computed parameter `d`, beside
/// the parameters `a`, `b`, `c` and `w`. Gives the number of its faults.
pub fn template(text: &str) -> usize {
    let mut lines = text.split('\n');
    let [prompt, key, condition, computed] =
        ["", "a", "", "a*b"].map(|it| lines.next().unwrap_or(it));
    let parameters = [
        ("a", Parameter::Int(-3, 3)),
        ("b", Parameter::NonZero(-2, 2)),
        ("c", Parameter::Step(0.5, 1.0, 0.5)),
        ("w", Parameter::Word(vec![r"\cdot [[a]]".into()])),
        ("d", Parameter::Is(computed.to_owned())),
    ];
    let answer = Answer::typed(Kind::ALL[text.len() % Kind::ALL.len()], key);
    let question = Question {
        parameters: Parameters(parameters.map(|(name, it)| (name.to_owned(), it)).into()),
        constraints: vec![condition.to_owned()],
        solution: plain_text(prompt).into(),
        ..Question::new("probe", prompt, answer)
    };
    LINT.question(&Bank::new("probe", ""), &question).len()
}

/// Takes the text as a bank file, and gives the number of its problems.
pub fn file(text: &str) -> usize {
    LINT.file(Path::new("probe.ron"), text).len()
}
