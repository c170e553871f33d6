//! A pie chart. Each name stands at its slice, so no colour has to be matched.

use std::f64::consts::{FRAC_PI_2, TAU};

use kurbo::{Circle, Point, Shape, Size, Vec2};

use super::legend::Captions;
use super::sketch::{Sketch, settled};
use super::{Lettering, Sketched};
use crate::bank::figure::{Pie, Worked};

const TINTS: [f64; 5] = [0.5, 0.1, 0.34, 0.66, 0.2];

pub(super) fn draw(pie: &Pie<Worked>, lettering: Lettering, room: Size) -> Sketched {
    let whole: f64 = pie.slices.iter().map(|(_, size, _)| size).sum();
    Captions { title: &pie.title, ..Captions::default() }.around(lettering, room, |room| {
        settled(room, |area| {
            let circle = Circle::new(Point::ZERO, area.min_side() / 2.0);
            let mut sketch = Sketch::new(lettering, circle.bounding_box());
            sketch.stroke(circle, lettering.small().outline());
            let mut from = -FRAC_PI_2;
            for ((name, size, label), tint) in pie.slices.iter().zip(TINTS.into_iter().cycle()) {
                let sweep = TAU * size / whole;
                let rim = |angle| (Vec2::from_angle(angle) * circle.radius).to_point();
                sketch
                    .tints
                    .fill(circle.segment(0.0, from, sweep), lettering.inks.accent.faded(tint));
                sketch.line(Point::ZERO, rim(from), lettering.small().outline());
                let middle = from + sweep / 2.0;
                // Above and below the pie there is width to spare, and beside it height.
                let parting = if middle.sin().abs() > 0.92 { " " } else { "\n" };
                let text = format!("{name}{parting}{label}");
                let tag = lettering.sized(0.85 * lettering.size).tag(text.trim());
                sketch.label_near(tag, rim(middle), Vec2::from_angle(middle), 0.1 * lettering.size);
                from += sweep;
            }
            sketch
        })
    })
}
