//! Tokens whose meaning depends on their neighbours: `2 x 3`, `-1 e 2`, `[1 2; 3 4]`.

use super::doubt::{Doubt, Doubts};
use super::token::{Bracket, Lexeme, Token};
use super::{Kind, Reader};
use crate::locale::Language;
use crate::math::function::Function;
use crate::math::tree::{Comparison, Constant, Joint};

/// A lexeme with what stands before and after it.
struct Place<'a> {
    before: Option<&'a Token>,
    /// An equals sign stands somewhere before it.
    follows_equals: bool,
    here: &'a Lexeme<'a>,
    after: &'a [Lexeme<'a>],
    reader: Reader<'a>,
    doubts: &'a Doubts,
}

pub(super) fn resolve<'a>(
    lexemes: Vec<Lexeme<'a>>,
    reader: Reader,
    doubts: &Doubts,
) -> Vec<Lexeme<'a>> {
    let has_commas = lexemes.iter().any(|lexeme| lexeme.token == Token::COMMA);
    let has_items = has_commas || lexemes.iter().any(|lexeme| lexeme.token == Token::Semicolon);
    let first_equals = lexemes.iter().position(|lexeme| lexeme.token == Token::EQUALS);
    let mut resolved: Vec<Lexeme> = Vec::with_capacity(lexemes.len());
    for (index, here) in lexemes.iter().enumerate() {
        let before = resolved.last().map(|lexeme| &lexeme.token);
        let follows_equals = first_equals.is_some_and(|at| at < index);
        let place =
            Place { before, follows_equals, here, after: &lexemes[index + 1..], reader, doubts };
        if place.joins_a_mixed_number() {
            continue;
        }
        let union = (has_items && place.is_union()).then_some(Token::Joint(Joint::Union));
        let token =
            union.or_else(|| place.other_meaning()).or_else(|| place.worded_operator(&resolved));
        if token.is_none() && !has_commas && place.starts_an_item() {
            resolved.push(Lexeme { token: Token::COMMA, ..here.clone() });
        } else if place.restates() {
            resolved.push(Lexeme { token: Token::EQUALS, ..here.clone() });
        } else if place.is_raised() {
            resolved.push(Lexeme { token: Token::Caret, ..here.clone() });
        }
        resolved.push(Lexeme { token: token.unwrap_or_else(|| here.token.clone()), ..*here });
    }
    resolved
}

/// Where the only spaces stand around the only slash, they may have been meant as brackets.
pub(super) fn with_groups_around_slash<'a>(
    mut lexemes: Vec<Lexeme<'a>>,
    reader: Reader,
    doubts: &Doubts,
) -> Vec<Lexeme<'a>> {
    let spaced: Vec<usize> = (1..lexemes.len()).filter(|at| lexemes[*at].after_space).collect();
    if let [slash, after] = spaced[..]
        && (after, &lexemes[slash].token) == (slash + 1, &Token::Slash)
        && reader.is_typed()
        && doubts.take(Doubt::SpacedSlashGroups)
    {
        let (open, close) = (Token::Open(Bracket::Round), Token::Close(Bracket::Round));
        for (at, token) in [(lexemes.len(), &close), (after, &open), (slash, &close), (0, &open)] {
            lexemes.insert(at, Lexeme { token: token.clone(), text: "", after_space: false });
        }
    }
    lexemes
}

