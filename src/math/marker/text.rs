//! Short text, compared without regard to case, accents, articles or punctuation.

use super::{Mistake, Retype, Verdict};
use crate::locale::Language;
use crate::math::read::{Prompt, Role, fold, is_alternative, role};
use crate::math::{Notation, ReadError};

/// In shorter words, one other letter is likelier another word than a slip.
const SHORTEST_WITH_SLIP: usize = 6;
const MOST_CHARACTERS: usize = 1000;

pub(super) fn mark(expected: &str, given: &str, prompt: &str, language: Language) -> Verdict {
    if given.trim().is_empty() {
        return Verdict::Retype(ReadError::Empty.into());
    }
    if given.chars().nth(MOST_CHARACTERS).is_some() {
        return Verdict::Retype(ReadError::TooLong { limit: MOST_CHARACTERS }.into());
    }
    let typed = words(given);
    let keys = [words(expected), words(&without_umlauts(expected))];
    let has_digits = expected.contains(|c: char| c.is_ascii_digit());
    let same =
        |key: &Vec<String>| if has_digits { *key == typed } else { key.concat() == typed.concat() };
    if is_stated(&keys[0], &typed, &Prompt::new(prompt, Notation::Local(language)), language) {
        return Verdict::Right;
    }
    if keys.iter().any(same) && (!typed.is_empty() || expected.trim() == given.trim()) {
        return Verdict::Right;
    }
    let [key, _] = keys;
    let says = |test: fn(&str) -> bool| typed.iter().any(|it| test(it) && !key.contains(it));
    let holds_key = !key.is_empty() && typed.windows(key.len()).any(|part| part == key);
    if holds_key && (says(is_alternative) || given.contains([',', '/', ';'])) {
        Verdict::Wrong(Mistake::Hedge)
    } else if !has_digits
        && !says(|word| has_role(word, &[Role::Not, Role::Nothing]))
        && (holds_key || is_inflected(&key, &typed) || is_slip(&key.concat(), &typed.concat()))
    {
        Verdict::Retype(Retype::Wording)
    } else {
        Verdict::Wrong(Mistake::Value)
    }
}

/// In any of the languages, since a key does not say which it is in.
fn has_role(word: &str, roles: &[Role]) -> bool {
    Language::ALL.iter().any(|language| role(word, *language).is_some_and(|it| roles.contains(&it)))
}

/// An article or a form of "to be".
fn opens(word: &str) -> bool {
    ["a", "o", "s"].contains(&word)
        || (has_role(word, &[Role::Article, Role::Copula, Role::One])
            && !["one", "eins"].contains(&word))
}

/// "The polygon is a hexagon": the question's own words, then "is", then the key.
fn is_stated(key: &[String], typed: &[String], prompt: &Prompt, language: Language) -> bool {
    let Some(before) = typed.strip_suffix(key).filter(|_| !key.is_empty()) else { return false };
    let Some(verb) = before.iter().rposition(|it| role(it, language) == Some(Role::Copula)) else {
        return false;
    };
    let names = |word: &String| match role(word, language) {
        None => word.len() > 2 && prompt.mentions(word) && !is_alternative(word) || opens(word),
        Some(role) => matches!(role, Role::Article | Role::Noun | Role::Solution),
    };
    verb > 0 && before[..verb].iter().all(names) && before[verb + 1..].iter().all(|it| opens(it))
}

/// Signs such as `<` and the minus of `-3` count as words. A leading article does not.
fn words(text: &str) -> Vec<String> {
    let folded = fold(text);
    let characters: Vec<char> = folded.trim().trim_end_matches(['.', '!', '?']).chars().collect();
    let mut spaced = String::new();
    for (index, character) in characters.iter().enumerate() {
        let after_letter = spaced.ends_with(char::is_alphabetic);
        let before_letter = characters.get(index + 1).is_some_and(|next| next.is_alphabetic());
        match character {
            _ if character.is_alphanumeric() => spaced.push(*character),
            '-' if after_letter && before_letter && characters.len() > 4 => spaced.push(' '),
            '.' | ',' if after_letter => spaced.push(' '),
            ',' => spaced.push_str(" . "),
            '"' | '“' | '”' | '„' | '\'' | '’' => spaced.push(' '),
            _ => spaced.extend([' ', *character, ' ']),
        }
    }
    let mut words: Vec<String> = spaced.split_whitespace().map(str::to_owned).collect();
    // "It is a square", but not "A and B".
    let opening = words.iter().take_while(|it| opens(it)).count();
    if words.get(opening).is_some_and(|next| next.len() > 2 && !is_alternative(next)) {
        words.drain(..opening);
    }
    words
}

/// "Gleichschenkliges Dreieck" for "gleichschenklig".
fn is_inflected(key: &[String], typed: &[String]) -> bool {
    let [key] = key else { return false };
    let inflects = |word: &String| word.strip_prefix(key).is_some_and(|ending| ending.len() <= 2);
    key.len() >= SHORTEST_WITH_SLIP && typed.iter().any(inflects)
}

/// As German is typed on a keyboard that lacks them.
fn without_umlauts(text: &str) -> String {
    text.to_lowercase().replace('ä', "ae").replace('ö', "oe").replace('ü', "ue")
}

/// One letter missing, added or changed, or two swapped. A letter in front may negate: "acyclic".
fn is_slip(key: &str, typed: &str) -> bool {
    let (key, typed): (Vec<char>, Vec<char>) = (key.chars().collect(), typed.chars().collect());
    let start = key.iter().zip(&typed).take_while(|(a, b)| a == b).count();
    let (a, b) = (&key[start..], &typed[start..]);
    let end = a.iter().rev().zip(b.iter().rev()).take_while(|(a, b)| a == b).count();
    let slipped = match (&a[..a.len() - end], &b[..b.len() - end]) {
        ([a, b], [c, d]) => a == d && b == c,
        (a, b) => a.len() <= 1 && b.len() <= 1,
    };
    slipped && start > 0 && key.len() >= SHORTEST_WITH_SLIP
}
