//! Hides the signs that are text from the parser, as characters of a private-use plane.

use std::borrow::Cow;

use crate::bank::import::MAX_TEXT_BYTES;
use crate::bank::text::{Span, split_delimited};

const CONTROLS: &str = "~=#{}:";
const PLANE: u32 = 0xF_0000;
/// The rest of the LaTeX commands that start with `\n`, which is otherwise a line break.
const AFTER_N: [&str; 12] =
    ["e", "eq", "eg", "ot", "otin", "u", "abla", "leq", "geq", "mid", "exists", "ewline"];

fn hidden(sign: char) -> char {
    char::from_u32(PLANE + u32::from(sign)).unwrap_or(sign)
}

pub(super) fn mask(source: &str) -> String {
    let source = with_rows_escaped(source);
    let mut masked = String::with_capacity(source.len());
    let mut signs = source.chars().peekable();
    while let Some(sign) = signs.next() {
        let is_escape =
            |next: &char| sign == '\\' && (CONTROLS.contains(*next) || "\\n".contains(*next));
        masked.push(match signs.next_if(is_escape) {
            None => sign,
            Some('\\') => '\\',
            Some('n') => hidden('\n'),
            Some(control) => hidden(control),
        });
    }
    // Only an embedded picture makes a question this long, and programs escape what they write.
    if masked.len() > MAX_TEXT_BYTES { masked } else { mask_maths(&masked) }
}

/// Whoever writes `\begin` with one backslash means a new row by `\\`, and not one backslash.
fn with_rows_escaped(source: &str) -> Cow<'_, str> {
    let is_single = |(at, _): (usize, &str)| !source[..at].ends_with('\\');
    if source.match_indices(r"\begin").any(is_single) && !source.contains(r"\\\\") {
        source.replace(r"\\", r"\\\\").into()
    } else {
        source.into()
    }
}

/// Few who write GIFT by hand escape the braces of their LaTeX.
fn mask_maths(text: &str) -> String {
    let (mut masked, mut done) = (String::with_capacity(text.len()), 0);
    for span in split_delimited(text) {
        let Span::Latex(latex) = span else { continue };
        let is_balanced = latex.matches('{').count() == latex.matches('}').count();
        if !is_balanced
            || ["{=", "{~", "{#", " ~", "\n~", "\n="].iter().any(|mark| latex.contains(mark))
        {
            continue;
        }
        let start = latex.as_ptr().addr() - text.as_ptr().addr();
        masked.push_str(&text[done..start]);
        for (at, sign) in latex.char_indices() {
            let word = || {
                latex[at + sign.len_utf8()..].split(|next: char| !next.is_ascii_alphabetic()).next()
            };
            if sign == hidden('\n') && word().is_some_and(|word| AFTER_N.contains(&word)) {
                masked.push_str("\\n");
            } else {
                masked.push(if CONTROLS.contains(sign) { hidden(sign) } else { sign });
            }
        }
        done = start + latex.len();
    }
    masked + &text[done..]
}

pub(super) fn unmask(masked: &str) -> String {
    let shown = |sign: char| {
        let code = u32::from(sign).checked_sub(PLANE).and_then(char::from_u32);
        code.filter(|plain| *plain == '\n' || CONTROLS.contains(*plain)).unwrap_or(sign)
    };
    masked.chars().map(shown).collect()
}
