//! A bar chart, with each bar's height written on it.

use kurbo::{Rect, Size};

use super::{Lettering, number};
use crate::draw::{Drawing, Pen, label, title_within, typeset};

/// The most room that one bar takes, in ems.
const WIDEST_SLOT: f64 = 5.0;

pub(super) fn draw(
    title: &str,
    bars: &[(String, f64)],
    lettering: Lettering,
    room: Size,
) -> Drawing {
    let Lettering { size, inks, language } = lettering;
    let slot = (room.width / bars.len().max(1) as f64).min(WIDEST_SLOT * size);
    let width = slot * bars.len() as f64;
    let title = typeset(title, language, lettering.style().bold().centred(), room.width)
        .shrunk((room.width, 0.25 * room.height));
    let names: Vec<String> = bars.iter().map(|(name, _)| name.clone()).collect();
    let names = category_names(&names, lettering, Size::new(0.94 * slot, 0.25 * room.height));
    let names_height = names.iter().map(|name| name.size.height).fold(0.0, f64::max);

    let heights = || bars.iter().map(|(_, height)| *height).filter(|height| height.is_finite());
    let (low, high) = (heights().fold(0.0, f64::min), heights().fold(0.0, f64::max));
    let figure_room = 1.35 * size;
    let top = title.size.height + figure_room;
    let names_top = room.height - names_height;
    let bottom = names_top - if low < 0.0 { figure_room } else { 0.2 * size };
    let level = |value: f64| top + (bottom - top) * (high - value) / (high - low).max(1e-12);
    let ground = if high > low { level(0.0) } else { bottom };

    let mut chart = Drawing::new((width.max(title.size.width), room.height));
    let left = (chart.size.width - width) / 2.0;
    let title_middle = (chart.size.width / 2.0, title.size.height / 2.0);
    chart.place_centred(title, title_middle);
    for (index, ((_, height), name)) in bars.iter().zip(names).enumerate() {
        let middle = left + slot * (index as f64 + 0.5);
        let end = if height.is_finite() && high > low { level(*height) } else { ground };
        let bar = Rect::new(middle - 0.32 * slot, end, middle + 0.32 * slot, ground).abs();
        chart.fill(bar, inks.accent.faded(0.55));
        chart.stroke(bar, Pen::new(0.07 * size, inks.accent));
        let figure = label(&number(*height, language), lettering.style().bold());
        let outwards = if *height < 0.0 { 0.7 * size } else { -0.7 * size };
        chart.place_centred(figure.shrunk((0.96 * slot, figure_room)), (middle, end + outwards));
        let corner = (middle - name.size.width / 2.0, names_top);
        chart.place(name, corner);
    }
    chart.line((left, ground), (left + width, ground), Pen::new(0.08 * size, inks.text));
    chart
}

/// All at one size, which the longest word decides.
pub(super) fn category_names(names: &[String], lettering: Lettering, room: Size) -> Vec<Drawing> {
    let words = names.iter().flat_map(|name| name.split(' '));
    let longest = words.map(|word| lettering.label(word).size.width).fold(0.0, f64::max);
    let size = lettering.size * (0.98 * room.width / longest).clamp(0.6, 1.0);
    let style = lettering.style().sized(size).centred();
    let name = |name: &String| {
        if name.contains(['$', '^', '\\']) {
            typeset(name, lettering.language, style, room.width).shrunk(room)
        } else {
            title_within(name, style, room)
        }
    };
    names.iter().map(name).collect()
}
