//! Where each sort of label may stand, the best place first.

use std::f64::consts::TAU;
use std::ops::Range;

use kurbo::{Line, ParamCurveNearest, Point, Rect, Shape, Size, Vec2};

use super::sketch::{Sketch, unit};
use super::{Lettering, number};
use crate::draw::{Drawing, label, typeset};

/// Between a label and what it names, in ems. At the far ones a line ties the two together.
const NEAR_GAPS: [f64; 3] = [0.22, 0.45, 0.7];
const FAR_GAPS: [f64; 4] = [1.0, 1.7, 2.6, 3.8];
const DIRECTIONS: u32 = 16;
/// A longer label is broken into lines, in ems.
const WIDEST: f64 = 11.0;

/// A text that is set, and the room that its ink takes.
pub(super) struct Tag {
    pub(super) text: String,
    pub(super) ink: Drawing,
    pub(super) size: Size,
    /// How far the middle of the letters lies below that of their line.
    pub(super) lift: f64,
}

pub(super) struct Label {
    pub(super) tag: Tag,
    /// Never empty.
    pub(super) spots: Vec<Spot>,
    pub(super) urgency: Urgency,
    /// The lines of the curve that it names.
    pub(super) own: Range<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) centre: Point,
    pub(super) anchor: Option<Point>,
}

/// The order in which labels choose their places.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Urgency {
    Fixed,
    /// A number on an axis, which the grid can stand in for.
    Optional,
    Angle,
    Point,
    Side,
    Curve,
}

impl Lettering {
    pub(super) fn tag(self, text: &str) -> Tag {
        let ink = typeset(text, self.language, self.style().centred(), WIDEST * self.size);
        Tag::new(text, ink, self.size)
    }

    pub(super) fn plain_tag(self, text: &str) -> Tag {
        Tag::new(text, label(text, self.style()), self.size)
    }

    pub(super) fn number_tag(self, value: f64) -> Tag {
        self.plain_tag(&number(value, self.language))
    }
}

impl Tag {
    pub(super) fn new(text: &str, ink: Drawing, em: f64) -> Self {
        let is_plain_line =
            (1.2 * em..1.25 * em).contains(&ink.size.height) && !text.contains('\\');
        let (above, below) = if is_plain_line { (0.17 * em, 0.06 * em) } else { (0.0, 0.0) };
        let size = Size::new(ink.size.width, ink.size.height - above - below);
        Self { text: text.to_owned(), ink, size, lift: (above - below) / 2.0 }
    }

    pub(super) fn shrunk(self, room: Size) -> Self {
        let factor = (room.width / self.size.width).min(room.height / self.size.height).min(1.0);
        let (size, lift) = (self.size * factor, self.lift * factor);
        Self { text: self.text, ink: self.ink.scaled(factor), size, lift }
    }

    /// Its centre, when it stands `gap` clear of a line through `point` that faces `direction`.
    pub(super) fn off(&self, point: Point, direction: Vec2, gap: f64) -> Point {
        let Size { width, height } = self.size;
        point + direction * (gap + (width * direction.x.abs() + height * direction.y.abs()) / 2.0)
    }

    /// Its centre, when its nearest corner or edge lies `gap` from `point` in that direction.
    fn around(&self, point: Point, direction: Vec2, gap: f64) -> Point {
        let share = |part: f64| (1.6 * part).clamp(-1.0, 1.0) / 2.0;
        let Size { width, height } = self.size;
        point + direction * gap + Vec2::new(width * share(direction.x), height * share(direction.y))
    }
}

fn loose(centre: Point) -> Spot {
    Spot { centre, anchor: None }
}

impl Sketch {
    fn label(&mut self, tag: Tag, spots: Vec<Spot>, urgency: Urgency) {
        self.want(Label { tag, spots, urgency, own: 0..0 });
    }

