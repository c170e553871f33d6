//! The app: which screen is shown, and the way from one to another.

use std::mem::discriminant;

use eframe::egui::{Context, Key, Ui, UiBuilder, ViewportCommand};

use super::Shared;
use super::damage::DamageDialog;
use super::decks::DeckBuilder;
use super::learn::LearnScreen;
use super::play::{Entry, PlayScreen, SavedDuels, TournamentScreen};
use super::settings::SettingsScreen;
use super::teacher::{Tab, TeacherPanel};
use super::theme::{paint, palette};
use super::title::TitleScreen;

/// Where a screen sends the user.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Route {
    Title,
    Play(Entry),
    Saved,
    Tournament,
    Decks,
    Learn,
    Settings,
    Teacher(Tab),
}

enum Screen {
    Title(TitleScreen),
    Play(PlayScreen),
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
    damage: Option<DamageDialog>,
}

impl App {
    /// The context needs `theme::install` before the first frame.
    pub(crate) fn new(mut shared: Shared) -> Self {
        let screen = Screen::Title(TitleScreen::new(&mut shared));
        Self { damage: DamageDialog::if_needed(&shared), shared, screen }
    }

    pub(crate) fn go(&mut self, route: Route) {
        let shared = &mut self.shared;
        shared.refresh();
        self.screen = match route {
            Route::Title => Screen::Title(TitleScreen::new(shared)),
            Route::Play(entry) => match PlayScreen::new(entry, shared) {
                Some(screen) => Screen::Play(screen),
                None => return,
            },
            Route::Saved => Screen::Saved(Box::default()),
            Route::Tournament => Screen::Tournament(Box::new(TournamentScreen::new(shared))),
            Route::Decks => Screen::Decks(Box::new(DeckBuilder::new(shared))),
            Route::Learn => Screen::Learn(Box::new(LearnScreen::new(shared))),
            Route::Settings => Screen::Settings(SettingsScreen),
            Route::Teacher(tab) => Screen::Teacher(TeacherPanel::new(tab, shared)),
        };
    }

    #[cfg(any(test, feature = "probes"))]
    pub(crate) fn lesson(&mut self) -> Option<&mut crate::lesson::Lesson> {
        match &mut self.screen {
            Screen::Play(screen) => screen.lesson(),
            _ => None,
        }
    }

    fn screen_ui(&mut self, ui: &mut Ui) -> Option<Route> {
        let shared = &mut self.shared;
        match &mut self.screen {
            Screen::Title(screen) => screen.ui(ui, shared),
            Screen::Play(screen) => screen.ui(ui, shared),
            Screen::Saved(screen) => screen.ui(ui, shared),
            Screen::Tournament(screen) => screen.ui(ui, shared),
            Screen::Decks(screen) => screen.ui(ui, shared),
            Screen::Learn(screen) => screen.ui(ui, shared),
            Screen::Settings(screen) => screen.ui(ui, shared),
            Screen::Teacher(panel) => panel.ui(ui, shared),
        }
    }

    pub(super) fn close(&mut self) {
        // Nobody is left to tell of a failure. The next start tries again.
        let _ = self.shared.records.back_up_if_changed();
    }

    /// One frame.
    pub(crate) fn show(&mut self, ui: &mut Ui) {
        let context = ui.ctx().clone();
        self.shared.host.wake_with(move || context.request_repaint());
        self.shared.catch_up();
        self.shared.settings.apply(ui.ctx());
        super::drawn::set_language(ui.ctx(), self.shared.language);
        toggle_full_screen_on_f11(ui.ctx());
        paint::squared_paper(ui.painter(), ui.ctx().content_rect(), palette(ui));
        // Each screen has its own ids, so that none inherits the focus of the last.
        let screen =
            UiBuilder::new().id_salt(discriminant(&self.screen)).max_rect(ui.ctx().content_rect());
        if let Some(route) = ui.scope_builder(screen, |ui| self.screen_ui(ui)).inner {
            self.go(route);
            ui.ctx().request_repaint();
        }
        if self.damage.take_if(|dialog| dialog.ui(ui, &mut self.shared)).is_some() {
            self.go(Route::Title);
        }
        self.shared.toasts.ui(ui, self.shared.language);
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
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
