//! One choice: its label, and the marks with which a teacher says that it is right.

use super::labels::{self, among};
use super::lines::{Line, Stress};
use super::written::KeyText;
use crate::sheet::text::plain_words;

const TICKS: [char; 6] = ['✓', '✔', '✅', '☑', '🗸', '🗹'];
const EMPTY_BOXES: [char; 7] = ['☐', '□', '◻', '❏', '○', '◯', '⬜'];
const FULL_BOXES: [char; 5] = ['☒', '☑', '⊠', '■', '●'];
const RIGHT: &str = "correta|correto|certa|certo|resposta correta|alternativa correta|resposta|\
    gabarito|correct|right|correct answer|answer|richtig|korrekt|richtige antwort|losung";
const WRONG: &str = "errada|errado|incorreta|incorreto|wrong|incorrect|falsch";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Style {
    pub(super) shape: Shape,
    pub(super) is_capital: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// `a)`
    Bracket,
    /// `(a)`, `[a]`, `ⓐ`
    Enclosed,
    /// `a.`
    Point,
    /// `a -`, `a:`
    Dash,
    /// `A 5`
    Bare,
    /// `( )`, `☐`, with no letter.
    Box,
    /// `-`, `•`
    Bullet,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Mark {
    #[default]
    None,
    /// A star or an `(x)` at the end, which may be maths.
    Perhaps,
    Right,
    /// The statement is called true or false.
    Truth(bool),
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Label<'a> {
    /// Counted from 0.
    pub(super) letter: Option<usize>,
    pub(super) style: Style,
    pub(super) mark: Mark,
    pub(super) rest: &'a str,
}

#[derive(Debug, Clone)]
pub(super) struct Choice {
    pub(super) letter: usize,
    pub(super) text: String,
    pub(super) mark: Mark,
    /// Without a mark that may be maths.
    pub(super) unmarked: Option<String>,
    pub(super) stress: Vec<Stress>,
    pub(super) label_stress: Vec<Stress>,
    /// With one, it is a part of the question.
    pub(super) answer: Option<KeyText>,
}

impl Style {
    /// Whether nothing but a choice starts so.
    pub(super) fn is_sure(self) -> bool {
        matches!(self.shape, Shape::Bracket | Shape::Enclosed | Shape::Point)
    }
}

pub(super) fn letter_index(letter: char) -> Option<usize> {
    letter.is_ascii_alphabetic().then(|| usize::from(letter.to_ascii_lowercase() as u8 - b'a'))
}

/// At the start of a line, where a bullet may stand before it.
pub(super) fn label(line: &str) -> Option<Label<'_>> {
    let unbulleted =
        line.strip_prefix(['-', '–', '◦', '+']).filter(|rest| rest.starts_with([' ', '\t']));
    let is_own = |label: &Label| {
        label.style.is_sure() || label.style.shape == Shape::Box || label.style.is_capital
    };
    unbulleted
        .and_then(|rest| marked_label(rest.trim_start()))
        .filter(is_own)
        .or_else(|| marked_label(line))
        .or_else(|| {
            let mut words = ["Option ", "Alternativa ", "Opção ", "Antwort "].iter();
            let label = lettered(words.find_map(|word| line.strip_prefix(word))?)?;
            Some(label).filter(|it| it.style.shape != Shape::Bare && !it.rest.is_empty())
        })
}

pub(super) fn bulleted(line: &str) -> Option<Label<'_>> {
    let rest = line.strip_prefix(['-', '•', '*', '◦'])?.strip_prefix([' ', '\t'])?.trim_start();
    Some(Label {
        letter: None,
        style: Style { shape: Shape::Bullet, is_capital: false },
        mark: Mark::None,
        rest,
    })
}

pub(super) fn is_marked(text: &str) -> bool {
    end_mark(text).1 == Mark::Right
}

