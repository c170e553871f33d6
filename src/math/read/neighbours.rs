//! Marks and letters of an answer that are words, or nothing, by what stands beside them.

use super::Context;
use super::role::Role;
use super::token::{Bracket, Lexeme, Rewritten, Token, rewrite, spell};
use crate::locale::Language;
use crate::math::Kind;
use crate::math::function::Function;
use crate::math::tree::{Comparison, Joint};

const FUNCTION_NAMES: &str = "fghnpqrstuvwyABCFGHKLPRV";
const LONGEST_NAME_OF_A_POINT: usize = 6;
const OPEN: Token = Token::Open(Bracket::Round);
const CLOSE: Token = Token::Close(Bracket::Round);

fn word(role: Role) -> Rewritten {
    Some((vec![Token::Word(role)], 1))
}

fn dropped(count: usize) -> Rewritten {
    Some((Vec::new(), count))
}

/// Takes away quotation marks, closing marks and hyphens, and finds where a sentence stops.
pub(super) fn trim(lexemes: &mut Vec<Lexeme>, context: Context) {
    if lexemes.len() > 1 && ["?", ";", "."].contains(&lexemes[lexemes.len() - 1].text) {
        lexemes.pop();
    }
    while let [open, _, .., close] = &lexemes[..]
        && (open.text, close.text) == ("'", "'")
    {
        lexemes.pop();
        lexemes.remove(0);
    }
    rewrite(lexemes, |before, rest| {
        let (last, here, next) = (before.last()?, &rest[0], rest.get(1));
        let is_word = |it: &Lexeme| it.is_word() || matches!(it.token, Token::Scale(1..));
        match here.text {
            _ if here.after_space => None,
            "." => full_stop(before, rest, context),
            "!" if last.is_word() => dropped(1),
            // "twenty-one", "x-Wert", "3-mal"
            "-" => {
                let next = next.filter(|next| !next.after_space)?;
                let counts = matches!(
                    next.token.role(),
                    Some(Role::Count(_) | Role::One | Role::Half | Role::Unit(_))
                );
                let joins = (is_word(next) && (is_word(last) || !counts))
                    || (next.token == Token::Times && next.is_spelt());
                if joins && !context.reader.kind.is_algebraic() { dropped(1) } else { None }
            }
            // `12,- €`
            "," if last.is_number()
                && next?.text == "-"
                && rest.get(2).is_none_or(Lexeme::is_word) =>
            {
                dropped(2)
            }
            _ => None,
        }
    });
}

/// A point also shortens a word, makes a German ordinal, and multiplies.
fn full_stop(before: &[Lexeme], rest: &[Lexeme], context: Context) -> Rewritten {
    let (last, earlier) = before.split_last()?;
    let next = rest.get(1)?;
    let names =
        next.is_letter() && rest.get(2).is_some_and(|it| it.token == Token::EQUALS || it.is_word());
    match last.token {
        Token::Scale(1..) => dropped(1),
        Token::Word(Role::Unit(_)) if !next.after_space => None,
        Token::Word(_) if !next.is_word() && !names => dropped(1),
        Token::Variable(_) if next.token == Token::Colon => dropped(1),
        _ if !next.after_space || !(next.is_word() || names) => None,
        _ if last.token.is_whole()
            && context.reader.notation.is(Language::German)
            && earlier.last().is_none_or(|it| it.is(Role::Article) || it.is(Role::Preposition))
            && (next.names_something() || matches!(next.token.role(), Some(Role::Unit(_)))) =>
        {
            word(Role::Nth)
        }
        _ => word(Role::Stop),
    }
}

pub(super) fn resolve(lexemes: &mut Vec<Lexeme>, context: Context) {
    let kind = context.reader.kind;
    if lexemes.iter().any(Lexeme::is_spelt) || lexemes.iter().any(Lexeme::is_word) {
        rewrite(lexemes, |before, rest| {
            maths_word(before, rest, context).or_else(|| remark(before, rest))
        });
        rewrite(lexemes, |before, rest| letter(before, rest, context));
        free_words_from_brackets(lexemes, kind);
    }
    match kind {
        Kind::Set | Kind::Tuple => {
            rewrite(lexemes, name_of_a_point);
            if let [open, .., close] = &mut lexemes[..]
                && (open.text, close.text) == ("<", ">")
            {
                (open.token, close.token) = (OPEN, CLOSE);
            }
        }
        Kind::Equation | Kind::Inequality | Kind::Interval => rewrite(lexemes, function_as_y),
        _ => {}
    }
}

