//! A drawing that remembers its lines, so that its labels can keep off them.

use kurbo::{Affine, BezPath, Circle, Line, PathEl, Point, Rect, Shape, Size, Vec2};

use super::Lettering;
use super::spots::{Label, Spot, Urgency};
use crate::draw::{Drawing, Pen, arrowhead};

/// How far a label keeps from a line, in ems.
const CLEARANCE: f64 = 0.1;
/// After so many labels have found no place, searching is not worth its time.
const MOST_FAILURES: usize = 5;

pub(super) struct Sketch {
    pub(super) lettering: Lettering,
    /// What the figure takes without its labels. Labels prefer to stand away from its middle.
    pub(super) frame: Rect,
    /// Lines and tints end at its edge.
    pub(super) window: Option<Rect>,
    /// Labels of sides prefer to stand outside these shapes.
    pub(super) bodies: BezPath,
    pub(super) tints: Drawing,
    /// Grids and stripes, which leave a gap for each label.
    pub(super) backdrop: Drawing,
    ink: Drawing,
    dots: Drawing,
    rings: Vec<Rect>,
    pub(super) lines: Vec<Line>,
    taken: Vec<Rect>,
    labels: Vec<Label>,
    extent: Rect,
}

pub(super) struct Sketched {
    pub(super) drawing: Drawing,
    /// A label that found no free place.
    pub(super) crowded: Option<String>,
}

impl From<Drawing> for Sketched {
    fn from(drawing: Drawing) -> Self {
        Self { drawing, crowded: None }
    }
}

/// Labels keep their size, so the room that they take is measured and then left free.
pub(super) fn settled(room: Size, draw: impl Fn(Size) -> Sketch) -> Sketched {
    let attempt = |margins: Size| {
        let sketch = draw((room - margins).max(room * 0.35));
        let frame = sketch.frame.size();
        let sketched = sketch.finish();
        (sketched.drawing.size - frame, sketched)
    };
    let (margins, _) = attempt(room * 0.2);
    let (needed, sketched) = attempt(margins);
    let Size { width, height } = sketched.drawing.size;
    let fits = width <= 1.03 * room.width && height <= 1.03 * room.height;
    if fits { sketched } else { attempt(margins.max(needed)).1 }
}

impl Sketch {
    pub(super) fn new(lettering: Lettering, frame: Rect) -> Self {
        let (window, bodies, tints, backdrop, ink, dots) = Default::default();
        let (rings, lines, taken, labels) = Default::default();
        let extent = frame;
        Self {
            lettering,
            frame,
            window,
            bodies,
            tints,
            backdrop,
            ink,
            dots,
            rings,
            lines,
            taken,
            labels,
            extent,
        }
    }

    pub(super) fn stroke(&mut self, shape: impl Shape, pen: Pen) {
        let tolerance = (2e-4 * shape.bounding_box().size().max_side()).max(1e-3);
        let path = shape.into_path(tolerance);
        let mut lines = pieces(&path, tolerance.max(0.01 * self.lettering.size));
        match self.window {
            Some(window) => {
                lines = lines.into_iter().filter_map(|line| clipped(line, window)).collect();
                self.ink.stroke(joined(&lines), pen);
            }
            None => self.ink.stroke(path, pen),
        }
        for line in &lines {
            self.extent = self.extent.union(line.bounding_box());
        }
        self.lines.extend(lines);
    }

    pub(super) fn line(&mut self, from: impl Into<Point>, to: impl Into<Point>, pen: Pen) {
        self.stroke(Line::new(from, to), pen);
    }

    pub(super) fn grid_line(&mut self, from: impl Into<Point>, to: impl Into<Point>) {
        let Lettering { size, inks, .. } = self.lettering;
        self.backdrop.line(from, to, Pen::new(0.045 * size, inks.text.faded(0.33)));
    }

    pub(super) fn arrow(&mut self, from: impl Into<Point>, to: impl Into<Point>, pen: Pen) {
        let (from, to) = (from.into(), to.into());
        let length = (0.25 * self.lettering.size + 3.2 * pen.width).min(0.7 * from.distance(to));
        self.line(from, to - unit(to - from) * 0.6 * length, pen);
        self.solid(arrowhead(to, to - from, length), pen);
    }

