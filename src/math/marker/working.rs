//! Tells the result of an answer from the working around it. The key has no part in this.
//!
//! One clause is the main one. Each other is working, or a further result: an item of a list, the
//! same amount again, or a hedge. Where it could be either, the student is asked.

use super::equations;
use super::said::{chain, is_equation, last};
use super::shape::FAMILIES;
use super::worked_out::is_worked_out;
use crate::math::evaluate::Budget;
use crate::math::read::{Author, Clause, Counted, Link, Setting, fold};
use crate::math::tree::Comparison;
use crate::math::{Expr, Kind, ReadError};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Result,
    Working,
}

type Sorted = Result<Part, ReadError>;

/// The part that each clause plays.
pub(super) fn parts(all: &[Clause], kind: Kind, setting: &Setting) -> Result<Vec<Part>, ReadError> {
    let has_steps = all.iter().any(|it| it.link >= Link::So);
    match setting.author {
        Author::Teacher if !has_steps => return Ok(vec![Part::Result; all.len()]),
        // Only `x ↦ 2x` has an arrow in a key.
        Author::Teacher if kind != Kind::Expression => return Err(ReadError::Unclear),
        _ => {}
    }
    let stated = all.iter().position(|it| it.link == Link::Because).unwrap_or(all.len());
    let clauses = Clauses { all, stated, kind, setting };
    let main = clauses.main();
    let part = |at: usize| match kind {
        _ if at == main || clauses.is_alternative(at, main) => Ok(Part::Result),
        Kind::Number => clauses.beside_a_number(at, main),
        _ if at >= stated => Ok(Part::Working),
        Kind::Set | Kind::Tuple => Ok(clauses.beside_an_item(at, main)),
        _ => clauses.beside_algebra(at, main),
    };
    (0..all.len()).map(part).collect()
}

struct Clauses<'a> {
    all: &'a [Clause],
    /// How many stand before "because".
    stated: usize,
    kind: Kind,
    setting: &'a Setting<'a>,
}

