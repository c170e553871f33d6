//! The app: which screen is shown, and the way from one to another.

use std::mem::discriminant;

use std::sync::mpsc::Sender;

use eframe::egui::{Context, Key, Ui, UiBuilder, ViewportCommand};
use egui_winit::winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};

use super::Shared;
use super::damage::DamageDialog;
use super::decks::DeckBuilder;
use super::held_input;
use super::learn::LearnScreen;
use super::lock::Identity;
use super::play::{Entry, PlayScreen, SavedDuels, TournamentScreen};
use super::season::SeasonScreen;
use super::settings::{self, SettingsScreen};
use super::teacher::{FirstClass, Tab, TeacherPanel};
use super::theme::{paint, palette};
use super::title::TitleScreen;
use super::waiting::Attempt;
use crate::records::{DuelSummary, Progress};

/// Where a screen sends the user.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Route {
    Title,
    /// A new teacher's way to a class, and on to its first lesson.
    FirstClass,
    Play(Entry),
    /// A student's own page.
    Season,
    Saved,
    Tournament,
    Decks,
    Learn,
    Settings,
    Teacher(Tab),
}

enum Screen {
    Title(Box<TitleScreen>),
    FirstClass(Box<FirstClass>),
    Play(PlayScreen),
    Season(SeasonScreen),
    Saved(Box<SavedDuels>),
    Tournament(Box<TournamentScreen>),
    Decks(Box<DeckBuilder>),
    Learn(Box<LearnScreen>),
    Settings(SettingsScreen),
    Teacher(TeacherPanel),
}

pub(crate) struct App {
    pub(crate) shared: Shared,
    screen: Screen,
    damage: DamageDialog,
    /// The duel that a crash cut short.
    interrupted: Attempt<Option<DuelSummary>>,
    is_first_frame: bool,
    /// Hangs up once a frame is on the screen.
    pub(super) unpainted: Option<Sender<()>>,
}

impl App {
    /// The context needs `theme::install` before the first frame.
    pub(crate) fn new(mut shared: Shared) -> Self {
        let (screen, damage) = (Screen::Title(Box::default()), DamageDialog::new(&mut shared));
        Self {
            shared,
            screen,
            damage,
            interrupted: Attempt::default(),
            is_first_frame: true,
            unpainted: None,
        }
    }

    /// Goes to the latest unfinished duel, once the host has found it.
    pub(super) fn resume_latest(&mut self) {
        self.interrupted = self.shared.fetch(|records| {
            records.listed_duels(Progress::Running).map(|duels| duels.readable.into_iter().next())
        });
    }

    pub(crate) fn go(&mut self, route: Route) {
        self.go_as(Identity::Unproven, route);
    }

    fn go_as(&mut self, identity: Identity, route: Route) {
        let shared = &mut self.shared;
        shared.doorway.close();
        shared.host.end();
        shared.refresh();
        self.screen = match route {
            Route::Title => Screen::Title(Box::default()),
            Route::FirstClass => Screen::FirstClass(Box::new(FirstClass::new(shared))),
            Route::Play(entry) => Screen::Play(PlayScreen::new(entry, identity, shared)),
            Route::Season => Screen::Season(SeasonScreen::new(shared)),
            Route::Saved => Screen::Saved(Box::default()),
            Route::Tournament => Screen::Tournament(Box::default()),
            Route::Decks => Screen::Decks(Box::new(DeckBuilder::new(shared))),
            Route::Learn => Screen::Learn(Box::new(LearnScreen::new(shared))),
            Route::Settings => Screen::Settings(SettingsScreen),
            Route::Teacher(tab) => Screen::Teacher(TeacherPanel::new(tab, shared)),
        };
    }

    fn screen_ui(&mut self, ui: &mut Ui) -> Option<Route> {
        let shared = &mut self.shared;
        match &mut self.screen {
            Screen::Title(screen) => screen.ui(ui, shared),
            Screen::FirstClass(screen) => screen.ui(ui, shared),
            Screen::Play(screen) => screen.ui(ui, shared),
            Screen::Season(screen) => screen.ui(ui, shared),
            Screen::Saved(screen) => screen.ui(ui, shared),
            Screen::Tournament(screen) => screen.ui(ui, shared),
            Screen::Decks(screen) => screen.ui(ui, shared),
            Screen::Learn(screen) => screen.ui(ui, shared),
            Screen::Settings(screen) => screen.ui(ui, shared),
            Screen::Teacher(panel) => panel.ui(ui, shared),
        }
    }

    /// Returns when all that was asked of the host is on the disk.
    pub(crate) fn close(&mut self) {
        // A screen hands over what it has not saved yet as it is dropped.
        self.screen = Screen::Settings(SettingsScreen);
        self.shared.doorway.close();
        // Nobody is left to tell of a failure. The next start tries again.
        let _ = self.shared.host.wait_for(|records| records.back_up_if_changed());
    }

    /// One frame.
    pub(crate) fn show(&mut self, ui: &mut Ui) {
        let context = ui.ctx().clone();
        self.shared.host.wake_with(move || context.request_repaint());
        self.shared.catch_up();
        self.shared.doorway.catch_up();
        if let Some(Some(duel)) = self.interrupted.success(&mut self.shared) {
            self.go(Route::Play(Entry::Resume(duel)));
        }
        self.shared.settings.apply(ui.ctx());
        super::drawn::set_language(ui.ctx(), self.shared.language);
        held_input::watch(ui);
        toggle_full_screen_on_f11(ui.ctx());
        settings::mute_on_key(ui, &mut self.shared);
        paint::squared_paper(ui.painter(), ui.ctx().content_rect(), palette(ui));
        // Each screen has its own ids, so that none inherits the focus of the last.
        let screen =
            UiBuilder::new().id_salt(discriminant(&self.screen)).max_rect(ui.ctx().content_rect());
        if let Some(route) = ui.scope_builder(screen, |ui| self.screen_ui(ui)).inner {
            // Who comes from behind the PIN is not asked for it again.
            let is_teacher = matches!(self.screen, Screen::Teacher(_) | Screen::FirstClass(_));
            self.go_as(if is_teacher { Identity::Teacher } else { Identity::Unproven }, route);
            ui.ctx().request_repaint();
        }
        self.damage.ui(ui, &mut self.shared);
        if std::mem::take(&mut self.is_first_frame) {
            // This catches up after a crash. It stands behind what the title screen has asked for.
            self.shared.ask_then(
                |records| records.back_up_if_changed(),
                |made, shared| _ = shared.report(made),
            );
        }
        if ui.ctx().cumulative_frame_nr() > 0 {
            self.unpainted = None;
        } else if self.unpainted.is_some() {
            ui.ctx().request_repaint();
        }
        self.shared.work_ui(ui);
        self.shared.toasts.ui(ui, self.shared.language);
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let window = frame.window_handle().map(|handle| handle.as_raw());
        self.shared.takes_drops &= !matches!(window, Ok(RawWindowHandle::Wayland(_)));
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.close();
    }
}

fn toggle_full_screen_on_f11(context: &Context) {
    if context.input(|input| input.key_pressed(Key::F11)) {
        let full = context.input(|input| input.viewport().fullscreen.unwrap_or(false));
        context.send_viewport_cmd(ViewportCommand::Fullscreen(!full));
    }
}
