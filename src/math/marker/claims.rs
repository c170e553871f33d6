//! What one reading of an answer claims: its values, and whether the working before them holds.

use super::judge::Judge;
use super::region::Region;
use super::said::{Said, chain, last};
use super::steps::{Followed, Step, Truth, last_place};
use super::{Retype, equations, sampling, shape};
use crate::math::read::{Clause, Measure, Setting, Side};
use crate::math::tree::{Comparison, Joint};
use crate::math::{Bindings, Expr, Kind};

pub(super) struct Claim {
    /// In the shape of its kind, with no steps left in it.
    pub(super) shaped: Expr,
    pub(super) measures: Vec<Measure>,
    pub(super) truth: Truth,
}

impl Judge<'_> {
    /// One, or two where an amount is given both exactly and rounded.
    pub(super) fn claims(&self, said: &Said, setting: &Setting) -> Result<Vec<Claim>, Retype> {
        let mut claims = match self.key.kind {
            Kind::Number => self.amounts(&said.results, setting)?,
            _ => vec![self.settled(said, setting)?],
        };
        if said.working.iter().any(|clause| self.is_false(clause, said, setting)) {
            claims.iter_mut().for_each(|claim| claim.truth = claim.truth.max(Truth::Slip));
        }
        let is_nothing =
            |clause: &Clause| matches!(last(clause), Expr::Set(items) if items.is_empty());
        if said.results.iter().any(is_nothing) && !said.results.iter().all(is_nothing) {
            claims.iter_mut().for_each(|claim| claim.truth = Truth::Hedge);
        }
        Ok(claims)
    }

    fn amounts(&self, results: &[Clause], setting: &Setting) -> Result<Vec<Claim>, Retype> {
        let mut amounts: Vec<Followed> = Vec::new();
        for clause in results {
            // `A = bh = 35` starts with its formula.
            let is_formula = |side: &&Side| {
                let letters = side.tree.variables();
                let name =
                    clause.symbol.as_ref().or(clause.nouns.first()).filter(|_| !letters.is_empty());
                name.is_some_and(|name| {
                    letters.iter().all(|it| {
                        !it.contains('\'')
                            && it != name
                            && !(it.starts_with('x') && name.starts_with('x'))
                    })
                })
            };
            let formulas = clause.sides.iter().take_while(is_formula);
            let next = self
                .follow(&clause.sides[formulas.count().min(clause.sides.len() - 1)..], setting)?;
            match amounts.last_mut() {
                Some(earlier)
                    if let Some(step) = self.restates(&earlier.result, &next.result, setting) =>
                {
                    earlier.truth = earlier.truth.max(next.truth);
                    self.take(earlier, step, &next.result, setting);
                }
                _ => amounts.push(next),
            }
        }
        let truth = amounts.iter().map(|it| it.truth).max().unwrap_or(Truth::Holds);
        let restated = match &mut amounts[..] {
            [only] => only.restated.take(),
            _ => None,
        };
        let claim = |sides: Vec<Side>| {
            let (trees, measures): (Vec<_>, Vec<_>) =
                sides.into_iter().map(|it| (it.tree, it.measures)).unzip();
            let shaped = shape::of(
                &Expr::one_or(trees, |all| Expr::Joined(Joint::List, all)),
                Kind::Number,
            )?;
            let is_settled = shaped.parts().iter().all(|it| it.is_scalar());
            is_settled
                .then(|| Claim { shaped, measures: measures.concat(), truth })
                .ok_or(Retype::NotOfKind(Kind::Number))
        };
        let results = amounts.into_iter().map(|it| it.result).collect();
        [Some(results), restated.map(|it| vec![it])].into_iter().flatten().map(claim).collect()
    }

    /// "1/3 or 0.33" says one thing twice, where "0.3 or 0.33" hedges.
    fn restates(&self, earlier: &Side, next: &Side, setting: &Setting) -> Option<Step> {
        let is_exact =
            || last_place(&earlier.tree).is_none() && earlier.tree.unsigned().as_whole().is_none();
        let step = self.step(earlier, next, setting).ok()?;
        (step != Step::Differs && (step != Step::Rounds || is_exact())).then_some(step)
    }

    /// With each chain of steps cut down to its result.
    fn settled(&self, said: &Said, setting: &Setting) -> Result<Claim, Retype> {
        let shaped = self.in_own_case(&shape::of(&said.tree(), self.key.kind)?);
        let mut truth = Truth::Holds;
        let mut settle = |item: &Expr| {
            if !matches!(item, Expr::Relation(..)) {
                return Ok(item.clone());
            }
            let followed = self.follow_tree(item, setting)?;
            truth = truth.max(followed.truth);
            Ok::<_, Retype>(followed.result.tree)
        };
        let shaped = match shaped {
            Expr::Set(_) if self.key.kind != Kind::Equation => {
                shaped.try_map(|item| match item {
                    Expr::Bracketed(..) => item.try_map(&mut settle),
                    _ => settle(item),
                })?
            }
            // `2x > 6, x > 3` says one thing twice.
            Expr::Joined(Joint::List, ref items)
                if let [.., last] = &items[..]
                    && self.key.form.is_some()
                    && self.are_one_region(last, &shaped) == Some(true) =>
            {
                last.clone()
            }
            shaped => shaped,
        };
        Ok(Claim { shaped, measures: said.measures().cloned().collect(), truth })
    }

    /// Whether a piece of working is false, as far as the values that the answer states can show.
    fn is_false(&self, clause: &Clause, said: &Said, setting: &Setting) -> bool {
        let steps = chain(clause);
        let mut links = Vec::new();
        steps.visit(&mut |part| links.extend(part.links()));
        let equates =
            links.iter().all(|(_, how, _)| matches!(how, Comparison::Equal | Comparison::About));
        if !equates {
            return matches!(self.key.kind, Kind::Inequality | Kind::Interval)
                && self.leaves_out(&steps, said) == Some(true);
        }
        if steps.links().is_empty() {
            return false;
        }
        if !steps.has_variables() {
            let followed = if clause.sides.len() > 1 {
                self.follow(&clause.sides, setting)
            } else {
                self.follow_tree(&steps, setting)
            };
            return followed.is_ok_and(|it| it.truth != Truth::Holds);
        }
        // A rounded result fits no equation, and `m = 3` only says what `m` is.
        let states_a_value = equations::solved(&steps)
            .is_some_and(|(_, value)| !value.has_variables())
            && links.len() == 1;
        if self.tolerance.is_some()
            || states_a_value
            || !matches!(self.key.kind, Kind::Number | Kind::Set | Kind::Tuple | Kind::Equation)
        {
            return false;
        }
        let fails = |values: &Bindings| {
            let free: Vec<_> = values.values().flat_map(Expr::variables).collect();
            links.iter().any(|(left, _, right)| {
                let [left, right] = [left, right].map(|side| side.substitute(values));
                let is_known = [&left, &right]
                    .iter()
                    .flat_map(|it| it.variables())
                    .all(|it| free.contains(&it));
                is_known
                    && sampling::same_function(&left, &right, self.budget) == Ok(false)
                    && !self.rounds(&right, &left, 1.0)
            })
        };
        values(said, self.key.kind).iter().all(fails)
    }

    /// Whether an earlier inequality rules out part of the result.
    fn leaves_out(&self, step: &Expr, said: &Said) -> Option<bool> {
        let [step, result] = [step, &said.tree()].map(|tree| shape::of(tree, self.key.kind).ok());
        let (result, step) = (result?, step?);
        let both = Expr::Joined(Joint::And, vec![step, result.clone()]);
        Some(!self.are_one_region(&result, &both)?)
    }

    fn are_one_region(&self, part: &Expr, whole: &Expr) -> Option<bool> {
        let letters = whole.variables();
        let letter = letters.first().filter(|_| letters.len() == 1)?;
        let [part, whole] = [part, whole].map(|it| Region::of(it, letter, self.budget).ok());
        Some(part?.matches(&whole?, |a, b| self.same_value(a, b)))
    }
}

