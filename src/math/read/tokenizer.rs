//! Cuts normalized text into tokens. `letters` has the rules for words.

use super::digits::Run;
use super::doubt::{Doubt, Doubts};
use super::normalize::OVERLINE;
use super::role::Role;
use super::token::{Bracket, Lexeme, Token};
use super::unit::Unit;
use super::{Kind, ReadError, Reader, lexicon};
use crate::locale::Language;
use crate::math::function::Function;
use crate::math::numeral::Numeral;
use crate::math::tree::{Comparison, Joint};

pub(super) struct Tokenizer<'a> {
    pub(super) whole: &'a str,
    pub(super) rest: &'a str,
    pub(super) reader: Reader<'a>,
    pub(super) doubts: &'a Doubts,
    pub(super) lexemes: Vec<Lexeme<'a>>,
    pub(super) after_space: bool,
}

pub(super) fn tokenize<'a>(
    text: &'a str,
    reader: Reader<'a>,
    doubts: &'a Doubts,
) -> Result<Vec<Lexeme<'a>>, ReadError> {
    let mut tokenizer =
        Tokenizer { whole: text, rest: text, reader, doubts, lexemes: vec![], after_space: false };
    while let Some(first) = tokenizer.rest.chars().next() {
        tokenizer.step(first)?;
    }
    Ok(tokenizer.lexemes)
}

impl<'a> Tokenizer<'a> {
    fn step(&mut self, first: char) -> Result<(), ReadError> {
        let after_first = &self.rest[first.len_utf8()..];
        let touches_word = !self.after_space && self.last().and_then(Token::role).is_some();
        let opens_decimal =
            starts_with_digit(after_first) && !self.touches_operand() && !touches_word;
        let in_answer = self.reader.setting.is_some();
        match first {
            ' ' | '\u{2063}' => {
                self.after_space |= first == ' ';
                self.rest = after_first;
            }
            '0'..='9' => self.number()?,
            '.' if opens_decimal && !self.follows_operand() => self.number()?,
            ',' if opens_decimal && self.reader.is_typed() && self.lexemes.is_empty() => {
                self.number()?;
            }
            '.' => self.push(Token::Times, 1),
            // `5!=120` states a factorial, and in a template `a+-3` adds a negative number.
            '!' if self.reader.kind == Kind::Number => {
                self.push(Token::Postfix(Function::Factorial), 1);
            }
            '+' if after_first.starts_with('-') && self.adds_a_negative() => {
                self.push(Token::Plus, 1);
            }
            '|' if self.after_space && after_first.starts_with("| ") => {
                self.push(Token::Joint(Joint::Or), 2);
            }
            '=' if in_answer && after_first.starts_with('>') && self.arrow_follows_a_step() => {
                self.push(Token::Word(Role::So), 2);
            }
            '$' if in_answer => self.push(Token::Word(Role::Unit(Unit::DOLLAR)), 1),
            '£' if in_answer => self.push(Token::Word(Role::Unit(Unit::STERLING)), 2),
            '€' if in_answer && !self.lacks_an_element_key() => {
                self.push(Token::Word(Role::Unit(Unit::EURO)), 3);
            }
            _ => match lexicon::sign(self.rest) {
                Some((token, length)) => self.push(token, length),
                None if first.is_alphabetic() => self.letters()?,
                None if in_answer => self.push(Token::Word(Role::Stray), first.len_utf8()),
                None => return Err(ReadError::Unexpected(first.into())),
            },
        }
        Ok(())
    }

    pub(super) fn push(&mut self, token: Token, length: usize) {
        let (text, rest) = self.rest.split_at_checked(length).unwrap_or((self.rest, ""));
        let after_space = std::mem::take(&mut self.after_space);
        self.lexemes.push(Lexeme { token, text, after_space });
        self.rest = rest;
    }

    pub(super) fn last(&self) -> Option<&Token> {
        self.lexemes.last().map(|lexeme| &lexeme.token)
    }

    pub(super) fn follows_operand(&self) -> bool {
        self.last().is_some_and(Token::ends_operand)
    }

