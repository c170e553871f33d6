//! What a motif is painted on: the square from −1 to 1, with y upwards, and a palette.

use std::f64::consts::TAU;

use kurbo::{Affine, BezPath, Circle, Point, Rect, Shape, Size, Vec2};

use super::scheme::Scheme;
use crate::draw::{Colour, Drawing, Paint, Pen, Style, arrowhead, label, maths, polygon, polyline};

pub(super) const BOLD: f64 = 0.06;
pub(super) const MEDIUM: f64 = 0.034;
pub(super) const FINE: f64 = 0.014;
/// A ribbon changes its colour this many times.
const RIBBON_STEPS: usize = 36;

pub(super) struct Canvas {
    pub(super) drawing: Drawing,
    pub(super) scheme: Scheme,
}

impl Canvas {
    pub(super) fn new(scheme: Scheme) -> Self {
        Self { drawing: Drawing::default(), scheme }
    }

    pub(super) fn hue(&self, share: f64) -> Colour {
        self.scheme.hue(share)
    }

    /// A plain line.
    pub(super) fn trace(&mut self, shape: impl Shape, width: f64, colour: Colour) {
        self.drawing.stroke(shape, Pen::new(width, colour));
    }

    /// A faint line of construction.
    pub(super) fn guide(&mut self, shape: impl Shape) {
        self.trace(shape, FINE, self.scheme.shine.faded(0.5));
    }

    /// A line like a neon tube.
    pub(super) fn glow(&mut self, shape: impl Shape + Clone, width: f64, colour: Colour) {
        self.halo(shape.clone(), width, colour);
        self.trace(shape.clone(), width, colour);
        self.trace(shape, width * 0.35, colour.lighter(0.7));
    }

    /// A glowing line that runs through the palette.
    pub(super) fn ribbon(&mut self, points: &[Point], width: f64) {
        self.halo(polyline(points.iter().copied()), width, self.hue(0.5));
        let stride = points.len().div_ceil(RIBBON_STEPS).max(1);
        for start in (0..points.len()).step_by(stride) {
            let stretch = polyline(points[start..].iter().take(stride + 1).copied());
            self.trace(stretch, width, self.hue(share(start, points.len())));
        }
    }

    /// A solid area, lit from above.
    pub(super) fn facet(&mut self, shape: impl Shape, colour: Colour) {
        let bounds = shape.bounding_box();
        let colours = [colour.lighter(0.2), colour.mix(self.scheme.deep, 0.35)];
        let colours = colours.map(|colour| self.scheme.area(colour));
        let paint = Paint::linear((bounds.x0, bounds.y1), (bounds.x1, bounds.y0), colours);
        self.drawing.fill(shape, paint);
    }

    /// A facet with a bright edge.
    pub(super) fn gem(&mut self, shape: impl Shape + Clone, colour: Colour) {
        self.facet(shape.clone(), colour);
        self.trace(shape, FINE * 1.3, self.scheme.shine.faded(0.85));
    }

    /// An area of one colour.
    pub(super) fn flat(&mut self, shape: impl Shape, colour: Colour) {
        self.drawing.fill(shape, self.scheme.area(colour));
    }

    pub(super) fn ball(&mut self, centre: impl Into<Point>, radius: f64, colour: Colour) {
        let centre = centre.into();
        let light = centre + Vec2::new(-0.35, 0.4) * radius;
        let colours = [colour.lighter(0.65), colour.mix(self.scheme.deep, 0.35)];
        self.drawing
            .fill(Circle::new(centre, radius), Paint::radial(light, radius * 1.35, colours));
    }

    /// A marked point.
    pub(super) fn spark(&mut self, centre: impl Into<Point>, radius: f64) {
        let centre = centre.into();
        self.aura(centre, radius * 3.2, self.hue(0.0).faded(0.8));
        self.drawing.fill(Circle::new(centre, radius), self.scheme.shine);
    }

    pub(super) fn aura(&mut self, centre: impl Into<Point>, radius: f64, colour: Colour) {
        let centre = centre.into();
        if self.scheme.is_lit() {
            let paint = Paint::radial(centre, radius, [colour, colour.faded(0.0)]);
            self.drawing.fill(Circle::new(centre, radius), paint);
        }
    }

