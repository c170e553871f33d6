//! The real numbers and their halves, in words and in signs: "all x", `ℝ*`, `ℝ₀⁺`.

use super::Context;
use super::role::Role;
use super::token::{Lexeme, Token, rewrite, spell};
use super::unit::Unit;
use crate::locale::Language;
use crate::math::Kind;
use crate::math::tree::{Comparison, Constant};

const REALS: Token = Token::Constant(Constant::Reals);

pub(super) fn resolve(lexemes: &mut Vec<Lexeme>, context: Context) {
    if !matches!(context.reader.kind, Kind::Set | Kind::Interval | Kind::Inequality) {
        return;
    }
    let x = || Token::Variable("x".into());
    let to_zero = |how| vec![x(), Token::Compare(how), Token::whole(0)];
    rewrite(lexemes, |before, rest| {
        let compares = |at: usize| matches!(rest.get(at).map(|it| &it.token), Some(Token::Compare(how)) if !matches!(how, Comparison::In | Comparison::Equal));
        let starts = before.last().is_none_or(|it| {
            it.is_word() || matches!(it.token, Token::Compare(Comparison::Equal | Comparison::In))
        });
        let is_denied = || {
            before.iter().any(|it| {
                matches!(it.token.role(), Some(Role::Not | Role::Nothing | Role::Solution))
                    && !before.iter().any(|it| it.is(Role::Copula))
            })
        };
        match rest[0].token.role() {
            Some(Role::Unit(Unit::REAL)) if !starts => None,
            Some(Role::Reals | Role::Unit(Unit::REAL)) if is_denied() => {
                Some((vec![Token::Word(Role::Solution)], 1))
            }
            Some(Role::Unit(_)) if rest[0].text.contains('$') => None,
            // "All x > 2" and "all real numbers greater than 2" go on to say which.
            Some(Role::Reals | Role::Unit(Unit::REAL)) => {
                Some((vec![if compares(1) { x() } else { REALS }], 1))
            }
            Some(Role::PositiveReals) => Some((to_zero(Comparison::Greater), 1)),
            _ if !starts => None,
            _ if before.is_empty()
                && rest.len() <= 4
                && ["r", "|R", "∀x", "∀x∈R", "∀x∈ℝ"].contains(&&*spell(rest)) =>
            {
                Some((vec![REALS], rest.len()))
            }
            _ if !(rest[0].token == REALS || ["R", "R_0"].contains(&rest[0].text)) => None,
            _ if compares(1) => Some((vec![x()], 1)),
            _ if compares(2) && rest[1].token == Token::Underscore => Some((vec![x()], 2)),
            _ => {
                let skip =
                    before.last().is_some_and(|it| it.token == Token::Compare(Comparison::In));
                let half =
                    to_zero(half_line(spell(rest).trim_start_matches(['I', 'R', 'ℝ']), context)?);
                (!skip).then_some((half, rest.len()))
            }
        }
    });
}

/// In Brazil `ℝ+` holds zero, and elsewhere only `ℝ₀+` does.
fn half_line(marks: &str, context: Context) -> Option<Comparison> {
    if !marks.chars().all(|mark| "+-*0_^() ".contains(mark)) || marks.ends_with("-0") {
        return None;
    }
    let with_zero = !marks.contains('*')
        && (marks.contains('0') || context.reader.notation.is(Language::Portuguese));
    match (marks.contains('+'), marks.contains('-'), with_zero) {
        (true, false, true) => Some(Comparison::AtLeast),
        (true, false, false) => Some(Comparison::Greater),
        (false, true, true) => Some(Comparison::AtMost),
        (false, true, false) => Some(Comparison::Less),
        (false, false, _) => marks.contains('*').then_some(Comparison::Unequal),
        (true, true, _) => None,
    }
}
