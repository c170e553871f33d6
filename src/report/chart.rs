//! A student's progress, drawn for paper.

use jiff::civil::Date;
use kurbo::{Circle, Point, Rect};

use super::wording;
use crate::draw::{Colour, Drawing, Inks, Pen, Style, label, polyline};
use crate::locale::{Language, dates};
use crate::records::{Standing, Tally};

const HEIGHT: f64 = 112.0;
const INKS: Inks = Inks::PAPER;

/// A point that rests on too few answers is hollow.
pub(super) fn progress(points: &[(Date, Tally)], width: f64, language: Language) -> Drawing {
    let small = Style::new(7.5, INKS.text);
    let mut chart = Drawing::new((width, HEIGHT));
    let plot = Rect::new(26.0, 14.0, width, HEIGHT - 26.0);
    let height_of = |share: f64| plot.y1 - share * plot.height();
    for (share, name) in [(0.0, "0%"), (0.5, "50%"), (1.0, "100%")] {
        let y = height_of(share);
        chart.line((plot.x0, y), (plot.x1, y), Pen::new(0.5, INKS.faint()));
        chart.place_centred(label(name, small), (10.0, y));
    }
    let step = plot.width() / points.len() as f64;
    let place = |(index, (_, tally)): (usize, &(Date, Tally))| {
        let x = plot.x0 + step * (index as f64 + 0.5);
        Point::new(x, height_of(tally.accuracy().unwrap_or_default()))
    };
    let places: Vec<_> = points.iter().enumerate().map(place).collect();
    chart.stroke(polyline(places.iter().copied()), Pen::new(1.5, INKS.accent));
    for (at, (day, tally)) in places.into_iter().zip(points) {
        chart.fill(Circle::new(at, 3.0), INKS.accent);
        if tally.standing() == Standing::TooFewAnswers {
            chart.fill(Circle::new(at, 1.9), Colour::WHITE);
        }
        chart.place_centred(label(&wording::fraction(*tally), small.bold()), (at.x, at.y - 9.0));
        chart
            .place_centred(label(&dates::short_day(*day, language), small), (at.x, plot.y1 + 11.0));
    }
    chart
}
