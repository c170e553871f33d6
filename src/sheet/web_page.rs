//! The "xls" files of many school systems, which are HTML or Excel 2003 XML inside.

use html5gum::{Token, Tokenizer};

use super::{Cell, Sheet, SheetFault};

const MAX_SPAN: usize = 1000;

pub(super) fn holds_table(text: &str) -> bool {
    let ends = ["</table>", "</TABLE>", "</Table>", "</ss:Table>"];
    text.trim_start().starts_with('<') && ends.iter().any(|end| text.contains(end))
}

/// A cell that a school system has left some HTML in.
pub(super) fn without_tags(text: &str) -> String {
    if !text.contains("</") && !text.contains('&') {
        return text.to_owned();
    }
    let words = Tokenizer::new(text).filter_map(|Ok(token)| match token {
        Token::String(words) => Some(String::from_utf8_lossy(&words).into_owned()),
        _ => None,
    });
    super::text::clean(&words.collect::<String>())
}

/// All its tables, one below the other.
pub(super) fn read(text: &str) -> Result<Sheet, SheetFault> {
    let mut sheet = Sheet::default();
    let (mut rows, mut next_column) = (0_usize, 0);
    let mut open: Option<(usize, String)> = None;
    for Ok(token) in Tokenizer::new(text) {
        let name = match &token {
            Token::StartTag(tag) => tag.name.as_slice(),
            Token::EndTag(tag) => tag.name.as_slice(),
            _ => b"",
        };
        let name = name.strip_prefix(b"ss:").unwrap_or(name);
        let (is_row, is_cell) =
            (matches!(name, b"tr" | b"row"), matches!(name, b"td" | b"th" | b"cell"));
        if (is_row || is_cell || name == b"table")
            && let Some((column, content)) = open.take()
        {
            let content = content.split_whitespace().collect::<Vec<_>>().join(" ");
            sheet.put(rows.saturating_sub(1), column, Cell::from_text(&content))?;
        }
        match (&token, &mut open) {
            (Token::StartTag(_), _) if is_row => (rows, next_column) = (rows + 1, 0),
            (Token::StartTag(tag), _) if is_cell => {
                let number = |name: &[u8]| -> Option<usize> {
                    let value = str::from_utf8(tag.attributes.get(name)?).ok()?;
                    value.parse().ok().filter(|number| (1..=MAX_SPAN).contains(number))
                };
                let column = number(b"ss:index").map_or(next_column, |index| index - 1);
                next_column = column
                    + number(b"colspan").unwrap_or(1)
                    + number(b"ss:mergeacross").unwrap_or(0);
                open = Some((column, String::new()));
            }
            (Token::StartTag(_), Some((_, content))) => match name {
                b"br" | b"p" | b"div" => content.push(' '),
                b"sup" => content.push_str("<sup>"),
                _ => {}
            },
            (Token::EndTag(_), Some((_, content))) if name == b"sup" => content.push_str("</sup>"),
            (Token::String(words), Some((_, content))) => {
                content.push_str(&String::from_utf8_lossy(words));
            }
            _ => {}
        }
    }
    Ok(sheet)
}
