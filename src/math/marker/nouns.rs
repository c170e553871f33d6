//! Finds the units and the nouns that follow the numbers of an answer.

use super::phrases::{NEGATIONS, words};
use super::units::{self, MONEY};
use crate::math::Kind;
use crate::math::read::{fold, is_maths_word};

/// A word that starts so changes the number before it, and so is no noun to pass over.
const NOT_NOUNS: &str = "negativ dozen duzia dutzend dezena centena hundred thousand milh bilh billion \
    trilh trillion half halves halb meio meia third terco drittel quarter fourth quarto viertel fifth \
    quinto funftel sixth sexto sechstel seventh setimo siebtel eighth oitavo achtel ninth nono neuntel \
    tenth decimo zehntel avos centesimo milesimo period repeating recurring dizima more less mehr \
    weniger least minim maxim mindestens hochstens \
    doubl tripl dobro twelfth hundertstel tausendstel einhalb below abaixo unter abc xy";
/// Short words with which a description may start: "20% de desconto".
const LINKS: &[&str] = &["a", "de", "do", "da", "ao", "of", "in", "im"];
/// The longest description of a unit.
const MOST_WORDS: usize = 5;
const BETWEEN_ITEMS: &[&str] = &[" or ", " ou ", " oder ", " and ", " e ", " und "];

/// The text without its units, and those units.
pub(super) fn take_out(text: &str, kind: Kind, named: Option<&str>) -> (String, Vec<String>) {
    let (mut maths, mut units) = (String::with_capacity(text.len()), Vec::new());
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        match unit_at(rest, &maths, kind, named) {
            Some((unit, length)) => {
                units.push(unit.trim().replace('\u{2063}', ""));
                rest = &rest[length..];
            }
            None => {
                maths.push(first);
                rest = &rest[first.len_utf8()..];
            }
        }
    }
    // Germans write whole amounts as `12,- €`.
    (maths.trim().trim_end_matches(",-").to_owned(), units)
}

/// The unit that `rest` starts with, and its length with any words that describe it.
fn unit_at<'a>(
    rest: &'a str,
    before: &str,
    kind: Kind,
    named: Option<&str>,
) -> Option<(&'a str, usize)> {
    if let Some(sign) = MONEY.iter().find(|sign| rest.starts_with(**sign)) {
        // `x € R` is typed for want of a `∈` key, and `RS` may end a word.
        let in_word = before.trim_end().ends_with(char::is_alphabetic);
        let is_money = if sign.ends_with(' ') {
            before.is_empty() && !kind.is_algebraic()
        } else {
            *sign != "€" || !in_word || kind == Kind::Number
        };
        return is_money.then(|| (&rest[..sign.len()], sign.len()));
    }
    let starts = rest.starts_with(|c: char| (c.is_alphabetic() && c != 'π') || "°%".contains(c))
        || (rest == "^o" && named.is_some());
    let touches = before.ends_with(|c: char| c.is_ascii_digit() || ")]}π\u{2063}".contains(c))
        || (before.ends_with('[') && kind == Kind::Interval && named.is_some())
        || (before.ends_with("pi") && !kind.is_algebraic() && units::is_known(rest));
    if !starts || !(touches || stands_after_a_number(before)) {
        return None;
    }
    let item = until_next_item(rest);
    let is_unit = |unit: &str| {
        let is_named = named.is_some_and(|named| units::names(unit, named));
        if kind.is_algebraic() {
            is_named && (!touches || unit.len() > 1 || unit == "%")
        } else if units::is_maths(unit) {
            named.is_some()
                && (!before.contains('(') || item.len() == rest.len() || kind == Kind::Tuple)
        } else {
            is_named
                || (units::is_known(unit)
                    && (kind == Kind::Number || named.is_some() || unit.len() > 1))
        }
    };
    let described = item.rmatch_indices(' ').map(|(at, _)| item.split_at(at)).take(MOST_WORDS);
    let mut splits = [(item, "")].into_iter().chain(described);
    if let Some((unit, _)) = splits.find(|(unit, tail)| describes(tail) && is_unit(unit)) {
        return Some((unit, item.len()));
    }
    // A short run of letters that touches its number is likelier a product: `3xyz`.
    let follows_pi =
        item.strip_prefix("pi").is_some_and(|unit| units::is_known(unit) && unit != "s");
    let is_noun = is_noun(item) && !(touches && item.len() < 4) && !follows_pi;
    if kind == Kind::Number && !units::is_maths(item) && (units::is_nameless(item) || is_noun) {
        return Some((item, item.len()));
    }
    let sign = rest.strip_prefix(['°', '%']).filter(|_| named.is_some())?;
    let length = rest.len() - sign.len();
    sign.trim_start()
        .starts_with(|c: char| "+-".contains(c) || c.is_ascii_digit())
        .then(|| (&rest[..length], length))
}

fn stands_after_a_number(before: &str) -> bool {
    let last = before.trim_end();
    before.ends_with(' ')
        && last.ends_with(|c: char| c.is_alphanumeric() || ")]}[%°!\u{2063}".contains(c))
        && ![" por", " per", " ao"].iter().any(|link| last.ends_with(link))
        && (before.contains(|c: char| c.is_ascii_digit() || c == 'π') || before.contains("pi"))
}

fn until_next_item(text: &str) -> &str {
    let words = BETWEEN_ITEMS.iter().filter_map(|word| text.find(word));
    let end = words.chain(text.find([',', ';', '=', '≈', '(', ')', ']', '}', '|'])).min();
    // A name before a bracket is a function's.
    end.map_or(text, |end| {
        if text[end..].starts_with('(') && !text[..end].ends_with(' ') { "" } else { &text[..end] }
    })
    .trim_end()
}

/// What may follow a unit: nothing, "de altura", "hoch", "a.m.". "Per" would make another unit.
fn describes(tail: &str) -> bool {
    let tail = tail.trim();
    ["", "hoch", "a.m", "a.a", "p.a"].contains(&tail.trim_end_matches('.'))
        || (is_noun(tail) && !words(&fold(tail)).any(units::changes_unit))
}

fn is_noun(text: &str) -> bool {
    if !text.chars().all(|c| c.is_alphabetic() || " .-/".contains(c)) {
        return false;
    }
    let folded = fold(text);
    let changes_value = |word: &str| {
        (is_maths_word(word) && !LINKS.contains(&word))
            || NEGATIONS.contains(&word)
            || NOT_NOUNS.split(' ').any(|it| word.starts_with(it))
    };
    let is_word = |word: &str| word.len() >= 3 && word.contains(['a', 'e', 'i', 'o', 'u']);
    words(&folded).find(|word| !LINKS.contains(word)).is_some_and(is_word)
        && !words(&folded).any(changes_value)
        && !holds_maths_phrase(&folded)
}

/// "Ao quadrado" is maths, though neither of its words is.
fn holds_maths_phrase(folded: &str) -> bool {
    let starts = folded.match_indices(' ').map(|(at, _)| at + 1).chain([0]);
    starts.map(|at| &folded[at..]).any(|rest| {
        is_maths_word(rest) && words(rest).next().is_some_and(|first| !is_maths_word(first))
    })
}
