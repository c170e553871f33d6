//! Numbers in words become numbers.
//!
//! ```text
//! whole    = (count | scale) ("and"? (count | scale))*
//! decimal  = number "point" number+ | number ","? "repeating" digits?
//! fraction = (number | "a") ("thirds" | "half") | number number "avos" | "half"
//! ```

use super::doubt::Doubt;
use super::role::Role;
use super::token::{Lexeme, Rewritten, Token, rewrite};
use super::{Author, Context, Counted, fold, vocabulary};
use crate::math::Kind;
use crate::math::numeral::Numeral;
use crate::math::tree::Joint;

pub(super) fn resolve(lexemes: &mut Vec<Lexeme>, context: Context) {
    if !lexemes.iter().any(|it| it.is_word() || matches!(it.token, Token::Scale(1..))) {
        return;
    }
    for lexeme in lexemes.iter_mut().filter(|it| it.is(Role::Unknown)) {
        lexeme.token =
            Token::Word(vocabulary::compound(&fold(lexeme.text)).unwrap_or(Role::Unknown));
    }
    rewrite(lexemes, |before, rest| article(before, rest, context));
    rewrite(lexemes, |before, rest| whole(before, rest, context));
    // A teacher's "3 quartos" may be rooms, and there is no prompt to tell.
    if context.setting.author == Author::Teacher {
        return;
    }
    rewrite(lexemes, |_, rest| decimal(rest).or_else(|| repeating(rest, context)));
    rewrite(lexemes, |_, rest| fraction(rest, context));
}

/// "Um aumento de 20%" counts nothing.
fn article(before: &[Lexeme], rest: &[Lexeme], context: Context) -> Rewritten {
    let [one, next, later @ ..] = rest else { return None };
    let names = next.names_something() || matches!(next.token.role(), Some(Role::Trend(_)));
    let names = names
        || (next.is_spelt()
            && matches!(next.token, Token::Radical(_) | Token::Function(_))
            && later.first().is_some_and(Lexeme::is_word));
    let counts = |it: &Lexeme| it.is_number() || matches!(it.token.role(), Some(Role::Count(_)));
    (one.is(Role::One)
        && names
        && context.reader.kind != Kind::Tuple
        && before.iter().chain(later).any(counts))
    .then(|| (vec![Token::Word(Role::Article)], 1))
}

fn whole(before: &[Lexeme], rest: &[Lexeme], context: Context) -> Rewritten {
    let (mut total, mut group, mut length) = (0_u64, 0, 0);
    // What is added next must be less than this.
    let mut room = u64::MAX;
    while let Some(next) = rest.get(length) {
        let joins = length > 0
            && (next.text.eq_ignore_ascii_case("e")
                || (next.token == Token::Joint(Joint::And) && room >= 100));
        let Some(part) = rest.get(length + usize::from(joins)) else { break };
        let count = match part.token {
            Token::Word(Role::Count(count)) => Some(u64::from(count)),
            Token::Word(Role::One) => Some(1),
            _ => part.token.as_whole().filter(|_| joins && room >= 1000),
        };
        let numerates = rest
            .get(length + 2)
            .is_some_and(|it| matches!(it.token.role(), Some(Role::Part(_) | Role::Half)));
        match (count, &part.token) {
            (Some(count), _) if count < room && !(joins && numerates) => {
                if joins
                    && context.reader.kind.has_items()
                    && context.doubts.take(Doubt::AndSeparates)
                {
                    break;
                }
                group += count;
                room = match count {
                    100.. if count.is_multiple_of(100) => 100,
                    20..100 if count.is_multiple_of(10) => 10,
                    _ => 0,
                };
            }
            // After digits, a scale is the parser's.
            (_, Token::Scale(_))
                if length == 0
                    && before
                        .last()
                        .is_some_and(|it| it.token.ends_operand() && it.text != "a") =>
            {
                break;
            }
            (_, Token::Scale(2)) if !joins && group < 100 => {
                (group, room) = (group.max(1) * 100, 100)
            }
            (_, Token::Scale(zeros @ 3..)) if !joins => {
                total =
                    total.checked_add(group.max(1).checked_mul(10_u64.pow((*zeros).into()))?)?;
                (group, room) = (0, 1000);
            }
            _ => break,
        }
        length += 1 + usize::from(joins);
    }
    (length > 0).then_some((vec![Token::whole(total.checked_add(group)?)], length))
}

