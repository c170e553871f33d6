//! Fonts that show other signs than their letters: in Symbol, `p` is π.

/// For `A` to `Z`, and then `a` to `z`.
const GREEK: [&str; 2] = ["ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ", "αβχδεφγηιϕκλμνοπθρστυϖωξψζ"];
/// Each after the Latin-1 sign that has its place.
const SYMBOL: &str = "\"∀ $∃ *· -− @≅ \\∴ ^⊥ ~∼ ¢′ £≤ ¥∞ «↔ ¬← ®→ °° ±± ²″ ³≥ ´× ·• ¸÷ ¹≠ º≡ »≈ ¼… Âℜ Æ∅ Ç∩ È∪ É⊃ Ê⊇ Ë⊄ Ì⊂ Í⊆ Î∈ Ï∉ Ð∠ Õ∏ Ö√ ×· Ø¬ Ù∧ Ú∨ Û⇔ Ü⇐ Þ⇒ å∑ ò∫";
const WINGDINGS: &str = "o☐ p☐ q☐ r☐ ¨☐ ¡☐ m☐ x☒ ý☒ þ☑ ü✓ û✗ à→ è→ ð→ ß← J☺ §• Ø• l• n•";
const WINGDINGS_2: &str = "£☐ *☐ P✓ R☑ S☒ T☒ Q☒";
/// Word keeps such signs from here on, or in their own places.
const PRIVATE: u32 = 0xF000;

pub(super) fn is_pictorial(font: &str) -> bool {
    font == "Symbol" || font == "MT Extra" || font.starts_with("Wingdings") || font == "Webdings"
}

pub(super) fn is_private(sign: char) -> bool {
    (PRIVATE..PRIVATE + 0x100).contains(&sign.into())
}

/// What the font shows for it, if that is known.
pub(super) fn shown(sign: char, font: &str) -> Option<char> {
    let sign = if is_private(sign) { char::from_u32(u32::from(sign) - PRIVATE)? } else { sign };
    let among =
        |pairs: &str| pairs.split(' ').find_map(|pair| pair.strip_prefix(sign)?.chars().next());
    match (font, sign) {
        (_, ' ' | '\u{100}'..) => Some(sign),
        ("Symbol", 'A'..='Z') => GREEK[0].chars().nth(sign as usize - 'A' as usize),
        ("Symbol", 'a'..='z') => GREEK[1].chars().nth(sign as usize - 'a' as usize),
        ("Symbol", _) => among(SYMBOL).or(Some(sign).filter(char::is_ascii_graphic)),
        ("Wingdings", _) => among(WINGDINGS),
        ("Wingdings 2", _) => among(WINGDINGS_2),
        _ => None,
    }
}

/// A list of boxes to tick keeps them.
pub(super) fn bullet(sign: char, font: &str) -> &'static str {
    match shown(sign, font) {
        Some('☐' | '□' | '❏') => "☐",
        Some('☒' | '☑') => "☒",
        _ => "•",
    }
}
