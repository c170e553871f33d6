//! The items of a drawing, which planes, graphs and solids share.

use std::f64::consts::{PI, TAU};

use kurbo::{Affine, Arc, BezPath, Circle, Line, Point, Shape, Vec2};

use super::Mark;
use super::axis::Axis;
use super::sketch::{Sketch, all_but, oriented, through, unit};
use super::trace::trace;
use crate::bank::figure::Place;
use crate::draw::{Drawing, Pen, polygon, polyline};
use crate::math::Expr;

pub(super) const SHADE: f64 = 0.36;
/// In ems.
pub(super) const DOT: f64 = 0.22;
const AREA_SAMPLES: u32 = 120;

/// Where a place is drawn.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub(super) origin: Point,
    /// One step along each coordinate.
    pub(super) ways: [Vec2; 3],
}

impl View {
    pub(super) fn at(self, place: &[f64]) -> Point {
        place.iter().zip(self.ways).fold(self.origin, |point, (steps, way)| point + way * *steps)
    }

    pub(super) fn all(self, places: &[Place]) -> Vec<Point> {
        places.iter().map(|place| self.at(place)).collect()
    }

    /// Takes the unit circle to the one of this centre and radius.
    fn circle(self, centre: &[Place], radius: f64) -> Affine {
        let ([one, other, _], centre) = (self.ways.map(|way| way * radius), self.at(&centre[0]));
        Affine::new([one.x, one.y, other.x, other.y, centre.x, centre.y])
    }

    /// That of a polygon, a circle or a part of one.
    pub(super) fn shape(self, mark: &Mark) -> Option<BezPath> {
        let arc = |from: f64, to: f64| {
            let sweep = Some((to - from).rem_euclid(360.0)).filter(|it| *it > 0.0).unwrap_or(360.0);
            let from = from.rem_euclid(360.0).to_radians();
            Arc::new(Point::ZERO, (1.0, 1.0), from, sweep.to_radians(), 0.0).to_path(1e-4)
        };
        Some(match mark {
            Mark::Polygon(corners) => polygon(self.all(corners)),
            Mark::Circle(at, r) => {
                self.circle(at, *r) * Circle::new(Point::ZERO, 1.0).to_path(1e-4)
            }
            Mark::Arc(at, r, from, to) => self.circle(at, *r) * arc(*from, *to),
            Mark::Sector(at, r, from, to) => {
                let mut sector = arc(*from, *to);
                sector.line_to(Point::ZERO);
                sector.close_path();
                self.circle(at, *r) * sector
            }
            Mark::Regular(at, r, n) => self.circle(at, *r) * polygon(regular(*n as usize)),
            _ => return None,
        })
    }

    /// All those shapes among the marks, each filling as part of their union.
    fn shapes(self, marks: &[Mark]) -> Vec<BezPath> {
        Mark::all(marks).into_iter().filter_map(|mark| self.shape(mark)).map(oriented).collect()
    }
}

/// On the unit circle, anticlockwise from the left end of a level side at the bottom.
pub(super) fn regular(corners: usize) -> Vec<Point> {
    let step = TAU / corners as f64;
    let corner = |at| Vec2::from_angle((at as f64 - 0.5) * step - PI / 2.0).to_point();
    (0..corners).map(corner).collect()
}

#[derive(Clone, Copy, Default)]
struct Stress {
    dashed: bool,
    bold: bool,
}

pub(super) struct Marker<'a> {
    sketch: &'a mut Sketch,
    view: View,
    axes: (Axis, Axis),
    curves: usize,
    /// Those that have an arc already.
    corners: Vec<Point>,
}

impl<'a> Marker<'a> {
    pub(super) fn new(sketch: &'a mut Sketch, view: View, axes: (Axis, Axis)) -> Self {
        Self { sketch, view, axes, curves: 0, corners: Vec::new() }
    }

    pub(super) fn draw(&mut self, marks: &[Mark]) {
        self.sketch.bodies.extend(self.view.shapes(marks).into_iter().flatten());
        self.group(marks, Stress::default());
    }

    fn group(&mut self, marks: &[Mark], stress: Stress) {
        marks.iter().for_each(|mark| self.mark(mark, stress));
    }

    fn pen(&self, stress: Stress) -> Pen {
        let lettering = self.sketch.lettering;
        let pen = match stress {
            Stress { bold: true, .. } => Pen::new(0.19 * lettering.size, lettering.inks.accent),
            Stress { dashed: true, .. } => Pen::new(0.075 * lettering.size, lettering.inks.text),
            _ => lettering.outline(),
        };
        if stress.dashed { pen.dashed(1.4 * pen.width + 0.17 * lettering.size) } else { pen }
    }

