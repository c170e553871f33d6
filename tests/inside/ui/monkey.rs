//! Clicks and types at random through the whole app. `MATHDUEL_FULL=1` takes 100,000 steps,
//! and `MATHDUEL_FIRST_WALK=N` starts at the walk that has failed.

use std::collections::BTreeMap;
use std::env;

use eframe::egui::Key;
use eframe::egui::accesskit::Role;
use egui_kittest::kittest::NodeT;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Window;
use crate::gate::{Answering, Asker, Askers};
use crate::lesson::Players;
use crate::tests::is_full_run;

/// Each walk starts on a data folder of its own, and comes home several times.
const STEPS_A_WALK: u64 = 1000;
const STEPS_AN_OUTING: u64 = 125;
const LONGEST_WAY_HOME: usize = 60;
/// None of them is a path that leads out of the test's folder.
const TEXTS: [&str; 16] = [
    "",
    " ",
    "2, -1",
    "0",
    "1500",
    "-7",
    "x2-x-2",
    "1/2",
    "9^9^9^9",
    "((((",
    "=1+1",
    "Ana",
    "João Ñandú-Müller",
    "$\\frac{[[a]]}{",
    "'; DROP TABLE answers; --",
    "99999999999999999999",
];
const KEYS: [Key; 18] = [
    Key::Enter,
    Key::Enter,
    Key::Tab,
    Key::Space,
    Key::Escape,
    Key::Backspace,
    Key::ArrowDown,
    Key::ArrowRight,
    Key::Num0,
    Key::Num1,
    Key::Num2,
    Key::B,
    Key::D,
    Key::E,
    Key::P,
    Key::Z,
    Key::F2,
    Key::F8,
];
/// They open the system's file chooser, write beside the program, or change the words that
/// the way home is found by.
const AVOIDED: [&str; 5] = ["Browse", "Choose a file", "USB stick", "Português", "Deutsch"];
/// In the order in which they lead home.
const WAYS_OUT: [&str; 16] = [
    "Dismiss",
    "I have noted it",
    "Not now",
    "Back to the campaign",
    "Leave, and resume later",
    "Leave for now",
    "Cancel",
    "Done",
    "Close",
    "Leave the panel",
    "Back",
    "Finish",
    "Teacher (F2)",
    "Duel menu",
    "Keep my deck",
    "Continue",
];

struct Monkey {
    window: Window,
    rng: ChaCha8Rng,
    /// How often each control was used, so that new ones are tried first.
    used: BTreeMap<String, u32>,
}

impl Monkey {
    fn new(seed: u64) -> Self {
        let (mut window, mut rng) = (Window::open(), ChaCha8Rng::seed_from_u64(seed));
        if seed % 5 != 4 {
            window.add_class(6);
        }
        window.shared().change_plan(|plan| {
            let [monster, direct] = [(); 2].map(|()| *Asker::ALL.choose(&mut rng).unwrap());
            plan.askers = Askers { monster, direct };
            plan.answering = if rng.random() { Answering::Hands } else { Answering::Drawn };
            plan.seat(if rng.random() { Players::Teams } else { Players::Pair });
        });
        Self { window, rng, used: BTreeMap::new() }
    }

    fn step(&mut self) {
        match self.rng.random_range(0..20) {
            0..3 => self.window.harness.key_press(*KEYS.choose(&mut self.rng).unwrap()),
            // Random clicks alone would seldom reach a question.
            3 => self.window.shared().host.play_cards(),
            _ => self.use_a_control(),
        }
        self.window.harness.run_steps(2);
    }

    fn use_a_control(&mut self) {
        let mut controls = self.window.controls();
        controls.retain(|(name, _)| !AVOIDED.iter().any(|avoided| name.contains(avoided)));
        let novelty =
            |name: &String| 1.0 / f64::from(1 + self.used.get(name).unwrap_or(&0)).powi(2);
        let Ok((name, node)) = controls.choose_weighted(&mut self.rng, |(name, _)| novelty(name))
        else {
            return;
        };
        match node.accesskit_node().role() {
            Role::TextInput | Role::MultilineTextInput | Role::PasswordInput => {
                node.focus();
                node.type_text(TEXTS.choose(&mut self.rng).unwrap());
            }
            _ => node.click_accesskit(),
        }
        *self.used.entry(name.clone()).or_default() += 1;
    }

    /// From anywhere, ordinary buttons and Escape lead back to the title screen.
    fn go_home(&mut self) {
        for attempt in 0..LONGEST_WAY_HOME {
            // A PIN that was typed at random would rightly bar the way.
            let _ = self.window.shared().pin.remove();
            self.window.settle();
            let controls = self.window.controls();
            if controls.iter().any(|(name, _)| name == "Practise alone") {
                return;
            }
            let named = |way: &&str| controls.iter().rfind(|(name, _)| name == way);
            let ways: Vec<_> = WAYS_OUT.iter().filter_map(named).collect();
            // A button behind a dialog does nothing, so the later tries take any of them.
            match if attempt < 10 { ways.first() } else { ways.choose(&mut self.rng) } {
                Some((_, node)) if attempt % 7 != 6 => node.click_accesskit(),
                _ => self.window.harness.key_press(Key::Escape),
            }
        }
        panic!("a dead end: {:#?}", self.window.texts());
    }
}

#[test]
fn random_use_meets_no_panic_and_no_dead_end() {
    let first = env::var("MATHDUEL_FIRST_WALK").map_or(0, |text| text.parse().unwrap());
    let end = if is_full_run() { 100 } else { first + 1 };
    let mut used = BTreeMap::new();
    for seed in first..end {
        println!("walk {seed}");
        let mut monkey = Monkey::new(seed);
        for _ in 0..STEPS_A_WALK / STEPS_AN_OUTING {
            (0..STEPS_AN_OUTING).for_each(|_| monkey.step());
            monkey.go_home();
        }
        used.append(&mut monkey.used);
    }
    println!("{} different controls were used", used.len());
    assert!(used.len() > 100, "{used:#?}");
}
