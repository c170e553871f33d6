//! The whole app in a test harness, on a data folder of its own.

use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use eframe::egui::accessibility::is_input;
use eframe::egui::{Key, Modifiers, Ui, Vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use jiff::Timestamp;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use tempfile::TempDir;

use super::camera::Camera;
use crate::files::DataFolder;
use crate::locale::Language;
use crate::records::Records;
use crate::scan::Cameras;
use crate::ui::{App, Route, Shared, theme};

/// The harness also fails a test on a missing glyph, and on a control with no name.
pub(super) struct Window {
    pub(super) harness: Harness<'static, App>,
    pub(super) camera: Camera,
    /// While it is set, frames do not wait for the host.
    pub(super) is_host_held: Rc<Cell<bool>>,
    place: TempDir,
}

impl Window {
    /// In English, at 1366×768, with no animations, on an empty data folder.
    pub(super) fn open() -> Self {
        Self::open_with(|_| ())
    }

    /// `prepare` fills the data folder before the app starts.
    pub(super) fn open_with(prepare: impl FnOnce(&DataFolder)) -> Self {
        let place = tempfile::tempdir().unwrap();
        prepare(&DataFolder::open(place.path()));
        Self::start(place)
    }

    /// Closes the app without warning it, and starts it again on the same data.
    pub(super) fn restart(self) -> Self {
        drop(self.harness);
        Self::start(self.place)
    }

    fn start(place: TempDir) -> Self {
        let mut shared = Shared::load(DataFolder::open(place.path()), Some(Language::English));
        shared.settings.animations = false;
        // Fixtures grow older every day.
        shared.trusts_clock = true;
        shared.chance = ChaCha8Rng::seed_from_u64(1);
        shared.cameras = Cameras::Folder(place.path().join("camera"));
        shared.documents = place.path().join("documents");
        let camera = Camera::default();
        // The harness takes its size in points, which grow with the text.
        let size = Vec2::new(1366.0, 768.0) * 100.0 / shared.settings.text_percent as f32;
        let is_host_held = Rc::new(Cell::new(false));
        let opened = Timestamp::now();
        let is_held = Rc::clone(&is_host_held);
        let harness = Harness::builder()
            .renderer(camera.clone())
            .with_size(size)
            .with_max_steps(12)
            .with_step_dt(1.0 / 60.0)
            .with_context_setup(theme::install)
            .build_ui_state(move |ui, app| frame(ui, app, opened, is_held.get()), App::new(shared));
        // A test presses faster than anyone could on purpose.
        harness.ctx.options_mut(|it| it.input_options.max_double_click_delay = 0.0);
        let mut window = Self { harness, camera, is_host_held, place };
        window.settle();
        window
    }

    pub(super) fn folder(&self) -> &Path {
        self.place.path()
    }

    pub(super) fn shared(&mut self) -> &mut Shared {
        &mut self.harness.state_mut().shared
    }

    /// A connection of the test's own. The window sees what is written to it at the next `go`.
    pub(super) fn records(&mut self) -> Records {
        self.shared().host.wait_for(|_| ());
        Records::open(&self.shared().folder).unwrap()
    }

    pub(super) fn go(&mut self, route: Route) {
        self.shared().settle();
        self.harness.state_mut().go(route);
        self.settle();
    }

    /// Runs frames until nothing moves, or a few if something always does.
    pub(super) fn settle(&mut self) {
        self.harness.run_ok();
    }

    /// The controls that can be used now, with their names.
    pub(super) fn controls(&self) -> Vec<(String, Node<'_>)> {
        let usable = self.harness.query_all_by(|node| is_input(node.role()) && !node.is_disabled());
        usable.map(|node| (node.accesskit_node().label().unwrap_or_default(), node)).collect()
    }

    /// The topmost control with this name, or else with a name that holds this text.
    #[track_caller]
    pub(super) fn control(&self, name: &str) -> Node<'_> {
        let mut controls = self.controls();
        let exact = controls.iter().rposition(|(own, _)| own == name);
        match exact.or_else(|| controls.iter().rposition(|(own, _)| own.contains(name))) {
            Some(index) => controls.swap_remove(index).1,
            None => panic!("no control “{name}” among {:#?}", self.texts()),
        }
    }

    /// Scrolls to the control and clicks it with the pointer.
    #[track_caller]
    pub(super) fn click(&mut self, name: &str) {
        self.control(name).scroll_to_me();
        self.settle();
        self.control(name).click();
        self.settle();
    }

    /// Replaces the text of a field, which keeps the keyboard.
    #[track_caller]
    pub(super) fn fill(&mut self, field: &str, text: &str) {
        self.control(field).focus();
        self.settle();
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.harness.key_press(Key::Backspace);
        self.control(field).type_text(text);
        self.settle();
    }

    pub(super) fn press(&mut self, key: Key) {
        self.harness.key_press(key);
        self.settle();
    }

    /// All that a screen reader could read.
    pub(super) fn texts(&self) -> Vec<String> {
        let nodes = self.harness.query_all_by(|_| true).map(|node| node.accesskit_node());
        let texts = nodes.flat_map(|node| [node.label(), node.value(), node.description()]);
        texts.flatten().filter(|text| !text.is_empty()).collect()
    }

    pub(super) fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    #[track_caller]
    pub(super) fn expect(&self, text: &str) {
        assert!(self.shows(text), "no “{text}” among {:#?}", self.texts());
    }
}

/// The lesson keeps the harness's time.
/// The host does all that a frame has asked for before the next one, so that tests repeat.
fn frame(ui: &mut Ui, app: &mut App, opened: Timestamp, is_host_held: bool) {
    if !is_host_held {
        app.shared.host.set_time(opened + Duration::from_secs_f64(ui.input(|input| input.time)));
    }
    app.show(ui);
    if !is_host_held {
        app.shared.host.wait_for(|_| ());
    }
}
