//! A list of shapes, which the screen and the printer both know how to show.

use std::sync::Arc;

use image::RgbaImage;
use kurbo::{Affine, BezPath, Point, Rect, Size, Vec2};

use super::fonts::Run;
use super::{Paint, Pen};

/// How far an outline may stray from a true circle, as a share of its size.
const TOLERANCE: f64 = 2e-4;

/// The origin is the top left corner, and y grows downwards.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Drawing {
    pub(crate) size: Size,
    shapes: Vec<Shape>,
    /// That of its first line, if it opens with text.
    pub(super) baseline: Option<f64>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Shape {
    Fill(BezPath, Paint),
    Stroke(BezPath, Pen),
    /// Starts at the origin, on the baseline.
    Text(Run),
    /// One unit a pixel, from the origin.
    Image(Arc<RgbaImage>),
    Moved(Affine, Vec<Shape>),
    Clipped(BezPath, Vec<Shape>),
}

impl Drawing {
    pub(crate) fn new(size: impl Into<Size>) -> Self {
        Self { size: size.into(), ..Self::default() }
    }

    pub(crate) fn of_image(pixels: RgbaImage) -> Self {
        let size = Size::new(pixels.width().into(), pixels.height().into());
        Self { size, shapes: vec![Shape::Image(Arc::new(pixels))], baseline: None }
    }

    /// One under the other, `gap` apart, flush left.
    pub(crate) fn stack(parts: impl IntoIterator<Item = Self>, gap: f64) -> Self {
        let mut stack = Self::default();
        for part in parts.into_iter().filter(|part| part.size.height > 0.0) {
            let top = if stack.shapes.is_empty() { 0.0 } else { stack.size.height + gap };
            if stack.shapes.is_empty() {
                stack.baseline = part.baseline;
            }
            stack.size = Size::new(stack.size.width.max(part.size.width), top + part.size.height);
            stack.place(part, (0.0, top));
        }
        stack
    }

    /// How far down `other` must stand to share the baseline of the first line.
    pub(crate) fn baseline_below(&self, other: &Self) -> f64 {
        self.baseline.zip(other.baseline).map_or(0.0, |(own, other)| (own - other).max(0.0))
    }

    pub(crate) fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    /// The outlines of all its letters.
    pub(super) fn text_outline(&self) -> BezPath {
        fn letters(shapes: &[Shape]) -> BezPath {
            let outlines = shapes.iter().map(|shape| match shape {
                Shape::Text(run) => run.outline(),
                Shape::Moved(transform, shapes) => *transform * letters(shapes),
                _ => BezPath::new(),
            });
            outlines.flatten().collect()
        }
        letters(&self.shapes)
    }

    pub(crate) fn bounds(&self) -> Rect {
        self.size.to_rect()
    }

    pub(crate) fn fill(&mut self, shape: impl kurbo::Shape, paint: impl Into<Paint>) {
        self.shapes.push(Shape::Fill(outline(shape), paint.into()));
    }

    pub(crate) fn stroke(&mut self, shape: impl kurbo::Shape, pen: Pen) {
        self.shapes.push(Shape::Stroke(outline(shape), pen));
    }

    pub(crate) fn line(&mut self, from: impl Into<Point>, to: impl Into<Point>, pen: Pen) {
        self.stroke(kurbo::Line::new(from, to), pen);
    }

    pub(super) fn write(&mut self, run: Run, place: Affine) {
        self.shapes.push(Shape::Moved(place, vec![Shape::Text(run)]));
    }

    /// Puts the top left corner of `part` at `corner`.
    pub(crate) fn place(&mut self, part: Self, corner: impl Into<Point>) {
        self.place_with(part, Affine::translate(corner.into().to_vec2()));
    }

    pub(crate) fn place_centred(&mut self, part: Self, centre: impl Into<Point>) {
        let corner = centre.into() - part.size.to_vec2() / 2.0;
        self.place(part, corner);
    }

    pub(crate) fn place_with(&mut self, part: Self, transform: Affine) {
        self.shapes.push(Shape::Moved(transform, part.shapes));
    }

    /// Adds what `part` shows inside `window`.
    pub(crate) fn place_clipped(&mut self, part: Self, window: impl kurbo::Shape) {
        self.shapes.push(Shape::Clipped(outline(window), part.shapes));
    }

    pub(crate) fn scaled(self, factor: f64) -> Self {
        let mut scaled = Self::new(self.size * factor);
        scaled.place_with(self, Affine::scale(factor));
        scaled
    }

    /// Scaled up or down until it just fits.
    pub(crate) fn fitted(self, room: impl Into<Size>) -> Self {
        let room = room.into();
        let factor = (room.width / self.size.width).min(room.height / self.size.height);
        if factor.is_finite() && factor > 0.0 { self.scaled(factor) } else { Self::default() }
    }

    /// Scaled down if it does not fit, and never up.
    pub(crate) fn shrunk(self, room: impl Into<Size>) -> Self {
        let room = room.into();
        let fits = self.size.width <= room.width && self.size.height <= room.height;
        if fits { self } else { self.fitted(room) }
    }

    /// In the middle of a drawing that is `width` wide.
    pub(crate) fn centred_in(self, width: f64) -> Self {
        let mut wide = Self::new((width, self.size.height));
        let left = (width - self.size.width) / 2.0;
        wide.place(self, (left, 0.0));
        wide
    }
}

fn outline(shape: impl kurbo::Shape) -> BezPath {
    let extent = shape.bounding_box().size().max_side();
    shape.into_path((extent * TOLERANCE).max(f64::EPSILON))
}

/// Straight lines from each point to the next.
pub(crate) fn polyline(points: impl IntoIterator<Item = impl Into<Point>>) -> BezPath {
    let mut path = BezPath::new();
    for point in points {
        if path.elements().is_empty() { path.move_to(point) } else { path.line_to(point) }
    }
    path
}

pub(crate) fn polygon(corners: impl IntoIterator<Item = impl Into<Point>>) -> BezPath {
    let mut path = polyline(corners);
    if !path.elements().is_empty() {
        path.close_path();
    }
    path
}

/// The head of an arrow that points along `direction` and ends at `tip`.
pub(crate) fn arrowhead(tip: Point, direction: Vec2, length: f64) -> BezPath {
    let back = Vec2::from_angle(direction.atan2()) * length;
    let side = back.turn_90() * 0.42;
    polygon([tip, tip - back + side, tip - back * 0.8, tip - back - side])
}
