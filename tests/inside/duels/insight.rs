//! Proves Q1 and Q2: earning Insight, and spending it.

use serde_json::Value;

use super::{json, ready_deck, setup};
use crate::bot::{Bot, Strength};
use crate::cards::{FormatName, InsightAmounts, RuleSet};
use crate::duel::{
    Act, Ask, Choice, Duel, Earning, Events, Phase, Pile, Seat, Setup, Start, View, Viewer, WhyNot,
};

const AMOUNTS: InsightAmounts =
    InsightAmounts { round: 10, rebound: 3, answer: 4, card: 8, hint: 5 };
const ALL_RIGHT: Earning = Earning::Round { right: 17, of: 17 };

fn plain() -> Setup {
    let decks = [ready_deck("numbers"), ready_deck("shapes")];
    let mut setup = setup(decks, RuleSet::School, FormatName::Quick);
    (setup.start, setup.format.insight) = (Start::First(Seat::A), AMOUNTS);
    setup
}

/// At `A`'s first move.
fn begun(setup: &Setup) -> Duel {
    let mut duel = Duel::new(setup, 1);
    duel.take_events();
    pass_on(&mut duel);
    duel
}

fn pass_on(duel: &mut Duel) {
    while duel.choose(Choice::Pass).is_ok() {}
}

fn make(duel: &mut Duel, choice: Choice) {
    duel.choose(choice).unwrap();
    pass_on(duel);
}

/// `B` has chosen an attacker, and not yet its target.
fn aiming() -> Duel {
    let mut duel = begun(&plain().with_insight());
    make(&mut duel, Choice::GoTo(Phase::End));
    make(&mut duel, Choice::GoTo(Phase::Battle));
    let mut choices = duel.prompt().unwrap().choices.iter().copied();
    let attack = choices.find(|choice| matches!(choice, Choice::Act(_, Act::Attack))).unwrap();
    make(&mut duel, attack);
    duel
}

fn count(duel: &Duel, pile: Pile) -> usize {
    duel.view(Viewer::Public).players[Seat::A].pile(pile).len()
}

#[test]
fn a_team_earns_by_the_square_of_its_share_whatever_its_size() {
    let duel = begun(&plain().with_insight());
    let earned = |right, of| duel.insight_for(Earning::Round { right, of });
    assert_eq!([earned(17, 17), earned(3, 3), earned(9, 18), earned(12, 17)], [10, 10, 3, 5]);
    assert_eq!([earned(0, 17), earned(0, 0), earned(u32::MAX, 17)], [0, 0, 10]);
    assert_eq!([Earning::Rebound, Earning::Answer].map(|it| duel.insight_for(it)), [3, 4]);
}

#[test]
fn a_duel_has_no_insight_unless_it_is_set_up_with_it() {
    let mut duel = begun(&plain());
    let before = json(&duel);
    assert_eq!(duel.earn(Seat::A, ALL_RIGHT), Events::default());
    assert_eq!((duel.hint_price(), duel.insight_for(ALL_RIGHT)), (None, 0));
    assert_eq!(duel.choose(Choice::BuyCard), Err(WhyNot::NoInsight));
    assert_eq!(duel.buy_hint(Seat::A), Err(WhyNot::NoInsight));
    assert_eq!(json(&duel), before);
}

#[test]
fn insight_is_public_and_buys_a_card_as_soon_as_it_is_earned() {
    let mut duel = begun(&plain().with_insight());
    assert_eq!(duel.choose(Choice::BuyCard), Err(WhyNot::NotEnoughInsight));
    let (hand, reveals) = (count(&duel, Pile::Hand), duel.reveals());
    duel.earn(Seat::A, ALL_RIGHT);
    assert!(duel.reveals() > reveals, "undo must not take it back");
    assert_eq!(duel.view(Seat::B).players[Seat::A].insight, 10);
    make(&mut duel, Choice::BuyCard);
    assert_eq!((count(&duel, Pile::Hand), duel.insight(Seat::A)), (hand + 1, 2));
    assert_eq!(duel.prompt().unwrap().ask, Ask::Move);
    assert_eq!(duel.choose(Choice::BuyCard), Err(WhyNot::NotEnoughInsight));
}

#[test]
fn no_card_is_bought_in_battle_with_the_others_insight_or_from_an_empty_deck() {
    let mut duel = aiming();
    duel.earn(Seat::B, ALL_RIGHT);
    make(&mut duel, Choice::Cancel);
    assert_eq!(duel.allows(Choice::BuyCard), Err(WhyNot::NotMainPhase));
    make(&mut duel, Choice::GoTo(Phase::Main2));
    assert_eq!(duel.allows(Choice::BuyCard), Ok(()));

    let mut duel = begun(&plain().with_insight());
    duel.earn(Seat::B, ALL_RIGHT);
    assert_eq!(duel.allows(Choice::BuyCard), Err(WhyNot::NotEnoughInsight));
    (0..30).for_each(|_| drop(duel.earn(Seat::A, ALL_RIGHT)));
    (0..count(&duel, Pile::Deck)).for_each(|_| make(&mut duel, Choice::BuyCard));
    assert_eq!(duel.allows(Choice::BuyCard), Err(WhyNot::DeckIsEmpty));
}

#[test]
fn a_hint_is_bought_during_a_challenge_and_leaves_it_open() {
    let mut duel = aiming();
    duel.earn(Seat::B, ALL_RIGHT);
    assert_eq!(duel.buy_hint(Seat::B), Err(WhyNot::NotNow));
    duel.choose(duel.prompt().unwrap().choices[0]).unwrap();
    let challenge = duel.prompt().cloned().unwrap();
    assert!(matches!(challenge.ask, Ask::Challenge(_)));
    assert_eq!(duel.buy_hint(Seat::A), Err(WhyNot::NotEnoughInsight));
    assert_eq!(duel.buy_hint(Seat::B).unwrap().seen_by(Viewer::Public).len(), 1);
    assert_eq!((duel.insight(Seat::B), duel.prompt()), (5, Some(&challenge)));
}

#[test]
fn nothing_is_earned_once_the_duel_is_over() {
    let mut duel = begun(&plain().with_insight());
    duel.concede(Seat::B);
    assert_eq!((duel.earn(Seat::A, ALL_RIGHT), duel.insight(Seat::A)), (Events::default(), 0));
}

#[test]
fn the_computer_buys_cards_but_not_its_last_ones() {
    for strength in Strength::ALL {
        let (mut duel, mut bot) = (begun(&plain().with_insight()), Bot::new(strength, 1));
        (0..30).for_each(|_| drop(duel.earn(Seat::A, ALL_RIGHT)));
        while bot.choose(&duel.sight()) == Some(Choice::BuyCard) {
            make(&mut duel, Choice::BuyCard);
        }
        assert_eq!(count(&duel, Pile::Deck), 5);
    }
}

#[test]
fn what_was_saved_before_there_was_insight_opens_without_it() {
    fn strip(value: &mut Value) {
        if let Value::Object(fields) = value {
            fields.retain(|name, _| !name.contains("insight"));
            fields.values_mut().for_each(strip);
        } else if let Value::Array(items) = value {
            items.iter_mut().for_each(strip);
        }
    }
    let setup = plain().with_insight();
    let duel = begun(&setup);
    let mut saved = serde_json::json!([setup, duel, duel.view(Seat::A)]);
    strip(&mut saved);
    let (setup, duel, view): (Setup, Duel, View) = serde_json::from_value(saved).unwrap();
    assert_eq!((begun(&setup).hint_price(), duel.hint_price(), view.insight), (None, None, None));
}
