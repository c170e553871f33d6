//! Windows to measure: an empty one, and the app while it plays duels by itself.

use std::path::Path;
use std::time::{Duration, Instant};

use eframe::egui::{Ui, ViewportBuilder, ViewportCommand};

use crate::cards::{Catalogue, Deck, FormatName, RuleSet};
use crate::duel::{Duel, Pauses, PerSeat, Setup};
use crate::files::DataFolder;
use crate::gate::Move;
use crate::host::{Candidate, Entrants, Fault, Pending};
use crate::lesson::{Actor, Command, Game, Hands, Lineup, Outcome, Pace, Plan};
use crate::locale::Language;
use crate::records::Progress;
use crate::ui::play::Entry;
use crate::ui::{App, Route, Shared, theme};

/// Every zone of a side is filled, and so is the hand.
const FULL_SIDE: &str = r#"(
    hand: ["pi", "googol", "hypatia", "squeeze", "reductio", "round-up"],
    field: [
        Attack("seven"), Attack("cube"), Defence("sine"), Set("cosine"), Attack("thirteen"),
        Equipped("raised-power"), Up("prime-factors"), Set("sign-error"), Set("cancel-out"),
        Set("counterexample"), Up("tiled-plane"), Up("lower-bound"), Up("upper-bound"),
    ],
    extra: ["tangent"],
    graveyard: ["zero"],
    banished: ["kite"],
)"#;
const FRAMES_TIMED: usize = 200;

struct Empty;

struct Autoplay {
    app: App,
    duels: u64,
    played: u64,
    frame_times: Vec<Duration>,
    longest_frame: Duration,
    /// Frames go on while the host commits it.
    sent: Option<Pending<Result<Outcome, Fault>>>,
}

/// Stays open until it is killed.
pub fn empty() -> eframe::Result {
    eframe::run_native("Math Duel", options(), Box::new(|_| Ok(Box::new(Empty))))
}

/// Prints the resident memory after each duel, and the time that building a full board takes.
pub fn duels(data: &Path, duels: u64) -> eframe::Result {
    let create: eframe::AppCreator = Box::new(|creation| {
        theme::install(&creation.egui_ctx);
        let mut shared = Shared::load(DataFolder::open(data), Some(Language::Portuguese));
        shared.settings.animations = false;
        let app = App::new(shared);
        Ok(Box::new(Autoplay {
            app,
            duels,
            played: 0,
            frame_times: Vec::new(),
            longest_frame: Duration::ZERO,
            sent: None,
        }))
    });
    eframe::run_native("Math Duel", options(), create)
}

fn options() -> eframe::NativeOptions {
    let viewport = ViewportBuilder::default().with_inner_size([1366.0, 768.0]);
    eframe::NativeOptions { viewport, ..Default::default() }
}

impl eframe::App for Empty {
    fn ui(&mut self, _: &mut Ui, _: &mut eframe::Frame) {}
}

impl eframe::App for Autoplay {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let started = Instant::now();
        self.app.show(ui);
        ui.ctx().request_repaint();
        self.longest_frame = self.longest_frame.max(started.elapsed());
        if self.played == 1 && self.frame_times.len() < FRAMES_TIMED {
            return self.note_frame(started.elapsed());
        }
        if self.step().is_none() {
            println!("{} duels: {}", self.played, resident_memory());
            if self.played == self.duels || self.begin().is_none() {
                println!("longest frame: {:?}", self.longest_frame);
                ui.ctx().send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }
}

impl Autoplay {
    /// The first starts on a full board. The others go through all ready decks and all topics.
    fn begin(&mut self) -> Option<()> {
        self.played += 1;
        let (shared, seed) = (&mut self.app.shared, self.played);
        let players = shared.host.wait_for(|records| {
            let class = records.class_named("made-up").ok()?;
            let enrol = |name: &str| Candidate::Typed(name.to_owned()).enrol(class, records).ok();
            Some([enrol("A")?, enrol("B")?])
        })?;
        let rules = RuleSet::ALL[seed as usize % RuleSet::ALL.len()];
        let decks: Vec<&Deck> = shared.collection.decks_for(rules).collect();
        let decks = [0, 1].map(|seat| decks[(seed as usize / 3 + seat) % decks.len()]);
        let setup =
            Setup::new(&shared.collection, decks, rules, FormatName::Quick.format()).ok()?;
        let mut plan = Plan::default();
        (plan.hands, plan.pace) = (Hands::Open, Pace::Untimed);
        shared.library.banks().for_each(|bank| plan.topics.set_bank(bank, true));
        let mut game = Game::on_screen(Lineup::pair(players, None), setup, seed);
        if let (1, Game::OnScreen(contest)) = (self.played, &mut game) {
            contest.duel = full_board(&shared.collection.catalogue);
        }
        let start = shared.start(plan, Entrants::Arranged(game));
        shared.host.wait(shared.host.begin(start)).ok()?;
        let saved = shared.host.wait_for(|records| records.saved_duels(Progress::Running));
        self.app.go(Route::Play(Entry::Resume(saved.ok()?.into_iter().next()?)));
        Some(())
    }

    /// One move a frame. Nothing once the duel is over.
    fn step(&mut self) -> Option<()> {
        if let Some(sent) = &self.sent {
            let Some(outcome) = sent.take() else { return Some(()) };
            self.sent = None;
            outcome.ok()?;
        }
        let host = &self.app.shared.host;
        let lesson = host.lesson()?;
        let command = match lesson.gate().map(|gate| (gate, gate.open_question())) {
            Some((gate, Some(_))) if gate.purpose.attack().is_some_and(|it| it.atk % 300 == 0) => {
                Command::Gate(gate.id, Move::GiveUp)
            }
            Some((gate, Some(question))) => {
                Command::Gate(gate.id, Move::Answer(question.posed()?.right_response()))
            }
            Some((gate, None)) => Command::CloseGate(gate.id),
            None => lesson.eager_move()?,
        };
        self.sent = Some(host.give(Actor::Screen, command));
        Some(())
    }

    fn note_frame(&mut self, time: Duration) {
        self.frame_times.push(time);
        if self.frame_times.len() == FRAMES_TIMED {
            self.frame_times.sort_unstable();
            let [median, high] = [50, 95].map(|at| self.frame_times[FRAMES_TIMED * at / 100]);
            println!("frame of a full board: median {median:?}, 95th percentile {high:?}");
        }
    }
}

fn full_board(catalogue: &Catalogue) -> Duel {
    let layout = ron::from_str(&format!("(a: {FULL_SIDE}, b: {FULL_SIDE})")).expect("a layout");
    Duel::arranged(&layout, catalogue, PerSeat([Pauses::WhenAble; 2]), 1).expect("room for all")
}

fn resident_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:"))
        .unwrap_or_default()
        .trim()
        .to_owned()
}
