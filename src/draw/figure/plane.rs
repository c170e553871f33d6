//! Drawings without axes, scaled to fit their room.

use kurbo::{Circle, Point, Rect, Shape, Size, Vec2};

use super::axis::Axis;
use super::marks::{Marker, View, samples};
use super::sketch::{Sketch, settled};
use super::{Lettering, Mark, Named, Sketched};
use crate::bank::figure::{Legs, Place, Plane, UnitCircle, Worked};
use crate::draw::polyline;

const FLAT: [Vec2; 3] = [Vec2::new(1.0, 0.0), Vec2::new(0.0, -1.0), Vec2::ZERO];
const MOST_SQUARES: f64 = 60.0;

pub(super) struct Scene<'a> {
    pub(super) marks: &'a [Mark],
    pub(super) named: Option<&'a Named>,
    pub(super) ways: [Vec2; 3],
    /// Further places that must be in the picture.
    pub(super) reach: Vec<Place>,
}

impl<'a> Scene<'a> {
    pub(super) fn flat(marks: &'a [Mark]) -> Self {
        Self { marks, named: None, ways: FLAT, reach: Vec::new() }
    }

    /// `beneath` draws what the marks lie on.
    pub(super) fn draw(
        &self,
        lettering: Lettering,
        room: Size,
        beneath: impl Fn(&mut Sketch, View),
    ) -> Sketched {
        let extent = self.extent();
        settled(room, |area| {
            let scale = (area.width / extent.width()).min(area.height / extent.height());
            let frame = (extent.size() * scale).to_rect();
            let origin = (extent.origin().to_vec2() * -scale).to_point();
            let view = View { origin, ways: self.ways.map(|way| way * scale) };
            let x = Axis { low: extent.x0, high: extent.x1, start: 0.0, end: frame.x1 };
            let y = Axis { low: -extent.y1, high: -extent.y0, start: frame.y1, end: 0.0 };
            let mut sketch = Sketch::new(lettering, frame);
            beneath(&mut sketch, view);
            Marker::new(&mut sketch, view, (x, y)).draw(self.marks);
            for (name, place) in self.named.into_iter().flat_map(shown_names) {
                let (point, radius) = (view.at(place), 0.13 * lettering.size);
                let side = sketch.open_side(point, sketch.outwards(point));
                sketch.stroke(
                    Circle::new(point, radius - 0.05 * lettering.size),
                    lettering.outline(),
                );
                sketch.label_near(lettering.tag(name), point, side, 0.5 * radius);
            }
            sketch
        })
    }

    /// At the scale of `ways`, and never flat.
    pub(super) fn extent(&self) -> Rect {
        let view = View { origin: Point::ZERO, ways: self.ways };
        let named = self.named.into_iter().flat_map(shown_names).map(|(_, place)| view.at(place));
        let mut points: Vec<Point> = named.chain(view.all(&self.reach)).collect();
        for mark in Mark::all(self.marks) {
            match mark {
                Mark::Segment(at, _)
                | Mark::Arrow(at, _)
                | Mark::Length(at, _)
                | Mark::Dimension(at, _)
                | Mark::Dot(at, _)
                | Mark::Ring(at, _)
                | Mark::Text(at, _) => points.extend(view.all(at)),
                Mark::Angle(at, _) | Mark::Right(at) | Mark::Ticks(at, _) => {
                    points.push(view.at(&at[1]))
                }
                Mark::Piece(curve, from, to, _) => {
                    points.extend(view.all(&samples(curve, *from, *to)))
                }
                Mark::Area(one, other, from, to) => {
                    points.extend(
                        [one, other].iter().flat_map(|it| view.all(&samples(it, *from, *to))),
                    );
                }
                mark => {
                    let bounds = view.shape(mark).map(|shape| shape.bounding_box());
                    points.extend(
                        bounds.iter().flat_map(|it| [it.origin(), Point::new(it.x1, it.y1)]),
                    );
                }
            }
        }
        let bounds =
            points.into_iter().map(|it| Rect::from_points(it, it)).reduce(|a, b| a.union(b));
        let bounds = bounds.unwrap_or_default();
        let longest = Some(bounds.size().max_side()).filter(|it| *it > 1e-9).unwrap_or(1.0);
        Rect::from_center_size(
            bounds.center(),
            bounds.size().max(Size::new(longest, longest) * 0.02),
        )
    }
}

pub(super) fn shown_names(named: &Named) -> impl Iterator<Item = (&String, &Place)> {
    let shown = named.iter().filter(|(name, _)| name.starts_with(char::is_uppercase));
    shown.filter_map(|(name, places)| Some((name, places.first()?)))
}

