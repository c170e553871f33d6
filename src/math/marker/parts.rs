//! Puts the named parts of a pair in the order in which the question asks for them.

use crate::math::ReadError;
use crate::math::read::{Clause, Link, Prompt};

/// Parts that only the usual letters name are left to `shape`.
pub(super) fn put_in_order(clauses: &mut Vec<Clause>, prompt: &Prompt) -> Result<(), ReadError> {
    if clauses.iter().any(|it| {
        it.link == Link::Or || !it.sides[0].tree.is_scalar() && it.sides[0].tree.links().is_empty()
    }) {
        return Ok(());
    }
    let repeats = |(at, clause): (usize, &Clause)| {
        clause.symbol.is_some() && clauses[..at].iter().any(|it| it.symbol == clause.symbol)
    };
    if clauses.iter().enumerate().any(repeats) {
        return Err(ReadError::Unclear);
    }
    let is_named = |clause: &Clause| clause.letter.is_some() || !clause.nouns.is_empty();
    // "The vertex is 2, 3" names the whole.
    if !clauses.iter().skip(1).any(is_named) && clauses.iter().all(|it| it.letter.is_none()) {
        let parts = if clauses[0].nouns.is_empty() { Vec::new() } else { prompt.parts() };
        let mut later = parts.iter().skip(1).flatten().filter(|_| parts.len() == clauses.len());
        let is_misplaced =
            later.any(|it| clauses[0].nouns.iter().any(|noun| prompt.is_same_word(it, noun)));
        return if is_misplaced { Err(ReadError::Unclear) } else { Ok(()) };
    }
    let has_words = clauses.iter().any(|it| it.letter.is_none() && !it.nouns.is_empty());
    let is_usual = |clause: &Clause| {
        clause.letter.as_ref().is_none_or(|it| it.starts_with(['x', 'y', 'z', 'X', 'Y', 'Z']))
    };
    let parts =
        if has_words || !clauses.iter().all(is_usual) { prompt.parts() } else { Vec::new() };
    let place = |at: usize| {
        let is_own = |noun: &&String| {
            (0..clauses.len()).all(|other| other == at || !clauses[other].nouns.contains(noun))
        };
        let letter = clauses[at].letter.as_ref().map(|it| it.to_lowercase());
        let mut names = letter.iter().chain(clauses[at].nouns.iter().filter(is_own));
        names.find_map(|name| {
            parts.iter().position(|part| part.iter().any(|it| prompt.is_same_word(it, name)))
        })
    };
    let places: Vec<_> = (0..clauses.len()).map(place).collect();
    let are_distinct = places
        .iter()
        .enumerate()
        .all(|(at, place)| place.is_some() && !places[..at].contains(place));
    // A lone letter in a sentence may be any word, so only a list in brackets orders letters.
    if are_distinct && (has_words || parts.len() == clauses.len()) {
        let mut placed: Vec<_> = places.into_iter().zip(clauses.drain(..)).collect();
        placed.sort_by_key(|(place, _)| *place);
        clauses.extend(placed.into_iter().map(|(_, clause)| Clause {
            link: Link::List,
            letter: None,
            ..clause
        }));
        return Ok(());
    }
    let is_in_place = |at: usize| !is_named(&clauses[at]) || places[at] == Some(at);
    if has_words && !parts.is_empty() && !(0..clauses.len()).all(is_in_place) {
        return Err(ReadError::Unclear);
    }
    // `y = 3, 2` does not say what the 2 is.
    if clauses[0].letter.as_ref().is_some_and(|it| it.starts_with(['y', 'z']))
        && clauses.iter().any(|it| it.letter.is_none())
    {
        return Err(ReadError::Unclear);
    }
    Ok(())
}
