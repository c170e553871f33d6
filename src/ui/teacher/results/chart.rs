//! Shows the report's progress chart, in the theme's colours.

use eframe::egui::{Role, Sense, Ui, WidgetInfo, vec2};
use jiff::civil::Date;

use crate::draw::Inks;
use crate::locale::{Language, dates, tr};
use crate::records::{Results, Tally};
use crate::report::{ProgressChart, wording};
use crate::ui::drawn::rendered;
use crate::ui::theme::{Type, palette};
use crate::ui::widgets;

pub(super) fn progress(ui: &mut Ui, results: &Results, language: Language) {
    widgets::section(ui, &tr!(language, "results-progress"), |ui| {
        let (palette, width) = (palette(ui), ui.available_width().floor());
        let chart = ProgressChart {
            width: width.into(),
            text_size: Type::Small.size().into(),
            inks: Inks { text: palette.text.into(), accent: palette.info.into() },
            ground: palette.surface.into(),
            language,
        };
        let points = chart.points(results, usize::MAX);
        let said = |(day, tally): &(Date, Tally)| {
            format!("{}: {}", dates::day(*day, language), wording::counts(*tally, language))
        };
        let said = || points.iter().map(said).collect::<Vec<_>>().join("; ");
        let size = vec2(width, chart.height() as f32);
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, said()));
        if ui.is_rect_visible(rect) {
            let shown = format!("{chart:?} {points:?}");
            let drawing = rendered(ui.ctx(), shown, || (chart.draw(&points), String::new()));
            drawing.paint(ui.painter(), rect.min);
        }
    });
}
