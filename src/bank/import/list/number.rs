//! The number with which a question starts.

use super::labels::among;
use crate::sheet::text::plain_words;

pub(super) const QUESTION: &str = "question|questao|pergunta|exercicio|exercise|problem|problema|atividade|\
    aufgabe|frage|ubung|task|item|nr|no|q|ex";
const POINTS: &str = "p pt pts pkt punkt punkte be ponto pontos point points mark marks valor";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Number {
    pub(super) value: u32,
    pub(super) style: NumberStyle,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum NumberStyle {
    Worded,
    Point,
    Bracket,
    Brackets,
    Dash,
}

/// The digits at the start, and what follows them.
pub(super) fn digits(text: &str) -> Option<(u32, &str)> {
    let rest = text.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    Some((digits.parse().ok().filter(|_| digits.len() <= 5)?, rest))
}

/// `Questão 7`, `Aufgabe Nr. 7`, `7ª Questão`: the number and what follows.
pub(super) fn worded_number(line: &str) -> Option<(u32, &str)> {
    fn after_word(text: &str) -> Option<&str> {
        let rest = text.trim_start_matches(char::is_alphabetic);
        let word = &text[..text.len() - rest.len()];
        (word.len() < 12 && among(QUESTION, &plain_words(word))).then_some(rest)
    }
    if let Some((value, rest)) = digits(line) {
        let rest = rest.strip_prefix(['ª', 'º', '°', '.'])?.trim_start();
        return Some((value, after_word(rest).filter(|after| rest.len() - after.len() > 4)?));
    }
    let rest = after_word(line)
        .filter(|_| !line.starts_with(['q', 'n', 'e']) || line.starts_with("ques"))?;
    let is_short = line.len() - rest.len() < 3;
    let rest = rest.trim_start_matches(['.', ' ', '#']);
    let (value, rest) = digits(after_word(rest).unwrap_or(rest).trim_start_matches(['.', ' ']))?;
    // "Q1 = 5" is a quartile, and "No 1º dia" starts a sentence.
    let is_closed = rest.is_empty() || rest.starts_with(['.', ')', ':', '\t']);
    let goes_on = rest.starts_with(' ') && !rest.trim_start().starts_with(char::is_lowercase);
    let is_maths = is_short && rest.contains(" =");
    let is_sentence = line.starts_with("No ") && !is_closed;
    (!is_sentence && (is_closed || (goes_on && !is_maths) || rest.starts_with(['-', '–'])))
        .then_some((value, rest))
}

/// `1. `, `01)`, `(1)`, `1 – `, `Questão 1:`: the number and the text after it.
pub(super) fn numbered(line: &str) -> Option<(Number, &str)> {
    if let Some((value, rest)) = worded_number(line) {
        let rest = rest.trim_start().trim_start_matches(['.', ')', ':']).trim_start();
        let rest = rest
            .strip_prefix(['-', '–', '—'])
            .filter(|it| !it.starts_with(|sign: char| sign.is_ascii_digit() || sign.is_lowercase()))
            .unwrap_or(rest);
        return Some((Number { value, style: NumberStyle::Worded }, without_points(rest)));
    }
    let (value, after) = digits(line.strip_prefix('(').unwrap_or(line))?;
    let after =
        after.strip_prefix(['º', 'ª', '°']).filter(|it| it.starts_with(')')).unwrap_or(after);
    let (style, rest) = if line.starts_with('(') {
        let is_apart = |rest: &&str| {
            rest.starts_with([' ', '\t'])
                && !rest.trim_start().starts_with(['+', '=', '·', '×', '*', '/', ':', '÷'])
                && !rest.starts_with(" - ")
        };
        (NumberStyle::Brackets, after.strip_prefix(')').filter(is_apart)?)
    } else if let Some(rest) = after.strip_prefix(".)").or_else(|| after.strip_prefix(')')) {
        (NumberStyle::Bracket, rest)
    } else if let Some(rest) = after.strip_prefix('.') {
        let is_apart = rest.is_empty() || rest.starts_with([' ', '\t']) || starts_with_word(rest);
        (NumberStyle::Point, Some(rest).filter(|_| is_apart)?)
    } else {
        (NumberStyle::Dash, after.trim_start().strip_prefix(['-', '–', '—'])?)
    };
    Some((Number { value, style }, without_points(rest)))
}

/// `Quanto`, `O valor` or `(ENEM`, and not `x`, `3` or `A + B`.
pub(super) fn starts_with_word(text: &str) -> bool {
    let mut signs = text.trim_start().trim_start_matches('(').chars();
    signs.next().is_some_and(char::is_uppercase)
        && signs.find(|sign| *sign != ' ').is_some_and(char::is_alphabetic)
}

/// Without `(2 Punkte)` or `[1,0 ponto]` at either end.
fn without_points(text: &str) -> &str {
    let are_points = |inside: &str| {
        let words = plain_words(if inside.len() < 24 { inside } else { "" });
        let words: Vec<_> =
            words.split(|sign: char| !sign.is_alphabetic()).filter(|it| !it.is_empty()).collect();
        inside.contains(|sign: char| sign.is_ascii_digit())
            && !words.is_empty()
            && (words != ["p"] || inside.ends_with(" P") || inside.ends_with("P."))
            && words.iter().all(|word| POINTS.split(' ').any(|known| known == *word))
    };
    let text = text.trim();
    let start = text.strip_prefix(['(', '[']).and_then(|rest| rest.split_once([')', ']']));
    let text = start
        .filter(|(inside, _)| are_points(inside))
        .map_or(text, |(_, rest)| rest.trim_start_matches([':', ' ', '\t']));
    let end = text.strip_suffix([')', ']']).and_then(|rest| rest.rsplit_once(['(', '[']));
    end.filter(|(_, inside)| are_points(inside)).map_or(text, |(rest, _)| rest).trim()
}
