//! Finds the stretches of a sentence that could be plain maths.

use std::ops::Range;

use super::layout::is_function;
use super::text::HOLE;

pub(super) const OPERATORS: &str = "+-−*/=<>≤≥≠·×÷±^";
const OTHER_SIGNS: &str = "()[]{}.,;|_'′!%°º√∛∞²³";
/// A bracket that opens after one of these is part of a formula, whatever it holds.
const BEFORE_BRACKET: [&str; 8] = ["^", "_", "/", "sqrt", "cbrt", "raiz", "√", "∛"];
/// Letters that are no words in any of the languages.
const ARGUMENTS: [&str; 7] = ["x", "y", "t", "n", "α", "β", "θ"];
/// A longer bracket is a remark.
const LONGEST_BRACKET: usize = 200;

/// Whether it holds something that one line of text shows poorly.
pub(super) fn needs_setting(run: &str) -> bool {
    run.contains('^')
        || run.contains(")/")
        || BEFORE_BRACKET
            .iter()
            .any(|sign| run.match_indices('(').any(|it| run[..it.0].ends_with(sign)))
        || run.match_indices('_').any(|(at, _)| is_index(&run[..at], &run[at + 1..]))
}

/// As in `a_n` and `log_2`, and not in `my_file` or `x = ___`.
fn is_index(before: &str, after: &str) -> bool {
    let name = &before[before.trim_end_matches(char::is_alphabetic).len()..];
    ((1..=2).contains(&name.chars().count()) || is_function(name))
        && after.starts_with(|sign: char| sign.is_alphanumeric() || sign == '{' || sign == HOLE)
}

pub(super) fn formula_runs(words: &str) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for chunk in chunks(words) {
        let term = words[chunk.clone()].trim_end_matches(['.', ',', ';', ':', '?']);
        // Beside a fraction, the mark may be a factorial under its bar.
        let term = if term.contains('/') { term } else { term.trim_end_matches('!') };
        let range = chunk.start..chunk.start + term.len();
        if !could_be_maths(term) {
            continue;
        }
        match runs.last_mut() {
            Some(run)
                if words[run.end..range.start].chars().all(|gap| gap == ' ')
                    && carries_on(&words[run.clone()], term) =>
            {
                run.end = range.end;
            }
            _ => runs.push(range),
        }
    }
    runs
}

/// Only an operator, a function's name or the gap in `10 000` carries a formula across a space.
fn carries_on(run: &str, term: &str) -> bool {
    let (is_operator, is_digit) = (|sign| OPERATORS.contains(sign), |it: char| it.is_ascii_digit());
    let last_term = run.rsplit([' ', '+', '-', '=', '*', '(']).next().unwrap_or_default();
    let name = last_term.trim_start_matches(is_digit).split(['^', '_', '²']).next();
    let is_word = term.chars().all(char::is_alphabetic) && !ARGUMENTS.contains(&term);
    run.ends_with(is_operator)
        || term.starts_with(is_operator)
        || (name.is_some_and(is_function) && !is_word)
        || (run.ends_with(is_digit) && term.starts_with(is_digit))
}

/// What stands between spaces. The brackets of a root, an exponent or a fraction hold theirs.
fn chunks(words: &str) -> Vec<Range<usize>> {
    let (mut chunks, mut start, mut held_until) = (Vec::new(), 0, 0);
    for (at, sign) in words.char_indices() {
        if sign == '(' && at >= held_until {
            let is_maths = |end: &usize| {
                words[*end..].starts_with(['/', '^'])
                    || BEFORE_BRACKET.iter().any(|sign| words[..at].ends_with(sign))
            };
            held_until = bracket_end(words, at).filter(is_maths).unwrap_or(0);
        } else if sign.is_whitespace() && at >= held_until {
            chunks.push(start..at);
            start = at + sign.len_utf8();
        }
    }
    chunks.push(start..words.len());
    chunks
}

fn bracket_end(words: &str, opening: usize) -> Option<usize> {
    let mut depth = 0;
    for (at, sign) in words[opening..].char_indices().take(LONGEST_BRACKET) {
        match sign {
            '\n' => break,
            '(' => depth += 1,
            ')' if depth == 1 => return Some(opening + at + 1),
            ')' => depth -= 1,
            _ => {}
        }
    }
    None
}

fn could_be_maths(term: &str) -> bool {
    let is_greek = |sign| ('Α'..='ω').contains(&sign);
    let holds_words = term.contains('^') || term.contains(")/(") || term.contains("sqrt(");
    let known = |sign: char| {
        sign.is_ascii_alphanumeric()
            || is_greek(sign)
            || OPERATORS.contains(sign)
            || OTHER_SIGNS.contains(sign)
            || [HOLE, ' '].contains(&sign)
            || (holds_words && sign.is_alphabetic())
    };
    let is_name = |name: &str| is_function(name) || ["cbrt", "raiz"].contains(&name);
    let mut names = term.split(|sign: char| !sign.is_ascii_alphabetic());
    !term.is_empty()
        && term.chars().all(known)
        && (holds_words || names.all(|name| name.len() < 3 || is_name(name)))
}
