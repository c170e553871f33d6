//! Brings a reading to the one shape that its kind is compared in. The key has no part in this.
//!
//! | Kind | Shape |
//! |---|---|
//! | number, expression, set, tuple | a `Set` of all the values that are given |
//! | equation | a `Set` of single equations |
//! | inequality, interval | single comparisons, joined by "and", "or" and "not" |
//! | matrix | a `Matrix` |

use std::borrow::Cow;

use super::Retype;
use super::condition;
use crate::math::Kind;
use crate::math::tree::{Comparison, Ends, Expr, Joint};

/// Letters that name the unknowns of one problem, in their order.
pub(super) const FAMILIES: [&str; 5] = ["xyz", "abcd", "pqr", "uvw", "hk"];

pub(super) fn of(tree: &Expr, kind: Kind) -> Result<Expr, Retype> {
    let shaped = match kind {
        Kind::Number => values(tree)
            .filter(|values| values.iter().all(|it| is_value(it) && !it.has_variables()))
            .map(Expr::Set),
        Kind::Expression => values(tree).filter(|it| it.iter().all(is_value)).map(Expr::Set),
        Kind::Set => named_tuple(&as_one_list(tree))
            .map(|it| vec![it])
            .or_else(|| values(tree))
            .map(Expr::Set),
        Kind::Tuple => tuples(&as_one_list(tree)).map(Expr::Set),
        Kind::Equation => equations(tree).map(Expr::Set),
        Kind::Inequality | Kind::Interval => condition::of(tree),
        Kind::Matrix => matrix(tree),
        Kind::Text => None,
    };
    shaped.ok_or(Retype::NotOfKind(kind))
}

/// One value, or several steps towards it.
pub(super) fn is_value(item: &Expr) -> bool {
    match item {
        Expr::Relation(..) => item.parts().into_iter().all(Expr::is_scalar),
        _ => item.is_scalar(),
    }
}

pub(super) fn is_label(side: &Expr) -> bool {
    match side {
        Expr::Bracketed(_, letters) => letters.iter().all(is_label),
        _ => matches!(side, Expr::Variable(_)),
    }
}

fn equates(tree: &Expr) -> bool {
    let states = |how| matches!(how, Comparison::Equal | Comparison::About | Comparison::In);
    tree.links().into_iter().all(|(_, how, _)| states(how))
}

fn all<T>(items: &[Expr], each: impl Fn(&Expr) -> Option<Vec<T>>) -> Option<Vec<T>> {
    Some(items.iter().map(each).collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
}

/// In `1, 2 and 3`, the word is the last comma.
fn as_one_list(tree: &Expr) -> Cow<'_, Expr> {
    let Expr::Joined(Joint::List, items) = tree else { return Cow::Borrowed(tree) };
    let items = items.iter().flat_map(|item| match item {
        Expr::Joined(Joint::And, joined) => joined.as_slice(),
        single => std::slice::from_ref(single),
    });
    Cow::Owned(Expr::Joined(Joint::List, items.cloned().collect()))
}

/// Every value that is named, without labels such as `x₁ =`.
fn values(tree: &Expr) -> Option<Vec<Expr>> {
    match tree {
        Expr::Joined(Joint::List | Joint::Or | Joint::And | Joint::Union, items) => {
            all(items, values)
        }
        Expr::Set(items) => all(items, |item| match item {
            Expr::Set(_) => Some(vec![item.clone()]),
            _ => values(item),
        }),
        // `(1, 2) (3, 4)`
        Expr::Product(points) if points.iter().all(|it| matches!(it, Expr::Bracketed(..))) => {
            all(points, values)
        }
        Expr::Builder(_, stated) => values(stated),
        Expr::Relation(..) if equates(tree) => {
            let mut sides = tree.parts();
            sides.retain(|side| !is_label(side));
            match sides[..] {
                [] => tree.parts().pop().map(|last| vec![last.clone()]),
                [only] => values(only),
                [first, ref rest @ ..] => {
                    let tie = tree.links().last()?.1;
                    let tie = if tie == Comparison::About { tie } else { Comparison::Equal };
                    let steps = rest.iter().map(|step| (tie, (*step).clone()));
                    Some(Expr::Relation(Box::new(first.clone()), steps.collect()).both_signs())
                }
            }
        }
        Expr::Bracketed(_, items) if items.iter().all(Expr::is_scalar) => Some(tree.both_signs()),
        _ => tree.is_scalar().then(|| tree.both_signs()),
    }
}

