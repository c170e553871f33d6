//! Gives each number, letter, root and bracket its exponent and its index.

use super::items::{Item, closer_of};
use super::row;
use crate::bank::text::HOLE;

/// Written upright, as they are no products of letters.
const UNITS: [&str; 7] = ["mm", "cm", "dm", "km", "kg", "mg", "ml"];
/// They belong to what stands before them.
const SUFFIXES: &str = "!'′°º%⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿˣ₀₁₂₃₄₅₆₇₈₉";
const LONGEST_PRODUCT: usize = 3;

pub(super) struct Factor<'a> {
    /// What it starts with.
    pub(super) item: &'a Item<'a>,
    pub(super) latex: String,
    /// Without its round brackets, if they hold all of it.
    pub(super) bare: Option<String>,
}

/// None if the reach of an exponent or an index is in doubt.
pub(super) fn of<'a>(mut rest: &'a [Item<'a>]) -> Option<Vec<Factor<'a>>> {
    let mut factors = Vec::new();
    while let Some(item) = rest.split_off_first() {
        let mut factor = base(item, &mut rest)?;
        let mut scripts = Vec::new();
        loop {
            let added = match (without_space(rest), rest) {
                _ if *item == Item::Space => break,
                ([Item::Sign(mark @ "^"), after @ ..], _)
                | (_, [Item::Sign(mark @ "_"), after @ ..]) => {
                    let is_second = scripts.contains(mark) || factor.latex.ends_with(['²', '³']);
                    (!is_second && takes_a_script(item)).then_some(())?;
                    scripts.push(mark);
                    rest = if *mark == "^" { without_space(after) } else { after };
                    let script = if *mark == "^" { exponent } else { index };
                    format!("{mark}{{{}}}", script(item, &mut rest)?)
                }
                // A fraction bar would swallow what hangs on its slash.
                _ if *item == Item::Sign("/") => break,
                (_, [Item::Sign(suffix), after @ ..]) if SUFFIXES.contains(suffix) => {
                    // `2^n!` and `x^2²`
                    (!scripts.contains(&"^") || "°º%".contains(suffix)).then_some(())?;
                    rest = after;
                    sign(suffix)?
                }
                _ => break,
            };
            factor.latex.push_str(&added);
            factor.bare = None;
        }
        factors.push(factor);
    }
    Some(factors)
}

fn without_space<'a>(items: &'a [Item<'a>]) -> &'a [Item<'a>] {
    items.strip_prefix(&[Item::Space]).unwrap_or(items)
}

fn takes_a_script(item: &Item) -> bool {
    !matches!(item, Item::Sign(sign) if !")]|ℝℕℤℚ".contains(sign))
}

fn base<'a>(item: &'a Item<'a>, rest: &mut &'a [Item<'a>]) -> Option<Factor<'a>> {
    let mut bare = None;
    let latex = match item {
        Item::Space => " ".to_owned(),
        Item::Hole => HOLE.to_string(),
        Item::Number(digits) => digits.replace(',', "{,}"),
        Item::Letters(letters) => word(letters),
        Item::Function(name) => format!("\\operatorname{{{name}}}"),
        Item::Sign(typed) => sign(typed)?,
        Item::Root { typed, index } => root(typed, index, rest)?,
        Item::Group { open, inner } => {
            let inside = row(inner)?;
            let is_list = inner.iter().any(|it| matches!(it, Item::Sign("," | ";")));
            bare = (*open == '(' && !is_list).then(|| or_a_box(&inside));
            let [open, close] = [*open, closer_of(*open)].map(|it| sign(&it.to_string()));
            match inside.contains("\\frac") {
                true => format!("\\left{}{inside}\\right{}", open?, close?),
                false => [open?, inside, close?].concat(),
            }
        }
    };
    Some(Factor { item, latex, bare })
}

/// The editor's buttons type brackets with nothing in them yet.
fn or_a_box(latex: &str) -> String {
    if latex.trim().is_empty() { "\\square " } else { latex }.to_owned()
}

fn word(letters: &str) -> String {
    let is_accented = letters.contains(|it: char| ('À'..='ÿ').contains(&it));
    match letters {
        "pi" => "\\pi ".to_owned(),
        _ if is_accented
            || UNITS.contains(&letters)
            || letters.chars().count() > LONGEST_PRODUCT =>
        {
            format!("\\text{{{letters}}}")
        }
        _ => letters.to_owned(),
    }
}

fn sign(typed: &str) -> Option<String> {
    Some(match typed {
        "^" | "_" | "\\" | "~" => return None,
        "{" | "}" | "%" | "#" | "&" | "$" => format!("\\{typed}"),
        "*" => "\\cdot ".into(),
        "<=" => "\\leq ".into(),
        ">=" => "\\geq ".into(),
        "->" => "\\to ".into(),
        "=>" => "\\Rightarrow ".into(),
        "<=>" => "\\Leftrightarrow ".into(),
        _ => typed.to_owned(),
    })
}

fn root<'a>(typed: &str, index: &str, rest: &mut &'a [Item<'a>]) -> Option<String> {
    let is_sign = !typed.is_ascii();
    let radicand = match *rest {
        [Item::Group { open: '(', inner }, ..] => {
            // `raiz(8; 3)` may well be a cube root.
            (!inner.iter().any(|it| matches!(it, Item::Sign("," | ";")))).then_some(())?;
            or_a_box(&row(inner)?)
        }
        [next, after @ ..]
            if is_sign && is_single(next) && !continues(after) && !is_raised(after) =>
        {
            base(next, &mut &[][..])?.latex
        }
        _ if typed == "√" => return Some("\\surd ".to_owned()),
        _ if is_sign => return None,
        _ => return Some(format!("\\operatorname{{{typed}}}")),
    };
    *rest = &rest[1..];
    let index = if index.is_empty() { String::new() } else { format!("[{index}]") };
    let root = format!("\\sqrt{index}{{{radicand}}}");
    // Beside the bar, the square of a root would pass for the root of a square.
    Some(if is_raised(rest) { format!("{{{root}\\,}}") } else { root })
}

/// One number or one letter.
fn is_single(item: &Item) -> bool {
    match item {
        Item::Letters(letters) => letters.chars().count() == 1 || *letters == "pi",
        _ => matches!(item, Item::Number(_) | Item::Hole | Item::Sign("∞")),
    }
}

/// Whether another factor follows with no sign or space before it.
fn continues(after: &[Item]) -> bool {
    !matches!(after, [] | [Item::Space | Item::Sign(_), ..])
}

fn is_raised(after: &[Item]) -> bool {
    matches!(without_space(after), [Item::Sign(sign), ..] if *sign == "^" || SUFFIXES.contains(sign))
}

fn bracketed_script<'a>(rest: &mut &'a [Item<'a>]) -> Option<&'a [Item<'a>]> {
    let [Item::Group { open: '(' | '{', inner }, after @ ..] = *rest else { return None };
    *rest = after;
    Some(inner)
}

fn exponent<'a>(raised: &Item, rest: &mut &'a [Item<'a>]) -> Option<String> {
    if let Some(inner) = bracketed_script(rest) {
        return Some(or_a_box(&row(inner)?));
    }
    let signs = usize::from(matches!(rest.first()?, Item::Sign("-" | "−" | "+")));
    let (script, after) = rest.split_at_checked(signs + 1)?;
    let last = script.last()?;
    let is_number = matches!(last, Item::Number(_) | Item::Hole);
    let has_a_fixed_base = matches!(raised, Item::Number(_) | Item::Hole | Item::Letters("e"));
    let is_in_doubt = match after {
        _ if matches!(last, Item::Group { open: '(', .. }) => continues(after),
        _ if !is_single(last) => true,
        // `x^1/2` and `8^2/3` are often meant as roots.
        [Item::Sign("/"), Item::Number(_), later @ ..] if is_number && !is_raised(later) => {
            *last == Item::Number("1") || (has_a_fixed_base && *raised != Item::Letters("e"))
        }
        // `x^2y` is plain, and `e^2x` is not.
        [Item::Group { .. }, ..] => !is_number,
        [Item::Letters(unit), ..] if is_number && UNITS.contains(unit) => false,
        [Item::Sign("_"), ..] => !is_number,
        _ => continues(after) && (!is_number || has_a_fixed_base),
    };
    *rest = after;
    (!is_in_doubt).then(|| row(script)).flatten()
}

fn index<'a>(_lowered: &Item, rest: &mut &'a [Item<'a>]) -> Option<String> {
    if let Some(inner) = bracketed_script(rest) {
        return Some(or_a_box(&row(inner)?));
    }
    let (script, after) = rest.split_at_checked(1)?;
    let is_in_doubt = match (&script[0], after) {
        // `a_n+1` is as often the next term as it is a sum.
        (Item::Letters(_), [Item::Sign("+" | "-" | "−"), Item::Number(_), ..]) => true,
        (Item::Letters(_), [Item::Number(_), ..]) => true,
        (Item::Letters(letters), _) => letters.chars().count() > LONGEST_PRODUCT,
        (Item::Function(name), _) => !["max", "min"].contains(name),
        (other, _) => !is_single(other),
    };
    *rest = after;
    (!is_in_doubt).then(|| row(script)).flatten()
}
