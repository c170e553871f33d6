//! One axis of a graph, and the round numbers along it.

use crate::bank::figure::Scale;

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

    /// The part of it that lies between two values.
    pub(super) fn between(self, from: f64, to: f64) -> Option<Self> {
        let (low, high) = (from.max(self.low), to.min(self.high));
        (low < high).then(|| Self { low, high, start: self.place(low), end: self.place(high) })
    }

    /// Each step from the lower end, and whether it gets a number if those need `gap`.
    pub(super) fn ticks(self, step: f64, gap: f64) -> Vec<(f64, bool)> {
        let every = self.stride(step, gap);
        let zero = (-self.low / step).round().max(0.0) as usize;
        let steps = 0..=(self.span() / step + 1e-6) as usize;
        steps.map(|at| (self.low + at as f64 * step, at.abs_diff(zero) % every == 0)).collect()
    }

    /// How many steps it takes to get `gap` further.
    pub(super) fn stride(self, step: f64, gap: f64) -> usize {
        let length = (self.end - self.start).abs() * step / self.span();
        let is_round = |value: f64| {
            let digits = value / 10_f64.powf((value.log10() + 1e-9).floor());
            [1.0, 2.0, 5.0].iter().any(|round| (digits - round).abs() < 1e-6)
        };
        let strides = [1, 2, 4, 5, 10, 20, 50, 100].into_iter();
        let mut strides = strides.filter(|&it| it != 4 || is_round(4.0 * step));
        strides.find(|&it| length * it as f64 >= gap).unwrap_or(200)
    }
}

/// Round ends around the values, and if possible a step that puts each of them on a line.
pub(super) fn scale_for(values: &[f64]) -> Scale<f64> {
    const MOST_STEPS: f64 = 14.0;
    let low = values.iter().copied().fold(f64::INFINITY, f64::min);
    let high = values.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    let (low, high) = if low.is_finite() { (low, high) } else { (0.0, 0.0) };
    let high = if high - low > 1e-6 * high.abs().max(1.0) { high } else { low + 5.0 };
    let decade = 10_f64.powf(((high - low) / MOST_STEPS).log10().floor());
    let all_whole = values.iter().all(|value| value.fract() == 0.0);
    let steps = [1.0, 2.0, 5.0, 10.0, 20.0].map(|factor| factor * decade);
    let steps = steps.into_iter().filter(|step| (high - low) / step <= MOST_STEPS);
    let steps: Vec<f64> = steps.filter(|step| !all_whole || *step > 0.99).collect();
    let divides =
        |step: &f64| values.iter().all(|it| (it / step - (it / step).round()).abs() < 1e-6);
    let step = steps.iter().copied().find(divides).or(steps.first().copied()).unwrap_or(1.0);
    ((low / step + 1e-9).floor() * step, (high / step - 1e-9).ceil() * step, step)
}
