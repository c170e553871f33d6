//! What tells the series of a chart apart, and the texts around a chart.

use kurbo::{BezPath, Circle, Point, Rect, Shape, Size, Vec2};

use super::sketch::{Sketch, through};
use super::{Lettering, Sketched};
use crate::draw::{Drawing, Pen, polygon, typeset};

/// How a series is drawn. The number counts those of its sort.
#[derive(Clone, Copy)]
pub(super) enum Look {
    Columns(usize),
    /// With a marker at each point.
    Line(usize),
    Path(usize),
    Dots(usize),
}

impl Look {
    pub(super) fn draw_points(self, sketch: &mut Sketch, points: &[Point]) {
        let lettering = sketch.lettering;
        if let Self::Line(index) | Self::Path(index) = self {
            sketch.stroke(crate::draw::polyline(points.iter().copied()), lettering.curve(index));
        }
        if let Self::Line(index) | Self::Dots(index) = self {
            for point in points {
                sketch.solid(marker(index, *point, 0.22 * lettering.size), lettering.curve(index));
            }
        }
    }
}

fn marker(index: usize, centre: Point, radius: f64) -> BezPath {
    let corners =
        |all: &[(f64, f64)]| polygon(all.iter().map(|it| centre + Vec2::from(*it) * radius));
    match index % 4 {
        0 => Circle::new(centre, radius).to_path(0.01),
        1 => corners(&[(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)]),
        2 => corners(&[(0.0, -1.4), (1.3, 0.9), (-1.3, 0.9)]),
        _ => corners(&[(0.0, -1.3), (1.3, 0.0), (0.0, 1.3), (-1.3, 0.0)]),
    }
}

/// Tinted, striped, empty, or full.
pub(super) fn column(sketch: &mut Sketch, bar: Rect, index: usize) {
    let Lettering { size, inks, .. } = sketch.lettering;
    match index % 4 {
        0 => sketch.tints.fill(bar, inks.accent.faded(0.55)),
        1 => {
            let stripes = through(sketch.stripes(bar, true), bar);
            sketch.tints.place(stripes, Point::ZERO);
        }
        2 => sketch.tints.fill(bar, inks.accent.faded(0.08)),
        _ => sketch.tints.fill(bar, inks.text.faded(0.85)),
    }
    sketch.stroke(bar, Pen::new(0.06 * size, inks.text));
    sketch.reserve(bar);
}

/// In rows no wider than `width`.
pub(super) fn legend(entries: &[(&String, Look)], lettering: Lettering, width: f64) -> Drawing {
    let (em, mut rows) = (lettering.size, Vec::<Drawing>::new());
    for (name, look) in entries.iter().filter(|(name, _)| !name.is_empty()) {
        let length =
            if matches!(look, Look::Line(_) | Look::Path(_)) { 1.9 * em } else { 0.9 * em };
        let mut sample = Sketch::new(lettering, Rect::new(0.0, 0.0, length, 0.7 * em));
        let (frame, middle) = (sample.frame, sample.frame.center());
        let ends = [Point::new(0.0, middle.y), Point::new(length, middle.y)];
        match *look {
            Look::Columns(index) => column(&mut sample, frame, index),
            Look::Path(_) => look.draw_points(&mut sample, &ends),
            Look::Dots(_) => look.draw_points(&mut sample, &[middle]),
            Look::Line(index) => {
                Look::Path(index).draw_points(&mut sample, &ends);
                Look::Dots(index).draw_points(&mut sample, &[middle]);
            }
        }
        let name = lettering.small().label(name).shrunk((width - length - 0.5 * em, 1.3 * em));
        let needed = length + 0.45 * em + name.size.width;
        if rows.last().is_none_or(|row| row.size.width + 0.8 * em + needed > width) {
            rows.push(Drawing::new((-0.8 * em, 1.2 * em)));
        }
        let Some(row) = rows.last_mut() else { continue };
        let left = row.size.width + 0.8 * em;
        row.size.width = left + needed;
        row.place_centred(sample.finish().drawing, (left + 0.15 * em + length / 2.0, 0.6 * em));
        let centre = (left + needed - name.size.width / 2.0, 0.6 * em);
        row.place_centred(name, centre);
    }
    let widest = rows.iter().map(|row| row.size.width).fold(0.0, f64::max);
    Drawing::stack(rows.into_iter().map(|row| row.centred_in(widest)), 0.0)
}

#[derive(Default)]
pub(super) struct Captions<'a> {
    pub(super) title: &'a str,
    pub(super) legend: Drawing,
    pub(super) y_title: &'a str,
    pub(super) x_title: &'a str,
}

impl Captions<'_> {
    /// Around what `draw` makes of the room that is left.
    pub(super) fn around(
        self,
        lettering: Lettering,
        room: Size,
        draw: impl FnOnce(Size) -> Sketched,
    ) -> Sketched {
        let set = |text, style| {
            typeset(text, lettering.language, style, room.width)
                .shrunk((room.width, 0.2 * room.height))
        };
        let style = lettering.sized(0.85 * lettering.size).style();
        let mut title =
            set(self.title, lettering.sized(0.9 * lettering.size).style().bold().centred());
        title.size.height *= 1.15;
        let (y_title, x_title) = (set(self.y_title, style), set(self.x_title, style.centred()));
        let texts = [&title, &self.legend, &y_title, &x_title];
        let taken: f64 = texts.iter().map(|it| it.size.height).sum();
        let left = Size::new(room.width, (room.height - taken).max(0.4 * room.height));
        let widest = texts.iter().map(|it| it.size.width).fold(0.0, f64::max);
        let Sketched { drawing, crowded } = draw(left);
        let width = widest.max(drawing.size.width);
        let [title, legend, drawing, x_title] =
            [title, self.legend, drawing, x_title].map(|it| it.centred_in(width));
        Sketched {
            drawing: Drawing::stack([title, legend, y_title, drawing, x_title], 0.0),
            crowded,
        }
    }
}