impl Clauses<'_> {
    /// The last clause that states a value, unless the question asks for another by name.
    fn main(&self) -> usize {
        let is_solved = |at: &usize| self.kind.is_algebraic() || !is_unsolved(&self.all[*at]);
        // The `Δ = 9` after two roots.
        let is_afterthought = |at: &usize| {
            let (clause, root) = (&self.all[*at], self.all[..*at].iter().find(|it| is_root(it)));
            let is_another =
                root.is_some_and(|root| clause.symbol.is_some() && !are_kin(root, clause));
            self.kind == Kind::Set
                && is_another
                && clause.link < Link::Or
                && last(clause).is_scalar()
        };
        let candidates = (0..self.stated).filter(is_solved).filter(|at| !is_afterthought(at));
        let mut asked = candidates
            .clone()
            .filter(|at| self.kind == Kind::Number && self.is_asked_for(&self.all[*at]));
        asked.next_back().or(candidates.clone().next_back()).unwrap_or(self.stated - 1)
    }

    fn is_asked_for(&self, clause: &Clause) -> bool {
        let prompt = &self.setting.prompt;
        !clause.nouns.is_empty()
            && matches!(prompt.counted(), Some(Counted::Noun(noun)) if clause.nouns.iter().any(|it| prompt.is_same_word(it, &fold(noun))))
    }

    fn links(&self, a: usize, b: usize) -> impl Iterator<Item = Link> {
        self.all[a.min(b) + 1..=a.max(b)].iter().map(|clause| clause.link)
    }

    fn is_alternative(&self, at: usize, main: usize) -> bool {
        self.links(at, main).all(|link| link == Link::Or)
    }

    fn is_another_step(&self, at: usize, main: usize) -> bool {
        self.links(at, main).any(|link| link >= Link::So)
    }

    fn beside_a_number(&self, at: usize, main: usize) -> Sorted {
        let (other, result) = (&self.all[at], &self.all[main]);
        let agrees = last(other) == last(result);
        if is_unsolved(other) || (agrees && is_calculation(other)) {
            return Ok(Part::Working);
        }
        // `x = 6, 3·6 = 18` may end in a check, and `x = 4, 4 + 2 = 6` in the result.
        let may_be_a_check = at < main && !agrees && is_calculation(result) && is_bare(result);
        if may_be_a_check && (is_root(other) || (is_bare(other) && !is_calculation(other))) {
            return Err(ReadError::Unclear);
        }
        if !self.is_another_step(at, main) {
            return self.in_one_step(other, result);
        }
        // `x = ±6 so x = 6` chooses, and `x = 5.3 so x = 6` rounds up.
        let is_chosen = self.all[..main].iter().any(|it| last(it) == last(result));
        let is_whole =
            last(other).unsigned().as_whole().is_some() && last(other).both_signs().len() == 1;
        if agrees || is_chosen || !is_whole || is_calculation(other) {
            return Ok(Part::Working);
        }
        if have_one_name(other, result) {
            return Ok(Part::Result);
        }
        let is_a_guess =
            is_bare(other) && other.sides[0].measures.is_empty() && !is_calculation(result);
        if is_a_guess { Err(ReadError::Unclear) } else { Ok(Part::Working) }
    }

    /// Two numbers with no "so" between them.
    fn in_one_step(&self, other: &Clause, result: &Clause) -> Sorted {
        if have_one_name(other, result) {
            // `x = 12/2, x = 6`
            let is_finished = last(other).is_numeric() || is_calculation(other);
            return Ok(if is_finished { Part::Result } else { Part::Working });
        }
        // "18 cars and 12 motorcycles", to "how many cars?"
        let is_aside =
            self.is_asked_for(result) && !self.is_asked_for(other) && !other.nouns.is_empty();
        if is_aside || (is_calculation(other) && !are_kin(other, result)) {
            return Ok(Part::Working);
        }
        let counts_the_same =
            is_bare(result) || other.nouns.iter().any(|it| result.nouns.contains(it));
        if is_bare(other)
            || (other.symbol.is_none() && counts_the_same)
            || (is_root(other) && is_bare(result))
        {
            return Ok(Part::Result);
        }
        // `r = 5, A = 25π` and `a₁ = 4, r = 5` lead somewhere, where `w = 5, l = 8` may not.
        let is_peer = |it: &Clause| {
            it.letter.as_ref().is_some_and(|it| it.len() == 1 && it.starts_with(char::is_lowercase))
        };
        let are_peers =
            is_peer(other) && is_peer(result) && (are_kin(other, result) || !is_root(result));
        let leads_on = other.symbol.is_some() && !is_bare(result) && !is_root(other) && !are_peers;
        if leads_on || (is_calculation(result) && !are_kin(other, result)) {
            Ok(Part::Working)
        } else {
            Err(ReadError::Unclear)
        }
    }

    fn beside_an_item(&self, at: usize, main: usize) -> Part {
        let (other, result) = (&self.all[at], &self.all[main]);
        let is_result = if self.prepares(at, main) {
            false
        } else if !self.is_another_step(at, main) {
            true
        } else if self.kind == Kind::Set {
            // `x - 2 = 0 → x = 2, x + 3 = 0 → x = -3` finds one root at a time.
            let starts_anew = |next: &Clause| is_unsolved(next) && next.link < Link::So;
            are_kin(other, result) && self.all.get(at + 1).is_some_and(starts_anew)
        } else {
            are_kin(other, result)
                && self.all[..=main].iter().skip(at + 1).all(|it| it.letter != other.letter)
        };
        if is_result { Part::Result } else { Part::Working }
    }

    /// Whether a clause only prepares the roots or the coordinates: `Δ = 81`, `2x = 28`.
    fn prepares(&self, at: usize, main: usize) -> bool {
        let (other, result) = (&self.all[at], &self.all[main]);
        let is_discriminant = matches!(other.symbol.as_deref(), Some("Δ" | "∆" | "D"))
            || other.nouns.iter().any(|it| it == "delta" || it.contains("riminant"));
        // `x = (5 ± 1)/2`, before its two values.
        let values = last(other).both_signs();
        let is_formula = values.len() > 1
            && main >= at + 2
            && is_worked_out(&values[0], &Budget::new()) == Ok(false);
        if is_discriminant || is_formula || (is_unsolved(other) && !is_unsolved(result)) {
            return true;
        }
        let is_whole_answer = !last(result).is_scalar();
        if other.symbol.is_none() {
            return is_calculation(other) && (result.symbol.is_some() || is_whole_answer);
        }
        let has_its_initial =
            |it: &&Clause| initial(it).is_some() && initial(it) == initial(result);
        let names_unknowns = match self.kind {
            Kind::Set => is_root(result) || self.all.iter().filter(has_its_initial).count() > 1,
            _ => initial(result).is_some_and(|it| "xyz".contains(it)),
        };
        let are_both_points =
            [other, result].iter().all(|it| matches!(last(it), Expr::Bracketed(..)));
        (is_whole_answer && !are_both_points) || (names_unknowns && !are_kin(other, result))
    }

    fn beside_algebra(&self, at: usize, main: usize) -> Sorted {
        let (other, result) = (&self.all[at], &self.all[main]);
        let (tree, ending) = (&other.sides[0].tree, &result.sides[0].tree);
        let is_condition = matches!(self.kind, Kind::Inequality | Kind::Interval);
        // `2x > 6 → x > 3 and x + 1 < 8 → x < 7` ends in half of its result.
        if is_condition && at > 0 && matches!(tree, Expr::Joined(..)) && ending.links().len() == 1 {
            return Err(ReadError::Unclear);
        }
        let is_working = match self.kind {
            _ if self.is_another_step(at, main) => true,
            _ if is_condition => is_equation(tree),
            // `f(x) = x², f'(x) = 2x`
            Kind::Expression => {
                let is_another = other.symbol.is_some() && other.symbol != result.symbol;
                is_another && (result.symbol.is_some() || !last(other).has_variables())
            }
            Kind::Equation if tree.is_scalar() => !other.nouns.is_empty(),
            Kind::Equation => is_equation(tree) && leads_to_a_curve(tree, ending),
            _ => false,
        };
        Ok(if is_working { Part::Working } else { Part::Result })
    }
}