fn digits<'a>(lexeme: &'a Lexeme) -> Option<&'a str> {
    if let Token::Number(numeral) = &lexeme.token { Some(numeral.digits()) } else { None }
}

fn decimal(rest: &[Lexeme]) -> Rewritten {
    let [whole, point, places @ ..] = rest else { return None };
    let places: Vec<_> = places
        .iter()
        .take_while(|it| point.is(Role::Point) && it.token.is_whole())
        .filter_map(digits)
        .collect();
    if places.is_empty() || !whole.token.is_whole() {
        return None;
    }
    let numeral = Numeral::decimal(&format!("{}.{}", digits(whole)?, places.concat()))?;
    Some((vec![Token::Number(numeral)], 2 + places.len()))
}

fn repeating(rest: &[Lexeme], context: Context) -> Rewritten {
    let Token::Number(numeral) = &rest.first()?.token else { return None };
    let is_mark = |it: &Lexeme| it.token == Token::COMMA || it.is(Role::Point);
    let word = 1 + usize::from(numeral.is_whole() && is_mark(rest.get(1)?));
    if !rest.get(word)?.is(Role::Repeating) || (word == 1 && numeral.is_whole()) {
        return None;
    }
    if let Some(period) = rest.get(word + 1).filter(|it| it.token.is_whole()) {
        let period = if period.is_spelt() { digits(period)? } else { period.text };
        return Some((vec![Token::Number(numeral.followed_by(period)?)], word + 2));
    }
    let (_, places) = numeral.digits().split_once('.').filter(|it| !it.1.ends_with('.'))?;
    let is_all = places.len() > 1 && context.doubts.take(Doubt::AllPlacesRepeat);
    let period = if is_all { places } else { &places[places.len() - 1..] };
    Some((vec![Token::Number(numeral.followed_by(period)?)], word + 1))
}

fn fraction(rest: &[Lexeme], context: Context) -> Rewritten {
    let over = |top: Token, bottom: u64, length| {
        Some((vec![top, Token::Slash, Token::whole(bottom)], length))
    };
    let role = |at: usize| rest.get(at)?.token.role();
    // "3 quartos" may be rooms.
    let is_counted = |word: &Lexeme| {
        matches!(word.token.role(), Some(Role::Part(_)))
            && matches!(context.setting.prompt.counted(), Some(Counted::Noun(noun)) if fold(noun) == fold(word.text))
    };
    let first = rest.first()?;
    let top = match &first.token {
        Token::Word(Role::Half) => return over(Token::whole(1), 2, 1),
        Token::Word(Role::AndAHalf(whole)) => {
            return Some((vec![Token::Number(Numeral::decimal(&format!("{whole}.5"))?)], 1));
        }
        Token::Word(Role::Part(_)) if is_counted(first) => {
            return Some((vec![Token::Word(Role::Things)], 1));
        }
        Token::Word(Role::Part(_)) => return Some((vec![Token::Word(Role::Ordinal)], 1)),
        Token::Word(Role::Point) => return Some((vec![Token::Word(Role::Noun)], 1)),
        Token::Number(_) => first.token.clone(),
        _ if first.text.eq_ignore_ascii_case("a") && !context.reader.kind.is_algebraic() => {
            Token::whole(1)
        }
        _ => return None,
    };
    let second = rest.get(1)?;
    match (role(1), second.token.as_whole(), role(2)) {
        _ if is_counted(second) => None,
        // "4 quarter circles"
        (Some(Role::Part(_) | Role::Half), _, Some(Role::Unknown | Role::Noun)) => {
            Some((vec![top, Token::Word(Role::Changes)], 2))
        }
        (Some(Role::Part(bottom)), ..) => over(top, bottom.into(), 2),
        (Some(Role::Half), ..) => over(top, 2, 2),
        (Some(Role::Dozen), ..) => Some((vec![Token::whole(top.as_whole()?.checked_mul(12)?)], 2)),
        (_, Some(bottom), Some(Role::Parts)) => over(top, bottom, 3),
        (_, Some(tens @ 20..=90), Some(Role::Part(ones @ ..10))) if tens.is_multiple_of(10) => {
            over(top, tens + u64::from(ones), 3)
        }
        (_, Some(scale), _) if !first.is_number() && second.is_spelt() && scale >= 100 => {
            Some((vec![second.token.clone()], 2))
        }
        _ => None,
    }
}
