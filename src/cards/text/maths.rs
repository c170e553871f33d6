//! Words a card's formulas and equations, and what their letters stand for.

use super::Writer;
use super::action::Unit;
use super::phrase::{Placing, Quantity, Role};
use crate::cards::{Equation, Formula, NumberKind, Variable};
use crate::locale::tr;

impl Writer<'_> {
    /// "200·n ATK (n = …)"
    pub(super) fn formula(&mut self, formula: &Formula, unit: Unit) -> String {
        let (language, function) = (self.language, formula.of.to_string());
        let points = if function.contains(' ') { format!("({function})") } else { function };
        let points = tr!(language, "text-points", points = points, unit = <&str>::from(unit));
        format!("{points} ({})", self.legend(formula))
    }

    pub(super) fn legend(&mut self, formula: &Formula) -> String {
        let variable = self.variable(&formula.n);
        match formula.up_to {
            Some(most) => tr!(self.language, "text-n-up-to", variable = variable, most = most),
            None => tr!(self.language, "text-n", variable = variable),
        }
    }

    pub(super) fn is_of_kind(&mut self, variable: &Variable, kind: NumberKind) -> String {
        let (subject, k) = (self.variable(variable), kind.parameter().unwrap_or_default());
        tr!(self.language, "text-is", subject = subject, kind = <&str>::from(kind), k = k)
    }

    pub(super) fn equation(&self, equation: &Equation) -> String {
        let unknowns: Vec<_> = equation.unknowns().iter().map(|&letter| letter.into()).collect();
        tr!(
            self.language,
            "text-equation",
            count = unknowns.len(),
            unknowns = self.list(&unknowns),
            // No line may break inside it.
            equation = equation.written(Default::default()).replace(' ', "\u{a0}"),
        )
    }

    fn variable(&mut self, variable: &Variable) -> String {
        let language = self.language;
        match variable {
            Variable::Cards(filter) => {
                let cards = self.phrase(filter, Quantity::Bare, Placing::Exact, Role::Of);
                tr!(language, "text-number-of", cards = cards.text)
            }
            Variable::Levels(filter) => {
                let cards = self.phrase(filter, Quantity::All, Placing::In, Role::Of);
                tr!(language, "text-levels-of", cards = cards.text)
            }
            Variable::Run => tr!(language, "text-run"),
        }
    }
}
