//! Makes the slips that a student could make, to offer them as wrong choices.
//!
//! Whether a slip is wrong is for the marker to say.

mod look;
mod nudge;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng as Chance;

use super::Kind;
use super::function::Function;
use super::tree::{Comparison, Constant, End, Ends, Expr, Sign};
pub(crate) use look::Look;
use nudge::nudged;

/// What a slip in one question's answer may do and still be believed.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Slips {
    pub(crate) kind: Kind,
    /// Not where the answer is a length, a price or a count.
    pub(crate) changes_signs: bool,
    /// Angles are missed by 15°, not by one.
    pub(crate) in_degrees: bool,
    /// A slip must be larger than this to be one.
    pub(crate) tolerance: f64,
}

impl Slips {
    /// `answer` with one slip in it, as finished as it was. A seed makes the same slip in all
    /// answers of one shape.
    pub(crate) fn make(self, answer: &Expr, seed: u64) -> Option<Expr> {
        let slipped = self.within(answer, &mut Chance::seed_from_u64(seed))?.tidy();
        // `2^3·5` and `4·10^6` are meant to stay as they are.
        let is_worked_out = answer.simplify().is_ok_and(|simple| simple == *answer);
        let finished = if is_worked_out { slipped.simplify().ok()? } else { slipped };
        let finished = match finished {
            Expr::Set(items) if self.kind == Kind::Set => Expr::Set(rising(items)?),
            Expr::Product(factors) if factors.windows(2).any(|it| it[0] == it[1]) => return None,
            other => other,
        };
        let keeps_order = !self.is_range() || order_of_bounds(&finished) == order_of_bounds(answer);
        let keeps_notation = finished.is_scientific() == answer.is_scientific();
        (keeps_order && keeps_notation).then_some(finished)
    }

    fn is_range(self) -> bool {
        matches!(self.kind, Kind::Interval | Kind::Inequality)
    }

    fn unsigned(self) -> Self {
        Self { changes_signs: false, ..self }
    }

    fn within(self, expr: &Expr, chance: &mut Chance) -> Option<Expr> {
        let takes_a_sign = expr.is_scalar() && !starts_with_a_sum(expr) && !is_infinite(expr);
        if chance.random_bool(0.35) && self.changes_signs && takes_a_sign && !expr.is_number(0) {
            return Some(expr.clone().negated());
        }
        match expr {
            Expr::Number(numeral) => nudged(numeral, self, chance),
            Expr::Constant(Constant::Infinity | Constant::Reals) => None,
            Expr::Constant(_) | Expr::Variable(_) => Some(scaled(expr, chance)),
            Expr::Signed(sign, inner) => {
                Some(Expr::Signed(*sign, Box::new(self.unsigned().within(inner, chance)?)))
            }
            Expr::Sum(_) => in_one_part(expr, chance, |term, chance| match term.unsigned() {
                // Another degree in a polynomial is no slip that anyone makes.
                Expr::Power(base, _) if matches!(**base, Expr::Variable(_)) => {
                    Some(scaled(term, chance))
                }
                Expr::Product(factors) if factors.iter().all(|it| !matches!(it, Expr::Sum(_))) => {
                    self.in_coefficient(term, chance)
                }
                _ => self.within(term, chance),
            }),
            Expr::Product(_) => in_one_part(expr, chance, |factor, chance| match factor {
                Expr::Sum(_) | Expr::Power(..) => self.in_factor(factor, chance),
                _ => self.unsigned().within(factor, chance),
            }),
            Expr::Quotient(top, bottom) => self.in_fraction(top, bottom, chance),
            Expr::Power(..) => self.in_factor(expr, chance),
            Expr::Call(function, arguments) => self.in_call(*function, arguments, chance),
            Expr::Relation(first, rest) if self.is_range() && chance.random_bool(0.55) => {
                Some(Expr::Relation(first.clone(), with_another_comparison(rest, chance)?))
            }
            Expr::Bracketed(ends, bounds) if self.is_range() && chance.random_bool(0.55) => {
                with_another_end(*ends, bounds, chance)
            }
            Expr::Bracketed(ends, items) if !self.is_range() && chance.random_bool(0.25) => {
                Some(Expr::Bracketed(*ends, with_a_pair_swapped(items, chance)?))
            }
            Expr::Set(_) | Expr::Bracketed(..) if self.changes_signs && chance.random_bool(0.2) => {
                Some(expr.map(|item| item.clone().negated()))
            }
            Expr::Matrix(rows) if chance.random_bool(0.2) => transposed(rows),
            Expr::Builder(head, condition) => {
                Some(Expr::Builder(head.clone(), Box::new(self.within(condition, chance)?)))
            }
            Expr::Relation(first, _) => in_one_part(expr, chance, |side, chance| match side {
                Expr::Variable(_) if self.is_range() || *side == **first => None,
                _ if self.kind == Kind::Equation && !side.has_variables() => {
                    self.unsigned().within(side, chance)
                }
                _ => self.within(side, chance),
            }),
            // `x > 1 or x > 4` is no answer that anyone gives.
            Expr::Joined(..) => in_one_part(expr, chance, |piece, chance| {
                self.within(piece, chance).filter(|it| directions(it) == directions(piece))
            }),
            Expr::Set(_) | Expr::Bracketed(..) | Expr::Matrix(_) => {
                in_one_part(expr, chance, |part, chance| self.within(part, chance))
            }
        }
    }