/// `y = -2, x = 3`: different letters, each with its value.
fn named_tuple(tree: &Expr) -> Option<Expr> {
    let (Expr::Joined(Joint::List | Joint::And, items)
    | Expr::Bracketed(_, items)
    | Expr::Set(items)) = tree
    else {
        return None;
    };
    let named = |item: &Expr| match (item.links().first()?, &values(item)?[..]) {
        ((Expr::Variable(name), Comparison::Equal | Comparison::About, _), [value])
            if is_value(value) =>
        {
            Some((name.to_lowercase(), value.clone()))
        }
        _ => None,
    };
    let mut entries = items.iter().map(named).collect::<Option<Vec<_>>>()?;
    let initials: Vec<char> = entries.iter().filter_map(|(name, _)| name.chars().next()).collect();
    if initials.len() < 2 || initials.windows(2).any(|pair| pair[0] == pair[1]) {
        return None;
    }
    // Other letters, such as length and breadth, have no order of their own.
    if FAMILIES.iter().any(|run| initials.iter().all(|it| run.contains(*it))) {
        entries.sort();
    }
    Some(Expr::Bracketed(Ends::ROUND, entries.into_iter().map(|(_, value)| value).collect()))
}

fn tuples(tree: &Expr) -> Option<Vec<Expr>> {
    if let Some(tuple) = named_tuple(tree) {
        return Some(vec![tuple]);
    }
    match tree {
        Expr::Joined(Joint::Or, items) if items.iter().all(|it| !is_value(it)) => {
            all(items, tuples)
        }
        // `v(3, -2)`
        Expr::Product(parts) if matches!(parts[..], [Expr::Variable(_), Expr::Bracketed(..)]) => {
            tuples(&parts[1])
        }
        Expr::Joined(Joint::List | Joint::And, items) if items.iter().all(is_value) => {
            let mut items = items.clone();
            // `x₂ = 5, x₁ = 3`
            if items.iter().all(|item| matches!(item, Expr::Relation(name, _) if is_label(name))) {
                items.sort_by_key(|item| item.parts().first().map(|name| (*name).clone()));
            }
            Some(vec![Expr::Bracketed(Ends::ROUND, all(&items, values)?)])
        }
        _ => values(tree).filter(|all| all.iter().all(|it| matches!(it, Expr::Bracketed(..)))),
    }
}

fn equations(tree: &Expr) -> Option<Vec<Expr>> {
    match tree {
        Expr::Joined(Joint::List | Joint::Or | Joint::And, items) => all(items, equations),
        Expr::Relation(first, rest) if equates(tree) && is_value(tree) => {
            // Of `y = 2(x + 1) = 2x + 2`, the ends count.
            let last = (Comparison::Equal, rest.last()?.1.clone());
            Some(Expr::Relation(first.clone(), vec![last]).both_signs())
        }
        _ => None,
    }
}

fn matrix(tree: &Expr) -> Option<Expr> {
    let row = |row: &Expr| match row {
        Expr::Bracketed(_, entries) | Expr::Set(entries) => Some(entries.clone()),
        _ => None,
    };
    let rows = match tree {
        Expr::Matrix(rows) => rows.clone(),
        Expr::Relation(name, rest) if is_label(name) && equates(tree) => {
            return matrix(&rest.last()?.1);
        }
        Expr::Bracketed(_, entries) if entries.iter().all(Expr::is_scalar) => vec![entries.clone()],
        Expr::Bracketed(_, rows) | Expr::Set(rows) | Expr::Joined(Joint::List, rows) => {
            rows.iter().map(row).collect::<Option<_>>()?
        }
        Expr::Product(parts) => match parts.split_last()? {
            (Expr::Matrix(rows), scale) => {
                let scaled =
                    |entry: &Expr| Expr::Product([scale, std::slice::from_ref(entry)].concat());
                rows.iter().map(|row| row.iter().map(scaled).collect()).collect()
            }
            _ => parts.iter().map(row).collect::<Option<_>>()?,
        },
        _ => return None,
    };
    let regular = rows.windows(2).all(|pair| pair[0].len() == pair[1].len());
    (regular && rows.iter().flatten().all(Expr::is_scalar)).then_some(Expr::Matrix(rows))
}
