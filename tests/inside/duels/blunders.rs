//! Moves of the strongest computer that a player would see to be wrong, and its use of the cards
//! that act on a question.

use super::computer::turn_of;
use super::position;
use crate::bot::{Bot, Strength};
use crate::cards::{Face, Position};
use crate::duel::{Act, Ask, Attempt, ChallengeKind, Choice, Duel, Event, Pile, Seat};

struct Turn {
    duel: Duel,
    choices: Vec<Choice>,
    events: Vec<Event>,
}

/// `A`'s turn with every answer right, by a computer that expects 70% and by one that expects 90%.
fn turns(text: &str) -> [Turn; 2] {
    [(0.7, 1), (0.9, 2)].map(|(accuracy, seed)| {
        let mut duel = position(text);
        let (choices, events) =
            turn_of(Bot::new(Strength::Strong, seed).answering(accuracy), &mut duel);
        Turn { duel, choices, events }
    })
}

impl Turn {
    fn monsters(&self) -> Vec<(Face, Position)> {
        let monsters = self.duel.on_field(Seat::A).filter(|own| own.zone.holds_monsters());
        monsters.map(|own| (own.face, own.position)).collect()
    }

    fn attackers(&self) -> Vec<u32> {
        let atk = |event: &Event| match event {
            Event::Challenged(challenge, _) => Some(challenge.atk),
            _ => None,
        };
        self.events.iter().filter_map(atk).collect()
    }

    fn activates(&self) -> bool {
        self.choices.iter().any(|choice| matches!(choice, Choice::Act(_, Act::Activate(_))))
    }

    fn wins(&self) -> bool {
        self.duel.outcome().is_some_and(|outcome| outcome.winner == Some(Seat::A))
    }
}

#[test]
fn at_50_life_points_it_sets_its_monster_before_a_stronger_one() {
    for monster in ["sieve-keeper", "honeycomb-builder", "prism", "overtone"] {
        let text = format!(
            r#"(a: (life: 50, hand: ["{monster}"], deck: ["seven", "seven", "kite", "cube", "pi"]),
                b: (field: [Attack("qed")]))"#
        );
        for turn in turns(&text) {
            assert_eq!(turn.monsters(), [(Face::Down, Position::Defence)], "{monster}");
        }
    }
}

#[test]
fn it_takes_cover_where_a_small_victory_would_leave_it_open_to_a_deadly_attack() {
    let text = r#"(a: (life: 1000, field: [Attack("seven")]),
                   b: (field: [Attack("googol"), Defence("minus-one")]))"#;
    for turn in turns(text) {
        assert_eq!(turn.monsters(), [(Face::Up, Position::Defence)]);
    }
}

#[test]
fn it_leaves_no_weak_monster_in_attack_position_because_it_has_a_trap() {
    let text = r#"(a: (life: 4600, field: [Attack("minus-one"), Attack("seven"), Set("sign-error")]),
                   b: (field: [Attack("googol"), Attack("pi")]))"#;
    for turn in turns(text) {
        assert_eq!(turn.monsters()[0], (Face::Up, Position::Defence));
    }
}

#[test]
fn it_misses_no_win_that_its_cards_add_up_to() {
    let wins = [
        r#"a: (hand: ["raised-power", "round-up"], field: [Attack("seven")]), b: (life: 3300)"#,
        r#"a: (hand: ["take-away", "googol"], field: [Attack("seven")]),
           b: (life: 1800, field: [Defence("zero")])"#,
        r#"a: (hand: ["multiply-by-zero", "seven"]), b: (life: 1800, field: [Defence("zero")])"#,
        r#"a: (field: [Defence("seven"), Set("pi")]), b: (life: 4200)"#,
        r#"a: (field: [Attack("googol"), Attack("seven")]),
           b: (life: 2500, field: [Attack("pi"), Attack("minus-one"), Defence("zero")])"#,
        r#"a: (hand: ["substitution"], field: [Attack("seven")]),
           b: (life: 4800, field: [Attack("googol")])"#,
        r#"a: (field: [Set("negative-balance")]), b: (life: 1000, field: [Attack("googol")])"#,
        r#"a: (hand: ["tetrahedron", "cube", "octahedron", "icosahedron", "eulers-count"],
               deck: ["cone", "dodecahedron", "prism"]), b: (field: [Attack("kite")])"#,
    ];
    for sides in wins {
        assert!(turns(&format!("({sides})")).iter().all(Turn::wins), "{sides}");
    }
}

#[test]
fn it_stakes_the_duel_on_no_answer_that_cannot_win_it() {
    for turn in turns(r#"(a: (life: 1000, field: [Attack("googol"), Attack("kite")]))"#) {
        assert!(!turn.attackers().contains(&3000));
    }
}

