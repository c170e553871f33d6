//! Finds the clauses of an answer, and hands the maths of each to the parser.
//!
//! ```text
//! answer = clause (link clause)* proviso?
//! link   = "," | ";" | "." | "and" | "or" | "so" | "⇒" | "because"
//! clause = (name tie)* side (tie side)* (tie word*)? | "no solution" | word*
//! tie    = "=" | "≈" | ":" | verb
//! side   = word* maths word*
//! ```
//!
//! `names` tells a name from maths, and `wording` which words may stand. A condition or a matrix
//! keeps its commas, its "and" and its "or", and only a number has more than one side.

use super::role::Role;
use super::token::{Bracket, Lexeme, Token, outside_brackets, spell};
use super::unit::Unit;
use super::wording::{self, Place};
use super::{Context, ReadError, fold, names, parser, spacing};
use crate::math::tree::{Comparison, Constant, Joint};
use crate::math::{Expr, Kind};

/// How a clause is tied to the one before it. The later is the stronger.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::math) enum Link {
    List,
    And,
    Or,
    So,
    Because,
}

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

pub(super) fn clauses(lexemes: &[Lexeme], context: Context) -> Result<Vec<Clause>, ReadError> {
    let lexemes = without_proviso(lexemes, context.reader.kind);
    let mut ends: Vec<_> =
        links(lexemes, context.reader.kind).map(|(at, link)| (at, Some(link))).collect();
    ends.push((lexemes.len(), None));
    let (mut clauses, mut start, mut link) = (Vec::new(), 0, Link::List);
    for (end, next) in ends {
        let part = &lexemes[start..end];
        let is_aside = link == Link::Because
            && part.iter().all(|it| it.is_word() || it.is_spelt() || it.is_letter())
            && !part.iter().any(Lexeme::is_number);
        let clause =
            if is_aside && !clauses.is_empty() { None } else { clause(part, link, context)? };
        // Words alone may open or close an answer, but are no item and no alternative.
        let is_item = |link: Link| matches!(link, Link::Or | Link::And);
        let unexpected = |at: usize| ReadError::Unexpected(lexemes[at].text.to_owned());
        match (clause, next) {
            (Some(clause), _) => {
                clauses.push(clause);
                link = Link::List;
            }
            (None, None) if part.is_empty() && start > 0 => return Err(ReadError::EndsEarly),
            (None, Some(Link::List))
                if part.is_empty() && !lexemes[..end].last().is_some_and(Lexeme::is_word) =>
            {
                return Err(unexpected(end));
            }
            (None, Some(next)) if is_item(next) && (clauses.is_empty() || !part.is_empty()) => {
                return Err(unexpected(end));
            }
            (None, _)
                if !part.is_empty()
                    && !is_aside
                    && (is_item(link) || link == Link::So && next.is_none()) =>
            {
                return Err(ReadError::EndsEarly);
            }
            (None, _) => {}
        }
        link = if clauses.is_empty() { Link::List } else { link.max(next.unwrap_or(link)) };
        start = end + 1;
    }
    match lexemes.last() {
        _ if !clauses.is_empty() => Ok(clauses),
        Some(word) if word.is_word() => Err(ReadError::UnknownWord(word.text.to_owned())),
        Some(_) => Err(ReadError::EndsEarly),
        None => Err(ReadError::Empty),
    }
}

fn links<'a>(lexemes: &'a [Lexeme], kind: Kind) -> impl Iterator<Item = (usize, Link)> + 'a {
    let keeps_joints = matches!(kind, Kind::Inequality | Kind::Interval | Kind::Matrix);
    // The brackets of `]2; 3[` pair with nothing.
    let all = lexemes.iter().enumerate().filter(move |_| keeps_joints);
    let outside = outside_brackets(lexemes).filter(move |_| !keeps_joints);
    all.chain(outside).filter_map(move |(at, lexeme)| {
        let by_words = || {
            [at.wrapping_sub(1), at + 1]
                .iter()
                .filter_map(|it| lexemes.get(*it))
                .any(|it| it.is_word() && !it.is(Role::Preposition))
        };
        let link = match lexeme.token {
            Token::Word(Role::So) => Link::So,
            Token::Word(Role::Because) => Link::Because,
            Token::Word(Role::Stop) => Link::List,
            Token::Joint(Joint::List) if !keeps_joints || by_words() => Link::List,
            _ if keeps_joints => return None,
            Token::Semicolon => Link::List,
            Token::Joint(Joint::And) => Link::And,
            Token::Joint(Joint::Or) => Link::Or,
            _ => return None,
        };
        Some((at, link))
    })
}

/// Without the end of `1/x, x ≠ 0` or of `kπ with k ∈ Z`.
fn without_proviso<'a>(lexemes: &'a [Lexeme<'a>], kind: Kind) -> &'a [Lexeme<'a>] {
    if matches!(kind, Kind::Inequality | Kind::Interval) {
        return lexemes;
    }
    let restricts = |rest: &[Lexeme]| match rest {
        [letter, how, set, ..] if letter.is_letter() => match how.token {
            Token::Compare(Comparison::Unequal) => kind.is_algebraic(),
            Token::Compare(Comparison::In) => {
                ["Z", "N", "R", "IR", "ℝ", "Q"].contains(&set.text)
                    && !rest.iter().any(|it| it.token == Token::EQUALS)
            }
            _ => false,
        },
        _ => false,
    };
    let Some(at) = (1..lexemes.len()).find(|at| restricts(&lexemes[*at..])) else { return lexemes };
    let introduces = |it: &&Lexeme| {
        it.token.role().is_some_and(Role::is_idle)
            || matches!(
                it.token,
                Token::SuchThat
                    | Token::Semicolon
                    | Token::Open(Bracket::Round)
                    | Token::Joint(Joint::List | Joint::And)
            )
            || it.text == "if"
    };
    let answer = &lexemes[..at - lexemes[..at].iter().rev().take_while(introduces).count()];
    let is_apart = answer.len() < at || lexemes[at].after_space;
    let is_closed =
        answer.last().is_some_and(|it| it.token.ends_operand() || it.token == Token::Bar);
    if is_apart && is_closed && !answer.iter().any(|it| it.token == Token::Open(Bracket::Curly)) {
        answer
    } else {
        lexemes
    }
}

/// None, if it holds only words that change nothing.
fn clause(lexemes: &[Lexeme], link: Link, context: Context) -> Result<Option<Clause>, ReadError> {
    let mut clause =
        Clause { link, symbol: None, letter: None, nouns: Vec::new(), sides: Vec::new() };
    let kind = context.reader.kind;
    if let Some(tree) = nothing(lexemes, context) {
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

/// The empty set, or zero, if the clause says that there is nothing.
fn nothing(lexemes: &[Lexeme], context: Context) -> Option<Expr> {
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
