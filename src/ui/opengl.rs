//! Runs eframe in an event loop of our own, so that key presses pass through `dead_keys`.

use std::cell::OnceCell;
use std::sync::{Arc, Weak};

use eframe::egui::{Context, ViewportBuilder};
use eframe::{AppCreator, EframeWinitApplication, NativeOptions, UserEvent};
use egui_winit::winit::application::ApplicationHandler;
use egui_winit::winit::event::{DeviceEvent, DeviceId, StartCause, WindowEvent};
use egui_winit::winit::event_loop::{ActiveEventLoop, EventLoop};
use egui_winit::winit::window::{Window, WindowId};

use super::App;
use super::dead_keys::DeadKeys;
use super::window::NoWindow;

struct Runner<'a> {
    eframe: EframeWinitApplication<'a>,
    /// Weak, since eframe closes the window by dropping it.
    window: &'a OnceCell<Weak<Window>>,
    dead_keys: DeadKeys,
}

/// Returns when the window is closed.
pub(super) fn run(
    viewport: ViewportBuilder,
    create: impl FnOnce(&Context) -> App,
) -> Result<(), NoWindow> {
    let no_display = |error| NoWindow::Display(format!("{error}"));
    let events = EventLoop::with_user_event().build().map_err(no_display)?;
    let (name, window) = (viewport.title.clone().unwrap_or_default(), OnceCell::new());
    let create: AppCreator = Box::new(|created| {
        window.get_or_init(|| created.winit_window().map(Arc::downgrade).unwrap_or_default());
        Ok(Box::new(create(&created.egui_ctx)))
    });
    let options = NativeOptions { viewport, ..Default::default() };
    let eframe = eframe::create_native(&name, options, create, &events);
    let mut runner = Runner { eframe, window: &window, dead_keys: DeadKeys::default() };
    events.run_app(&mut runner).map_err(no_display)?;
    // eframe ends the loop if it gets no OpenGL, and keeps the reason to itself.
    window.get().map(drop).ok_or(NoWindow::OpenGl)
}

impl ApplicationHandler<UserEvent> for Runner<'_> {
    fn window_event(&mut self, events: &ActiveEventLoop, id: WindowId, mut event: WindowEvent) {
        if let Some(window) = self.window.get().and_then(Weak::upgrade) {
            self.dead_keys.mend(&mut event, &window);
        }
        self.eframe.window_event(events, id, event);
    }

    fn resumed(&mut self, events: &ActiveEventLoop) {
        self.eframe.resumed(events);
    }

    fn new_events(&mut self, events: &ActiveEventLoop, cause: StartCause) {
        self.eframe.new_events(events, cause);
    }

    fn user_event(&mut self, events: &ActiveEventLoop, event: UserEvent) {
        self.eframe.user_event(events, event);
    }

    fn device_event(&mut self, events: &ActiveEventLoop, id: DeviceId, event: DeviceEvent) {
        self.eframe.device_event(events, id, event);
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        self.eframe.about_to_wait(events);
    }

    fn suspended(&mut self, events: &ActiveEventLoop) {
        self.eframe.suspended(events);
    }

    fn exiting(&mut self, events: &ActiveEventLoop) {
        self.eframe.exiting(events);
    }
}