/// What the answer says that its letters stand for: once, or once for each root.
fn values(said: &Said, kind: Kind) -> Vec<Bindings> {
    let stated = |clause: &Clause| match (&clause.letter, equations::solved(&clause.sides[0].tree))
    {
        (Some(letter), _) => {
            last(clause).is_scalar().then(|| (letter.clone(), last(clause).clone()))
        }
        (None, Some((Expr::Variable(letter), _))) if kind == Kind::Equation => {
            Some((letter.clone(), last(clause).clone()))
        }
        _ => None,
    };
    let known = said.working.iter().filter_map(stated).filter(|(_, value)| !value.has_variables());
    let results = said.results.iter().filter_map(stated);
    if kind != Kind::Set {
        let mut known: Bindings = known.collect();
        // The `x = 1` of a point on a line is not the `x` of the line.
        results
            .clone()
            .flat_map(|(_, value)| value.variables())
            .for_each(|it| drop(known.remove(&it)));
        known.extend(results);
        return vec![known];
    }
    let known: Bindings = known.collect();
    let roots = results.flat_map(|(letter, value)| {
        let unknown: String = letter.chars().take(1).collect();
        value.both_signs().into_iter().map(move |root| (unknown.clone(), root))
    });
    let all: Vec<Bindings> =
        roots.map(|root| known.clone().into_iter().chain([root]).collect()).collect();
    if all.is_empty() { vec![Bindings::new()] } else { all }
}
