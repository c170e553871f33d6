//! What one reading of an answer says: its result, and the working around that.

use super::parts;
use super::working::{self, Part};
use crate::math::read::{Clause, Link, Measure, Setting};
use crate::math::tree::{Comparison, Joint};
use crate::math::{Expr, Kind, ReadError};

pub(super) struct Said {
    /// Never empty. Several are the items of a list, or else a hedge.
    pub(super) results: Vec<Clause>,
    pub(super) working: Vec<Clause>,
    kind: Kind,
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
        let parts = working::parts(&clauses, kind, setting)?;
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

pub(super) fn is_equation(tree: &Expr) -> bool {
    let links = tree.links();
    !links.is_empty()
        && links.iter().all(|(_, how, _)| matches!(how, Comparison::Equal | Comparison::About))
}
