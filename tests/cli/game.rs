//! `cards`, `decks`, `scenario` and `simulate`.

use serde_json::json;

use super::{Program, test_file};

#[test]
fn cards_lists_a_teachers_card_with_its_text_and_names_a_broken_file() {
    let program = Program::new();
    let card = r#"(version: 1, cards: [(id: "eraser", name: { "pt-BR": "Borracha" },
        kind: Spell(Normal), effects: [(target: Monster(), then: [Destroy(Target)])])])"#;
    program.write("data/cards/mine.ron", card);
    program.write("data/cards/broken.ron", "(version: 1,\ncards: [(id: 7)])");
    let run = program.run(&["cards", "--json"]);
    let cards = run.json();
    let eraser = cards.as_array().unwrap().iter().find(|card| card["id"] == "eraser").unwrap();
    assert_eq!((&eraser["name"], &eraser["kind"]), (&json!("Borracha"), &json!("spell")));
    assert_eq!(eraser["text"], "Target 1 monster on the field. Destroy it.");
    assert!(cards.as_array().unwrap().len() > 120);
    assert!(run.err.contains("broken.ron, line 2: "), "{}", run.err);
    assert_eq!(run.status, Some(0));
}

#[test]
fn decks_gives_rule_sets_sizes_and_the_box() {
    let decks = Program::new().run(&["decks", "--json"]).json();
    let boxed: Vec<_> =
        decks.as_array().unwrap().iter().filter(|deck| deck["box"] == true).collect();
    let sizes = boxed.iter().flat_map(|deck| [&deck["main"], &deck["extra"]]);
    assert_eq!(sizes.map(|size| size.as_u64().unwrap()).sum::<u64>(), 100);
    assert!(boxed.iter().all(|deck| deck["rules"] == json!(["school"])));
}

#[test]
fn a_scenario_file_of_version_1_passes() {
    let run = Program::new().run(&["scenario", &test_file("fixtures/game/v1/scenarios.ron")]);
    assert_eq!((run.status, run.out.as_str()), (Some(0), "Scenarios passed: 1 of 1.\n"));
}

#[test]
fn a_scenario_fails_with_its_line_its_step_and_what_was_found() {
    let program = Program::new();
    program.write(
        "mine.ron",
        r#"(version: 1, scenarios: [
            (name: "Wrong sum", position: (), steps: [Expect([Life(B, 7000)])]),
            (name: "Allowed", position: (), steps: [Cannot(A, GoTo(End), FirstTurn)]),
            (name: "Idle", position: (), steps: [Resolve])])"#,
    );
    let run = program.run(&["scenario", "mine.ron"]);
    let expected = [
        "mine.ron, line 2: “Wrong sum”, step 1, Expect([Life(B,7000)]): Found instead: Life(B,8000)",
        "mine.ron, line 3: “Allowed”, step 1, Cannot(A,GoTo(End),FirstTurn): The move is allowed.",
        "mine.ron, line 4: “Idle”: It checks nothing: add “Expect” or “Cannot”.",
        "Scenarios passed: 0 of 3.",
    ];
    assert_eq!((run.status, run.out.lines().collect()), (Some(1), expected.to_vec()));
}

#[test]
fn a_missing_or_newer_scenario_file_is_bad_input() {
    let program = Program::new();
    program.write("newer.ron", "(version: 3)");
    for file in ["newer.ron", "missing.ron"] {
        let run = program.run(&["scenario", file]);
        assert!(run.status == Some(2) && run.err.starts_with(file), "{}", run.err);
    }
}

#[test]
fn simulate_ends_every_duel_and_a_seed_gives_one_result() {
    let program = Program::new();
    let simulate = |seed| {
        program.run(&[
            "simulate",
            "--duels",
            "6",
            "--seed",
            seed,
            "--players",
            "bot,random",
            "--json",
        ])
    };
    let result = simulate("1").json();
    assert_eq!((&result["duels"], &result["finished"]), (&json!(6), &json!(6)));
    let outcomes = [&result["wins"][0], &result["wins"][1], &result["draws"]];
    assert_eq!(outcomes.map(|count| count.as_u64().unwrap()).iter().sum::<u64>(), 6);
    assert_eq!(simulate("1").json(), result);
    assert_ne!(simulate("2").json(), result);
}

#[test]
fn simulate_gives_the_lesson_time_of_the_quick_format() {
    let result =
        Program::new().run(&["simulate", "--format", "quick", "--duels", "6", "--json"]).json();
    assert!((0.7..1.0).contains(&result["maths_share"].as_f64().unwrap()), "{result}");
    assert!(result["questions_in_40_minutes"].as_f64().unwrap() >= 17.0, "{result}");
    let [drawn, cards, devices] = ["drawn", "cards", "devices"]
        .map(|way| result["answers_per_student"][way].as_f64().unwrap());
    assert!(drawn < 1.0 && 15.0 < cards && cards < devices, "{result}");
}

#[test]
fn simulate_spends_insight_only_when_it_is_on() {
    let bought = |flags: &[&str]| {
        let quick = ["simulate", "--format", "quick", "--duels", "2", "--json"];
        let result = Program::new().run(&[&quick, flags].concat()).json();
        ["cards_bought", "hints_bought"].map(|field| result[field].as_u64().unwrap() > 0)
    };
    assert_eq!(bought(&[]), [false, false]);
    assert_eq!(bought(&["--insight"]), [true, false]);
    assert_eq!(
        bought(&["--insight", "--card-costs", "9999", "--hint-worth", "0.3"]),
        [false, true]
    );
}

#[test]
fn simulate_says_what_is_wrong_with_its_input() {
    let program = Program::new();
    let refusals = [
        (&["--decks", "numbers,nubmers"][..], "There is no deck “nubmers”. Possible: numbers, "),
        (&["--accuracy", "70"], "--accuracy runs from 0 to 1"),
        (&["--levels", "0,0,0"], "--levels takes three numbers"),
        (&["--insight", "--hint-worth", "2"], "--hint-worth runs from 0 to 1"),
        (&["--players", "bot,bot,bot"], "--players takes one value, or two"),
        (&["--decks", "solids", "--rules", "classic"], "is not allowed under these rules"),
    ];
    for (flags, message) in refusals {
        let run = program.run(&[&["simulate"], flags].concat());
        assert!(run.status == Some(2) && run.err.contains(message), "{}", run.err);
    }
}

// Proves F5.
#[test]
fn the_roots_of_the_worked_figure_are_right_in_either_order() {
    let program = Program::new();
    let status = |given| program.run(&["check", "--kind", "set", "--", "-1, 2", given]).status;
    assert_eq!(["-1, 2", "2, -1", "2"].map(status), [Some(0), Some(0), Some(1)]);
}

#[test]
fn a_faulty_command_line_is_explained_in_the_users_language() {
    for (arguments, words) in [
        (&["simulate", "--duels", "x"][..], "“x” não é um valor válido para --duels"),
        (&["simulate", "--rules", "x"], "Opções: school, classic, modern."),
        (&["simular"], "“simular” não é um comando"),
        (&["print", "kit"], "Falta informar: --out"),
    ] {
        let run = Program::new().run(&[&["--lang", "pt-BR"], arguments].concat());
        assert!(run.status == Some(2) && run.err.contains(words), "{}", run.err);
    }
}