    fn in_coefficient(self, term: &Expr, chance: &mut Chance) -> Option<Expr> {
        match term {
            _ if self.changes_signs && chance.random_bool(0.45) => Some(term.clone().negated()),
            Expr::Signed(..) => {
                term.try_map(|it| self.unsigned().in_coefficient(it, chance).ok_or(())).ok()
            }
            Expr::Product(factors) if factors.first().is_some_and(Expr::is_numeric) => {
                let mut factors = factors.clone();
                factors[0] = self.unsigned().within(&factors[0], chance)?;
                Some(Expr::Product(factors))
            }
            _ => Some(scaled(term, chance)),
        }
    }

    /// Leaves the sign before it alone.
    fn in_factor(self, factor: &Expr, chance: &mut Chance) -> Option<Expr> {
        let Expr::Power(base, exponent) = factor else { return self.within(factor, chance) };
        let (base, exponent) = (&**base, &**exponent);
        match base {
            Expr::Sum(_) => Some(self.within(base, chance)?.raised_to(exponent.clone())),
            Expr::Number(_) if !base.is_number(10) && chance.random_bool(0.5) => {
                let base = self.unsigned().within(base, chance).filter(|it| !it.is_number(1))?;
                Some(base.raised_to(exponent.clone()))
            }
            Expr::Variable(_) | Expr::Constant(_) if chance.random_bool(0.3) => {
                Some(scaled(factor, chance))
            }
            _ => {
                let is_signed = base.is_number(10) || matches!(exponent, Expr::Signed(..));
                let slips = Self { changes_signs: is_signed, ..self };
                Some(base.clone().raised_to(slips.within(exponent, chance)?))
            }
        }
    }

    fn in_fraction(self, top: &Expr, bottom: &Expr, chance: &mut Chance) -> Option<Expr> {
        let inside = |part: &Expr, chance: &mut Chance| match part {
            Expr::Sum(_) => self.within(part, chance),
            _ => self.unsigned().within(part, chance),
        };
        let is_proper = top.as_whole().zip(bottom.as_whole()).is_some_and(|(a, b)| a < b);
        Some(match chance.random_range(0..8) {
            0 if top.look() == bottom.look() => bottom.clone().over(top.clone()),
            1 if is_proper => {
                Expr::integer(&(bottom.as_whole()? - top.as_whole()?)).over(bottom.clone())
            }
            2 | 3 => top.clone().over(inside(bottom, chance)?),
            _ => inside(top, chance)?.over(bottom.clone()),
        })
    }

    fn in_call(self, function: Function, arguments: &[Expr], chance: &mut Chance) -> Option<Expr> {
        let call = |function| Expr::Call(function, arguments.to_vec());
        let slips = match function {
            Function::Degrees => Self { in_degrees: true, ..self.unsigned() },
            Function::Percent | Function::Factorial | Function::Mixed => self.unsigned(),
            Function::Sin if chance.random_bool(0.5) => return Some(call(Function::Cos)),
            Function::Cos if chance.random_bool(0.5) => return Some(call(Function::Sin)),
            _ if chance.random_bool(0.4) => return Some(scaled(&call(function), chance)),
            _ if matches!(arguments.first()?, Expr::Sum(_)) => self,
            _ => self.unsigned(),
        };
        let mut arguments = arguments.to_vec();
        let first = arguments.first_mut()?;
        *first = slips.within(first, chance)?;
        Some(Expr::Call(function, arguments))
    }
}

/// Changes one part: one that holds a number, if any does.
fn in_one_part(
    expr: &Expr,
    chance: &mut Chance,
    change: impl Fn(&Expr, &mut Chance) -> Option<Expr>,
) -> Option<Expr> {
    let parts = expr.parts();
    let holds_a_number = |at: &usize| match parts[*at].unsigned() {
        Expr::Power(base, _) if matches!(expr, Expr::Sum(_)) => {
            !matches!(**base, Expr::Variable(_))
        }
        part => part.contains(&|it| matches!(it, Expr::Number(_))),
    };
    let all: Vec<_> = (0..parts.len()).collect();
    let numbered: Vec<_> = all.iter().copied().filter(holds_a_number).collect();
    let chosen = *numbered.choose(chance).or_else(|| all.choose(chance))?;
    let changed = change(parts[chosen], chance)?;
    let mut positions = 0..;
    Some(expr.map(|part| if positions.next() == Some(chosen) { &changed } else { part }.clone()))
}

