//! One clause of an answer: its names, and the maths of its sides. `sentence` has the grammar.

use super::role::Role;
use super::sentence::Link;
use super::token::{Bracket, Lexeme, Token, outside_brackets};
use super::unit::Unit;
use super::wording::{self, Place};
use super::{Context, ReadError, names, nothing, parser, spacing};
use crate::math::tree::Comparison;
use crate::math::{Expr, Kind};

#[derive(Debug, Clone)]
pub(in crate::math) struct Clause {
    pub(in crate::math) link: Link,
    /// The signs that it is named by: `x`, `a10`, `f(2)`.
    pub(in crate::math) symbol: Option<String>,
    /// The variable that it is named by.
    pub(in crate::math) letter: Option<String>,
    /// The folded words that say what it is of.
    pub(in crate::math) nouns: Vec<String>,
    /// Never empty.
    pub(in crate::math) sides: Vec<Side>,
}

#[derive(Debug, Clone)]
pub(in crate::math) struct Side {
    /// To the side before it: `=` or `≈`.
    pub(in crate::math) tie: Comparison,
    pub(in crate::math) tree: Expr,
    pub(in crate::math) measures: Vec<Measure>,
}

/// A unit or, lacking one, the things that are counted.
#[derive(Debug, Clone, PartialEq)]
pub(in crate::math) struct Measure {
    pub(in crate::math) typed: String,
    pub(in crate::math) unit: Option<Unit>,
}

/// None, if it holds only words that change nothing.
pub(super) fn read(
    lexemes: &[Lexeme],
    link: Link,
    context: Context,
) -> Result<Option<Clause>, ReadError> {
    let mut clause =
        Clause { link, symbol: None, letter: None, nouns: Vec::new(), sides: Vec::new() };
    let kind = context.reader.kind;
    if let Some(tree) = nothing::said_by(lexemes, context) {
        clause.sides.push(Side { tie: Comparison::Equal, tree, measures: Vec::new() });
        return Ok(Some(clause));
    }
    let (mut rest, mut naming) = (names::without_heading(lexemes, kind), Vec::new());
    while let Some((name, after)) = names::first(rest, kind) {
        wording::check(name, Place::Name, &mut clause.nouns, context)?;
        if let Some((symbol, letter)) = names::symbol(name) {
            (clause.symbol, clause.letter) = (Some(symbol), letter);
        }
        naming.extend_from_slice(name);
        rest = after;
    }
    let is_maths = |it: &Lexeme| !wording::is_prose(it, kind) && !names::is_tie(it);
    let Some(last) = rest.iter().rposition(is_maths) else {
        if rest.last().is_some_and(|it| !it.is_word() && names::is_tie(it)) {
            return Err(ReadError::EndsEarly);
        }
        return wording::check(rest, Place::Remark, &mut Vec::new(), context).map(|()| None);
    };
    // "15 is the answer"
    if let Some(tie) = rest[last..].iter().position(|it| it.is_word() && names::is_tie(it)) {
        wording::check(&rest[last + tie..], Place::Remark, &mut clause.nouns, context)?;
        rest = &rest[..last + tie];
    }
    let mut ends: Vec<_> = outside_brackets(rest)
        .filter(|(_, it)| kind == Kind::Number && names::is_tie(it))
        .map(|(at, _)| at)
        .collect();
    ends.push(rest.len());
    let (mut start, mut tie) = (0, Comparison::Equal);
    for end in ends {
        match &rest[start..end] {
            [] if end < rest.len()
                && (rest[end].is_spelt()
                    || rest[end].text != "="
                    || start == 0
                    || rest[start - 1].is_word()) => {}
            // `-12 = x`
            [letter] if letter.is_letter() && end == rest.len() && !clause.sides.is_empty() => {
                (clause.symbol, clause.letter) =
                    names::symbol(&rest[start..]).map_or((None, None), |it| (Some(it.0), it.1));
            }
            // "3 pumps need 4 hours" is no equation.
            part if rest.get(end).is_some_and(Lexeme::is_word)
                && !part.iter().any(|it| it.token.is_operator() || it.token.is_call()) =>
            {
                return Err(ReadError::Unclear);
            }
            part => {
                clause.sides.push(Side { tie, ..side(part, &naming, &mut clause.nouns, context)? })
            }
        }
        tie = if rest.get(end).is_some_and(|it| it.token == Token::Compare(Comparison::About)) {
            Comparison::About
        } else {
            Comparison::Equal
        };
        start = end + 1;
    }
    if clause.sides.is_empty() { Err(ReadError::EndsEarly) } else { Ok(Some(clause)) }
}

