//! The tokenizer's rules for a run of letters: a word, a name, or a product of variables.

use super::doubt::Doubt;
use super::role::Role;
use super::token::{Bracket, Lexeme, Token};
use super::tokenizer::{Tokenizer, is_digit, length_of, starts_with_digit};
use super::unit::Unit;
use super::vocabulary::{self, is_letter};
use super::{Kind, ReadError, fold, lexicon};
use crate::math::tree::Constant;

/// More letters in a row than this are a word, not a product.
const MOST_LETTERS: usize = 4;
/// No name of the lexicon is longer, with its bracket.
const LONGEST_NAME: usize = 12;
/// Where letters are variables, a word up to this long is one only in the place of a word.
const SHORT_WORD: usize = 3;
const OPERATORS: [char; 9] = ['+', '*', '/', '^', '=', '<', '>', '≤', '≥'];

impl<'a> Tokenizer<'a> {
    pub(super) fn letters(&mut self) -> Result<(), ReadError> {
        let word = &self.rest[..length_of(self.rest, is_letter)];
        let identifier = &self.rest[..length_of(self.rest, |c| c.is_alphanumeric() || c == '_')];
        let called = self.rest[word.len()..].starts_with('(');
        let known = self.own_unit().or_else(|| self.call(word)).or_else(|| self.phrase(word));
        if self.reader.names.contains(&identifier) && !(called && known.is_some()) {
            self.push(Token::Variable(identifier.to_owned()), identifier.len());
        } else if let Some((token, length)) = known {
            self.push(token, length);
        } else if let Some((_, letter)) = lexicon::GREEK.iter().find(|(name, _)| *name == word) {
            self.push(Token::Variable((*letter).to_owned()), word.len());
        } else if word == "IR" {
            self.push(Token::Constant(Constant::Reals), word.len());
        } else {
            return self.product_or_unknown_word(word);
        }
        Ok(())
    }

    /// The unit that the question names, if no vocabulary lists it.
    fn own_unit(&self) -> Option<(Token, usize)> {
        let setting = self.reader.setting?;
        let own = setting.own_unit()?;
        let is_factor = self.reader.kind.is_algebraic() && !self.after_space && own.len() == 1;
        let length = vocabulary::typed_length(self.rest, own)?;
        (self.follows_operand() && !is_factor)
            .then_some((Token::Word(Role::Unit(Unit::OWN)), length))
    }

    fn call(&self, word: &str) -> Option<(Token, usize)> {
        // No name is a single letter, and most letters stand alone.
        word.chars().nth(1)?;
        let ahead = fold(self.prefix(LONGEST_NAME));
        let of_templates = lexicon::template_word(&ahead).filter(|_| !self.reader.is_typed());
        let (token, folded_length) = of_templates.or_else(|| lexicon::call(&ahead))?;
        Some((token, self.unfolded(folded_length)))
    }

    fn phrase(&self, word: &str) -> Option<(Token, usize)> {
        if word.len() == 1 && !self.rest[1..].starts_with([' ', '.', '\'', '$']) {
            return None;
        }
        let mut phrases = vocabulary::phrases(self.rest, self.reader.notation);
        let (token, length) = phrases.find(|(token, length)| {
            token.role().is_none_or(|role| *length > 1 && self.is_word_here(role, word, *length))
        })?;
        Some((token.clone(), length))
    }

    /// Whether letters that the vocabulary lists are that word, and no product.
    fn is_word_here(&self, role: Role, word: &str, length: usize) -> bool {
        let Some(setting) = self.reader.setting else { return false };
        let (typed, after) = self.rest.split_at(length);
        let kind = self.reader.kind;
        let starts = self.after_space || self.lexemes.is_empty();
        match role {
            _ if typed.chars().count() == 1 => starts && after.starts_with(' '),
            Role::Unit(_) if typed.contains('$') => true,
            Role::Unit(_) if kind.is_algebraic() => {
                length > SHORT_WORD + 1
                    || setting.unit.is_some_and(|it| fold(it).starts_with(&fold(typed)))
            }
            Role::Unit(_) => {
                !(typed == "sec" && after.trim_start().starts_with(['(', '3', '4', '6']))
            }
            Role::Nth => self.touches_operand() && kind == Kind::Number,
            // `2at`
            _ if self.touches_operand() && length <= SHORT_WORD && role != Role::Rounding => false,
            _ if word.chars().count() > SHORT_WORD || !self.has_variables(word) => true,
            _ if typed.contains(' ') && length > SHORT_WORD + 3 => true,
            Role::Reals | Role::Copula | Role::Count(_) => starts,
            Role::Empty => self.lexemes.is_empty(),
            _ if after.is_empty() => self.last().and_then(Token::role).is_some(),
            _ => starts && !self.last().is_some_and(Token::is_operator) && goes_on_in_words(after),
        }
    }

