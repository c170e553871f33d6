//! The geometry of solids: their edges, their surfaces, and what they hide.

use std::f64::consts::TAU;

use kurbo::{BezPath, Point, Shape, Vec2};

use crate::draw::polygon;

const ROUND_STEPS: u32 = 60;
/// The chords that stand for a round outline cut a little into the body, and are not hidden by it.
const WITHIN: f64 = 0.998;

/// To the right, to the back, and up.
pub(super) type Spot = [f64; 3];

#[derive(Clone)]
pub(super) struct Body {
    pub(super) form: Form,
    /// Where its axis stands, or the origin of a block's front.
    pub(super) foot: Point,
    pub(super) low: f64,
    pub(super) high: f64,
}

#[derive(Clone)]
pub(super) enum Form {
    /// With its lower and upper radius. Round, if it has no corners.
    Upright { corners: Vec<Point>, radii: [f64; 2] },
    /// The part of a ball between the body's two heights.
    Ball { middle: f64, radius: f64 },
    /// The heights of its front are those of the whole solid.
    Block { front: Vec<Point>, depth: f64 },
}

impl Body {
    pub(super) fn is_round(&self) -> bool {
        match &self.form {
            Form::Upright { corners, .. } => corners.is_empty(),
            form => matches!(form, Form::Ball { .. }),
        }
    }

    pub(super) fn radius(&self, height: f64) -> f64 {
        match self.form {
            Form::Upright { radii: [lower, upper], .. } => {
                lower + (upper - lower) * (height - self.low) / (self.high - self.low)
            }
            Form::Ball { middle, radius } => {
                (radius.powi(2) - (height - middle).powi(2)).max(0.0).sqrt()
            }
            Form::Block { .. } => 0.0,
        }
    }

    /// On its surface, where `way` is on the outline of radius 1.
    pub(super) fn rim(&self, way: Vec2, height: f64) -> Spot {
        let point = self.foot + way * self.radius(height);
        [point.x, point.y, height]
    }

    fn ring(&self, height: f64) -> Vec<Spot> {
        match &self.form {
            Form::Upright { corners, .. } if !corners.is_empty() => {
                corners.iter().map(|corner| self.rim(corner.to_vec2(), height)).collect()
            }
            _ => round().map(|way| self.rim(way, height)).collect(),
        }
    }

    /// The two faces that its sides join.
    fn ends(&self) -> [Vec<Spot>; 2] {
        let Form::Block { front, depth } = &self.form else {
            return [self.ring(self.low), self.ring(self.high)];
        };
        [0.0, *depth].map(|back| {
            front.iter().map(|it| [self.foot.x + it.x, self.foot.y + back, it.y]).collect()
        })
    }

    /// Its lines as seen from `eye`, and patches that together cover it.
    pub(super) fn seen_from(&self, eye: Spot) -> (Vec<Vec<Spot>>, Vec<Vec<Spot>>) {
        let ends = self.ends();
        let [one, other] = &ends;
        let is_face =
            |end: &&Vec<Spot>| distance(end[0], end[end.len() / 2]) > 1e-6 * (self.high - self.low);
        let closed = |end: &Vec<Spot>| [&end[..], &end[..1]].concat();
        let mut patches: Vec<_> = ends.iter().filter(is_face).cloned().collect();
        let mut lines: Vec<_> = patches.iter().map(closed).collect();
        let (facing, level) = (Vec2::new(eye[0], eye[1]).atan2(), eye[0].hypot(eye[1]));
        match self.form {
            Form::Ball { middle, radius } => {
                let (right, back) = (Vec2::from_angle(facing).turn_90(), -Vec2::from_angle(facing));
                let outline = round().map(|it| {
                    let point = self.foot + (right * it.x + back * it.y * eye[2]) * radius;
                    [point.x, point.y, middle + radius * it.y * level]
                });
                let outline = closed(&outline.collect());
                let is_there = |it: &Spot| {
                    (self.low - 1e-9 * radius..=self.high + 1e-9 * radius).contains(&it[2])
                };
                patches.push(outline.iter().copied().filter(is_there).collect());
                lines.extend(
                    outline.split(|it| !is_there(it)).filter(|it| it.len() > 1).map(<[_]>::to_vec),
                );
                if self.low < middle && middle < self.high {
                    lines.push(closed(&self.ring(middle)));
                }
            }
            Form::Upright { radii: [lower, upper], .. } if self.is_round() => {
                let slope = (lower - upper) / (self.high - self.low);
                let turn = (-slope * eye[2] / level).clamp(-1.0, 1.0).acos();
                let [left, right] = [facing - turn, facing + turn].map(Vec2::from_angle);
                let sides =
                    [left, right].map(|way| [self.rim(way, self.low), self.rim(way, self.high)]);
                patches.push(vec![sides[0][0], sides[0][1], sides[1][1], sides[1][0]]);
                lines.extend(sides.map(Vec::from));
            }
            _ => {
                for at in 0..one.len() {
                    let next = (at + 1) % one.len();
                    lines.push(vec![one[at], other[at]]);
                    patches.push(vec![one[at], one[next], other[next], other[at]]);
                }
            }
        }
        (lines, patches)
    }

