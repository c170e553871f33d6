//! Shows a key, and how an answer is being read.

use super::answer::Answer;
use super::{Key, Retype, Wanted, units};
use crate::locale::Language;
use crate::math::function::Function;
use crate::math::read::Measure;
use crate::math::tree::{Comparison, End, Ends, Expr, Joint};
use crate::math::write::upright;
use crate::math::{Kind, Notation, ReadError};

/// A letter that nobody types, which stands for what is still to come.
const BLANK: &str = "Ξ";

impl Key {
    /// The key as a reader of this language would write it, with its unit.
    pub(crate) fn plain(&self, language: Language) -> String {
        let notation = Notation::Local(language);
        let Some((tree, unit)) = self.shown(notation) else { return self.expected.clone() };
        with_unit(tree.plain(notation), unit.as_deref(), notation, str::to_owned)
    }

    pub(crate) fn latex(&self, language: Language) -> String {
        let notation = Notation::Local(language);
        let Some((tree, unit)) = self.shown(notation) else { return upright(&self.expected) };
        with_unit(tree.latex(notation), unit.as_deref(), notation, upright)
    }

    /// The unit that the answer is given in, as it is printed.
    pub(crate) fn shown_unit(&self) -> Option<String> {
        let (_, unit) = self.read().ok().filter(|_| self.kind != Kind::Text)?;
        Some(units::printed(&unit?))
    }

    fn shown(&self, notation: Notation) -> Option<(Expr, Option<String>)> {
        let (tree, unit) = self.read().ok().filter(|_| self.kind != Kind::Text)?;
        let tree = match (self.kind, tree) {
            (Kind::Interval, tree) if notation.has_decimal_comma() => with_outward_brackets(&tree),
            (Kind::Set, Expr::Joined(Joint::List, items)) => Expr::Set(items),
            (_, tree) => tree,
        };
        Some(match (&tree, unit.as_deref()) {
            (Expr::Set(_) | Expr::Bracketed(..), Some(sign @ ("°" | "%")))
                if self.kind != Kind::Interval =>
            {
                let sign = if sign == "°" { Function::Degrees } else { Function::Percent };
                (tree.map(|item| with_sign(item, sign)), None)
            }
            _ => (tree, unit),
        })
    }
}

impl Wanted {
    /// LaTeX for how a half-typed answer is read.
    pub(crate) fn preview(
        &self,
        typed: &str,
        prompt: &str,
        language: Language,
    ) -> Result<String, Retype> {
        if self.kind == Kind::Text {
            return Ok(upright(typed.trim()));
        }
        let notation = Notation::Local(language);
        let read = |text: &str| {
            Answer::of_student(text, self.kind, self.unit.as_deref(), prompt, notation)?
                .likeliest(self.form)
        };
        // The keypad types brackets in pairs, with nothing between them yet.
        let typed = typed.replace("()", &format!("({BLANK})"));
        let said = match read(&typed) {
            Err(error @ (ReadError::EndsEarly | ReadError::Unclosed)) => {
                let closers = missing_closers(&typed);
                let endings =
                    [closers.clone(), format!(" {BLANK}{closers}"), format!("|{closers}")];
                endings
                    .iter()
                    .find_map(|ending| read(&format!("{typed}{ending}")).ok())
                    .ok_or(error)?
            }
            said => said?,
        };
        let measured = |tree: &Expr, measure: Option<&Measure>| {
            let latex = tree.latex(notation).replace(BLANK, "\\square ");
            with_unit(latex, measure.map(|it| it.typed.as_str()), notation, upright)
        };
        Ok(match &said.results[..] {
            [only] if self.kind == Kind::Number => {
                let sides = only.sides.iter().map(|side| {
                    let tie = if side.tie == Comparison::About { " \\approx " } else { " = " };
                    let measure = side.measures.first().filter(|_| side.measures.len() == 1);
                    [tie.to_owned(), measured(&side.tree, measure)]
                });
                sides.flatten().skip(1).collect()
            }
            _ => {
                let first = said.measures().next();
                let is_shared = said.measures().all(|it| Some(it.unit) == first.map(|it| it.unit));
                measured(&said.tree(), first.filter(|_| is_shared))
            }
        })
    }
}

fn with_sign(item: &Expr, sign: Function) -> Expr {
    match item {
        Expr::Signed(..) => item.map(|size| with_sign(size, sign)),
        _ => Expr::Call(sign, vec![item.clone()]),
    }
}

/// Brazilian and German schools write an open end as `]2; 3[`.
fn with_outward_brackets(tree: &Expr) -> Expr {
    let outward = |end: &End| if *end == End::Round { End::Outward } else { *end };
    match tree {
        Expr::Bracketed(Ends(left, right), ends) => {
            Expr::Bracketed(Ends(outward(left), outward(right)), ends.clone())
        }
        _ => tree.map(with_outward_brackets),
    }
}

fn missing_closers(text: &str) -> String {
    let mut closers = Vec::new();
    for character in text.chars() {
        match character {
            '(' => closers.push(')'),
            '[' => closers.push(']'),
            '{' => closers.push('}'),
            ']' if closers.is_empty() => closers.push('['),
            ')' | ']' | '}' => drop(closers.pop()),
            _ => {}
        }
    }
    closers.into_iter().rev().collect()
}

fn with_unit(
    value: String,
    unit: Option<&str>,
    notation: Notation,
    write: fn(&str) -> String,
) -> String {
    let Some(unit) = unit else { return value };
    let unit = units::printed(unit);
    if units::stands_first(&unit, notation.has_decimal_comma()) {
        write(&if unit.len() > 1 && unit.is_ascii() { unit + " " } else { unit }) + &value
    } else if ["°", "%"].contains(&unit.as_str()) {
        value + &write(&unit)
    } else {
        value + &write(&format!(" {unit}"))
    }
}
