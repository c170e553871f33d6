//! The form of answer that a question's words ask for. Without it, copying the question would win.

use crate::bank::{Answer, Question};
use crate::locale::Language;
use crate::math::{Form, Key, Verdict};
use crate::sheet::text::plain_words;

/// Each with a sign that its key must hold, and the words that ask for it.
const ASKED: [(Form, &str, &str); 5] = [
    (
        Form::Scientific,
        "10^",
        "notacao cientifica|scientific notation|standard form|wissenschaftliche|zehnerpotenzschreibweise|normdarstellung",
    ),
    (
        Form::Fraction,
        "/",
        "como fracao|como uma fracao|em fracao|em uma fracao|forma de fracao|forma fracionaria|fracao geratriz|fracao irredutivel|\
        a fraction|lowest terms|als bruch|in einen bruch|gekurzten bruch|gekurzter bruch",
    ),
    (Form::SlopeIntercept, "y =", "y mx|y ax b|slope intercept|equacao reduzida|forma reduzida"),
    (
        Form::Factored,
        "(",
        "fatore|fatorada|fatoracao|factorise|factorize|factored|factor completely|faktorisier|als produkt",
    ),
    (Form::Expanded, "", "desenvolva|expand|multiply out|ausmultipli"),
];

/// Only one that the key itself has: "write 4.8 · 10⁴, which is in scientific notation, in full".
pub(super) fn asked(question: &Question) -> Option<Form> {
    let is_plain = !question.is_template()
        && question.accepted.is_empty()
        && !matches!(question.answer, Answer::Text(_));
    let (kind, expected) = question.answer.key(Language::English).filter(|_| is_plain)?;
    let words = format!(" {}", plain_words(question.prompt.get(Language::English)));
    let is_said =
        |phrase: &str| words.match_indices(phrase).any(|(at, _)| words[..at].ends_with(' '));
    let is_met = |form: Form| {
        let key = Key { form: Some(form), ..Key::new(kind, expected.as_str()) };
        key.mark(&expected, Language::English) == Ok(Verdict::Right)
    };
    let fits = |(form, sign, phrases): &(Form, &str, &str)| {
        expected.contains(sign) && phrases.split('|').any(is_said) && is_met(*form)
    };
    ASKED.into_iter().find(fits).map(|(form, ..)| form)
}