    pub(super) fn label_fixed(&mut self, tag: Tag, centre: impl Into<Point>) {
        self.label(tag, vec![loose(centre.into())], Urgency::Fixed);
    }

    /// On one side of a tick, or on the other, or not at all.
    pub(super) fn label_tick(&mut self, tag: Tag, tick: Point, side: Vec2) {
        let spots = self.by_tick(&tag, tick, side).map(loose).into();
        self.label(tag, spots, Urgency::Optional);
    }

    /// How many of its places the lines so far deny it. None if all.
    pub(super) fn tick_moves(&self, tag: &Tag, tick: Point, side: Vec2) -> Option<usize> {
        let is_free = |centre: &Point| !self.crosses(Rect::from_center_size(*centre, tag.size));
        self.by_tick(tag, tick, side).iter().position(is_free)
    }

    fn by_tick(&self, tag: &Tag, tick: Point, side: Vec2) -> [Point; 4] {
        let gap = 0.28 * self.lettering.size;
        let usual = tag.off(tick, side, gap);
        let aside = Vec2::new(side.y.abs() * 0.6 * gap, side.x.abs() * 0.4 * gap);
        [usual, usual - aside, usual + aside, tag.off(tick, -side, gap)]
    }

    pub(super) fn label_at(&mut self, tag: Tag, point: Point) {
        let mut spots = vec![loose(point)];
        spots.extend(self.around(&tag, point, self.open_side(point, self.outwards(point)), 0.0));
        self.label(tag, spots, Urgency::Point);
    }

    /// Beside a dot of this radius.
    pub(super) fn label_near(&mut self, tag: Tag, point: Point, side: Vec2, radius: f64) {
        let spots = self.around(&tag, point, side, radius);
        self.label(tag, spots, Urgency::Point);
    }

    pub(super) fn label_beside(&mut self, tag: Tag, line: Line, side: Vec2) {
        let (em, mut spots) = (self.lettering.size, Vec::new());
        for (gap, shares) in [
            (0.26, &[0.5, 0.42, 0.58][..]),
            (0.2, &[0.34, 0.66, 0.26, 0.74, 0.8, 0.2]),
            (0.5, &[0.5, 0.35, 0.65]),
        ] {
            for side in [side, -side] {
                let points = shares.iter().map(|share| line.p0.lerp(line.p1, *share));
                spots.extend(points.map(|point| loose(tag.off(point, side, gap * em))));
            }
        }
        spots.extend(self.tied(&tag, line.midpoint(), side));
        self.label(tag, spots, Urgency::Side);
    }

    /// Inside an angle, behind its arc and no further out than `reach`.
    pub(super) fn label_within(
        &mut self,
        tag: Tag,
        corner: Point,
        inwards: Vec2,
        [arc, reach]: [f64; 2],
    ) {
        let em = self.lettering.size;
        let gaps = (0..14).map(|step| arc + (0.15 + 0.25 * f64::from(step)) * em);
        let centres = gaps.map(|gap| tag.off(corner, inwards, gap)).enumerate();
        let near = centres.filter(|(step, centre)| *step == 0 || centre.distance(corner) < reach);
        let mut spots: Vec<_> = near.map(|(_, centre)| loose(centre)).collect();
        spots.extend(self.tied(&tag, corner + inwards * 0.75 * arc, inwards.turn_90()));
        self.label(tag, spots, Urgency::Angle);
    }

    /// Beside the lines that were drawn from number `first` on, and rather near their end.
    pub(super) fn label_along(&mut self, tag: Tag, first: usize) {
        let (own, mut spots) = (first..self.lines.len(), Vec::new());
        let lines = &self.lines[own.clone()];
        let Some(middle) = lines.get(lines.len() / 2).map(Line::midpoint) else { return };
        for share in [0.92, 0.84, 0.76, 0.08, 0.16, 0.68, 0.24, 0.6, 0.32, 0.5, 0.4, 0.99, 0.01] {
            let line = lines[(share * lines.len() as f64) as usize];
            let normal = unit(line.p1 - line.p0).turn_90();
            let off = |side| loose(tag.off(line.midpoint(), side, 0.25 * self.lettering.size));
            spots.extend([-normal, normal].map(off));
        }
        spots.extend(self.tied(&tag, middle, Vec2::new(0.0, -1.0)));
        self.want(Label { tag, spots, urgency: Urgency::Curve, own });
    }

