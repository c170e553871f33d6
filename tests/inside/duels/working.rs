//! What the duel shows of its cards' maths, and what it tells the gate about a challenge.

use super::{json, position};
use crate::cards::Position;
use crate::duel::{
    Act, Ask, Attempt, Challenge, Choice, Duel, Earning, Ending, Events, Narrator, PerSeat, Pile,
    Seat, Spot, Viewer, Zone,
};
use crate::locale::{Language, Worded};

const FIRST_IN_HAND: Spot = Spot::Pile(Seat::A, Pile::Hand, 0);

fn monster(seat: Seat, column: u8) -> Spot {
    Spot::Zone(Zone::Monster(seat, column))
}

fn told(duel: &Duel, events: &Events) -> Vec<String> {
    let narrator = Narrator {
        cards: duel.cards(),
        names: PerSeat(["Ana", "Ben"]),
        language: Language::English,
    };
    events.seen_by(Viewer::Public).iter().filter_map(|event| narrator.tell(event)).collect()
}

/// The public log of these choices.
fn log(duel: &mut Duel, choices: &[Choice]) -> Vec<String> {
    let mut events = Events::default();
    choices.iter().for_each(|&choice| events.append(duel.choose(choice).unwrap()));
    told(duel, &events)
}

fn challenge(duel: &Duel) -> Challenge {
    let Ask::Challenge(challenge) = duel.prompt().unwrap().ask else { panic!("no question") };
    challenge
}

#[test]
fn the_log_shows_the_solved_equation_and_why_a_level_fits() {
    let mut duel = position(
        r#"(a: (hand: ["diophantus"], field: [Attack("seven"), Attack("zero")]),
            b: (field: [Attack("pi")]))"#,
    );
    let lines = log(
        &mut duel,
        &[
            Choice::Act(FIRST_IN_HAND, Act::SpecialSummon),
            Choice::Pick(monster(Seat::A, 2)),
            Choice::Pick(monster(Seat::A, 1)),
            Choice::Position(Position::Attack),
            Choice::Pick(monster(Seat::B, 2)),
        ],
    );
    assert_eq!(lines[0], "Diophantus: 2·3 + 4 = 10 ✓");
    assert!(lines.contains(&"Diophantus: Level 6 is even".to_owned()), "{lines:?}");
}

#[test]
fn a_formula_is_shown_on_the_field_and_before_its_battle_but_not_face_down() {
    let mut duel = position(
        r#"(phase: Battle, a: (field: [Attack("rising-parabola"), Set("steady-slope")],
            graveyard: ["pi", "zero"]))"#,
    );
    let working = "ATK = 100·n² + 1000; n = 2 ⇒ 1400";
    let shown = duel.view(Viewer::Public).field.into_iter().flat_map(|placed| placed.workings);
    assert_eq!(shown.map(|it| it.words(Language::English)).collect::<Vec<_>>(), [working]);
    let attack = Choice::Act(monster(Seat::A, 2), Act::Attack);
    let lines = log(&mut duel, &[attack, Choice::Direct, Choice::Answer(Attempt::Passed)]);
    assert!(lines.contains(&format!("Rising Parabola: {working}")), "{lines:?}");
}

/// M6.
#[test]
fn a_swap_names_its_card_is_logged_and_outlasts_undo_and_saving() {
    let mut duel =
        position(r#"(phase: Battle, a: (field: [Attack("seven"), Equipped("fresh-page")]))"#);
    log(&mut duel, &[Choice::Act(monster(Seat::A, 2), Act::Attack), Choice::Direct]);
    assert_eq!(challenge(&duel).terms.swap, duel.cards().number(&"fresh-page".into()));
    let reveals = duel.reveals();
    let events = duel.swap_question().unwrap();
    assert_eq!(told(&duel, &events), ["Fresh Page gives Ana another question."]);
    assert!(duel.reveals() > reveals);
    let mut loaded: Duel = serde_json::from_str(&json(&duel)).unwrap();
    assert!(loaded.swap_question().is_err() && challenge(&loaded).stake() == 2300);
}

#[test]
fn the_question_of_a_card_has_no_stake_and_outlasts_saving() {
    let mut duel = position(r#"(a: (hand: ["solve-for-x"], deck: ["diophantus"]))"#);
    log(&mut duel, &[Choice::Act(FIRST_IN_HAND, Act::Activate(0))]);
    let mut duel: Duel = serde_json::from_str(&json(&duel)).unwrap();
    assert_eq!((challenge(&duel).stake(), duel.prompt().unwrap().can_cancel), (0, false));
    let lines = log(&mut duel, &[Choice::Answer(Attempt::Passed)]);
    assert_eq!(lines[0], "Right answer! Ana solves the question of Solve for x.");
    assert!(matches!(duel.prompt().unwrap().ask, Ask::Pick { .. }));
}

#[test]
fn insight_that_is_earned_at_a_free_move_pays_for_a_card_at_once() {
    let mut duel = position(r#"(a: (insight: 9, hand: ["eureka"], field: [Attack("seven")]))"#);
    let eureka = Choice::Act(FIRST_IN_HAND, Act::Activate(0));
    assert!(duel.allows(eureka).is_err());
    duel.earn(Seat::A, Earning::Correction);
    assert_eq!(duel.allows(eureka), Ok(()));
}

#[test]
fn everybody_learns_which_card_has_won_and_can_look_up_its_pieces() {
    let duel = position(
        r#"(a: (hand: ["cube", "tetrahedron", "octahedron", "icosahedron", "dodecahedron"]))"#,
    );
    let board = duel.board(Viewer::Public);
    let winner = board.cards().number(&"dodecahedron".into()).unwrap();
    assert_eq!(board.view(Viewer::Public).outcome.unwrap().ending, Ending::Card(winner));
    assert!(board.cards().get(&"cube".into()).is_some());
}
