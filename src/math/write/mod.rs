//! Tree to text. Where brackets go is decided here, once for plain text and LaTeX.

mod latex;
mod plain;

use super::Notation;
use super::function::Function;
use super::numeral::Numeral;
use super::tree::{Comparison, Constant, End, Ends, Expr, Joint, Sign};
use crate::locale::Language;
pub(super) use latex::upright;

impl Expr {
    /// Text that reads back as the same maths.
    pub(crate) fn plain(&self, notation: Notation) -> String {
        plain::Plain(notation).write(self)
    }

    pub(crate) fn latex(&self, notation: Notation) -> String {
        latex::Latex(notation).write(self)
    }
}

/// How tightly a node holds together. Inside a tighter one it needs brackets.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Binding {
    List,
    Or,
    And,
    Relation,
    Sets,
    Sum,
    Signed,
    Quotient,
    Product,
    Power,
    Whole,
}

#[derive(Clone, Copy)]
enum Symbol {
    Constant(Constant),
    Plus,
    Sign(Sign),
    Compare(Comparison),
    Joint(Joint),
    SuchThat,
}

trait Medium {
    fn notation(&self) -> Notation;
    fn number(&self, numeral: &Numeral) -> String;
    fn variable(&self, name: &str) -> String;
    /// With the spaces that it wants when it stands between two things.
    fn symbol(&self, symbol: Symbol) -> String;
    /// What stands between two factors.
    fn times(&self, left: &Expr, right: &Expr) -> String;
    fn fraction(&self, top: &Expr, bottom: &Expr) -> String;
    fn power(&self, base: &Expr, exponent: &Expr) -> String;
    fn call(&self, function: Function, arguments: &[Expr]) -> String;
    fn bracket(&self, ends: Ends, inside: &str) -> String;
    fn set(&self, inside: &str) -> String;
    fn matrix(&self, rows: &[Vec<Expr>]) -> String;

    fn sign(&self, sign: Sign) -> String {
        self.symbol(Symbol::Sign(sign)).trim().to_owned()
    }

    fn binding(&self, expr: &Expr) -> Binding {
        usual_binding(expr)
    }

    fn write(&self, expr: &Expr) -> String {
        match expr {
            Expr::Number(numeral) => self.number(numeral),
            Expr::Constant(constant) => self.symbol(Symbol::Constant(*constant)),
            Expr::Variable(name) => self.variable(name),
            Expr::Signed(sign, inner) => self.sign(*sign) + &self.within(inner, Binding::Quotient),
            Expr::Sum(terms) => self.sum(terms),
            Expr::Product(factors) => self.product(factors),
            Expr::Quotient(top, bottom) => self.fraction(top, bottom),
            Expr::Power(base, exponent) => self.power(base, exponent),
            Expr::Call(function, arguments) => self.call(*function, arguments),
            Expr::Relation(first, rest) => {
                let head = self.applied(expr).unwrap_or_else(|| self.within(first, Binding::Sets));
                rest.iter().fold(head, |text, (comparison, side)| {
                    text + &self.symbol(Symbol::Compare(*comparison))
                        + &self.within(side, Binding::Sets)
                })
            }
            Expr::Joined(joint, items) => self.joined(*joint, items, usual_binding(expr)),
            Expr::Set(items) => self.set(&self.items(items)),
            Expr::Bracketed(ends, items) => self.bracket(*ends, &self.items(items)),
            Expr::Matrix(rows) => self.matrix(rows),
            Expr::Builder(head, condition) => self
                .set(&(self.write(head) + &self.symbol(Symbol::SuchThat) + &self.write(condition))),
        }
    }

    /// The `h(t)` of `h(t) = 8t`, which the tree holds as a product. Both read back the same.
    fn applied(&self, definition: &Expr) -> Option<String> {
        let [(Expr::Product(head), Comparison::Equal, body)] = definition.links()[..] else {
            return None;
        };
        let [Expr::Variable(name), Expr::Variable(letter)] = &head[..] else { return None };
        let is_a_name = name.starts_with(|it: char| it.is_uppercase() || "fghpsv".contains(it));
        // `f(x) =` would be read back as `y =`.
        (is_a_name && letter != "x" && body.variables().iter().eq([letter]))
            .then(|| self.variable(name) + &self.bracket(Ends::ROUND, &self.variable(letter)))
    }

