//! What is irrational goes to `meval`. No other file knows that crate.

use strum::{EnumIter, IntoEnumIterator};

use super::{EvalError, Evaluated, Value};

/// A function of the real numbers `a` and `b`.
#[derive(Debug, Clone, Copy, EnumIter)]
pub(super) enum Formula {
    Power,
    Exp,
    Ln,
    Log,
    Sin,
    Cos,
    Arcsin,
    Arccos,
    Arctan,
    Sinh,
    Cosh,
    Tanh,
    Modulus,
}

thread_local! {
    static CONTEXT: meval::Context<'static> = meval::Context::new();
    static PARSED: Vec<Option<meval::Expr>> =
        Formula::iter().map(|formula| formula.text().parse().ok()).collect();
}

impl Formula {
    fn text(self) -> &'static str {
        match self {
            Self::Power => "a^b",
            Self::Exp => "exp(a)",
            Self::Ln => "ln(a)",
            Self::Log => "ln(a)/ln(b)",
            Self::Sin => "sin(a)",
            Self::Cos => "cos(a)",
            Self::Arcsin => "asin(a)",
            Self::Arccos => "acos(a)",
            Self::Arctan => "atan(a)",
            Self::Sinh => "sinh(a)",
            Self::Cosh => "cosh(a)",
            Self::Tanh => "tanh(a)",
            Self::Modulus => "sqrt(a^2 + b^2)",
        }
    }

    pub(super) fn of(self, a: f64, b: f64) -> Evaluated {
        let result = PARSED.with(|parsed| {
            let formula = parsed.get(self as usize)?.as_ref()?;
            CONTEXT.with(|context| formula.eval_with_context(([("a", a), ("b", b)], context)).ok())
        });
        Value::real(result.ok_or(EvalError::Undefined)?)
    }
}
