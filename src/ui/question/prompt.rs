//! What a question asks.

use eframe::egui::{Rect, Role, Sense, Ui, WidgetInfo, vec2};
use kurbo::Size;

use super::{Scale, inks};
use crate::bank::Figure;
use crate::draw::{self, Statement};
use crate::ui::drawn::rendered;

/// Where the caller sets no bound, a figure still needs one.
pub(super) const TALLEST: f32 = 900.0;
/// On a shorter line, ordinary equations would be broken.
const EMS_A_LINE: f64 = 12.0;

/// Text and figure, as large as fits the width and this height.
///
/// For the projector it takes the whole height and stands in its middle.
pub(crate) fn prompt<'a>(ui: &mut Ui, posed: impl Into<Statement<'a>>, scale: Scale, height: f32) {
    let posed = posed.into();
    let room = vec2(ui.available_width(), height.min(TALLEST)).floor().max(vec2(60.0, 30.0));
    let inks = inks(ui);
    let measures = [room.x, room.y].map(f32::to_bits);
    let key = (posed.prompt, fingerprint(posed), posed.language, scale, measures, inks);
    let shown = rendered(ui.ctx(), key, || {
        let largest = (f64::from(room.x) / EMS_A_LINE).clamp(22.0, 54.0);
        let sizes = scale.pick([20.0, largest], [14.0, 22.0]);
        let mut spoken = draw::spoken(posed.prompt, posed.language);
        spoken.extend(
            posed.figure.iter().map(|it| format!(" {}", draw::described(it, posed.language))),
        );
        (
            draw::prompt_within(
                posed,
                inks,
                Size::new(room.x.into(), f64::from(room.y) * scale.pick(0.96, 1.0)),
                sizes,
            ),
            spoken,
        )
    });
    let (rect, response) = ui.allocate_exact_size(scale.pick(room, shown.size), Sense::hover());
    shown.paint(ui.painter(), Rect::from_center_size(rect.center(), shown.size).min);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &shown.spoken));
}

/// Tells figures apart, without reading a whole picture in every frame.
fn fingerprint(posed: Statement) -> Vec<u8> {
    match posed.figure {
        Some(Figure::Picture { data, description }) => {
            let sample = data.0.iter().copied().step_by(data.0.len() / 512 + 1);
            sample.chain(data.0.len().to_le_bytes()).chain(description.bytes()).collect()
        }
        figure => format!("{figure:?}").into_bytes(),
    }
}
