//! Sets the scripts whose letters join, stack or run from right to left.

use kurbo::Vec2;
use rustybuzz::{Face, UnicodeBuffer};
use unicode_script::{Script, UnicodeScript};

use super::Colour;
use super::fonts::{Font, Glyph, Run};
use crate::files::scripts::is_right_to_left;
use crate::files::system_fonts::SystemFont;

/// Whether one glyph for each letter, from left to right, would be wrong or missing.
pub(super) fn needs_shaping(letter: char) -> bool {
    !letter.is_ascii()
        && !matches!(
            letter.script(),
            Script::Common
                | Script::Inherited
                | Script::Unknown
                | Script::Latin
                | Script::Greek
                | Script::Cyrillic
        )
}

/// From left to right. `plain` is the font of all that needs no shaping.
pub(super) fn runs(text: &str, plain: Font, size: f64, colour: Colour) -> Vec<Run> {
    let mut parts = parts(text, plain);
    let is_turned = |(_, part): &(_, String)| part.contains(is_right_to_left);
    if let Some((first, last)) =
        parts.iter().position(is_turned).zip(parts.iter().rposition(is_turned))
    {
        parts[first..=last].reverse();
    }
    let set = |(font, part): (Option<Font>, String)| match font
        .and_then(|font| Some((font, shaped(&part, font)?)))
    {
        Some((font, glyphs)) => vec![Run { font, size, colour, glyphs }],
        None => plain.plain_runs(&part, size, colour),
    };
    parts.into_iter().flat_map(set).collect()
}

/// Each with the font that shapes it, if it needs one. A mark stays with its letter.
fn parts(text: &str, plain: Font) -> Vec<(Option<Font>, String)> {
    let mut parts: Vec<(Option<Font>, String)> = Vec::new();
    for sign in text.chars() {
        let last = parts.last().and_then(|(font, _)| *font);
        let font = if needs_shaping(sign) && !(sign.is_numeric() && Font::Symbols.has(sign)) {
            let embedded = Some(Font::Symbols).filter(|font| font.has(sign));
            last.filter(|font| font.has(sign))
                .or(embedded)
                .or_else(|| SystemFont::with(sign).map(Font::System))
        } else {
            let is_joined =
                sign.script() == Script::Inherited || !sign.is_numeric() && !plain.has(sign);
            last.filter(|font| is_joined && font.has(sign))
        };
        match parts.last_mut().filter(|(own, _)| *own == font) {
            Some((_, part)) => part.push(sign),
            None => parts.push((font, sign.into())),
        }
    }
    parts
}

fn shaped(text: &str, font: Font) -> Option<Vec<Glyph>> {
    let face = Face::from_slice(font.bytes()?, 0)?;
    let ems = |units: i32| f64::from(units) / f64::from(face.units_per_em());
    let mut letters = UnicodeBuffer::new();
    letters.push_str(text);
    let set = rustybuzz::shape(&face, &[], letters);
    let glyphs = set.glyph_infos().iter().zip(set.glyph_positions()).map(|(info, place)| {
        Some(Glyph {
            id: info.glyph_id.try_into().ok()?,
            character: text.get(info.cluster as usize..)?.chars().next()?,
            advance: ems(place.x_advance),
            offset: Vec2::new(ems(place.x_offset), -ems(place.y_offset)),
        })
    });
    glyphs.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(text: &str) -> Vec<Glyph> {
        Font::Regular
            .runs(text, 1.0, Colour::WHITE)
            .into_iter()
            .flat_map(|run| run.glyphs)
            .collect()
    }

    #[test]
    fn hebrew_runs_from_right_to_left_and_its_numbers_do_not() {
        let shown: String = set("דנה לוי 12").iter().map(|glyph| glyph.character).collect();
        assert_eq!(shown, "יול הנד 12");
    }

    #[test]
    fn an_arabic_letter_takes_the_form_of_its_place() {
        let forms: std::collections::BTreeSet<_> =
            set("ببب").iter().map(|glyph| glyph.id).collect();
        assert_eq!(forms.len(), 3);
    }
}
