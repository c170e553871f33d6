//! Follows a function across a graph.

use kurbo::BezPath;

use super::axis::Axis;
use crate::math::Expr;

const SAMPLES: u32 = 360;
/// How often a steep step is halved, to tell a jump from a slope.
const HALVINGS: u32 = 10;

/// The curve, lifted where the function jumps or has no value.
pub(super) fn trace(curve: &Expr, x: Axis, y: Axis) -> BezPath {
    let mut tracer = Tracer { curve, x, y, path: BezPath::new(), down: false, spare: 8 * SAMPLES };
    let sample = |step| x.low + x.span() * f64::from(step) / f64::from(SAMPLES);
    let mut from = (x.low, tracer.height(x.low));
    tracer.reach(from);
    for step in 1..=SAMPLES {
        let to = (sample(step), tracer.height(sample(step)));
        tracer.join(from, to, HALVINGS);
        from = to;
    }
    tracer.path
}

/// A value of x, and where the curve is drawn there.
type Sample = (f64, Option<f64>);

struct Tracer<'a> {
    curve: &'a Expr,
    x: Axis,
    y: Axis,
    path: BezPath,
    down: bool,
    /// How many further samples a wild function may still ask for.
    spare: u32,
}

impl Tracer<'_> {
    fn height(&self, across: f64) -> Option<f64> {
        let Axis { low, high, .. } = self.y;
        let up = self.curve.value_at("x", across).filter(|up| up.is_finite())?;
        Some(self.y.place(up.clamp(low - 0.1 * self.y.span(), high + 0.1 * self.y.span())))
    }

    fn join(&mut self, from: Sample, to: Sample, halvings: u32) {
        let smooth = match (from.1, to.1) {
            (Some(a), Some(b)) => (a - b).abs() < 0.02 * (self.y.start - self.y.end),
            (a, b) => a == b,
        };
        if !smooth && halvings > 0 && self.spare > 0 {
            self.spare -= 1;
            let across = from.0.midpoint(to.0);
            let middle = (across, self.height(across));
            self.join(from, middle, halvings - 1);
            return self.join(middle, to, halvings - 1);
        }
        self.down &= smooth || halvings > 0;
        self.reach(to);
    }

    fn reach(&mut self, (across, height): Sample) {
        match height.map(|height| (self.x.place(across), height)) {
            Some(point) if self.down => self.path.line_to(point),
            Some(point) => self.path.move_to(point),
            None => {}
        }
        self.down = height.is_some();
    }
}
