//! Builds the tree from tokens. `operand` has the rules from `operand` down.
//!
//! ```text
//! list      = either (("," | ";") either)*
//! either    = both ("or" both)*
//! both      = statement ("and" statement)*
//! statement = "not" statement | builder | sets (comparison sets)*
//! builder   = letter ("∈" operand)? ("|" | ":" | "such that") list
//! sets      = sum (("∪" | "∩" | "\") sum)*
//! sum       = term (sign term)*
//! term      = sign term | factor (("*" | "/" | ":")? factor)*
//! factor    = operand ("!" | "%" | "°" | "^" sign* factor)*
//! operand   = number | letter | constant | call | "|" sum "|" | bracket list bracket
//! ```

use super::doubt::{Doubt, Doubts};
use super::token::{Bracket, Lexeme, Token};
use super::{ReadError, Reader};
use crate::math::function::Function;
use crate::math::numeral::ten_to;
use crate::math::tree::{Comparison, Expr, Joint};

/// How deep brackets, powers, signs and divisions may nest.
const MOST_DEPTH: usize = 60;

pub(super) type Parsed = Result<Expr, ReadError>;

pub(super) struct Parser<'a> {
    pub(super) rest: &'a [Lexeme<'a>],
    pub(super) reader: Reader<'a>,
    pub(super) doubts: &'a Doubts,
    pub(super) awaited: Awaited,
    depth: usize,
}

/// A closing sign that could otherwise open another factor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Awaited {
    Nothing,
    Bar,
    /// The `[` of `]2; 3[`.
    OutwardBracket,
}

pub(super) fn parse(lexemes: &[Lexeme], reader: Reader, doubts: &Doubts) -> Parsed {
    if lexemes.is_empty() {
        return Err(ReadError::Empty);
    }
    let mut parser = Parser { rest: lexemes, reader, doubts, awaited: Awaited::Nothing, depth: 0 };
    let tree = parser.list()?;
    if parser.rest.is_empty() { Ok(tree) } else { Err(parser.unexpected()) }
}

