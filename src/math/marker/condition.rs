//! Intervals, sets and inequalities, all as comparisons that are joined by "and", "or" and "not".

use super::shape::{is_label, is_value};
use crate::math::function::Function;
use crate::math::tree::{Comparison, Constant, End, Ends, Expr, Joint, Sign};

const EVERYWHERE: Expr = Expr::Joined(Joint::And, Vec::new());

pub(super) fn of(tree: &Expr) -> Option<Expr> {
    condition(tree, &letter_of(tree))
}

fn is_reals(tree: &Expr) -> bool {
    matches!(tree, Expr::Variable(name) if name == "R") || *tree == Expr::Constant(Constant::Reals)
}

/// The letter that the ends of an interval are compared with.
fn letter_of(tree: &Expr) -> Expr {
    let letter = tree.variables().into_iter().find(|name| name.starts_with(char::is_lowercase));
    Expr::Variable(letter.unwrap_or_else(|| "x".into()))
}

fn condition(tree: &Expr, letter: &Expr) -> Option<Expr> {
    let each = |items: &[Expr]| {
        items.iter().map(|item| condition(item, letter)).collect::<Option<Vec<_>>>()
    };
    match tree {
        _ if is_reals(tree) => Some(EVERYWHERE),
        Expr::Builder(head, inner) if is_label(head) || condition(head, letter).is_some() => {
            condition(inner, letter)
        }
        Expr::Joined(Joint::Or | Joint::Union, items) => Some(joined(Joint::Or, each(items)?)),
        Expr::Joined(Joint::Intersection, items) => Some(joined(Joint::And, each(items)?)),
        Expr::Joined(joint @ (Joint::And | Joint::List), items) => listed(*joint, items, letter),
        Expr::Joined(Joint::Without, items) => {
            first_without_rest(&items.iter().collect::<Vec<_>>(), letter)
        }
        // The stroke of `ℝ \ {3}` is often typed the other way.
        Expr::Quotient(all, rest) if is_reals(all) => first_without_rest(&[all, rest], letter),
        Expr::Sum(terms)
            if terms.iter().skip(1).all(|it| matches!(it, Expr::Signed(Sign::Minus, _))) =>
        {
            first_without_rest(&terms.iter().map(Expr::unsigned).collect::<Vec<_>>(), letter)
        }
        // `{x ∈ ℝ; x > 2}`
        Expr::Set(items) if items.iter().any(|it| matches!(it, Expr::Relation(..))) => {
            listed(Joint::List, items, letter)
        }
        Expr::Set(items) => Some(joined(
            Joint::Or,
            items.iter().map(|it| member(it, letter)).collect::<Option<_>>()?,
        )),
        Expr::Bracketed(Ends(left, right), ends) => {
            let [low, high] = &ends[..] else { return None };
            let below =
                |end| if end == End::Square { Comparison::AtMost } else { Comparison::Less };
            let chain = vec![(below(*left), letter.clone()), (below(*right), high.clone())];
            condition(&Expr::Relation(Box::new(low.clone()), chain), letter)
        }
        Expr::Relation(..) => {
            let links = tree.links().into_iter().map(|(a, how, b)| comparison(a, how, b, letter));
            Some(Expr::one_or(links.collect::<Option<_>>()?, |all| Expr::Joined(Joint::And, all)))
        }
        _ => None,
    }
}

/// Without brackets that change nothing.
fn joined(joint: Joint, items: Vec<Expr>) -> Expr {
    let flat = items.into_iter().flat_map(|item| match item {
        Expr::Joined(inner, items) if inner == joint => items,
        item => vec![item],
    });
    Expr::Joined(joint, flat.collect())
}

/// A bare number stands for the set that holds it.
fn member(item: &Expr, letter: &Expr) -> Option<Expr> {
    if item.is_scalar() && !item.has_variables() {
        comparison(letter, Comparison::Equal, item, letter)
    } else {
        condition(item, letter)
    }
}

/// In `x ≠ 1 and 2` the 2 is left out too. `x ∈ ℝ` adds nothing to a list.
fn listed(joint: Joint, items: &[Expr], letter: &Expr) -> Option<Expr> {
    let excludes = items.first().is_some_and(|first| {
        matches!(first, Expr::Joined(Joint::Without, _))
            || matches!(first.links()[..], [(_, Comparison::Unequal, _)])
    });
    let each = items.iter().map(|item| match excludes && item.is_scalar() {
        true => member(item, letter).map(negated),
        false => condition(item, letter),
    });
    let mut conditions = each.collect::<Option<Vec<_>>>()?;
    conditions.retain(|it| *it != EVERYWHERE);
    Some(if conditions.is_empty() {
        EVERYWHERE
    } else {
        Expr::one_or(conditions, |all| joined(joint, all))
    })
}

fn first_without_rest(sets: &[&Expr], letter: &Expr) -> Option<Expr> {
    let (first, rest) = sets.split_first()?;
    let rest = rest.iter().map(|set| member(set, letter).map(negated));
    Some(Expr::Joined(
        Joint::And,
        [condition(first, letter)].into_iter().chain(rest).collect::<Option<_>>()?,
    ))
}

fn negated(condition: Expr) -> Expr {
    Expr::Call(Function::Not, vec![condition])
}

fn comparison(left: &Expr, how: Comparison, right: &Expr, letter: &Expr) -> Option<Expr> {
    let names_a_set = how == Comparison::In
        || (how == Comparison::Equal && (is_reals(right) || !right.is_scalar()));
    if names_a_set {
        return condition(right, letter).filter(|_| is_label(left));
    }
    let single = Expr::Relation(Box::new(left.clone()), vec![(how, right.clone())]);
    let joint = if how == Comparison::Unequal { Joint::And } else { Joint::Or };
    is_value(&single).then(|| Expr::one_or(single.both_signs(), |both| Expr::Joined(joint, both)))
}
