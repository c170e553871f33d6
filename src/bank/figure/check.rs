//! Whether the numbers of a figure can be drawn.

use super::{
    Chart, Figure, Graph, Mark, NUMERALS, Named, Part, Place, PosedFigure, Scale, Series, Venn,
    Worked, cells_of,
};
use crate::bank::Cause;

/// Numbers, labels and points together. A table may hold more.
const MOST_VALUES: usize = 1500;
const LARGEST: f64 = 1e12;
const SMALLEST: f64 = 1e-9;
/// How far a shape may reach beyond a graph, in the graph's own widths.
const FURTHEST: f64 = 1000.0;
const MOST_BARS: usize = 100;
const MOST_STEPS: usize = 200;
const MOST_SERIES: usize = 4;
const MOST_CURVES: usize = 16;
const MOST_CORNERS: usize = 60;
/// Of slices, boxes, parts, steps, and cubes each way.
const MOST_PARTS: usize = 12;
const MOST_SQUARES: usize = 40;
const MOST_BESIDE: usize = 3;

type Checked = Result<(), Cause>;

impl PosedFigure {
    /// Whatever passes is drawn in bounded time.
    pub(crate) fn check(&self) -> Checked {
        if !matches!(self, Self::Table(_)) {
            let inventory = self.inventory();
            let (numbers, places) = (inventory.numbers.take(), inventory.points.take().concat());
            at_most(numbers.len() + places.len() + inventory.texts.take().len(), MOST_VALUES)?;
            let mut all = numbers.iter().chain(places.iter().flatten());
            require(all.all(|it| it.abs() < LARGEST), Cause::FigureNumber)?;
        }
        self.check_kind()
    }

    fn check_kind(&self) -> Checked {
        match self {
            Self::Picture { data, .. } => require(!data.0.is_empty(), Cause::Empty),
            Self::Table(rows) => require(!rows.iter().all(Vec::is_empty), Cause::Empty),
            Self::Graph(graph) => check_graph(graph),
            &Self::Triangle { sides: [a, b, c], .. } => {
                require(a + b > c && b + c > a && a + c > b, Cause::NoTriangle)
            }
            Self::Bars { bars, .. } => some(bars.len(), MOST_BARS),
            Self::Chart(chart) => check_chart(chart),
            Self::Histogram(chart) => {
                some(chart.counts.len(), MOST_BARS)?;
                positive(&[chart.width])?;
                on_scale(chart.y, &chart.counts)
            }
            Self::Pie(pie) => {
                some(pie.slices.len(), MOST_PARTS)?;
                require(pie.slices.iter().all(|slice| slice.1 >= 0.0), Cause::FigureNumber)?;
                positive(&[pie.slices.iter().map(|slice| slice.1).sum()])
            }
            Self::Boxes(plot) => {
                some(plot.boxes.len(), MOST_PARTS)?;
                plot.boxes.iter().try_for_each(|(_, five)| {
                    exactly(five.len(), 5)?;
                    require(five.is_sorted(), Cause::FigureNumber)?;
                    on_scale(plot.x, five)
                })
            }
            Self::Plane(plane) => {
                require(!plane.draw.is_empty() || !plane.points.is_empty(), Cause::Empty)?;
                positive(plane.grid.as_slice())?;
                check_marks(&plane.draw, &plane.points, 2)
            }
            Self::Squares(rows) => {
                at_most(rows.len(), MOST_SQUARES)?;
                some(rows.iter().map(|row| cells_of(row).len()).max().unwrap_or(0), MOST_SQUARES)
            }
            Self::Solid(solid) => {
                require(!solid.parts.is_empty() || !solid.draw.is_empty(), Cause::Empty)?;
                at_most(solid.parts.len(), MOST_PARTS)?;
                solid.parts.iter().try_for_each(check_part)?;
                check_marks(&solid.draw, &solid.points, 3)
            }
            Self::Net(part) => {
                let unfolds = match part {
                    Part::Cuboid { .. } | Part::Prism { .. } | Part::Cylinder { .. } => true,
                    Part::Pyramid { top, .. } | Part::Cone { top, .. } => top.is_none(),
                    _ => false,
                };
                require(unfolds, Cause::Misplaced)?;
                check_part(part)
            }
            Self::Cubes(rows) => {
                at_most(rows.len(), MOST_PARTS)?;
                rows.iter().try_for_each(|row| at_most(row.len(), MOST_PARTS))?;
                rows.iter().flatten().try_for_each(|height| whole(*height, 0, MOST_PARTS))?;
                require(rows.iter().flatten().any(|height| *height > 0.0), Cause::Empty)
            }
            Self::Tree(_) => some(self.texts().len() / 2, MOST_BARS),
            Self::Venn(venn) => check_venn(venn),
            Self::NumberLine(line) => on_scale(Some(line.x), &[]),
            Self::UnitCircle(circle) => at_most(circle.angles.len(), 2 * MOST_PARTS),
            Self::Flow(steps) => some(steps.len(), MOST_PARTS),
            Self::Panels(panels) => {
                some(panels.len(), NUMERALS.len())?;
                let is_nested = |it: &Self| matches!(it, Figure::Panels(_));
                require(!panels.iter().any(is_nested), Cause::Misplaced)?;
                panels.iter().try_for_each(Self::check_kind)
            }
            Self::Beside(parts) => {
                some(parts.len(), MOST_BESIDE)?;
                let is_nested = |it: &Self| matches!(it, Figure::Beside(_));
                require(!parts.iter().any(is_nested), Cause::Misplaced)?;
                parts.iter().try_for_each(Self::check_kind)
            }
            Self::OneOf(..) => Err(Cause::Misplaced),
        }
    }
}

