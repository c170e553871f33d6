//! Tells the second half of a doubled press from one that is meant for the new screen.

use eframe::egui::{Key, Modifiers, Ui};

/// However long these take, the presses that follow them were made before the screen was seen.
const FRAMES_UNSEEN: u8 = 3;

#[derive(Default)]
pub(in crate::ui::play) struct Arrival {
    frames: u8,
    seen_at: f64,
}

impl Arrival {
    /// Whether the screen has been seen for less than a double click takes. Ask once a frame.
    pub(super) fn is_recent(&mut self, ui: &Ui) -> bool {
        let now = ui.input(|input| input.time);
        if self.frames < FRAMES_UNSEEN {
            (self.frames, self.seen_at) = (self.frames + 1, now);
            ui.ctx().request_repaint();
        }
        now - self.seen_at < ui.ctx().options(|it| it.input_options.max_double_click_delay)
    }

    /// Takes a doubled Enter out of this frame.
    pub(in crate::ui::play) fn drop_stray_enter(&mut self, ui: &Ui) {
        if self.is_recent(ui) {
            ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        }
    }
}
