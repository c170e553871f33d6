//! One axis of a graph, and the round numbers along it.

/// A range of values, and the stretch of the drawing that shows it.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub(super) low: f64,
    pub(super) high: f64,
    pub(super) start: f64,
    pub(super) end: f64,
}

impl Axis {
    pub(super) fn new((low, high): (f64, f64)) -> Self {
        let usable = high - low > 1e-9 && low.abs().max(high.abs()) < 1e12;
        let (low, high) = if usable { (low, high) } else { (-5.0, 5.0) };
        Self { low, high, start: 0.0, end: 1.0 }
    }

    pub(super) fn span(self) -> f64 {
        self.high - self.low
    }

    pub(super) fn place(self, value: f64) -> f64 {
        self.start + (self.end - self.start) * (value - self.low) / self.span()
    }

    /// Where the other axis crosses.
    pub(super) fn origin(self) -> f64 {
        self.place(0_f64.clamp(self.low, self.high))
    }

    /// The finest round step, a multiple of `finest`, whose marks stand `gap` apart.
    pub(super) fn step(self, gap: f64, finest: f64) -> f64 {
        let least = (self.span() * gap / (self.end - self.start).abs()).max(finest);
        let decade = 10_f64.powf(least.log10().floor());
        let is_multiple = |step: f64| ((step / finest).round() * finest - step).abs() < 1e-6 * step;
        let mut steps = [1.0, 2.0, 5.0].into_iter().map(|factor| factor * decade);
        steps.find(|step| *step >= 0.999 * least && is_multiple(*step)).unwrap_or(10.0 * decade)
    }

    /// Whole numbers, unless the range holds hardly any.
    pub(super) fn grid_step(self, size: f64) -> f64 {
        self.step(0.55 * size, if self.span() >= 3.0 { 1.0 } else { 1e-4 })
    }

    pub(super) fn marks(self, step: f64) -> impl Iterator<Item = f64> {
        let first = (self.low / step - 1e-9).ceil();
        let marks = (0..200).map(move |index| (first + f64::from(index)) * step);
        marks.take_while(move |mark| *mark <= self.high + 1e-9 * step)
    }
}
