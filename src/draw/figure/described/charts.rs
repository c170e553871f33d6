//! Charts, in words.

use super::super::axis::Axis;
use super::super::chart::scales;
use super::{Speaker, listed};
use crate::bank::figure::{Boxes, Chart, Histogram, Pie, Scale, Series, Worked};
use crate::locale::tr;
use crate::math::Expr;

impl Speaker {
    pub(super) fn chart(self, chart: &Chart<Worked>) -> String {
        let (language, (x, y)) = (self.0, scales(chart));
        let across = if chart.categories.is_empty() { self.range(x) } else { String::new() };
        let mut parts = vec![
            tr!(language, "figure-say-chart"),
            self.sentence(&chart.title),
            self.axes([&chart.x_title, &chart.y_title], [across, self.range(y)]),
        ];
        for series in &chart.series {
            let by_category = |values: &[f64]| {
                let pairs = chart.categories.iter().zip(values);
                listed(pairs.map(|(name, value)| self.named(name, self.number(*value))), "; ")
            };
            let places = |points: &[Vec<f64>]| listed(points.iter().map(|it| self.place(it)), ", ");
            let words = match series {
                Series::Line(_, it) => tr!(language, "figure-say-line", values = by_category(it)),
                Series::Columns(_, it) => {
                    tr!(language, "figure-say-columns", values = by_category(it))
                }
                Series::Path(_, it) => tr!(language, "figure-say-path", points = places(it)) + ".",
                Series::Dots(_, it) => tr!(language, "figure-say-dots", points = places(it)),
                Series::Curve(_, it) => {
                    self.curve(it, Axis::new((x.0, x.1)).marks(x.2), (y.0, y.1))
                }
            };
            parts.push(self.named(series.name(), words));
        }
        listed(parts, " ")
    }

    /// By points that it passes through, since its formula is often the answer.
    pub(super) fn curve(
        self,
        formula: &str,
        stops: impl Iterator<Item = f64>,
        (low, high): (f64, f64),
    ) -> String {
        let Ok(curve) = Expr::parse(formula) else { return String::new() };
        let point = |x| {
            Some(self.place(&[x, curve.value_at("x", x).filter(|y| (low..=high).contains(y))?]))
        };
        tr!(self.0, "draw-say-curve", points = listed(stops.filter_map(point), ", "))
    }

    pub(super) fn range(self, (low, high, _): Scale<f64>) -> String {
        tr!(self.0, "figure-say-range", from = self.number(low), to = self.number(high))
    }

    pub(super) fn axes(self, names: [&String; 2], [across, up]: [String; 2]) -> String {
        let [across, up] = [(names[0], across), (names[1], up)]
            .map(|(name, range)| listed([self.text(name), range], ", "));
        let across = (!across.is_empty()).then(|| tr!(self.0, "figure-say-across", axis = across));
        let up = (!up.is_empty()).then(|| tr!(self.0, "figure-say-up", axis = up));
        listed(across.into_iter().chain(up), " ")
    }

    pub(super) fn histogram(self, chart: &Histogram<Worked>) -> String {
        let class = |(at, count): (usize, &f64)| {
            let from = chart.from + chart.width * at as f64;
            format!("{}: {}", self.range((from, from + chart.width, 0.0)), self.number(*count))
        };
        let axes = self.axes([&chart.x_title, &chart.y_title], Default::default());
        let classes = listed(chart.counts.iter().enumerate().map(class), "; ") + ".";
        listed(
            [tr!(self.0, "figure-say-histogram"), self.sentence(&chart.title), axes, classes],
            " ",
        )
    }

    /// A slice without a label is told by its rough share, as the eye would judge it.
    pub(super) fn pie(self, pie: &Pie<Worked>) -> String {
        let whole: f64 = pie.slices.iter().map(|(_, size, _)| size).sum();
        let slice = |(name, size, label): &(String, f64, String)| {
            let rough = || {
                tr!(
                    self.0,
                    "figure-say-share",
                    percent = self.number((20.0 * size / whole).round() * 5.0)
                )
            };
            self.named(name, if label.is_empty() { rough() } else { self.text(label) })
        };
        let slices = listed(pie.slices.iter().map(slice), "; ") + ".";
        listed([tr!(self.0, "figure-say-pie"), self.sentence(&pie.title), slices], " ")
    }

    pub(super) fn boxes(self, plot: &Boxes<Worked>) -> String {
        let boxes = plot.boxes.iter().map(|(name, five)| {
            let [least, lower, middle, upper, greatest] =
                [0, 1, 2, 3, 4].map(|it| self.number(five[it]));
            let words = tr!(
                self.0,
                "figure-say-box",
                least = least,
                lower = lower,
                middle = middle,
                upper = upper,
                greatest = greatest
            );
            self.named(name, words)
        });
        listed(
            [tr!(self.0, "figure-say-boxes"), self.sentence(&plot.title)].into_iter().chain(boxes),
            " ",
        )
    }
}
