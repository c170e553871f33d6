//! A list whose rows differ in height, and cost nothing while they are scrolled out of sight.

use eframe::egui::{Ui, UiBuilder};

/// Rows this far out of sight exist all the same, so that the keyboard can move on to them.
const MARGIN: f32 = 240.0;

#[derive(Default)]
pub(super) struct LazyRows {
    /// With the gap under each.
    heights: Vec<f32>,
}

impl LazyRows {
    /// A row is taken to be `guess` high until it has been shown. Gives whether the last one was.
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        count: usize,
        guess: f32,
        mut row: impl FnMut(&mut Ui, usize),
    ) -> bool {
        self.heights.resize(count, guess);
        let sight = ui.clip_rect().y_range().expand(MARGIN);
        let (mut skipped, mut last_shown) = (0.0, count == 0);
        for (index, height) in self.heights.iter_mut().enumerate() {
            let top = ui.cursor().top() + skipped;
            last_shown = top + *height >= sight.min && top <= sight.max;
            if last_shown {
                ui.add_space(std::mem::take(&mut skipped));
                // Its ids must not depend on how many rows before it were skipped.
                let own = UiBuilder::new().scope_id(ui.make_persistent_id(("row", index)));
                ui.scope_builder(own, |ui| row(ui, index));
                *height = ui.cursor().top() - top;
            } else {
                skipped += *height;
            }
        }
        ui.add_space(skipped);
        last_shown
    }
}
