//! What an exported file carries unseen, so that templates and translations come back whole.
//!
//! Beside each question stands `mathduel:FINGERPRINT:BANK`: a bank of that one question, in
//! Base64, and a fingerprint of what the file shows. If that has been edited, what is shown wins.

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use sha2::{Digest, Sha256};

use crate::bank::{Bank, Question};
use crate::files::FileProblem;
use crate::sheet::text::clean;

pub(in crate::bank) const MARK: &str = "mathduel:";
/// Stands in for the fingerprint beside the bank's title and skills.
const HEADER: &str = "bank";
const FINGERPRINT_BYTES: usize = 9;

pub(super) struct Original {
    /// Nothing, if it is damaged or from a newer version.
    pub(super) question: Option<Question>,
    pub(super) is_edited: bool,
}

/// `shown` is what the file shows of the question.
pub(in crate::bank) fn pack_question(
    question: &Question,
    shown: &str,
) -> Result<String, FileProblem> {
    pack(&fingerprint(shown), &Bank { questions: vec![question.clone()], ..Bank::new("", "") })
}

pub(in crate::bank) fn pack_header(bank: &Bank) -> Result<String, FileProblem> {
    pack(HEADER, &Bank { questions: Vec::new(), ..bank.clone() })
}

fn pack(label: &str, bank: &Bank) -> Result<String, FileProblem> {
    Ok(format!("{MARK}{label}:{}", STANDARD.encode(bank.to_ron(Path::new(&bank.id))?)))
}

pub(super) fn unpack_question(packed: &str, shown: impl FnOnce() -> String) -> Option<Original> {
    let (label, data) = parts(packed).filter(|(label, _)| *label != HEADER)?;
    let question = bank(data).and_then(|bank| bank.questions.into_iter().next());
    Some(Original { is_edited: question.is_none() || label != fingerprint(&shown()), question })
}

pub(super) fn unpack_header(packed: &str) -> Option<Bank> {
    let (_, data) = parts(packed).filter(|(label, _)| *label == HEADER)?;
    bank(data).map(|bank| Bank { questions: Vec::new(), ..bank })
}

fn parts(packed: &str) -> Option<(&str, &str)> {
    packed.trim().strip_prefix(MARK)?.split_once(':')
}

fn bank(data: &str) -> Option<Bank> {
    Bank::parse(Path::new(""), str::from_utf8(&STANDARD.decode(data).ok()?).ok()?).ok()
}

/// Blind to the kind and amount of white space, which editors change by themselves.
fn fingerprint(shown: &str) -> String {
    let words = clean(shown).split_whitespace().collect::<Vec<_>>().join(" ");
    STANDARD.encode(&Sha256::digest(words)[..FINGERPRINT_BYTES])
}
