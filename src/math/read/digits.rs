//! What the points and commas in a run of digits mean: decimals, thousands, items or products.

use super::doubt::{Doubt, Doubts};
use super::token::Token;
use super::{Kind, Reader};
use crate::math::numeral::Numeral;

/// Digits with points and commas between them, and what stands around.
pub(super) struct Run<'a> {
    pub(super) text: &'a str,
    pub(super) reader: Reader<'a>,
    pub(super) doubts: &'a Doubts,
    /// Commas have competition: the items of this answer are set apart by something else.
    pub(super) other_separators: bool,
    /// It stands in the brackets of a function of several arguments.
    pub(super) among_arguments: bool,
    /// A power, a factorial or a result follows: `3.2^n` and `2.3 = 6` look like products.
    pub(super) may_multiply: bool,
}

impl Run<'_> {
    pub(super) fn tokens(&self) -> Option<Vec<Token>> {
        let parts: Vec<&str> = self.text.split(',').collect();
        if !self.reader.is_typed() {
            return items(parts.iter().map(|part| number(part)));
        }
        match (parts.as_slice(), self.reader.notation.has_decimal_comma()) {
            ([_], true) => self.with_points(),
            ([_], false) => number(self.text).or_else(|| number(&ungrouped(self.text, '.', ',')?)),
            (_, true) => self.with_decimal_comma(&parts),
            (_, false) => self.with_decimal_point(&parts),
        }
    }

    /// No comma, in a language whose decimal mark is the comma.
    fn with_points(&self) -> Option<Vec<Token>> {
        let Some((left, right)) = self.text.rsplit_once('.') else { return number(self.text) };
        let doubt =
            if right.ends_with('0') { Doubt::PointIsPaddedDecimal } else { Doubt::PointIsDecimal };
        if let Some(whole) = ungrouped(self.text, '.', ',')
            && (left.contains('.') || right == "000" || !self.doubts.take(doubt))
            && (left.contains('.')
                || !self.may_multiply
                || !self.doubts.take(Doubt::PointMultiplies))
        {
            return number(&whole);
        }
        let is_small_prime =
            |factor| ["2", "3", "5", "7", "11", "13", "17", "19", "23"].contains(&factor);
        let is_chain = self.may_multiply && right != "10";
        if left.contains('.') && (is_chain || self.text.split('.').all(is_small_prime)) {
            return self.product_of_decimals();
        }
        let may_multiply = self.may_multiply && !["", "0"].contains(&left);
        // `2.10^4` is scientific notation far more often than a power of 2.10.
        let usually = right == "10" || left.contains('.');
        if may_multiply && usually != self.doubts.take(Doubt::PointMultiplies) {
            return product(left, right);
        }
        number(self.text)
    }

    fn with_decimal_comma(&self, parts: &[&str]) -> Option<Vec<Token>> {
        let listed = || items(parts.iter().map(|part| item(part)));
        let multiplied = || self.product_of_decimals().filter(|_| self.may_multiply);
        let [whole, places] = parts else {
            let several = || self.partly_decimal(parts).or_else(listed);
            return self.grouped_by_commas().or_else(multiplied).or_else(several);
        };
        let Some(decimal) = decimal_with_comma(whole, places) else {
            return self.grouped_by_commas().or_else(multiplied).or_else(listed);
        };
        let kind = self.reader.kind;
        let may_list = kind.has_items() || self.among_arguments;
        if !may_list || (self.other_separators && kind != Kind::Matrix) {
            return Some(decimal);
        }
        match listed() {
            Some(list) if self.doubts.take(Doubt::CommaSeparates) => Some(list),
            _ => Some(decimal),
        }
    }

    fn with_decimal_point(&self, parts: &[&str]) -> Option<Vec<Token>> {
        let grouped = self.grouped_by_commas();
        let decimal = match parts {
            [whole, places] if grouped.is_none() => decimal_with_comma(whole, places),
            _ => None,
        };
        let kind = self.reader.kind;
        let single = !kind.has_items() || (self.other_separators && kind != Kind::Matrix);
        let listed = items(parts.iter().map(|part| item(part)));
        if listed.is_none() || (single && !self.among_arguments) {
            return grouped.or(decimal).or(listed);
        }
        // A lone inequality has no items for a comma to stand between.
        let lone = matches!(kind, Kind::Inequality | Kind::Interval);
        let doubt = if lone { Doubt::CommaSeparates } else { Doubt::ForeignDecimalComma };
        match (grouped, decimal) {
            (Some(one), _) if self.doubts.take(Doubt::CommaGroupsInList) => Some(one),
            (_, Some(one)) if !self.text.ends_with(",0") && self.doubts.take(doubt) => Some(one),
            _ => listed,
        }
    }

    /// `2,5.2` and `1000.1,05`, where points multiply.
    fn product_of_decimals(&self) -> Option<Vec<Token>> {
        let factors = self.text.split('.').map(|factor| number(&factor.replacen(',', ".", 1)));
        Some(factors.collect::<Option<Vec<_>>>()?.join(&Token::Times)).filter(|all| all.len() > 1)
    }

    fn grouped_by_commas(&self) -> Option<Vec<Token>> {
        let listing = self.reader.notation.has_decimal_comma() && self.reader.kind.has_items();
        if listing { None } else { number(&ungrouped(self.text, ',', '.')?) }
    }

    /// `0,5,1,5` and `1,5,4`, where some commas are decimal and some are not.
    fn partly_decimal(&self, parts: &[&str]) -> Option<Vec<Token>> {
        let join = |pair: &[&str]| number(&pair.join("."));
        if self.doubts.take(Doubt::FirstCommaIsDecimal) {
            items(parts.chunks(2).map(join))
        } else if self.doubts.take(Doubt::LastCommaIsDecimal) {
            items(parts.rchunks(2).rev().map(join))
        } else {
            None
        }
    }
}

/// `12,5`, `12.500,00` or `1,25.10`, the last being the start of `1,25·10^4`.
fn decimal_with_comma(whole: &str, places: &str) -> Option<Vec<Token>> {
    let whole = if whole.contains('.') { ungrouped(whole, '.', ',')? } else { whole.to_owned() };
    match places.split_once('.') {
        Some((places, "10")) => product(&format!("{whole}.{places}"), "10"),
        Some(_) => None,
        None => number(&format!("{whole}.{places}")),
    }
}

/// The digits without their thousands separators, if these stand where they should.
fn ungrouped(text: &str, separator: char, decimal_mark: char) -> Option<String> {
    let (whole, places) = text.split_once(decimal_mark).unwrap_or((text, ""));
    let (first, rest) = whole.split_once(separator)?;
    let regular = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.split(separator).all(|group| group.len() == 3)
        && !places.contains(['.', ',']);
    let point = if places.is_empty() { "" } else { "." };
    regular.then(|| format!("{}{point}{places}", whole.replace(separator, "")))
}

fn number(digits: &str) -> Option<Vec<Token>> {
    Some(vec![Token::Number(Numeral::decimal(digits)?)])
}

/// Nobody writes an item as `05`, so `1,05` is no list.
fn item(digits: &str) -> Option<Vec<Token>> {
    let padded = digits.len() > 1 && digits.starts_with('0') && !digits.starts_with("0.");
    if padded { None } else { number(digits) }
}

fn product(left: &str, right: &str) -> Option<Vec<Token>> {
    Some([number(left)?, vec![Token::Times], number(right)?].concat())
}

fn items(each: impl Iterator<Item = Option<Vec<Token>>>) -> Option<Vec<Token>> {
    Some(each.collect::<Option<Vec<_>>>()?.join(&Token::COMMA))
}