    fn mark(&mut self, mark: &Mark, stress: Stress) {
        let (view, pen, lettering) = (self.view, self.pen(stress), self.sketch.lettering);
        match mark {
            Mark::Polygon(_)
            | Mark::Circle(..)
            | Mark::Arc(..)
            | Mark::Sector(..)
            | Mark::Regular(..) => {
                self.sketch.stroke(view.shape(mark).unwrap_or_default(), pen);
            }
            Mark::Segment(at, label) => {
                self.sketch.stroke(polyline(view.all(at)), pen);
                self.name_side(at, label);
            }
            Mark::Arrow(at, label) => {
                let points = view.all(at);
                let last = points.len() - 1;
                self.sketch.stroke(polyline(points[..last].iter().copied()), pen);
                self.sketch.arrow(points[last - 1], points[last], pen);
                self.name_side(at, label);
            }
            Mark::Length(at, label) => self.name_side(at, label),
            Mark::Dimension(at, label) => self.dimension(view.at(&at[0]), view.at(&at[1]), label),
            Mark::Angle(at, label) => self.angle(&view.all(at), Some(label)),
            Mark::Right(at) => self.angle(&view.all(at), None),
            Mark::Ticks(at, count) => self.ticks(view.at(&at[0]), view.at(&at[1]), *count),
            Mark::Dot(at, label) | Mark::Ring(at, label) => {
                for point in view.all(at) {
                    let dot = Circle::new(point, DOT * lettering.size);
                    match mark {
                        Mark::Dot(..) => self.sketch.solid(dot, pen),
                        _ => self
                            .sketch
                            .ring(dot, Pen { dash: None, width: 0.09 * lettering.size, ..pen }),
                    }
                    if self.sketch.shows(point) {
                        let side = match self.sketch.window {
                            Some(_) => Vec2::new(0.7, -0.7),
                            None => self.sketch.outwards(point),
                        };
                        let side = self.sketch.open_side(point, side);
                        self.sketch.label_near(lettering.tag(label), point, side, 0.5 * dot.radius);
                    }
                }
            }
            Mark::Text(at, label) => {
                for point in view.all(at) {
                    if self.is_near(point) {
                        self.sketch.label_at(lettering.tag(label), point);
                    }
                }
            }
            Mark::Curve(formula, label) => self.curve(formula, Some(self.axes.0), label, stress),
            Mark::Piece(formula, from, to, label) => {
                // Pieces without names of their own make one function.
                let before = self.curves;
                self.curve(formula, self.axes.0.between(*from, *to), label, stress);
                self.curves = if label.is_empty() { before } else { self.curves };
            }
            Mark::Area(one, other, from, to) => self.area([one, other], *from, *to),
            Mark::Dashed(inner) => self.group(inner, Stress { dashed: true, ..stress }),
            Mark::Bold(inner) => self.group(inner, Stress { bold: true, ..stress }),
            Mark::Shaded(shapes, holes) | Mark::Hatched(shapes, holes) => {
                self.fill(shapes, holes, matches!(mark, Mark::Hatched(..)));
                self.group(shapes, stress);
                self.group(holes, stress);
            }
            Mark::If(..) => {}
        }
    }

    /// What lies far outside a graph gets no label.
    fn is_near(&self, point: Point) -> bool {
        self.sketch.frame.inset(2.0 * self.sketch.lettering.size).contains(point)
    }

    fn name_side(&mut self, places: &[Place], label: &str) {
        let middle = (places.len() - 1) / 2;
        let line = Line::new(self.view.at(&places[middle]), self.view.at(&places[middle + 1]));
        if !label.is_empty() && self.is_near(line.midpoint()) {
            let side = self.sketch.outer_side(line);
            self.sketch.label_beside(self.sketch.lettering.tag(label), line, side);
        }
    }

    fn dimension(&mut self, from: Point, to: Point, label: &str) {
        if !self.is_near(from) || !self.is_near(to) {
            return;
        }
        let lettering = self.sketch.lettering;
        let side = unit(to - from).turn_90();
        let (out, pen) =
            (side * lettering.size, Pen { width: 0.05 * lettering.size, ..lettering.thin() });
        let line = Line::new(from + out * 0.7, to + out * 0.7);
        for end in [from, to] {
            self.sketch.line(end + out * 0.22, end + out * 0.88, pen);
            self.sketch.arrow(line.midpoint(), end + out * 0.7, pen);
        }
        self.sketch.label_beside(lettering.tag(label), line, side);
    }