impl<'a> Parser<'a> {
    pub(super) fn peek(&self, ahead: usize) -> Option<&'a Token> {
        self.rest.get(ahead).map(|lexeme| &lexeme.token)
    }

    pub(super) fn skip(&mut self, count: usize) {
        self.rest = self.rest.get(count..).unwrap_or_default();
    }

    pub(super) fn eat(&mut self, token: &Token) -> bool {
        let found = self.peek(0) == Some(token);
        self.skip(found.into());
        found
    }

    pub(super) fn is_tight(&self) -> bool {
        self.rest.first().is_some_and(|lexeme| !lexeme.after_space)
    }

    pub(super) fn unexpected(&self) -> ReadError {
        match self.rest.first() {
            Some(lexeme) => ReadError::Unexpected(lexeme.text.to_owned()),
            None => ReadError::EndsEarly,
        }
    }

    fn descend(&mut self) -> Result<(), ReadError> {
        self.depth += 1;
        if self.depth > MOST_DEPTH { Err(ReadError::TooDeep) } else { Ok(()) }
    }

    /// Runs a rule one level deeper, and forgets the levels that it adds.
    pub(super) fn nested(&mut self, rule: impl FnOnce(&mut Self) -> Parsed) -> Parsed {
        let depth = self.depth;
        self.descend()?;
        let tree = rule(self);
        self.depth = depth;
        tree
    }

    fn list(&mut self) -> Parsed {
        let mut items = vec![self.either()?];
        while self.eat(&Token::COMMA) || self.eat(&Token::Semicolon) {
            // "1, 2, and 3"
            let _ = self.eat(&Token::Joint(Joint::And)) || self.eat(&Token::Joint(Joint::Or));
            items.push(self.either()?);
        }
        Ok(Expr::one_or(items, |items| Expr::Joined(Joint::List, items)))
    }

    pub(super) fn either(&mut self) -> Parsed {
        self.joined(Joint::Or, |parser| parser.joined(Joint::And, Self::statement))
    }

    fn joined(&mut self, joint: Joint, mut item: impl FnMut(&mut Self) -> Parsed) -> Parsed {
        let mut items = vec![item(self)?];
        while self.eat(&Token::Joint(joint)) {
            items.push(item(self)?);
        }
        Ok(Expr::one_or(items, |items| Expr::Joined(joint, items)))
    }

    fn statement(&mut self) -> Parsed {
        if self.eat(&Token::Function(Function::Not)) {
            return Ok(Expr::Call(Function::Not, vec![self.nested(Self::statement)?]));
        }
        if let Some(length) = self.builder_head() {
            let head = parse(&self.rest[..length], self.reader, self.doubts)?;
            self.skip(length + 1);
            return Ok(Expr::Builder(Box::new(head), Box::new(self.nested(Self::list)?)));
        }
        let (first, mut rest) = (self.sets()?, Vec::new());
        while let Some(Token::Compare(comparison)) = self.peek(0) {
            self.skip(1);
            rest.push((*comparison, self.sets()?));
        }
        Ok(if rest.is_empty() { first } else { Expr::Relation(Box::new(first), rest) })
    }

    /// The length of `x` or `x ∈ ℝ`, if a condition on that letter follows.
    fn builder_head(&self) -> Option<usize> {
        let letter = self.peek(0).filter(|token| matches!(token, Token::Variable(_)))?;
        let member = self.peek(1) == Some(&Token::Compare(Comparison::In))
            && matches!(self.peek(2), Some(Token::Constant(_) | Token::Variable(_)));
        let length = if member { 3 } else { 1 };
        let condition = self.rest.get(length + 1..)?;
        let compares = condition.iter().any(|lexeme| matches!(lexeme.token, Token::Compare(_)))
            && condition.iter().any(|lexeme| lexeme.token == *letter);
        let bars = condition.iter().filter(|lexeme| lexeme.token == Token::Bar).count();
        let divides = match self.peek(length)? {
            Token::SuchThat => true,
            Token::Bar => bars % 2 == 0 && self.awaited != Awaited::Bar,
            Token::Colon => member || self.reader.kind.has_items(),
            Token::Slash => member || (self.depth > 0 && self.peek(2) == Some(letter)),
            _ => false,
        };
        (compares && divides).then_some(length)
    }

    fn sets(&mut self) -> Parsed {
        self.joined(Joint::Without, |parser| {
            parser.joined(Joint::Union, |parser| parser.joined(Joint::Intersection, Self::sum))
        })
    }

    pub(super) fn sum(&mut self) -> Parsed {
        let mut terms = vec![self.term()?];
        while self.peek(0).is_some_and(Token::is_sign) {
            terms.push(self.term()?);
        }
        Ok(Expr::sum(terms))
    }

    fn term(&mut self) -> Parsed {
        self.signed(|parser| parser.nested(Self::product))
    }

    /// Any signs, and then what `rule` reads.
    pub(super) fn signed(&mut self, rule: fn(&mut Self) -> Parsed) -> Parsed {
        while self.eat(&Token::Plus) {}
        let Some(Token::Sign(sign)) = self.peek(0) else { return rule(self) };
        self.skip(1);
        Ok(Expr::Signed(*sign, Box::new(self.nested(|parser| parser.signed(rule))?)))
    }

    fn product(&mut self) -> Parsed {
        let mut factors = vec![self.mixed_number().map_or_else(|| self.factor(), Ok)?];
        loop {
            if self.eat(&Token::Times) {
                factors.push(self.signed(Self::factor)?);
            } else if self.eat(&Token::Slash) || self.eat(&Token::Colon) {
                self.descend()?;
                factors = vec![Expr::product(factors).over(self.denominator()?)];
            } else if let Some(Token::Infix(function)) = self.peek(0) {
                self.skip(1);
                self.descend()?;
                factors = vec![Expr::Call(*function, vec![Expr::product(factors), self.factor()?])];
            } else if !self.starts_factor() {
                return Ok(Expr::product(factors));
            } else if self.is_stray_number(factors.last()) {
                return Err(ReadError::MissingOperator);
            } else {
                factors.push(self.factor()?);
            }
        }
    }

    /// In `2 3` an operator is missing, where in `(x+1)3` none is needed.
    fn is_stray_number(&self, before: Option<&Expr>) -> bool {
        let mut last = before;
        while let Some(Expr::Quotient(_, part) | Expr::Signed(_, part)) = last {
            last = Some(part);
        }
        matches!(self.peek(0), Some(Token::Number(_)))
            && matches!(last, Some(Expr::Number(_) | Expr::Call(Function::Mixed, _)))
    }

    fn mixed_number(&mut self) -> Option<Expr> {
        let number = |ahead| match self.peek(ahead)? {
            Token::Number(numeral) if numeral.is_whole() => Some(Expr::Number(numeral.clone())),
            _ => None,
        };
        let (whole, top, bottom) = (number(0)?, number(1)?, number(3)?);
        if self.peek(2) != Some(&Token::Slash) {
            return None;
        }
        self.skip(4);
        let mixed = Expr::Call(Function::Mixed, vec![whole, top.over(bottom)]);
        let percent = self.eat(&Token::Postfix(Function::Percent));
        Some(if percent { Expr::Call(Function::Percent, vec![mixed]) } else { mixed })
    }

    fn denominator(&mut self) -> Parsed {
        let first = self.signed(Self::factor)?;
        self.run_on(first, Doubt::DenominatorRunsOn)
    }

    /// Takes the factors that touch `first` in with it, in the reading where `doubt` says so.
    pub(super) fn run_on(&mut self, first: Expr, doubt: Doubt) -> Parsed {
        let mut factors = vec![first];
        while self.is_tight() && self.starts_factor() && self.doubts.take(doubt) {
            factors.push(self.factor()?);
        }
        Ok(Expr::product(factors))
    }

    pub(super) fn starts_factor(&self) -> bool {
        match self.peek(0) {
            Some(Token::Bar) => self.awaited != Awaited::Bar,
            Some(Token::Open(Bracket::Square)) => self.awaited != Awaited::OutwardBracket,
            token => token.is_some_and(Token::starts_operand),
        }
    }

    pub(super) fn factor(&mut self) -> Parsed {
        self.nested(|parser| {
            let mut factor = parser.operand()?;
            while let Some(
                suffix @ (Token::Postfix(_) | Token::Raised(_) | Token::Scale(_) | Token::Caret),
            ) = parser.peek(0)
            {
                parser.skip(1);
                parser.descend()?;
                factor = parser.with_suffix(factor, suffix)?;
            }
            Ok(factor)
        })
    }

    fn with_suffix(&mut self, operand: Expr, suffix: &Token) -> Parsed {
        Ok(match (suffix, operand) {
            (Token::Postfix(function), operand) => Expr::Call(*function, vec![operand]),
            (Token::Raised(exponent), operand) => operand.raised_to(i64::from(*exponent).into()),
            // The `e` of `3.7e-3`.
            (Token::Scale(0), operand) => {
                Expr::Product(vec![operand, Expr::from(10).raised_to(self.signed(Self::operand)?)])
            }
            (Token::Scale(zeros), Expr::Number(numeral)) => {
                Expr::decimal(&(numeral.value() * ten_to(usize::from(*zeros))))
            }
            (Token::Scale(zeros), operand) => {
                Expr::Product(vec![operand, Expr::integer(&ten_to(usize::from(*zeros)))])
            }
            (_, operand) => {
                let exponent = match self.peek(0) {
                    Some(Token::Open(Bracket::Curly)) => self.group()?,
                    _ => self.signed(Self::factor)?,
                };
                operand.raised_to(self.run_on(exponent, Doubt::ExponentRunsOn)?)
            }
        })
    }
}
