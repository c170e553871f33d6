//! Breaks words and maths into lines.

use std::mem::take;

use kurbo::Size;
use unicode_normalization::UnicodeNormalization;

use super::formula::Formula;
use super::markup::{Part, parts};
use super::style::Piece;
use super::{Align, Drawing, Style};
use crate::files::scripts::is_right_to_left;
use crate::locale::Language;

/// A longer text is cut, and ends in an ellipsis.
const MOST_CHARACTERS: usize = 12_000;

/// Plain text, in lines no wider than `width`. A `$` is only a dollar sign.
pub(crate) fn words(text: &str, style: Style, width: f64) -> Drawing {
    let mut paragraph = Paragraph::new(style, width);
    paragraph.add_words(&cut(text));
    paragraph.finish()
}

/// Plain text on one line, as wide as it needs.
pub(crate) fn label(text: &str, style: Style) -> Drawing {
    words(text, style, f64::INFINITY)
}

/// One LaTeX formula. If it cannot be read, its source is shown.
pub(crate) fn maths(latex: &str, style: Style, width: f64) -> Drawing {
    let mut paragraph = Paragraph::new(style, width);
    let latex = cut(latex);
    paragraph.add_maths(&latex, &latex);
    paragraph.finish()
}

/// The text of a question, in which words and maths mix.
pub(crate) fn typeset(text: &str, language: Language, style: Style, width: f64) -> Drawing {
    let mut paragraph = Paragraph::new(style, width);
    for part in parts(&cut(text), language) {
        match part {
            Part::Words(words) => paragraph.add_words(&with_units_tied(&words)),
            Part::Maths { latex, source } => paragraph.add_maths(&latex, source),
        }
    }
    paragraph.finish()
}

/// The largest that `set` draws within `height`, trying sizes from `largest` down to `smallest`.
/// If even that is too tall, it is scaled down.
pub(crate) fn largest_within(
    height: f64,
    [smallest, largest]: [f64; 2],
    set: impl Fn(f64) -> Drawing,
) -> Drawing {
    sizes_down([smallest, largest])
        .map(&set)
        .find(|drawing| drawing.size.height <= height)
        .unwrap_or_else(|| set(smallest).shrunk((f64::INFINITY, height)))
}

/// A name, as large as fits `room` with none of its words broken.
pub(crate) fn title_within(text: &str, style: Style, room: Size) -> Drawing {
    let longest = text.split(' ').map(|word| label(word, style).size.width).fold(0.0, f64::max);
    let largest = style.size * (0.99 * room.width / longest).min(1.0);
    largest_within(room.height, [0.4 * largest, largest], |size| {
        words(text, style.sized(size), room.width)
    })
}

/// The sizes to try a text at, from the largest down to just above the smallest.
pub(super) fn sizes_down([smallest, largest]: [f64; 2]) -> impl Iterator<Item = f64> {
    let sizes = std::iter::successors(Some(largest), |size| Some(size * 0.94));
    sizes.take_while(move |&size| size > smallest)
}

/// No line breaks inside `6 cm²`.
pub(super) fn with_units_tied(text: &str) -> String {
    const LONGEST_UNIT: usize = 4;
    let mut tied = String::with_capacity(text.len());
    for (index, word) in text.split(' ').enumerate() {
        let is_unit = word.starts_with(char::is_alphabetic) && word.chars().count() <= LONGEST_UNIT;
        let ties = is_unit && tied.ends_with(|sign: char| sign.is_ascii_digit());
        tied.extend((index > 0).then_some(if ties { '\u{a0}' } else { ' ' }));
        tied.push_str(word);
    }
    tied
}

pub(super) fn cut(text: &str) -> String {
    let mut characters = text.nfc();
    let mut kept: String = characters.by_ref().take(MOST_CHARACTERS).collect();
    kept.extend(characters.next().map(|_| '…'));
    kept
}

