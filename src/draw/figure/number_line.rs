//! A number line, with points, intervals and jumps.

use kurbo::{Circle, Line, Point, QuadBez, Rect, Size, Vec2};

use super::axis::Axis;
use super::sketch::Sketch;
use super::{Lettering, Sketched, fraction, number};
use crate::bank::figure::{LineMark, NumberLine, Worked};
use crate::draw::{Pen, arrowhead};
use crate::locale::Language;

const UP: Vec2 = Vec2::new(0.0, -1.0);
/// In ems.
const LONGEST: f64 = 26.0;

/// As a fraction where its decimals do not end.
pub(super) fn tick_number(value: f64, language: Language) -> String {
    let ends = (value * 1e4 - (value * 1e4).round()).abs() < 1e-4;
    fraction(value, "").filter(|_| !ends).unwrap_or_else(|| number(value, language))
}

pub(super) fn draw(line: &NumberLine<Worked>, lettering: Lettering, room: Size) -> Sketched {
    let lettering = lettering.sized(lettering.size.min(room.width / 14.0).min(room.height / 3.0));
    let (em, (low, high, step)) = (lettering.size, line.x);
    let x = Axis { low, high, start: 0.0, end: (room.width - 2.6 * em).min(LONGEST * em) };
    let ends = [-0.8 * em, x.end + 1.3 * em];
    let at = |value: f64| {
        let beyond = if value < low - 1e-9 { ends[0] } else { ends[1] };
        Point::new(
            if (low - 1e-9..=high + 1e-9).contains(&value) { x.place(value) } else { beyond },
            0.0,
        )
    };
    let mut sketch = Sketch::new(lettering, Rect::new(0.0, 0.0, x.end, 0.0));
    sketch.arrow((ends[0], 0.0), (ends[1], 0.0), lettering.small().outline());

    let tag = |value| lettering.sized(0.85 * em).plain_tag(&tick_number(value, lettering.language));
    let widest = [low, low + step, high - step, high].map(|it| tag(it).size.width);
    let ticks = x.ticks(step, widest.into_iter().fold(0.0, f64::max) + 0.4 * em);
    let usual = ticks.iter().filter(|(_, numbered)| *numbered).map(|(value, _)| *value);
    let numbered = line.numbered.clone().unwrap_or_else(|| usual.collect());
    for (value, _) in ticks {
        sketch.line(at(value) + UP * 0.22 * em, at(value) - UP * 0.22 * em, lettering.thin());
    }
    for value in numbered {
        sketch.line(at(value) + UP * 0.3 * em, at(value) - UP * 0.3 * em, lettering.thin());
        sketch.label_near(tag(value), at(value), -UP, 0.25 * em);
    }

    let (stress, radius) = (Pen::new(0.26 * em, lettering.inks.accent), 0.34 * em);
    let band = Pen { width: 0.42 * em, ..stress };
    for mark in &line.marks {
        match mark {
            LineMark::Dot(value, label) | LineMark::Ring(value, label) => {
                let dot = Circle::new(at(*value), radius);
                match mark {
                    LineMark::Dot(..) => sketch.solid(dot, stress),
                    _ => sketch.ring(dot, Pen { width: 0.11 * em, ..stress }),
                }
                sketch.label_near(lettering.tag(label), dot.center, UP, radius);
            }
            LineMark::Span(from, to, label) => {
                let span = Line::new(at(*from), at(*to));
                for end in [span.p0, span.p1] {
                    if ends.contains(&end.x) {
                        sketch.arrow(
                            span.midpoint(),
                            end + Vec2::new(0.2 * em * end.x.signum(), 0.0),
                            stress,
                        );
                        let neck = end - Vec2::new(0.9 * em * end.x.signum(), 0.0);
                        sketch.line(span.midpoint(), neck, band);
                    } else {
                        sketch.line(span.midpoint(), end, band);
                    }
                }
                sketch.label_near(lettering.tag(label), span.midpoint(), UP, radius);
            }
            LineMark::Jump(from, to, label) => {
                let [from, to] = [*from, *to].map(|value| at(value) + UP * 0.4 * em);
                let rise = UP * (0.25 * from.distance(to)).clamp(0.5 * em, 1.5 * em);
                let (bend, pen) =
                    (from.midpoint(to) + 2.0 * rise, Pen { width: 0.08 * em, ..stress });
                sketch.stroke(QuadBez::new(from, bend, to), pen);
                sketch.solid(arrowhead(to, to - bend, 0.5 * em), pen);
                sketch.label_near(lettering.tag(label), from.midpoint(to) + rise, UP, 0.0);
            }
        }
    }
    sketch.finish()
}
