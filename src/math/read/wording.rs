//! Which words may stand beside an answer. One that could change its value never passes.
//!
//! A word passes if the vocabulary lists it as harmless, if the question has it, or if it has the
//! shape and the place of a noun. No verdict here depends on the key.

use super::doubt::Doubt;
use super::role::{Role, Trend};
use super::setting::Author;
use super::token::{Lexeme, Token, outside_brackets, spell};
use super::vocabulary::Vocabulary;
use super::{Context, Counted, ReadError, fold};
use crate::locale::Language;
use crate::math::Kind;
use crate::math::tree::Comparison;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    /// Before "is" or `=`.
    Name,
    /// Just before a point or a set.
    Heading,
    /// Just before the maths.
    Lead,
    /// Just after the maths.
    Tail,
    /// After a 1, where a noun is no plural.
    TailOfOne,
    /// After a verb that follows the maths, or in a clause without any.
    Remark,
}

/// Whether it may stand before or after maths, without being part of it.
pub(super) fn is_prose(lexeme: &Lexeme, kind: Kind) -> bool {
    match lexeme.token {
        Token::Of | Token::SuchThat => true,
        Token::Compare(Comparison::In) => lexeme.is_spelt(),
        Token::Compare(Comparison::AtMost | Comparison::AtLeast) => {
            lexeme.is_spelt() && !kind.is_algebraic()
        }
        _ => lexeme.is_word(),
    }
}

/// Adds to `nouns` the words that say what the answer is of.
pub(super) fn check(
    words: &[Lexeme],
    place: Place,
    nouns: &mut Vec<String>,
    context: Context,
) -> Result<(), ReadError> {
    // What the brackets of `P(not red)` hold is free.
    for (at, word) in outside_brackets(words) {
        if !passes(words, at, place, context) {
            let text = word.text.to_owned();
            let is_nonsense = word.is(Role::Unknown)
                && (place == Place::Remark || context.reader.kind.is_algebraic());
            return Err(if is_nonsense {
                ReadError::UnknownWord(text)
            } else {
                ReadError::DoubtfulWord(text)
            });
        }
        if word.names_something() {
            nouns.push(fold(word.text));
        }
    }
    Ok(())
}

fn passes(words: &[Lexeme], at: usize, place: Place, context: Context) -> bool {
    let (word, prompt) = (&words[at], &context.setting.prompt);
    let follows = |role| {
        words[..at].iter().rev().find(|it| !it.is(Role::Article)).is_some_and(|it| it.is(role))
    };
    // "Twice as old" may be repeated from the question, but never just before the value.
    let is_quoted = || {
        let pair = words
            .get(at..at + 2)
            .filter(|pair| pair[1].is_spelt() && !matches!(place, Place::Lead | Place::Heading));
        pair.is_some_and(|pair| prompt.has_phrase(&fold(&spell(pair))))
            || (place == Place::Name && !word.is(Role::Not) && prompt.has_phrase(&fold(word.text)))
    };
    let role = match &word.token {
        Token::Word(role) => *role,
        Token::Compare(Comparison::AtMost) if word.is_spelt() => {
            return prompt.asks_for_extreme(Trend::Rise) || is_quoted();
        }
        Token::Compare(Comparison::AtLeast) if word.is_spelt() => {
            return prompt.asks_for_extreme(Trend::Fall) || is_quoted();
        }
        Token::Compare(Comparison::In) | Token::Of | Token::SuchThat => return true,
        // "The square root of it is 3" names another number, where "sin x is 1" names its own.
        Token::Function(_) | Token::Variable(_) | Token::Constant(_) => return true,
        _ => return !word.is_spelt() || is_quoted(),
    };
    match role {
        _ if role.is_idle() => true,
        // "12 to the third"
        Role::Ordinal => place == Place::Name || at + 1 < words.len(),
        Role::Noun | Role::Things | Role::Solution | Role::Change => true,
        Role::Comparative(_) if follows(Role::Fold) => prompt.counts(),
        Role::Trend(_) | Role::Comparative(_) | Role::Point => true,
        Role::Stray => place == Place::Name,
        Role::Per => at + 1 < words.len(),
        Role::Extreme(end) => {
            place == Place::Name || follows(Role::Fold) || prompt.asks_for_extreme(end)
        }
        // `R$ x > 3`
        Role::Unit(unit) if unit.is_money() && context.setting.named_unit() == Some(unit) => true,
        Role::Each(period) => prompt.allows_period(period),
        Role::Unit(period) if follows(Role::Per) || follows(Role::Preposition) => {
            prompt.allows_period(period)
        }
        Role::Unit(period) if at > 0 && words[at - 1].is(Role::Article) && place != Place::Name => {
            prompt.allows_period(period)
        }
        Role::Unit(_) | Role::Power(_) if follows(Role::Echo) || follows(Role::Nth) => true,
        Role::Unit(_) => {
            matches!(place, Place::Name | Place::Remark) || prompt.mentions(&fold(word.text))
        }
        Role::Power(_) => {
            prompt.mentions(&fold(word.text)) && place != Place::Lead
                || (at + 1 == words.len() && word.text.ends_with('s'))
        }
        // "6 graus negativos", but not "3 negative roots".
        Role::Negative => {
            (matches!(place, Place::Tail | Place::TailOfOne) && words.len() == 1) || is_quoted()
        }
        // "3 pairs" answers "how many pairs".
        Role::Changes if place == Place::Tail && is_counted(word, context) => true,
        Role::Unknown => is_harmless(words, at, place, context),
        _ => is_quoted(),
    }
}

