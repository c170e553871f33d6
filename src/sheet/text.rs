//! Text as it comes out of other programs: doubled accents, invisible signs, code fences.

use std::borrow::Cow;

use encoding_rs::WINDOWS_1252;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::SheetFault;
use crate::files::{FileFault, decode_text};

const OTHER_DOCUMENTS: [&[u8]; 4] = [b"%PDF", b"\x89PNG", b"\xFF\xD8\xFF", b"GIF8"];

/// The text of a file that people bring, unless it is something else.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, SheetFault> {
    if OTHER_DOCUMENTS.iter().any(|start| bytes.starts_with(start)) {
        return Err(SheetFault::OtherDocument);
    }
    if bytes.starts_with(b"{\\rtf") {
        return Err(SheetFault::TextDocument);
    }
    let text = decode_text(bytes)?;
    let controls =
        text.bytes().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
    if controls.count() > 4 + bytes.len() / 25 {
        return Err(FileFault::NotText.into());
    }
    Ok(prepare(&undoubled(&text)))
}

/// For pasted text as for a file's: one kind of line end, and no fence from a chat around it.
pub(crate) fn prepare(text: &str) -> String {
    let text = clean(&text.replace("\r\n", "\n").replace('\r', "\n"));
    let fenced = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    match fenced.and_then(|inside| inside.split_once('\n')) {
        // The fence's line stays, so that the others keep their numbers.
        Some((_, inside)) => format!("\n{inside}"),
        None => text,
    }
}

/// With composed accents and ordinary spaces, and without what cannot be seen.
pub(crate) fn clean(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len());
    let mut signs = text.chars().peekable();
    while let Some(sign) = signs.next() {
        match sign {
            '\n' | '\t' => cleaned.push(sign),
            '\u{2028}' | '\u{2029}' | '\u{b}' => cleaned.push('\n'),
            // A terminal's colour code.
            '\u{1b}' if signs.next_if_eq(&'[').is_some() => {
                signs.find(char::is_ascii_alphabetic);
            }
            '\u{feff}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' => {}
            '\u{fffe}' | '\u{ffff}' => {}
            _ if sign.is_control() => {}
            _ if sign.is_whitespace() => cleaned.push(' '),
            _ => cleaned.push(sign),
        }
    }
    if cleaned.is_ascii() { cleaned } else { cleaned.nfc().collect() }
}

/// The words of a heading, in small letters without accents: `Nº do Aluno(a)` is `no do aluno a`.
pub(crate) fn plain_words(text: &str) -> String {
    let letters = text.nfkd().filter(|&sign| !is_combining_mark(sign));
    let plain: String = letters.flat_map(char::to_lowercase).collect();
    let words = plain.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// The start of a text on one line, to quote it in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 70;
    let line = text.split_whitespace().take(LENGTH).collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(LENGTH) {
        Some((end, _)) => format!("{}…", line[..end].trim_end()),
        None => line,
    }
}

/// Mends `JoÃ£o`: UTF-8 that a spreadsheet opened as Windows-1252 and saved again.
fn undoubled(text: &str) -> Cow<'_, str> {
    if text.contains(['Ã', 'Â'])
        && let (bytes, _, false) = WINDOWS_1252.encode(text.trim_start_matches('\u{feff}'))
        && let Ok(mended) = String::from_utf8(bytes.into_owned())
    {
        return mended.into();
    }
    text.into()
}
