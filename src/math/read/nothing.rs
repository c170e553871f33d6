//! Answers that say that there is nothing: "no solution", "conjunto vazio", `∄x`.

use super::role::Role;
use super::token::{Lexeme, Token, spell};
use super::{Context, fold};
use crate::math::tree::{Comparison, Constant};
use crate::math::{Expr, Kind};

/// The empty set, or zero, if the clause says that there is nothing.
pub(super) fn said_by(lexemes: &[Lexeme], context: Context) -> Option<Expr> {
    let kind = context.reader.kind;
    if matches!(kind, Kind::Equation | Kind::Expression) || lexemes.iter().any(Lexeme::is_number) {
        return None;
    }
    let empty = Expr::Set(Vec::new());
    let signs = spell(lexemes).replace(' ', "").to_lowercase();
    let signs = signs.rsplit('=').next().unwrap_or_default();
    if ["[]", "φ", "x∈ℝ\\r", "x∈ℝ\\ℝ", "x∈ℝ\\ir", "∄x", "∄x∈r", "∄x∈ℝ", "∄r", "∄ℝ"].contains(&signs)
    {
        return Some(empty);
    }
    let says = |role| lexemes.iter().any(|it| it.is(role));
    let is_plain = |it: &Lexeme| match it.token {
        Token::Word(Role::Oneself | Role::Changes) => false,
        Token::Word(Role::Unknown) => context.setting.prompt.mentions(&fold(it.text)),
        Token::Word(_) | Token::Variable(_) | Token::Of | Token::Colon => true,
        Token::Compare(Comparison::Equal | Comparison::In) | Token::Constant(Constant::Reals) => {
            true
        }
        _ => false,
    };
    // "Not empty" says the opposite.
    let is_denied =
        says(Role::Nothing) || (says(Role::Not) && (says(Role::Solution) || says(Role::Verb)));
    let says_so =
        if says(Role::Empty) { !says(Role::Not) && !says(Role::Nothing) } else { is_denied };
    if !says_so || !lexemes.iter().all(is_plain) {
        return None;
    }
    let counts = kind == Kind::Number
        && is_denied
        && (lexemes.len() == 1 || context.setting.prompt.counts());
    Some(if counts { 0.into() } else { empty })
}
