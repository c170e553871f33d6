//! Figures as choices. A choice `#2` names the second panel as it is written.

use rand::Rng;
use rand::seq::SliceRandom;

use super::{Figure, PosedFigure};
use crate::bank::{Cause, Key, Posed};

/// Not letters, which the choices have.
pub(crate) const NUMERALS: [&str; 6] = ["I", "II", "III", "IV", "V", "VI"];

impl PosedFigure {
    fn panels_mut(&mut self) -> Option<&mut Vec<Self>> {
        match self {
            Self::Panels(panels) => Some(panels),
            Self::Beside(figures) => figures.iter_mut().find_map(Self::panels_mut),
            _ => None,
        }
    }

    /// The same however its panels are shuffled.
    pub(in crate::bank) fn unshuffled(&self) -> Self {
        let mut figure = self.clone();
        if let Some(panels) = figure.panels_mut() {
            panels.sort_by_cached_key(|panel| serde_json::to_string(panel).ok());
        }
        figure
    }
}

impl Posed {
    /// If its choices name panels: shuffles those, and writes their numerals into its texts.
    pub(in crate::bank) fn shuffle_panels(&mut self, chance: &mut impl Rng) -> Result<(), Cause> {
        let (Some(panels), Key::Choice(choices) | Key::Choices(choices)) =
            (self.figure.as_mut().and_then(Figure::panels_mut), &mut self.key)
        else {
            return Ok(());
        };
        let named = |text: &str| text.trim().strip_prefix('#')?.parse::<usize>().ok();
        let named: Vec<usize> = choices.iter().filter_map(|choice| named(&choice.text)).collect();
        if named.is_empty() {
            return Ok(());
        }
        if let Some(unknown) = named.iter().find(|it| !(1..=panels.len()).contains(it)) {
            return Err(Cause::UnknownName(format!("#{unknown}")));
        }
        if let Some(twin) = (1..panels.len()).find(|&at| panels[..at].contains(&panels[at])) {
            return Err(Cause::EqualChoices(format!("#{}", twin + 1)));
        }
        let mut order: Vec<usize> = (0..panels.len()).collect();
        order.shuffle(chance);
        *panels = order.iter().map(|&written| panels[written].clone()).collect();

        let answers = choices.iter_mut().map(|choice| &mut choice.text);
        let mistakes = self.mistakes.iter_mut().flat_map(|it| [&mut it.answer, &mut it.hint]);
        for text in answers.chain(mistakes).chain([&mut self.solution]) {
            for (written, numeral) in order.iter().zip(NUMERALS) {
                *text = text.replace(&format!("#{}", written + 1), numeral);
            }
        }
        let place = |text: &str| NUMERALS.iter().position(|numeral| *numeral == text.trim());
        choices.sort_by_key(|choice| place(&choice.text).unwrap_or(NUMERALS.len()));
        Ok(())
    }
}
