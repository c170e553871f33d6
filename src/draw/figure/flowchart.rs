//! A flowchart that runs downwards, with what is done on yes at its right.

use kurbo::{Point, Rect, Size, Vec2};

use super::sketch::Sketch;
use super::{Lettering, Sketched};
use crate::bank::figure::{FlowStep, Worked};
use crate::draw::{polygon, polyline};
use crate::locale::tr;

/// In ems.
const GAP: f64 = 0.85;
const PADDING: Size = Size::new(0.9, 0.55);

pub(super) fn draw(steps: &[FlowStep<Worked>], lettering: Lettering) -> Sketched {
    let (em, pen) = (lettering.size, lettering.thin());
    let mut sketch = Sketch::new(lettering, Rect::ZERO);
    let in_column = steps.iter().flat_map(|step| match step {
        FlowStep::If(test, _, no) => vec![test, no],
        FlowStep::While(test, _) => vec![test],
        FlowStep::Step(_) => Vec::new(),
    });
    let widest = in_column.map(|it| lettering.tag(it).size.width).fold(0.0, f64::max);
    let aside = widest / 2.0 + 3.4 * em;
    // Where the line that leads on starts, and the top of the next box.
    let (mut exit, mut top) = (None::<f64>, 0.0);
    for (index, step) in steps.iter().enumerate() {
        let (FlowStep::Step(text) | FlowStep::If(text, ..) | FlowStep::While(text, _)) = step;
        top += if matches!(step, FlowStep::While(..)) { 0.5 * em } else { 0.0 };
        if let Some(exit) = exit {
            sketch.arrow((0.0, exit), (0.0, top), pen);
        }
        let (FlowStep::If(_, deed, _) | FlowStep::While(_, deed)) = step else {
            let bottom =
                action(&mut sketch, text, |size| Point::new(0.0, top + size.height / 2.0)).y1;
            (exit, top) = (Some(bottom), bottom + GAP * em);
            continue;
        };
        let test = question(&mut sketch, text, top);
        let level = test.center().y;
        let deed = action(&mut sketch, deed, |size| Point::new(aside + size.width / 2.0, level));
        sketch.arrow((test.x1, level), (deed.x0, level), pen);
        let answer = |text: String| lettering.small().plain_tag(&text);
        let (yes, no) =
            (tr!(lettering.language, "figure-yes"), tr!(lettering.language, "figure-no"));
        sketch.label_near(
            answer(yes),
            Point::new(test.x1 + 0.9 * em, level),
            Vec2::new(0.0, -1.0),
            0.0,
        );
        sketch.label_near(
            answer(no),
            Point::new(0.0, test.y1 + 0.6 * em),
            Vec2::new(-1.0, 0.0),
            0.1 * em,
        );
        let (middle, mut below) = (deed.center().x, test.y1.max(deed.y1) + 1.3 * em);
        exit = Some(test.y1);
        if let FlowStep::If(_, _, otherwise) = step {
            if !otherwise.is_empty() {
                sketch.arrow((0.0, test.y1), (0.0, below), pen);
                let bottom = action(&mut sketch, otherwise, |size| {
                    Point::new(0.0, below + size.height / 2.0)
                })
                .y1;
                (exit, below) = (Some(bottom), bottom + 1.3 * em);
            }
            let join = below - 0.8 * em;
            sketch.line((middle, deed.y1), (middle, join), pen);
            sketch.arrow((middle, join), (0.0, join), pen);
        } else {
            let back = (test.y0 - 0.8 * em).min(deed.y0 - 0.3 * em);
            sketch.stroke(polyline([(middle, deed.y0), (middle, back)]), pen);
            sketch.arrow((middle, back), (0.0, back), pen);
            if index == 0 {
                sketch.arrow((0.0, back), (0.0, top), pen);
            }
        }
        top = below;
        if let (Some(exit), true) = (exit, index + 1 == steps.len()) {
            sketch.arrow((0.0, exit), (0.0, top), pen);
        }
    }
    sketch.finish()
}

fn action(sketch: &mut Sketch, text: &str, centre: impl Fn(Size) -> Point) -> Rect {
    let lettering = sketch.lettering;
    let tag = lettering.tag(text);
    let size = tag.size + PADDING * lettering.size;
    let frame = Rect::from_center_size(centre(size), size);
    sketch.stroke(frame.to_rounded_rect(0.2 * lettering.size), lettering.small().outline());
    sketch.label_fixed(tag, frame.center());
    frame
}

fn question(sketch: &mut Sketch, text: &str, top: f64) -> Rect {
    let lettering = sketch.lettering;
    let tag = lettering.tag(text);
    let (size, tip) = (tag.size + PADDING * lettering.size, 0.7 * lettering.size);
    let Rect { x0, y0, x1, y1 } =
        Rect::from_origin_size((-size.width / 2.0, top), size).inflate(-0.3 * tip, 0.0);
    let level = y0.midpoint(y1);
    let outline =
        polygon([(x0 - tip, level), (x0, y0), (x1, y0), (x1 + tip, level), (x1, y1), (x0, y1)]);
    sketch.tint_body(outline.clone());
    sketch.stroke(outline, lettering.small().outline());
    sketch.label_fixed(tag, (0.0, level));
    Rect::new(x0 - tip, y0, x1 + tip, y1)
}
