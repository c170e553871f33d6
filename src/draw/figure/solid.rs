//! Solids, with their hidden edges dashed and their lengths named.

use std::f64::consts::PI;

use kurbo::{BezPath, Circle, Point, Shape, Size, Vec2};

use super::body::{Body, Form, Spot, between, distance, runs};
use super::marks::{View, regular};
use super::plane::Scene;
use super::sketch::oriented;
use super::{Lettering, Mark, Sketched};
use crate::bank::figure::{Solid, Worked};
use crate::draw::{Pen, polygon, polyline};

type Part = crate::bank::figure::Part<Worked>;

/// How far solids that are not slanted are seen from above.
const TILT: f64 = 0.33;
/// One step to the back, where the front keeps its true shape.
pub(super) const SLANT: Vec2 = Vec2::new(0.42, -0.3);

pub(super) fn draw(solid: &Solid<Worked>, lettering: Lettering, room: Size) -> Sketched {
    let bodies = stacked(&solid.parts);
    let ways = ways(&bodies);
    let eye = eye(ways);
    let (lines, patches): (Vec<_>, Vec<_>) = bodies.iter().map(|it| it.seen_from(eye)).unzip();
    let (lines, patches) = (lines.concat(), patches.concat());
    let spots = || lines.iter().flatten();
    let size =
        spots().zip(spots().take(1).cycle()).map(|(a, b)| distance(*a, *b)).fold(1e-9, f64::max);
    let edges = runs(&lines, &bodies, eye, size);
    let water = bodies.iter().filter_map(|body| body.below(solid.level?));
    let (shores, pools): (Vec<_>, Vec<_>) = water.map(|it| it.seen_from(eye)).unzip();
    let (shores, pools) = (shores.concat(), pools.concat());

    let (mut marks, mut guides) = (Vec::new(), Vec::new());
    for (at, (part, body)) in solid.parts.iter().zip(&bodies).enumerate() {
        let right = Vec2::new(ways[0].x, ways[1].x).normalize();
        let is_open = at + 1 == bodies.len();
        Measures { body, right, is_open, marks: &mut marks, guides: &mut guides }.of(part);
    }
    marks.extend(solid.draw.iter().cloned());
    let reach = spots().map(|spot| spot.to_vec()).collect();
    Scene { marks: &marks, named: Some(&solid.points), ways, reach }.draw(
        lettering,
        room,
        |sketch, view| {
            let Lettering { size: em, inks, .. } = lettering;
            sketch.tint_body(covering(&patches, view));
            sketch.tints.fill(covering(&pools, view), inks.accent.faded(0.3));
            let is_level =
                |it: &Spot| solid.level.is_some_and(|level| (it[2] - level).abs() < 1e-6 * size);
            for shore in shores.iter().flat_map(|line| line.split(|it| !is_level(it))) {
                sketch.stroke(
                    polyline(shore.iter().map(|it| view.at(it))),
                    Pen::new(0.07 * em, inks.accent),
                );
            }
            for ends in &guides {
                let ([from, to], pen) =
                    (ends.map(|it| view.at(&it)), Pen::new(0.1 * em, inks.accent));
                sketch.line(from, to, pen);
                [from, to]
                    .into_iter()
                    .for_each(|end| sketch.solid(Circle::new(end, 0.13 * em), pen));
            }
            for (hidden, run) in &edges {
                let pen =
                    if *hidden { lettering.thin().dashed(0.27 * em) } else { lettering.outline() };
                sketch.stroke(polyline(run.iter().map(|it| view.at(it))), pen);
            }
        },
    )
}

fn covering(patches: &[Vec<Spot>], view: View) -> BezPath {
    patches.iter().flat_map(|patch| oriented(polygon(patch.iter().map(|it| view.at(it))))).collect()
}

