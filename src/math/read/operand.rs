//! The parser's innermost rules: numbers, letters, calls and brackets.

use super::doubt::Doubt;
use super::parser::{Awaited, Parsed, Parser};
use super::token::{Bracket, Token};
use super::{Kind, ReadError};
use crate::math::function::Function;
use crate::math::tree::{Constant, End, Ends, Expr};

/// What stands between two brackets: rows set apart by semicolons, of items set apart by commas.
type Rows = Vec<Vec<Expr>>;

impl Parser<'_> {
    pub(super) fn operand(&mut self) -> Parsed {
        let start = self.rest;
        let token = self.peek(0).ok_or(ReadError::EndsEarly)?;
        self.skip(1);
        match token {
            Token::Number(numeral) => Ok(Expr::Number(numeral.clone())),
            Token::Variable(name) => Ok(Expr::Variable(name.clone())),
            Token::Constant(constant) => Ok(Expr::Constant(*constant)),
            Token::EmptySet => Ok(Expr::Set(Vec::new())),
            Token::Radical(index) => self.radical(*index),
            Token::Function(function) | Token::Infix(function) => self.call(*function),
            Token::Bar => self.absolute_value(),
            Token::Open(Bracket::Curly) => self.set(),
            Token::Open(Bracket::Round) => self.bracketed(End::Round),
            Token::Open(Bracket::Square) => self.bracketed(End::Square),
            Token::Close(Bracket::Square) if !self.rest.is_empty() => self.bracketed(End::Outward),
            _ => {
                self.rest = start;
                Err(self.unexpected())
            }
        }
    }

    fn close(&mut self, token: &Token) -> Result<(), ReadError> {
        if self.eat(token) { Ok(()) } else { Err(self.unclosed()) }
    }

    fn unclosed(&self) -> ReadError {
        if self.rest.is_empty() { ReadError::Unclosed } else { self.unexpected() }
    }

    fn absolute_value(&mut self) -> Parsed {
        let outer = std::mem::replace(&mut self.awaited, Awaited::Bar);
        let inside = self.sum()?;
        self.awaited = outer;
        self.close(&Token::Bar)?;
        Ok(Expr::Call(Function::Abs, vec![inside]))
    }

    fn rows(&mut self, later: Awaited) -> Result<Rows, ReadError> {
        let outer = std::mem::replace(&mut self.awaited, Awaited::Nothing);
        let (mut rows, mut row) = (Vec::new(), vec![self.either()?]);
        self.awaited = later;
        loop {
            if self.eat(&Token::Semicolon) {
                rows.push(std::mem::take(&mut row));
            } else if !self.eat(&Token::COMMA) {
                break;
            }
            row.push(self.either()?);
        }
        self.awaited = outer;
        rows.push(row);
        Ok(rows)
    }

    fn set(&mut self) -> Parsed {
        let closing = Token::Close(Bracket::Curly);
        if self.eat(&closing) {
            return Ok(Expr::Set(Vec::new()));
        }
        let items = self.rows(Awaited::Nothing)?.concat();
        self.close(&closing)?;
        // Curly brackets also group, as the outermost of `{[(`.
        let groups = self.reader.is_typed() && self.reader.kind == Kind::Expression;
        Ok(match <[Expr; 1]>::try_from(items) {
            Ok([only]) if groups || matches!(only, Expr::Builder(..)) => only,
            Ok(only) => Expr::Set(only.into()),
            Err(items) => Expr::Set(items),
        })
    }

    fn bracketed(&mut self, left: End) -> Parsed {
        let is_matrix = self.reader.kind == Kind::Matrix;
        let rows = self.rows(if is_matrix { Awaited::Nothing } else { Awaited::OutwardBracket })?;
        let count = rows.iter().map(Vec::len).sum::<usize>();
        let right = match self.peek(0) {
            Some(Token::Close(Bracket::Round)) => End::Round,
            Some(Token::Close(Bracket::Square)) => End::Square,
            Some(Token::Open(Bracket::Square)) => End::Outward,
            _ => return Err(self.unclosed()),
        };
        if count != 2 && (left != right || left == End::Outward) {
            return Err(self.unexpected());
        }
        self.skip(1);
        if is_matrix && rows.len() > 1 && rows.iter().any(|row| row.len() > 1) {
            return matrix(rows);
        }
        let (ends, items) = (Ends(left, right), rows.concat());
        let row = |item: &Expr| match item {
            Expr::Bracketed(Ends::SQUARE, entries) => Some(entries.clone()),
            _ => None,
        };
        match items.iter().map(row).collect::<Option<Rows>>() {
            Some(rows) if ends == Ends::SQUARE => matrix(rows),
            // The rows of a single column, as in `[[1], [2]]`.
            _ if ends == Ends::SQUARE && self.ends_a_row() => Ok(Expr::Bracketed(ends, items)),
            _ => Ok(Expr::one_or(items, |items| Expr::Bracketed(ends, items))),
        }
    }

    fn ends_a_row(&self) -> bool {
        let closes = matches!(self.peek(0), Some(&Token::COMMA | Token::Close(Bracket::Square)));
        closes && (self.reader.kind == Kind::Matrix || !self.reader.is_typed())
    }

    /// One operand, where curly brackets group as they do in LaTeX.
    pub(super) fn group(&mut self) -> Parsed {
        Ok(match self.nested(Self::operand)? {
            Expr::Set(items) => Expr::one_or(items, Expr::Set),
            other => other,
        })
    }

    fn radical(&mut self, index: u8) -> Parsed {
        self.eat(&Token::Of);
        let radicand = if matches!(self.peek(0), Some(Token::Open(_))) {
            self.group()?
        } else {
            let first = self.signed(Self::factor)?;
            self.run_on(first, Doubt::RootRunsOn)?
        };
        Ok(match index {
            2 => Expr::Call(Function::Sqrt, vec![radicand]),
            _ => Expr::Call(Function::Root, vec![radicand, i64::from(index).into()]),
        })
    }

    fn call(&mut self, mut function: Function) -> Parsed {
        let base = if function == Function::Log { self.base_of_logarithm()? } else { None };
        let mut power = self.eat(&Token::Caret).then(|| self.signed(Self::group)).transpose()?;
        if let Some(inverse) = function.inverse()
            && power == Some(Expr::from(-1))
        {
            (function, power) = (inverse, None);
        }
        self.eat(&Token::Of);
        let mut arguments = self.arguments()?;
        arguments.extend(base);
        if function == Function::Root && arguments.len() == 1 {
            function = Function::Sqrt;
        }
        if !function.arity().contains(&arguments.len()) {
            return Err(ReadError::Arguments(function.name()));
        }
        if function.takes_an_angle()
            && arguments.iter().all(|angle| angle.unsigned().as_whole().is_some())
            && self.doubts.take(Doubt::AngleInDegrees)
        {
            arguments = vec![Expr::Call(Function::Degrees, arguments)];
        }
        let call = Expr::Call(function, arguments);
        Ok(match power {
            Some(exponent) => call.raised_to(exponent),
            None => call,
        })
    }

    /// The 2 of `log_2(8)`, `log2(8)` and `log2 8`.
    fn base_of_logarithm(&mut self) -> Result<Option<Expr>, ReadError> {
        let before_argument = match self.peek(1) {
            Some(Token::Open(Bracket::Round) | Token::Number(_) | Token::Of) => true,
            Some(Token::Variable(_)) => self.rest.get(1).is_some_and(|next| next.after_space),
            _ => false,
        };
        let bare = self.is_tight() && self.peek(0).is_some_and(Token::is_whole) && before_argument;
        let has_base =
            self.eat(&Token::Underscore) || (bare && !self.doubts.take(Doubt::LogHasNoBase));
        has_base.then(|| self.group()).transpose()
    }

    fn arguments(&mut self) -> Result<Vec<Expr>, ReadError> {
        if self.eat(&Token::Open(Bracket::Round)) {
            let arguments = self.rows(Awaited::Nothing)?.concat();
            self.close(&Token::Close(Bracket::Round))?;
            return Ok(arguments);
        }
        // Without brackets, `sin 2x cos x` takes the letters that touch, up to the next function.
        let mut factors = vec![self.signed(Self::factor)?];
        while self.is_tight()
            && matches!(self.peek(0), Some(Token::Variable(_) | Token::Constant(Constant::Pi)))
        {
            factors.push(self.factor()?);
        }
        let argument = Expr::product(factors);
        if self.peek(0) == Some(&Token::Slash) && self.doubts.take(Doubt::ArgumentRunsOn) {
            self.skip(1);
            return Ok(vec![argument.over(self.factor()?)]);
        }
        Ok(vec![argument])
    }
}

fn matrix(rows: Rows) -> Parsed {
    let regular = rows.windows(2).all(|pair| pair[0].len() == pair[1].len());
    if regular { Ok(Expr::Matrix(rows)) } else { Err(ReadError::RaggedMatrix) }
}
