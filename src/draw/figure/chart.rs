//! Line charts, column charts, scatter plots and histograms, whose values are read from an axis.

use kurbo::{Point, Rect, Size, Vec2};

use super::axis::{Axis, scale_for};
use super::bars::category_names;
use super::legend::{Captions, Look, column, legend};
use super::marks::samples;
use super::sketch::{Sketch, settled};
use super::spots::Tag;
use super::trace::trace;
use super::{Lettering, Sketched};
use crate::bank::figure::{Histogram, Scale, Series, Values, Worked};
use crate::math::Expr;

type Chart = crate::bank::figure::Chart<Worked>;

const UP: Vec2 = Vec2::new(0.0, -1.0);
/// A wider plot is harder to read, not easier.
const WIDEST: f64 = 2.4;

pub(super) fn draw(chart: &Chart, lettering: Lettering, room: Size) -> Sketched {
    let entries: Vec<_> = chart.series.iter().map(Series::name).zip(looks(chart)).collect();
    let (title, x_title, y_title) = (&chart.title, &chart.x_title, &chart.y_title);
    let captions =
        Captions { title, x_title, y_title, legend: legend(&entries, lettering, room.width) };
    let (x_scale, y_scale) = scales(chart);
    let has_curve = chart.series.iter().any(|it| matches!(it, Series::Curve(..)));
    let is_ruled = chart.values == Values::OnAxis || (chart.values == Values::Printed && has_curve);
    captions.around(lettering, room, |room| {
        settled(room, |area| {
            let mut plot = Plot::new(lettering, area, [x_scale, y_scale], chart.values, is_ruled);
            if chart.categories.is_empty() {
                plot.number_x(x_scale.2, true);
            } else {
                plot.name_categories(chart, 0.22 * room.height);
            }
            let columns = entries.iter().filter(|(_, it)| matches!(it, Look::Columns(_))).count();
            for (series, (_, look)) in chart.series.iter().zip(&entries) {
                plot.series(series, *look, columns);
            }
            plot.sketch
        })
    })
}

pub(super) fn histogram(chart: &Histogram<Worked>, lettering: Lettering, room: Size) -> Sketched {
    let (title, x_title, y_title) = (&chart.title, &chart.x_title, &chart.y_title);
    let x_scale = (chart.from, chart.from + chart.width * chart.counts.len() as f64, chart.width);
    let y_scale = chart.y.unwrap_or_else(|| scale_for(&[&chart.counts[..], &[0.0]].concat()));
    Captions { title, x_title, y_title, ..Captions::default() }.around(lettering, room, |room| {
        settled(room, |area| {
            let is_ruled = chart.values == Values::OnAxis;
            let mut plot = Plot::new(lettering, area, [x_scale, y_scale], chart.values, is_ruled);
            plot.x.start = 0.8 * lettering.size;
            plot.number_x(chart.width, false);
            for (at, count) in chart.counts.iter().enumerate() {
                let from = chart.from + chart.width * at as f64;
                plot.bar([from, from + chart.width], *count, 0);
            }
            plot.sketch
        })
    })
}

fn looks(chart: &Chart) -> Vec<Look> {
    let (mut columns, mut others) = (0.., 0..);
    let has_columns = chart.series.iter().any(|it| matches!(it, Series::Columns(..)));
    // Over tinted columns, a line in the same colour would get lost.
    let mut other = || others.next().unwrap_or(0) + usize::from(has_columns);
    let look = |series: &Series<Worked>| match series {
        Series::Columns(..) => Look::Columns(columns.next().unwrap_or(0)),
        Series::Line(..) => Look::Line(other()),
        Series::Dots(..) => Look::Dots(other()),
        Series::Path(..) | Series::Curve(..) => Look::Path(other()),
    };
    chart.series.iter().map(look).collect()
}

/// Categories stand at 1, 2, 3 and so on.
pub(super) fn scales(chart: &Chart) -> (Scale<f64>, Scale<f64>) {
    let coordinates = |way: usize| -> Vec<f64> {
        let of = |series: &Series<Worked>| match series {
            Series::Path(_, points) | Series::Dots(_, points) => {
                points.iter().map(|it| it[way]).collect()
            }
            Series::Line(_, values) | Series::Columns(_, values) if way == 1 => values.clone(),
            _ => Vec::new(),
        };
        chart.series.iter().flat_map(of).chain([0.0]).collect()
    };
    let x = match chart.categories.len() {
        0 => chart.x.unwrap_or_else(|| scale_for(&coordinates(0))),
        count => (0.5, count as f64 + 0.5, 1.0),
    };
    let y = chart.y.unwrap_or_else(|| {
        let mut heights = coordinates(1);
        for series in &chart.series {
            if let Series::Curve(_, curve) = series {
                heights.extend(samples(curve, x.0, x.1).iter().map(|it| it[1]));
            }
        }
        scale_for(&heights)
    });
    (x, y)
}

struct Plot {
    sketch: Sketch,
    x: Axis,
    y: Axis,
    values: Values,
    /// Printed values need no grid, whose lines would run into them.
    is_ruled: bool,
}

