//! Reads just enough of LaTeX to tell what stands beside what. Nothing of the source is lost.

use super::text::HOLE;

/// Deeper brackets are taken as single signs.
const MOST_DEPTH: usize = 40;
const FUNCTIONS: &str = "sqrt sin sen cos tan tg cot sec csc log ln lg exp vec overline";
const LETTERS: &str = "pi alpha beta gamma delta Delta theta lambda mu sigma phi varphi omega ell";
const BREAKS: &str = "le leq ge geq ne neq lt gt approx equiv sim in notin subset cup cap setminus \
    mid to mapsto rightarrow Rightarrow Leftrightarrow implies iff quad qquad land lor wedge vee \
    int sum displaystyle middle { } \\";
const TEXTS: &str = "text textrm textbf textit mathrm mbox";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Space,
    Digit,
    Letter,
    Function,
    Sign,
    Times,
    /// `^` or `_`.
    Script,
    /// Ends a sum: a relation, a comma, a new row.
    Break,
    /// `\text{…}`, whole.
    Text,
    Hole,
    Other,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Piece<'a> {
    Atom(Class, &'a str),
    Group { open: &'a str, inner: Vec<Piece<'a>>, close: &'a str },
}

impl<'a> Piece<'a> {
    pub(super) fn class(&self) -> Option<Class> {
        if let Self::Atom(class, _) = self { Some(*class) } else { None }
    }

    pub(super) fn is(&self, class: Class) -> bool {
        self.class() == Some(class)
    }

    /// An atom's source, or a group's opening bracket.
    pub(super) fn start(&self) -> &'a str {
        let (Self::Atom(_, text) | Self::Group { open: text, .. }) = self;
        text
    }

    /// Whether it, or any part however deep, passes the test.
    pub(super) fn holds(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self)
            || matches!(self, Self::Group { inner, .. } if inner.iter().any(|it| it.holds(test)))
    }
}

pub(super) fn pieces(latex: &str) -> Vec<Piece<'_>> {
    Reader { rest: latex, awaited: Vec::new() }.row()
}

pub(super) fn without_spaces<'p, 'a>(pieces: &'p [Piece<'a>]) -> Vec<&'p Piece<'a>> {
    pieces.iter().filter(|piece| !piece.is(Class::Space)).collect()
}

struct Reader<'a> {
    rest: &'a str,
    /// What would close each open group, the innermost last.
    awaited: Vec<&'static str>,
}

impl<'a> Reader<'a> {
    /// Up to the end, or to a bracket that closes an open group.
    fn row(&mut self) -> Vec<Piece<'a>> {
        let mut row = Vec::new();
        while let Some(token) = self.peek() {
            let closes = match token {
                "|" | "]" => self.awaited.last() == Some(&token),
                _ => {
                    self.awaited.iter().any(|closer| token.starts_with(closer))
                        && !token.starts_with("\\rightarrow")
                }
            };
            if closes {
                break;
            }
            self.rest = &self.rest[token.len()..];
            match closer_of(token).filter(|_| self.awaited.len() < MOST_DEPTH) {
                Some(closer) => self.group(token, closer, &mut row),
                None => row.push(Piece::Atom(class_of(token), token)),
            }
        }
        row
    }

    fn group(&mut self, open: &'a str, closer: &'static str, row: &mut Vec<Piece<'a>>) {
        self.awaited.push(closer);
        let inner = self.row();
        self.awaited.pop();
        match self.peek().filter(|token| token.starts_with(closer)) {
            Some(close) => {
                self.rest = &self.rest[close.len()..];
                row.push(Piece::Group { open, inner, close });
            }
            // The bracket of `(2, 3]`, or the bar of `P(A|B)`.
            None => row.extend([Piece::Atom(Class::Break, open)].into_iter().chain(inner)),
        }
    }

    fn peek(&self) -> Option<&'a str> {
        let rest = self.rest;
        if rest.starts_with("{,}") {
            return Some(&rest[..3]);
        }
        let token = first_token(rest)?;
        let after = &rest[token.len()..];
        let more = match token.strip_prefix('\\') {
            Some("left" | "right") => first_token(after).map_or(0, str::len),
            Some("sqrt") => usize::from(after.starts_with('[')),
            Some("begin" | "end" | "operatorname" | "mathbb") => braced_length(after),
            Some(name) if is_among(name, TEXTS) => braced_length(after),
            _ => 0,
        };
        Some(&rest[..token.len() + more])
    }
}

/// One character, or one command.
fn first_token(text: &str) -> Option<&str> {
    let first = text.chars().next()?;
    let Some(after) = text.strip_prefix('\\') else { return Some(&text[..first.len_utf8()]) };
    let letters = after.bytes().take_while(u8::is_ascii_alphabetic).count();
    let sign = after.chars().next().filter(|sign| *sign != HOLE).map_or(0, char::len_utf8);
    Some(&text[..1 + letters.max(sign)])
}

/// The length of the `{…}` that the text starts with, or 0.
fn braced_length(text: &str) -> usize {
    let mut depth = 0;
    for (at, sign) in text.char_indices() {
        match sign {
            '{' => depth += 1,
            '}' if depth == 1 => return at + 1,
            _ if depth == 0 => return 0,
            '}' => depth -= 1,
            _ => {}
        }
    }
    // Unclosed: taking all of it keeps a row of such openings from being searched again and again.
    text.len()
}

fn closer_of(token: &str) -> Option<&'static str> {
    match token {
        "{" => Some("}"),
        "(" => Some(")"),
        "|" => Some("|"),
        "\\sqrt[" => Some("]"),
        _ => (command_name(token) == "left").then_some("\\right"),
    }
}

/// The `text` of `\text{…}`, or the `,` of `\,`.
pub(super) fn command_name(token: &str) -> &str {
    first_token(token).and_then(|command| command.strip_prefix('\\')).unwrap_or_default()
}

fn is_among(name: &str, names: &str) -> bool {
    names.split(' ').any(|own| own == name)
}

fn class_of(token: &str) -> Class {
    let first = token.chars().next().unwrap_or(' ');
    match (first, command_name(token)) {
        ('\\', "pm" | "mp") => Class::Sign,
        ('\\', "cdot" | "times" | "div") => Class::Times,
        ('\\', "begin" | "end") => Class::Break,
        ('\\', "operatorname") => Class::Function,
        ('\\', name) if is_among(name, FUNCTIONS) => Class::Function,
        ('\\', name) if is_among(name, LETTERS) => Class::Letter,
        ('\\', name) if is_among(name, BREAKS) => Class::Break,
        ('\\', name) if is_among(name, TEXTS) => Class::Text,
        (HOLE, _) => Class::Hole,
        ('0'..='9' | '.', _) => Class::Digit,
        _ if token == "{,}" => Class::Digit,
        ('+' | '-' | '−' | '±', _) => Class::Sign,
        ('*' | '/' | ':' | '·' | '×' | '÷', _) => Class::Times,
        ('^' | '_', _) => Class::Script,
        ('=' | '<' | '>' | '≤' | '≥' | '≠' | ',' | ';' | '&' | '[' | ']' | ')', _) => {
            Class::Break
        }
        _ if first.is_whitespace() => Class::Space,
        _ if first.is_alphabetic() => Class::Letter,
        _ => Class::Other,
    }
}