/// Slanted as in school books, unless that would lay circles askew or edges over each other.
fn ways(bodies: &[Body]) -> [Vec2; 3] {
    let corners = |body: &Body| match &body.form {
        Form::Upright { corners, .. } => corners.len(),
        Form::Ball { .. } => 0,
        Form::Block { .. } => 4,
    };
    let turn = match bodies.iter().map(corners).max() {
        _ if bodies.iter().all(|body| corners(body) == 4) => {
            return [Vec2::new(1.0, 0.0), SLANT, Vec2::new(0.0, -1.0)];
        }
        None | Some(0) => 0.0,
        // Halfway between two views in which a back edge lies behind a front one.
        Some(count) => PI / (count * if count % 2 == 0 { 2 } else { 4 }) as f64,
    };
    let (sine, cosine) = turn.sin_cos();
    let down = TILT.sin();
    [Vec2::new(cosine, sine * down), Vec2::new(sine, -cosine * down), Vec2::new(0.0, -TILT.cos())]
}

/// The direction, towards the viewer, that is drawn as a point.
fn eye([x, y, z]: [Vec2; 3]) -> Spot {
    let towards = [z.cross(y), x.cross(z), y.cross(x)];
    towards.map(|part| part / distance(towards, [0.0; 3]))
}

pub(super) fn circumradius(corners: f64, side: f64) -> f64 {
    side / (2.0 * (PI / corners).sin())
}

fn stacked(parts: &[Part]) -> Vec<Body> {
    let (mut bodies, mut axis) = (Vec::<Body>::new(), None::<Point>);
    for part in parts {
        let (low, foot) = (bodies.last().map_or(0.0, |below| below.high), axis.unwrap_or_default());
        let upright = |n: Option<f64>, lower: f64, upper: f64, height: f64| {
            let radii = [lower, upper].map(|it| n.map_or(it, |n| circumradius(n, it)));
            let corners = n.map(|n| regular(n as usize)).unwrap_or_default();
            Body { form: Form::Upright { corners, radii }, foot, low, high: low + height }
        };
        let ball = |radius: f64, below: f64, above: f64| {
            let middle = low + below * radius;
            Body { form: Form::Ball { middle, radius }, foot, low, high: middle + above * radius }
        };
        let mut block = |front: Vec<Point>, depth: f64| {
            let bounds = polygon(front.clone()).bounding_box();
            let middle = Vec2::new(bounds.center().x, depth / 2.0);
            let lift = if axis.is_some() { low - bounds.y0 } else { 0.0 };
            let foot = *axis.get_or_insert(middle.to_point()) - middle;
            let front = front.into_iter().map(|it| it + Vec2::new(0.0, lift)).collect();
            Body {
                form: Form::Block { front, depth },
                foot,
                low: bounds.y0 + lift,
                high: bounds.y1 + lift,
            }
        };
        bodies.push(match *part {
            Part::Cuboid { size: [w, depth, h], .. } => {
                block([(0.0, 0.0), (w, 0.0), (w, h), (0.0, h)].map(Point::from).into(), depth)
            }
            Part::Block { ref front, depth, .. } => {
                block(front.iter().map(|it| Point::new(it[0], it[1])).collect(), depth)
            }
            Part::Prism { n, a, h, .. } => upright(Some(n), a, a, h),
            Part::Pyramid { n, a, h, top, .. } => upright(Some(n), a, top.unwrap_or(0.0), h),
            Part::Cylinder { r, h, .. } => upright(None, r, r, h),
            Part::Cone { r, h, top, .. } => upright(None, r, top.unwrap_or(0.0), h),
            Part::Sphere { r, .. } => ball(r, 1.0, 1.0),
            Part::Dome { r, .. } => ball(r, 0.0, 1.0),
            Part::Bowl { r, .. } => ball(r, 1.0, 0.0),
        });
        axis.get_or_insert(foot);
    }
    bodies
}

