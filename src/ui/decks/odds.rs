//! The chance of drawing a card in the opening hand, with its working.

use eframe::egui::Ui;

use crate::locale::{Language, tr};
use crate::ui::drawn::Typeset;
use crate::ui::theme::{Type, palette, space};
use crate::ui::widgets::text;

#[derive(Debug, Clone, Copy)]
pub(super) struct Odds {
    deck: u64,
    copies: u64,
    hand: u64,
}

impl Odds {
    /// Nothing for a deck that cannot deal the hand, or is too large to count its hands.
    pub(super) fn new(deck: usize, copies: usize, hand: u8) -> Option<Self> {
        let (deck, copies, hand) = (deck as u64, copies as u64, u64::from(hand));
        (hand.max(copies)..=1000).contains(&deck).then_some(Self { deck, copies, hand })
    }

    fn hands(self) -> u64 {
        num_integer::binomial(self.deck, self.hand)
    }

    fn hands_without(self) -> u64 {
        num_integer::binomial(self.deck - self.copies, self.hand)
    }

    fn per_mille(self) -> u64 {
        (2000 * (self.hands() - self.hands_without()) / self.hands()).div_ceil(2)
    }

    pub(super) fn percent(self, language: Language) -> String {
        let (whole, tenth) = (self.per_mille() / 10, self.per_mille() % 10);
        tr!(language, "decks-percent", whole = whole, tenth = tenth)
    }

    pub(super) fn ui(self, ui: &mut Ui, language: Language) {
        let Self { deck, copies, hand } = self;
        let (rest, without, all) = (deck - copies, self.hands_without(), self.hands());
        text::label(ui, tr!(language, "decks-odds", hand = hand));
        ui.label(Type::Title.text(self.percent(language)).color(palette(ui).accent_ink));
        let chosen = format!(r"\binom{{{rest}}}{{{hand}}}}}{{\binom{{{deck}}}{{{hand}}}");
        let working = format!(r"1-\dfrac{{{chosen}}}=1-\dfrac{{{without}}}{{{all}}}");
        ui.add(Typeset::maths(&working).size(17.0));
        ui.add_space(space::XS);
        let (without, all) = (without.to_string(), all.to_string());
        text::small(
            ui,
            tr!(language, "decks-odds-working", all = all, without = without, rest = rest),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chance_is_that_of_drawing_without_putting_back() {
        let per_mille = |deck, copies| Odds::new(deck, copies, 5).map(Odds::per_mille);
        assert_eq!(per_mille(40, 1), Some(125));
        // 1 − 35/40 · 34/39 · 33/38 = 0.33755
        assert_eq!(per_mille(40, 3), Some(338));
        assert_eq!(per_mille(60, 1), Some(83));
        assert_eq!(per_mille(6, 3), Some(1000));
        assert_eq!(per_mille(40, 0), Some(0));
        assert_eq!(per_mille(4, 1), None);
    }
}
