//! What waves do, each shown by a few curves over the same axis.

use std::f64::consts::PI;

use kurbo::Point;

use super::canvas::{BOLD, Canvas, FINE, MEDIUM, sample, share};
use crate::cards::art::Wave;
use crate::draw::{polygon, polyline};

fn curve(height: impl Fn(f64) -> f64) -> Vec<Point> {
    sample(420, -1.7, 1.7, |x| Point::new(x, height(x)))
}

pub(super) fn wave(canvas: &mut Canvas, wave: Wave) {
    match wave {
        Wave::Beats => within(canvas, 26.0, |x| 0.9 * (1.9 * x).cos()),
        Wave::Carrier => within(canvas, 34.0, |x| 0.58 + 0.3 * (4.4 * x).sin()),
        Wave::Resonance => within(canvas, 15.0, |x| 0.4 * (x + 1.3).max(0.0)),
        Wave::Squeezed => within(canvas, 17.0, |x| 0.55 * x * x + 0.25 * x.abs()),
        Wave::Standing => {
            for moment in 0..9 {
                let swing = 0.85 * (2.0 * share(moment, 9) - 1.0);
                let string = polyline(curve(|x| swing * (4.0 * x).cos()));
                canvas.glow(string, MEDIUM * (0.3 + swing.abs()), canvas.hue(share(moment, 9)));
            }
            for node in [-3.0, -1.0, 1.0, 3.0] {
                canvas.spark((node * PI / 8.0, 0.0), 0.07);
            }
        }
        Wave::Overtones => {
            for (index, halves) in [1.0, 2.0, 3.0, 4.0].into_iter().enumerate() {
                let string = |swing: f64| {
                    let at = |t: f64| swing * (halves * PI * t).sin() + 1.35 - 0.54 * halves;
                    sample(80, 0.0, 1.0, |t| Point::new(2.3 * t - 1.15, at(t)))
                };
                let both = polygon(string(0.22).into_iter().chain(string(-0.22).into_iter().rev()));
                canvas.flat(&both, canvas.hue(share(index, 4)).faded(0.35));
                canvas.glow(both, MEDIUM, canvas.hue(share(index, 4)));
            }
        }
        Wave::Shifted => {
            for step in 0..9 {
                let (late, is_end) = (share(step, 9), step % 8 == 0);
                let moved = polyline(curve(|x| 0.75 * (2.6 * x - PI * late).sin()));
                canvas.glow(moved, if is_end { BOLD * 1.2 } else { FINE }, canvas.hue(late));
            }
        }
        Wave::Sum => {
            let parts: [fn(f64) -> f64; 2] =
                [|x| 0.55 * (2.7 * x).sin(), |x| 0.3 * (10.0 * x).sin()];
            for (part, hue) in parts.into_iter().zip([0.5, 1.0]) {
                canvas.glow(polyline(curve(part)), MEDIUM * 0.8, canvas.hue(hue));
            }
            let sum = curve(|x| parts.iter().map(|part| part(x)).sum());
            canvas.glow(polyline(sum), BOLD * 1.2, canvas.hue(0.0));
        }
    }
}

/// A quick wave that swings between a slow curve and its mirror image.
fn within(canvas: &mut Canvas, frequency: f64, envelope: impl Fn(f64) -> f64) {
    let (upper, lower) = (curve(&envelope), curve(|x| -envelope(x)));
    let band = polygon(upper.iter().chain(lower.iter().rev()).copied());
    canvas.flat(band, canvas.hue(1.0).faded(0.25));
    for edge in [upper, lower] {
        canvas.glow(polyline(edge), MEDIUM, canvas.hue(1.0));
    }
    let wave = curve(|x| envelope(x) * (frequency * x).sin());
    canvas.glow(polyline(wave), MEDIUM * 1.2, canvas.hue(0.25));
}
