//! The characters, and their decks.

use std::collections::{BTreeSet, HashSet};

use crate::bank::Library;
use crate::cards::{Collection, DeckPart};
use crate::locale::Language;
use crate::season::{CAST, Character, RULES};

fn everyone() -> impl Iterator<Item = &'static Character> {
    CAST.opponents.iter().chain(&CAST.stand_ins).chain([&CAST.sparring_partner])
}

#[test]
fn every_built_in_topic_has_a_character_of_its_own_in_every_language() {
    let library = Library::built_in();
    let topics: BTreeSet<_> = library.banks().map(|bank| &bank.id).collect();
    assert_eq!(topics, CAST.opponents.iter().map(|it| &it.id).collect());
    for language in Language::ALL {
        let texts = everyone()
            .flat_map(|it| [&it.name, &it.plan, &it.greeting, &it.on_winning, &it.on_losing]);
        let texts: HashSet<_> = texts.map(|text| text.exactly(language).unwrap()).collect();
        assert_eq!(texts.len(), 5 * everyone().count(), "{language:?}");
        assert!(CAST.stand_ins.iter().all(|it| it.greeting.get(language).contains("{topic}")));
    }
    let looks: HashSet<_> = everyone().map(|it| (it.figure, it.art.palette)).collect();
    assert_eq!(looks.len(), everyone().count());
}

#[test]
fn every_deck_is_legal_holds_the_cards_of_its_plan_and_differs_from_all_others() {
    let (collection, mut lists) = (Collection::built_in(), HashSet::new());
    for Character { id, deck: recipe, .. } in everyone() {
        let deck = recipe.deck(&collection).unwrap();
        assert_eq!((&deck.id, collection.faults(&deck, RULES)), (&recipe.base, Vec::new()), "{id}");
        let copies: Vec<_> = recipe.keys.iter().map(|(card, _)| deck.copies_of(card)).collect();
        assert!(!copies.contains(&0) && copies.iter().sum::<usize>() >= 7, "{id}: {copies:?}");
        assert!(lists.insert(deck.main), "{id}");
    }
}

#[test]
fn a_deck_stays_legal_when_the_teacher_forbids_its_key_cards_and_breaks_its_base() {
    let mut collection = Collection::built_in();
    let recipe = &CAST.opponents[0].deck;
    for (card, _) in &recipe.keys {
        collection.limits.0.insert(card.clone(), serde_json::from_str("\"Forbidden\"").unwrap());
    }
    let base = collection.decks.iter_mut().find(|deck| deck.id == recipe.base).unwrap();
    base.main = [("no-such-card".into(), 3)].into();
    let deck = recipe.deck(&collection).unwrap();
    assert_eq!((collection.faults(&deck, RULES), deck.count(DeckPart::Main)), (Vec::new(), 40));
}
