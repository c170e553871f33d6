//! Tells the result of an answer from the working around it. The key has no part in this.

use super::shape::FAMILIES;
use super::worked_out::is_worked_out;
use super::{equations, parts};
use crate::math::evaluate::Budget;
use crate::math::read::{Author, Clause, Counted, Link, Measure, Setting, fold};
use crate::math::tree::{Comparison, Joint};
use crate::math::{Expr, Kind, ReadError};

pub(super) struct Said {
    /// Never empty. Several are the items of a list, or else a hedge.
    pub(super) results: Vec<Clause>,
    pub(super) working: Vec<Clause>,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Result,
    Working,
}

impl Said {
    pub(super) fn of(
        clauses: Vec<Clause>,
        kind: Kind,
        setting: &Setting,
    ) -> Result<Self, ReadError> {
        let mut said = Self { results: clauses, working: Vec::new(), kind };
        if said.results.len() == 1 {
            return Ok(said);
        }
        let clauses = std::mem::take(&mut said.results);
        let parts = match setting.author {
            Author::Student => Clauses::new(&clauses, kind, setting).parts()?,
            Author::Teacher if clauses.iter().all(|it| it.link < Link::So) => {
                vec![Part::Result; clauses.len()]
            }
            Author::Teacher if kind == Kind::Expression => {
                Clauses::new(&clauses, kind, setting).parts()?
            }
            Author::Teacher => return Err(ReadError::Unclear),
        };
        for (clause, part) in clauses.into_iter().zip(parts) {
            if part == Part::Result { &mut said.results } else { &mut said.working }.push(clause);
        }
        if kind == Kind::Tuple {
            parts::put_in_order(&mut said.results, &setting.prompt)?;
        }
        Ok(said)
    }

    /// The result as it was written, without its words and units.
    pub(super) fn tree(&self) -> Expr {
        let alternatives = self.results.chunk_by(|_, next| next.link != Link::Or).map(|list| {
            let joint = if list[1..].iter().all(|it| it.link == Link::And) {
                Joint::And
            } else {
                Joint::List
            };
            Expr::one_or(list.iter().map(|it| self.named(it)).collect(), |all| {
                Expr::Joined(joint, all)
            })
        });
        Expr::one_or(alternatives.collect(), |all| Expr::Joined(Joint::Or, all))
    }

    /// The letters of roots and coordinates belong to the answer.
    fn named(&self, clause: &Clause) -> Expr {
        let chain = chain(clause);
        match (&clause.letter, self.kind) {
            (Some(letter), Kind::Set | Kind::Tuple) if last(clause).is_scalar() => {
                let steps = chain.parts().into_iter().map(|step| (Comparison::Equal, step.clone()));
                let steps = if chain.links().is_empty() {
                    vec![(Comparison::Equal, chain.clone())]
                } else {
                    steps.collect()
                };
                Expr::Relation(Box::new(Expr::Variable(letter.clone())), steps)
            }
            _ => chain,
        }
    }

    pub(super) fn measures(&self) -> impl Iterator<Item = &Measure> {
        self.results.iter().flat_map(|clause| clause.sides.last()).flat_map(|side| &side.measures)
    }
}

/// All the sides of a clause.
pub(super) fn chain(clause: &Clause) -> Expr {
    match &clause.sides[..] {
        [first, rest @ ..] if !rest.is_empty() => Expr::Relation(
            Box::new(first.tree.clone()),
            rest.iter().map(|it| (it.tie, it.tree.clone())).collect(),
        ),
        sides => Expr::product(sides.iter().map(|side| side.tree.clone()).collect()),
    }
}

/// What a clause ends in.
pub(super) fn last(clause: &Clause) -> &Expr {
    let tree = &clause.sides[clause.sides.len() - 1].tree;
    match tree {
        Expr::Relation(_, steps) if is_equation(tree) => {
            steps.last().map_or(tree, |(_, side)| side)
        }
        _ => tree,
    }
}