    /// Whether a short run of letters may well be variables here.
    fn has_variables(&self, word: &str) -> bool {
        let kind = self.reader.kind;
        let is_curly = |it: &Lexeme| {
            matches!(it.token, Token::Open(Bracket::Curly) | Token::Close(Bracket::Curly))
        };
        kind.is_algebraic()
            || (kind.has_items() && word.chars().all(char::is_uppercase))
            || self.lexemes.iter().rfind(|it| is_curly(it)).is_some_and(|it| it.text == "{")
    }

    fn product_or_unknown_word(&mut self, word: &'a str) -> Result<(), ReadError> {
        let (rest, count, after_space) = (self.rest, self.lexemes.len(), self.after_space);
        let is_bound = self.touches_operand() || self.last().is_some_and(Token::is_operator);
        let may_be_word = !is_bound && word.chars().nth(2).is_some();
        let product = self.product_of_letters(word);
        if self.reader.setting.is_none()
            || (product.is_ok() && !(may_be_word && self.reads_as_a_word(word, count)))
        {
            return product;
        }
        (self.rest, self.after_space) = (rest, after_space);
        self.lexemes.truncate(count);
        self.push(Token::Word(Role::Unknown), word.len());
        Ok(())
    }

    /// "Ovos" and "senhas" are also four variables, and a sine.
    fn reads_as_a_word(&self, word: &str, first: usize) -> bool {
        let read = &self.lexemes[first..];
        let letters = read.iter().filter(|it| !it.is_spelt()).count();
        if self.has_variables(word) {
            let next = self.rest.strip_prefix(' ').unwrap_or_default();
            return word.len() > SHORT_WORD
                && letters >= SHORT_WORD
                && (self.rest.starts_with(':') || next.starts_with(is_letter));
        }
        let ends_in_a_variable = word.ends_with(|it: char| "xyi".contains(it) || it.is_uppercase());
        let is_call = letters < read.len()
            && (letters == 0 || (letters == 1 && (ends_in_a_variable || !read[0].is_spelt())));
        !is_call
            && !self.rest.starts_with('^')
            && (self.reader.is_typed() || self.reader.kind == Kind::Number)
    }

    /// `20picm`
    fn unit_follows_pi(&self) -> bool {
        let word = &self.rest[..length_of(self.rest, is_letter)];
        self.last() == Some(&Token::Constant(Constant::Pi))
            && word.len() > 1
            && !self.reader.kind.is_algebraic()
            && matches!(self.phrase(word), Some((Token::Word(Role::Unit(_)), _)))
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
                (_, Some((token, folded_length))) => {
                    self.push(token, self.unfolded(folded_length));
                    if self.unit_follows_pi() {
                        break;
                    }
                }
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
        if let Some(length) = self.index_of_a_name(letter, after) {
            let digits = after[..length].trim_matches(|it: char| !it.is_alphanumeric());
            return (Some(digits), length);
        }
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
                // The `h` of `3h30 =` has none.
                (true, false) if self.touches_operand() && self.reader.kind == Kind::Number => {
                    false
                }
                (true, false) => after[digits.len()..].trim_start().starts_with(['=', '≈', ':']),
            };
        if is_index { (Some(digits), digits.len()) } else { (None, 0) }
    }

    /// The length of what follows the letter in `x1,2 =`, `xII =`, `xM =`, `x¹ =` or `C4,2 =`.
    fn index_of_a_name(&self, letter: char, after: &str) -> Option<usize> {
        let letters = match self.reader.kind {
            Kind::Set | Kind::Tuple => "xyztXYZ",
            Kind::Number => "AC",
            _ => return None,
        };
        if !letters.contains(letter) || self.touches_operand() || !self.reader.is_typed() {
            return None;
        }
        let index = after.split_once('=')?.0.trim_end();
        let bare = index.replace(['_', '{', '}', '\u{2063}'], "");
        let is_index = match bare.as_bytes() {
            [b'0'..=b'9', b',' | b'/', b'0'..=b'9'] | [b'1'..=b'9', b'0'..=b'9', b',', _] => true,
            _ if self.reader.kind == Kind::Number => false,
            // Raised, for want of lowered digits.
            [b'^', b'1'..=b'4'] => self.whole.contains("^1\u{2063}"),
            [b'v' | b'A'..=b'Z'] | b"II" | b"III" => true,
            _ => false,
        };
        is_index.then_some(index.len())
    }

    fn prefix(&self, characters: usize) -> &'a str {
        self.rest.char_indices().nth(characters).map_or(self.rest, |(end, _)| &self.rest[..end])
    }

    /// How many bytes here fold to this many.
    fn unfolded(&self, folded_length: usize) -> usize {
        let mut prefixes = (1..=LONGEST_NAME).map(|characters| self.prefix(characters));
        prefixes.find(|prefix| fold(prefix).len() >= folded_length).unwrap_or(self.rest).len()
    }
}

fn goes_on_in_words(after: &str) -> bool {
    let next = after.strip_prefix(' ');
    after.starts_with(':')
        || after.starts_with(". ")
        || next.is_some_and(|next| !next.starts_with(OPERATORS) && !next.starts_with("- "))
}

fn is_maths_letter(character: char) -> bool {
    character.is_ascii_alphabetic() || ('Α'..='ω').contains(&character)
}
