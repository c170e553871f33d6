//! Insight on the plates, in the log, and spent on a card.

use eframe::egui::Key;

use super::desk::Desk;
use crate::cards::{FormatName, InsightAmounts, RuleSet};
use crate::duel::{Duel, Earning, Seat, Setup, Start};
use crate::ui::duel::Seating;

const BUY: &str = "Draw a card for 8 Insight";

#[test]
fn insight_shows_on_the_plate_and_buys_a_card_by_button_or_key() {
    let mut desk = Desk::start(Seating::OpenHands, |collection| {
        let decks = ["numbers", "shapes"].map(|id| collection.deck(&id.into()).unwrap());
        let mut setup =
            Setup::new(collection, decks, RuleSet::School, FormatName::Quick.format()).unwrap();
        setup.format.insight = InsightAmounts { round: 20, card: 8, ..setup.format.insight };
        setup.start = Start::First(Seat::A);
        Duel::new(&setup.with_insight(), 1)
    });
    assert!(desk.shows(BUY) && !desk.has_control(BUY));
    desk.host_mut().earn(Seat::A, Earning::Round { right: 15, of: 17 });
    desk.settle();
    desk.expect("Ana: 15 of 17 right. +16 Insight, now 16.");
    desk.expect("cards in hand: 3, 16 Insight");
    desk.click(BUY);
    desk.expect("Ana spends 8 Insight on a card, and has 8 left.");
    desk.press(Key::I);
    desk.expect("cards in hand: 5, 0 Insight");
    assert!(!desk.has_control(BUY));
}

#[test]
fn a_duel_without_insight_says_nothing_of_it() {
    assert!(!Desk::arranged("()").shows("Insight"));
}