#[test]
fn it_stakes_the_duel_on_no_answer_when_it_can_win_without() {
    let safely =
        r#"(a: (life: 2000, field: [Attack("googol"), Attack("seven")]), b: (life: 1500))"#;
    for turn in turns(safely) {
        assert_eq!(turn.attackers(), [1800]);
    }
    for turn in turns(r#"(a: (life: 500, field: [Attack("googol")]), b: (life: 900, deck: []))"#) {
        assert!(turn.attackers().is_empty() && turn.wins());
    }
}

#[test]
fn it_stakes_the_duel_on_an_answer_when_nothing_else_wins() {
    let text =
        r#"(a: (life: 500, field: [Attack("seven")]), b: (life: 900, hand: ["pi", "cube"]))"#;
    assert!(turns(text).iter().all(Turn::wins));
}

#[test]
fn it_does_not_run_its_last_life_points_into_a_set_monster() {
    for turn in turns(r#"(a: (life: 50, field: [Attack("pyramid")]), b: (field: [Set("zero")]))"#) {
        assert!(turn.attackers().is_empty());
    }
}

#[test]
fn it_neither_pays_nor_gambles_away_the_life_points_that_it_needs() {
    let positions = [
        r#"(a: (life: 1100, hand: ["inverse-operation"], graveyard: ["cube"], field: [Defence("zero")]),
            b: (field: [Attack("kite"), Attack("seven")]))"#,
        r#"(a: (life: 400, hand: ["two-in-three"], field: [Defence("zero"), Defence("cube")]),
            b: (field: [Defence("square-sentinel")]))"#,
    ];
    for text in positions {
        assert!(!turns(text).iter().any(Turn::activates), "{text}");
    }
}

#[test]
fn it_risks_nothing_against_a_player_who_only_waits() {
    let against = |turn| {
        let field = r#"field: [Attack("pi"), Attack("seven")]"#;
        let text = format!("(turn: {turn}, earned_wins: true, a: (life: 4000, {field}))");
        turns(&text).map(|turn| turn.attackers().len())
    };
    assert_eq!((against(3)[1], against(15)[1]), (2, 1));
}

#[test]
fn it_keeps_a_change_of_atk_until_its_answer_is_right() {
    let text = r#"(a: (hand: ["round-up"], field: [Attack("seven")]), b: (field: [Attack("pi")]))"#;
    for turn in turns(text) {
        let answer = Choice::Answer(Attempt::Passed);
        let mut later = turn.choices.iter().skip_while(|&&choice| choice != answer);
        assert!(later.any(|choice| matches!(choice, Choice::Act(_, Act::Activate(_)))));
        assert_eq!(turn.duel.on_field(Seat::B).count(), 0);
    }
}

#[test]
fn it_takes_a_harder_question_only_for_atk_that_it_needs() {
    let against = |foe| {
        let text = format!(r#"(a: (field: [Attack("bold-solver")]), b: (field: [{foe}]))"#);
        turns(&text).map(|turn| turn.attackers())
    };
    assert_eq!(against(r#"Attack("seven")"#), [[2200], [2200]]);
    assert_eq!(against(r#"Defence("seven")"#), [[1400], [1400]]);
}

#[test]
fn it_solves_an_equation_with_its_monsters_levels() {
    let text = r#"(a: (hand: ["rope-stretcher", "germain"], field: [Attack("seven")]),
                   b: (field: [Attack("pi")]))"#;
    for turn in turns(text) {
        assert!(turn.attackers().contains(&2500));
    }
}

#[test]
fn it_answers_a_question_to_earn_its_trap() {
    let mut duel = position(r#"(a: (field: [Attack("googol")]), b: (field: [Set("pop-quiz")]))"#);
    let (mut bot, mut asked) = (Bot::new(Strength::Strong, 1), Vec::new());
    while let Some(prompt) = duel.prompt().filter(|_| duel.turn() == 3) {
        if let Ask::Challenge(challenge) = prompt.ask {
            asked.push((challenge.seat, challenge.kind));
        }
        duel.choose(bot.choose(&duel.sight()).unwrap()).unwrap();
    }
    assert_eq!(asked, [(Seat::A, ChallengeKind::Attack), (Seat::B, ChallengeKind::Card)]);
}

#[test]
fn it_spends_its_insight_on_the_card_that_needs_it_before_it_buys_another() {
    let text = r#"(a: (insight: 30, hand: ["key-idea"], deck: ["zero", "zero", "zero", "zero",
                       "zero", "zero", "zero", "zero", "zero", "zero", "zero", "zero"]),
                   b: (field: [Attack("googol")]))"#;
    for turn in turns(text) {
        assert_eq!(turn.duel.numbers_in(Seat::B, Pile::Graveyard).len(), 1);
        assert_eq!(turn.duel.insight(Seat::A), 10);
    }
}