pub(super) fn draw(plane: &Plane<Worked>, lettering: Lettering, room: Size) -> Sketched {
    let mut scene = Scene { named: Some(&plane.points), ..Scene::flat(&plane.draw) };
    let extent = scene.extent();
    let Some(step) = plane.grid.filter(|step| extent.size().max_side() / step <= MOST_SQUARES)
    else {
        return scene.draw(lettering, room, |_, _| ());
    };
    let [left, bottom] = [extent.x0, -extent.y1].map(|low| (low / step - 0.5).floor());
    let [right, top] = [extent.x1, -extent.y0].map(|high| (high / step + 0.5).ceil());
    scene.reach = vec![vec![left * step, bottom * step], vec![right * step, top * step]];
    scene.draw(lettering, room, |sketch, view| {
        let at = |x: f64, y: f64| view.at(&[x * step, y * step]);
        for x in (0..=(right - left) as u32).map(|it| left + f64::from(it)) {
            sketch.grid_line(at(x, bottom), at(x, top));
        }
        for y in (0..=(top - bottom) as u32).map(|it| bottom + f64::from(it)) {
            sketch.grid_line(at(left, y), at(right, y));
        }
    })
}

pub(super) fn unit_circle(
    circle: &UnitCircle<Worked>,
    lettering: Lettering,
    room: Size,
) -> Sketched {
    const AXES: f64 = 1.32;
    let on_circle = |degrees: f64, radius: f64| {
        vec![radius * degrees.to_radians().cos(), radius * degrees.to_radians().sin()]
    };
    let mut marks = vec![Mark::Circle(vec![vec![0.0, 0.0]], 1.0)];
    for (degrees, name, _) in &circle.angles {
        let point = on_circle(*degrees, 1.0);
        if circle.legs == Legs::Dashed {
            let legs = vec![vec![point[0], 0.0], point.clone(), vec![0.0, point[1]]];
            marks.push(Mark::Dashed(vec![Mark::Segment(legs, String::new())]));
        }
        marks.push(Mark::Segment(vec![vec![0.0, 0.0], point.clone()], String::new()));
        marks.push(Mark::Dot(vec![point], name.clone()));
    }
    let scene = Scene { reach: vec![vec![-1.15, -1.15], vec![AXES, AXES]], ..Scene::flat(&marks) };
    scene.draw(lettering, room, |sketch, view| {
        for (name, degrees, side) in
            [("$x$", 0.0, Vec2::new(0.0, 1.0)), ("$y$", 90.0, Vec2::new(-1.0, 0.0))]
        {
            let tip = view.at(&on_circle(degrees, AXES));
            sketch.arrow(view.at(&on_circle(degrees, -1.15)), tip, lettering.thin());
            sketch.label_near(lettering.tag(name), tip, unit_towards(view, degrees), 0.0);
            let one = view.at(&on_circle(degrees, 1.0));
            sketch.label_near(
                lettering.small().number_tag(1.0),
                one,
                side + unit_towards(view, degrees),
                0.0,
            );
        }
        let arcs = circle.angles.iter().filter(|(.., label)| !label.is_empty());
        for (at, (degrees, _, label)) in arcs.enumerate() {
            // Past a whole turn it winds outwards.
            let turn = degrees.clamp(-1080.0, 1080.0);
            let radius = |part: f64| 0.22 + 0.1 * at as f64 + 0.08 * (part * turn / 360.0).abs();
            let along = |part: f64| view.at(&on_circle(part * turn, radius(part)));
            sketch.stroke(
                polyline((0..=72).map(|it| along(f64::from(it) / 72.0))),
                lettering.curve(0),
            );
            // In the middle of the last quadrant that it reaches, to keep off the axes.
            let last = (turn.abs() - 1.0).div_euclid(90.0).max(0.0) * 90.0;
            let middle = if turn.abs() - last < 40.0 && last > 0.0 {
                last - 45.0
            } else {
                last.midpoint(turn.abs())
            };
            let (unit, share) = (view.ways[0].x, middle / turn.abs().max(1.0));
            let (tag, way) = (
                lettering.sized(0.9 * lettering.size).tag(label),
                unit_towards(view, share * turn),
            );
            sketch.label_within(tag, view.origin, way, [radius(share) * unit, 0.85 * unit]);
        }
    })
}

fn unit_towards(view: View, degrees: f64) -> Vec2 {
    let (sine, cosine) = degrees.to_radians().sin_cos();
    (view.at(&[cosine, sine]) - view.origin).normalize()
}
