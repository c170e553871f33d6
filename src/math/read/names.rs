//! The names that answers are given: `S =`, `f'(x) =`, `r:`, "the area is".

use super::role::Role;
use super::token::{Bracket, Lexeme, Token, outside_brackets, spell};
use super::wording::is_prose;
use crate::math::Kind;
use crate::math::tree::{Comparison, Constant};

const LINE_NAMES: &str = "rstghlnEF";

/// `=`, `≈` or a verb.
pub(super) fn is_tie(lexeme: &Lexeme) -> bool {
    matches!(lexeme.token, Token::Compare(Comparison::Equal | Comparison::About))
        || lexeme.token.role().is_some_and(Role::is_verb)
}

/// Without the `(r)` of a line.
pub(super) fn without_heading<'a>(lexemes: &'a [Lexeme<'a>], kind: Kind) -> &'a [Lexeme<'a>] {
    match lexemes {
        [open, name, close, rest @ ..]
            if kind == Kind::Equation
                && matches!((open.text, name.text, close.text), ("(", "r" | "s", ")"))
                && rest.first().is_some_and(|it| it.after_space && it.token.starts_operand()) =>
        {
            rest
        }
        _ => lexemes,
    }
}

/// The name that a clause starts with, and what follows its tie.
pub(super) fn first<'a>(
    lexemes: &'a [Lexeme<'a>],
    kind: Kind,
) -> Option<(&'a [Lexeme<'a>], &'a [Lexeme<'a>])> {
    let (at, tie) =
        outside_brackets(lexemes).find(|(_, it)| is_tie(it) || it.token == Token::Colon)?;
    let (name, rest) = (&lexemes[..at], &lexemes[at + 1..]);
    if !rest.iter().any(|it| !is_prose(it, kind) && !is_tie(it)) {
        return None;
    }
    let is_condition = matches!(kind, Kind::Inequality | Kind::Interval);
    let signs = signs(name);
    let is_name = match &tie.token {
        _ if signs.is_empty() => !name.is_empty() || tie.token != Token::Colon,
        _ if has_a_value(name)
            && (name.iter().any(Lexeme::names_something) || tie.token != Token::EQUALS)
            && tie.token != Token::Compare(Comparison::About) =>
        {
            false
        }
        Token::Colon => name.iter().any(Lexeme::is_word) || heads(&spell(name), rest, kind),
        // The `x` of "x is at most 4" and the `y` of "y is 2x" belong to the answer.
        Token::Word(_) => {
            let compares = |it: &Lexeme| matches!(it.token, Token::Compare(_));
            !(is_condition && compares(&rest[0])
                || kind == Kind::Equation && !rest.iter().any(compares))
        }
        _ if kind == Kind::Equation => false,
        _ if is_condition => {
            let opens_a_set = matches!(
                rest[0].token,
                Token::Open(_)
                    | Token::Close(Bracket::Square)
                    | Token::EmptySet
                    | Token::Constant(Constant::Reals)
            );
            let is_set_name = signs[0].text.starts_with(char::is_uppercase)
                && rest.iter().any(|it| matches!(it.token, Token::Compare(_)));
            is_symbol(signs, kind)
                && !signs.iter().any(|it| matches!(it.token, Token::Compare(_)))
                && (opens_a_set
                    || is_set_name
                    || rest[0].text == "R"
                    || ["S", "L", "IL"].contains(&&*spell(signs)))
        }
        // `x(x - 1) = 0` is an equation, with no name in it.
        _ if kind == Kind::Expression && spell(rest) == "0" => {
            signs.len() == 1 || spell(signs).ends_with("(x)")
        }
        _ => {
            is_symbol(signs, kind)
                || (name.iter().any(Lexeme::names_something) && !has_a_value(name))
        }
    };
    is_name.then_some((name, rest))
}