    /// A small shape in the pen's colour, such as a dot.
    pub(super) fn solid(&mut self, shape: impl Shape, pen: Pen) {
        let bounds = shape.bounding_box();
        if self.shows(bounds.center()) {
            self.reserve(bounds.inset(-0.12 * bounds.size().min_side()));
            self.dots.fill(shape, pen.paint);
        }
    }

    /// A hollow dot, inside which lines break off.
    pub(super) fn ring(&mut self, ring: Circle, pen: Pen) {
        if self.shows(ring.center) {
            self.reserve(ring.bounding_box());
            self.rings.push(ring.bounding_box().inset(-0.1 * ring.radius));
            self.dots.stroke(ring, pen);
        }
    }

    pub(super) fn shows(&self, point: Point) -> bool {
        self.window.is_none_or(|window| window.inflate(1.0, 1.0).contains(point))
    }

    /// Keeps labels out of it.
    pub(super) fn reserve(&mut self, area: Rect) {
        self.extent = self.extent.union(area);
        self.taken.push(area);
    }

    pub(super) fn tint_body(&mut self, shape: BezPath) {
        self.bodies.extend(oriented(shape.clone()));
        self.tints.fill(shape, self.lettering.inks.accent.faded(0.12));
    }

    /// Parallel lines at this slope that fill the bounds.
    pub(super) fn stripes(&self, bounds: Rect, rising: bool) -> Drawing {
        let Lettering { size, inks, .. } = self.lettering;
        let bounds = bounds.intersect(self.frame);
        let (gap, mut path) = (0.42 * size, BezPath::new());
        for at in 0..(((bounds.width() + bounds.height()) / gap) as u32).min(500) {
            let x = bounds.x0 + gap * f64::from(at + 1);
            let (near, far) = if rising { (bounds.y0, bounds.y1) } else { (bounds.y1, bounds.y0) };
            path.move_to((x, near));
            path.line_to((x - bounds.height(), far));
        }
        let mut stripes = Drawing::default();
        stripes.stroke(path, Pen::new(0.055 * size, inks.text.faded(0.8)));
        stripes
    }

    pub(super) fn want(&mut self, label: Label) {
        if label.tag.size.width > 0.0 {
            self.labels.push(label);
        }
    }

    pub(super) fn finish(mut self) -> Sketched {
        let mut labels = std::mem::take(&mut self.labels);
        labels.sort_by_key(|label| label.urgency);
        let (mut written, mut gaps, mut crowded) = (Drawing::default(), Vec::new(), None);
        self.window = None;
        let mut failures = 0;
        for label in labels {
            let free = (failures < MOST_FAILURES).then(|| self.free_spot(&label, &gaps));
            let spot = match free.flatten() {
                Some(spot) => spot,
                None if label.urgency == Urgency::Optional => continue,
                None => {
                    failures += 1;
                    crowded.get_or_insert_with(|| label.tag.text.clone());
                    label.spots[0]
                }
            };
            let area = Rect::from_center_size(spot.centre, label.tag.size);
            if let Some(leader) = self.leader(spot, area) {
                // It may cross other lines, so its end is marked.
                self.dots.fill(
                    Circle::new(leader.p0, 0.12 * self.lettering.size),
                    self.lettering.inks.text,
                );
                self.stroke(
                    leader,
                    Pen { width: 0.04 * self.lettering.size, ..self.lettering.thin() },
                );
            }
            self.reserve(area);
            gaps.push(area);
            written.place_centred(label.tag.ink, spot.centre - Vec2::new(0.0, label.tag.lift));
        }
        let extent = self.extent.inset(0.15 * self.lettering.size);
        let mut all = self.tints;
        all.place_clipped(self.backdrop, all_but(extent, gaps.iter().map(|it| it.to_path(1.0))));
        all.place_clipped(self.ink, all_but(extent, self.rings.iter().map(|it| it.to_path(1.0))));
        all.place(self.dots, Point::ZERO);
        all.place(written, Point::ZERO);
        let mut drawing = Drawing::new(extent.size());
        drawing.place_with(all, Affine::translate(-extent.origin().to_vec2()));
        Sketched { drawing, crowded }
    }

    /// Whether a line runs through the area, or close by.
    pub(super) fn crosses(&self, area: Rect) -> bool {
        let padded = area.inset(CLEARANCE * self.lettering.size);
        self.lines.iter().any(|line| clipped(*line, padded).is_some())
    }