    pub(super) fn touches_operand(&self) -> bool {
        !self.after_space && self.follows_operand()
    }

    fn adds_a_negative(&self) -> bool {
        let kind = self.reader.kind;
        self.follows_operand()
            && (!self.reader.is_typed()
                || kind.is_algebraic()
                || (kind == Kind::Number && self.doubts.take(Doubt::PlusMinusAdds)))
    }

    /// `=>` also stands for `≥`.
    fn arrow_follows_a_step(&self) -> bool {
        let step = self.lexemes.iter().rev().take_while(|it| !it.is(Role::So));
        let mut step = step.take_while(|it| !matches!(it.token, Token::Joint(_)));
        let compares = |it: &Lexeme| {
            matches!(it.token, Token::Compare(how) if how != Comparison::In) && it.text != "=>"
        };
        let is_closed = matches!(self.last(), Some(Token::Variable(_))) && self.lexemes.len() == 1;
        match self.reader.kind {
            Kind::Inequality | Kind::Interval => {
                step.any(compares) && self.rest[2..].contains(['<', '>', '≤', '≥', '=', '[', '('])
            }
            kind => kind == Kind::Expression || !is_closed,
        }
    }

    /// `x € R`
    fn lacks_an_element_key(&self) -> bool {
        self.reader.kind != Kind::Number
            && matches!(self.last(), Some(Token::Variable(_)))
            && self.rest.chars().nth(1).is_some()
    }

    fn number(&mut self) -> Result<(), ReadError> {
        let length = self.run_length();
        let (text, after) = self.rest.split_at(length);
        let bad = || ReadError::BadNumber(text.to_owned());
        let marks = text.chars().filter(|c| !" '".contains(*c));
        let bare: String = marks.map(|c| if c == ';' { ',' } else { c }).collect();
        let run = Run {
            text: &bare,
            reader: self.reader,
            doubts: self.doubts,
            other_separators: self.whole.contains(';')
                || (self.reader.kind == Kind::Tuple && self.whole.contains('|')),
            among_arguments: self.is_among_arguments(),
            may_multiply: after.starts_with(['^', '!'])
                || (self.reader.kind == Kind::Number && after.contains('=')),
        };
        let mut tokens = run.tokens().ok_or_else(bad)?;
        let Some(Token::Number(last)) = tokens.pop() else { return Err(bad()) };
        tokens.into_iter().for_each(|token| self.push(token, 0));
        let (numeral, extra) = self.with_period(last, after).ok_or_else(bad)?;
        self.push(Token::Number(numeral), length + extra);
        self.exponent_of_ten();
        Ok(())
    }

    /// The length of the digits here, with the marks between them.
    fn run_length(&self) -> usize {
        let bytes = self.rest.as_bytes();
        let digits_at =
            |at: usize| bytes.iter().skip(at).take_while(|byte| byte.is_ascii_digit()).count();
        let raised = matches!(self.last(), Some(Token::Caret | Token::Underscore));
        let mut end = digits_at(0);
        let mut groups = self.reader.is_typed() && !raised && (1..=3).contains(&end);
        loop {
            let next = digits_at(end + 1);
            match bytes.get(end) {
                Some(b'.') if raised && next > 0 && self.point_ends_exponent(end + 1 + next) => {
                    return end;
                }
                Some(b'.' | b',') if next == 0 && end > 0 && self.is_spaced_mark(end) => {
                    return end + 2 + digits_at(end + 2);
                }
                Some(b'.' | b',') if next > 0 => groups = false,
                Some(b' ' | b'\'') if groups && next == 3 && !self.space_separates() => {}
                Some(b' ' | b';') if end > 0 && self.is_slipped_mark(end) => {
                    let start = end + 1 + usize::from(next == 0);
                    return start + digits_at(start);
                }
                _ => return end,
            }
            end += 1 + next;
        }
    }

    /// `2^3.5^2` is how a Brazilian writes `2³·5²`.
    fn point_ends_exponent(&self, after_digits: usize) -> bool {
        let before_power = self.rest.get(after_digits..).is_some_and(|rest| rest.starts_with('^'));
        self.reader.notation.has_decimal_comma()
            && before_power != self.doubts.take(Doubt::PointMultiplies)
    }

