//! Each kind of summon, by clicks alone.

use super::desk::Desk;
use crate::cards::Face;

/// A step is a card's id, which starts with a small letter, or else the name of a control.
#[track_caller]
fn summons(monster: &str, layout: &str, steps: &[&str]) {
    let mut desk = Desk::arranged(layout);
    for step in steps {
        if step.starts_with(char::is_lowercase) { desk.card(step) } else { desk.click(step) }
    }
    let (view, number) = (desk.view(), desk.host().duel.cards().number(&monster.into()));
    let mut monsters = view.field.iter().filter(|placed| placed.zone.holds_monsters());
    let arrived = monsters.any(|placed| placed.card == number && placed.face == Face::Up);
    assert!(arrived, "{monster} is not on the field: {:#?}", desk.texts());
}

#[test]
fn a_normal_summon() {
    summons("sine", r#"(a: (hand: ["sine"]))"#, &["sine", "Summon"]);
}

#[test]
fn a_tribute_summon() {
    let layout = r#"(a: (hand: ["octagon-guard"], field: [Attack("sine"), Attack("cosine")]))"#;
    summons("octagon-guard", layout, &["octagon-guard", "Summon", "cosine"]);
}

#[test]
fn a_flip_summon() {
    summons("sine", r#"(a: (field: [Set("sine")]))"#, &["sine", "Flip Summon"]);
}

#[test]
fn a_summon_by_a_cards_own_procedure() {
    let layout = r#"(a: (hand: ["radian"], field: [Attack("sine")]))"#;
    summons("radian", layout, &["radian", "Special Summon", "Defence Position"]);
}

#[test]
fn a_ritual_summon() {
    let layout = r#"(a: (hand: ["base-case", "induction-giant", "sine", "cosine"]))"#;
    let steps = ["base-case", "Activate", "induction-giant", "sine", "Attack Position"];
    summons("induction-giant", layout, &steps);
}

#[test]
fn a_fusion_summon() {
    let layout = r#"(a: (hand: ["superposition", "sine"], field: [Attack("cosine")],
        extra: ["tangent", "lissajous-dancer"]))"#;
    let steps = ["superposition", "Activate", "tangent", "Choose this card", "sine", "cosine"];
    summons("tangent", layout, &[&steps[..], &["Attack Position"]].concat());
}

#[test]
fn a_synchro_summon() {
    let layout = r#"(a: (field: [Attack("radian"), Attack("sine")], extra: ["resonance"]))"#;
    let steps = ["Extra Deck of Ana", "resonance", "Synchro Summon", "radian", "sine"];
    summons("resonance", layout, &[&steps[..], &["Attack Position"]].concat());
}

#[test]
fn an_xyz_summon() {
    let layout = r#"(a: (field: [Attack("sine"), Attack("cosine")], extra: ["torus"]))"#;
    let steps = ["Extra Deck of Ana", "torus", "Xyz Summon", "sine", "cosine", "Attack Position"];
    summons("torus", layout, &steps);
}

#[test]
fn a_pendulum_summon() {
    let layout = r#"(a: (hand: ["upper-bound", "octagon-guard"], field: [Up("lower-bound")]))"#;
    let steps = ["upper-bound", "Place as a scale", "lower-bound", "Pendulum Summon"];
    summons("octagon-guard", layout, &[&steps[..], &["octagon-guard", "Attack Position"]].concat());
}

#[test]
fn a_link_summon() {
    let layout = r#"(rules: modern,
        a: (field: [Attack("sine"), Attack("cosine")], extra: ["borromean-rings"]))"#;
    let steps = ["Extra Deck of Ana", "borromean-rings", "Link Summon", "sine", "cosine"];
    summons("borromean-rings", layout, &[&steps[..], &["Extra Monster Zone 2"]].concat());
}
