//! Tells a tag from "less than": in `a<b and c>d` there is none.

use super::Markup;

const KNOWN: &str = "a abbr audio b big blockquote br caption center cite code col colgroup dd del \
    div dl dt em embed figcaption figure font h1 h2 h3 h4 h5 h6 hr i iframe img ins latex li mark \
    math nobr object ol p pre s script section small source span strike strong style sub sup svg table tex \
    tbody td tfoot th thead tr tt u ul var video";
/// A name ends within so many bytes, and so does the name of its first attribute.
const LONGEST_NAME: usize = 40;

/// With every `<` that starts no tag written as an entity.
pub(super) fn escape_others(source: &str, markup: Markup) -> String {
    // The MathType editor keeps its MathML from Moodle's filters with other brackets.
    let mut source = std::borrow::Cow::Borrowed(source);
    if source.contains("«math") {
        source =
            source.replace('«', "<").replace('»', ">").replace('¨', "\"").replace('§', "&").into();
    }
    let is_html = markup == Markup::Html || source.contains("</math>");
    let mut parts = source.split('<');
    let mut escaped = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        escaped.extend([if is_tag(part, is_html) { "<" } else { "&lt;" }, part]);
    }
    escaped
}

/// `inside` follows a `<`.
fn is_tag(inside: &str, is_html: bool) -> bool {
    if inside.starts_with("!--") || inside.starts_with("![") || inside.starts_with("?xml") {
        return true;
    }
    let (name, rest) = split_name(inside.strip_prefix('/').unwrap_or(inside));
    let is_known = KNOWN.split(' ').any(|known| known.eq_ignore_ascii_case(name));
    let is_word = name.starts_with(|sign: char| sign.is_ascii_alphabetic()) && name.len() > 1;
    let ends = |rest: &str| rest.starts_with('>') || rest.starts_with("/>");
    let (attribute, after) = split_name(rest.trim_start());
    let has_attribute = rest.starts_with(char::is_whitespace)
        && attribute.len() > 1
        && (after.trim_start().starts_with('=') || (is_known && is_word && rest.contains('>')));
    (is_known || (is_html && is_word)) && (ends(rest.trim_start()) || has_attribute)
}

fn split_name(text: &str) -> (&str, &str) {
    let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || b":-".contains(byte);
    text.split_at(text.bytes().take(LONGEST_NAME).take_while(is_part).count())
}