fn side(
    lexemes: &[Lexeme],
    naming: &[Lexeme],
    nouns: &mut Vec<String>,
    context: Context,
) -> Result<Side, ReadError> {
    let kind = context.reader.kind;
    let is_maths = |it: &Lexeme| !wording::is_prose(it, kind);
    let start = lexemes.iter().position(is_maths).unwrap_or(lexemes.len());
    let end = lexemes.iter().rposition(is_maths).map_or(start, |last| last + 1);
    let (lead, body, tail) = (&lexemes[..start], &lexemes[start..end], &lexemes[end..]);
    let (mut maths, mut measures) = (Vec::with_capacity(body.len()), Vec::new());
    for (at, lexeme) in body.iter().enumerate() {
        let next = body.get(at + 1).map(|it| &it.token);
        match &lexeme.token {
            Token::Unit(unit, typed) => {
                measures.push(Measure { typed: typed.clone(), unit: Some(*unit) })
            }
            Token::Word(Role::Stray) => maths.push(lexeme.clone()),
            // "x must be greater than 3"
            Token::Word(role)
                if role.is_idle()
                    && body[at..]
                        .iter()
                        .find(|it| !it.is_word())
                        .is_some_and(|it| matches!(it.token, Token::Compare(_))) => {}
            Token::Word(Role::Copula) => maths.push(lexeme.with(Token::EQUALS)),
            Token::Word(_) => {
                // "4 cars * 5"
                wording::check(&body[at..=at], Place::Tail, &mut Vec::new(), context)?;
                if !lexeme.names_something() || !next.is_some_and(Token::is_operator) {
                    return Err(ReadError::Unclear);
                }
            }
            _ => maths.push(lexeme.clone()),
        }
    }
    let opens =
        body.first().is_some_and(|it| matches!(it.token, Token::Open(_))) && kind.has_items();
    wording::check(lead, if opens { Place::Heading } else { Place::Lead }, nouns, context)?;
    let is_one = matches!(&maths[..], [only] if only.token.as_whole() == Some(1));
    wording::check(tail, if is_one { Place::TailOfOne } else { Place::Tail }, nouns, context)?;
    if measures.is_empty() && kind == Kind::Number {
        measures.extend(wording::counted(tail).map(|typed| Measure { typed, unit: None }));
    }
    if kind == Kind::Matrix
        && !maths.is_empty()
        && !maths.iter().any(|it| matches!(it.token, Token::Open(_)))
    {
        let bracket = |token| Lexeme { token, text: "", after_space: false };
        maths.insert(0, bracket(Token::Open(Bracket::Square)));
        maths.push(bracket(Token::Close(Bracket::Square)));
    }
    let is_share = measures.iter().any(|it| it.unit == Some(Unit::PERCENT))
        || body.iter().any(|it| matches!(it.token, Token::Postfix(_)));
    let Context { reader, doubts, .. } = context;
    let tree = match &spacing::with_groups_around_slash(maths, reader, doubts)[..] {
        [] => return Err(ReadError::EndsEarly),
        maths => parser::parse(maths, reader, doubts)?,
    };
    let is_negative = matches!(tree, Expr::Signed(..));
    let tree = match wording::turns_the_sign([naming, lead, tail], is_share, context)? {
        true if !tree.is_scalar() => return Err(ReadError::Unclear),
        true if !is_negative => tree.negated(),
        _ => tree,
    };
    Ok(Side { tie: Comparison::Equal, tree, measures })
}
