//! The back that all cards share: a rosette of ellipses round the sign of infinity.

use std::f64::consts::PI;

use kurbo::{Circle, Ellipse, Point};

use super::frame::{CORNER, GOLD, NIGHT};
use super::{CARD_SIZE, Skin};
use crate::draw::{Colour, Drawing, Finish, Paint, Pen, polygon};

const DUSK: Colour = Colour::hex(0x2c3f94);

pub(super) fn draw(finish: Finish) -> Drawing {
    let mut back = Drawing::new(CARD_SIZE);
    let (bounds, centre) = (back.bounds(), back.bounds().center());
    let (ground, glow, line) = match finish {
        Finish::Colour => (NIGHT, DUSK, GOLD),
        Finish::InkSaving => (Colour::WHITE, Colour::WHITE, DUSK),
    };
    back.fill(bounds.to_rounded_rect(CORNER), Paint::radial(centre, 52.0, [glow, ground]));
    let border = bounds.inset(-3.0).to_rounded_rect(1.6);
    let mut lace = Drawing::default();
    for turn in (0..18).map(|step| PI * f64::from(step) / 18.0) {
        lace.stroke(Ellipse::new(centre, (46.0, 21.0), turn), Pen::new(0.2, line.faded(0.3)));
        lace.stroke(Ellipse::new(centre, (23.0, 13.0), turn), Pen::new(0.25, line.faded(0.8)));
    }
    back.place_clipped(lace, border);
    back.stroke(border, Pen::new(0.9, line));
    medallion(&mut back, ground, line.into());
    back
}

pub(super) fn in_skin(skin: Skin) -> Drawing {
    let mut back = skin.blank();
    let (bounds, centre) = (back.bounds(), back.bounds().center());
    let shade = Paint::radial(centre, 19.0, [NIGHT, NIGHT.faded(0.0)]);
    back.fill(Circle::new(centre, 19.0), shade);
    medallion(&mut back, NIGHT, skin.metal(bounds.inset((-17.0, -30.0))));
    back
}

fn medallion(back: &mut Drawing, ground: Colour, line: Paint) {
    let centre = back.bounds().center();
    back.fill(Circle::new(centre, 12.5), ground);
    back.stroke(Circle::new(centre, 12.5), Pen::new(0.9, line));
    let infinity = (0..72).map(|step| {
        let (sin, cos) = (PI * f64::from(step) / 36.0).sin_cos();
        let reach = 8.8 / (1.0 + sin * sin);
        Point::new(centre.x + reach * cos, centre.y + 1.25 * reach * sin * cos)
    });
    back.stroke(polygon(infinity), Pen::new(1.9, line));
}