/// "3 times" multiplies nothing, and "the root is 3" takes no root.
fn maths_word(before: &[Lexeme], rest: &[Lexeme], context: Context) -> Rewritten {
    let (here, after) = rest.split_first().filter(|(here, _)| here.is_spelt())?;
    let operand = after.iter().find(|it| it.token != Token::Of);
    let is_article =
        matches!(after, [_, letter, noun, ..] if letter.is_letter() && noun.names_something());
    let has_operand = operand.is_some_and(|it| it.token.starts_operand() || it.token.is_sign());
    match here.token {
        Token::Radical(2) | Token::Function(Function::Root)
            if !has_operand || is_article || says_is(after, context) =>
        {
            word(Role::Solution)
        }
        Token::Times | Token::Caret if !has_operand && !before.is_empty() => word(Role::Fold),
        Token::Postfix(Function::Percent | Function::Degrees)
            if !before.last().is_some_and(|it| it.token.ends_operand()) =>
        {
            word(Role::Noun)
        }
        Token::Sign(_) if before.is_empty() || has_operand => None,
        Token::Sign(_) if here.text.eq_ignore_ascii_case("negative") => word(Role::Negative),
        _ => None,
    }
}

/// The `e` of "a raiz e 3".
fn says_is(after: &[Lexeme], context: Context) -> bool {
    context.reader.notation.is(Language::Portuguese)
        && matches!(after, [verb, value, ..] if verb.text == "e" && value.after_space && (value.is_number() || value.text == "-"))
}

/// The 2 of "to 2 decimal places".
fn remark(before: &[Lexeme], rest: &[Lexeme]) -> Rewritten {
    let is_remark = rest[0].token.is_whole() && rest.get(1)?.is(Role::Rounding);
    let is_introduced = before.last().is_some_and(|it| it.is_word() || it.token == OPEN);
    if is_remark && is_introduced && before.iter().any(Lexeme::is_number) {
        word(Role::Echo)
    } else {
        None
    }
}

/// "A", "I", "o", and the Portuguese "e", which is "and", "is" or Euler's number.
fn letter(before: &[Lexeme], rest: &[Lexeme], context: Context) -> Rewritten {
    let [here, next, ..] = rest else { return None };
    let last = before.last();
    if here.is_number()
        || !next.after_space
        || !(here.after_space || last.is_none())
        || last.is_some_and(|it| it.token.is_operator())
    {
        return None;
    }
    let follows_word = last.is_some_and(Lexeme::is_word);
    let is_verb = |it: &Lexeme| it.token.role().is_some_and(Role::is_verb);
    let is_portuguese = context.reader.notation.is(Language::Portuguese);
    let is_factor =
        context.reader.kind.is_algebraic() && last.is_some_and(|it| it.token.ends_operand());
    let opens_a_name = next.is_word()
        || (next.is_spelt()
            && !matches!(next.token, Token::Joint(_) | Token::Compare(_))
            && !context.reader.kind.is_algebraic());
    match here.text {
        "I" | "i" if next.is(Role::Oneself) => word(Role::Oneself),
        "I" | "i"
            if next.is_word()
                && !last.is_some_and(|it| it.token.ends_operand())
                && !next.is(Role::Copula)
                && !matches!(next.token.role(), Some(Role::So | Role::Because)) =>
        {
            word(Role::Oneself)
        }
        "a" | "A" | "o" | "O"
            if opens_a_name && !is_verb(next) && !is_factor && !next.is(Role::So) =>
        {
            word(Role::Article)
        }
        "a" | "A" | "o" | "O"
            if (is_portuguese || context.reader.kind == Kind::Number)
                && next.is_number()
                && (follows_word || last.is_none()) =>
        {
            word(if is_portuguese { Role::Preposition } else { Role::Article })
        }
        "n" | "N"
            if is_portuguese
                && last.is_none()
                && (next.is(Role::Solution)
                    || next.is(Role::Verb)
                    || next.is(Role::Copula) && !context.setting.prompt.mentions("n")) =>
        {
            word(Role::Not)
        }
        "e" | "E"
            if is_portuguese
                && !last.is_some_and(is_verb)
                && (!next.token.is_operator() || next.text == "-") =>
        {
            let clause = before.iter().rev().take_while(|it| {
                !matches!(it.token, Token::Joint(_) | Token::Word(Role::So | Role::Stop))
            });
            let has_value =
                clause.clone().any(|it| it.is_number() || matches!(it.token, Token::Constant(_)));
            match has_value {
                true if follows_word || next.is_word() || ["a", "o"].contains(&next.text) => {
                    Some((vec![Token::Joint(Joint::And)], 1))
                }
                false if clause.clone().any(Lexeme::is_word) && next.token != Token::EQUALS => {
                    word(Role::Copula)
                }
                _ => None,
            }
        }
        _ => None,
    }
}

