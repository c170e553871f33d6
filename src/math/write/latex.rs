//! Maths as LaTeX, for typesetting.

use super::{Binding, Medium, Symbol, starts_with_number, usual_binding};
use crate::locale::{Language, tr};
use crate::math::Notation;
use crate::math::function::Function;
use crate::math::numeral::Numeral;
use crate::math::tree::{Comparison, Constant, Ends, Expr, Joint, Sign};

pub(super) struct Latex(pub(super) Notation);

/// Any text, as LaTeX that shows it unchanged.
pub(in crate::math) fn upright(text: &str) -> String {
    let escape = |character: char| match character {
        '$' | '%' | '&' | '#' | '_' | '{' | '}' => format!("\\{character}"),
        '\\' => "\\textbackslash{}".to_owned(),
        '^' => "\\textasciicircum{}".to_owned(),
        '~' => "\\textasciitilde{}".to_owned(),
        _ => character.to_string(),
    };
    format!("\\text{{{}}}", text.chars().map(escape).collect::<String>())
}

impl Latex {
    fn joint(&self, joint: Joint) -> String {
        let language =
            if let Notation::Local(language) = self.0 { language } else { Language::English };
        match joint {
            Joint::List if self.0.has_decimal_comma() => ";\\ ".into(),
            Joint::List => ",\\ ".into(),
            Joint::Or => upright(&format!(" {} ", tr!(language, "math-or"))),
            Joint::And => upright(&format!(" {} ", tr!(language, "math-and"))),
            Joint::Union => " \\cup ".into(),
            Joint::Intersection => " \\cap ".into(),
            Joint::Without => " \\setminus ".into(),
        }
    }

    fn operator(&self, function: Function) -> String {
        format!("\\operatorname{{{}}}", self.name(function).replace('_', "\\_"))
    }
}

impl Medium for Latex {
    fn notation(&self) -> Notation {
        self.0
    }

    fn number(&self, numeral: &Numeral) -> String {
        let mark = if self.0.has_decimal_comma() { "{,}" } else { "." };
        numeral.digits().replace("...", "\\ldots ").replace('.', mark)
    }

    fn variable(&self, name: &str) -> String {
        let letters = name.trim_end_matches('\'');
        let primes = &name[letters.len()..];
        match letters.split_once('_') {
            Some((letter, index)) => format!("{letter}_{{{}}}{primes}", index.replace('_', "\\_")),
            None => name.to_owned(),
        }
    }

    fn symbol(&self, symbol: Symbol) -> String {
        match symbol {
            Symbol::Joint(joint) => return self.joint(joint),
            Symbol::Constant(Constant::Pi) => "\\pi ",
            Symbol::Constant(Constant::Euler) => "e",
            Symbol::Constant(Constant::Imaginary) => "i",
            Symbol::Constant(Constant::Infinity) => "\\infty ",
            Symbol::Constant(Constant::Reals) => "\\mathbb{R}",
            Symbol::Plus => " + ",
            Symbol::Sign(Sign::Minus) => " - ",
            Symbol::Sign(Sign::PlusMinus) => " \\pm{} ",
            Symbol::Sign(Sign::MinusPlus) => " \\mp{} ",
            Symbol::Compare(Comparison::Equal) => " = ",
            Symbol::Compare(Comparison::About) => " \\approx ",
            Symbol::Compare(Comparison::Unequal) => " \\neq ",
            Symbol::Compare(Comparison::Less) => " < ",
            Symbol::Compare(Comparison::AtMost) => " \\leq ",
            Symbol::Compare(Comparison::Greater) => " > ",
            Symbol::Compare(Comparison::AtLeast) => " \\geq ",
            Symbol::Compare(Comparison::In) => " \\in ",
            Symbol::SuchThat => " \\mid ",
        }
        .to_owned()
    }

    fn binding(&self, expr: &Expr) -> Binding {
        if let Expr::Quotient(..) = expr { Binding::Product } else { usual_binding(expr) }
    }

    fn times(&self, _: &Expr, right: &Expr) -> String {
        if starts_with_number(right) { " \\cdot " } else { "" }.to_owned()
    }

    fn fraction(&self, top: &Expr, bottom: &Expr) -> String {
        format!("\\frac{{{}}}{{{}}}", self.write(top), self.write(bottom))
    }

    fn power(&self, base: &Expr, exponent: &Expr) -> String {
        match base {
            Expr::Call(function, angle)
                if function.takes_an_angle() && exponent.as_whole().is_some() =>
            {
                let angle = self.bracket(Ends::ROUND, &self.items(angle));
                format!("{}^{{{}}}{angle}", self.operator(*function), self.write(exponent))
            }
            Expr::Variable(name) if name.ends_with('\'') => {
                format!("{{{}}}^{{{}}}", self.write(base), self.write(exponent))
            }
            _ => format!("{}^{{{}}}", self.within(base, Binding::Whole), self.write(exponent)),
        }
    }

    fn call(&self, function: Function, arguments: &[Expr]) -> String {
        let (write, whole) = (|x| self.write(x), |x| self.within(x, Binding::Whole));
        match (function, arguments) {
            (Function::Factorial, [x]) => whole(x) + "!",
            (Function::Percent, [x]) => whole(x) + "\\%",
            (Function::Degrees, [x]) => format!("{{{}}}^{{\\circ}}", whole(x)),
            (Function::Mixed, [x, part]) => write(x) + &write(part),
            (Function::Sqrt, [x]) => format!("\\sqrt{{{}}}", write(x)),
            (Function::Root, [x, index]) => format!("\\sqrt[{{{}}}]{{{}}}", write(index), write(x)),
            (Function::Abs, [x]) => format!("\\left|{}\\right|", write(x)),
            (Function::Floor, [x]) => format!("\\left\\lfloor {}\\right\\rfloor ", write(x)),
            (Function::Ceil, [x]) => format!("\\left\\lceil {}\\right\\rceil ", write(x)),
            (Function::Conj, [x]) => format!("\\overline{{{}}}", write(x)),
            (Function::Binomial, [n, k]) => format!("\\binom{{{}}}{{{}}}", write(n), write(k)),
            (Function::Log, [x, base]) => {
                format!("\\log_{{{}}}{}", write(base), self.bracket(Ends::ROUND, &write(x)))
            }
            _ => self.operator(function) + &self.bracket(Ends::ROUND, &self.items(arguments)),
        }
    }

    fn bracket(&self, ends: Ends, inside: &str) -> String {
        let (left, right) = ends.signs();
        format!("\\left{left}{inside}\\right{right}")
    }

    fn set(&self, inside: &str) -> String {
        if inside.is_empty() {
            "\\varnothing ".into()
        } else {
            format!("\\left\\{{{inside}\\right\\}}")
        }
    }

    fn matrix(&self, rows: &[Vec<Expr>]) -> String {
        let row =
            |row: &Vec<Expr>| row.iter().map(|it| self.write(it)).collect::<Vec<_>>().join(" & ");
        let rows: Vec<_> = rows.iter().map(row).collect();
        format!("\\begin{{pmatrix}}{}\\end{{pmatrix}}", rows.join(" \\\\ "))
    }
}
