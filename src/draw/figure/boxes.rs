//! Box plots, over one axis.

use kurbo::{Point, Rect, Size, Vec2};

use super::axis::{Axis, scale_for};
use super::chart::number_across;
use super::legend::Captions;
use super::marks::SHADE;
use super::sketch::{Sketch, settled};
use super::{Lettering, Sketched};
use crate::bank::figure::{Boxes, Worked};
use crate::draw::Pen;

/// The most height that one box takes, in ems.
const TALLEST_ROW: f64 = 3.6;

pub(super) fn draw(plot: &Boxes<Worked>, lettering: Lettering, room: Size) -> Sketched {
    let Lettering { size, inks, .. } = lettering;
    let values: Vec<f64> = plot.boxes.iter().flat_map(|(_, five)| five.clone()).collect();
    let (low, high, step) = plot.x.unwrap_or_else(|| scale_for(&values));
    let rows = plot.boxes.len() as f64;
    Captions { x_title: &plot.title, ..Captions::default() }.around(lettering, room, |room| {
        settled(room, |area| {
            let row = (area.height / rows).min(TALLEST_ROW * size);
            let frame = Rect::new(0.0, 0.0, area.width.min(26.0 * size), row * rows);
            let x = Axis { low, high, start: 0.0, end: frame.x1 };
            let mut sketch = Sketch::new(lettering, frame);
            sketch.line((0.0, frame.y1), (frame.x1, frame.y1), lettering.small().outline());
            number_across(&mut sketch, x, step, true);
            for (index, (name, five)) in plot.boxes.iter().enumerate() {
                let (level, half) = (row * (index as f64 + 0.5), 0.26 * row);
                let [least, lower, median, upper, greatest] =
                    [0, 1, 2, 3, 4].map(|it| x.place(five[it]));
                let middle_half = Rect::new(lower, level - half, upper, level + half);
                sketch.tints.fill(middle_half, inks.accent.faded(SHADE));
                sketch.stroke(middle_half, lettering.outline());
                sketch.line(
                    (median, level - half),
                    (median, level + half),
                    Pen::new(0.2 * size, inks.text),
                );
                for (end, edge) in [(least, lower), (greatest, upper)] {
                    sketch.line((end, level), (edge, level), lettering.outline());
                    sketch.line(
                        (end, level - 0.6 * half),
                        (end, level + 0.6 * half),
                        lettering.outline(),
                    );
                }
                let tag = lettering
                    .sized(0.85 * size)
                    .tag(name)
                    .shrunk(Size::new(0.3 * room.width, 0.9 * row));
                let centre = tag.off(Point::new(0.0, level), Vec2::new(-1.0, 0.0), 0.4 * size);
                sketch.label_fixed(tag, centre);
            }
            sketch
        })
    })
}