    /// The middle of a wide gap between the lines that meet at a point, and rather towards `wished`.
    pub(super) fn open_side(&self, point: Point, wished: Vec2) -> Vec2 {
        let em = self.lettering.size;
        let meeting = self
            .lines
            .iter()
            .filter(|it| it.nearest(point, 1e-3).distance_sq < (0.06 * em).powi(2));
        let arms = meeting.flat_map(|line| [line.p0 - point, line.p1 - point]);
        let mut turns: Vec<f64> =
            arms.filter(|arm| arm.hypot() > 0.1 * em).map(Vec2::atan2).collect();
        turns.sort_by(f64::total_cmp);
        turns.extend(turns.first().map(|first| first + TAU));
        let gaps = turns.windows(2).map(|pair| {
            let way = Vec2::from_angle(pair[0].midpoint(pair[1]));
            let inside = if self.bodies.contains(point + way * 0.5 * em) { 0.9 } else { 0.0 };
            ((pair[1] - pair[0]).min(2.2) + 0.3 * way.dot(wished) - inside, way)
        });
        gaps.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(wished, |(_, way)| way)
    }

    pub(super) fn outwards(&self, point: Point) -> Vec2 {
        let away = point - self.frame.center();
        if away.hypot() > 0.5 * self.lettering.size { unit(away) } else { Vec2::new(-0.6, 0.8) }
    }

    /// The side of a line that is outside the bodies, or else away from the middle.
    pub(super) fn outer_side(&self, line: Line) -> Vec2 {
        let (middle, normal) = (line.midpoint(), unit(line.p1 - line.p0).turn_90());
        let is_inside =
            |side: Vec2| self.bodies.contains(middle + side * 0.3 * self.lettering.size);
        let keeps = match (is_inside(normal), is_inside(-normal)) {
            (one, other) if one != other => other,
            _ => normal.dot(middle - self.frame.center() + Vec2::new(0.01, -0.02)) > 0.0,
        };
        if keeps { normal } else { -normal }
    }

    fn around(&self, tag: &Tag, point: Point, side: Vec2, radius: f64) -> Vec<Spot> {
        let gaps = NEAR_GAPS.map(|gap| radius + gap * self.lettering.size);
        // A little further off on the right side is better than close by on the wrong one.
        let all: Vec<Vec2> = directions(side).collect();
        let near = [&all[..7], &all[7..]].into_iter().flat_map(|ways| {
            gaps.into_iter().flat_map(move |gap| ways.iter().map(move |way| (*way, gap)))
        });
        let near = near.map(|(way, gap)| loose(tag.around(point, way, gap)));
        near.chain(self.tied(tag, point, side)).collect()
    }

    fn tied(&self, tag: &Tag, point: Point, side: Vec2) -> Vec<Spot> {
        let gaps = FAR_GAPS.map(|gap| gap * self.lettering.size).into_iter();
        let centres =
            gaps.flat_map(|gap| directions(side).map(move |it| tag.around(point, it, gap)));
        centres.map(|centre| Spot { centre, anchor: Some(point) }).collect()
    }
}

/// All round, from `first` to its opposite.
fn directions(first: Vec2) -> impl Iterator<Item = Vec2> {
    (0..DIRECTIONS).map(move |at| {
        let turn = f64::from(at.div_ceil(2)) * if at % 2 == 0 { 1.0 } else { -1.0 };
        Vec2::from_angle(first.atan2() + turn * TAU / f64::from(DIRECTIONS))
    })
}