    pub(super) fn arrow(&mut self, from: Point, to: Point, width: f64, colour: Colour) {
        let head = (width * 4.0).min(from.distance(to));
        let neck = to - Vec2::from_angle((to - from).atan2()) * head * 0.6;
        self.halo(polyline([from, to]), width, colour);
        self.trace(polyline([from, neck]), width, colour);
        self.drawing.fill(arrowhead(to, to - from, head), colour);
    }

    pub(super) fn axes(&mut self, origin: Point) {
        self.guide(polyline([(-2.0, origin.y), (2.0, origin.y)]));
        self.guide(polyline([(origin.x, -2.0), (origin.x, 2.0)]));
    }

    pub(super) fn number(&mut self, value: usize, centre: Point, size: f64, colour: Colour) {
        self.upright(label(&value.to_string(), Style::new(size, colour).bold()), centre);
    }

    /// As large as fits, with a glow behind it.
    pub(super) fn formula(&mut self, latex: &str, centre: Point, room: Size) {
        let style = Style::new(1.0, self.scheme.shine);
        let mut set = maths(latex, style, f64::INFINITY).fitted(room);
        let strength = set.size.height.min(0.8);
        let letters = set.text_outline();
        if self.scheme.is_lit() {
            let mut lit = Drawing::new(set.size);
            for (width, opacity) in [(0.24, 0.14), (0.15, 0.3), (0.07, 0.95)] {
                lit.stroke(&letters, Pen::new(width * strength, self.hue(0.75).faded(opacity)));
            }
            lit.stroke(&letters, Pen::new(0.018 * strength, self.scheme.shine));
            lit.place(set, Point::ZERO);
            set = lit;
        }
        self.upright(set, centre);
    }

    /// Adds a drawing whose y grows downwards.
    pub(super) fn upright(&mut self, part: Drawing, centre: Point) {
        let centring = Affine::translate(-part.size.to_vec2() / 2.0);
        self.drawing
            .place_with(part, Affine::translate(centre.to_vec2()) * Affine::FLIP_Y * centring);
    }

    pub(super) fn halo(&mut self, shape: impl Shape + Clone, width: f64, colour: Colour) {
        if self.scheme.is_lit() {
            self.trace(shape.clone(), width * 4.2, colour.faded(0.1));
            self.trace(shape, width * 2.3, colour.faded(0.2));
        }
    }
}

/// From 0 for the first of `count` to 1 for the last.
pub(super) fn share(index: usize, count: usize) -> f64 {
    index as f64 / count.saturating_sub(1).max(1) as f64
}

pub(super) fn polar(radius: f64, angle: f64) -> Point {
    (Vec2::from_angle(angle) * radius).to_point()
}

/// The corners of a regular polygon, clockwise from the top.
pub(super) fn ring(count: usize, radius: f64) -> Vec<Point> {
    (0..count).map(|at| polar(radius, TAU * (0.25 - at as f64 / count as f64))).collect()
}

pub(super) fn regular(count: usize, centre: Point, radius: f64) -> BezPath {
    polygon(ring(count, radius).into_iter().map(|corner| corner + centre.to_vec2()))
}

/// Each corner with the next, round the polygon.
pub(super) fn sides(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

pub(super) fn sample(count: usize, from: f64, to: f64, at: impl Fn(f64) -> Point) -> Vec<Point> {
    (0..=count).map(|step| at(from + (to - from) * step as f64 / count as f64)).collect()
}

/// What centres these points and scales them to fill the canvas.
pub(super) fn framing(points: impl IntoIterator<Item = Point>) -> Affine {
    let bounds = points.into_iter().map(|point| Rect::from_points(point, point));
    let bounds = bounds.reduce(|all, next| all.union(next)).unwrap_or_default();
    let scale = (2.3 / bounds.width()).min(2.0 / bounds.height()).min(1e3);
    Affine::scale(scale) * Affine::translate(-bounds.center().to_vec2())
}

pub(super) fn framed(points: Vec<Point>) -> Vec<Point> {
    let frame = framing(points.iter().copied());
    points.into_iter().map(|point| frame * point).collect()
}