fn is_counted(word: &Lexeme, context: Context) -> bool {
    let folded = fold(word.text);
    match context.setting.author {
        Author::Teacher => {
            word.is(Role::Changes) && Vocabulary::of(context.reader.notation).is_plural(&folded)
        }
        Author::Student => {
            matches!(context.setting.prompt.counted(), Some(Counted::Noun(noun)) if fold(noun) == folded)
        }
    }
}

/// Whether a word that no vocabulary lists can be taken to change nothing.
fn is_harmless(words: &[Lexeme], at: usize, place: Place, context: Context) -> bool {
    let (vocabulary, folded) = (Vocabulary::of(context.reader.notation), fold(words[at].text));
    let prompt = &context.setting.prompt;
    let stem = folded.replace("ies", "ys");
    let stem = stem.strip_suffix('s').unwrap_or(&stem);
    let is_number = matches!(
        super::vocabulary::meaning(stem, context.reader.notation),
        Some(Token::Scale(_) | Token::Word(Role::Count(_) | Role::One))
    );
    if vocabulary.may_change_a_value(&folded) || is_number {
        return is_counted(&words[at], context)
            || (place == Place::Name && prompt.mentions(&folded));
    }
    let is_noun = |word: &Lexeme| {
        vocabulary.is_plural(&fold(word.text))
            || word.is(Role::Things)
            || (context.reader.notation.is(Language::German)
                && word.text.starts_with(char::is_uppercase))
    };
    let before = words[..at].last();
    // "Of flour" and "per box" describe, where "in binary" may not.
    let is_introduced = before.is_some_and(|it| match it.token {
        Token::Of if it.text != "em" => true,
        Token::Word(Role::Per | Role::Article | Role::Preposition) => true,
        Token::Of | Token::Compare(_) => {
            words[..at].iter().any(Lexeme::names_something) || vocabulary.is_plural(&folded)
        }
        _ => false,
    });
    let by_shape = match place {
        Place::Name | Place::Heading => true,
        _ if context.reader.kind.is_algebraic() => false,
        // "She bakes 15" has a subject, and "the successor of 15" has no verb.
        Place::Lead => {
            let has_subject = words[0].is(Role::Article);
            let governs =
                words[at + 1..].iter().any(|it| it.token == Token::Of || it.is(Role::Preposition))
                    && at == 1;
            // "Foram vendidos 15"
            let is_passive = words.len() == 1
                && vocabulary.is_participle(&folded)
                && vocabulary.is_plural(&folded);
            ((has_subject && !governs) || is_passive) && context.setting.author == Author::Student
        }
        Place::Remark => {
            (is_introduced && before.is_some_and(|it| !it.is(Role::Article)))
                || (before.is_some_and(|it| it.is(Role::Copula))
                    && vocabulary.is_participle(&folded))
        }
        Place::Tail | Place::TailOfOne => {
            context.setting.author == Author::Teacher
                || is_introduced
                || is_noun(&words[at])
                || words.get(at + 1).is_some_and(|next| next.names_something() && is_noun(next))
                || match vocabulary.is_participle(&folded) {
                    true => words[..at].iter().any(Lexeme::names_something),
                    false => place == Place::TailOfOne && at == 0,
                }
        }
    };
    by_shape || prompt.mentions(&folded)
}

/// The things that are counted, as they were typed: "red balls", but not "of them".
pub(super) fn counted(tail: &[Lexeme]) -> Option<String> {
    let first = tail.iter().position(|it| !it.is(Role::Filler))?;
    matches!(
        tail[first].token.role()?,
        Role::Things | Role::Solution | Role::Unknown | Role::Changes | Role::Power(_)
    )
    .then(|| spell(&tail[first..]))
}

/// Whether the words make the value negative: "6 below zero", or "a fall of 10%" as a change.
pub(super) fn turns_the_sign(
    [name, lead, tail]: [&[Lexeme]; 3],
    is_share: bool,
    context: Context,
) -> Result<bool, ReadError> {
    if matches!(tail, [only] if only.is(Role::Negative)) {
        return Ok(true);
    }
    let prompt = &context.setting.prompt;
    let name = if is_share { name } else { &[] };
    for (words, is_tail) in [(name, false), (lead, false), (tail, true)] {
        for (at, word) in words.iter().enumerate() {
            let Some(role @ (Role::Trend(trend) | Role::Comparative(trend))) = word.token.role()
            else {
                continue;
            };
            let is_level = !is_tail && words.get(at + 1).is_some_and(|it| it.is(Role::Preposition));
            let mut earlier = words[..at].iter().rev().filter(|it| !it.is(Role::Article));
            if is_level
                || earlier.next().is_some_and(|it| it.is(Role::Fold) || it.is(Role::Preposition))
            {
                continue;
            }
            let doubtful = Err(ReadError::DoubtfulWord(word.text.to_owned()));
            return match (trend, prompt.trend()) {
                _ if prompt.asks_for_a_sign() && is_share => {
                    Ok(trend == Trend::Fall && !context.doubts.take(Doubt::FallHasOtherSign))
                }
                _ if prompt.asks_for(trend) && prompt.trend().is_some() => Ok(false),
                _ if !is_share
                    && (role == Role::Comparative(trend)
                        || context.setting.author == Author::Teacher) =>
                {
                    doubtful
                }
                (_, Some(asked)) if asked != trend => doubtful,
                (Trend::Fall, _) => {
                    Ok(prompt.asks_for_a_sign() != context.doubts.take(Doubt::FallHasOtherSign))
                }
                (Trend::Rise, _) => Ok(false),
            };
        }
    }
    Ok(false)
}
