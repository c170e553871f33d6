//! Proves S2 and S3: which decks may be played.

use super::BUILT_IN;
use crate::cards::{Deck, DeckFault, DeckPart, FormatName, RuleSet};
use crate::duel::Setup;
use crate::locale::{Language, Worded};

/// So many cards in each part, at most three of each and none that is limited.
fn deck_of(counts: [usize; 3]) -> Deck {
    let empty = Default::default;
    let mut deck =
        Deck { main: empty(), extra: empty(), side: empty(), ..BUILT_IN.decks[0].clone() };
    for (part, count) in DeckPart::ALL.into_iter().zip(counts) {
        let cards = BUILT_IN.catalogue.cards().iter().filter(|card| {
            let is_free = BUILT_IN.limits.copies_allowed(&card.id) == 3 && !card.is_token();
            is_free
                && card.is_extra_deck_monster() == (part == DeckPart::Extra)
                && deck.copies_of(&card.id) == 0
        });
        let ids: Vec<_> = cards.flat_map(|card| [&card.id; 3]).take(count).collect();
        ids.into_iter().for_each(|id| deck.add(part, id));
    }
    deck
}

fn faults_with(cards: &[(DeckPart, &str)], rule_set: RuleSet) -> Vec<String> {
    let mut deck = deck_of([40, 0, 0]);
    cards.iter().for_each(|&(part, id)| deck.add(part, &id.into()));
    BUILT_IN.faults(&deck, rule_set).iter().map(|fault| fault.words(Language::English)).collect()
}

#[test]
fn a_deck_has_40_to_60_cards_and_up_to_15_in_each_other_part() {
    let faults = |counts| BUILT_IN.faults(&deck_of(counts), RuleSet::Modern);
    let size = |part, count| [DeckFault::Size { part, count }];
    assert_eq!(faults([40, 0, 0]), []);
    assert_eq!(faults([60, 15, 15]), []);
    assert_eq!(faults([39, 15, 0]), size(DeckPart::Main, 39));
    assert_eq!(faults([61, 0, 0]), size(DeckPart::Main, 61));
    assert_eq!(faults([40, 16, 0]), size(DeckPart::Extra, 16));
    assert_eq!(faults([40, 0, 16]), size(DeckPart::Side, 16));
}

#[test]
fn copies_are_counted_over_all_three_parts_against_the_list() {
    let limits = [("zero", 3), ("guess-and-check", 2), ("substitution", 1), ("doubled-ball", 0)];
    for (id, allowed) in limits {
        let mut cards = vec![(DeckPart::Main, id); allowed];
        assert_eq!(faults_with(&cards, RuleSet::School), [""; 0]);
        cards.push((DeckPart::Side, id));
        assert_eq!(faults_with(&cards, RuleSet::School).len(), 1, "{id}");
    }
    let forbidden = faults_with(&[(DeckPart::Main, "doubled-ball")], RuleSet::School);
    assert_eq!(forbidden, ["“The Doubled Ball” is forbidden."]);
}

#[test]
fn each_rule_set_allows_its_own_extra_deck_monsters() {
    let allowed =
        |id| RuleSet::ALL.map(|rules| faults_with(&[(DeckPart::Extra, id)], rules).is_empty());
    assert_eq!(allowed("tangent"), [true, true, true]);
    assert_eq!(allowed("resonance"), [true, false, true]);
    assert_eq!(allowed("torus"), [true, false, true]);
    assert_eq!(allowed("loop"), [false, false, true]);
    assert_eq!(allowed("zero"), [false, false, false]);
}

#[test]
fn a_token_or_an_extra_deck_monster_is_not_in_the_deck() {
    let faults =
        faults_with(&[(DeckPart::Main, "leaf"), (DeckPart::Main, "torus")], RuleSet::School);
    let expected =
        ["“Leaf Node” does not belong in the Deck.", "“Torus” does not belong in the Deck."];
    assert_eq!(faults, expected);
}

#[test]
fn no_duel_starts_with_an_illegal_deck() {
    let (decks, format) =
        ([&BUILT_IN.decks[0], &deck_of([39, 0, 0])], FormatName::Standard.format());
    let fault = Setup::new(&BUILT_IN, decks, RuleSet::School, format).unwrap_err();
    assert_eq!(fault, DeckFault::Size { part: DeckPart::Main, count: 39 });
}
