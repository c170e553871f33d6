//! A parameter while it is being typed.

use serde::{Deserialize, Serialize};

use super::notation::Rewriter;
use crate::bank::{Cause, Fault, Field, Parameter, Wording, split_outside_brackets};
use crate::locale::{Language, Worded, tr};
use crate::math::{EvalError, Expr};

/// It keeps what was typed for another sort, so that a wrong pick loses nothing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Variable {
    pub(super) name: String,
    pub(super) sort: Sort,
    pub(super) from: String,
    pub(super) to: String,
    pub(super) step: String,
    pub(super) formula: String,
    /// Set apart by semicolons.
    pub(super) list: String,
    /// The list of words as it was, with its translations.
    words: Vec<Wording>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::EnumIter)]
pub(super) enum Sort {
    Whole,
    NonZero,
    Steps,
    Pick,
    Computed,
    Word,
    At,
    WordAt,
}

impl Variable {
    pub(super) fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            sort: Sort::Whole,
            from: "2".to_owned(),
            to: "9".to_owned(),
            step: "1".to_owned(),
            formula: String::new(),
            list: String::new(),
            words: Vec::new(),
        }
    }

    pub(super) fn of(name: &str, parameter: &Parameter, shown: Rewriter) -> Self {
        let mut variable = Self::new(name);
        let number = |value: &dyn ToString| shown.formula(&value.to_string());
        if let Parameter::Int(from, to) | Parameter::NonZero(from, to) = parameter {
            (variable.from, variable.to) = (number(from), number(to));
        }
        if let Parameter::Step(from, to, step) = parameter {
            (variable.from, variable.to, variable.step) = (number(from), number(to), number(step));
        }
        if let Parameter::Is(it) | Parameter::At(it, _) | Parameter::WordAt(it, _) = parameter {
            variable.formula = shown.formula(it);
        }
        if let Parameter::Pick(list) | Parameter::At(_, list) = parameter {
            variable.list = shown.formula(&list.join("; "));
        }
        if let Parameter::Word(words) | Parameter::WordAt(_, words) = parameter {
            variable.words = words.iter().map(|word| shown.wording(word)).collect();
            variable.list = variable.listed_words(shown.language);
        }
        variable.sort = match parameter {
            Parameter::Int(..) => Sort::Whole,
            Parameter::NonZero(..) => Sort::NonZero,
            Parameter::Step(..) => Sort::Steps,
            Parameter::Pick(_) => Sort::Pick,
            Parameter::Is(_) => Sort::Computed,
            Parameter::At(..) => Sort::At,
            Parameter::Word(_) => Sort::Word,
            Parameter::WordAt(..) => Sort::WordAt,
        };
        variable
    }

    fn listed_words(&self, language: Language) -> String {
        self.words.iter().map(|word| word.get(language)).collect::<Vec<_>>().join("; ")
    }

    pub(super) fn field(&self) -> Field {
        Field::Parameter(self.name.trim().to_owned())
    }

    pub(super) fn parameter(&self, stored: Rewriter) -> Result<(String, Parameter), Fault> {
        let fault = |cause| Fault { field: self.field(), cause };
        let value = |typed: &String| {
            let tree = Expr::parse(&stored.formula(typed));
            let tree = tree.map_err(|error| fault(Cause::Unreadable(typed.clone(), error)))?;
            let value = tree.evaluate(&Default::default());
            value.map_err(|error| fault(Cause::NoValue(typed.clone(), error)))
        };
        let whole = |typed| value(typed)?.to_i64().ok_or_else(|| fault(Cause::NotWhole));
        let real = |typed: &String| {
            let not_real = || fault(Cause::NoValue(typed.clone(), EvalError::NotANumber));
            value(typed)?.to_f64().ok_or_else(not_real)
        };
        let (formula, list) = (stored.formula(&self.formula), stored.formula(&self.list));
        let items = split_outside_brackets(&list, ',').into_iter().map(str::trim);
        let items = items.filter(|item| !item.is_empty()).map(str::to_owned).collect();
        let parameter = match self.sort {
            Sort::Whole => Parameter::Int(whole(&self.from)?, whole(&self.to)?),
            Sort::NonZero => Parameter::NonZero(whole(&self.from)?, whole(&self.to)?),
            Sort::Steps => Parameter::Step(real(&self.from)?, real(&self.to)?, real(&self.step)?),
            Sort::Pick => Parameter::Pick(items),
            Sort::Computed => Parameter::Is(formula),
            Sort::At => Parameter::At(formula, items),
            Sort::Word => Parameter::Word(self.stored_words(stored)),
            Sort::WordAt => Parameter::WordAt(formula, self.stored_words(stored)),
        };
        Ok((self.name.trim().to_owned(), parameter))
    }

    fn stored_words(&self, stored: Rewriter) -> Vec<Wording> {
        if self.list == self.listed_words(stored.language) {
            return self.words.iter().map(|word| stored.wording(word)).collect();
        }
        let words = split_outside_brackets(&self.list, ';').into_iter().map(str::trim);
        words.filter(|word| !word.is_empty()).map(|word| stored.wording(&word.into())).collect()
    }
}

impl Worded for Sort {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Whole => tr!(language, "editor-sort-whole"),
            Self::NonZero => tr!(language, "editor-sort-non-zero"),
            Self::Steps => tr!(language, "editor-sort-steps"),
            Self::Pick => tr!(language, "editor-sort-pick"),
            Self::Computed => tr!(language, "editor-sort-computed"),
            Self::Word => tr!(language, "editor-sort-word"),
            Self::At => tr!(language, "editor-sort-at"),
            Self::WordAt => tr!(language, "editor-sort-word-at"),
        }
    }
}
