//! The signs and the names of functions that maths is typed with. `vocabulary` has the words.

use super::role::Role;
use super::token::{Bracket, Token};
use super::vocabulary;
use crate::math::Notation;
use crate::math::function::Function as F;
use crate::math::tree::{Comparison as C, Constant, Joint, Sign};

type Entry = (&'static [&'static str], Token);

/// A longer sign stands before any that begins it.
static SIGNS: &[Entry] = &[
    (&["+/-", "+ ou -", "+ou-", "+ or -", "+-", "±"], Token::Sign(Sign::PlusMinus)),
    (&["∓"], Token::Sign(Sign::MinusPlus)),
    (
        &["<==>", "<=>", "<->", "==>", "-->", "->", "→", "⇒", "⟹", "⇔", "⟺", "↔", "↦", "∴"],
        Token::Word(Role::So),
    ),
    (&["**", "^^", "^"], Token::Caret),
    (&["<=", "< =", "=<", "≤", "⩽", "≦"], Token::Compare(C::AtMost)),
    (&[">=", "> =", "=>", "≥", "⩾", "≧"], Token::Compare(C::AtLeast)),
    (&["!=", "<>", "=/=", "/=", "≠"], Token::Compare(C::Unequal)),
    (&["~=", "=~", "≈", "≅", "≃", "~"], Token::Compare(C::About)),
    (&["==", "="], Token::EQUALS),
    (&["<"], Token::Compare(C::Less)),
    (&[">"], Token::Compare(C::Greater)),
    (&["∈", "∊", "ϵ", "ε", "€"], Token::Compare(C::In)),
    (&["+"], Token::Plus),
    (&["-"], Token::MINUS),
    (&["*"], Token::Times),
    (&["/", "÷"], Token::Slash),
    (&[":"], Token::Colon),
    (&["_"], Token::Underscore),
    (&["!"], Token::Postfix(F::Factorial)),
    (&["%"], Token::Postfix(F::Percent)),
    (&["°"], Token::Postfix(F::Degrees)),
    (&["√"], Token::Radical(2)),
    (&["∛"], Token::Radical(3)),
    (&["∜"], Token::Radical(4)),
    (&["π", "Π"], Token::Constant(Constant::Pi)),
    (&["∞"], Token::Constant(Constant::Infinity)),
    (&["ℝ"], Token::Constant(Constant::Reals)),
    (&["∅", "Ø", "ø", "⌀", "∄"], Token::EmptySet),
    (&["∨"], Token::Joint(Joint::Or)),
    (&["&&", "&", "∧"], Token::Joint(Joint::And)),
    (&["∪"], Token::Joint(Joint::Union)),
    (&["∩"], Token::Joint(Joint::Intersection)),
    (&["\\"], Token::Joint(Joint::Without)),
    (&[","], Token::COMMA),
    (&[";", "\n"], Token::Semicolon),
    (&["|"], Token::Bar),
    (&["(", "⟨"], Token::Open(Bracket::Round)),
    (&["["], Token::Open(Bracket::Square)),
    (&["{"], Token::Open(Bracket::Curly)),
    (&[")", "⟩"], Token::Close(Bracket::Round)),
    (&["]"], Token::Close(Bracket::Square)),
    (&["}"], Token::Close(Bracket::Curly)),
];

/// Names that may touch other letters, as in `2pir` and `senx`.
static NAMES: &[Entry] = &[
    (&["pi"], Token::Constant(Constant::Pi)),
    (&["sqrt", "sqr", "raiz", "raizde", "wurzel"], Token::Radical(2)),
    (&["cbrt"], Token::Radical(3)),
    (&["abs"], Token::Function(F::Abs)),
    (&["exp"], Token::Function(F::Exp)),
    (&["ln"], Token::Function(F::Ln)),
    (&["log", "lg"], Token::Function(F::Log)),
    (&["sin", "sen"], Token::Function(F::Sin)),
    (&["cos"], Token::Function(F::Cos)),
    (&["tan", "tg"], Token::Function(F::Tan)),
    (&["cot", "cotg", "cotan"], Token::Function(F::Cot)),
    (&["sec"], Token::Function(F::Sec)),
    (&["csc", "cosec", "cossec"], Token::Function(F::Csc)),
    (&["arcsin", "arcsen"], Token::Function(F::Arcsin)),
    (&["arccos"], Token::Function(F::Arccos)),
    (&["arctan", "arctg"], Token::Function(F::Arctan)),
];

