//! Cuts the choices that an author wrote down to four. They keep their order.

use rand::seq::SliceRandom;

use super::{CHOICES, Chance, NoChoices, Offer};
use crate::bank::{Posed, PosedChoice, plain_text};

/// What stands around the letters in "both A and C", in the three languages.
const AROUND_LETTERS: &str = "and or both only neither nor are is correct true options answers \
    e ou nem apenas somente as alternativas letras estão são corretas \
    und oder nur sowohl als auch weder noch sind richtig antworten";

pub(super) fn offer(posed: &Posed, chance: &mut Chance) -> Result<Offer, NoChoices> {
    let all = posed.choices();
    let mut kept: Vec<_> = (0..all.len()).collect();
    if all.len() > CHOICES && all.iter().any(names_letters) {
        // Only dropping the last ones leaves every letter its meaning.
        let (first, last) = all.split_at(CHOICES);
        if last.iter().any(|choice| choice.right) || first.iter().any(names_a_fifth) {
            return Err(NoChoices::NamesLetters);
        }
    } else {
        kept.shuffle(chance);
        let right = kept.iter().copied().find(|at| all[*at].right);
        let has_hint = |at: usize| posed.mistakes.iter().any(|it| it.answer == all[at].text);
        kept.sort_by_key(|at| (Some(*at) != right, all[*at].right, !has_hint(*at)));
    }
    kept.truncate(CHOICES);
    kept.sort_unstable();
    let choices: Vec<_> = kept.into_iter().map(|at| all[at].clone()).collect();
    let mut mistakes = posed.mistakes.clone();
    mistakes.retain(|mistake| choices.iter().any(|choice| choice.text == mistake.answer));
    Ok(Offer { choices, mistakes })
}

fn words_of(choice: &PosedChoice) -> Vec<String> {
    let text = plain_text(&choice.text);
    let words = text.split([' ', ',', '.', '(', ')']).filter(|word| !word.is_empty());
    words.map(str::to_owned).collect()
}

fn names_letters(choice: &PosedChoice) -> bool {
    let is_letter = |word: &String| matches!(word.as_bytes(), [b'A'..=b'E' | b'a'..=b'd']);
    let is_filler = |word: &String| AROUND_LETTERS.split(' ').any(|it| it == word.to_lowercase());
    let (letters, others): (Vec<_>, Vec<_>) = words_of(choice).into_iter().partition(is_letter);
    letters.len() > 1 && !others.is_empty() && others.iter().all(is_filler)
}

fn names_a_fifth(choice: &PosedChoice) -> bool {
    names_letters(choice) && words_of(choice).iter().any(|word| word == "E")
}
