//! The words and signs of maths.

use super::role::Role;
use super::unit::Unit;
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
    /// A word of an answer that is no maths.
    Word(Role),
    /// After its number, wherever it was typed.
    Unit(Unit, String),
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
                | Self::Unit(..)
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

    pub(super) fn is_operator(&self) -> bool {
        self.is_sign() || matches!(self, Self::Times | Self::Slash | Self::Caret)
    }

    pub(super) fn is_call(&self) -> bool {
        matches!(
            self,
            Self::Function(_)
                | Self::Radical(_)
                | Self::Infix(_)
                | Self::Postfix(Function::Factorial)
                | Self::Raised(_)
                | Self::Colon
        )
    }

    pub(super) fn role(&self) -> Option<Role> {
        if let Self::Word(role) = self { Some(*role) } else { None }
    }

    pub(super) fn whole(value: u64) -> Self {
        Self::Number(Numeral::whole(value.into()))
    }

    pub(super) fn as_whole(&self) -> Option<u64> {
        let Self::Number(numeral) = self else { return None };
        numeral.digits().parse().ok()
    }

    pub(super) fn is_whole(&self) -> bool {
        matches!(self, Self::Number(numeral) if numeral.is_whole())
    }
}

impl Lexeme<'_> {
    pub(super) fn is(&self, role: Role) -> bool {
        self.token.role() == Some(role)
    }

    pub(super) fn is_word(&self) -> bool {
        self.token.role().is_some_and(|role| role != Role::Stray)
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self.token, Token::Number(_))
    }

    pub(super) fn is_letter(&self) -> bool {
        matches!(self.token, Token::Variable(_))
    }

    pub(super) fn names_something(&self) -> bool {
        self.token.role().is_some_and(Role::names_something)
    }

    /// Whether it was typed as a word, be it maths or not: "times", but not `*`.
    pub(super) fn is_spelt(&self) -> bool {
        self.text.chars().take(2).filter(|it| it.is_alphabetic()).count() == 2
    }

    /// Another token in its place.
    pub(super) fn with(&self, token: Token) -> Self {
        Self { token, text: self.text, after_space: self.after_space }
    }
}

/// As they were typed.
pub(super) fn spell(lexemes: &[Lexeme]) -> String {
    let spaced = lexemes.iter().flat_map(|it| [if it.after_space { " " } else { "" }, it.text]);
    spaced.skip(1).collect()
}

/// The lexemes that stand inside no bracket, with their places.
pub(super) fn outside_brackets<'a>(
    lexemes: &'a [Lexeme<'a>],
) -> impl Iterator<Item = (usize, &'a Lexeme<'a>)> {
    let mut depth = 0_usize;
    lexemes.iter().enumerate().filter(move |(_, lexeme)| match lexeme.token {
        Token::Open(_) => {
            depth += 1;
            false
        }
        Token::Close(_) => {
            depth = depth.saturating_sub(1);
            false
        }
        _ => depth == 0,
    })
}

/// What some lexemes turn into, and how many they are.
pub(super) type Rewritten = Option<(Vec<Token>, usize)>;

/// Tries a rule at each place, which sees what stands before and from there on.
pub(super) fn rewrite(lexemes: &mut Vec<Lexeme>, rule: impl Fn(&[Lexeme], &[Lexeme]) -> Rewritten) {
    let mut at = 0;
    while at < lexemes.len() {
        let (before, rest) = lexemes.split_at(at);
        let Some((tokens, length)) = rule(before, rest) else {
            at += 1;
            continue;
        };
        let (first, count) = (lexemes[at].with(Token::Plus), tokens.len());
        let made = tokens.into_iter().enumerate().map(|(place, token)| match place {
            0 => first.with(token),
            _ => Lexeme { token, text: "", after_space: false },
        });
        lexemes.splice(at..at + length, made);
        at += count;
    }
}
