//! Graphs, plane drawings and solids, in words.

use std::f64::consts::PI;

use super::super::axis::Axis;
use super::super::plane::{Scene, shown_names};
use super::super::{Mark, Named, graph, net};
use super::{Speaker, listed};
use crate::bank::figure::{Graph, Part, Place, Plane, Solid, Ticks, Worked};
use crate::locale::tr;

/// Without a grid, places are told on a sheet this wide, so that they give no length away.
const SHEET: f64 = 100.0;

struct Teller<'a> {
    speaker: Speaker,
    named: &'a Named,
    /// The length that is told as 1, and whether to round to it.
    unit: f64,
    is_rough: bool,
    /// Where curves are told.
    stops: Vec<f64>,
    heights: (f64, f64),
}

impl Speaker {
    fn teller(self, named: &Named, unit: f64, is_rough: bool) -> Teller<'_> {
        let heights = (f64::NEG_INFINITY, f64::INFINITY);
        Teller { speaker: self, named, unit, is_rough, stops: Vec::new(), heights }
    }

    pub(super) fn graph(self, graph: &Graph<Worked>) -> String {
        let (x, named) = (Axis::new(graph.x), Named::new());
        let step = match graph.ticks {
            Ticks::Pi => PI / 4.0 * (x.span() / (4.0 * PI)).ceil(),
            _ => x.step(0.06, if x.span() >= 3.0 { 1.0 } else { 0.01 }),
        };
        let teller = Teller {
            stops: x.marks(step).collect(),
            heights: graph.y,
            ..self.teller(&named, 1.0, false)
        };
        let axes = graph.axes.iter().map(|(x, y)| self.axes([x, y], Default::default()));
        listed(
            [tr!(self.0, "draw-say-graph"), listed(axes, ""), teller.marks(&graph::marks(graph))],
            " ",
        )
    }

    pub(super) fn plane(self, plane: &Plane<Worked>) -> String {
        let size = Scene { named: Some(&plane.points), ..Scene::flat(&plane.draw) }.extent().size();
        let (start, teller) = match plane.grid {
            Some(step) => {
                (tr!(self.0, "figure-say-squared"), self.teller(&plane.points, step, false))
            }
            None => (
                tr!(self.0, "figure-say-plane"),
                self.teller(&plane.points, size.max_side() / SHEET, true),
            ),
        };
        listed([start, teller.names(), teller.marks(&plane.draw)], " ")
    }

    pub(super) fn net(self, part: &Part<Worked>) -> String {
        let draw = net::unfolded(part);
        tr!(self.0, "figure-say-net") + " " + &self.plane(&Plane { draw, ..Plane::default() })
    }

    pub(super) fn solid(self, solid: &Solid<Worked>) -> String {
        let language = self.0;
        let parts = listed(solid.parts.iter().map(|part| self.part(part)), " ");
        let marked = Mark::all(&solid.draw).into_iter().flat_map(|mark| match mark {
            Mark::Polygon(at)
            | Mark::Segment(at, _)
            | Mark::Arrow(at, _)
            | Mark::Length(at, _)
            | Mark::Dimension(at, _)
            | Mark::Dot(at, _) => at.as_slice(),
            _ => &[],
        });
        let places = marked.chain(solid.points.values().flatten());
        let size = places.flatten().fold(1e-9, |most, it| it.abs().max(most));
        let teller = self.teller(&solid.points, size / SHEET, true);
        let marks = listed([teller.names(), teller.marks(&solid.draw)], " ");
        let parts = [
            (!parts.is_empty()).then(|| tr!(language, "figure-say-solid", parts = parts)),
            solid.level.map(|_| tr!(language, "figure-say-water")),
            (!marks.is_empty()).then(|| tr!(language, "figure-say-space", items = marks)),
        ];
        listed(parts.into_iter().flatten(), " ")
    }

    fn part(self, part: &Part<Worked>) -> String {
        let is_cut =
            |lower: &f64, top: &Option<f64>| *lower > 0.0 && top.is_some_and(|it| it > 0.0);
        let (kind, corners, measures): (_, _, Vec<(&str, &String)>) = match part {
            Part::Cuboid { labels: [width, depth, height], .. } => {
                ("cuboid", 4.0, vec![("width", width), ("depth", depth), ("height", height)])
            }
            Part::Prism { n, edge, height, .. } => {
                ("prism", *n, vec![("edge", edge), ("height", height)])
            }
            Part::Pyramid { n, a, top, edge, height, slant, top_edge, .. } => {
                let measures = vec![
                    ("edge", edge),
                    ("top-edge", top_edge),
                    ("height", height),
                    ("face-height", slant),
                ];
                (if is_cut(a, top) { "cut-pyramid" } else { "pyramid" }, *n, measures)
            }
            Part::Cylinder { radius, diameter, height, .. } => (
                "cylinder",
                0.0,
                vec![("radius", radius), ("diameter", diameter), ("height", height)],
            ),
            Part::Cone { r, top, radius, diameter, height, slant, top_radius, .. } => {
                let measures = vec![
                    ("radius", radius),
                    ("diameter", diameter),
                    ("top-radius", top_radius),
                    ("height", height),
                    ("slant", slant),
                ];
                let whole = if *r > 0.0 { "cone" } else { "funnel" };
                (if is_cut(r, top) { "cut-cone" } else { whole }, 0.0, measures)
            }
            Part::Sphere { radius, diameter, .. } => {
                ("sphere", 0.0, vec![("radius", radius), ("diameter", diameter)])
            }
            Part::Dome { radius, diameter, .. } | Part::Bowl { radius, diameter, .. } => {
                ("hemisphere", 0.0, vec![("radius", radius), ("diameter", diameter)])
            }
            Part::Block { front, length, .. } => {
                ("block", front.len() as f64, vec![("depth", length)])
            }
        };
        let shown = measures.into_iter().filter(|(_, label)| !label.is_empty());
        let measures = shown.map(|(measure, label)| {
            tr!(self.0, "figure-say-measure", measure = measure, label = self.text(label))
        });
        let name = tr!(self.0, "figure-say-part", kind = kind, corners = self.number(corners));
        let words = listed([name].into_iter().chain(measures), ", ") + ".";
        let Part::Block { front, sides, .. } = part else { return words };
        let ends = front.iter().zip(front.iter().cycle().skip(1));
        let sides = ends
            .zip(sides)
            .map(|((a, b), it)| Mark::Length(vec![a.clone(), b.clone()], it.clone()));
        let draw = [Mark::Polygon(front.clone())].into_iter().chain(sides).collect();
        words + " " + &self.plane(&Plane { draw, ..Plane::default() })
    }
}

