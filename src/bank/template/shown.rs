//! What one placeholder prints.

use crate::locale::Language;
use crate::math::{Expr, Notation};

/// Years, and other numbers of four digits, stay in one piece.
const FEWEST_GROUPED: usize = 5;
const NO_BREAK_SPACE: &str = "\u{a0}";

#[derive(Debug, Clone)]
pub(super) struct Shown {
    pub(super) latex: String,
    /// How it stands among words, if it needs no typesetting.
    pub(super) words: Option<String>,
    pub(super) shape: Shape,
    pub(super) has_letters: bool,
    /// Missing where only the printed digits tell all, as in an amount of money.
    pub(super) tree: Option<Expr>,
}

/// What decides on its brackets, a leading minus aside.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Single,
    /// A fraction, a product or a power.
    Compound,
    Sum,
}

impl Shown {
    pub(super) fn maths(tree: Expr, language: Language) -> Self {
        let unsigned = if let Expr::Signed(_, inner) = &tree { &**inner } else { &tree };
        let shown = match (&tree, unsigned) {
            (_, Expr::Number(_)) => Self::number(&tree.plain(Notation::Key), language),
            (Expr::Sum(_), _) => Self::typeset(&tree, Shape::Sum, language),
            (_, Expr::Variable(_) | Expr::Constant(_) | Expr::Bracketed(..) | Expr::Matrix(_)) => {
                Self::typeset(&tree, Shape::Single, language)
            }
            _ => Self::typeset(&tree, Shape::Compound, language),
        };
        Self { has_letters: !tree.variables().is_empty(), tree: Some(tree), ..shown }
    }

    fn typeset(tree: &Expr, shape: Shape, language: Language) -> Self {
        Self { shape, ..Self::from_latex(&tree.latex(Notation::Local(language))) }
    }

    pub(super) fn from_latex(latex: &str) -> Self {
        let latex = latex.trim().to_owned();
        Self { latex, words: None, shape: Shape::Single, has_letters: false, tree: None }
    }

    pub(super) fn text(words: &str) -> Self {
        let latex = format!("\\text{{{}}}", in_text(words));
        Self { words: Some(words.to_owned()), ..Self::from_latex(&latex) }
    }

    /// From digits with a decimal point, and perhaps a minus.
    pub(super) fn number(digits: &str, language: Language) -> Self {
        let (negative, whole, places) = parts(digits);
        let write = |minus: &str, gap: &str, mark: &str| {
            let whole = grouped(whole, if whole.len() < FEWEST_GROUPED { "" } else { gap });
            let mark = if places.is_empty() { "" } else { mark };
            [if negative { minus } else { "" }, &whole, mark, places].concat()
        };
        let marks = if language.decimal_mark() == ',' { ["{,}", ","] } else { [".", "."] };
        let words = Some(write("−", NO_BREAK_SPACE, marks[1]));
        Self { words, ..Self::from_latex(&write("-", "\\,", marks[0])) }
    }

    /// From digits with two places.
    pub(super) fn money(digits: &str, language: Language) -> Self {
        let (negative, whole, cents) = parts(digits);
        let minus = if negative { "−" } else { "" };
        let whole = grouped(whole, if language == Language::English { "," } else { "." });
        let amount = match cents {
            "00" if language != Language::Portuguese => whole,
            _ => format!("{whole}{}{cents}", language.decimal_mark()),
        };
        Self::text(&match language {
            Language::English => format!("{minus}\\${amount}"),
            Language::Portuguese => format!("{minus}R${NO_BREAK_SPACE}{amount}"),
            Language::German => format!("{minus}{amount}{NO_BREAK_SPACE}€"),
        })
    }

    pub(super) fn among_words(&self) -> String {
        self.words.clone().unwrap_or_else(|| format!("${}$", self.latex))
    }

    /// Inside `\text{…}`.
    pub(super) fn in_text(&self) -> String {
        self.words.as_deref().map_or_else(|| format!("}}{}\\text{{", self.latex), in_text)
    }

    pub(super) fn is_negative(&self) -> bool {
        self.latex.starts_with('-')
    }

    pub(super) fn bracketed(&self) -> String {
        let is_tall = self.latex.contains("\\frac");
        if is_tall { format!("\\left({}\\right)", self.latex) } else { format!("({})", self.latex) }
    }
}

/// From digits with two places.
pub(in crate::bank) fn money_in_words(digits: &str, language: Language) -> String {
    Shown::money(digits, language).among_words().replace(NO_BREAK_SPACE, " ")
}

pub(in crate::bank) fn currency(language: Language) -> &'static str {
    match language {
        Language::English => "$",
        Language::Portuguese => "R$",
        Language::German => "€",
    }
}

/// With zeros added up to so many places.
pub(super) fn padded(digits: &str, places: usize) -> String {
    let (whole, own) = digits.split_once('.').unwrap_or((digits, ""));
    if places == 0 { digits.to_owned() } else { format!("{whole}.{own:0<places$}") }
}

fn in_text(words: &str) -> String {
    words.replace("R$", "R\\$").replace(NO_BREAK_SPACE, "\\,")
}

fn parts(digits: &str) -> (bool, &str, &str) {
    let unsigned = digits.trim_start_matches('-');
    let (whole, places) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    (unsigned.len() < digits.len(), whole, places)
}

fn grouped(whole: &str, gap: &str) -> String {
    let groups = whole.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(gap)
}