/// The signs of a name, without the words around them.
fn signs<'a>(name: &'a [Lexeme<'a>]) -> &'a [Lexeme<'a>] {
    let is_sign = |it: &Lexeme| !is_prose(it, Kind::Number);
    let start = name.iter().position(is_sign).unwrap_or(name.len());
    &name[start..name.iter().rposition(is_sign).map_or(start, |last| last + 1)]
}

/// The signs of a name, and the variable if they are just one.
pub(super) fn symbol(name: &[Lexeme]) -> Option<(String, Option<String>)> {
    match signs(name) {
        [] => None,
        [Lexeme { token: Token::Variable(letter), .. }] => {
            Some((letter.clone(), Some(letter.clone())))
        }
        [letter, index] if letter.is_letter() && index.token.is_whole() => {
            let name = format!("{}_{}", letter.text, index.text);
            Some((name.clone(), Some(name)))
        }
        signs => Some((spell(signs), None)),
    }
}

/// Whether a number stands in it that is no index, exponent or argument.
fn has_a_value(name: &[Lexeme]) -> bool {
    outside_brackets(name).any(|(at, lexeme)| {
        let belongs = name[..at].last().is_some_and(|before| match before.token {
            Token::Function(_) | Token::Caret | Token::Underscore => true,
            Token::Sign(_) => is_inverse(&name[..at]) && lexeme.text == "1",
            _ => (before.is_letter() || before.is_word()) && !lexeme.after_space,
        });
        lexeme.is_number() && !belongs
    })
}

/// Whether this ends in the `f^-` or `f-` of an inverse.
fn is_inverse(start: &[Lexeme]) -> bool {
    matches!(start, [.., caret, _] if caret.token == Token::Caret)
        || matches!(start, [name, _] if ["f", "g"].contains(&name.text))
}

/// `x + y` names what was asked for, where `x + 3` is the side of an equation still to solve.
fn is_symbol(signs: &[Lexeme], kind: Kind) -> bool {
    let adds = |(at, it): (usize, &Lexeme)| {
        (it.token.is_sign() && !is_inverse(&signs[..=at])) || it.token == Token::Times
    };
    let calculates = outside_brackets(signs).any(adds);
    let mut letters: Vec<_> = (0..signs.len())
        .filter(|at| signs[*at].is_letter())
        .map(|at| (signs[at].text, signs.get(at + 1).filter(|it| it.is_number()).map(|it| it.text)))
        .collect();
    letters.dedup();
    let first = &signs[0];
    let starts_with_x = ["x", "X"].contains(&first.text);
    match &first.token {
        _ if outside_brackets(signs).any(|(_, it)| matches!(it.token, Token::Compare(_))) => false,
        // `x!=3`
        _ if signs.last().is_some_and(|it| it.text == "!") => false,
        // `(f + g)(x)`, `(x, y)`
        Token::Open(Bracket::Round) if kind == Kind::Expression => {
            !calculates && signs.get(1).is_some_and(|it| ["f", "g", "h"].contains(&it.text))
        }
        Token::Open(Bracket::Round) => {
            kind != Kind::Tuple && !letters.is_empty() && !signs.iter().any(Lexeme::is_number)
        }
        Token::Variable(_) if kind == Kind::Expression => {
            !calculates && !has_a_value(signs) && (!starts_with_x || signs.len() == 1)
        }
        _ if kind == Kind::Expression => false,
        Token::Function(_) => {
            !calculates && !outside_brackets(signs).any(|(_, it)| it.token == Token::Slash)
        }
        Token::Constant(Constant::Imaginary | Constant::Euler) => signs.len() == 1,
        Token::Bar => !letters.is_empty() && !signs.iter().any(Lexeme::is_number),
        // A root is asked for, and not its square.
        Token::Variable(_) if kind == Kind::Set && signs.len() > 1 && starts_with_x => false,
        Token::Variable(_) | Token::Word(Role::Stray) => {
            letters.len() > 1
                || !(has_a_value(signs)
                    || starts_with_x && signs.iter().any(|it| it.token == Token::Caret))
        }
        _ => false,
    }
}

/// A colon also divides, as in `x:2`.
fn heads(name: &str, rest: &[Lexeme], kind: Kind) -> bool {
    let is_spaced = rest[0].after_space;
    match kind {
        _ if ["R", "r", "A"].contains(&name) && (is_spaced || !kind.is_algebraic()) => true,
        Kind::Equation => name.len() == 1 && (is_spaced || LINE_NAMES.contains(name)),
        Kind::Expression => is_spaced && ["f", "g", "h"].contains(&name),
        Kind::Inequality | Kind::Interval => ["S", "L", "D", "W"].contains(&name),
        Kind::Set | Kind::Tuple => {
            name.starts_with(char::is_alphabetic) && name.len() <= 3 && !spell(rest).contains(name)
        }
        _ => false,
    }
}
