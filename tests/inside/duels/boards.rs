//! Proves Z4 for what a screen is given: boards, histories, and decks between duels.

use super::{RandomDuel, position, position_with, ready_deck, runs, setup};
use crate::cards::{FormatName, RuleSet};
use crate::duel::{Act, Ask, Choice, Match, Matter, Pauses, PerSeat, Pile, Seat, Spot, Viewer};

const VIEWERS: [Viewer; 6] = [
    Viewer::Public,
    Viewer::Seat(Seat::A),
    Viewer::Seat(Seat::B),
    Viewer::OpenHands(None),
    Viewer::OpenHands(Some(Seat::A)),
    Viewer::OpenHands(Some(Seat::B)),
];

#[test]
fn a_board_is_the_same_whatever_the_other_players_hidden_cards_are() {
    for seed in 0..runs(4, 300) {
        let mut game = RandomDuel::new(seed, FormatName::ALL[seed as usize / 2 % 2]);
        while let Some(seat) = game.duel.prompt().map(|prompt| prompt.seat) {
            let (blanked, viewer) = (game.duel.sight().imagine(seed).unwrap(), seat.into());
            let (board, blanked) = (game.duel.board(viewer), blanked.board(viewer));
            assert_eq!(board.prompt(), game.duel.prompt());
            assert_eq!(board.view(viewer), blanked.view(viewer));
            let (public, other) = (Viewer::Public, seat.opponent().into());
            assert_eq!(board.view(other), &game.duel.view(public));
            let others = game.duel.board(other);
            let is_secret = |choice: &Choice| match *choice {
                Choice::Act(spot, _) | Choice::Pick(spot @ Spot::Pile(..)) => {
                    others.view(public).card_at(spot).is_none()
                }
                _ => false,
            };
            assert!(!others.prompt().is_some_and(|prompt| prompt.choices.iter().any(is_secret)));
            game.step();
        }
    }
}

#[test]
fn nothing_in_a_board_tells_one_hidden_card_from_another() {
    // Every position has the same cards, and so the same catalogue.
    let with = |[hand, set, deck]: [&str; 3]| {
        let text = format!(
            r#"(a: (hand: ["{hand}"], field: [Set("{set}")], deck: ["{deck}"]), b: (deck: []))"#
        );
        position(&text)
    };
    let one = with(["take-away", "gap-in-the-domain", "seven"]);
    let other = with(["seven", "take-away", "gap-in-the-domain"]);
    let json = |board| serde_json::to_string(&board).unwrap();
    for viewer in VIEWERS {
        let sees_nothing = matches!(viewer, Viewer::Public | Viewer::Seat(Seat::B));
        assert_eq!(json(one.board(viewer)) == json(other.board(viewer)), sees_nothing);
        assert_eq!(one.board(viewer) == other.board(viewer), sees_nothing);
    }
}

#[test]
fn a_board_does_not_tell_whether_the_other_player_can_respond() {
    let [armed, bluffing] =
        [["gap-in-the-domain", "take-away"], ["take-away", "gap-in-the-domain"]].map(
            |[set, deck]| {
                let text = format!(
                    r#"(a: (hand: ["seven"]), b: (field: [Set("{set}")], deck: ["{deck}"]))"#
                );
                let mut duel = position_with(&text, PerSeat([Pauses::WhenPlausible; 2]));
                duel.choose(duel.prompt().unwrap().choices[0]).unwrap();
                let board = duel.board(Seat::A.into());
                assert!(matches!(board.decision().unwrap().matter, Matter::Response(..)));
                board
            },
        );
    assert_eq!(armed.prompt(), None);
    assert!(armed == bluffing);
}

#[test]
fn a_summon_that_can_be_cancelled_does_not_name_its_card_to_the_room() {
    let mut duel = position(
        r#"(a: (hand: ["pythagorean-titan"], field: [Attack("sine"), Attack("pi"), Attack("kite")]))"#,
    );
    duel.choose(Choice::Act(Spot::Pile(Seat::A, Pile::Hand, 0), Act::NormalSummon)).unwrap();
    assert!(matches!(duel.prompt().unwrap().ask, Ask::Pick { .. }));
    assert_eq!(duel.board(Viewer::Public).prompt(), None);
}

#[test]
fn events_that_are_known_to_one_viewer_give_nobody_more() {
    let mut game = RandomDuel::new(1, FormatName::Quick);
    let mut history = game.duel.take_events();
    while let Some((_, events)) = game.step() {
        history.append(events);
    }
    for viewer in VIEWERS {
        let known = history.known_to(viewer);
        assert_eq!(known.seen_by(viewer), history.seen_by(viewer));
        assert_eq!(known.seen_by(Viewer::Public), history.seen_by(Viewer::Public));
    }
    let known = history.known_to(Seat::A.into());
    assert_ne!(history.seen_by(Seat::B), history.seen_by(Viewer::Public));
    assert_eq!(known.seen_by(Seat::B), history.seen_by(Viewer::Public));
}

#[test]
fn between_duels_a_screen_gets_one_players_deck_at_most() {
    let decks = [ready_deck("proofs"), ready_deck("fractals")];
    let played = Match::new(setup(decks, RuleSet::Classic, FormatName::Standard));
    let shown = |seated| Seat::BOTH.map(|seat| played.siding(seated).deck(seat).cloned());
    assert_eq!(shown(None), [None, None]);
    assert_eq!(shown(Some(Seat::B)), [None, Some(decks[1].clone())]);
}