pub(super) fn marked_label(text: &str) -> Option<Label<'_>> {
    let ticked = text.strip_prefix(TICKS).or_else(|| text.strip_prefix(['*', '•', '→', '➡', '►']));
    let ticked = ticked.or_else(|| text.strip_prefix("-> ")).or_else(|| text.strip_prefix("X "));
    let ticked = ticked.map(|rest| rest.trim_start_matches(['\u{fe0f}', ' ', '\t']));
    // A bullet of Markdown's may stand before a box.
    if let Some(label) = ticked.filter(|rest| tick_box(rest).is_some()).and_then(marked_label) {
        return Some(label);
    }
    if let Some(label) = ticked.and_then(lettered).filter(|it| it.style.shape != Shape::Bare) {
        return Some(Label { mark: Mark::Right, ..label });
    }
    let Some((mark, rest)) = tick_box(text) else {
        let label = lettered(text)?;
        let boxed =
            tick_box(label.rest).filter(|(mark, rest)| *mark != Mark::Right || labels_text(rest));
        let (mark, rest) = boxed.unwrap_or((Mark::None, label.rest));
        return Some(Label { mark, rest, ..label });
    };
    let style = Style { shape: Shape::Box, is_capital: false };
    let lettered = lettered(rest).filter(|label| label.style.is_sure());
    Some(Label { mark, ..lettered.unwrap_or(Label { letter: None, style, mark, rest }) })
}

/// After `(x)`, an operator shows that it was maths.
fn labels_text(rest: &str) -> bool {
    !rest.is_empty() && !rest.starts_with(['=', '+', '·', '*', '/', '^', '('])
}

/// `( )`, `[x]`, `☒`, `(V)`
fn tick_box(text: &str) -> Option<(Mark, &str)> {
    if let Some(rest) = text.strip_prefix(EMPTY_BOXES) {
        return Some((Mark::None, rest.trim_start()));
    }
    if let Some(rest) = text.strip_prefix(FULL_BOXES) {
        return Some((Mark::Right, rest.trim_start_matches(['\u{fe0f}', ' ', '\t'])));
    }
    let inside = text.strip_prefix(['(', '['])?;
    let end = inside[..inside.floor_char_boundary(12)].find([')', ']'])?;
    let rest = &inside[end + 1..];
    let mark = match inside[..end].trim() {
        "" | "_" | "__" => return Some((Mark::None, rest.trim_start())),
        "x" | "X" | "×" | "*" | "✓" | "✔" | "✗" => Mark::Right,
        "V" | "W" | "w" | "T" => Mark::Truth(true),
        "F" | "f" => Mark::Truth(false),
        _ => return None,
    };
    rest.starts_with([' ', '\t']).then(|| (mark, rest.trim_start()))
}

/// With no mark before it.
pub(super) fn lettered(text: &str) -> Option<Label<'_>> {
    let inside = text.strip_prefix(['(', '[']);
    let mut signs = inside.unwrap_or(text).chars();
    let (sign, after) = (signs.next()?, signs.as_str());
    let label = |letter, shape, is_capital, rest: &'_ str| {
        let rest = &text[text.len() - rest.trim_start().len()..];
        Some(Label {
            letter: Some(letter),
            style: Style { shape, is_capital },
            mark: Mark::None,
            rest,
        })
    };
    match sign {
        'Ⓐ'..='Ⓩ' => return label(sign as usize - 'Ⓐ' as usize, Shape::Enclosed, true, after),
        'ⓐ'..='ⓩ' => return label(sign as usize - 'ⓐ' as usize, Shape::Enclosed, false, after),
        _ => {}
    }
    let is_apart = |rest: &&str| rest.is_empty() || rest.starts_with([' ', '\t']);
    let (shape, rest) = if inside.is_some() {
        let closing = if text.starts_with('(') { ')' } else { ']' };
        (Shape::Enclosed, after.strip_prefix(closing)?)
    } else if let Some(rest) = [")", ".)", " )", "-)"].iter().find_map(|it| after.strip_prefix(it))
    {
        (Shape::Bracket, rest)
    } else if let Some(rest) = after.strip_prefix('.') {
        // `a.b` is a product.
        let is_sure = is_apart(&rest) || sign.is_uppercase();
        (if is_sure { Shape::Point } else { Shape::Dash }, rest)
    } else if let Some(rest) =
        (after.trim_start().strip_prefix(['-', '–', '—', ':']).filter(is_apart))
            .or_else(|| after.strip_prefix(['-', '–']))
    {
        (Shape::Dash, rest)
    } else {
        let is_bare = is_apart(&after) && !after.trim_start().starts_with('=');
        (Shape::Bare, Some(after).filter(|_| is_bare)?)
    };
    label(letter_index(sign)?, shape, sign.is_uppercase(), rest)
}

