//! Generated rules text.

use super::BUILT_IN;
use super::files::with_the_fixtures;
use crate::cards::Catalogue;
use crate::cards::text::{effect_text, rules_text, type_line};
use crate::locale::Language;

pub(super) fn texts(id: &str) -> [String; 3] {
    let cards = &BUILT_IN.catalogue;
    Language::ALL.map(|language| rules_text(cards.get(&id.into()).unwrap(), cards, language))
}

#[test]
fn a_cost_a_target_and_an_action_read_as_three_sentences() {
    assert_eq!(
        texts("take-away"),
        [
            "Discard 1 card (cost). Target 1 opposing monster. Destroy it.",
            "Descarte 1 carta (custo). Escolha como alvo 1 monstro do oponente. Destrua-o.",
            "Wirf 1 Karte ab (Kosten). Wähle 1 gegnerisches Monster als Ziel. Zerstöre es."
        ]
    );
}

#[test]
fn a_ban_is_not_said_of_all_monsters_or_both_players() {
    assert_eq!(
        texts("bell-curve")[0],
        "A monster of Level 7 or higher on the field cannot attack."
    );
    assert_eq!(
        texts("invariant")[0],
        "This turn, the players cannot Tribute monsters. Draw 1 card."
    );
}

#[test]
fn a_search_names_type_and_level_in_one_phrase() {
    let expected = [
        "Special Summon 1 monster of type Graph and Level 4 or lower from your Deck.",
        "Traga 1 monstro do tipo Grafo e de Nível 4 ou menor do seu Deck por Invocação Especial.",
        "Spezialbeschwöre 1 Monster vom Typ Graph bis Stufe 4 aus deinem Deck.",
    ];
    for (text, ending) in texts("shortest-path").iter().zip(expected) {
        assert!(text.ends_with(ending), "{text}");
    }
}

#[test]
fn a_plain_monster_has_no_rules_text() {
    assert_eq!(texts("seven"), ["", "", ""]);
}

/// The fixtures use the parts that no built-in card does.
#[test]
fn every_text_is_made_of_whole_tidy_sentences() {
    assert_tidy(&with_the_fixtures().catalogue);
}

pub(super) fn assert_tidy(cards: &Catalogue) {
    for (card, language) in
        cards.cards().iter().flat_map(|card| Language::ALL.map(|own| (card, own)))
    {
        let text = rules_text(card, cards, language);
        assert!(!text.is_empty() || card.monster().is_some() && !card.is_effect_monster());
        let effects = (0..card.effects().len()).map(|at| effect_text(card, at, cards, language));
        for line in text.lines().map(str::to_owned).chain(effects) {
            let is_untidy =
                ["{", "  ", " ,", " .", "..", "\u{2060}"].iter().any(|gap| line.contains(gap));
            let is_sentence = line.starts_with(char::is_uppercase) && line.ends_with('.');
            assert!(is_sentence && !is_untidy, "{}: {line}", card.id);
        }
        assert!(!type_line(card, cards, language).is_empty());
    }
}