fn check_graph(graph: &Graph<Worked>) -> Checked {
    let ranges = [graph.x, graph.y];
    require(ranges.iter().all(|(low, high)| high - low > SMALLEST), Cause::EmptyRange)?;
    if let Some((across, up)) = graph.steps {
        on_scale(Some((graph.x.0, graph.x.1, across)), &[])?;
        on_scale(Some((graph.y.0, graph.y.1, up)), &[])?;
    }
    at_most(graph.curves.len(), MOST_CURVES)?;
    check_marks(&graph.draw, &Named::<Worked>::new(), 2)?;
    // A shaded shape is drawn whole before it is cut to the graph.
    let [across, up] = ranges.map(|(low, high)| FURTHEST * (high - low));
    let is_near = |it: &Place| (it[0] - graph.x.0).abs() < across && (it[1] - graph.y.0).abs() < up;
    let is_modest = |mark: &Mark<Worked>| match mark {
        Mark::Polygon(at) => at.iter().all(is_near),
        Mark::Circle(at, r)
        | Mark::Arc(at, r, ..)
        | Mark::Sector(at, r, ..)
        | Mark::Regular(at, r, _) => is_near(&at[0]) && *r < across.min(up),
        _ => true,
    };
    require(Mark::all(&graph.draw).into_iter().all(is_modest), Cause::OffScale)
}

fn check_chart(chart: &Chart<Worked>) -> Checked {
    some(chart.series.len(), MOST_CURVES)?;
    at_most(chart.series.iter().filter(|it| !it.name().is_empty()).count(), MOST_SERIES)?;
    at_most(chart.categories.len(), MOST_BARS)?;
    on_scale(chart.x, &[])?;
    on_scale(chart.y, &[])?;
    chart.series.iter().try_for_each(|series| match series {
        Series::Line(_, values) | Series::Columns(_, values) => {
            some(values.len(), MOST_BARS)?;
            exactly(values.len(), chart.categories.len())?;
            on_scale(chart.y, values)
        }
        Series::Path(_, points) => places(points, 2, 2),
        Series::Dots(_, points) => {
            places(points, 1, 2)?;
            points.iter().try_for_each(|it| {
                on_scale(chart.x, &it[..1]).and_then(|()| on_scale(chart.y, &it[1..]))
            })
        }
        Series::Curve(..) => Ok(()),
    })
}