/// `m = 3` and `y - 2 = 3(x - 2)` lead to `y = 3x - 4`, where another line would be a hedge.
fn leads_to_a_curve(step: &Expr, curve: &Expr) -> bool {
    let (letters, of_curve) = (step.variables(), curve.variables());
    let states_a_coefficient = !letters.is_subset(&of_curve) && letters.len() == 1;
    of_curve.len() > 1
        && (letters.is_empty()
            || states_a_coefficient
            || equations::same_equation(step, curve, &Budget::new()) == Ok(true))
}

fn is_bare(clause: &Clause) -> bool {
    clause.symbol.is_none() && clause.nouns.is_empty()
}

fn is_root(clause: &Clause) -> bool {
    initial(clause) == Some('x')
}

fn have_one_name(a: &Clause, b: &Clause) -> bool {
    (a.symbol.is_some() && a.symbol == b.symbol) || (is_root(a) && is_root(b))
}

fn is_calculation(clause: &Clause) -> bool {
    clause.sides.len() > 1 || is_equation(&clause.sides[0].tree)
}

/// `3x = 18`, `Δ > 0` and `A = bh` still have their letters.
fn is_unsolved(clause: &Clause) -> bool {
    let first = &clause.sides[0].tree;
    let compares = first.links().iter().any(|(_, how, _)| *how != Comparison::In);
    match &clause.symbol {
        Some(_) => last(clause).is_scalar() && last(clause).has_variables(),
        None => {
            (compares || clause.sides.len() > 1)
                && chain(clause).has_variables()
                && first.parts().iter().all(|it| it.is_scalar())
        }
    }
}

fn initial(clause: &Clause) -> Option<char> {
    clause.letter.as_ref()?.chars().next().map(|it| it.to_ascii_lowercase())
}

/// Whether two letters name unknowns of one problem: `x'` and `x''`, or `x` and `y`.
fn are_kin(a: &Clause, b: &Clause) -> bool {
    let is_lower =
        |it: &Clause| it.letter.as_ref().is_some_and(|it| it.starts_with(char::is_lowercase));
    initial(a).zip(initial(b)).is_some_and(|(first, second)| {
        (is_lower(a) == is_lower(b) || first == 'x')
            && (first == second
                || FAMILIES.iter().any(|it| it.contains(first) && it.contains(second)))
    })
}
