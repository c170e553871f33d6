//! The words around an answer: "the area is", "about", "to 2 d.p.", "for x ≠ 0".

use super::{in_words, labels, units};
use crate::math::read::fold;
use crate::math::{Kind, Notation};

/// What may stand before an answer and changes nothing. Only these are passed over, since any
/// other word might: "twice 3", "under 3". A longer phrase stands before any that begins it.
const LEAD_INS: &str = "approximately|approx.|approx|about|around|roughly|exactly|it's|its|either|\
    both|only|after|in|answer|ans.|ans|the point|point|vertex|centre|center|the interval|matrix|\
    aproximadamente|aprox.|aprox|cerca de|igual a|exatamente|apenas|somente|resposta|resp.|resp|\
    mede|medem|aumento de|aumentou|desconto de|apos|depois de|daqui a|em|de|o ponto|ponto|vertice|centro|\
    intervalo|para|ungefahr|ungefaehr|circa|etwa|rund|ca.|ca|genau|nur|nach|bei|fur|um|antwort|\
    punkt|scheitelpunkt|scheitel|for";
/// Remarks on rounding, by their letters alone.
const REMARKS: &str = "dp sf decimalplace decimalplaces sigfigs significantfigures rounded approx \
    aprox aproximadamente arredondado aproximado gerundet";
const CONDITIONS: [&str; 9] = [" for", " if", " with", " com", " para", " se", " für", " mit", ""];
pub(super) const NEGATIONS: &[&str] = &[
    "no", "not", "non", "none", "nao", "nenhum", "nenhuma", "sem", "kein", "keine", "nicht",
    "never", "nunca", "nie", "neither", "nem",
];

/// Normalized text without what only introduces or ends the answer.
pub(super) fn undress(text: &str, kind: Kind, notation: Notation) -> String {
    let mut text = without_full_stop(text);
    if let Some(quoted) = text.strip_prefix("''").and_then(|rest| rest.strip_suffix("''")) {
        text = quoted;
    }
    let typed = notation != Notation::Key;
    if typed {
        text = without_remark(text).or_else(|| without_exclusion(text, kind)).unwrap_or(text);
    }
    for _ in 0..4 {
        text = text.trim_start_matches(['=', '≈', '~', '≅', ' ']);
        let rest =
            labels::after_label(text, kind).or_else(|| after_lead_in(text).filter(|_| typed));
        let Some(rest) = rest else { break };
        text = rest;
    }
    let text = text.trim();
    in_words::in_signs(text, kind, notation).unwrap_or_else(|| match kind {
        _ if !typed => labels::with_y_for_function(text, kind),
        Kind::Number => as_one_number(text),
        _ => labels::regular(text, kind),
    })
}

pub(super) fn words(folded: &str) -> impl Iterator<Item = &str> {
    folded.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

pub(super) fn is_negated(text: &str) -> bool {
    words(&fold(text)).any(|word| NEGATIONS.contains(&word))
}

/// What follows, if the text starts with one of these folded phrases as whole words.
pub(super) fn after_phrase<'a>(text: &'a str, phrases: &str) -> Option<&'a str> {
    if !text.starts_with(char::is_alphabetic) {
        return None;
    }
    let folded = fold(text);
    let ends_word = |rest: &str| !rest.starts_with(char::is_alphabetic);
    let phrase = phrases.split('|').find(|it| folded.strip_prefix(it).is_some_and(ends_word))?;
    Some(text.char_indices().nth(phrase.len()).map_or("", |(end, _)| &text[end..]))
}

fn after_lead_in(text: &str) -> Option<&str> {
    let rest = after_phrase(text, LEAD_INS)?;
    let phrase = &text[..text.len() - rest.len()];
    // The `ca` of `ca + b` and of `ca - b` is a product, and "um" alone is a number.
    let number = rest.trim_start().trim_start_matches(['-', 'R', '$']).trim_start();
    let continues = phrase.len() > 2 || number.starts_with(|c: char| c.is_ascii_digit());
    (continues && !rest.is_empty()).then_some(rest)
}

fn without_full_stop(text: &str) -> &str {
    let text = text.strip_suffix(['?', ';']).unwrap_or(text);
    if text.ends_with("..") { text } else { text.strip_suffix('.').unwrap_or(text) }
}

/// The `2.72` of `2.72 (2 d.p.)`.
fn without_remark(text: &str) -> Option<&str> {
    let (answer, remark) = text.rsplit_once('(').or_else(|| text.rsplit_once(" to "))?;
    let letters: String = remark.chars().filter(|c| c.is_alphabetic()).collect();
    let letters = letters.strip_prefix("to").unwrap_or(&letters);
    let is_remark = REMARKS.split(' ').any(|it| it.eq_ignore_ascii_case(letters));
    let is_number = !answer.contains(['+', '*', '^']) && answer.contains(['.', ',']);
    (is_remark && is_number).then(|| answer.trim_end())
}

/// The `1/x` of `1/x, x ≠ 0`.
fn without_exclusion(text: &str, kind: Kind) -> Option<&str> {
    let (before, _) = text.split_once('≠').or_else(|| text.split_once("!="))?;
    let before = before.trim_end().strip_suffix(char::is_alphabetic)?.trim_end();
    let answer = CONDITIONS.iter().find_map(|word| before.strip_suffix(word))?;
    let answer = answer.trim_end_matches([',', ';', '(', ' ']);
    (matches!(kind, Kind::Expression | Kind::Equation) && answer.len() < before.len())
        .then_some(answer)
}

/// Frees a unit from its brackets, and lets a slipped decimal comma be asked about.
fn as_one_number(text: &str) -> String {
    let bracketed = text.strip_suffix([')', ']']).and_then(|rest| rest.rsplit_once(['(', '[']));
    match bracketed {
        Some((number, unit)) if units::is_known(unit) => format!("{number} {unit}"),
        _ if text.chars().all(|c| c.is_ascii_digit() || "-,; ".contains(c)) => {
            text.replace(" ,", ", ").replace(';', ", ").replace("  ", " ")
        }
        _ => text.trim_end_matches("-mal").trim_end_matches("-fach").to_owned(),
    }
}