fn scaled(expr: &Expr, chance: &mut Chance) -> Expr {
    match expr {
        Expr::Signed(..) => expr.map(|size| scaled(size, chance)),
        _ => Expr::Product(vec![chance.random_range(2..=4).into(), expr.clone()]),
    }
}

fn with_another_comparison(
    links: &[(Comparison, Expr)],
    chance: &mut Chance,
) -> Option<Vec<(Comparison, Expr)>> {
    use Comparison::{AtLeast, AtMost, Greater, Less};
    let turns = links.len() == 1 && chance.random_bool(0.6);
    let mut links = links.to_vec();
    let chosen = chance.random_range(0..links.len().max(1));
    let (comparison, _) = links.get_mut(chosen)?;
    *comparison = match (*comparison, turns) {
        (Less, true) | (AtLeast, false) => Greater,
        (Greater, true) | (AtMost, false) => Less,
        (AtMost, true) | (Greater, false) => AtLeast,
        (AtLeast, true) | (Less, false) => AtMost,
        _ => return None,
    };
    Some(links)
}

/// With one bracket wrong, or a ray that points the other way.
fn with_another_end(Ends(left, right): Ends, bounds: &[Expr], chance: &mut Chance) -> Option<Expr> {
    let [low, high] = bounds else { return None };
    let other = |end| if end == End::Square { End::Round } else { End::Square };
    let ends = match (is_infinite(low), is_infinite(high), chance.random_bool(0.5)) {
        (true, true, _) => return None,
        (true, _, true) | (_, true, true) => {
            let turned =
                |it: &Expr| if is_infinite(it) { it.clone().negated() } else { it.clone() };
            return Some(Expr::Bracketed(Ends(right, left), vec![turned(high), turned(low)]));
        }
        (true, _, _) | (false, false, true) => Ends(left, other(right)),
        _ => Ends(other(left), right),
    };
    Some(Expr::Bracketed(ends, bounds.to_vec()))
}

fn with_a_pair_swapped(items: &[Expr], chance: &mut Chance) -> Option<Vec<Expr>> {
    let second = (items.len() > 1).then(|| chance.random_range(1..items.len()))?;
    let mut items = items.to_vec();
    items.swap(second - 1, second);
    Some(items)
}

fn transposed(rows: &[Vec<Expr>]) -> Option<Expr> {
    let column = |at| rows.iter().map(|row: &Vec<Expr>| row.get(at).cloned()).collect();
    let is_square = rows.iter().all(|row| row.len() == rows.len());
    (0..rows.len()).map(column).collect::<Option<_>>().filter(|_| is_square).map(Expr::Matrix)
}

/// Nobody slips a minus before `(x + 1)(x - 2)`.
fn starts_with_a_sum(expr: &Expr) -> bool {
    match expr {
        Expr::Product(factors) => factors.first().is_some_and(starts_with_a_sum),
        Expr::Power(base, _) => starts_with_a_sum(base),
        _ => matches!(expr, Expr::Sum(_)),
    }
}

/// Whether each comparison of a chain says "less".
fn directions(chain: &Expr) -> Vec<bool> {
    let links = chain.links().into_iter();
    links.map(|(_, how, _)| matches!(how, Comparison::Less | Comparison::AtMost)).collect()
}

fn is_infinite(expr: &Expr) -> bool {
    *expr.unsigned() == Expr::Constant(Constant::Infinity)
}

/// Real numbers in order, as a key has them. None if two are the same.
fn rising(mut items: Vec<Expr>) -> Option<Vec<Expr>> {
    if items.iter().all(|item| item.real_value().is_some()) {
        items.sort_by(|a, b| a.real_value().partial_cmp(&b.real_value()).unwrap_or(a.cmp(b)));
    }
    items.windows(2).all(|pair| pair[0] != pair[1]).then_some(items)
}

/// How each bound of a range compares with the next, so that no slip gives `[5, 2]`.
fn order_of_bounds(range: &Expr) -> Vec<Option<std::cmp::Ordering>> {
    fn bounds(expr: &Expr) -> Vec<f64> {
        match expr {
            _ if is_infinite(expr) => {
                vec![if let Expr::Signed(Sign::Minus, _) = expr { f64::MIN } else { f64::MAX }]
            }
            _ if expr.is_scalar() => expr.real_value().into_iter().collect(),
            _ => expr.parts().into_iter().flat_map(bounds).collect(),
        }
    }
    bounds(range).windows(2).map(|pair| pair[0].partial_cmp(&pair[1])).collect()
}