fn is_equation(tree: &Expr) -> bool {
    let links = tree.links();
    !links.is_empty()
        && links.iter().all(|(_, how, _)| matches!(how, Comparison::Equal | Comparison::About))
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

struct Clauses<'a> {
    all: &'a [Clause],
    /// How many stand before "because".
    stated: usize,
    kind: Kind,
    setting: &'a Setting<'a>,
}

impl<'a> Clauses<'a> {
    fn new(all: &'a [Clause], kind: Kind, setting: &'a Setting<'a>) -> Self {
        let stated = all.iter().position(|it| it.link == Link::Because).unwrap_or(all.len());
        Self { all, stated, kind, setting }
    }

    fn parts(&self) -> Result<Vec<Part>, ReadError> {
        let main = self.main();
        let part = |at: usize| match self.kind {
            _ if at == main || self.is_alternative(at, main) => Ok(Part::Result),
            Kind::Number => self.beside_a_number(at, main),
            _ if at >= self.stated => Ok(Part::Working),
            Kind::Set | Kind::Tuple => Ok(self.beside_an_item(at, main)),
            _ => self.beside_algebra(at, main),
        };
        (0..self.all.len()).map(part).collect()
    }

    /// The last clause that states a value, unless the question asks for another by name.
    fn main(&self) -> usize {
        let is_solved = |at: &usize| self.kind.is_algebraic() || !is_unsolved(&self.all[*at]);
        let candidates = (0..self.stated).filter(is_solved);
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

    fn beside_a_number(&self, at: usize, main: usize) -> Result<Part, ReadError> {
        let (other, result) = (&self.all[at], &self.all[main]);
        if is_unsolved(other) || last(other) == last(result) && is_calculation(other) {
            return Ok(Part::Working);
        }
        let is_bare = |it: &Clause| it.symbol.is_none() && it.nouns.is_empty();
        let is_root = |it: &Clause| initial(it) == Some('x');
        let shares_a_noun = other.nouns.iter().any(|it| result.nouns.contains(it));
        let has_one_name = other.symbol.is_some() && other.symbol == result.symbol
            || is_root(other) && is_root(result);
        // `x = 6, 3·6 = 18` may end in a check, and `x = 4, 4 + 2 = 6` in the result.
        if at < main
            && is_calculation(result)
            && is_bare(result)
            && last(other) != last(result)
            && (is_root(other) || is_bare(other) && !is_calculation(other))
        {
            return Err(ReadError::Unclear);
        }
        if self.is_another_step(at, main) {
            // `x = ±6 so x = 6` chooses, and `x = 5.3 so x = 6` rounds up.
            let is_chosen = self.all[..main].iter().any(|it| last(it) == last(result));
            let is_plain = |it: &Clause| {
                last(it).both_signs().len() == 1 && last(it).unsigned().as_whole().is_some()
            };
            let contradicts = is_plain(other)
                && !is_chosen
                && last(other) != last(result)
                && !is_calculation(other);
            return match () {
                () if contradicts && has_one_name => Ok(Part::Result),
                () if contradicts
                    && is_bare(other)
                    && !is_calculation(result)
                    && other.sides[0].measures.is_empty() =>
                {
                    Err(ReadError::Unclear)
                }
                () => Ok(Part::Working),
            };
        }
        match () {
            () if has_one_name && (last(other).is_numeric() || is_calculation(other)) => {
                Ok(Part::Result)
            }
            () if self.is_asked_for(result)
                && !self.is_asked_for(other)
                && !other.nouns.is_empty() =>
            {
                Ok(Part::Working)
            }
            () if has_one_name || is_calculation(other) && !are_kin(other, result) => {
                Ok(Part::Working)
            }
            () if other.symbol.is_none()
                && (other.nouns.is_empty()
                    || result.nouns.is_empty() && result.symbol.is_none()
                    || shares_a_noun) =>
            {
                Ok(Part::Result)
            }
            () if is_root(other) && is_bare(result) => Ok(Part::Result),
            () if is_calculation(result) && !are_kin(other, result) => Ok(Part::Working),
            () if other.symbol.is_some()
                && !is_bare(result)
                && !are_kin(other, result)
                && !is_root(other) =>
            {
                Ok(Part::Working)
            }
            () if other
                .symbol
                .as_ref()
                .is_some_and(|it| it.contains(|c: char| c.is_ascii_digit()))
                && !is_bare(result) =>
            {
                Ok(Part::Working)
            }
            () => Err(ReadError::Unclear),
        }
    }

    fn beside_an_item(&self, at: usize, main: usize) -> Part {
        let (other, result) = (&self.all[at], &self.all[main]);
        let is_discriminant =
            other.symbol.as_ref().is_some_and(|it| ["Δ", "∆", "D"].contains(&it.as_str()))
                || other.nouns.iter().any(|it| it == "delta" || it.contains("riminant"));
        let roots = self
            .all
            .iter()
            .filter(|it| initial(it).is_some() && initial(it) == initial(result))
            .count();
        let has_roots = roots > 1 || initial(result) == Some('x');
        // `x = (5 ± 1)/2`, before its two values.
        let values = last(other).both_signs();
        let is_formula = values.len() > 1
            && main >= at + 2
            && is_worked_out(&values[0], &Budget::new()) == Ok(false);
        let is_of_another_kind = match self.kind {
            Kind::Set => {
                other.symbol.is_some()
                    && (has_roots && !are_kin(other, result)
                        || !last(result).is_scalar()
                            && !matches!(last(result), Expr::Bracketed(..)))
            }
            _ => {
                other.symbol.is_some()
                    && (!last(result).is_scalar() && last(other).is_scalar()
                        || initial(result).is_some_and(|it| "xyz".contains(it))
                            && !are_kin(other, result))
            }
        };
        let is_idle = |it: &Clause| is_calculation(it) && it.symbol.is_none();
        let is_named = result.symbol.is_some() || !last(result).is_scalar();
        let is_result = match () {
            () if is_unsolved(other) && !is_unsolved(result)
                || is_discriminant
                || is_formula
                || is_of_another_kind
                || is_idle(other) && is_named =>
            {
                false
            }
            () if !self.is_another_step(at, main) => true,
            // `x - 2 = 0 → x = 2, x + 3 = 0 → x = -3` finds one root at a time.
            () if self.kind == Kind::Set => {
                are_kin(other, result)
                    && is_unsolved(&self.all[at + 1])
                    && self.all[at + 1].link < Link::So
            }
            () => {
                are_kin(other, result)
                    && self.all[at + 1..=main].iter().all(|later| later.letter != other.letter)
            }
        };
        if is_result { Part::Result } else { Part::Working }
    }

    fn beside_algebra(&self, at: usize, main: usize) -> Result<Part, ReadError> {
        let (other, result) = (&self.all[at], &self.all[main]);
        let (tree, ending) = (&other.sides[0].tree, &result.sides[0].tree);
        let is_joined = |tree: &Expr| matches!(tree, Expr::Joined(..));
        let is_working = match self.kind {
            // `2x > 6 → x > 3 and x + 1 < 8 → x < 7` ends in half of its result.
            Kind::Inequality | Kind::Interval
                if at > 0 && is_joined(tree) && !is_joined(ending) && ending.links().len() == 1 =>
            {
                return Err(ReadError::Unclear);
            }
            Kind::Inequality | Kind::Interval if !self.is_another_step(at, main) => {
                is_equation(tree)
            }
            _ if self.is_another_step(at, main) => true,
            Kind::Expression => {
                other.symbol.is_some()
                    && other.symbol != result.symbol
                    && (result.symbol.is_some() || !last(other).has_variables())
            }
            Kind::Equation if tree.is_scalar() => !other.nouns.is_empty(),
            Kind::Equation if ending.variables().len() > 1 => {
                let is_foreign = !tree.variables().is_subset(&ending.variables());
                let is_same = || equations::same_equation(tree, ending, &Budget::new()) == Ok(true);
                is_equation(tree)
                    && (is_foreign
                        && (tree.variables().len() == 1
                            || result.link == Link::List && equations::solved(tree).is_some())
                        || !tree.has_variables()
                        || is_same())
            }
            _ => false,
        };
        Ok(if is_working { Part::Working } else { Part::Result })
    }
}
