//! Numbers with their units: `R$ 12`, `5 km/h`. A unit becomes one token, after its number.

use super::role::Role;
use super::token::{Bracket, Lexeme, Rewritten, Token, rewrite, spell};
use super::unit::{Quantity, Unit};
use super::{Context, echoes, fold, mixed};
use crate::math::Kind;

pub(super) fn resolve(lexemes: &mut Vec<Lexeme>, context: Context) {
    rewrite(lexemes, |before, rest| unit(before, rest, context));
    put_money_last(lexemes);
    if context.reader.kind == Kind::Number {
        mixed::resolve(lexemes, context);
        echoes::resolve(lexemes, context);
    }
}

fn unit(before: &[Lexeme], rest: &[Lexeme], context: Context) -> Rewritten {
    let (last, named) = (before.last()?, context.setting.unit);
    let closes_an_interval = last.token == Token::Open(Bracket::Square)
        && context.reader.kind == Kind::Interval
        && named.is_some();
    if !(last.token.ends_operand() || closes_an_interval) || matches!(last.token, Token::Unit(..)) {
        return None;
    }
    // `2.5 (m)`, "half an hour", "2 milhões de reais"
    let is_link = |it: &Lexeme| it.token == Token::Of || it.is(Role::Article);
    let is_share = matches!(last.token, Token::Scale(_))
        || matches!(before, [.., slash, _] if slash.token == Token::Slash);
    let opens = matches!(rest[0].token, Token::Open(_));
    let start =
        if opens { 1 } else { rest.iter().take_while(|it| is_share && is_link(it)).count() };
    let spelt = &rest[start..];
    let (unit, length) = in_place_of_named(before, spelt, context)
        .or_else(|| Unit::at(spelt, context.reader.notation))?;
    // "36 litres per day" may only repeat a question that asks for litres.
    let repeats = unit.per.is_some()
        && length > 2
        && spelt[length - 1].is_spelt()
        && spelt[length - 2].token != Token::Slash
        && context.setting.named_unit().is_some_and(|it| it.per.is_none())
        && context.setting.prompt.mentions(&fold(spelt[length - 1].text));
    let (unit, length) = if repeats {
        Unit::at(&spelt[..length - 2], context.reader.notation)?
    } else {
        (unit, length)
    };
    let after = spelt.get(length);
    // `πhr²` holds no square hours.
    if unit.measures.0 == Quantity::Time && unit.measures.1 > 1 {
        return None;
    }
    if opens && !matches!(after?.token, Token::Close(_)) {
        return None;
    }
    let (kind, is_named) =
        (context.reader.kind, || context.setting.named_unit().is_some_and(|it| it == unit));
    let is_unit = match &spelt[0].token {
        Token::Postfix(_) if unit.is_maths() => {
            named.is_some()
                && (!kind.is_algebraic() || is_named())
                && closes_an_amount(before, &spelt[length..], kind)
        }
        Token::Variable(_) if kind.is_algebraic() => {
            (rest[0].after_space || length > 1 && spelt[1].token == Token::Slash) && is_named()
        }
        Token::Variable(_) => {
            let is_solved_later = spelt.windows(2).skip(1).any(|it| {
                it[0].token == spelt[0].token && it[1].token == Token::EQUALS && it[0].after_space
            });
            let is_factor = last.is_letter()
                || after.is_some_and(|it| it.is_letter() && !it.after_space && it.text != "x");
            (kind == Kind::Number || named.is_some())
                && !is_factor
                && (rest[0].after_space || !is_solved_later)
        }
        // The `$` of `3 $4` is the next number's.
        _ => {
            !(unit.is_money()
                && rest[0].after_space
                && after.is_some_and(|it| it.is_number() && !it.after_space))
        }
    };
    is_unit.then(|| {
        (vec![Token::Unit(unit, spell(&spelt[..length]))], start + length + usize::from(opens))
    })
}

/// A letter or mark that can stand for nothing else beside the question's own unit.
fn in_place_of_named(
    before: &[Lexeme],
    spelt: &[Lexeme],
    context: Context,
) -> Option<(Unit, usize)> {
    let earlier = match before {
        [.., Lexeme { token: Token::Unit(unit, _), .. }, _] => Some(*unit),
        _ => None,
    };
    let named = || context.setting.named_unit();
    match (spelt.first()?.text, spelt.get(1).map(|it| it.text)) {
        ("m", None) if named() == Some(Unit::MINUTE) || earlier == Some(Unit::HOUR) => {
            Some((Unit::MINUTE, 1))
        }
        ("o", _) if named()? == Unit::DEGREE => Some((Unit::DEGREE, 1)),
        ("^", Some("o")) if named()? == Unit::DEGREE => Some((Unit::DEGREE, 2)),
        ("C" | "c", _) if named()? == Unit::CELSIUS => Some((Unit::CELSIUS, 1)),
        ("'", _) if earlier? == Unit::DEGREE => Some((Unit::ARC_MINUTE, 1)),
        _ => None,
    }
}

/// The signs of `20% of 50`, `(1 + 5%)^t` and `sin 30°` are maths.
fn closes_an_amount(before: &[Lexeme], after: &[Lexeme], kind: Kind) -> bool {
    let side = before.iter().rev().take_while(|it| {
        !matches!(it.token, Token::Compare(_) | Token::Joint(_) | Token::Semicolon)
    });
    let is_angle =
        side.into_iter().any(|it| matches!(it.token, Token::Function(f) if f.takes_an_angle()));
    let goes_on = match after {
        [next, then, ..] if next.token == Token::Of || next.text == "x" => {
            then.is_number()
                || matches!(then.token.role(), Some(Role::Unit(unit)) if unit.is_money())
        }
        [next, _, ..] if next.token == Token::Close(Bracket::Round) => !kind.has_items(),
        [next, ..] => matches!(next.token, Token::Times | Token::Slash | Token::Caret),
        [] => false,
    };
    !is_angle && !goes_on
}

fn put_money_last(lexemes: &mut [Lexeme]) {
    for at in 0..lexemes.len() {
        let Some(Role::Unit(unit)) = lexemes[at].token.role() else { continue };
        let signs = lexemes[at + 1..].iter().take_while(|it| it.token.is_sign()).count();
        if !unit.is_money() || !lexemes.get(at + 1 + signs).is_some_and(Lexeme::is_number) {
            continue;
        }
        let scales = lexemes[at + 2 + signs..]
            .iter()
            .take_while(|it| matches!(it.token, Token::Scale(1..)))
            .count();
        let sign = lexemes[at].text.replace([':', ' '], "");
        lexemes[at].token = Token::Unit(unit, sign);
        lexemes[at + 1].after_space = lexemes[at].after_space;
        lexemes[at..at + 2 + signs + scales].rotate_left(1);
    }
}
