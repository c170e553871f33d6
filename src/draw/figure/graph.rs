//! The graphs of functions, on a grid that values can be read from.

use std::f64::consts::PI;

use kurbo::{Point, Rect, Size, Vec2};

use super::axis::Axis;
use super::marks::{Marker, View};
use super::sketch::Sketch;
use super::spots::Tag;
use super::{Lettering, Mark, Sketched, fraction};
use crate::bank::figure::{Ticks, Worked};

type Graph = crate::bank::figure::Graph<Worked>;

pub(super) fn draw(graph: &Graph, lettering: Lettering, room: Size) -> Sketched {
    let (x, y) = axes(graph, lettering.small(), room);
    let window = Rect::new(x.start, y.end, x.end, y.start);
    let mut sketch = Sketch::new(lettering, window);
    draw_axes(&mut sketch, graph, x, y);
    sketch.window = Some(window.inset(0.05 * lettering.size));
    let origin = Point::new(x.place(0.0), y.place(0.0));
    let steps = [(x.end - x.start) / x.span(), (y.end - y.start) / y.span()];
    let view =
        View { origin, ways: [Vec2::new(steps[0], 0.0), Vec2::new(0.0, steps[1]), Vec2::ZERO] };
    Marker::new(&mut sketch, view, (x, y)).draw(&marks(graph));
    sketch.window = None;
    if graph.ticks != Ticks::Hidden {
        draw_grid(&mut sketch, graph, x, y);
    }
    sketch.finish()
}

/// Its curves and points too.
pub(super) fn marks(graph: &Graph) -> Vec<Mark> {
    let curves = graph.curves.iter().map(|curve| Mark::Curve(curve.clone(), String::new()));
    let points =
        graph.points.iter().map(|(x, y, name)| Mark::Dot(vec![vec![*x, *y]], name.clone()));
    curves.chain(graph.draw.iter().cloned()).chain(points).collect()
}

/// With the same unit on both axes where that costs little room, so that slopes look true.
fn axes(graph: &Graph, figures: Lettering, room: Size) -> (Axis, Axis) {
    let (x, y) = (Axis::new(graph.x), Axis::new(graph.y));
    let size = figures.size;
    let margins = (widest_figure(y, figures) + 0.6 * size, 1.5 * size);
    let (left, below) =
        if graph.ticks == Ticks::Hidden { (0.3 * size, 0.3 * size) } else { margins };
    let height = (room.height - 1.9 * size - below).max(size);
    let width = (room.width - left - 1.9 * size).clamp(size, 1.7 * height);
    let height = height.min(1.25 * width);
    let unit = (width / x.span()).min(height / y.span());
    let square = Size::new(unit * x.span(), unit * y.span());
    let has_shape = |mark: &&Mark| {
        matches!(
            mark,
            Mark::Circle(..)
                | Mark::Arc(..)
                | Mark::Sector(..)
                | Mark::Regular(..)
                | Mark::Angle(..)
                | Mark::Right(_)
        )
    };
    let least = if Mark::all(&graph.draw).iter().any(has_shape) { (0.2, 0.2) } else { (0.55, 0.7) };
    let roomy = graph.ticks != Ticks::Pi
        && square.width > least.0 * width
        && square.height > least.1 * height;
    let Size { width, height } = if roomy { square } else { Size::new(width, height) };
    (Axis { start: 0.0, end: width, ..x }, Axis { start: height, end: 0.0, ..y })
}

fn widest_figure(axis: Axis, figures: Lettering) -> f64 {
    let fine = if axis.span() < 3.0 { 0.25 } else { 0.0 };
    let ends = [axis.low, axis.high].map(|end| figures.number_tag(end.round() + fine).size.width);
    ends[0].max(ends[1])
}

/// The step of the grid and that of the numbers, which stand `gap` apart.
fn steps(axis: Axis, given: Option<f64>, gap: f64, size: f64) -> [f64; 2] {
    match given {
        Some(step) => [step, step * axis.stride(step, gap) as f64],
        None => [axis.grid_step(size), axis.step(gap, axis.grid_step(size))],
    }
}

fn steps_of_pi(axis: Axis, given: Option<f64>, size: f64) -> [f64; 2] {
    let length = |step: f64| (axis.end - axis.start) * step / axis.span();
    let mut doubling = (-2..40).map(|power| PI * 2_f64.powi(power));
    let grid =
        given.or_else(|| doubling.find(|it| length(*it) >= 0.9 * size)).unwrap_or(axis.span());
    let is_whole = |it: f64| (it - it.round()).abs() < 1e-6;
    let mut multiples = (1..=24).map(|times| grid * f64::from(times));
    let numbered =
        multiples.find(|&it| length(it) >= 2.4 * size && (is_whole(it / PI) || is_whole(PI / it)));
    [grid, numbered.unwrap_or(4.0 * grid)]
}

