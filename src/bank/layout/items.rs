//! Cuts plain maths into numbers, letters, signs and bracketed groups. Nothing typed is lost.

use crate::bank::text::HOLE;

/// The typesetter refuses much more.
const MOST_DEPTH: usize = 10;
/// Longest first, where one starts another.
const FUNCTIONS: &str = "arcsin arccos arctan arcsen arctg cossec sinh cosh tanh cotg sin sen cos \
    tan cot sec csc log exp abs max min lim det gcd lcm mdc mmc ggT kgV mod tg ln lg";
/// Signs that a keyboard spells with several keys.
const SPELT: [&str; 5] = ["<=>", "<=", ">=", "=>", "->"];

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Item<'a> {
    Space,
    Number(&'a str),
    Letters(&'a str),
    Function(&'a str),
    /// Its index is empty for a square root.
    Root {
        typed: &'a str,
        index: &'static str,
    },
    /// Stands for a template's placeholder.
    Hole,
    /// Also a bracket without a partner.
    Sign(&'a str),
    Group {
        open: char,
        inner: Vec<Item<'a>>,
    },
}

/// None if brackets are nested past the limit.
pub(super) fn items(mut rest: &str) -> Option<Vec<Item<'_>>> {
    let (mut row, mut opened) = (Vec::new(), Vec::<(usize, char)>::new());
    while let Some((item, length)) = first_item(rest) {
        let sign = rest.chars().next()?;
        rest = &rest[length..];
        match opened.last() {
            Some(&(start, open)) if closer_of(open) == sign => {
                let inner = row.drain(start..).skip(1).collect();
                opened.pop();
                row.push(Item::Group { open, inner });
            }
            // The end of an interval such as `[2, 5)`.
            Some(_) if ")]}".contains(sign) => {
                opened.pop();
                row.push(item);
            }
            _ => {
                opened.extend("([{".contains(sign).then_some((row.len(), sign)));
                row.push(item);
            }
        }
        if opened.len() > MOST_DEPTH {
            return None;
        }
    }
    Some(row)
}

pub(super) fn closer_of(open: char) -> char {
    match open {
        '[' => ']',
        '{' => '}',
        _ => ')',
    }
}

pub(in crate::bank) fn is_function(name: &str) -> bool {
    FUNCTIONS.split(' ').any(|own| own == name)
}

fn first_item(text: &str) -> Option<(Item<'_>, usize)> {
    let first = text.chars().next()?;
    let run = |test: fn(char) -> bool| &text[..text.find(|it| !test(it)).unwrap_or(text.len())];
    let one = &text[..first.len_utf8()];
    Some(match first {
        HOLE => (Item::Hole, one.len()),
        '√' => (Item::Root { typed: one, index: "" }, one.len()),
        '∛' => (Item::Root { typed: one, index: "3" }, one.len()),
        _ if first.is_whitespace() => (Item::Space, run(char::is_whitespace).len()),
        _ if number_length(text) > 0 => {
            (Item::Number(&text[..number_length(text)]), number_length(text))
        }
        _ if is_letter(first) => word(run(is_letter)),
        _ => {
            let sign = SPELT.into_iter().find(|it| text.starts_with(it)).unwrap_or(one);
            (Item::Sign(sign), sign.len())
        }
    })
}

/// Not the raised letters of `30º` or `2ⁿ`.
fn is_letter(sign: char) -> bool {
    sign.is_alphabetic() && !"ºªⁿˣ".contains(sign)
}

fn word(letters: &str) -> (Item<'_>, usize) {
    // The `x` of `sinx` is its argument, and the `t` of `cost` may be no such thing.
    let name = letters.strip_suffix(['x', 'y']).filter(|it| is_function(it)).unwrap_or(letters);
    let item = match name {
        "sqrt" | "raiz" => Item::Root { typed: name, index: "" },
        "cbrt" => Item::Root { typed: name, index: "3" },
        _ if is_function(name) => Item::Function(name),
        _ => match name.strip_suffix("sqrt") {
            Some(before) => return word(before),
            None => Item::Letters(name),
        },
    };
    (item, name.len())
}

/// Digits, with the points and commas that a digit follows.
fn number_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let belongs = |at: &usize| match bytes[*at] {
        b',' if *at == 0 => false,
        b'.' | b',' => bytes.get(at + 1).is_some_and(u8::is_ascii_digit),
        byte => byte.is_ascii_digit(),
    };
    (0..bytes.len()).take_while(belongs).count()
}
