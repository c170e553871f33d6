//! The words and signs of maths.

use crate::math::function::Function;
use crate::math::numeral::Numeral;
use crate::math::tree::{Comparison, Constant, Joint, Sign};

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Token {
    Number(Numeral),
    Variable(String),
    Constant(Constant),
    Function(Function),
    /// A root sign with its index.
    Radical(u8),
    /// `!`, `%` or `°`.
    Postfix(Function),
    /// "squared" or "cubed".
    Raised(u8),
    /// "thousand" or "million", as a power of ten.
    Scale(u8),
    Plus,
    Sign(Sign),
    Times,
    Slash,
    Colon,
    Caret,
    Underscore,
    /// The `C` of `5C2`, the `P` of `5P2`, or `mod`.
    Infix(Function),
    Compare(Comparison),
    Joint(Joint),
    Semicolon,
    Bar,
    SuchThat,
    /// "of", as in "root of 2".
    Of,
    Open(Bracket),
    Close(Bracket),
    EmptySet,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Bracket {
    Round,
    Square,
    Curly,
}

/// A token, with how it was typed.
#[derive(Debug, Clone)]
pub(super) struct Lexeme<'a> {
    pub(super) token: Token,
    pub(super) text: &'a str,
    pub(super) after_space: bool,
}

impl Token {
    pub(super) const COMMA: Self = Self::Joint(Joint::List);
    pub(super) const MINUS: Self = Self::Sign(Sign::Minus);
    pub(super) const EQUALS: Self = Self::Compare(Comparison::Equal);

    pub(super) fn ends_operand(&self) -> bool {
        matches!(
            self,
            Self::Number(_)
                | Self::Variable(_)
                | Self::Constant(_)
                | Self::Postfix(_)
                | Self::Raised(_)
                | Self::Scale(_)
                | Self::Close(_)
        )
    }

    pub(super) fn starts_operand(&self) -> bool {
        matches!(
            self,
            Self::Number(_)
                | Self::Variable(_)
                | Self::Constant(_)
                | Self::Function(_)
                | Self::Radical(_)
                | Self::Open(_)
        )
    }

    pub(super) fn is_sign(&self) -> bool {
        matches!(self, Self::Plus | Self::Sign(_))
    }

    pub(super) fn is_whole(&self) -> bool {
        matches!(self, Self::Number(numeral) if numeral.is_whole())
    }
}
