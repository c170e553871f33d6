//! What an answer looks like from the back of the room.

use crate::math::function::Function;
use crate::math::tree::{Bindings, Constant, Expr};

/// Answers with the same look differ only in their numbers, inner signs and brackets.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Look {
    marks: Vec<Mark>,
    is_negative: bool,
    /// The items of a set, a point or a matrix, or the pieces of a range.
    items: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Fraction,
    Decimal,
    Root,
    Sum,
    Constant(Constant),
    Letter(String),
}

impl Look {
    pub(crate) fn is_but_for_its_sign(&self, other: &Self) -> bool {
        self.marks == other.marks && self.items == other.items
    }
}

impl Expr {
    pub(crate) fn look(&self) -> Look {
        let mut marks = Vec::new();
        self.visit(&mut |part| {
            marks.extend(match part {
                Self::Quotient(..) => Some(Mark::Fraction),
                Self::Number(numeral) if !numeral.is_whole() => Some(Mark::Decimal),
                Self::Call(Function::Sqrt | Function::Root, _) => Some(Mark::Root),
                Self::Sum(_) => Some(Mark::Sum),
                Self::Constant(constant) => Some(Mark::Constant(*constant)),
                Self::Variable(name) => Some(Mark::Letter(name.clone())),
                _ => None,
            });
        });
        let is_negative = self.real_value().is_some_and(|it| it < 0.0);
        marks.sort();
        marks.dedup();
        Look { marks, is_negative, items: if self.is_scalar() { 0 } else { self.parts().len() } }
    }

    /// A mistake's value in the notation of this key: no `60000/11` beside prices.
    pub(crate) fn written_like(self, key: &Self, is_measure: bool) -> Self {
        let is_decimal = matches!(key.unsigned(), Self::Number(it) if is_measure || !it.is_whole());
        let digits = match self.real_value().filter(|it| *it != 0.0 && self.is_numeric()) {
            Some(value) if key.is_scientific() => {
                let value = format!("{value:.5e}").parse::<f64>().unwrap_or(value);
                format!("{value:e}").replace('e', "*10^(") + ")"
            }
            Some(value) if is_decimal && matches!(self.unsigned(), Self::Quotient(..)) => {
                let rounded = (value * 100.0).round() / 100.0;
                return Self::from_f64(rounded).filter(|_| rounded != 0.0).unwrap_or(self);
            }
            _ => return self,
        };
        Self::parse(&digits).unwrap_or(self)
    }

    pub(super) fn is_scientific(&self) -> bool {
        let Self::Product(factors) = self.unsigned() else { return false };
        matches!(&factors[..], [digits, Self::Power(ten, _)] if ten.is_number(10)
            && digits.real_value().is_some_and(|size| (1.0..10.0).contains(&size.abs())))
    }

    /// Its value, if it is one real number.
    pub(crate) fn real_value(&self) -> Option<f64> {
        self.evaluate(&Bindings::new()).ok()?.to_f64()
    }
}
