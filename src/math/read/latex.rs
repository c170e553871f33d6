//! Reads the little LaTeX that turns up in answers: `\frac{1}{2}`, `\sqrt[3]{x}`, `x^{2}`.

use std::borrow::Cow;

/// Commands that are not simply their own name without the backslash.
const COMMANDS: &[(&str, &str)] = &[
    ("left", ""),
    ("right", ""),
    ("mathbb", ""),
    ("cdot", "*"),
    ("times", "*"),
    ("div", "/"),
    ("pm", "±"),
    ("mp", "∓"),
    ("le", "≤"),
    ("leq", "≤"),
    ("ge", "≥"),
    ("geq", "≥"),
    ("ne", "≠"),
    ("neq", "≠"),
    ("approx", "≈"),
    ("cup", "∪"),
    ("cap", "∩"),
    ("in", "∈"),
    ("mid", "|"),
    ("setminus", "∖"),
    ("emptyset", "∅"),
    ("varnothing", "∅"),
    ("infty", "∞"),
    ("circ", "°"),
];

/// What a curly bracket of a command turns into when it closes.
enum Group {
    Numerator,
    Other(String),
}

pub(super) fn to_plain(text: &str) -> Cow<'_, str> {
    let mut after_backslashes = text.split('\\').skip(1);
    let has_command = after_backslashes
        .any(|rest| rest.chars().take_while(char::is_ascii_lowercase).count() >= 2);
    if !has_command && !text.contains("\\}") {
        return Cow::Borrowed(text);
    }
    let (mut plain, mut groups) = (String::new(), Vec::new());
    let mut rest = text.trim().trim_matches('$');
    while let Some(character) = rest.chars().next() {
        rest = &rest[character.len_utf8()..];
        match character {
            '\\' => rest = command(rest, &mut plain, &mut groups),
            '^' if rest.starts_with("\\circ") => {}
            '{' if rest.starts_with(",}") => {
                plain.push(',');
                rest = &rest[2..];
            }
            '{' => {
                plain.push('(');
                groups.push(Group::Other(")".into()));
            }
            '}' => match groups.pop() {
                Some(Group::Numerator) => {
                    plain.push_str(")/(");
                    rest = rest.trim_start().strip_prefix('{').unwrap_or(rest);
                    groups.push(Group::Other("))".into()));
                }
                Some(Group::Other(closing)) => plain.push_str(&closing),
                None => plain.push('}'),
            },
            _ => plain.push(character),
        }
    }
    Cow::Owned(plain)
}

/// Translates the command at the start of `text`, and gives what follows it.
fn command<'a>(text: &'a str, plain: &mut String, groups: &mut Vec<Group>) -> &'a str {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let name = &text[..text.len() - rest.len()];
    let indexed = rest.strip_prefix('[').and_then(|rest| rest.split_once("]{"));
    match (name, rest.strip_prefix('{'), indexed) {
        ("frac" | "dfrac" | "tfrac", Some(inside), _) => {
            plain.push_str("((");
            groups.push(Group::Numerator);
            inside
        }
        ("sqrt", _, Some((index, inside))) => {
            plain.push_str(" root((");
            groups.push(Group::Other(format!("), {index})")));
            inside
        }
        ("", ..) => {
            let mut characters = rest.chars();
            plain.extend(characters.next().map(|c| if ",;!".contains(c) { ' ' } else { c }));
            characters.as_str()
        }
        _ => {
            let known = COMMANDS.iter().find(|(command, _)| *command == name);
            plain.extend([" ", known.map_or(name, |(_, sign)| sign)]);
            rest
        }
    }
}
