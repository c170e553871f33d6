//! Mends LaTeX that Moodle or a teacher's own preamble understands, and our typesetter does not.

use std::borrow::Cow;
use std::ops::Range;

use crate::bank::import::MAX_TEXT_BYTES;
use crate::bank::text::{Span, split_delimited};

/// Functions that Portuguese and German preambles define.
const OPERATORS: &str = "sen senh arcsen arctg cotg cossec cosec tgh mdc mmc ggT kgV sgn arccot";
const SYNONYMS: [(&str, &str); 16] = [
    ("mbox", r"\text"),
    ("textnormal", r"\text"),
    ("ensuremath", ""),
    ("nonumber", ""),
    ("notag", ""),
    ("hfill", r"\quad"),
    ("euro", r"\text{€}"),
    ("textdegree", r"^\circ"),
    ("grau", r"^\circ"),
    ("celsius", r"^\circ\text{C}"),
    ("permil", r"\text{‰}"),
    ("nicefrac", r"\frac"),
    ("sfrac", r"\frac"),
    ("mathds", r"\mathbb"),
    ("mathbbm", r"\mathbb"),
    ("overarc", r"\overgroup"),
];
/// Those that are a formula by themselves, each with what stands for it inside one.
const DISPLAYS: [(&str, &str); 7] = [
    ("align", "aligned"),
    ("flalign", "aligned"),
    ("split", "aligned"),
    ("eqnarray", "array"),
    ("gather", "gathered"),
    ("multline", "gathered"),
    ("equation", "gathered"),
];
const INNER: &str = "cases array aligned matrix pmatrix bmatrix vmatrix";

/// Where the formulas are, with their delimiters.
pub(in crate::bank::import) fn maths_in(text: &str) -> Vec<Range<usize>> {
    let range = |span| {
        let Span::Latex(latex) = span else { return None };
        let start = latex.as_ptr().addr() - text.as_ptr().addr();
        let end = start + latex.len();
        let is_double = text[end..].starts_with('\\')
            || (text[..start].ends_with("$$") && text[end..].starts_with("$$"));
        let width = 1 + usize::from(is_double);
        Some(start - width..end + width)
    };
    split_delimited(text).into_iter().filter_map(range).collect()
}

pub(super) fn mended(text: &str) -> Cow<'_, str> {
    if text.len() > MAX_TEXT_BYTES || !(text.contains('\\') || text.contains("tex]")) {
        return text.into();
    }
    let text = if text.contains("[/tex]") {
        text.replace("[tex]", r"\(").replace("[/tex]", r"\)")
    } else {
        text.to_owned()
    };
    let text = delimited(&text);
    let (mut mended, mut done) = (String::new(), 0);
    for span in split_delimited(&text) {
        if let Span::Latex(latex) = span {
            let start = latex.as_ptr().addr() - text.as_ptr().addr();
            mended.extend([&text[done..start], &formula(latex)]);
            done = start + latex.len();
        }
    }
    (mended + &text[done..]).into()
}

/// MathJax takes an environment for maths even with no delimiters around it.
fn delimited(text: &str) -> String {
    let maths = maths_in(text);
    let (mut whole, mut done) = (String::new(), 0);
    for (start, opening) in text.match_indices(r"\begin{") {
        let name = text[start + opening.len()..].split('}').next().unwrap_or_default();
        let stem = name.trim_end_matches('*');
        let is_maths =
            DISPLAYS.iter().any(|(own, _)| *own == stem) || INNER.split(' ').any(|own| own == name);
        let closing = format!("\\end{{{name}}}");
        if is_maths
            && start >= done
            && !maths.iter().any(|range| range.contains(&start))
            && let Some(length) = text[start..].find(&closing)
        {
            let end = start + length + closing.len();
            whole.extend([&text[done..start], r"\[", &text[start..end], r"\]"]);
            done = end;
        }
    }
    whole + &text[done..]
}

fn formula(latex: &str) -> String {
    let (mut mended, mut rest) = (String::new(), latex);
    while let Some((before, command)) = rest.split_once('\\') {
        mended.push_str(before);
        let letters = command.bytes().take_while(u8::is_ascii_alphabetic).count();
        let (name, after) =
            command.split_at(letters.max(command.chars().next().map_or(0, char::len_utf8)));
        let argument = after.strip_prefix('{').and_then(|it| it.split_once('}'));
        rest = after;
        match (name, argument) {
            // A space at the very end.
            ("" | " ", _) if after.trim().is_empty() => {}
            ("label", Some((_, after))) => rest = after,
            ("begin" | "end", Some((environment, after))) => {
                let stem = environment.trim_end_matches('*');
                let own = DISPLAYS
                    .iter()
                    .find(|(own, _)| *own == stem)
                    .map_or(environment, |(_, inner)| inner);
                mended.push_str(&format!("\\{name}{{{own}}}"));
                rest = after;
                if name == "begin" && stem == "eqnarray" {
                    mended.push_str("{rcl}");
                } else if name == "begin"
                    && let Some((columns, after)) = columns(after).filter(|_| own == "array")
                {
                    mended.push_str(&format!("{{{columns}}}"));
                    rest = after;
                }
            }
            _ if OPERATORS.split(' ').any(|own| own == name) => {
                mended.push_str(&format!("\\operatorname{{{name}}}"))
            }
            _ => match SYNONYMS.iter().find(|(own, _)| *own == name) {
                Some((_, synonym)) => mended.push_str(synonym),
                None => mended.extend(["\\", name]),
            },
        }
    }
    mended + rest
}

/// An array's `{@{}l@{\,}r}` without the spacing, and what follows it.
fn columns(text: &str) -> Option<(String, &str)> {
    let inside = text.strip_prefix('{')?;
    let (mut columns, mut depth) = (String::new(), 0);
    for (at, sign) in inside.char_indices() {
        match (sign, depth) {
            ('}', 0) => return Some((columns, &inside[at + 1..])),
            ('{', _) if inside[..at].ends_with(['@', '!']) || depth > 0 => depth += 1,
            ('{', _) => return None,
            ('}', _) => depth -= 1,
            ('@' | '!', 0) => {}
            (_, 0) => columns.push(sign),
            _ => {}
        }
    }
    None
}