fn draw_grid(sketch: &mut Sketch, graph: &Graph, x: Axis, y: Axis) {
    let figures = sketch.lettering.small();
    let (size, (given_x, given_y)) = (figures.size, graph.steps.unzip());
    let [across, x_step] = match graph.ticks {
        Ticks::Pi => steps_of_pi(x, given_x, size),
        _ => steps(x, given_x, widest_figure(x, figures) + 0.45 * size, size),
    };
    let [up, y_step] = steps(y, given_y, 1.15 * size, size);
    x.marks(across).for_each(|at| sketch.grid_line((x.place(at), y.start), (x.place(at), y.end)));
    y.marks(up).for_each(|at| sketch.grid_line((x.start, y.place(at)), (x.end, y.place(at))));
    let x_numbers = x.marks(x_step).map(|mark| {
        let of_pi = fraction(mark / PI, "π").filter(|_| graph.ticks == Ticks::Pi);
        let tag = of_pi.map_or_else(|| figures.number_tag(mark), |it| figures.plain_tag(&it));
        (tag, Point::new(x.place(mark), y.origin()))
    });
    number_axis(sketch, x_numbers.collect(), Vec2::new(0.0, 1.0), y);
    let y_number = |mark| (figures.number_tag(mark), Point::new(x.origin(), y.place(mark)));
    number_axis(sketch, y.marks(y_step).map(y_number).collect(), Vec2::new(-1.0, 0.0), x);
}

/// Along the axis, or along the edge of the grid if curves are in the way.
fn number_axis(sketch: &mut Sketch, mut numbers: Vec<(Tag, Point)>, side: Vec2, other: Axis) {
    const MOST_MOVED: usize = 2;
    let figures = sketch.lettering.small();
    // Where the axes cross inside the picture, a zero would be struck through.
    let is_struck = |tag: &Tag| tag.text == "0" && other.low < 0.0 && other.high > 0.0;
    let moves = numbers.iter().filter(|(tag, _)| !is_struck(tag));
    let moves: Option<Vec<usize>> =
        moves.map(|(tag, point)| sketch.tick_moves(tag, *point, side)).collect();
    let fits = moves.is_some_and(|moves| moves.iter().filter(|it| **it > 0).count() <= MOST_MOVED);
    numbers.retain(|(tag, _)| !(fits && is_struck(tag)));
    let to_edge = if fits { 0.0 } else { (other.start - other.origin()).abs() };
    for (tag, point) in numbers {
        let reach = side * 0.15 * figures.size;
        sketch.line(point - reach, point + reach, figures.outline());
        sketch.label_tick(tag, point + side * to_edge, side);
    }
}

fn draw_axes(sketch: &mut Sketch, graph: &Graph, x: Axis, y: Axis) {
    let lettering = sketch.lettering;
    let names = graph.axes.as_ref().map_or(("$x$", "$y$"), |(x, y)| (x.as_str(), y.as_str()));
    let (beyond, pen) = (0.9 * lettering.size, lettering.small().outline());
    let tips = [Point::new(x.end + beyond, y.origin()), Point::new(x.origin(), y.end - beyond)];
    sketch.arrow((x.start, y.origin()), tips[0], pen);
    sketch.arrow((x.origin(), y.start), tips[1], pen);
    let is_word = |name: &str| lettering.tag(name).size.width > 1.5 * lettering.size;
    let tag = |name| if is_word(name) { lettering.small().tag(name) } else { lettering.tag(name) };
    let across = tag(names.0);
    if is_word(names.0) && y.origin() > y.start - 1.5 * lettering.size {
        // Under the numbers, where it takes no width from the graph.
        let centre = (
            tips[0].x - across.size.width / 2.0,
            y.origin() + 1.3 * lettering.size + across.size.height / 2.0,
        );
        sketch.label_near(across, centre.into(), Vec2::new(0.0, 1.0), -0.75 * lettering.size);
    } else {
        sketch.label_near(across, tips[0], Vec2::new(0.0, -1.0), 0.1 * lettering.size);
    }
    sketch.label_near(tag(names.1), tips[1], Vec2::new(1.0, 0.0), 0.1 * lettering.size);
}
