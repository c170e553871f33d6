//! Cuts normalized text into tokens.

use super::digits::Run;
use super::doubt::{Doubt, Doubts};
use super::normalize::OVERLINE;
use super::token::{Bracket, Lexeme, Token};
use super::{Kind, ReadError, Reader, fold, lexicon};
use crate::locale::Language;
use crate::math::function::Function;
use crate::math::numeral::Numeral;
use crate::math::tree::{Constant, Joint};

/// More letters in a row than this are a word, not a product.
const MOST_LETTERS: usize = 4;
/// No phrase of the lexicon is longer.
const LONGEST_PHRASE: usize = 26;

struct Tokenizer<'a> {
    whole: &'a str,
    rest: &'a str,
    reader: Reader<'a>,
    doubts: &'a Doubts,
    lexemes: Vec<Lexeme<'a>>,
    after_space: bool,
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
        let opens_decimal = starts_with_digit(after_first) && !self.touches_operand();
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
            _ => match lexicon::sign(self.rest) {
                Some((token, length)) => self.push(token, length),
                None if first.is_alphabetic() => self.letters()?,
                None => return Err(ReadError::Unexpected(first.into())),
            },
        }
        Ok(())
    }

    fn push(&mut self, token: Token, length: usize) {
        let (text, rest) = self.rest.split_at_checked(length).unwrap_or((self.rest, ""));
        let after_space = std::mem::take(&mut self.after_space);
        self.lexemes.push(Lexeme { token, text, after_space });
        self.rest = rest;
    }

    fn last(&self) -> Option<&Token> {
        self.lexemes.last().map(|lexeme| &lexeme.token)
    }

    fn follows_operand(&self) -> bool {
        self.last().is_some_and(Token::ends_operand)
    }

    fn touches_operand(&self) -> bool {
        !self.after_space && self.follows_operand()
    }

    fn adds_a_negative(&self) -> bool {
        self.follows_operand() && (!self.reader.is_typed() || self.reader.kind.is_algebraic())
    }

    fn number(&mut self) -> Result<(), ReadError> {
        let length = self.run_length();
        let (text, after) = self.rest.split_at(length);
        let bad = || ReadError::BadNumber(text.to_owned());
        let bare: String = text.chars().filter(|c| !" '".contains(*c)).collect();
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

    fn letters(&mut self) -> Result<(), ReadError> {
        let word = &self.rest[..length_of(self.rest, is_letter)];
        let identifier = &self.rest[..length_of(self.rest, |c| c.is_alphanumeric() || c == '_')];
        let called = self.rest[word.len()..].starts_with('(');
        // No word of the lexicon is a single letter, and most letters stand alone.
        let known = word.chars().nth(1).and_then(|_| {
            let ahead = fold(self.prefix(LONGEST_PHRASE));
            let of_templates = lexicon::template_word(&ahead).filter(|_| !self.reader.is_typed());
            of_templates.or_else(|| lexicon::word(&ahead))
        });
        if self.reader.names.contains(&identifier) && !(called && known.is_some()) {
            self.push(Token::Variable(identifier.to_owned()), identifier.len());
        } else if let Some((token, folded_length)) = known {
            self.push(token, self.unfolded(folded_length));
        } else if let Some((_, letter)) = lexicon::GREEK.iter().find(|(name, _)| *name == word) {
            self.push(Token::Variable((*letter).to_owned()), word.len());
        } else if word == "IR" {
            self.push(Token::Constant(Constant::Reals), word.len());
        } else {
            return self.product_of_letters(word);
        }
        Ok(())
    }

    fn product_of_letters(&mut self, word: &'a str) -> Result<(), ReadError> {
        let end = self.rest.len() - word.len();
        let mut letters = 0;
        while let Some(letter) = self.rest.chars().next().filter(|_| self.rest.len() > end) {
            let names = self.reader.names.iter().filter(|name| self.rest.starts_with(**name));
            let parameter = names.max_by_key(|name| name.len()).filter(|name| !name.is_empty());
            let letters_left = &self.rest[..self.rest.len() - end];
            match (
                parameter,
                letters_left.chars().nth(1).and_then(|_| lexicon::name(&fold(letters_left))),
            ) {
                (Some(name), known) if known.as_ref().is_none_or(|(_, n)| *n <= name.len()) => {
                    self.push(Token::Variable((*name).to_owned()), name.len());
                }
                (_, Some((token, folded_length))) => self.push(token, self.unfolded(folded_length)),
                _ if letters == MOST_LETTERS || !is_maths_letter(letter) => {
                    return Err(ReadError::UnknownWord(word.to_owned()));
                }
                _ => {
                    letters += 1;
                    self.letter(letter);
                }
            }
        }
        Ok(())
    }

    /// One letter, with its index or its primes.
    fn letter(&mut self, letter: char) {
        let after = &self.rest[letter.len_utf8()..];
        let (index, length) = self.index(letter, after);
        let primes = &after[length..][..length_of(&after[length..], |c| c == '\'')];
        let token = match (letter, index) {
            (_, Some(index)) => Token::Variable(format!("{letter}_{index}{primes}")),
            ('e', _) if primes.is_empty() => Token::Constant(Constant::Euler),
            ('i', _) if primes.is_empty() => Token::Constant(Constant::Imaginary),
            _ => Token::Variable(format!("{letter}{primes}")),
        };
        let is_variable = matches!(token, Token::Variable(_));
        self.push(token, letter.len_utf8() + length + primes.len());
        if is_variable && self.reader.kind.is_algebraic() && starts_with_digit(self.rest) {
            let factor = self.doubts.take(Doubt::DigitIsFactor);
            self.push(if factor { Token::Times } else { Token::Caret }, 0);
        }
    }

    /// The index of `x_1`, `a_{n}` or `x1`, and the length that it was typed with.
    fn index(&self, letter: char, after: &'a str) -> (Option<&'a str>, usize) {
        if let Some(index) = after.strip_prefix('_') {
            let inside =
                index.strip_prefix(['{', '(']).and_then(|rest| rest.split_once(['}', ')']));
            let class = if starts_with_digit(index) { is_digit } else { is_letter };
            let (index, brackets) = match inside {
                Some((inside, _)) if inside.chars().all(char::is_alphanumeric) => (inside, 2),
                _ => (&index[..length_of(index, class)], 0),
            };
            return if index.is_empty() {
                (None, 0)
            } else {
                (Some(index), 1 + index.len() + brackets)
            };
        }
        let digits = &after[..length_of(after, is_digit)];
        let is_index = !digits.is_empty()
            && !"ei".contains(letter)
            && match (self.reader.is_typed(), self.reader.kind.is_algebraic()) {
                (false, _) => true,
                (true, true) => self.doubts.take(Doubt::DigitIsIndex),
                (true, false) => after[digits.len()..].trim_start().starts_with(['=', '≈', ':']),
            };
        if is_index { (Some(digits), digits.len()) } else { (None, 0) }
    }

    fn prefix(&self, characters: usize) -> &'a str {
        self.rest.char_indices().nth(characters).map_or(self.rest, |(end, _)| &self.rest[..end])
    }

    /// How many bytes here fold to this many.
    fn unfolded(&self, folded_length: usize) -> usize {
        let mut prefixes = (1..=LONGEST_PHRASE).map(|characters| self.prefix(characters));
        prefixes.find(|prefix| fold(prefix).len() >= folded_length).unwrap_or(self.rest).len()
    }
}

fn length_of(text: &str, class: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(class).len()
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

fn is_letter(character: char) -> bool {
    character.is_alphabetic() && !"πΠℝ".contains(character)
}

fn is_maths_letter(character: char) -> bool {
    character.is_ascii_alphabetic() || ('Α'..='ω').contains(&character)
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(is_digit)
}
