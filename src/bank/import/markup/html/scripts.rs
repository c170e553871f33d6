//! Raised and lowered text becomes maths.

use super::Reader;
use crate::bank::import::markup::mathml::escaped;

/// Only so far back is the start of a formula looked for.
const LONGEST_FORMULA: usize = 1000;

impl Reader {
    pub(super) fn end_script(&mut self, sign: char) {
        let Some(start) = self.scripts.pop() else { return };
        let written = self.take_from(start);
        let (script, before) = (written.trim(), &self.rich.text);
        let follows_digit = before.ends_with(|last: char| last.is_ascii_digit());
        let follows_term = before.ends_with(|last: char| last.is_alphanumeric() || last == ')')
            && !before.ends_with("\\)");
        let is_simple =
            script.chars().all(|sign| sign.is_ascii_digit()) || script.chars().count() == 1;
        let typed = match (sign, script) {
            (_, "") => String::new(),
            _ if is_in_maths(before) => format!("{sign}{{{script}}}"),
            ('^', "o" | "º") if follows_digit => "º".to_owned(),
            ('^', "°" | "ª" | "st" | "nd" | "rd" | "th") => script.to_owned(),
            ('^', _) if follows_term && is_simple => format!("^{script}"),
            ('^', _) if follows_term && !script.contains('\\') => format!("^({script})"),
            _ if script.contains(['{', '\\']) => {
                format!("\\({{}}{sign}{{{}}}\\)", script.replace("\\(", "").replace("\\)", ""))
            }
            _ => format!("\\({}{sign}{{{}}}\\)", self.take_base(), escaped(script)),
        };
        self.push(&typed);
        if written.ends_with(' ') {
            self.push(" ");
        }
    }

    /// The lone letter that an index belongs to, or else an empty group.
    fn take_base(&mut self) -> String {
        let text = &self.rich.text;
        match text.strip_suffix(|last: char| last.is_ascii_alphabetic()) {
            Some(before) if !before.ends_with(char::is_alphabetic) => self.take_from(before.len()),
            _ => "{}".to_owned(),
        }
    }
}

fn is_in_maths(before: &str) -> bool {
    let recent =
        &before[before.floor_char_boundary(before.len().saturating_sub(LONGEST_FORMULA))..];
    let is_open = |opening, closing| recent.rfind(opening) > recent.rfind(closing);
    is_open("\\(", "\\)") || is_open("\\[", "\\]") || recent.matches("$$").count() % 2 == 1
}
