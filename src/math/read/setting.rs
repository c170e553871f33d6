//! What is known around an answer before it is read. The key's value is no part of it.

use std::cell::OnceCell;

use super::doubt::Doubts;
use super::prompt::Prompt;
use super::unit::Unit;
use super::{Reader, fold, normalize, tokenizer};
use crate::locale::Language;
use crate::math::{Kind, Notation};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::math) enum Author {
    Student,
    /// A key shows no working, and may count in any word.
    Teacher,
}

pub(in crate::math) struct Setting<'a> {
    pub(in crate::math) author: Author,
    pub(in crate::math) prompt: Prompt<'a>,
    /// As the question names it.
    pub(in crate::math) unit: Option<&'a str>,
    /// With its folded spelling.
    read_unit: OnceCell<Option<(Unit, String)>>,
}

impl<'a> Setting<'a> {
    pub(in crate::math) fn new(author: Author, prompt: Prompt<'a>, unit: Option<&'a str>) -> Self {
        Self { author, prompt, unit, read_unit: OnceCell::new() }
    }

    pub(in crate::math) fn named_unit(&self) -> Option<Unit> {
        self.read_unit().map(|(unit, _)| *unit)
    }

    /// The folded spelling of a unit that no vocabulary lists.
    pub(super) fn own_unit(&self) -> Option<&str> {
        self.read_unit().filter(|(unit, _)| *unit == Unit::OWN).map(|(_, folded)| folded.as_str())
    }

    fn read_unit(&self) -> Option<&(Unit, String)> {
        let read = || {
            let text = normalize(self.unit?).ok().filter(|text| !text.is_empty())?;
            Some((known_unit(&text).unwrap_or(Unit::OWN), fold(&text)))
        };
        self.read_unit.get_or_init(read).as_ref()
    }
}

pub(super) fn known_unit(text: &str) -> Option<Unit> {
    let notation = Notation::Local(Language::English);
    let setting = Setting::new(Author::Teacher, Prompt::new("", notation), None);
    let reader = Reader { setting: Some(&setting), ..Reader::new(notation, Kind::Number) };
    let doubts = Doubts::default();
    let lexemes = tokenizer::tokenize(text.trim_end_matches('.'), reader, &doubts).ok()?;
    let (unit, length) = Unit::at(&lexemes, notation)?;
    // "% per year" is a percentage.
    let says_when = (unit.is_money() || unit == Unit::PERCENT)
        && lexemes[length..].iter().all(|it| !it.is_number());
    (length == lexemes.len() || says_when).then_some(unit)
}
