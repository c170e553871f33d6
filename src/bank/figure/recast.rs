//! The one walk over every value of a figure.

use std::cell::RefCell;
use std::convert::Infallible;

use super::{
    Boxes, Branch, Chart, Figure, FlowStep, Graph, Histogram, LineMark, Mark, Named, NumberLine,
    Part, Pie, Place, Plane, PosedFigure, Scale, Series, Solid, Stage, UnitCircle, Venn, Worked,
    Written,
};
use crate::bank::Wording;

/// Changes each value of a figure from stage `A` to stage `B`.
pub(crate) trait Recast<A: Stage, B: Stage, E> {
    fn number(&self, number: &A::Number) -> Result<B::Number, E>;
    fn text(&self, text: &A::Text) -> Result<B::Text, E>;
    fn points(&self, points: &A::Points, named: &Named<A>) -> Result<B::Points, E>;

    fn curve(&self, curve: &str) -> Result<String, E> {
        Ok(curve.to_owned())
    }

    /// None leaves an `If` undecided.
    fn holds(&self, _condition: &str) -> Result<Option<bool>, E> {
        Ok(None)
    }

    /// Below `count`. None leaves a `OneOf` undecided.
    fn position(&self, _formula: &str, _count: usize) -> Result<Option<usize>, E> {
        Ok(None)
    }
}

impl<S: Stage> Figure<S> {
    pub(crate) fn recast<B: Stage, E>(&self, by: &dyn Recast<S, B, E>) -> Result<Figure<B>, E> {
        Walk(by).figure(self)
    }

    pub(crate) fn texts(&self) -> Vec<S::Text> {
        self.inventory().texts.into_inner()
    }

    pub(super) fn inventory(&self) -> Inventory<S> {
        let (numbers, texts, points) = Default::default();
        let inventory = Inventory { numbers, texts, points };
        let Ok(_) = self.recast::<S, Infallible>(&inventory);
        inventory
    }
}

impl PosedFigure {
    /// As an author would write it.
    pub(crate) fn as_written(&self) -> Figure {
        let Ok(figure) = self.recast::<Written, Infallible>(&Writing);
        figure
    }
}

pub(super) struct Inventory<S: Stage> {
    pub(super) numbers: RefCell<Vec<S::Number>>,
    pub(super) texts: RefCell<Vec<S::Text>>,
    pub(super) points: RefCell<Vec<S::Points>>,
}

fn noted<T: Clone>(list: &RefCell<Vec<T>>, value: &T) -> Result<T, Infallible> {
    list.borrow_mut().push(value.clone());
    Ok(value.clone())
}

impl<S: Stage> Recast<S, S, Infallible> for Inventory<S> {
    fn number(&self, number: &S::Number) -> Result<S::Number, Infallible> {
        noted(&self.numbers, number)
    }

    fn text(&self, text: &S::Text) -> Result<S::Text, Infallible> {
        noted(&self.texts, text)
    }

    fn points(&self, points: &S::Points, _: &Named<S>) -> Result<S::Points, Infallible> {
        noted(&self.points, points)
    }
}

struct Writing;

impl Recast<Worked, Written, Infallible> for Writing {
    fn number(&self, number: &f64) -> Result<String, Infallible> {
        Ok(number.to_string())
    }

    fn text(&self, text: &String) -> Result<Wording, Infallible> {
        Ok(text.as_str().into())
    }

    fn points(&self, points: &Vec<Place>, _: &Named<Worked>) -> Result<String, Infallible> {
        let place = |place: &Place| place.iter().map(f64::to_string).collect::<Vec<_>>().join(", ");
        Ok(points.iter().map(place).collect::<Vec<_>>().join("; "))
    }
}

struct Walk<'a, A, B, E>(&'a dyn Recast<A, B, E>);

fn each<T, U, E>(items: &[T], change: impl Fn(&T) -> Result<U, E>) -> Result<Vec<U>, E> {
    items.iter().map(change).collect()
}

fn three<T, U, E>([a, b, c]: &[T; 3], change: impl Fn(&T) -> Result<U, E>) -> Result<[U; 3], E> {
    Ok([change(a)?, change(b)?, change(c)?])
}

fn both<T, U, E>((a, b): &(T, T), change: impl Fn(&T) -> Result<U, E>) -> Result<(U, U), E> {
    Ok((change(a)?, change(b)?))
}

