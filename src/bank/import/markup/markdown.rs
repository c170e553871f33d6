//! Takes Markdown's marks off a text. Its maths is left alone: `a_1 * b_1` is no emphasis.

use crate::bank::import::MAX_TEXT_BYTES;
use crate::bank::text::{Span, split_delimited};

/// Pictures and tables become HTML, and the rest plain lines.
pub(super) fn to_html(source: &str) -> String {
    let lines: Vec<_> = source.lines().map(str::trim).collect();
    let is_rule = |at: usize| {
        lines.get(at).is_some_and(|line| {
            line.contains("--") && line.chars().all(|sign| "|-: ".contains(sign))
        })
    };
    let (mut html, mut in_table, mut in_code) = (String::new(), false, false);
    for (at, line) in lines.iter().enumerate() {
        let is_row = !in_code && line.contains('|') && (in_table || is_rule(at + 1));
        if is_row != in_table {
            html.push_str(if is_row { "<table>" } else { "</table>" });
            in_table = is_row;
        }
        if line.starts_with("```") {
            in_code = !in_code;
        } else if in_code {
            html.extend([&line.replace('<', "&lt;"), "\n"]);
        } else if is_row && !is_rule(at) {
            let cells =
                line.trim_matches('|').split('|').map(|cell| format!("<td>{}</td>", inline(cell)));
            html.extend(["<tr>", &cells.collect::<String>(), "</tr>"]);
        } else if !is_rule(at) {
            // Past this length the text is refused, or it is an embedded picture.
            let line = if html.len() > 4 * MAX_TEXT_BYTES {
                (*line).to_owned()
            } else {
                inline(&without_block_marks(line))
            };
            html.extend([&line, "\n"]);
        }
    }
    html
}

fn without_block_marks(line: &str) -> String {
    let heading = line.trim_start_matches('#').strip_prefix(' ').filter(|_| line.starts_with('#'));
    let quoted = line.strip_prefix("> ").filter(|rest| rest.starts_with(char::is_alphabetic));
    match line.strip_prefix("* ") {
        Some(item) => format!("• {item}"),
        None => heading.or(quoted).unwrap_or(line).to_owned(),
    }
}

fn inline(line: &str) -> String {
    if line.len() > MAX_TEXT_BYTES {
        return line.to_owned();
    }
    let (mut html, mut done) = (String::new(), 0);
    for span in split_delimited(line) {
        if let Span::Latex(latex) = span {
            let start = latex.as_ptr().addr() - line.as_ptr().addr();
            html.extend([&words(&line[done..start]), latex]);
            done = start + latex.len();
        }
    }
    html + &words(&line[done..])
}

fn words(text: &str) -> String {
    let (mut html, mut rest) = (String::new(), text);
    while let Some(sign) = rest.chars().next() {
        if let Some((label, address, after)) = rest.strip_prefix('!').and_then(link) {
            html.push_str(&format!(
                "<img src=\"{address}\" alt=\"{}\">",
                label.replace('"', "&quot;")
            ));
            rest = after;
        } else if let Some((label, _, after)) =
            link(rest).filter(|(_, address, _)| address.contains("://"))
        {
            html.push_str(label);
            rest = after;
        } else if let Some((inner, after)) = emphasis(rest, html.ends_with(char::is_alphanumeric)) {
            html.push_str(inner);
            rest = after;
        } else {
            html.push(sign);
            rest = &rest[sign.len_utf8()..];
        }
    }
    html
}

/// `[label](address)`, and what follows.
fn link(text: &str) -> Option<(&str, &str, &str)> {
    let (label, rest) = text.strip_prefix('[')?.split_once(']')?;
    let (target, after) = rest.strip_prefix('(')?.split_once(')')?;
    Some((label, target.split(' ').next()?, after))
}

/// What stands between the marks, and what follows. `2*3*4` and `x_1` have none.
fn emphasis(text: &str, in_word: bool) -> Option<(&str, &str)> {
    let mark =
        ["***", "**", "*", "__", "_", "`"].into_iter().find(|mark| text.starts_with(mark))?;
    let (inner, after) = text[mark.len()..].split_once(mark)?;
    let is_tight = inner.trim() == inner && inner.contains(char::is_alphanumeric);
    let is_word = mark == "**" && inner.len() > 2 && inner.chars().all(char::is_alphabetic);
    let stands_free =
        !in_word && !after.starts_with(char::is_alphanumeric) && !inner.starts_with(['(', '_']);
    (is_tight && (stands_free || is_word)).then_some((inner, after))
}
