//! Notices that the student has walked away from the shared computer.

use eframe::egui::{Event, Ui};

#[derive(Default)]
pub(super) struct Idle {
    last_input: Option<f64>,
}

impl Idle {
    /// Whether nobody has touched anything for so long. What wakes the screen comes too late.
    pub(super) fn has_lasted(&mut self, ui: &Ui, seconds: f64) -> bool {
        let is_touch = |event: &Event| !matches!(event, Event::WindowFocused(_));
        let (now, is_touched) = ui.input(|input| (input.time, input.events.iter().any(is_touch)));
        let last = self.last_input.get_or_insert(now);
        if now - *last >= seconds {
            return true;
        }
        if is_touched {
            *last = now;
        }
        ui.ctx().request_repaint_after_secs((*last + seconds - now) as f32 + 0.1);
        false
    }
}