    /// What lies below this height.
    pub(super) fn below(&self, level: f64) -> Option<Self> {
        let high = level.min(self.high);
        let form = match &self.form {
            _ if high <= self.low => return None,
            Form::Upright { corners, radii } => {
                Form::Upright { corners: corners.clone(), radii: [radii[0], self.radius(high)] }
            }
            Form::Block { front, depth } => {
                let mut kept = Vec::new();
                for (from, to) in front.iter().zip(front.iter().cycle().skip(1)) {
                    kept.extend((from.y <= high).then_some(*from));
                    if (from.y <= high) != (to.y <= high) {
                        kept.push(from.lerp(*to, (high - from.y) / (to.y - from.y)));
                    }
                }
                Form::Block { front: kept, depth: *depth }
            }
            ball => ball.clone(),
        };
        Some(Self { form, high, ..*self })
    }

    /// Tells whether a spot lies inside it.
    pub(super) fn inside(&self) -> impl Fn(Spot) -> bool {
        let outline = match &self.form {
            Form::Upright { corners, .. } | Form::Block { front: corners, .. } => {
                polygon(corners.clone())
            }
            Form::Ball { .. } => BezPath::new(),
        };
        move |[x, y, z]| {
            let offset = Point::new(x, y) - self.foot;
            (self.low < z && z < self.high)
                && match self.form {
                    Form::Block { depth, .. } => {
                        0.0 < offset.y
                            && offset.y < depth
                            && outline.contains(Point::new(offset.x, z))
                    }
                    Form::Ball { middle, radius } => {
                        offset.hypot().hypot(z - middle) < WITHIN * radius
                    }
                    _ if self.is_round() => offset.hypot() < WITHIN * self.radius(z),
                    _ => outline.contains((offset / self.radius(z)).to_point()),
                }
        }
    }
}

fn round() -> impl Iterator<Item = Vec2> {
    (0..ROUND_STEPS).map(|step| Vec2::from_angle(TAU * f64::from(step) / f64::from(ROUND_STEPS)))
}

pub(super) fn distance(from: Spot, to: Spot) -> f64 {
    (0..3).map(|way| (from[way] - to[way]).powi(2)).sum::<f64>().sqrt()
}

pub(super) fn between(from: Spot, to: Spot, share: f64) -> Spot {
    [0, 1, 2].map(|way| from[way] + (to[way] - from[way]) * share)
}

/// The lines, cut into runs that are either hidden or not. `size` is that of the whole solid.
pub(super) fn runs(
    lines: &[Vec<Spot>],
    bodies: &[Body],
    eye: Spot,
    size: f64,
) -> Vec<(bool, Vec<Spot>)> {
    let insides: Vec<_> = bodies.iter().map(Body::inside).collect();
    let is_hidden = |spot: Spot| {
        let steps = std::iter::successors(Some(1e-3), |far: &f64| Some(far + far.min(0.04)));
        let mut ray = steps
            .take_while(|far| *far < 1.5)
            .map(|far| [0, 1, 2].map(|way| spot[way] + eye[way] * far * size));
        ray.any(|spot| insides.iter().any(|inside| inside(spot)))
    };
    let mut runs: Vec<(bool, Vec<Spot>)> = Vec::new();
    for line in lines {
        let first = runs.len();
        for pair in line.windows(2) {
            let pieces = (16.0 * distance(pair[0], pair[1]) / size).ceil().clamp(1.0, 32.0);
            let along = |steps: f64| between(pair[0], pair[1], steps / pieces);
            for piece in (0..pieces as u32).map(f64::from) {
                let hidden = is_hidden(along(piece + 0.5));
                match runs[first..].last_mut() {
                    Some((same, run)) if *same == hidden => run.push(along(piece + 1.0)),
                    _ => runs.push((hidden, vec![along(piece), along(piece + 1.0)])),
                }
            }
        }
    }
    runs
}