/// Turns the labels of a part into marks.
struct Measures<'a> {
    body: &'a Body,
    /// The level direction that is drawn to the right.
    right: Vec2,
    /// Nothing stands on it.
    is_open: bool,
    marks: &'a mut Vec<Mark>,
    /// Radii and heights.
    guides: &'a mut Vec<[Spot; 2]>,
}

impl Measures<'_> {
    fn of(&mut self, part: &Part) {
        let (body, right) = (self.body, self.right);
        let Body { low, high, .. } = *body;
        let axis = [low, high].map(|height| body.rim(Vec2::ZERO, height));
        let flank = |way: Vec2| [body.rim(way, low), body.rim(way, high)];
        let corners = match &body.form {
            Form::Upright { corners, .. } => corners.iter().map(|it| it.to_vec2()).collect(),
            _ => Vec::new(),
        };
        let front_edge = |height| [0, 1].map(|at| body.rim(corners[at], height));
        let rightmost = corners.iter().max_by(|a, b| a.dot(right).total_cmp(&b.dot(right)));
        match part {
            Part::Cuboid { labels: [width, depth, height], .. } => {
                self.block(&[width.clone(), String::new(), String::new(), height.clone()], depth);
            }
            Part::Block { sides, length, .. } => self.block(sides, length),
            Part::Prism { edge, height, .. } => {
                self.edge(front_edge(low), edge);
                self.edge(flank(*rightmost.unwrap_or(&right)), height);
            }
            Part::Pyramid { edge, height, slant, top_edge, .. } => {
                self.edge(front_edge(low), edge);
                self.edge(front_edge(high), top_edge);
                self.inner(axis, height);
                self.inner(flank(corners[1].lerp(corners[2], 0.5)), slant);
            }
            Part::Cylinder { radius, diameter, height, .. } => {
                self.across(if self.is_open { high } else { low }, radius, diameter);
                self.edge(flank(right), height);
            }
            Part::Cone { r, radius, diameter, height, slant, top_radius, .. } => {
                self.across(if *r > 0.0 { low } else { high }, radius, diameter);
                self.across(high, top_radius, "");
                self.inner(axis, height);
                self.inner(flank(right), slant);
            }
            Part::Sphere { radius, diameter, .. } => {
                self.across(low.midpoint(high), radius, diameter)
            }
            Part::Dome { radius, diameter, .. } => self.across(low, radius, diameter),
            Part::Bowl { radius, diameter, .. } => self.across(high, radius, diameter),
        }
    }

    fn block(&mut self, sides: &[String], length: &str) {
        let Form::Block { front, depth } = &self.body.form else { return };
        let (foot, depth) = (self.body.foot, *depth);
        let spot = |corner: &Point, back: f64| [foot.x + corner.x, foot.y + back, corner.y];
        let pairs = front.iter().zip(front.iter().cycle().skip(1));
        for ((from, to), label) in pairs.zip(sides) {
            self.edge([spot(from, 0.0), spot(to, 0.0)], label);
        }
        let outer = |corner: &Point| -SLANT.y * corner.x - SLANT.x * corner.y;
        if let Some(corner) = front.iter().max_by(|a, b| outer(a).total_cmp(&outer(b))) {
            self.edge([spot(corner, 0.0), spot(corner, depth)], length);
        }
    }

    fn across(&mut self, height: f64, radius: &str, diameter: &str) {
        let [left, right] = [-self.right, self.right].map(|way| self.body.rim(way, height));
        self.inner([between(left, right, 0.5), right], radius);
        self.inner([left, right], diameter);
    }

    fn edge(&mut self, ends: [Spot; 2], label: &str) {
        self.marks.push(Mark::Length(ends.map(Vec::from).into(), label.to_owned()));
    }

    /// Along a line that is no edge.
    fn inner(&mut self, ends: [Spot; 2], label: &str) {
        if !label.is_empty() {
            self.guides.push(ends);
            self.edge(ends, label);
        }
    }
}