impl Plot {
    fn new(
        lettering: Lettering,
        area: Size,
        [x, y]: [Scale<f64>; 2],
        values: Values,
        is_ruled: bool,
    ) -> Self {
        let frame = Rect::new(0.0, 0.0, area.width.min(WIDEST * area.height), area.height);
        let (step, figures) = (y.2, lettering.small());
        let x = Axis { low: x.0, high: x.1, start: 0.0, end: frame.x1 };
        let y = Axis { low: y.0, high: y.1, start: frame.y1, end: 0.0 };
        let mut sketch = Sketch::new(lettering, frame);
        let (beyond, pen) = (0.6 * lettering.size, figures.outline());
        sketch.arrow((0.0, y.start), (0.0, -beyond), pen);
        sketch.line((0.0, y.origin()), (x.end, y.origin()), pen);
        for (value, numbered) in y.ticks(step, 1.08 * figures.size) {
            let point = Point::new(0.0, y.place(value));
            if values != Values::Hidden {
                if is_ruled {
                    sketch.grid_line(point, (x.end, point.y));
                }
                if numbered {
                    sketch.line(point, point - Vec2::new(0.2 * figures.size, 0.0), pen);
                    let tag = figures.number_tag(value);
                    let centre = tag.off(point, Vec2::new(-1.0, 0.0), 0.36 * lettering.size);
                    sketch.label_fixed(tag, centre);
                }
            }
        }
        Self { sketch, x, y, values, is_ruled }
    }

    fn number_x(&mut self, step: f64, with_grid: bool) {
        if self.values == Values::Hidden && with_grid {
            let (end, pen) =
                (Point::new(self.x.end, self.y.origin()), self.sketch.lettering.small().outline());
            return self.sketch.arrow(
                end,
                end + Vec2::new(0.7 * self.sketch.lettering.size, 0.0),
                pen,
            );
        }
        number_across(&mut self.sketch, self.x, step, with_grid);
    }

    fn name_categories(&mut self, chart: &Chart, height: f64) {
        let lettering = self.sketch.lettering.sized(0.85 * self.sketch.lettering.size);
        let slot = self.x.end / chart.categories.len() as f64;
        let room = Size::new((slot - 0.2 * lettering.size).max(0.5 * slot), height);
        let has_line = chart.series.iter().any(|it| matches!(it, Series::Line(..)));
        for (at, name) in category_names(&chart.categories, lettering, room).into_iter().enumerate()
        {
            let foot = Point::new(self.x.place(at as f64 + 1.0), self.y.start);
            if has_line && self.is_ruled {
                self.sketch.grid_line(foot, (foot.x, 0.0));
            }
            let tag = Tag::new(&chart.categories[at], name, lettering.size);
            let centre = tag.off(foot, -UP, 0.35 * lettering.size + 2.0 * tag.lift);
            self.sketch.label_fixed(tag, centre);
        }
    }

    fn series(&mut self, series: &Series<Worked>, look: Look, columns: usize) {
        let numbered = |values: &[f64]| -> Vec<[f64; 2]> {
            values.iter().enumerate().map(|(at, value)| [at as f64 + 1.0, *value]).collect()
        };
        self.sketch.window = Some(self.sketch.frame.inset(0.05 * self.sketch.lettering.size));
        match (series, look) {
            (Series::Columns(_, values), Look::Columns(index)) => {
                let group = if columns == 1 { 0.6 } else { 0.78 };
                let width = group / columns as f64;
                for [middle, value] in numbered(values) {
                    let from = middle - group / 2.0 + width * index as f64;
                    self.bar([from, from + width], value, index);
                }
            }
            (Series::Line(_, values), _) => self.points(&numbered(values), look),
            (Series::Path(_, points) | Series::Dots(_, points), _) => {
                self.points(&points.iter().map(|it| [it[0], it[1]]).collect::<Vec<_>>(), look);
            }
            (Series::Curve(_, curve), Look::Path(index)) => {
                let path = Expr::parse(curve).map(|curve| trace(&curve, self.x, self.y));
                self.sketch.stroke(path.unwrap_or_default(), self.sketch.lettering.curve(index));
            }
            _ => {}
        }
    }

    fn bar(&mut self, [from, to]: [f64; 2], value: f64, index: usize) {
        let top = self.y.place(value);
        let bar = Rect::new(self.x.place(from), top, self.x.place(to), self.y.origin()).abs();
        column(&mut self.sketch, bar, index);
        let room = Size::new(bar.width().max(1.2 * self.sketch.lettering.size), f64::INFINITY);
        self.print(
            value,
            Point::new(bar.center().x, top),
            if value < 0.0 { -UP } else { UP },
            room,
        );
    }

    fn points(&mut self, values: &[[f64; 2]], look: Look) {
        let points: Vec<_> =
            values.iter().map(|[x, y]| Point::new(self.x.place(*x), self.y.place(*y))).collect();
        look.draw_points(&mut self.sketch, &points);
        for (point, [_, value]) in points.into_iter().zip(values) {
            self.print(*value, point, UP, Size::new(f64::INFINITY, f64::INFINITY));
        }
    }

    fn print(&mut self, value: f64, point: Point, side: Vec2, room: Size) {
        if self.values == Values::Printed && self.sketch.shows(point) {
            let tag = self.sketch.lettering.small().number_tag(value).shrunk(room);
            self.sketch.label_near(tag, point, side, 0.0);
        }
    }
}

/// Ticks and numbers along the foot of the sketch's frame.
pub(super) fn number_across(sketch: &mut Sketch, x: Axis, step: f64, with_grid: bool) {
    let (figures, frame) = (sketch.lettering.small(), sketch.frame);
    let samples = [x.low, x.low + step, x.high - step, x.high];
    let widest =
        samples.map(|it| figures.number_tag(it).size.width).into_iter().fold(0.0, f64::max);
    for (value, numbered) in x.ticks(step, widest + 0.45 * figures.size) {
        let foot = Point::new(x.place(value), frame.y1);
        if with_grid {
            sketch.grid_line(foot, (foot.x, frame.y0));
        }
        if numbered {
            sketch.line(foot, foot - UP * 0.2 * figures.size, figures.outline());
            let tag = figures.number_tag(value);
            let centre = tag.off(foot, -UP, 0.55 * figures.size);
            sketch.label_fixed(tag, centre);
        }
    }
}