/// Names that count only before a bracket, because they could be a product of letters.
static CALLS: &[Entry] = &[
    (&["asin"], Token::Function(F::Arcsin)),
    (&["acos"], Token::Function(F::Arccos)),
    (&["atan"], Token::Function(F::Arctan)),
    (&["sinh", "senh"], Token::Function(F::Sinh)),
    (&["cosh"], Token::Function(F::Cosh)),
    (&["tanh", "tgh"], Token::Function(F::Tanh)),
    (&["factorial", "fact"], Token::Function(F::Factorial)),
    (&["binomial", "binom", "comb", "ncr"], Token::Function(F::Binomial)),
    (&["perm", "npr"], Token::Function(F::Perm)),
    (&["gcd", "mdc", "ggt"], Token::Function(F::Gcd)),
    (&["lcm", "mmc", "kgv"], Token::Function(F::Lcm)),
    (&["min"], Token::Function(F::Min)),
    (&["max"], Token::Function(F::Max)),
    (&["floor"], Token::Function(F::Floor)),
    (&["ceil"], Token::Function(F::Ceil)),
    (&["round"], Token::Function(F::Round)),
    (&["sign", "sgn"], Token::Function(F::Sign)),
    (&["re"], Token::Function(F::Re)),
    (&["im"], Token::Function(F::Im)),
    (&["conj"], Token::Function(F::Conj)),
];

/// What only keys and templates say.
static TEMPLATE_WORDS: &[Entry] = &[
    (&["numerator"], Token::Function(F::Numerator)),
    (&["denominator"], Token::Function(F::Denominator)),
    (&["decimal"], Token::Function(F::Decimal)),
    (&["expand"], Token::Function(F::Expand)),
    (&["if"], Token::Function(F::If)),
    (&["not"], Token::Function(F::Not)),
    (&["is_integer", "is-integer"], Token::Function(F::IsInteger)),
    (&["is_square", "is-square"], Token::Function(F::IsSquare)),
    (&["is_prime", "is-prime"], Token::Function(F::IsPrime)),
];

pub(super) const GREEK: &[(&str, &str)] = &[
    ("alpha", "α"),
    ("beta", "β"),
    ("gamma", "γ"),
    ("theta", "θ"),
    ("lambda", "λ"),
    ("phi", "φ"),
    ("omega", "ω"),
];

/// The sign that `text` starts with, and its length in bytes.
pub(super) fn sign(text: &str) -> Option<(Token, usize)> {
    SIGNS.iter().find_map(|(spellings, token)| {
        let spelling = spellings.iter().find(|spelling| text.starts_with(**spelling))?;
        Some((token.clone(), spelling.len()))
    })
}

/// The name that folded text starts with, and its length in characters.
pub(super) fn name(folded: &str) -> Option<(Token, usize)> {
    longest(NAMES, folded, |_| true)
}

/// The name before a bracket that folded text starts with, and its length in characters.
pub(super) fn call(folded: &str) -> Option<(Token, usize)> {
    longest(CALLS, folded, |rest| rest.starts_with('('))
}

pub(super) fn template_word(folded: &str) -> Option<(Token, usize)> {
    longest(TEMPLATE_WORDS, folded, ends_word)
}

/// Whether folded text starts with a word that is maths.
pub(in crate::math) fn is_maths_word(folded: &str) -> bool {
    let named = longest(NAMES, folded, |rest| rest.chars().count() < 2);
    let mut words = vocabulary::phrases(folded, Notation::Key);
    named.or_else(|| call(folded)).is_some()
        || words.any(|(token, _)| !matches!(token, Token::Of | Token::Word(_)))
}

fn ends_word(rest: &str) -> bool {
    !rest.starts_with(char::is_alphabetic)
}

fn longest(table: &[Entry], text: &str, fits: impl Fn(&str) -> bool) -> Option<(Token, usize)> {
    let all = table.iter().flat_map(|(words, token)| words.iter().map(move |word| (token, word)));
    all.filter(|(_, word)| text.strip_prefix(**word).is_some_and(&fits))
        .max_by_key(|(_, word)| word.len())
        .map(|(token, word)| (token.clone(), word.len()))
}
