//! The cards and decks that come with the program.

use std::collections::BTreeSet;

use super::BUILT_IN;
use crate::cards::{Card, DeckPart, RuleSet};
use crate::locale::Language;

#[test]
fn at_least_120_cards_load_each_with_its_own_name_and_flavour_in_three_languages() {
    assert_eq!(BUILT_IN.problems, []);
    let cards = BUILT_IN.catalogue.cards();
    assert!(cards.iter().filter(|card| !card.is_token()).count() >= 120);
    for language in Language::ALL {
        let names: BTreeSet<_> =
            cards.iter().filter_map(|card| card.name.exactly(language)).collect();
        let lines: BTreeSet<_> =
            cards.iter().filter_map(|card| card.flavour.exactly(language)).collect();
        assert_eq!((names.len(), lines.len()), (cards.len(), cards.len()), "{language:?}");
    }
}

#[test]
fn each_rule_set_has_two_legal_decks_and_each_deck_a_plan() {
    for rule_set in RuleSet::ALL {
        assert!(BUILT_IN.decks_for(rule_set).count() >= 2, "{rule_set:?}");
    }
    assert!(BUILT_IN.decks.len() >= 6);
    assert_eq!(BUILT_IN.decks_for(RuleSet::School).filter(|deck| deck.starter).count(), 2);
    for deck in &BUILT_IN.decks {
        assert!(deck.rules.iter().all(|&rule_set| BUILT_IN.offers(deck, rule_set)), "{}", deck.id);
        assert!(Language::ALL.iter().all(|&language| deck.plan.exactly(language).is_some()));
        assert!(deck.copies_of(deck.cover.as_ref().unwrap()) > 0, "{}", deck.id);
    }
}

#[test]
fn the_box_is_two_school_decks_of_100_cards_in_all_and_needs_no_token() {
    let boxed: Vec<_> = BUILT_IN.decks_for(RuleSet::School).filter(|deck| deck.in_box).collect();
    assert_eq!(boxed.len(), 2);
    assert_eq!(BUILT_IN.decks.iter().filter(|deck| deck.in_box).count(), 2);
    let parts = boxed.iter().flat_map(|deck| DeckPart::ALL.map(|part| deck.cards(part)));
    let ids: Vec<_> = parts.flatten().collect();
    assert_eq!(ids.len(), 100);
    assert!(!BUILT_IN.catalogue.subset(ids).cards().iter().any(Card::is_token));
}

/// The parts, as card files name them, that none of these cards has.
fn unused<'a>(parts: &'a str, cards: &[Card]) -> Vec<&'a str> {
    let written = |card: &Card| {
        let Card { kind, continuous, wins, .. } = card;
        format!("{kind:?} {:?} {continuous:?} {wins:?}", card.effects())
    };
    let all: String = cards.iter().map(written).collect();
    parts.split(", ").filter(|part| !all.contains(part)).collect()
}

#[test]
fn each_kind_of_summon_is_in_a_ready_deck() {
    let played = (BUILT_IN.decks.iter()).flat_map(|deck| deck.main.keys().chain(deck.extra.keys()));
    let kinds = "class: Level(8), when: Flip, class: Ritual, Spell(Ritual), class: Fusion, Fuse(, \
        class: Synchro, [Tuner], class: Xyz, scale: Some, class: Link, FromHand, [Spirit], \
        [Gemini], [Toon(, [Union(, Tokens(";
    assert_eq!(unused(kinds, BUILT_IN.catalogue.subset(played).cards()), [""; 0]);
}

#[test]
fn every_rule_has_a_card_that_uses_it() {
    let parts = "Spell(Normal), Spell(QuickPlay), Spell(Continuous), Spell(Equip), Spell(Field), \
        Trap(Normal), Trap(Continuous), Trap(Counter), when: Ignition, when: Quick, \
        when: Trigger, when: MayTrigger, StandbyPhase, EndPhase, PayOrDestroy, Holding(, \
        Some(Counters(, Coin {, Die {, AddCounters, TakeControl, Banish(, ToDeck(, NoTributeIf, \
        NoTributeFor, ThreeTributes, Ritual(AtLeast, Ritual(Exactly, Detach(, from: PendulumZone, \
        attribute: Some, monster_type: Some, family: Some, FaceDown), FaceUp), On(Set, Revive(, \
        Absorb(, NegateActivation, NegateSummon, NegateAttack, TrapsSilenced, SpellsNegated, \
        NoTributes, ReflectsEffectDamage, NoBattleDamage, InsteadOfDestruction, InsteadOfDamage, \
        BanishInstead, AttacksTwice, AttacksDirectly, PayHalf, Discard(You";
    assert_eq!(unused(parts, BUILT_IN.catalogue.cards()), [""; 0]);
}
