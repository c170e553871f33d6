//! Venn diagrams of two or three sets.

use kurbo::{Circle, Point, Rect, Shape, Size};

use super::marks::SHADE;
use super::sketch::{Sketch, all_but, settled, through};
use super::{Lettering, Sketched};
use crate::bank::figure::{Venn, Worked};
use crate::draw::Drawing;

/// For circles of radius 1: their centres, and each region with the middle and width of its label.
type Layout = (&'static [(f64, f64)], &'static [(&'static str, (f64, f64), f64)]);

const TWO: Layout = (
    &[(-0.55, 0.0), (0.55, 0.0)],
    &[("A", (-1.0, 0.0), 0.85), ("B", (1.0, 0.0), 0.85), ("AB", (0.0, 0.0), 0.68)],
);
const THREE: Layout = (
    &[(-0.52, -0.3), (0.52, -0.3), (0.0, 0.6)],
    &[
        ("A", (-0.97, -0.5), 0.7),
        ("B", (0.97, -0.5), 0.7),
        ("C", (0.0, 1.1), 1.1),
        ("AB", (0.0, -0.68), 0.5),
        ("AC", (-0.6, 0.36), 0.42),
        ("BC", (0.6, 0.36), 0.42),
        ("ABC", (0.0, 0.0), 0.56),
    ],
);

pub(super) fn draw(venn: &Venn<Worked>, lettering: Lettering, room: Size) -> Sketched {
    let (centres, regions) = if venn.sets.len() == 2 { TWO } else { THREE };
    let around = |radius: f64| -> Vec<Circle> {
        centres.iter().map(|(x, y)| Circle::new((x * radius, y * radius), radius)).collect()
    };
    let bounds = |circles: &[Circle]| {
        circles.iter().fold(Rect::ZERO, |all, it| all.union(it.bounding_box()))
    };
    let extent = bounds(&around(1.0));
    settled(room, |area| {
        let radius = (area.width / extent.width()).min(area.height / extent.height());
        let lettering = lettering.sized(lettering.size.min(radius / 3.6));
        let (circles, em) = (around(radius), lettering.size);
        let mut sketch = Sketch::new(lettering, bounds(&circles));
        let (frame, mut all) = (sketch.frame, sketch.frame);
        let corner = if centres.len() == 2 { 1.4 } else { 0.9 } * radius;
        let outside = venn.regions.get("").map(|label| (3, label));
        for (at, text) in venn.sets.iter().enumerate().chain(outside) {
            let tag = lettering.tag(text);
            let (half, side) = (tag.size / 2.0, if at % 2 == 0 { -1.0 } else { 1.0 });
            let centre = match at {
                0 | 1 => (
                    side * (half.width + 0.4 * em).max(0.8 * radius),
                    frame.y0 - half.height - 0.2 * em,
                ),
                _ => (side * (corner + 0.3 * em + half.width), frame.y1 - half.height),
            };
            all = all.union(Rect::from_center_size(centre, tag.size));
            sketch.label_fixed(tag, centre);
        }
        let all = all.inset(0.35 * em);
        sketch.stroke(all, lettering.thin());
        circles.iter().for_each(|circle| sketch.stroke(*circle, lettering.outline()));
        for region in &venn.shaded {
            let mut paint = Drawing::default();
            paint.fill(all, lettering.inks.accent.faded(SHADE));
            let windows = circles.iter().map(|it| it.to_path(0.01)).zip(venn.memberships(region));
            let windows = windows
                .map(|(circle, inside)| if inside { circle } else { all_but(all, [circle]) });
            sketch.tints.place(windows.fold(paint, through), Point::ZERO);
        }
        for (name, (x, y), width) in regions {
            let tag = lettering.tag(venn.regions.get(*name).map_or("", String::as_str));
            let height = if centres.len() == 2 { 0.6 } else { 0.3 };
            sketch.label_fixed(
                tag.shrunk(Size::new(*width, height) * radius),
                (x * radius, y * radius),
            );
        }
        sketch
    })
}