    fn free_spot(&self, label: &Label, written: &[Rect]) -> Option<Spot> {
        let em = self.lettering.size;
        let area = |spot: &Spot| Rect::from_center_size(spot.centre, label.tag.size);
        let is_free = |spot: &Spot| {
            let leader = self.leader(*spot, area(spot));
            let wide = area(spot).inflate(CLEARANCE * em, 0.0);
            !self.taken.iter().any(|other| other.overlaps(wide))
                && !self.crosses(area(spot))
                && !leader
                    .is_some_and(|it| written.iter().any(|other| clipped(it, *other).is_some()))
        };
        // The name of a curve must not seem to be that of another.
        let is_plain = |spot: &Spot| {
            let around = area(spot).inset(0.6 * em);
            let mut others =
                self.lines.iter().enumerate().filter(|(at, _)| !label.own.contains(at));
            spot.anchor.is_none() && !others.any(|(_, line)| clipped(*line, around).is_some())
        };
        let spots = || label.spots.iter().copied();
        let plain = (!label.own.is_empty()).then(|| spots().find(|it| is_free(it) && is_plain(it)));
        plain.flatten().or_else(|| spots().find(is_free))
    }

    /// The line that ties a far label to what it names.
    fn leader(&self, spot: Spot, area: Rect) -> Option<Line> {
        let way = Line::new(spot.anchor?, spot.centre);
        let inside = clipped(way, area.inset(1.5 * CLEARANCE * self.lettering.size))?;
        Some(Line::new(way.p0, inside.p0))
    }
}

/// Of length 1, or none.
pub(super) fn unit(vector: Vec2) -> Vec2 {
    if vector.hypot() > 1e-12 { vector.normalize() } else { Vec2::ZERO }
}

/// Closed, and turning the way that a rectangle does, so that several fill as their union.
pub(super) fn oriented(mut shape: BezPath) -> BezPath {
    if shape.elements().last().is_some_and(|last| *last != PathEl::ClosePath) {
        shape.close_path();
    }
    if shape.area() < 0.0 { shape.reverse_subpaths() } else { shape }
}

/// A window with these holes, which must not overlap.
pub(super) fn all_but(bounds: Rect, holes: impl IntoIterator<Item = BezPath>) -> BezPath {
    let mut window = oriented(bounds.to_path(1.0));
    holes.into_iter().for_each(|hole| window.extend(oriented(hole).reverse_subpaths()));
    window
}

/// What `drawing` shows inside `window`.
pub(super) fn through(drawing: Drawing, window: impl Shape) -> Drawing {
    let mut seen = Drawing::default();
    seen.place_clipped(drawing, window);
    seen
}

fn pieces(path: &BezPath, tolerance: f64) -> Vec<Line> {
    let (mut lines, mut start, mut pen) = (Vec::new(), Point::ZERO, Point::ZERO);
    kurbo::flatten(path, tolerance, |element| {
        let to = element.end_point().unwrap_or(start);
        match element {
            PathEl::MoveTo(_) => start = to,
            _ => lines.push(Line::new(pen, to)),
        }
        pen = to;
    });
    lines
}

fn joined(lines: &[Line]) -> BezPath {
    let (mut path, mut pen) = (BezPath::new(), None::<Point>);
    for line in lines {
        if pen.is_none_or(|pen| pen.distance(line.p0) > 1e-6) {
            path.move_to(line.p0);
        }
        path.line_to(line.p1);
        pen = Some(line.p1);
    }
    path
}

/// The part of the line that lies in the rectangle.
fn clipped(Line { p0, p1 }: Line, area: Rect) -> Option<Line> {
    let (mut enter, mut leave) = (0_f64, 1_f64);
    for (from, to, low, high) in [(p0.x, p1.x, area.x0, area.x1), (p0.y, p1.y, area.y0, area.y1)] {
        if (from < low && to < low) || (from > high && to > high) {
            return None;
        }
        if from != to {
            let (one, other) = ((low - from) / (to - from), (high - from) / (to - from));
            (enter, leave) = (enter.max(one.min(other)), leave.min(one.max(other)));
        }
    }
    (enter <= leave).then(|| Line::new(p0.lerp(p1, enter), p0.lerp(p1, leave)))
}
