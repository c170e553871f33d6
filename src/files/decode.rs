//! The one place where bytes become text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE};
use oem_cp::code_table::DECODING_TABLE_CP850;

use super::FileFault;

/// What Portuguese and German have beyond ASCII. The capitals are those of the letters.
const LETTERS: &str = "áàâãäçéèêëíïñóôõöúüß";
const SIGNS: &str = "ºª°²³¹½¼¾×÷±·€£§µ–—…‘’“”„«»¿¡•\u{a0}";

/// With `\n` at the end of every line.
pub(crate) fn decode_text(bytes: &[u8]) -> Result<String, FileFault> {
    let text = match Encoding::for_bom(bytes).or(unmarked_utf16(bytes)) {
        Some((encoding, mark)) if encoding != UTF_8 => encoding
            .decode_without_bom_handling_and_without_replacement(&bytes[mark..])
            .ok_or(FileFault::NotText)?,
        marked => {
            let bytes = &bytes[marked.map_or(0, |(_, mark)| mark)..];
            str::from_utf8(bytes).map_or_else(|_| from_code_page(bytes).into(), Cow::Borrowed)
        }
    };
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Every other byte of Latin text is zero in it.
fn unmarked_utf16(bytes: &[u8]) -> Option<(&'static Encoding, usize)> {
    let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let orders = [(UTF_16LE, 1), (UTF_16BE, 0)];
    orders.into_iter().find(|(_, first)| zeros(*first) * 4 > bytes.len()).map(|(it, _)| (it, 0))
}

/// `chardetng` knows the web's code pages, but not the two that Excel writes as "CSV (Macintosh)"
/// and "CSV (MS-DOS)". One of those is taken only where it reads better than the guess.
fn from_code_page(bytes: &[u8]) -> String {
    // A file that was edited on two systems is partly UTF-8.
    let lines = || bytes.split_inclusive(|byte| b"\r\n".contains(byte));
    let read = |decode: &dyn Fn(&[u8]) -> String| -> String {
        lines()
            .map(|line| str::from_utf8(line).map_or_else(|_| decode(line).into(), Cow::from))
            .collect()
    };
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for line in lines().filter(|line| str::from_utf8(line).is_err()) {
        detector.feed(line, false);
    }
    let guess = detector.guess(Some(b"br"), Utf8Detection::Deny);
    let [guessed, mac] = [guess, MACINTOSH]
        .map(|page| read(&|line| page.decode_without_bom_handling(line).0.into()));
    let dos = read(&|line| oem_cp::decode_string_complete_table(line, &DECODING_TABLE_CP850));
    [guessed, mac, dos].into_iter().min_by_key(|text| oddities(text)).unwrap_or_default()
}

/// Signs that Portuguese and German do not have, or not in that place.
fn oddities(text: &str) -> usize {
    let around = " ".chars().chain(text.chars()).zip(text.chars().skip(1).chain([' ']));
    let is_odd = |(sign, (before, after)): &(char, (char, char))| match sign {
        _ if sign.is_ascii() || LETTERS.contains(*sign) => false,
        _ if sign.to_lowercase().all(|small| LETTERS.contains(small) && !"èëï".contains(small)) => {
            before.is_lowercase()
        }
        '„' | '“' | '”' => before.is_alphabetic() && after.is_alphabetic(),
        _ => !SIGNS.contains(*sign),
    };
    text.chars().zip(around).filter(is_odd).count()
}
