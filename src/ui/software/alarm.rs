//! When the next frame is due. Any thread may ask for one, through egui's context.

use std::time::Instant;

use eframe::egui::Context;

/// A call of `request_repaint` or `request_repaint_after`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Request {
    at: Instant,
    pass: u64,
}

#[derive(Debug, Default)]
pub(super) struct Alarm {
    due: Option<Instant>,
}

/// `send` runs on the thread that asks, while the context is locked.
pub(super) fn forward_requests(context: &Context, send: impl Fn(Request) + Send + Sync + 'static) {
    context.set_request_repaint_callback(move |asked| {
        if let Some(at) = Instant::now().checked_add(asked.delay) {
            send(Request { at, pass: asked.current_cumulative_pass_nr });
        }
    });
}

impl Alarm {
    pub(super) fn set(&mut self, request: Request, context: &Context) {
        // A whole frame that began after the request has served it.
        if request.pass + 1 >= context.cumulative_pass_nr() {
            self.due = Some(self.due.map_or(request.at, |due| due.min(request.at)));
        }
    }

    /// Call this before each frame, which asks again for all that it still waits for.
    pub(super) fn clear(&mut self) {
        self.due = None;
    }

    /// True once, when the time has come.
    pub(super) fn rings(&mut self, now: Instant) -> bool {
        self.due.take_if(|due| *due <= now).is_some()
    }

    pub(super) fn due(&self) -> Option<Instant> {
        self.due
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{self, Receiver};
    use std::thread;
    use std::time::Duration;

    use eframe::egui::RawInput;

    use super::*;

    const HOUR: Duration = Duration::from_secs(3600);

    struct Window {
        context: Context,
        requests: Receiver<Request>,
        alarm: Alarm,
    }

    impl Window {
        fn idle() -> Self {
            let (context, (send, requests)) = (Context::default(), mpsc::channel());
            forward_requests(&context, move |request| send.send(request).unwrap());
            let mut window = Self { context, requests, alarm: Alarm::default() };
            window.frame();
            window.frames_until_idle();
            window
        }

        fn frame(&mut self) {
            self.alarm.clear();
            self.context.run_ui(RawInput::default(), |_| ()).textures_delta.clear();
        }

        fn rings(&mut self, now: Instant) -> bool {
            self.requests.try_iter().for_each(|request| self.alarm.set(request, &self.context));
            self.alarm.rings(now)
        }

        fn frames_until_idle(&mut self) -> usize {
            let mut frames = 0;
            while self.rings(Instant::now()) {
                self.frame();
                frames += 1;
                assert!(frames < 10, "it never comes to rest");
            }
            frames
        }

        fn on_another_thread(&self, ask: impl FnOnce(&Context) + Send) {
            let context = &self.context;
            thread::scope(|scope| _ = scope.spawn(|| ask(context)));
        }
    }

    #[test]
    fn another_thread_gets_its_frame_each_time_and_then_the_window_rests() {
        let mut window = Window::idle();
        for _ in 0..3 {
            assert_eq!(window.alarm.due(), None);
            window.on_another_thread(|context| context.request_repaint());
            assert!(window.frames_until_idle() > 0);
        }
    }

    #[test]
    fn a_frame_for_later_comes_once_at_the_earliest_time_asked_for() {
        let mut window = Window::idle();
        window.on_another_thread(|context| context.request_repaint_after(3 * HOUR));
        window.on_another_thread(|context| context.request_repaint_after(HOUR));
        assert!(!window.rings(Instant::now()));
        assert!(window.rings(Instant::now() + HOUR));
        window.frame();
        assert!(!window.rings(Instant::now() + 4 * HOUR));
    }
}
