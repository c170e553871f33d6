//! The graphs of functions, on a grid that values can be read from.

use kurbo::{Circle, Point, Rect, Size, Vec2};

use super::axis::Axis;
use super::trace::trace;
use super::{Lettering, number};
use crate::draw::{Drawing, Pen, arrowhead, label, maths, spoken};
use crate::locale::{Language, tr};
use crate::math::Expr;

const MOST_CURVES: usize = 8;

pub(super) struct Graph<'a> {
    pub(super) curves: &'a [String],
    pub(super) x: (f64, f64),
    pub(super) y: (f64, f64),
    pub(super) points: &'a [(f64, f64, String)],
}

impl Graph<'_> {
    pub(super) fn draw(&self, lettering: Lettering, room: Size) -> Drawing {
        let Lettering { size, inks, .. } = lettering;
        let figures = lettering.sized(0.8 * size);
        let (x, y) = self.axes(figures, room);
        let window = Rect::new(x.start, y.end, x.end, y.start);
        let mut graph = Drawing::new((x.end + 1.4 * size, y.start + 1.2 * size));
        draw_grid(&mut graph, x, y, figures);
        draw_axes(&mut graph, x, y, lettering);
        let mut curves = Drawing::default();
        for (index, curve) in self.functions().enumerate() {
            let pen = match index % 3 {
                0 => Pen::new(0.15 * size, inks.accent),
                1 => Pen::new(0.12 * size, inks.text).dashed(0.35 * size),
                _ => Pen::new(0.12 * size, inks.accent).dashed(0.2 * size),
            };
            curves.stroke(trace(&curve, x, y), pen);
        }
        graph.place_clipped(curves, window.inflate(0.1 * size, 0.1 * size));
        for (across, up, name) in self.points {
            let point = Point::new(x.place(*across), y.place(*up));
            if window.inflate(1.0, 1.0).contains(point) {
                graph.fill(Circle::new(point, 0.24 * size), inks.text);
                let name = lettering.label(name);
                let centre = self.clearest_spot(point, name.size, (x, y), graph.bounds());
                graph.place_centred(name, centre);
            }
        }
        graph
    }

    /// The curves by points that they pass through, since their formulae are often the answer.
    pub(super) fn described(&self, language: Language) -> String {
        let pair = |x: f64, y: f64| format!("({}; {})", number(x, language), number(y, language));
        let (x, y) = (Axis::new(self.x), Axis::new(self.y));
        let mut parts = vec![tr!(language, "draw-say-graph")];
        for curve in self.functions() {
            let points = x.marks(x.step(0.06, 1.0)).filter_map(|across| {
                let up = curve.value_at("x", across).filter(|up| (y.low..=y.high).contains(up))?;
                Some(pair(across, (up * 100.0).round() / 100.0))
            });
            let points = points.collect::<Vec<_>>().join(", ");
            parts.push(tr!(language, "draw-say-curve", points = points));
        }
        parts.extend(self.points.iter().map(|(x, y, name)| {
            tr!(language, "draw-say-point", name = spoken(name, language), place = pair(*x, *y))
        }));
        parts.join(" ")
    }

    fn functions(&self) -> impl Iterator<Item = Expr> {
        self.curves.iter().take(MOST_CURVES).filter_map(|curve| Expr::parse(curve).ok())
    }

    /// With the same unit on both axes where that costs little room, so that slopes look true.
    fn axes(&self, figures: Lettering, room: Size) -> (Axis, Axis) {
        let (x, y) = (Axis::new(self.x), Axis::new(self.y));
        let size = figures.size;
        let left = widest_figure(y, figures) + 0.6 * size;
        let height = (room.height - 3.3 * size).max(size);
        let width = (room.width - left - 1.8 * size).clamp(size, 1.6 * height);
        let unit = (width / x.span()).min(height / y.span());
        let square = Size::new(unit * x.span(), unit * y.span());
        let roomy = square.width > 0.55 * width && square.height > 0.7 * height;
        let Size { width, height } = if roomy { square } else { Size::new(width, height) };
        let top = 1.8 * size;
        (Axis { start: left, end: left + width, ..x }, Axis { start: top + height, end: top, ..y })
    }

    /// The corner beside a point where its name lies on the fewest curves and figures.
    fn clearest_spot(&self, point: Point, name: Size, (x, y): (Axis, Axis), all: Rect) -> Point {
        let curves: Vec<Expr> = self.functions().collect();
        let crowding = |centre: &Point| {
            let spot = Rect::from_center_size(*centre, name);
            let columns = (0..=8).map(|step| spot.x0 + spot.width() * f64::from(step) / 8.0);
            let crossed = columns.filter(|column| {
                let across = x.low + x.span() * (column - x.start) / (x.end - x.start);
                let mut heights = curves.iter().filter_map(|curve| curve.value_at("x", across));
                heights.any(|up| (spot.y0..spot.y1).contains(&y.place(up)))
            });
            let on_figures = (spot.y0 < y.origin() + name.height && spot.y1 > y.origin())
                || (spot.x0 < x.origin() && spot.x1 > x.origin() - name.height);
            crossed.count() + 4 * usize::from(on_figures) + 20 * usize::from(all.union(spot) != all)
        };
        let offset = Vec2::new(name.width / 2.0 + 0.2 * name.height, 0.55 * name.height);
        let spots = [(1.0, -1.0), (-1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|(across, down)| point + Vec2::new(across * offset.x, down * offset.y));
        spots.into_iter().min_by_key(crowding).unwrap_or(point)
    }
}

