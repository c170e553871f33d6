//! Maths in words, as it is read aloud.

use super::plain::Plain;
use super::{Binding, Medium, Symbol, starts_with_number};
use crate::locale::{Language, tr};
use crate::math::Notation;
use crate::math::function::Function;
use crate::math::numeral::Numeral;
use crate::math::tree::{Comparison, Constant, End, Ends, Expr, Joint, Sign};

pub(super) struct Spoken(pub(super) Language);

impl Medium for Spoken {
    fn notation(&self) -> Notation {
        Notation::Local(self.0)
    }

    fn number(&self, numeral: &Numeral) -> String {
        Plain(self.notation()).number(numeral)
    }

    fn variable(&self, name: &str) -> String {
        name.replace('_', " ").replace('\'', &format!(" {}", tr!(self.0, "math-say-prime")))
    }

    fn symbol(&self, symbol: Symbol) -> String {
        let word = match symbol {
            Symbol::Constant(Constant::Pi) => return "pi".into(),
            Symbol::Constant(Constant::Euler) => return "e".into(),
            Symbol::Constant(Constant::Imaginary) => return "i".into(),
            Symbol::Constant(Constant::Infinity) => return tr!(self.0, "math-say-infinity"),
            Symbol::Constant(Constant::Reals) => return tr!(self.0, "math-say-reals"),
            Symbol::Joint(Joint::List) => return "; ".into(),
            Symbol::Plus => tr!(self.0, "math-say-plus"),
            Symbol::Sign(Sign::Minus) => tr!(self.0, "math-say-minus"),
            Symbol::Sign(Sign::PlusMinus) => tr!(self.0, "math-say-plus-minus"),
            Symbol::Sign(Sign::MinusPlus) => tr!(self.0, "math-say-minus-plus"),
            Symbol::Compare(Comparison::Equal) => tr!(self.0, "math-say-equal"),
            Symbol::Compare(Comparison::About) => tr!(self.0, "math-say-about"),
            Symbol::Compare(Comparison::Unequal) => tr!(self.0, "math-say-unequal"),
            Symbol::Compare(Comparison::Less) => tr!(self.0, "math-say-less"),
            Symbol::Compare(Comparison::AtMost) => tr!(self.0, "math-say-at-most"),
            Symbol::Compare(Comparison::Greater) => tr!(self.0, "math-say-greater"),
            Symbol::Compare(Comparison::AtLeast) => tr!(self.0, "math-say-at-least"),
            Symbol::Compare(Comparison::In) => tr!(self.0, "math-say-in"),
            Symbol::Joint(Joint::Or) => tr!(self.0, "math-or"),
            Symbol::Joint(Joint::And) => tr!(self.0, "math-and"),
            Symbol::Joint(Joint::Union) => tr!(self.0, "math-say-union"),
            Symbol::Joint(Joint::Intersection) => tr!(self.0, "math-say-intersection"),
            Symbol::Joint(Joint::Without) => tr!(self.0, "math-say-without"),
            Symbol::SuchThat => tr!(self.0, "math-say-such-that"),
        };
        format!(" {word} ")
    }

    fn sign(&self, sign: Sign) -> String {
        self.symbol(Symbol::Sign(sign)).trim_start().to_owned()
    }

    fn times(&self, left: &Expr, right: &Expr) -> String {
        let is_coefficient = matches!(left, Expr::Number(_))
            && !starts_with_number(right)
            && self.binding(right) >= Binding::Power;
        if is_coefficient { " ".into() } else { format!(" {} ", tr!(self.0, "math-say-times")) }
    }

    fn fraction(&self, top: &Expr, bottom: &Expr) -> String {
        let (top, bottom) =
            (self.within(top, Binding::Product), self.within(bottom, Binding::Power));
        tr!(self.0, "math-say-over", top = top, bottom = bottom)
    }

    fn power(&self, base: &Expr, exponent: &Expr) -> String {
        let base = self.within(base, Binding::Whole);
        match exponent {
            _ if exponent.is_number(2) => tr!(self.0, "math-say-squared", base = base),
            _ if exponent.is_number(3) => tr!(self.0, "math-say-cubed", base = base),
            _ => {
                let exponent = self.within(exponent, Binding::Whole);
                tr!(self.0, "math-say-power", base = base, exponent = exponent)
            }
        }
    }

    fn call(&self, function: Function, arguments: &[Expr]) -> String {
        let spoken: Vec<_> = arguments.iter().map(|it| self.within(it, Binding::Whole)).collect();
        match (function, spoken.as_slice()) {
            (Function::Root, [x, index]) => tr!(self.0, "math-say-root", x = x, index = index),
            (Function::Log, [x, base]) => tr!(self.0, "math-say-log", x = x, base = base),
            (Function::Binomial, [n, k]) => tr!(self.0, "math-say-binomial", n = n, k = k),
            (Function::Mixed, _) => {
                let parts: Vec<_> = arguments.iter().map(|part| self.write(part)).collect();
                parts.join(&self.symbol(Symbol::Joint(Joint::And)))
            }
            _ => tr!(self.0, "math-say-call", name = function.name(), x = spoken.join("; ")),
        }
    }

    fn bracket(&self, ends: Ends, inside: &str) -> String {
        if ends == Ends::ROUND {
            return tr!(self.0, "math-say-brackets", inside = inside);
        }
        let end = |end| match end {
            End::Square => tr!(self.0, "math-say-closed"),
            End::Round | End::Outward => tr!(self.0, "math-say-open"),
        };
        tr!(self.0, "math-say-interval", inside = inside, left = end(ends.0), right = end(ends.1))
    }

    fn set(&self, inside: &str) -> String {
        match inside {
            "" => tr!(self.0, "math-say-empty-set"),
            _ => tr!(self.0, "math-say-set", inside = inside),
        }
    }

    fn matrix(&self, rows: &[Vec<Expr>]) -> String {
        let row = |(row, number): (&Vec<Expr>, usize)| {
            tr!(self.0, "math-say-row", number = number, entries = self.items(row))
        };
        tr!(
            self.0,
            "math-say-matrix",
            rows = rows.iter().zip(1..).map(row).collect::<Vec<_>>().join(". ")
        )
    }
}
