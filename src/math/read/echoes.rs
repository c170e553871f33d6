//! Numbers that only say when or where, and so are words: "after 2 years", "the 10th term".

use super::Context;
use super::role::Role;
use super::token::{Lexeme, Token};
use super::unit::Quantity;
use crate::math::function::Function;
use crate::math::tree::{Comparison, Joint};

/// At least one number stays, to be the answer.
pub(super) fn resolve(lexemes: &mut [Lexeme], context: Context) {
    let numbers = (0..lexemes.len()).filter(|at| lexemes[*at].is_number());
    if !lexemes.iter().any(Lexeme::is_word) || numbers.clone().count() < 2 {
        return;
    }
    let echoes: Vec<_> = numbers
        .clone()
        .filter_map(|at| Some((at, echo(&lexemes[..at], &lexemes[at..], context)?)))
        .collect();
    if echoes.len() < numbers.count() {
        for (at, length) in echoes {
            lexemes[at..at + length].iter_mut().for_each(|it| it.token = Token::Word(Role::Echo));
        }
    }
}

/// The length of the number here with its unit, if it is no answer.
fn echo(before: &[Lexeme], rest: &[Lexeme], context: Context) -> Option<usize> {
    let Token::Number(numeral) = &rest[0].token else { return None };
    let has_unit = rest.get(1).is_some_and(|it| {
        matches!(it.token, Token::Unit(..) | Token::Postfix(Function::Percent | Function::Degrees))
    });
    let length = 1 + usize::from(has_unit);
    let next = rest.get(length);
    let is_noun = |it: &Lexeme| {
        it.names_something() || matches!(it.token, Token::Word(Role::Unit(_)) | Token::Unit(..))
    };
    let has_ring = rest.get(1).is_some_and(|it| it.text == "°");
    if next.is_some_and(|it| it.is(Role::Nth) || (has_ring && is_noun(it))) {
        return Some(
            length + usize::from(next.is_some_and(|it| matches!(it.token, Token::Unit(..)))),
        );
    }
    if next.is_some_and(|it| {
        it.token.is_operator()
            || matches!(it.token, Token::Compare(Comparison::Equal))
                && !before.last().is_some_and(is_noun)
    }) {
        return None;
    }
    let mut earlier =
        before.iter().rev().skip_while(|it| it.is(Role::Article) || it.is(Role::Ordinal));
    let is_introduced = earlier.next().is_some_and(|it| match it.token {
        Token::Of | Token::Compare(Comparison::In) => !earlier
            .next()
            .is_some_and(|it| it.is_number() || matches!(it.token, Token::Postfix(_))),
        Token::Word(role) => {
            matches!(role, Role::Preposition | Role::Noun | Role::Unknown)
                || matches!(role, Role::Unit(unit) if unit.is(Quantity::Time))
        }
        _ => false,
    });
    let counts = has_unit || next.is_some_and(is_noun);
    let mut clause = rest[length..].iter().take_while(|it| {
        !it.is_number() && !matches!(it.token, Token::Joint(Joint::Or | Joint::And))
    });
    let is_subject = clause.any(|it| it.token.role().is_some_and(Role::is_verb))
        && rest[length..].iter().any(Lexeme::is_number);
    let is_quoted = || context.setting.prompt.has_number(numeral.digits());
    ((is_introduced && is_subject) || ((is_introduced || (is_subject && counts)) && is_quoted()))
        .then_some(length)
}