struct Paragraph {
    style: Style,
    width: f64,
    lines: Vec<Piece>,
    line: Piece,
    /// What has come since the last place where a line may break.
    word: Piece,
    /// The space between `line` and `word`.
    gap: Piece,
}

impl Paragraph {
    fn new(style: Style, width: f64) -> Self {
        let (line, word, gap) = Default::default();
        Self { style, width: width.max(style.size), lines: Vec::new(), line, word, gap }
    }

    fn add_words(&mut self, text: &str) {
        let (mut parts, mut word) =
            (text.split_inclusive([' ', '\t', '\n']).peekable(), String::new());
        while let Some(part) = parts.next() {
            word.extend(part.chars().filter(|&c| c != ' ' && !c.is_control()));
            // Words that run from right to left are set as one, which gives them their order.
            if word.contains(is_right_to_left)
                && part.ends_with(' ')
                && parts.peek().is_some_and(|next| next.starts_with(is_right_to_left))
            {
                word.push(' ');
                continue;
            }
            self.add_word(&take(&mut word));
            if part.ends_with('\n') {
                self.end_line();
            } else if part.ends_with([' ', '\t']) {
                self.add_space();
            }
        }
    }

    fn add_word(&mut self, word: &str) {
        let piece = Piece::of_words(word, self.style);
        if piece.width <= self.width {
            return self.word.append(piece);
        }
        if word.contains(is_right_to_left) {
            return self.add_right_to_left(word);
        }
        for letter in word.split_inclusive(|_| true) {
            self.add_piece(Piece::of_words(letter, self.style));
        }
    }

    /// Too long for a line: each takes as many of its words as fit, the first at the right.
    fn add_right_to_left(&mut self, words: &str) {
        let mut line = Piece::default();
        for word in words.split(' ') {
            let mut piece = Piece::of_words(word, self.style);
            let gap = Piece::of_words(" ", self.style);
            if line.width > 0.0 && piece.width + gap.width + line.width > self.width {
                self.word.append(take(&mut line));
                self.end_line();
            } else if line.width > 0.0 {
                piece.append(gap);
                piece.append(line);
            }
            line = piece;
        }
        self.word.append(line);
    }

    fn add_maths(&mut self, latex: &str, source: &str) {
        let Some(formula) = Formula::parse(latex) else {
            return self.add_words(source);
        };
        // Leaves room for the full stop after it.
        let room = (self.width - 0.5 * self.style.size).max(self.style.size);
        for (index, piece) in formula.pieces(self.style, room).into_iter().enumerate() {
            if index > 0 {
                self.add_space();
            }
            self.add_piece(piece);
        }
    }

    fn add_piece(&mut self, piece: Piece) {
        if self.word.width + piece.width > self.width {
            self.end_word();
        }
        self.word.append(piece);
    }

    fn add_space(&mut self) {
        self.end_word();
        self.gap = Piece::of_words(" ", self.style);
    }

    fn end_word(&mut self) {
        let (gap, word) = (take(&mut self.gap), take(&mut self.word).narrowed(self.width));
        if self.line.width + gap.width + word.width > self.width && self.line.width > 0.0 {
            self.lines.push(take(&mut self.line));
        }
        if self.line.width > 0.0 && word.width > 0.0 {
            self.line.append(gap);
        }
        self.line.append(word);
    }

    fn end_line(&mut self) {
        self.end_word();
        self.lines.push(take(&mut self.line));
    }

    fn finish(mut self) -> Drawing {
        self.end_line();
        while self.lines.last().is_some_and(|line| line.width == 0.0) {
            self.lines.pop();
        }
        let widest = self.lines.iter().map(|line| line.width).fold(0.0, f64::max);
        let lines = self.lines.into_iter().map(|mut line| {
            line.append(Piece::of_words("", self.style));
            match self.style.align {
                Align::Left => line.into_drawing(),
                Align::Centre => line.into_drawing().centred_in(widest),
            }
        });
        Drawing::stack(lines, 0.0)
    }
}
