//! The share of right answers over time, with the counts under each point, for screen and paper.

use jiff::civil::Date;
use kurbo::{Circle, Point, Rect};

use super::wording;
use crate::draw::{Colour, Drawing, Inks, Pen, Style, label, polygon, polyline};
use crate::locale::{Language, dates};
use crate::records::{Results, Standing, Tally};

// Lengths are in ems of the chart's text.
const HEIGHT: f64 = 12.0;
const AXIS_WIDTH: f64 = 3.0;
const DIGIT_WIDTH: f64 = 0.6;
const LEAST_STEP: f64 = 4.0;

#[derive(Debug, Clone, Copy)]
pub(crate) struct ProgressChart {
    pub(crate) width: f64,
    pub(crate) text_size: f64,
    pub(crate) inks: Inks,
    /// What the chart lies on.
    pub(crate) ground: Colour,
    pub(crate) language: Language,
}

impl ProgressChart {
    pub(crate) fn height(self) -> f64 {
        HEIGHT * self.text_size
    }

    /// As many as there is room to label, and no more than `most`.
    pub(crate) fn points(self, results: &Results, most: usize) -> Vec<(Date, Tally)> {
        let step = LEAST_STEP.max(DIGIT_WIDTH * wording::fraction(results.total).len() as f64);
        results.progress(most.min((self.plot().width() / (step * self.text_size)) as usize))
    }

    /// A point that rests on too few answers is hollow.
    pub(crate) fn draw(self, points: &[(Date, Tally)]) -> Drawing {
        let (plot, em, accent) = (self.plot(), self.text_size, self.inks.accent);
        let mut chart = self.grid();
        let step = plot.width() / points.len() as f64;
        let place = |(index, (_, tally)): (usize, &(Date, Tally))| {
            let x = plot.x0 + step * (index as f64 + 0.5);
            Point::new(x, self.height_of(tally.accuracy().unwrap_or_default()))
        };
        let places: Vec<_> = points.iter().enumerate().map(place).collect();
        if let [first, .., last] = places[..] {
            let floor = [last, first].map(|end| Point::new(end.x, plot.y1));
            chart.fill(polygon(places.iter().copied().chain(floor)), accent.faded(0.12));
            chart.stroke(polyline(places.iter().copied()), Pen::new(0.18 * em, accent));
        }
        for (at, (day, tally)) in places.into_iter().zip(points) {
            chart.fill(Circle::new(at, 0.42 * em), accent);
            if tally.standing() == Standing::TooFewAnswers {
                chart.fill(Circle::new(at, 0.27 * em), self.ground);
            }
            let lines = [
                (at.y - 1.1 * em, wording::percent(*tally), self.plain().bold()),
                (plot.y1 + 1.05 * em, dates::short_day(*day, self.language), self.plain()),
                (plot.y1 + 2.25 * em, wording::fraction(*tally), self.muted()),
            ];
            for (y, text, style) in lines {
                chart.place_centred(label(&text, style), (at.x, y));
            }
        }
        chart
    }

    fn grid(self) -> Drawing {
        let (plot, em) = (self.plot(), self.text_size);
        let mut grid = Drawing::new((self.width, self.height()));
        for (share, name) in [(0.0, "0%"), (0.5, "50%"), (1.0, "100%")] {
            let (y, name) = (self.height_of(share), label(name, self.muted()));
            grid.line((plot.x0, y), (plot.x1, y), Pen::new(0.07 * em, self.inks.faint()));
            let centre = (plot.x0 - 0.4 * em - name.size.width / 2.0, y);
            grid.place_centred(name, centre);
        }
        grid
    }

    fn plot(self) -> Rect {
        let em = self.text_size;
        Rect::new(AXIS_WIDTH * em, 1.7 * em, self.width, self.height() - 2.9 * em)
    }

    fn height_of(self, share: f64) -> f64 {
        self.plot().y1 - share * self.plot().height()
    }

    fn plain(self) -> Style {
        Style::new(self.text_size, self.inks.text)
    }

    fn muted(self) -> Style {
        self.plain().coloured(self.inks.text.faded(0.75))
    }
}
