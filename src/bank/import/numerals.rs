//! The ways in which a web page or a word processor counts the items of a list.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Numerals {
    Digits,
    Letters,
    CapitalLetters,
    Roman,
    CapitalRoman,
}

impl Numerals {
    /// In digits, where letters do not reach.
    pub(super) fn write(self, number: u32) -> String {
        const ONES: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
        let small = match (self, number) {
            (Self::Letters | Self::CapitalLetters, 1..=26) => {
                char::from(b'a' - 1 + number as u8).to_string()
            }
            (Self::Roman | Self::CapitalRoman, 1..40) => {
                "x".repeat(number as usize / 10) + ONES[number as usize % 10]
            }
            _ => number.to_string(),
        };
        if matches!(self, Self::CapitalLetters | Self::CapitalRoman) {
            small.to_uppercase()
        } else {
            small
        }
    }
}
