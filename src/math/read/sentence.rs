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

use super::clause::{self, Clause};
use super::role::Role;
use super::token::{Bracket, Lexeme, Token, outside_brackets};
use super::{Context, ReadError};
use crate::math::Kind;
use crate::math::tree::{Comparison, Joint};

/// How a clause is tied to the one before it. The later is the stronger.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::math) enum Link {
    List,
    And,
    Or,
    So,
    Because,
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
            if is_aside && !clauses.is_empty() { None } else { clause::read(part, link, context)? };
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
