//! The first lessons' questions. They need no bank, and are easy, since the game is what is learnt.

use crate::bank::{Key, Origin, Posed, TypedKey};
use crate::locale::{Language, tr};
use crate::math::Kind;

/// An equation in two steps. Each `number` from 0 to 139 gives another.
pub(crate) fn easy_question(number: u32, language: Language) -> Posed {
    let (factor, term, root) = (2 + number % 4, 1 + number % 5 * 2, 2 + (number % 7 * 3 + 2) % 7);
    let product = factor * root;
    let equation = format!("${factor}x + {term} = {}$", product + term);
    let key = TypedKey {
        kind: Kind::Number,
        expected: root.to_string(),
        accepted: Vec::new(),
        form: None,
        tolerance: None,
        unit: None,
    };
    Posed {
        origin: Origin::default(),
        language,
        prompt: tr!(language, "learn-question", equation = equation),
        figure: None,
        key: Key::Typed(key),
        solution: tr!(
            language,
            "learn-solution",
            term = term,
            halfway = format!("${factor}x = {product}$"),
            factor = factor,
            result = format!("$x = {root}$"),
        ),
        mistakes: Vec::new(),
    }
}
