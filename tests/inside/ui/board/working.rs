//! The maths of cards on the board.

use super::desk::Desk;
use crate::locale::Language;

fn keep_in_portuguese(desk: &mut Desk, name: &str) {
    desk.host_mut().shared.language = Language::Portuguese;
    desk.settle();
    desk.keep_picture(name);
    desk.host_mut().shared.language = Language::English;
    desk.settle();
}

#[test]
fn an_equation_fills_in_as_materials_are_picked_and_a_wrong_one_says_why() {
    let mut desk = Desk::arranged(
        r#"(a: (hand: ["diophantus"], field: [Attack("seven"), Attack("zero"), Attack("pi")]),
        b: (field: [Attack("three-quarters")]))"#,
    );
    desk.card("diophantus");
    desk.click("Special Summon");
    desk.expect("2·x + y = 10");
    keep_in_portuguese(&mut desk, "equation");
    desk.card("zero");
    desk.expect("2·3 + y = 10");
    desk.card("pi");
    desk.expect("With Levels 3 and 6 your monsters give no solution");
    keep_in_portuguese(&mut desk, "equation-wrong");
    desk.card("seven");
    desk.click("Attack Position");
    desk.expect("Diophantus: 2·3 + 4 = 10 ✓");
}

#[test]
fn a_level_that_is_not_prime_is_factored_and_one_that_is_goes_into_the_log() {
    let mut desk = Desk::arranged(
        r#"(a: (hand: ["prime-hunt", "off-by-one"]),
        b: (field: [Attack("pi"), Attack("googol"), Set("zero")]))"#,
    );
    for step in ["Off by One,", "Activate", "Googol,", "Prime Hunt,", "Activate"] {
        desk.click(step);
    }
    desk.expect("Choose a target with a prime Level.");
    desk.card("pi");
    desk.expect("Level 6 is not prime (6\u{a0}=\u{a0}2·3)");
    keep_in_portuguese(&mut desk, "not-prime");
    desk.card("googol");
    desk.expect("Prime Hunt: Level 7 is prime");
}

#[test]
fn a_formula_shows_its_working_and_the_run_shows_only_where_a_card_reads_it() {
    let mut desk = Desk::arranged(
        r#"(phase: Battle, a: (run: 2, insight: 20, graveyard: ["pi", "zero"], field: [
            Attack("rising-parabola"), Attack("young-gauss"), Attack("parity-guard"), Up("train-of-thought")]),
        b: (field: [Attack("kite"), Defence("vertex-rider")]))"#,
    );
    desk.expect("right answers in a row: 2");
    desk.card("rising-parabola");
    desk.expect("ATK = 100·n² + 1000; n = 2 ⇒ 1400");
    keep_in_portuguese(&mut desk, "formula");
    desk.host_mut().shared.settings.animations = true;
    desk.control(&desk.name("kite")).click();
    desk.harness.run_steps(16);
    desk.keep_picture("formula-banner");
    desk.harness.run_steps(60);
    desk.expect("right answers in a row: 3");
    assert!(!Desk::arranged(r#"(a: (run: 2, hand: ["pi"]))"#).shows("in a row"));
}
