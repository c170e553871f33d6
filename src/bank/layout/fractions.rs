//! Stacks a fraction where nobody could doubt what its slash divides.

use std::ops::Range;

use super::factors::Factor;
use super::items::Item;

/// `m/s` is a unit, and keeps its slash.
const MEASURED: [&str; 5] = ["m", "km", "cm", "kg", "g"];
const PER: [&str; 7] = ["s", "h", "m", "cm", "dm", "km", "L"];

pub(super) fn stacked(factors: &[Factor]) -> String {
    let (mut latex, mut done) = (String::new(), 0);
    for slash in (0..factors.len()).filter(|at| *factors[*at].item == Item::Sign("/")) {
        if let Some((top, bottom)) = terms_around(factors, slash).filter(|it| it.0.start >= done) {
            latex.push_str(&side_by_side(&factors[done..top.start]));
            done = bottom.end;
            let [top, bottom] = [top, bottom].map(|term| match &factors[term] {
                [Factor { bare: Some(bare), .. }] => bare.clone(),
                term => side_by_side(term),
            });
            latex.push_str(&format!("\\frac{{{top}}}{{{bottom}}}"));
        }
    }
    latex + &side_by_side(&factors[done..])
}

fn is_operand(factor: &Factor) -> bool {
    !matches!(factor.item, Item::Space | Item::Sign(_))
}

fn is_space(factor: &Factor) -> bool {
    *factor.item == Item::Space
}

fn terms_around(factors: &[Factor], slash: usize) -> Option<(Range<usize>, Range<usize>)> {
    let gaps = [factors.get(slash.checked_sub(1)?)?, factors.get(slash + 1)?].map(is_space);
    let (end, start) = (slash - usize::from(gaps[0]), slash + 1 + usize::from(gaps[1]));
    let top = end - factors[..end].iter().rev().take_while(|it| is_operand(it)).count()..end;
    let bottom = start..start + factors[start..].iter().take_while(|it| is_operand(it)).count();
    // `(1)/(2)x` is what the editor's button types. `(x)/(x+1)(x+2)` stays in doubt.
    let is_coefficient = matches!(
        (&factors[top.clone()], &factors[bottom.clone()]),
        ([Factor { bare: Some(_), .. }], [Factor { bare: Some(_), .. }, next, ..])
            if matches!(next.item, Item::Letters(_) | Item::Root { .. } | Item::Function(_))
    );
    let (before, after) = (&factors[..top.start], &factors[bottom.end..]);
    // `x+1 / x-1`
    let is_loose = gaps.contains(&true)
        && [before.last(), after.first()].into_iter().flatten().any(|it| !is_space(it));
    // `a/-b/c`
    let is_divisor =
        before.iter().rfind(|it| !is_space(it) && !is_plus_or_minus(it)).is_some_and(divides);
    let before = before.iter().rfind(|it| !is_space(it));
    let after = after.iter().find(|it| !is_space(it));
    let is_clear = !is_loose
        && !is_divisor
        && before.is_none_or(|it| !is_operand(it) && !closes(it))
        && after.is_none_or(|it| !is_operand(it) && *it.item != Item::Sign("/"))
        && is_whole_top(&factors[top.clone()])
        && (is_coefficient || is_one_factor(&factors[bottom.clone()]))
        && !is_unit(&factors[end - 1], &factors[start]);
    is_clear.then_some((top, if is_coefficient { start..start + 1 } else { bottom }))
}

fn is_plus_or_minus(factor: &Factor) -> bool {
    matches!(factor.item, Item::Sign("+" | "-" | "−" | "±"))
}

fn divides(factor: &Factor) -> bool {
    matches!(factor.item, Item::Sign("/" | "÷" | ":"))
}

/// A bracket that closes something which began outside the formula.
fn closes(factor: &Factor) -> bool {
    matches!(factor.item, Item::Sign(")" | "]" | "}"))
}

/// Not `sin2x/3` or `√2x/3`, where the function may reach past the slash.
fn is_whole_top(top: &[Factor]) -> bool {
    let is_open_ended = |at: usize| match top[at].item {
        Item::Function(_) => !matches!(top.get(at + 1).map(|it| it.item), Some(Item::Group { .. })),
        Item::Root { .. } => !top[at].latex.contains("\\sqrt"),
        _ => false,
    };
    !top.is_empty() && !(0..top.len()).any(is_open_ended)
}

/// Not the `2x` of `1/2x`.
fn is_one_factor(bottom: &[Factor]) -> bool {
    match bottom {
        [only] => match only.item {
            Item::Letters(letters) => letters.chars().count() == 1 || *letters == "pi",
            // The mark may end the sentence, or belong to the whole fraction.
            Item::Number(_) => !only.latex.ends_with(['!', '%', '°', 'º']),
            _ => is_whole_top(bottom),
        },
        [name, Factor { item: Item::Group { open: '(', .. }, .. }] => {
            matches!(name.item, Item::Function(_) | Item::Letters("f" | "g" | "h"))
        }
        _ => false,
    }
}

fn is_unit(top: &Factor, bottom: &Factor) -> bool {
    matches!((top.item, bottom.item), (Item::Letters(top), Item::Letters(bottom))
        if MEASURED.contains(top) && PER.contains(bottom))
}

fn side_by_side(factors: &[Factor]) -> String {
    let mut latex = String::new();
    for (at, factor) in factors.iter().enumerate() {
        let (before, after) = (at.checked_sub(1).map(|at| &factors[at]), factors.get(at + 1));
        let is_between_operands =
            before.zip(after).is_some_and(|(a, b)| is_operand(a) && is_operand(b));
        latex.push_str(match (before.map(|it| it.item), factor.item) {
            (Some(Item::Function(_)), _) => "",
            // LaTeX would close the gap in `2 3`.
            (_, Item::Space) if is_between_operands => "\\",
            (Some(Item::Hole), Item::Number(_)) => " \\cdot ",
            (Some(_), Item::Hole) if before.is_some_and(is_operand) => " \\cdot ",
            (Some(Item::Space), _) => "",
            (_, Item::Sign("*")) => " ",
            _ => "",
        });
        latex.push_str(&factor.latex);
    }
    latex
}