impl Teller<'_> {
    fn length(&self, length: f64) -> f64 {
        if self.is_rough { (length / self.unit).round() } else { length / self.unit }
    }

    fn coordinates(&self, place: &Place) -> String {
        self.speaker.place(&place.iter().map(|it| self.length(*it)).collect::<Vec<_>>())
    }

    fn place(&self, place: &Place) -> String {
        let named = shown_names(self.named).find(|(_, it)| *it == place);
        named.map_or_else(|| self.coordinates(place), |(name, _)| self.speaker.text(name))
    }

    fn places(&self, places: &[Place]) -> String {
        listed(places.iter().map(|it| self.place(it)), ", ")
    }

    fn names(&self) -> String {
        let point = |(name, place): (&String, &Place)| {
            tr!(
                self.speaker.0,
                "draw-say-point",
                name = self.speaker.text(name),
                place = self.coordinates(place)
            )
        };
        listed(shown_names(self.named).map(point), " ")
    }

    fn marks(&self, marks: &[Mark]) -> String {
        listed(marks.iter().map(|mark| self.mark(mark)), " ")
    }

    fn mark(&self, mark: &Mark) -> String {
        let (speaker, language) = (self.speaker, self.speaker.0);
        let length = |it: &f64| speaker.number((self.length(*it) * 100.0).round() / 100.0);
        let degrees = |it: &f64| speaker.number(it.round());
        let ends = |at: &[Place]| (self.place(&at[0]), self.place(&at[at.len() - 1]));
        let (words, label) = match mark {
            Mark::Polygon(at) => {
                (tr!(language, "figure-say-polygon", points = self.places(at)), "")
            }
            Mark::Segment(at, label) => {
                (tr!(language, "figure-say-path", points = self.places(at)), &**label)
            }
            Mark::Arrow(at, label) => {
                (tr!(language, "figure-say-arrow", from = ends(at).0, to = ends(at).1), &**label)
            }
            Mark::Length(_, label) | Mark::Text(_, label) if label.is_empty() => {
                return String::new();
            }
            Mark::Length(at, label) | Mark::Dimension(at, label) => {
                (tr!(language, "figure-say-length", from = ends(at).0, to = ends(at).1), &**label)
            }
            Mark::Circle(at, r) => (
                tr!(language, "figure-say-circle", centre = self.places(at), radius = length(r)),
                "",
            ),
            Mark::Arc(at, r, from, to) => (
                tr!(
                    language,
                    "figure-say-arc",
                    centre = self.places(at),
                    radius = length(r),
                    from = degrees(from),
                    to = degrees(to)
                ),
                "",
            ),
            Mark::Sector(at, r, from, to) => (
                tr!(
                    language,
                    "figure-say-sector",
                    centre = self.places(at),
                    radius = length(r),
                    from = degrees(from),
                    to = degrees(to)
                ),
                "",
            ),
            Mark::Regular(at, r, n) => (
                tr!(
                    language,
                    "figure-say-regular",
                    corners = speaker.number(*n),
                    centre = self.places(at),
                    radius = length(r)
                ),
                "",
            ),
            Mark::Angle(at, label) => (
                tr!(
                    language,
                    "figure-say-angle",
                    corner = self.place(&at[1]),
                    from = ends(at).0,
                    to = ends(at).1
                ),
                &**label,
            ),
            Mark::Right(at) => {
                return tr!(language, "draw-say-right-angle", corner = self.place(&at[1]));
            }
            Mark::Ticks(at, count) => (
                tr!(
                    language,
                    "figure-say-ticks",
                    from = ends(at).0,
                    to = ends(at).1,
                    marks = speaker.number(*count)
                ),
                "",
            ),
            Mark::Dot(at, name) => {
                return tr!(
                    language,
                    "draw-say-point",
                    name = speaker.text(name),
                    place = self.places(at)
                );
            }
            Mark::Ring(at, label) => {
                (tr!(language, "figure-say-ring", place = self.places(at)), &**label)
            }
            Mark::Text(at, label) => {
                (tr!(language, "figure-say-text", place = self.places(at)), &**label)
            }
            Mark::Curve(formula, name) => {
                return speaker
                    .named(name, speaker.curve(formula, self.stops.iter().copied(), self.heights));
            }
            Mark::Piece(formula, from, to, name) => {
                return speaker.named(name, self.piece(formula, *from, *to));
            }
            Mark::Area(one, other, from, to) => {
                let [one, other] = [one, other].map(|formula| self.piece(formula, *from, *to));
                return tr!(language, "figure-say-area", one = one, other = other);
            }
            Mark::Dashed(inner) if inner.is_empty() => return String::new(),
            Mark::Dashed(inner) => {
                return tr!(language, "figure-say-dashed", items = self.marks(inner));
            }
            Mark::Bold(inner) => {
                return tr!(language, "figure-say-bold", items = self.marks(inner));
            }
            Mark::Shaded(shapes, holes) | Mark::Hatched(shapes, holes) => {
                let filled = match mark {
                    Mark::Shaded(..) => {
                        tr!(language, "figure-say-shaded", items = self.marks(shapes))
                    }
                    _ => tr!(language, "figure-say-hatched", items = self.marks(shapes)),
                };
                let holes = (!holes.is_empty())
                    .then(|| tr!(language, "figure-say-holes", items = self.marks(holes)));
                return listed([filled, holes.unwrap_or_default()], " ");
            }
            Mark::If(..) => return String::new(),
        };
        speaker.labelled(words, label)
    }

    fn piece(&self, formula: &str, from: f64, to: f64) -> String {
        let inner = self.stops.iter().copied().filter(|x| from < *x && *x < to);
        let stops: Vec<f64> = [from].into_iter().chain(inner).chain([to]).collect();
        if stops.len() > 2 {
            return self.speaker.curve(formula, stops.into_iter(), self.heights);
        }
        let samples = super::super::marks::samples(formula, from, to);
        let points = listed(samples.iter().step_by(30).map(|it| self.coordinates(it)), ", ");
        tr!(self.speaker.0, "draw-say-curve", points = points)
    }
}
