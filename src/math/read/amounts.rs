//! Numbers with their units: `R$ 12`, `5 km/h`, `3h30`, and those that only repeat the question.

use num_rational::BigRational;

use super::doubt::Doubt;
use super::role::Role;
use super::token::{Bracket, Lexeme, Rewritten, Token, rewrite, spell};
use super::unit::{Quantity, Unit};
use super::{Context, Counted, fold};
use crate::math::Kind;
use crate::math::function::Function;
use crate::math::numeral::Numeral;
use crate::math::tree::{Comparison, Joint};

pub(super) fn resolve(lexemes: &mut Vec<Lexeme>, context: Context) {
    rewrite(lexemes, |before, rest| unit(before, rest, context));
    put_money_last(lexemes);
    if context.reader.kind == Kind::Number {
        rewrite(lexemes, |before, rest| clock(before, rest, context));
        rewrite(lexemes, |before, rest| mixed(before, rest, context));
        mark_echoes(lexemes, context);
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
        Some(Token::Slash)
            if joins && next[0].is_spelt() | next[0].text.eq_ignore_ascii_case("a") =>
        {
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

/// Turns into words the numbers that only say when or where: "after 2 years", "the 10th term".
fn mark_echoes(lexemes: &mut [Lexeme], context: Context) {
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
