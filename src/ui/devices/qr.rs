//! A QR code on the screen.

use eframe::egui::{Role, Sense, Ui, WidgetInfo};

use crate::room::qr_code;
use crate::ui::drawn::rendered;

/// At most `side` wide, in whole pixels a module, which keeps it sharp on a projector.
pub(crate) fn qr(ui: &mut Ui, url: &str, side: f32, name: &str) {
    let (pixels, per_point) = ((side * ui.pixels_per_point()) as u32, ui.pixels_per_point());
    let picture = rendered(ui.ctx(), ("qr", url, pixels), || {
        let code = qr_code(url);
        let module = (f64::from(pixels) / code.size.width.max(1.0)).floor().max(1.0);
        (code.scaled(module / f64::from(per_point)), String::new())
    });
    let (rect, response) = ui.allocate_exact_size(picture.size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
    picture.paint(ui.painter(), rect.min);
}
