//! How a duel begins, and how a clock or a player ends it.

use super::{position, ready_deck, setup};
use crate::cards::{FormatName, Position, RuleSet};
use crate::duel::{Ask, Choice, Duel, Ending, Event, Outcome, Pile, Seat, Start, WhyNot};

fn started(rule_set: RuleSet, deck: &str, format: FormatName, start: Start, seed: u64) -> Duel {
    Duel::started(&setup([ready_deck(deck); 2], rule_set, format), start, seed)
}

// Proves S1.
#[test]
fn each_player_starts_with_8000_life_points_and_five_cards_of_a_shuffled_deck() {
    let views = [1, 2].map(|seed| {
        let first = Start::First(Seat::A);
        started(RuleSet::School, "waves", FormatName::Standard, first, seed).view(Seat::B)
    });
    let [one, other] = views.each_ref().map(|view| &view.players[Seat::B]);
    assert_eq!(Seat::BOTH.map(|seat| views[0].players[seat].life), [8000, 8000]);
    assert_eq!((one.pile(Pile::Hand).len(), one.pile(Pile::Deck).len()), (5, 35));
    assert_ne!(one.pile(Pile::Hand), other.pile(Pile::Hand));
    assert_eq!(one.pile(Pile::ExtraDeck).len(), 10);
    assert_eq!(one.pile(Pile::ExtraDeck), other.pile(Pile::ExtraDeck));
}

// Proves S4.
#[test]
fn the_toss_falls_on_either_player_who_then_chooses_who_starts() {
    let mut won_by_a = 0;
    for seed in 0..40 {
        let mut duel = started(RuleSet::School, "numbers", FormatName::Standard, Start::Toss, seed);
        let winner = duel.prompt().filter(|prompt| prompt.ask == Ask::WhoStarts).unwrap().seat;
        assert_eq!(duel.take_events().seen_by(winner), [Event::TossWon(winner)]);
        assert!(duel.view(winner).players[winner].pile(Pile::Hand).is_empty());
        won_by_a += u32::from(winner == Seat::A);
        for (choice, first) in [(Choice::GoFirst, winner), (Choice::GoSecond, winner.opponent())] {
            let mut duel = duel.clone();
            duel.choose(choice).unwrap();
            assert_eq!((duel.turn(), duel.view(winner).turn_player), (1, first));
        }
    }
    assert!((12..=28).contains(&won_by_a), "{won_by_a}");
}

#[test]
fn the_quick_format_starts_with_small_monsters_ready_to_attack() {
    let format = FormatName::Quick.format();
    let duel = started(RuleSet::Modern, "networks", FormatName::Quick, Start::First(Seat::A), 1);
    let view = duel.view(Seat::B);
    let player = &view.players[Seat::B];
    assert_eq!(player.life, format.life);
    let unplayed = player.pile(Pile::Hand).len() + player.pile(Pile::Deck).len();
    assert_eq!(Some(unplayed), format.deck_cut.map(usize::from));
    assert_eq!(Some(player.pile(Pile::ExtraDeck).len()), format.extra_deck_cut.map(usize::from));
    assert_eq!(view.field.len(), 2 * usize::from(format.opening_monsters));
    for placed in &view.field {
        let monster = duel.cards()[placed.card.unwrap()].monster().unwrap();
        assert!(monster.class.level() <= Some(4) && monster.is_summoned_normally());
        assert_eq!(placed.position, Some(Position::Attack));
    }
}

#[test]
fn when_time_is_up_more_life_points_win_and_equal_ones_draw() {
    for (life, winner) in [(7999, Some(Seat::B)), (8000, None), (8001, Some(Seat::A))] {
        let mut duel = position(&format!("(a: (life: {life}))"));
        duel.take_events();
        let outcome = Outcome { winner, ending: Ending::Time };
        assert_eq!(duel.end_on_time().seen_by(Seat::A), [Event::Ended(outcome)]);
        assert_eq!((duel.outcome(), duel.prompt()), (Some(outcome), None));
    }
}

// Proves W6.
#[test]
fn a_player_concedes_once_and_the_duel_is_over_for_good() {
    let mut duel = position("()");
    duel.concede(Seat::B);
    assert_eq!(duel.concede(Seat::A).seen_by(Seat::A), []);
    assert_eq!(duel.outcome(), Some(Outcome { winner: Some(Seat::A), ending: Ending::Conceded }));
    assert_eq!(duel.choose(Choice::Pass), Err(WhyNot::DuelIsOver));
}