fn maybe<T, U, E>(item: &Option<T>, change: impl Fn(&T) -> Result<U, E>) -> Result<Option<U>, E> {
    item.as_ref().map(change).transpose()
}

impl<A: Stage, B: Stage, E> Walk<'_, A, B, E> {
    fn figure(&self, figure: &Figure<A>) -> Result<Figure<B>, E> {
        let (number, text) = (|it: &A::Number| self.0.number(it), |it: &A::Text| self.0.text(it));
        let scale = |(low, high, step): &Scale<A::Number>| -> Result<Scale<B::Number>, E> {
            Ok((number(low)?, number(high)?, number(step)?))
        };
        let figures = |figures: &[Figure<A>]| each(figures, |it| self.figure(it));
        Ok(match figure {
            Figure::Picture { data, description } => {
                Figure::Picture { data: data.clone(), description: text(description)? }
            }
            Figure::Table(rows) => Figure::Table(each(rows, |row| each(row, text))?),
            Figure::Graph(graph) => Figure::Graph(Graph {
                curves: each(&graph.curves, |it| self.0.curve(it))?,
                x: both(&graph.x, number)?,
                y: both(&graph.y, number)?,
                points: each(&graph.points, |(x, y, it)| Ok((number(x)?, number(y)?, text(it)?)))?,
                axes: maybe(&graph.axes, |it| both(it, text))?,
                ticks: graph.ticks,
                steps: maybe(&graph.steps, |it| both(it, number))?,
                draw: self.marks(&graph.draw, &Named::<A>::new())?,
            }),
            Figure::Triangle { sides, side_labels, angle_labels, corner_labels } => {
                Figure::Triangle {
                    sides: three(sides, number)?,
                    side_labels: three(side_labels, text)?,
                    angle_labels: three(angle_labels, text)?,
                    corner_labels: three(corner_labels, text)?,
                }
            }
            Figure::Bars { title, bars } => Figure::Bars {
                title: text(title)?,
                bars: each(bars, |(name, height)| Ok((text(name)?, number(height)?)))?,
            },
            Figure::Chart(chart) => Figure::Chart(Chart {
                title: text(&chart.title)?,
                x_title: text(&chart.x_title)?,
                y_title: text(&chart.y_title)?,
                categories: each(&chart.categories, text)?,
                x: maybe(&chart.x, scale)?,
                y: maybe(&chart.y, scale)?,
                series: each(&chart.series, |it| self.series(it))?,
                values: chart.values,
            }),
            Figure::Histogram(chart) => Figure::Histogram(Histogram {
                title: text(&chart.title)?,
                x_title: text(&chart.x_title)?,
                y_title: text(&chart.y_title)?,
                from: number(&chart.from)?,
                width: number(&chart.width)?,
                counts: each(&chart.counts, number)?,
                y: maybe(&chart.y, scale)?,
                values: chart.values,
            }),
            Figure::Pie(pie) => Figure::Pie(Pie {
                title: text(&pie.title)?,
                slices: each(&pie.slices, |(name, size, label)| {
                    Ok((text(name)?, number(size)?, text(label)?))
                })?,
            }),
            Figure::Boxes(plot) => Figure::Boxes(Boxes {
                title: text(&plot.title)?,
                x: maybe(&plot.x, scale)?,
                boxes: each(&plot.boxes, |(name, five)| Ok((text(name)?, each(five, number)?)))?,
            }),
            Figure::Plane(plane) => Figure::Plane(Plane {
                points: self.named(&plane.points)?,
                draw: self.marks(&plane.draw, &plane.points)?,
                grid: maybe(&plane.grid, number)?,
            }),
            Figure::Squares(rows) => Figure::Squares(each(rows, text)?),
            Figure::Solid(solid) => Figure::Solid(Solid {
                parts: each(&solid.parts, |it| self.part(it))?,
                level: maybe(&solid.level, number)?,
                points: self.named(&solid.points)?,
                draw: self.marks(&solid.draw, &solid.points)?,
            }),
            Figure::Net(part) => Figure::Net(self.part(part)?),
            Figure::Cubes(rows) => Figure::Cubes(each(rows, |row| each(row, number))?),
            Figure::Tree(branches) => Figure::Tree(self.branches(branches)?),
            Figure::Venn(venn) => {
                let regions = venn.regions.iter().map(|(name, it)| Ok((name.clone(), text(it)?)));
                Figure::Venn(Venn {
                    sets: each(&venn.sets, text)?,
                    regions: regions.collect::<Result<_, E>>()?,
                    shaded: venn.shaded.clone(),
                })
            }
            Figure::NumberLine(line) => Figure::NumberLine(NumberLine {
                x: scale(&line.x)?,
                numbered: maybe(&line.numbered, |it| each(it, number))?,
                marks: each(&line.marks, |it| self.line_mark(it))?,
            }),
            Figure::UnitCircle(circle) => Figure::UnitCircle(UnitCircle {
                angles: each(&circle.angles, |(turn, point, arc)| {
                    Ok((number(turn)?, text(point)?, text(arc)?))
                })?,
                legs: circle.legs,
            }),
            Figure::Flow(steps) => Figure::Flow(each(steps, |it| self.flow_step(it))?),
            Figure::Panels(panels) => Figure::Panels(figures(panels)?),
            Figure::Beside(parts) => Figure::Beside(figures(parts)?),
            Figure::OneOf(formula, all) => match self.0.position(formula, all.len())? {
                Some(position) => self.figure(&all[position])?,
                None => Figure::OneOf(formula.clone(), figures(all)?),
            },
        })
    }

    fn named(&self, named: &Named<A>) -> Result<Named<B>, E> {
        named.iter().map(|(name, it)| Ok((name.clone(), self.0.points(it, named)?))).collect()
    }

    fn series(&self, series: &Series<A>) -> Result<Series<B>, E> {
        let name = self.0.text(series.name())?;
        let numbers = |numbers: &[A::Number]| each(numbers, |it| self.0.number(it));
        let points = |points: &A::Points| self.0.points(points, &Named::<A>::new());
        Ok(match series {
            Series::Line(_, values) => Series::Line(name, numbers(values)?),
            Series::Columns(_, values) => Series::Columns(name, numbers(values)?),
            Series::Path(_, at) => Series::Path(name, points(at)?),
            Series::Dots(_, at) => Series::Dots(name, points(at)?),
            Series::Curve(_, curve) => Series::Curve(name, self.0.curve(curve)?),
        })
    }

    fn marks(&self, marks: &[Mark<A>], named: &Named<A>) -> Result<Vec<Mark<B>>, E> {
        let (number, text) = (|it: &A::Number| self.0.number(it), |it: &A::Text| self.0.text(it));
        let (points, curve) = (|it: &A::Points| self.0.points(it, named), |it| self.0.curve(it));
        let group = |marks: &[Mark<A>]| self.marks(marks, named);
        let mut recast = Vec::new();
        for mark in marks {
            let mark = match mark {
                Mark::Polygon(at) => Mark::Polygon(points(at)?),
                Mark::Segment(at, label) => Mark::Segment(points(at)?, text(label)?),
                Mark::Arrow(at, label) => Mark::Arrow(points(at)?, text(label)?),
                Mark::Length(at, label) => Mark::Length(points(at)?, text(label)?),
                Mark::Dimension(at, label) => Mark::Dimension(points(at)?, text(label)?),
                Mark::Circle(at, r) => Mark::Circle(points(at)?, number(r)?),
                Mark::Arc(at, r, from, to) => {
                    Mark::Arc(points(at)?, number(r)?, number(from)?, number(to)?)
                }
                Mark::Sector(at, r, from, to) => {
                    Mark::Sector(points(at)?, number(r)?, number(from)?, number(to)?)
                }
                Mark::Regular(at, r, n) => Mark::Regular(points(at)?, number(r)?, number(n)?),
                Mark::Angle(at, label) => Mark::Angle(points(at)?, text(label)?),
                Mark::Right(at) => Mark::Right(points(at)?),
                Mark::Ticks(at, count) => Mark::Ticks(points(at)?, number(count)?),
                Mark::Dot(at, label) => Mark::Dot(points(at)?, text(label)?),
                Mark::Ring(at, label) => Mark::Ring(points(at)?, text(label)?),
                Mark::Text(at, label) => Mark::Text(points(at)?, text(label)?),
                Mark::Curve(it, label) => Mark::Curve(curve(it)?, text(label)?),
                Mark::Piece(it, from, to, label) => {
                    Mark::Piece(curve(it)?, number(from)?, number(to)?, text(label)?)
                }
                Mark::Area(one, other, from, to) => {
                    Mark::Area(curve(one)?, curve(other)?, number(from)?, number(to)?)
                }
                Mark::Dashed(inner) => Mark::Dashed(group(inner)?),
                Mark::Bold(inner) => Mark::Bold(group(inner)?),
                Mark::Shaded(shapes, holes) => Mark::Shaded(group(shapes)?, group(holes)?),
                Mark::Hatched(shapes, holes) => Mark::Hatched(group(shapes)?, group(holes)?),
                Mark::If(condition, inner) => match self.0.holds(condition)? {
                    None => Mark::If(condition.clone(), group(inner)?),
                    Some(holds) => {
                        recast.extend(group(if holds { inner } else { &[] })?);
                        continue;
                    }
                },
            };
            recast.push(mark);
        }
        Ok(recast)
    }

    fn part(&self, part: &Part<A>) -> Result<Part<B>, E> {
        let (number, text) = (|it: &A::Number| self.0.number(it), |it: &A::Text| self.0.text(it));
        Ok(match part {
            Part::Cuboid { size, labels } => {
                Part::Cuboid { size: three(size, number)?, labels: three(labels, text)? }
            }
            Part::Prism { n, a, h, edge, height } => Part::Prism {
                n: number(n)?,
                a: number(a)?,
                h: number(h)?,
                edge: text(edge)?,
                height: text(height)?,
            },
            Part::Pyramid { n, a, h, top, edge, height, slant, top_edge } => Part::Pyramid {
                n: number(n)?,
                a: number(a)?,
                h: number(h)?,
                top: maybe(top, number)?,
                edge: text(edge)?,
                height: text(height)?,
                slant: text(slant)?,
                top_edge: text(top_edge)?,
            },
            Part::Cylinder { r, h, radius, diameter, height } => Part::Cylinder {
                r: number(r)?,
                h: number(h)?,
                radius: text(radius)?,
                diameter: text(diameter)?,
                height: text(height)?,
            },
            Part::Cone { r, h, top, radius, diameter, height, slant, top_radius } => Part::Cone {
                r: number(r)?,
                h: number(h)?,
                top: maybe(top, number)?,
                radius: text(radius)?,
                diameter: text(diameter)?,
                height: text(height)?,
                slant: text(slant)?,
                top_radius: text(top_radius)?,
            },
            Part::Sphere { r, radius, diameter } => {
                Part::Sphere { r: number(r)?, radius: text(radius)?, diameter: text(diameter)? }
            }
            Part::Dome { r, radius, diameter } => {
                Part::Dome { r: number(r)?, radius: text(radius)?, diameter: text(diameter)? }
            }
            Part::Bowl { r, radius, diameter } => {
                Part::Bowl { r: number(r)?, radius: text(radius)?, diameter: text(diameter)? }
            }
            Part::Block { front, depth, sides, length } => Part::Block {
                front: self.0.points(front, &Named::<A>::new())?,
                depth: number(depth)?,
                sides: each(sides, text)?,
                length: text(length)?,
            },
        })
    }

    fn branches(&self, branches: &[Branch<A>]) -> Result<Vec<Branch<B>>, E> {
        each(branches, |Branch(end, label, next)| {
            Ok(Branch(self.0.text(end)?, self.0.text(label)?, self.branches(next)?))
        })
    }

    fn line_mark(&self, mark: &LineMark<A>) -> Result<LineMark<B>, E> {
        let (number, text) = (|it: &A::Number| self.0.number(it), |it: &A::Text| self.0.text(it));
        Ok(match mark {
            LineMark::Dot(at, label) => LineMark::Dot(number(at)?, text(label)?),
            LineMark::Ring(at, label) => LineMark::Ring(number(at)?, text(label)?),
            LineMark::Span(a, b, label) => LineMark::Span(number(a)?, number(b)?, text(label)?),
            LineMark::Jump(a, b, label) => LineMark::Jump(number(a)?, number(b)?, text(label)?),
        })
    }

    fn flow_step(&self, step: &FlowStep<A>) -> Result<FlowStep<B>, E> {
        let text = |it: &A::Text| self.0.text(it);
        Ok(match step {
            FlowStep::Step(deed) => FlowStep::Step(text(deed)?),
            FlowStep::If(test, yes, no) => FlowStep::If(text(test)?, text(yes)?, text(no)?),
            FlowStep::While(test, deed) => FlowStep::While(text(test)?, text(deed)?),
        })
    }
}
