//! The labels of a list's items, which a question may refer to: "only II".

use crate::bank::import::numerals::Numerals;

pub(super) struct List {
    /// A list of bullets has none.
    numerals: Option<Numerals>,
    next: u32,
}

impl List {
    pub(super) fn new(name: &str, attribute: &impl Fn(&str) -> Option<String>) -> Self {
        let style = attribute("style").unwrap_or_default();
        let styled = |names: &[&str]| names.iter().any(|name| style.contains(name));
        let numerals = match attribute("type").as_deref() {
            _ if styled(&["lower-alpha", "lower-latin"]) => Some(Numerals::Letters),
            _ if styled(&["upper-alpha", "upper-latin"]) => Some(Numerals::CapitalLetters),
            _ if styled(&["lower-roman"]) => Some(Numerals::Roman),
            _ if styled(&["upper-roman"]) => Some(Numerals::CapitalRoman),
            _ if name == "ul" => None,
            Some("a") => Some(Numerals::Letters),
            Some("A") => Some(Numerals::CapitalLetters),
            Some("i") => Some(Numerals::Roman),
            Some("I") => Some(Numerals::CapitalRoman),
            _ => Some(Numerals::Digits),
        };
        Self { numerals, next: number(attribute("start")).unwrap_or(1) }
    }

    pub(super) fn label(&mut self, value: Option<String>) -> String {
        let number = number(value).unwrap_or(self.next);
        self.next = number.saturating_add(1);
        self.numerals.map_or("•".to_owned(), |numerals| format!("{}.", numerals.write(number)))
    }
}

fn number(attribute: Option<String>) -> Option<u32> {
    attribute?.trim().parse().ok()
}
