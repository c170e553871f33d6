//! The window of the software renderer: winit's events in, the canvas's pixels out.

use std::error::Error;
use std::num::NonZero;
use std::rc::Rc;
use std::sync::Mutex;
use std::time::Instant;

use eframe::egui::{Context, ViewportBuilder, ViewportId};
use egui_winit::winit::application::ApplicationHandler;
use egui_winit::winit::event::WindowEvent;
use egui_winit::winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use egui_winit::winit::window::{Window, WindowId};
use egui_winit::{State, accesskit_winit};
use softbuffer::Surface;

use super::alarm::{self, Alarm};
use super::{Canvas, Pixels};
use crate::ui::App;
use crate::ui::dead_keys::DeadKeys;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;
type Create<'a> = Box<dyn FnOnce(&Context) -> App + 'a>;

const LARGEST_TEXTURE: usize = 4096;

/// What other threads send to the event loop.
enum Message {
    ScreenReader(accesskit_winit::Event),
    Repaint(alarm::Request),
}

impl From<accesskit_winit::Event> for Message {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::ScreenReader(event)
    }
}

struct Runner<'a> {
    waiting: Option<(ViewportBuilder, Create<'a>)>,
    open: Option<Open>,
    inbox: EventLoopProxy<Message>,
    outcome: Outcome,
}

struct Open {
    window: Rc<Window>,
    surface: Surface<Rc<Window>, Rc<Window>>,
    input: State,
    dead_keys: DeadKeys,
    canvas: Canvas,
    /// Blending reads what it has written, which is slow in the window system's own buffer.
    rows: Vec<u32>,
    alarm: Alarm,
    app: App,
}

/// Returns when the window is closed.
pub(in crate::ui) fn run(viewport: ViewportBuilder, create: Create) -> Outcome {
    let mut builder = EventLoop::with_user_event();
    // The pixels reach the screen through X11, which Wayland desktops offer too.
    #[cfg(all(unix, not(target_os = "macos")))]
    egui_winit::winit::platform::x11::EventLoopBuilderExtX11::with_x11(&mut builder);
    let events = builder.build()?;
    let (waiting, inbox) = (Some((viewport, create)), events.create_proxy());
    let mut runner = Runner { waiting, open: None, inbox, outcome: Ok(()) };
    events.run_app(&mut runner)?;
    runner.outcome
}

impl Runner<'_> {
    fn start(&mut self, events: &ActiveEventLoop) -> Outcome {
        let Some((viewport, create)) = self.waiting.take() else { return Ok(()) };
        let context = Context::default();
        let inbox = Mutex::new(self.inbox.clone());
        alarm::forward_requests(&context, move |request| {
            // Once the window has closed, there is nothing left to paint.
            let _ = inbox.lock().map(|inbox| inbox.send_event(Message::Repaint(request)).ok());
        });
        // A screen reader must be connected before the window shows.
        let window = egui_winit::create_window(&context, events, &viewport.with_visible(false))?;
        let (window, app) = (Rc::new(window), create(&context));
        let surface =
            Surface::new(&softbuffer::Context::new(Rc::clone(&window))?, Rc::clone(&window))?;
        let scale = Some(window.scale_factor() as f32);
        let mut input =
            State::new(context, ViewportId::ROOT, &window, scale, None, Some(LARGEST_TEXTURE));
        input.init_accesskit(events, &window, self.inbox.clone());
        window.set_visible(true);
        window.request_redraw();
        let (canvas, alarm, dead_keys) = Default::default();
        self.open =
            Some(Open { window, surface, input, dead_keys, canvas, rows: Vec::new(), alarm, app });
        Ok(())
    }

    fn stop_on_failure(&mut self, outcome: Outcome, events: &ActiveEventLoop) {
        if outcome.is_err() {
            self.outcome = outcome;
            events.exit();
        }
    }
}

impl ApplicationHandler<Message> for Runner<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let started = self.start(events);
        self.stop_on_failure(started, events);
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let Some(Open { alarm, window, .. }) = &mut self.open else { return };
        if alarm.rings(Instant::now()) {
            window.request_redraw();
        }
        events.set_control_flow(alarm.due().map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, mut event: WindowEvent) {
        let Some(open) = &mut self.open else { return };
        open.dead_keys.mend(&mut event, &open.window);
        let response = open.input.on_window_event(&open.window, &event);
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::RedrawRequested => {
                let painted = open.frame();
                self.stop_on_failure(painted, events);
            }
            _ if response.repaint => open.window.request_redraw(),
            _ => {}
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, message: Message) {
        use accesskit_winit::WindowEvent::*;
        let Some(Open { input, window, alarm, .. }) = &mut self.open else { return };
        let event = match message {
            Message::Repaint(request) => return alarm.set(request, input.egui_ctx()),
            Message::ScreenReader(event) => event,
        };
        match event.window_event {
            InitialTreeRequested => input.egui_ctx().enable_accesskit(),
            ActionRequested(request) => input.on_accesskit_action_request(request),
            AccessibilityDeactivated => input.egui_ctx().disable_accesskit(),
        }
        window.request_redraw();
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some(mut open) = self.open.take() {
            open.app.close();
        }
    }
}

impl Open {
    fn frame(&mut self) -> Outcome {
        self.alarm.clear();
        let (context, window) = (self.input.egui_ctx().clone(), &*self.window);
        let viewport = self.input.egui_input_mut().viewports.entry(ViewportId::ROOT).or_default();
        egui_winit::update_viewport_info(viewport, &context, window, false);
        let mut viewport = viewport.clone();
        let mut output = context.run_ui(self.input.take_egui_input(window), |ui| self.app.show(ui));
        self.input.handle_platform_output(window, output.platform_output);
        self.canvas.take_textures(&mut output.textures_delta);
        if let Some(root) = output.viewport_output.remove(&ViewportId::ROOT) {
            let commands = root.commands;
            egui_winit::process_viewport_commands(
                &context,
                &mut viewport,
                commands,
                window,
                &mut Vec::new(),
            );
        }
        let size = window.inner_size();
        let Some((width, height)) = NonZero::new(size.width).zip(NonZero::new(size.height)) else {
            return Ok(());
        };
        self.surface.resize(width, height)?;
        let mut buffer = self.surface.buffer_mut()?;
        self.rows.resize(buffer.len(), 0);
        let per_point = output.pixels_per_point;
        let mut pixels = Pixels { rows: &mut self.rows, width: size.width as usize, per_point };
        self.canvas.paint(&context.tessellate(output.shapes, per_point), &mut pixels);
        buffer.copy_from_slice(&self.rows);
        Ok(buffer.present()?)
    }
}
