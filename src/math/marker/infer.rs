//! Makes a key from an answer as a teacher types it.

use super::answer::Answer;
use super::said::{Said, last};
use super::{Key, KeyError, shape};
use crate::locale::Language;
use crate::math::function::Function;
use crate::math::read::{Measure, Role, fold, is_maths_word, role};
use crate::math::tree::{Comparison, Constant, Ends, Expr, Joint};
use crate::math::{Kind, Notation};

impl Key {
    /// With its kind, its unit and the finished form. What is no maths is short text.
    pub(crate) fn infer(typed: &str, language: Language) -> Self {
        let kinds = [
            Kind::Number,
            Kind::Matrix,
            Kind::Interval,
            Kind::Tuple,
            Kind::Set,
            Kind::Inequality,
            Kind::Expression,
            Kind::Equation,
        ];
        let looks_like = |kind: &Kind| {
            let answer = Answer::of_teacher(typed, *kind, None, Notation::Local(language)).ok()?;
            suits(*kind, &answer.likeliest(None).ok()?, typed).then_some(())?;
            Self::from_typed(*kind, typed, language).ok()
        };
        kinds.iter().find_map(looks_like).unwrap_or_else(|| Self::new(Kind::Text, typed.trim()))
    }

    /// A key of this kind, from text in the language's notation.
    pub(crate) fn from_typed(
        kind: Kind,
        typed: &str,
        language: Language,
    ) -> Result<Self, KeyError> {
        let mut key = Self::new(kind, typed.trim());
        if kind != Kind::Text {
            let said = Answer::of_teacher(typed, kind, None, Notation::Local(language))?
                .likeliest(None)?;
            let written = said.tree();
            key.unit = said.measures().next().map(|measure| measure.typed.clone());
            let tree = match (kind, shape::of(&written, kind)?) {
                (Kind::Number | Kind::Expression | Kind::Tuple, Expr::Set(items)) => {
                    Expr::one_or(items, Expr::Set)
                }
                (Kind::Set | Kind::Matrix, shaped) => shaped,
                _ => written,
            };
            key.expected = key.without_unit_sign(tree).plain(Notation::Key);
        }
        key.validate()?;
        Ok(Self { form: key.finished_form(), ..key })
    }

    /// `15%` is 15 in the unit `%`, so that a bare `15` is right too.
    fn without_unit_sign(&mut self, tree: Expr) -> Expr {
        match tree {
            Expr::Call(sign @ (Function::Percent | Function::Degrees), inner)
                if self.unit.is_none() =>
            {
                self.unit = Some(if sign == Function::Percent { "%" } else { "°" }.to_owned());
                Expr::product(inner)
            }
            tree => tree,
        }
    }
}

/// Whether someone who typed this most likely meant this kind.
fn suits(kind: Kind, said: &Said, typed: &str) -> bool {
    let tree = &said.tree();
    let has = |test: fn(&Expr) -> bool| tree.contains(&test);
    let is_words = !typed.contains(|c: char| !c.is_alphabetic() && !" -'.".contains(c));
    // `x - y = 1` is no coordinate, and "figure 2" no number.
    let loses_a_name = said
        .results
        .iter()
        .any(|it| it.symbol.is_some() && it.letter.is_none() && last(it).is_scalar());
    let has_a_heading = typed.split_once(' ').is_some_and(|(first, _)| {
        role(first, Language::English) != Some(Role::Solution)
            && said.results[0].nouns.contains(&fold(first))
    }) && !typed.contains(['=', ':', '(', '{']);
    match kind {
        Kind::Set | Kind::Tuple
            if loses_a_name || said.results.iter().skip(1).any(|it| !it.nouns.is_empty()) =>
        {
            false
        }
        _ if has_a_heading => false,
        // `2t` and `3m` are terms, where `2 t` and `3cm` are measures.
        Kind::Number => {
            let is_term = said.measures().any(|Measure { typed: unit, unit: known }| {
                let touches =
                    !typed.contains(&format!(" {unit}")) && unit.starts_with(char::is_alphabetic);
                touches
                    && unit != "R$"
                    && (known.is_none() || unit.chars().filter(|c| c.is_alphabetic()).count() < 2)
            });
            let has_letter_inside = said.measures().any(|it| {
                it.typed.len() == 1
                    && it.typed != "$"
                    && matches!(tree, Expr::Sum(_))
                    && !typed.trim_end().ends_with(&it.typed)
            });
            let is_equation = typed
                .split_once('=')
                .is_some_and(|(head, _)| head.contains(['+', '-', '*', '/', '^', '²', '³']));
            let is_pair = typed.trim().starts_with('(')
                && typed.trim().ends_with(')')
                && typed.contains(',')
                && matches!(tree.unsigned(), Expr::Number(_));
            tree.is_scalar()
                && !is_equation
                && !is_pair
                && !is_term
                && !has_letter_inside
                && (!is_words || is_maths_word(&fold(typed)) || typed.trim() == "π")
        }
        Kind::Matrix => {
            matches!(tree, Expr::Matrix(_))
                && (typed.contains("[[") || typed.contains(['[']) && !typed.contains([',']))
        }
        Kind::Interval => {
            has(|it| matches!(it, Expr::Bracketed(ends, _) if *ends != Ends::ROUND))
                || has(|it| {
                    matches!(
                        it,
                        Expr::Constant(Constant::Infinity | Constant::Reals) | Expr::Builder(..)
                    )
                })
                || has(|it| matches!(it, Expr::Joined(Joint::Union | Joint::Without, _)))
                || (typed.contains('R') && has(|it| matches!(it, Expr::Set(_))))
        }
        Kind::Tuple => {
            let letters = tree.variables().into_iter().filter_map(|name| name.chars().next());
            let different = letters.collect::<std::collections::BTreeSet<_>>().len() > 1;
            !typed.contains('{')
                && (has(|it| matches!(it, Expr::Bracketed(..)))
                    || (different && matches!(tree, Expr::Joined(..)) && !is_words))
        }
        Kind::Set => shape::of(tree, kind).is_ok_and(|it| {
            !matches!(it.parts()[..], [_] if !typed.contains('{'))
                && (typed.contains('{') || !it.has_variables())
                && (!is_words || typed.contains(' '))
        }),
        Kind::Inequality => {
            has(|it| it.links().iter().any(|link| link.1 != Comparison::Equal))
                && tree.has_variables()
                && !is_words
        }
        Kind::Expression => !typed.contains('=') && !is_prose(typed) && tree.has_variables(),
        Kind::Equation => typed.contains('='),
        Kind::Text => true,
    }
}

/// Letters with no sign or digit among them, such as "sim", "AB" or "x-axis", but not `x` or `a-b`.
fn is_prose(typed: &str) -> bool {
    let folded = fold(typed.trim());
    let runs = || folded.split(|c: char| !c.is_alphabetic());
    let has_word = runs().any(|run| run.len() > 3 && !is_maths_word(run));
    let only_letters = folded.chars().all(|c| c.is_alphabetic() || c == ' ');
    let lone_variable = ["x", "y", "z", "n", "t", "xy"].contains(&folded.as_str());
    (has_word && !folded.contains(['^', '*', '+', '(']))
        || (only_letters && !lone_variable && !runs().any(is_maths_word))
}
