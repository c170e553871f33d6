//! One amount in several units: `3h30`, `1:30`, "12 reais e 50 centavos".

use num_rational::BigRational;

use super::doubt::Doubt;
use super::token::{Lexeme, Rewritten, Token, rewrite};
use super::unit::Unit;
use super::{Context, Counted};
use crate::math::numeral::Numeral;
use crate::math::tree::Joint;

pub(super) fn resolve(lexemes: &mut Vec<Lexeme>, context: Context) {
    rewrite(lexemes, |before, rest| clock(before, rest, context));
    rewrite(lexemes, |before, rest| mixed(before, rest, context));
}

fn wanted_unit(context: Context) -> Option<Unit> {
    context.setting.named_unit().or_else(|| match context.setting.prompt.counted()? {
        Counted::Unit(unit, _) => Some(unit),
        Counted::Noun(_) => None,
    })
}

fn measured(count: u64, unit: Unit, symbol: &str) -> [Token; 2] {
    [Token::whole(count), Token::Unit(unit, symbol.to_owned())]
}

/// `1:30`, where a time is asked for.
fn clock(before: &[Lexeme], rest: &[Lexeme], context: Context) -> Rewritten {
    let [large, colon, small, after @ ..] = rest else { return None };
    let calculates = |it: &Lexeme| {
        it.token.is_operator() || matches!(it.token, Token::Colon | Token::Compare(_))
    };
    if colon.token != Token::Colon
        || small.text.len() != 2
        || small.after_space
        || after.first().is_some_and(calculates)
        || before.last().is_some_and(|it| it.token.is_operator())
    {
        return None;
    }
    let (large, small) = (large.token.as_whole()?, small.token.as_whole().filter(|it| *it < 60)?);
    let typed = match after.first().map(|it| &it.token) {
        Some(Token::Unit(unit, _)) => Some(*unit),
        _ => None,
    };
    let has_seconds = match typed.or_else(|| wanted_unit(context))? {
        Unit::HOUR => false,
        Unit::MINUTE => typed.is_some() || context.doubts.take(Doubt::ClockShowsSeconds),
        Unit::SECOND => true,
        _ => return None,
    };
    let parts = match has_seconds {
        _ if context.doubts.take(Doubt::ColonDivides) => return None,
        true => [measured(large, Unit::MINUTE, "min"), measured(small, Unit::SECOND, "s")],
        false => [measured(large, Unit::HOUR, "h"), measured(small, Unit::MINUTE, "min")],
    };
    Some((parts.concat(), 3 + usize::from(typed.is_some())))
}

/// `1 h and 30 min` is one amount, which is given in the unit that the question asks for.
fn mixed(before: &[Lexeme], rest: &[Lexeme], context: Context) -> Rewritten {
    let [first, Lexeme { token: Token::Unit(largest, symbol), .. }, _, ..] = rest else {
        return None;
    };
    if before.last().is_some_and(|it| matches!(it.token, Token::Slash | Token::Caret)) {
        return None;
    }
    let whole = |count: u64| BigRational::from_integer(count.into());
    let (mut total, mut length) = (whole(first.token.as_whole()?), 2);
    let (mut smallest, mut parts) = (*largest, whole(1));
    loop {
        let joins = rest
            .get(length)
            .is_some_and(|it| it.token == Token::Joint(Joint::And) || it.text == "e");
        let next = &rest[length + usize::from(joins)..];
        let Some((count, unit, spelt)) = smaller_part(next, smallest, joins) else { break };
        let Some(ratio) = times(smallest, unit).filter(|ratio| count < whole(*ratio)) else {
            break;
        };
        parts *= whole(ratio);
        total += count / &parts;
        (smallest, length) = (unit, length + usize::from(joins) + spelt);
    }
    if length == 2 {
        return None;
    }
    let (total, unit, symbol) = match wanted_unit(context) {
        Some(wanted) if let Some(ratio) = times(*largest, wanted) => {
            (total * whole(ratio), wanted, "")
        }
        Some(wanted) if let Some(ratio) = times(wanted, *largest) => {
            (total / whole(ratio), wanted, "")
        }
        None if context.doubts.take(Doubt::SmallerUnit) => (total * parts, smallest, ""),
        _ => (total, *largest, symbol.as_str()),
    };
    let symbol = match (symbol, context.setting.unit, context.setting.prompt.counted()) {
        ("", Some(named), _) | ("", _, Some(Counted::Unit(_, named))) => named,
        _ => symbol,
    };
    let mut tokens = match Numeral::terminating(&total) {
        Some(decimal) => vec![Token::Number(decimal)],
        None => [total.numer(), total.denom()]
            .map(|it| vec![Token::Number(Numeral::whole(it.clone()))])
            .join(&Token::Slash),
    };
    tokens.push(Token::Unit(unit, symbol.to_owned()));
    Some((tokens, length))
}

/// How many of `small` make one `large`, if that is a whole number.
fn times(large: Unit, small: Unit) -> Option<u64> {
    let ratio = large.in_terms_of(small)?;
    (ratio > 0.5 && (ratio - ratio.round()).abs() < 1e-6).then_some(ratio.round() as u64)
}

/// What follows the `3 h` of `3 h 30 min`, `3h30` or "3 horas e meia", and in how many lexemes.
fn smaller_part(next: &[Lexeme], large: Unit, joins: bool) -> Option<(BigRational, Unit, usize)> {
    let Token::Number(count) = &next.first()?.token else { return None };
    let count = count.value().clone();
    match next.get(1).map(|it| &it.token) {
        Some(Token::Unit(unit, _)) => (*unit != large).then_some((count, *unit, 2)),
        Some(Token::Slash) if joins && next[0].text.starts_with(char::is_alphabetic) => {
            let bottom = next.get(2)?.token.as_whole().filter(|it| *it > 0)?;
            Some((count / BigRational::from_integer(bottom.into()), large, 3))
        }
        Some(token) if token.is_operator() => None,
        _ if next[0].text.len() != 2 || !next[0].token.is_whole() => None,
        _ => match large {
            Unit::HOUR => Some((count, Unit::MINUTE, 1)),
            Unit::MINUTE if !joins => Some((count, Unit::SECOND, 1)),
            Unit::METRE if !joins => Some((count, Unit::CENTIMETRE, 1)),
            _ => large.is_money().then_some((count, Unit::CENT, 1)),
        },
    }
}