fn check_marks(marks: &[Mark<Worked>], named: &Named<Worked>, dimensions: usize) -> Checked {
    let enough = |points: &[Place], least| places(points, least, dimensions);
    let just = |points: &[Place], count| exactly(points.len(), count).and(enough(points, count));
    named.values().try_for_each(|point| just(point, 1))?;
    let all = Mark::all(marks);
    let is_curve =
        |it: &&&Mark<_>| matches!(it, Mark::Curve(..) | Mark::Piece(..) | Mark::Area(..));
    at_most(all.iter().filter(is_curve).count(), MOST_CURVES)?;
    all.into_iter().try_for_each(|mark| match mark {
        Mark::Polygon(at) => enough(at, 3),
        Mark::Segment(at, _) | Mark::Arrow(at, _) => enough(at, 2),
        Mark::Length(at, _) | Mark::Dimension(at, _) => just(at, 2),
        Mark::Circle(at, r) | Mark::Arc(at, r, ..) | Mark::Sector(at, r, ..) => {
            just(at, 1).and(positive(&[*r]))
        }
        Mark::Regular(at, r, n) => just(at, 1).and(positive(&[*r])).and(whole(*n, 3, MOST_CORNERS)),
        Mark::Angle(at, _) | Mark::Right(at) => just(at, 3),
        Mark::Ticks(at, count) => just(at, 2).and(whole(*count, 1, MOST_SERIES)),
        Mark::Dot(at, _) | Mark::Ring(at, _) | Mark::Text(at, _) => enough(at, 1),
        Mark::Curve(..) | Mark::Piece(..) | Mark::Area(..) if dimensions > 2 => {
            Err(Cause::Misplaced)
        }
        Mark::Piece(_, from, to, _) | Mark::Area(_, _, from, to) => {
            require(from < to, Cause::EmptyRange)
        }
        Mark::Shaded(_, holes) | Mark::Hatched(_, holes) => {
            at_most(Mark::all(holes).len(), MOST_BARS)
        }
        Mark::Curve(..) | Mark::Dashed(_) | Mark::Bold(_) => Ok(()),
        Mark::If(..) => Err(Cause::Misplaced),
    })
}

fn check_part(part: &Part<Worked>) -> Checked {
    let tapering = |lower: f64, upper: Option<f64>, height: f64| {
        require(lower.min(upper.unwrap_or(0.0)) >= 0.0, Cause::FigureNumber)?;
        positive(&[lower.max(upper.unwrap_or(0.0)), height])
    };
    match part {
        Part::Cuboid { size, .. } => positive(size),
        Part::Prism { n, a, h, .. } => whole(*n, 3, MOST_CORNERS).and(positive(&[*a, *h])),
        Part::Pyramid { n, a, h, top, .. } => {
            whole(*n, 3, MOST_CORNERS).and(tapering(*a, *top, *h))
        }
        Part::Cylinder { r, h, .. } => positive(&[*r, *h]),
        Part::Cone { r, h, top, .. } => tapering(*r, *top, *h),
        Part::Sphere { r, .. } | Part::Dome { r, .. } | Part::Bowl { r, .. } => positive(&[*r]),
        Part::Block { front, depth, .. } => {
            at_most(front.len(), MOST_CORNERS).and(places(front, 3, 2)).and(positive(&[*depth]))
        }
    }
}

fn check_venn(venn: &Venn<Worked>) -> Checked {
    exactly(venn.sets.len(), venn.sets.len().clamp(2, 3))?;
    let known = ["", "A", "B", "AB", "C", "AC", "BC", "ABC"];
    let known = &known[..1 << venn.sets.len()];
    at_most(venn.shaded.len(), known.len())?;
    let unknown = venn.regions.keys().chain(&venn.shaded).find(|it| !known.contains(&it.as_str()));
    unknown.map_or(Ok(()), |name| Err(Cause::UnknownName(name.clone())))
}

fn on_scale(scale: Option<Scale<f64>>, values: &[f64]) -> Checked {
    let Some((low, high, step)) = scale else { return Ok(()) };
    require(high - low > SMALLEST, Cause::EmptyRange)?;
    positive(&[step])?;
    at_most(((high - low) / step) as usize, MOST_STEPS)?;
    let shown = low - SMALLEST..=high + SMALLEST;
    require(values.iter().all(|value| shown.contains(value)), Cause::OffScale)
}

fn places(points: &[Place], least: usize, dimensions: usize) -> Checked {
    exactly(points.len(), points.len().max(least))?;
    points.iter().try_for_each(|place| exactly(place.len(), dimensions))
}

fn whole(number: f64, least: usize, most: usize) -> Checked {
    require(number.fract() == 0.0, Cause::NotWhole)?;
    require(number >= least as f64, Cause::FigureNumber)?;
    at_most(number as usize, most)
}

fn positive(numbers: &[f64]) -> Checked {
    require(numbers.iter().all(|number| *number > SMALLEST), Cause::FigureNumber)
}

fn some(count: usize, limit: usize) -> Checked {
    require(count > 0, Cause::Empty).and(at_most(count, limit))
}

fn at_most(count: usize, limit: usize) -> Checked {
    require(count <= limit, Cause::TooMany { limit })
}

fn exactly(found: usize, wanted: usize) -> Checked {
    require(found == wanted, Cause::WrongCount { found, wanted })
}

fn require(holds: bool, otherwise: Cause) -> Checked {
    if holds { Ok(()) } else { Err(otherwise) }
}
