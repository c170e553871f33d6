//! Several figures together.

use kurbo::{Rect, Size};

use super::{Lettering, Sketched, cells, sketched};
use crate::bank::figure::NUMERALS;
use crate::bank::{Figure, PosedFigure};
use crate::draw::{Drawing, Pen, label};

/// In ems.
const GAP: f64 = 0.35;
const NUMERAL: Size = Size::new(1.5, 1.1);
/// How much more room than a single figure the panels beside it get.
const PANELS_WEIGHT: f64 = 2.2;

/// In the grid that leaves each the most room.
pub(super) fn numbered(figures: &[PosedFigure], lettering: Lettering, room: Size) -> Sketched {
    let (em, count) = (lettering.size, figures.len());
    let extents: Option<Vec<Size>> = figures.iter().map(cells::extent).collect();
    let largest = extents.as_ref().map(|all| all.iter().fold(Size::ZERO, |a, b| a.max(*b)));
    let is_line = |it: &PosedFigure| matches!(it, Figure::NumberLine(_));
    let shape =
        largest.unwrap_or(Size::new(if figures.iter().all(is_line) { 6.0 } else { 1.15 }, 1.0));
    let scale = |inner: Size| (inner.width / shape.width).min(inner.height / shape.height);
    // The numeral stands left of its figure or above it.
    let strips = [Size::new(NUMERAL.width * em, 0.0), Size::new(0.0, NUMERAL.height * em)];
    let padding = Size::new(em, em) * GAP;
    let layouts = (1..=count).flat_map(|columns| {
        let cell =
            Size::new(room.width / columns as f64, room.height / count.div_ceil(columns) as f64);
        strips.map(|strip| (columns, strip, (cell - strip - padding * 2.0).max(cell * 0.3)))
    });
    // Three or four read best without a hole in their grid.
    let worth = |(columns, _, inner): &(usize, Size, Size)| {
        scale(*inner) * if count < 5 && count % columns > 0 { 0.6 } else { 1.0 }
    };
    let Some((columns, strip, inner)) = layouts.max_by(|a, b| worth(a).total_cmp(&worth(b))) else {
        return Drawing::default().into();
    };
    let parts = figures.iter().enumerate().map(|(at, figure)| {
        // Squares and cubes have one size in all panels.
        let room = extents.as_ref().map_or(inner, |all| all[at] * scale(inner));
        sketched(figure, lettering.sized(0.9 * em), room)
    });
    let parts: Vec<Sketched> = parts.collect();
    let used = parts.iter().fold(Size::new(2.0 * em, em), |all, it| all.max(it.drawing.size));
    let cell = used + strip + padding * 2.0;
    let mut drawing =
        Drawing::new((cell.width * columns as f64, cell.height * count.div_ceil(columns) as f64));
    let crowded = parts.iter().find_map(|it| it.crowded.clone());
    for (at, (part, numeral)) in parts.into_iter().zip(NUMERALS).enumerate() {
        let corner = (cell.width * (at % columns) as f64, cell.height * (at / columns) as f64);
        let frame = Rect::from_origin_size(corner, cell).inset(-0.4 * GAP * em);
        drawing.stroke(
            frame.to_rounded_rect(0.3 * em),
            Pen::new(0.05 * em, lettering.inks.text.faded(0.4)),
        );
        drawing.place(
            label(numeral, lettering.style().bold()),
            (frame.x0 + 0.25 * em, frame.y0 + 0.05 * em),
        );
        drawing.place_centred(part.drawing, frame.center() + strip.to_vec2() / 2.0);
    }
    Sketched { drawing, crowded }
}

/// Side by side, or in a tall room one under the other.
pub(super) fn beside(figures: &[PosedFigure], lettering: Lettering, room: Size) -> Sketched {
    let (gap, is_wide) = (0.7 * lettering.size, room.width > 1.2 * room.height);
    // Lengths along the row or column are widths here.
    let turned = |size: Size| if is_wide { size } else { Size::new(size.height, size.width) };
    let weight =
        |it: &PosedFigure| if matches!(it, Figure::Panels(_)) { PANELS_WEIGHT } else { 1.0 };
    let (room, mut weights) = (turned(room), figures.iter().map(weight).sum::<f64>());
    let mut left = room.width - gap * (figures.len() as f64 - 1.0);
    let mut parts = Vec::new();
    for figure in figures {
        let share = Size::new(left * weight(figure) / weights, room.height);
        let part = sketched(figure, lettering, turned(share));
        (left, weights) = (left - turned(part.drawing.size).width, weights - weight(figure));
        parts.push(part);
    }
    let across = parts.iter().map(|it| turned(it.drawing.size).height).fold(0.0, f64::max);
    let mut drawing = Drawing::new(turned(Size::new(room.width - left, across)));
    let (crowded, mut start) = (parts.iter().find_map(|it| it.crowded.clone()), 0.0);
    for part in parts {
        let length = turned(part.drawing.size).width;
        let centre = turned(Size::new(start + length / 2.0, across / 2.0));
        drawing.place_centred(part.drawing, (centre.width, centre.height));
        start += length + gap;
    }
    Sketched { drawing, crowded }
}