    /// `0, 5`, typed with the space that follows a comma in a sentence.
    fn is_spaced_mark(&self, at: usize) -> bool {
        let after = self.rest.get(at + 1..).and_then(|rest| rest.strip_prefix(' '));
        self.reader.kind == Kind::Number
            && after.is_some_and(starts_with_digit)
            && self.doubts.take(Doubt::SpaceAfterMark)
    }

    /// `0 ,5` and `0;5`, where that is all there is.
    fn is_slipped_mark(&self, at: usize) -> bool {
        let after = self.rest[at..].strip_prefix(" ,").or(self.rest[at..].strip_prefix(';'));
        self.reader.kind == Kind::Number
            && self.reader.is_typed()
            && after.is_some_and(|digits| !digits.is_empty() && digits.chars().all(is_digit))
            && self.doubts.take(Doubt::SpaceAfterMark)
    }

    fn space_separates(&self) -> bool {
        let kind = self.reader.kind;
        kind.has_items() && (kind == Kind::Matrix) != self.doubts.take(Doubt::SpaceIsOtherwise)
    }

    fn is_among_arguments(&self) -> bool {
        let mut depth = 0;
        let innermost = self.lexemes.iter().rposition(|lexeme| {
            depth += match lexeme.token {
                Token::Open(_) => -1,
                Token::Close(_) => 1,
                _ => 0,
            };
            depth < 0
        });
        match &self.lexemes[..innermost.map_or(0, |at| at + 1)] {
            [.., name, open] if open.token == Token::Open(Bracket::Round) => match &name.token {
                Token::Function(function) => *function.arity().end() > 1,
                Token::Variable(letter) => ["C", "A", "P"].contains(&letter.as_str()),
                token => matches!(token, Token::Infix(_)),
            },
            _ => false,
        }
    }

    /// Takes in `...`, `(3)` or an overline after the digits, and says how long that was.
    fn with_period(&self, numeral: Numeral, after: &str) -> Option<(Numeral, usize)> {
        if after.starts_with("..") {
            return Some((numeral.continued()?, length_of(after, |c| c == '.')));
        }
        if after.starts_with(OVERLINE) && !numeral.is_whole() {
            let length = length_of(after, |c| c == OVERLINE || c.is_ascii_digit());
            let (start, first) = numeral.digits().split_at(numeral.digits().len() - 1);
            let period = [first, &after[..length].replace(OVERLINE, "")].concat();
            return Some((Numeral::decimal(start)?.followed_by(&period)?, length));
        }
        let marked = numeral.is_whole() && after.starts_with(['.', ',']);
        let bracketed = after[usize::from(marked)..].strip_prefix('(');
        let period = bracketed.and_then(|rest| Some(rest.split_once(')')?.0));
        let plausible = self.reader.kind == Kind::Number
            && self.reader.is_typed()
            && (marked || !numeral.is_whole());
        match period {
            Some(period) if plausible && !period.is_empty() && period.chars().all(is_digit) => {
                Some((numeral.followed_by(period)?, usize::from(marked) + period.len() + 2))
            }
            _ => Some((numeral, 0)),
        }
    }

    /// The `e-3` of `3.7e-3`.
    fn exponent_of_ten(&mut self) {
        let Some(after) = self.rest.strip_prefix(['e', 'E']) else { return };
        let scientific = starts_with_digit(after.strip_prefix(['+', '-']).unwrap_or(after));
        if !scientific || self.reader.names.contains(&"e") {
            return;
        }
        let listing = self.reader.notation.is(Language::Portuguese) && self.reader.kind.has_items();
        if listing && self.doubts.take(Doubt::LetterIsAnd) {
            self.push(Token::Joint(Joint::And), 1);
        } else if starts_with_digit(after) || !self.doubts.take(Doubt::LetterIsEuler) {
            self.push(Token::Scale(0), 1);
        }
    }
}

pub(super) fn length_of(text: &str, class: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(class).len()
}

pub(super) fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

pub(super) fn starts_with_digit(text: &str) -> bool {
    text.starts_with(is_digit)
}
