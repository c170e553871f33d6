//! What makes one draw of a question a poor one.

use crate::bank::plain::plain_maths;
use crate::bank::text::{Span, split};
use crate::bank::{Cause, Fault, Field, Posed, PosedChoice, plain_text};
use crate::math::{Bindings, Expr, Key, Kind, Verdict};

/// Past this many, the formulas of a prompt are a list of data.
const MOST_FORMULAS: usize = 12;

pub(super) fn first(posed: &Posed) -> Option<Fault> {
    let Some(key) = posed.typed_key() else {
        return equal_choice(posed.choices()).map(|cause| Field::Answer.has(cause));
    };
    let marker = (key.kind != Kind::Text).then(|| key.marker())?;
    if marker.form.is_none() {
        return Some(Field::Answer.has(Cause::Unfinished(posed.plain_answer())));
    }
    giveaway(posed, &marker).map(|part| Field::Prompt.has(Cause::GivesAway(part)))
}

/// One that repeats another, or is a wrong fraction or decimal with the value of a right one.
fn equal_choice(choices: &[PosedChoice]) -> Option<Cause> {
    let texts: Vec<_> = choices.iter().map(|choice| plain_text(&choice.text)).collect();
    let value = |text: &String| {
        let is_number = text.chars().all(|sign| sign.is_ascii_digit() || "-−/.".contains(sign));
        is_number.then(|| Expr::parse(text).ok()?.evaluate(&Bindings::new()).ok()).flatten()
    };
    let values: Vec<_> = texts.iter().map(value).collect();
    let pairs = || (0..choices.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    if let Some((a, _)) = pairs().find(|&(a, b)| choices[a].text.trim() == choices[b].text.trim()) {
        return Some(Cause::EqualChoices(texts[a].clone()));
    }
    let mut opposed = pairs().filter(|&(a, b)| choices[a].right != choices[b].right);
    let (a, _) = opposed.find(|&(a, b)| values[a].is_some() && values[a] == values[b])?;
    Some(Cause::EqualValues(texts[a].clone()))
}

/// A formula of the prompt, or one side of it, that is right when typed back.
fn giveaway(posed: &Posed, key: &Key) -> Option<String> {
    let formulas = split(&posed.prompt).into_iter().filter_map(|span| match span {
        Span::Words(_) => None,
        Span::Latex(latex) => Some(plain_maths(latex)),
        Span::Plain(formula) => Some(formula.to_owned()),
    });
    let mut candidates = Vec::new();
    for formula in formulas.take(MOST_FORMULAS) {
        if key.kind == Kind::Expression && formula.contains('=') {
            candidates.extend(formula.split('=').map(|side| side.trim().to_owned()));
        }
        candidates.push(formula);
    }
    candidates.retain(|formula| !is_datum(formula));
    candidates.into_iter().find(|it| key.mark(it, posed.language) == Ok(Verdict::Right))
}

/// `12 cm`, `n = 3` or `x`: that an answer equals one of the data is no flaw.
fn is_datum(formula: &str) -> bool {
    let (label, value) = formula.rsplit_once('=').unwrap_or(("", formula));
    let value = value.trim().trim_start_matches(['-', '−']);
    let number =
        value.trim_start_matches(|sign: char| sign.is_ascii_digit() || ".,".contains(sign));
    let is_bare =
        number.chars().count() <= 1 || number.starts_with(' ') && number.len() < value.len();
    is_bare
        && !label.contains(['+', '-', '/', '²', '^'])
        && !number.contains(['+', '-', '·', '/', '!'])
}