/// "(rounded)", and the brackets of "(18 eggs, 11 cups)".
fn free_words_from_brackets(lexemes: &mut Vec<Lexeme>, kind: Kind) {
    let Some(open) = lexemes.iter().rposition(|it| it.token == OPEN) else { return };
    let Some(length) = lexemes[open + 1..].iter().position(|it| it.token == CLOSE) else { return };
    let inside = &lexemes[open + 1..][..length];
    let is_remark = lexemes[open].after_space
        && length > 0
        && inside.iter().all(|it| it.is_word() || it.token == Token::Of);
    let is_pair = kind == Kind::Tuple
        && open + length + 2 == lexemes.len()
        && inside.iter().any(Lexeme::names_something);
    if is_remark || is_pair {
        lexemes.remove(open + length + 1);
        lexemes.remove(open);
        lexemes[open].after_space = true;
        free_words_from_brackets(lexemes, kind);
    }
}

/// The `P`, `S_1` or `Max` before a point, and the `S` before a set.
fn name_of_a_point(before: &[Lexeme], rest: &[Lexeme]) -> Rewritten {
    let starts = before.last().is_none_or(|it| {
        !it.token.is_operator() && (rest[0].after_space || !it.token.ends_operand())
    });
    if !starts || !rest[0].text.starts_with(|it: char| it.is_ascii_uppercase()) {
        return None;
    }
    let in_name = |it: &Lexeme| match it.token {
        Token::Function(function) => matches!(function, Function::Max | Function::Min),
        _ => it.is_letter() || it.token.is_whole() || ["e", "i"].contains(&it.text),
    };
    let length = 1 + rest[1..].iter().take_while(|it| in_name(it) && !it.after_space).count();
    let name = spell(&rest[..length]);
    let is_name = match rest.get(length)?.token {
        Token::Open(Bracket::Round) => {
            name.len() <= LONGEST_NAME_OF_A_POINT
                && (before.is_empty()
                    || !["E", "U", "V"].contains(&&*name)
                    || !before.last()?.token.ends_operand())
        }
        Token::Open(Bracket::Curly) => before.is_empty(),
        _ => false,
    };
    let is_defined = rest
        .iter()
        .skip_while(|it| it.token != CLOSE)
        .nth(1)
        .is_some_and(|it| it.token == Token::EQUALS);
    if is_name && !is_defined && in_name(&rest[0]) { dropped(length) } else { None }
}

/// `f(x)` as the `y` of an equation or of a range.
fn function_as_y(before: &[Lexeme], rest: &[Lexeme]) -> Rewritten {
    let [name, open, x, close, after @ ..] = rest else { return None };
    let is_call = name.is_letter()
        && FUNCTION_NAMES.contains(name.text)
        && (&open.token, x.text, &close.token) == (&OPEN, "x", &CLOSE);
    let compares = |it: &Lexeme| matches!(it.token, Token::Compare(how) if how != Comparison::In);
    let starts = before.last().is_none_or(|it| {
        it.is_word()
            || matches!(it.token, Token::Colon | Token::Semicolon | Token::Joint(Joint::List))
    });
    let is_only_x = || name.text == "f" && !before.iter().chain(after).any(|it| it.text == "x");
    (is_call && ((starts && after.first().is_some_and(compares)) || is_only_x()))
        .then(|| (vec![Token::Variable("y".into())], 4))
}
