//! A tree diagram that grows to the right.

use kurbo::{Circle, Line, Point, Rect, Size, Vec2};

use super::sketch::{Sketch, unit};
use super::{Lettering, Sketched};
use crate::bank::figure::Worked;

type Branch = crate::bank::figure::Branch<Worked>;

/// In ems.
const TALLEST_ROW: f64 = 3.6;
const LONGEST_BRANCH: f64 = 7.0;
const SHORTEST_BRANCH: f64 = 3.4;

fn leaves(branches: &[Branch]) -> f64 {
    branches.iter().map(|branch| leaves(&branch.2)).sum::<f64>().max(1.0)
}

/// The width of the widest end at each depth.
fn widths(branches: &[Branch], lettering: Lettering) -> Vec<f64> {
    let (mut widths, mut level) = (Vec::new(), Vec::from_iter(branches));
    while !level.is_empty() {
        widths.push(level.iter().map(|it| lettering.tag(&it.0).size.width).fold(0.0, f64::max));
        level = level.into_iter().flat_map(|it| &it.2).collect();
    }
    widths
}

pub(super) fn draw(branches: &[Branch], lettering: Lettering, room: Size) -> Sketched {
    let row = (room.height / (leaves(branches) + 0.2)).min(TALLEST_ROW * lettering.size);
    let lettering = lettering.sized((0.92 * lettering.size).min(row / 1.9));
    let (em, widths) = (lettering.size, widths(branches, lettering));
    let spare = (room.width - widths.iter().sum::<f64>() - em) / widths.len() as f64 - 0.6 * em;
    let length = spare.clamp(SHORTEST_BRANCH * em, LONGEST_BRANCH * em);
    let root = Point::new(0.0, row * leaves(branches) / 2.0);
    let mut sketch = Sketch::new(lettering, Rect::from_points(root, root));
    sketch.solid(Circle::new(root, 0.18 * em), lettering.outline());
    grow(&mut sketch, branches, root, &widths, Size::new(length, row));
    sketch.finish()
}

fn grow(sketch: &mut Sketch, branches: &[Branch], fork: Point, widths: &[f64], step: Size) {
    let Some((width, further)) = widths.split_first() else { return };
    let (lettering, gap) = (sketch.lettering, 0.3 * sketch.lettering.size);
    let mut top = fork.y - step.height * leaves(branches) / 2.0;
    for branch in branches {
        let height = step.height * leaves(&branch.2);
        let line = Line::new(fork, (fork.x + step.width, top + height / 2.0));
        sketch.stroke(line, lettering.small().outline());
        let below = unit(line.p1 - line.p0).turn_90();
        let side = if line.p1.y > fork.y + 1e-6 { below } else { -below };
        let outer = Line::new(line.p0.lerp(line.p1, 0.15), line.p1);
        sketch.label_beside(lettering.sized(0.92 * lettering.size).tag(&branch.1), outer, side);
        let end = lettering.tag(&branch.0);
        let taken = if branch.2.is_empty() { end.size.width } else { *width };
        sketch.label_fixed(end, line.p1 + Vec2::new(gap + taken / 2.0, 0.0));
        let past = if *width > 0.0 { width + 2.0 * gap } else { 0.0 };
        grow(sketch, &branch.2, line.p1 + Vec2::new(past, 0.0), further, step);
        top += height;
    }
}