    /// In brackets, unless it binds at least this tightly.
    fn within(&self, expr: &Expr, least: Binding) -> String {
        let text = self.write(expr);
        if self.binding(expr) < least { self.bracket(Ends::ROUND, &text) } else { text }
    }

    fn sum(&self, terms: &[Expr]) -> String {
        let term = |(index, term): (usize, &Expr)| match term {
            _ if index == 0 => self.within(term, Binding::Signed),
            Expr::Signed(sign, inner) => {
                self.symbol(Symbol::Sign(*sign)) + &self.within(inner, Binding::Quotient)
            }
            _ => self.symbol(Symbol::Plus) + &self.within(term, Binding::Quotient),
        };
        terms.iter().enumerate().map(term).collect()
    }

    fn product(&self, factors: &[Expr]) -> String {
        let befores = [None].into_iter().chain(factors.iter().map(Some));
        let factor = |(before, factor): (Option<&Expr>, &Expr)| {
            let times = before.map(|before| self.times(before, factor)).unwrap_or_default();
            times + &self.within(factor, Binding::Product)
        };
        befores.zip(factors).map(factor).collect()
    }

    fn joined(&self, joint: Joint, items: &[Expr], own: Binding) -> String {
        let least = if own == Binding::Sets { Binding::Sum } else { Binding::Relation };
        let items: Vec<_> = items.iter().map(|item| self.within(item, least)).collect();
        items.join(&self.symbol(Symbol::Joint(joint)))
    }

    fn items(&self, items: &[Expr]) -> String {
        self.joined(Joint::List, items, Binding::List)
    }

    /// The name of a function as this notation spells it.
    fn name(&self, function: Function) -> &'static str {
        match (function, self.notation()) {
            (Function::Sin, Notation::Local(Language::Portuguese)) => "sen",
            (Function::Tan, Notation::Local(Language::Portuguese)) => "tg",
            (Function::Cot, Notation::Local(Language::Portuguese)) => "cotg",
            (Function::Csc, Notation::Local(Language::Portuguese)) => "cossec",
            (Function::Arcsin, Notation::Local(Language::Portuguese)) => "arcsen",
            (Function::Arctan, Notation::Local(Language::Portuguese)) => "arctg",
            (Function::Gcd, Notation::Local(Language::Portuguese)) => "mdc",
            (Function::Lcm, Notation::Local(Language::Portuguese)) => "mmc",
            (Function::Gcd, Notation::Local(Language::German)) => "ggT",
            (Function::Lcm, Notation::Local(Language::German)) => "kgV",
            _ => function.name(),
        }
    }
}

fn usual_binding(expr: &Expr) -> Binding {
    match expr {
        Expr::Joined(Joint::List, _) => Binding::List,
        Expr::Joined(Joint::Or, _) => Binding::Or,
        Expr::Joined(Joint::And, _) | Expr::Call(Function::Not, _) => Binding::And,
        Expr::Relation(..) => Binding::Relation,
        Expr::Joined(..) => Binding::Sets,
        Expr::Sum(_) => Binding::Sum,
        Expr::Signed(..) => Binding::Signed,
        Expr::Quotient(..) | Expr::Call(Function::Mixed, _) => Binding::Quotient,
        Expr::Product(_) => Binding::Product,
        Expr::Power(..)
        | Expr::Call(
            Function::Factorial | Function::Percent | Function::Degrees | Function::Sqrt,
            _,
        ) => Binding::Power,
        _ => Binding::Whole,
    }
}

/// Whether a factor would be written with a digit or a sign first, so that it needs a times sign.
fn starts_with_number(factor: &Expr) -> bool {
    match factor {
        Expr::Number(_) | Expr::Signed(..) | Expr::Quotient(..) => true,
        Expr::Power(base, _) => starts_with_number(base),
        Expr::Product(parts)
        | Expr::Call(
            Function::Factorial | Function::Percent | Function::Degrees | Function::Mixed,
            parts,
        ) => parts.first().is_some_and(starts_with_number),
        _ => false,
    }
}

impl Ends {
    fn signs(self) -> (char, char) {
        let sign = |end, [round, square, outward]: [char; 3]| match end {
            End::Round => round,
            End::Square => square,
            End::Outward => outward,
        };
        (sign(self.0, ['(', '[', ']']), sign(self.1, [')', ']', '[']))
    }
}
