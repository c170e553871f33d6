//! Takes lists apart without reading their items.

/// Each character with its place and the number of brackets around it.
fn depths(text: &str) -> impl Iterator<Item = (usize, char, usize)> {
    text.char_indices().scan(0_usize, |depth, (at, sign)| {
        if matches!(sign, ')' | ']' | '}') {
            *depth = depth.saturating_sub(1);
        }
        let around = *depth;
        if matches!(sign, '(' | '[' | '{') {
            *depth += 1;
        }
        Some((at, sign, around))
    })
}

pub(crate) fn split_outside_brackets(text: &str, separator: char) -> Vec<&str> {
    let mut start = 0;
    let mut parts = Vec::new();
    for (at, sign, depth) in depths(text) {
        if sign == separator && depth == 0 {
            parts.push(&text[start..at]);
            start = at + sign.len_utf8();
        }
    }
    parts.push(&text[start..]);
    parts
}

/// What one pair of brackets around the whole text holds: `(a)(b)` has none.
pub(super) fn inside(text: &str, opening: char) -> Option<&str> {
    let content = text.strip_prefix(opening)?.strip_suffix([')', ']', '}'])?;
    let outermost = depths(text).filter(|&(_, _, depth)| depth == 0);
    (outermost.count() == 2).then_some(content)
}