fn figure(value: f64, figures: Lettering) -> Drawing {
    label(&number(value, figures.language), figures.style())
}

fn widest_figure(axis: Axis, figures: Lettering) -> f64 {
    let fine = if axis.span() < 3.0 { 0.25 } else { 0.0 };
    let ends = [axis.low, axis.high].map(|end| figure(end.round() + fine, figures).size.width);
    ends[0].max(ends[1])
}

fn draw_grid(graph: &mut Drawing, x: Axis, y: Axis, figures: Lettering) {
    let Lettering { size, inks, .. } = figures;
    let (faint, tick) = (Pen::new(0.05 * size, inks.faint()), Pen::new(0.08 * size, inks.text));
    let (across, up) = (x.grid_step(size), y.grid_step(size));
    x.marks(across).for_each(|at| graph.line((x.place(at), y.start), (x.place(at), y.end), faint));
    y.marks(up).for_each(|at| graph.line((x.start, y.place(at)), (x.end, y.place(at)), faint));
    // Where the axes cross inside the picture, a zero would be struck through.
    let crossed = |other: Axis, mark: f64| mark == 0.0 && other.low < 0.0 && other.high > 0.0;
    let x_step = x.step(widest_figure(x, figures) + 0.45 * size, across);
    for mark in x.marks(x_step).filter(|mark| !crossed(y, *mark)) {
        let (at, level) = (x.place(mark), y.origin());
        graph.line((at, level - 0.15 * size), (at, level + 0.15 * size), tick);
        graph.place_centred(figure(mark, figures), (at, level + 0.8 * size));
    }
    for mark in y.marks(y.step(1.15 * size, up)).filter(|mark| !crossed(x, *mark)) {
        let (at, level, figure) = (x.origin(), y.place(mark), figure(mark, figures));
        graph.line((at - 0.15 * size, level), (at + 0.15 * size, level), tick);
        let centre = (at - 0.35 * size - figure.size.width / 2.0, level);
        graph.place_centred(figure, centre);
    }
}

fn draw_axes(graph: &mut Drawing, x: Axis, y: Axis, lettering: Lettering) {
    let Lettering { size, inks, .. } = lettering;
    let axes = [
        ("x", Point::new(x.start, y.origin()), Point::new(x.end, y.origin()), Vec2::new(1.0, 0.0)),
        ("y", Point::new(x.origin(), y.start), Point::new(x.origin(), y.end), Vec2::new(0.0, -1.0)),
    ];
    for (name, from, to, direction) in axes {
        graph.line(from, to + direction * 0.5 * size, Pen::new(0.08 * size, inks.text));
        let tip = to + direction * 0.9 * size;
        graph.fill(arrowhead(tip, direction, 0.55 * size), inks.text);
        let aside = Vec2::new(-direction.y, -direction.x) * 0.65 * size;
        graph.place_centred(maths(name, lettering.style(), f64::INFINITY), tip + aside);
    }
}
