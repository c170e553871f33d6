//! The duel screen in a harness, with every question answered right.

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;

use eframe::egui::accessibility::is_input;
use eframe::egui::{Key, Ui, Vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use tempfile::TempDir;

use crate::cards::{Card, Collection, FormatName};
use crate::duel::{
    Act, Ask, Attempt, Board, Choice, Duel, Earning, Events, Pauses, PerSeat, Pile, Seat, Setup,
    Spot, View, Viewer, WhyNot,
};
use crate::files::{DataFolder, ron_file};
use crate::locale::{Language, Worded};
use crate::sound::{Sound, Speaker};
use crate::tests::ui::camera::Camera;
use crate::ui::duel::{DuelAction, DuelScreen, Game, Seating, Table};
use crate::ui::{Shared, theme};

const PAUSES: PerSeat<Pauses> = PerSeat([Pauses::WhenPlausible; 2]);

pub(super) struct Host {
    pub(super) duel: Duel,
    history: Events,
    /// So many frames pass before a board reaches the screen, as from another thread.
    pub(super) delay: usize,
    on_their_way: VecDeque<(Board, Events)>,
    pub(super) actions: Vec<DuelAction>,
    pub(super) screen: DuelScreen,
    pub(super) shared: Shared,
    pub(super) seating: Seating,
    pub(super) only: Option<Vec<Choice>>,
    /// If there is such a list, choices go to it and the duel stands still.
    pub(super) noted: Option<Vec<Choice>>,
    pub(super) challenges: usize,
    pub(super) finished: bool,
}

pub(super) struct Desk {
    pub(super) harness: Harness<'static, Host>,
    camera: Camera,
    sounds: Receiver<Sound>,
    _place: TempDir,
}

impl Host {
    fn ui(&mut self, ui: &mut Ui) {
        let viewer = self.screen.viewer(self.seating);
        self.on_their_way.push_back((self.duel.board(viewer), self.history.known_to(viewer)));
        self.on_their_way.drain(..self.on_their_way.len().saturating_sub(self.delay + 1));
        let (board, history) = &self.on_their_way[0];
        if self.on_their_way.iter().any(|(later, _)| later != board) {
            ui.ctx().request_repaint();
        }
        self.screen.follow(history);
        let table = Table::new(Game::Live(board), PerSeat(["Ana", "Bruno"]), self.seating);
        let table = Table { only: self.only.as_deref(), ..table };
        let action = self.screen.ui(ui, &table, &self.shared);
        self.actions.extend(action);
        match (action, &mut self.noted) {
            (Some(DuelAction::Choose(choice) | DuelAction::Automatic(choice)), Some(noted)) => {
                noted.push(choice);
                self.screen.answered();
            }
            (Some(DuelAction::Choose(choice) | DuelAction::Automatic(choice)), None) => {
                self.choose(choice);
            }
            (Some(DuelAction::Concede(seat)), _) => self.history.append(self.duel.concede(seat)),
            (action, _) => self.finished |= action == Some(DuelAction::Finish),
        }
    }

    /// Closes all that is open.
    pub(super) fn clear_screen(&mut self) {
        self.screen.rewind(&self.history);
    }

    pub(super) fn earn(&mut self, seat: Seat, earning: Earning) {
        self.history.append(self.duel.earn(seat, earning));
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        self.history.append(self.duel.choose(choice).unwrap());
        if self.duel.prompt().is_some_and(|prompt| matches!(prompt.ask, Ask::Challenge(_))) {
            self.challenges += 1;
            self.choose(Choice::Answer(Attempt::Passed));
        }
    }
}

impl Desk {
    /// Ana's turn, with her hand already shown.
    pub(super) fn arranged(layout: &str) -> Self {
        let layout = ron_file::parse("layout".as_ref(), layout).unwrap();
        let mut desk = Self::start(Seating::Curtain, |collection| {
            Duel::arranged(&layout, &collection.catalogue, PAUSES, 1).unwrap()
        });
        desk.click("Show my hand");
        desk
    }

    /// Under the rules that the first deck is made for, in the quick format.
    pub(super) fn dealt(decks: [&str; 2], seating: Seating, seed: u64) -> Self {
        Self::start(seating, |collection| {
            let decks = decks.map(|id| collection.deck(&id.into()).unwrap());
            let format = FormatName::Quick.format();
            let mut setup = Setup::new(collection, decks, decks[0].rules[0], format).unwrap();
            setup.pauses = PAUSES;
            Duel::new(&setup, seed)
        })
    }

    pub(super) fn start(seating: Seating, duel: impl FnOnce(&Collection) -> Duel) -> Self {
        let place = tempfile::tempdir().unwrap();
        let mut shared = Shared::load(DataFolder::look_into(place.path()), Some(Language::English));
        shared.settings.animations = false;
        let (camera, (speaker, sounds)) = (Camera::default(), Speaker::with_listener());
        shared.speaker = speaker;
        let mut duel = duel(&shared.collection);
        let host = Host {
            history: duel.take_events(),
            duel,
            delay: 0,
            on_their_way: VecDeque::new(),
            actions: Vec::new(),
            screen: DuelScreen::default(),
            shared,
            seating,
            only: None,
            noted: None,
            challenges: 0,
            finished: false,
        };
        let harness = Harness::builder()
            .renderer(camera.clone())
            .with_size(Vec2::new(1366.0, 768.0))
            .with_step_dt(0.1)
            .with_max_steps(40)
            .with_context_setup(theme::install)
            .build_ui_state(|ui, host: &mut Host| host.ui(ui), host);
        let mut desk = Self { harness, camera, sounds, _place: place };
        desk.settle();
        desk
    }

    pub(super) fn host(&self) -> &Host {
        self.harness.state()
    }

    pub(super) fn host_mut(&mut self) -> &mut Host {
        self.harness.state_mut()
    }

    pub(super) fn view(&self) -> View {
        self.host().duel.view(Viewer::OpenHands(None))
    }

    fn printed(&self, id: &str) -> &Card {
        self.host().shared.collection.catalogue.get(&id.into()).unwrap()
    }

    pub(super) fn name(&self, id: &str) -> String {
        self.printed(id).name.get(Language::English).to_owned()
    }

    pub(super) fn atk(&self, id: &str) -> u32 {
        self.printed(id).monster().unwrap().atk
    }

    /// Which of the first five lit cards can be summoned.
    pub(super) fn summonable(&self) -> Option<usize> {
        let acts = self.host().duel.prompt()?.choices.iter().filter_map(|choice| match *choice {
            Choice::Act(spot @ Spot::Pile(_, Pile::Hand, _), act) => Some((spot, act)),
            _ => None,
        });
        let acts: Vec<_> = acts.collect();
        let mut cards = acts.chunk_by(|(one, _), (other, _)| one == other).take(5);
        cards.position(|acts| acts[0].1 == Act::NormalSummon)
    }

    pub(super) fn settle(&mut self) {
        self.harness.run_ok();
    }

    pub(super) fn controls(&self) -> Vec<(String, Node<'_>)> {
        let usable = self.harness.query_all_by(|node| is_input(node.role()) && !node.is_disabled());
        usable.map(|node| (node.accesskit_node().label().unwrap_or_default(), node)).collect()
    }

    pub(super) fn has_control(&self, name: &str) -> bool {
        self.controls().iter().any(|(own, _)| own.contains(name))
    }

    /// The last control with this name, or else with a name that starts so.
    #[track_caller]
    pub(super) fn control(&self, name: &str) -> Node<'_> {
        let mut controls = self.controls();
        let exact = controls.iter().rposition(|(own, _)| own == name);
        match exact.or_else(|| controls.iter().rposition(|(own, _)| own.starts_with(name))) {
            Some(index) => controls.swap_remove(index).1,
            None => panic!("no control “{name}” among {:#?}", self.texts()),
        }
    }

    #[track_caller]
    pub(super) fn click(&mut self, name: &str) {
        self.control(name).click();
        self.settle();
    }

    #[track_caller]
    pub(super) fn card(&mut self, id: &str) {
        self.click(&format!("{},", self.name(id)));
    }

    pub(super) fn press(&mut self, key: Key) {
        self.harness.key_press(key);
        self.settle();
    }

    #[track_caller]
    pub(super) fn press_until(&mut self, key: Key, text: &str) {
        for _ in 0..4 {
            if !self.shows(text) {
                self.press(key);
            }
        }
        self.expect(text);
    }

    /// Since it was last asked.
    pub(super) fn heard(&self) -> Vec<Sound> {
        self.sounds.try_iter().collect()
    }

    pub(super) fn keep_picture(&self, name: &str) {
        self.camera.keep_picture(&self.harness, name);
    }

    pub(super) fn texts(&self) -> Vec<String> {
        let nodes = self.harness.query_all_by(|_| true).map(|node| node.accesskit_node());
        nodes.flat_map(|node| [node.label(), node.value()]).flatten().collect()
    }

    pub(super) fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    #[track_caller]
    pub(super) fn expect(&self, text: &str) {
        assert!(self.shows(text), "no “{text}” among {:#?}", self.texts());
    }

    #[track_caller]
    pub(super) fn expect_reason(&self, why: WhyNot) {
        self.expect(&why.words(Language::English));
    }
}
