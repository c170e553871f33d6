//! Text as it comes out of other programs: old code pages, invisible signs, code fences.

use std::borrow::Cow;

use encoding_rs::{Encoding, MACINTOSH, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::SheetFault;
use crate::files::{FileFault, decode_text};

/// The upper half of code page 850, which Excel writes as "CSV (MS-DOS)".
const DOS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
                   └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}";
const SMALL_LETTERS: &str = "áàâãäçéèêëíïñóôõöúü";
const CAPITALS: &str = "ÁÀÂÃÄÇÉÊÍÑÓÔÕÖÚÜ";
const SIGNS: &str = "ºª°²³¹½¼¾×÷±·€£§µ–—…‘’“”„«»¿¡•\u{a0}";
const OTHER_DOCUMENTS: [&[u8]; 5] = [b"%PDF", b"{\\rtf", b"\x89PNG", b"\xFF\xD8\xFF", b"GIF8"];

/// Decodes UTF-8, UTF-16 or a Western code page, and ends every line with `\n`.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, SheetFault> {
    if OTHER_DOCUMENTS.iter().any(|start| bytes.starts_with(start)) {
        return Err(SheetFault::OtherDocument);
    }
    if let Some((encoding, mark @ 2)) = Encoding::for_bom(bytes) {
        let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
        return Ok(prepare(&text.ok_or(FileFault::NotText)?));
    }
    if bytes.iter().filter(|&&byte| byte == 0).count() * 4 > bytes.len() {
        return Ok(prepare(&decode_text(bytes)?));
    }
    let controls =
        bytes.iter().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
    if controls.count() > 4 + bytes.len() / 25 {
        return Err(FileFault::NotText.into());
    }
    Ok(prepare(&str::from_utf8(bytes).map_or_else(|_| from_code_page(bytes).into(), undoubled)))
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

/// Line by line, because a file that was edited on two systems may be partly UTF-8.
fn from_code_page(bytes: &[u8]) -> String {
    let dos: Vec<char> = DOS.chars().collect();
    let read = |page: Option<&'static Encoding>| -> String {
        let from_dos =
            |byte: &u8| byte.checked_sub(0x80).map_or(char::from(*byte), |at| dos[usize::from(at)]);
        let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte));
        lines
            .map(|line| match (str::from_utf8(line), page) {
                (Ok(text), _) => Cow::Borrowed(text),
                (_, Some(page)) => page.decode_without_bom_handling(line).0,
                (_, None) => line.iter().map(from_dos).collect(),
            })
            .collect()
    };
    let readings = [Some(WINDOWS_1252), Some(MACINTOSH), None].map(read);
    readings.into_iter().min_by_key(|text| oddities(text)).unwrap_or_default()
}

/// Signs that Portuguese and German do not have, or not in that place.
fn oddities(text: &str) -> usize {
    let signs: Vec<char> = format!(" {text} ").chars().collect();
    let is_odd = |around: &[char]| match *around {
        [_, sign, _] if sign.is_ascii() || sign == 'ß' || SMALL_LETTERS.contains(sign) => false,
        [before, sign, _] if CAPITALS.contains(sign) => before.is_lowercase(),
        [before, '„' | '“' | '”', after] => before.is_alphabetic() && after.is_alphabetic(),
        [_, sign, _] => !SIGNS.contains(sign),
        _ => false,
    };
    signs.windows(3).filter(|around| is_odd(around)).count()
}
