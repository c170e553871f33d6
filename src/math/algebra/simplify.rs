//! Works out every number in a tree, as a key or a placeholder should show it.

use super::Polynomial;
use crate::math::evaluate::{Budget, EvalError, Scope};
use crate::math::function::Function;
use crate::math::tree::{Constant, Expr, Sign};

type Simplified = Result<Expr, EvalError>;

impl Expr {
    /// Exact, with fractions and roots reduced. Brackets that hold letters stay.
    pub(crate) fn simplify(&self) -> Simplified {
        self.simplified(&Budget::new())
    }

    /// With all brackets multiplied out.
    fn expanded(&self, budget: &Budget) -> Simplified {
        if self.is_arithmetic() {
            self.collected(budget)
        } else {
            self.try_map(|part| part.expanded(budget))
        }
    }

    pub(in crate::math) fn simplified(&self, budget: &Budget) -> Simplified {
        budget.spend(0)?;
        match self {
            Self::Number(_) | Self::Variable(_) => Ok(self.clone()),
            Self::Call(Function::If, arguments) => {
                Scope::constants(budget).branch(arguments)?.simplified(budget)
            }
            Self::Call(Function::Expand, inner) => Self::product(inner.clone()).expanded(budget),
            Self::Call(Function::Decimal, inner) => {
                Ok(Self::product(inner.clone()).simplified(budget)?.with_decimals())
            }
            _ if self.is_arithmetic() && !self.has_variables() && !self.keeps_its_sign() => {
                self.collected(budget)
            }
            _ => self.try_map(|part| part.simplified(budget))?.tidy().merged(budget),
        }
    }

    /// One number, with nothing in it that a polynomial cannot hold.
    fn is_arithmetic(&self) -> bool {
        match self {
            Self::Call(Function::If, _) => true,
            Self::Signed(Sign::PlusMinus | Sign::MinusPlus, _)
            | Self::Constant(Constant::Infinity | Constant::Reals)
            | Self::Relation(..)
            | Self::Joined(..)
            | Self::Set(_)
            | Self::Bracketed(..)
            | Self::Matrix(_)
            | Self::Builder(..) => false,
            _ => self.parts().into_iter().all(Self::is_arithmetic),
        }
    }

    /// `30°` and `15%` are finished as they stand.
    fn keeps_its_sign(&self) -> bool {
        matches!(self.unsigned(), Self::Call(Function::Degrees | Function::Percent, _))
    }

    /// Multiplied out; in decimals if it was written in them.
    fn collected(&self, budget: &Budget) -> Simplified {
        let exact = Polynomial::of(self, budget)?.to_expr();
        let decimal = self.contains(&|part| match part {
            Self::Number(numeral) => !numeral.is_whole(),
            Self::Call(function, _) => matches!(function, Function::Decimal | Function::Round),
            _ => false,
        });
        Ok(if decimal { exact.with_decimals() } else { exact })
    }

    fn with_decimals(&self) -> Self {
        let Self::Quotient(top, bottom) = self else { return self.map(Self::with_decimals) };
        let mut factors = match &**top {
            Self::Product(factors) => factors.clone(),
            other => vec![other.clone()],
        };
        let numerator = factors.first().and_then(Self::as_whole).cloned();
        factors.drain(..usize::from(numerator.is_some()));
        let denominator = bottom.as_whole().filter(|_| !bottom.is_number(0));
        let ratio = denominator.map(|it| (numerator.unwrap_or(1.into()), it.clone()).into());
        match ratio.map(|ratio| Self::decimal(&ratio)) {
            Some(number @ Self::Number(_)) => Self::product([vec![number], factors].concat()),
            _ => self.clone(),
        }
    }

    /// Combines the parts of a node, which are already simplified.
    fn merged(self, budget: &Budget) -> Simplified {
        if !self.is_arithmetic() {
            return Ok(self);
        }
        match &self {
            Self::Sum(terms) if !terms.iter().any(Self::has_brackets) => {
                let fewer = Polynomial::of(&self, budget)?.term_count() < terms.len();
                if fewer { self.collected(budget) } else { Ok(self) }
            }
            Self::Sum(terms) => {
                Ok(Self::Sum(numbers_first(terms, Self::sum, budget)?.rev().collect()).tidy())
            }
            Self::Product(_) | Self::Quotient(..) | Self::Power(..) if !self.has_brackets() => {
                let is_plain_power =
                    matches!(&self, Self::Power(base, _) if matches!(**base, Self::Variable(_)));
                if is_plain_power { Ok(self) } else { self.collected(budget) }
            }
            Self::Signed(Sign::Minus, inner) => {
                Ok((**inner).clone().merged(budget)?.negated().tidy())
            }
            Self::Product(factors) => {
                Ok(Self::Product(numbers_first(factors, Self::product, budget)?.collect()).tidy())
            }
            _ => Ok(self),
        }
    }

    /// Whether it multiplies, divides or raises a sum.
    fn has_brackets(&self) -> bool {
        match self {
            Self::Sum(_) => true,
            Self::Power(base, _) => base.has_brackets(),
            Self::Call(..) => false,
            _ => self.parts().into_iter().any(Self::has_brackets),
        }
    }
}

/// Two parts: all the items without letters, worked out, and all the others.
fn numbers_first(
    items: &[Expr],
    join: fn(Vec<Expr>) -> Expr,
    budget: &Budget,
) -> Result<std::array::IntoIter<Expr, 2>, EvalError> {
    let (lettered, numbers) = items.iter().cloned().partition(Expr::has_variables);
    Ok([join(numbers).collected(budget)?, join(lettered)].into_iter())
}
