//! Most jobs end before anyone would notice, and then no word of waiting should flicker.

use eframe::egui::Ui;

const SECONDS: f64 = 0.3;

/// Counts from the first time that it is asked.
#[derive(Default)]
pub(crate) struct Patience {
    since: Option<f64>,
}

impl Patience {
    pub(crate) fn is_over(&mut self, ui: &Ui) -> bool {
        let now = ui.input(|input| input.time);
        let left = *self.since.get_or_insert(now) + SECONDS - now;
        if left > 0.0 {
            ui.ctx().request_repaint_after_secs(left as f32);
        }
        left <= 0.0
    }
}
