//! Brings a reading to the one shape that its kind is compared in. The key has no part in this.
//!
//! | Kind | Shape |
//! |---|---|
//! | number, expression, set, tuple | a `Set` of all the values that are given |
//! | equation | a `Set` of single equations |
//! | inequality, interval | single comparisons, joined by "and", "or" and "not" |
//! | matrix | a `Matrix` |

use super::Retype;
use crate::math::Kind;
use crate::math::function::Function;
use crate::math::tree::{Comparison, Constant, End, Ends, Expr, Joint, Sign};

pub(super) fn of(tree: &Expr, kind: Kind) -> Result<Expr, Retype> {
    let shaped = match kind {
        Kind::Number => values(tree)
            .filter(|values| values.iter().all(|it| is_value(it) && !it.has_variables()))
            .map(Expr::Set),
        Kind::Expression => values(tree).filter(|it| it.iter().all(is_value)).map(Expr::Set),
        Kind::Set => named_tuple(tree).map(|it| vec![it]).or_else(|| values(tree)).map(Expr::Set),
        Kind::Tuple => tuples(tree).map(Expr::Set),
        Kind::Equation => equations(tree).map(Expr::Set),
        Kind::Inequality | Kind::Interval => condition(tree, &letter_of(tree)),
        Kind::Matrix => matrix(tree),
        Kind::Text => None,
    };
    shaped.ok_or(Retype::NotOfKind(kind))
}

/// One value, or several steps towards it.
fn is_value(item: &Expr) -> bool {
    match item {
        Expr::Relation(..) => item.parts().into_iter().all(Expr::is_scalar),
        _ => item.is_scalar(),
    }
}

fn is_label(side: &Expr) -> bool {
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

/// Every value that is named, without labels such as `x₁ =`.
fn values(tree: &Expr) -> Option<Vec<Expr>> {
    match tree {
        Expr::Joined(Joint::List | Joint::Or | Joint::And | Joint::Union, items)
        | Expr::Set(items) => all(items, values),
        Expr::Builder(_, condition) => values(condition),
        Expr::Relation(..) if equates(tree) => {
            let mut sides = tree.parts();
            sides.retain(|side| !is_label(side));
            match sides[..] {
                [] => tree.parts().pop().map(|last| vec![last.clone()]),
                [only] => values(only),
                [first, ref rest @ ..] => {
                    let steps = rest.iter().map(|step| (Comparison::Equal, (*step).clone()));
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
    let named = |item: &Expr| match item.links()[..] {
        [(Expr::Variable(name), Comparison::Equal | Comparison::About, value)]
            if value.is_scalar() =>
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
    if ["xyz", "abcd", "pqr", "uvw", "hk"]
        .iter()
        .any(|run| initials.iter().all(|it| run.contains(*it)))
    {
        entries.sort();
    }
    Some(Expr::Bracketed(Ends::ROUND, entries.into_iter().map(|(_, value)| value).collect()))
}

fn tuples(tree: &Expr) -> Option<Vec<Expr>> {
    if let Some(tuple) = named_tuple(tree) {
        return Some(vec![tuple]);
    }
    match tree {
        // `P(3, -2)`
        Expr::Product(parts) => match &parts[..] {
            [Expr::Variable(_), point @ Expr::Bracketed(..)] => tuples(point),
            _ => None,
        },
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
        _ if is_reals(tree) => Some(Expr::Joined(Joint::And, Vec::new())),
        Expr::Builder(head, inner) if is_label(head) || condition(head, letter).is_some() => {
            condition(inner, letter)
        }
        Expr::Joined(Joint::Or | Joint::Union, items) => {
            Some(Expr::Joined(Joint::Or, each(items)?))
        }
        Expr::Joined(Joint::And | Joint::Intersection, items) => {
            Some(Expr::Joined(Joint::And, each(items)?))
        }
        Expr::Joined(Joint::List, items) => Some(Expr::Joined(Joint::List, each(items)?)),
        Expr::Joined(Joint::Without, items) => Some(first_without_rest(each(items)?)),
        Expr::Sum(terms)
            if terms.iter().skip(1).all(|it| matches!(it, Expr::Signed(Sign::Minus, _))) =>
        {
            let sets: Vec<_> = terms.iter().map(|term| term.unsigned().clone()).collect();
            each(&sets).map(first_without_rest)
        }
        Expr::Set(items) => {
            let member = |item: &Expr| match item {
                _ if item.is_scalar() => comparison(letter, Comparison::Equal, item, letter),
                _ => condition(item, letter),
            };
            Some(Expr::Joined(Joint::Or, items.iter().map(member).collect::<Option<_>>()?))
        }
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

fn first_without_rest(mut sets: Vec<Expr>) -> Expr {
    sets.iter_mut().skip(1).for_each(|set| *set = Expr::Call(Function::Not, vec![set.clone()]));
    Expr::Joined(Joint::And, sets)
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
