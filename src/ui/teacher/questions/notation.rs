//! Between the notation that a bank stores and the one that its teacher types in.

use std::convert::Infallible;

use crate::bank::figure::{Named, Recast, Written};
use crate::bank::{Figure, Wording};
use crate::locale::Language;
use crate::math::{Key, Kind};

/// One direction, in one language.
#[derive(Debug, Clone, Copy)]
pub(super) struct Rewriter {
    pub(super) language: Language,
    pub(super) to: Side,
    /// Its keys are formulas, and its texts hold placeholders.
    pub(super) is_template: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Teacher,
    Bank,
}

impl Rewriter {
    /// `max(0.5, a)` is `max(0,5; a)` where the comma is decimal.
    pub(super) fn formula(self, formula: &str) -> String {
        let has_comma = self.language.decimal_mark() == ',';
        let is_digit = |sign: char| sign.is_ascii_digit();
        let rewritten = formula.char_indices().map(|(at, sign)| {
            let in_number =
                || formula[..at].ends_with(is_digit) && formula[at + 1..].starts_with(is_digit);
            match (self.to, sign) {
                (Side::Bank, ';') => ',',
                (Side::Bank, ',') if has_comma && in_number() => '.',
                (Side::Teacher, ',') if has_comma => ';',
                (Side::Teacher, '.') if has_comma && in_number() => ',',
                _ => sign,
            }
        });
        self.with_own_words(rewritten.collect())
    }

    /// `round(` is `arredondar(` for a teacher in Brazil.
    fn with_own_words(self, formula: String) -> String {
        const STORED: [&str; 3] = ["show:", "money:", "round("];
        let typed = match self.language {
            Language::English => STORED,
            Language::Portuguese => ["conta:", "preço:", "arredondar("],
            Language::German => ["Rechnung:", "Preis:", "runden("],
        };
        STORED.into_iter().zip(typed).fold(formula, |formula, (stored, typed)| {
            let (from, to) = if self.to == Side::Bank { (typed, stored) } else { (stored, typed) };
            let parts = formula.split_inclusive(from).map(|part| match part.strip_suffix(from) {
                Some(before) if !before.ends_with(char::is_alphabetic) => format!("{before}{to}"),
                _ => part.to_owned(),
            });
            parts.collect()
        })
    }

    /// What is no key of this kind stays as it is.
    pub(super) fn key(self, kind: Option<Kind>, key: &str) -> String {
        match (kind, self.to) {
            (None | Some(Kind::Text), _) => self.text(key),
            (Some(Kind::Matrix), _) if self.is_template => self.formula(key),
            (_, _) if self.is_template => self.formula(&without_placeholders(key)),
            (Some(kind), Side::Teacher) => Key::new(kind, key).plain(self.language),
            (Some(kind), Side::Bank) => match Key::from_typed(kind, key, self.language) {
                Ok(Key { expected, unit: None, .. }) => expected,
                Ok(Key { expected, unit: Some(unit), .. }) => format!("{expected} {unit}"),
                Err(_) => key.to_owned(),
            },
        }
    }

    fn text(self, text: &str) -> String {
        let parts = text.split_inclusive("]]").map(|part| match part.rsplit_once("[[") {
            Some((before, formula)) if self.is_template && is_placeholder(formula) => {
                format!("{before}[[{}", self.formula(formula))
            }
            _ => part.to_owned(),
        });
        parts.collect()
    }

    pub(super) fn wording(self, wording: &Wording) -> Wording {
        wording.map(|text| self.text(text))
    }

    pub(super) fn figure(self, figure: &Figure) -> Figure {
        let Ok(figure) = figure.recast::<Written, Infallible>(&self);
        figure
    }
}

impl Recast<Written, Written, Infallible> for Rewriter {
    fn number(&self, number: &String) -> Result<String, Infallible> {
        Ok(self.formula(number))
    }

    fn text(&self, text: &Wording) -> Result<Wording, Infallible> {
        Ok(self.wording(text))
    }

    /// No form shows them, and their commas and semicolons must stay.
    fn points(&self, points: &String, _: &Named<Written>) -> Result<String, Infallible> {
        Ok(points.clone())
    }

    fn curve(&self, curve: &str) -> Result<String, Infallible> {
        Ok(self.formula(curve))
    }
}

fn is_placeholder(formula: &str) -> bool {
    formula.strip_suffix("]]").is_some_and(|inside| !inside.contains(['[', ']']))
}

/// A key needs no `[[…]]`, but it is natural to type them.
fn without_placeholders(key: &str) -> String {
    let parts = key.split_inclusive("]]").map(|part| match part.rsplit_once("[[") {
        Some((before, formula)) if is_placeholder(formula) => {
            format!("{before}({})", &formula[..formula.len() - 2])
        }
        _ => part.to_owned(),
    });
    parts.collect()
}

/// The names that stand alone in a placeholder, such as the `a` of `[[a]]`.
pub(super) fn placeholder_names(text: &str) -> impl Iterator<Item = &str> {
    let contents = text.split_inclusive("]]").filter_map(|part| part.rsplit_once("[["));
    let names = contents.filter_map(|(_, content)| content.strip_suffix("]]")).map(str::trim);
    names.filter(|name| {
        name.starts_with(char::is_alphabetic) && name.chars().all(char::is_alphanumeric)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_figure_passes_through_the_editor_unchanged() {
        let source = include_str!("../../../../tests/fixtures/banks/figures.ron");
        let bank = crate::bank::Bank::parse("figures.ron".as_ref(), source).unwrap();
        let rewriter = |to| Rewriter { language: Language::Portuguese, to, is_template: true };
        for figure in bank.questions.iter().filter_map(|question| question.figure.as_ref()) {
            assert_eq!(
                &rewriter(Side::Bank).figure(&rewriter(Side::Teacher).figure(figure)),
                figure
            );
        }
    }

    #[test]
    fn a_teacher_types_the_words_of_their_own_language() {
        let stored = "[[show: 2round(a/3, 1)]] [[money: around(b)]], show: round(";
        let typed = "[[conta: 2arredondar(a/3; 1)]] [[preço: around(b)]], show: round(";
        let way = |to| Rewriter { language: Language::Portuguese, to, is_template: true };
        assert_eq!(way(Side::Teacher).text(stored), typed);
        assert_eq!(way(Side::Bank).text(typed), stored);
    }
}