impl Choice {
    /// `whole` is the slice of the line that holds the label and its text.
    pub(super) fn new(letter: usize, label: Label, whole: &str, line: &Line) -> Self {
        let (text, answer) = match labels::labelled_at_end(label.rest) {
            Some((text, answer)) => (text, Some(KeyText::from(answer))),
            None => (label.rest, None),
        };
        let (bare, last) = end_mark(text);
        let mark = if label.mark == Mark::None { last } else { label.mark };
        let shown = if mark == Mark::Perhaps { text } else { bare };
        Self {
            letter,
            text: shown.to_owned(),
            mark,
            unmarked: (mark == Mark::Perhaps).then(|| bare.to_owned()),
            stress: line.stress_of(bare),
            label_stress: line.stress_of(&whole[..whole.len() - label.rest.len()]),
            answer,
        }
    }

    pub(super) fn continue_with(&mut self, line: &str) {
        let (bare, mark) = end_mark(line);
        let is_mark = mark == Mark::Right;
        self.text.extend([
            if self.text.is_empty() { "" } else { "\n" },
            if is_mark { bare } else { line },
        ]);
        self.unmarked = None;
        self.mark = match self.mark {
            _ if is_mark => mark,
            Mark::Perhaps => Mark::None,
            own => own,
        };
    }
}

/// The text without a mark at its end, and that mark.
fn end_mark(text: &str) -> (&str, Mark) {
    let text = text.trim_end_matches(['\u{fe0f}', ' ', '\t']);
    let cut = |rest: &str, mark| {
        let rest =
            rest.trim_end().trim_end_matches(['\u{fe0f}', ' ']).trim_end_matches(TICKS).trim_end();
        if rest.is_empty() { (text, Mark::None) } else { (&text[..rest.len()], mark) }
    };
    if let Some(rest) = text
        .strip_suffix(TICKS)
        .or_else(|| text.strip_suffix(['←', '⬅']))
        .or_else(|| text.strip_suffix("<-"))
    {
        return cut(rest, Mark::Right);
    }
    if let Some(rest) =
        text.strip_prefix(TICKS).map(|rest| rest.trim_start_matches(['\u{fe0f}', ' ']))
    {
        return (rest, Mark::Right);
    }
    if let Some(rest) = text.strip_suffix('❌') {
        return cut(rest, Mark::None);
    }
    if let Some(rest) = text.strip_suffix('*').map(|rest| rest.trim_end_matches('*')) {
        // ℝ* and z* are maths.
        let mut last = rest.chars().rev();
        let is_name = last.next().is_some_and(|sign| sign.is_alphabetic() || "^+₊".contains(sign))
            && last.next().is_none_or(|sign| !sign.is_lowercase());
        return if is_name { (text, Mark::None) } else { cut(rest, Mark::Perhaps) };
    }
    if let Some(rest) = text.strip_prefix('*').filter(|rest| !rest.contains('*')) {
        return (rest.trim_start(), Mark::Perhaps);
    }
    let bracketed = text.strip_suffix([')', ']']).and_then(|rest| rest.rsplit_once(['(', '[']));
    let pointed = || {
        ["←", "<--", "<-", "&lt;--", "&lt;-", "⬅", "→", "->", " - ", " – ", "✅", "✓", "✔"]
            .iter()
            .find_map(|sign| text.rsplit_once(sign))
    };
    let Some((rest, remark)) = bracketed.or_else(pointed).filter(|(_, it)| it.len() < 30) else {
        return (text, Mark::None);
    };
    let is_set_off = bracketed.is_some() && rest.ends_with([' ', '\t']);
    match remark.trim() {
        "V" | "w" if is_set_off && rest.len() > 5 => cut(rest, Mark::Truth(true)),
        "F" | "f" if is_set_off && rest.len() > 5 => cut(rest, Mark::Truth(false)),
        "" if is_set_off => cut(rest, Mark::None),
        "X" if is_set_off => cut(rest, Mark::Perhaps),
        "x" if is_set_off && !rest.trim_end().ends_with(char::is_alphabetic) => {
            cut(rest, Mark::Perhaps)
        }
        remark if among(RIGHT, &plain_words(remark)) => cut(rest, Mark::Right),
        remark if bracketed.is_some() && among(WRONG, &plain_words(remark)) => {
            cut(rest, Mark::None)
        }
        _ => (text, Mark::None),
    }
}
