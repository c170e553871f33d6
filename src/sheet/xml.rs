//! Opens an XML document, within a limit of nesting.

use roxmltree::{Document, Error, ParsingOptions};

use super::SheetFault;

const MAX_DEPTH: usize = 64;
const MAX_NODES: u32 = 8_000_000;

pub(crate) fn parse(text: &str) -> Result<Document<'_>, SheetFault> {
    if is_too_deep(text) {
        return Err(SheetFault::TooDeep { limit: MAX_DEPTH });
    }
    // A bare `<!DOCTYPE quiz>` is harmless, but entities could expand past any limit.
    let allow_dtd = !text.contains("<!ENTITY");
    let options = ParsingOptions { allow_dtd, nodes_limit: MAX_NODES, ..ParsingOptions::default() };
    Document::parse_with_options(text, options).map_err(|error| {
        let line = match error {
            Error::UnclosedRootNode | Error::UnexpectedEndOfStream => {
                text.lines().count().try_into().unwrap_or(u32::MAX)
            }
            _ => error.pos().row,
        };
        SheetFault::BrokenXml { line, detail: error.to_string() }
    })
}

/// Checked beforehand, because the parser recurses.
fn is_too_deep(text: &str) -> bool {
    let (mut rest, mut depth) = (text, 0_usize);
    while let Some((_, tag)) = rest.split_once('<') {
        let skipped = [("![CDATA[", "]]>"), ("!--", "-->"), ("?", "?>"), ("!", ">")];
        if let Some((_, closing)) = skipped.iter().find(|(opening, _)| tag.starts_with(opening)) {
            rest = tag.split_once(closing).map_or("", |(_, after)| after);
            continue;
        }
        let (inside, after) = tag.split_at(end_of_tag(tag));
        if inside.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !inside.ends_with('/') {
            depth += 1;
        }
        if depth > MAX_DEPTH {
            return true;
        }
        rest = after;
    }
    false
}

/// The first `>` outside quotes.
fn end_of_tag(tag: &str) -> usize {
    let mut quote = None;
    let ends = |sign: char| {
        match quote {
            None if sign == '"' || sign == '\'' => quote = Some(sign),
            Some(open) if open == sign => quote = None,
            _ => {}
        }
        quote.is_none() && sign == '>'
    };
    tag.find(ends).unwrap_or(tag.len())
}
