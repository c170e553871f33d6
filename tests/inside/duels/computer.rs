//! The computer opponent. `tools/balance` measures it over thousands of duels.

use super::{COLLECTION, position, ready_deck, runs, setup};
use crate::bot::{Bot, Strength};
use crate::cards::{FormatName, RuleSet};
use crate::duel::{Ask, Choice, Duel, Event, PerSeat, Seat, SummonKind};
use crate::simulate::{LessonTime, LevelMix, PlayerKind, Simulation, Tally};

/// Plays `A`'s turn, in which `B` only passes. Gives its choices and what the room saw.
pub(super) fn turn_of(mut bot: Bot, duel: &mut Duel) -> (Vec<Choice>, Vec<Event>) {
    let (turn, mut choices, mut events) = (duel.turn(), Vec::new(), Vec::new());
    while let Some(seat) = duel.prompt().filter(|_| duel.turn() == turn).map(|own| own.seat) {
        let choice =
            if seat == Seat::A { bot.choose(&duel.sight()).unwrap() } else { Choice::Pass };
        choices.extend((seat == Seat::A).then_some(choice));
        events.extend(duel.choose(choice).unwrap().seen_by(Seat::B));
    }
    (choices, events)
}

fn strong() -> Bot {
    Bot::new(Strength::Strong, 1)
}

#[test]
fn it_finds_a_win_that_needs_a_spell_and_the_right_order() {
    let mut duel = position(
        r#"(a: (hand: ["raised-power"], field: [Attack("seven"), Attack("pi")]),
            b: (life: 3100, field: [Defence("perfect-six")]))"#,
    );
    turn_of(strong(), &mut duel);
    assert_eq!(duel.outcome().unwrap().winner, Some(Seat::A));
}

#[test]
fn it_does_not_attack_a_stronger_monster() {
    let mut duel = position(r#"(a: (field: [Attack("seven")]), b: (field: [Attack("googol")]))"#);
    let (_, events) = turn_of(strong(), &mut duel);
    assert!(!events.iter().any(|event| matches!(event, Event::Challenged(..))));
}

#[test]
fn it_answers_a_deadly_attack_with_its_trap() {
    let mut duel =
        position(r#"(a: (field: [Attack("googol")]), b: (life: 100, field: [Set("sign-error")]))"#);
    let mut bot = strong();
    while duel.turn() == 3 {
        duel.choose(bot.choose(&duel.sight()).unwrap()).unwrap();
    }
    assert_eq!(duel.outcome(), None);
}

#[test]
fn it_makes_each_kind_of_summon_when_that_beats_the_opposing_monster() {
    let plans = [
        (SummonKind::Tribute, r#"hand: ["pi"], field: [Attack("kite")]"#),
        (SummonKind::Fusion, r#"hand: ["superposition", "sine", "cosine"], extra: ["tangent"]"#),
        (SummonKind::Synchro, r#"hand: ["radian", "square-wave"], extra: ["resonance"]"#),
        (SummonKind::Xyz, r#"hand: ["prism"], field: [Attack("cube")], extra: ["trumpet"]"#),
        (SummonKind::Ritual, r#"hand: ["formal-proof", "qed", "axiom", "corollary"]"#),
        (SummonKind::Pendulum, r#"hand: ["lower-bound", "upper-bound", "integral", "derivative"]"#),
        (
            SummonKind::Link,
            r#"hand: ["vertex"], field: [Attack("edge-walker")], extra: ["cinquefoil"]"#,
        ),
    ];
    for (wanted, cards) in plans {
        let text = format!(r#"(rules: modern, a: ({cards}), b: (field: [Attack("empty-set")]))"#);
        let (_, events) = turn_of(strong(), &mut position(&text));
        let is_it =
            |event: &Event| matches!(event, Event::Summoned { kind, .. } if *kind == wanted);
        assert!(events.iter().any(is_it), "no {wanted:?} Summon");
    }
}

#[test]
fn its_choices_do_not_depend_on_what_it_cannot_see() {
    let until_the_question = |hidden: &str, own_deck: &str| {
        let mut duel = position(&format!(
            r#"(a: (hand: ["doubled-ball", "take-away", "seven", "pi"], field: [Attack("kite")],
                    deck: [{own_deck}]), b: ({hidden}))"#
        ));
        let (mut bot, reveals, mut choices) = (strong(), duel.reveals(), Vec::new());
        while duel.reveals() == reveals && duel.prompt().is_some_and(|own| own.seat == Seat::A) {
            choices.push(bot.choose(&duel.sight()).unwrap());
            duel.choose(*choices.last().unwrap()).unwrap();
        }
        choices
    };
    let harmless = r#"hand: ["zero"], field: [Set("kite"), Set("take-away")]"#;
    let deadly = r#"hand: ["multiply-by-zero"], field: [Set("googol"), Set("sign-error")]"#;
    assert_eq!(
        until_the_question(harmless, r#""zero", "zero", "googol", "carry-the-one""#),
        until_the_question(deadly, r#""carry-the-one", "googol", "zero", "zero""#),
    );
}

#[test]
fn it_chooses_to_start() {
    let duel = Duel::new(&setup([ready_deck("shapes"); 2], RuleSet::School, FormatName::Quick), 1);
    assert_eq!(duel.prompt().unwrap().ask, Ask::WhoStarts);
    assert_eq!(strong().choose(&duel.sight()), Some(Choice::GoFirst));
}

/// Every ready deck plays against itself.
fn with_every_deck(players: [PlayerKind; 2], format: FormatName, duels: u64) -> Tally {
    let tallies = COLLECTION.decks.iter().map(|deck| {
        let setup = setup([deck; 2], deck.rules[0], format);
        let accuracy = PerSeat([0.7; 2]);
        Simulation { setup, players: PerSeat(players), accuracy, sides: None, seed: 1 }.run(duels)
    });
    tallies.sum()
}

#[test]
fn it_wins_nine_duels_in_ten_against_random_play() {
    let players = [PlayerKind::Bot, PlayerKind::Random];
    let tally = with_every_deck(players, FormatName::Standard, runs(2, 40));
    assert_eq!(tally.finished, tally.duels);
    assert!(tally.wins[0] * 10 >= tally.duels * 9, "{tally:?}");
}

#[test]
fn the_quick_format_spends_seven_tenths_of_its_time_on_maths() {
    let tally = with_every_deck([PlayerKind::Bot; 2], FormatName::Quick, runs(1, 20));
    let time = LessonTime::of(&tally, LevelMix::usual().unwrap());
    assert!(time.maths_share >= 0.7 && time.questions_in_40_minutes >= 17.0, "{time:?}");
}