    /// Without a label it is a right angle.
    fn angle(&mut self, points: &[Point], label: Option<&str>) {
        let (lettering, corner) = (self.sketch.lettering, points[1]);
        if !self.is_near(corner) {
            return;
        }
        let [one, other] = [points[0], points[2]].map(|end| unit(end - corner));
        let shorter = points[0].distance(corner).min(points[2].distance(corner));
        let radius = (1.1 * lettering.size).min(0.4 * shorter);
        let pen = Pen::new(0.08 * lettering.size, lettering.inks.accent);
        let Some(label) = label else {
            let [one, other] = [one, other].map(|arm| arm * 0.6 * radius);
            return self
                .sketch
                .stroke(polyline([corner + one, corner + one + other, corner + other]), pen);
        };
        let earlier = self.corners.iter().filter(|it| it.distance(corner) < 1e-6).count();
        let sweep = one.cross(other).atan2(one.dot(other));
        // A narrow angle needs a wide arc to be seen.
        let radius = (radius * (0.9 / sweep.abs()).clamp(1.0, 2.0)).min(0.4 * shorter);
        let radius = radius * (1.0 + 0.25 * (earlier % 3) as f64);
        self.corners.push(corner);
        self.sketch.stroke(Arc::new(corner, (radius, radius), one.atan2(), sweep, 0.0), pen);
        let inwards = Vec2::from_angle(one.atan2() + sweep / 2.0);
        let tag = lettering.sized(0.9 * lettering.size).tag(label);
        self.sketch.label_within(tag, corner, inwards, [radius, 0.75 * shorter]);
    }

    fn ticks(&mut self, from: Point, to: Point, count: f64) {
        let lettering = self.sketch.lettering;
        let along = unit(to - from) * lettering.size;
        for at in 0..count as u32 {
            let middle = from.midpoint(to) + along * 0.22 * (f64::from(at) - (count - 1.0) / 2.0);
            let across = along.turn_90() * 0.26;
            self.sketch.line(middle - across, middle + across, lettering.thin());
        }
    }

    fn curve(&mut self, formula: &str, x: Option<Axis>, label: &str, stress: Stress) {
        let (Ok(curve), Some(x)) = (Expr::parse(formula), x) else { return };
        let lettering = self.sketch.lettering;
        let pen = if stress.dashed || stress.bold {
            self.pen(stress)
        } else {
            self.curves += 1;
            lettering.curve(self.curves - 1)
        };
        let first = self.sketch.lines.len();
        self.sketch.stroke(trace(&curve, x, self.axes.1), pen);
        self.sketch.label_along(lettering.tag(label), first);
    }

    fn area(&mut self, curves: [&String; 2], from: f64, to: f64) {
        let (Some(x), y) = (self.axes.0.between(from, to), self.axes.1) else { return };
        let [mut one, other] = curves.map(|curve| samples(curve, x.low, x.high));
        one.extend(other.into_iter().rev());
        let corners = one.iter().map(|it| (x.place(it[0]), y.place(it[1].clamp(y.low, y.high))));
        self.sketch.tints.fill(polygon(corners), self.sketch.lettering.inks.accent.faded(SHADE));
    }

    fn fill(&mut self, shapes: &[Mark], holes: &[Mark], striped: bool) {
        let region: BezPath = self.view.shapes(shapes).into_iter().flatten().collect();
        let bounds = self.sketch.frame.inset(1.0);
        let mut paint = Drawing::default();
        if striped {
            paint = self.sketch.stripes(bounds, true);
        } else {
            paint.fill(bounds, self.sketch.lettering.inks.accent.faded(SHADE));
        }
        let windows = self.view.shapes(holes).into_iter().map(|hole| all_but(bounds, [hole]));
        let paint = windows.fold(through(paint, region), through);
        let layer = if striped { &mut self.sketch.backdrop } else { &mut self.sketch.tints };
        layer.place(paint, Point::ZERO);
    }
}

/// Points of a curve, evenly spaced where it has a value.
pub(super) fn samples(formula: &str, from: f64, to: f64) -> Vec<Place> {
    let Ok(curve) = Expr::parse(formula) else { return Vec::new() };
    let sample = |step| {
        let x = from + (to - from) * f64::from(step) / f64::from(AREA_SAMPLES);
        Some(vec![x, curve.value_at("x", x).filter(|y| y.abs() < 1e12)?])
    };
    (0..=AREA_SAMPLES).filter_map(sample).collect()
}
