//! Solids, unfolded.

use std::f64::consts::{PI, TAU};

use kurbo::{Point, Size};

use super::marks::regular;
use super::plane::Scene;
use super::solid::circumradius;
use super::{Lettering, Mark, Sketched};
use crate::bank::figure::{Part, Place, Worked};

pub(super) fn draw(part: &Part<Worked>, lettering: Lettering, room: Size) -> Sketched {
    let marks = unfolded(part);
    Scene::flat(&marks).draw(lettering, room, |sketch, view| {
        marks.iter().filter_map(|mark| view.shape(mark)).for_each(|face| sketch.tint_body(face));
    })
}

fn places<const N: usize>(points: [(f64, f64); N]) -> Vec<Place> {
    points.map(|(x, y)| vec![x, y]).into()
}

fn rectangle(x: f64, y: f64, width: f64, height: f64) -> Mark {
    Mark::Polygon(places([(x, y), (x + width, y), (x + width, y + height), (x, y + height)]))
}

fn side(from: (f64, f64), to: (f64, f64), label: &str) -> Mark {
    Mark::Length(places([from, to]), label.to_owned())
}

/// A line that is no edge, drawn only if it has a label.
fn guide(from: (f64, f64), to: (f64, f64), label: &str) -> Mark {
    let line = (!label.is_empty()).then(|| Mark::Segment(places([from, to]), label.to_owned()));
    Mark::Dashed(line.into_iter().collect())
}

fn disc(y: f64, r: f64, radius: &str, diameter: &str) -> [Mark; 3] {
    [
        Mark::Circle(places([(0.0, y)]), r),
        guide((0.0, y), (r, y), radius),
        guide((-r, y), (r, y), diameter),
    ]
}

/// A regular polygon that stands on the side from (0, 0) to (a, 0).
fn base(n: f64, a: f64) -> Vec<Point> {
    let corners = regular(n as usize);
    corners.iter().map(|it| ((*it - corners[0]) * circumradius(n, a)).to_point()).collect()
}

pub(super) fn unfolded(part: &Part<Worked>) -> Vec<Mark> {
    match *part {
        Part::Cuboid { size: [w, d, h], ref labels } => vec![
            rectangle(-d, 0.0, d, h),
            rectangle(0.0, 0.0, w, h),
            rectangle(w, 0.0, d, h),
            rectangle(w + d, 0.0, w, h),
            rectangle(0.0, h, w, d),
            rectangle(0.0, -d, w, d),
            side((0.0, -d), (w, -d), &labels[0]),
            side((w, -d), (w, 0.0), &labels[1]),
            side((-d, 0.0), (-d, h), &labels[2]),
        ],
        Part::Prism { n, a, h, ref edge, ref height } => {
            let left = -a * ((n - 1.0) / 2.0).floor();
            let walls = (0..n as u32).map(|at| rectangle(left + a * f64::from(at), 0.0, a, h));
            let lid = |y: f64, way: f64| {
                Mark::Polygon(base(n, a).iter().map(|it| vec![it.x, y + way * it.y]).collect())
            };
            let labels = [
                side((left + (n - 1.0) * a, 0.0), (left + n * a, 0.0), edge),
                side((left, 0.0), (left, h), height),
            ];
            walls.chain([lid(h, 1.0), lid(0.0, -1.0)]).chain(labels).collect()
        }
        Part::Pyramid { n, a, h, ref edge, ref slant, .. } => {
            let (corners, length) = (base(n, a), h.hypot(a / (2.0 * (PI / n).tan())));
            let mut marks =
                vec![Mark::Polygon(corners.iter().map(|it| vec![it.x, it.y]).collect())];
            for (at, (from, to)) in corners.iter().zip(corners.iter().cycle().skip(1)).enumerate() {
                let tip = from.midpoint(*to) - (*to - *from).turn_90() * length / a;
                marks.push(Mark::Polygon(places([*from, *to, tip].map(Into::into))));
                marks
                    .extend((at == 1).then(|| guide(from.midpoint(*to).into(), tip.into(), slant)));
            }
            marks.push(side((0.0, 0.0), (a, 0.0), edge));
            marks
        }
        Part::Cylinder { r, h, ref radius, ref diameter, ref height } => {
            let wall =
                [rectangle(-PI * r, 0.0, TAU * r, h), side((PI * r, 0.0), (PI * r, h), height)];
            [&wall[..], &disc(h + r, r, radius, diameter), &disc(-r, r, "", "")].concat()
        }
        Part::Cone { r, h, ref radius, ref diameter, ref slant, .. } => {
            let length = r.hypot(h);
            let half = 180.0 * r / length;
            let (sine, cosine) = half.to_radians().sin_cos();
            let wall = [
                Mark::Sector(places([(0.0, 0.0)]), length, -90.0 - half, -90.0 + half),
                side((0.0, 0.0), (length * sine, -length * cosine), slant),
            ];
            [&wall[..], &disc(-length - r, r, radius, diameter)].concat()
        }
        _ => Vec::new(),
    }
}