impl Place<'_> {
    fn next(&self) -> Option<&Token> {
        self.after.first().map(|lexeme| &lexeme.token)
    }

    fn follows_operand(&self) -> bool {
        self.before.is_some_and(Token::ends_operand)
    }

    /// A word of its own between two operands.
    fn stands_between(&self) -> bool {
        let opens = |next: &Lexeme| {
            next.after_space && (next.token.starts_operand() || next.token.is_sign())
        };
        self.follows_operand() && self.here.after_space && self.after.first().is_some_and(opens)
    }

    fn ends_a_named_item(&self) -> bool {
        self.before.is_some_and(|before| matches!(before, Token::Number(_)))
            && matches!(self.after, [name, equals, ..] if name.is_letter() && equals.token == Token::EQUALS)
    }

    fn touches_a_number(&self) -> bool {
        self.after.first().is_some_and(|next| next.token.is_whole() && !next.after_space)
    }

    /// `(x-3)2`, typed like `x2`.
    fn is_raised(&self) -> bool {
        self.reader.is_typed()
            && self.reader.kind.is_algebraic()
            && self.before == Some(&Token::Close(Bracket::Round))
            && self.here.token.is_whole()
            && !self.here.after_space
            && self.doubts.take(Doubt::DigitIsExponent)
    }

    fn is_union(&self) -> bool {
        ["U", "u"].contains(&self.here.text)
            && matches!(self.before, Some(Token::Close(_) | Token::Open(Bracket::Square)))
            && matches!(self.next(), Some(Token::Open(_) | Token::Close(Bracket::Square)))
    }

    fn other_meaning(&self) -> Option<Token> {
        if !self.reader.is_typed()
            || matches!(self.here.token, Token::Word(_) | Token::Unit(..) | Token::Number(_))
        {
            return None;
        }
        let (kind, notation) = (self.reader.kind, self.reader.notation);
        let between_numbers = self.follows_operand()
            && matches!(
                self.next(),
                Some(Token::Number(_) | Token::Open(_) | Token::Radical(_) | Token::Constant(_))
            );
        let counts = !kind.is_algebraic();
        let infix = counts && self.before.is_some_and(Token::is_whole) && between_numbers;
        let called = counts && self.next() == Some(&Token::Open(Bracket::Round));
        match self.here.text {
            _ if (self.here.token == Token::Joint(Joint::And) || self.here.text == "e")
                && matches!(self.before, Some(Token::Scale(1..)))
                && kind == Kind::Number =>
            {
                Some(Token::Plus)
            }
            "e" | "E" if self.says_element_of() => Some(Token::Compare(Comparison::In)),
            "e" | "E" if self.says_and() => Some(Token::Joint(Joint::And)),
            "v" | "V" if kind.has_items() && self.stands_between() => Some(Token::Joint(Joint::Or)),
            "U" | "u" if kind.has_items() && self.stands_between() => Some(Token::Joint(Joint::Or)),
            "x" | "X" if kind == Kind::Number && between_numbers => Some(Token::Times),
            "x" | "X" if counts && between_numbers && self.next().is_some_and(Token::is_whole) => {
                Some(Token::Times)
            }
            "I" if kind == Kind::Number && self.after.first().is_none_or(|it| it.text != "L") => {
                Some(Token::Constant(Constant::Imaginary))
            }
            "C" | "c" if infix => Some(Token::Infix(Function::Binomial)),
            "P" if infix => Some(Token::Infix(Function::Perm)),
            "C" if called && kind == Kind::Number => Some(Token::Function(Function::Binomial)),
            "A" | "P" if called && kind == Kind::Number => Some(Token::Function(Function::Perm)),
            // For want of a `√` key.
            "v" | "V" if kind == Kind::Number && self.touches_a_number() => Some(Token::Radical(2)),
            // `x' = 2 / x'' = 5`
            "|" | "/" if matches!(kind, Kind::Set | Kind::Tuple) && self.ends_a_named_item() => {
                Some(Token::Semicolon)
            }
            "|" if kind == Kind::Tuple => Some(Token::Semicolon),
            "I" | "l" if kind == Kind::Tuple && self.stands_between() => Some(Token::Semicolon),
            "|" | "/" if matches!(kind, Kind::Set | Kind::Matrix) && self.stands_between() => {
                self.doubts.take(Doubt::BarSeparates).then_some(Token::Semicolon)
            }
            "|" if kind.has_items() && notation.is(Language::German) => {
                self.doubts.take(Doubt::BarSeparates).then_some(Token::Semicolon)
            }
            // `x < 1 ∪ x > 3`
            "∪" if kind.is_algebraic()
                && self.after.get(1).is_some_and(|it| matches!(it.token, Token::Compare(_))) =>
            {
                Some(Token::Joint(Joint::Or))
            }
            "mais ou menos"
                if kind == Kind::Number && self.doubts.take(Doubt::MoreOrLessIsAbout) =>
            {
                Some(Token::Plus)
            }
            "/" if kind == Kind::Tuple && notation.is(Language::German) => {
                self.doubts.take(Doubt::SlashSeparates).then_some(Token::Semicolon)
            }
            _ => None,
        }
    }

    /// "3 in 4" divides, where "20% of 150" and "2/3 of 12" multiply.
    fn worded_operator(&self, earlier: &[Lexeme]) -> Option<Token> {
        let between = self.follows_operand() && matches!(self.next(), Some(Token::Number(_)));
        if self.reader.kind != Kind::Number || !self.reader.is_typed() || !between {
            return None;
        }
        let mut term = earlier.iter().rev().take(3);
        let after_share = term.any(|it| matches!(it.token, Token::Slash | Token::Postfix(_)));
        let after_whole = self.before.is_some_and(Token::is_whole);
        match self.here.token {
            Token::Of if after_share => Some(Token::Times),
            Token::Of | Token::Compare(Comparison::In) if after_whole => Some(Token::Slash),
            _ => None,
        }
    }

    /// The "and" of "1 and 1/2".
    fn joins_a_mixed_number(&self) -> bool {
        let fraction = matches!(self.after, [top, slash, bottom, rest @ ..]
            if top.token.is_whole() && slash.token == Token::Slash && bottom.token.is_whole()
 && rest.first().is_none_or(|it| it.is_word() || matches!(it.token, Token::Unit(..))));
        self.reader.kind == Kind::Number
            && self.stands_between()
            && (self.here.token == Token::Joint(Joint::And) || self.here.text == "e")
            && self.before.is_some_and(Token::is_whole)
            && fraction
    }

    /// Whether a bracket opens here that holds the rest of the answer.
    fn restates(&self) -> bool {
        let closes = |lexeme: &Lexeme| lexeme.token == Token::Close(Bracket::Round);
        self.reader.kind == Kind::Number
            && self.here.token == Token::Open(Bracket::Round)
            && self.here.after_space
            && self.follows_operand()
            && self.after.last().is_some_and(closes)
            && self.doubts.take(Doubt::BracketRestates)
    }

    /// The `E` of `x E R`, for want of a `∈` key.
    fn says_element_of(&self) -> bool {
        let names_reals =
            self.after.first().is_some_and(|next| ["R", "IR", "ℝ"].contains(&next.text));
        names_reals && matches!(self.before, Some(Token::Variable(_)))
    }

    /// The Portuguese "and", rather than Euler's number.
    fn says_and(&self) -> bool {
        let labels = matches!(self.after, [_, equals, ..] if equals.token == Token::EQUALS);
        let listing = self.reader.kind.has_items()
            && self.follows_operand()
            && (labels || (self.here.after_space && self.next().is_some_and(Token::is_sign)));
        self.reader.notation.is(Language::Portuguese)
            && (listing || self.stands_between())
            && !self.doubts.take(Doubt::LetterIsEuler)
    }

    /// Whether only a space sets this apart from the item before.
    fn starts_an_item(&self) -> bool {
        let kind = self.reader.kind;
        let lists = matches!(kind, Kind::Set | Kind::Tuple | Kind::Matrix);
        if !self.reader.is_typed() || !self.here.after_space || !self.follows_operand() {
            return false;
        }
        if !lists {
            // `x = 2 x = 3`
            let is_named = self.here.is_letter() && self.next() == Some(&Token::EQUALS);
            return kind == Kind::Number
                && is_named
                && self.follows_equals
                && matches!(self.before, Some(Token::Number(_)));
        }
        let may_start = match &self.here.token {
            Token::Variable(_) | Token::Word(_) if self.next() == Some(&Token::EQUALS) => {
                return true;
            }
            Token::Word(_) => return self.next() == Some(&Token::Colon),
            Token::Number(_) => true,
            token if token.is_sign() => self.after.first().is_some_and(|next| !next.after_space),
            token => kind == Kind::Matrix && token.starts_operand(),
        };
        may_start && (kind == Kind::Matrix) != self.doubts.take(Doubt::SpaceIsOtherwise)
    }
}
