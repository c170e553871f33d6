//! Maths as one line of text, which the reader takes back.

use super::{Binding, Medium, Symbol, starts_with_number};
use crate::locale::tr;
use crate::math::Notation;
use crate::math::function::Function;
use crate::math::numeral::Numeral;
use crate::math::tree::{Comparison, Constant, Ends, Expr, Joint, Sign};

pub(super) struct Plain(pub(super) Notation);

impl Plain {
    /// Keys keep to what any keyboard has; people are shown the real signs.
    fn pick(&self, key: &'static str, shown: &'static str) -> &'static str {
        if self.0 == Notation::Key { key } else { shown }
    }

    fn joint(&self, joint: Joint) -> String {
        match (joint, self.0) {
            (Joint::List, notation) if notation.has_decimal_comma() => "; ".into(),
            (Joint::List, _) => ", ".into(),
            (Joint::Or, Notation::Local(language)) => format!(" {} ", tr!(language, "math-or")),
            (Joint::And, Notation::Local(language)) => format!(" {} ", tr!(language, "math-and")),
            (Joint::Or, _) => " or ".into(),
            (Joint::And, _) => " and ".into(),
            (Joint::Union, _) => self.pick(" U ", " ∪ ").into(),
            (Joint::Intersection, _) => " ∩ ".into(),
            (Joint::Without, _) => " \\ ".into(),
        }
    }
}

impl Medium for Plain {
    fn notation(&self) -> Notation {
        self.0
    }

    fn number(&self, numeral: &Numeral) -> String {
        let mark = if self.0.has_decimal_comma() { "," } else { "." };
        numeral.digits().replacen('.', mark, 1)
    }

    fn variable(&self, name: &str) -> String {
        name.to_owned()
    }

    fn symbol(&self, symbol: Symbol) -> String {
        match symbol {
            Symbol::Joint(joint) => return self.joint(joint),
            Symbol::Constant(Constant::Pi) => self.pick("pi", "π"),
            Symbol::Constant(Constant::Euler) => "e",
            Symbol::Constant(Constant::Imaginary) => "i",
            Symbol::Constant(Constant::Infinity) => self.pick("inf", "∞"),
            Symbol::Constant(Constant::Reals) => "ℝ",
            Symbol::Plus => " + ",
            Symbol::Sign(Sign::Minus) => " - ",
            Symbol::Sign(Sign::PlusMinus) => " ± ",
            Symbol::Sign(Sign::MinusPlus) => " ∓ ",
            Symbol::Compare(Comparison::Equal) => " = ",
            Symbol::Compare(Comparison::About) => " ≈ ",
            Symbol::Compare(Comparison::Unequal) => self.pick(" != ", " ≠ "),
            Symbol::Compare(Comparison::Less) => " < ",
            Symbol::Compare(Comparison::AtMost) => self.pick(" <= ", " ≤ "),
            Symbol::Compare(Comparison::Greater) => " > ",
            Symbol::Compare(Comparison::AtLeast) => self.pick(" >= ", " ≥ "),
            Symbol::Compare(Comparison::In) => " ∈ ",
            Symbol::SuchThat => " | ",
        }
        .to_owned()
    }

    fn times(&self, left: &Expr, right: &Expr) -> String {
        let base = |factor: &'_ Expr| match factor {
            Expr::Power(base, _) => (**base).clone(),
            other => other.clone(),
        };
        // No word of the lexicon is spelt with these alone.
        let harmless = |factor| matches!(base(factor), Expr::Variable(name) if ["a", "b", "c", "x", "y", "z"].contains(&&*name));
        let touches = match (left, base(right)) {
            _ if starts_with_number(right) => false,
            (Expr::Number(_), Expr::Call(..)) => self.0 != Notation::Key,
            (Expr::Number(_) | Expr::Quotient(..), _) => true,
            (Expr::Variable(_), _) if harmless(right) => harmless(left),
            (_, Expr::Sum(_)) => {
                matches!(left, Expr::Sum(_)) || matches!(left, Expr::Variable(_) if harmless(left))
            }
            _ => false,
        };
        if touches { "" } else { self.pick("*", "·") }.to_owned()
    }

    fn fraction(&self, top: &Expr, bottom: &Expr) -> String {
        format!("{}/{}", self.within(top, Binding::Product), self.within(bottom, Binding::Power))
    }

    fn power(&self, base: &Expr, exponent: &Expr) -> String {
        let base = self.within(base, Binding::Whole);
        match exponent {
            _ if exponent.is_number(2) => base + self.pick("^2", "²"),
            _ if exponent.is_number(3) => base + self.pick("^3", "³"),
            _ => format!("{base}^{}", self.within(exponent, Binding::Whole)),
        }
    }

    fn call(&self, function: Function, arguments: &[Expr]) -> String {
        let whole = |operand| self.within(operand, Binding::Whole);
        match (function, arguments) {
            (Function::Factorial, [x]) => whole(x) + "!",
            (Function::Percent, [x]) => whole(x) + "%",
            (Function::Degrees, [x]) => whole(x) + "°",
            (Function::Mixed, [x, part]) => format!("{} {}", self.write(x), self.write(part)),
            (Function::Sqrt, [x]) if self.0 != Notation::Key => format!("√{}", whole(x)),
            (Function::Abs, [x]) if self.0 != Notation::Key && !x.calls(Function::Abs) => {
                format!("|{}|", self.write(x))
            }
            (Function::Log, [x, base]) => format!("log_{}({})", whole(base), self.write(x)),
            _ => format!("{}({})", self.name(function), self.items(arguments)),
        }
    }

    fn bracket(&self, ends: Ends, inside: &str) -> String {
        let (left, right) = ends.signs();
        format!("{left}{inside}{right}")
    }

    fn set(&self, inside: &str) -> String {
        format!("{{{inside}}}")
    }

    fn matrix(&self, rows: &[Vec<Expr>]) -> String {
        let rows: Vec<_> = rows.iter().map(|row| format!("[{}]", self.items(row))).collect();
        format!("[{}]", rows.join(&self.joint(Joint::List)))
    }
}
