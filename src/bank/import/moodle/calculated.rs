//! Makes a template of a calculated question.

use super::element::Element;
use super::formula::Wildcards;
use crate::bank::import::draft::{Draft, Key, Reply};
use crate::bank::import::markup::Rich;
use crate::bank::import::{Reason, numbers};
use crate::bank::{Parameter, Parameters};
use crate::sheet::text::excerpt;

/// The parameter that picks one of the sets of values that the teacher made.
const SET: &str = "dataset";
/// Moodle makes at most a hundred.
const MAX_SETS: usize = 1000;
const MAX_WILDCARDS: usize = 31;
/// A result in a text is shown with at most so many places, unless it is tiny.
const PLACES_IN_TEXT: &str = "6";
/// Twice a longer one might pass the limits of a placeholder.
const LONGEST_REPEATED: usize = 150;

pub(super) fn make_template(question: Element, draft: &mut Draft) -> Result<(), Reason> {
    let lists = question.children("dataset_definitions");
    let datasets: Vec<_> = lists.flat_map(|list| list.children("dataset_definition")).collect();
    if datasets.is_empty() || datasets.len() > MAX_WILDCARDS {
        return Err(Reason::Formula(excerpt(&question.value("answer"))));
    }
    let wildcards = Wildcards::new(datasets.iter().map(|dataset| dataset.value("name")));
    draft.parameters = parameters(&datasets, &wildcards)?;
    let in_text = |text: &str| wildcards.text(text, &shown_in_text);
    draft.prompt.rewrite(in_text)?;
    draft.solution.rewrite(in_text)?;
    let is_typed = matches!(draft.key, Key::Numbers(_));
    let (Key::Numbers(replies) | Key::PickOne(replies) | Key::TickAll(replies)) = &mut draft.key
    else {
        return Ok(());
    };
    for (reply, answer) in replies.iter_mut().zip(question.children("answer")) {
        reply.feedback.rewrite(in_text)?;
        if is_typed {
            typed(reply, answer, &wildcards)?;
        } else {
            reply.text.rewrite(|text| wildcards.text(text, &|formula| rounded(formula, answer)))?;
        }
    }
    Ok(())
}

/// The teacher's own sets of values, which may have been chosen to come out well; else the ranges.
fn parameters(datasets: &[Element], wildcards: &Wildcards) -> Result<Parameters, Reason> {
    let values: Vec<_> =
        datasets.iter().map(|dataset| values(*dataset)).collect::<Result<_, _>>()?;
    let sets = values.iter().map(Vec::len).min().unwrap_or_default();
    let mut parameters = Vec::new();
    parameters.extend((sets > 0).then(|| (SET.to_owned(), Parameter::Int(1, sets as i64))));
    for ((dataset, mut values), name) in datasets.iter().zip(values).zip(wildcards.names()) {
        values.truncate(sets);
        let parameter =
            if sets > 0 { Parameter::At(SET.to_owned(), values) } else { range(*dataset)? };
        parameters.push((name.to_owned(), parameter));
    }
    Ok(Parameters(parameters))
}

fn values(dataset: Element) -> Result<Vec<String>, Reason> {
    let items = dataset.children("dataset_items").flat_map(|items| items.children("dataset_item"));
    let mut items: Vec<_> = items.take(MAX_SETS).collect();
    items.sort_by_cached_key(|item| item.value("number").parse::<usize>().ok());
    items.iter().map(|item| number(*item, "value").map(|value| value.to_string())).collect()
}

fn range(dataset: Element) -> Result<Parameter, Reason> {
    let (low, high) = (number(dataset, "minimum")?, number(dataset, "maximum")?);
    Ok(match dataset.value("decimals").parse::<u8>().unwrap_or_default().min(10) {
        0 => Parameter::Int(low.ceil() as i64, high.floor() as i64),
        places => Parameter::Step(low, high, 1.0 / 10_f64.powi(places.into())),
    })
}

fn number(element: Element, name: &'static str) -> Result<f64, Reason> {
    let written = element.value(name);
    numbers::parse(&written).ok_or_else(|| Reason::NotANumber(excerpt(&written)))
}

fn typed(reply: &mut Reply, answer: Element, wildcards: &Wildcards) -> Result<(), Reason> {
    if reply.text.words() != "*" {
        reply.text = Rich::plain(&wildcards.formula(reply.text.words())?);
    }
    // Type 2 is absolute. 1 is relative, and 3, which is geometric, is nearly that.
    let is_absolute = answer.value("tolerancetype") == "2";
    let tolerance = numbers::tolerance(&answer.value("tolerance"))?;
    reply.tolerance =
        tolerance.map(|share| if is_absolute { share } else { format!("abs(answer)*{share}") });
    Ok(())
}

/// A tiny result keeps four figures, and does not become 0.
fn shown_in_text(formula: &str) -> String {
    if formula.len() > LONGEST_REPEATED {
        return format!("round({formula}, {PLACES_IN_TEXT})");
    }
    format!(
        "round({formula}, max({PLACES_IN_TEXT}, 3 - floor(log(max(abs({formula}), 10^(-20))))))"
    )
}

/// To the decimal places or the significant figures that this answer asks for.
fn rounded(formula: &str, answer: Element) -> String {
    let length = answer.value("correctanswerlength").parse::<u8>().unwrap_or(2).min(9);
    if answer.value("correctanswerformat") == "2" {
        format!(
            "if({formula} = 0, 0, round({formula}, max(0, {length} - 1 - floor(log(abs({formula}))))))"
        )
    } else {
        format!("round({formula}, {length})")
    }
}
