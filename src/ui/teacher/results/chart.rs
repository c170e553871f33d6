//! The share of right answers over time, with the counts under each point.

use eframe::egui::{
    Align2, Color32, Mesh, Painter, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, lerp,
    pos2, vec2,
};
use jiff::civil::Date;

use crate::locale::{Language, dates, tr};
use crate::records::{Results, Standing, Tally};
use crate::report::wording;
use crate::ui::theme::{Type, palette};
use crate::ui::widgets;

const HEIGHT: f32 = 168.0;
const AXIS_WIDTH: f32 = 42.0;
const DIGIT_WIDTH: f32 = 8.5;
const LEAST_STEP: f32 = 56.0;

/// A point that rests on too few answers is hollow.
pub(super) fn progress(ui: &mut Ui, results: &Results, language: Language) {
    widgets::section(ui, &tr!(language, "results-progress"), |ui| {
        let size = vec2(ui.available_width(), HEIGHT);
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        let plot =
            Rect::from_min_max(rect.min + vec2(AXIS_WIDTH, 20.0), rect.max - vec2(0.0, 40.0));
        let step = LEAST_STEP.max(DIGIT_WIDTH * wording::fraction(results.total).len() as f32);
        let points = results.progress((plot.width() / step) as usize);
        let said = |(day, tally): &(Date, Tally)| {
            format!("{}: {}", dates::day(*day, language), wording::counts(*tally, language))
        };
        let said = || points.iter().map(said).collect::<Vec<_>>().join("; ");
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, said()));
        if ui.is_rect_visible(rect) {
            paint_grid(ui, plot);
            paint_points(ui, plot, &points, language);
        }
    });
}

fn paint_grid(ui: &Ui, plot: Rect) {
    let (palette, painter) = (palette(ui), ui.painter());
    for (share, name) in [(0.0, "0%"), (0.5, "50%"), (1.0, "100%")] {
        let y = lerp(plot.bottom()..=plot.top(), share);
        painter.hline(plot.x_range(), y, Stroke::new(1.0, palette.line));
        let at = pos2(plot.left() - 6.0, y);
        painter.text(at, Align2::RIGHT_CENTER, name, Type::Small.font(), palette.muted);
    }
}

fn paint_points(ui: &Ui, plot: Rect, points: &[(Date, Tally)], language: Language) {
    let (palette, painter) = (palette(ui), ui.painter());
    let place = |(index, (_, tally)): (usize, &(Date, Tally))| {
        let (along, share) = ((index as f32 + 0.5) / points.len() as f32, tally.accuracy());
        plot.lerp_inside(vec2(along, 1.0 - share.unwrap_or_default() as f32))
    };
    let places: Vec<_> = points.iter().enumerate().map(place).collect();
    paint_area(painter, &places, plot.bottom(), palette.info.gamma_multiply(0.28));
    painter.add(Shape::line(places.clone(), Stroke::new(2.5, palette.info)));
    for (at, (day, tally)) in places.into_iter().zip(points) {
        let is_thin = tally.standing() == Standing::TooFewAnswers;
        let fill = if is_thin { palette.surface } else { palette.info };
        painter.circle(at, 4.0, fill, Stroke::new(2.0, palette.info));
        let lines = [
            (at.y - 24.0, wording::percent(*tally), Type::Label, palette.text),
            (plot.bottom() + 6.0, dates::short_day(*day, language), Type::Small, palette.text),
            (plot.bottom() + 23.0, wording::fraction(*tally), Type::Small, palette.muted),
        ];
        for (top, text, font, ink) in lines {
            painter.text(pos2(at.x, top), Align2::CENTER_TOP, text, font.font(), ink);
        }
    }
}

/// Fades from the line down to the axis.
fn paint_area(painter: &Painter, line: &[Pos2], floor: f32, colour: Color32) {
    let mut mesh = Mesh::default();
    for (index, at) in (0..).zip(line) {
        mesh.colored_vertex(*at, colour);
        mesh.colored_vertex(pos2(at.x, floor), Color32::TRANSPARENT);
        if index > 0 {
            mesh.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
            mesh.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
        }
    }
    painter.add(mesh);
}
